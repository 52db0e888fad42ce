title: A matter of order
summary: Six squares are left, in three pairs.
tags: [puzzle, endgame, medium]
from: >-
  c4 e3 f2 b4 f5 c6 c5 d6 b5 e6 d7 c3 a3 a6 d2 b3 f6 f7 d3 g4 f4 g6 f8 e2 f3 g3 g5 f1 e7 e1
  c1 h5 h2 h3 a5 h1 a4 d1 a7 c2 a2 c7 b6 b7 h6 b2 d8 e8 h4 h7 g7 c8 a1 b1
expect: {empty: 6, regions: [2, 2, 2]}
steps:
  - ask: Black to play and win. Find the move, then play the game out.
    ask_expect: {turn: black, winning: [g2], after: {g2: {illegal: [g1]}}}
    accept: winning
    play_out: true
    hint: >-
      Usually you play one square of a pair and your opponent takes the other. Look for a pair where White
      cannot answer.
    replies:
      g1:
        say: >-
          The correct pair in the wrong order. White answers on g2, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: g2
        expect: {best: [g2], perfect: {black: 26, white: 38}}
      b8:
        say: White takes h8, and wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: h8
        expect: {best: [h8], perfect: {black: 28, white: 36}}
    play: g2
    say: >-
      A swindle. White has nothing to trap from g1, so Black can come back for that square and the top
      edge.
    mark: [g1]
    expect:
      illegal: [g1]
      takes: {side: black, squares: [g1], within: 1}
      perfect: {black: 36, white: 28}
      after: {any: {after: {g1: {squares: {b1-f1: black}}}}}
    variations:
      - title: What if g1?
        steps:
          - play: g1 g2
            say: This time the pair is shared, and it is Black who must start on the next one.
            expect: {turn: black, regions: [2, 2], perfect: {black: 26, white: 38}}
