title: Stable discs spread inwards
summary: Safe edges shelter the discs that lie between them.
tags: [corners, stability]
from: >-
  f5 f6 e6 d6 c3 g5 d7 c8 h5 e3 g6 h7 d8 c6 b8 e8 f8 h4 g4 f4 h6 e7 h8 c7 c5 b6 a6 g7 h3 f7
  g8 b5 c4 a5 a4 f3
expect: {stable: [b8-h8, h3-h7, f7, g4-g7]}
steps:
  - say: Black's corner on h8 has grown along both of its edges. These twelve discs are stable.
    mark: [b8-h8, h3-h7]
    expect:
      stable: [b8-h8, h3-h7]
      squares: {b8-h8 h3-h7: black}
  - say: >-
      Now try g7. It has h7 in its row, g8 in its column, h8 on one diagonal and h6 on the other. All four
      are stable and Black, so g7 is stable too.
    mark: [g7, h7, g8, h8, h6]
    expect:
      stable: [g7, h7, g8, h8, h6]
      squares: {g7 h6-h8 g8: black}
  - say: >-
      In its turn g7 helps to shelter f7 and g6, and the shelter carries on up to g4. With g7, that is five
      stable discs, none on an edge.
    mark: [g4-g7, f7]
    expect:
      stable: [g4-g7, f7]
      squares: {g4-g7 f7: black}
  - say: >-
      Three lines out of four will not do. {{ general }} The bottom edge guards c7 in its column and on both
      diagonals, but White could trap it along the row, from b7.
    mark: [b7, c7, d7]
    expect:
      unstable: [c7]
      squares: {b7: empty, c7: black, d7: white}
      stable: [b8, c8, d8]
      could_play: {white: [b7]}
