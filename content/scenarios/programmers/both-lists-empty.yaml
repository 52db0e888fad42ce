title: One empty list, then two
summary: A skip and the end of the game come from the same test.
tags: [rules]
from: >-
  e6 f6 f5 d6 c4 g5 g7 d3 f4 g6 f7 c5 g4 h8 b5 g3 h4 a5 h6 h5 c6 d7 c8 h7 d2 e7 g8
  b4 a4 d1 f8 e8 c3 b2 e1 a3 a1 e3 d8 b8 f3 b3 e2 c1 b1 h3 c2 c7 b6 a6 b7 f1 f2
expect:
  after:
    a2 a7: {skipped: white}
    a2 a7 g1: {mobility: {black: 0, white: 0}}
steps:
  - play: a2
    say: "White has moved, and Black's list has something on it: {{ legal }}. The turn passes as usual."
    expect: {squares: {a2: white}, turn: black}
  - play: a7
    say: "Black has moved. White's list is empty and Black's is not, so `next_turn` gives Black."
    expect: {skipped: white, mobility: {white: 0}, turn: black}
  - play: g1
    say: "Both lists are empty, so `next_turn` gives `None`. The game is over with {{ empty }} squares unplayed."
    mark: [h1, g2, h2, a8]
    expect: {mobility: {black: 0, white: 0}, empty: 4}
