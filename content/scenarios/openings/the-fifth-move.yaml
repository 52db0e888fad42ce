title: Too far, too soon
summary: Black strays from the centre on the fifth move.
tags: [openings, corners]
from: f5 f6 e6 f4
steps:
  - say: Four sensible moves have been played, and Black has a choice of {{ mobility.black }} for the fifth.
    expect: {mobility: {black: 9}}
  - play: g7
    say: This flips only one disc. That does not make it a careful move.
    expect: {flips: 1}
  - ask: You are White. Gain a disc that will be yours for the rest of the game.
    accept: [h8]
    hint: There are now three Black discs on a long diagonal. What is at each end of them?
    play: h8
    say: >-
      White has a corner after six moves. An X-square is a risk at any time, and in the opening there is
      almost always something safer.
    mark: [h8]
    expect: {flips: [e5, f6, g7], stable: [h8]}
