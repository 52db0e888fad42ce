### The first draft of a scenario that `outflank find` writes.
### $mover is the side to move, $opponent the other, and $side either of them.

# $topic is made of the conditions that the author typed.
find-title = { $topic }, at move { $number }
find-plain-title = A position at move { $number }
# $clauses lists the conditions on a move, below.
find-question = { $answers ->
        [one] Find the move for { $mover } that { $clauses }.
       *[other] Find a move for { $mover } that { $clauses }.
    }
find-described = { $square } { $clauses }.
find-leaves = leaves a position where { $clause }
find-pattern-key = is the key to the shape just marked
find-flipped = flips { $discs }
find-plain-turn = { $side } is to move.
find-row-hint = Look at row { $row }.
find-perfect-ending = Perfect play now ends Black { $black }, White { $white }.
find-forced = Whatever { $opponent } does, { $side } gets { $squares }.
find-forced-line = Here is one way in which { $side } reaches { $square }.
find-wiped-out = { $square } flips them all.

## The $amount that a question asks for.

find-amount-exactly = exactly { $count }
find-amount-between = { $low } to { $high }
find-amount-at-least = at least { $low }
find-amount-at-most = at most { $high }

## In the list of conditions.

find-listed-mover = the mover
find-listed-opponent = the opponent
find-listed-move = the move { $clause }

## Each condition is a clause. One on a move ends "a move that …". $amount is a number or one of the
## amounts above, and $count is the number that it ends with. $holds is false for the opposite of a
## condition, and $below is true for a number below zero.

find-empties = { $count ->
        [one] the board has { $amount } empty square
       *[other] the board has { $amount } empty squares
    }
find-move = the next move is number { $amount }
find-legal = { $count ->
        [one] the position has { $amount } legal move
       *[other] the position has { $amount } legal moves
    }
find-discs = { $count ->
        [one] { $side } has { $amount } disc
       *[other] { $side } has { $amount } discs
    }
find-lead = { $below ->
       *[false] { $count ->
            [one] { $side } leads by { $amount } disc
           *[other] { $side } leads by { $amount } discs
        }
        [true] { $count ->
            [one] { $side } trails by { $amount } disc
           *[other] { $side } trails by { $amount } discs
        }
    }
find-mobility = { $count ->
        [one] { $side } has { $amount } move
       *[other] { $side } has { $amount } moves
    }
find-frontier = { $count ->
        [one] { $side } has { $amount } frontier disc
       *[other] { $side } has { $amount } frontier discs
    }
find-wall = { $count ->
        [one] { $side } has { $amount } disc in its longest wall
       *[other] { $side } has { $amount } discs joined in its longest wall
    }
find-corners = { $count ->
        [one] { $side } holds { $amount } corner
       *[other] { $side } holds { $amount } corners
    }
find-stable = { $count ->
        [one] { $side } has { $amount } plainly stable disc
       *[other] { $side } has { $amount } plainly stable discs
    }

## Flips and mobility.

find-flips = { $count ->
        [one] flips { $amount } disc
       *[other] flips { $amount } discs
    }
find-flips-hint = Count along every line that the new disc would close.
find-directions = { $count ->
        [one] flips in { $amount } direction
       *[other] flips in { $amount } directions
    }
find-directions-hint = From each empty square, look along the row, the column and both diagonals.
find-longest-line = { $count ->
        [one] flips { $amount } disc in its longest line
       *[other] flips { $amount } discs in its longest line
    }
find-longest-line-hint = Look for an unbroken row of discs with one of your own at its far end.
find-biggest-flip = { $holds ->
       *[true] flips more discs than any other
        [false] does not flip more discs than any other
    }
find-biggest-flip-hint = Count the flips of each legal move.
find-smallest-flip = { $holds ->
       *[true] flips fewer discs than any other
        [false] does not flip fewer discs than any other
    }
