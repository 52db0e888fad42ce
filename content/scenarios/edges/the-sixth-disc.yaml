title: The sixth disc
summary: Black's top and right edges are unbalanced, and there is time to mend one.
tags: [edges]
from: >-
  e6 f6 c4 e3 f3 c5 c6 b4 f2 e2 d3 b5 a6 d6 f4 a5 a4 d2 b6 c3 f5 g3 d1 g5 h3 c2 c1 f1 d7 c8
  e7 d8 h6 h4 f8 c7 e8 g8 e1 f7 h5 g4 g1 g6 h2 b3
expect:
  squares: {c1-g1 h2-h6: black, a1 b1 h1 h7 h8: empty}
  playable: [h7]
steps:
  - ask: You are Black. Turn one of your unbalanced edges into a balanced one.
    ask_expect:
      turn: black
      squares: {b1: empty, h7: empty}
      playable: [h7]
      illegal: [b1]
      winning: [h7]
    accept: [h7]
    hint: >-
      Find your unbalanced edges. Each has an empty C-square, but you can play on only one of
      them.
    replies:
      a3:
        say: That makes only four on the left edge, and throws away the win. Perfect play now ends level.
        expect:
          squares: {a3-a6: black, a1 a2 a7 a8: empty}
          perfect: {black: 32, white: 32}
      b8:
        say: That is White's edge, and White can trap your disc from a8.
        show: a8
        expect:
          squares: {c8-g8: white}
          after: {a8: {squares: {b8: white}}}
    play: h7
    say: >-
      Six in a row, from one C-square to the other. With perfect play, Black wins by {{ perfect.black }} to
      {{ perfect.white }}.
    mark: [h2, h3, h4, h5, h6, h7]
    expect:
      squares: {h2-h7: black, h1 h8: empty}
      perfect: {black: 50, white: 14}
  - play: g7
    say: Suppose that White tries the X-square attack anyway.
    mark: [h8]
    expect: {playable: [h8]}
  - play: h8
    say: Black simply takes the corner. There is no gap to wedge into, and all seven discs are stable.
    mark: [h2, h3, h4, h5, h6, h7, h8]
    expect:
      stable: [h2-h8]
      squares: {h2-h8: black}
