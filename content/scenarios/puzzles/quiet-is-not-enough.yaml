title: Quiet is not enough
summary: White has two quiet moves, and one opens a corner.
tags: [puzzle, quiet moves, medium]
from: f5 f4 g3 d6 e3 f6 e6 f7 c6 f3 c3 c5 c4 e2 d3 g4 f1 h3 g5 g6 c7 d1 e1 g1 f2
expect: {only: {d2 g2: {quiet: true}, g2: {quiet: true, playable: [h1]}}}
steps:
  - ask: Find a quiet move for White that does not let Black take a corner.
    ask_expect: {turn: white, only: {d2 g2: {quiet: true}}}
    accept: {quiet: true, illegal: [a1, h1, a8, h8]}
    hint: Both quiet moves are on row 2. Think about where the new disc stands, as well as what it flips.
    replies:
      g2:
        say: That is quiet, but the new disc is on an X-square and Black can take h1.
        show: h1
        expect: {quiet: true, playable: [h1]}
    play: d2
    say: White flips {{ flipped }}. Both are enclosed, and the corners stay closed.
    mark: [e3, f4]
    expect: {flips: [e3, f4], quiet: true, illegal: [a1, h1, a8, h8]}
