title: A matter of one disc
summary: White can take a corner at once. Look closely before you do.
tags: [traps, corners]
from: >-
  f5 f4 g3 f6 f3 e3 f7 c6 c5 b6 d3 g5 g6 e2 f2 c2 e6 e7 c4 d6 c3 b4 f1 g4 c1 h6 b3 d1 d2 e1
  b5 d7 d8 a3 c7 a5 h3 c8 h4 h5 h7 e8 f8 g8 a4 g7 a7 b1 a1 a6 a2 g1 b7
expect: {turn: white, playable: [a8]}
steps:
  - ask: You are White. Play one of the marked squares so that you get the other as well.
    ask_mark: [a8, b8]
    ask_expect:
      turn: white
      after:
        a8: {squares: {b7: white}}
        b8: {squares: {b7: black}, takes: {side: white, squares: [a8], within: 1}}
    accept: [b8]
    hint: Try both orders. Which of them changes b7, and what could Black do with that?
    replies:
      a8:
        say: >-
          The corner flips b7, so Black can wedge on b8. Black then wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: b8
        expect:
          flips: [a7, b7]
          after: {b8: {flips: [b7], squares: {a8: white, c8: white}, perfect: {black: 51, white: 13}}}
          perfect: {black: 51, white: 13}
    play: b8
    say: >-
      White leaves b7 Black. Black has nothing to trap from a8: the bottom row ends on an empty square. The
      corner will wait for White.
    mark: [a8, b7, h8]
    expect:
      illegal: [a8]
      takes: {side: white, squares: [a8], within: 1}
      squares: {a7 b7: black, b8-g8: white, h8: empty}
      perfect: {black: 31, white: 33}
  - play: g2 a8
    say: >-
      Black has to play elsewhere, and White takes the second square. With perfect play White wins by
      {{ perfect.white }} to {{ perfect.black }}.
    mark: [a8, b8]
    expect: {perfect: {black: 31, white: 33}}
