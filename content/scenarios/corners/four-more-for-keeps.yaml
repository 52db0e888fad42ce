title: Four more for keeps
summary: White already has five stable discs, and can add four with one move.
tags: [corners, stability]
from: c4 c3 e6 f6 d3 c5 b3 c2 b1 a3 c6 e3 e2 f7 a4 e1 g8 c7 c8 b5 f3 g3 a2 d6 h3 c1 d1 a1 g6
expect: {stable: [a1-e1], after: {a5: {stable: [a2-a5]}}}
steps:
  - say: White's corner on a1 has made five discs stable so far.
    mark: [a1-e1]
    expect:
      stable: [a1-e1]
      squares: {a1-e1 c3 c4 d4 b5-e5: white}
      discs: {white: 12}
      unstable: [c3, c4, d4, b5-e5]
  - ask: Give White four more stable discs on an edge, all with one move.
    ask_expect: {squares: {a1: white, b1: white, a2: black}}
    accept: {squares: {a2: white}, stable: [a2-a5]}
    hint: Every corner has two edges. {{ general }} Look down the one that White has not used yet.
    replies:
      f1:
        say: That disc is stable, but it adds only one to the run. Look for four.
        expect: {stable: [f1], squares: {g1: empty, a2: black}}
    play: a5
    say: >-
      The corner closes the trap, so the three flipped discs and the new one are all joined to it. White
      keeps them for good.
    mark: [a2-a5]
    expect: {flips: [a2, a3, a4], stable: [a2-a5], closed_by: [a1]}
