title: A move that can wait
summary: Black has two good edge moves. White can play on only one of those squares.
tags: [tempo, edges]
from: >-
  e6 f6 c4 c3 g6 e7 f7 b4 a4 c5 d6 c6 b3 h6 b5 d3 f8 f3 c7 a3 e3 a6 f5 a5 h5 h4 d2 f4 g5 g4
  h3 d7 h7 f2 e2 c1 b6 e8 d1 c2 b1 g3 c8 a7
expect: {winning: [b2, h2, d8], moves: {white: [b2, b7, g7, b8, d8, g8]}}
steps:
  - say: Black has two useful edge moves, on h2 and d8. One of them is a free move. The other is not.
    mark: [h2, d8]
    expect:
      playable: [h2, d8]
      moves: {white: [b2, b7, g7, b8, d8, g8]}
      after: {h2: {illegal: [a1, h1, a8, h8]}}
  - ask: Black would like to play both marked squares. Start with the one that cannot wait.
    ask_mark: [h2, d8]
    ask_expect: {after: {h2: {playable: [d8]}, d8: {illegal: [h2]}}}
    accept: [d8]
    hint: If you play one of them, could White take the other?
    replies:
      h2:
        say: White could not have taken that one. Now White can take d8, and you get only one of the two.
        show: d8
        expect: {playable: [d8]}
    play: d8
    say: >-
      White could have played d8, but has nothing to trap from h2. So h2 is the free move, and Black keeps it
      in hand. White has only X-squares and C-squares left.
    mark: [h2]
    expect:
      legal: [b2, b7, g7, b8, g8]
      could_play: {black: [h2]}
      after: {b8: {illegal: [h2], playable: [a8]}}
    variations:
      - title: What if h2?
        steps:
          - play: h2
            say: Black spends the free move first. White gains no new move from it, but still has d8.
            mark: [d8]
            expect: {legal: [b2, b7, g7, d8, g8]}
          - play: d8
            say: >-
              White takes it, and Black must find another move. Black still wins with perfect play, but only
              by {{ perfect.black }} to {{ perfect.white }}.
            expect: {perfect: {black: 33, white: 31}}
  - play: g7
    say: White has to go next to a corner.
    mark: [g7]
    expect: {squares: {h8: empty}}
  - play: h2
    say: >-
      Now Black spends the free move, and it is White's turn again. Black has had both squares, and wins by
      {{ perfect.black }} to {{ perfect.white }} with perfect play.
    mark: [h2, d8]
    expect:
      turn: white
      perfect: {black: 43, white: 21}
      squares: {h2: black, d8: black}
