title: No good answer
summary: Black has three discs on the right edge, and a problem.
tags: [puzzle, edges, hard]
from: >-
  f5 f6 e6 d6 c5 e3 f2 c4 e7 c6 b5 f8 b4 b3 d3 f4 g5 c3 d7 f7 e8 d8 a3 b6 g6 a5 c7 a4 a6 f3
  g4 h6 c8 b8 h7 g3 h5 f1 g7
expect:
  squares: {h5-h7: black, h1-h4 h8: empty}
  takes: {side: white, squares: [h8], within: 2}
steps:
  - ask: White to play and take a corner next turn, against any defence.
    ask_expect: {turn: white, after: {h4 h3: {squares: {h4: black}, playable: [h8]}}}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      Attack the discs on the right edge. Black can flip the attacker, so make a second threat with the
      same move.
    replies:
      h3:
        say: That leaves a gap on h4, and Black can keep you out of the corners for now.
        show: e2
        expect: {squares: {h4: empty}, after: {e2: {illegal: [a1, h1, a8, h8]}}}
    play: h4
    say: >-
      White now has two ways into h8. One runs down the edge from h4, and the other along the diagonal
      from f6, which this move flipped.
    mark: [h4, f6, h8]
    expect:
      flips: [g4, g5, f6, e7]
      takes: {side: white, squares: [h8], within: 1}
      after: {g1 h8: {closed_by: [h4, f6]}}
  - play: h3 h8
    say: Black deals with the edge, and White comes in by the diagonal.
    expect: {flips: [g7], stable: [h8], closed_by: [f6]}
