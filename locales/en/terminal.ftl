### A board in a terminal. What is typed (hint, undo, back, quit) is the same in every language.

## The line below the board. $black and $white are each one of the counts.

terminal-score = { $black }, { $white }. { $standing }.
terminal-count = { $side } { $count }
terminal-count-of-discs = { $side } ({ $letter }) { $count }
terminal-count-of-pieces = { $side } ({ $man }, king { $king }) { $count }
# $place is as in "2 of 5".
terminal-place = Step { $place }.

## Typing.

terminal-legal = Legal moves: { $moves }
terminal-choice = [{ $number }] { $label }
# A line that came from a pipe, and so is not yet on the screen.
terminal-echo = { $empty ->
        [true] (next)
       *[false] { $line }
    }
terminal-show-help = Press Enter for the next step, or type a move, back or quit.
terminal-play-help = { $hints ->
       *[true] Type a move, or hint, undo or quit.
        [false] Type a move, or undo or quit.
    }
terminal-no-undo = There is no move to take back.
terminal-no-hint = Hints are for your turn in a game against the computer.
terminal-no-pass = There is no passing: a side with no move is skipped.
terminal-moves = Moves: { $moves }
