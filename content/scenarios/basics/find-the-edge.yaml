title: Out to the edge
summary: Of all White's moves, only one reaches the rim of the board.
tags: [rules]
from: c4 e3 f6 c5 c3 f5 b6
expect: {turn: white, legal: [b2, b3, d3, b4, b5, a7, f7, g7]}
steps:
  - say: White has {{ mobility.white }} moves, each shown by a dot.
    expect:
      turn: white
  - ask: Play White's only move on an edge.
    ask_expect: {turn: white, legal: [b2, b3, d3, b4, b5, a7, f7, g7]}
    hint: An edge square is in column a or h, or in row 1 or 8.
    replies:
      b2: That is b2, one square in from both the top edge and the left edge.
      g7: That is g7, one square in from both the right edge and the bottom edge.
      f7: That is row 7. The bottom edge is row 8.
      b4: That is column b, one short of the left edge.
    play: a7
    say: The square a7 is on the left edge. From there White flips {{ flipped }}, along a diagonal.
    mark: [a7]
    expect:
      flips: [b6, c5, d4]
