title: Five in a line
summary: One disc can close a trap from the far side of the board.
tags: [rules]
from: c4 e3 f4 c5 c6 b6 d6 f5 e6 f6 g6 f3 d3 g5
expect: {after: {a6: {flips: 5, closed_by: [g6]}}}
steps:
  - ask: Black has only {{ discs.black }} discs. Flip five White ones with a single move.
    ask_expect:
      turn: black
      squares: {c5-g5 b6-f6: white, b5 h5 a6: empty, g6: black}
    accept: {flips: 5}
    hint: Two rows hold five White discs side by side. Which of them has a Black disc at one end?
    replies:
      d7:
        say: That column held only {{ flips }} White discs. Look along the rows.
        expect: {flips: [d4, d5, d6], closed_by: [d3], squares: {d1 d2 d8: empty}}
    play: a6
    say: >-
      The line runs along row 6 to Black's g6. Row 5 has five White discs too, but both of its ends are
      empty.
    mark: [a6, g6]
    expect:
      flips: [b6-f6]
      squares: {b5 h5: empty, c5-g5: white}
      closed_by: [g6]
