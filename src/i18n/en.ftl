## The language

LanguageName = English
Direction = ltr
TypedCommand = { $command ->
  [board] board
  [undo] undo
  [hint] hint
  [review] review
  [restart] restart
  [next] next
  [show] show me
  *[help] help
}

## Names and lists

Player = Player { $letter }
Mark = { $letter ->
  *[A] X
  [B] O
  [C] triangle
  [D] square
}
PlayedMark = { $letter ->
  *[A] X
  [B] O
  [C] a triangle
  [D] a square
}
SmallBoardName = { $place ->
  [0] the top left board
  [1] the top middle board
  [2] the top right board
  [3] the middle left board
  [4] the centre board
  [5] the middle right board
  [6] the bottom left board
  [7] the bottom middle board
  *[8] the bottom right board
}
SeatName = { $seat ->
  [easy] easy
  [medium] medium
  [hard] hard
  [best] best
  *[human] human
}
Quoted = "{ $text }"
EmptyList = none
Comma = { $first }, { $next }
And = { $first } and { $next }
Or = { $first } or { $next }
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }

## Moves

StatusSaid = { $status }.
Turn = Turn: { $player }
Winner = Winner: { $player }
Draw = Draw
PersonPut = { $player } put { $mark } on { $cell }.
ComputerPut = { $is_named ->
  [yes] { $player } put { $mark } on { $cell }.
  *[no] The computer put { $mark } on { $cell }.
}
WinningLine = Line: { $from } to { $to }.
WinningBoards = Line: { $from } to { $to }.
Invitation = { $is_by_column ->
  [yes] Pick a column.
  *[no] Pick a square.
}
Goal = { $rules ->
  [misere] { $in_a_row } in a row loses.
  [vanish] { $in_a_row } in a row wins. Old marks vanish.
  [ultimate] { $in_a_row } small boards in a row win.
  [exact] Exactly { $in_a_row } in a row wins.
  *[classic] { $in_a_row } in a row wins.
}
TapAgain = Tap { $cell } again to play there.
SquareTaken = That square is taken. Try another.
Refused = { $error }.
YouWon = You win!
PlayerWon = { $player } wins!
ComputerWon = The computer wins this one.
NobodyWon = Nobody wins this one.
NoLineLeft = Nobody can win any more.
DrawTaken = The game ends here.
Resigned = { $player } resigned.

## What the rule sets add

MadeALine = { $player } made a line and loses.
LineTooLongToWin = { $length } in a row is too long. Only exactly { $in_a_row } wins.
GoesNext = The { $mark } on { $cell } goes next.
MarkGone = The { $mark } on { $cell } is gone.
MovesLeft = { $count ->
  [one] { $count } move left before a draw.
  *[other] { $count } moves left before a draw.
}
MoveLimitReached = No line in { $count } moves: a draw.
ColumnIsFull = That column is full.
PlayInBoard = Play in { $board }.
PlayInAnyBoard = Play in any open board.
BoardIsWon = That board is already won. Try another.
BoardWon = { $player } has won { $board }.
WouldSend = { $board ->
  [none] Then any open board is next.
  *[other] Then { $board } is next.
}

## Undo and Redo

Undone = Undo took back { $cells }.
DrawUndone = Undo took back the draw.
Redone = Redo put back { $cells }.
DrawRedone = Redo put back the draw.
UndosLeft = { $count ->
  [one] { $count } undo left.
  *[other] { $count } undos left.
}
UndosUnlimited = Undos are unlimited.
NothingToUndo = There is nothing to undo.
NoUndosLeft = No undos are left in this game.
NothingToRedo = There is nothing to redo.

## The computer and the coach at work

ComputerThinking = The computer is thinking…
WaitForComputer = Wait for the computer's move.
ComputerFailed = The computer could not move.
ComputerNotLoaded = The computer could not load. Check your connection.
CoachThinking = The coach is thinking…
CoachFailed = The coach could not answer.
CoachNotLoaded = The coach could not load. Check your connection.
PartMissing = Part of the game could not load. Check your connection.
NewVersionNeeded = This needs the new version of the game.
Paused = The game is paused.
Resumed = The game goes on.

## Games and links

Restarted = Restarted. The board is empty.
OwnSettingsBack = New game, with your own settings.
NewGame = New game: { $width } by { $height }, { $in_a_row } in a row, { $players } players.
GameOpened = Opened a game: { $width } by { $height }, { $in_a_row } in a row, { $players } players.
RulesAre = Rules: { $name }.
LastMoveWas = The last move was { $cell }.
LinkRefused = Link not opened: { $error }.
LinkCopied = Link copied.
LinkCopiedFromDisk = Copied. To open it, a friend pastes it under Games.
NoLink = There is no linked position to go back to.
Unscored = A finished link scores nothing.
BroughtBack = The last game is back.
NoLastGame = There is no unfinished game to bring back.
ChangedInOtherTab = This game changed in another tab.
CannotSave = This browser cannot save the game. You can still play.
DamagedSave = A damaged save was set aside.
NewerSave = A save from a newer version was set aside.
MadeRoom = Storage is full. Your oldest games made room.

## Playing on several devices

