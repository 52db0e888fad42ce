title: Seven all
summary: Four of Black's moves flip a single disc. They are not alike.
tags: [puzzle, quiet moves, easy]
from: e6 f6 g6 d6 c3 f7 d7 h6 e7 c4
expect: {discs: {black: 7, white: 7}, only: {b4 f5 g5 c6: {flips: 1}, f5: {quiet: true}}}
steps:
  - ask: Find Black's quiet move, the one that flips no disc touching an empty square.
    ask_expect:
      turn: black
      only: {f5: {quiet: true}}
      squares: {e6: white}
      after: {f5: {enclosed: [e6]}}
    accept: {quiet: true}
    hint: Look for a White disc with only one empty neighbour. Play on that neighbour.
    replies:
      c6:
        say: Only d5 flips, but it still touches the empty c5.
        expect: {flips: [d5], exposed: [d5], squares: {c5: empty}}
      b4:
        say: Only {{ flipped }} flips, but it has empty squares around it.
        expect: {flips: [c4], exposed: [c4]}
    play: f5
    say: The new disc fills the last gap beside e6, so the flipped disc is completely enclosed.
    mark: [e6]
    expect: {flips: [e6], quiet: true}
