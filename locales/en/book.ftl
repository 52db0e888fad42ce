### A pack of puzzles as a book, for the site and for printing.

book-name = Puzzle book
book-description = { $count ->
        [one] One puzzle, with its answer at the back.
       *[other] { $count } puzzles, easiest first, with the answers at the back.
    }
book-sample = They are a sample of the { $count } in this pack.
book-proved = Where you are asked to win or draw, just one move does, and that is proved.
book-estimated = Where you are asked for the best move, the answer is the computer's estimate.
book-ratings = Grades and ratings are model-labelled: they come from simulated players.
book-start = Solve them here
book-print = Print
book-grade = { $grade ->
        [1] Warm-up
        [2] Easy
        [3] Medium
        [4] Hard
       *[other] Expert
    }
book-answers = Answers
book-answer = **{ $answer }.** { $explanation }
# $moves lists squares, and book-skip where a side has no move.
book-line = Perfect play goes { $moves }.
book-skip = { $side } skips
