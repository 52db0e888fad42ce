title: Spend it or save it?
summary: White has an edge move in hand, and must decide whether this is the moment.
tags: [tempo]
from: >-
  e6 f6 d3 d6 d7 c5 f5 e3 c4 e7 f7 g5 g6 h6 c6 g4 f4 f8 e8 d8 c7 b4 d2 b6 b8 f3 b3 c3 e2 f2
  h3 c1 f1 a3 a5 e1 d1 a6 a4 b5 c2 g1 h5 h4 h7
expect: {turn: white, playable: [g8]}
steps:
  - ask: White can play g8, and Black cannot. Is it time to use it? Find White's best move.
    ask_mark: [g8]
    ask_expect:
      playable: [g3, g8]
      moves: {black: [a2, g2, g3, a7, b7, g7]}
      best: [g3]
      after: {g3: {takes: {side: white, squares: [g8], within: 1}}}
    accept: best
    hint: List Black's moves. Is there one away from the corners, and can you get there first?
    replies:
      g8:
        say: >-
          There was no hurry for that, and Black still has g3. With perfect play you still win, but only by
          {{ perfect.white }} to {{ perfect.black }}.
        show: g3
        expect: {playable: [g3], perfect: {black: 29, white: 35}}
    play: g3
    say: >-
      The square g3 was Black's only move away from the corners, so White takes it first. The move on g8 is
      still in hand. Perfect play ends {{ perfect.white }} to {{ perfect.black }} for White.
    mark: [g8]
    expect:
      legal: [a2, g2, h2, a7, b7, g7]
      could_play: {white: [g8]}
      perfect: {black: 16, white: 48}
      takes: {side: white, squares: [g8], within: 1}
    variations:
      - title: What could Black play before?
        steps:
          - say: Black's moves are marked. Only g3 is neither an X-square nor a C-square.
            mark: [a2, g2, g3, a7, b7, g7]
            expect: {moves: {black: [a2, g2, g3, a7, b7, g7]}}
