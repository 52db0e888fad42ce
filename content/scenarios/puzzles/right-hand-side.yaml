title: Right-hand side
summary: All five empty squares are on the right, and White can take a corner.
tags: [puzzle, parity, medium]
from: >-
  e6 f6 c4 e7 f5 f4 e8 b4 g5 g6 e3 f2 c3 d2 b3 f3 g3 h3 f1 d3 g4 h6 a4 f7 c2 h4 d1 d7 f8 d6
  h5 c6 c5 d8 c8 b5 e2 e1 c7 b6 a5 a3 a2 a7 b2 b7 g7 c1 a6 a1 h7 a8 b8 g1 b1
expect:
  empty: 5
  squares: {h1 g2 h2 g8 h8: empty}
  turn: white
  playable: [h8]
steps:
  - ask: White to play and win.
    ask_expect:
      turn: white
      winning: [g2]
      regions: [2, 3]
      after: {g2: {playable: [h1]}}
    accept: winning
    hint: There is a region of three and a region of two. Let parity choose, even if it costs a corner.
    replies:
      h8:
        say: >-
          The corner is half of a pair, and Black takes the other half. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: g8
        expect: {regions: [1, 3], best: [g8], perfect: {black: 33, white: 31}}
      g8:
        say: >-
          It flips {{ flips }} discs, but it is too soon. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        expect: {perfect: {black: 34, white: 30}}
    play: g2
    say: White starts the odd region. Black cannot play at the bottom, so it has to answer here.
    expect: {regions: [2, 2], moves: {black: [h1, h2]}, perfect: {black: 28, white: 36}}
  - play: h1 h2
    say: Black takes the corner, and White has the last move at the top.
    expect: {squares: {h1: black, h2: white}, skipped: black, perfect: {black: 28, white: 36}}
  - play: g8 h8
    say: Black is skipped, and White's g8 gathers enough to win by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white}
