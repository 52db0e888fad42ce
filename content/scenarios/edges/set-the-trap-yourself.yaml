title: Set it yourself
summary: Black's discs on the right edge reach a C-square. You have White.
tags: [traps, diagonals]
from: >-
  d3 c3 b3 d2 c4 e3 f4 g5 f3 b4 f5 g4 h6 c2 h5 e2 e1 e6 d1 c1 b1 f1 g1 f6 f2 g6 d7 e7 d8 e8
  a4 c8 d6 c6 c7 b5 c5 b6 h7 h3 g3 a3 a2
expect: {turn: white, squares: {h5-h7: black, h8: empty}}
steps:
  - ask: You are White, and the marked discs are your target. Set a Stoner trap.
    ask_mark: [h5, h6, h7]
    ask_expect:
      turn: white
      best: [g2]
      squares: {h5-h7: black}
    accept: best
    hint: >-
      Begin with an X-square at the other end of that edge, and check that you take its whole diagonal.
    replies:
      h4:
        say: The attack comes second. Played now, it lets Black flip your disc from h2 without opening a corner.
        show: h2
        expect: {after: {h2: {squares: {h4: black}, illegal: [a1, h1, a8, h8]}}}
    play: g2
    say: >-
      White controls the diagonal, so Black cannot take h1 yet. Whatever Black does, White will get h8.
    mark: [g2, f3, e4, d5, c6]
    expect:
      squares: {g2-c6: white, h1 b7 a8: empty}
      illegal: [h1]
      takes: {side: white, squares: [h8], within: 3}
  - play: f7
    say: Black cuts the diagonal on d5, and threatens h1. There is no time to lose.
    mark: [d5, h1]
    expect:
      squares: {d5: black}
      could_play: {black: [h1]}
      winning: [h4]
  - ask: White has set a Stoner trap with g2. Now make the attack on the right edge.
    ask_mark: [h5, h6, h7]
    ask_expect:
      squares: {h5-h7: black, g2: white, h4 h8: empty}
      best: [h4]
    accept: best
    hint: You need a disc that closes Black's line of three, as seen from h8.
    play: h4
    say: >-
      White threatens h8. Black can take h1, or flip h4 from h2. Whatever Black does, White is sure of a
      corner.
    mark: [h8, h1, h2]
    expect:
      takes: {side: white, squares: [h1, h8], within: 1}
      could_play: {white: [h8]}
      best: [h1, f8]
      after: {h2: {squares: {h4: black}}}
  - play: h2
    say: Black flips the attacker, and g2 flips with it along the row.
    mark: [g2]
    expect: {squares: {h3: black, h4: black, g2: black}, closed_by: [f2, h5]}
    variations:
      - title: What if Black takes h1?
        steps:
          - play: h1 h8
            say: >-
              Then the corners are traded. That is as well as Black can do, and White still wins, by
              {{ perfect.white }} to {{ perfect.black }} with perfect play.
            mark: [h1, h8]
            expect: {perfect: {black: 29, white: 35}}
  - play: h1
    say: White takes h1, and h8 is next.
    mark: [h1, h8]
    expect: {takes: {side: white, squares: [h8], within: 1}}
