title: A closed door
summary: No corner is open to Black, for the moment.
tags: [puzzle, corners, medium]
from: >-
  c4 c3 d3 c5 d6 f4 b3 d7 d8 e3 c6 a3 f2 e6 b4 a4 c2 e7 f6 f8 b5 f7 f5 d2 d1 e8 a5 g6 f3 e2
  a2 b6 g8 g4 e1 c1 a6 b7
expect: {turn: black, illegal: [a1, h1, a8, h8]}
steps:
  - ask: Black to play, and be certain of a corner on the turn after. Which move does it?
    ask_expect:
      turn: black
      squares: {f3-b7: white, g2: empty}
      only: {h4: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      White's b7 is safe only while its diagonal is all white. Flip a disc on that diagonal, and check
      that White cannot flip it back.
    play: h4
    say: >-
      A move on the far side of the board turns e4 black. All of row 4 goes with it, and no White reply
      can recover that disc.
    mark: [e4, b7, a8]
    expect:
      flips: [c4-g4]
      takes: {side: black, squares: [a8], within: 1}
      squares: {a4: black, b4: black}
      after: {any: {squares: {e4: black}}}
  - play: h3 a8
    say: The trap runs from a8 down to e4.
    expect: {flips: [b7, c6, d5], stable: [a8], closed_by: [e4]}
