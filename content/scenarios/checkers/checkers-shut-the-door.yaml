title: Shut the door
summary: White has two men, and one square left to move to.
tags: [checkers, rules]
game: checkers
board: B:W13,17:B6,9,10,K18
steps:
  - ask: You are Black. Win at once, without capturing anything.
    accept: {result: black}
    hint: >-
      Find the one square that White can still move to. Then fill it without opening up a step or a jump.
    replies:
      10-14: The correct square, but now 10 is empty, and White plays {{ legal }}.
      9-14: The correct square, but now 9 is empty, and White plays {{ legal }}.
    play: 18-14
    say: >-
      The king steps backwards into the gap. White's men cannot step, and the men on 6 and 10 stop both
      jumps.
    mark: [6, 10, 14]
    expect:
      result: black
      pieces: {white: 2}
