### Facts that are whole phrases. They stand anywhere in an author's sentence, so none starts with a word that would need a capital.

phrase-discs = { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }
phrase-frontier = { $count ->
        [one] { $count } frontier disc
       *[other] { $count } frontier discs
    }
phrase-lines = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
phrase-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
phrase-empty = { $count ->
        [one] { $count } empty square
       *[other] { $count } empty squares
    }
phrase-pieces = { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
phrase-kings = { $count ->
        [one] { $count } king
       *[other] { $count } kings
    }
phrase-move = { $side } plays { $name }
phrase-win = { $side } wins
phrase-win-by = { $side } wins { $own }–{ $other }
phrase-draw = Black and White draw
phrase-draw-at = Black and White draw { $each }–{ $each }

## The computer's opinions. $discs is such as "about 7 discs"; $name, $one and $other are moves.

# Every opinion that is not exact is put into this.
opinion-marked = { $phrase } (an estimate)
opinion-about = about { $discs }
opinion-nothing = nothing
opinion-level = Black and White are about level
opinion-ahead = { $side } is { $discs } ahead
# $result is such as "Black wins 38–26".
opinion-perfect = { $result } with perfect play
opinion-equal = { $is_exact ->
        [true] { $one } is exactly as good as { $other }
       *[false] { $one } is about as good as { $other }
    }
opinion-unequal = { $is_better ->
        [true] { $one } is { $discs } better than { $other }
       *[false] { $one } is { $discs } worse than { $other }
    }
# Clauses for the list of what a board rests on.
opinion-best = { $moves ->
        [one] { $side }'s best move is { $moves }
       *[other] { $side }'s best moves are { $moves }
    }
opinion-loss = { $name } loses { $discs } against the best move

## Why a fact has no value. These are clauses for the author.

fact-has-no-value = `{ $fact }` has no value here: { $reason }
phrase-not-over = the game is not over; `phrase.perfect` tells how a Reversi endgame ends with perfect play
opinion-over = the game is over
opinion-no-move = no move has been played
opinion-same-move = it compares { $name } with itself
fact-no-such-step = there is no step { $step }; the last is step { $steps }
