title: Spot the gift
summary: Three of White's moves touch an empty corner. Two of them give it away on the spot.
tags: [corners]
from: d3 e3 f6 e6 f5 g6 f3 c3 c4 g3 d2 f4 e2 c1 d1 b4 h3 e1 f1
expect:
  playable: [g1, g2, h2]
  illegal: [b1, a2, b2, a7, b7, b8, g7, h7, g8]
  squares: {h1: empty}
  only: {g2 h2: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
steps:
  - ask: >-
      You are White. Two of the marked moves are gifts, which let Black take h1 at once. Spot them, and play
      the other one.
    ask_mark: [g1, g2, h2]
    ask_expect:
      turn: white
      playable: [g1, g2, h2]
      only: {g2 h2: {playable: [h1]}}
    accept: [g1]
    hint: Picture each move with its flips. Looking out from the corner, is there a Black disc beyond White's?
    replies:
      g2:
        say: That is a gift. The diagonal from h1 crosses three White discs, and Black's d5 closes it.
        show: h1
        expect: {after: {h1: {flips: [g2-e4], closed_by: [d5]}}}
      h2:
        say: That is a gift. Black's h3 is right next to your new disc, and closes the trap from h1.
        show: h1
        expect: {after: {h1: {flips: [h2], closed_by: [h3]}}}
    play: g1
    say: >-
      White flips f1, Black's last disc on the top edge. The line from h1 now crosses five White discs and
      ends on the empty b1, so Black cannot take the corner.
    mark: [b1-g1]
    expect: {flips: [f1], illegal: [a1, h1, a8, h8], squares: {c1-g1: white, a1 b1 h1: empty}}
    variations:
      - title: See the X-square gift
        steps:
          - play: g2 h1
            say: White plays g2, and Black traps it from the corner.
            mark: [h1-d5]
            expect: {flips: [g2-e4]}
      - title: See the C-square gift
        steps:
          - play: h2 h1
            say: White plays h2, and Black traps it along the edge.
            mark: [h1-h3]
            expect: {flips: [h2]}
