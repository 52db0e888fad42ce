title: The last move in each pair
summary: Black has to go first in two regions, and White answers in both.
tags: [parity]
from: >-
  e6 f4 f3 f6 c4 c5 g4 d3 c6 d6 c7 e3 c3 b6 f7 f8 a6 e7 f5 c8 d7 e2 b5 g6 d2 h3 g5 h4 e8 d8
  g7 h8 h5 g3 h6 f2 e1 h7 g8 b4 a5 a3 a4 a7 b7 c1 d1 f1 b3 a8 b8 a2 b2 a1 h2 h1
steps:
  - say: >-
      There are two regions of two squares each. The squares b1 and c2 count as one region, because they touch
      diagonally. Black must start a region.
    mark: [b1, c2, g1, g2]
    expect:
      regions: [2, 2]
      turn: black
      squares: {b1: empty, c2: empty, g1: empty, g2: empty}
  - play: g2
    say: Black flips {{ flips }} discs. But there is an empty square right beside the new one.
    mark: [g1]
    expect: {flips: 6, squares: {g1: empty}}
  - play: g1
    say: >-
      White answers in the same region, and flips g2 straight away. That was the region's last square, so
      Black has no reply there.
    mark: [g1, g2]
    expect:
      flips: [f2, g2, g3]
      regions: [2]
      squares: {b1: empty, c2: empty}
  - play: c2 b1
    say: >-
      The same thing happens on the left. White has had the last move in both regions, and wins by
      {{ discs.white }} to {{ discs.black }}.
    mark: [b1, c2]
    expect: {squares: {b1: white, c2: white}, result: white}
