title: Five to choose from
summary: Black is short of moves, but one of them is just right.
tags: [puzzle, quiet moves, easy]
from: e6 d6 c7 f7 c3 e3 f6 e7 f8 c5 c4 c6 b4 b5
expect: {mobility: {black: 5, white: 13}, only: {d3: {quiet: true}}}
steps:
  - ask: Which of Black's moves is quiet?
    ask_expect:
      turn: black
      only: {d3: {quiet: true}}
      fewest_flips: [a6]
      squares: {c3: black, d3: empty, e3: white}
    accept: {quiet: true}
    hint: It need not be the smallest flip. Look for a gap between two discs.
    replies:
      a6:
        say: That is the smallest flip, but {{ flipped }} has empty squares beside it.
        expect: {exposed: [b5]}
    play: d3
    say: Two discs flip, {{ flipped }}, and both are in the middle of the crowd.
    mark: [d4, d5]
    expect: {flips: [d4, d5], quiet: true}
