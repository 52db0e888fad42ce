title: Who blinks first
summary: All four corners are empty, and both sides are short of safe moves.
tags: [puzzle, edges, hard]
from: >-
  f5 f6 e6 d6 c3 f4 e7 f3 e3 d3 g4 h4 c2 f7 e2 f2 h3 g5 h5 g3 g6 h6 h7 e1 d2 f8 f1 g1 h2 d1
  d7 d8 c1 b1 e8 b3 c4 b4 a4 c6 c5 b6 c7 a5 a6 b5 c8 b8 a3
expect:
  squares: {a1: empty, h1: empty, a8: empty, h8: empty}
  moves: {black: [b2, g2, g7]}
  only: {g8: {illegal: [a1, h1, a8, h8]}}
steps:
  - ask: White to play and win, with eleven squares left.
    ask_expect:
      turn: white
      empty: 11
      winning: [g8]
      moves: {black: [b2, g2, g7]}
      only: {g8: {moves: {black: [b2, g2, g7]}}}
    accept: winning
    hint: >-
      Black has nothing left but X-squares. You need one move that keeps it that way, and an edge can
      supply it.
    replies:
      g2:
        say: Quiet, but it opens h1. Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
        show: h1
        expect: {quiet: true, best: [h1], perfect: {black: 38, white: 26}}
      a2:
        say: That opens a1, and Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
        show: a1
        expect: {best: [a1], perfect: {black: 38, white: 26}}
    play: g8
    say: White completes a balanced edge and gains a tempo. Black must now play one of {{ moves.black }}.
    mark: [b2, g2, g7]
    expect:
      moves: {black: [b2, g2, g7]}
      squares: {a8 h8: empty, b8-g8: white}
      perfect: {black: 22, white: 42}
  - play: b2 a1
    say: White takes the first corner. With perfect play White wins by {{ perfect.white }} to {{ perfect.black }}.
    expect:
      stable: [a1-g1]
      squares: {a1: white}
      perfect: {black: 22, white: 42}
