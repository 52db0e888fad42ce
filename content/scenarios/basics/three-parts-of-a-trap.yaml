title: The three parts of a trap
summary: A new disc, an unbroken line, and a disc to close it. Take one part away and nothing flips.
tags: [rules]
from: c4 e3 f6 c5 c3 f5 b6 b4
steps:
  - say: >-
      Black would like to flip the three White discs in row 5. Black's c5 is ready to close the line.
      Where should the new disc go?
    mark: [d5, e5, f5]
    expect:
      turn: black
      squares: {c5: black, d5-f5: white}
  - say: Not on h5. That leaves a gap on g5, and a trap cannot reach across an empty square.
    mark: [h5, g5]
    expect:
      illegal: [h5]
      squares: {g5: empty}
  - say: >-
      Nor on e6, although it touches all three. Going up, the line crosses three White discs and finds e2
      empty. Nothing closes it, or either diagonal.
    mark: [e2-e6]
    expect:
      illegal: [e6]
      squares: {d5-f5 e4 e3: white, e2: empty}
  - play: g5
    say: >-
      On g5, all three parts are there. The new disc is at one end, c5 is at the other, and the
      {{ flips }} discs between them flip.
    mark: [g5, c5]
    expect:
      flips: [d5, e5, f5]
      closed_by: [c5]
