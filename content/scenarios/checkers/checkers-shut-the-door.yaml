title: Shut the door
summary: White has two men, and hardly any room to move.
tags: [checkers, rules]
game: checkers
board: B:W13,17:B6,9,10,K18
expect: {pieces: {white: 2}, after: {18-23: {legal: [17-14]}}}
steps:
  - ask: You are Black. Win at once, without capturing anything.
    ask_expect: {turn: black, only: {18-14: {result: black, captures: 0}}}
    accept: {result: black}
    hint: >-
      Find the one square that White can still move to. Then fill it without opening up a step or a jump.
    replies:
      10-14:
        say: The correct square, but now 10 is empty, and White plays {{ legal }}.
        show: 17x10x1
        expect: {squares: {10: empty}, legal: [17x10x1]}
      9-14:
        say: The correct square, but now 9 is empty, and White plays {{ legal }}.
        show: 13-9
        expect: {squares: {9: empty}, legal: [13-9]}
    play: 18-14
    say: >-
      The king steps backwards into the gap. White's men cannot step, and the men on 6 and 10 stop both
      jumps.
    mark: [6, 10, 14]
    expect: {result: black, squares: {6: black man, 10: black man, 14: black king}}
