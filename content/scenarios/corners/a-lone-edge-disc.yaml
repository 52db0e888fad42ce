title: A lone disc on the edge
summary: White can flip along the top edge in two ways, and only one of them lasts.
tags: [corners, stability]
from: >-
  e6 f6 g6 d6 c3 f4 d7 e3 f5 c4 f3 e7 c5 g4 g5 f7 h3 g3 d8 e8 e2 c8 d2 h6 d3 h5 f8 g8 h4 h2
  c7 f2 g1 c2 c1 f1 e1 d1 g2
expect:
  illegal: [a1]
  after: {b1: {flips: [c1, c2], unstable: [c1]}, h1: {flips: [e1, f1, g1], stable: [e1, f1, g1]}}
steps:
  - ask: White's d1 has Black discs on both sides. Make it stable with one move.
    ask_mark: [d1]
    ask_expect: {squares: {c1: black, d1: white, e1: black}, unstable: [d1]}
    accept: {stable: [d1]}
    hint: It needs an unbroken White run all the way to a corner. Flipped discs can be part of that run.
    replies:
      b1:
        say: That makes a run of three, but it stops short of the corner. Black can play a1 and flip all of it.
        show: a1
        expect:
          squares: {a1: empty, b1-d1: white}
          after: {a1: {flips: [b1, c1, d1]}}
    play: h1
    say: >-
      White takes the corner and flips everything between it and d1. One loose disc has become five stable
      ones.
    mark: [d1-h1]
    expect: {flips: [e1, f1, g1], stable: [d1-h1], closed_by: [d1]}
    variations:
      - title: What about the other side?
        steps:
          - play: b1 a1
            say: >-
              White plays b1, and then Black's a1 flips all three. It is Black who has the stable run,
              seven discs long.
            mark: [a1-g1]
            expect:
              flips: [b1, c1, d1]
              stable: [a1-g1]
              squares: {a1-g1: black}
