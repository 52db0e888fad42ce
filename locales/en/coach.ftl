### Why a move was a mistake. Each reason is followed by its contrast: what the better move does.
###
### $played is the mistake and $better the better move. $mover made it, against $opponent.
### $perfect says whether the line of play is proved, or only what the computer expects.
### Readers' saved mistakes hold these ids and the names of their arguments, so neither may change.

coach-unexplained = No simple idea explains what is wrong with { $played }; the search finds it worse.
coach-better = Better was { $better }.

## What a move did, when it is wrong for the question but loses nothing. $flipped lists squares.

coach-flips = { $played } flips { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }: { $flipped }.
coach-ends-game = That ends the game.
coach-leaves-moves = It leaves { $opponent } { $moves ->
        [0] no moves
        [one] { $moves } move
       *[other] { $moves } moves
    }.

## What it cost. $from and $to are the phrases below, and $discs is a lead in discs.

coach-loss-exact = With perfect play, { $from } becomes { $to } for { $mover }.
coach-win-by = a win by { $discs }
coach-draw = a draw
coach-loss-by = a loss by { $discs }
coach-loss-estimated = By the computer's estimate, { $mover } goes from { $from } to { $to }.
coach-ahead = { $discs } ahead
coach-level = level
coach-behind = { $discs } behind

## Wipe-outs

coach-wiped-out-at-once = After { $played }, { $opponent } can play { $reply } and flip every { $mover } disc, which ends the game.
coach-wiped-out = { $played } leads to a wipe-out: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $mover } has no discs left { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-stays-on-board = In the line after { $better }, { $mover } stays on the board.
coach-misses-wipe-out = { $played } misses a move that flips every { $opponent } disc.
coach-wipes-out = { $better } flips them all, and wins at once.

## Corners. $kind is X for the square diagonally next to the corner, and C for one on the edge.

coach-leaves-corner-open = { $played } leaves the corner { $corner } open to { $opponent }.
coach-opens-corner = { $played } opens the corner { $corner } to { $opponent }.
coach-risky-opens-corner = The { $kind }-square { $played } opens the corner { $corner } to { $opponent }.
coach-takes-corner-first = { $better } takes the corner first.
coach-keeps-corner-shut = After { $better }, { $opponent } cannot play { $corner }.
coach-risky-loses-corner = { $played } is the { $kind }-square beside the empty corner { $corner }, and { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } takes that corner { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-loses-corner = { $played } loses a corner: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } takes { $corner } { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-keeps-corner = In the line after { $better }, { $opponent } does not get { $corner }.
coach-misses-corner = { $played } passes up a corner, and after the reply { $reply } { $mover } can no longer play it.
coach-takes-corner = { $better } takes the corner, where a disc can never flip.
coach-allows-stable = { $played } lets { $opponent } make discs safe: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $discs } { $opponent } discs are sure never to flip { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-allows-fewer-stable = At the same point after { $better }, that is known of { $discs ->
        [0] no discs
        [one] { $discs } disc
       *[other] { $discs } discs
    }.

## Edges

coach-allows-wedge = { $played } leaves a gap at { $gap }, between { $played } and { $beyond }: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } wedges in there and goes on to take the corner { $corner }.
coach-unbalances-edge = { $played } gives { $mover } an unbalanced edge, five discs from { $first } to { $last }, and { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } attacks it at { $attack }.
coach-keeps-balance = { $better } does not make that edge.

## The ending. $own and $other count the discs of $mover and of $opponent.

coach-gives-parity = { $played } gives away the last move in a region of { $size } empty squares: with perfect play, { $opponent } gets it, at { $last }.
coach-keeps-parity = After { $better } and perfect play, { $mover } moves last in that region, at { $last }.
# $ending is the next message.
coach-can-be-counted = With { $empties } squares left, perfect play can be counted out: { $ending }
coach-ends-at = { $square } ends at { $mover } { $own }, { $opponent } { $other }.

## The middle game. $own and $other count the moves or the frontier discs of $mover and of $opponent.

coach-greedy = { $played } grabs { $flips } discs, the most on offer, and leaves { $frontier } { $mover } discs on the frontier, where they touch empty squares.
coach-modest = { $better } flips only { $flips }, and leaves { $frontier } on the frontier.
coach-mobility = After { $square }, { $mover } has { $own ->
        [0] no moves
        [one] { $own } move
       *[other] { $own } moves
    } against { $opponent }'s { $other }.
coach-mobility-after-reply = After { $square } and the reply { $reply }, { $mover } has { $own ->
        [0] no moves
        [one] { $own } move
       *[other] { $own } moves
    } against { $opponent }'s { $other }.
coach-loud = { $played } is not quiet: it flips { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    } on the frontier, and leaves { $opponent } { $moves } moves.
coach-quiet = { $better } is quiet: it flips only inner discs, and leaves { $opponent } { $moves ->
        [0] no moves
        [one] { $moves } move
       *[other] { $moves } moves
    }.
coach-long-frontier = { $played } leaves { $own } { $mover } discs on the frontier, where they touch empty squares, against { $opponent }'s { $other }.
coach-short-frontier = { $better } leaves { $own } against { $other }.
