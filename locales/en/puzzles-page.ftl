### The page of puzzles and practice, as the build writes it.

puzzles-title = Puzzles
puzzles-description = Puzzles at your level, by theme, and one for each day. What you miss comes back until you know it.
puzzles-lede = Exercises that you miss, and mistakes from your reviewed games, come back here at growing intervals.
puzzles-rules = Only your first try at a puzzle is rated, and only without help: a hint, or a move taken back, leaves your rating as it was. Skipping to the answer counts as a miss.
puzzles-needs-scripts = Rated puzzles and practice need JavaScript.
puzzles-ways = Ways to train
puzzles-by-theme = Practise one idea
puzzles-books = Books
puzzles-book-size = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
puzzles-book-paper = On paper
puzzles-all = { $count ->
        [one] The course’s own puzzle
       *[other] The course’s own { $count } puzzles
    }
puzzles-theme = Theme
puzzles-difficulty = Difficulty
puzzles-any = Any
# Any other tag is the author's own word.
puzzles-tag = { $tag ->
        [puzzle] puzzle
        [easy] easy
        [medium] medium
        [hard] hard
       *[theme] { $tag }
    }
puzzles-solved = ✓ solved
puzzles-none = This course has no puzzles yet. A scenario becomes one when it has the tag `puzzle`, and `outflank puzzles` makes a whole pack.
