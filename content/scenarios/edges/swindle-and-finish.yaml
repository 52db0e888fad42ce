title: Swindle and finish
summary: Eight squares are left. Find the trick, then win the game.
tags: [traps]
from: >-
  e6 d6 c4 f4 c6 c7 d7 e3 g3 g5 e2 d2 g4 c5 c8 h4 f2 b4 c3 e7 h6 f6 b6 d3 f3 f5 f8 h3 a5 e1
  h5 g6 h2 b5 f7 c2 a4 b7 b3 a7 f1 d1 c1 a6 a8 e8 d8 a3 b2 g7 h8 a2
expect: {empty: 8, winning: [b1]}
steps:
  - ask: Only one move wins for Black. Find it, then play the game out.
    ask_expect: {winning: [b1], regions: [1, 2, 2, 3], after: {a1: {playable: [b1]}, b1: {illegal: [a1]}}}
    accept: best
    play_out: true
    hint: >-
      Find a pair of empty squares. After each of them, would White have anything to trap from the other?
    replies:
      a1:
        say: >-
          The correct pair in the wrong order. White can answer on b1, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: b1
        expect: {after: {b1: {perfect: {black: 26, white: 38}}}, perfect: {black: 26, white: 38}}
      h7:
        say: That misses the chance. White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
        expect: {perfect: {black: 30, white: 34}}
      g2:
        say: >-
          That is the wrong part of the board. White wins by {{ perfect.white }} to {{ perfect.black }} with
          perfect play.
        expect: {perfect: {black: 28, white: 36}}
    play: b1
    say: >-
      White cannot answer on a1. The top row ends on the empty g1, and the long diagonal is all Black.
      Black gets both squares, and wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
    mark: [a1, g1]
    expect:
      illegal: [a1]
      squares: {b1-f1 b2-h8: black, g1: empty}
      takes: {side: black, squares: [a1], within: 1}
      perfect: {black: 39, white: 25}
