title: Putting down roots
summary: Black has a corner. Now for the discs that go with it.
tags: [puzzle, edges, easy]
from: >-
  e6 f4 e3 d2 g3 e7 f7 g5 d6 f6 f8 c6 c1 f2 h6 h4 c5 d7 f5 b5 e2 f3 f1 g6 c4 c3 h5 h7 d3 g4
  c7 e8 d8 g7 b6 a6 h8 g8
expect: {squares: {h8: black}}
steps:
  - ask: Black holds h8. Find the move that gives you a run of six stable discs along one edge.
    ask_mark: [h8]
    ask_expect:
      turn: black
      squares: {h4-h7: white, h8: black}
      only: {h3: {stable: [h3-h8]}}
    accept: {squares: {h3-h7: black}}
    hint: Your corner can close a trap along an edge. Look for an unbroken White line that ends at it.
    play: h3
    say: >-
      The edge is black from the corner up to h3. Nothing can get behind those discs, so they are yours
      for good.
    mark: [h3-h8]
    expect:
      stable: [h3-h8]
      squares: {h3-h8: black}
