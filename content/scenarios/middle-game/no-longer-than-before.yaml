title: No longer than before
summary: Can Black make a move without adding to its frontier at all?
tags: [frontier]
from: e6 f6 f5 d6 c6 e3 d7 g6 e2 c8 h6 f7 g5 f4 e7 c7 c5 h5 f8 e8 h4 g4
expect: {frontier: {black: 10}, after: {d8: {frontier: {black: 10}}}}
steps:
  - ask: Black has {{ frontier.black }} frontier discs. Find the move that leaves it with exactly that many.
    ask_expect:
      frontier: {black: 10}
      only: {d8: {frontier: {black: 10}}}
      fewest_flips: [b8]
    accept: {frontier: {black: 10}}
    hint: Count frontier discs, not flipped ones. A disc that fills a hole may touch no empty square itself.
    replies:
      b8:
        say: The smallest flip, but b8 and c7 are in the open. Your frontier is {{ frontier.black }}.
        expect: {flips: [c7], exposed: [b8, c7], frontier: {black: 12}}
      g3: That leaves you {{ frontier.black }} frontier discs.
      f3:
        say: That takes over White's frontier, and yours grows to {{ frontier.black }}.
        expect: {flips: [e4, f4, g4, f5], exposed: [e4, f4, g4], frontier: {black: 14}}
    play: d8
    say: >-
      Black gains four discs and not one of them touches an empty square. Flipping three can expose less than
      flipping one. {{ general }}
    mark: [d8, d7, e7, e8]
    expect:
      flips: [d7, e7, e8]
      quiet: true
      frontier: {black: 10}
      enclosed: [d8, d7, e7, e8]
