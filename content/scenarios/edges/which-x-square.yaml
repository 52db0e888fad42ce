title: Which X-square?
summary: Black has four moves, and none of them looks inviting.
tags: [diagonals]
from: >-
  e6 f4 c3 c4 b3 c6 g4 f5 g6 d3 e2 b4 f6 c2 d6 a3 b6 e3 f2 f1 e1 d1 d2 e7 f3 c5 c7 h6 b5 c8
  a4 g5 c1 b1 h5 a5 a6 d7 a2 g1 f8 e8 f7 g3 h7 h4 h3 g8
expect: {turn: black, legal: [b7, g7, b8, d8]}
steps:
  - ask: You are Black. Find the best move.
    ask_expect:
      legal: [b7, g7, b8, d8]
      best: [g7]
      after: {g7: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
    accept: best
    hint: You can play two X-squares. For each, see whether a White disc would be left on its diagonal.
    replies:
      b7:
        say: White still has e4 on that diagonal, and can take a8 at once.
        show: a8
        expect: {squares: {e4: white}, after: {a8: {closed_by: [e4]}}}
      d8:
        say: >-
          That looks safe, but it loses by {{ perfect.white }} to {{ perfect.black }} against perfect play.
          There is a move that leaves White with nothing safe.
        expect: {perfect: {black: 23, white: 41}}
    play: g7
    say: >-
      Black takes the whole diagonal, so h8 is out of White's reach. Every White move now gives up a corner.
    mark: [c3, d4, e5, f6, g7]
    expect:
      squares: {c3-g7: black, a1 b2 h8: empty}
      illegal: [h8]
      takes: {side: black, squares: [a1, h1, a8, h8], within: 1}
      moves: {black: [b7, b8, d8]}
      only: {b2 g2 h2 b7: {squares: {c3-g7: black}}}
  - play: a7
    say: White cuts the diagonal on d4, and threatens h8. But the cut had to be made from a C-square.
    mark: [d4, a7]
    expect: {squares: {d4: white}, could_play: {white: [h8]}}
  - ask: White has just cut the diagonal from a7. Make White pay for it. Find Black's best move.
    ask_expect:
      squares: {a7: white, d4: white}
      best: [a8]
      after: {a8: {closed_by: [a6]}}
    accept: best
    hint: Your discs on the left edge close a line that was not there before.
    play: a8
    say: >-
      Black gets a corner first. White can have h8 now, but with perfect play Black wins by
      {{ perfect.black }} to {{ perfect.white }}.
    mark: [a8]
    expect:
      playable: [h8]
      perfect: {black: 34, white: 30}
