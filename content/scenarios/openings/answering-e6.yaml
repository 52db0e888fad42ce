title: Answering e6
summary: The square that names one family after f5 can name another here.
tags: [openings]
from: e6
steps:
  - ask: Black has played e6. Which reply makes the parallel opening?
    accept: [d6]
    hint: Go by the shape. The squares you remember from f5 may mislead you.
    replies:
      f4: After f5 that was the parallel. Here Black's line runs down the board, so it is the perpendicular.
      f6: That is the diagonal, as it was after f5.
    play: d6
    say: >-
      The two lines stand side by side. After f5, this same square made the perpendicular, which is why
      shapes are easier to remember than squares.
    mark: [d4, d5, d6]
    expect: {squares: {d4: white, d5: white, d6: white, e4: black, e5: black, e6: black}}
    variations:
      - title: What if f4?
        steps:
          - play: f4
            say: >-
              After f5 that was the parallel. Here Black's line runs down the board, so it is the
              perpendicular.
            mark: [d4, e4, f4]
            expect: {flips: [e4]}
      - title: What if f6?
        steps:
          - play: f6
            say: >-
              That is the diagonal, as it was after f5.
            mark: [d4, e5, f6]
            expect: {flips: [e5]}
