title: An X-square opens the corner
summary: Black's biggest flip lands on b2, and White is waiting further down the diagonal.
tags: [corners, diagonals]
from: d3 c3 b3 d6 d7 e3 f4 a3 d2 f6 e6 f3
expect: {most_flips: [b2], after: {b2 a1: {closed_by: [f6]}}}
steps:
  - say: >-
      White has no way into any corner. Black has {{ mobility.black }} moves, and is tempted by the
      X-square b2, which flips two discs.
    mark: [b2]
    expect:
      turn: black
      moves: {white: [c1, d1, e1, g4, f5, g5, c6, e7, d8]}
      after: {b2: {flips: 2}}
  - play: b2
    say: Now four Black discs stand in a line that leads out from a1.
    mark: [b2-e5]
    expect: {flips: [c3, d4], squares: {a1: empty, b2-e5: black}}
  - ask: Black has just played b2. Punish it by winning a stable disc for White.
    ask_expect: {squares: {b2-e5: black, f6: white}}
    accept: {squares: {a1: white}}
    hint: Follow Black's line to its far end. Whose disc comes next?
    play: a1
    say: >-
      White's f6 closes the diagonal. Black has lost the discs just gained, and White has a corner for the
      rest of the game.
    mark: [a1, f6]
    expect: {flips: [b2-e5], stable: [a1], closed_by: [f6]}
