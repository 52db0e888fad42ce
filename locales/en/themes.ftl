### The names of the puzzles' themes. Each id is `theme-` and the theme's own.

theme-corner = Taking a corner
theme-force-corner = Forcing a corner
theme-sacrifice = Giving up a corner
theme-guard-corner = Guarding a corner
theme-risky-square = X- and C-squares
theme-stable-discs = Stable discs
theme-greed = More is not ahead
theme-mobility = Mobility
theme-frontier = The frontier
theme-quiet-move = Quiet moves
theme-skip = Forcing a skip
theme-tempo = Tempo
theme-wedge = Wedges
theme-unbalanced-edge = Unbalanced edges
theme-diagonal = Diagonal control
theme-stoner-trap = The Stoner trap
theme-swindle = Swindles
theme-parity = Parity
theme-counting = Counting
