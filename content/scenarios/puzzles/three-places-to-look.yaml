title: Three places to look
summary: Seven squares are empty, in three separate regions.
tags: [puzzle, parity, medium]
from: >-
  f5 f6 e6 d6 c7 f4 g6 e7 f8 h6 g3 c6 g5 h5 e3 f7 c3 c8 h4 h3 b6 a6 c5 g4 b7 b5 b8 e8 a5 c4
  f3 c2 d8 a4 d3 a7 d7 h2 b4 f2 f1 d2 b2 e2 g2 e1 d1 c1 b3 b1 a2 a8 a1
steps:
  - say: The empty squares form regions of {{ regions }}.
    expect: {regions: [1, 2, 4]}
  - ask: White has five moves, a corner among them. Which one wins?
    accept: best
    hint: Leave only even regions, and then answer Black wherever it plays.
    replies:
      h1: >-
        That opens the pair, and lets Black have a3. Black wins by {{ perfect.black }} to
        {{ perfect.white }} with perfect play.
    play: a3
    say: Only even regions are left, and Black has to open one.
    expect: {regions: [2, 4], perfect: {black: 28, white: 36}}
  - play: h7 h8
    say: >-
      Black opens the region of four, and White answers in it. Perfect play ends {{ perfect.white }} to
      {{ perfect.black }} for White.
    expect: {perfect: {black: 28, white: 36}}
