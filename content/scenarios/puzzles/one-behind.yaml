title: One behind
summary: Black trails by a disc, with three squares to fill.
tags: [puzzle, parity, easy]
from: >-
  e6 f4 c3 c4 g3 f6 d6 e7 f8 c6 c5 c7 f7 b5 a6 d8 b6 d7 c8 b4 e8 c2 a3 a5 f5 g5 f3 d3 e3 g4
  a4 d2 c1 f2 d1 e1 e2 b7 h3 g6 f1 b8 b3 h4 a8 a7 h5 h6 h7 g7 h8 g8 g2 h1 b1 b2 g1
expect: {empty: 3, discs: {black: 30, white: 31}}
steps:
  - ask: Black has two moves. Which one wins?
    ask_expect:
      turn: black
      legal: [a1, h2]
      winning: [h2]
      regions: [1, 2]
      after: {a1: {legal: [a2]}}
    accept: winning
    hint: If you play in a pair of empty squares, White gets the other one. What would White flip from there?
    replies:
      a1:
        say: >-
          A corner and an edge, but White answers on a2 and wins by {{ perfect.white }} to {{ perfect.black }}
          with perfect play.
        show: a2
        expect: {flips: [b1-g1], legal: [a2], perfect: {black: 29, white: 35}}
    play: h2
    say: Black fills the lone square first. Now it is White who has to enter the pair.
    mark: [a1, a2]
    expect: {regions: [2], turn: white, perfect: {black: 35, white: 29}}
    variations:
      - title: What if a1?
        steps:
          - play: a1 a2
            say: White's reply flips {{ flips }} discs.
            expect: {flips: 11, perfect: {black: 29, white: 35}}
  - play: a1 a2
    say: >-
      White may have the corner. Black has the last move, and wins by {{ discs.black }} to
      {{ discs.white }}.
    expect: {result: black, squares: {a1: white, a2: black}}
