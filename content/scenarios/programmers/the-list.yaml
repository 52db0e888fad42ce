title: The list, turn by turn
summary: Each move changes the discs, so the list of legal moves is made again from nothing.
tags: [rules, mobility]
steps:
  - say: "There are {{ empty }} empty squares, and {{ mobility.black }} of them are legal. Black's list is {{ legal }}."
    expect:
      legal: [d3, c4, f5, e6]
      turn: black
  - play: f5
    say: "White's list is {{ legal }}. It is not kept from last time and patched. It is worked out afresh."
    expect:
      legal: [f4, d6, f6]
      turn: white
  - ask: Play the move for White that leaves Black the shortest list of legal moves.
    drill: true
    ask_expect: {turn: white, fewest_replies: [f6]}
    accept: {mobility: {black: 4}}
    hint: Picture each move played, and count the squares from which Black could then trap a White disc.
    replies:
      d6:
        say: That leaves Black {{ mobility.black }} moves. One of the others leaves fewer.
        expect: {mobility: {black: 5}}
      f4:
        say: That leaves Black {{ mobility.black }} moves. One of the others leaves fewer.
        expect: {mobility: {black: 5}}
    play: f6
    say: >-
      Black's list is now {{ legal }}. Trying each move and measuring the result is how a computer
      player begins.
    expect: {turn: black, mobility: {black: 4}}
