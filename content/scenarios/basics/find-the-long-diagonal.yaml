title: From corner to corner
summary: Follow a long diagonal through the crowd in the middle.
tags: [rules, diagonals]
from: f5 d6 c3 d3 c4 f4
steps:
  - ask: Play for Black on the long diagonal that joins a1 and h8.
    drill: true
    ask_mark: [a1, h8]
    ask_expect:
      turn: black
      playable: [f6]
      illegal: [a1, b2, g7, h8]
      squares: {e5: white, h1: empty, a8: empty}
    accept: [f6]
    hint: Run your finger down the diagonal from the top left corner, and stop when you meet a dot.
    replies:
      f3: That is on the other long diagonal, which joins h1 and a8.
      c6: That is on the other long diagonal, which joins h1 and a8.
      e6: Close. The diagonal passes through e5, and then carries on down and to the right.
    play: f6
    say: On this diagonal the letter and the number keep step. It runs a1, b2, c3, d4, e5, f6, g7, h8.
    mark: [a1-h8]
    expect:
      squares: {a1 b2 g7 h8: empty, c3-f6: black}
