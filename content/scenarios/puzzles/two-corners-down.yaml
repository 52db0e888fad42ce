title: Short of corners
summary: White holds both corners on the right. Black has eight moves.
tags: [puzzle, mobility, hard]
from: >-
  e6 f4 f3 f6 g4 c5 g6 e3 d2 f2 c6 f5 f1 e7 d6 g3 b4 h5 h3 h4 h6 f7 g5 c7 c4 e2 d7 b3 c3 c8
  e8 d3 c2 d8 f8 g8 e1 a4 b5 d1 h2 a6 c1 b6 g7 b2 b1 h8 g2 h1
expect: {squares: {h1: white, h8: white}, mobility: {black: 8}}
steps:
  - ask: Black has one winning move. It leaves White just one reply. Which is it?
    ask_expect:
      turn: black
      winning: [h7]
      illegal: [a1]
      moves: {white: [g1, h7]}
      after: {h7: {mobility: {white: 1}}}
    accept: winning
    hint: >-
      White cannot play on the left until you open it. Of White's two squares on the right, which is safe
      for you to take?
    replies:
      g1:
        say: >-
          That leaves White {{ moves.white }}, and White wins by {{ perfect.white }} to {{ perfect.black }}
          with perfect play.
        expect: {perfect: {black: 21, white: 43}}
      a5:
        say: >-
          That opens the left side, and White wins by {{ perfect.white }} to {{ perfect.black }} with perfect
          play.
        expect: {playable: [a3], perfect: {black: 30, white: 34}}
    play: h7
    say: >-
      White's only move is {{ moves.white }}. Black has kept the whole left side closed, and can now win by
      {{ perfect.black }} to {{ perfect.white }} with perfect play.
    mark: [g1]
    expect: {moves: {white: [g1]}, flips: [g7], perfect: {black: 39, white: 25}}
  - play: g1 a1
    say: Black now has g7, so the long diagonal leads into a1.
    expect:
      flips: [b2-f6]
      stable: [a1]
      closed_by: [g7]
      perfect: {black: 39, white: 25}
