title: Pick your target
summary: Black is far behind on discs, but can still win.
tags: [edges, wedges]
from: >-
  e6 f4 e3 d2 c3 e7 f3 c4 d3 c2 b3 a4 a3 a2 c6 e2 d1 c5 d6 c1 e1 f1 b4 a5 f2 d7 g4 g5 f7 f5
  d8 h3 h4 c8 b8 b5 h6 c7 g6 g1 f6 g3 b6 f8
expect: {discs: {black: 14, white: 34}, winning: [b2]}
steps:
  - ask: Find Black's best move. It attacks an edge.
    ask_expect:
      best: [b2]
      squares: {c1-g1: white, a1 b1 h1: empty}
    accept: best
    hint: Look for five White discs in a row along the rim. Which is their open end?
    replies:
      g2:
        say: >-
          The correct edge, but the wrong end. A White disc on h1 would join the five, with no gap. White wins
          by {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: h1
        expect: {after: {h1: {stable: [c1-h1]}}, perfect: {black: 13, white: 51}}
      b1:
        say: Too soon. White can take a1 and flip your disc with it.
        show: a1
        expect: {after: {a1: {flips: [b1]}}}
    play: b2
    say: >-
      The top edge is unbalanced, and b2 is the X-square at its open end. With perfect play Black wins by
      {{ perfect.black }} to {{ perfect.white }}.
    mark: [c1, d1, e1, f1, g1]
    expect:
      squares: {c1-g1: white, a1 b1 h1: empty}
      perfect: {black: 36, white: 28}
  - play: a1
    say: White accepts the corner.
    mark: [a1]
  - ask: White has taken a1. Make sure of h1 on Black's next turn.
    ask_expect: {squares: {a1: white, c1: white, b1: empty}}
    accept: {takes: {side: black, squares: [h1], within: 1}}
    hint: The corner has left a gap of one square on the top edge.
    play: b1
    say: Black wedges, and the disc is there to stay. It will close the trap from h1.
    mark: [b1, h1]
    expect:
      stable: [b1]
      takes: {side: black, squares: [h1], within: 1}
  - play: a6 h1
    say: >-
      Seven stable discs along the top. Perfect play ends {{ perfect.black }} to {{ perfect.white }} for
      Black.
    mark: [b1, c1, d1, e1, f1, g1, h1]
    expect:
      stable: [b1-h1]
      perfect: {black: 39, white: 25}
      closed_by: [b1]
