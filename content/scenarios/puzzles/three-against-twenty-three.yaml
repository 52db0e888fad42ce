title: Three against twenty-three
summary: Black would like to move without disturbing anything.
tags: [puzzle, edges, medium]
from: d3 e3 f4 c3 d2 f3 f5 f6 c4 c5 g5 g4 b3 h6 b5 a3 c2 c1 e2 b4 d1 f1
expect: {discs: {black: 3, white: 23}}
steps:
  - ask: White has four moves, marked on the board. Find the move for Black that adds nothing to them.
    ask_mark: [e1, a5, a6, b6]
    ask_expect: {turn: black, moves: {white: [e1, a5, a6, b6]}, fewest_replies: [b1]}
    accept: {moves: {white: [e1, a5, a6, b6]}}
    hint: Flipping part of White's outer wall usually gives White a target. A flip along an edge may not.
    replies:
      a5:
        say: That is on an edge, but it flips inwards. White can now play {{ moves.white }}.
        expect: {flips: [c3, b4]}
      a4:
        say: The flips lead away from the edge, and White has {{ mobility.white }} moves.
        expect: {flips: [c2, b3]}
    play: b1
    say: >-
      Black flips only {{ flipped }}, along the edge. It is White's turn again with the same four moves,
      so Black has gained a tempo.
    expect: {flips: [c1], moves: {white: [e1, a5, a6, b6]}, turn: white}
