title: Keep it short
summary: White has five moves, and they leave very different frontiers.
tags: [frontier]
from: f5 f6 f7 c5 c3 g5 d6 e3 d3 c7 g6 e7 e6
steps:
  - ask: White has {{ frontier.white }} frontier discs. Find the move that adds only one more.
    accept: {frontier: {white: 7}}
    hint: The disc you put down will be on the frontier. So the disc you flip must not be.
    replies:
      h6: Those discs all touch empty squares. Your frontier has grown to {{ frontier.white }}.
      b3: Both flipped discs face the empty top of the board. Your frontier is now {{ frontier.white }}.
      d2: That leaves you {{ frontier.white }} frontier discs.
    play: f4
    say: >-
      Only {{ flipped }} flips, and it has a disc on every side. White's frontier grows by the new disc
      alone.
    mark: [e5]
    expect: {flips: [e5], quiet: true, frontier: {white: 7}}
