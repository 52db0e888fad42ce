title: Two quiet moves
summary: One keeps Black short of moves, and the other gives Black a corner.
tags: [quiet moves, corners]
from: d3 c3 b3 f4 f6 c2 d2 c4 b4 d1 f3 a3 e1 f5 c1 a4 e3 f2 g6
expect:
  only: {b2 e2: {quiet: true}}
  mobility: {black: 10}
  after: {e2: {mobility: {black: 8}}, b2: {playable: [a1]}}
steps:
  - ask: White has two quiet moves. Play the one that does not let Black take a corner.
    ask_expect:
      turn: white
      only: {b2 e2: {quiet: true}}
      moves: {black: [f1, a2, e2, g2, g3, g4, a5, b5, c5, g5]}
    accept: {quiet: true, illegal: [a1, h1, a8, h8]}
    hint: Both are on row 2. Look at where your new disc would stand.
    replies:
      b2:
        say: Perfectly quiet, but it is an X-square, and Black can take a1.
        show: a1
        expect: {quiet: true, playable: [a1]}
    play: e2
    say: >-
      White fills the hole and flips {{ flipped }}. Black gains nothing, and its moves fall to
      {{ mobility.black }}.
    mark: [d3]
    expect: {flips: [d3], quiet: true, moves: {black: [f1, a2, g2, g3, g4, a5, c5, g5]}}
