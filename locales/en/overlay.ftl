### The signs drawn over a board for study.

overlay-legend = Legend
# The tag on a region of empty squares. There is room for about eight letters.
overlay-region = { $parity ->
        [odd] { $size } odd
       *[even] { $size } even
    }
