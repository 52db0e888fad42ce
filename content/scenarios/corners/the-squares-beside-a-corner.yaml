title: The squares beside a corner
summary: Four X-squares and eight C-squares guard the ways into the corners.
tags: [corners]
steps:
  - say: >-
      The X-squares are b2, g2, b7 and g7. They lie on the big X that the two long diagonals draw across
      the board.
    mark: [b2, g2, b7, g7]
    expect: {squares: {b2 g2 b7 g7: empty}}
  - say: These are the eight C-squares, two for each corner.
    mark: [b1, a2, g1, h2, a7, b8, h7, g8]
  - say: So the only ways into a1 are across the X-square b2, or across one of the C-squares b1 and a2.
    mark: [b1, a2, b2]
    expect: {squares: {a1 b1 a2 b2: empty}}
