title: The whole diagonal
summary: Black plays an X-square, and it is White who loses a corner.
tags: [diagonals, tempo]
from: >-
  e6 d6 c3 f6 c6 f4 e7 d3 c7 b6 a5 e8 c5 a6 e3 a4 g3 d2 c4 f3 d7 d8 c8 g4 g6 f7 f5 h3 c2 g5
  f8 b5 b4 e2 b3 a3 d1 e1 g8 c1 f2 h6 f1 g1 h4 h5
expect: {after: {b2: {illegal: [a1], takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}}
steps:
  - say: >-
      Follow the long diagonal from a1 to h8. It holds three White discs in a row, and then a Black one on f6.
    mark: [c3, d4, e5, f6]
    expect:
      squares: {f6: black, c3-e5: white, a1 b2 g7 h8: empty}
      best: [b2]
  - play: b2
    say: >-
      Black flips c3, d4 and e5, and b3 too. Every disc on the diagonal is Black's, so White has nothing to
      close a trap with, and cannot play a1.
    mark: [b2, c3, d4, e5, f6]
    expect:
      squares: {b2-f6: black, g7 h8: empty}
      flips: [b3, c3, d4, e5]
      illegal: [a1]
  - say: White still has to move, and has only {{ legal }}. Each of them gives Black a corner.
    mark: [b1, a2, b8]
    expect:
      legal: [b1, a2, b8]
      moves: {black: [b1, g2, h2, a7, b7, h7]}
      takes: {side: black, squares: [a1, h1, a8, h8], within: 1}
  - play: b8 a8
    say: >-
      White tries b8, and Black takes a8. The X-square has won a corner. With perfect play Black wins by
      {{ perfect.black }} to {{ perfect.white }}.
    mark: [a8]
    expect: {perfect: {black: 42, white: 22}}
    variations:
      - title: What if White flips b2?
        steps:
          - play: a2
            say: White gets on to the diagonal, but only on the X-square itself.
            mark: [b2]
            expect: {squares: {c3-f6: black, b2: white}}
          - play: a1
            say: So Black takes the corner.
            mark: [a1]
            expect: {squares: {a1: black, b2: black}}
