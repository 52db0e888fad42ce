title: Thirteen candidates
summary: White has a wide choice, and one move stops Black altogether.
tags: [puzzle, mobility, medium]
from: >-
  d3 c3 c4 c5 f6 e2 d2 e3 e1 f4 d6 e6 e7 f3 g5 f2 b4 f1 g3 d1 c6 g1 c2 f5 c1 b1 g4 h3 b2 a5
  g2 a1 b3 a4 a3
expect: {mobility: {white: 13}, only: {a2: {skipped: black}}}
steps:
  - ask: White to play. Make Black skip a turn.
    ask_expect:
      turn: white
      moves: {black: [a2, a6]}
      squares: {a3: black, a4: white, a5: white}
      only: {a2: {skipped: black}}
    accept: {skipped: black}
    hint: Find Black's two moves first. They are on the same edge, and one White move deals with both.
    replies:
      h5: Black can answer with {{ moves.black }}.
    play: a2
    say: >-
      Black could have played a2 or a6. White occupies the first, and flips a3, which closed the trap from
      the second.
    mark: [a3, a6]
    expect: {flips: [a3], skipped: black}
