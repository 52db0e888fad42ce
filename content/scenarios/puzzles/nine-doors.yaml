title: Nine doors
summary: Most of Black's moves would break through White's wall.
tags: [puzzle, quiet moves, medium]
from: d3 c3 f5 e3 d2 e6 f3 g4 b3 c4 g6 c2 d1 f4 g5 a3 b4 g3 h4 h6 f2 e2 a4 c5 a5 f6 b6 a6
expect:
  legal: [e1, h5, c6, d6, d7, e7, f7, g7, h7]
  squares: {e6-h6: white}
  only: {d7 e7 f7: {squares: {e6: black}}, g7 h7: {squares: {g6: black}}}
steps:
  - ask: Black to play a quiet move. There is only one.
    ask_expect:
      turn: black
      only: {h5: {quiet: true}}
      squares: {a7-h7: empty}
    accept: {quiet: true}
    hint: Anything that flips a disc on row 6 leaves it facing the empty row 7. Look for a hole instead.
    replies:
      c6:
        say: Nearly. It flips {{ flipped }}, but d5 still touches the empty d6.
        expect:
          flips: [e4, d5]
          enclosed: [e4]
          exposed: [d5]
          squares: {d6: empty}
      d6:
        say: Nearly. It flips {{ flipped }}, but d5 still touches the empty c6.
        expect:
          flips: [d5, e5]
          enclosed: [e5]
          exposed: [d5]
          squares: {c6: empty}
    play: h5
    say: There was a hole on the edge, at h5. Filling it flips {{ flipped }} and encloses it in the same move.
    mark: [g5]
    expect: {flips: [g5], quiet: true, enclosed: [h5]}
