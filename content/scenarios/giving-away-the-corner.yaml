title: Giving away the corner
summary: Black wins four discs along an edge, and White takes them all back from the corner.
tags: [corners, edges]
from: >-
  f5 f6 d3 g5 h5 f4 g3 f3 e3 f2 g4 c5 d6 h3 h4 e6 e1 h6 g6 f7 f8 c2 e2 d2
  c4 e7 c7 c6 c1 c3 e8 d7 d8 c8 b8 d1 b3 a3 b6 b4 g2 b5 a4 h1 f1 g1 h2 a6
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
      end of Black's line a White disc waits on h1.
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
  - play: a5 g8 b7 b1 g7
    say: Discs change colour all over the board. No line can close round the corner.
    mark: [h8]
    expect:
      stable: [h8]
  - play: a8 a7 a2 b2 a1
    say: >-
      The game is over. The corner is still White, and so are the four discs that Black won on the
      edge. White wins by {{ discs.white }} to {{ discs.black }}.
    mark: [h3-h6, h8]
    expect:
      result: white
      squares: {h3-h6 h8: white}
