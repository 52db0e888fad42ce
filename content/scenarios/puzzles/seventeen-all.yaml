title: Seventeen all
summary: White has been busy along the bottom.
tags: [puzzle, edges, easy]
from: c4 c3 e6 b4 a4 a5 a6 f4 g4 f6 f5 h4 h3 d6 h5 g6 f7 c5 f3 h6 b3 h2 d3 c2 e3 g8 d7 c8 f8 e8
expect: {discs: {black: 17, white: 17}, squares: {c8 e8-g8: white}}
steps:
  - ask: Find the edge move for Black that makes sure of a corner on your next turn.
    ask_expect:
      turn: black
      only: {d8: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
      after: {d8: {after: {any: {squares: {d8: black}}}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: A disc placed between two White ones on an edge cannot be flipped straight back.
    replies:
      h7:
        say: That is beside White's discs, not between them. White can trap it from h8.
        show: h8
        expect: {after: {h8: {squares: {h7: white}}}}
    play: d8
    say: A wedge. It closes the far end of White's three discs from e8 to g8, and no reply can flip it.
    mark: [d8, h8]
    expect:
      squares: {c8 e8-g8: white}
      takes: {side: black, squares: [h8], within: 1}
      after: {any: {squares: {d8: black}}}
  - play: e7 h8
    say: Black takes the corner, and five discs on the edge are stable.
    expect: {flips: [e8-g8], stable: [d8-h8]}
