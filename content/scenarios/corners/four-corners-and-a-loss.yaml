title: Four corners, and a loss
summary: White has three corners. Black offers the fourth, and wins the game.
tags: [corners, disc count]
from: >-
  c4 c5 d6 c3 e6 f6 b3 c6 d7 c7 e7 f5 d3 f8 c8 d8 f4 e3 g5 c2 e8 f3 c1 a3 g3 g4 h4 f7 g8 h6
  b4 a5 d2 e1 d1 b1 e2 h3 h5 f1 a4 g6 f2 b6 b5 a6 g7 h8 h7 b8 b7 a8 a7 g2 g1 h1
expect:
  squares: {a1 a2 b2: empty, b1 h1 a8 h8: white}
  winning: [b2]
  after: {b2: {playable: [a1]}}
steps:
  - say: >-
      White has three corners, and leads by {{ discs.white }} to {{ discs.black }}. The last corner would
      add little on the top edge, where White's discs are stable already.
    mark: [a1]
    expect:
      turn: black
      squares: {b1-h1 a8 h8: white}
      stable: [b1-h1]
      discs: {black: 19, white: 41}
      winning: [b2]
  - play: b2
    say: So Black plays the X-square, and lets White in. It is the only move that wins.
    mark: [a1]
    expect: {playable: [a1], perfect: {black: 33, white: 31}}
    variations:
      - title: What if Black avoids it?
        steps:
          - play: h2
            say: >-
              Black keeps away from a1, and White is skipped. But now Black has only {{ legal }} left, and
              perfect play ends {{ perfect.black }} each.
            expect:
              skipped: white
              legal: [a2, b2]
              perfect: {black: 32, white: 32}
              squares: {a1: empty}
      - title: And the C-square?
        steps:
          - play: a2
            say: >-
              This opens the corner too, but with perfect play Black loses by {{ perfect.white }} to
              {{ perfect.black }}.
            expect: {playable: [a1], perfect: {black: 21, white: 43}}
  - play: a1
    say: White has all four corners. That leaves a2 for Black.
    mark: [a2]
    expect:
      turn: black
      squares: {a1 h1 a8 h8: white}
      playable: [a2]
  - play: a2
    say: Black flips {{ flips }} discs. White cannot play on h2, and is skipped.
    mark: [h2]
    expect: {skipped: white, squares: {h2: empty}}
  - play: h2
    say: >-
      Black takes the last square too, and wins by {{ discs.black }} to {{ discs.white }} without a single
      corner.
    expect: {result: black, empty: 0, squares: {h2: black, a1 h1 a8 h8: white}}
