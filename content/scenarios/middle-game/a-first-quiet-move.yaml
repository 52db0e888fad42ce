title: A first quiet move
summary: White has five moves, and one is quiet.
tags: [quiet moves]
from: f5 f6 c4 c3 d3 g5 h5 c5 b3
steps:
  - ask: You are White. Find the quiet move.
    accept: {quiet: true}
    hint: Find a Black disc with only one empty neighbour, then see whether you can play there.
    replies:
      f4: That flips only {{ flipped }}, but that disc has empty squares beside it.
      h4: That flips only {{ flipped }}, but that disc is out in the open.
      c2: That flips {{ flipped }}, and both are on the frontier.
    play: e3
    say: >-
      The disc on d4 flips and is enclosed. The new disc is still a target, so Black gains e2 and f3. A
      quiet move gives away little, which is not always nothing.
    mark: [d4, e2, f3]
    expect: {flips: [d4], quiet: true, moves: {black: [e2, f3, b5, c6, e7, f7, g7]}}
