title: Staying alive
summary: White has one disc and five moves. Four of them let Black end the game.
tags: [wipe-outs]
from: e6 f6 g6 g7 c4 c5 h8 d3 c6 f5 c2
expect:
  discs: {white: 1}
  mobility: {white: 5}
  after:
    d2 d1: {result: black}
    b4 a4: {result: black}
    f4 g4: {result: black}
    d6 d7: {result: black}
steps:
  - ask: You are White. Find the only move after which Black cannot flip all your discs at once.
    ask_expect:
      turn: white
      squares: {d4: white}
      after: {any: {discs: {white: 3}}}
      only: {b6: {only: {none: {discs: {white: 0}}}}}
    accept: [b6]
    hint: >-
      Each move gives you three discs in a line. Look just beyond d4, at the other end of that line. Is a
      Black disc waiting?
    replies:
      d6:
        say: Black has d3 at one end, and d7 takes all three.
        show: d7
        expect: {after: {d7: {flips: 3, closed_by: [d3], discs: {white: 0}}}}
      d2:
        say: Black has d5 at one end, and d1 takes all three.
        show: d1
        expect: {after: {d1: {flips: 3, closed_by: [d5], discs: {white: 0}}}}
      b4:
        say: Black has e4 at one end, and a4 takes all three.
        show: a4
        expect: {after: {a4: {flips: 3, closed_by: [e4], discs: {white: 0}}}}
      f4:
        say: Black has c4 at one end, and g4 takes all three.
        show: g4
        expect: {after: {g4: {flips: 3, closed_by: [c4], discs: {white: 0}}}}
    play: b6
    say: >-
      Both ends of this line are empty, so it cannot be trapped lengthways. Black's moves are
      {{ moves.black }}, and each flips only one disc.
    mark: [a7, e3]
    expect:
      squares: {a7: empty, e3: empty}
      moves: {black: [c3, b5, a6]}
      after: {any: {flips: 1}}
