title: Level pegging
summary: Four squares are left and the discs are equal.
tags: [puzzle, endgame, easy]
from: >-
  d3 e3 f5 e6 f3 e2 f4 c5 c4 g4 b6 c3 c2 b4 a3 c6 c7 b3 a4 c1 d2 g3 f6 d1 d6 d7 g6 f7 g5 b5
  f2 e1 h5 c8 a5 h3 e7 e8 h4 h6 f1 b2 d8 g1 f8 g7 b8 a6 a7 g2 h1 h2 g8 a2 h7 a8
expect: {empty: 4, discs: {black: 30, white: 30}}
steps:
  - ask: Black to play and win. Find the only winning move, then finish the game.
    ask_expect: {turn: black, winning: [b7], moves: {white: [b7, h8]}}
    accept: winning
    play_out: true
    hint: >-
      White cannot play at the top left yet, so those squares can wait. Which square might White take from
      you?
    replies:
      b1:
        say: >-
          It flips {{ flips }} discs, but White then gets all three remaining squares and wins by
          {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: b7 a1 h8
        expect:
          perfect: {black: 31, white: 33}
          after:
            b7: {skipped: black}
            b7 a1: {skipped: black}
            b7 a1 h8: {discs: {black: 31, white: 33}}
      a1:
        say: >-
          A corner, but it lets White into b1. White wins by {{ perfect.white }} to {{ perfect.black }} with
          perfect play.
        show: b1 b7 h8
        expect: {best: [b1], perfect: {black: 26, white: 38}}
    play: b7
    say: >-
      Black takes the square that White wanted. White's only move is {{ moves.white }}, and the top left
      will still be there.
    expect: {moves: {white: [h8]}, perfect: {black: 34, white: 30}, after: {h8: {playable: [b1]}}}
