title: The last two squares
summary: White leads by eight with two moves to go, and loses.
tags: [rules, disc count]
from: >-
  c4 e3 f4 c5 c6 b6 d6 f5 e6 f6 g6 f3 d3 g5 d7 c3 g4 e7 c7 c8 f2 g3 e2 h3 f7 d1 d2 f8 a6 c1
  b4 c2 e1 h4 g7 h5 b1 b5 b3 g1 a5 h8 b7 a8 e8 d8 h6 a4 a3 h7 g8 a7 b8 a2 b2 a1 f1 g2
expect:
  discs: {black: 27, white: 35}
  empty: 2
  after: {h1 h2: {result: black}}
steps:
  - say: >-
      Two squares are empty, and it is Black's turn. White leads by {{ discs.white }} to
      {{ discs.black }}, and holds three corners.
    mark: [h1, h2]
    expect:
      turn: black
      discs: {black: 27, white: 35}
      squares: {a1 a8 h8: white, h1: empty}
      empty: 2
  - play: h1
    say: >-
      Black flips {{ flips }} discs, and goes from eight behind to five ahead. The game is not over,
      because White still has a move.
    mark: [h2]
    expect:
      flips: 6
      discs: {black: 34, white: 29}
      legal: [h2]
      turn: white
  - play: h2
    say: >-
      White fills the board. Three corners and the last move earn nothing extra, and Black wins by
      {{ discs.black }} to {{ discs.white }}.
    expect:
      result: black
      discs: {black: 33, white: 31}
      squares: {a1 a8 h8 h2: white}
