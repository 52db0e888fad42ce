title: Short rations
summary: Black has six moves, and White has eleven to choose from.
tags: [puzzle, mobility, hard]
from: >-
  c4 c5 c6 c3 f5 d6 e6 d7 e7 c7 b3 f6 c8 f4 c2 f8 f7 b4 a3 e8 e3 c1 d3 b5 d8 b8 a6 a5 g5 a7
  g4 g8 a4 a2 b6
expect: {mobility: {black: 6, white: 11}}
steps:
  - ask: White to play. Leave Black only two replies.
    ask_expect:
      turn: white
      moves: {black: [b1, b2, f3, g6, b7, g7]}
      after: {b7: {flips: [b4, b5, b6, c6], illegal: [b2, f3, g6]}}
    accept: {mobility: {black: 2}}
    hint: >-
      Black's discs at the bottom left close several of its traps. Consider every square, even one that
      you would normally avoid.
    replies:
      g6:
        say: That is quiet, but it leaves Black {{ mobility.black }} replies.
        expect: {quiet: true}
    play: b7
    say: >-
      An X-square, yet Black cannot reach a8. With {{ flips }} discs gone, Black has only
      {{ moves.black }}, each beside a corner.
    mark: [b1, g7]
    expect: {flips: [b4, b5, b6, c6], moves: {black: [b1, g7]}, illegal: [a8]}
