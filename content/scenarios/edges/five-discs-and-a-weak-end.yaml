title: Five discs and a weak end
summary: Black attacks White's unbalanced edge, and trades one corner for the other.
tags: [edges, wedges]
from: >-
  f5 f4 c3 c6 d3 f3 e3 f6 g3 c2 f7 c4 b4 g6 c5 b5 d6 g4 h6 e6 e7 c7 d7 f8 e8 d8 h5 b3 g5 b6
  d2 f2 e2 d1 e1 h4 h3 f1 c8 b8 a5 a6 a4 a3
expect:
  squares: {b8-f8: white, a8 g8 h8: empty}
  after: {g7 h8 g8: {takes: {side: black, squares: [a8], within: 1}}}
steps:
  - say: >-
      White's bottom edge is unbalanced. It starts on the C-square b8, but leaves two squares empty on
      the right. That is the open end.
    mark: [g8, h8]
    expect:
      squares: {b8-f8: white, a8 g8 h8: empty}
      best: [g7]
  - play: g7
    say: Black plays the X-square at the open end, and offers h8.
    mark: [h8]
    expect:
      playable: [h8]
      perfect: {black: 36, white: 28}
      best: [b7]
  - play: h8
    say: White takes it. Now the edge has a gap of exactly one square.
    mark: [g8]
    expect: {squares: {f8: white, h8: white, g8: empty}}
    variations:
      - title: What if White declines?
        steps:
          - play: b7
            say: >-
              Declining with b7 is White's best choice. But Black has had a spare move, and with perfect play
              still wins, by {{ perfect.black }} to {{ perfect.white }}.
            expect: {perfect: {black: 36, white: 28}}
  - ask: White has taken h8. Make sure of the other bottom corner on Black's next turn.
    ask_expect: {squares: {f8: white, h8: white, g8: empty}}
    accept: {takes: {side: black, squares: [a8], within: 1}}
    hint: Where would a Black disc have White on both sides?
    play: g8
    say: The wedge. It sits between White's corner and the five discs, and turns them into a road to a8.
    mark: [g8, a8]
    expect:
      stable: [g8]
      squares: {b8-f8 h8: white}
      takes: {side: black, squares: [a8], within: 1}
  - play: h7 a8
    say: >-
      White has one square of the bottom edge. Black has the other seven for good, and wins by
      {{ perfect.black }} to {{ perfect.white }} with perfect play.
    mark: [a8, b8, c8, d8, e8, f8, g8]
    expect:
      stable: [a8-g8]
      perfect: {black: 42, white: 22}
      squares: {a8-g8: black, h8: white}
