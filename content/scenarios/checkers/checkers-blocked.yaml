title: Blocked
summary: Black still has two men, and loses because neither can move.
tags: [checkers, rules]
game: checkers
board: W:W29,30,32:B21,28
steps:
  - say: >-
      Black's man on 28 is stuck already. White's 32 is in its way, and there is no square beyond that to
      land on. The man on 21 can still go to 25.
    mark: [21, 25, 28, 32]
    expect:
      turn: white
      squares: {21: black man, 25: empty, 28: black man, 32: white man}
      after: {30-26: {legal: [21-25]}}
  - play: 29-25
    say: >-
      White fills 25, and the man on 30 stops the jump. It is Black's turn and Black has no move, so White
      wins without capturing anything.
    mark: [21, 25, 30]
    expect:
      result: white
      pieces: {black: 2}
      captures: 0
      squares: {30: white man}
    variations:
      - title: What if 30 blocks instead?
        steps:
          - play: 30-25 21x30
            say: That leaves 30 empty. Black jumps into it and is crowned. The game goes on.
            expect: {crowned: true, result: none}
