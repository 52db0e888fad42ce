title: Never say die
summary: Black has 13 discs to White's 45, and six squares are left.
tags: [puzzle, endgame, medium]
from: >-
  c4 c3 d3 c5 b3 f4 c6 d2 f6 b5 e3 e2 c2 f5 f3 c1 f1 g5 g4 c7 d6 e6 h6 g6 b4 e1 a6 h3 g3 f2
  d7 d8 f7 h2 e8 a5 b6 h4 e7 c8 a4 f8 g2 a2 a3 a7 g8 h8 h5 h7 g7 b2 d1 g1
expect: {empty: 6, discs: {black: 13, white: 45}}
steps:
  - say: >-
      It looks hopeless, at {{ discs.black }} discs to {{ discs.white }}. But White has only one move of
      its own, on {{ moves.white }}.
    expect: {discs: {black: 13, white: 45}, moves: {white: [b7]}}
  - ask: Black to play and win. Then finish the job.
    ask_expect:
      turn: black
      winning: [h1]
      moves: {white: [b7]}
      squares: {f3-c6: black, g2: white}
    accept: winning
    play_out: true
    hint: White's way into b7 depends on a line that ends in a White disc. Can you take that end away?
    replies:
      b1:
        say: That offers White a corner. White can choose from {{ moves.white }}, and wins easily.
        show: a1
        expect: {playable: [a1], perfect: {black: 18, white: 46}}
    play: h1
    say: White has no move at all, and is skipped. Black plays again, and can collect both empty corners.
    expect:
      flips: [g2]
      skipped: white
      perfect: {black: 36, white: 28}
      after: {b7: {legal: [b8]}, b7 b8 a8 a1: {squares: {a1: black, a8: black}}}
    variations:
      - title: Show the winning line
        steps:
          - play: h1 b7 b8 a8
            say: White gets one move, and Black takes a second corner.
            expect: {squares: {h1: black, b8: white, a8: black}}
          - play: a1 b1
            say: >-
              The last two squares are Black's as well. Black wins by {{ discs.black }} to
              {{ discs.white }}.
            expect: {result: black, squares: {a1: black, b1: black}}
