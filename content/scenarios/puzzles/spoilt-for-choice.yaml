title: Spoilt for choice
summary: White can take either of two corners, but Black has a threat too.
tags: [puzzle, corners, easy]
from: >-
  e6 f4 e3 f2 e2 f6 g1 e1 c5 b5 g4 g3 g6 h4 c4 b4 a5 d6 b3 h6 e7 e8 h2 a3 b6 a2 a4 a6 f8 c6
  d8 c3 g5 d2 c7 d7 c2 d1 d3 c8 b1 g8 f3 h3 a7
expect: {turn: white, playable: [h1, a8], could_play: {black: [a1]}}
steps:
  - ask: You are White, and Black threatens to take a1. Take a corner so that Black cannot take one in reply.
    ask_mark: [a1]
    ask_expect:
      turn: white
      could_play: {black: [a1]}
      squares: {a2-a6: white, a7: black}
      only: {a8: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Which Black disc would close the trap from a1? Flip that one.
    replies:
      h1:
        say: That is a corner, but Black's disc on a7 is still there to close the trap from a1.
        show: a1
        expect: {after: {a1: {closed_by: [a7]}}}
    play: a8
    say: Black's threat depended on a7. Now that disc is white, and so is the whole edge from a2 down.
    mark: [a7]
    expect:
      flips: [a7]
      illegal: [a1, h1, h8]
      stable: [a2-a8]
      squares: {a2-a8: white}
