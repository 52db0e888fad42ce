title: Stop the game
summary: One move leaves a square that nobody can use.
tags: [rules]
from: >-
  c4 c5 d6 e7 b5 d3 e3 f3 f8 c3 f4 a6 e2 f5 e6 f1 g4 f6 g3 b6 b4 f7 g6 c6 e8 h4 h3 g5 c2 b3
  a5 h5 e1 d2 h6 d7 f2 d8 c8 c7 d1 c1 a4 a3 b8 h7 h8 g8 g7 a8 a7 b7 b1 a1 a2 b2 g2 h2
expect: {only: {g1: {empty: 1, mobility: {black: 0, white: 0}}}}
steps:
  - ask: You are White. Play the move that ends the game at once, with White the winner.
    ask_expect: {turn: white, empty: 2, only: {g1: {result: white}}}
    accept: {result: white}
    hint: Whichever you play, one square is left. Could Black trap anything from it?
    replies:
      h1:
        say: The corner is tempting, but Black then plays g1, and wins.
        show: g1
        expect: {turn: black, after: {g1: {result: black}}}
    play: g1
    say: >-
      From h1, the row and the diagonal now stay White to the far side, and the column stays Black. Nobody
      can play there, and White wins by {{ discs.white }} to {{ discs.black }}.
    mark: [h1]
    expect:
      result: white
      squares: {h1: empty, a1-g1 g2-a8: white, h2-h8: black}
      mobility: {black: 0, white: 0}
    variations:
      - title: What if White takes the corner?
        steps:
          - play: h1 g1
            say: Black fills the last square, and wins by {{ discs.black }} to {{ discs.white }}.
            expect:
              result: black
              empty: 0
              squares: {g1: black}
