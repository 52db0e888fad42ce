title: Answering d3
summary: Recognise a family when Black starts at the top.
tags: [openings]
from: d3
expect: {squares: {d3: black}}
steps:
  - ask: Black has started with d3. Reply with the diagonal opening.
    drill: true
    ask_expect: {squares: {d3-d5: black}}
    accept: [c3]
    hint: Your three discs should end up on a slant.
    replies:
      e3:
        say: Your line runs down the board beside Black's. That is the parallel.
        expect: {squares: {d3-d5: black, e3-e5: white}}
      c5:
        say: Black's line ran down, and yours runs across. That is the perpendicular.
        expect: {squares: {c5-e5: white}}
    play: c3
    say: White's line runs from c3 to e5. It is the position after f5 f6, seen in a mirror.
    mark: [c3, d4, e5]
    expect: {squares: {d3 e4 d5: black, c3-e5: white, f5 f6: empty}}
