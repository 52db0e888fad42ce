title: Eleven to go
summary: Black is twenty-one discs ahead, but has little room.
tags: [puzzle, mobility, hard]
from: >-
  d3 c3 b3 e3 f6 c5 f3 d2 c2 f4 b5 f2 f5 a3 f1 c1 d1 g3 e2 c6 a4 e1 b1 g6 g1 g4 b4 a5 d6 c4
  h3 e7 d8 f7 a6 a7 h4 b6 e6 g5 f8 a2 h5 e8 c7 h6 h7 d7 b7
steps:
  - ask: One move wins for White. Think about Black's replies rather than the discs, and find it.
    accept: best
    hint: Black has three moves. You can occupy one and spoil another, by taking over a long diagonal.
    replies:
      h2: >-
        That gives Black {{ mobility.black }} replies, a corner among them. Black wins by
        {{ perfect.black }} to {{ perfect.white }} with perfect play.
    play: b2
    say: >-
      The diagonal is white, so Black has neither a1 nor g7. Its one move is {{ moves.black }}, and White
      wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
    mark: [c8]
    expect: {flips: [c3, d4, e5], moves: {black: [c8]}, perfect: {black: 22, white: 42}}
    variations:
      - title: What if h2?
        steps:
          - play: h2
            say: >-
              That gives Black {{ mobility.black }} replies, a corner among them. Black wins by
              {{ perfect.black }} to {{ perfect.white }} with perfect play.
            mark: [h1]
            expect: {flips: [g3, f4, e5], playable: [h1]}
