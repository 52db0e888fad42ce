title: Twenty-three adrift
summary: Black is a long way behind, with five squares left.
tags: [puzzle, parity, medium]
from: >-
  f5 d6 c4 d3 e6 g6 g5 c6 c3 f6 e2 d2 f7 f4 h6 f8 f3 e3 g4 h5 f2 g3 h3 h4 c1 c2 c7 c8 b6 f1
  e1 e7 d7 a5 e8 d8 c5 b4 b3 a4 b5 a6 a2 b7 d1 b1 a3 a1 b2 g2 h2 h7 h8 g7 g8
steps:
  - ask: Black to play and win. Choose the region, and then the square.
    accept: best
    hint: Start in the region of three, on the square that guarantees you the third move there as well.
    replies:
      b8: >-
        The correct region, but after White's a7 you cannot play a8. White wins by {{ perfect.white }} to
        {{ perfect.black }} with perfect play.
      g1: >-
        That is the pair, and White takes the other half. White wins by {{ perfect.white }} to
        {{ perfect.black }} with perfect play.
    play: a7
    say: Two pairs are left, with White to move. White can play only at the bottom left.
    expect: {regions: [2, 2], moves: {white: [a8, b8]}, perfect: {black: 36, white: 28}}
    variations:
      - title: What if b8?
        steps:
          - play: b8 a7
            say: Black has nothing to trap from a8, so the odd region has not given Black the last move.
            expect: {illegal: [a8], perfect: {black: 31, white: 33}}
  - play: a8 b8
    say: >-
      Black has two of the three squares, and the bottom edge. Perfect play ends {{ perfect.black }} to
      {{ perfect.white }}.
    expect: {perfect: {black: 36, white: 28}}
