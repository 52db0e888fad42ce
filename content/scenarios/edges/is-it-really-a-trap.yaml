title: Is it really a trap?
summary: White goes through all the motions of a Stoner trap. You have Black.
tags: [traps, edges]
from: >-
  e6 f6 c4 e3 f5 e7 d3 c5 f7 d2 e2 g5 c6 d7 g6 d6 e8 f4 h5 h6 h7 b5 h4 b3 c3 c8 a3 c2 f3 a4
  a5 b4 b6 g4 e1 c7 d8 a6 a7 g3 a2 c1 b8
steps:
  - play: g7
    say: White takes the X-square and the diagonal, with an eye on Black's bottom edge.
    mark: [b8, c8, d8, e8]
    expect:
      squares: {b8-e8: black, c3-g7: white, a1 b2 h8: empty}
      illegal: [h8]
  - play: d1 f8
    say: Black's d1 cuts the diagonal on d4. White attacks on f8, threatening a8.
    mark: [d4, f8, a8]
    expect: {squares: {d4: black, f8: white}, could_play: {white: [a8]}}
    variations:
      - title: What if Black cuts from h2?
        steps:
          - play: h2
            say: This cuts on e5, and flips g3. It looks harmless.
            mark: [e5, g3]
            expect:
              squares: {g3: black, e5: black}
              after: {f8: {takes: {side: white, squares: [a8, h8], within: 1}}}
          - play: f8 g8
            say: >-
              But now g3 closes the column. The move on g8 flips g7, and White can take h8. The trap works
              after all.
            mark: [g3, g7, h8]
            expect:
              squares: {g7: black}
              playable: [h8]
              closed_by: [g3, d5, e8]
  - ask: White has just played f8, and threatens a8. Must you give it up? Find Black's best move.
    ask_expect:
      squares: {f8: white}
      could_play: {white: [a8]}
      best: [g8]
      after: {g8: {squares: {g7: white}}}
    accept: best
    hint: The trap works only if you have to flip g7. Follow that column all the way up.
    replies:
      h8:
        say: That trades corners when you need not. White can take a8, and go on to win.
        show: a8
        expect: {after: {a8: {perfect: {black: 29, white: 35}}}}
    play: g8
    say: >-
      Black flips the attacker. No Black disc closes column g, so g7 stays White. No corner is open to
      White, and Black wins by {{ perfect.black }} to {{ perfect.white }} with perfect play.
    mark: [g3, g4, g5, g6, g7]
    expect:
      squares: {f8: black, g3-g7: white, g1 g2: empty}
      illegal: [a1, h1, a8, h8]
      perfect: {black: 45, white: 19}
