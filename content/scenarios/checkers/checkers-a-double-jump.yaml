title: A double jump
summary: Black's man lands, finds another jump, and has to go on.
tags: [checkers, rules]
game: checkers
board: B:W14,22,28,32:B3,4,9
steps:
  - say: >-
      Black's man on 9 can jump over 14 and land on 18. It may not stop there, because from 18 it can jump
      over 22.
    mark: [9, 18, 25]
    expect:
      legal: [9x18x25]
      squares: {9: black man, 14: white man, 22: white man}
  - play: 9x18x25
    say: >-
      The whole move is {{ move }}. The man zigzagged on the way, but both jumps went forwards. Two
      White men are gone.
    mark: [14, 22]
    expect: {captures: [14, 22]}
