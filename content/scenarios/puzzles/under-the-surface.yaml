title: Under the surface
summary: White has eleven moves to sift through.
tags: [puzzle, quiet moves, hard]
from: e6 d6 c3 d3 c2 d2 c5 f4 f5 f6 g6 c4 c6 c7 c8 b4 d7 f7 e7 f8 g5 b6 a6 f3 b3 c1 a3 e3 e8
expect: {mobility: {white: 11}}
steps:
  - ask: Only one of White's eleven moves is quiet. Which?
    ask_expect:
      turn: white
      mobility: {white: 11}
      only: {d8: {quiet: true}}
      most_flips: [d8]
      enclosed: [d5, d6]
    accept: {quiet: true}
    hint: Quiet does not mean small. Start from the enclosed Black discs, and ask how you could reach them.
    replies:
      h4:
        say: One disc flips, but {{ flipped }} has empty squares beside it.
        expect: {flips: [g5], exposed: [g5]}
      a5:
        say: That flips {{ flipped }} alone, but it is on the outside.
        expect: {flips: [b4], exposed: [b4]}
    play: d8
    say: It flips {{ flips }} discs and still counts as quiet, because every one of them is enclosed.
    mark: [d5, d6, d7, e7, e8]
    expect: {flips: [d5, d6, d7, e7, e8], quiet: true}
