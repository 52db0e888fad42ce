title: One disc, two results
summary: Two moves flip one disc each. One leaves White twice as many replies as the other.
tags: [mobility]
from: f5 d6 c7 f3 d3 c6 f4 c8
expect: {after: {c5: {flips: 1, mobility: {white: 4}}, b6: {flips: 1, mobility: {white: 8}}}}
steps:
  - say: >-
      It is Black's turn, but start with White. On its turn, White would have the
      {{ mobility.white }} marked squares. That is White's mobility.
    mark: [d2, g3, g5, e6, f6, d7]
    expect: {turn: black, moves: {white: [d2, g3, g5, e6, f6, d7]}}
  - say: >-
      Each of those moves needs a White disc at the far end of its trap. For d2, g5 and d7 it is the same
      disc, the one on d5.
    mark: [d5, d2, g5, d7]
    expect:
      squares: {d5: white}
      after:
        f2 d2: {closed_by: [d5]}
        f2 g5: {closed_by: [d5]}
        f2 d7: {closed_by: [d5]}
  - play: c5
    say: >-
      So Black flips it. Those moves all vanish, and only one new one appears, on c4. White is down to
      {{ mobility.white }}.
    mark: [g3, c4, e6, f6]
    expect: {flips: [d5], moves: {white: [g3, c4, e6, f6]}}
    variations:
      - title: What if b6?
        steps:
          - play: b6
            say: >-
              This flips one disc too. But d5 stays white, and there are new targets on the left. White
              has {{ mobility.white }} moves.
            mark: [a5, c5, b7]
            expect:
              flips: [c6]
              mobility: {white: 8}
              playable: [a5, c5, b7]
              squares: {d5: white}
