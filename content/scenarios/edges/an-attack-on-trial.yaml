title: An attack on trial
summary: Black offers a corner beside an unbalanced edge. Has Black checked everything?
tags: [edges, wedges]
from: >-
  d3 c3 f5 f4 f3 d2 c2 c1 c4 e3 e2 g3 g4 f1 f2 h5 h3 d6 b3 e6 c7 d7 c5 g5 e1 g6 d1 b4 b6 c6
  a5 a6 b5 d8 e7 f6 f7 h4 h6 a4 e8 f8 a3 a2
expect:
  squares: {a2-a6: white, a1 a7 a8: empty}
  after: {b7: {playable: [a8]}}
steps:
  - say: >-
      White's left edge is unbalanced, with its open end at the bottom. Black plans b7, and hopes to wedge on
      a7. At the moment a7 is legal for Black.
    mark: [a7, b7]
    expect:
      squares: {a2-a6: white, a1 a7 a8: empty}
      playable: [a7, b7]
      after: {a7: {flips: [b6]}}
  - play: b7
    say: Black goes through with it, flipping {{ flipped }}.
    expect: {flips: [b6, b5, c6]}
  - ask: You are White, and Black has just offered a8. Take it, or keep away? Find the best move.
    ask_expect:
      turn: white
      best: [a8]
      after: {a8: {illegal: [a7]}}
    accept: best
    hint: Picture your disc in the corner. What exactly would Black trap from a7?
    replies:
      a7:
        say: >-
          That stops the wedge, but there was nothing to fear. Now Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        expect: {perfect: {black: 42, white: 22}}
    play: a8
    say: >-
      The corner is a gift. Black cannot play a7, because b6, the disc that it meant to trap, is Black now.
      There is no wedge, and White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
    mark: [a7, b6]
    expect:
      illegal: [a7]
      squares: {b6: black, b7: white}
      perfect: {black: 21, white: 43}
