title: Four moves to compare
summary: A first exercise in counting the replies.
tags: [mobility]
from: d3 e3 f5 e6 f7 c2 e2
expect: {mobility: {white: 4}}
steps:
  - ask: >-
      You are White. Black has {{ mobility.black }} moves at present. Find the move after which Black has no
      more than that.
    ask_expect: {turn: white, moves: {black: [b1, d2, c3, c4]}, fewest_replies: [f1]}
    accept: {mobility: {black: 4}}
    hint: >-
      A disc in the open can be attacked from several sides. Look for the move that is most out of the
      way.
    replies:
      d6:
        say: Your new discs are easy to reach from the left. Black has {{ mobility.black }} moves.
        expect: {playable: [c4, c5, c6, c7], mobility: {black: 6}}
      f3:
        say: That gives Black targets on the right, and {{ mobility.black }} moves.
        expect: {playable: [f2, g2, g4], mobility: {black: 6}}
      g6:
        say: That cuts right through Black's discs, and Black has {{ mobility.black }} moves.
        expect: {flips: [e4, f5], mobility: {black: 8}}
    play: f1
    say: The new disc is on the edge, where it is hard to trap. Black has {{ moves.black }}, and no more.
    mark: [b1, e1, d2, c3]
    expect:
      moves: {black: [b1, e1, d2, c3]}
      after: {any: {squares: {f1: white}}}
