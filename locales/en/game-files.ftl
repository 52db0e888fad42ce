### Files of games. Names such as PGN, GGF and WTHOR are those of file formats.

# A plain list of moves. The other formats go by their initials in every language.
record-format-transcript = transcript

## For a file that has only a number where a name should be.

record-player = Player { $number }
record-tournament = Tournament { $number }

## Where a fault is. From here on, everything is a clause.

record-on-line = line { $line }: { $cause }
record-on-line-at-move = line { $line }, move { $number }: { $cause }

## What a file is, if it is not read.

record-no-games = there are no games in it
record-unknown = this is not a transcript, PGN, GGF, SGF, OBF or WTHOR file
record-packed = this is a compressed file or a workbook; unpack it, or save it as CSV
record-document = this is a document or a workbook; copy the moves out of it, or save it as plain text or CSV
record-picture = this is not a transcript but a picture, and pictures are not read; write the moves as f5 d6 c3
record-markup = this is a web page or XML, which is not read; copy the moves out of it
record-other-json = this is JSON, but not a game from Othello Quest, which is the only JSON that is read
record-scenario = this is a scenario, not a file of games; open it in the editor
record-numbered-diagram = this is a numbered diagram, which is not read; write its moves in order, as f5 d6 c3
record-board-diagram = this is a diagram of a board, which is not read; write its 64 squares on one line, then X or O for the side to move
record-table-without-moves = this looks like a table, but no column holds moves
record-checkers = these are Checkers games, not Reversi
record-chess = this is a game of chess, not Reversi
record-go = this is a game of Go, not Reversi
record-other-game = the game is `{ $text }`, not Reversi
# $text is how the file says so.
record-anti = `{ $text }` means anti-Reversi, in which the side with fewer discs wins; only ordinary Reversi is supported

## Moves.

record-wrong-side = the move is given to { $side }, but it is { $turn }'s turn
record-half-move = `{ $text }` is half a move, so the game is cut off
record-off-board = `{ $text }` is not on the 8×8 board, and no other board size is supported
record-larger-board = the moves need a larger board, and only Reversi on 8×8 is supported
record-mirrored = the moves fit the mirrored start, with Black on d4 and e5; mirrored for the usual start, they are { $moves }
record-no-code = the code { $code } stands for no square
record-late-start = a starting position comes after the first move

## Boards. X and O are what must be typed.

record-other-size = the board is { $size }×{ $size }, and only Reversi on 8×8 is supported
record-octagon = the board is octagonal, and only 8×8 is supported
record-no-side = `{ $text }` is not a side to move; write X or O
record-no-disc = `{ $text }` is not a disc; a position is 64 of X, O and -, then X or O
record-side-missing = the side to move is missing; write X or O after the board
record-position-cut = the position is cut off after { $count } of 64 squares
record-square-count = the board has { $count ->
    [one] { $count } square
   *[other] { $count } squares
  }, and needs 64
record-slashed-rows = `{ $text }` is not eight rows of eight squares and a side to move
record-no-score = `{ $text }` needs a score from -64 to +64
record-no-square = `{ $text }` is not a square of the 8×8 board

## PGN and PDN. A tag is a line such as [Black "Name"].

record-never-closes = the game is cut off: this `{ $bracket }` never closes
record-no-tag = `{ $text }` is not a tag such as [Black "Name"]
record-tag-cut = the tag `{ $text }` is cut off
record-in-fen = in the FEN tag, { $cause }
record-too-many-words = the game has more than { $limit } words and comments
record-too-many-tags = the game has more than { $limit } tags

## Checkers.

record-at-route = { $route }: { $cause }
record-international = this is international draughts on a 10×10 board, and only English draughts on 8×8 is supported
record-other-draughts = this is GameType { $number }, and only English draughts (21) is supported
record-lettered = the squares have letters, as in Russian draughts; only English draughts is supported, and with letters it needs the tag [GameType "21"]
record-other-lettering = GameType `{ $text }` letters the board in a way that is not supported
record-light-square = `{ $text }` is a light square, on which no piece can stand
record-new-setup = the game sets up a new position in the middle, which is not supported

## GGF and SGF.

record-start-cut = the start of this game is cut off
record-end-cut = the game is cut off before its closing `{ $bracket }`
record-no-property = `{ $text }` is not a property such as B[d3]
record-size-first = BO[…] must begin with the board's size, 8

## Tables.

record-several-columns = the moves run over several columns; put them in quotes
record-empty-column = column { $column } of this row holds no moves
record-open-quote = a quotation mark never closes, so the rows below it run into this one

## JSON and links.

record-json-cut = the JSON is cut off
record-json-broken = the JSON is broken here
record-json-start = the game starts from a set-up position (`startPos`), which is not read
record-newer-link = the link is in a newer format; open it on the site that made it

## WTHOR, the French federation's database.

record-wthor-no-names = this is not a WTHOR file of names
record-wthor-names-cut = the list of { $count ->
    [one] { $count } name
   *[other] { $count } names
  } is cut off
record-wthor-header-cut = this WTHOR file is cut off inside its header
record-wthor-names = this is a WTHOR file of names; the games are in the .wtb files
record-wthor-solitaire = this is a WTHOR file of solitaire puzzles, which is not supported
record-wthor-cut = the file is cut off in game { $number } of { $count }
