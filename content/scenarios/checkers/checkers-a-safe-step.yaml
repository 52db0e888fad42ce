title: A safe step
summary: Either step brings Black's man next to a White man. Only one loses a piece.
tags: [checkers, rules]
game: checkers
board: B:W18,23,27:B3,9,10
expect:
  after:
    10-14: {after: {any: {captures: 0}}}
    10-15: {after: {any: {captures: [15]}}}
steps:
  - ask: Move Black's man on 10 to a square where White cannot jump it.
    ask_mark: [10]
    ask_expect: {playable: [10-14, 10-15], squares: {18: white man}}
    accept: [10-14]
    hint: For each step that it could take, find the square on which White's man from 18 would land.
    replies:
      10-15:
        say: The square behind it, 11, is empty. White must play {{ legal }}.
        show: 18x11
        expect: {squares: {11: empty}, legal: [18x11]}
      9-14:
        say: That is the wrong man, and it leaves 9 empty. White must play {{ legal }}.
        show: 18x9
        expect: {squares: {9: empty}, legal: [18x9]}
    play: 10-14
    say: >-
      White cannot jump 14, because Black has a man on 9, the landing square. Men that stand together often
      protect each other.
    mark: [9, 14, 18]
    expect: {illegal: [18x9], squares: {9: black man}}
