### Why a move was a mistake. Each reason is followed by its contrast: what the better move does.
###
### $played is the mistake and $better the better move. $mover made it, against $opponent.
### $perfect says whether the line of play is proved, or only what the computer expects.
### Readers' saved mistakes hold these ids and the names of their arguments, so neither may change.

coach-unexplained = No simple idea explains what is wrong with { $played }; the search finds it worse.
coach-better = Better was { $better }.
coach-answer = { $perfect ->
        [true] { $opponent } punishes it with { $reply }.
       *[false] The computer would answer { $reply }.
    }
coach-best-answer = { $opponent }'s best answer is { $reply }.

## What a move did, when it is wrong for the question but loses nothing. $flipped lists squares.

coach-flips = { $played } flips { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }: { $flipped }.
# $kind is the kind of square that the right answer is on.
coach-wrong-kind = { $played } is not { $kind ->
        [corner] a corner
        [X] an X-square
        [C] a C-square
        [edge] on an edge
       *[diagonal] on a long diagonal
    }, and the move you are looking for is.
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
coach-misses-later-wipe-out = { $played } misses a chance to take every { $opponent } disc.
coach-wipes-out-later = After { $better }, { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } has no discs left { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.

## Corners. $kind is X for the square diagonally next to the corner, and C for one on the edge.

coach-leaves-corner-open = { $played } leaves the corner { $corner } open to { $opponent }.
coach-opens-corner = { $played } opens the corner { $corner } to { $opponent }.
coach-flip-opens-corner = { $played } flips { $discs }, and that opens the corner { $corner } to { $opponent }.
coach-risky-opens-corner = The { $kind }-square { $played } opens the corner { $corner } to { $opponent }.
coach-takes-corner-first = { $better } takes the corner first.
coach-keeps-corner-shut = After { $better }, { $opponent } cannot play { $corner }.
coach-forces-corner = After { $played }, { $opponent } can play { $reply }, and then nothing stops { $opponent } from taking the corner { $corner }.
coach-risky-forces-corner = After the { $kind }-square { $played }, { $opponent } can play { $reply }, and then nothing stops { $opponent } from taking the corner { $corner }.
coach-no-forced-corner = After { $better }, { $opponent } has no such move.
coach-risky-loses-corner = { $played } is the { $kind }-square beside the empty corner { $corner }, and { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } takes that corner { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-way-in = { $opponent }'s { $key } prepares this: it { $is_flip ->
        [true] flips { $disc }, which is
       *[false] stands
    } in line with { $played } and the corner.
coach-early-x-square = { $played } is the X-square beside the empty corner { $corner }, and with { $empties } squares still to fill, { $opponent } has a long time to find a way into that corner.
coach-also-x-square = { $played } is also the X-square beside the empty corner { $corner }, which { $opponent } goes on to take.
coach-also-opens-corner = { $played } also opens the corner { $corner } to { $opponent }.
coach-no-x-square = { $better } is not the X-square of an empty corner.
coach-needless-c-square = { $played } is a C-square beside the empty corner { $corner }, and a disc there gives { $opponent } something to attack.
coach-no-risky-square = { $better } is not beside an empty corner.
coach-keeps-corner = In the line after { $better }, { $opponent } does not get { $corner }.
coach-offers-for-wedge = { $better } offers the corner { $corner } on purpose: if { $opponent } takes it, { $mover } can wedge in beside it at { $gap }.
coach-trades-corner = { $better } gives up the corner { $corner }, but { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $mover } gets the corner { $other } in return.
coach-offers-for-last-move = { $better } gives up the corner { $corner }, but with perfect play { $mover } gets the last move in that corner's region, at { $last }.
coach-corner-goes-anyway = { $better } opens the corner { $corner }, but { $opponent } gets that corner in the line after { $played } too.
coach-must-risk-corner = { $better } opens the corner { $corner }, but every move that { $mover } has risks a corner.
coach-corner-is-declined = { $better } opens the corner { $corner }, but { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } does not take it.
coach-sacrifices-corner = { $better } does open the corner { $corner } to { $opponent }, but the search finds that a price worth paying.
coach-passes-up-corner = { $played } passes up a corner that was there to take.
coach-misses-corner = { $played } passes up a corner, and after the reply { $reply } { $mover } can no longer play it.
coach-takes-corner = { $better } takes the corner, where a disc can never flip.
coach-misses-forced-corner = { $played } misses the quickest way to force the corner { $corner }.
coach-sure-of-corner = After { $better }, { $mover } can take { $corner } { $within ->
        [one] on the next move
       *[other] within { $within } more moves
    }, whatever { $opponent } does.
coach-misses-threat = { $played } misses a chance to attack the corner { $corner }.
coach-wins-corner = { $line ->
        [0] After { $better }, { $mover } moves again and takes { $corner }.
        [one] After { $better } and the reply { $line }, { $mover } takes { $corner }.
       *[other] After { $better } and the moves { $line }, { $mover } takes { $corner }.
    }

## Edges. $first and $last are the corners of one.

coach-leaves-gap = { $played } leaves a gap at { $gap }, between { $played } and { $beyond }, and { $opponent } can play into it.
coach-hasty-corner = { $played } takes the corner too soon: it leaves a gap at { $gap }, between { $played } and { $beyond }, and { $opponent } can wedge in there.
coach-leaves-no-gap = After { $better }, { $gap } is not between two { $mover } discs.
coach-misses-capture = { $played } misses a capture: { $mover } could have taken { $discs } on the edge.
coach-captures = { $better } captures { $discs ->
        [one] that disc
       *[other] those discs
    }, and { $opponent } cannot take { $discs ->
        [one] it
       *[other] them
    } straight back.
coach-misses-wedge = { $played } misses an attack on the edge from { $first } to { $last }.
coach-loses-edge-to = { $played } loses the edge from { $first } to { $last }: { $line ->
        [0] { $opponent } answers
        [one] after { $line }, { $opponent } plays
       *[other] after the moves { $line }, { $opponent } plays
    } { $key } and takes { $gain } squares there, and with perfect play ends the game with { $discs ->
        [8] all 8
       *[other] { $discs } of the 8
    }.
coach-misses-edge = { $played } lets { $opponent } have the edge from { $first } to { $last }: with perfect play, { $opponent } ends the game with { $discs ->
        [8] all 8 of its squares
       *[other] { $discs } of its 8 squares
    }.
coach-takes-edge = { $better } takes { $gain } squares of that edge at once.
coach-wins-edge = { $better } fights for that edge: { $line ->
        [0] { $mover } moves again,
        [one] after the reply { $line }, { $mover }
       *[other] after the moves { $line }, { $mover }
    } plays { $key } and takes { $gain } of its squares.
coach-keeps-edge = After { $better } and perfect play, { $opponent } ends with { $discs ->
        [0] none of them
       *[other] { $discs } of them
    }.
coach-edge-follows = With perfect play, { $opponent } then ends with { $discs ->
        [8] the whole edge
       *[other] { $discs } squares of the edge
    } from { $first } to { $last }.
coach-keeps-that-edge = After { $better } and perfect play, { $opponent } ends with { $discs ->
        [0] no square
        [one] only { $discs } square
       *[other] only { $discs } squares
    } of that edge.
coach-gives-edge-discs = After { $played }, { $opponent } can play { $reply } and capture { $discs } on the edge.
coach-spares-edge-discs = After { $better }, { $opponent } has no such capture at { $reply }.
coach-gives-discs = After { $played }, { $opponent } can { $is_corner ->
        [true] take the corner
       *[false] play
    } { $reply } and flip { $discs }, which with perfect play never flip back.
coach-keeps-discs = After { $better } and perfect play, { $mover } ends the game with those discs.
coach-leaves-discs = { $played } leaves { $discs } to { $opponent }, who with perfect play ends the game with them.
coach-takes-discs = { $better } flips those discs now, and with perfect play they never flip back.

## The long diagonals. $first and $last are the corners of one, and both are empty.

coach-gives-diagonal = { $played } lets { $opponent } control the long diagonal from { $first } to { $last }: after the reply { $reply }, every disc on it is { $opponent }'s, so { $mover } cannot use that diagonal to reach a corner.
coach-uses-diagonal = That lets { $opponent } play the X-square { $square } without losing the corner at once.
coach-shares-diagonal = After { $better } and the reply { $reply }, { $mover } has a disc on that diagonal.

## One square. $was_open says whether $opponent could play $reply before the move.

coach-gives-access = { $was_open ->
        [true] { $played } leaves { $opponent } a strong move at { $reply }.
       *[false] { $played } opens { $reply } to { $opponent }, a strong move that was not possible before.
    }
coach-flip-opens-reply = { $played } flips { $discs }, and that lets { $opponent } play { $reply }.
coach-denies-access = { $was_open ->
        [true] { $better } takes that move away: { $opponent } can no longer play { $reply }.
       *[false] After { $better }, { $opponent } still cannot play { $reply }.
    }
coach-leaves-alone = { $better } leaves { $discs } alone, so { $opponent } still cannot play { $reply }.
coach-flips-support = { $better } takes that move away: it flips { $discs }, which { $opponent } needs in order to play { $reply }.
coach-opens-moves = { $played } gives { $opponent } { $moves ->
        [one] a new move at { $moves }, which { $opponent } goes on to use
       *[other] new moves at { $moves }, and { $opponent } goes on to use { $used }
    }.
coach-opens-fewer = { $better } gives { $opponent } { $moves ->
        [0] no new move
       *[other] only { $moves }
    }.
coach-opens-region = { $played } lets { $opponent } into the region of { $squares }, where { $opponent } had no move. { $opponent } goes on to play { $used }.
coach-keeps-region-shut = After { $better }, { $opponent } still has no move there.
coach-lacks-access = { $was_open ->
        [true] { $played } spoils a good move of { $mover }'s own: { $next } can no longer be played.
       *[false] { $played } leaves { $mover } without access to { $next }, which would be a strong next move.
    }
coach-has-access = { $was_open ->
        [true] { $better } keeps { $next } for { $mover }'s next move.
       *[false] { $better } opens { $next } for { $mover }'s next move.
    }
coach-leaves-strong-move = { $played } leaves { $opponent } a strong move at { $reply }.
coach-leaves-easy-move = { $played } leaves { $opponent } an easy move at { $reply }, which flips only { $discs }.
coach-poison-corner = After { $better }, that move is poisoned: { $reply } would then let { $mover } take the corner { $corner }.
coach-poison-opens = After { $better }, that move is poisoned: { $reply } would then flip { $discs } as well, and so let { $mover } play { $moves }.
coach-poison-flips = After { $better }, that move is poisoned: { $reply } would then flip { $discs } as well, which { $discs ->
        [one] is
       *[other] are
    } on the frontier.
coach-has-answer = After { $better }, { $mover } could answer { $reply } by capturing it with { $next }, which is not possible after { $played }.
coach-leaves-square = { $played } lets { $opponent } have { $reply }, a square that both sides want.
coach-leaves-hole = { $played } leaves the hole at { $square }, the last empty square in its area, and { $opponent } goes on to play there.
coach-leaves-square-for-later = { $played } leaves { $square }, where both sides can play, and { $opponent } goes on to take it.
coach-takes-square-first = { $better } takes that square before { $opponent } can.
coach-spends-free-move = { $played } uses up a spare move: { $opponent } could not play there, so it could have waited.
coach-spends-corner = { $played } takes a corner that could have waited, since { $opponent } could not play there.
coach-saves-free-move = { $better } takes a square that { $opponent } could play too, and after the reply { $reply }, { $mover } still has { $played } in hand.
coach-keeps-in-hand = { $better } saves that move for later: after the reply { $reply }, { $mover } still has { $played } in hand.
coach-misses-spare-move = { $played } misses a chance to have a spare move at { $hole }.
coach-makes-spare-move = After { $better }, { $hole } is a hole that { $mover } can play and { $opponent } cannot, so { $mover } can save it for when other moves run short.
coach-leaves-free-move = { $played } leaves { $opponent } a free move at { $reply }, one that gives { $mover } no new safe move.
coach-spoils-free-move = After { $better }, { $reply } would cost { $opponent } something: it would let { $mover } play { $moves }.
coach-reply-gives-move = After { $better }, { $opponent }'s best reply is { $reply }, and that gives { $mover } a new move at { $next }.
coach-wrong-order = { $played } comes too soon, because the reply { $reply } takes away a good move that { $mover } has now.
coach-spoils-own-move = { $played } comes too soon: by flipping { $discs }, it takes away a good move that { $mover } has now.
coach-right-order = { $better } is that move, and playing it first keeps both: after the reply { $reply }, { $mover } can still play { $played }.

## What is strong about the move $square, which $side plays against $other.

coach-merit-corner = { $square } is a corner, where a disc can never flip.
coach-merit-skip = { $side }'s { $square } leaves { $other } no move at all.
coach-merit-wedge = { $side }'s { $square } is a wedge between { $discs }.
coach-merit-captures = { $side }'s { $square } captures { $discs } on the edge.
coach-merit-diagonal = { $square } is an X-square, but { $other } cannot answer by taking the corner { $corner }.
coach-merit-last = { $side }'s { $square } is the last empty square in its area, so { $other } gets no move there in return.
coach-merit-swindle = { $side }'s { $square } wins both squares of a pair: { $other } cannot play { $second }, so { $side } gets that too.
coach-merit-threat = { $side }'s { $square } threatens to take the { $corners ->
        [one] corner
       *[other] corners
    } { $corners }.
