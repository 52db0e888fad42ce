title: Answering d3
summary: Recognise a family when Black starts at the top.
tags: [openings]
from: d3
steps:
  - ask: Black has started with d3. Reply with the diagonal opening.
    accept: [c3]
    hint: Your three discs should end up on a slant.
    replies:
      e3: Your line runs down the board beside Black's. That is the parallel.
      c5: Your line runs across, at right angles to Black's. That is the perpendicular.
    play: c3
    say: White's line runs from c3 to e5. It is the position after f5 f6, seen in a mirror.
    mark: [c3, d4, e5]
    expect: {squares: {c3: white, d4: white, e5: white}}
    variations:
      - title: What if e3?
        steps:
          - play: e3
            say: >-
              Your line runs down the board beside Black's. That is the parallel.
            mark: [e3, e4, e5]
            expect: {flips: [e4]}
      - title: What if c5?
        steps:
          - play: c5
            say: >-
              Your line runs across, at right angles to Black's. That is the perpendicular.
            mark: [c5, d5, e5]
            expect: {flips: [d5]}
