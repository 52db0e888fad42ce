title: Outnumbered
summary: White has few discs and a dozen moves. Only one forces matters at once.
tags: [puzzle, corners, hard]
from: >-
  d3 c5 c6 c3 b3 d6 d7 e3 f3 d2 f5 f4 e2 c7 b6 c4 c8 b4 c2 a6 a3 g5 e7 e6 f6 f8 e8 g3 a5 a4
  a7 b5 g4 f7 h5 d8 g8 d1 e1 f1 f2 h4 h3
expect:
  discs: {black: 33, white: 14}
  mobility: {white: 12}
  only: {g2: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
steps:
  - ask: Find the move for White after which every Black reply lets you take a corner at once.
    ask_expect:
      turn: white
      only: {g2: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: Offer Black a disc that it would rather not flip, and leave it nothing else to do.
    replies:
      b1:
        say: >-
          Black is short of moves, but with {{ moves.black }} to choose from, it can keep you out for another
          turn.
        show: c1
        expect: {mobility: {black: 3}, after: {c1: {illegal: [a1, h1, a8, h8]}}}
    play: g2
    say: >-
      The long diagonal is all white, so Black cannot take h1. Its only moves are {{ moves.black }}, and
      both flip g2.
    mark: [g1, h2]
    expect:
      flips: [f3]
      moves: {black: [g1, h2]}
      takes: {side: white, squares: [h1], within: 1}
      squares: {g2-c6: white}
      illegal: [h1]
      after: {any: {squares: {g2: black}}}
  - play: h2 h1
    say: Black flips the disc on the X-square, and White traps it from the corner.
    expect: {stable: [h1], flips: [g2]}
    variations:
      - title: What if g1?
        steps:
          - play: g1
            say: This flips g2 as well, and h1 is open to White.
            expect: {squares: {g2: black}, playable: [h1]}
