title: Over in nine moves
summary: White keeps its discs few, and finds out how few is too few.
tags: [wipe-outs]
expect:
  after:
    d3: {flips: 1}
    d3 c3: {flips: 1}
    d3 c3 b3: {flips: 1}
    d3 c3 b3 d2 e1 d6 d7 e3 f4: {result: black, discs: {white: 0}}
steps:
  - play: d3 c3 b3 d2
    say: No sign of trouble yet. Both sides have flipped one disc at a time, and have {{ discs.black }} each.
    expect: {discs: {black: 4, white: 4}, flips: 1}
  - play: e1 d6 d7
    say: Black flips four discs down column d. White has a single disc left, on e5.
    mark: [e5]
    expect: {flips: [d3-d6], discs: {white: 1}, squares: {e5: white}}
  - play: e3
    say: White now has three discs, side by side in one line.
    mark: [e3, e4, e5]
    expect: {discs: {white: 3}, squares: {e3-e5: white}}
  - ask: You are Black. Flip all three White discs at once.
    ask_expect: {turn: black, discs: {white: 3}, illegal: [e2, e6]}
    accept: {discs: {white: 0}}
    hint: You cannot trap them along their own line. Look for a square that touches all three.
    play: f4
    say: >-
      Three short traps in three directions. White has no disc, so neither side can move, and Black wins
      by {{ discs.black }} to nothing.
    expect:
      flips: [e3, e4, e5]
      result: black
      discs: {black: 13, white: 0}
      lines: 3
