title: Find the jump
summary: A Black man touches three White ones, and can capture only one of them.
tags: [checkers, rules]
game: checkers
board: B:W10,18,19,24,32:B3,4,15
expect:
  squares: {15: black man, 10: white man, 18: white man, 19: white man, 11: empty}
  legal: [15x22]
steps:
  - ask: Black's man on 15 touches White's men on 10, 18 and 19. Make the one jump that is allowed.
    ask_mark: [15]
    ask_expect:
      squares: {15: black man, 10: white man, 18: white man, 19: white man, 11: empty}
      legal: [15x22]
    accept: {captures: 1}
    hint: Black moves down the board, and needs an empty square on the far side.
    play: 15x22
    say: >-
      The man on 18 had an empty square behind it. The one on 19 was backed up by 24, and a man cannot
      jump backwards over 10.
    mark: [10, 19, 24]
    expect:
      captures: [18]
      squares: {6: empty, 10: white man, 19: white man, 24: white man}
