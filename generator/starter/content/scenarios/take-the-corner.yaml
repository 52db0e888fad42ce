# yaml-language-server: $schema=../../scenario.schema.json
title: Take the corner
summary: A disc beside an empty corner opens the door.
tags: [corners]
from: d3 c3 b3
steps:
  - play: b2
    say: White plays b2, right beside an empty corner.
    mark: [b2, a1]
  - play: c4
    say: Black turns d4. On the long diagonal, b2 and c3 now lie between it and the corner.
    mark: [b2, c3, d4]
    expect:
      squares: {b2: white, c3: white, d4: black}
  - play: e3
    say: White does not see the danger.
  - ask: Take the corner for Black.
    hint: Follow the long diagonal up and to the left.
    play: a1
    say: Nothing can ever turn a1.
    expect:
      stable: [a1]
