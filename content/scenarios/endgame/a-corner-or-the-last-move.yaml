title: Five squares, two regions
summary: White has three moves. One wins, one draws and one loses.
tags: [parity]
from: >-
  c4 c3 d3 e3 f4 d6 c2 g3 d7 b3 g4 c1 d2 f5 e6 e2 f1 f6 f7 f3 f2 g5 a3 b4 c5 e7 e1 b5 g6 d1
  h6 g1 h4 h5 h3 g8 c6 b6 c7 d8 f8 e8 a4 g7 c8 a6 h8 h7 a5 a2 b2 a7 g2 a1 b1
expect:
  regions: [2, 3]
  turn: white
  legal: [b7, h1, h2]
  after:
    b7: {perfect: {black: 29, white: 35}}
    h1: {perfect: {black: 32, white: 32}}
    h2: {perfect: {black: 36, white: 28}}
steps:
  - ask: Find the winning move for White, then finish the game.
    ask_expect: {winning: [b7]}
    accept: winning
    play_out: true
    hint: Count the empty squares in each region before you look at any corner.
    replies:
      h1:
        say: A corner, but in the even region. Black gets the last move there on h2, and perfect play ends in a draw.
        show: h2
        expect:
          regions: [1, 3]
          after: {h2: {regions: [3], perfect: {black: 32, white: 32}}}
          perfect: {black: 32, white: 32}
      h2:
        say: >-
          That starts the even region, and Black finishes it on h1. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: h1
        expect:
          regions: [1, 3]
          after: {h1: {regions: [3]}}
          perfect: {black: 36, white: 28}
    play: b7
    say: >-
      White goes first in the region of three, and leaves two pairs. Answer Black in each of them, and White
      wins by {{ perfect.white }} to {{ perfect.black }} against the best defence.
    mark: [a8, b8, h1, h2]
    expect:
      regions: [2, 2]
      legal: [h1, a8, b8]
      perfect: {black: 29, white: 35}
      after:
        b8 a8 h1 h2: {result: white, discs: {black: 29, white: 35}}
        a8 b8 h1 h2: {result: white}
        h1 h2 a8 b8: {result: white}
        h1 h2 b8 a8: {result: white}
