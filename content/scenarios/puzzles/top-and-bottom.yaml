title: Top and bottom
summary: White can take a corner, with nine squares left.
tags: [puzzle, edges, medium]
from: >-
  e6 f4 f3 f2 c3 c4 b3 c6 g4 f7 d6 f5 f6 c7 g6 e7 f8 h6 e8 d3 h5 h4 c5 b4 h3 h2 c2 e2 a3 b6
  b5 a6 e3 g5 g3 a4 d1 d2 f1 e1 a5 d7 g7 d8 c8 a2 b7 c1 b1 g2 h1
expect: {empty: 9, turn: white, playable: [h8]}
steps:
  - ask: White to play and win. Only one move does it.
    ask_expect: {turn: white, winning: [g1], could_play: {black: [g1]}}
    accept: winning
    hint: Look at the top edge, and ask what happens if Black gets to move there first.
    replies:
      h8:
        say: >-
          A corner, but Black now closes the gap on g1 and wins by {{ perfect.black }} to {{ perfect.white }}
          with perfect play.
        show: g1
        expect:
          best: [g1]
          perfect: {black: 34, white: 30}
          after: {g1: {stable: [b1-h1]}}
    play: g1
    say: >-
      White wedges between f1 and h1, and can take a1 with the five discs in between. Perfect play gives White
      {{ perfect.white }} discs.
    mark: [g1, a1]
    expect:
      stable: [g1]
      takes: {side: white, squares: [a1], within: 1}
      squares: {f1: black, h1: black}
      perfect: {black: 20, white: 44}
      after: {any: {after: {a1: {squares: {b1-f1: white}}}}}
