title: Cut and hold
summary: White is on an X-square, and trusts the diagonal to keep the corner safe.
tags: [diagonals, corners]
from: >-
  c4 c5 b6 e3 e6 b4 b3 d6 c6 b5 a3 d3 f5 c7 d2 c2 f2 f3 d8 c8 d1 d7 e2 f4 b8 e7 f7 c3 a5 f6
  e8 f1 g6 e1 c1 b1 g4 a4 g3 a6 a7 g5 h4 f8 g8 g2
expect: {squares: {g2: white}, illegal: [h1]}
steps:
  - say: White has just played g2, and controls the diagonal. Black cannot play h1 yet.
    mark: [g2, f3, e4, d5, c6]
    expect:
      squares: {g2-c6: white, h1 b7 a8: empty}
      illegal: [h1]
  - ask: Cut the marked diagonal so that you are sure of h1 next turn.
    ask_mark: [f3, e4, d5, c6]
    ask_expect: {only: {a2: {takes: {side: black, squares: [h1], within: 1}}}}
    accept: {takes: {side: black, squares: [h1], within: 1}}
    hint: >-
      Look at each marked disc in turn. Which can you flip along a different line? The move may be far from
      h1.
    replies:
      b7:
        say: That puts a disc on the diagonal, but White can trap it from a8.
        show: a8
        expect: {after: {a8: {flips: [b7]}}}
      g1:
        say: That flips the X-square itself. Now it is White who can take h1.
        show: h1
        expect: {squares: {g2: black}, playable: [h1]}
    play: a2
    say: From the far side of the board, Black flips d5. White cannot flip it back, so Black is sure of h1.
    mark: [d5, h1]
    expect:
      flips: [b3, c4, d5]
      after: {any: {squares: {d5: black}}}
      takes: {side: black, squares: [h1], within: 1}
  - play: b2 h1
    say: Black takes the corner, with d5 closing the line.
    mark: [h1, d5]
    expect: {flips: [g2, f3, e4], closed_by: [d5]}
