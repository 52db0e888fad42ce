title: Turning parity round
summary: Black moves with six squares left, and still gets the last move of the game.
tags: [parity, tempo]
from: >-
  f5 d6 c3 f3 d3 f4 f6 c4 c5 c6 e6 g6 e3 b4 b6 b5 a6 a5 a4 f2 d7 e7 f8 b3 d2 c8 a3 e8 d8 g8
  f7 c1 g5 c2 h6 g4 e2 e1 g3 h3 c7 h4 f1 b8 h5 h7 g7 d1 g2 a2 a1 h1 h2 g1
expect: {turn: black, empty: 6}
steps:
  - say: >-
      The corner h8 is a region of one. Black can play there. White cannot, because all three of its
      neighbours are White.
    mark: [h8]
    expect:
      regions: [1, 2, 3]
      playable: [h8]
      moves: {white: [b2, a7, b7]}
      squares: {g7: white, h7: white, g8: white}
  - ask: Find Black's best move.
    ask_expect: {best: [b7], regions: [1, 2, 3]}
    accept: best
    hint: There are two odd regions. In which of them could White get in first?
    replies:
      h8:
        say: >-
          That square could have waited. Now White can start the region of three, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: a7
        expect:
          regions: [2, 3]
          after: {a7: {regions: [2, 2], perfect: {black: 31, white: 33}}}
          perfect: {black: 31, white: 33}
      b1:
        say: That starts the even region. Perfect play now ends in a draw.
        expect: {regions: [1, 1, 3], perfect: {black: 32, white: 32}}
    play: b7
    say: The corner will keep, so Black starts the other odd region. That leaves White two pairs to start.
    mark: [a7, a8, b1, b2]
    expect:
      regions: [1, 2, 2]
      illegal: [h8]
      after: {any: {playable: [h8]}}
      perfect: {black: 34, white: 30}
  - play: a8 a7
    say: White takes a corner, and Black has the last move in this region.
    mark: [a7]
    expect: {regions: [1, 2], squares: {a8: white, a7: black}}
  - play: b2 b1
    say: Black has the last move here too. Only h8 is left, and White is skipped.
    mark: [b1, h8]
    expect:
      skipped: white
      empty: 1
      squares: {h8: empty}
  - play: h8
    say: Black has had the last move in every region, and wins by {{ discs.black }} to {{ discs.white }}.
    mark: [h8]
    expect: {result: black}
