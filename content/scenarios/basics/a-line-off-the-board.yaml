title: A line that runs off the board
summary: Four discs in a column, and no square beyond them to close the trap.
tags: [rules]
from: c4 e3 f4 c3 f5 e6 d2 b3 b4 b2 b1
expect: {squares: {b1-b4: black}}
steps:
  - say: >-
      White cannot play b5. The line above it crosses four Black discs and then leaves the board, so no
      White disc can close it.
    mark: [b1-b5]
    expect:
      turn: white
      illegal: [b5]
      squares: {b1-b4: black}
  - ask: White cannot trap b2 along its column. Find another way to flip it.
    ask_mark: [b2]
    ask_expect:
      turn: white
      illegal: [b5]
      squares: {c3: white, b1-b3: black, a1-a3 c1 c2: empty}
    accept: {squares: {b2: white}}
    hint: Which White disc touches b2? Follow the line from that disc through b2.
    replies:
      a2:
        say: That touches b2, but the square beyond it, c2, is empty. This move traps {{ flipped }} instead.
        expect: {squares: {b2: black, c2: empty}}
      a3:
        say: That touches b2, but the square beyond it, c1, is empty. This move traps {{ flipped }} instead.
        expect: {squares: {b2: black, c1: empty}}
    play: a1
    say: >-
      The diagonal from a1 is closed by White's c3. A disc that is safe along one line may be open along
      another.
    mark: [a1, b2, c3]
    expect:
      flips: [b2]
      closed_by: [c3]
