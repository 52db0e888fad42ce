title: The eighth move
summary: Even this early, there can be a quiet move.
tags: [openings, quiet moves]
from: d3 c3 e6 f4 f3 e3 g3
expect: {empty: 53, after: {f5: {quiet: true}}}
steps:
  - ask: White to play. Find the one quiet move.
    ask_expect:
      turn: white
      only: {f5: {quiet: true}}
      squares: {e4: black}
      after: {f5: {enclosed: [e4]}}
    accept: {quiet: true}
    hint: Which Black disc is nearly enclosed?
    replies:
      h3:
        say: Both of those discs face the empty top of the board.
        expect: {flips: [f3, g3], squares: {f2: empty, g2: empty}}
      d6:
        say: That flips only {{ flipped }}, but that disc has empty squares on its left.
        expect: {flips: [d5], squares: {c4-c6: empty}}
    play: f5
    say: >-
      White stays in the centre and flips e4, which is now completely enclosed. It is White's only disc
      off the frontier.
    mark: [e4]
    expect:
      flips: [e4]
      quiet: true
      discs: {white: 6}
      frontier: {white: 5}
      enclosed: [e4]
