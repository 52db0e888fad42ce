title: No good answer
summary: White has three discs beside a corner on the top edge, and a problem.
tags: [puzzle, edges, hard]
from: >-
  e6 f6 f5 f4 f3 c5 f7 e3 e2 f2 d2 g4 g3 g5 h3 g6 h4 h5 h6 e1 d6 c3 f1 g1 d3 c4 c2 d7 c7 b1
  d8 g2 b6 b5
expect:
  squares: {e1-g1: white, d1 h1: empty}
  takes: {side: black, squares: [h1], within: 2}
steps:
  - ask: Black to play and take a corner next turn, against any defence.
    ask_expect:
      turn: black
      only: {d1: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
      after: {d1 c1: {squares: {d1: white}, playable: [h1]}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      Attack the discs on the top edge. White can flip the attacker, so make a second threat with the same
      move.
    replies:
      a5:
        say: That turns d5 black and threatens h1. But it is a single threat, and White meets it on c6.
        show: c6
        expect:
          squares: {d5: black}
          could_play: {black: [h1]}
          after: {c6: {illegal: [a1, h1, a8, h8]}}
      c1:
        say: That leaves a gap on d1. White fills it, and then you cannot take a corner.
        show: d1
        expect: {squares: {d1: empty}, after: {d1: {illegal: [a1, h1, a8, h8]}}}
    play: d1
    say: >-
      Black now has two ways into h1. One runs along the edge from d1, and the other up the diagonal from
      f3, which this move flipped.
    mark: [d1, f3, h1]
    expect:
      flips: [d2, d3, e2, f3]
      takes: {side: black, squares: [h1], within: 1}
      after: {a7 h1: {closed_by: [d1, f3]}}
  - play: c1 h1
    say: White deals with the edge, and Black comes in by the diagonal.
    expect: {flips: [g2], stable: [h1], closed_by: [f3]}
    variations:
      - title: What if White deals with the diagonal?
        steps:
          - play: f8 h1
            say: White flips f3 back, and Black comes in along the edge.
            expect: {flips: [e1-g1], closed_by: [d1], squares: {f3: white}}
