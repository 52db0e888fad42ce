title: Eleven to go
summary: Black is twenty-one discs ahead, but has little room.
tags: [puzzle, mobility, hard]
from: >-
  d3 c3 b3 e3 f6 c5 f3 d2 c2 f4 b5 f2 f5 a3 f1 c1 d1 g3 e2 c6 a4 e1 b1 g6 g1 g4 b4 a5 d6 c4
  h3 e7 d8 f7 a6 a7 h4 b6 e6 g5 f8 a2 h5 e8 c7 h6 h7 d7 b7
expect: {empty: 11, discs: {black: 37, white: 16}, mobility: {black: 3}}
steps:
  - ask: One move wins for White. Think about Black's replies rather than the discs, and find it.
    ask_expect:
      turn: white
      winning: [b2]
      moves: {black: [b2, g7, c8]}
      after: {b2: {flips: [c3, d4, e5], illegal: [g7]}}
    accept: winning
    hint: Black has three moves. You can occupy one and spoil another, by taking over a long diagonal.
    replies:
      h2:
        say: >-
          That gives Black {{ mobility.black }} replies, a corner among them. Black wins by
          {{ perfect.black }} to {{ perfect.white }} with perfect play.
        show: h1
        expect: {playable: [h1], perfect: {black: 38, white: 26}}
    play: b2
    say: >-
      The diagonal is white, so Black has neither a1 nor g7. Its one move is {{ moves.black }}, and White
      wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
    mark: [c8]
    expect:
      flips: [c3, d4, e5]
      moves: {black: [c8]}
      squares: {b2-f6: white}
      illegal: [a1, g7]
      perfect: {black: 22, white: 42}
