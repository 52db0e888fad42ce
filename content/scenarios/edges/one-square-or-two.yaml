title: One square or two?
summary: White adds a disc to the top edge. The size of the gap makes all the difference.
tags: [wedges, edges]
from: >-
  f5 f4 d3 d6 f3 g3 g4 e3 e2 c4 e6 f6 e7 f7 c3 h3 b4 d2 c2 e1 f1 g5 h6 g1 g6 h5 c7 c6 f8 f2
  b6
expect:
  after:
    c1 d1: {takes: {side: black, squares: [h1], within: 1}}
    b1 c1 d1: {illegal: [a1, h1, a8, h8]}
steps:
  - say: White has three discs on the top edge, and wants to play there again. Compare c1 with b1.
    mark: [b1, c1]
    expect:
      turn: white
      playable: [b1, c1]
      squares: {e1-g1: white, a1-d1 h1: empty}
  - play: c1
    say: White chooses c1, leaving a gap of one square. Black can play there.
    mark: [d1]
    expect: {playable: [d1], squares: {c1: white, e1: white, d1: empty}}
    variations:
      - title: Leave a gap of two
        steps:
          - play: b1
            say: This time the gap is two squares wide.
            mark: [c1, d1]
            expect: {squares: {c1: empty, d1: empty}}
          - play: c1
            say: Black steps in, but has an empty square on one side. This is no wedge.
            mark: [d1]
            expect: {squares: {d1: empty}}
          - play: d1
            say: >-
              White fills the other square and flips the intruder. Six discs in a row, and no corner lost.
            mark: [b1, c1, d1, e1, f1, g1]
            expect:
              squares: {b1-g1: white, a1 h1: empty}
              illegal: [a1, h1, a8, h8]
  - play: d1
    say: Black wedges, and h1 cannot be saved. To compare, go back a step and try the wider gap.
    mark: [h1]
    expect:
      takes: {side: black, squares: [h1], within: 1}
      squares: {d1: black, c1: white, e1: white}
