title: >-
  A whole game: the opening
summary: Moves 1 to 26. Black comes out with fewer discs, but more moves.
tags: [openings, mobility]
expect: {after: {f5: {flips: 1}, f5 d6: {flips: 1}, f5 d6 c3: {flips: [d4]}}}
steps:
  - play: f5 d6
    say: White answers with the perpendicular opening.
    mark: [f5, d6]
  - play: c3 d3
    say: Black flips d4, and White flips it straight back. The centre often changes hands.
    mark: [d4]
    expect: {flips: [d4]}
  - play: c4
    say: Black flips d4 once more. So far, every move has flipped a single disc.
    mark: [d4]
    expect:
      flips: [d4]
      after: {b3: {flips: 2}, b3 d2: {flips: 1}, b3 d2 e2: {flips: 1}}
  - play: b3 d2 e2 b4
    say: Play spreads up and to the left, still only a disc or two at a time. Nobody has touched an edge.
    expect: {flips: [c3, c4]}
  - play: f4 e6 f6 e3
    say: >-
      Thirteen moves in, it is worth counting something. Black has {{ mobility.black }} moves to choose from,
      and White has {{ mobility.white }}.
    expect: {mobility: {black: 15, white: 8}, empty: 47}
  - play: c5 b6 a3 f1
    say: Each side puts a first disc on an edge, keeping off the C-squares.
    mark: [a3, f1]
    expect: {squares: {a3: white, f1: black}}
  - play: f2 g4 g3
    say: >-
      Play moves to the right. White leads by {{ discs.white }} to {{ discs.black }}, but {{ frontier.white }}
      of those White discs are on the frontier.
    expect: {discs: {black: 9, white: 15}, frontier: {white: 13}}
  - play: g5 h3
    say: White takes a square on the right edge. Black wants a move that gives little away.
    mark: [h3]
    expect: {squares: {h3: white}}
  - ask: You are Black. Find the one quiet move.
    ask_expect:
      turn: black
      only: {g6: {quiet: true}}
      exposed: [f5]
    accept: {quiet: true}
    hint: Look for a White disc with just one empty square beside it. Can you flip it from that square?
    replies:
      h4:
        say: That flips only g4, but g4 still touches the empty squares f3 and h5.
        expect:
          flips: [g4]
          exposed: [g4]
          squares: {f3: empty, h5: empty}
      c6:
        say: That makes d5 interior, but it also flips c5, which touches the empty square b5.
        expect:
          enclosed: [d5]
          flips: [c5, d5]
          squares: {b5: empty}
      f7:
        say: That cuts through White's wall and flips {{ flips }} discs. White now has {{ mobility.white }} moves.
        expect: {flips: [d5, e6, f5, f6]}
    play: g6
    say: >-
      The move on g6 fills the last empty square beside f5, and flips nothing else. White's wall along the
      bottom is left standing.
    mark: [f5, c5, d6-f6]
    expect:
      flips: [f5]
      enclosed: [f5]
      squares: {c5: white, d6: white, e6: white, f6: white}
      exposed: [c5, d6, e6, f6]
  - play: h6 h4 h5
    say: >-
      White has the first and the last move of this exchange, and gains a tempo. The price is a longer wall:
      it now runs all the way from c5 to the edge.
    mark: [d6-h6, c5]
    expect:
      squares: {d6-h6 h4 h5 c5: white}
      exposed: [d6-h6, c5]
      turn: black
      discs: {black: 11, white: 19}
      mobility: {black: 14, white: 7}
