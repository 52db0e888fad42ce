title: Pick of three
summary: An early position, with only three moves to compare.
tags: [puzzle, mobility, easy]
from: e6 f4 e3 d2 c4 b4 b3 e7 f7 c6 e8
steps:
  - ask: You are White. Which of your three moves leaves Black just one reply?
    accept: {mobility: {black: 1}}
    hint: Black needs its own discs to close a trap. One move takes both Black discs on the left at once.
    replies:
      g8: That opens up the bottom right, and Black has {{ mobility.black }} replies.
      b2: Black keeps c4, and has {{ mobility.black }} replies.
    play: a2
    say: Black has lost {{ flipped }}, the far ends of most of its traps. Only {{ moves.black }} is left.
    mark: [e2]
    expect: {flips: [b3, c4], moves: {black: [e2]}}
