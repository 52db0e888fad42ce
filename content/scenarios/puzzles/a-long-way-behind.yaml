title: A long way behind
summary: Ten squares are left, and Black has very few discs to work with.
tags: [puzzle, corners, hard]
from: >-
  d3 c3 c4 c5 b5 e3 c6 a5 a6 a7 f5 d6 e6 b6 f4 d7 c8 c7 c2 a4 f3 f7 e7 b3 b4 e8 a2 c1 d2 f6
  f8 g8 d1 g6 g5 e2 f2 e1 h6 b1 d8 b8 g7 h8 h7 g4 h5 h4 h3 f1
expect: {empty: 10, discs: {black: 13, white: 41}}
steps:
  - ask: Only one move wins for Black, and it lets White take a corner. Find it.
    ask_expect:
      turn: black
      winning: [g2]
      squares: {a1 g1 h1: empty, b1-f1: white}
      after: {g2: {playable: [h1]}}
    accept: winning
    hint: >-
      White has five discs along the top edge. If White held the corner at their open end, where could you
      squeeze in?
    replies:
      g1:
        say: >-
          You will want that square, but not yet. With perfect play White wins by {{ perfect.white }} to
          {{ perfect.black }}.
        expect: {perfect: {black: 26, white: 38}}
      b2:
        say: That offers the wrong corner. From a1, White's five edge discs would be safe for good.
        show: a1
        expect: {after: {a1: {stable: [a1-f1]}}}
    play: g2
    say: Black offers h1. Taking it will leave a gap on g1, between two White discs.
    mark: [g1, h1]
    expect:
      playable: [h1]
      perfect: {black: 36, white: 28}
      after: {h1: {squares: {f1: white, g1: empty, h1: white}}}
  - play: h1 g1
    say: Black fills the gap. Whatever White does now, Black can take a1 and the top edge with it.
    mark: [a1, g1]
    expect:
      takes: {side: black, squares: [a1], within: 1}
      perfect: {black: 36, white: 28}
      after: {any: {after: {a1: {squares: {b1-f1: black}}}}}
  - play: g3 h2 b2 a1
    say: >-
      One corner has bought another, and an edge. With perfect play Black wins by {{ perfect.black }} to
      {{ perfect.white }}.
    expect:
      stable: [a1-g1]
      squares: {a1-g1: black, h1: white}
      perfect: {black: 36, white: 28}
