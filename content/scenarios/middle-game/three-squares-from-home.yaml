title: Three squares from home
summary: White has two moves, and the game is nearly over.
tags: [disc count]
from: >-
  c4 c3 f5 b4 d3 e2 c2 e6 d6 e3 f3 c5 c6 f4 f2 b5 b6 f1 f6 e7 g4 g3 d1 e1 g1 c7 c8 d2 d7 c1
  b1 d8 g5 b3 e8 a6 h4 g6 h7 f8 b7 b2 a5 h3 a7 g2 f7 h6 h2 a8 b8 h1 a1 a4 h5 h8 g8
expect: {empty: 3, mobility: {white: 2}}
steps:
  - ask: You are White, with two moves to choose from. Which one wins?
    ask_expect:
      turn: white
      legal: [a2, g7]
      winning: [g7]
      most_flips: [g7]
    accept: best
    hint: >-
      So close to the end, you can work it out. After each move, how many of your new discs could Black
      take back?
    replies:
      a2:
        say: >-
          A modest move, but there is no time left for modesty. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: g7 a3
        expect:
          flips: 1
          perfect: {black: 41, white: 23}
          after: {g7 a3: {discs: {black: 41, white: 23}}}
    play: g7
    say: >-
      This time the big flip is right. It flips {{ flips }} discs, and with two squares left Black has no
      time to win them all back.
    expect:
      flips: 9
      perfect: {black: 30, white: 34}
      empty: 2
      stable: [g3-g6, b7-e7]
  - play: a2 a3
    say: White wins by {{ discs.white }} to {{ discs.black }}. At the very end, discs are all that count.
    expect: {result: white}
