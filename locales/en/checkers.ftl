### What a Checkers board says, besides the words of every board.

checkers-choose-piece = Choose a piece to move.
checkers-can-step = The piece on { $square } can move to { $next }.
checkers-can-jump = The piece on { $square } can jump to { $next }.
checkers-jump-first = Take that jump one landing at a time: first { $next }.
checkers-jump-on = The jump is not over: go on to { $next }.

checkers-told-step = { $side } moves from { $from } to { $to }.
checkers-told-jump = { $taken ->
        [one] { $side } jumps from { $from } to { $to } and takes { $taken } piece.
       *[other] { $side } jumps from { $from } to { $to } and takes { $taken } pieces.
    }
checkers-told-circle = { $side } jumps in a circle from { $from } and takes { $taken } pieces.
checkers-told-crowned = The man is crowned.
checkers-told-taken = Taken: { $squares }.
checkers-told-moves = { $count } moves, ending with { $side } { $last }.
