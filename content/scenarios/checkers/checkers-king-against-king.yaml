title: King against king
summary: White's king is in the corner, and will have to come out.
tags: [checkers, traps]
game: checkers
board: B:WK4:BK15
expect: {squares: {4: white king}, after: {any: {legal: [4-8]}}}
steps:
  - ask: Move Black's king so that White's cannot escape. You can win on your next turn.
    accept:
      wins: {side: black, within: 1}
    hint: White has only one square to go to. Stand where you could jump a piece on that square.
    replies:
      15-10:
        say: From there you do not touch square 8, so you have no jump when the king comes out.
        show: 4-8
        expect: {after: {4-8: {after: {any: {captures: 0}}}}}
    play: 15-11
    say: >-
      White would be safe if the king could stay where it is. But there are no skips in Checkers, and its
      only move is {{ legal }}.
    mark: [8]
    expect: {legal: [4-8]}
  - play: 4-8 11x4
    say: White steps to 8, and Black jumps. White has no pieces, and therefore no move, so Black wins.
    expect: {result: black, pieces: {white: 0}}
