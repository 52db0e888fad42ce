title: Thin ice
summary: White has four moves, and three of them are costly.
tags: [puzzle, corners, easy]
from: >-
  c4 e3 f4 c5 e2 b3 e6 f6 c6 e7 d3 f2 c3 g3 a3 e1 f1 d2 f3 g4 f5 d6 g5 h6 d1 b6 b5 c2 f7 a5
  h5 a4 b4 c1 e8 f8 h4 g1 c7 c8 a6 h3 g8 d7 a2
steps:
  - ask: Find the only move for White that does not let Black take a corner next turn.
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Three of your moves put a disc right beside an empty corner.
    replies:
      a7: Black's discs run down the left edge, so a8 would trap your new disc.
      b7: That puts a White disc on the diagonal to a8, with a Black one waiting on e4.
      g7: Black has a disc on e5, and can trap along the diagonal from h8.
    play: g6
    say: >-
      The move on g6 fills a hole and flips only {{ flipped }}. It stays away from the corners, and Black
      has no way into one yet.
    expect: {flips: [g5], illegal: [a1, h1, a8, h8], squares: {e4: black, e5: black}}
    variations:
      - title: What if a7?
        steps:
          - play: a7 a8
            say: Black takes the corner and the new disc with it.
            expect: {flips: [a7], stable: [a7, a8]}
      - title: What if b7?
        steps:
          - play: b7
            say: The diagonal from e4 now leads to a8.
            mark: [e4, a8]
            expect: {playable: [a8]}
      - title: What if g7?
        steps:
          - play: g7
            say: The diagonal from e5 now leads to h8.
            mark: [e5, h8]
            expect: {playable: [h8]}
