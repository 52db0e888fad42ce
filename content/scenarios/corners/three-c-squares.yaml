title: Three C-squares
summary: They have the same name, but they do not carry the same risk.
tags: [corners, stability]
from: f5 f6 e6 d6 c7 g5 g6 b8 c6 c5 b5 a5 g4 h6 e7 h5 c3 d8 b6 a6 d7 d3 c8 e8 a8 h3 f8 b3 h4 f7
expect: {after: {h2: {playable: [h1]}, h7: {playable: [h8]}, a7: {stable: [a7]}}}
steps:
  - ask: Black can play on three C-squares. Choose the one that does not let White take a corner.
    ask_mark: [h2, h7, a7]
    ask_expect: {turn: black, playable: [h2, h7, a7], illegal: [b1, g1, a2, b8, g8]}
    accept: [a7]
    hint: Before you check any lines, look at the corners themselves.
    replies:
      h2:
        say: White can answer on h1, trapping three discs against h5.
        show: h1
        expect: {after: {h1: {flips: [h2-h4], closed_by: [h5]}}}
      h7:
        say: That makes a Black run from h7 up to h4, and White's h3 closes it. White can answer on h8.
        show: h8
        expect:
          squares: {h4-h7: black}
          after: {h8: {closed_by: [h3]}}
    play: a7
    say: The corner beside a7 is already Black's. Far from being a risk, the new disc is stable.
    mark: [a7, a8]
    expect: {illegal: [a1, h1, h8], stable: [a7, a8], squares: {a8: black}}
