### What is wrong with a scenario, as the editor shows it. These are clauses, and backticks mark code.
### Keys such as `play` are part of the file format, and stay as they are.

## Things that have keys, as in "a step has no key `paly`".

owner-scenario = a scenario
owner-step = a step
owner-reply = a reply
owner-variation = a variation
owner-claims = a set of claims
owner-key = `{ $key }`

## The file's shape.

scenario-empty = this file is empty; a scenario needs `title` and `steps`
scenario-format-zero = formats are numbered from 1
scenario-format-newer = this scenario has format { $newer }, but this version of Outflank reads only up to format { $known }; upgrade Outflank to open it
scenario-no-steps = `steps` needs at least one step
scenario-too-many-steps = a scenario holds at most { $limit } steps; split this one
scenario-step-needs-keys = a step needs keys, as in `- play: f5` or `- say: Some words.`
scenario-needs-words = `{ $key }` needs some words
scenario-no-value = `{ $key }` has no value; inside braces, text with a comma needs quotes around it
scenario-stray-claim = a claim is indented under `expect`; otherwise { $advice }
scenario-two-starts = give either `from` or `board`, not both
scenario-lone-turn = `turn` goes with `board`; otherwise the moves decide whose turn it is
scenario-try-checkers = { $reason }; for Checkers, add `game: checkers`
scenario-link-scheme = a caption cannot link to a `{ $scheme }:` address
strict-unbacked = this course is strict, and no claim backs what is said of { $squares }; add one under { $passage ->
        [scenario] the scenario's own `expect`
        [question] `ask_expect`
        [reply] this reply's `expect`
        [variation] a step's `expect`
       *[caption] `expect`
    }

## Drawn boards.

diagram-needs-turn = a `board` needs `turn: black` or `turn: white` as well
diagram-row-count = the board has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, not eight; write `board: |` and then a row on each line
diagram-row-length = row { $number } has { $length ->
        [0] no squares
        [1] one square
        [2] two squares
        [3] three squares
        [4] four squares
        [5] five squares
        [6] six squares
        [7] seven squares
        [9] nine squares
       *[other] { $length } squares
    }, not eight
diagram-mirrored = these columns run from h to a; draw the board with a1 at the top left
diagram-row-number = row { $number } is numbered { $written }; draw the board with a1 at the top left
diagram-ellipsis = row { $number } has `…`, which autocorrect makes of three dots; put spaces between them
diagram-no-disc = `{ $symbol }` on { $square } is not a disc; use X for Black, the letter O for White and . for empty
diagram-two-symbols = `{ $symbol }` on { $square } and `{ $usual }` before it would both mean { $side }; use one of them
# A FEN is a Checkers position written on one line.
diagram-fen = a FEN is no Reversi board
diagram-other-turn = this FEN has { $side } to move, which `turn` contradicts
diagram-uncrowned = a man stands on the row that would crown it; write it as a king, or check the sides: Black starts on 1 to 12
diagram-light-square = `{ $symbol }` in column { $column } is on a light square; the top left square is light
diagram-no-piece = `{ $symbol }` is not a piece; use b and w for men, B and W for kings

## A position in plain text, under a problem. $standing is such as "Black to move".

text-board-reversi =
    { $rows }
    Black (X) { $black }, White (O) { $white }. { $over ->
        [true] { $standing }.
       *[false] { $standing } (+ is legal).
    }
text-board-checkers =
    { $rows }
    Black (b) { $black }, White (w) { $white }; capitals are kings. { $standing }.

## Squares and moves. A skip is a turn on which a side has no move.

square-no-run = `{ $word }` is no run: its ends must share a row, a column or a diagonal
move-refused = { $reason }; the legal moves for { $side } are { $moves }
move-not-single = `{ $written }` is not a single move
move-skip-after-the-end = nobody can pass, because the game is over
move-skip-not-forced = { $side } has a move, and so may not pass
move-skip-repeated = the skip has already been written
move-skip-alone = a skip alone is no move
move-skip-is-no-move = a skip is no move
move-skip-is-no-answer = a skip is not an answer

## Exercises. $name is a move.

exercise-needs-ask = `{ $key }` needs `ask` in its step
exercise-empty-accept = `accept` needs moves, `best`, `winning`, `good`, or at least one claim
exercise-needs-answer = an exercise needs its answer: add `play` or `accept`
exercise-needs-move = an exercise needs a move as its answer
exercise-no-right-answer = no legal move is a right answer to this exercise
exercise-story-is-wrong = the story continues with { $name }, which is not a right answer; `accept` allows { $right }
exercise-reply-silent = the reply to { $name } has no words, so a reader who plays it is told nothing; write some, or remove the reply
exercise-reply-to-right = { $name } is a right answer, so this reply would never be shown
exercise-cannot-play-out = after the answer { $name }, perfect play ends Black { $black }, White { $white }, so { $goal ->
       *[win] nobody can keep the win
        [draw] nobody can keep the draw
        [loss] nobody can keep the best score
    } that `play_out` asks for; { $best ->
        [one] the best move is { $best }
       *[other] the best moves are { $best }
    }

## Facts in an author's words.

fact-unknown = there is no fact `{ $written }`; { $advice }
fact-unclosed = `{"{{"}` opens a fact, but no `{"}}"}` closes it; for the braces themselves, write `\{"{"}\{"{"}`
fact-without-move = `{ $fact }` describes a move, but no `play` comes before these words in their step
fact-not-filled-here = facts are not filled in here, only in `say`, `ask`, `hint` and replies
fact-one-before-plural = this reads "1 { $noun }"; the fact before it is 1 here

## Claims that cannot be read, or that prove nothing.

claim-of-other-game = { $game ->
        [reversi] `{ $key }` is a claim about Checkers, but this scenario's game is reversi
       *[checkers] `{ $key }` is a claim about Reversi, but this scenario's game is checkers
    }
claim-needs-side = `{ $key }` needs a side, as in `{ $key }: {"{black: …, white: …}"}`
claim-needs-moves = `{ $key }` needs moves with their claims, as in `{ $key }: {"{f5: {turn: white}}"}`; put spaces between several moves
claim-needs-sizes = `{ $key }` needs sizes, as in [1, 3]
claim-needs-square = a square is needed here
claim-needs-move = a move is needed here
claim-cannot-be = this cannot be `{ $written }`; { $advice }
claim-nested-too-deep = `only` and `any` nest at most { $limit } deep, which is the limit
claim-without-move = this claim is about a move, but no `play` comes before it; name the move with `after`, as in `after: {"{f5: {…}}"}`
claim-empty-list = `{ $key }` speaks only of what it lists, so with nothing listed it proves nothing
claim-idle-moves = { $count ->
        [0] the game is over here, so this claim holds for no reason and proves nothing
       *[other] { $moves } can never be played here, so the claim around it holds for no reason and proves nothing
    }

## Searches that reach their limit.

undecided-claim = this claim is undecided: { $reason }
undecided-fact = `{ $fact }` is undecided: { $reason }
undecided-play = perfect play is undecided: { $reason }
undecided-empties = { $empty } empty squares are beyond the proof budget
undecided-fate = within the proof budget, no line turns { $square } and no proof shows that none can
undecided-depth = { $within ->
        [one] { $within } move ahead is beyond the proof budget
       *[other] { $within } moves ahead is beyond the proof budget
    }
undecided-no-solver = only Reversi has an exact solver; in Checkers, use the claim `wins`
