title: Three and two
summary: There is an odd region and an even region. White starts in the odd one.
tags: [parity]
from: >-
  e6 f4 e3 f6 g6 d6 c6 e7 f8 c5 d3 c3 f7 d7 c8 h6 c4 e8 d8 b3 b4 a5 a4 b6 c7 a3 g8 f2 b5 d2
  c2 d1 b1 b7 g5 c1 e1 f3 e2 f5 g4 f1 g1 a6 b2 h5 h4 a1 a2 h1 a8 h3 g3 g2 h2
expect: {regions: [2, 3], turn: white}
steps:
  - say: White to move. There are two empty squares at the bottom left, and three at the bottom right.
    mark: [a7, b8, g7, h7, h8]
    expect:
      turn: white
      squares: {a7 b8 g7 h7 h8: empty}
      moves: {black: [a7, b8, g7, h7]}
  - play: g7
    say: >-
      White starts in the region of three, even though that gives away h8. Black now faces two pairs, as on
      the last board.
    mark: [h7, h8, a7, b8]
    expect: {regions: [2, 2], playable: [h8]}
    variations:
      - title: Start in the even region
        steps:
          - play: a7
            say: This offers no corner, but it leaves one square on the left for Black.
            mark: [b8]
            expect:
              regions: [1, 3]
              playable: [b8]
              illegal: [h8]
          - play: g7 h8
            say: Black starts the region of three, and White even gets the corner.
            mark: [h8]
            expect: {squares: {h8: white}}
          - play: b8
            say: But Black has the last move on the left, and it flips {{ flips }} discs.
            mark: [b8]
            expect: {flips: [b4-b7, f4-c7]}
          - play: h7
            say: >-
              White fills the last square, and it is not enough. Black wins by {{ discs.black }} to
              {{ discs.white }}.
            mark: [h7]
            expect: {result: black}
  - play: h8 h7
    say: Black takes the corner, and White takes the last square beside it.
    mark: [h7]
    expect: {regions: [2]}
  - play: a7 b8
    say: >-
      Black has to start the other pair, and White finishes that too. White wins by {{ discs.white }} to
      {{ discs.black }}.
    mark: [b8]
    expect: {result: white}
