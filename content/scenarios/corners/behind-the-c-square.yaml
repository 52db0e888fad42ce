title: Behind the C-square
summary: White has a disc on a2, and Black can make it cost a corner.
tags: [corners, edges]
from: f5 f6 c4 f4 g6 c5 b5 h6 g4 d3 f7 a6 b4 a4 h5 h4 f3 e6 b3 f8 h3 a2
expect: {squares: {a2: white}, takes: {side: black, squares: [a1], within: 2}}
steps:
  - ask: White has just played a2. Find the move that makes sure of a1 on Black's next turn.
    ask_mark: [a2]
    ask_expect:
      squares: {a2: white, a3: empty}
      illegal: [a1]
      only: {a3: {takes: {side: black, squares: [a1], within: 1}}}
    accept: {takes: {side: black, squares: [a1], within: 1}}
    hint: Imagine playing a1 now. On which square is the closing disc missing?
    replies:
      a5:
        say: The correct edge, but too far down. A trap from a1 cannot reach across the empty a3.
        expect: {squares: {a3: empty}, after: {any: {illegal: [a1]}}}
    play: a3
    say: >-
      White would love to flip a3. But it can be trapped only along the edge, and White has already
      filled the squares on both sides.
    mark: [a2, a3, a4]
    expect:
      takes: {side: black, squares: [a1], within: 1}
      squares: {a2: white, a4: white}
      after: {any: {squares: {a3: black}}}
  - play: e3 a1
    say: White plays elsewhere, and Black traps a2 against a3.
    mark: [a1, a2, a3]
    expect: {flips: [a2], stable: [a1, a2, a3], closed_by: [a3]}
