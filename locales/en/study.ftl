### What the explorer and the review share. Words in backticks are shown as code.

study-players = { $black } – { $white }
study-first = To the start
study-last = To the end
study-place = { $shown } of { $total }
# What a screen reader calls Back, Next and the place between them.
study-stepper = { $line ->
        [true] Move of the line
       *[false] Move of the game
    }
study-play-on = Play the computer from here
study-search-failed = The computer could not be started.
study-needs-scripts = This page needs JavaScript and WebAssembly, and they did not load. The [lessons]({ $to }) work without them.

## The list of moves, for a screen reader. The parts are joined by commas.

study-variation = Variation
study-move = { $number } { $square }, { $side ->
       *[black] black
        [white] white
    }
study-move-mistake = mistake
study-move-comment = has a comment

## A faulty link. The names of its fields are not translated. $text is what the link has.

study-link-version = The link's `v` should be a version number, not `{ $text }`.
study-link-newer = This link is in format { $format }, and this site reads only format { $known }. Open it on the site that made it.
study-link-at = The link's `at` should be a number of moves, not `{ $text }`.
study-link-rotate = The link's `rotate` should be 0, 90, 180 or 270, not `{ $text }`.
study-link-board = The link's `board` should be 64 of X, O and -, then X or O for the side to move. { $length ->
        [one] Its { $length } character is
       *[other] Its { $length } characters are
    } not that, so this is the opening position.
study-link-beyond = The link's `{ $field }` names move { $number } of { $moves }.
study-link-unknown = The link's `{ $field }` is unknown here, or repeated, and was left out.
study-link-more = There is more wrong with it.
# $problem is one of the sentences below.
study-link-fault = The link has a fault. { $problem } The good moves are kept.
study-moves-too-many = It has more than { $most } moves; the rest are left out.
study-moves-illegal = { $variation ->
        [true] Move { $number } of a variation cannot be played: { $cause }.
       *[false] Move { $number } cannot be played: { $cause }.
    }
study-moves-early-variation = A variation opens before any move that it could replace.
study-moves-stray-bracket = A `)` closes no variation.
study-moves-cut-off = A variation is not closed, so the link may be cut off.

## A scenario that is made of a game.

study-scenario-title = A position from the explorer
study-scenario-count = Black has { $black } on the board, and White has { $white }.
study-scenario-variation = If { $square }
