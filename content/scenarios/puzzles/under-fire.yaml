title: Under fire
summary: White's last move made a threat. Black has one way to meet it.
tags: [puzzle, edges, medium]
from: >-
  d3 c5 e6 f5 c6 c7 b6 f3 c8 c4 e3 c3 f2 f4 g5 e2 b4 f1 d6 f6 g6 b5 a5 a6 a7 d7 b3 e7 g4 f7
  e1 a4
expect: {after: {g1 a8: {closed_by: [a4]}}, only: {a3: {illegal: [a1, h1, a8, h8]}}}
steps:
  - ask: White threatens to take a8. Find the only move for Black after which White cannot take any corner.
    ask_mark: [a8]
    ask_expect:
      turn: black
      could_play: {white: [a8]}
      squares: {a4: white, a5: black, a6: black, a7: black}
      only: {a3: {illegal: [a1, h1, a8, h8]}}
    accept: {illegal: [a1, h1, a8, h8]}
    hint: White's trap from a8 would run up the edge. Get rid of the disc at its far end.
    replies:
      b7:
        say: That is quiet, but the left edge is as it was, and White can take a8.
        show: a8
        expect: {quiet: true, flips: [c6], playable: [a8]}
    play: a3
    say: >-
      Black flips the attacker on a4. The edge is all black from a3 to a7, so White has nothing to close a
      trap with.
    mark: [a4]
    expect:
      flips: [a4, b4]
      illegal: [a1, h1, a8, h8]
      squares: {a3-a7: black}
    variations:
      - title: What was the threat?
        steps:
          - play: b7 a8
            say: Left alone, White takes the corner and the edge discs above it.
            expect: {squares: {a5: white, a6: white, a7: white}, stable: [a4-a8]}
