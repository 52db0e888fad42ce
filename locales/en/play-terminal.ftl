### Playing in a terminal. What is typed (hint, undo, quit) is the same in every language.

play-typed-help = { $hints ->
       *[true] Type a move, or hint, undo or quit.
        [false] Type a move, or undo or quit.
    }
play-typed-no-undo = There is no move to take back.
play-typed-no-hint = Hints are for your turn in a game against the computer.
play-typed-no-pass = There is no passing: a side with no move is skipped.
play-typed-legal = Legal moves: { $moves }
play-typed-moves = Moves: { $moves }
