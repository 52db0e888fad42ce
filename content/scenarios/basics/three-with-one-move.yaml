title: Three with one move
summary: No single line is long enough, so Black needs more than one.
tags: [rules]
from: e6 f4 e3 d2 c4 c5 e2 c3 b3 d6
steps:
  - ask: Flip three discs for Black.
    accept: {flips: 3}
    hint: Short lines add up. Try the dots that touch three White discs.
    replies:
      b6: That is one line of {{ flips }}. You need one disc more.
      c2: Two lines, but only {{ flips }} discs.
    play: c6
    say: One disc flips in each of three directions. The lines are closed by c4, e4 and e6.
    mark: [c4, e4, e6]
    expect:
      flips: [c5, d5, d6]
      squares: {c4: black, e4: black, e6: black}
