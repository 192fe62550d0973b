## The terminal game

TerminalBoard = The board is { $width }x{ $height }.
TerminalPlayer =
    { $is_computer ->
        [yes] { $symbol } is { $player } (computer)
       *[no] { $symbol } is { $player }
    }
TerminalCells =
    Type a cell by name (c2), by row and column (2 3) or by number ({ $number }).
    Counting starts at 1, at the top left.
TerminalColumns = Type a column by letter (c) or by number (1 to { $last }, from the left). Your mark falls.
TerminalCommands = Type free to list the free cells, or hint, undo, restart, help or quit.
TerminalUndos = Undos allowed in a game: { $limit }.
TerminalFreeCells = Free cells:
TerminalRestarted = Restarted.

## Its --help

AboutGame = Plays tic-tac-toe, or k in a row on a bigger board, with people or the computer.
AboutSeats =
    Any seat but human is the computer, at that level.
    Example: tictactoe --board 5x5x4 --b hard
AboutSolve = Prints win, draw, loss or unknown for the side to move, then its best move
FlagRules = { $names } [default: classic]
FlagBoard = 3 to 20 columns and rows, 3 to 8 in a row [default: 3x3x3, or as the rules have it]
FlagPlayers = 2 to { $most } [default: 2]
FlagFirst = Who starts, by letter [default: a]
FlagSeat = Who plays as { $letter }: { $seats } [default: human]
FlagUndos = 0 to 9 a game [default: no limit]
FlagMoves = Moves already made, such as b2a1c3
FlagRecord = Go on from the game in an SGF file, a .psq file or a move list
FlagBoardToSolve = A board for two, such as 5x5x4. It may be left out with --rules or --record
FlagTime = The most milliseconds to spend [default: 1000]

## The Gomocup engine

UnknownCommand = { $text } is not a command
UnknownRule = rule { $text } is not supported: use 0, freestyle, or 1, exactly five
NotInForm = { $text } is not { $form } in small whole numbers
UnknownOwner = the owner of { $point } must be 1 or 2, not { $owner }
NotStarted = there is no board yet: send START first
BoardNotEmpty = BEGIN needs an empty board
PointEmpty = { $point } holds no stone
PointTaken = { $point } is already taken
PointOffBoard = { $point } is off the board
