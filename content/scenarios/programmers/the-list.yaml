title: The list, turn by turn
summary: Each move changes the discs, so the list of legal moves is made again from nothing.
tags: [rules, mobility]
steps:
  - say: "Of {{ empty }} empty squares, {{ mobility.black }} flip something. Black's list is {{ legal }}."
    expect:
      legal: [d3, c4, f5, e6]
  - play: f5
    say: "White's list is {{ legal }}. It is not kept from last time and patched. It is worked out afresh."
    expect:
      legal: [f4, d6, f6]
  - ask: Play the move for White that leaves Black the shortest list of legal moves.
    accept: {mobility: {black: 4}}
    hint: Picture each move played, and count the squares from which Black could then trap a White disc.
    replies:
      d6: That leaves Black {{ mobility.black }} moves. One of the others leaves fewer.
      f4: That leaves Black {{ mobility.black }} moves. One of the others leaves fewer.
    play: f6
    say: >-
      Black's list is now {{ legal }}. Trying each move and measuring the result is how a computer
      player begins.
    variations:
      - title: Check d6
        steps: [{play: d6, say: "Black has {{ mobility.black }} moves.", expect: {mobility: {black: 5}}}]
      - title: Check f4
        steps: [{play: f4, say: "Black has {{ mobility.black }} moves.", expect: {mobility: {black: 5}}}]
