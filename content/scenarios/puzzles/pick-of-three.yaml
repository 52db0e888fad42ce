title: Pick of three
summary: An early position, with only three moves to compare.
tags: [puzzle, mobility, easy]
from: e6 f4 e3 d2 c4 b4 b3 e7 f7 c6 e8
expect: {mobility: {white: 3}}
steps:
  - ask: You are White. Which of your three moves leaves Black just one reply?
    ask_expect:
      turn: white
      legal: [a2, b2, g8]
      discs: {black: 6}
      squares: {b3 c4 e6-e8 f7: black}
      moves: {black: [e2, a4, g4, b5]}
      only: {a2: {mobility: {black: 1}}}
      after: {a2: {flips: [b3, c4]}}
    accept: {mobility: {black: 1}}
    hint: Black needs its own discs to close a trap. One move takes both Black discs on the left at once.
    replies:
      g8:
        say: That opens up the bottom right, and Black has {{ mobility.black }} replies.
        expect: {playable: [g6, g7]}
      b2:
        say: Black keeps c4, and has {{ mobility.black }} replies.
        expect: {squares: {c4: black}}
    play: a2
    say: Black has lost {{ flipped }}, the far ends of most of its traps. Only {{ moves.black }} is left.
    mark: [e2]
    expect: {flips: [b3, c4], moves: {black: [e2]}}
