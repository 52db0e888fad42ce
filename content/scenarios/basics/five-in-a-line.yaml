title: Five in a line
summary: One disc can close a trap from the far side of the board.
tags: [rules]
from: c4 e3 f4 c3 d3 c5 f3 g3 c2 d2 b4 b3 e1 f5 a3 c1 g4 h4
expect: {after: {h3: {flips: 5, closed_by: [b3]}}}
steps:
  - ask: Black has only {{ phrase.discs.black }}. Flip five White ones with a single move.
    drill: true
    ask_expect:
      turn: black
      squares: {c3-g3 c4-h4: white, h3: empty, b3 b4: black}
    accept: {flips: 5}
    hint: Look along the long White rows. You need a Black disc at one end, and an empty square at the other.
    replies:
      e6:
        say: That diagonal held only {{ phrase.flips }}. Look along the rows.
        expect: {flips: [c4, d5], closed_by: [b3]}
    play: h3
    say: >-
      The line runs along row 3 to Black's b3. The White line in row 4 is longer still, but it leaves no
      square at its end to play on.
    mark: [h3, b3]
    expect:
      flips: [c3-g3]
      squares: {c4-h4: white, b4: black}
      closed_by: [b3]
