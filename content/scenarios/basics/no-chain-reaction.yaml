title: No chain reaction
summary: A disc that has just flipped does not trap anything itself.
tags: [rules]
from: f5 f4 d3 f6 g5 c4 f3 f2 g6 e6 f1 e3
steps:
  - say: Black will play c6, trapping d5 and e4 against f3. Keep your eye on the White disc on e5.
    mark: [f3-c6, e5]
    expect:
      squares: {e5: white}
      turn: black
      after: {c6: {flips: [d5, e4], closed_by: [f3]}}
  - play: c6
    say: >-
      Now d5 is Black, and e5 lies between it and f5. But d5 was flipped, not played, so it traps nothing.
      The disc on e5 stays White.
    mark: [d5, e5, f5]
    expect:
      flips: [d5, e4]
      squares: {d5: black, e5: white, f5: black}
    variations:
      - title: Could Black have flipped e5?
        steps:
          - ask: Black's c6 would leave e5 alone. Find a move that flips it.
            ask_mark: [e5]
            ask_expect:
              after: {c6: {squares: {e5: white}}, d6: {squares: {e5: black}, closed_by: [d3, f4, g6]}}
            accept: {squares: {e5: black}}
            hint: Your new disc must be on a straight line with e5, and a Black disc must close that line.
            play: c5
            say: >-
              From c5, the row is closed by f5. The diagonal from d6 to f4 would also do. Either way, e5
              is on a line from the new disc.
            mark: [c5-f5]
            expect:
              flips: [d4, e3, d5, e5]
              closed_by: [f2, f5]
