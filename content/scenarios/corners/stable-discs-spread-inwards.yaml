title: Stable discs spread inwards
summary: Two safe edges shelter the discs that lie between them.
tags: [corners, stability]
from: >-
  f5 f6 e6 d6 c3 g5 d7 c8 h5 e3 g6 h7 d8 c6 b8 e8 f8 h4 g4 f4 h6 e7 h8 c7 c5 b6 a6 g7 h3 f7
  g8 b5 c4 a5 a4 f3
expect: {stable: [b8, c8, d8, e8, f8, g8, h8, h7, h6, h5, h4, h3, f7, g7, g6, g5, g4]}
steps:
  - say: Black's corner on h8 has grown along both of its edges. These twelve discs are stable.
    mark: [b8, c8, d8, e8, f8, g8, h8, h7, h6, h5, h4, h3]
    expect:
      stable: [b8, c8, d8, e8, f8, g8, h8, h7, h6, h5, h4, h3]
      squares:
        {b8: black, c8: black, d8: black, e8: black, f8: black, g8: black, h8: black, h7: black, h6: black,
         h5: black, h4: black, h3: black}
  - say: >-
      Now try g7. It has h7 in its row, g8 in its column, h8 on one diagonal and h6 on the other. All four
      are stable and Black, so g7 is stable too.
    mark: [g7, h7, g8, h8, h6]
    expect:
      stable: [g7, h7, g8, h8, h6]
      squares: {g7: black, h7: black, g8: black, h8: black, h6: black}
  - say: >-
      In its turn g7 helps to shelter f7 and g6, and the shelter carries on up to g4. That is five more
      stable discs, none of them on an edge.
    mark: [g7, f7, g6, g5, g4]
    expect:
      stable: [g7, f7, g6, g5, g4]
      squares: {g7: black, f7: black, g6: black, g5: black, g4: black}
  - say: >-
      Three lines out of four will not do. The bottom edge guards c7 in its column and on both diagonals,
      but White could trap it along the row, from b7.
    mark: [b7, c7, d7]
    expect:
      unstable: [c7]
      squares: {b7: empty, c7: black, d7: white}
      stable: [b8, c8, d8]
      moves: {white: [b2, c2, b3, d3, b4, a7, b7]}
