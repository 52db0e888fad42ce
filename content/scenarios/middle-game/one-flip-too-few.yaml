title: One flip too few
summary: Black is down to one disc, and plays the smallest move it can find.
tags: [wipe-outs, disc count]
from: c4 c3 d3 c5 d6 e3 f3 g3 b4 b5 c6 d7 e2 e1
expect: {discs: {black: 1}, fewest_flips: [d2, b6]}
steps:
  - say: Black has not minded having few discs, and now has only one left. It is Black's turn.
    mark: [b4]
    expect: {discs: {black: 1}, squares: {b4: black}, turn: black}
  - play: d2
    say: Black flips just one disc. All {{ discs.black }} of its discs now stand in a line.
    expect: {flips: [c3], discs: {black: 3}, squares: {d2-b4: black}}
    variations:
      - title: What if Black flips more?
        steps:
          - play: f4
            say: >-
              This flips {{ flips }} discs. Black has one line again, but both ends are empty, so it cannot
              be trapped lengthways.
            mark: [a4, g4]
            expect:
              flips: [c4, d4, e4]
              squares: {b4-f4: black, a4 g4: empty}
              illegal: [a4, g4]
              discs: {black: 5}
              only: {none: {discs: {black: 0}}}
  - ask: You are White. End the game.
    ask_expect: {turn: white, squares: {e1: white, d2-b4: black, a5: empty}}
    accept: {discs: {black: 0}}
    hint: Follow Black's line each way. One end already has a White disc.
    replies:
      b3:
        say: That gets {{ flips }} of them, and Black plays on.
        expect: {turn: black, result: none}
      c2:
        say: That gets {{ flips }} of them, and Black plays on.
        expect: {turn: black, result: none}
    play: a5
    say: The disc on e1 was waiting at the far end. White wins by {{ discs.white }} to nothing.
    mark: [e1]
    expect:
      flips: [d2, c3, b4]
      result: white
      closed_by: [e1]
      discs: {black: 0}
