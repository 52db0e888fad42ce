title: Who blinks first
summary: All four corners are empty, and both sides are short of safe moves.
tags: [puzzle, edges, hard]
from: >-
  f5 f6 e6 d6 c3 f4 e7 f3 e3 d3 g4 h4 c2 f7 e2 f2 h3 g5 h5 g3 g6 h6 h7 e1 d2 f8 f1 g1 h2 d1
  d7 d8 c1 b1 e8 b3 c4 b4 a4 c6 c5 b6 c7 a5 a6 b5 c8 b8 a3
steps:
  - ask: White to play and win, with eleven squares left.
    accept: best
    hint: >-
      Black has nothing left but X-squares. You need one move that keeps it that way, and an edge can
      supply it.
    replies:
      g2: Quiet, but it opens h1. Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
      a2: That opens a1, and Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
    play: g8
    say: White completes a balanced edge and gains a tempo. Black must now play one of {{ moves.black }}.
    mark: [b2, g2, g7]
    expect: {moves: {black: [b2, g2, g7]}, perfect: {black: 22, white: 42}}
    variations:
      - title: What if g2?
        steps:
          - play: g2
            say: >-
              Quiet, but it opens h1. Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect
              play.
            mark: [h1]
            expect: {flips: [f3], playable: [h1]}
      - title: What if a2?
        steps:
          - play: a2
            say: >-
              That opens a1, and Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
            mark: [a1]
            expect: {flips: [b3], playable: [a1]}
  - play: b2 a1
    say: The first corner falls. With perfect play White wins by {{ perfect.white }} to {{ perfect.black }}.
    expect: {stable: [a1, b1, c1, d1, e1, f1, g1], perfect: {black: 22, white: 42}}
