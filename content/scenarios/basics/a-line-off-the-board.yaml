title: A line that runs off the board
summary: Four discs in a column, and no square beyond them to close the trap.
tags: [rules]
from: d3 e3 f3 c5 b6 b5 c6 d7 e6 a6 c8 e8 a5 a4 c7
expect: {squares: {c5-c8: black}}
steps:
  - say: >-
      White cannot play c4. The line below it crosses four Black discs and then leaves the board, so no
      White disc can close it.
    mark: [c4-c8]
    expect:
      turn: white
      illegal: [c4]
      squares: {c5-c8: black}
  - ask: The column is no use to White. Flip c6 along another line.
    drill: true
    ask_mark: [c6]
    ask_expect:
      turn: white
      illegal: [c4]
      squares: {b6: white, c6: black, d6: empty}
    accept: {squares: {c6: white}}
    hint: Look along its row. You need a White disc on one side, and an empty square on the other.
    replies:
      b7:
        say: That touches c6, but the diagonal through it ends on the empty g2. This move traps {{ flipped }} instead.
        expect: {squares: {c6-f3: black, g2: empty}}
      d8: That traps {{ flipped }}, and leaves c6 alone.
    play: d6
    say: >-
      The row from d6 is closed by White's b6. A disc that is safe along one line may be open along
      another.
    mark: [d6, c6, b6]
    expect:
      flips: [c6]
      closed_by: [b6]