find-smallest-flip-hint = Flip as little as you can.
find-quiet = { $holds ->
       *[true] flips no disc that touches an empty square
        [false] flips a disc that touches an empty square
    }
find-quiet-hint = Look for a quiet move: one that flips only discs on the inside.
find-fewest-replies = { $holds ->
       *[true] leaves { $opponent } fewer moves than any other
        [false] does not leave { $opponent } fewer moves than any other
    }
find-fewest-replies-hint = After each move, count where { $opponent } could play.
find-new-replies = { $count ->
        [one] gives { $opponent } { $amount } new move
       *[other] gives { $opponent } { $amount } new moves
    }
find-new-replies-hint = See where { $opponent } could play now, and what each move would add.
find-free-move = { $holds ->
       *[true] is on a square where { $opponent } could not play
        [false] is not on a square where { $opponent } could not play
    }
find-free-move-hint = Which of your moves could { $opponent } not take away by playing there first?

## Corners.

find-corner = { $holds ->
       *[true] takes a corner
        [false] does not take a corner
    }
find-corner-hint = Look at each empty corner in turn.
find-x-square = { $holds ->
       *[true] is on the X-square of an empty corner
        [false] is not on the X-square of an empty corner
    }
find-x-square-hint = Do not rule out the squares diagonally next to a corner.
find-c-square = { $holds ->
       *[true] is on a C-square of an empty corner
        [false] is not on a C-square of an empty corner
    }
find-c-square-hint = Do not rule out the edge squares next to a corner.
find-opens-corner = { $holds ->
       *[true] opens a corner for { $opponent }
        [false] does not open a corner for { $opponent }
    }
find-opens-corner-hint = Which move would give { $opponent } a disc to trap from a corner?
find-gives-up-corner = { $holds ->
       *[true] lets { $opponent } take a corner
        [false] does not let { $opponent } take a corner
    }
find-gives-up-corner-hint = Picture each move, and look at every empty corner as { $opponent } would.
find-wins-corner = { $count ->
        [one] wins a corner by force, { $amount } move later
       *[other] wins a corner by force, { $amount } moves later
    }
find-wins-corner-hint = Leave { $opponent } nothing but moves that give a corner away.
find-gains-stable = { $count ->
        [one] gives { $mover } { $amount } more plainly stable disc
       *[other] gives { $mover } { $amount } more plainly stable discs
    }
find-gains-stable-hint = Build outwards from a corner that you hold.

## Edges.

find-edge = { $holds ->
       *[true] is on an edge
        [false] is not on an edge
    }
find-edge-hint = Look along the edges.
find-wedge = { $holds ->
       *[true] wedges between { $opponent }'s discs on an edge
        [false] does not wedge between { $opponent }'s discs on an edge
    }
find-wedge-hint = Look for a gap on an edge, with { $opponent } on both sides.
find-balanced-edge = { $holds ->
       *[true] { $side } has a balanced edge
        [false] { $side } has no balanced edge
    }
find-unbalanced-edge = { $holds ->
       *[true] { $side } has an unbalanced edge
        [false] { $side } has no unbalanced edge
    }
find-attacks-edge = { $holds ->
       *[true] attacks an unbalanced edge from the X-square at its open end
        [false] does not attack an unbalanced edge from the X-square at its open end
    }
find-attacks-edge-hint = Offer a corner, so that you can wedge in beside it.
find-stoner-trap = { $holds ->
       *[true] sets a Stoner trap
        [false] does not set a Stoner trap
    }
find-stoner-trap-hint = Take an X-square while you hold its diagonal. The attack on the edge comes next.

## Diagonals.

find-diagonal-control = { $holds ->
       *[true] { $side } controls a long diagonal
        [false] { $side } controls no long diagonal
    }
find-takes-diagonal = { $holds ->
       *[true] takes control of a long diagonal
        [false] does not take control of a long diagonal
    }
