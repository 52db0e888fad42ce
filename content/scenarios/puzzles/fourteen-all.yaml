title: Fourteen all
summary: Several of Black's moves flip very little. Do not be fooled.
tags: [puzzle, quiet moves, medium]
from: f5 f6 e6 d6 c4 g4 f7 d7 g5 f8 c8 f4 h3 e7 e3 c5 c7 f3 c6 d8 g6 h4 d3 h6
expect: {discs: {black: 14, white: 14}, only: {g2 h7 g8: {flips: 1}}}
steps:
  - ask: Exactly one of Black's moves is quiet. Find it.
    ask_expect:
      turn: black
      only: {e8: {quiet: true}, none: {flips: 1, quiet: true}}
      after: {e8: {enclosed: [e8]}}
    accept: {quiet: true}
    hint: None of the one-disc flips will do. Look for an empty square with discs on every side of it.
    replies:
      h5:
        say: Close, but it flips h4, which touches the empty g3.
        expect:
          flips: [h4, g5]
          enclosed: [g5]
          exposed: [h4]
          squares: {g3: empty}
      g3:
        say: That flips {{ flipped }}, and f3 faces the empty row 2.
        expect:
          flips: [f3, f4]
          squares: {a2-h2: empty}
    play: e8
    say: Three discs flip in three directions, and none of them has an empty neighbour.
    mark: [d7, e7, d8]
    expect: {flips: [d7, e7, d8], quiet: true, lines: 3}
