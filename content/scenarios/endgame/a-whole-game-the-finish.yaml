title: >-
  A whole game: the finish
summary: From move 44 to the end. Black has four decisions to get right.
tags: [edges, counting]
from: >-
  f5 d6 c3 d3 c4 b3 d2 e2 b4 f4 e6 f6 e3 c5 b6 a3 f1 f2 g4 g3 g5 h3 g6 h6 h4 h5 f3 c2 b5 c1
  a4 d1 c6 e1 b1 a7 d7 e7 e8 c7 a6 a5 g1
steps:
  - play: f8 f7 d8
    say: >-
      The fight for the bottom edge begins. From here a computer can see to the end: with perfect play, Black
      wins by {{ perfect.black }} to {{ perfect.white }}.
    mark: [d8, e8, f8]
    expect:
      perfect: {black: 40, white: 24}
  - play: b8 g8
    say: >-
      White adds g8, a C-square, and leads by {{ discs.white }} to {{ discs.black }}. Black has
      {{ mobility.black }} moves, and none of them looks safe.
    mark: [g8]
    expect:
      legal: [b2, h2, g7, h7, c8]
      perfect: {black: 37, white: 27}
  - ask: This is the turning point. Find Black's best move.
    accept: best
    hint: Which White edge has five discs, and which is its open end?
    replies:
      c8: >-
        That is no wedge: it joins your own b8, and White can trap both from a8. White wins by
        {{ perfect.white }} to {{ perfect.black }} with perfect play.
      g7: The wrong X-square. White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
    play: b2
    say: >-
      Black attacks the unbalanced left edge from the X-square at its open end, flipping only {{ flipped }}.
    mark: [a3, a4, a5, a6, a7, a1]
    expect:
      playable: [a1]
      perfect: {black: 37, white: 27}
    variations:
      - title: What if c8?
        steps:
          - play: c8
            say: >-
              That is no wedge: it joins your own b8, and White can trap both from a8. White wins by
              {{ perfect.white }} to {{ perfect.black }} with perfect play.
            expect:
              playable: [a8]
              perfect: {black: 25, white: 39}
      - title: What if g7?
        steps:
          - play: g7
            say: >-
              The wrong X-square. White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
            expect:
              perfect: {black: 28, white: 36}
  - play: c8
    say: White declines the corner, but has to play somewhere. This fills the gap on the bottom edge.
    mark: [c8]
    expect:
      perfect: {black: 37, white: 27}
    variations:
      - title: What if White takes a1?
        steps:
          - play: a1 a2
            say: >-
              Black wedges, and is sure of a8. Perfect play then ends {{ perfect.black }} to
              {{ perfect.white }}.
            mark: [a2, a8]
            expect:
              takes: {side: black, squares: [a8], within: 1}
              perfect: {black: 47, white: 17}
  - ask: White has just played c8. What has that allowed? Find Black's best reply.
    accept: best
    hint: Follow the bottom row from your disc on b8.
    play: h8
    say: >-
      Black's b8 closes the line, and the corner comes with {{ flips }} flips. The tempo from b2 has paid off.
    mark: [b8, c8, d8, e8, f8, g8, h8]
    expect:
      flips: [c8, d8, e8, f8, g8]
      perfect: {black: 37, white: 27}
  - play: g2
    say: White plays an X-square, and takes control of its diagonal.
    mark: [g2, f3, e4, d5, c6]
    expect:
      squares: {g2: white, f3: white, e4: white, d5: white, c6: white}
      illegal: [h1]
  - ask: White is on the X-square g2. Find Black's best move, which wins the corner behind it.
    accept: best
    hint: You need a disc on the diagonal that White cannot flip back. Look from the left edge.
    replies:
      b7: >-
        That reaches the diagonal, but White can answer on a8. White wins by {{ perfect.white }} to
        {{ perfect.black }} with perfect play.
    play: a2
    say: Black cuts the diagonal on d5. This lets White have a1, but Black gets h1 in return.
    mark: [d5, h1]
    expect:
      squares: {d5: black}
      takes: {side: black, squares: [h1], within: 1}
      perfect: {black: 37, white: 27}
    variations:
      - title: What if b7?
        steps:
          - play: b7
            say: >-
              That reaches the diagonal, but White can answer on a8. White wins by {{ perfect.white }} to
              {{ perfect.black }} with perfect play.
            expect:
              playable: [a8]
              perfect: {black: 26, white: 38}
  - play: a1 h1 h2
    say: >-
      The corners are traded. Because the top edge was balanced, White had no gap to wedge into, and Black
      keeps all of it but a1.
    mark: [b1, c1, d1, e1, f1, g1, h1]
    expect:
      stable: [b1, c1, d1, e1, f1, g1, h1]
      squares: {b1: black, h1: black, a1: white}
  - ask: Four squares are left, and you have {{ discs.black }} discs. Count, and play a winning move.
    accept: best
    hint: Two pairs are left. In which of them would White's answer flip the most?
    replies:
      b7: That lets White flip the long diagonal from a8. Perfect play ends in a draw.
    play: g7
    say: >-
      Both g7 and h7 win. Black chose g7: {{ flips }} flips and the new disc make {{ discs.black }}.
    mark: [g7]
    expect:
      flips: 5
      perfect: {black: 37, white: 27}
    variations:
      - title: What if b7?
        steps:
          - play: b7 a8
            say: White flips {{ flips }} discs, and perfect play ends level.
            mark: [b7, c6, d5, e4, f3]
            expect:
              flips: [b7, c6, d5, e4, f3]
              perfect: {black: 32, white: 32}
  - play: h7 b7
    say: >-
      White plays h7 and Black b7. Nobody can play a8, so the game is over. Black, once twenty discs behind,
      wins by {{ discs.black }} to {{ discs.white }}, or {{ perfect.black }} with the empty square.
    mark: [a8]
    expect:
      result: Black
      discs: {black: 36, white: 27}
      squares: {a8: empty}
