title: Spot the gift
summary: Four of White's moves touch an empty corner. Two of them give it away on the spot.
tags: [corners]
from: e6 d6 c4 d3 c6 b4 b3 d7 c7 f6 c8 e3 g6 e7 d8 b6 c5 f8 c3
steps:
  - ask: Make a mistake on purpose. Play a move for White that lets Black take a corner straight away.
    accept:
      takes: {side: black, squares: [a1, h1, a8, h8], within: 1}
    hint: >-
      Try each dot that touches a corner. Looking out from that corner, is there a Black disc beyond
      White's?
    replies:
      a2: A C-square, but a3 is empty, so nothing would close a trap from a1.
      b7: >-
        Risky, but it flips c6, and then Black has no disc on that diagonal. The corner is out of reach
        for now.
    play: b2
    say: Black can now trap b2 against c3. The other gift was b8, which Black would trap against c8.
    mark: [a1, b2, c3]
    expect:
      playable: [a1]
      squares: {c3: black}
    variations:
      - title: See the other gift
        steps:
          - play: b8 a8
            say: White takes the C-square, and Black takes the corner.
            mark: [a8, b8, c8]
            expect:
              flips: [b8]
