title: Late in the day
summary: Ten squares are left, and White already has a corner.
tags: [puzzle, edges, hard]
from: >-
  e6 f4 d3 d6 c6 c7 d7 c2 d2 c4 c8 d1 e3 f6 c5 b5 a4 f2 f5 g6 f3 g3 g4 f7 e7 d8 e8 f8 g5 b8
  b3 b6 e2 c3 b4 h3 a7 a3 h4 a6 a5 a8 h2 h6 c1 h5 h7 f1 e1 b1
expect: {empty: 10, squares: {a8: white}}
steps:
  - ask: Black to play and win. Study White's top edge before you choose.
    ask_expect:
      turn: black
      winning: [g2]
      squares: {a1 g1 h1: empty, b1-f1: white}
    accept: winning
    hint: Five discs that start on a C-square make an unbalanced edge. Attack it from the open end.
    replies:
      b7:
        say: >-
          That is quiet, but White has time for g1, and wins by {{ perfect.white }} to {{ perfect.black }}
          with perfect play.
        show: g1
        expect: {quiet: true, best: [g1], perfect: {black: 25, white: 39}}
      b2:
        say: >-
          That attacks from the wrong end. White wins by {{ perfect.white }} to {{ perfect.black }} with
          perfect play.
        expect: {perfect: {black: 18, white: 46}}
    play: g2
    say: Black offers h1. If White takes it, there will be a gap on g1 to wedge into.
    mark: [g1, h1]
    expect:
      playable: [h1]
      perfect: {black: 34, white: 30}
      after: {h1: {squares: {f1: white, h1: white}, playable: [g1]}}
    variations:
      - title: What if b7?
        steps:
          - play: b7 g1
            say: White makes it six in a row, and the edge is balanced.
            expect:
              squares: {a1 h1: empty, b1-g1: white}
              perfect: {black: 25, white: 39}
  - play: h1 g1 h8 a1
    say: >-
      White has three corners, but the wedge has won Black a1 and the top edge. Perfect play ends
      {{ perfect.black }} to {{ perfect.white }}.
    expect:
      squares: {h1 a8 h8: white, a1-g1: black}
      stable: [a1-g1]
      perfect: {black: 34, white: 30}
