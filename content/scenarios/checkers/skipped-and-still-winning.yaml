title: Skipped, and still the winner
summary: White has no move. In Checkers that would be the end, but this is Reversi.
tags: [rules]
from: >-
  e6 d6 c6 f4 d3 c4 f3 f7 c5 c7 b5 e3 g4 g3 e2 h4 g5 d1 f2 b3 c3 d2 f5 g6 h6 e1 f6 a6 b4 b6
  h3 h5 d7 a3 a5 c2 e7 a4 b2 e8 b1 g2 c1 g7 h1 h2 d8 c8 h8 h7 g8 a1 f8 g1 f1 b8 b7 a2
steps:
  - say: >-
      Black has just played a2, and White cannot trap anything from either empty square. In Checkers,
      White would have lost. Here Black simply moves again.
    mark: [a7, a8]
    expect:
      mobility: {white: 0}
      turn: black
      result: none
  - play: a7
    say: Black's move changes the board, and now White can play on {{ legal }}.
    expect:
      turn: white
      legal: [a8]
  - play: a8
    say: >-
      Now neither side can move, so the discs are counted. White wins by {{ discs.white }} to
      {{ discs.black }}.
    expect:
      result: white
