title: An X-square opens the corner
summary: Black's biggest flip lands on b7, and White is waiting further up the diagonal.
tags: [corners, diagonals]
from: d3 c5 b6 b5 e6 f3 f4 f7 c6 c7 d6 a6 d7 e8 b4 c4
expect: {most_flips: [b7], after: {b7 a8: {closed_by: [f3]}}}
steps:
  - say: >-
      White has no way into any corner. Black has {{ phrase.mobility.black }}, and is tempted by the
      X-square b7, which flips four discs.
    mark: [b7]
    expect:
      turn: black
      could_not_play: {white: [a1, h1, a8, h8]}
      after: {b7: {flips: 4}}
  - play: b7
    say: Now four Black discs stand in a line that leads out from a8.
    mark: [b7-e4]
    expect: {flips: [b5, b6, c6, d5], squares: {a8: empty, b7-e4: black}}
  - ask: >-
      Black has just played b7. Punish it: put a White disc where it can never be flipped.
    ask_expect: {squares: {b7-e4: black, f3: white}}
    accept: {squares: {a8: white}}
    hint: Follow Black's line to its far end. Whose disc comes next?
    replies:
      c8:
        say: That flips b7, so the disc on the X-square is yours. Now it is Black who can take a8.
        show: a8
        expect: {flips: [b7], playable: [a8]}
    play: a8
    say: >-
      White's f3 closes the diagonal. Black has lost the whole line, and White has a corner for the rest of
      the game.
    mark: [a8, f3]
    expect: {flips: [b7-e4], stable: [a8], closed_by: [f3]}
