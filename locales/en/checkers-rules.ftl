### Checkers' rules.

## Why a move is refused. These are clauses. $side is to move, and $instead lists its legal moves.

checkers-game-over = no move can be played, because the game is over
checkers-no-piece = there is no piece on { $square }
checkers-not-yours = the piece on { $square } is { $other }'s, and it is { $side }'s turn
checkers-blocked = the piece on { $square } is blocked, and has no move
checkers-must-capture = capturing is compulsory, so { $side } must play { $instead }
checkers-taken = { $square } is taken, and a piece needs an empty square
checkers-not-diagonal = pieces move diagonally, and { $square } is off the line
checkers-backward = men go forward only; it takes a king to go back to { $square }
checkers-too-far = { $square } is too far: a piece steps one square, or jumps one piece at a time
checkers-nothing-to-jump = there is no piece on { $square } to jump over
checkers-own-piece = { $side } cannot jump over its own piece on { $square }
checkers-already-jumped = the piece on { $square } has been jumped already
checkers-jump-unfinished = a jump must be finished, so { $side } must go on: { $instead }
checkers-crowning-ends-move = the man is crowned on { $square }, and crowning ends the move
checkers-move-is-over = the move ends on { $square }; only a jump can go on, and only by jumping again
checkers-not-a-capture = this move captures nothing, so it is written { $instead }
checkers-ambiguous = more than one jump fits; write the whole path, { $instead }
checkers-no-move = `{ $text }` is not a move; moves look like 11-15 or 26x17x10
checkers-no-square = `{ $text }` is not a square; squares run from 1 to 32
checkers-larger-board = `{ $text }` is not a square; squares run from 1 to 32, and the 10×10 board of international draughts is not supported

## How a game ended. These are clauses.

checkers-no-pieces = { $loser } has no pieces left
checkers-no-moves = { $loser } is blocked, and has no legal move
checkers-repetition = the same position has come up three times
checkers-forty-moves = each side has made forty moves without a capture or a move by a man
