title: A greedy start
summary: Black grabs discs, and is out of moves before the game is a quarter old.
tags: [openings, disc count]
expect: {after: {f5 d6 c5 f4 f3 e3 d3 e2 c7 c3 e1 f1 b3 d1: {skipped: black, empty: 46}}}
steps:
  - play: f5 d6 c5 f4
    say: So far, a normal opening. From here on, Black takes all the discs it can.
    expect:
      most_flips: [d3, f3]
      after:
        f3 e3: {most_flips: [d3]}
        f3 e3 d3 e2: {most_flips: [c7]}
        f3 e3 d3 e2 c7 c3: {most_flips: [e1, b3]}
        f3 e3 d3 e2 c7 c3 e1 f1: {most_flips: [b3]}
  - play: f3 e3 d3
    say: Black leads by {{ discs.black }} to {{ discs.white }}, and has very little left to trap.
    expect: {discs: {black: 9, white: 2}}
  - play: e2 c7 c3 e1
    say: Now it is {{ discs.black }} to {{ discs.white }}. Every Black disc but e4 is on the frontier.
    mark: [e4]
    expect:
      discs: {black: 13, white: 2}
      frontier: {black: 12}
      squares: {e4: black}
      enclosed: [e4]
  - play: f1 b3
    say: White's last two discs are tucked away at the top.
    mark: [f1, e2]
    expect: {discs: {black: 15, white: 2}, squares: {f1: white, e2: white}}
  - play: d1
    say: >-
      Fourteen moves in, Black leads by {{ discs.black }} to {{ discs.white }} and has no move at all.
      White plays again.
    expect:
      skipped: black
      discs: {black: 14, white: 4}
      empty: 46
