title: Pick your target
summary: Black is far behind on discs, but can still win.
tags: [edges, wedges]
from: >-
  e6 f4 e3 d2 c3 e7 f3 c4 d3 c2 b3 a4 a3 a2 c6 e2 d1 c5 d6 c1 e1 f1 b4 a5 f2 d7 g4 g5 f7 f5
  d8 h3 h4 c8 b8 b5 h6 c7 g6 g1 f6 g3 b6 f8
steps:
  - ask: Find Black's best move. It attacks an edge.
    accept: best
    hint: Look for five White discs in a row along the rim. Which end has two empty squares?
    replies:
      g2: >-
        The correct edge, but the wrong end. A White disc on h1 would join the five, with no gap. White wins
        by {{ perfect.white }} to {{ perfect.black }} with perfect play.
      b1: Too soon. White can take a1 and flip your disc with it.
    play: b2
    say: >-
      The top edge is unbalanced, and b2 is the X-square at its open end. With perfect play Black wins by
      {{ perfect.black }} to {{ perfect.white }}.
    mark: [c1, d1, e1, f1, g1]
    expect:
      squares: {c1: white, d1: white, e1: white, f1: white, g1: white, a1: empty, b1: empty, h1: empty}
      perfect: {black: 36, white: 28}
    variations:
      - title: What if g2?
        steps:
          - play: g2
            say: >-
              The correct edge, but the wrong end. A White disc on h1 would join the five, with no gap.
              White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
            expect:
              perfect: {black: 13, white: 51}
      - title: What if b1?
        steps:
          - play: b1 a1
            say: With the corner still empty, b1 was no wedge. White takes a1 and flips it.
            mark: [b1]
            expect:
              squares: {a1: white, b1: white}
  - play: a1
    say: White accepts the corner.
    mark: [a1]
  - ask: White has taken a1. Make sure of h1 on Black's next turn.
    accept: {takes: {side: black, squares: [h1], within: 1}}
    hint: Do it now, before White fills the square that you need.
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
      stable: [b1, c1, d1, e1, f1, g1, h1]
      perfect: {black: 39, white: 25}
