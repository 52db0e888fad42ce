### The page of the reader's level and weaknesses.

progress-title = Your progress
progress-description = Your rating over time, your strong and weak themes, and the mistakes that recur in your games.
progress-needs-scripts = This page needs JavaScript.
progress-kept = All of this is kept in this browser alone. You can [export it, or erase it]({ $to }).

## The figures at the top, each after its name.

progress-rating = { $is_provisional ->
        [true] Rating, provisional
       *[false] Rating
    }
progress-unrated = None yet
progress-streak = Streak
progress-days = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
progress-solved = Solved at first try
progress-lessons = Lessons done
progress-share = { $all ->
        [0] None yet
       *[other] { $some } of { $all }
    }

## The rating.

progress-over-time = Rating over time
progress-no-rating = Your first puzzle gives you a rating. After a dozen or so, this page also shows which themes you are good at, and which to work on.
progress-solve = Solve a puzzle
progress-graph = { $puzzles ->
        [one] After { $puzzles } puzzle, your rating has gone from { $start } to { $now }.
       *[other] Over { $puzzles } puzzles, your rating has gone from { $start } to { $now }. Its lowest was { $lowest }, and its highest { $highest }.
    }
progress-first = { $days ->
        [0] First puzzle, today
        [one] First puzzle, { $days } day ago
       *[other] First puzzle, { $days } days ago
    }
progress-latest = { $days ->
        [0] Latest, today
        [one] Latest, { $days } day ago
       *[other] Latest, { $days } days ago
    }
progress-week-up = { $puzzles ->
        [one] In the last seven days: +{ $points }, from { $puzzles } puzzle.
       *[other] In the last seven days: +{ $points }, over { $puzzles } puzzles.
    }
progress-week-down = { $puzzles ->
        [one] In the last seven days: −{ $points }, from { $puzzles } puzzle.
       *[other] In the last seven days: −{ $points }, over { $puzzles } puzzles.
    }
progress-method = The puzzles’ difficulties are model-labelled, so this rating is no guide to a tournament one.

## Themes.

progress-themes = Themes
progress-no-themes = No theme stands out yet. One is named here when you have tried { $fewest } or more of its puzzles, and done clearly better or worse than your rating foretold.
progress-weak = To work on
progress-strong = Your strengths
progress-all-themes = Every theme that you have met
progress-theme = { $solved } of { $tried } solved
progress-lesson = Lesson: { $title }
progress-puzzles = Fresh puzzles
# What a screen reader says for that link. It must begin with the same words.
progress-puzzles-on = Fresh puzzles: { $name }

## Reviewed games.

progress-games = Your games
progress-no-games = Play a game, and review it when it ends. This page then shows where you lose your discs, and which mistakes keep coming back.
progress-play = Play a game
progress-phases = Where the discs go
progress-phases-method = { $games ->
        [one] What your moves lost against the computer’s choice, in { $games } reviewed game. Until near the end these are estimates.
       *[other] What your moves lost against the computer’s choice, on average over { $games } reviewed games. Until near the end these are estimates.
    }
progress-opening = Opening
progress-middle-game = Middle game
progress-endgame = Endgame
progress-loss = { $whole }.{ $tenth } discs a game
progress-ideas = { $do_recur ->
        [true] Mistakes that recur
       *[false] Your mistakes so far
    }
progress-times = { $times ->
        [one] { $times } time
       *[other] { $times } times
    }
progress-reviews = Latest reviews
progress-review = { $side ->
        [white] { $days ->
            [0] As White, today
            [one] As White, { $days } day ago
           *[other] As White, { $days } days ago
        }
       *[black] { $days ->
            [0] As Black, today
            [one] As Black, { $days } day ago
           *[other] As Black, { $days } days ago
        }
    }
progress-review-loss = { $loss ->
        [one] about { $loss } disc lost
       *[other] about { $loss } discs lost
    }

## Drills.

progress-drills = Drills
progress-drill = { $best ->
        [0] No level passed yet
       *[other] Best level: { $best } of { $levels }
    }
