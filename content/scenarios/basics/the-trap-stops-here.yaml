title: Where a trap stops
summary: Standing between two discs is not being trapped, and a trap ends at the first disc that closes it.
tags: [rules]
from: d3 e3 f5 c3 d2 e6 f3 e2
steps:
  - say: >-
      White's e3 stands between two Black discs, and it is still White. Discs flip only at the moment when
      a new disc traps them.
    mark: [d3, e3, f3]
    expect:
      squares: {d3: black, e3: white, f3: black}
  - say: Now Black looks at b3. Along that row come White, Black, White, Black. Will both White discs flip?
    mark: [b3-f3]
    expect:
      turn: black
      squares: {b3: empty, c3 e3: white, d3 f3: black}
  - play: b3
    say: >-
      Only c3. The line is closed by the first Black disc that it meets, on d3, and nothing beyond that
      counts.
    mark: [b3, c3, d3]
    expect:
      flips: [c3]
      squares: {e3: white}
      closed_by: [d3]
