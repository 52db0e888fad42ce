title: Rules test, position E
summary: Black is behind, and the game is almost over.
tags: [rules, counting]
from: >-
  f5 d6 c5 f4 e3 c6 e6 f7 f3 c4 e7 f8 c7 c8 b5 a6 b4 a3 d7 d3 c3 f6 b6 c2 c1 b3 g6 h6 b7 e8 a5 a4 d8 a8 b2 g5
  h7 h5 h4 a7 b8 a2 g7 g4 h3 a1 b1 d1 g3 d2 e1 e2 f1 f2 g1 h8 g2 h1
steps:
  - ask: You are Black. Find the move that wins.
    accept: winning
    hint: After each of your moves, check whether White can play on the last square.
    replies:
      g8:
        say: That flips more, but White answers on h2 and wins.
        show: h2
        expect: {flips: [f7, g7, e8, f8], playable: [h2], after: {h2: {result: white}}}
    play: h2
    say: White cannot play g8, so Black moves again.
    mark: [g8]
    expect: {flips: [g2], skipped: white}
  - play: g8
    say: Black gets the last square as well. {{ phrase.result }}.
    expect: {flips: [f7, g7, e8, f8]}
