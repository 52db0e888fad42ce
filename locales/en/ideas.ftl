### The coach's ideas: a name for a heading, and one thing to work on.

idea-wipe-out = Wipe-outs
idea-wipe-out-advice = When you are down to a few discs, check that no reply can flip them all.

idea-missed-wipe-out = Finishing a game early
idea-missed-wipe-out-advice = When your opponent has only a few discs, look for a move that flips them all.

idea-risky-square = X- and C-squares
idea-risky-square-advice = Before you play next to an empty corner, work out how your opponent could reach it.

idea-lost-corner = Guarding the corners
idea-lost-corner-advice = Before each move, picture the discs that it flips, and ask whether they open a corner.

idea-missed-corner = Taking corners
idea-missed-corner-advice = Start each turn by checking whether you can take a corner, or force one.

idea-stable-discs = Winning the edges
idea-stable-discs-advice = Near the end, work out who will keep each edge, for those discs do not flip back.

idea-wedge = Gaps and wedges
idea-wedge-advice = Do not leave one empty square between two of your edge discs if your opponent can play there.

idea-diagonal = The long diagonals
idea-diagonal-advice = Late in the game, check who has discs on each long diagonal before and after your move.

idea-parity = The last move in a region
idea-parity-advice = Near the end, count the empty squares of each region, and play first in the odd ones.

idea-counting = Counting the ending
idea-counting-advice = With only a few squares left, play each move out in your head and count the discs.

idea-skip = Running out of moves
idea-skip-advice = Near the end, check whether a move leaves either side with nowhere to play.

idea-greed = Flipping too many
idea-greed-advice = Until the ending, do not choose a move because it flips the most discs.

idea-mobility = Safe moves
idea-mobility-advice = Before you move, count the safe moves that each side will have afterwards.

idea-quiet-move = Quiet moves
idea-quiet-move-advice = Look first for a move that flips only discs with no empty square beside them.

idea-frontier = A small frontier
idea-frontier-advice = Prefer the move that leaves fewer of your discs touching empty squares.

idea-wall = Leaving walls alone
idea-wall-advice = Leave your opponent's wall whole while you have safe moves elsewhere.

idea-access = Good squares, opened and shut
idea-access-advice = Find your opponent's best square, and prefer a move that keeps them out of it.

idea-poison = Spoiling a good move
idea-poison-advice = When you cannot stop your opponent's best move, look for a way to make it flip more.

idea-key-square = The square that both sides want
idea-key-square-advice = Ask where your opponent would most like to play, and whether you should play there first.

idea-tempo = Tempo
idea-tempo-advice = Play where both sides can go first, and save the moves that only you can make.
