title: Four doors
summary: Every move White has looks dangerous. One of them is not.
tags: [puzzle, corners, medium]
from: >-
  e6 d6 c5 b6 d3 f6 b5 e3 f3 e2 f7 g4 f5 d7 c4 c6 a6 c7 d8 g6 h6 f8 b4 a5 e8 a4 c3 c8 a3 d2
  f4 g5 h5 b8 e7 h4 c2 b3 a2 h7 d1 e1 f1 f2 g1 c1 b1
expect: {legal: [b2, g2, b7, g7], only: {b7: {illegal: [a1, h1, a8, h8]}}}
steps:
  - ask: All four of White's moves are on X-squares. Which one leaves Black unable to take a corner next turn?
    ask_expect: {turn: white, legal: [b2, g2, b7, g7], only: {b7: {illegal: [a1, h1, a8, h8]}}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: >-
      An X-square usually gives up its corner when the opponent has a disc on that diagonal. Picture each
      diagonal after the flips.
    replies:
      g2:
        say: Black still has discs on that diagonal, and can trap g2 from h1.
        show: h1
        expect: {squares: {c6 d5: black}, after: {h1: {closed_by: [d5]}}}
      b2:
        say: Black keeps d4, so the diagonal leads straight to a1.
        show: a1
        expect: {after: {a1: {closed_by: [d4]}}}
      g7:
        say: Black keeps e5, so the diagonal leads straight to h8.
        show: h8
        expect: {after: {h8: {closed_by: [e5]}}}
    play: b7
    say: >-
      The move on b7 flips c6 and d5, the only Black discs on that diagonal. With nothing at the far end,
      Black cannot trap from a8.
    mark: [c6, d5]
    expect:
      flips: [d5, b6, c6]
      squares: {e4: white, f3: white, g2: empty}
      illegal: [a1, h1, a8, h8]
