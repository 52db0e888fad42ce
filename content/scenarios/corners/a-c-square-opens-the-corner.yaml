title: A C-square opens the corner
summary: Black plays next to White's discs on the edge, and pays for it.
tags: [corners, edges]
from: f5 d6 c5 f4 d3 c3 g4 e3 c2 c1 e6 g3 f3 h4 c6 f2 e2 d1
expect:
  squares: {b1 a2 b2: empty}
  after: {b1: {squares: {c1 d1: white}, playable: [a1]}}
steps:
  - say: >-
      Black can play either C-square on the top edge. Look at their neighbours. White's c1 is next to b1,
      while the square next to g1 is empty.
    mark: [b1, c1, f1, g1]
    expect: {playable: [b1, g1], squares: {c1: white, f1: empty}, turn: black}
  - play: b1
    say: Black chooses b1, and the new disc sits between an empty corner and a White disc.
    mark: [a1, b1, c1]
    expect: {playable: [a1], squares: {a1: empty, c1: white}, unstable: [c1, d1]}
    variations:
      - title: And the other C-square?
        steps:
          - play: g1
            say: >-
              The line from h1 crosses g1 and meets an empty square, so White cannot take the corner yet.
              Black will have to keep watching this edge.
            mark: [h1, g1, f1]
            expect: {illegal: [a1, h1, a8, h8], squares: {f1: empty}}
  - play: a1
    say: >-
      White traps b1 against c1. That slip has cost Black the corner, and the three discs beside it are stable
      too.
    mark: [a1-d1]
    expect:
      flips: [b1]
      stable: [a1-d1]
      closed_by: [c1]
      squares: {a1-d1: white}
