title: First steps in Checkers
summary: Twelve men a side, and only the front row can move.
tags: [checkers, rules]
game: checkers
steps:
  - say: >-
      Black's men start on squares 1 to 12 and move down the board. Only the four in front have an empty
      square to go to.
    mark: [9, 10, 11, 12]
    expect:
      pieces: {black: 12, white: 12}
      legal: [9-13, 9-14, 10-14, 10-15, 11-15, 11-16, 12-16]
  - play: 11-15
    say: Black plays {{ move }}, one step diagonally forwards. The same man could have gone to 16.
    mark: [11, 15]
  - ask: White's men move up the board. Put one on square 17.
    ask_mark: [17]
    accept: {squares: {17: white}}
    hint: Two White men touch that square at its corners. Choose either of them, and then choose 17.
    play: 22-17
    say: >-
      That is {{ move }}. The man from 21 could have gone there too. A man at the side, like that one, has
      only one way forwards.
    mark: [21]
