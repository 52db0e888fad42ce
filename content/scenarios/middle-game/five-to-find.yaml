title: Five to find
summary: White's discs are not all in one line. That may not save them.
tags: [wipe-outs]
from: c4 c5 c6 b5 a4 e3 f5 b7 e2 b6 a7 a5 a8 g5 a6 d3 h5 e1 f1 d2 d1 b4
expect: {discs: {white: 5}, squares: {e3 b4-e4: white}}
steps:
  - ask: Black to play and wipe White out.
    ask_expect: {turn: black, squares: {b4-e4: white}}
    accept: {discs: {white: 0}}
    hint: >-
      One move can trap in several directions. Which square reaches both the row of four and the stray
      disc?
    replies:
      f2:
        say: That takes the stray disc, but White has {{ discs.white }} left.
        expect: {flips: [e3, d4]}
      f3: White still has {{ discs.white }} discs.
    play: f4
    say: >-
      Four discs along the row, and the fifth on the diagonal to d2. The game is over with {{ empty }}
      squares empty.
    mark: [a4, d2]
    expect: {flips: [e3, b4-e4], result: black, closed_by: [a4, d2]}
