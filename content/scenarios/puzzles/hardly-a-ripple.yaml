title: Hardly a ripple
summary: White has seven moves in a busy middle game.
tags: [puzzle, quiet moves, medium]
from: e6 f4 c3 e7 g4 g3 f7 c5 c6 e3 d3 c7 f6 b3 d2 f5 f3 c2 d7 d1 c1 h4 e1 f8 d6
expect: {mobility: {white: 7}}
steps:
  - ask: Find the one quiet move for White.
    ask_expect: {turn: white, only: {c4: {quiet: true}}, after: {c4: {lines: 2}}}
    accept: {quiet: true}
    hint: Check every direction in which a move flips. The answer flips in two.
    replies:
      e2:
        say: That flips {{ flipped }}, and some of those touch empty squares.
        expect: {flips: [d2, e3, f3], exposed: [e3, f3]}
      g2:
        say: It flips only {{ flipped }}, but that disc is exposed, and the move is on an X-square.
        expect: {flips: [f3], exposed: [f3]}
    play: c4
    say: >-
      White fills the notch on the left. One line runs along the row and one down the diagonal, and all
      {{ flips }} discs are enclosed.
    mark: [d4, d5, e6]
    expect: {flips: [d4, d5, e6], quiet: true, closed_by: [e4, f7]}
