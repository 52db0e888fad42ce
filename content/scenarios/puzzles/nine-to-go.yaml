title: Nine to go
summary: Black holds long runs on the edges. White has five moves.
tags: [puzzle, endgame, hard]
from: >-
  f5 d6 c7 g5 f4 f3 d3 c2 e3 c4 c3 b3 g4 f6 f7 c5 c6 e6 d2 b6 a5 h4 h5 a6 a3 c1 d7 b4 b5 h6
  e2 d1 f1 a4 a7 g6 a2 e1 b1 d8 g3 e7 f8 c8 e8 g7 b8 b2 h3 h2 g8
expect:
  empty: 9
  mobility: {white: 5}
  squares: {a2-a7 b8-g8 b1-f1: black}
steps:
  - ask: White to play and win. Find the one winning move, and carry it through.
    ask_expect:
      turn: white
      winning: [h7]
      moves: {black: [a1, f2, g2]}
      squares: {b2-f6: white, g7: black}
      only: {h7 h8: {squares: {g7: white}}}
      fewest_replies: [h7]
    accept: winning
    play_out: true
    hint: >-
      Black threatens to take a1 along the diagonal. Which move turns that whole diagonal white and leaves
      Black the fewest replies?
    replies:
      h8:
        say: The corner lets Black wedge on h7, and perfect play is a draw at {{ perfect.white }} each.
        show: h7
        expect: {best: [h7], perfect: {black: 32, white: 32}, squares: {h6: white}}
    play: h7
    say: >-
      Black has no disc left on the long diagonal that leads to a1. Its only moves are {{ moves.black }}, and
      each lets White into a corner.
    mark: [f2, g2]
    expect:
      squares: {b2-g7: white, a1 h8: empty}
      moves: {black: [f2, g2], white: [f2, g2, b7]}
      takes: {side: white, squares: [a1, h1], within: 1}
      perfect: {black: 22, white: 42}
