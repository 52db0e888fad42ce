title: Six lines from one square
summary: Every direction is checked in turn, and f4 flips along six lines.
tags: [rules]
from: e6 f6 g6 e3 d3 c5 e2 f5 g4 f7 e7 d2 c6 f1 c2 f2 f3 d6 b5 h6 g5
expect: {after: {f4: {lines: 6}}}
steps:
  - say: >-
      White is going to play f4, in the thick of Black's discs. Start by looking straight up. Black's f3
      is closed in by f2, so it will flip.
    mark: [f4, f3, f2]
    expect:
      turn: white
      squares: {f3: black, f2: white}
      after: {f4: {squares: {f3: white}}}
  - say: >-
      Up and to the right, g3 is empty. To the right, g4 is Black, but h4 is empty. Nothing flips in
      either direction.
    mark: [f4, g3, g4, h4]
    expect:
      squares: {g3: empty, g4: black, h4: empty}
  - say: Down and to the right, g5 is closed in by h6. Straight down, f5 and f6 are closed in by f7.
    mark: [f4-f7, g5, h6]
    expect:
      squares: {g5 f5 f6: black, h6 f7: white}
  - say: The three directions on the left each trap one disc. They are closed by d6, d4 and d2.
    mark: [f4, e5, d6, e4, d4, e3, d2]
    expect:
      squares: {e3-e5: black, d6 d4 d2: white}
  - play: f4
    say: Six lines, and {{ flips }} discs. But g4, right beside the new disc, is still Black.
    mark: [g4]
    expect:
      flips: [f3, g5, f5, f6, e5, e4, e3]
      squares: {g3: empty, g4: black}
      lines: 6