SendToFriend = Send this to your friend.
FriendMayStart = They start, unless you send a move first.
AwaitLink = Open { $player }'s link when it comes.
YourTurn = Your turn.
NotYourTurn = It is { $player }'s turn.
OnlyOwnUndo = You can take back only your own last move.
RematchAfter = This is a rematch. The last game ended with "{ $status }".
FriendRestarted = Your friend has begun a new game.
LinkIsOlder = That link is older than your game. Nothing changed.
LinkChangesMove = That link changes an earlier move. Your game is kept.
LinkPlaysYourMove = That link also plays your move. Your game is kept.
PlayingBothSides = This device now plays every side.
GoneOnByLink = That live game has gone on by link.
NoLivePlay = This copy of the game has no live play.
Connecting = Connecting…

## Settings

FriendSeated = A friend plays as { $players }.
ComputerSeated = The computer plays as Player { $letters }. Level: { $level }.
HintsOn = Hints are on.
HintsOff = Hints are off until the game ends.

## Move values. The legend has no-break spaces.

LegendForPlayer = For { $player }: + win, = draw, − loss, 1? best estimate

## Practice

PracticeUnscored = Practice does not score.
PracticeLeft = The finished game is back.

## Errors. They follow a colon, or end a program's own sentence.

NotACell = { $number ->
  [none] { $text } is not a cell: write a column letter and a row number, like b2
  *[other] move { $number }, { $text }, is not a cell: write a column letter and a row number, like b2
}
OffBoard = { $number ->
  [none] { $cell } is off this { $width }x{ $height } board
  *[other] move { $number }, { $cell }, is off this { $width }x{ $height } board
}
CellTaken = { $number ->
  [none] { $cell } is already taken
  *[other] move { $number }, { $cell }, is already taken
}
Restricted = { $number ->
  [none] { $cell } cannot be played: { $restriction }
  *[other] move { $number }, { $cell }, cannot be played: { $restriction }
}
FullColumn = that column is full
FallsTo = a mark in that column falls to { $lowest }
SentTo = play in { $board }
ClosedBoard = { $board } is already won
PlayedAfterEnd = { $number ->
  [none] { $cell } cannot be played: the game is over
  *[other] move { $number }, { $cell }, cannot be played: the game is over
}
OutOfRange = { $setting ->
  *[Width] the board's width must be { $least } to { $most }, not { $given }
  [Height] the board's height must be { $least } to { $most }, not { $given }
  [InARow] the number in a row must be { $least } to { $most }, not { $given }
  [Players] players must be { $least } to { $most }, not { $given }
  [Undos] undos must be { $least } to { $most }, not { $given }
}
LineTooLong = { $in_a_row } in a row does not fit on a { $width }x{ $height } board
BoardTooBig = { $rules } needs a board of up to { $most } cells, not { $board }
OtherBoard = { $rules } needs the board { $only }, not { $board }
RulesForTwo = { $rules } is for 2 players, not { $players }
AbsentStarter = Player { $letter } cannot start a game of { $players } players
AbsentSeat = Player { $letter } has no seat in a game of { $players } players
NotABoard = { $text } is not a board: write width x height x number in a row, like 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } is not a player: use { $choices }
  [Rules] { $text } is not a rule set: use { $choices }
  [Level] { $text } is not a level: use { $choices }
  [Seat] { $text } is not a seat: use { $choices }
  [Draw] { $text } is not a kind of draw: use { $choices }
  [Format] { $text } is not a record format: use { $choices }
}
NotASwitch = { $text } is not a choice for { $key }: use on or off
NotANumber = { $key } must be a small whole number, not { $text }
NotAField = { $text } is not a setting like board=4x4x3
UnknownKey = { $text } is not a known setting
RepeatedKey = { $text } is given twice
TooLong = { $input ->
  [Line] that line is too long: the limit is { $kilobytes } KB
  [Link] the link is too long: the limit is { $kilobytes } KB
  [MoveList] the move list is too long: the limit is { $kilobytes } KB
  *[Paste] the text is too long: the limit is { $kilobytes } KB
}
CutShort = This link was cut short. Ask for it again
NotAnInvitation = this invitation is damaged. Ask for it again
ResignedAfterEnd = nobody can resign a game that is over
NoGameInAddress = the address holds no game after a #
NothingPasted = the box is empty
DrawNotAllowed = an agreed draw needs an unfinished game beyond 3x3 with no line left to make

## Captions

GameName = { $rules ->
  [misere] Misère
  [vanish] Vanishing
  [gravity] Gravity
  [ultimate] Ultimate
  [exact] { $in_a_row ->
    [5] Exactly five
    *[other] Exactly { $in_a_row }
  }
  *[classic] { $in_a_row ->
    [3] Tic-tac-toe
    [5] Five in a row
    *[other] { $in_a_row } in a row
  }
}
BoardName = Board, { $width } by { $height }
EmptyCell = { $cell }, empty
HeldCell = { $cell }, { $mark }
CellLeaving = goes next
CellBarred = cannot be played now
RoleYou = (you)
RoleFriend = (friend)
RoleComputer = (computer)
RoleAway = (away)
RoleFree = (free seat)
Pause = Pause
Resume = Resume
UndoCount = { $count } left
LevelBest = Best
LevelUnbeatable = Unbeatable
ListMarks = { $is_named ->
  [yes] List { $player }'s marks
  *[no] List { $letter }'s marks
}
Title = Tic-tac-toe
SendTheLink = Link copied. Send it to a friend.
CopyTheLink = This browser did not copy the link. Copy it from here:
CopyTheLinkFromDisk = This browser did not copy the link. Copy it from here, for a friend to paste under Games:
