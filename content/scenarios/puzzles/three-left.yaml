title: Three left
summary: White has two moves, and they lead to different winners.
tags: [puzzle, parity, easy]
from: >-
  d3 c3 b3 d2 c4 f5 d1 c6 e6 c5 f4 f3 d6 b4 g4 c7 d7 c2 a5 f7 e3 c1 e2 a3 b6 a6 a7 f1 b5 c8
  e1 g6 b8 a4 d8 a8 e7 b7 b2 f6 e8 f8 g3 g5 b1 f2 h5 h6 h7 a1 a2 h2 h3 g7 h1 h4 h8
steps:
  - ask: White to play and win.
    accept: best
    hint: The empty squares form a pair and a single. Who should be made to start on the pair?
    replies:
      g2: >-
        It flips more, but Black takes both remaining squares and wins by {{ perfect.black }} to
        {{ perfect.white }} with perfect play.
    play: g8
    say: White takes the single square. Black must open the pair, and White will close it.
    expect: {regions: [2], perfect: {black: 29, white: 35}}
    variations:
      - title: What if g2?
        steps:
          - play: g2 g1 g8
            say: Black answers on g1, White is skipped, and Black has g8 too.
            expect: {result: black, squares: {g1: black, g8: black}}
  - play: g2 g1
    say: White has the last word in both places, and wins by {{ discs.white }} to {{ discs.black }}.
    expect: {result: white}
