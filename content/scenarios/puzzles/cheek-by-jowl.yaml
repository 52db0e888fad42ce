title: Cheek by jowl
summary: A crowded middle game, with a Black disc beside a corner.
tags: [puzzle, corners, medium]
from: >-
  e6 d6 c6 d7 c4 d3 e8 f5 d2 c8 f6 d1 f4 g6 h6 b4 a4 f3 f2 g4 h4 f1 d8 f8 e2 b5 c5 h5 a5 e3
  c2 b6 g3 g5 c1 b1 a7
expect: {squares: {a7: black, a8: empty}}
steps:
  - ask: Find the move for White that makes sure of a corner on your next turn, whatever Black replies.
    ask_expect:
      turn: white
      squares: {a7: black}
      only: {a6: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: Black has a disc on a C-square. You need a disc of your own on the other side of it.
    play: a6
    say: >-
      White slips in between a5 and a7, and threatens to trap a7 from the corner. None of Black's
      {{ mobility.black }} replies can stop it.
    mark: [a5, a7, a8]
    expect:
      squares: {a5: black, a7: black}
      takes: {side: white, squares: [a8], within: 1}
      after: {any: {squares: {a6: white}, after: {a8: {squares: {a7: white}}}}}
  - play: c7 a8
    say: With Black's own discs on both sides of it, a6 could not be flipped. It closes the trap from a8.
    expect: {flips: [a7], stable: [a6, a7, a8], closed_by: [a6]}
