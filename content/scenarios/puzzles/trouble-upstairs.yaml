title: Trouble upstairs
summary: Black has eleven moves, and ten of them lose a corner.
tags: [puzzle, edges, medium]
from: >-
  d3 c5 b6 f3 f4 e3 g3 c3 b3 d2 c4 e2 f1 c2 c1 b5 a6 g4 f6 e6 c6 g6 d6 b4 f5 c7 a5 g5 d7 f2
  e7 c8 e8 d8 b8 h4 g1 b2 f8 e1
expect: {mobility: {black: 11}, only: {d1: {illegal: [a1, h1, a8, h8]}}}
steps:
  - ask: >-
      Black to play. White is threatening something. Find the one move that keeps White out of every
      corner next turn.
    ask_expect:
      turn: black
      could_play: {white: [h1]}
      squares: {e1: white, f1: black, g1: black}
      only: {d1: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Pretend it is White's turn, and look along the top edge.
    replies:
      b1:
        say: That is the correct edge, but White's disc on e1 is still there to close a trap from h1.
        show: h1
        expect: {after: {h1: {closed_by: [e1]}}}
    play: d1
    say: White's e1 was aiming at h1. Black flips it and closes the gap, joining c1 to g1 in one line.
    mark: [e1, h1]
    expect: {flips: [e1, d2], illegal: [a1, h1, a8, h8], squares: {c1: black, f1: black, g1: black}}
    variations:
      - title: What was the threat?
        steps:
          - play: h5 h1
            say: White takes the corner through f1 and g1.
            expect: {squares: {f1: white, g1: white}, stable: [h1]}
