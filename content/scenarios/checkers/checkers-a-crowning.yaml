title: A crowning
summary: A man becomes a king, waits a turn, and then jumps backwards.
tags: [checkers, rules]
game: checkers
board: W:W11,24:B6,7,19
steps:
  - ask: White has two jumps to choose from. Play the one that makes a king.
    ask_expect: {legal: [11x2, 24x15], only: {11x2: {crowned: true}}}
    accept: {crowned: true}
    hint: White's men are crowned on the top row.
    replies:
      24x15:
        say: That captures a man, but it lands in the middle of the board.
        expect: {captures: 1, crowned: false}
    play: 11x2
    say: >-
      White has a king on 2. A king there could jump the man on 6, but the crowning has ended White's
      move.
    mark: [2, 6]
    expect:
      crowned: true
      turn: black
      squares: {2: white king, 6: black man}
      legal: [19x28]
      after: {19x28: {playable: [2x9]}}
  - play: 19x28
    say: Black would like to rescue the man on 6, but has a jump elsewhere and must play it.
    expect: {captures: [24], squares: {6: black man}}
  - ask: Use White's new king to make a capture that no White man could make.
    ask_expect: {squares: {2: white king}}
    accept: {captures: [6]}
    hint: A king may go down the board as well as up.
    play: 2x9
    say: The king jumps backwards, towards White's own side. It stays a king wherever it goes.
    expect: {squares: {9: white king}, kings: {white: 1, black: 0}}
