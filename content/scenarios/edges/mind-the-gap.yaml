title: Mind the gap
summary: Three squares to choose from on the bottom edge, and one of them loses the game.
tags: [wedges, edges]
from: >-
  c4 c3 e6 d6 c2 f3 c6 f6 d3 c7 d7 c5 f4 g3 b5 e3 g6 d8 g4 h6 h3 d2 f5 f2 d1 b4 a4 b6 e7 a5
  c8 g5 h5 b8 a6 a3 b3 a7 e2 f1 f7
expect:
  playable: [e8, f8, g8]
  after:
    e8: {perfect: {black: 21, white: 43}}
    f8: {perfect: {black: 39, white: 25}}
    g8: {perfect: {black: 21, white: 43}}
steps:
  - ask: You are White. Play one of the marked squares without leaving room for a wedge.
    ask_mark: [e8, f8, g8]
    ask_expect:
      turn: white
      squares: {d8: white, e8-g8: empty}
      after:
        g8 e8 f8: {squares: {b8-g8: white}}
        g8 f8 e8: {squares: {b8-g8: white}}
    accept: [e8, g8]
    hint: For each one, count the empty squares between your new disc and d8.
    replies:
      f8:
        say: That leaves a gap of one. Black can wedge on e8, and is then sure of a8.
        show: e8 g8 a8
        expect:
          squares: {d8: white, f8: white, e8: empty}
          after: {e8: {takes: {side: black, squares: [a8], within: 1}}}
    play: e8
    say: >-
      Both e8 and g8 will do. The first leaves no gap, and the second a gap of two. It is f8 that leaves room
      for a wedge.
    mark: [b8, c8, d8, e8]
    expect: {squares: {b8-e8: white, f8 g8: empty}}
    variations:
      - title: The gap of two
        steps:
          - play: g8 f8
            say: White leaves two squares, and Black takes one of them.
            mark: [e8]
            expect: {squares: {f8: black, d8 g8: white, e8: empty}}
          - play: e8
            say: White takes the other, and Black's disc flips.
            mark: [f8]
            expect: {squares: {b8-g8: white}}
      - title: What if f8?
        steps:
          - play: f8 e8
            say: >-
              Black wedges, and is sure of a8. From here Black wins by {{ perfect.black }} to
              {{ perfect.white }} with perfect play.
            mark: [e8, a8]
            expect:
              takes: {side: black, squares: [a8], within: 1}
              perfect: {black: 39, white: 25}
