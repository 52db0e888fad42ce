title: Try a move
summary: The opening position, with both sides yours to play.
tags: [rules]
steps:
  - say: >-
      Choose a square with a dot. Your disc traps a line of the other colour, and that line flips.
      Then play the other side. That is the whole rule; the rest is knowing where.
    expect:
      legal: [d3, c4, f5, e6]
