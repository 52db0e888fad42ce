title: A Stoner trap, step by step
summary: First the X-square, then the edge. White can choose only how to lose the corner.
tags: [traps, diagonals]
from: >-
  c4 c3 d3 e3 f5 e6 c2 c5 f6 c1 c6 g5 b5 b3 d6 f4 h4 d2 d1 c7 a3 d7 f2 h6 b6 e1 g6 e2 b4 e7
  f3 a6 a5 f1 c8 d8 g3 g4 g2 b8 f8 f7 h5 a4 a7 h1
expect: {after: {g7: {takes: {side: black, squares: [a8], within: 3}}}}
steps:
  - say: >-
      The target is White's run on the bottom edge, from the C-square b8. A Black disc on e8 would
      threaten a8. But after e8, White could flip it from g8, so Black prepares.
    mark: [b8, c8, d8, e8]
    expect:
      squares: {b8-d8: white, f8: black, a8 e8 g8: empty}
      playable: [e8]
      best: [g7]
      after: {e8: {could_play: {black: [a8]}}, e8 g8: {squares: {e8: white}}}
  - play: g7
    say: >-
      First, the X-square at the other end of that edge. Black controls the diagonal, so White cannot take h8.
      The trap is set.
    mark: [c3, d4, e5, f6, g7]
    expect:
      squares: {c3-g7: black, a1 b2 h8: empty}
      illegal: [h8]
      takes: {side: black, squares: [a8], within: 3}
    variations:
      - title: Why not e8 at once?
        steps:
          - play: e8 g8
            say: >-
              White flips the attacker, and Black can play neither bottom corner. With g7 empty, there was
              no X-square to flip.
            mark: [g8]
            expect:
              squares: {e8-g8: white, g7: empty}
              illegal: [a8, h8]
  - play: h3
    say: White plays on the right edge, and waits.
    mark: [h3]
  - play: e8
    say: >-
      Second, the attack. Black threatens a8, and White's only way to flip e8 is from g8. Look at what lies
      just above that square.
    mark: [a8, g8, g7]
    expect:
      takes: {side: black, squares: [a8, h8], within: 1}
      could_play: {black: [a8]}
      only: {g8: {squares: {e8: white}}}
      squares: {g7: black}
  - play: g8
    say: >-
      White flips the attacker, but has to flip g7 too. Now it is White who has a disc on the X-square.
    mark: [g7]
    expect: {squares: {e8-g8 g7: white}}
    variations:
      - title: What if White ignores the threat?
        steps:
          - play: b7 a8
            say: Then Black carries it out, and takes a8 with the edge beside it.
            mark: [a8, b8, c8, d8]
            expect: {stable: [a8-f8], flips: [b8, c8, d8]}
  - ask: White has just played g8. Spring the Stoner trap, and take a corner for Black.
    ask_expect: {squares: {c3-f6: black, g7 g8: white}, illegal: [a1, a8]}
    accept: [h8]
    hint: Which disc on your diagonal has just changed colour?
    play: h8
    say: Black takes h8, and that disc closes White's whole row of six. So a8 will be Black's as well.
    mark: [h8, a8]
    expect:
      takes: {side: black, squares: [a8], within: 1}
      squares: {h8: black, b8-g8: white}
