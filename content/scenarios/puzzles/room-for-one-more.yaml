title: Room for one more
summary: Black holds a corner and long runs on the edges. White to move.
tags: [puzzle, endgame, medium]
from: >-
  e6 f6 d3 e3 f5 d6 f2 c3 e7 f3 c4 f1 e2 c5 b4 f4 g6 f7 g3 h3 g4 h6 b3 g5 f8 d2 h4 h5 c1 d7
  e1 c6 c7 c8 d8 d1 g1 a4 c2 b5 a6 a3 b6 a5 a2 g7 b8 e8 h7 h8 g8 b7 a8
expect:
  turn: white
  squares: {c1-g1 a2-a6 a8-d8 f8 g8: black}
steps:
  - ask: White to play and win. After the first move, keep going to the end.
    ask_expect: {turn: white, winning: [a7], squares: {a1: empty, a6: black, a7: empty, a8: black}}
    accept: winning
    play_out: true
    hint: Black's left edge has a gap in it. What would a White disc there let you trap from a1?
    replies:
      b1:
        say: >-
          That flips {{ flips }} discs, but Black gets to a1 first and wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: a1
        expect: {best: [a1], perfect: {black: 35, white: 29}}
      b2:
        say: >-
          Black has time to fill the gap on the left edge, and wins by {{ perfect.black }} to {{ perfect.white }}
          with perfect play.
        show: a7
        expect: {best: [a7], perfect: {black: 37, white: 27}}
    play: a7
    say: >-
      A wedge. The disc on a7 can never be flipped, and from a1 White can trap all five Black discs above
      it.
    mark: [a1, a7]
    expect:
      stable: [a7]
      takes: {side: white, squares: [a1], within: 1}
      squares: {a6: black, a8: black}
      perfect: {black: 20, white: 44}
      after: {any: {after: {a1: {flips: [a2-a6]}}}}
