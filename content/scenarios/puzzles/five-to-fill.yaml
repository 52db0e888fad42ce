title: Five to fill
summary: White can play at the top or at the bottom.
tags: [puzzle, parity, easy]
from: >-
  d3 c5 b6 b5 f6 f5 g6 f3 f4 e3 c3 g4 h3 h4 g3 h2 d6 e2 e1 c6 a5 e6 h5 h6 e7 c4 g5 f7 b4 c7
  f8 a3 c8 c2 d2 b3 d7 a7 f2 b7 a4 f1 a8 e8 d8 a6 d1 c1 a2 b8 g2 h1 g1 b2 a1
expect: {empty: 5, turn: white, legal: [b1, g7, g8]}
steps:
  - ask: White to play and win. Count the empty squares in each region first.
    ask_expect:
      turn: white
      winning: [b1]
      regions: [1, 4]
      after: {b1: {regions: [4], turn: black}}
    accept: winning
    hint: One region has an odd number of squares. Playing there leaves Black to open the even one.
    replies:
      g7:
        say: >-
          That opens the even region, and Black can take b1 as well. Black wins by {{ perfect.black }} to
          {{ perfect.white }} with perfect play.
        show: b1
        expect: {regions: [1, 3], best: [b1], perfect: {black: 40, white: 24}}
      g8:
        say: >-
          You gain edge discs, but Black gets b1 and wins by {{ perfect.black }} to {{ perfect.white }} with
          perfect play.
        show: b1
        expect: {flips: [c8-f8], best: [b1], perfect: {black: 40, white: 24}}
    play: b1
    say: Four squares remain, and Black must go first.
    mark: [g7, h7, g8, h8]
    expect: {regions: [4], turn: black, perfect: {black: 28, white: 36}}
  - play: h7 g7 h8 g8
    say: Black gets the corner, but White moves last and wins by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white, squares: {h8: black, g8: white}}
