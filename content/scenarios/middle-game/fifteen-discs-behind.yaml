title: Fifteen discs behind
summary: White could nearly catch up, at a price.
tags: [mobility, disc count]
from: d3 c5 c6 e3 f5 d6 b5 e6 f6 a5 c3 d2 d1 c4 e2 c7 c8 f1 c2 c1 b4 f4 f3
expect:
  discs: {black: 21, white: 6}
  after: {g5: {discs: {black: 15, white: 13}, mobility: {black: 12}}}
steps:
  - ask: White to play. Black's {{ mobility.black }} moves are marked. Cut them to five.
    ask_mark: [b1, e1, b2, b3, a4, a6, b6]
    ask_expect:
      turn: white
      moves: {black: [b1, e1, b2, b3, a4, a6, b6]}
      after: {f2 b3: {closed_by: [d1]}}
    accept: {mobility: {black: 5}}
    hint: One way to remove a move is to play on that square yourself. Take care not to offer new ones.
    replies:
      g5:
        say: You flip {{ flips }} discs, and Black gains moves. It now has {{ mobility.black }}.
        expect: {mobility: {black: 12}}
      b3:
        say: That takes a square Black wanted, but offers new ones. Black has {{ mobility.black }} moves.
        expect: {playable: [a2, a3]}
      f2:
        say: Only one disc, but Black still has {{ mobility.black }} moves.
        expect: {flips: 1, mobility: {black: 7}}
    play: e1
    say: >-
      White takes one of Black's squares. It also flips d1, which closed Black's trap from b3. Two moves
      gone, and none added.
    mark: [d1, b3]
    expect: {flips: [d1], moves: {black: [b1, b2, a4, a6, b6]}}
    variations:
      - title: What if White goes for discs?
        steps:
          - play: g5
            say: >-
              The count is now {{ discs.black }} to {{ discs.white }}, and Black has {{ mobility.black }}
              moves to choose from.
            expect: {flips: 6, mobility: {black: 12}}
