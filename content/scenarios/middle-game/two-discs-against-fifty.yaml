title: Two discs against fifty
summary: Twelve squares are left, and one side is winning easily. It is not the one you think.
tags: [disc count]
from: >-
  e6 f4 g3 f6 d3 h2 e3 c4 b3 d6 g4 a2 c7 h4 g6 b8 d7 f7 e7 d8 f8 h6 g5 d2 c6 e8 c8 g8 d1 c5
  c3 c1 b6 a6 e1 f1 a3 a4 e2 f3 b4 a5 f2 g1 b5 f5 c2 b1
expect: {discs: {black: 2, white: 50}, empty: 12, perfect: {black: 61, white: 3}}
steps:
  - say: >-
      White has {{ discs.white }} discs. Black has {{ discs.black }}, and it is Black's turn. Decide who
      you would rather be, then step forward.
    mark: [c3, c4]
    expect:
      discs: {black: 2, white: 50}
      turn: black
      perfect: {black: 61, white: 3}
      squares: {a1 h1 a8 h8: empty}
  - play: g7
    say: >-
      To move, White has to trap a Black disc, and there are hardly any within reach. For all those discs,
      White has exactly one move, {{ moves.white }}.
    mark: [h7]
    expect: {moves: {white: [h7]}, frontier: {black: 2}, could_not_play: {black: [h8]}}
  - play: h7 h8
    say: White had to play it, and it let Black into the corner. Now White has no move at all, and is skipped.
    mark: [h8]
    expect: {flips: [g7], skipped: white}
  - play: a8
    say: Black takes a second corner, and the bottom edge with it. White is skipped again.
    expect:
      stable: [a8-h8]
      skipped: white
      flips: [b8-g8]
      after: {h5: {skipped: white}}
  - play: h5 h3
    say: >-
      Two more Black moves in a row. White's discs give Black long lines to trap, and the count is already
      {{ discs.black }} to {{ discs.white }}.
    expect:
      discs: {black: 28, white: 30}
      squares: {h5: black, h3: black}
      flips: [d3-g3, g4, h4]
      legal: [g2]
  - play: g2 h1 a1
    say: White gets one more move, and again has no choice. Black takes the other two corners.
    mark: [a1, h1]
    expect:
      squares: {g2: white, a1 h1: black}
      skipped: white
      after: {b7: {skipped: white}, b7 a7: {skipped: white}}
  - play: b7 a7 b2
    say: >-
      Black wins by {{ discs.black }} to {{ discs.white }}. This was no accident. From the first picture
      on, White had no defence.
    expect: {result: black, discs: {black: 61, white: 3}}
