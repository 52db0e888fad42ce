title: Only bad moves left
summary: Black has stayed away from the corners, until White leaves nothing else to play.
tags: [corners, mobility]
from: d3 e3 f3 e2 d1 c3 e6 f1 b3 f2 e1 c4 d2 c1 c5
expect: {after: {c2: {legal: [b1, g1], takes: {side: white, squares: [a1, h1], within: 1}}}}
steps:
  - say: >-
      Black has no disc beside a corner, and leads by {{ discs.black }} to {{ discs.white }}. But White's
      few discs are tucked away, where they are hard to trap.
    expect:
      turn: white
      discs: {black: 13, white: 6}
      moves: {black: [g1, g2]}
      squares: {c1-f1 e2 f2: white, b1 a2 b2 g1 g2 h2 a7 b7 b8 g7 h7 g8: empty}
  - play: c2
    say: >-
      White flips one disc and stays tucked in. Black has just two moves, {{ legal }}. Both are C-squares,
      and both are next to a White disc on the edge.
    mark: [b1, g1]
    expect:
      flips: [d2]
      legal: [b1, g1]
      takes: {side: white, squares: [a1, h1], within: 1}
      quiet: true
      squares: {c1: white, f1: white}
  - play: b1 a1
    say: Black has to play one of them. After b1, White takes a1, and six discs on the top edge are stable.
    mark: [a1-f1]
    expect: {squares: {a1: white}, stable: [a1-f1]}
    variations:
      - title: What if Black picks g1?
        steps:
          - play: g1 h1
            say: Then White takes the other corner. Black's only choice was which one to give.
            mark: [h1]
            expect: {squares: {h1: white}}
