title: The last word
summary: White starts an exchange on an edge. Can you finish it?
tags: [tempo, edges]
from: >-
  d3 c3 f5 d6 c6 f6 d7 g5 c4 c5 g6 c7 b5 e3 e6 d8 f2 f4 e7 f3 e2 b4 a3 g4 d2 h6 c8 f7 e8 a4
  a5 b6 g3 f8 g8 a6 b3 a2 h3
steps:
  - say: >-
      These Black discs form a wall. White could break through it, but Black would be glad of the new targets.
    mark: [b3, c3, d3, d2, e2, f2]
    expect:
      turn: white
      squares: {b3-d3 d2-f2: black}
      exposed: [b3, c3, d3, d2, e2, f2]
      moves: {black: [h4, h5, a7, b7, g7, h7]}
      only: {h4 b7 g7 b8: {illegal: [a1, b1, c1, d1, e1, f1, g1, h1, b2, c2, g2, h2]}}
  - play: h4 h5
    say: So White plays h4, and Black flips that disc from h5. So far the exchange is even.
    mark: [h4, h5]
    expect: {squares: {h3-h5: black}}
  - ask: Gain a tempo for White. Find the move after which every Black move gives you a corner.
    ask_expect:
      only: {h2: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
      moves: {black: [a7, b7, g7, h7]}
    accept: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}
    hint: Leave the wall alone. Who can have the last move in column h?
    replies:
      d1:
        say: That breaks the wall. Black now has new moves on c1, e1 and c2.
        expect: {flips: [d2, d3], legal: [c1, e1, c2, a7, b7, g7, h7]}
      h7:
        say: That is the correct edge, but the wrong end. Black can take h8.
        show: h8
        expect: {playable: [h8]}
    play: h2
    say: >-
      White takes back the edge and has the last word there, with the wall still standing. Black has
      {{ mobility.black }} moves, and each of them loses a corner.
    mark: [g2, a7, b7, g7]
    expect:
      legal: [g2, a7, b7, g7]
      squares: {b3-d3 d2-f2: black, h2-h6: white}
      takes: {side: white, squares: [a1, h1, a8, h8], within: 1}
