title: Squeeze, then strike
summary: White has four discs and wins a corner in three moves.
tags: [corners, mobility]
from: e6 f6 g6 e3 e2 d6 c6 f4 g5 e7 c5 h6 e8 d8 f8
steps:
  - ask: You are White. Leave Black with exactly one legal move.
    accept: {mobility: {black: 1}}
    hint: Long flips through the middle give Black more to trap. Keep your new discs on an edge.
    replies:
      h4: Nearly. Black still has {{ legal }}.
      g4: Nearly. Black still has {{ legal }}.
    play: g8
    say: >-
      White's new discs all lie along the bottom edge, and Black cannot trap them. Black's one move is the
      X-square g7.
    mark: [g7]
    expect:
      legal: [g7]
      takes: {side: white, squares: [h8], within: 2}
  - play: g7
    say: Black has to play it. It flips f6, so for the moment White has no disc on the long diagonal.
    mark: [g7, f6, e5, d4]
    expect:
      illegal: [h8]
      squares: {f6: black, e5: black, d4: black}
  - ask: Black is on the X-square g7. Make sure of h8 on White's next turn.
    accept:
      takes: {side: white, squares: [h8], within: 1}
    hint: Flip a disc behind g7 on the diagonal, and check that Black cannot flip it back.
    replies:
      g4: That flips g7 itself. Now the disc on the X-square is yours, and it is Black who can take h8.
    play: h4
    say: >-
      White flips f6 again, as b6 would also have done. Black's only move is {{ legal }}, which does not
      flip it back.
    mark: [f6]
    expect:
      squares: {f6: white}
      legal: [g4]
  - play: g4 h8
    say: White has the corner, and Black never had a choice.
    mark: [h8]
    expect:
      squares: {h8: white}
      stable: [d8, e8, f8, g8, h8]