coach-merit-attack = { $side }'s { $square } attacks the edge: it threatens { $next }, which would capture { $discs }.
coach-merit-quiet = { $side }'s { $square } is quiet: the discs that it flips touch no empty square.
coach-merit-squeeze = { $side }'s { $square } leaves { $other } { $moves ->
        [0] no safe move
        [one] only { $moves } safe move
       *[other] only { $moves } safe moves
    }.
coach-merit-tempo = { $side }'s { $square } gains a tempo: it gives { $other } no new safe move, and { $other } must move again with { $moves ->
        [0] none left
       *[other] only { $moves } left
    }.
coach-merit-discs = { $side }'s { $square } flips { $discs } discs, and this near the end every disc counts.
coach-merit-no-new-move = { $side }'s { $square } gives { $other } no new move.
coach-merit-denies = { $side }'s { $square } takes { $moves ->
        [one] the move
       *[other] the moves
    } { $moves } away from { $other }.
coach-merit-nearly-quiet = { $side }'s { $square } flips only 1 frontier disc, and gives { $other } only 1 new move.
coach-merit-one-disc = { $side }'s { $square } flips just one disc, { $disc }, and so gives little away.

## Safe moves, which neither open a corner nor stand on the X-square of an empty one.
## $own and $other count those of $mover and of $opponent. $extra and $line list squares.

