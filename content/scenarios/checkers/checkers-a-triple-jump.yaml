title: A triple jump
summary: The path forks after the first jump, and one branch is longer.
tags: [checkers, rules]
game: checkers
board: W:W28,30:B1,10,18,19,26
expect: {legal: [30x23x14x7, 30x23x16]}
steps:
  - ask: You are White. Capture three men in one move.
    ask_expect: {turn: white}
    accept: {captures: 3}
    hint: After the first jump you can go left or right. Follow each branch to its end.
    replies:
      30x23x16:
        say: That is legal, but it stops after {{ captures }} men. Try the other branch.
        expect: {captures: 2}
    play: 30x23x14x7
    say: White plays {{ move }}, and captures the men on {{ captured }}.
    mark: [23, 14, 7]
    expect: {captures: [26, 18, 10], pieces: {black: 2, white: 2}}
