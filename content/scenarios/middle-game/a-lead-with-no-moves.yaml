title: A lead with nowhere to go
summary: The same thing happens in the middle of a game.
tags: [disc count, mobility]
from: f5 f6 c4 g5 g6 f4 e6 b4 h5 f7 e7 e8 f3 f2 c5 g4 d3 c6 e3 c3 d6 h6 h7
expect: {empty: 37, discs: {black: 7, white: 20}, mobility: {white: 1}}
steps:
  - say: >-
      White leads by {{ discs.white }} to {{ discs.black }}, and is to move. Now count something else.
      Black would have {{ mobility.black }} moves to choose from. White has one.
    mark: [g7]
    expect:
      discs: {black: 7, white: 20}
      mobility: {black: 17}
      could_not_play: {black: [h8]}
      legal: [g7]
      turn: white
  - play: g7
    say: Few would choose this X-square. But a player who has a move must play it.
    mark: [g7]
  - ask: You are Black. White has just given a corner away. Take it.
    ask_expect: {turn: black, after: {h8: {flips: [f6, g7], closed_by: [e5]}}}
    accept: [h8]
    hint: Follow the long diagonal from your disc on e5, through White's new disc.
    play: h8
    say: >-
      Black is still behind, by {{ discs.black }} to {{ discs.white }}. But Black's corner and the three
      discs above it are stable, and White is down to one move again.
    mark: [h5, h6, h7, h8]
    expect:
      stable: [h5-h8]
      mobility: {white: 1}
      discs: {black: 9, white: 20}
      squares: {h5-h8: black}
