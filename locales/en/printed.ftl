### A story's diagrams, for print and for browsers without scripts.

printed-answer = Answer, and what follows
printed-right-moves = { $moves ->
        [one] The right move is { $moves }.
       *[other] The right moves are { $moves }.
    }
printed-variation = Variation: { $title }
