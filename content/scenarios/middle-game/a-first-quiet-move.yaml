title: A first quiet move
summary: White has five moves, and one is quiet.
tags: [quiet moves]
from: f5 f6 c4 c3 d3 g5 h5 c5 b3
expect: {mobility: {white: 5}, only: {e3: {quiet: true}}}
steps:
  - ask: You are White. Find the quiet move.
    ask_expect:
      turn: white
      exposed: [d4]
      only: {e3: {enclosed: [d4]}}
      moves: {black: [b5, b6, c6, e7, f7, g7]}
    accept: {quiet: true}
    hint: Find a Black disc with only one empty neighbour, then see whether you can play there.
    replies:
      f4:
        say: That flips only {{ flipped }}, but that disc has empty squares beside it.
        expect: {flips: [f5], exposed: [f5]}
      h4:
        say: That flips only {{ flipped }}, but that disc is out in the open.
        expect: {flips: [g5], exposed: [g5]}
      c2:
        say: That flips {{ flipped }}, and both are on the frontier.
        expect: {flips: [c3, c4], exposed: [c3, c4]}
    play: e3
    say: >-
      The disc on d4 flips and is enclosed. The new disc is still a target, so Black gains e2 and f3. A
      quiet move gives away little, which is not always nothing.
    mark: [d4, e2, f3]
    expect:
      flips: [d4]
      quiet: true
      moves: {black: [e2, f3, b5, c6, e7, f7, g7]}
      after: {e2: {squares: {e3: black}}, f3: {squares: {e3: black}}}
