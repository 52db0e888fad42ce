### The review of a game. $side is Black or White.

review-title = Review a game
review-description = See who was really ahead, which moves decided a Reversi game, and why.
review-no-game = There are no moves to review yet. Paste a game below, or open a file.
review-play = Play a game
review-explore = Explore this position
review-lesson = Lesson: { $title }
review-progress = Reviewing
review-search-again = Start it again
review-link-side = The link's `side` should be black or white, not `{ $text }`.

## The move on the board.

review-what-follows = What follows
review-better-move = Better move
review-return = Return to the game
review-go-to-mistake = { $first ->
        [true] First mistake
       *[false] Next mistake
    }
review-find-better = Find a better move for { $side } than { $square }.
review-choose = Choose a move for { $side }.
review-checking = Checking { $square }…
review-same-move = That is the move of the game.
review-beats = { $square } beats { $played }, but is not the best.
review-was-better = { $square } was better.
review-line = { $exact ->
        [true] Perfect play: { $moves }
       *[false] The computer expects: { $moves }
    }
review-left-game = You have left the game. Play on for both sides.
review-only-move = { $square } was the only legal move.
review-perfect = { $square } is a perfect move: no other ends better.
review-computers-choice = { $square } is the computer's choice too.
review-as-good = { $square } is as good as any, as far as the computer can tell.
review-close = { $discs ->
        [one] { $square } is close: about { $discs } disc short of the best.
       *[other] { $square } is close: about { $discs } discs short of the best.
    }

## The graph.

review-graph-slider = Move
review-graph-place = Move { $number }.
review-graph-reach = { $side } +{ $reach }
review-graph-estimate = Lead, estimated
review-graph-exact = Exact
review-graph-discs = Discs

## A point of the graph. $holder has $discs more on the board, and $side is really ahead by $by.
## They are $contrary if they are different sides.

review-reading-discs = { $discs ->
        [0] The discs are level.
        [one] { $holder } has { $discs } more disc.
       *[other] { $holder } has { $discs } more discs.
    }
review-reading-even = { $discs ->
        [0] The discs are level
        [one] { $holder } has { $discs } more disc
       *[other] { $holder } has { $discs } more discs
    }, and { $exact ->
        [true] perfect play draws.
       *[false] the game is about even.
    }
review-reading-lead = { $discs ->
        [0] The discs are level
        [one] { $holder } has { $discs } more disc
       *[other] { $holder } has { $discs } more discs
    }, { $contrary ->
        [true] but
       *[false] and
    } { $exact ->
        [true] { $side } wins by { $by } with perfect play.
       *[false] { $side } is ahead by about { $by }.
    }

## The summary.

review-deciding = The moves that decided it
review-costliest = { $side }'s costliest moves
review-moves = The moves
# Over the buttons Black, White and Neither.
review-i-played = I played
review-neither = Neither
review-going-through = The computer is going through the game…
review-found = { $count ->
        [0] The computer found no move that made much difference.
        [one] { $count } move to learn from.
       *[other] { $count } moves to learn from.
    }
review-practise = Practise them with the puzzles.
review-keep = Keep them for practice
review-moment = Move { $number }: { $side } { $square }
# A lead in discs before and after a move, each with its sign.
review-moment-cost = { $exact ->
        [true] exactly { $from } to { $to }
       *[false] about { $from } to { $to }
    }
review-gap = After move { $number }, the disc count misleads most:
