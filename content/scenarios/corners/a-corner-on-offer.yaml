title: A corner on offer
summary: Three squares are left, and a8 would flip seven discs.
tags: [corners, counting]
from: >-
  f5 f6 e6 d6 c5 c4 c6 e3 g6 b5 f4 f7 e7 f8 d3 c3 b4 a3 b6 a6 a4 a5 d7 b3 c7 e8 c8 h6 f2 e2
  c2 d2 d1 g4 f3 g3 g5 h5 h3 h4 h7 d8 g8 g2 g1 h1 b8 e1 c1 f1 a2 a1 g7 h8 h2 b2 a7
expect: {empty: 3, after: {a8: {flips: 7}}}
steps:
  - ask: White can play on all three empty squares. Only one of them wins. Which?
    ask_expect:
      turn: white
      empty: 3
      legal: [b1, b7, a8]
      winning: [b1]
      moves: {black: [b1, b7]}
      after: {b1 b7: {turn: white, legal: [a8]}}
    accept: best
    hint: Black cannot take the corner yet. Which move saves it for you until last?
    replies:
      a8:
        say: Black answers on b1, and wins. Could Black have taken that corner from you?
        show: b1 b7
        expect: {after: {b1 b7: {result: black}}}
      b7:
        say: That puts a White disc on the X-square. Black takes a8, and wins.
        show: a8 b1
        expect: {after: {a8 b1: {result: black}}}
    play: b1
    say: >-
      The corner could wait, because Black has nothing to trap from it. White takes b1 first, and Black's
      only move is {{ legal }}.
    mark: [a8]
    expect: {turn: black, legal: [b7]}
  - play: b7 a8
    say: White gets the corner after all, and wins by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white, squares: {a8: white}}
