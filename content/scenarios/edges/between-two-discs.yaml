title: Between two discs
summary: One empty square in the middle of an edge costs White a corner.
tags: [wedges, edges]
from: >-
  d3 c3 c4 c5 d6 e6 c6 f4 b5 c7 d7 c8 c2 b4 a3 d2 b3 a6 f6 f5 e3 a4 e7 f8 a5 c1 g3 f7 d8 e8
  a7 e2 f1 e1 f3 b6 g6 h5 h6 h7 g4 h4 g5 g1
expect:
  squares: {c1: white, e1: white, d1: empty}
  takes: {side: black, squares: [h1], within: 2}
steps:
  - say: White has four discs on the top edge, with a gap on d1. It is Black's turn.
    mark: [d1]
    expect:
      turn: black
      squares: {c1 e1-g1: white, a1 b1 d1 h1: empty}
  - play: d1
    say: >-
      Black wedges. To trap d1, White would have to play on one side of it, and White's own discs are already
      on both.
    mark: [c1, d1, e1]
    expect: {squares: {c1: white, e1: white, d1: black}, after: {any: {squares: {d1: black}}}}
  - say: >-
      Now look to the right. Three White discs lie between the wedge and the corner. No White move can stop
      Black from playing h1.
    mark: [e1, f1, g1, h1]
    expect:
      takes: {side: black, squares: [h1], within: 1}
      squares: {e1-g1: white}
  - play: h3 h1
    say: White plays elsewhere, and Black collects. The corner and the four discs beside it are stable.
    mark: [d1, e1, f1, g1, h1]
    expect:
      stable: [d1-h1]
      squares: {d1-h1: black}
