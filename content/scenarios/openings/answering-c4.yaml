title: Answering c4
summary: Recognise a family when Black starts on the left.
tags: [openings]
from: c4
expect: {squares: {c4: black}}
steps:
  - ask: Black has opened with c4. Choose the perpendicular opening.
    drill: true
    ask_expect: {squares: {c4-e4: black}}
    accept: [e3]
    hint: Black's line runs across the board. Which way must yours run?
    replies:
      c5:
        say: Both lines run across the board, so that is the parallel.
        expect: {squares: {c4-e4: black, c5-e5: white}}
      c3:
        say: That line is on a slant, so it is the diagonal.
        expect: {squares: {c3-e5: white}}
    play: e3
    say: Black's line ran along row 4, and White's runs down column e.
    mark: [e3, e4, e5]
    expect: {squares: {e3-e5: white}}
