title: Seven all
summary: Four of Black's moves flip a single disc. They are not alike.
tags: [puzzle, quiet moves, easy]
from: e6 f6 g6 d6 c3 f7 d7 h6 e7 c4
steps:
  - ask: Find Black's quiet move, the one that flips no disc touching an empty square.
    accept: {quiet: true}
    hint: Look for a White disc with only one empty neighbour. Play on that neighbour.
    replies:
      c6: Only d5 flips, but it still touches the empty c5.
      b4: Only {{ flipped }} flips, but it has empty squares around it.
    play: f5
    say: The new disc fills the last gap beside e6, so the flipped disc is completely enclosed.
    mark: [e6]
    expect: {flips: [e6], quiet: true}
    variations:
      - title: What if c6?
        steps:
          - play: c6
            say: >-
              Only d5 flips, but it still touches the empty c5.
            mark: [d5]
            expect: {flips: [d5], quiet: false}
