title: Naming the squares
summary: A column's letter and a row's number meet at exactly one square.
tags: [rules]
steps:
  - say: Columns run down the board. This is column c, the third from the left.
    mark: [c1-c8]
  - say: Rows run across it. This is row 7, the seventh from the top.
    mark: [a7-h7]
  - say: They cross at c7. To find any square, go along to its letter and then down to its number.
    mark: [c7]
    expect: {squares: {c7: empty}}
  - say: >-
      Every game starts with Black on d5 and e4, and White on d4 and e5. Find each of the four before you
      go on.
    expect:
      squares: {d5 e4: black, d4 e5: white}
  - ask: Black moves first. Play on e6.
    drill: true
    ask_expect: {turn: black}
    hint: Column e is the fifth from the left. Follow it down to row 6.
    replies:
      f5: That is f5, the sixth column and the fifth row. You want the fifth column and the sixth row.
      d3: That is d3. You want the next column, and further down.
      c4: That is c4. Column e is further to the right.
    play: e6
    say: Column e, row 6. The new disc flips its neighbour on {{ flipped }}.
    mark: [e6]
    expect:
      flips: [e5]
  - ask: It is White's turn. Play on f4.
    drill: true
    ask_expect: {turn: white, legal: [f4, d6, f6]}
    hint: Two of the dots are in column f. Row numbers grow as you go down. {{ general }}
    replies:
      f6: The correct column, but that is row 6. Row 4 is higher up.
      d6: That is d6. The letter gives the column, and f is the sixth.
    play: f4
    say: Column f, row 4. That is all there is to it.
    mark: [f4]
