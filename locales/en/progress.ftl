### How far the reader has come, in the contents and at the end of a lesson.

progress-boards = { $finished } of { $boards } boards
progress-done = ✓ Done
progress-continue = Continue: { $title }
progress-all-done = Every lesson is done: on to the puzzles
progress-lesson-done = ✓ You have finished this lesson.
# A list of boards follows.
progress-left = { $boards ->
        [one] To finish this lesson, follow this board to its end:
       *[other] To finish this lesson, follow these { $boards } boards to their ends:
    }
