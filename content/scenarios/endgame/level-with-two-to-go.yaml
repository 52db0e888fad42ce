title: Level with two to go
summary: The sides have the same number of discs, and a corner is on offer.
tags: [counting]
from: >-
  d3 e3 f6 c4 f3 e6 c5 g6 c3 b3 d6 g3 e7 b6 c2 c1 h3 f4 f5 d7 a3 g4 b5 f2 h4 g5 d1 e1 e2 f7
  h6 d2 d8 h5 c8 e8 c7 b8 a5 b7 g1 a6 b4 f1 b1 c6 g7 a4 g8 h8 f8 h7 a7 g2 a8 a2 h1 h2
expect:
  empty: 2
  discs: {black: 31, white: 31}
  playable: [a1]
steps:
  - ask: >-
      You are Black, with {{ discs.black }} discs. Count both moves to the end, and play the one that wins.
    ask_expect:
      turn: black
      legal: [a1, b2]
      winning: [b2]
    accept: winning
    hint: >-
      For each move, count your flips and your new disc. Then take off what White flips from the other square.
    replies:
      a1:
        say: That takes you to {{ discs.black }}, but White then flips two from b2. You end on {{ perfect.black }}.
        show: b2
        expect: {after: {b2: {flips: 2, discs: {black: 31}, result: white}}}
    play: b2
    say: The new disc and {{ flips }} flips take Black to {{ discs.black }}.
    mark: [b2-b5]
    expect: {flips: [b3, b4, b5], discs: {black: 35}}
    variations:
      - title: What if a1?
        steps:
          - play: a1
            say: The corner flips only a2. Black has {{ discs.black }}.
            mark: [a2]
            expect: {flips: [a2]}
          - play: b2
            say: White flips {{ flips }}, and Black ends on {{ discs.black }}.
            mark: [c2, c3]
            expect: {flips: 2, result: white}
  - play: a1
    say: >-
      White gets the corner and flips {{ flips }}. Black ends on {{ discs.black }}, which is just enough.
    mark: [b2, c3]
    expect:
      flips: [b2, c3]
      discs: {black: 33, white: 31}
      result: black
