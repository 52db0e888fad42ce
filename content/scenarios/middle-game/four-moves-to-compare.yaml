title: Four moves to compare
summary: A first exercise in counting the replies.
tags: [mobility]
from: d3 e3 f5 e6 f7 c2 e2
steps:
  - ask: >-
      You are White. Black has {{ mobility.black }} moves at present. Find the move after which Black has no
      more than that.
    accept: {mobility: {black: 4}}
    hint: >-
      A disc in the open can be attacked from several sides. Look for the move that is most out of the
      way.
    replies:
      d6: Your new discs are easy to reach from the left and below. Black has {{ mobility.black }} moves.
      f3: That gives Black targets on the right, and {{ mobility.black }} moves.
      g6: That cuts right through Black's discs, and Black has {{ mobility.black }} moves.
    play: f1
    say: The new disc is on the edge, where it is hard to trap. Black has {{ moves.black }}, and no more.
    mark: [b1, e1, d2, c3]
    expect: {moves: {black: [b1, e1, d2, c3]}}
