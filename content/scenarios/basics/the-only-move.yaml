title: The only move
summary: White has one legal square, and no dot to give it away.
tags: [rules]
from: e6 f4 e3 d2 e2 f2 e1 d6 g1 f7 c1
steps:
  - ask: White has exactly one legal move. Find it.
    accept: {flips: 1}
    hint: >-
      Only two Black discs touch a White one. Follow each line from White through them, diagonals
      included.
    play: f3
    say: >-
      From f3, the diagonal crosses e4 and is closed by d5. White's other lines run off the top of the
      board, or end on a square that is taken.
    mark: [f3, e4, d5]
    expect:
      flips: [e4]
      squares: {d5: white}
