title: Count the calls
summary: Work out how deep the recursion goes before you play.
tags: [rules]
from: f5 d6 c3
steps:
  - ask: >-
      The recursive flip makes one call for each square that it looks at. Find the move for White that traps
      a line in exactly three calls.
    drill: true
    ask_expect: {turn: white, most_flips: [g5], only: {g5: {flips: 2, lines: 1}}}
    accept: {flips: 2}
    hint: One call for each Black disc, and one more for the White disc that closes the line.
    replies:
      d3:
        say: That flips {{ flips }} disc, in two calls. You need a line that is one disc longer.
        expect: {flips: 1}
      f3:
        say: That flips {{ flips }} disc, in two calls. You need a line that is one disc longer.
        expect: {flips: 1}
      f4:
        say: That flips {{ flips }} disc, in two calls. You need a line that is one disc longer.
        expect: {flips: 1}
    play: g5
    say: >-
      The calls go to f5, e5 and d5. The third answers yes, the second flips e5, and then the first
      flips f5.
    mark: [f5, e5, d5]
    expect: {flips: [e5, f5], closed_by: [d5]}