coach-gives-moves = After { $played }, { $opponent } can play { $extra }, and has { $moves ->
        [one] { $moves } safe move (one that risks no corner)
       *[other] { $moves } safe moves in all (ones that risk no corner)
    }.
coach-denies-moves = { $better } { $extra ->
        [one] does not allow that
        [2] allows neither
       *[other] allows none of those
    }, and leaves { $opponent } { $moves ->
        [0] no safe move
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }.
coach-denies-one-move = { $better } does not allow { $extra }, and leaves { $opponent } { $moves ->
        [0] no safe move
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }.
coach-spends-moves = { $played } spoils { $mover }'s own { $gone ->
        [one] move
       *[other] moves
    } at { $gone }, and leaves { $mover } { $moves ->
        [0] no safe move
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    } in hand.
coach-spares-moves = { $better } keeps { $gone }, and leaves { $mover } { $moves } safe moves in hand.
coach-costs-moves = { $played } { $is_given ->
        [true] gives { $opponent } too much choice
       *[false] costs { $mover } moves
    }: after { $line ->
        [one] the reply { $line }
       *[other] the moves { $line }
    }, { $mover } has { $own ->
        [0] no safe move (one that risks no corner)
        [one] { $own } safe move (one that risks no corner)
       *[other] { $own } safe moves (ones that risk no corner)
    } against { $opponent }'s { $other }.
