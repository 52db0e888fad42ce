title: Comfortably surrounded
summary: White has Black hemmed in, and it is White who cannot move freely.
tags: [frontier, mobility]
from: f5 d6 c5 b4 c7 f4 d3 e3 c3 e6 d7 c6 c4 b6 f6 c8 b5 g6 a3 a4 b3 d8 a5 c2
expect: {frontier: {black: 4, white: 17}, mobility: {black: 14, white: 3}}
steps:
  - say: >-
      Black's discs are huddled together, and White's are wrapped round them. Only these
      {{ frontier.black }} Black discs touch an empty square. They are Black's frontier.
    mark: [a3, b3, a5, b5]
    expect:
      frontier: {black: 4}
      squares: {a3 b3 a5 b5: black}
      exposed: [a3, b3, a5, b5]
  - say: White's frontier is almost everything it owns, {{ frontier.white }} discs out of {{ discs.white }}.
    mark: [c2, c3, d3, e3, e4, f4, f5, b6, c6, d6, e6, f6, g6, c7, d7, c8, d8]
    expect:
      frontier: {white: 17}
      discs: {white: 20}
      exposed: [c2, c3, d3, e3, e4, f4, f5, b6, c6, d6, e6, f6, g6, c7, d7, c8, d8]
  - say: >-
      A move has to be played next to an opponent's disc. So White's long frontier gives Black
      {{ mobility.black }} moves, all round the outside.
    mark: [d1, b2, d2, e2, f3, g3, g4, g5, b7, e7, f7, g7, b8, e8]
    expect: {moves: {black: [d1, b2, d2, e2, f3, g3, g4, g5, b7, e7, f7, g7, b8, e8]}}
  - say: Black's short frontier gives White just {{ mobility.white }} moves, marked here. Two are beside a corner.
    mark: [a2, b2, a6]
    expect: {moves: {white: [a2, b2, a6]}}
