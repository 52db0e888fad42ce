title: Seven squares, three regions
summary: The same idea with more to keep track of.
tags: [parity]
from: >-
  e6 f4 d3 c4 f5 d6 c5 c6 d7 g5 g4 f3 e3 f6 h6 h3 f2 c2 c7 c8 c3 e7 h4 d2 e1 d1 b4 e2 f1 b3
  c1 a5 e8 d8 b8 f7 b1 g3 f8 h5 h2 g6 h7 g2 b6 b5 a6 a4 b7 a8 a7 g8 a2
expect: {empty: 7, regions: [2, 2, 3]}
steps:
  - ask: White to play and win. Choose your move, then play to the end.
    ask_expect:
      turn: white
      winning: [a3]
      playable: [a3, b2]
    accept: winning
    play_out: true
    hint: >-
      Squares that touch diagonally belong together. Once you have the right region, try each of your moves in
      it.
    replies:
      b2:
        say: >-
          The correct region, but after a1 you cannot play a3. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: a1
        expect:
          regions: [1, 1, 2, 2]
          best: [a1]
          after: {a1: {turn: white, illegal: [a3]}}
          perfect: {black: 46, white: 18}
      g7:
        say: >-
          That starts a pair, and Black can finish it on h8. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: h8
        expect:
          regions: [1, 2, 3]
          after: {h8: {regions: [2, 3]}}
          perfect: {black: 35, white: 29}
      g1:
        say: >-
          That starts a pair, and Black can finish it on h1. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: h1
        expect:
          regions: [1, 2, 3]
          after: {h1: {regions: [2, 3]}}
          perfect: {black: 37, white: 27}
    play: a3
    say: >-
      The squares a1, b2 and a3 made the one odd region. Black is left with three pairs, and White wins by
      {{ perfect.white }} to {{ perfect.black }} with perfect play.
    mark: [a1, b2, g1, h1, g7, h8]
    expect:
      regions: [2, 2, 2]
      squares: {a1: empty, b2: empty}
      perfect: {black: 30, white: 34}
