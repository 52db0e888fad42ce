title: Thin ice
summary: White has four moves, and three of them are costly.
tags: [puzzle, corners, easy]
from: >-
  c4 e3 f4 c5 e2 b3 e6 f6 c6 e7 d3 f2 c3 g3 a3 e1 f1 d2 f3 g4 f5 d6 g5 h6 d1 b6 b5 c2 f7 a5
  h5 a4 b4 c1 e8 f8 h4 g1 c7 c8 a6 h3 g8 d7 a2
expect: {mobility: {white: 4}, only: {g6: {illegal: [a1, h1, a8, h8]}}}
steps:
  - ask: Find the only move for White that does not let Black take a corner next turn.
    ask_expect:
      turn: white
      legal: [g6, a7, b7, g7]
      squares: {a8: empty, h8: empty}
      only: {g6: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Three of your moves put a disc right beside an empty corner.
    replies:
      a7:
        say: Black's discs run down the left edge, so a8 would trap your new disc.
        show: a8
        expect:
          squares: {a2-a6: black}
          after: {a8: {flips: [a7]}}
      b7:
        say: That puts a White disc on the diagonal to a8, with a Black one waiting on e4.
        show: a8
        expect: {after: {a8: {closed_by: [e4]}}}
      g7:
        say: Black has a disc on e5, and can trap along the diagonal from h8.
        show: h8
        expect: {after: {h8: {closed_by: [e5]}}}
    play: g6
    say: >-
      The move on g6 fills a gap and flips only {{ flipped }}. It stays away from the corners, and Black has
      no way into one yet.
    expect: {flips: [g5], illegal: [a1, h1, a8, h8]}
