title: Four against fifteen
summary: White has few discs, and would like to keep them out of sight.
tags: [puzzle, quiet moves, easy]
from: d3 c3 c4 e3 f5 b5 b3 b4 f3 e2 d2 c2 a4 a5 c1
expect: {discs: {black: 15, white: 4}}
steps:
  - ask: White has one quiet move. Play it.
    ask_expect:
      turn: white
      only: {a3: {quiet: true}}
      moves: {black: [d1, e1, f1, f2, a6, b6, c6]}
    accept: {quiet: true}
    hint: A disc on the edge has only five neighbours, so it is easier to enclose. {{ general }}
    replies:
      g4:
        say: That flips just {{ flipped }}, but that disc stands in the open.
        expect: {flips: [f3], exposed: [f3]}
      f4:
        say: That flips {{ flipped }}, and not all of them end up enclosed.
        expect: {quiet: false}
    play: a3
    say: >-
      The flipped disc on a4 has no empty neighbour now. Black gains no new move,
      and is down to {{ mobility.black }}.
    mark: [a4]
    expect: {flips: [a4], quiet: true, moves: {black: [d1, e1, f1, f2, a6, b6]}}
