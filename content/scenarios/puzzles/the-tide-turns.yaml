title: The tide turns
summary: All four corners are empty, with eight squares to go.
tags: [puzzle, endgame, hard]
from: >-
  c4 c5 f6 f5 d6 e3 c6 b5 c3 c2 g5 g6 f3 g3 f4 h6 b6 e6 d3 d7 e2 f1 h3 f2 d2 e1 a5 b4 h5 g4
  h4 h2 b3 a6 c8 f7 e7 e8 c7 a4 f8 g8 d8 b8 a3 b7 c1 d1 g1 a2 b1 g2
expect: {empty: 8, squares: {a1: empty, h1: empty, a8: empty, h8: empty}}
steps:
  - ask: Black to play and win. Only one first move will do, and the rest is yours to find.
    ask_expect: {turn: black, winning: [g7], squares: {g7: empty, h7: empty, h8: empty}}
    accept: winning
    play_out: true
    hint: >-
      Three squares are empty at the bottom right. If White takes h8, which square would you like
      to have left?
    replies:
      h7:
        say: >-
          The correct area, but White can answer in the corner and flip that disc. White wins by
          {{ perfect.white }} to {{ perfect.black }} with perfect play.
        show: h8
        expect: {best: [h8], perfect: {black: 31, white: 33}, after: {h8: {squares: {h7: white}}}}
    play: g7
    say: >-
      If White takes h8, Black wedges on h7 and can then take h1. White's other moves give a corner away
      at once.
    mark: [h7, h8, h1]
    expect:
      moves: {white: [b2, h7, h8]}
      perfect: {black: 43, white: 21}
      after:
        h8 h7: {takes: {side: black, squares: [h1], within: 1}}
        b2: {playable: [a1]}
        h7: {playable: [h8]}
    variations:
      - title: Show the winning line
        steps:
          - play: g7 h8 h7
            say: Black is wedged in, and White's only move is {{ moves.white }}.
            expect:
              moves: {white: [b2]}
              squares: {h6: white, h7: black, h8: white}
              after: {b2 h1: {skipped: white}}
          - play: b2 h1 a8
            say: White is skipped along the way, and Black takes two corners.
            expect: {squares: {h1: black, a8: black}}
          - play: a7 a1
            say: The third corner ends it. Black wins by {{ discs.black }} to {{ discs.white }}.
            expect: {result: black, squares: {a1: black}}
