title: Save the draw
summary: Black cannot win this one, but need not lose it.
tags: [rules, counting]
from: >-
  f5 f4 d3 f6 g5 c4 f3 f2 g6 e6 f1 e3 f7 c3 c2 g4 c6 d6 d2 c1 c5 g3 e7 d7 e8 f8 h3 d8 h4 b4
  c7 d1 b5 c8 b7 b6 e2 e1 b1 g2 h1 h5 h6 a8 b8 g1 h2 a1 b2 b3 g7 h8 g8 h7 a4 a5 a6 a7
expect: {perfect: {black: 32, white: 32}}
steps:
  - ask: Black trails by {{ discs.black }} to {{ discs.white }}. Find the move that leads to a draw.
    ask_expect:
      turn: black
      discs: {black: 30, white: 32}
      empty: 2
      best: [a3]
      most_flips: [a3]
      after: {any: {turn: white}}
    accept: best
    hint: >-
      White gets the last square whatever you do, so flip all that you can. Check the diagonals as well as
      the rows.
    replies:
      a2:
        say: That flips only {{ flips }} discs. White answers on a3, and wins.
        show: a3
        expect: {after: {a3: {result: white}}}
    play: a3
    say: >-
      Five discs in the row and two on the diagonal. Black leads by {{ discs.black }} to
      {{ discs.white }}, but White has the last word.
    expect:
      flips: [b3-f3, b4, c5]
      perfect: {black: 32, white: 32}
      discs: {black: 38, white: 25}
      turn: white
  - play: a2
    say: White flips {{ flips }} discs, and the count is {{ discs.black }} each. The game is drawn.
    expect:
      result: draw
