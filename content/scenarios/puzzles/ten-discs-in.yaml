title: Ten discs in
summary: The game has hardly begun, but the choice already matters.
tags: [puzzle, mobility, easy]
from: f5 f4 d3 f6 g4 h3
expect: {discs: {black: 6, white: 4}, fewest_replies: [f7]}
steps:
  - ask: Black to play. Leave White only two replies.
    ask_expect:
      turn: black
      discs: {white: 4}
      squares: {h3: white, g4: white, f5: white, f6: white}
      only: {f7: {flips: 2}}
    accept: {mobility: {white: 2}}
    hint: White has four discs to trap with. One move takes two of them away.
    replies:
      g5:
        say: White keeps f6, and has {{ mobility.white }} replies.
        expect: {squares: {f6: white}}
      h4:
        say: White still has f5 and f6 to work with, and {{ mobility.white }} replies.
        expect: {squares: {f5: white, f6: white}}
    play: f7
    say: Black takes both White discs in column f. White can choose only between {{ moves.white }}.
    mark: [c4, e6]
    expect: {flips: [f5, f6], moves: {white: [c4, e6]}}
