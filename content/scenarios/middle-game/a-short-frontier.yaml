title: Keep it short
summary: White has five moves, and they leave very different frontiers.
tags: [frontier]
from: f5 f6 f7 c5 c3 g5 d6 e3 d3 c7 g6 e7 e6
expect:
  mobility: {white: 5}
  after: {f4: {frontier: {white: 7}}, h6: {frontier: {white: 10}}}
steps:
  - ask: White has {{ frontier.white }} frontier discs. Find the move that adds only one more.
    ask_expect:
      frontier: {white: 6}
      only: {f4: {frontier: {white: 7}}}
      after:
        d2: {exposed: [d2]}
        b3: {exposed: [b3]}
        f4: {exposed: [f4]}
        h6: {exposed: [h6]}
        g7: {exposed: [g7]}
    accept: {frontier: {white: 7}}
    hint: The disc you put down will be on the frontier. So the disc you flip must not be.
    replies:
      h6:
        say: Those discs all touch empty squares. Your frontier has grown to {{ frontier.white }}.
        expect: {flips: [e6, f6, g6], exposed: [e6-h6], frontier: {white: 10}}
      b3:
        say: Both flipped discs face the empty top of the board. Your frontier is now {{ frontier.white }}.
        expect: {flips: [c3, d3], squares: {c2: empty, d2: empty}}
      d2: That leaves you {{ frontier.white }} frontier discs.
    play: f4
    say: >-
      Only {{ flipped }} flips, and it is completely enclosed. White's frontier grows by the new disc
      alone.
    mark: [e5]
    expect:
      flips: [e5]
      quiet: true
      frontier: {white: 7}
      exposed: [f4]
