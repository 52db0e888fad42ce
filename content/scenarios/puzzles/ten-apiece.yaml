title: Ten apiece
summary: The discs are level, and Black has seven moves.
tags: [puzzle, mobility, medium]
from: e6 d6 c4 d3 c6 d7 e2 f4 f3 d2 f5 b4 b5 a4 b6 f1
expect: {discs: {black: 10, white: 10}, mobility: {black: 7}}
steps:
  - ask: Black to play. Leave White only three replies.
    ask_expect:
      turn: black
      moves: {white: [g4, f6, g6, b7, f7]}
      most_flips: [d1]
      fewest_replies: [d1]
    accept: {mobility: {white: 3}}
    hint: >-
      Do not rule out a move because it flips several discs. Look at which White discs close White's
      traps.
    replies:
      c2:
        say: A small flip, but White still has {{ mobility.white }} replies.
        expect: {flips: 1}
      c3:
        say: Only one disc flips, yet White has {{ mobility.white }} replies.
        expect: {flips: 1}
    play: d1
    say: >-
      Black's biggest flip is also the tightest. It flips {{ phrase.flips }} and offers no new move, so White
      is left with {{ moves.white }}.
    mark: [g4, b7, f7]
    expect: {flips: [d2, e2, d3, d4], moves: {white: [g4, b7, f7]}}
