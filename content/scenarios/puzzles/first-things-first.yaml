title: First things first
summary: White has four moves, and two of them only draw.
tags: [puzzle, endgame, medium]
from: >-
  e6 d6 c3 f3 c4 e7 f4 e3 f6 g6 f2 e2 e8 c6 g5 d3 f1 f8 f5 d8 d7 h4 f7 c5 g4 d2 d1 b3 c2 e1
  b4 b6 a3 b5 c7 a4 a7 c1 b1 a6 a5 c8 h5 h6 g7 h3 g3 h2 b7 b8 g2 h8 g8
expect: {mobility: {white: 4}, only: {a2 b2: {perfect: {black: 32, white: 32}}}}
steps:
  - ask: White to play and win. Find the only way, then play it out.
    ask_expect:
      turn: white
      winning: [h7]
      legal: [g1, a2, b2, h7]
      moves: {black: [a8]}
      only: {a2 b2: {playable: [a1]}, g1: {playable: [h1]}}
    accept: winning
    play_out: true
    hint: Each of your moves near the top opens a corner. Is there a move that leaves the top as it is?
    replies:
      a2:
        say: Black can answer in the corner, and the game is drawn at {{ perfect.white }} each.
        show: a1
        expect: {perfect: {black: 32, white: 32}, after: {a1: {perfect: {black: 32, white: 32}}}}
      b2:
        say: It flips {{ flips }} discs, but opens a1. Perfect play is now a draw.
        show: a1
        expect: {playable: [a1], perfect: {black: 32, white: 32}}
      g1:
        say: That opens h1, and Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
        show: h1
        expect: {playable: [h1], perfect: {black: 36, white: 28}}
    play: h7
    say: >-
      White fills the hole and gives Black nothing new. Black must play {{ moves.black }}, and White can
      then start on the odd region at the top left.
    expect:
      moves: {black: [a8]}
      perfect: {black: 29, white: 35}
      after: {a8: {squares: {a1: empty, a2: empty, b2: empty}, regions: [2, 3], playable: [b2]}}
    variations:
      - title: Show the winning line
        steps:
          - play: h7 a8 b2 a2 a1
            say: White plays first and last at the top left.
            expect: {squares: {b2: white, a1: white}}
          - play: g1 h1
            say: Black gets the last corner, but White wins by {{ discs.white }} to {{ discs.black }}.
            expect: {result: white, squares: {h1: black}}
