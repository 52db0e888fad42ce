title: Nothing but C-squares
summary: Black has three moves, each beside an empty corner.
tags: [corners, edges]
from: >-
  f5 d6 c5 f4 d3 c3 g4 e3 c2 c1 e6 g3 f3 h4 c6 f2 e2 d1 c4 d2 b3 a3 f1 g5 h3 h2 h5 h6 g6 b6
  b5 d7 e7 e8 f6 h7 a6 f7 f8 d8 c8 e1
expect: {legal: [b1, g1, a2], squares: {a1: empty, h1: empty}}
steps:
  - say: Black's only moves are {{ legal }}, and all three are C-squares.
    expect: {legal: [b1, g1, a2], turn: black}
  - ask: Find the move for Black that keeps White out of every corner on the next move.
    ask_expect: {squares: {c1: white}, only: {b1: {illegal: [a1, h1, a8, h8]}}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: Picture each edge after the flips. Is a White disc left on it to close a trap?
    replies:
      a2:
        say: White's a3 is right behind it, so White can take a1.
        show: a1
        expect: {after: {a1: {closed_by: [a3]}}}
      g1:
        say: White can play h1, trapping g1 and f1 against e1.
        show: h1
        expect: {after: {h1: {flips: [f1, g1], closed_by: [e1]}}}
    play: b1
    say: >-
      It looked bad, right next to White's c1. But it flips every White disc on the top edge, so none is
      left to close a trap from a1.
    mark: [b1-f1]
    expect:
      flips: [c1, d1, e1, c2]
      illegal: [a1, h1, a8, h8]
      squares: {b1-f1: black, g1 h1: empty}
