### A packed puzzle. $side is to move, against $opponent. $answer is the right move, and $trap the
### wrong one that tempts most.

pack-title = Puzzle
pack-ask-win = { $side } to play and win.
pack-ask-draw = { $side } to play and draw.
pack-ask-best = { $side } to play. Find the best move.
pack-ask-play-out = Play it out against perfect defence.
pack-ask-estimated = The answer is the computer's estimate.

## What a move is worth. $own and $other are the final discs of $side and of $opponent.

pack-only-win = { $answer } is the only move that wins: { $own }–{ $other } with perfect play.
pack-only-draw = { $answer } is the only move that saves the draw.
pack-best = By the computer's estimate, { $answer } is best by about { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }.
pack-cost-draw = { $played } costs { $discs } discs: with perfect play it only draws.
pack-cost-loss = { $played } costs { $discs } discs: with perfect play { $side } loses { $own }–{ $other }.
pack-cost-estimated = By the computer's estimate, { $played } costs about { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }.

## The fact that gives a puzzle its theme.

pack-corner = It takes a corner, which can never be flipped.
pack-force-corner = After it, { $opponent } cannot keep { $side } out of a corner.
pack-sacrifice = It lets { $opponent } play a corner, and is right all the same.
pack-guard-corner = It keeps { $opponent } out of the corners for now, and { $trap } does not.
pack-risky-square = The tempting { $trap } stands next to an empty corner.
pack-stable-discs = It makes discs stable, and { $trap } leaves { $side } with fewer of those.
pack-greed = No move flips more discs than { $trap }, but here more is not better.
pack-mobility = It leaves { $opponent } fewer moves than { $trap } does.
pack-frontier = It leaves { $side } fewer frontier discs than { $trap } does.
pack-quiet-move = It is a quiet move: it flips only inner discs.
pack-skip = It leaves { $opponent } no move, so { $side } plays again.
pack-tempo = It is a spare move on the edge, which gives { $opponent } no new move.
pack-wedge = It wedges in between two of { $opponent }'s edge discs.
pack-wedge-allowed = The tempting { $trap } leaves a gap on the edge for { $opponent } to wedge into.
pack-unbalanced-edge = It attacks an unbalanced edge from the X-square.
pack-unbalanced-edge-made = The tempting { $trap } leaves { $side } with an unbalanced edge.
pack-diagonal = It takes control of a long diagonal.
pack-diagonal-cut = It breaks { $opponent }'s control of a long diagonal.
pack-stoner-trap = It sets a Stoner trap, which wins a corner.
pack-swindle = It is a swindle: { $side } gets both squares of the pair.
pack-parity = It goes into an odd region of empty squares, and { $trap } into an even one.
pack-counting = With so few squares left, every line can be counted to the end.

## The real game that it comes from. $occasion lists its event and its date.

pack-game = From { $black } against { $white }.
pack-game-at = From { $black } against { $white }, { $occasion }.
pack-occasion = From a game: { $occasion }.
pack-unnamed = an unnamed player
pack-game-found = In the game, { $side } found { $played }.
pack-game-missed = In the game, { $side } played { $played }.
