### Which part of an exercise's question the wrong move $played fails. None gives the answer away.
### $more says whether the right move's count is the higher one.

fault-not-best = { $played } is not the best move: with perfect play, another one ends better.
fault-not-winning = { $played } does not win against perfect defence.
fault-not-good = With perfect play, { $played } gives away { $margin ->
        [0] discs that the best move keeps
        [one] more than { $margin } disc
       *[other] more than { $margin } discs
    }.
# $truth is a clause of claims.ftl.
fault-other = { $played } does not do what is asked: { $truth }.

## Both games. $moves lists alternatives.

fault-can-play = After { $played }, { $side } can play { $moves }.
fault-cannot-play = After { $played }, { $side } cannot play { $moves }.
fault-square-empty = { $played } leaves empty a square that the question needs filled.
fault-over = { $played } ends the game. { CAPITAL($standing) }.
fault-goes-on = { $ends ->
        [true] { $played } does not end the game:
       *[false] After { $played },
    } { $side } still has { $count ->
        [one] a move, { $moves }
       *[other] { $count } moves
    }.

## Reversi.

fault-not-marked = { $played } is not one of the marked squares.
fault-flips-count = { $played } flips { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }. The move you are looking for flips { $more ->
        [true] more
       *[false] fewer
    }.
fault-does-not-flip = { $played } does not flip { $discs }.
fault-flips-too = { $played } flips { $discs } as well.
fault-lines = { $played } flips in { $count ->
        [one] { $count } direction
       *[other] { $count } directions
    }. The move you are looking for flips in { $more ->
        [true] more
       *[false] fewer
    }.
fault-closed-by = { $played } traps its discs against { $discs }, which is not what the question asks.
fault-discs = After { $played }, { $side } has { $count ->
        [0] no discs
        [one] { $count } disc
       *[other] { $count } discs
    }. The move you are looking for leaves { $more ->
        [true] more
       *[false] fewer
    }.
fault-mobility = After { $played }, { $side } has { $count ->
        [0] no moves
        [one] { $count } move
       *[other] { $count } moves
    }. The move you are looking for leaves { $more ->
        [true] more
       *[false] fewer
    }.
fault-frontier = After { $played }, { $side } has { $count ->
        [0] no frontier discs
        [one] { $count } frontier disc
       *[other] { $count } frontier discs
    }. The move you are looking for leaves { $more ->
        [true] more
       *[false] fewer
    }.
fault-could-play = After { $played }, { $square } is { $could ->
        [true] open
       *[false] not open
    } to { $side }.
fault-disc-on = After { $played }, the disc on { $square } is { $side }'s.
fault-skips = After { $played }, { $side } has no move and is skipped.
fault-quiet = { $discs ->
        [0] { $played } is quiet: no disc that it flips touches an empty square.
        [one] { $played } is not quiet: { $discs } touches an empty square.
       *[other] { $played } is not quiet: { $discs } touch empty squares.
    }
fault-touches = After { $played }, { $square } touches { $empty ->
        [0] no empty square
        [one] the empty square { $empty }
       *[other] the empty squares { $empty }
    }.
fault-regions = After { $played }, the empty squares lie in { $sizes ->
        [one] one region of { $sizes }
       *[other] regions of { $sizes }
    }.
fault-stability = After { $played }, { $square } can { $can_flip ->
        [true] still
       *[false] never
    } flip.
# $prize lists squares, or is fault-a-corner.
fault-takes = After { $played }, { $side } cannot be sure of { $prize } { $within ->
        [one] on the next move
       *[other] within { $within } moves
    }.
fault-takes-defended = After { $played }, { $side } cannot be sure of { $prize } { $within ->
        [one] on the next move
       *[other] within { $within } moves
    }: { $opponent } can answer { $reply }.
fault-a-corner = a corner
fault-perfect = After { $played }, perfect play ends Black { $black }, White { $white }, counting empty squares for the winner.

## Checkers.

fault-captures-count = { $played } captures { $count ->
        [0] no pieces
        [one] { $count } piece
       *[other] { $count } pieces
    }. The move you are looking for captures { $more ->
        [true] more
       *[false] fewer
    }.
fault-does-not-capture = { $played } does not capture the piece on { $squares }.
fault-captures-too = { $played } captures on { $squares } as well.
fault-crowned = { $played } { $crowned ->
        [true] crowns a man, which the question rules out
       *[false] does not crown a man
    }.
fault-pieces = After { $played }, { $side } has { $count ->
        [0] no pieces
        [one] { $count } piece
       *[other] { $count } pieces
    }. The move you are looking for leaves { $more ->
        [true] more
       *[false] fewer
    }.
fault-kings = After { $played }, { $side } has { $count ->
        [0] no kings
        [one] { $count } king
       *[other] { $count } kings
    }. The move you are looking for leaves { $more ->
        [true] more
       *[false] fewer
    }.
fault-piece-on = After { $played }, square { $square } holds a { $piece }.
fault-wins = After { $played }, { $side } cannot force a win within { $within ->
        [one] { $within } move
       *[other] { $within } moves
    }.
fault-allows-jump = After { $played }, { $opponent } can jump { $reply } and capture { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }.
fault-forces-nothing = { $played } leaves { $opponent } a free choice. The move you are looking for forces a jump.
fault-other-piece = { $played } moves the piece on { $square }. The move you are looking for is another piece's.
fault-not-asked = { $played } is legal, but it is not the move that the question asks for.
