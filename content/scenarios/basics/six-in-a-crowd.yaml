title: Six in a crowd
summary: Ten moves to choose from, and every direction to count.
tags: [rules]
from: e6 f6 g6 e7 c4 h6 f5 g4 e8 d6 c5 c6 d7 c8 f7 b5 g5 f4 d8
expect: {mobility: {white: 10}}
steps:
  - ask: White has one move that flips six discs. Find it.
    drill: true
    ask_expect:
      turn: white
      only: {f8: {flips: 6}}
      after: {f8: {lines: 3}}
    accept: {flips: 6}
    hint: No single line is long enough. Look for a square from which several lines lead into the Black crowd.
    replies:
      d3:
        say: Three lines, but they add up to only {{ phrase.flips }}.
        expect: {lines: 3, flips: 3}
      b4:
        say: A long line, but it holds only {{ phrase.flips }}, and no other direction adds to them.
        expect: {lines: 1}
      g8:
        say: That flips {{ phrase.flips }}, along the diagonal. Try the square next door.
        expect: {flips: [e6, f7]}
    play: f8
    say: >-
      From f8, the column is closed by f5, the diagonal by c5, and the row by c8. Two discs flip in each
      direction, and that makes {{ flips }}.
    mark: [f5, c5, c8]
    expect:
      flips: [f6, f7, d6, e7, d8, e8]
      lines: 3
      closed_by: [f5, c5, c8]
