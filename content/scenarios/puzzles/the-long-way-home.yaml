title: The long way home
summary: Nine squares are left, and the result hangs on a single disc.
tags: [puzzle, parity, hard]
from: >-
  d3 c5 b6 f3 f5 c6 d6 c4 e3 c3 c2 b3 d2 c7 a3 e6 f6 g6 e2 e7 b5 a6 f8 f4 d7 f2 b4 a4 a5 d8
  a7 f1 e1 g5 c8 d1 e8 c1 h5 g4 f7 b7 h6 g3 h4 h7 h8 h3 g7 g8 b1
expect: {empty: 9, perfect: {black: 31, white: 33}}
steps:
  - ask: White to play and win. Plan to have the last move in every region.
    ask_expect:
      turn: white
      winning: [a1]
      regions: [2, 3, 4]
      playable: [a1, a2, b2]
      only: {a2 b2: {playable: [a1]}}
    accept: winning
    hint: Only one region is odd. You can play anywhere in it, but take care not to let Black have its corner.
    replies:
      a2:
        say: >-
          The correct region, but Black takes a1 and wins by {{ perfect.black }} to {{ perfect.white }} with
          perfect play.
        show: a1
        expect: {best: [a1], perfect: {black: 41, white: 23}}
      b8:
        say: >-
          The bottom edge is tempting, but that opens an even region. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        expect: {regions: [1, 3, 4], perfect: {black: 49, white: 15}}
    play: a1
    say: Every region is now even. Black must open one, and the usual plan is to answer there.
    expect: {regions: [2, 2, 4], turn: black, perfect: {black: 31, white: 33}}
  - play: b2 a2 h2 g2
    say: Two Black moves, and two replies beside them.
    expect: {squares: {a2: white, h2: black, g2: white}}
  - play: g1 h1 a8 b8
    say: White has moved last in all three regions, and wins by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white, squares: {a2: white, h1: white, b8: white}}
