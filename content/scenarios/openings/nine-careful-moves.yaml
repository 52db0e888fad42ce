title: Nine careful moves
summary: A well-known opening line, in which nobody flips more than one disc at a time.
tags: [openings, mobility]
expect:
  after:
    f5: {flips: [e5]}
    f5 d6: {flips: [d5]}
    f5 d6 c3: {flips: [d4]}
    f5 d6 c3 d3: {flips: [d4]}
    f5 d6 c3 d3 c4: {flips: [d4]}
    f5 d6 c3 d3 c4 f4: {flips: [e5]}
    f5 d6 c3 d3 c4 f4 f6: {flips: [e5]}
    f5 d6 c3 d3 c4 f4 f6 f3: {flips: [e4]}
    f5 d6 c3 d3 c4 f4 f6 f3 e6: {flips: [d5]}
steps:
  - play: f5 d6
    say: The perpendicular opening. Watch how little each move changes.
    expect: {flips: 1}
  - play: c3
    say: Black flips one central disc, on d4.
    mark: [d4]
    expect: {flips: [d4]}
  - play: d3 c4
    say: >-
      White flips it back, and Black takes it again. Both want the middle, because those discs are usually the
      first to be enclosed.
    mark: [d4]
    expect: {flips: [d4]}
  - play: f4 f6
    say: Now they do the same with e5. Nobody has gone near an edge.
    mark: [e5]
    expect: {flips: [e5]}
  - play: f3 e6
    say: >-
      Nine moves, and all inside the central sixteen squares. Black has {{ mobility.black }} moves in hand
      and White has {{ mobility.white }}, so neither is short of choices.
    mark: [c3-f3, c4-f4, c5-f5, c6-f6]
    expect:
      flips: 1
      discs: {black: 8, white: 5}
      mobility: {black: 11, white: 7}
      empty: 51
