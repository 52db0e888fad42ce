title: Level pegging
summary: Four squares are left and the discs are equal.
tags: [puzzle, endgame, easy]
from: >-
  d3 e3 f5 e6 f3 e2 f4 c5 c4 g4 b6 c3 c2 b4 a3 c6 c7 b3 a4 c1 d2 g3 f6 d1 d6 d7 g6 f7 g5 b5
  f2 e1 h5 c8 a5 h3 e7 e8 h4 h6 f1 b2 d8 g1 f8 g7 b8 a6 a7 g2 h1 h2 g8 a2 h7 a8
steps:
  - ask: Black to play and win. Find the only winning move, then finish the game.
    accept: best
    play_out: true
    hint: >-
      White cannot play at the top left yet, so those squares can wait. Which square might White take from
      you?
    replies:
      b1: >-
        It flips {{ flips }} discs, but White then gets all three remaining squares and wins by
        {{ perfect.white }} to {{ perfect.black }} with perfect play.
      a1: >-
        A corner, but it lets White into b1. White wins by {{ perfect.white }} to {{ perfect.black }} with
        perfect play.
    play: b7
    say: >-
      Black takes the square that White wanted. White's only move is {{ moves.white }}, and the top left
      will still be there.
    expect: {moves: {white: [h8]}, perfect: {black: 34, white: 30}}
    variations:
      - title: What if b1?
        steps:
          - play: b1 b7 a1 h8
            say: White plays three times in a row, and wins by {{ discs.white }} to {{ discs.black }}.
            expect: {result: white, squares: {b7: white, a1: white, h8: white}}
      - title: What if a1?
        steps:
          - play: a1 b1 b7 h8
            say: White takes b1 and the last move, and wins by {{ discs.white }} to {{ discs.black }}.
            expect: {result: white}
