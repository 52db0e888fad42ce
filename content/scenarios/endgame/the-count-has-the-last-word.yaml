title: Three squares left
summary: A region of one and a region of two. Count before you choose.
tags: [counting, parity]
from: >-
  e6 f4 c3 c6 e3 d3 c2 f3 g3 f6 d6 e7 f5 c4 f8 f2 b5 d2 c5 c7 g4 g5 c8 a6 b4 a4 b3 d7 d8 c1
  h5 g6 e2 f1 h6 e8 f7 a3 b2 b1 a1 a2 a5 b6 a7 g7 h7 h8 g8 h2 b7 a8 h3 b8 h1 h4 d1
expect: {empty: 3, regions: [1, 2]}
steps:
  - ask: You are White, with {{ discs.white }} discs. Which move wins?
    ask_expect:
      turn: white
      legal: [e1, g2]
      winning: [g2]
    accept: winning
    hint: >-
      Parity suggests one move. Count it, then count the other. What will the last move of the game flip in
      each case?
    replies:
      e1:
        say: >-
          The parity move takes you to {{ discs.white }}. But Black flips six from g2, and your g1 adds only two.
          You end on {{ perfect.white }}.
        show: g2 g1
        expect:
          regions: [2]
          after:
            g2: {flips: 6}
            g2 g1: {flips: 1, discs: {white: 30}, result: black}
    play: g2
    say: >-
      White starts the even region, against the rule of thumb. One flip and the new disc make
      {{ discs.white }}.
    mark: [g2, f3]
    expect:
      flips: [f3]
      discs: {white: 32}
      regions: [1, 1]
      legal: [g1]
    variations:
      - title: What if e1?
        steps:
          - play: e1
            say: White takes the odd region, and has {{ discs.white }}.
            mark: [e1]
            expect: {flips: 3, regions: [2]}
          - play: g2
            say: Black flips {{ flips }}, so White is down to {{ discs.white }}.
            expect: {flips: 6}
          - play: g1
            say: >-
              White has the last move, but it flips only {{ flipped }}. White ends on {{ discs.white }}, and
              loses.
            mark: [f2]
            expect: {flips: [f2], result: black}
  - play: g1
    say: Black's only move flips {{ flips }}. White is down to {{ discs.white }}.
    expect: {flips: 6, discs: {white: 26}}
  - play: e1
    say: >-
      The wait has paid off: e1 now flips {{ flips }} discs, twice as many as before. With the new disc, White
      ends on {{ discs.white }} and wins.
    mark: [d2, c3, e2, e3, f2, g3]
    expect: {flips: [d2, c3, e2, e3, f2, g3], result: white}
