title: Seven squares, three regions
summary: The same idea with more to keep track of.
tags: [parity]
from: >-
  e6 f4 d3 c4 f5 d6 c5 c6 d7 g5 g4 f3 e3 f6 h6 h3 f2 c2 c7 c8 c3 e7 h4 d2 e1 d1 b4 e2 f1 b3
  c1 a5 e8 d8 b8 f7 b1 g3 f8 h5 h2 g6 h7 g2 b6 b5 a6 a4 b7 a8 a7 g8 a2
steps:
  - ask: White to play and win. Choose your move, then play to the end.
    accept: best
    play_out: true
    hint: >-
      Squares that touch diagonally belong together. Once you have the right region, try each of your moves in
      it.
    replies:
      b2: >-
        The correct region, but Black takes a1 and wins by {{ perfect.black }} to {{ perfect.white }} with
        perfect play.
      g7: >-
        That starts a pair, and Black can finish it on h8. Black wins by {{ perfect.black }} to
        {{ perfect.white }} with perfect play.
      g1: >-
        That starts a pair, and Black can finish it on h1. Black wins by {{ perfect.black }} to
        {{ perfect.white }} with perfect play.
    play: a3
    say: >-
      The squares a1, b2 and a3 made the one odd region. Black is left with three pairs, and White wins by
      {{ perfect.white }} to {{ perfect.black }} with perfect play.
    mark: [a1, b2, g1, h1, g7, h8]
    expect:
      regions: [2, 2, 2]
      perfect: {black: 30, white: 34}
    variations:
      - title: What if b2?
        steps:
          - play: b2
            say: >-
              The correct region, but Black takes a1 and wins by {{ perfect.black }} to {{ perfect.white }}
              with perfect play.
            expect:
              playable: [a1]
              perfect: {black: 46, white: 18}
      - title: What if g7?
        steps:
          - play: g7
            say: >-
              That starts a pair, and Black can finish it on h8. Black wins by {{ perfect.black }} to
              {{ perfect.white }} with perfect play.
            expect:
              playable: [h8]
              perfect: {black: 35, white: 29}
      - title: What if g1?
        steps:
          - play: g1
            say: >-
              That starts a pair, and Black can finish it on h1. Black wins by {{ perfect.black }} to
              {{ perfect.white }} with perfect play.
            expect:
              playable: [h1]
              perfect: {black: 37, white: 27}
