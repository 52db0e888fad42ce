title: A threat with no answer
summary: Five moves put a Black disc on the diagonal. White can undo four of them.
tags: [corners, diagonals]
from: e6 f6 c4 e7 e8 c3 f5 f4 g4 d8 f7 g7
expect:
  squares: {c3-g7: white}
  illegal: [a1, b2, h8]
  only:
    c2 d3 d6 g6 f8: {could_play: {black: [h8]}}
    c2: {squares: {c3: black}}
    d3: {squares: {d4: black}}
    d6: {squares: {e5: black}}
    g6 f8: {squares: {f6: black}}
    none: {squares: {g7: black}}
  after:
    c2 b2: {illegal: [h8]}
    d6 e3: {illegal: [h8]}
    g6 g5: {illegal: [h8]}
    f8 g5: {illegal: [h8]}
steps:
  - ask: White is on the X-square g7. Make sure of h8 on Black's next turn, whatever White replies.
    ask_mark: [g7]
    ask_expect:
      squares: {c3-g7: white}
      only: {d3: {takes: {side: black, squares: [h8], within: 1}}}
    accept: {takes: {side: black, squares: [h8], within: 1}}
    hint: >-
      You can flip c3, d4, e5 or f6. For each, look along all its lines for a way that White could flip
      it back.
    replies:
      c2:
        say: That flips c3, but White plays b2 and flips it back.
        show: b2
        expect:
          flips: [c3]
          after: {b2: {squares: {c3: white}, illegal: [h8]}}
      d6:
        say: That flips e5, but White plays e3 and flips it back down the column.
        show: e3
        expect:
          flips: [e5]
          after: {e3: {squares: {e3-e7: white}, illegal: [h8]}}
      g6:
        say: That flips f6, but White plays g5 and flips it back.
        show: g5
        expect:
          squares: {f6: black}
          after: {g5: {squares: {f6: white}, illegal: [h8]}}
      f8:
        say: That flips f6, but White plays g5 and flips it back.
        show: g5
        expect:
          squares: {f6: black}
          after: {g5: {squares: {f6: white}, illegal: [h8]}}
    play: d3
    say: >-
      Black flips d4. On the diagonal, White has already filled both sides of it. No other line through it
      has a White disc to close it, so White cannot flip it straight back.
    mark: [c3-e5]
    expect:
      flips: [d4]
      takes: {side: black, squares: [h8], within: 1}
      squares: {c3 e5: white, c4-g4 d3 d5: black, b4 h4 d2 d6 e3 c5: empty}
      after: {any: {squares: {d4: black}}}
  - play: g5 h8
    say: White plays on, and Black takes the corner.
    mark: [h8]
    expect: {squares: {h8: black, g7: black}}
