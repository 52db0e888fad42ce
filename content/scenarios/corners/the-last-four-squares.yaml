title: The last four squares
summary: Black can play any of them, the corner included.
tags: [corners, counting]
from: >-
  c4 c3 f5 f6 f7 f4 d3 b4 f3 e3 a4 d6 e2 f2 c6 c5 e7 f1 d2 c2 b3 d7 e6 g3 e1 a3 d1 a5 g4 b5
  a6 a7 b6 c1 h3 g5 b2 h5 c8 d8 h4 h2 e8 f8 g8 a1 a2 b1 a8 c7 g2 h1 g1 b7 b8 g7
expect: {empty: 4, turn: black, legal: [g6, h6, h7, h8]}
steps:
  - ask: Black's bottom edge is stable already. Find the only move that wins.
    ask_expect:
      squares: {a8-g8: black}
      stable: [a8-g8]
      winning: [h7]
      only: {h7: {mobility: {white: 1}}}
    accept: best
    hint: What would the corner add? Look for the move that leaves White just one reply.
    replies:
      h8:
        say: The corner adds little to an edge that is already safe. White answers on h7, and wins.
        show: h7 h6 g6
        expect: {after: {h7: {perfect: {black: 29, white: 35}}, h7 h6 g6: {result: white}}}
    play: h7
    say: Black flips {{ flips }} discs along row 7, and leaves White nothing to play but the corner.
    mark: [h8]
    expect:
      turn: white
      legal: [h8]
      flips: [d7-g7]
  - play: h8 h6
    say: White takes h8, and Black plays h6. White cannot use the last square, and is skipped.
    expect: {skipped: white, empty: 1, squares: {h8: white, h6: black}}
  - play: g6
    say: Black has done without that corner, and wins by {{ discs.black }} to {{ discs.white }}.
    expect: {result: black, squares: {g6 h6 h7: black, h8: white}}
