title: A skip on an open board
summary: With three discs against twelve, White can leave Black without a move.
tags: [rules]
from: f5 f4 c3 g6 g4 d3 e3 h3 h4 h5 h7
steps:
  - ask: White has {{ mobility.white }} moves. Find the one after which Black is skipped.
    accept: {skipped: black}
    hint: >-
      Discs in the middle can be trapped from many sides. Stay away from there, and flip as little as you
      can.
    replies:
      f3: White's new disc touches the Black crowd, and Black can play {{ legal }}.
      c4: >-
        That lays a whole row of White discs through the middle, and gives Black {{ mobility.black }}
        moves.
      e6: Those discs are open on several sides. Black can play {{ legal }}.
    play: f7
    say: >-
      Black's f5 and h7 stand on both sides of g6, so that diagonal has no empty square to play on. No other line
      works either, so White moves again.
    mark: [f5, g6, h7]
    expect:
      flips: [g6]
      skipped: black
      squares: {f5: black, h7: black}
