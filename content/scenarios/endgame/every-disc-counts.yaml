title: Every disc counts
summary: Three moves for Black, with one disc between each result and the next.
tags: [counting]
from: >-
  e6 f4 f3 f6 f5 d6 c5 g4 f7 g6 e3 b5 c6 c7 d7 e7 g5 c3 d3 c2 b3 e2 d2 c4 e1 f1 g3 a4 f2 e8
  a3 h3 b4 d1 a6 a5 b6 h2 h4 h5 h7 g2 c8 d8 f8 b2 a1 a2 b8 h6 h1 g1 c1 b1
expect:
  legal: [a7, b7, g7]
  after:
    a7: {perfect: {black: 33, white: 31}}
    g7: {perfect: {black: 32, white: 32}}
    b7: {perfect: {black: 31, white: 33}}
steps:
  - ask: You are Black, with {{ discs.black }} discs. Find the win, and play it out.
    ask_expect:
      turn: black
      winning: [a7]
      most_flips: [g7]
      after:
        a7: {best: [a8]}
        a7 a8: {playable: [b7]}
        b7: {best: [a8]}
        b7 a8: {playable: [a7]}
    accept: winning
    play_out: true
    hint: >-
      Take one region at a time. On the left, White will take the corner between your two moves. Which order
      leaves you more?
    replies:
      b7:
        say: >-
          From a8 White flips the long diagonal. Perfect play leaves you {{ perfect.black }}, one short of a draw.
        show: a8
        expect:
          after: {a8: {flips: [f3-b7]}}
          perfect: {black: 31, white: 33}
      g7:
        say: That flips the most, but perfect play ends in a draw, {{ perfect.black }} each.
        expect: {perfect: {black: 32, white: 32}}
    play: a7
    say: >-
      Black offers a8, and will answer it on b7. Perfect play ends {{ perfect.black }} to {{ perfect.white }},
      so every disc matters.
    mark: [a8, b7]
    expect: {after: {a8: {best: [b7]}}, perfect: {black: 33, white: 31}}
