title: On the receiving end
summary: Nine legal moves sounds like plenty.
tags: [mobility, corners]
from: >-
  e6 d6 c6 f6 f5 f4 g5 g6 h6 e7 f7 h4 f3 c7 e8 c5 c3 d3 h5 h7 g4 g3 c4 d8 d7 c8 e3 f8 h2 b4
  b3 d2 a4 b5 c2 e2 d1 a5 f1 f2 a6 e1
expect: {mobility: {black: 9}}
steps:
  - ask: You are Black. Eight of your nine moves let White take a corner. Find the other.
    ask_expect:
      turn: black
      legal: [g1, b2, g2, h3, b6, b7, g7, b8, g8]
      only: {b6: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Picture each move. Could White then trap your new disc from a corner?
    replies:
      h3:
        say: That is not beside a corner, but it joins your h2 to White's h4. White can trap both discs from h1.
        show: h1
        expect: {after: {h1: {flips: [h2, h3], closed_by: [h4]}}}
      b8:
        say: That C-square stands next to White's c8, so White can trap it from a8.
        show: a8
        expect: {after: {a8: {flips: [b8], closed_by: [c8]}}}
      g1:
        say: White's e1 is waiting on that edge, and closes a trap from h1.
        show: h1
        expect: {after: {h1: {flips: [f1, g1], closed_by: [e1]}}}
    play: b6
    say: >-
      It flips {{ phrase.flips }} and is not quiet, but it is the only move that keeps the corners shut. Nine
      legal moves, and just one safe one.
    expect: {flips: 3, quiet: false, illegal: [a1, h1, a8, h8]}
