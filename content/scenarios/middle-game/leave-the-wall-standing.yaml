title: The wall in column c
summary: White has shut itself out of one side of the board.
tags: [frontier]
from: c4 c5 f6 f3 d6 e3 c3 e7 f4 f5 e6 c6 d7 c7 g4 f7 g5 c2
expect:
  squares: {c2-c7: white}
  moves: {white: [d3, h3, h4, h5, h6]}
steps:
  - say: >-
      These White discs form a wall. Beyond it there is no Black disc to trap, so White cannot play
      anywhere on columns a and b.
    mark: [c2, c3, c4, c5, c6, c7]
    expect:
      squares: {c2-c7: white, a1-a8 b1-b8: empty}
      playable: [b3, b4, b5, b6]
      moves: {white: [d3, h3, h4, h5, h6]}
      exposed: [c2-c7]
  - ask: You are Black. Play any move that keeps White out of columns a and b, and out of the corners.
    ask_expect:
      turn: black
      only:
        d2 e2 f2 g2 g3 g6 g7 c8 d8 e8 f8 g8:
          squares: {c2-c7: white}
          illegal: [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8]
    accept: {illegal: [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, h1, h8]}
    hint: Do not flip any disc of the wall. There is plenty to do on the other sides.
    replies:
      b5:
        say: That makes a hole in the wall, and White now has {{ mobility.white }} moves.
        expect: {flips: [c5]}
      b4:
        say: Now White has discs to trap on the left, and {{ mobility.white }} moves.
        expect: {playable: [a3, b3, a5]}
      g7:
        say: The wall stands, but that is an X-square. White can take the corner, h8.
        show: h8
        expect: {flips: [f6], playable: [h8]}
      g2:
        say: The wall stands, but that is an X-square. White can take the corner, h1.
        show: h1
        expect: {flips: [f3], playable: [h1]}
    play: g6
    say: >-
      The wall still stands, and White still cannot play behind it. Black can, and may save those moves
      until they are needed.
    mark: [c2, c3, c4, c5, c6, c7]
    expect:
      squares: {c2-c7: white}
      legal: [d3, h3, h4, h5, h6, g7]
      after: {any: {playable: [b6]}}
    variations:
      - title: What if Black breaks through?
        steps:
          - play: b5
            say: Black flips a single disc of the wall, and White has four new moves on the left.
            mark: [a4, b4, a6, b6]
            expect: {flips: [c5], moves: {white: [d3, h3, a4, b4, h4, h5, a6, b6, h6]}}
