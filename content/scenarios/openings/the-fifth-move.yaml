title: Too far, too soon
summary: Black's fifth move strays from the centre.
tags: [openings, corners]
from: f5 f4 e3 f6 e6 d6 e7 f7
expect: {turn: black, empty: 52}
steps:
  - say: Nobody has touched an edge yet, and Black has {{ phrase.mobility.black }} to choose from.
    expect: {mobility: {black: 10}}
  - play: g7
    say: This flips only two discs. That does not make it a careful move.
    expect: {flips: 2, playable: [h8]}
  - ask: You are White. Gain a disc that will be yours for the rest of the game.
    ask_expect: {turn: white, squares: {e5-g7: black, d4: white, h8: empty}}
    accept: [h8]
    hint: There are now three Black discs on a long diagonal. What is at each end of them?
    play: h8
    say: >-
      White has a corner after ten moves. Black's g7 was an X-square, and in the opening there is
      almost always something safer.
    mark: [h8]
    expect:
      flips: [e5, f6, g7]
      stable: [h8]
      empty: 50
