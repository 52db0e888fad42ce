title: Three with one move
summary: No single line is long enough, so Black needs more than one.
tags: [rules]
from: e6 d6 c5 b6 d7 f5 c6 d8
expect: {most_flips: [c4], after: {c4: {flips: 3, lines: 3}}}
steps:
  - ask: Flip three discs for Black.
    drill: true
    ask_expect: {turn: black, squares: {c5 d4 d5: white}}
    accept: {flips: 3}
    hint: Short lines add up. Try the dots that touch three White discs.
    replies:
      c8:
        say: That touches two White discs, but only the line through d7 is closed.
        expect: {flips: [d7], squares: {d8: white, b8 b7 c7: empty}}
      g6: That flips only {{ flipped }}. Look for a square with more White neighbours.
      g4: That flips only {{ flipped }}. Look for a square with more White neighbours.
    play: c4
    say: One disc flips in each of three directions. The lines are closed by e4, e6 and c6.
    mark: [e4, e6, c6]
    expect:
      flips: [d4, d5, c5]
      lines: 3
      closed_by: [e4, e6, c6]
