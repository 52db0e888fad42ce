title: No hurry
summary: White has plenty of moves, and Black has very few.
tags: [puzzle, corners, hard]
from: >-
  f5 f6 f7 e3 d3 c3 e6 f4 f3 g5 g4 g6 h4 h3 h2 g3 e2 f2 h5 d2 f1 e1 c1 d1 c5 h6 h7 c4 b4 a5
  a3 d6 c6 b5 a4 a2 b3 c2 b6
expect: {mobility: {black: 4, white: 12}}
steps:
  - ask: Find a move for White after which every Black reply lets you take a corner at once.
    ask_expect:
      turn: white
      moves: {black: [b1, g1, b2, g2]}
      only: {a6: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      Black's moves are all beside corners already. You need no threat, only a move that gives Black nothing
      new.
    replies:
      f8:
        say: That breaks Black's wall, and Black now has {{ phrase.mobility.black }}.
        expect: {flips: [f6, f7], playable: [e7, e8]}
      g2:
        say: That is quiet, but it is Black who gets a corner, on h1.
        show: h1
        expect: {quiet: true, playable: [h1]}
    play: a6
    say: >-
      A quiet move that threatens nothing, and leaves Black's wall standing. Black still has only
      {{ moves.black }}, and each opens a corner.
    mark: [b1, g1, b2, g2]
    expect:
      flips: [b5]
      quiet: true
      could_not_play: {white: [a1, h1, a8, h8]}
      moves: {black: [b1, g1, b2, g2]}
      only: {b1 b2: {playable: [a1]}, g1 g2: {playable: [h1]}}
  - play: b1 a1
    say: Black tries b1, and White traps it from the corner. The other replies lose a corner too.
    expect: {stable: [a1], flips: [b1, c1]}
    variations:
      - title: What if b2?
        steps:
          - play: b2 a1
            say: White takes a1 along the diagonal.
            expect: {closed_by: [e5]}
      - title: What if g1?
        steps:
          - play: g1 h1
            say: White takes h1 along the edge.
            expect: {closed_by: [e1]}
      - title: What if g2?
        steps:
          - play: g2 h1
            say: White takes h1 along the diagonal.
            expect: {closed_by: [e4]}
