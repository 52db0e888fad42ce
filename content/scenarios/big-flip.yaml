title: The big flip
summary: Six discs at once look like progress. They lose, and a move that flips one disc wins.
tags: [corners, disc count]
from: >-
  f5 f4 f3 f6 f7 c5 b5 d6 e3 g5 h5 b4 b6 d3 c4 g3 a4 a6 f2 g4 c3 e6
  e7 d2 d1 f1 c6 b3 c2 a3 h4 a5 g6 e8 f8 h3 h2 e1 c1 b1 e2 h6 h7 g8
expect:
  after: {b2: {flips: 6, perfect: {black: 23, white: 41}}, d7: {flips: 1, perfect: {black: 35, white: 29}}}
steps:
  - say: >-
      Black trails by {{ discs.black }} discs to {{ discs.white }}, and all four corners are empty.
      One move, b2, would flip six discs at once. Shall we?
    mark: [b2]
    expect:
      discs: {black: 20, white: 28}
      squares: {a1 h1 a8 h8: empty}
      only: {b2: {flips: 6}}
  - play: b2
    say: >-
      The count jumps, and Black leads by {{ discs.black }} to {{ discs.white }}. But the new disc
      gives White something to trap on the way to a1.
    mark: [a1]
    expect:
      flips: 6
      discs: {black: 27, white: 22}
      playable: [a1]
      after: {a1: {flips: [b2, c3, d4]}}
    variations:
      - title: What should Black have played?
        steps:
          - ask: Black's best move wins, and it is a small one. Can you find it?
            ask_expect:
              turn: black
              best: [d7]
              squares: {b1: white, a2: empty, b2: empty}
            accept: best
            hint: Look for a move far from the empty corners. One flipped disc is enough.
            replies:
              b2:
                say: That is the big flip again, and it opens a1.
                show: a1
                expect: {flips: 6, playable: [a1]}
            play: d7
            say: >-
              It flips {{ flips }} disc, Black is still behind on the count, and White has no way
              into a corner. With perfect play, Black wins by {{ perfect.black }} to {{ perfect.white }}.
            expect:
              flips: 1
              illegal: [a1, h1, a8, h8]
              perfect: {black: 35, white: 29}
              discs: {black: 22, white: 27}
              turn: white
  - play: a1
    say: >-
      White takes the corner, and the five discs beside it are safe for good. Black's lead has gone already,
      and if both sides now play perfectly, White wins by {{ perfect.white }} to {{ perfect.black }}.
    mark: [a1-f1]
    expect:
      stable: [a1-f1]
      discs: {black: 24, white: 26}
      perfect: {black: 23, white: 41}
      squares: {a1-f1: white}
