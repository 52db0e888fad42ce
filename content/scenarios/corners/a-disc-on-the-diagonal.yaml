title: A disc on the diagonal
summary: Black is on an X-square. White needs one disc behind it that will stay White for a turn.
tags: [corners, diagonals]
from: c4 e3 f2 c5 e6 g1 c6 e7 f4 b6 e8 f5 a6 f3 g2
expect:
  squares: {g2: black}
  illegal: [h1]
  after: {d6: {takes: {side: white, squares: [h1], within: 1}}}
steps:
  - say: >-
      Black has played the X-square g2. White cannot take h1 yet, because every disc on the diagonal is
      Black.
    mark: [g2-c6]
    expect:
      turn: white
      illegal: [h1]
      squares: {g2-c6: black, b7 a8: empty}
  - play: d6
    say: >-
      White flips d5, which will close a trap from h1. Black has {{ mobility.black }} moves, and not one
      of them flips d5 back.
    mark: [d5, h1]
    expect:
      flips: [d5]
      takes: {side: white, squares: [h1], within: 1}
      after: {any: {squares: {d5: white}, after: {h1: {closed_by: [d5]}}}}
    variations:
      - title: Would any disc on the diagonal do?
        steps:
          - play: d3
            say: This flips e4, and makes the same threat.
            mark: [e4, h1]
            expect: {flips: [e4], could_play: {white: [h1]}}
          - play: g4
            say: >-
              But Black flips e4 back, along the row. The diagonal is all Black again, and White still
              cannot play h1.
            mark: [e4]
            expect:
              squares: {g2-c6: black}
              illegal: [h1]
              flips: [d4, e4, f4, f5]
  - play: d3 h1
    say: Black tries d3, and White takes the corner. No other Black move would have stopped it.
    mark: [h1, d5]
    expect: {squares: {h1-e4: white}}
