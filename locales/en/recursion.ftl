### The board that steps through the recursive flip. $call numbers a call, and $closed is the
### `true` or `false` that the code returns.

recursion-title = The recursive flip, step by step
recursion-stack = Call stack
recursion-ways = The eight directions
recursion-way = { $way ->
        [0] up and left
        [1] up
        [2] up and right
        [3] left
        [4] right
        [5] down and left
        [6] down
       *[7] down and right
    }
recursion-failed = This board could not be started: { $cause }

recursion-taken = { $square } is taken, so no direction is tried. Pick an empty square.
recursion-start = { $side } tries { $square }, going { $way }. Press Next to make the first call.
recursion-off-board = Call { $call } is off the board. Nothing closes the line.
recursion-finds-empty = Call { $call } finds { $square } empty. Nothing closes the line.
recursion-finds-own = Call { $call } finds a { $side } disc on { $square }. The line is closed.
recursion-finds-other = Call { $call } finds a { $side } disc on { $square }. It cannot decide yet, so it asks about the next square.
recursion-flips = Call { $call } has heard that the line is closed, so it flips { $square }.
recursion-returns = Call { $inner } returns { $closed } to call { $call }.
recursion-done = Call 1 returns { $closed }. This direction is done: { $result }.

## How a direction came out.

recursion-not-tried = not tried
recursion-flipped = { $flips ->
        [one] flips { $flips } disc in { $calls } calls
       *[other] flips { $flips } discs in { $calls } calls
    }
recursion-ran-off = off the board
recursion-gap = { $square } is empty
recursion-own-beside = own disc right beside it, on { $square }
