title: Nothing left to trap
summary: A game can be over long before the board fills up.
tags: [rules, wipe-outs]
from: d3 c5 e6 f3 b5 c4 g2 e2 f1 d2
steps:
  - ask: White is down to {{ discs.white }} discs. Flip them all, and win the game for Black.
    accept: {discs: {white: 0}}
    hint: All of White's discs stand in one column, with a Black disc at its foot.
    replies:
      c2: >-
        That flips {{ flipped }}, but White still has {{ discs.white }} discs. You need all three in one
        line.
    play: d1
    say: >-
      The game is over after eleven moves. The board shows {{ discs.black }} to {{ discs.white }}, and the
      tournament score is {{ perfect.black }} to {{ perfect.white }}.
    expect:
      flips: [d2, d3, d4]
      result: black
      perfect: {black: 64, white: 0}
