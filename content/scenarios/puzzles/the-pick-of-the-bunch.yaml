title: The pick of the bunch
summary: Black has three quiet moves, and they are not equally useful.
tags: [puzzle, quiet moves, hard]
from: >-
  e6 f4 e3 d6 c6 c7 f5 f6 c5 c4 e7 f7 b5 f8 g5 f3 c8 b6 d7 d8 a6 h6 g6 a5 a4 h5 b4 a3 a2 e2
  h4 h3 b3 g4 d3 d2
expect: {only: {c3 g3 e8: {quiet: true}}, fewest_replies: [c3]}
steps:
  - ask: Of Black's three quiet moves, play the one that leaves White the fewest replies.
    ask_expect:
      turn: black
      only: {c3 g3 e8: {quiet: true}}
      fewest_replies: [c3]
      moves: {white: [b2, c3, b7, g7, b8]}
    accept: {quiet: true, mobility: {white: 4}}
    hint: >-
      List White's moves first. Then ask what each quiet move takes away from that list, as well as what
      it adds.
    replies:
      g3:
        say: Quiet, but the new disc is a target. White has {{ mobility.white }} replies.
        expect: {quiet: true, after: {g2: {squares: {g3: white}}}}
      e8:
        say: Quiet, and close. White has {{ mobility.white }} replies, and another quiet move leaves fewer.
        expect: {quiet: true, mobility: {white: 5}}
    play: c3
    say: Black takes a square that White wanted, and White is down to {{ moves.white }}.
    mark: [b2, c2, b7, b8]
    expect: {quiet: true, moves: {white: [b2, c2, b7, b8]}}
