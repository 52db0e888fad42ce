title: Two squares left over
summary: Nobody can play on either of the last two squares, so the discs are counted as they stand.
tags: [rules]
from: >-
  c4 c3 c2 f4 g4 g3 f6 h4 h2 g2 f2 e1 g5 e7 h6 b4 e3 g6 e6 d6 c6 f7 d3 d2 c1 h5 g1 f3 h3 d1
  f5 h1 c5 h7 f1 e2 d7 c8 f8 c7 g7 b1 e8 d8 a4 b3 b7 a5 a6 h8 g8 a7 a8 b6 b8 b5 a3
expect: {after: {a2: {empty: 2, mobility: {black: 0, white: 0}}}}
steps:
  - say: Three squares are empty, all at the top left. Black is about to play a2.
    mark: [a1, a2, b2]
    expect:
      empty: 3
      squares: {a1: empty, a2: empty, b2: empty}
      turn: black
      playable: [a2]
  - play: a2
    say: >-
      Try the lines from a1 and b2. Each one meets an empty square, or stays one colour until it leaves
      the board. Neither side can trap anything.
    mark: [a1, b2]
    expect:
      mobility: {black: 0, white: 0}
      squares: {a1 b2: empty, b1-h1 c2-h2 c3-h8: white, a2-a8 b3-b8: black}
  - say: >-
      So White wins, by {{ discs.white }} discs to {{ discs.black }}. With the {{ empty }} empty squares
      added, a tournament would record {{ perfect.white }} to {{ perfect.black }}.
    expect:
      result: white
      discs: {black: 29, white: 33}
      perfect: {black: 29, white: 35}
