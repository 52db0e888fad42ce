title: Quiet and loud
summary: Two moves flip one disc each. Only one of them is quiet.
tags: [quiet moves]
from: e6 f6 c4 e3 f3 g3 g6 c3 d3 c6 h3 d2 c1 b5
expect: {after: {c5: {flips: 1, quiet: true}, b4: {flips: 1, quiet: false}}}
steps:
  - say: >-
      Black is to move, and White has {{ mobility.white }} moves waiting. Look at the White disc on d4.
      Its only empty neighbour is c5.
    mark: [d4, c5]
    expect:
      squares: {c3 d3 c4-e4 d5 e5: white, e3: black, c5: empty}
      turn: black
      moves: {white: [d1, e1, e2, f2, g2, e7, f7, g7]}
  - play: c5
    say: >-
      Black plays on that very square. The disc on d4 flips, and has no empty neighbour left. That is a
      quiet move.
    mark: [d4]
    expect: {flips: [d4], quiet: true}
    variations:
      - title: What if b4?
        steps:
          - play: b4
            say: >-
              This also flips one disc, but c3 is on the frontier. That opens up the left side, and White now
              has {{ phrase.mobility.white }}.
            mark: [b2, c2, b3, a4]
            expect:
              flips: [c3]
              exposed: [c3]
              moves: {white: [d1, b2, c2, e2, f2, g2, b3, a4, e7, f7, g7]}
  - say: >-
      Black has taken its turn and given nothing away. White has no new move, and is down to
      {{ mobility.white }}.
    mark: [d1, e1, e2, g2, e7, f7, g7]
    expect: {moves: {white: [d1, e1, e2, g2, e7, f7, g7]}}
