title: An edge grows from a corner
summary: Three stable discs become six, while other edge discs stay at risk.
tags: [corners, stability]
from: f5 d6 c6 f4 f3 b6 c7 d8 a6 g3 c8 a5 e6 f6 g6 a7 h2 h6 d7 b8 d3 d2 c5 f2 d1 b5 e3 c1 g1 f1 h7 h1 h5
expect:
  stable: [f1, g1, h1]
  after: {e1: {stable: [c1-h1], unstable: [a5, a6, a7, b8, c8, d8]}}
steps:
  - say: >-
      White has h1. To trap f1 or g1, Black would need a disc to their right, and White's corner is in the
      way. All three are stable.
    mark: [f1, g1, h1]
    expect: {turn: white, stable: [f1, g1, h1], squares: {f1: white, g1: white, h1: white}}
  - say: >-
      White's c1 is on the same edge, but it is not joined to the corner. If it were Black's turn, b1
      would flip it.
    mark: [b1, c1, d1]
    expect:
      unstable: [c1]
      squares: {b1 e1: empty, c1: white, d1: black}
      could_play: {black: [b1]}
  - play: e1
    say: >-
      White fills the gap and flips {{ flipped }}. Now one unbroken run leads from the corner to c1, and
      all six discs are stable.
    mark: [c1-h1]
    expect:
      flips: [d1]
      stable: [c1-h1]
      squares: {c1-h1: white}
  - say: >-
      Compare White's runs on the left and at the bottom. They look solid, but the corner between them is
      empty. Any of these discs could still flip.
    mark: [a5, a6, a7, b8, c8, d8]
    expect:
      squares: {a5-a7 b8-d8: white, a8: empty}
      unstable: [a5, a6, a7, b8, c8, d8]
