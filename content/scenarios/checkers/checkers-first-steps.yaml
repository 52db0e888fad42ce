title: First steps in Checkers
summary: Twelve men a side, and only the front row can move.
tags: [checkers, rules]
game: checkers
expect: {pieces: {black: 12, white: 12}}
steps:
  - say: >-
      Black's men stand on squares 1 to 12, and move down the board. Only the marked ones, in front, have an
      empty square to go to.
    mark: [9, 10, 11, 12]
    expect:
      squares: {1: black, 2: black, 3: black, 4: black, 5: black, 6: black,
        7: black, 8: black, 9: black, 10: black, 11: black, 12: black}
      legal: [9-13, 9-14, 10-14, 10-15, 11-15, 11-16, 12-16]
  - play: 11-15
    say: Black plays {{ move }}, one step diagonally forwards. The same man could have gone to 16.
    mark: [11, 15, 16]
    expect: {squares: {16: empty}}
  - ask: White's men move up the board. Put one on square 17.
    ask_mark: [17]
    ask_expect: {only: {21-17 22-17: {squares: {17: white}}}}
    accept: {squares: {17: white}}
    hint: Two White men touch that square at its corners. Choose either of them, and then choose 17.
    play: 22-17
    say: >-
      White plays {{ move }}. The man from 21 could have gone there too. A man at the side, like that one, has
      only one way forwards.
    mark: [21]
    expect: {squares: {21: white man}}
