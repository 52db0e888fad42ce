title: Quiet is not enough
summary: White has two quiet moves, and one opens a corner.
tags: [puzzle, quiet moves, medium]
from: f5 f4 c3 e6 f6 g6 e7 c5 c4 c6 h6 e3 d3 f7 g5 b4 b5 d6 f8 a4 f3 f2 f1 g3 d2 e1 d7
expect: {only: {c7 g7: {quiet: true}, g7: {quiet: true, playable: [h8]}}}
steps:
  - ask: Find a quiet move for White that does not let Black take a corner.
    ask_expect: {turn: white, only: {c7 g7: {quiet: true}}}
    accept: {quiet: true, illegal: [a1, h1, a8, h8]}
    hint: Both quiet moves are on row 7. Think about where the new disc stands, as well as what it flips.
    replies:
      g7:
        say: That is quiet, but the new disc is on an X-square and Black can take h8.
        show: h8
        expect: {quiet: true, playable: [h8]}
    play: c7
    say: Only {{ flipped }} flips, it is enclosed, and the corners stay closed.
    mark: [d6]
    expect: {flips: [d6], quiet: true, illegal: [a1, h1, a8, h8]}
