title: Four, three, one
summary: White wears Black's four moves down to one.
tags: [mobility, quiet moves]
from: >-
  f5 d6 c5 b4 d3 f4 d7 c7 e6 d2 b5 b6 c6 f6 g4 f3 c4 g3 e2 h3 f7 g5 h5 c3 d1 h4 e3 h6 a6 d8
  a5 f2 e8 e1 c8 c1 e7 g6 g1
expect:
  mobility: {black: 4}
  after: {c2: {mobility: {black: 3}}, c2 b2 b1: {mobility: {black: 1}}}
steps:
  - ask: You are White. Black's four moves are marked. Leave Black with only three.
    ask_mark: [f1, c2, h2, h7]
    ask_expect:
      turn: white
      moves: {black: [f1, c2, h2, h7]}
      only: {c2: {mobility: {black: 3}}}
    accept: {mobility: {black: 3}}
    hint: Do not open the left or the bottom. Look for a quiet move.
    replies:
      a4:
        say: That breaks Black's wall on the left, and Black has {{ mobility.black }} moves.
        expect: {squares: {b4: white}, playable: [a3, b3]}
      b7:
        say: Quiet, but Black now has {{ mobility.black }} moves, and a corner is one of them.
        show: a8
        expect: {quiet: true, playable: [a8]}
    play: c2
    say: >-
      A quiet move. Black loses two moves and gains one, the X-square b2. Both f1 and h2 give you h1 at
      once.
    mark: [f1, b2, h2]
    expect:
      quiet: true
      moves: {black: [f1, b2, h2]}
      only: {f1 h2: {playable: [h1]}}
  - play: b2
    say: Black tries the X-square, and gets away with it for now, because White has no disc on that diagonal.
    mark: [b2, c3, d4, e5, f6]
    expect:
      illegal: [a1]
      squares: {b2-f6: black, g7 h8: empty}
    variations:
      - title: What if f1?
        steps:
          - play: f1 h1
            say: White traps along the top edge.
            expect: {flips: [f1, g1]}
      - title: What if h2?
        steps:
          - play: h2 h1
            say: White traps along the right edge.
            expect: {flips: [h2], closed_by: [h3]}
  - ask: Black has just played b2. Tighten the squeeze, and leave Black exactly one move.
    ask_expect: {squares: {b2: black}, only: {b1: {mobility: {black: 1}}}}
    accept: {mobility: {black: 1}}
    hint: You still need not open anything. Look along the top edge.
    play: b1
    say: Black has only {{ moves.black }}.
    mark: [h2]
    expect: {moves: {black: [h2]}}
  - play: h2 h1
    say: White has the corner, and six stable discs on the right.
    mark: [h1-h6]
    expect:
      stable: [h1-h6]
      squares: {h1-h6: white}
