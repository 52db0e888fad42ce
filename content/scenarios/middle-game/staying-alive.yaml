title: Staying alive
summary: White has one disc and five moves. Four of them end the game.
tags: [wipe-outs]
from: e6 f6 g6 g7 c4 c5 h8 d3 c6 f5 c2
steps:
  - ask: You are White. Find the only move after which Black cannot flip all your discs at once.
    accept: [b6]
    hint: >-
      Each move gives you three discs in a line. Look just beyond d4, at the other end of that line. Is a
      Black disc waiting?
    replies:
      d6: Black has d3 at one end, and d7 takes all three.
      d2: Black has d5 at one end, and d1 takes all three.
      b4: Black has e4 at one end, and a4 takes all three.
      f4: Black has c4 at one end, and g4 takes all three.
    play: b6
    say: >-
      Both ends of this line are empty, so it cannot be trapped lengthways. Black's moves are
      {{ moves.black }}, and each flips only one disc.
    mark: [a7, e3]
    expect: {squares: {a7: empty, e3: empty}, moves: {black: [c3, b5, a6]}}
    variations:
      - title: What if d6?
        steps:
          - play: d6 d7
            say: Black traps all three against d3.
            expect: {result: black, discs: {white: 0}}
      - title: What if d2?
        steps:
          - play: d2 d1
            say: The same column, from the other end.
            expect: {result: black, discs: {white: 0}}
      - title: What if b4?
        steps:
          - play: b4 a4
            say: Black traps all three against e4.
            expect: {result: black, discs: {white: 0}}
      - title: What if f4?
        steps:
          - play: f4 g4
            say: The same row, from the other end.
            expect: {result: black, discs: {white: 0}}
