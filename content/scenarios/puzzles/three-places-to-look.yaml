title: Three places to look
summary: Seven squares are empty, in three separate regions.
tags: [puzzle, parity, medium]
from: >-
  f5 f6 e6 d6 c7 f4 g6 e7 f8 h6 g3 c6 g5 h5 e3 f7 c3 c8 h4 h3 b6 a6 c5 g4 b7 b5 b8 e8 a5 c4
  f3 c2 d8 a4 d3 a7 d7 h2 b4 f2 f1 d2 b2 e2 g2 e1 d1 c1 b3 b1 a2 a8 a1
expect: {empty: 7, regions: [1, 2, 4]}
steps:
  - say: The empty squares form regions of {{ regions }}.
    expect: {regions: [1, 2, 4]}
  - ask: White has five moves, a corner among them. Which one wins?
    ask_expect:
      turn: white
      mobility: {white: 5}
      playable: [h1]
      winning: [a3]
      only: {a3: {regions: [2, 4]}}
    accept: winning
    hint: Leave only even regions, and then answer Black wherever it plays.
    replies:
      h1:
        say: >-
          That opens the pair, and leaves a3 to Black. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: a3
        expect: {regions: [1, 1, 4], best: [a3], perfect: {black: 37, white: 27}}
    play: a3
    say: Only even regions are left, and Black has to open one.
    expect:
      regions: [2, 4]
      legal: [g1, g7, h7]
      turn: black
      perfect: {black: 28, white: 36}
      after: {g1: {winning: [h1, g7, g8]}, g7: {best: [h8]}, h7: {best: [h1, h8]}}
  - play: h7 h8
    say: >-
      Black opens the region of four, and White answers in it. Perfect play ends {{ perfect.white }} to
      {{ perfect.black }} for White.
    expect: {regions: [2, 2], squares: {h8: white}, perfect: {black: 28, white: 36}}
