title: A skip on an open board
summary: With four discs against fourteen, Black can leave White without a move.
tags: [rules]
from: c4 c5 b6 e3 d6 b5 c6 d3 a5 c7 d8 c8 b8 a6
expect: {discs: {black: 4, white: 14}, empty: 46, after: {a7: {skipped: white}}}
steps:
  - ask: Black has {{ phrase.mobility.black }}. Find the one after which White is skipped.
    drill: true
    ask_expect:
      turn: black
      only: {a7: {skipped: white}}
      fewest_flips: [a7]
    accept: {skipped: white}
    hint: >-
      Discs in the middle can be trapped from many sides. Stay away from there, and flip as little as you
      can.
    replies:
      f5:
        say: That lays a long line of Black discs through the middle, and gives White {{ phrase.mobility.white }}.
        expect: {flips: [b5-e5], turn: white}
      c3:
        say: That column is open on both sides. White can play {{ legal }}.
        show: d7
        expect: {turn: white, flips: [c4-c7]}
      f4:
        say: Those discs stand in the open, and White has {{ phrase.mobility.white }}.
        expect: {turn: white, exposed: [f4, e5, d6, c7]}
    play: a7
    say: >-
      Every Black disc is on an edge, with no White disc on that edge to close a trap. All the other lines
      through them run off the board. So White is skipped, and Black moves again.
    mark: [a5-a7, b8-d8]
    expect:
      flips: [a6]
      skipped: white
      discs: {black: 6}
      squares: {a5-a7 b8-d8: black, a1-a4 a8 e8-h8: empty}
