title: Two for one
summary: White gives a man away, and gets both of Black's in return.
tags: [checkers, traps]
game: checkers
board: W:W23,24,28:B15,16
expect: {pieces: {black: 2, white: 3}}
steps:
  - ask: Offer Black a man, so that White's next move captures both of Black's.
    ask_expect: {squares: {28: white man}, after: {24-19: {legal: [15x24]}}}
    accept:
      wins: {side: white, within: 1}
    hint: You want Black to land diagonally in front of your man on 28.
    replies:
      23-18:
        say: Black plays {{ legal }} and gets away with it. No White man can capture in return.
        show: 15x22
        expect: {legal: [15x22], after: {15x22: {after: {any: {captures: 0}}}}}
      23-19:
        say: Black plays {{ legal }}, and lands where no White man can jump it.
        show: 16x23
        expect: {legal: [16x23], after: {16x23: {after: {any: {captures: 0}}}}}
      24-20:
        say: That offers nothing, so Black is free to choose a move.
        expect: {legal: [15-18, 15-19, 16-19]}
    play: 24-19
    say: >-
      Black has to jump. The man on 16 cannot, because 23 is occupied, so the only legal move is
      {{ legal }}.
    mark: [15, 19, 24]
    expect: {legal: [15x24], squares: {16: black man, 23: white man}}
  - play: 15x24
    say: Black has captured a man, and has landed just where White wanted.
    mark: [24]
    expect: {captures: 1, wins: {side: white, within: 1}}
  - ask: You are White. Capture both of Black's men in one move.
    ask_expect: {turn: white, legal: [28x19x12]}
    accept: {captures: 2}
    hint: Start with the man at the side of the board, and do not stop after one jump.
    play: 28x19x12
    say: White gave a man away, and captures two in return. Black has no pieces left, and White wins.
    expect: {result: white, pieces: {black: 0, white: 2}}
