title: The king's tour
summary: One king, one turn, four captures.
tags: [checkers, rules]
game: checkers
board: W:WK26:B4,14,15,22,23
expect:
  legal: [26x17x10x19x26, 26x19x10x17x26]
  after: {any: {captures: [14, 15, 22, 23]}}
steps:
  - ask: Capture four men with White's king.
    accept: {captures: 4}
    hint: >-
      Two jumps go up the board and two come back down. The square that you start from is empty once you
      have left it.
    play: 26x17x10x19x26
    say: The king ends on the square where it began. Either way round captures the same four men.
    mark: [14, 15, 22, 23]
    expect: {captures: [14, 15, 22, 23], squares: {26: white king}}
