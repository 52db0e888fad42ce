title: Three empty corners
summary: Seven squares are left, and White has three moves.
tags: [puzzle, parity, hard]
from: >-
  d3 e3 f4 c3 e6 e7 c4 c5 b4 f5 e2 c2 f2 f1 d6 f6 c1 d7 e1 g4 g6 g5 c6 d2 d1 c7 f3 b1 h3 b6
  d8 g1 c8 a5 a3 b5 b3 a4 a6 h4 h5 h6 h7 f7 g3 f8 e8 b8 g7 b7 a2 h8 g8
expect: {empty: 7, mobility: {white: 3}, squares: {a1: empty, h1: empty, a8: empty, h8: white}}
steps:
  - ask: White to play and win. Work out where to play, and which square to take first.
    ask_expect:
      turn: white
      winning: [h2]
      regions: [2, 2, 3]
      moves: {black: [a7, a8], white: [b2, g2, h2]}
      after: {g2: {playable: [h1]}, h2: {illegal: [h1]}}
    accept: winning
    hint: Look at the region of three. One way in opens a corner to Black and the other does not.
    replies:
      g2:
        say: >-
          The correct region, but it opens h1. Black wins by {{ perfect.black }} to {{ perfect.white }} with
          perfect play.
        show: h1
        expect: {best: [h1], perfect: {black: 34, white: 30}}
      b2:
        say: >-
          That opens a pair, and the other half is a corner. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: a1
        expect: {regions: [1, 2, 3], playable: [a1], perfect: {black: 36, white: 28}}
    play: h2
    say: White takes the right edge and leaves three pairs. Black must open one of them.
    expect:
      regions: [2, 2, 2]
      squares: {h2-h8: white}
      turn: black
      perfect: {black: 20, white: 44}
  - play: g2 h1 a8 a7
    say: Each time Black opens a pair, White closes it. The second reply is a wedge, which wins a1.
    expect:
      turn: white
      squares: {h1: white, a6: black, a7: white, a8: black}
      perfect: {black: 20, white: 44}
      after: {a1: {closed_by: [a7]}}
