### The page of puzzles and practice.

puzzles-title = Puzzles
puzzles-description = Puzzles by theme and difficulty. What you miss comes back until you know it.
puzzles-lede = Exercises that you miss, and mistakes from your reviewed games, come back here at growing intervals.
puzzles-another = Another puzzle
puzzles-all = All puzzles
puzzles-theme = Theme
puzzles-difficulty = Difficulty
puzzles-any = Any
# Any other tag is the author's own word.
puzzles-tag = { $tag ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[theme] { $tag }
    }
puzzles-solved = ✓ solved
puzzles-none = This course has no puzzles yet. A scenario becomes one when it has the tag `puzzle`.
puzzles-practise = { $due ->
        [0] Practise early
       *[other] Practise ({ $due } due)
    }
puzzles-nothing-due = Nothing is due. The next one comes back on { $when }.
puzzles-gone = That exercise is no longer in the course, so it will not come back.
puzzles-not-loaded = That board could not be loaded. Check your connection and try again.

## A mistake from one of the reader's games. $wrong is their move, and $reason the coach's sentences.

puzzles-mistake-title = From one of your games
puzzles-mistake-ask = In your game you played { $wrong } here. Find a better move.
puzzles-mistake-answer = Your move in the game was { $wrong }. { $reason }
puzzles-mistake-lesson = Read the lesson.
