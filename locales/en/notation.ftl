### Moves and positions that were typed and cannot be read. All of these are clauses.

# $number counts each side's move as one.
notation-at-move = move { $number }: { $cause }
notation-no-move = `{ $text }` is not a move; moves are squares from a1 to h8
notation-may-not-pass = { $side } has a legal move, and so may not pass
notation-shared-squares = both sides have a disc on { $squares }

## Checkers. FEN is the name of a way to write a position.

notation-no-fen = `{ $text }` is not FEN; write the side to move and then each side's squares, as in B:W18,K24:B1,12
notation-two-pieces = there are two pieces on { $square }
notation-uncrowned = the { $side } man on { $square } is on the far row, so it must be a king
