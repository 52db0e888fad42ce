title: After you
summary: White has most of the discs and a single move.
tags: [puzzle, mobility, easy]
from: >-
  c4 e3 f6 e6 d6 e7 f5 g5 f7 g6 f8 c6 d7 c5 d3 c8 d8 b4 h4 c7 c3 e2 f3 f4 h5 h6 g4 h3 b3 f2
  a4 b5 d2 d1 e1 f1 c2 e8 b8 a3 a5 c1
expect: {discs: {black: 8, white: 38}, mobility: {white: 1}}
steps:
  - ask: White's only move would be a6. Find the move for Black that leaves White none at all.
    ask_mark: [a6]
    ask_expect:
      turn: black
      moves: {white: [a6]}
      squares: {a3: white, a4: black, a5: black}
      only: {a2: {skipped: white}}
    accept: {skipped: white}
    hint: From a6, White would trap up the edge. Which White disc closes that trap?
    replies:
      b6:
        say: That gives White more to do, not less. Its moves are now {{ moves.white }}.
        expect: {mobility: {white: 3}}
    play: a2
    say: >-
      With a3 flipped, White has nothing at the far end of the edge. White is skipped, and Black moves
      again.
    mark: [a3]
    expect: {flips: [a3], skipped: white}
