### The fold under a board that says what is proved. $strictness is lenient, squares or words.

grounds-title = { $estimates ->
        [0] What is proved here
       *[other] What is proved here, and what is an estimate
    }
grounds-scope = { $strictness ->
        [words] Every move was replayed, and the numbers, squares, sides and results in the words were checked against the board. Advice is the author’s opinion.
       *[other] Every move was replayed, and anything listed here was worked out by the engine. The author’s own words were not checked against the board.
    }
grounds-question = { $question ->
        [0] The rest (may give away an answer)
       *[other] Question { $question } and what follows (gives away its answer)
    }
grounds-variation = Variation: { $title } (may give away an answer)

## Each stands before a sentence.

grounds-proved = Proved:
grounds-estimate = Estimate:
grounds-general = Not checked:
