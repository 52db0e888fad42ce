### The computer's levels in Checkers: each one's name, and how it plays.

checkers-level-1 = Easy
checkers-level-1-style = Looks only at its own move, and often misjudges it.
checkers-level-2 = Medium
checkers-level-2-style = Looks two moves ahead for each side.
checkers-level-3 = Hard
checkers-level-3-style = Looks a long way ahead, and rarely gives a piece away.
