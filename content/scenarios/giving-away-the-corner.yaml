title: Giving away the corner
summary: Black wins four discs along an edge, and White takes them all back from the corner.
tags: [corners, edges]
from: >-
  d3 e3 f3 c3 c4 c5 b5 d2 b3 f4 g4 g3 f2 h5 d1 f1 g5 b4 c6 d6 b6 e2 a3 c1
  e1 h6 g2 a4 h4 h1 g1 e6 a5 c7 d7 c2 f7 h3 h2 f5 d8 e7 g6 a6 a7 f6 f8 b2
expect:
  squares: {g7 h7 g8: empty}
  after: {h7: {flips: [h3-h6]}, h7 h8: {flips: [h2-h7]}}
steps:
  - say: >-
      Look down the right-hand edge. Four White discs stand in a line under Black's h2, and Black can trap
      them all by playing h7.
    mark: [h3-h6]
    expect:
      turn: black
      squares: {h2: black, h3-h6: white}
      after: {h7: {flips: [h3-h6]}}
  - play: h7
    say: >-
      That is {{ flips }} discs in one move. But the new disc stands beside an empty corner, and at the far
      end of Black's line there is a White disc on h1.
    mark: [h1, h8]
    expect:
      flips: [h3-h6]
      squares: {h1: white, h2: black, h8: empty}
  - ask: You are White. Win the whole edge back with one move.
    ask_expect: {turn: white, squares: {h1: white}}
    accept: {flips: [h2-h7]}
    hint: Your disc on h1 is one end of the trap. Where is the other?
    play: h8
    say: >-
      White takes the corner and flips {{ flips }} discs, starting with the one that Black has just
      played. Now watch h8 while the game is played out.
    mark: [h8]
    expect:
      flips: [h2-h7]
      stable: [h1-h8]
      closed_by: [h1]
  - play: a1 g8 b7 a2 g7
    say: Discs change colour all over the board. No line can close round the corner.
    mark: [h8]
    expect:
      stable: [h8]
  - play: a8 b8 c8 b1 e8
    say: >-
      The game is over. The corner is still White, and so are the four discs that Black took on the edge.
      White wins by {{ discs.white }} to {{ discs.black }}.
    mark: [h3-h6, h8]
    expect:
      result: white
      squares: {h3-h6 h8: white}
