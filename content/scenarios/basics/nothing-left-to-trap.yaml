title: Nothing left to trap
summary: A game can be over long before the board fills up.
tags: [rules, wipe-outs]
from: d3 c5 e6 f3 b5 c4 g2 e2 f1 d2
expect: {after: {d1: {result: black, empty: 49}}}
steps:
  - ask: White is down to {{ discs.white }} discs. Flip them all, and win the game for Black.
    ask_expect:
      turn: black
      discs: {white: 3}
      squares: {d2-d4: white, d5: black}
    accept: {discs: {white: 0}}
    hint: All of White's discs stand in one column, with a Black disc at its foot.
    replies:
      c2:
        say: That flips {{ flipped }}, but White still has d4. You need all three in one line.
        expect: {squares: {d4: white}}
    play: d1
    say: >-
      The game is over after eleven moves. The board shows {{ discs.black }} to {{ discs.white }}, and the
      tournament score is {{ perfect.black }} to {{ perfect.white }}.
    expect:
      flips: [d2, d3, d4]
      result: black
      perfect: {black: 64, white: 0}
      discs: {black: 15, white: 0}
