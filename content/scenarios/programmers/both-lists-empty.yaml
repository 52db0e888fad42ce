title: One empty list, then two
summary: A skip and the end of the game come from the same test.
tags: [rules]
from: >-
  f5 d6 c4 g5 d7 d3 h5 e6 f6 b4 d2 e7 a4 c5 f8 g6 h7 h6 f7 h8 f4 c6 g7 c3 b6 a6
  g8 e8 d8 c7 b8 c8 b5 b3 a5 a3 b7 a8 e3 h4 g4 g3 h3 c2 c1 e1 d1 e2 f3 a7 f1
steps:
  - play: g2
    say: "White has moved. Black's list is empty and White's is not, so `next_turn` gives White."
    expect: {skipped: black, mobility: {black: 0}}
  - play: b1
    say: "This time Black's list has something on it: {{ legal }}. The turn passes as usual."
    expect: {turn: black}
  - play: a1 f2
    say: Black is skipped again, with no special code for a second skip.
    expect: {skipped: black}
  - play: h2
    say: "Both lists are empty, so `next_turn` gives `None`. The game is over with {{ empty }} squares unplayed."
    mark: [g1, h1, a2, b2]
    expect: {result: white, mobility: {black: 0, white: 0}, regions: [2, 2]}