find-takes-diagonal-hint = Can you leave { $opponent } with no disc on a long diagonal?
find-cuts-diagonal = { $holds ->
       *[true] breaks { $opponent }'s control of a long diagonal
        [false] does not break { $opponent }'s control of a long diagonal
    }
find-cuts-diagonal-hint = Look for a way to turn part of the long diagonal to your colour.

## Skips and endings.

find-skip = { $holds ->
       *[true] makes { $opponent } skip a turn
        [false] does not make { $opponent } skip a turn
    }
find-skip-hint = Leave { $opponent } nothing to trap.
find-ends-game = { $holds ->
       *[true] ends the game
        [false] does not end the game
    }
find-ends-game-hint = The game ends when neither side can move.
find-ends-early = { $holds ->
       *[true] ends the game with squares still empty
        [false] does not end the game with squares still empty
    }
find-ends-early-hint = The game ends when neither side can move, even if the board is not full.
find-wipe-out = { $holds ->
       *[true] leaves { $opponent } with no discs
        [false] does not flip all of { $opponent }'s discs
    }
find-wipe-out-hint = Find the square that lines up with all of { $opponent }'s discs.
find-allows-wipe-out = { $holds ->
       *[true] lets { $opponent } flip all of { $mover }'s discs at once
        [false] does not let { $opponent } flip all of { $mover }'s discs at once
    }
find-allows-wipe-out-hint = After each move, see whether one square lines up with all of { $mover }'s discs.

## Regions.

find-regions = { $count ->
        [one] the empty squares form { $amount } region
       *[other] the empty squares form { $amount } regions
    }
find-odd-regions = { $count ->
        [one] the board has { $amount } odd region
       *[other] the board has { $amount } odd regions
    }
find-odd-region = { $holds ->
       *[true] is in a region with an odd number of empty squares
        [false] is not in a region with an odd number of empty squares
    }
find-region-size = { $count ->
        [one] is played in a region of { $amount } empty square
       *[other] is played in a region of { $amount } empty squares
    }
find-region-hint = Count the empty squares in each region.
find-swindle = { $holds ->
       *[true] swindles { $opponent } out of the square beside it
        [false] does not swindle { $opponent } out of the square beside it
    }
find-swindle-hint = Look for empty squares that touch, and for the order that keeps { $opponent } out.

## Perfect play.

find-best = { $holds ->
       *[true] is best under perfect play
        [false] is not best under perfect play
    }
find-wins = { $holds ->
       *[true] wins against any defence
        [false] does not win against any defence
    }
find-draws = { $holds ->
       *[true] draws under perfect play
        [false] does not draw under perfect play
    }
find-loses = { $holds ->
       *[true] loses against perfect play
        [false] does not lose against perfect play
    }
find-score = { $below ->
       *[false] { $count ->
            [one] comes out ahead by { $amount } disc under perfect play
           *[other] comes out ahead by { $amount } discs under perfect play
        }
        [true] { $count ->
            [one] comes out behind by { $amount } disc under perfect play
           *[other] comes out behind by { $amount } discs under perfect play
        }
    }
find-margin = { $below ->
       *[false] { $count ->
            [one] is { $amount } disc better than any other
           *[other] is { $amount } discs better than any other
        }
        [true] { $count ->
            [one] costs { $amount } disc under perfect play
           *[other] costs { $amount } discs under perfect play
        }
    }
find-cost = { $count ->
        [one] costs { $amount } disc under perfect play
       *[other] costs { $amount } discs under perfect play
    }
find-perfect = { $count ->
        [one] perfect play ends with { $amount } disc for { $side }
       *[other] perfect play ends with { $amount } discs for { $side }
    }
find-solved-hint = Play each move out in your head, and count the discs at the end.

## The computer's opinion. Only the list of conditions says these.

find-sound = is about as good as any, by the computer's estimate
find-estimate = is estimated to end { $amount } discs ahead
find-estimated-margin = is estimated { $amount } discs better than any other
find-estimated-cost = is estimated { $amount } discs worse than the best
