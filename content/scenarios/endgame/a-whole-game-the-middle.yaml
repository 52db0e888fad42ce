title: >-
  A whole game: the middle
summary: Black falls a long way behind on discs, and the edges take shape.
tags: [quiet moves, edges]
from: >-
  f5 d6 c3 d3 c4 b3 d2 e2 b4 f4 e6 f6 e3 c5 b6 a3 f1 f2 g4 g3 g5 h3 g6 h6 h4 h5
expect: {empty: 34, after: {f3 c2 b5 c1 a4 d1: {discs: {black: 8, white: 28}}}}
steps:
  - play: f3 c2
    say: >-
      Black slips in on f3. White flips {{ flips }} discs, and leads by {{ discs.white }} to
      {{ discs.black }}.
    mark: [f3, c2]
    expect: {flips: 4, discs: {black: 9, white: 23}}
  - ask: Black is far behind, which seldom matters this early. Play a quiet move.
    ask_expect:
      discs: {black: 9, white: 23}
      squares: {b6: black}
      only: {b5 c6: {quiet: true}}
    accept: {quiet: true}
    hint: Look at the empty squares near your disc on b6.
    replies:
      f7:
        say: >-
          That breaks White's bottom wall, and gives White {{ mobility.white }} moves. As a rule, leave a wall
          standing.
        expect: {flips: [f5, f6]}
    play: b5
    say: Both b5 and c6 are quiet. Black chose b5, which flips {{ flipped }} deep inside the position.
    mark: [c4, d3]
    expect: {flips: [c4, d3], enclosed: [c4, d3]}
  - play: c1 a4 d1
    say: >-
      White leads by {{ discs.white }} to {{ discs.black }}. Yet Black has more moves, {{ mobility.black }} to
      {{ mobility.white }}, and only {{ frontier.black }} frontier discs to White's {{ frontier.white }}.
    expect:
      discs: {black: 8, white: 28}
      mobility: {black: 9, white: 7}
      frontier: {black: 6, white: 18}
  - play: c6
    say: Another quiet move. It flips only {{ flipped }}.
    mark: [c5]
    expect:
      quiet: true
      after: {e1: {squares: {c1: white, d1: white, e1: white, f1: black}}}
  - play: e1
    say: White fills the gap on e1, right beside Black's f1.
    mark: [e1, f1]
    expect: {squares: {c1-e1: white, f1: black}}
  - ask: White has just played e1. Take White's three discs on the top edge.
    ask_mark: [c1-e1]
    ask_expect: {squares: {c1-e1: white, f1: black}}
    accept: {squares: {c1-e1: black}}
    hint: Your disc on f1 is one end of the trap. Where is the other?
    replies:
      g1:
        say: That is the wrong side of f1. White can trap both of your edge discs from h1.
        show: h1
        expect: {after: {h1: {flips: [f1, g1]}}}
    play: b1
    say: >-
      Black takes the edge, and leaves White's bottom wall standing. Black's five discs are an unbalanced
      edge, with its open end on the right.
    mark: [b1-f1]
    expect:
      squares: {b1-f1: black, a1 g1 h1: empty}
      flips: [c1, d1, e1, c2]
      after: {a7 d7: {flips: [d4, d5, d6]}}
  - play: a7 d7 e7 e8
    say: At last Black goes through the wall, and play moves to the bottom of the board.
    mark: [d7, e8]
    expect: {squares: {d7: black, e8: black}}
  - play: c7 a6 a5
    say: White takes the left edge. Look at its shape, and remember it for later.
    mark: [a3-a7]
    expect:
      squares: {a3-a7: white, a1 a2 a8: empty}
  - play: g1
    say: >-
      Black's top edge is now balanced, and White's left edge is still unbalanced. It is a natural move,
      though not quite the best: {{ estimate.b8.g1 }}.
    mark: [b1-g1]
    expect:
      squares: {b1-g1: black, a1 h1 a2 a8: empty, a3-a7: white}
      flips: [f2]
      empty: 17
