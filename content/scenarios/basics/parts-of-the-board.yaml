title: The parts of the board
summary: Four corners, four edges and two long diagonals. {{ general }}
tags: [rules]
steps:
  - say: The corners are a1 and h1 at the top, and a8 and h8 at the bottom.
    mark: [a1, h1, a8, h8]
    expect: {squares: {a1 h1 a8 h8: empty}}
  - say: This is the top edge, row 1. The bottom edge is row 8.
    mark: [a1-h1]
  - say: >-
      This is the left edge, column a. The right edge is column h. Each corner belongs to two edges.
      {{ general }}
    mark: [a1-a8]
  - say: One long diagonal runs from a1 to h8. Both of White's starting discs stand on it.
    mark: [a1-h8]
    expect:
      squares: {a1 h8: empty, d4 e5: white}
  - say: >-
      The other runs from h1 to a8, through Black's two. Shorter diagonals lie beside them, and you can
      trap discs along those as well.
    mark: [h1-a8]
    expect:
      squares: {h1 a8: empty, e4 d5: black}
