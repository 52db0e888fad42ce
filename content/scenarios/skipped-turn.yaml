title: A skipped turn, and an early end
summary: Black has discs but no legal square. Then nobody can move, and two squares stay empty.
tags: [rules]
from: >-
  f5 f4 d3 d6 f3 d2 c5 g6 d1 c6 h7 g3 d7 g2 h2 c4 b4 f6 h1 c3 f7 e8 b5 h5 f8 b6 a6 e3
  d8 e6 b3 c8 e7 g8 g5 h4 c7 g4 h6 h8 h3 a3 a5 e2 e1 g7 f2 c2 c1 f1 g1 a2 a4 a7 b7
expect:
  after: {b8: {skipped: black}, b8 a8 b2: {mobility: {black: 0, white: 0}, empty: 2}}
steps:
  - say: There are {{ empty }} empty squares left, and it is White's turn.
    expect:
      turn: white
  - play: b8
    say: >-
      Black has {{ discs.black }} discs, but not one empty square from which to trap a line. So
      Black is skipped, with nothing to press or to say, and White moves again.
    expect:
      skipped: black
      mobility: {black: 0}
      turn: white
  - play: a8
    say: Black still has no move, and is skipped again. There is no limit to how often that can happen.
    expect:
      skipped: black
  - play: b2
    say: >-
      Now neither side can trap anything from a1 or b1, so the game ends with those squares empty.
      The discs are counted as they stand: White {{ discs.white }}, Black {{ discs.black }}.
    mark: [a1, b1]
    expect:
      result: white
      mobility: {black: 0, white: 0}
      squares: {a1: empty, b1: empty}
      empty: 2
