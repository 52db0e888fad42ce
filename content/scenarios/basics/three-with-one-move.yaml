title: Three with one move
summary: No single line is long enough, so Black needs more than one.
tags: [rules]
from: e6 f4 e3 d2 c4 c5 e2 c3 b3 d6
expect: {most_flips: [c6], after: {c6: {flips: 3, lines: 3}}}
steps:
  - ask: Flip three discs for Black.
    ask_expect: {turn: black, squares: {c5: white, d5: white, d6: white}}
    accept: {flips: 3}
    hint: Short lines add up. Try the dots that touch three White discs.
    replies:
      b6:
        say: That is one line of {{ flips }}. You need one disc more.
        expect: {lines: 1, flips: 2}
      c2:
        say: Two lines, but only {{ flips }} discs.
        expect: {lines: 2, flips: 2}
      d3:
        say: That touches three White discs, but only the line through c3 is closed.
        expect: {flips: [c3], squares: {d2 d4: white, c2: empty, e2-e4 c4: black}}
    play: c6
    say: One disc flips in each of three directions. The lines are closed by c4, e4 and e6.
    mark: [c4, e4, e6]
    expect:
      flips: [c5, d5, d6]
      lines: 3
      closed_by: [c4, e4, e6]
