title: A threat with no answer
summary: Five moves put a Black disc on the diagonal. White can undo four of them.
tags: [corners, diagonals]
from: e6 f6 c4 e7 e8 c3 f5 f4 g4 d8 f7 g7
steps:
  - ask: White is on the X-square g7. Make sure of h8 on Black's next turn, whatever White replies.
    ask_mark: [g7]
    accept:
      takes: {side: black, squares: [h8], within: 1}
    hint: >-
      You can flip c3, d4, e5 or f6. For each, look along its other lines for a way that White could flip
      it back.
    replies:
      c2: That flips c3, but White plays b2 and flips it back.
      d6: That flips e5, but White plays e3 and flips it back down the column.
      g6: That flips f6, but White plays g5 and flips it back.
      f8: That flips f6, but White plays g5 and flips it back.
    play: d3
    say: >-
      Black flips d4. The only White discs next to it are c3 and e5, on opposite sides, and no other line
      through it has a White disc to close it. White cannot flip it back.
    mark: [d4]
    expect:
      flips: [d4]
      takes: {side: black, squares: [h8], within: 1}
    variations:
      - title: Watch White answer d6
        steps:
          - play: d6 e3
            say: Black flipped e5, and White has flipped it back. The corner is still out of reach.
            mark: [e5]
            expect:
              squares: {e5: white}
              illegal: [h8]
      - title: Watch White answer c2
        steps:
          - play: c2 b2
            say: White's b2 flips c3 back along the long diagonal itself, and Black has no disc on it.
            mark: [c3]
            expect:
              squares: {c3: white}
              illegal: [h8]
      - title: Watch White answer f8
        steps:
          - play: f8 g5
            say: White's g5 flips f6 back, on the short diagonal to e7. It answers Black's g6 in the same way.
            mark: [f6]
            expect:
              squares: {f6: white}
              illegal: [h8]
  - play: g5 h8
    say: White plays on, and Black takes the corner.
    mark: [h8]
    expect:
      squares: {h8: black, g7: black}
