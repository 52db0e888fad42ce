title: Three left
summary: White has two moves, and they lead to different winners.
tags: [puzzle, parity, easy]
from: >-
  d3 c3 b3 d2 c4 f5 d1 c6 e6 c5 f4 f3 d6 b4 g4 c7 d7 c2 a5 f7 e3 c1 e2 a3 b6 a6 a7 f1 b5 c8
  e1 g6 b8 a4 d8 a8 e7 b7 b2 f6 e8 f8 g3 g5 b1 f2 h5 h6 h7 a1 a2 h2 h3 g7 h1 h4 h8
expect:
  empty: 3
  legal: [g2, g8]
  after: {g2: {perfect: {black: 33, white: 31}}, g8: {perfect: {black: 29, white: 35}}}
steps:
  - ask: White to play and win.
    ask_expect:
      turn: white
      winning: [g8]
      regions: [1, 2]
      most_flips: [g2]
    accept: winning
    hint: The empty squares form a pair and a single. Who should be made to start on the pair?
    replies:
      g2:
        say: >-
          It flips more, but Black takes both remaining squares and wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: g1 g8
        expect:
          perfect: {black: 33, white: 31}
          after: {g1: {skipped: white}, g1 g8: {discs: {black: 33, white: 31}}}
    play: g8
    say: White takes the single square. Black must open the pair, and White will close it.
    expect:
      regions: [2]
      turn: black
      perfect: {black: 29, white: 35}
      after: {any: {turn: white}}
  - play: g2 g1
    say: White has the last word in both places, and wins by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white, squares: {g1: white, g8: white}}
