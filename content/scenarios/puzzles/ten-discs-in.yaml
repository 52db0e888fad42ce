title: Ten discs in
summary: The game has hardly begun, but the choice already matters.
tags: [puzzle, mobility, easy]
from: f5 f4 d3 f6 g4 h3
steps:
  - ask: Black to play. Leave White only two replies.
    accept: {mobility: {white: 2}}
    hint: White has four discs to trap with. One move takes two of them away.
    replies:
      g5: White keeps f6, and has {{ mobility.white }} replies.
      h4: White still has f5 and f6 to work with, and {{ mobility.white }} replies.
    play: f7
    say: Black takes both White discs in column f. White can choose only between {{ moves.white }}.
    mark: [c4, e6]
    expect: {flips: [f5, f6], moves: {white: [c4, e6]}}
