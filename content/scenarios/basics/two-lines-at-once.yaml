title: Two lines at once
summary: Black's move touches four White discs, and two of them flip.
tags: [rules]
from: c4 e3 f6 c5 c3 f5
expect:
  squares: {e3-e5 f5: white}
  after: {f4: {flips: [e4, f5], lines: 2}}
steps:
  - say: Black is about to play f4. It touches four White discs, so there are four lines to check.
    mark: [e3, e4, e5, f5]
    expect:
      playable: [f4]
      squares: {e3-e5 f5: white, f3 g3-g5: empty}
      turn: black
  - say: The two diagonals fail. Beyond e3 lies the empty d2, and beyond e5 the empty d6.
    mark: [f4, e3, d2, e5, d6]
    expect:
      squares: {e3 e5: white, d2 d6: empty}
  - play: f4
    say: The row is closed by d4, and the column by f6. So {{ flipped }} both flip, in the same move.
    mark: [d4, f6]
    expect:
      flips: [e4, f5]
      closed_by: [d4, f6]
