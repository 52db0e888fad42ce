title: Last orders
summary: Black trails badly, with four squares to go.
tags: [puzzle, endgame, easy]
from: >-
  e6 f4 g3 d6 c5 f6 f3 b6 b5 b4 d3 c4 a6 c3 f5 c6 f7 g6 c7 g4 a5 d7 c2 f2 g5 d2 a4 e8 e3 e2
  b3 h6 h5 h4 e1 c1 d8 b1 e7 c8 f1 f8 b7 a3 d1 g1 a2 b8 h2 h3 h7 g7 h8 g8 g2 h1
expect: {empty: 4, discs: {black: 22, white: 38}}
steps:
  - ask: Black to play and win. Choose the first move with care, then play to the end.
    ask_expect:
      turn: black
      winning: [a8]
      moves: {white: [b2]}
      squares: {a7: empty, a8: empty}
      after: {a8: {takes: {side: black, squares: [a7], within: 1}}, a7: {playable: [a8]}}
    accept: winning
    play_out: true
    hint: There are two empty squares at the bottom left. In one order you get both of them.
    replies:
      a7:
        say: >-
          That flips {{ flips }} discs, but it opens a8 to White, who wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: a8 b2 a1
        expect: {best: [a8], perfect: {black: 28, white: 36}}
      b2:
        say: >-
          That leaves White just one move, but the move is {{ moves.white }}. White wins by
          {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: a1
        expect: {legal: [a1], perfect: {black: 24, white: 40}}
    play: a8
    say: The bottom edge is Black's, and White has nothing to trap from a7. That square will keep.
    mark: [a7]
    expect:
      stable: [a8-h8]
      moves: {white: [b2]}
      squares: {a8-h8: black}
      takes: {side: black, squares: [a7], within: 1}
      perfect: {black: 37, white: 27}