coach-keeps-moves = After { $better } and { $line ->
        [one] the reply { $line }
       *[other] the moves { $line }
    }, { $mover } has { $own } against { $opponent }'s { $other }.
coach-reply-takes-moves = { $played } leaves { $mover } short of moves: after the reply { $reply }, { $mover } has { $moves ->
        [0] no safe move (one that risks no corner)
        [one] only one safe move, { $moves }
       *[other] safe moves only at { $moves }
    }.
coach-keeps-more-moves = After { $better } and the same reply, { $mover } would have { $own ->
        [one] a safe move at { $moves }
       *[other] { $own } safe moves, including { $moves }
    }.
coach-same-reply-moves = { $played } costs { $mover } moves: after the reply { $reply }, { $mover } has { $own } safe moves (ones that risk no corner).
coach-squeezed = { $played } runs { $mover } out of safe moves: after { $line }, every move risks a corner, and the best, { $forced }, gives up { $corner }.
coach-has-safe-move = After { $better } and { $line ->
        [one] the reply
       *[other] the moves
    } { $line }, { $mover } still has { $moves ->
        [one] a safe move
       *[other] safe moves
    } at { $moves }.
coach-misses-squeeze = { $played } misses a chance to run { $opponent } out of safe moves (ones that risk no corner).
coach-squeezes = After { $better }{ $line ->
        [0] ,
        [one] {" "}and the reply { $line },
       *[other] {" "}and the moves { $line },
    } { $opponent } has no safe move, and the best move left, { $forced }, gives up the corner { $corner }.

