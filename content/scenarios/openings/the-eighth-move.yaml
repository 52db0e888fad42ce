title: The eighth move
summary: Even this early, there can be a quiet move.
tags: [openings, quiet moves]
from: d3 c3 e6 f4 f3 e3 g3
steps:
  - ask: White to play. Find the one quiet move.
    accept: {quiet: true}
    hint: Which Black disc is nearly enclosed?
    replies:
      h3: Both of those discs face the empty top of the board.
      d6: That flips only {{ flipped }}, but that disc has empty squares on its left.
    play: f5
    say: >-
      White stays in the centre and flips e4, which now has a disc on every side. It is White's only disc
      off the frontier.
    mark: [e4]
    expect: {flips: [e4], quiet: true, discs: {white: 6}, frontier: {white: 5}}
