title: Seventeen all
summary: White has been busy along the top.
tags: [puzzle, edges, easy]
from: >-
  c4 c3 e6 f4 f3 d6 c2 f2 g4 f6 f1 e3 d2 e2 c6 g3 f5 c1 e7 e1 d7 c5 b4 h5 h3 g5 f7 g1 d3 g6
expect: {discs: {black: 17, white: 17}, squares: {c1: white, e1: white, f1: white, g1: white}}
steps:
  - ask: Find the edge move for Black that makes sure of a corner on your next turn.
    ask_expect:
      turn: black
      only: {d1: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
      after: {d1: {after: {any: {squares: {d1: black}}}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: A disc placed between two White ones on an edge cannot be flipped straight back.
    replies:
      h4: That is an edge move, but it makes no threat to a corner that White cannot meet.
    play: d1
    say: A wedge. It closes the far end of White's three discs from e1 to g1, and no reply can flip it.
    mark: [d1, h1]
    expect:
      squares: {c1: white, e1: white, f1: white, g1: white}
      takes: {side: black, squares: [h1], within: 1}
      after: {any: {squares: {d1: black}}}
  - play: h4 h1
    say: Black takes the corner, and five discs on the edge are stable.
    expect: {flips: [e1, f1, g1], stable: [d1-h1]}
