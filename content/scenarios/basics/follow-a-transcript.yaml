title: Follow a transcript
summary: Five squares on a line of paper become five moves on the board.
tags: [rules]
steps:
  - say: A game began **f5 f6 e6 f4 e3**. Black played the first, third and fifth of those moves.
    expect:
      turn: black
      after: {f5 f6: {turn: black}, f5 f6 e6 f4: {turn: black, playable: [e3]}}
  - play: f5 f6
    say: Here are the first two moves of **f5 f6 e6 f4 e3**, one for Black and one for White.
    mark: [f5, f6]
    expect:
      squares: {f5: black, f6: white}
      after: {e6 f4: {playable: [e3]}}
  - ask: The board shows part of the game **f5 f6 e6 f4 e3**. Play the next move.
    drill: true
    ask_expect:
      squares: {f5: black, f6: white}
      after: {e6 f4: {playable: [e3]}}
    hint: The last move was f6, so you want the name that follows it in the list.
    play: e6
    say: The transcript says only "e6". It leaves you to work out that {{ flipped }} flips.
    mark: [e6]
    expect:
      flips: [e5]
  - ask: Three moves of **f5 f6 e6 f4 e3** are on the board. Play White's next.
    drill: true
    ask_expect:
      turn: white
      squares: {f5: black, f6: white, e6: black}
      after: {f4: {playable: [e3]}}
    hint: Take the fourth name. Find its letter first, then count down the rows.
    play: f4
    say: White's f4 flips {{ flipped }}. One move of the transcript is left.
    mark: [f4]
  - play: e3
    say: >-
      Black's e3 completes it. Anybody who plays the same squares in order will reach exactly this
      position.
    mark: [e3]
    expect: {squares: {e3: black}}
