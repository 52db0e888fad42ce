title: Your turn again
summary: Black has one move left. White only has to hand the turn back.
tags: [mobility, corners]
from: >-
  f5 d6 c4 d3 c5 f4 g4 b4 c6 b6 e6 e3 a6 c3 b5 f6 d2 a5 g6 g5 c2 b3 a3 a4 h6 c1 d1 e1 e2 f1
  f2
expect:
  turn: white
  mobility: {black: 1}
  after: {b1: {takes: {side: white, squares: [a1], within: 1}}}
steps:
  - say: Black's only move is b2, an X-square. But it is White's turn, and White may not skip.
    mark: [b2]
    expect: {turn: white, moves: {black: [b2]}}
  - say: White has {{ mobility.white }} moves. All but one of them would give Black something else to play.
    expect:
      mobility: {white: 16}
      only: {b1: {moves: {black: [b2]}}}
      after: {any: {turn: black}}
  - play: b1
    say: This one changes almost nothing. It is Black's turn, and Black still has only {{ moves.black }}.
    mark: [b2]
    expect:
      moves: {black: [b2]}
      illegal: [a1]
      flips: 1
      turn: black
    variations:
      - title: What if White breaks through?
        steps:
          - play: e7
            say: Black can breathe again, with {{ mobility.black }} moves.
            expect: {mobility: {black: 7}, flips: [c5, d6, e6]}
  - play: b2 a1
    say: >-
      Black plays the move it has to, and White takes the corner. White never attacked it. Black simply
      ran out of other things to do.
    mark: [a1]
    expect: {squares: {a1: white}}
