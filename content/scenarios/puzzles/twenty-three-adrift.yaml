title: Twenty-three adrift
summary: Black is a long way behind, with five squares left.
tags: [puzzle, parity, medium]
from: >-
  f5 d6 c4 d3 e6 g6 g5 c6 c3 f6 e2 d2 f7 f4 h6 f8 f3 e3 g4 h5 f2 g3 h3 h4 c1 c2 c7 c8 b6 f1
  e1 e7 d7 a5 e8 d8 c5 b4 b3 a4 b5 a6 a2 b7 d1 b1 a3 a1 b2 g2 h2 h7 h8 g7 g8
expect: {empty: 5, discs: {black: 18, white: 41}}
steps:
  - ask: Black to play and win. Choose the region, and then the square.
    ask_expect:
      turn: black
      winning: [a7]
      regions: [2, 3]
      after: {a7: {legal: [a8, b8]}, a7 a8: {playable: [b8]}, a7 b8: {playable: [a8]}}
    accept: winning
    hint: Start in the region of three, on the square that guarantees you the third move there as well.
    replies:
      b8:
        say: >-
          The correct region, but after White's a7 you cannot play a8. White wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: a7
        expect: {best: [a7], perfect: {black: 31, white: 33}, after: {a7: {illegal: [a8]}}}
      g1:
        say: >-
          That is the pair, and White takes the other half. White wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: h1
        expect: {legal: [h1], perfect: {black: 31, white: 33}}
    play: a7
    say: Two pairs are left, with White to move. White can play only at the bottom left.
    expect:
      regions: [2, 2]
      moves: {white: [a8, b8]}
      turn: white
      perfect: {black: 36, white: 28}
  - play: a8 b8
    say: >-
      Black moves last here, and takes the bottom edge. Perfect play ends {{ perfect.black }} to
      {{ perfect.white }}.
    expect:
      regions: [2]
      squares: {b8-h8: black}
      perfect: {black: 36, white: 28}
