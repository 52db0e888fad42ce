title: Out to the edge
summary: Of all White's moves, only one reaches the rim of the board.
tags: [rules]
from: f5 f6 c4 f4 g5 d6 e6 h6 f3 g3 h5
expect: {turn: white, legal: [f2, c3, d3, e3, b4, h4, c5, e7]}
steps:
  - say: White has {{ phrase.mobility.white }}, each shown by a dot.
    expect:
      turn: white
  - ask: Play White's only move on an edge.
    drill: true
    ask_expect: {turn: white, legal: [f2, c3, d3, e3, b4, h4, c5, e7]}
    hint: An edge square is in column a or h, or in row 1 or 8.
    replies:
      f2: That is row 2. The top edge is row 1.
      e7: That is row 7. The bottom edge is row 8.
      b4: That is column b, one short of the left edge.
    play: h4
    say: The square h4 is on the right edge. From there White flips {{ flipped }}.
    mark: [h4]
    expect:
      flips: [g5, h5]
