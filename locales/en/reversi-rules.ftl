### Reversi's rules.

## Why a move is refused. These are clauses. $line lists discs; $own and $other are sides.

reversi-game-over = { $square } cannot be played, because the game is over
reversi-taken = { $square } is already taken
reversi-touches-nothing = { $square } touches no disc, so it cannot trap one
reversi-touches-only-own = { $square } touches no { $other } disc, so it traps nothing
reversi-gap = { $square } traps nothing: the line through { $line } has a gap at { $gap }, where it needs a { $own } disc
reversi-off-board = { $square } traps nothing: the line through { $line } runs off the board, with no { $own } disc to close it
reversi-no-square = `{ $text }` is not a square; squares run from a1 to h8

## Why a disc can never flip.

stable-corner = It is in a corner, so it can never lie between two other discs.
stable-game-over = The game is over, so nothing can flip any more.
stable-joined = Discs of its own colour join it to the corner { $corner } along the edge, so nothing can get behind it.
stable-full-edge = An edge disc can only flip along its edge, and this edge is full.
stable-safe-on-edge = An edge disc can only flip along its edge, and however the rest of this edge is filled, no move traps it.
stable-full-lines = Its row, its column and both its diagonals are full, so no move can reach it.
stable-sheltered = Its row, its column and both its diagonals are each either full or shielded by discs that can never flip, so no move can trap it.
stable-no-continuation = Every way that the game can go on from here was tried, and none of them flips it.
