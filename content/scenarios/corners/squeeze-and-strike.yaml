title: Squeeze, then strike
summary: White has four discs and wins a corner in three moves.
tags: [corners, mobility]
from: e6 f6 g6 e3 e2 d6 c6 f4 g5 e7 c5 h6 e8 d8 f8
expect: {discs: {white: 4}, takes: {side: white, squares: [h8], within: 3}}
steps:
  - ask: You are White. Leave Black with exactly one legal move.
    ask_expect: {turn: white, only: {g8: {mobility: {black: 1}}}}
    accept: {mobility: {black: 1}}
    hint: Long flips through the middle tend to give Black more to trap. Keep your new discs on an edge.
    replies:
      h4:
        say: Nearly. Black still has {{ legal }}.
        expect: {mobility: {black: 2}}
      g4:
        say: Nearly. Black still has {{ legal }}.
        expect: {mobility: {black: 3}}
    play: g8
    say: >-
      White's new discs all lie along the bottom edge, and Black cannot trap them. Black's one move is the
      X-square g7.
    mark: [g7]
    expect:
      legal: [g7]
      flips: [e8, f8]
      after: {any: {squares: {e8: white, f8: white, g8: white}}}
  - play: g7
    say: Black has to play it. It flips f6, so for the moment White has no disc on the long diagonal.
    mark: [d4-g7]
    expect:
      illegal: [h8]
      squares: {a1-c3: empty, d4-g7: black}
      flips: [f6, g6]
  - ask: Black is on the X-square g7. Make sure of h8 on White's next turn.
    ask_expect:
      squares: {g7: black}
      only: {h4 b6: {squares: {f6: white}, takes: {side: white, squares: [h8], within: 1}}}
    accept: {takes: {side: white, squares: [h8], within: 1}}
    hint: Flip a disc behind g7 on the diagonal, and check that Black cannot flip it back.
    replies:
      g4:
        say: That flips g7 itself. Now the disc on the X-square is yours, and it is Black who can take h8.
        show: h8
        expect: {squares: {g7: white}, playable: [h8]}
      e1:
        say: That flips e5, but Black plays f5 and flips it back.
        show: f5
        expect:
          squares: {e5: white}
          after: {f5: {squares: {e5: black}, illegal: [h8]}}
    play: h4
    say: >-
      White flips f6 back, as b6 would also have done. Black's only move is {{ legal }}, which leaves
      f6 alone.
    mark: [f6]
    expect:
      squares: {f6: white}
      legal: [g4]
      after: {g4: {squares: {f6: white}}}
  - play: g4 h8
    say: White has the corner, and Black never had a choice.
    mark: [h8]
    expect: {squares: {h8: white}}
