title: Twelve discs behind
summary: Black has three moves, and six squares are left.
tags: [disc count]
from: >-
  d3 c3 b3 f4 f5 d6 d7 c7 f3 g5 f6 d8 h5 g3 g4 c5 e6 h3 h4 h6 c6 e7 g6 c4 e3 e2 d2 f7 e8 f2
  c8 c2 e1 b6 d1 c1 b4 b5 a5 a3 a4 f1 a2 b1 f8 g7 h2 a7 g2 h1 g1 b8 a1 g8
expect: {discs: {black: 23, white: 35}, mobility: {black: 3}, empty: 6}
steps:
  - ask: >-
      You are Black, and behind by {{ discs.black }} to {{ discs.white }}. One of your three moves wins.
      Which?
    ask_expect:
      turn: black
      discs: {black: 23, white: 35}
      legal: [b2, b7, h7]
      winning: [b2]
      moves: {white: [b2, a6]}
    accept: best
    hint: Ignore what each move flips. Ask what White could do next.
    replies:
      b7:
        say: >-
          Six discs, and you take the lead. But White can now play a8, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: a8
        expect:
          flips: 6
          discs: {black: 30, white: 29}
          after: {a8: {perfect: {black: 28, white: 36}}}
      h7:
        say: >-
          That leaves b2 for White, who then wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: b2
        expect: {best: [b2], perfect: {black: 28, white: 36}}
    play: b2
    say: One disc, and Black is still well behind. But White's only move is {{ moves.white }}.
    mark: [a6]
    expect:
      flips: 1
      moves: {white: [a6]}
      could_not_play: {black: [a8]}
      perfect: {black: 45, white: 19}
      discs: {black: 25, white: 34}
    variations:
      - title: What if Black takes the lead?
        steps:
          - play: b7
            say: Black flips {{ flips }} discs and leads by {{ discs.black }} to {{ discs.white }}.
            expect: {flips: 6, discs: {black: 30, white: 29}}
          - play: a8
            say: The lead lasted one move. White takes the corner and the whole diagonal.
            expect:
              discs: {black: 24, white: 36}
              perfect: {black: 28, white: 36}
              squares: {h1-a8: white}
  - play: a6 a8
    say: >-
      That forced move gives Black a8. With perfect play, Black wins by {{ perfect.black }} to
      {{ perfect.white }}.
    expect: {flips: [a6, a7], perfect: {black: 45, white: 19}}
