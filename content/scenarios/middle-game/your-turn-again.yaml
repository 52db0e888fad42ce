title: Your turn again
summary: White has one move left. Black only has to hand the turn back.
tags: [mobility, corners]
from: >-
  f5 d6 c5 f4 d3 g5 f6 e7 d7 b5 c6 c4 c3 d2 e3 c2 e2 d8 f3 b3 e6 f7 d1 b4 g4 c7 h6 f1 g6 e1
  g1 f2 g3 h4 c1 h3 h5 h7 a6 b6
expect:
  turn: black
  mobility: {white: 1}
  after: {b1: {takes: {side: black, squares: [h1], within: 1}}}
steps:
  - say: White's only move is g2, an X-square. But it is Black's turn, and Black may not skip.
    mark: [g2]
    expect: {turn: black, moves: {white: [g2]}}
  - say: Black has {{ phrase.mobility.black }}. All but one of them would give White something else to play.
    expect:
      mobility: {black: 16}
      only: {b1: {moves: {white: [g2]}}}
      after: {any: {turn: white}}
  - play: b1
    say: This one changes almost nothing. It is White's turn, and White still has only {{ moves.white }}.
    mark: [g2]
    expect:
      moves: {white: [g2]}
      illegal: [a1]
      flips: 1
      turn: white
    variations:
      - title: What if Black breaks through?
        steps:
          - play: c8
            say: White can breathe again, with {{ phrase.mobility.white }}.
            expect: {mobility: {white: 4}, flips: 6}
  - play: g2 h1
    say: >-
      White plays the move it has to, and Black takes the corner. Black never attacked it. White simply
      ran out of other things to do.
    mark: [h1]
    expect: {squares: {h1: black}}
