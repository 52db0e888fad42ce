title: Shut out
summary: Black has its eye on a square where White cannot play. White can still take it away.
tags: [mobility]
from: e6 d6 c3 d3 c2 d2 c5 b3 c6 b6 b5 c1 a6 f4 e3 c4 f3
expect: {turn: white, could_play: {black: [b4]}, illegal: [b4], only: {f5: {illegal: [b4]}}}
steps:
  - say: >-
      Black would like to play b4. That move would flip discs deep inside the crowd, where they are hard to
      get at. White cannot play there first.
    mark: [b4, c4, d4]
    expect:
      could_play: {black: [b4]}
      illegal: [b4]
      after: {f6 b4: {flips: [c4, d4], quiet: true}}
  - ask: You are White. Find the move after which Black cannot play b4.
    ask_mark: [b4]
    ask_expect: {turn: white, could_play: {black: [b4]}, after: {f6 b4: {closed_by: [e4]}}}
    accept: {illegal: [b4]}
    hint: Follow Black's trap along the row from b4. Which Black disc closes it, and can you flip that disc?
    replies:
      f6:
        say: That flips only {{ flipped }}, and Black can still play b4.
        show: b4
        expect: {playable: [b4]}
      f2:
        say: That flips {{ flipped }}, but Black still has e4 to close the trap.
        show: b4
        expect: {after: {b4: {closed_by: [e4]}}}
    play: f5
    say: >-
      White flips e4. The row from b4 is now White all the way to an empty square, so Black cannot play
      there.
    mark: [b4-g4]
    expect:
      flips: [e4]
      illegal: [b4]
      squares: {c4-f4: white, g4: empty}
