title: Mind the step
summary: Black has a corner and nearly a whole edge.
tags: [puzzle, edges, easy]
from: c4 c5 c6 b5 b6 d3 c3 f5 a6 b4 e3 c2 a4 a5 d6 d7 e6 f4 c1 a3 a2 b3 e2 c7 f3 f6 c8 d2 f2 b8 a8 g3 h3 f1 d1
expect: {squares: {a2-a6 a8: black}}
steps:
  - ask: You are White. Find the move that makes sure of a1 on your next turn.
    ask_mark: [a1]
    ask_expect:
      turn: white
      squares: {a6: black, a7: empty, a8: black}
      only: {a7: {takes: {side: white, squares: [a1], within: 1}}}
    accept: {takes: {side: white, squares: [a1], within: 1}}
    hint: Black's discs down the left edge are not joined to its corner yet.
    play: a7
    say: White wedges between a6 and a8, where the disc can never be flipped. It will close the trap from a1.
    mark: [a7]
    expect:
      squares: {a6: black, a8: black}
      stable: [a7]
      takes: {side: white, squares: [a1], within: 1}
      after: {any: {after: {a1: {closed_by: [a7]}}}}
  - play: e1 a1
    say: White has a corner, and {{ flips }} edge discs that Black's own corner could not protect.
    expect: {flips: [a2-a6], stable: [a1-a7]}
