title: The third move
summary: In the diagonal opening, one Black move is played far more than the rest.
tags: [openings, mobility]
from: f5 f6
steps:
  - ask: This is the diagonal opening. Which move for Black leaves White only two replies?
    accept: {mobility: {white: 2}}
    hint: White's middle disc closes most of its traps. Take that one.
    replies:
      f7: That heads for the edge, and White has {{ mobility.white }} replies.
      c4: White keeps e5, and has {{ mobility.white }} replies.
      d3: White keeps e5, and has {{ mobility.white }} replies.
    play: e6
    say: >-
      Black takes back e5 and stays compact. White can choose only {{ moves.white }}. You have found the
      usual move without having to learn it.
    mark: [f4, d6]
    expect: {flips: [e5], moves: {white: [f4, d6]}}
