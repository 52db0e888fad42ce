title: Both at once
summary: Two discs, two different lines, one square.
tags: [rules]
from: d3 c5 c6 c3 c4 c7 b4 f3
expect: {only: {d6: {squares: {c5: black, d5: black}}}, after: {d6: {lines: 2}}}
steps:
  - ask: You are Black. Flip both marked discs with one move.
    drill: true
    ask_mark: [c5, d5]
    ask_expect: {turn: black}
    accept: {squares: {c5: black, d5: black}}
    hint: They need not be in the same line. Look for a dot that touches both.
    replies:
      b6:
        say: That flips {{ flipped }} alone. No line from b6 passes through d5.
        expect: {flips: [c5]}
      e6:
        say: That flips {{ flipped }} alone. No line from e6 passes through c5.
        expect: {flips: [d5]}
      f5:
        say: Both discs are in that row, but the row ends on the empty b5. Only {{ flipped }} flips.
        expect:
          flips: 1
          squares: {c5-e5: white, b5: empty}
    play: d6
    say: Straight up, d5 is closed in by d4. On the diagonal, c5 is closed in by b4.
    mark: [d4, b4]
    expect:
      flips: [c5, d5]
      closed_by: [d4, b4]
