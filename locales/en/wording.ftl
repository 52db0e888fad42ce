### What `strict: words` tells an author. These are clauses, and backticks mark code.
### $sentence is the author's own, and $word is the part of it that is at fault.

words-false = “{ $sentence }” does not agree with the position: { $truth }
words-false-estimate = “{ $sentence }” does not agree with the computer's opinion: { $truth }
words-after = after { $moves }, { $truth }
words-undecided = cannot tell whether “{ $sentence }” is true: { $reason }
words-unknown-number = cannot tell what “{ $word }” counts in “{ $sentence }”
words-unknown-square = cannot tell what is said of { $square } in “{ $sentence }”, and no move or claim here names it
words-unknown-side = cannot tell what “{ $word }” does in “{ $sentence }”, and that side makes no move here
words-unknown-place = cannot tell what “{ $word }” is said of in “{ $sentence }”: { $truth }
words-too-long = a sentence of more than { $limit } words cannot be checked; split it

## What to do about it. These are whole sentences.

words-advice-fact = Write `{"{{"} { $fact } {"}}"}` for the number, and it cannot go stale.
words-advice-facts = If it is one of these facts, write that in its place: { $facts }.
words-a-fact = `{"{{"} { $fact } {"}}"}`
words-advice-number = Say what it counts, as in “Black has 6 discs” or “f5 flips 3 discs”.
words-advice-claim = Say it plainly, as in “f5 flips e5”, or back it with a claim such as `{ $claim }`{ $passage ->
        [scenario] {" "}under the scenario's own `expect`
        [question] {" "}under `ask_expect`
        [reply] {" "}under this reply's `expect`
        [variation] {" "}under a step's `expect`
       *[caption] {" "}under `expect`
    }.
words-advice-mark = If it is another part of the board that you mean, name one of its squares, or `mark` it.
words-advice-plain = Say it plainly, as in “White plays f6” or “f5 flips e5”.
words-advice-general = If the sentence is a general remark, and not about this board, end it with `{"{{"} general {"}}"}`.

## What is true instead. $name is a move.

words-mover = it is { $side } who plays { $name }
words-played = { $side } plays { $name } here
words-line = the moves that follow are { $moves }
words-answers = { $moves ->
        [one] the right answer is { $moves }
       *[other] the right answers are { $moves }
    }
words-refused = { $moves } would do that too; accept every such move, or ask for more
words-moves = { $count ->
        [0] { $side } has no move
        [one] { $side } has 1 move, { $moves }
       *[other] { $side } has { $count } moves: { $moves }
    }
words-fitting-moves = { $count ->
        [0] that is true of no move
        [one] that is true of 1 move, { $moves }
       *[other] that is true of { $count } moves: { $moves }
    }
words-moves-change = { $side } had { $before }, and now has { $after }
words-turn = it is { $side }'s turn
words-over = the game is over
words-skipped = it is { $side } who is skipped
words-move-number = for { $side }, this is move { $count }
words-skips = the count of such skips is { $count }
words-flips = { $count ->
        [0] no move has been played
        [one] { $name } flips 1 disc, { $squares }
       *[other] { $name } flips { $count } discs: { $squares }
    }
words-captures = { $count ->
        [0] { $name } captures nothing
        [one] { $name } captures 1 piece, on { $squares }
       *[other] { $name } captures { $count } pieces, on { $squares }
    }
words-crowns = { $crowns ->
        [true] { $name } crowns a man
       *[false] { $name } crowns no man
    }
words-directions = { $count ->
        [one] { $name } flips in 1 direction: { $lines }
       *[other] { $name } flips in { $count } directions: { $lines }
    }
words-ray = { $axis ->
        [row] { $squares } along the row
        [column] { $squares } along the column
       *[diagonal] { $squares } along a diagonal
    }
words-closers = what { $name } flips is closed in by { $squares }
words-quiet = { $count ->
        [0] { $name } is quiet
       *[other] { $name } is not quiet, since it flips { $squares } beside an empty square
    }
words-no-wedge = { $name } does not stand between two of the other side's discs on an edge
words-holds = { $piece ->
       *[disc] the disc on { $square } is { $side }'s
        [man] { $side } has a man on { $square }
        [king] { $side } has a king on { $square }
    }
words-is-empty = { $square } is empty
words-place = { $kind ->
        [corner] { $square } is a corner
        [x] { $square } is an X-square
        [c] { $square } is a C-square
        [edge] { $square } is an edge square
       *[other] { $square } is a square
    }, in row { $row } from the top and column { $column } from the left
