title: One in seven
summary: Black has four discs, seven moves and one quiet choice.
tags: [quiet moves]
from: f5 f4 c3 c6 d3 f3 e3 f6 g5 d2 c4 g6 d6 c5 g3 h6 e6 d7
expect: {discs: {black: 4}, mobility: {black: 7}, only: {g4: {quiet: true}}}
steps:
  - ask: Black to play. Which move is quiet?
    ask_expect:
      turn: black
      only: {g4: {quiet: true}}
      moves: {white: [b2, c2, f2, g2, h2, b3, h3, b4, b5]}
    accept: {quiet: true}
    hint: It does not matter how many discs flip, only where they are. Look for a notch in the outline.
    replies:
      e2:
        say: Just one disc, but {{ flipped }} still touches the empty c2.
        expect: {flips: [d3], squares: {c2: empty}}
      e1:
        say: Just one disc, but {{ flipped }} is on the outside.
        expect: {flips: [d2], exposed: [d2]}
      f7:
        say: That flips part of White's wall, and makes it your frontier.
        expect: {flips: [f4, d5, f5, e6, f6], exposed: [e6, f6]}
    play: g4
    say: >-
      Three discs flip, all inside. White has the same {{ mobility.white }} moves as before, and not one
      more.
    mark: [d4, e4, f4]
    expect: {flips: [d4, e4, f4], quiet: true, moves: {white: [b2, c2, f2, g2, h2, b3, h3, b4, b5]}}
