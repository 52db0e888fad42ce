title: A sea of white
summary: Black is thirty discs behind with ten squares left.
tags: [puzzle, endgame, hard]
from: >-
  d3 e3 f3 c5 c6 c7 e6 f5 c4 c3 b5 d6 d7 c8 b3 d2 f7 a3 g4 f2 d1 g5 e2 b4 b6 a4 f6 f4 g3 g6
  a6 e1 c2 c1 h5 f8 e7 e8 g1 a5 b7 h3 g2 h6 h7 a7 g7 h1 h2 f1
expect: {empty: 10, discs: {black: 12, white: 42}}
steps:
  - say: White leads by {{ discs.white }} to {{ discs.black }}, yet has only {{ moves.white }} to play.
    expect: {discs: {black: 12, white: 42}, moves: {white: [h4, g8, h8]}}
  - ask: Black to play and win. The margin is narrow, so count with care to the very end.
    ask_expect:
      turn: black
      winning: [h4]
      perfect: {black: 33, white: 31}
      moves: {white: [h4, g8, h8]}
    accept: winning
    play_out: true
    hint: >-
      White cannot play on the left at all, so leave it alone for now. Which of White's three squares can
      you take first?
    replies:
      d8:
        say: >-
          White could not have played there. It still has h4, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: h4
        expect: {best: [h4], perfect: {black: 26, white: 38}}
    play: h4
    say: >-
      White is down to {{ moves.white }}. Black may lose the right edge, but there is plenty to collect on
      the left afterwards.
    expect:
      moves: {white: [g8, h8]}
      perfect: {black: 33, white: 31}
      after:
        h8: {squares: {h2-h7: white}}
        h8 b1 a1 a8 b2 a2: {squares: {a2-a8: black}}
    variations:
      - title: Show the winning line
        steps:
          - play: h4 h8 b1 a1
            say: White has three corners.
            expect: {squares: {a1: white, h1: white, h8: white}}
          - play: a8 b2 a2 b8
            say: Black takes the fourth, and most of the left edge.
            expect:
              squares: {a2-a8: black}
              turn: black
              after: {d8: {skipped: white}}
          - play: d8 g8
            say: >-
              The last two moves are Black's, and so is the game, by {{ discs.black }} to
              {{ discs.white }}.
            expect: {result: black}
