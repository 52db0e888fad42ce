### The review of a game. $side is Black or White.

review-title = Review a game
review-description = See who was really ahead, which moves decided a Reversi game, and why.
review-no-game = There are no moves to review yet. Paste a game below, or open a file.
review-your-games = Your latest games
review-play = Play a game
review-explore = Explore this position
review-lesson = Lesson: { $title }
review-progress = The review is under way.
review-search-again = Start it again
review-link-side = The link's `side` should be black or white, not `{ $text }`.

## The move on the board.

review-what-follows = What follows
review-better-move = Better move
# What a screen reader adds to the square that has a star.
review-better-square = the better move
review-to-summary = Back to the summary
review-return = Return to the game
review-go-to-mistake = { $first ->
        [true] First mistake
       *[false] Next mistake
    }
review-keep-this = { $kept ->
        [true] Kept for practice
       *[false] Keep for practice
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

## The summary. $own and $other count discs.

review-summary = Summary
review-won = { $side } won { $own }–{ $other }
review-your-result = { $won ->
        [true] You won { $own }–{ $other }
       *[false] You lost { $own }–{ $other }
    }
review-drawn = A draw, { $each }–{ $each }
review-not-played-out = { $moves ->
        [one] Not played out: { $moves } move
       *[other] Not played out: { $moves } moves
    }
# $result is as the game's file has it.
# $discs is the book's estimate of what the move lost against its own choice, $best.
review-left-book = { $discs ->
        [0] { $side } left the book with { $square } at move { $number }, at little or no estimated cost.
        [one] { $side } left the book with { $square } at move { $number }, an estimated { $discs } disc worse than { $best }.
       *[other] { $side } left the book with { $square } at move { $number }, an estimated { $discs } discs worse than { $best }.
    }
review-recorded = The recorded result is { $result }.
review-losses = { $exact ->
        [true] Discs lost, exactly
       *[false] Discs clearly lost, as estimated
    }
review-opening = Opening
review-middle-game = Middle game
review-endgame = Endgame
review-turning-points = { $all ->
        [true] Turning points
       *[false] Turning points: { $shown } of { $total }
    }
# $own is whether the reader played $side.
review-work-on = { $own ->
        [true] One thing to work on
       *[false] One thing for { $side } to work on
    }
review-focus-phase = { $phase ->
        [review-opening] Go over the opening, where most was lost.
        [review-endgame] Go over the endgame, where most was lost.
       *[review-middle-game] Go over the middle game, where most was lost.
    }
review-retry = { $count ->
        [one] Retry the mistake
       *[other] Retry the mistakes
    }
review-deciding = The moves that decided it
review-costliest = { $side }'s costliest moves
review-moves = The moves
# Over the buttons Black, White and Neither.
review-i-played = I played
review-neither = Neither
review-going-through = The computer is going through the game.
review-step-through = Step through the game
review-found = { $count ->
        [0] The computer found no move that made much difference.
        [one] { $count } move to learn from.
       *[other] { $count } moves to learn from.
    }
review-found-none-of = The computer found no move of { $side }'s that made much difference.
review-practise = Practise them
review-keep = Keep them for practice
review-moment = Move { $number }: { $side } { $square }
# A lead in discs before and after a move, each with its sign.
review-moment-cost = { $exact ->
        [true] exactly { $from } to { $to }
       *[false] about { $from } to { $to }
    }
review-gap = After move { $number }, the disc count misleads most:

## Exports.

review-exports = Save the review
review-exports-note = Both hold the players, the comments, and the mistakes that are listed here with their better lines. In the scenario each mistake is an exercise, ready for a course.
review-save-pgn = Annotated PGN
review-save-scenario = Scenario file
# The name of a saved file, before the dot.
review-file = reviewed-game
# $caption is review-losses, and $phases lists the next message.
review-side-losses = { $caption }, for { $side }: { $phases }.
review-phase-loss = { $phase ->
        [review-opening] { $discs } in the opening
        [review-endgame] { $discs } in the endgame
       *[review-middle-game] { $discs } in the middle game
    }
review-named-line = { $better ->
        [true] The better line
       *[false] What follows
    }, { $exact ->
        [true] with perfect play
       *[false] as the computer expects it
    }: { $moves }.
# $advice is a sentence.
review-focus = One thing for { $side } to work on: { $advice }

## The game as a scenario. These are Markdown, and $best, $loss and $result are facts that the build fills in.

review-scenario-title = A reviewed game
review-scenario-opening = { $any ->
        [true] At each turning point of this game, you will be asked for your own move.
       *[false] The review found no turning point in this game.
    }
review-scenario-ask = { $exact ->
        [true] Find the best move for { $side }.
       *[false] Find a good move for { $side }.
    }
review-scenario-best = { $count ->
        [one] The best move is { $best }.
       *[other] The best moves are { $best }.
    }
review-scenario-choice = The review's choice is { $square }, by the computer's estimate.
review-scenario-played = In the game, { $side } played { $square }.
review-scenario-cost = The move loses { $loss }.
review-scenario-perfect = With perfect play from here: { $result }.
review-scenario-better-line = The better line
review-scenario-result = { $result }.

## On the command line. $about names the players and the event.

review-game = Game { $number }
review-game-about = Game { $number }: { $about }
review-no-moves = There are no moves to review.
# $moment is review-moment, and $cost is review-moment-cost.
review-entry = { $moment }, { $cost }
