title: Six in a crowd
summary: Eleven moves to choose from, and every direction to count.
tags: [rules]
from: f5 f4 d3 f6 g5 c4 f3 f2 g6 e6 f1 e3 f7 c3 c2 g4 c6 d6 d2 c1 c5
expect: {mobility: {white: 11}}
steps:
  - ask: White has two moves that flip six discs. Find either of them.
    ask_expect:
      turn: white
      only: {e2 h6: {flips: 6}}
      squares: {f1-f3 d2 d3 e3: black, d1 e1: empty}
      after: {h6: {flips: [d2-g5, g6, f6], closed_by: [c1, e6]}}
    accept: {flips: 6}
    hint: One of them touches six Black discs. The other uses White's c1, from a long way off.
    replies:
      g3:
        say: Close. Its two lines add up to {{ flips }}.
        expect: {lines: 2, flips: 5}
      g7:
        say: Close. Its two lines add up to {{ flips }}.
        expect: {lines: 2, flips: 5}
      h7:
        say: A long line, but it is the only one, and it holds {{ flips }} discs.
        expect: {lines: 1}
      d1:
        say: That column gives {{ flips }} discs, and no other direction adds to them.
        expect: {flips: [d2-d5]}
    play: e2
    say: >-
      From e2, four lines are closed by c2, c4, e6 and g4. The other answer is h6, with four discs on its
      diagonal and two in its row.
    mark: [c2, c4, e6, g4]
    expect:
      flips: [d2, d3, e3, e4, e5, f3]
      lines: 4
      closed_by: [c2, c4, e6, g4]
    variations:
      - title: See the other answer
        steps:
          - play: h6
            say: >-
              The diagonal runs all the way to c1, and the row is closed by e6. That makes {{ flips }}
              again.
            mark: [c1, e6]
            expect:
              flips: [d2-g5, g6, f6]
              closed_by: [c1, e6]
