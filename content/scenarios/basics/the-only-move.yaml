title: The only move
summary: White has one legal square, and no dot to give it away.
tags: [rules]
from: e6 f4 e3 d2 e2 f2 e1 d6 g1 f7 c1
expect: {turn: white, legal: [f3]}
steps:
  - ask: White has exactly one legal move. Find it.
    drill: true
    ask_expect:
      legal: [f3]
      discs: {black: 8, white: 7}
      squares: {c1 e1-e4 g1 d2 f2: black, d4-d6 f4 e5 e6 f7: white}
    accept: {flips: 1}
    hint: >-
      Only two Black discs touch a White one. Follow each line from White through them, diagonals
      included.
    play: f3
    say: >-
      The move on f3 traps e4 against d5, along the diagonal. White's other lines run off the top of the
      board, or end on a square that is taken.
    mark: [f3, e4, d5]
    expect:
      flips: [e4]
      closed_by: [d5]
