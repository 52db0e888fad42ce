title: Both halves of a pair
summary: Two pairs of squares are left, and Black gets three of the four.
tags: [traps, parity]
from: >-
  c4 c5 d6 c7 b6 a5 e6 f6 a7 b4 f7 f5 d7 c8 g6 d3 c6 c3 f4 a6 a4 e7 f8 f3 e2 g5 h5 d2 e3 g3
  g4 h3 b3 e8 c1 e1 f1 h4 h6 g1 f2 h7 g7 g2 d8 b5 c2 b1 d1 h8 g8 b7 a1 a2 b2 a3
expect:
  regions: [2, 2]
  after: {h1 a8 b8 h2: {squares: {h1 h2 b8: black, a8: white}}}
steps:
  - say: >-
      Black can play either square of the pair at the top right. You would expect White to get the other.
    mark: [h1, h2]
    expect:
      playable: [h1, h2]
      regions: [2, 2]
      best: [h1]
  - play: h1
    say: >-
      The corner flips the top edge, and leaves g2 alone. So White cannot play h2: the marked discs are White
      already, and the lines through g1 and h1 run off the board. That is the swindle.
    mark: [g2, g3, h3]
    expect:
      squares: {g1 h1: black, g2 g3 h3: white}
      illegal: [h2]
      takes: {side: black, squares: [h2], within: 2}
      flips: [e1, f1, g1]
      legal: [a8]
    variations:
      - title: The other order
        steps:
          - play: h2
            say: This way round, Black flips g2. White can trap it, and h2, from h1.
            mark: [g2, h1]
            expect:
              squares: {g2: black}
              playable: [h1]
              after: {h1: {flips: [g2, h2]}}
          - play: h1 b8 a8
            say: >-
              White has the last move in both pairs, and wins by {{ discs.white }} to {{ discs.black }}.
            mark: [h1, a8]
            expect: {result: white, squares: {h1 a8: white}}
  - play: a8 b8
    say: >-
      White has to start the other pair, and Black finishes it. White still cannot play h2, and is skipped.
    mark: [h2]
    expect: {skipped: white, legal: [h2]}
  - play: h2
    say: Black comes back for the second square, and wins by {{ discs.black }} to {{ discs.white }}.
    mark: [h1, h2]
    expect: {result: black}
