### What only the extras say. It arrives with their code.

## How to play

HelpTurns = { $rules ->
  [gravity] Take turns to pick a column. Your mark falls to its lowest empty square.
  [ultimate] Take turns to pick an empty square in a lit board. Its place in that board sends the other player to the board in the same place. If that is won or full, they may choose any open board.
  *[classic] Take turns to pick an empty square. Player A is X and Player B is O.
}
HelpGoal = { $rules ->
  [misere] Whoever gets { $in_a_row } in a row loses: across, down or corner to corner.
  [vanish] Get { $in_a_row } in a row to win. You keep only your newest { $in_a_row } marks: the faded one goes as you play, so it cannot be part of your line.
  [ultimate] Get { $in_a_row } in a row to win a small board. Win { $in_a_row } small boards in a row to win the game.
  [exact] Get exactly { $in_a_row } in a row to win: across, down or corner to corner. A longer line does not count.
  *[classic] Get { $in_a_row } in a row to win: across, down or corner to corner.
}
HelpDraw = { $rules ->
  [vanish] If nobody has won after 100 moves, it is a draw.
  [ultimate] A full board counts for nobody. If no board is open and nobody has won, it is a draw.
  *[classic] If the board fills up and nobody has won, it is a draw.
}

## Games, names and a custom game

PasteRefused = Not opened: { $error }.
ScoreReset = The score is back to 0.
NameGiven = { $player } plays { $mark }.
NameTooLong = That name is too long. The limit is { $most } characters.
StartsNext = { $player } starts the next game.
EachStartsInTurn = From the next game, each player starts in turn.
KnownWin = The first player can force a win.
KnownLoss = The second player can force a win.
KnownDraw = Perfect play ends in a draw.
AskForName = Who plays { $mark }?
PlayerCount = { $count } players

## Play by ear

HowToType = Type a square such as b2, or board, undo, hint, review or restart. Escape leaves this box.
NoHintNow = The game is over. Type review or restart.
NoReviewYet = A review needs a finished game.
NoMoveYet = Nobody has moved yet.
RowRead = Row { $number }: { $cells }.
ColumnRead = Column { $letter }: { $cells }.
DiagonalsRead = Down to the right: { $down }. Up to the right: { $up }.
MarksRead = { $player }, { $mark }: { $cells }.
NotInGame = { $player } is not in this game.
CellRead = { $cell } { $content }
CellsRead = { $from } to { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = empty
HoldsValue = empty ({ $value })
NotAnEntry = { $text } is not a cell or a command: type a cell like b2, or help
NeedsColumn = { $text } needs its column's letter, as in b2
CountOffBoard = { $counted ->
  *[Cell] cell { $given } is off this { $width }x{ $height } board: cells are 1 to { $last }
  [Row] row { $given } is off this { $width }x{ $height } board: rows are 1 to { $last }
  [Column] column { $given } is off this { $width }x{ $height } board: columns are 1 to { $last }
}

## Move values. The legend has no-break spaces.

LegendForMove = Instead of this move: + win, = draw, − loss, 1? best estimate
Estimate = estimate
ValueFor = { $value ->
  [win] win for { $player }
  [draw] draw for { $player }
  [loss] loss for { $player }
  [guess-1] estimate: looks best for { $player }
  [guess-2] estimate: looks second best for { $player }
  *[guess-3] estimate: looks third best for { $player }
}

## The review

SeekingVerdict = Looking for the move that decided it…
ReviewStep = Move { $step } of { $count }.
ReviewStart = The board before the first move. Play on it to try a side line.
NotYetJudged = The coach has not looked at this move of { $player }'s yet.
ReviewClosed = The review is closed.
PlainMove = Move { $number }, { $player }, { $cell }
DecidingMove = Move { $number }, { $player }, { $cell }, the deciding move
MistakenMove = Move { $number }, { $player }, { $cell }, a mistake
DoubtfulMove = Move { $number }, { $player }, { $cell }, doubtful
TryAgainFromHere = Try again from here
PlayOnFromHere = Play on from here
NothingBetter = No sure way to do better was found
PractisingAs = You play as { $player }, against the computer.

## Side lines

SideLineStep = { $count ->
  [0] Side line, before its first move.
  *[other] Side line, move { $count }.
}
SideLineHeading = Side line from move { $number }
GameDrawn = The game is a draw.
SideLineLeft = Back in the game.
SideLineOver = The side line has ended. Step back to try another move.
LookingDeeper = Looking deeper: { $seconds } s…
LookedFor = Looked for { $seconds } s.
LookDeeper = Look deeper
StopLooking = Stop

## Invite

HowLinksWork = Send this link, and after each move you and your friend send each other a new one.
HowLiveWorks = Send this link, or let your friends scan it, and you see each other's moves at once.
GameLink = Game link
InvitationLink = Invitation link
CopyByHand = This browser did not copy the link. It is selected, for you to copy.
