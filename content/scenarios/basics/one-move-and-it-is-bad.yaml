title: One move, and it is a bad one
summary: Black would love to skip, but has a legal move and must play it.
tags: [rules, corners]
from: f5 d6 c6 f4 d3 c5 b5 b6 c7 e6 g4 c8 d7 f6 e7 e8 d8 c4 a6 f7 g6 h5 f8 g8 b4 g5 h6 h7 b8 a8
expect: {turn: black, legal: [g7], after: {g7: {playable: [h8]}}}
steps:
  - say: >-
      White already has one corner, and has nothing to trap from h8. Black would be glad to keep it that
      way, but has one legal move.
    mark: [h8]
    expect:
      turn: black
      legal: [g7]
      squares: {a8 g8 h7: white, a1 h1 h8 g7: empty}
  - play: g7
    say: So Black has to play g7, right beside the empty corner.
    mark: [g7]
    expect: {squares: {g7: black, h8: empty}}
  - ask: You are White. Flip Black's new disc on g7, from a square where yours can never be trapped.
    ask_mark: [g7]
    ask_expect:
      turn: white
      squares: {g7: black, e5: white}
      only: {g3 b7 h8: {squares: {g7: white}}}
      after: {g3: {unstable: [g3]}, b7: {unstable: [b7]}, h8: {stable: [h8]}}
    accept: {squares: {h8: white}}
    hint: Black's new disc stands on a long diagonal, and so does White's e5.
    replies:
      g3:
        say: That flips g7, but your new disc could be trapped later. Which squares are safe for good?
        expect: {squares: {g7: white}, unstable: [g3]}
      b7:
        say: That flips g7, but your new disc could be trapped later. Which squares are safe for good?
        expect: {squares: {g7: white}, unstable: [b7]}
    play: h8
    say: >-
      White traps {{ flipped }}, and has a second corner. Black could see it coming, and had to play g7
      all the same.
    mark: [h8]
    expect:
      flips: [f6, g7]
      squares: {a8: white, h8: white}
      closed_by: [e5]
