title: Behind the lines
summary: White has just seven discs, yet more moves than Black.
tags: [puzzle, mobility, medium]
from: >-
  f5 f6 c4 g5 h5 h4 h3 c5 c6 d3 d2 b5 a5 f4 g4 c2 e3 d6 d7 f3 g3 f2 e7 b4 g6 c1 e2 f1 d1 f7
  f8 e1 a4 c3 b3
expect: {discs: {white: 7}, mobility: {black: 4, white: 7}}
steps:
  - ask: White to play. Cut Black down to two replies.
    ask_expect: {turn: white, mobility: {black: 4}, after: {e6: {enclosed: [e6]}}}
    accept: {mobility: {black: 2}}
    hint: >-
      A disc placed on the outside often gives Black something to aim at. Is there an empty square on the
      inside?
    replies:
      b6:
        say: The new disc stands in the open, and Black has {{ mobility.black }} replies.
        expect: {exposed: [b6]}
      h6: Black can now play {{ moves.black }}.
    play: e6
    say: >-
      White fills the hole, and all {{ flips }} flipped discs are out of reach. Black is left with
      {{ moves.black }}, both beside corners.
    mark: [b1, g1]
    expect: {flips: [e2-e5], quiet: true, moves: {black: [b1, g1]}}
