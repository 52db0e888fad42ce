title: Skipped after eight moves
summary: Black has twice as many discs as White, and nowhere to play.
tags: [rules]
from: f5 f6 d3 g5 h5 h4 g7
expect: {after: {h6: {discs: {black: 8, white: 4}, skipped: black}}}
steps:
  - say: >-
      Seven moves into the game, Black leads by {{ discs.black }} discs to {{ discs.white }}. White is
      about to play h6.
    mark: [h6]
    expect:
      turn: white
      discs: {black: 9, white: 2}
      playable: [h6]
  - play: h6
    say: >-
      Black needs something to trap. White's three edge discs have no square beyond them on the right, and
      no Black disc above or below.
    mark: [h4, h5, h6]
    expect:
      discs: {black: 8, white: 4}
      squares: {h4-h6: white, h3 h7: empty}
      skipped: black
  - say: >-
      That leaves g5. The lines from Black's f5 and f6 both cross it and run off the board. So Black is
      skipped, and the dots that you see are White's.
    mark: [f5, f6, g5, h4, h5]
    expect:
      mobility: {black: 0}
      turn: white
      squares: {f5 f6: black, g5 h4 h5: white}
  - ask: Black has been skipped, so White moves again. Flip the three marked discs.
    drill: true
    ask_mark: [d5, e5, f5]
    ask_expect:
      turn: white
      skipped: black
      squares: {d5-f5: black, g5: white}
    accept: {flips: [d5, e5, f5]}
    hint: White's g5 is at one end of their row. Follow it out to the other side.
    replies:
      e7: That flips {{ flipped }}, along a diagonal. The marked discs are in a row.
      f8: That flips {{ flipped }} instead. Look along the row from g5.
    play: c5
    say: The board has changed, so Black looks again. This time Black has {{ phrase.mobility.black }}.
    expect:
      flips: [d5, e5, f5]
      skipped: none
      closed_by: [g5]
  - play: d6
    say: Black traps d5 against d4, and the players take turns again. The missed turn is not made up later.
    mark: [d6, d5, d4]
    expect:
      flips: [d5]
      turn: white
      closed_by: [d4]
