title: Spot the gift
summary: Four of White's moves touch an empty corner. Two of them give it away on the spot.
tags: [corners]
from: e6 d6 c4 d3 c6 b4 b3 d7 c7 f6 c8 e3 g6 e7 d8 b6 c5 f8 c3
expect:
  playable: [a2, b2, b7, b8]
  illegal: [b1, g1, g2, h2, a7, g7, h7, g8]
  squares: {a1: empty, a8: empty}
  only: {b2 b8: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
steps:
  - ask: Make a mistake on purpose. Play a move for White that lets Black take a corner straight away.
    ask_expect: {turn: white, after: {b8 a8: {closed_by: [c8]}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: >-
      Try each dot that touches a corner. Looking out from that corner, is there a Black disc beyond
      White's?
    replies:
      a2:
        say: A C-square, but a3 is empty, so nothing would close a trap from a1.
        expect: {squares: {a3: empty}, illegal: [a1]}
      b7:
        say: >-
          Risky, but it flips c6, and then Black has no disc on that diagonal. The corner is out of reach for
          now.
        expect:
          flips: [c6, c7, d7]
          squares: {e4-b7: white, h1-f3: empty}
          illegal: [a8]
    play: b2
    say: Black can now trap b2 against c3. The other gift was b8, which Black would trap against c8.
    mark: [a1, b2, c3]
    expect: {after: {a1: {flips: [b2], closed_by: [c3]}}}
    variations:
      - title: See the other gift
        steps:
          - play: b8 a8
            say: White plays b8, and Black traps it from the corner.
            mark: [a8, b8, c8]
            expect: {flips: [b8]}
