title: Answering e6
summary: The square that names one family after f5 can name another here.
tags: [openings]
from: e6
expect: {squares: {e6: black, f5: empty}}
steps:
  - ask: Black has played e6. Which reply makes the parallel opening?
    drill: true
    ask_expect: {squares: {e4-e6: black, f5: empty}}
    accept: [d6]
    hint: Go by the shape. The squares you remember from f5 may mislead you.
    replies:
      f4:
        say: After f5 that was the parallel. Here Black's line ran down the board, so it is the perpendicular.
        expect: {squares: {d4-f4: white}}
      f6:
        say: That is the diagonal, as it was after f5.
        expect: {squares: {d4-f6: white}}
    play: d6
    say: >-
      White's line stands alongside Black's. After f5, this same square made the perpendicular, which is why
      shapes are easier to remember than squares.
    mark: [d4, d5, d6]
    expect: {squares: {e4-e6: black, d4-d6: white, f5: empty}}
