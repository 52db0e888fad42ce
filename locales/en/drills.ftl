### The drills.

drills-title = Drills
drills-description = Count an ending, picture the board after a move, and name the squares.
drills-choice = The three drills
drills-lede = Two right answers in a row take you up a level, and a miss takes you down one. The questions never run out.
drills-needs-scripts = The drills need JavaScript.

drill-count = Count an ending
drill-picture = Picture the board
drill-square = Name the square
drill-level = Level { $level } of { $levels }
drill-risen = You go up a level.
drill-check = Check
drill-reveal = Show me
drill-continue = Continue

## $moves is a list of one of the first two.

drill-move = { $side } { $square }
drill-plays = { $side } plays { $square }
drill-move-number = move { $number }

drill-count-ask = Best play is { $moves }. What is the final score?
drill-score = Black’s discs
drill-score-sum = The board will be full, so the two scores add up to 64.
drill-score-unread = Type Black’s discs as a number from 0 to 64, or both scores, as in 38–26.
drill-count-is = The final score is Black { $black }, White { $white }.
drill-count-way = Black’s count, move by move: { $counts }.

drill-picture-ask-one = Picture the board after { $moves }. Mark every disc that it flips.
drill-picture-ask = Picture the board after { $moves }. Of the discs that you see, mark all that end up the other colour.
drill-none-marked = Choose the discs on the board first.
drill-picture-is = { $squares ->
        [one] The disc on { $squares } has changed colour.
       *[other] The discs on { $squares } have changed colour.
    }
drill-picture-left = You left out { $squares }.
drill-picture-added = You also marked { $squares }.

drill-square-ask = What is the marked square called?
drill-square-spoken = It is in column { $column } from the left, and row { $row } from the top.
drill-square-is = It is { $square }: column { $column }, row { $row }.
