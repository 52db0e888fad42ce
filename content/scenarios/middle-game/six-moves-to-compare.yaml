title: Six moves to compare
summary: A harder count, with two moves that look alike.
tags: [mobility]
from: f5 f6 f7 c5 c4 f3 b5 g6 g5 c6 h6 d3 e3 a5 c7 d7 c2 c8
steps:
  - ask: Black to play. Five of your moves leave White six replies. Find the one that leaves four.
    accept: {mobility: {white: 4}}
    hint: >-
      White's disc on d5 closes more than one trap. You have three ways to flip it, so compare the gaps
      they leave.
    replies:
      d6: The correct disc, but you leave a hole on e6 for White. It has {{ mobility.white }} replies.
      b7: That flips d5, but it opens a8. White can play {{ moves.white }}.
    play: e6
    say: >-
      Both d6 and e6 flip d5 and nothing else. The difference is where the new disc stands, and e6 leaves
      White only {{ moves.white }}.
    mark: [e2, c3, g4, h5]
    expect: {flips: [d5], moves: {white: [e2, c3, g4, h5]}}
    variations:
      - title: What if d6?
        steps:
          - play: d6
            say: The same flip, but White can use the hole on e6, and f4 too.
            mark: [e6, f4]
            expect: {flips: [d5], playable: [e6, f4], mobility: {white: 6}}
