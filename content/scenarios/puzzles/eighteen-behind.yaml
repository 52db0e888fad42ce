title: Eighteen behind
summary: Black has a lot to make up, and six squares to do it in.
tags: [puzzle, parity, hard]
from: >-
  c4 c3 f5 c5 b4 a5 c6 d6 d7 f4 e3 d8 g3 b5 a4 f6 a6 a3 b6 a7 e6 c7 d3 e7 b3 c2 f8 e2 c1 f2
  d2 d1 f1 f7 e1 g5 b1 g4 h4 h2 h6 h5 g6 f3 c8 b8 g8 g1 h1 h3 g7 b2 e8 h8
expect: {empty: 6, discs: {black: 20, white: 38}}
steps:
  - ask: Black to play and win. There are four regions to think about.
    ask_expect:
      turn: black
      winning: [h7]
      regions: [1, 1, 2, 2]
      moves: {white: [b7, h7]}
    accept: winning
    hint: Look at the squares that stand alone. Check which of them White could take.
    replies:
      g2:
        say: >-
          White could not have played there, but can play h7. White wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: h7
        expect: {legal: [h7], perfect: {black: 31, white: 33}}
    play: h7
    say: >-
      Black takes the single square that both sides could use, and keeps g2 in hand. White must open a
      pair with {{ moves.white }}.
    mark: [g2, b7]
    expect:
      moves: {white: [b7]}
      regions: [1, 2, 2]
      takes: {side: black, squares: [g2], within: 1}
      perfect: {black: 45, white: 19}
    variations:
      - title: What if g2?
        steps:
          - play: g2 h7
            say: Now it is Black who has to open a pair.
            expect: {regions: [2, 2], turn: black, perfect: {black: 31, white: 33}}
  - play: b7 a1 a2 a8 g2
    say: >-
      Black collects a1 and a8, and the saved square comes last. It flips {{ flips }} discs, and Black
      wins by {{ discs.black }} to {{ discs.white }}.
    expect: {result: black, flips: 12, squares: {a1: black, a8: black, g2: black}}
