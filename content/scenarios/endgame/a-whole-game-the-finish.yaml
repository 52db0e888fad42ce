title: >-
  A whole game: the finish
summary: The last stretch of the game. Black has four decisions to get right.
tags: [edges, counting]
from: >-
  f5 d6 c3 d3 c4 b3 d2 e2 b4 f4 e6 f6 e3 c5 b6 a3 f1 f2 g4 g3 g5 h3 g6 h6 h4 h5 f3 c2 b5 c1
  a4 d1 c6 e1 b1 a7 d7 e7 e8 c7 a6 a5 g1
expect: {empty: 17}
steps:
  - play: f8 f7 d8
    say: >-
      The fight for the bottom edge begins. From here a computer can see to the end: with perfect play, Black
      wins by {{ perfect.black }} to {{ perfect.white }}.
    mark: [d8, e8, f8]
    expect:
      perfect: {black: 40, white: 24}
      after: {b8: {perfect: {black: 34, white: 30}}, b8 g8: {perfect: {black: 37, white: 27}}}
  - play: b8 g8
    say: >-
      Each side takes a C-square. White leads by {{ discs.white }} to {{ discs.black }}. Black has
      {{ mobility.black }} moves, and each offers a corner.
    mark: [b8, g8]
    expect:
      discs: {black: 21, white: 31}
      after: {any: {takes: {side: white, squares: [a1, h1, a8, h8], within: 1}}}
  - ask: Only one of Black's moves wins. Find it.
    ask_expect:
      winning: [b2]
      squares: {a3-a7: white, a1 a2 a8: empty}
    accept: winning
    hint: Which White edge has five discs, and which is its open end?
    replies:
      c8:
        say: >-
          That is no wedge: it joins your own b8, and White can trap both from a8. White wins by {{ perfect.white }}
          to {{ perfect.black }} with perfect play.
        show: a8
        expect:
          squares: {b8: black}
          after: {a8: {squares: {b8: white, c8: white}}}
          perfect: {black: 25, white: 39}
      g7:
        say: The wrong X-square. White wins by {{ perfect.white }} to {{ perfect.black }} with perfect play.
        expect: {perfect: {black: 28, white: 36}}
    play: b2
    say: >-
      Black attacks the unbalanced left edge from the X-square at its open end, flipping only {{ flipped }}.
    mark: [a3-a7, a1]
    expect:
      playable: [a1]
      moves: {black: [h2, b7, g7, h7, c8]}
      takes: {side: black, squares: [a1, h1, a8, h8], within: 2}
  - play: c8
    say: White declines the corner, but has to play somewhere. This fills the gap on the bottom edge.
    mark: [c8]
    expect:
      squares: {b8: black, c8-g8: white}
    variations:
      - title: What if White takes a1?
        steps:
          - play: a1 a2
            say: >-
              Black wedges, and is sure of a8. Black wins by {{ perfect.black }} to
              {{ perfect.white }} with perfect play.
            mark: [a2, a8]
            expect:
              squares: {a1: white, a3: white, a2: black}
              takes: {side: black, squares: [a8], within: 1}
              perfect: {black: 47, white: 17}
  - ask: White has just played c8. What has that allowed? Find Black's best reply.
    ask_expect: {best: [h8], squares: {c8: white, b8: black}}
    accept: best
    hint: Follow the bottom row from your disc on b8.
    play: h8
    say: >-
      Black's b8 closes the line, for {{ flips }} flips. After b2, White could not guard every corner.
    mark: [b8-h8]
    expect:
      flips: [c8-g8]
      closed_by: [b8]
      squares: {b2: black}
  - play: g2
    say: White plays an X-square, and takes control of its diagonal.
    mark: [g2-c6]
    expect:
      squares: {g2-c6: white, b7 a8: empty}
      illegal: [h1]
  - ask: White is on the X-square g2. Find Black's best move, which wins the corner behind it.
    ask_expect:
      best: [a2]
      only: {a2: {takes: {side: black, squares: [h1], within: 1}}}
      squares: {g2: white}
      after: {a2: {after: {any: {squares: {d5: black}}}}}
    accept: best
    hint: You need a disc on the diagonal that White cannot flip back. Look from the left edge.
    replies:
      b7:
        say: >-
          That reaches the diagonal, but White flips your disc from a8, and wins by {{ perfect.white }} to
          {{ perfect.black }} with perfect play.
        show: a8
        expect: {best: [a8], after: {a8: {flips: [b7]}}, perfect: {black: 26, white: 38}}
    play: a2
    say: Black cuts the diagonal on d5. White can still take a1, but Black is sure of h1.
    mark: [d5, h1]
    expect:
      squares: {d5: black}
      takes: {side: black, squares: [h1], within: 1}
      playable: [a1]
  - play: a1 h1 h2
    say: >-
      The corners are traded. Because the top edge was balanced, White had no gap to wedge into, and Black
      keeps all of it but a1.
    mark: [b1-h1]
    expect:
      stable: [b1-h1]
      squares: {a1: white, b1-h1: black}
  - ask: Four squares are left, and you have {{ discs.black }} discs. Count, and play a winning move.
    ask_expect:
      empty: 4
      regions: [2, 2]
      winning: [g7, h7]
      after: {b7 a8: {flips: 5}, g7 h7: {flips: 2}, h7 g7: {flips: 2}}
    accept: winning
    hint: Two pairs are left. In which of them would White's answer cost you less?
    replies:
      b7:
        say: That lets White take a8, and flip the long diagonal. Perfect play ends in a draw.
        show: a8
        expect:
          after: {a8: {flips: [f3-b7]}}
          perfect: {black: 32, white: 32}
    play: g7
    say: >-
      Both g7 and h7 win. Black chose g7: {{ flips }} flips and the new disc make {{ discs.black }}.
    mark: [g7]
    expect: {flips: 5, discs: {black: 33}}
  - play: h7 b7
    say: >-
      After h7 and b7 nobody can play a8, so the game ends. Black comes from behind to win by {{ discs.black }} to
      {{ discs.white }}. A tournament adds the empty square: {{ perfect.black }}.
    mark: [a8]
    expect:
      result: black
      discs: {black: 36, white: 27}
      squares: {a8: empty}
