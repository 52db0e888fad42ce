title: A threat with no answer
summary: Four of White's moves threaten the corner. Black can answer three of them.
tags: [corners, diagonals]
from: d3 c3 f5 d2 c2 c1 c4 e3 e2 f3 d1 e1 f1 g1 f2 f4 g4 g3 h3 g5 h5 h4 b3 b4 b2
expect:
  squares: {b2-e5: black}
  illegal: [a1]
  only:
    c5 d6 e6 f6: {could_play: {white: [a1]}}
    c5: {takes: {side: white, squares: [a1], within: 1}}
steps:
  - ask: Black is on the X-square b2. Make sure of a1 on White's next turn, whatever Black replies.
    ask_mark: [b2]
    ask_expect:
      squares: {b2-e5: black}
      only: {c5: {takes: {side: white, squares: [a1], within: 1}}}
    accept: {takes: {side: white, squares: [a1], within: 1}}
    hint: >-
      You need a White disc behind b2 on the diagonal. For each way to get one, look along all its lines for
      a way that Black could flip it back.
    replies:
      d6:
        say: That turns d4 and e5 White, but Black plays f6 and flips them both back.
        show: f6
        expect:
          squares: {d4 e5: white}
          after: {f6: {flips: [d4, e5], illegal: [a1]}}
      e6:
        say: That turns e5 White, but Black plays e7 and flips it back up the column.
        show: e7
        expect:
          squares: {e5: white}
          after: {e7: {flips: [e3-e6], illegal: [a1]}}
      f6:
        say: Your new disc is on the diagonal, but Black plays f7 and flips it.
        show: f7
        expect:
          after: {f7: {flips: [f4-f6], illegal: [a1]}}
      a2:
        say: That flips b2 itself. Now the disc on the X-square is yours, and it is Black who can take a1.
        show: a1
        expect: {squares: {b2: white}, playable: [a1]}
    play: c5
    say: >-
      White flips d4, and fills the last empty square beside it. Black has {{ phrase.mobility.black }}, and
      none of them flips d4 back.
    mark: [d4]
    expect:
      flips: [d4]
      enclosed: [d4]
      takes: {side: white, squares: [a1], within: 1}
      after: {any: {squares: {d4: white}}}
  - play: c6 a1
    say: Black plays on, and White takes the corner.
    mark: [a1]
    expect: {squares: {a1 b2: white}, closed_by: [d4]}
