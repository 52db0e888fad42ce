title: Down the left side
summary: White holds a corner, but only one move turns it into a win.
tags: [puzzle, quiet moves, hard]
from: >-
  f5 f6 c4 g5 g6 h6 f7 e8 e6 d3 e2 b4 f4 f3 h5 e7 d8 d1 b5 c5 e3 f2 f8 h4 d6 c3 a4 a3 c6 d7
  b3 g4 e1 f1 a2 d2 c2 a6 g3 c1 b2 a5 b6 a1 b1 h3 g2 h2 h1
expect: {squares: {a1: white}, winning: [g1]}
steps:
  - ask: White to play and win. The move is a quiet one.
    ask_expect:
      turn: white
      winning: [g1]
      legal: [g1, a7, b7, c7, g7, g8]
      moves: {black: [g1, c7, g7, h7]}
      after:
        g1: {quiet: true}
        a7: {playable: [b7], best: [g1]}
        b7: {playable: [a8]}
        c7: {playable: [b8]}
        g7: {playable: [g8]}
        g8: {playable: [h8], best: [g1]}
    accept: winning
    hint: >-
      Every move at the bottom gives Black something new. Black also has a move at the top that it would
      love to play.
    replies:
      a7:
        say: >-
          It extends your edge, but Black now has {{ mobility.black }} replies and wins by {{ perfect.black }}
          to {{ perfect.white }} with perfect play.
        expect:
          squares: {a1-a7: white}
          perfect: {black: 35, white: 29}
      g8:
        say: >-
          Only one disc, but Black takes g1 and wins by {{ perfect.black }} to {{ perfect.white }} with
          perfect play.
        show: g1
        expect: {flips: 1, best: [g1], perfect: {black: 33, white: 31}}
    play: g1
    say: >-
      White fills the hole before Black can, and leaves the bottom as it was. Black has only
      {{ moves.black }}, and loses by {{ perfect.black }} to {{ perfect.white }} with perfect play.
    expect:
      quiet: true
      moves: {black: [c7, h7]}
      flips: [g2]
      perfect: {black: 18, white: 46}
