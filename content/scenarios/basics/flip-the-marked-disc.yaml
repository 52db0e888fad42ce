title: Flip the marked disc
summary: Work backwards from your own discs to find the one square that will do.
tags: [rules]
from: e6 d6 c5 f6 e7 b6 g6 f8
expect: {only: {b5: {squares: {c5: black}}}}
steps:
  - ask: You are Black. Flip the disc on c5.
    drill: true
    ask_mark: [c5]
    ask_expect:
      turn: black
      squares: {d5: black, d4 c5 b6 d6: white, b4 c4 b5 c6: empty}
    accept: {squares: {c5: black}}
    hint: Only one Black disc touches c5. Follow the line from it, through c5 and out the other side.
    replies:
      c4:
        say: The column from c4 crosses c5 and ends on an empty square. This move flips only {{ flipped }}.
        expect: {squares: {c5: white, c6: empty}}
      c6:
        say: The column from c6 crosses c5 and ends on an empty square. This move flips only {{ flipped }}.
        expect: {squares: {c5: white, c4: empty}}
    play: b5
    say: Black's d5 closes the row. The column and the diagonals through c5 had no Black disc to close them.
    mark: [b5, c5, d5]
    expect:
      flips: [c5]
      squares: {c4 c6 b4 a7 e3: empty, d4 b6 d6 e7 f8: white}
      closed_by: [d5]
