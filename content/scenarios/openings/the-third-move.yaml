title: The third move
summary: In the diagonal opening, one Black move leaves White fewer replies than the rest.
tags: [openings, mobility]
from: f5 f6
expect: {fewest_replies: [e6]}
steps:
  - ask: This is the diagonal opening. Which move for Black leaves White only two replies?
    ask_expect: {squares: {d4-f6: white}, only: {e6: {mobility: {white: 2}}}}
    accept: {mobility: {white: 2}}
    hint: Discs that stay close together tend to offer fewer targets.
    replies:
      f7: That strays from the centre, and White has {{ mobility.white }} replies.
      c4:
        say: White keeps e5, and has {{ mobility.white }} replies.
        expect: {squares: {e5: white}}
      d3:
        say: White keeps e5, and has {{ mobility.white }} replies.
        expect: {squares: {e5: white}}
    play: e6
    say: >-
      Black takes back e5 and stays compact. White can choose only {{ moves.white }}. You have found the
      usual move without having to learn it.
    mark: [f4, d6]
    expect: {flips: [e5], moves: {white: [f4, d6]}}
