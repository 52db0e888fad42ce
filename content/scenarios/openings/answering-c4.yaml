title: Answering c4
summary: Recognise a family when Black starts on the left.
tags: [openings]
from: c4
steps:
  - ask: Black has opened with c4. Choose the perpendicular opening.
    accept: [e3]
    hint: Black's line runs across the board. Which way must yours run?
    replies:
      c5: Both lines run across the board, so that is the parallel.
      c3: That line is on a slant, so it is the diagonal.
    play: e3
    say: Black's line ran along row 4, and White's runs down column e.
    mark: [e3, e4, e5]
    expect: {squares: {e3: white, e4: white, e5: white}}
    variations:
      - title: What if c5?
        steps:
          - play: c5
            say: >-
              Both lines run across the board, so that is the parallel.
            mark: [c5, d5, e5]
            expect: {flips: [d5]}
      - title: What if c3?
        steps:
          - play: c3
            say: >-
              That line is on a slant, so it is the diagonal.
            mark: [c3, d4, e5]
            expect: {flips: [d4]}
