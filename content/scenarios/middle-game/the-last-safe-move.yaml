title: On the receiving end
summary: Seven legal moves sounds like plenty.
tags: [mobility, corners]
from: >-
  f5 f6 e6 f4 f3 d6 f7 e3 c6 g5 g4 g3 c4 c5 c3 b3 a3 e7 d3 c2 b4 d2 g6 b5 a4 a6 a5 f8 a7 h5
  c1 d7 h4 b6 h2 h3 h6
steps:
  - ask: You are White, and being squeezed. Six of your seven moves let Black take a corner. Find the other.
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Cross out every move that is next to a corner, and see what is left.
    replies:
      b1: That C-square stands next to Black's c1, so Black can trap it from a1.
      h7: Black's discs run down that edge, and h8 would trap yours.
    play: c7
    say: >-
      It flips {{ flips }} discs and is far from quiet, but it is the only move that keeps the corners
      shut. Seven legal moves, and just one safe one.
    expect: {flips: 4, quiet: false, illegal: [a1, h1, a8, h8]}
    variations:
      - title: What if b1?
        steps:
          - play: b1 a1
            say: Black traps the new disc against c1.
            expect: {squares: {b1: black}, stable: [a1, b1, c1]}
      - title: What if h7?
        steps:
          - play: h7 h8
            say: Black traps the new disc against h6.
            expect: {squares: {h7: black}, stable: [h7, h8]}