words-exposure = { $count ->
        [0] { $square } touches no empty square
       *[other] { $square } touches the empty { $squares }
    }
words-neighbours = { $square } touches { $squares }
words-stable = { $stable ->
        [true] { $square } can never be flipped
       *[false] { $square } can still be flipped
    }
words-empty = { $count ->
        [one] 1 square is empty
       *[other] { $count } squares are empty
    }
words-discs = { $count ->
        [one] { $side } has 1 disc
       *[other] { $side } has { $count } discs
    }
words-pieces = { $count ->
        [one] { $side } has 1 piece
       *[other] { $side } has { $count } pieces
    }
words-owned = { $count ->
        [0] { $side } has none of those
       *[other] { $side } has { $count } of those: { $squares }
    }
words-fitting-squares = { $count ->
        [0] that is true of no square
        [one] that is true of 1 square, { $squares }
       *[other] that is true of { $count } squares: { $squares }
    }
words-many-squares = that is true of { $count } squares
words-counts = the count is Black { $black }, White { $white }
words-mobilities = the count of moves is Black { $black }, White { $white }
words-earlier = the number was { $count }
words-change = the number was { $before }, and is now { $after }
words-compared = the number is { $count } for { $name }, and { $other_count } for { $other }
words-run = { $count ->
        [0] there is no such line of discs
       *[other] the longest such line has { $count }: { $squares }
    }
words-regions = { $count ->
        [0] no square is empty
        [one] the empty squares form 1 region, of { $sizes }
       *[other] the empty squares form { $count } regions, of { $sizes }
    }
words-region-of = { $name } is played in a region of { $count }
words-no-such-edge = { $balanced ->
        [true] no such edge holds six discs of one side between two empty corners
       *[false] no such edge holds just five discs of one side, from a C-square on
    }
words-win = { $over ->
        [true] { $side } has won { $own }–{ $other }, by { $margin }
       *[false] with perfect play { $side } wins { $own }–{ $other }, by { $margin }
    }
words-draw = { $over ->
        [true] the game has ended in a draw
       *[false] perfect play ends in a draw
    }
words-checkers-win = { $over ->
        [true] { $side } has won
       *[false] { $side } can force a win
    }
words-worth = { $exact ->
        [true] { $loss ->
            [0] the best is { $best }, and { $name } loses nothing
           *[other] the best is { $best }, and { $name } ends { $loss } worse
        }
       *[false] { $loss ->
            [0] it likes { $best } best, and { $name } no less
           *[other] it likes { $best } best, and { $name } about { $loss } worse
        }
    }
words-gap = { $gap ->
        [0] { $better } and { $worse } are equally good
       *[other] { $exact ->
            [true] { $better } is { $gap } discs better than { $worse }
           *[false] { $better } is about { $gap } better than { $worse }
        }
    }
words-value = { $lead ->
        [0] the position is level
       *[other] { $exact ->
            [true] with perfect play { $side } ends { $lead } ahead
           *[false] { $side } stands about { $lead } better
        }
    }

## Why the checker cannot decide.

words-result-undecided = { $empty } empty squares are beyond the proof budget; for an opinion, write “Black is better” or “f4 is a mistake”
words-checkers-undecided = no win is forced within a few moves; the claim `wins` searches further
words-only-undecided = it is not clear what only this move does; say it plainly, or back it with the claim `only`
words-not-over = the game is not over; for a forced result, write “Black wins with best play”
words-not-shown = the story does not play { $name } next; play it in a step, or say that it can be played
words-line-undecided = no such line is so from end to end; name the line, or its squares
words-when-undecided = it was not so just before this move; say when it was, or speak of the position shown
words-lasting-undecided = it is so for now, but is not proved for every way in which the game can go on

## What a translation does to its source. $name is a square, a number or a side.

words-translation-lacks = the source names { $kind ->
        [square] the square { $name }
        [number] the number { $name }
       *[side] { $name }
    }, and the translation does not
words-translation-adds = the translation names { $kind ->
        [square] the square { $name }
        [number] the number { $name }
       *[side] { $name }
    }, and the source does not
words-translation-swaps = the translation says of { $side } what the source says of { $other }

## The vocabulary itself. $id is one of its messages.

words-bad-vocabulary = `strict: words` cannot use the vocabulary: in `{ $id }`, the line `{ $line }` has `{ $part }`, which is unknown or miswritten
words-no-vocabulary = `strict: words` has no vocabulary for the language `{ $language }`, so it cannot read this course; use `strict: true`, or write `locales/{ $language }/vocabulary.ftl` and `grammar.ftl`
