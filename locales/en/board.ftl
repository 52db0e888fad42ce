### What every board says. $side is Black or White.

board = Board
board-rotate = Rotate
board-sound = Sound
back = Back
next = Next
undo = Undo
hint = Hint
try-again = Try again
moves = Moves
moves-start = Start
moves-entry = { $name }, { $side ->
       *[black] black
        [white] white
    }
# What a screen reader says before a side's count.
score-side = { $side }
standing-turn = { $side } to move
standing-win = { $side } wins
standing-draw = Draw
start-unreadable = its first position cannot be read

judgement-right = Right!
judgement-better = Better.
judgement-unasked = Not what was asked.
judgement-wrong = Not quite.
judgement-mistake = A mistake.

## A square, for a screen reader. The parts are joined by commas.

square = { $square }, { $disc ->
        [black] black
        [white] white
       *[empty] empty
    }{ $king ->
        [true] {" "}king
       *[false] {""}
    }
square-offered = { $disc ->
        [empty] legal
       *[piece] can move
    }
square-flips = flips { $squares }
square-last-move = last move
square-marked = marked
square-jumped = jumped
square-picked-up = picked up

## A whole diagram, for a screen reader.

diagram-pieces = { $side }: { $squares }.
diagram-marks = Marked: { $squares }.
diagram-king = { $square } (king)
diagram-empty = An empty board.

## What happened in Reversi. $full is whether the board is full.

told-counts = Black { $black }, White { $white }.
told-move = { $flips ->
        [one] { $side } plays { $square } and flips { $flips } disc.
       *[other] { $side } plays { $square } and flips { $flips } discs.
    }
told-flipped = Flipped: { $squares }.
told-moves = { $count } moves, ending with { $side } on { $square }.
told-flips = { $side } { $square } flips { $squares }.
told-skipped = { $side } has no legal move and is skipped.
told-skipped-earlier = { $side } is skipped.
told-win = { $full ->
        [true] The board is full: { $side } wins { $more }–{ $fewer }.
       *[false] Neither side can move: { $side } wins { $more }–{ $fewer }.
    }
told-draw = { $full ->
        [true] The board is full: a draw, { $each }–{ $each }.
       *[false] Neither side can move: a draw, { $each }–{ $each }.
    }

## Whether a disc can ever flip.

fate-question = Can { $square } ever flip?
fate-flips = { $count ->
        [one] Yes, { $square } can flip, in { $count } move: { $line }.
       *[other] Yes, { $square } can flip, in { $count } moves: { $line }.
    }
fate-stable = No, { $square } can never flip.
fate-unknown = Not known: no way to flip { $square } was found, and no proof that there is none.
