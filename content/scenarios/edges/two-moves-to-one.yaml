title: Mine, yours, mine
summary: Black gets the first and the last move on the bottom edge, and White pays for it.
tags: [tempo, edges]
from: >-
  e6 f4 e3 f2 d3 c5 c4 c3 d2 d6 g5 f6 f7 f8 b5 b3 f5 a6 a3 c2 c1 g4 h4 f3 g3 e2 d1 b6 b4 h5
  h6 h3 h2 g6 d7 c6 e7 c7 e1 g1 h7 a4 a5 a2
expect:
  turn: black
  after: {d8 e8 g8: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
steps:
  - say: >-
      White has only the four marked moves, all close to empty corners. Black would love it to be White's
      turn. The trouble is that Black must move first.
    mark: [b1, f1, b2, g7]
    expect:
      turn: black
      moves: {white: [b1, f1, b2, g7]}
      squares: {a1 h1 a8 h8: empty}
  - play: d8
    say: Black starts on the bottom edge. This gives White one new move, on e8.
    mark: [e8]
    expect: {moves: {white: [b1, f1, b2, g7, e8]}}
  - play: e8
    say: >-
      White uses it. Each side has had one move here, and it is Black's turn again. So far, nobody has gained
      a move.
    mark: [d8, e8]
    expect: {turn: black}
  - ask: Have the last word on the bottom edge. Leave White with only the four marked moves.
    ask_mark: [b1, f1, b2, g7]
    ask_expect:
      squares: {d8: black, e8 f8: white, g8: empty}
      only: {g8: {moves: {white: [b1, f1, b2, g7]}}}
    accept: {moves: {white: [b1, f1, b2, g7]}}
    hint: White's two discs on the bottom edge have a Black disc at one end.
    replies:
      b8:
        say: That leaves White {{ mobility.white }} moves, and one is another move on this edge, at c8.
        show: c8
        expect: {playable: [c8]}
    play: g8
    say: >-
      Black has played twice on this edge, and White once. That is a tempo. White is back to the same four
      moves, and this time has to play one.
    mark: [b1, f1, b2, g7]
    expect:
      turn: white
      legal: [b1, f1, b2, g7]
      moves: {black: [f1, b2, g2, a7, b7, b8, c8]}
      takes: {side: black, squares: [a1, h1, a8, h8], within: 1}
  - play: f1 h1
    say: All four give up a corner. White tries f1, and Black takes h1.
    mark: [h1]
    expect: {squares: {h1: black}}
