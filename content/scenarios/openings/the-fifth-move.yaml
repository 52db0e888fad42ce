title: Too far, too soon
summary: Black strays from the centre on the fifth move.
tags: [openings, corners]
from: f5 f6 e6 f4
expect: {turn: black, empty: 56}
steps:
  - say: Four central moves have been played, and Black has a choice of {{ mobility.black }} for the fifth.
    expect: {mobility: {black: 9}}
  - play: g7
    say: This flips only one disc. That does not make it a careful move.
    expect: {flips: 1, playable: [h8]}
  - ask: You are White. Gain a disc that will be yours for the rest of the game.
    ask_expect: {turn: white, squares: {e5-g7: black, d4: white, h8: empty}}
    accept: [h8]
    hint: There are now three Black discs on a long diagonal. What is at each end of them?
    play: h8
    say: >-
      White has a corner after six moves. Black's g7 was an X-square, and in the opening there is
      almost always something safer.
    mark: [h8]
    expect:
      flips: [e5, f6, g7]
      stable: [h8]
      empty: 54
