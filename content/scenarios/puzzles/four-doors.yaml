title: Four doors
summary: Every move White has looks dangerous. One of them is not.
tags: [puzzle, corners, medium]
from: >-
  e6 d6 c5 b6 d3 f6 b5 e3 f3 e2 f7 g4 f5 d7 c4 c6 a6 c7 d8 g6 h6 f8 b4 a5 e8 a4 c3 c8 a3 d2
  f4 g5 h5 b8 e7 h4 c2 b3 a2 h7 d1 e1 f1 f2 g1 c1 b1
steps:
  - ask: All four of White's moves are on X-squares. Which one leaves Black unable to take a corner next turn?
    accept: {illegal: [a1, h1, a8, h8]}
    hint: >-
      An X-square gives up its corner when the opponent has a disc on that diagonal. Picture each diagonal
      after the flips.
    replies:
      g2: Black still has discs on that diagonal, and can trap g2 from h1.
      b2: Black keeps d4, so the diagonal leads straight to a1.
      g7: Black keeps e5, so the diagonal leads straight to h8.
    play: b7
    say: >-
      The move on b7 flips c6 and d5, the only Black discs on that diagonal. With nothing at the far end,
      Black cannot trap from a8.
    mark: [c6, d5]
    expect: {flips: [d5, b6, c6], squares: {e4: white, f3: white, g2: empty}, illegal: [a1, h1, a8, h8]}
    variations:
      - title: What if g2?
        steps:
          - play: g2
            say: Black's disc on d5 closes the trap from h1.
            mark: [d5, h1]
            expect: {playable: [h1], squares: {d5: black}}
      - title: What if b2?
        steps:
          - play: b2
            say: Black's disc on d4 closes the trap from a1.
            mark: [d4, a1]
            expect: {playable: [a1], squares: {d4: black}}
      - title: What if g7?
        steps:
          - play: g7
            say: Black's disc on e5 closes the trap from h8.
            mark: [e5, h8]
            expect: {playable: [h8], squares: {e5: black}}
