title: Four first moves, one position
summary: Black's first choice is no choice at all.
tags: [openings]
expect: {legal: [d3, c4, f5, e6], after: {any: {discs: {black: 4, white: 1}}}}
steps:
  - say: Black can start on any of these four squares.
    mark: [d3, c4, f5, e6]
    expect: {legal: [d3, c4, f5, e6]}
  - play: f5
    say: >-
      Black has a line of three, with a fourth disc beside its middle. White is left with one disc, beside
      an end of that line.
    mark: [d5, e5, f5]
    expect: {squares: {d5-f5 e4: black, d4: white}, discs: {black: 4, white: 1}}
    variations:
      - title: Try c4
        steps:
          - play: c4
            say: The same shape, turned half way round.
            mark: [c4, d4, e4]
            expect: {squares: {c4-e4 d5: black, e5: white}}
      - title: Try e6
        steps:
          - play: e6
            say: The same shape, reflected in the diagonal from a1 to h8.
            mark: [e4, e5, e6]
            expect: {squares: {e4-e6 d5: black, d4: white, a1 h8: empty}}
      - title: Try d3
        steps:
          - play: d3
            say: The same shape, reflected in the diagonal from h1 to a8.
            mark: [d3, d4, d5]
            expect: {squares: {d3-d5 e4: black, e5: white, h1 a8: empty}}
