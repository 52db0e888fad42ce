### A hint in a game. The first press gives a clue. The second gives the move, then the clue's "-fit".

hint-show-move = Show the move
hint-only-move = Hint: you have only one legal move.

## Reversi.

hint-area = Hint: no simple idea stands out. Look among the marked squares.
hint-wipe-out = Hint: you can flip every { $opponent } disc.
hint-wipe-out-fit = It wins at once.
hint-corner = Hint: a corner is there to take.
hint-corner-fit = A disc in a corner can never flip.
hint-skip = Hint: look for a move that leaves { $opponent } nowhere to play.
hint-skip-fit = { $opponent } is skipped, and you move again.
hint-defence = Hint: { $opponent } threatens { $corners ->
        [one] the corner
       *[other] the corners
    } { $corners }. Look for a move that stops that.
hint-no-corner = Hint: take care, for at least half of your moves let { $opponent } take a corner.
hint-no-corner-fit = After it, { $opponent } cannot take a corner.
hint-forced-corner = Hint: look for a move that wins a corner by force.
hint-forced-corner-fit = Whatever { $opponent } does, you can take a corner { $within ->
        [one] on your next move
       *[other] within { $within } more moves
    }.
hint-wedge = Hint: look for a wedge, an edge square between two { $opponent } discs.
hint-wedge-fit = It stands between { $discs }.
hint-stable = Hint: look along the edges for discs that you can make safe for good.
hint-stable-fit = After it, { $discs } can never flip.
hint-odd-region = Hint: count the empty squares in each region, and play in an odd one.
hint-odd-region-fit = { $size ->
        [one] It is the last square of its region.
       *[other] It lies in a region of { $size } squares, so you can hope for the last move there.
    }
hint-quiet = Hint: look for a quiet move, one that flips only discs with no empty square beside them.
hint-quiet-fit = It flips only { $discs }, which then { $discs ->
        [one] touches
       *[other] touch
    } no empty square.
hint-squeeze = Hint: look for the move that leaves { $opponent } the fewest safe moves.
hint-squeeze-fit = It leaves { $opponent } { $moves ->
        [0] no safe move
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }.
hint-frontier = Hint: look for the move that leaves the fewest of your discs touching empty squares.
hint-frontier-fit = It leaves you { $discs ->
        [0] no such disc
        [one] { $discs } such disc
       *[other] { $discs } such discs
    }.

## Checkers.

hint-piece = Hint: look at what the piece on { $square } can do.
hint-longest-jump = Hint: one jump captures more than another. Look for the longest.
hint-longest-jump-fit = It captures { $count } pieces.
hint-crown = Hint: you can crown a man.
hint-crown-fit = It makes a king on { $square }.
hint-shot = Hint: give a piece away, so as to win more back.
hint-shot-fit = { $opponent } must jump, and then you can capture more than you lost.
hint-no-jump = Hint: take care, for at least half of your moves let { $opponent } jump.
hint-no-jump-fit = After it, { $opponent } has no jump.
