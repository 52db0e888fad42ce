title: Down to one
summary: White has three moves, all beside corners.
tags: [mobility, corners]
from: >-
  d3 e3 f5 e6 f3 g5 h5 e2 f1 c5 e7 f7 b6 e1 d1 a7 d6 f8 e8 d8 b4 a3 c6 c4 b5 f4 a6 a5 b3 a2
  g4 f2 f6 h4 g3 h3 h2 a4 g6 h6 h7 c3
expect: {moves: {white: [g1, g2, g7]}, after: {d2: {mobility: {white: 1}}}}
steps:
  - ask: You are Black. White's three moves are marked. Leave White with exactly one legal move.
    ask_mark: [g1, g2, g7]
    ask_expect:
      turn: black
      moves: {white: [g1, g2, g7]}
      after:
        c2 g2: {closed_by: [g5]}
        c2 g7: {closed_by: [g5]}
        d2: {quiet: true, squares: {g5: black}}
    accept: {mobility: {white: 1}}
    hint: Keep White's walls whole. A quiet move can also take away a disc that closes White's traps.
    replies:
      c7:
        say: That opens the bottom of the board, and White has {{ mobility.white }} moves.
        expect: {playable: [d7, b8, c8]}
      c2:
        say: That leaves gaps for White, who now has {{ mobility.white }} moves.
        expect: {playable: [c1, d2]}
    play: d2
    say: >-
      A quiet move, and it flips g5, which White needed for both X-squares. Only {{ moves.white }} is
      left.
    mark: [g1, g5]
    expect:
      flips: [e3, f4, g5]
      quiet: true
      moves: {white: [g1]}
      takes: {side: black, squares: [h1], within: 1}
  - play: g1 h1
    say: White has to play beside your edge discs, and you trap the new disc from the corner.
    expect: {stable: [d1-h1], flips: [g1], closed_by: [f1]}
