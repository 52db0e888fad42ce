title: A disc on the diagonal
summary: Black is on an X-square. White needs one disc behind it that will stay White for a turn.
tags: [corners, diagonals]
from: e6 f4 g3 g4 f3 e2 d3 h3 f1 d1 h4 h5 f2 e3 d2 c3 c2 c1 g2
expect:
  squares: {g2: black}
  illegal: [h1]
  after: {f5: {takes: {side: white, squares: [h1], within: 1}}}
steps:
  - say: >-
      Black has played the X-square g2. White cannot take h1 yet, because every disc on the diagonal is
      Black.
    mark: [g2-d5]
    expect:
      turn: white
      illegal: [h1]
      squares: {g2-d5: black, c6-a8: empty}
  - play: f5
    say: >-
      White flips two discs, and e4 is the one that matters: it will close a trap from h1. Black has
      {{ phrase.mobility.black }}, and not one of them flips e4 back.
    mark: [e4, h1]
    expect:
      flips: [d3, e4]
      takes: {side: white, squares: [h1], within: 1}
      after: {any: {squares: {e4: white}, after: {h1: {squares: {g2: white}}}}}
    variations:
      - title: Would any disc on the diagonal do?
        steps:
          - play: d6
            say: This turns d5 White, and makes the same threat.
            mark: [d5, h1]
            expect: {squares: {d5: white}, could_play: {white: [h1]}}
          - play: c6
            say: >-
              But Black flips d5 back. The diagonal is all Black again, and White still cannot play h1.
            mark: [d5]
            expect:
              squares: {g2-c6: black}
              illegal: [h1]
              flips: [d5, d6]
  - play: c4 h1
    say: Black tries c4, and White takes the corner. No other Black move would have stopped it.
    mark: [h1, e4]
    expect: {squares: {h1-e4: white}}