## The frontier. $own and $other count the frontier discs of $mover and of $opponent.

coach-breaks-wall = { $played } breaks through { $opponent }'s wall at { $discs }, and gives { $opponent } { $moves ->
        [one] a new move at { $moves }
       *[other] new moves at { $moves }
    }.
coach-leaves-wall = { $better } leaves that wall whole.
coach-greedy = { $played } grabs { $flips } discs, the most on offer, and leaves { $frontier } { $mover } discs on the frontier, where they touch empty squares.
coach-modest = { $better } flips only { $flips }, and leaves { $frontier } on the frontier.
coach-exposes = { $played } is not quiet: it flips { $discs }, which { $discs ->
        [one] touches an empty square
       *[other] touch empty squares
    }{ $moves ->
        [0] .
        [one] , and gives { $opponent } a new move at { $moves }.
       *[other] , and gives { $opponent } new moves at { $moves }.
    }
coach-exposes-fewer = { $better } { $discs ->
        [0] is quiet: it flips no such disc
        [one] flips only { $discs } such disc
       *[other] flips only { $discs } such discs
    }, and gives { $opponent } { $moves ->
        [0] no new move
        [one] { $moves } new move
       *[other] { $moves } new moves
    }.
coach-opens-up = { $played } flips { $discs }, which { $discs ->
        [one] touches
       *[other] between them touch
    } { $squares } empty squares where { $opponent } may get to play.
coach-opens-less = { $better } is quieter: it flips { $discs }, which { $discs ->
        [one] touches
       *[other] touch
    } { $squares ->
        [0] no empty square
        [one] only { $squares } empty square
       *[other] only { $squares } empty squares
    }.
coach-leaves-quiet-move = { $played } leaves { $opponent } a quiet move at { $reply }, one that flips only discs with no empty square beside them.
coach-poisons = After { $better }, { $reply } is not quiet: it would flip { $discs }, which { $discs ->
        [one] touches an empty square
       *[other] touch empty squares
    }.
coach-leaves-no-quiet-move = After { $better }, none of { $opponent }'s safe moves is quiet.
coach-long-frontier = { $played } leaves { $own } { $mover } discs on the frontier, where they touch empty squares, against { $opponent }'s { $other }.
coach-short-frontier = { $better } leaves { $own } against { $other }.
coach-reaches-out = { $played } reaches out into the open: it puts { $mover }'s discs beside { $squares }, empty squares where { $opponent } may get to play.
coach-stays-in = { $better } stays compact: it brings { $mover }'s discs beside { $squares ->
        [0] no new empty square
        [one] only { $squares } new empty square
       *[other] only { $squares } new empty squares
    }.
coach-long-frontier-after = { $played } makes the frontier worse for { $mover }: after { $line ->
        [one] the reply { $line }
       *[other] the moves { $line }
    }, { $own ->
        [one] { $own } { $mover } disc touches
       *[other] { $own } { $mover } discs touch
    } empty squares, against { $opponent }'s { $other }.
coach-short-frontier-after = After { $better } and { $line ->
        [one] the reply { $line }
       *[other] the moves { $line }
    }, { $mover } has { $own } against { $opponent }'s { $other }.

## The ending. $squares lists a region, and $last is the last move there.

coach-enters-even-region = { $played } plays first into a region with an even number of empty squares ({ $squares }), and with perfect play { $opponent } gets the last move there, at { $last }.
coach-leaves-odd-region = { $played } passes over a region with an odd number of empty squares ({ $squares }), and with perfect play { $opponent } gets the last move there, at { $last }.
coach-keeps-parity = After { $better } and perfect play, { $mover } moves last in that region, at { $last }.
coach-runs-out = { $played } runs { $mover } out of moves: after { $line }, { $mover } has nowhere to play, and { $opponent } moves again, at { $again }.
coach-not-skipped = In the line after { $better }, { $mover } is not skipped.
coach-misses-skip = { $played } misses a chance to run { $opponent } out of moves.
coach-runs-opponent-out = After { $better }{ $line ->
        [0] ,
        [one] {" "}and the reply { $line },
       *[other] {" "}and the moves { $line },
    } { $opponent } has nowhere to play, and { $mover } moves again, at { $again }.
