title: By a whisker
summary: White has three moves. One wins, one draws and one loses.
tags: [puzzle, endgame, easy]
from: >-
  e6 d6 c7 f4 g3 g4 d3 c6 c4 f6 f3 c3 f7 c5 g6 h6 b5 a5 h5 h4 f5 b4 d7 e7 e8 g5 a3 d2 e3 c8
  b3 a4 h3 h2 a6 b6 d1 f2 e2 f8 g7 h8 g1 h7 a7 c2 d8 c1 e1 b2 g8 f1 a1 b1 a2
expect:
  legal: [h1, b7, b8]
  after:
    b7: {perfect: {black: 31, white: 33}}
    b8: {perfect: {black: 32, white: 32}}
    h1: {perfect: {black: 38, white: 26}}
steps:
  - ask: White to play and win. Find the move, and see the game through.
    ask_expect:
      turn: white
      winning: [b7]
      legal: [h1, b7, b8]
      squares: {b7: empty, a8: empty, b8: empty}
      after: {b7: {flips: [b6, c7, d7]}, b8: {flips: [c7, d6, e5]}}
    accept: winning
    play_out: true
    hint: >-
      You would like two of the three squares at the bottom left. Which way in leaves you
      more of row 7?
    replies:
      h1:
        say: >-
          The corner is tempting, but it loses by {{ perfect.white }} to {{ perfect.black }} with perfect
          play.
        expect: {perfect: {black: 38, white: 26}}
      b8:
        say: Close. Perfect play ends in a draw, {{ perfect.white }} each.
        expect: {perfect: {black: 32, white: 32}}
    play: b7
    say: >-
      White flips {{ flipped }}. Black may have a8, because White can answer on b8 and still finish at the
      top right.
    expect:
      flips: [b6, c7, d7]
      perfect: {black: 31, white: 33}
      after: {a8 b8: {legal: [g2]}, a8 b8 g2 h1: {result: white}}
    variations:
      - title: Show the winning line
        steps:
          - play: b7 a8 b8
            say: White has two of the three squares.
            expect: {squares: {b7: white, a8: black, b8: white}}
          - play: g2 h1
            say: White has the last move too, and wins by {{ discs.white }} to {{ discs.black }}.
            expect: {result: white, squares: {h1: white}}
