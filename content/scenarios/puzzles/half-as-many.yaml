title: Half as many
summary: Black has 20 discs to White's 40, and four squares remain.
tags: [puzzle, parity, medium]
from: >-
  c4 c5 e6 c3 b3 a3 b5 c6 d7 f4 d3 b4 c2 f6 e3 d6 e7 f5 b6 a5 g6 a6 f3 d8 c8 f8 c7 f7 a4 d2
  b2 g4 h4 h5 g5 f2 h6 a1 a2 b1 d1 e8 c1 b8 e2 e1 g1 f1 g2 h1 g3 h3 b7 a8 a7 h7
expect: {empty: 4, discs: {black: 20, white: 40}}
steps:
  - ask: Both empty regions are odd. Find Black's only winning move.
    ask_expect:
      turn: black
      winning: [g7]
      regions: [1, 3]
      moves: {white: [g7]}
      after: {g7: {takes: {side: black, squares: [h2], within: 1}}}
    accept: winning
    hint: One region is closed to White, so it will wait for you. Start in the other.
    replies:
      h2:
        say: >-
          White could not have played there. Now White starts the region of three, and wins by
          {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: g7
        expect: {regions: [3], legal: [g7], perfect: {black: 29, white: 35}}
      g8:
        say: >-
          The correct region, but the wrong square. White wins by {{ perfect.white }} to {{ perfect.black }}
          with perfect play.
        expect: {perfect: {black: 25, white: 39}}
    play: g7
    say: Black starts the region of three and saves h2, where White cannot play.
    mark: [h2]
    expect: {illegal: [h2], regions: [1, 2], perfect: {black: 33, white: 31}}
  - play: h8 g8 h2
    say: Black has the last move in both regions, and wins by {{ discs.black }} to {{ discs.white }}.
    expect: {result: black, squares: {g8: black, h2: black}}
