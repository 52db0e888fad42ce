title: Two for one
summary: White gives a man away, and gets both of Black's in return.
tags: [checkers, traps]
game: checkers
board: W:W23,24,28:B15,16
steps:
  - ask: Offer Black a man, so that White's next move captures both of Black's.
    accept:
      wins: {side: white, within: 1}
    hint: Make Black's jump end right in front of your man on 28.
    replies:
      23-18: Black plays {{ legal }} and gets away with it. No White man can capture in return.
      23-19: Black plays {{ legal }}, and lands where no White man can jump it.
      24-20: That offers nothing, so Black is free to choose a move.
    play: 24-19
    say: >-
      Black has to jump. The man on 16 cannot, because 23 is occupied, so the only legal move is
      {{ legal }}.
    mark: [15, 19, 24]
    expect:
      legal: [15x24]
  - play: 15x24
    say: Black has captured a man, and has landed just where White wanted.
    mark: [24]
  - ask: You are White. Capture both of Black's men in one move.
    accept: {captures: 2}
    hint: Start with the man at the side of the board, and do not stop after one jump.
    play: 28x19x12
    say: One man given, two taken. Black has no pieces left, and White wins.
    expect:
      result: white
      pieces: {black: 0, white: 2}
