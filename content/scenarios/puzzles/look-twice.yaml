title: Look twice
summary: Black is far behind on the count, and White has been careless.
tags: [puzzle, corners, easy]
from: >-
  c4 c5 e6 f5 d6 e3 f4 e7 f6 c6 b6 g5 h5 a6 f3 h6 c7 h4 g3 f2 g6 f7 e8 b5 h2 d8 f8 g8 d7 d3
  b3 c8 e1 b4 a3 a4 c3 d2 e2 g7 c2 d1
expect: {discs: {black: 14, white: 32}, playable: [h8]}
steps:
  - ask: Black can take a corner right now. Which one?
    ask_expect:
      turn: black
      illegal: [a1, h1, a8]
      squares: {b2 g2 a7 b7 b8: empty, g7: white}
      after: {h8: {closed_by: [c3]}}
    accept: [h8]
    hint: >-
      One White disc stands diagonally beside an empty corner. Follow that diagonal until you meet a Black
      disc.
    replies:
      b7:
        say: That is beside a corner, not in one. Worse, White can now answer in it.
        show: a8
        expect: {playable: [a8]}
    play: h8
    say: >-
      The trap runs all the way from c3, across {{ flips }} White discs. White's disc on g7 was the link
      that Black needed.
    mark: [c3, g7]
    expect: {flips: [d4-g7], stable: [h8], closed_by: [c3]}
