title: Short rations
summary: White has six moves, and Black has thirteen to choose from.
tags: [puzzle, mobility, hard]
from: >-
  f5 f4 d3 d6 f6 c4 e3 e2 c3 e6 f2 g4 f1 d2 c2 d1 c5 e1 c1 b6 g5 f3 e7 b4 c7 b3 h4 h3 h2 d8
  g3 f7 b5 e8
expect: {mobility: {black: 13, white: 6}}
steps:
  - ask: Black to play. Leave White only two replies.
    ask_expect:
      turn: black
      moves: {white: [b1, g1, a5, h5, c6, d7]}
      squares: {f5: white}
      after: {d7: {flips: [e6, f5], illegal: [b1, a5, h5]}}
    accept: {mobility: {white: 2}}
    hint: >-
      List White's moves, and find the disc that closes each trap. One White disc is doing several jobs.
    replies:
      g6:
        say: That flips f5, but it also opens the right side. White has {{ phrase.mobility.white }}.
        expect: {squares: {f5: black}, playable: [h5, g7]}
      a5:
        say: That takes one of White's squares, but offers new ones. White has {{ phrase.mobility.white }}.
        expect: {playable: [b2, a3, a4]}
    play: d7
    say: >-
      Black takes a square that White wanted. The move also flips f5. Without that disc, White cannot play b1,
      a5 or h5. White is left with {{ moves.white }}.
    mark: [f5, g1, c6]
    expect: {flips: [e6, f5], moves: {white: [g1, c6]}, illegal: [b1, a5, h5]}
