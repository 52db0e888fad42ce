title: Nothing new
summary: Black is short of moves. White would like to keep it that way.
tags: [mobility]
from: f5 f4 c3 e6 d7 f6 g4 e7 e8 f3 g6 f7 g3 d3 f8 h3 c2 h5 h4
expect: {turn: white, mobility: {black: 5}}
steps:
  - ask: Black's five moves are marked. Find the move for White that gives Black no new square to play on.
    ask_mark: [e2, f2, g2, h2, h6]
    ask_expect:
      moves: {black: [e2, f2, g2, h2, h6]}
      only: {g5: {illegal: [e3, c4, b5, c5, g5, c6, d6, c7]}}
    accept: {illegal: [e3, c4, b5, c5, g5, c6, d6, c7]}
    hint: >-
      Black's moves are all over on the right. Keep your discs away from the open part of the board.
    replies:
      d6:
        say: Now you have a disc on the left, and Black can play {{ moves.black }}.
        expect: {playable: [c5, c6]}
      c6:
        say: That cuts through the middle, and Black has {{ mobility.black }} moves.
        expect: {flips: [e4, d5]}
      c8:
        say: That long line has gaps beside it. Black has {{ mobility.black }} moves.
        expect: {flips: 4, playable: [g5, d6, c7]}
    play: g5
    say: White fills a gap and flips only {{ flipped }}. Black has nothing new, and has lost e2 as well.
    mark: [f2, g2, h2, h6]
    expect: {flips: [g4], moves: {black: [f2, g2, h2, h6]}, illegal: [e2]}
