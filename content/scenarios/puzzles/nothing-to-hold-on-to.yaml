title: Nothing to hold on to
summary: White has played next to a corner and, so far, got away with it.
tags: [puzzle, corners, medium]
from: >-
  d3 c3 b3 f4 f6 c6 c5 d6 g4 d2 c4 c2 e6 a3 d7 f5 c7 c8 b6 a6 g5 e3 d1 h5 f2 f3 h6 f7 e7 e1
  f1 g3 b5 g7
expect: {squares: {g7: white, h8: empty}, illegal: [h8]}
steps:
  - ask: Find the move for Black that makes sure of a corner on your next turn, whatever White replies.
    ask_expect:
      turn: black
      squares: {c3-g7: white}
      only: {g6: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: To trap g7 you need a Black disc on its long diagonal, and one that White cannot flip straight back.
    play: g6
    say: >-
      The move on g6 flips f6, which gives you the far end of a trap from h8. White has {{ mobility.white }}
      replies, and not one of them flips f6 again.
    mark: [f6, g7, h8]
    expect:
      flips: [f6]
      mobility: {white: 8}
      takes: {side: black, squares: [h8], within: 1}
      after: {any: {squares: {f6: black}}}
  - play: e8 h8
    say: Black takes the corner through g7.
    expect: {flips: [g7], stable: [h8], closed_by: [f6]}
