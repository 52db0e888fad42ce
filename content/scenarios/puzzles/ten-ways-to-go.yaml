title: Ten ways to go
summary: White has three moves. Black would like that to be fewer.
tags: [puzzle, mobility, medium]
from: e6 d6 c4 f4 f5 d3 c5 f6 f7 b5 c6 d7 e7 f8 g6 e3 c8 g5 e8 h6 h4 h5 h7 d8
expect: {mobility: {black: 10, white: 3}}
steps:
  - ask: >-
      White could play g7, b8 or g8. Find the move for Black that leaves just one of them, and adds no
      other.
    ask_mark: [g7, b8, g8]
    ask_expect:
      turn: black
      moves: {white: [g7, b8, g8]}
      squares: {c8: black, d8: white}
      only: {g8: {mobility: {white: 1}}}
    accept: {mobility: {white: 1}}
    hint: Leave White's wall at the top alone. All three of White's moves are at the bottom.
    replies:
      c7:
        say: A quiet move, but White can then play {{ moves.white }}.
        expect: {quiet: true}
    play: g8
    say: >-
      Black occupies one of White's squares, and flips d8, the disc that made b8 possible. White must
      play {{ moves.white }}, an X-square.
    mark: [g7]
    expect: {flips: [d8, e8, f8], moves: {white: [g7]}}
