### How an exercise's answers compare with what its moves are worth. $name is a move, and $moves a list of them.

## Problems for the author. These are clauses, and backticks mark code.
## $aim is what the question asks for: win, draw, best or good.

answers-with-result = { $name } ({ $result ->
        [win] wins by { $discs }
        [draw] draws
       *[loss] loses by { $discs }
    })
answers-give-away = with perfect play, { $moves ->
        [one] the answer { $moves } gives
       *[other] the answers { $moves } give
    } away the { $is_win ->
        [true] win
       *[false] draw
    }, unlike { $keepers }; change the answers, or add `drill: true` if the question asks for a property and not for a strong move
answers-fall-short = the question asks for { $aim ->
        [win] a win
       *[draw] a draw
    }, which { $moves } does not get against perfect defence
answers-fall-short-of = the question asks for { $aim ->
        [win] a win
        [draw] a draw
       *[best] the best move
    }, but it accepts { $moves }; with perfect play, { $others ->
        [one] the move that does it is { $others }
       *[other] the moves that do it are { $others }
    }
answers-impossible = the question asks for { $aim ->
        [win] a win
       *[draw] a draw
    }, but no move gets one against perfect defence; { $best ->
        [one] the best is { $best }
       *[other] the best are { $best }
    }
answers-refused = { $moves ->
        [one] { $moves } is refused, but it
       *[other] { $moves } are refused, but each
    } { $aim ->
        [win] wins, as the question asks; write `accept: winning`
        [draw] draws or wins, as the question asks; add it to `accept`
        [best] is a best move, as the question asks; write `accept: best`
       *[good] is at least as good as the answers; write `accept: good`
    }, or ask for more
answers-unproved = the question asks for { $aim ->
        [win] a win
       *[draw] a draw
    }, but with { $empty } empty squares nothing can prove that { $name } gets one; ask for a good move, with `accept: good`
answers-with-loss = { $name } ({ $is_exact ->
        [true] by { $discs } discs
       *[false] by about { $discs } discs
    })
answers-weak = { $is_exact ->
        [true] with perfect play
       *[false] by the computer's estimate
    }, { $best } is better than { $moves ->
        [one] the answer { $moves }
       *[other] the answers { $moves }
    }; change the position or the answers, or add `drill: true` if the question asks for a property and not for a strong move
# A note under those. $moves is such as "b1 +2, h4 -8".
answers-values = { $is_exact ->
        [true] { $side }'s final lead with perfect play: { $moves }.
       *[false] { $side }'s final lead, by the computer's estimate: { $moves }.
    }

good-needs-reversi = `accept: good` needs the values of moves, which only Reversi has; list the moves, or use claims
good-margin-alone = `margin` goes with `accept: good`
good-margin-too-wide = a margin is from 0 to { $limit } discs
good-play-outside = by the computer's estimate, { $name } is outside the margin of `accept: good`; it is accepted because the story plays it
good-reply-inside = by the computer's estimate, { $name } is within the margin of `accept: good`, so this reply is not shown
good-words-estimated = This is only a warning, since an estimate chose the right answers.
good-cannot-play-out = `play_out` needs answers that are proved, and here `accept: good` is an estimate; write `accept: best` or `accept: winning`

## Sentences for the reader, after their answer. A drill asks for a property, and not for a strong move.

note-stronger = { $is_exact ->
        [true] { $name } is a stronger move than the answer, but it is not what this question asks for.
       *[false] By the computer's estimate, { $name } is a stronger move than the answer, but it is not what this question asks for.
    }
note-not-the-move = { $is_exact ->
        [true] In a game, { $name } is not the move to play: with perfect play, { $best } is { $discs } discs better.
       *[false] In a game, { $name } is probably not the move to play: by the computer's estimate, { $best } is about { $discs } discs better.
    }
note-best = By the computer's estimate, { $name } is as good as any move here.
note-good = By the computer's estimate, { $name } is within { $margin ->
        [one] { $margin } disc
       *[other] { $margin } discs
    } of the best move.
note-not-good = By the computer's estimate, { $name } is about { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    } worse than the best move.

## The list of what a board rests on. The first four are sentences, and the others their clauses.

ground-start = At the start, { $clause }.
ground-after = After { $name }, { $clause }.
# $moves are further moves, or `any` for each that is legal.
ground-start-more = { $moves ->
        [any] After any move from the start, { $clause }.
       *[line] After { $moves } from the start, { $clause }.
    }
ground-after-more = { $moves ->
        [any] After { $name } and any move that follows, { $clause }.
       *[line] After { $name } and then { $moves }, { $clause }.
    }
# $clauses are from claims.ftl.
ground-answers-claims = the right answers ({ $moves }) are exactly the moves that lead to this: { $clauses }
ground-answers-good = { $moves ->
        [one] only { $moves } is
       *[other] only { $moves } are
    } within { $margin ->
        [one] { $margin } disc
       *[other] { $margin } discs
    } of the best move
ground-answers-keep = { $moves ->
        [one] { $moves } { $is_win ->
            [true] wins
           *[false] draws
        }
       *[other] { $moves } { $is_win ->
            [true] win
           *[false] draw
        }
    } against perfect defence
ground-worse = { $is_exact ->
        [true] { $name } is { $discs } discs worse than { $best }
       *[false] { $name } is about { $discs } discs worse than { $best }
    }
