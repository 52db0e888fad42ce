title: Find the way in
summary: Black's edges look solid. One of them is not.
tags: [wedges, corners]
from: >-
  c4 c5 b6 f3 d6 c6 f5 a6 e3 d3 e2 e6 c7 c3 d2 b3 f4 d7 c8 b4 a5 f2 g3 f7 a3 d8 b5 g4 g6 c1
  e7 h5 h3 c2 e8 e1 f1 f6 f8 g5 h4 d1 h6 g1 a7
expect: {after: {a4: {takes: {side: white, squares: [a8], within: 1}}}}
steps:
  - ask: You are White. Make sure of a corner on your next turn, whatever Black does.
    ask_expect: {turn: white, squares: {a3: black, a5: black, a4: empty}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: Walk round the rim of the board. Where would a White disc have Black on both sides?
    replies:
      a2:
        say: That is beside Black's discs, not between them. Black can trap it from a1.
        show: a1
        expect: {squares: {a3: black, a1: empty}, after: {a1: {squares: {a2: black}}}}
    play: a4
    say: White wedges between a3 and a5. The three Black discs below the wedge lead straight to a8.
    mark: [a5, a6, a7, a8]
    expect:
      squares: {a3 a5-a7: black}
      takes: {side: white, squares: [a8], within: 1}
