title: White's three replies
summary: Perpendicular, diagonal and parallel.
tags: [openings]
from: f5
steps:
  - say: >-
      Black has played f5, making a line along row 5. White has three replies, and each makes a White line
      of three.
    mark: [f4, d6, f6]
    expect:
      legal: [f4, d6, f6]
      squares: {d5-f5: black}
      after:
        d6: {squares: {d4-d6: white}}
        f6: {squares: {d4-f6: white}}
        f4: {squares: {d4-f4: white}}
  - play: d6
    say: >-
      White's line runs down the board, at right angles to the one Black made. This is the
      **perpendicular** opening. Use the buttons to see the other two.
    mark: [d4, d5, d6]
    expect: {squares: {d4-d6: white}}
    variations:
      - title: Show f6
        steps:
          - play: f6
            say: White's line cuts across Black's on the slant. This is the **diagonal** opening.
            mark: [d4, e5, f6]
            expect: {squares: {d4-f6: white}}
      - title: Show f4
        steps:
          - play: f4
            say: White's line lies alongside Black's. This is the **parallel** opening.
            mark: [d4, e4, f4]
            expect: {squares: {d4-f4: white, d5-f5: black}}
