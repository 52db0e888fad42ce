title: A man for a man
summary: Black has to jump, and White jumps back.
tags: [checkers, rules]
game: checkers
from: 11-15
steps:
  - say: Black has opened with 11-15. White can offer a man for a man.
    mark: [15]
    expect:
      squares: {15: black man, 11: empty}
      after: {22-18 15x22 25x18: {pieces: {black: 11, white: 11}}}
  - play: 22-18
    say: >-
      White steps diagonally in front of Black's man on 15, and 22 is now empty. Black now has just one
      legal move, the jump.
    mark: [15, 18, 22]
    expect: {legal: [15x22]}
  - play: 15x22
    say: >-
      Black leaps over 18, and that man leaves the board. Black has {{ pieces.black }} men to White's
      {{ pieces.white }}, but not for long.
    mark: [18, 22]
    expect: {captures: [18], after: {any: {pieces: {black: 11, white: 11}}}}
  - ask: You are White. Capture the man that has just landed on 22.
    ask_expect: {turn: white, only: {25x18 26x17: {captures: [22]}}}
    accept: {captures: [22]}
    hint: Two of your men stand diagonally below it, and each has an empty square to land on.
    play: 25x18
    say: Either 25x18 or 26x17 does it. It is a man for a man, and each side has {{ pieces.white }} left.
    expect: {pieces: {black: 11, white: 11}}
