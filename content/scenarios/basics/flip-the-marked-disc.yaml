title: Flip the marked disc
summary: Work backwards from your own discs to find the one square that will do.
tags: [rules]
from: d3 c5 c6 c3 c4 c7 b4 f3
expect: {only: {f6: {squares: {e5: black}}}}
steps:
  - ask: You are Black. Flip the disc on e5.
    ask_mark: [e5]
    ask_expect:
      turn: black
      squares: {d4: black, e4 d5 e5: white, f4-f6 d6 e6: empty}
    accept: {squares: {e5: black}}
    hint: Only one Black disc touches e5. Follow the line from it, through e5 and out the other side.
    replies:
      f5:
        say: >-
          The row from f5 crosses three White discs and ends on an empty square. This move flips only
          {{ flipped }}.
        expect: {squares: {c5-e5: white, b5: empty}}
      e6:
        say: >-
          The column from e6 crosses two White discs and ends on an empty square. This move flips only
          {{ flipped }}.
        expect: {squares: {e5: white, e4: white, e3: empty}}
    play: f6
    say: Black's d4 closes the diagonal. The row and the column through e5 had no Black disc to close them.
    mark: [f6, e5, d4]
    expect:
      flips: [e5]
      squares: {b5 f5 e3 e6: empty, c5 d5 e4: white}
      closed_by: [d4]