# $ending is the next message, whose $own and $other count discs.
coach-can-be-counted = With { $empties } squares left, perfect play can be counted out: { $ending }
coach-line-ends-at = { $line } ends at { $mover } { $own }, { $opponent } { $other }.
coach-line-has-skip = { $other } is skipped on the way, so { $side } plays { $moves }.
coach-decisive-flip = In that line { $mover }'s { $key } flips { $discs } for good, and in the other those discs end as { $opponent }'s.

## What else the better move has over the mistake. $more is the count for the mistake.

coach-also-first = { $better } also takes the square that { $opponent } wants, before { $opponent } can.
coach-also-fewer-moves = { $better } also leaves { $opponent } { $moves ->
        [0] no safe move
        [one] { $moves } safe move
       *[other] { $moves } safe moves
    }, where { $played } leaves { $more }.
coach-also-no-new-move = { $better } also gives { $opponent } no new move, where { $played } opens { $moves }.
coach-also-quieter = { $better } is also quieter: it flips { $discs ->
        [0] no frontier disc
        [one] { $discs } frontier disc
       *[other] { $discs } frontier discs
    }, where { $played } flips { $more }.

## These are no longer given, but saved mistakes hold them.

coach-allows-stable = { $played } lets { $opponent } make discs safe: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $discs } { $opponent } discs are sure never to flip { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-allows-wedge = { $played } leaves a gap at { $gap }, between { $played } and { $beyond }: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } wedges in there and goes on to take the corner { $corner }.
coach-unbalances-edge = { $played } gives { $mover } an unbalanced edge, five discs from { $first } to { $last }, and { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } attacks it at { $attack }.
coach-gives-parity = { $played } gives away the last move in a region of { $size } empty squares: with perfect play, { $opponent } gets it, at { $last }.
coach-ends-at = { $square } ends at { $mover } { $own }, { $opponent } { $other }.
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
coach-no-quiet-move = After { $played } and the reply { $reply }, no safe move of { $mover }'s is quiet, so { $mover } must expose more discs or risk a corner.
coach-keeps-quiet-move = After { $better } and the reply { $reply }, { $mover } has a quiet move at { $next }.
coach-loses-last-move = { $played } gives away the last move in the region of { $squares }: with perfect play { $opponent } gets it, at { $last }.
coach-loses-final-move = { $played } gives { $opponent } the last move of the game, whose discs cannot be flipped back: with perfect play it is { $last }.
coach-keeps-final-move = After { $better } and perfect play, { $mover } moves last, at { $last }.
coach-gets-skipped = { $played } runs { $mover } out of moves: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $mover } is skipped, and { $opponent } plays { $first } and { $second } in a row.
coach-forces-skip = After { $better }, { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } is skipped, and { $mover } plays { $first } and { $second } in a row.
coach-allows-threat = After { $played }, { $opponent } can play { $reply }, which threatens the corner { $corner }, and { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    } { $opponent } goes on to take it.
coach-loses-corner = { $played } loses the corner { $corner }: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $opponent } takes it { $later ->
        [one] { $later } move
       *[other] { $later } moves
    } later.
coach-lets-corner-slip = { $played } lets a corner slip: { $perfect ->
        [true] with perfect play
       *[false] in the line the computer expects
    }, { $mover } does not get { $corner }.
coach-loses-edge = { $played } costs discs on the edge from { $first } to { $last }: with perfect play, { $opponent } ends the game with { $discs ->
        [8] all 8 of its squares
       *[other] { $discs } of its 8 squares
    }.
coach-reply-margin = The computer rates { $reply } about { $discs } discs above any other reply that { $opponent } has.
coach-poison-exposes = After { $better }, that move is poisoned: { $reply } would then flip { $discs } on the frontier, where it now flips { $fewer ->
        [0] no such disc
        [one] only { $fewer } such disc
       *[other] only { $fewer } such discs
    }.
coach-merit-edge = { $side }'s { $square } flips { $discs ->
        [one] { $discs } { $other } disc
       *[other] { $discs } { $other } discs
    } along the edge.
coach-reply-costs-moves = After { $reply }, { $mover } has { $own ->
        [0] no safe move
        [one] { $own } safe move
       *[other] { $own } safe moves
    } against { $opponent }'s { $other }.
coach-loses-region = { $played } costs a move in the region of { $squares }: with perfect play, { $opponent } gets to play { $moves }.
coach-keeps-region = After { $better } and perfect play, { $opponent } gets { $moves ->
        [0] no move
       *[other] only { $moves }
    } there.
