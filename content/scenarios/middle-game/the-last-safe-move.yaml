title: On the receiving end
summary: Seven legal moves sounds like plenty.
tags: [mobility, corners]
from: >-
  f5 f6 e6 f4 f3 d6 f7 e3 c6 g5 g4 g3 c4 c5 c3 b3 a3 e7 d3 c2 b4 d2 g6 b5 a4 a6 a5 f8 a7 h5
  c1 d7 h4 b6 h2 h3 h6
expect: {mobility: {white: 7}}
steps:
  - ask: You are White, and being squeezed. Six of your seven moves let Black take a corner. Find the other.
    ask_expect:
      turn: white
      legal: [b1, a2, b2, b7, c7, g7, h7]
      only: {c7: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Picture each move. Could Black then trap your new disc from a corner?
    replies:
      b1:
        say: That C-square stands next to Black's c1, so Black can trap it from a1.
        show: a1
        expect: {after: {a1: {flips: [b1], closed_by: [c1]}}}
      h7:
        say: Black's discs run down that edge, and h8 would trap yours.
        show: h8
        expect:
          squares: {h2-h6: black}
          after: {h8: {flips: [h7]}}
    play: c7
    say: >-
      It flips {{ flips }} discs and is not quiet, but it is the only move that keeps the corners shut. Seven
      legal moves, and just one safe one.
    expect: {flips: 4, quiet: false, illegal: [a1, h1, a8, h8]}
