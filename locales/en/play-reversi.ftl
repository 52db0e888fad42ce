### The computer's levels in Reversi: each one's name, and how it plays.

reversi-level-1 = Newcomer
reversi-level-1-style = Grabs discs, and has not noticed the corners.
reversi-level-2 = Beginner
reversi-level-2-style = Takes a corner when it sees one, and gives them away just as readily.
reversi-level-3 = Casual
reversi-level-3-style = Is wary of the squares beside a corner, but still loves to flip discs.
reversi-level-4 = Improver
reversi-level-4-style = Knows a good position, but is easily tempted and does not look ahead.
reversi-level-5 = Club player
reversi-level-5-style = Keeps its options open, and counts out the last eight moves.
reversi-level-6 = Strong
reversi-level-6-style = Looks four moves ahead, and plays the last twelve perfectly.
reversi-level-7 = Expert
reversi-level-7-style = Looks eight moves ahead, and plays the last sixteen perfectly.
reversi-level-8 = Master
reversi-level-8-style = Plays as well as it can.
