title: Count both orders
summary: Two squares, two ways to fill them, and one number to keep in your head.
tags: [counting]
from: >-
  c4 c5 b6 f3 f6 e6 f7 c3 e3 c6 b4 a3 b5 a6 g3 d3 f4 d6 c7 f5 b3 d7 d8 e7 g6 c2 d1 a2 b7 e8
  f8 a8 c8 b8 a7 g8 a4 a5 a1 g7 h8 h5 g5 h4 g4 c1 b1 h7 h6 b2 h3 e2 f1 e1 d2 h2 h1 g1
expect: {empty: 2}
steps:
  - say: >-
      Black has {{ discs.black }} discs, and can play f2 or g2. White will get the other square. Count g2
      first.
    mark: [f2, g2]
    expect:
      discs: {black: 35}
      legal: [f2, g2]
      after: {f2: {turn: white, legal: [g2]}, g2: {turn: white, legal: [f2]}}
  - play: g2
    say: Add {{ flips }} for the flip and 1 for the new disc. That makes {{ discs.black }}.
    mark: [g2, g3]
    expect: {flips: [g3], discs: {black: 37}}
    variations:
      - title: Count f2 instead
        steps:
          - play: f2
            say: >-
              Add {{ flips }} for the flips and 1 for the new disc. That makes {{ discs.black }}, which looks
              better so far.
            mark: [f2, e2, g3]
            expect: {flips: [e2, g3], discs: {black: 38}}
          - play: g2
            say: >-
              But White flips {{ flips }}, including the three that Black has just gained. Black ends on
              {{ discs.black }}: a loss.
            mark: [f2, e2, g3]
            expect:
              flips: [c2-f2, g3-g6, f3]
              discs: {black: 29}
              result: white
  - play: f2
    say: >-
      White flips {{ flips }}. Take them off, and Black ends on {{ discs.black }}: a win. Go back a step to
      count the other order.
    mark: [e3, d4, f3]
    expect:
      flips: [e3, d4, f3]
      discs: {black: 34}
      result: black
