### A lesson's board.

lesson-place = { $variation ->
        [true] Variation, { $step } of { $steps }
       *[false] { $step } of { $steps }
    }
lesson-explore = Explore
lesson-skip = Skip to the answer
lesson-continue = Continue
lesson-show-me = Show me
lesson-start-again = Start again
lesson-return = Return to the story
lesson-left-story = You have left the story. Play on for both sides as long as you like.
lesson-variation-spoken = Variation: { $title }.

## Exercises. $answer is the reader's move.

lesson-your-move = Your move, as { $side }.
lesson-compare = Compare { $first } with { $second }.
lesson-look-at = Have a look at { $first }.
lesson-also-right = { $answer } works. So does { $story }, which the story follows.
lesson-after-wrong = Play has gone on after your { $answer }. Undo takes the moves away one by one.

## An ending that is played out.

lesson-play-out = A good start. Now play it out to the end.
lesson-keep-going = Keep going. The defence makes no mistakes.
lesson-no-defence = The computer could not be started. You can play both sides instead.
lesson-won = You won against perfect defence.
lesson-drew = You held the draw against perfect defence.
lesson-lost-least = You lost by as little as anybody could.
# The caption of the reader's first move follows.
lesson-first-move = About your first move:
# $played is a later move of the reader's, after which they end with $own discs against $other.
lesson-slip = After { $played }, perfect play leaves you { $own }–{ $other }. That is { $discs } discs worse than you could have done.
lesson-win-slipped = The first move was right, but the win slipped away after it.
lesson-better-finish = The first move was right, but there was a better finish.

## A board that cannot wake. $cause is a clause.

lesson-not-loaded = This board could not be loaded. Its diagrams are shown instead.
lesson-failed = This example failed its check: { $cause }. Its diagrams are shown instead.
lesson-damaged = its data is damaged
lesson-line-missing = one of its lines is missing
lesson-fault-at-step = at step { $step }, { $cause }
lesson-fact-differs = { $fact } is { $actual }, not { $claimed }
