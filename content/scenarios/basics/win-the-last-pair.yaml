title: One square each
summary: Black chooses a square, White gets the other, and the choice decides the game.
tags: [rules, counting]
from: >-
  e6 f4 e3 f2 c3 c5 c4 c2 b5 a6 c1 b6 c6 d3 f3 f5 d6 f7 b4 d2 d1 b3 a5 a4 e2 g3 e7 f6 g4 e8
  g1 h3 d7 e1 g5 d8 f1 h6 g6 c7 h5 h4 g2 b2 f8 g8 b7 h7 c8 g7 h8 h1 h2 b1 a1 a8 a2 a3
expect: {empty: 2, after: {a7: {turn: white}, b8: {turn: white}}, winning: [a7]}
steps:
  - ask: >-
      Black leads by {{ discs.black }} to {{ discs.white }}. One move wins and the other loses. Play the
      winner.
    ask_expect:
      turn: black
      discs: {black: 32, white: 30}
      legal: [a7, b8]
      winning: [a7]
      after: {b8 a7: {result: white}}
    accept: best
    hint: For each square, count what you flip. Then count what White flips from the other one.
    replies:
      b8:
        say: That flips only {{ flipped }}. White answers on a7, and wins.
        show: a7
        expect: {after: {a7: {result: white}}}
    play: a7
    say: Black flips {{ flips }} discs, four of them up the edge to a2. White has one move left.
    expect:
      flips: [a3-a6, b7]
      perfect: {black: 34, white: 30}
      closed_by: [a2, c7]
      turn: white
      legal: [b8]
    variations:
      - title: The other square
        steps:
          - play: b8 a7
            say: This way the edge stays White, and White wins by {{ discs.white }} to {{ discs.black }}.
            mark: [a3-a6]
            expect:
              result: white
              squares: {a3-a6: white}
  - play: b8
    say: >-
      White flips {{ flips }} discs, and it is not enough. Black wins by {{ discs.black }} to
      {{ discs.white }}.
    expect:
      result: black
