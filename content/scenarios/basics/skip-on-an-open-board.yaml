title: A skip on an open board
summary: With three discs against twelve, White can leave Black without a move.
tags: [rules]
from: f5 f4 c3 g6 g4 d3 e3 h3 h4 h5 h7
expect: {discs: {black: 12, white: 3}, empty: 49, after: {f7: {skipped: black}}}
steps:
  - ask: White has {{ mobility.white }} moves. Find the one after which Black is skipped.
    ask_expect:
      turn: white
      only: {f7: {skipped: black}}
      fewest_flips: [f3, f7]
    accept: {skipped: black}
    hint: >-
      Discs in the middle can be trapped from many sides. Stay away from there, and flip as little as you
      can.
    replies:
      f3:
        say: White's new disc touches the Black crowd, and Black can play {{ legal }}.
        show: g3
        expect: {turn: black, squares: {e3: black, e4: black, f4: black}}
      c4:
        say: That lays a long line of White discs through the middle, and gives Black {{ mobility.black }} moves.
        expect: {flips: [d4-g4], turn: black}
      e6:
        say: Those discs are open on several sides. Black can play {{ legal }}.
        show: g5
        expect: {turn: black, exposed: [e6, f5, g4]}
    play: f7
    say: >-
      Black's f5 and h7 stand on both sides of g6, so there is no room to trap it that way. No other line
      works either, so White moves again.
    mark: [f5, g6, h7]
    expect:
      flips: [g6]
      skipped: black
      squares: {f5: black, h7: black}
