title: An X-square opens the corner
summary: Black's biggest flip lands on b2, and White is waiting further down the diagonal.
tags: [corners, diagonals]
from: d3 c3 b3 d6 d7 e3 f4 a3 d2 f6 e6 f3
steps:
  - say: >-
      White has no way into any corner. Black has {{ mobility.black }} moves, and is tempted by the
      X-square b2, which flips two discs.
    mark: [b2]
    expect:
      turn: black
      squares: {b1: empty, a2: empty, b2: empty, g1: empty, g2: empty, h2: empty, a7: empty, b7: empty, b8: empty, g7: empty, h7: empty, g8: empty}
  - play: b2
    say: Now four Black discs stand in a line that leads out from a1.
    mark: [b2, c3, d4, e5]
    expect:
      flips: [c3, d4]
      squares: {e5: black}
  - ask: Black has just played b2. Punish it by winning a stable disc for White.
    accept: {squares: {a1: white}}
    hint: Follow Black's line to its far end. Whose disc comes next?
    play: a1
    say: >-
      White's f6 closes the diagonal. Black has lost the discs just gained, and White has a corner for the
      rest of the game.
    mark: [a1, f6]
    expect:
      flips: [b2, c3, d4, e5]
      stable: [a1]
