title: Cheek by jowl
summary: A crowded middle game, with a Black disc beside a corner.
tags: [puzzle, corners, medium]
from: >-
  c4 c5 e6 f5 g6 e3 d3 d2 c2 c3 c6 g5 f6 d6 f3 f4 h5 b4 b5 f7 g4 e7 a4 b3 e1 e2 a3 f2 f1 h6
  d7 h4 e8 c8 c7 b8 g8
expect: {squares: {g8: black, h8: empty}}
steps:
  - ask: Find the move for White that makes sure of a corner on your next turn, whatever Black replies.
    ask_expect:
      turn: white
      squares: {g8: black}
      only: {f8: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: Black has a disc on a C-square. You need a disc of your own on the other side of it.
    replies:
      d8:
        say: The correct edge, but the wrong gap. Black can trap your whole run from a8.
        show: a8
        expect: {after: {a8: {flips: [b8-d8]}}}
    play: f8
    say: >-
      White slips in between e8 and g8, and threatens to trap g8 from the corner. None of Black's
      {{ mobility.black }} replies can stop it.
    mark: [e8, g8, h8]
    expect:
      squares: {e8: black, g8: black}
      takes: {side: white, squares: [h8], within: 1}
      after: {any: {squares: {f8: white}, after: {h8: {squares: {g8: white}}}}}
  - play: g3 h8
    say: With Black's own discs on both sides of it, f8 could not be flipped. It closes the trap from h8.
    expect: {flips: [g8], stable: [f8, g8, h8], closed_by: [f8]}
