title: No chain reaction
summary: A disc that has just flipped does not trap anything itself.
tags: [rules]
from: c4 e3 f4 c3 d6 e6
steps:
  - say: Black will play d3, trapping d4 against d5. Keep your eye on the White disc on e4.
    mark: [d3-d5, e4]
    expect:
      squares: {e4: white}
      turn: black
      after: {d3: {flips: [d4], closed_by: [d5]}}
  - play: d3
    say: >-
      Now d4 is Black, and e4 lies between it and f4. But d4 was flipped, not played, so it traps nothing.
      The disc on e4 stays White.
    mark: [d4, e4, f4]
    expect:
      flips: [d4]
      squares: {d4: black, e4: white, f4: black}
    variations:
      - title: Could Black have flipped e4?
        steps:
          - ask: Black's d3 would leave e4 alone. Find a move that flips it.
            drill: true
            ask_mark: [e4]
            ask_expect:
              after: {d3: {squares: {e4: white}}}
            accept: {squares: {e4: black}}
            hint: Your new disc must be on a straight line with e4, and a Black disc must close that line.
            play: f3
            say: From f3, the diagonal is closed by d5. This time e4 is on a line from the new disc, so it flips.
            mark: [f3-d5]
            expect:
              flips: [e4]
              closed_by: [d5]
