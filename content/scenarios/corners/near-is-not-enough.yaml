title: Near is not enough
summary: Three Black discs share an edge with Black's corner, and can still be flipped.
tags: [corners, stability]
from: d3 c5 c6 c3 c4 c7 b3 f3 c8 a2 f5 f4 e3 c2 c1 b4 a5 f6 g4 d1 a3 a4 a1 b5 g5 h4 h5 d2 g3 f2 h3 h6 e1 h2
expect: {squares: {a1 c1-e1: black}, unstable: [c1, d1, e1]}
steps:
  - ask: Black owns a1, yet the three marked discs are not stable. Make them so.
    ask_mark: [c1, d1, e1]
    ask_expect:
      squares: {a1 c1-e1: black, b1: empty}
      unstable: [c1, d1, e1]
      after: {b1: {flips: [c2]}}
    accept: {stable: [c1, d1, e1]}
    hint: You need not flip anything on the edge. What separates these discs from the corner?
    replies:
      b2:
        say: >-
          That is next to the corner, but it is not on the edge. White could play b1, and later trap all three
          from f1.
        show: b1 g6 f1
        expect:
          after: {b1 g6: {squares: {c1-e1: black}}, b1 g6 f1: {squares: {b1-f1: white}}}
    play: b1
    say: With the gap filled, White can never get a disc on their left. The run from a1 to e1 is stable.
    mark: [a1-e1]
    expect: {stable: [a1-e1]}
