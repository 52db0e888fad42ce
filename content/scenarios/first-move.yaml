title: The first move
summary: A move must trap a line, and a line with a gap traps nothing.
tags: [rules]
steps:
  - say: >-
      Every game starts like this, and Black goes first. The {{ mobility.black }} dots are the only
      squares where Black may play. Press **Next** to see why.
    expect:
      turn: black
      legal: [d3, c4, f5, e6]
  - say: >-
      Why not f6? The line from there crosses White's e5 and d4, and then meets an empty square, c3.
      A line with a gap traps nothing, so f6 gets no dot.
    mark: [c3-f6]
    expect:
      illegal: [f6]
      squares: {e5: white, d4: white, c3: empty}
  - play: f5
    say: >-
      Black plays f5. White's e5 now lies between the new disc and Black's d5, with no gap. It is
      trapped, so it flips.
    mark: [d5, e5, f5]
    expect:
      flips: [e5]
      discs: {black: 4, white: 1}
      closed_by: [d5]
  - ask: Flip e5 straight back.
    drill: true
    ask_mark: [e5]
    ask_expect: {discs: {white: 1}, squares: {d4: white, e5: black}}
    accept: {flips: [e5]}
    hint: White has one disc, on d4. Follow the diagonal from it through e5.
    replies:
      d6: That is legal, but it traps {{ flipped }}. To trap e5, put it between d4 and your new disc.
      f4: That is legal, but it traps {{ flipped }}. To trap e5, put it between d4 and your new disc.
    play: f6
    say: >-
      The disc on e5 was trapped between d4 and f6. It has changed colour twice in two moves, and it
      can change again.
    expect:
      flips: [e5]
      unstable: [e5]
      closed_by: [d4]
