title: Three C-squares
summary: They have the same name, but they do not carry the same risk.
tags: [corners, stability]
from: f5 f6 e6 d6 c7 g5 g6 b8 c6 c5 b5 a5 g4 h6 e7 h5 c3 d8 b6 a6 d7 d3 c8 e8 a8 h3 f8 b3 h4 f7
steps:
  - ask: Black can play on three C-squares. Choose the one that does not let White take a corner.
    ask_mark: [h2, h7, a7]
    accept: [a7]
    hint: Before you check any lines, look at the corners themselves.
    replies:
      h2: White's h5 closes the edge, so White can answer on h1.
      h7: That makes a Black run from h7 up to h4, and White's h3 closes it. White can answer on h8.
    play: a7
    say: The corner beside a7 is already Black's. Far from being a risk, the new disc is stable.
    mark: [a7, a8]
    expect:
      illegal: [a1, h1, h8]
      stable: [a7, a8]
    variations:
      - title: What happens after h2?
        steps:
          - play: h2 h1
            say: White takes h1, and flips {{ flipped }}.
            expect:
              flips: [h2, h3, h4]
      - title: What happens after h7?
        steps:
          - play: h7 h8
            say: White takes h8, and flips {{ flipped }}.
            expect:
              flips: [h4, h5, h6, h7]
