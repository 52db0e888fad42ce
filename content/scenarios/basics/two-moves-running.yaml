title: Two moves running
summary: White takes away Black's turn, and then has the pick of the last two squares.
tags: [rules]
from: >-
  f5 f6 d3 g5 h5 h4 h3 c5 d6 c2 b6 c3 f4 f3 e3 d2 g6 h6 h7 e6 e7 g4 g3 c6 c1 d1 e2 f2 c7 d7
  e8 c4 f1 g2 h1 h2 g1 b4 e1 h8 a3 f7 g8 a4 a5 b5 a6 b3 a2 f8 g7 b7 d8 b8 c8 a8 b2
expect: {after: {a7: {skipped: black, empty: 2, legal: [a1, b1]}}}
steps:
  - ask: White can play any of the three empty squares. Which one leaves Black with no move?
    drill: true
    ask_expect:
      turn: white
      empty: 3
      legal: [a1, b1, a7]
      only: {a7: {skipped: black}}
      squares: {a2-c2 c1: black, b7: white}
    accept: {skipped: black}
    hint: Black can play only next to a White disc. Which of the empty squares have none beside them yet?
    replies:
      a1:
        say: A corner, but Black still has {{ legal }}.
        show: b1
        expect: {turn: black}
      b1:
        say: Black is not skipped, and still has {{ legal }}.
        show: a7
        expect: {turn: black}
    play: a7
    say: Only Black discs touch a1 and b1, so Black has nothing to trap there. It is White's turn again.
    mark: [a1, b1]
    expect:
      skipped: black
      squares: {a2-c2 c1: black}
  - ask: White has an extra turn. Use it to flip seven discs.
    drill: true
    ask_expect:
      turn: white
      squares: {a2-a6: black, a7: white}
    accept: {flips: 7}
    hint: Your last move put a White disc at the far end of a long Black line.
    replies:
      b1:
        say: That flips {{ flips }}, one short. Try the square that makes use of a7.
        expect: {flips: 6}
    play: a1
    say: >-
      The disc on a7 closes the edge, and b2 and c3 flip on the diagonal. This time Black does have
      an answer.
    mark: [a7]
    expect:
      flips: [a2-a6, b2, c3]
      legal: [b1]
      turn: black
      closed_by: [a7, d4]
  - play: b1
    say: Black fills the board, but White has won by {{ discs.white }} to {{ discs.black }}.
    expect:
      result: white
      empty: 0
