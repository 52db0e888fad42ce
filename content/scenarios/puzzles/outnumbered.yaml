title: Outnumbered
summary: Black has few discs and eleven moves. Only one forces matters at once.
tags: [puzzle, corners, hard]
from: >-
  c4 e3 f5 g6 f3 d3 f4 g3 f2 f1 c3 c6 g4 d6 f6 g5 c7 c5 e6 d2 b6 f7 b5 e7 d1 c2 e2 e1 c1 b1
  f8 e8 d8 d7 g8 a4 a5 c8 b8 b3 b4 a3 g7 a6
expect:
  discs: {black: 15, white: 33}
  mobility: {black: 11}
  only: {b2: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
steps:
  - ask: Find the move for Black after which every White reply lets you take a corner at once.
    ask_expect:
      turn: black
      only: {b2: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}}
    accept: {takes: {side: black, squares: [a1, h1, a8, h8], within: 1}}
    hint: Offer White a disc that it would rather not flip, and leave it nothing better to do.
    replies:
      h4:
        say: >-
          That opens the right side. With {{ moves.white }} to choose from, White can keep you out for another
          turn.
        show: h5
        expect: {after: {h5: {illegal: [a1, h1, a8, h8]}}}
      b7:
        say: That is quiet, but it is the wrong X-square. White can take a8.
        show: a8
        expect: {quiet: true, playable: [a8]}
    play: b2
    say: >-
      The long diagonal is all black, so White cannot take a1. White's only moves are {{ moves.white }}, and
      each flips one of your X-squares.
    mark: [a2, h7]
    expect:
      flips: [c2]
      moves: {white: [a2, h7]}
      squares: {b2-g7: black}
      illegal: [a1]
      after: {a2: {squares: {b2: white}}, h7: {squares: {g7: white}}}
  - play: a2 a1
    say: White flips the disc on b2, and Black traps it from the corner.
    expect: {stable: [a1], flips: [b2]}
    variations:
      - title: What if h7?
        steps:
          - play: h7
            say: This flips g7 instead, and h8 is open to Black.
            expect: {squares: {g7: white}, playable: [h8]}
