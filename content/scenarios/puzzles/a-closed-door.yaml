title: A closed door
summary: No corner is open to Black, for the moment.
tags: [puzzle, corners, medium]
from: >-
  c4 e3 f6 e6 f4 c5 c6 b5 a6 f3 f2 g5 d6 b4 d3 a5 g4 d7 f5 c3 d8 e7 e8 f7 f8 g6 c7 h3 b6 c2
  d2 d1 b3 f1 a4 e2 h6 b8 c8 g8 h5 h4 h2 b7
expect: {turn: black, illegal: [a1, h1, a8, h8]}
steps:
  - ask: Black to play, and be certain of a corner on the turn after. Which move does it?
    ask_expect:
      turn: black
      squares: {f3-b7: white, g2: empty}
      only: {e1: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      White's b7 is safe only while its diagonal is all white. Flip a disc on that diagonal, and check
      what it would cost White to flip it back.
    replies:
      g3:
        say: That turns f3 black, but White plays g2 and flips it back.
        show: g2
        expect: {squares: {f3: black}, after: {g2: {flips: [f3], illegal: [a1, h1, a8, h8]}}}
    play: e1
    say: >-
      A move on the far side of the board turns e4 black, and threatens a8. White can flip that disc back
      only from h7, and then Black can take h8 instead.
    mark: [e4, b7, a8]
    expect:
      flips: [d2, e2, e3, e4]
      could_play: {black: [a8]}
      only: {h7: {squares: {e4: white}}}
      after: {h7: {playable: [h8]}}
      perfect: {black: 36, white: 28}
    variations:
      - title: What if White flips it back?
        steps:
          - play: e1 h7 h8
            say: White has saved one corner, but Black traps h7 from another.
            mark: [h7, h8]
            expect: {flips: [h7], stable: [h8]}
  - play: c1 a8
    say: The trap runs from a8 up to e4.
    expect: {flips: [b7, c6, d5], stable: [a8], closed_by: [e4]}
