title: Six moves to compare
summary: A harder count, with two moves that look alike.
tags: [mobility]
from: f5 f6 f7 c5 c4 f3 b5 g6 g5 c6 h6 d3 e3 a5 c7 d7 c2 c8
expect: {mobility: {black: 6}, only: {d6 e6: {flips: [d5]}}}
steps:
  - ask: Black to play. Five of your moves leave White six replies. Find the one that leaves four.
    ask_expect:
      turn: black
      could_not_play: {white: [a8]}
      only:
        g2 g3 a6 d6 b7: {mobility: {white: 6}}
        e6: {mobility: {white: 4}}
        d6 e6 b7: {squares: {d5: black}}
        d6 e6: {flips: [d5]}
      after: {g3 d2: {closed_by: [d5]}, g3 b3: {closed_by: [d5]}}
    accept: {mobility: {white: 4}}
    hint: >-
      White's disc on d5 closes more than one trap. You have three ways to flip it, so compare the gaps
      they leave.
    replies:
      d6:
        say: That flips d5, but leaves a hole on e6. White has {{ mobility.white }} replies.
        show: e6
        expect: {flips: [d5], playable: [e6]}
      b7:
        say: That flips d5, but it opens the corner a8. White has {{ mobility.white }} replies.
        show: a8
        expect: {squares: {d5: black}, playable: [a8]}
    play: e6
    say: >-
      Both d6 and e6 flip d5 and nothing else. The difference is where the new disc stands, and e6 leaves
      White only {{ moves.white }}.
    mark: [e2, c3, g4, h5]
    expect: {flips: [d5], moves: {white: [e2, c3, g4, h5]}}
