title: No hurry
summary: Black has plenty of moves, and White has very few.
tags: [puzzle, corners, hard]
from: >-
  e6 f4 d3 e7 f7 c2 f5 d6 e8 g6 c4 f6 c5 f8 g8 c7 c6 d7 e3 f3 d8 b6 c8 b3 c3 b4 d2 c1 b5 b7
  a3 a4 e2 d1 f1 e1 b1 a2
expect: {mobility: {black: 11, white: 3}}
steps:
  - ask: Find a move for Black after which every White reply lets you take a corner at once.
    ask_expect: {turn: black, moves: {white: [b2, g7, b8]}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      White's moves are all beside corners already. Look for a move that gives White no new safe one, even
      on a square you would normally avoid.
    play: g7
    say: >-
      An X-square, but it turns the whole diagonal black, so White cannot reach h8. White is left with
      {{ moves.white }}, and each opens a corner.
    mark: [b2, h7, b8]
    expect:
      flips: [d4, e5, f6]
      moves: {white: [b2, h7, b8]}
      takes: {side: black, squares: [a1, h8, a8], within: 1}
      squares: {c3-g7: black}
      illegal: [h8]
      after:
        b2: {playable: [a1]}
        h7: {squares: {g7: white}, playable: [h8]}
        b8: {playable: [a8]}
  - play: h7 h8
    say: White's h7 had to flip g7, and Black traps it from the corner. The other two replies lose a corner too.
    expect: {stable: [h8], flips: [g7]}
    variations:
      - title: What if b2?
        steps:
          - play: b2 a1
            say: Black takes a1 along the diagonal.
            expect: {closed_by: [c3]}
      - title: What if b8?
        steps:
          - play: b8 a8
            say: Black takes a8 along the edge.
            expect: {closed_by: [c8]}
