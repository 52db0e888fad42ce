title: A safe step
summary: Both ways forward lead next to a White man. Only one loses a piece.
tags: [checkers, rules]
game: checkers
board: B:W18,23,27:B3,9,10
steps:
  - ask: Move Black's man on 10 to a square where White cannot jump it.
    ask_mark: [10]
    accept: [10-14]
    hint: For each of its two steps, find the square on which White's man from 18 would land.
    replies:
      10-15: The square behind it, 11, is empty. White must play {{ legal }}.
      9-14: That is the other man, and it leaves 9 empty. White must play {{ legal }}.
    play: 10-14
    say: >-
      To jump 14, White would have to land on 9, and Black has a man there. Men that stand close together
      protect each other.
    mark: [9, 14, 18]
    expect:
      illegal: [18x9]
      playable: [18-15]
    variations:
      - title: The other step
        steps:
          - play: 10-15 18x11
            say: With nothing behind it, the man on 15 is captured.
            expect:
              captures: [15]
