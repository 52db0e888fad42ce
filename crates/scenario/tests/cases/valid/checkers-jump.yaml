title: Three jumps and a crown
game: checkers
board: W:W26,32:B22,14,6,4
steps:
  - ask: Take as many men as you can.
    accept: {captures: 3}
    play: 26x17x10x1
    say: White takes {{ captured }}.
    expect:
      crowned: true
      pieces: {black: 1, white: 2}
