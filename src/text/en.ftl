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
ClassicPlace = { $cell ->
  [a1] top left (a1)
  [b1] top middle (b1)
  [c1] top right (c1)
  [a2] middle left (a2)
  [b2] the centre (b2)
  [c2] middle right (c2)
  [a3] bottom left (a3)
  [b3] bottom middle (b3)
  *[c3] bottom right (c3)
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
SeatName = { $seat }
Quoted = "{ $text }"
ValueWin = win
ValueDraw = draw
ValueLoss = loss
ValueGuess = { $rank ->
  [1] looks best
  *[other] looks good
}
EmptyList = none
Comma = { $first }, { $next }
And = { $first } and { $next }
Or = { $first } or { $next }
Sentences = { $first } { $next }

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
NoLineLeft = No line can be completed any more.
DrawTaken = The game ends here.

## What the rule sets add

MadeALine = { $player } made a line and loses.
LineTooLongToWin = { $length } in a row is too long. Only exactly { $in_a_row } wins.
GoesNext = The { $mark } on { $cell } goes next.
MarkGone = The { $mark } on { $cell } is gone.
MovesLeft = { $count ->
  [one] { $count } move left before a draw.
  *[other] { $count } moves left before a draw.
}
MoveLimitReached = That was move { $count }, the last.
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
PasteRefused = Not opened: { $error }.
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

## Settings

FriendSeated = A friend plays as { $players }.
ComputerSeated = The computer plays as Player { $letters }. Level: { $level }.
StartsNext = { $player } starts the next game.
EachStartsInTurn = From the next game, each player starts in turn.
KnownWin = The first player can force a win.
KnownLoss = The second player can force a win.
KnownDraw = Perfect play ends in a draw.
ScoreReset = The score is back to 0.
HintsOn = Hints are on.
HintsOff = Hints are off until the game ends.
NameGiven = { $player } plays { $mark }.
NameTooLong = That name is too long. The limit is { $most } characters.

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

## Clues. The coach states only what is proved; a judgement says "looks" or "seems".

CanWinNow = You can win right now.
RivalCanWin = { $is_next ->
  *[yes] { $rival } can win next turn.
  [no] { $rival } can win on their next turn.
}
CanFork = You can make a fork: two ways to win at once.
RivalReadyToFork = { $rival } is ready to make a fork: two ways to win at once.
CanForceWin = You can force a win.
OneMoveOnly = Only one square can be played.
OneSafeMove = Careful! Only one move keeps you safe.
NobodyCanMakeLine = Nobody can make a line any more.
RivalWinsPerfectly = { $rival } can win with perfect play.
PlanToBuild = Nobody can win next turn, so add to your line.
PlanToHinder = Nobody can win next turn, so get in { $rival }'s way.
PlanToStart = Nobody can win next turn, so start a line.
PlanToAvoid = Keep your marks from making a line.
CanTakeBoard = You can take a small board.
Beware = { $harm ->
  [OwnLine] Careful! Do not finish your own line.
  [Uncovers] Your oldest mark goes next, so that line is not safe.
  [DropOnTop] Careful! One move would let { $rival } drop on top and win.
  [SendsToWin] Careful! Do not send { $rival } to a board that wins the game.
  [BrokenLine] Your oldest mark goes next, so its line cannot win.
  [Overline] Careful! A line that is too long does not win.
  [FreeChoice] Careful! With a free choice, { $rival } can take a board.
  *[SendsToTake] Careful! There is a board that { $rival } can take.
}
NobodyWinsNext = Nobody can win next turn.
LookAtLit = Look at the lit squares.
PressHintAgain = Press Hint again for the move.
Lit = Lit: { $cells }.
LitCell = { $cell }

## Hints

PlayToWin = Play { $cell } to finish your line and win.
PlayToBlock = Play { $cell } to block that line.
SecondThreat = They can also win at { $cell }, but may not see it.
SecondThreatUnless = They can also win at { $cell }, unless { $blocker } blocks it.
PlayToFork = Play { $cell } to make a fork. Then you threaten to win at { $threats }.
RivalCouldFork = { $rival } could make a fork at { $cell }.
PlayThereFirst = Play { $cell } first, to stop it.
PlayToForceBlock = Play { $cell }, and they must block you at { $threat } instead.
PlayToStopFork = Play { $cell } to stop it.
PlayThis = Play { $cell }.
PlayAndStopFork = Play { $cell }, which also stops { $rival }'s fork.
FirstReply = { $forks ->
  [yes] If { $rival } plays { $defence }, play { $reply } to make a fork: two ways to win at once.
  *[no] If { $rival } plays { $defence }, play { $reply }.
}
LaterReply = { $forks ->
  [yes] If { $defence }, play { $reply } to make a fork: two ways to win at once.
  *[no] If { $defence }, play { $reply }.
}
PlayOnlyMove = Play { $cell }. There is no other move.
HoldsTheDraw = It is the only move that holds the draw. After any other, { $rival } can win.
AnySquare = Any square will do, such as { $cell }.
TryThis = Try { $cell }.
MeritThreat = { $is_lost ->
  [yes] It looks like your best chance: it threatens to win at { $threat }.
  *[no] It looks good: it threatens to win at { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] It looks like your best chance: it adds to your line and gets in { $rival }'s way.
  *[no] It looks good: it adds to your line and gets in { $rival }'s way.
}
MeritBuilds = { $is_lost ->
  [yes] It looks like your best chance: it adds to your line.
  *[no] It looks good: it adds to your line.
}
MeritHinders = { $is_lost ->
  [yes] It looks like your best chance: it gets in the way of { $rival }'s line.
  *[no] It looks good: it gets in the way of { $rival }'s line.
}
MeritRoom = { $is_lost ->
  [yes] { $lines ->
    [one] It looks like your best chance: there is room for a line through it.
    *[other] It looks like your best chance: there is room for { $lines } lines through it.
  }
  *[no] { $lines ->
    [one] It looks good: there is room for a line through it.
    *[other] It looks good: there is room for { $lines } lines through it.
  }
}
MeritNoLine = It makes no line of your own.
MeritTakes = It takes { $board }.
MeritSends = It sends { $rival } to { $board }, which they cannot take yet.
Pitfall = { $harm ->
  [OwnLine] Playing { $cell } would make a line and lose.
  [Uncovers] Your mark at { $cell } goes next, and then { $rival } can win there.
  [DropOnTop] Playing { $cell } would let { $rival } drop on top and win.
  [SendsToWin] Playing { $cell } would let { $rival } take a board and win.
  [BrokenLine] Your mark at { $cell } goes next, so its line cannot win.
  [Overline] Playing { $cell } would make a line too long to win.
  [FreeChoice] Playing { $cell } would let { $rival } choose a board and take it.
  *[SendsToTake] Playing { $cell } would send { $rival } to a board that they can take.
}

## Move values. The legends have no-break spaces.

ValuesReady = The squares that can be played show their values.
LegendForPlayer = For { $player }: + win, = draw, − loss, 1? best estimate
LegendForMove = Instead of this move: + win, = draw, − loss, 1? best estimate

## The review

SeekingVerdict = Looking for the move that decided it…
ReviewStep = Move { $step } of { $count }.
ReviewStart = The board before the first move.
NotYetJudged = The coach has not looked at this move of { $player }'s yet.
PlayInReview = To play from here, use the wide button below.
ReviewClosed = The review is closed.
LostAt = { $is_proved ->
  [yes] { $player } lost at move { $number }, { $cell }.
  *[no] { $player } probably lost at move { $number }, { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } missed a win at move { $number }, { $cell }.
  *[no] { $player } probably missed a win at move { $number }, { $cell }.
}
WonFromStart = { $player } could force a win from the start.
NoMistake = Nobody made a mistake. Well played!
NoDecidingMove = No one move seems to have decided it.

## Remarks

Played = { $player } played { $cell }.
PlayedAndWon = { $player } played { $cell } and won.
PlayedAndTook = { $player } played { $cell } and took { $board }.
FellInto = { $harm ->
  [OwnLine] That made a line, and lost.
  [Uncovers] The mark at { $cell } went, which left { $rival } a win there.
  [DropOnTop] That let { $rival } drop on top and win.
  [SendsToWin] That let { $rival } take a board and win.
  [BrokenLine] The mark at { $cell } went, so that made no line.
  [Overline] That line is too long to win.
  [FreeChoice] That let { $rival } choose a board and take it.
  *[SendsToTake] That sent { $rival } to a board that they could take.
}
PlayedPastWin = { $player } played { $cell }, but could have won at { $win }.
PlayedToBlock = { $player } played { $cell } to block { $rival }.
PlayedAFork = { $player } played { $cell } and made a fork: two ways to win at once.
PlayedAgainstFork = { $player } played { $cell }, which stops a fork for now.
PlayedNoBlock = { $player } played { $cell } and did not block { $rival }'s line.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } played { $cell } and let a win slip.
  *[no] { $player } played { $cell } and seems to have let a win slip.
}
PlayedWeakly = { $player } played { $cell }, which looks weak.
AllowedFork = That let { $rival } make a fork at { $cell }.
AllowedWin = { $is_threat ->
  [yes] That let { $rival } force a win, starting with a threat at { $cell }.
  *[no] That let { $rival } force a win, starting at { $cell }.
}
WinningAfterThat = After that, { $player } seems to be winning.
ForcesWin = { $player } can force a win.
Unstoppable = No move could stop { $player } from winning.
NoDefenceFound = { $player } can win, and no better move was found.
GameDrawn = The game is a draw.
PerfectlyDrawn = With perfect play it is a draw.
SeemsWinning = { $player } seems to be winning.
SeemsBetter = { $player } seems to stand better.
LooksEven = The game looks even.
BetterWas = { $benefit ->
  [Blocks] Better was { $cell }, which blocks it.
  [Forks] Better was { $cell }, which makes a fork.
  [Wins] Better was { $cell }, which forces a win.
  [Draws] Better was { $cell }, which holds the draw.
  [StopsFork] Better was { $cell }, which stops a fork.
  *[Unproved] Better was { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] It seems better to play { $cell }, which blocks it.
  [Forks] It seems better to play { $cell }, which makes a fork.
  [Wins] It seems better to play { $cell }, which forces a win.
  [Draws] It seems better to play { $cell }, which holds the draw.
  [StopsFork] It seems better to play { $cell }, which stops a fork.
  *[Unproved] It seems better to play { $cell }.
}

## Practice

PractisingAs = You play as { $player }, against the computer.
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
NotAnEntry = { $text } is not a cell or a command: type a cell like b2, or help
NeedsColumn = { $text } needs its column's letter, as in b2
CountOffBoard = { $counted ->
  *[Cell] cell { $given } is off this { $width }x{ $height } board: cells are 1 to { $last }
  [Row] row { $given } is off this { $width }x{ $height } board: rows are 1 to { $last }
  [Column] column { $given } is off this { $width }x{ $height } board: columns are 1 to { $last }
}
NotAnIndex = { $given } is not a cell of this { $width }x{ $height } board: use a whole number from 0 to { $last }
SearchAfterEnd = the computer cannot move: the game is over
SolveAfterEnd = this position cannot be solved: the game is over
HintAfterEnd = a hint cannot be given: the game is over
SolveNeedsTwo = solve needs a game of 2 players, not { $players }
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
NoGameInAddress = the address holds no game after a #
NothingPasted = the box is empty
DrawNotAllowed = an agreed draw needs an unfinished game beyond 3x3 with no line left to make
OptionsNotAnObject = options must be a plain object, not { $given }
UnreadableOptions = options could not be read
UnknownOption = { $text } is not an option: use { $choices }
OptionNotText = { $key } must be a string, not { $given }
OptionNotWhole = { $key } must be a whole number from { $least } to { $most }, not { $given }
OptionNotANumber = { $key } must be a number from { $least } to { $most }, not { $given }
Primitive = { $value }
AString = the string { $text }
ACollection = an array or a map
AnObject = an object
OtherType = a { $name }

## Captions

GameName = { $rules ->
  [misere] Misère
  [vanish] Vanishing
  [gravity] Gravity
  [ultimate] Ultimate
  [exact] Exact line
  *[classic] Tic-tac-toe
}
BoardName = Board, { $width } by { $height }
EmptyCell = { $cell }, empty
HeldCell = { $cell }, { $mark }
CellLeaving = goes next
CellBarred = cannot be played now
Estimate = estimate
ValuesFor = for { $player }
RoleYou = (you)
RoleFriend = (friend)
RoleComputer = (computer)
Pause = Pause
Resume = Resume
UndoCount = { $count } left
PlayerCount = { $count } players
LevelBest = Best
LevelUnbeatable = Unbeatable
ListMarks = { $is_named ->
  [yes] List { $player }'s marks
  *[no] List { $letter }'s marks
}
AskForName = Who plays { $mark }?
PlainMove = Move { $number }, { $player }, { $cell }
DecidingMove = Move { $number }, { $player }, { $cell }, the deciding move
MistakenMove = Move { $number }, { $player }, { $cell }, a mistake
DoubtfulMove = Move { $number }, { $player }, { $cell }, doubtful
TryAgainFromHere = Try again from here
PlayOnFromHere = Play on from here
NothingBetter = No sure way to do better was found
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
SendTheLink = Link copied. Send it to a friend.
CopyTheLink = This browser did not copy the link. Copy it from here:
CopyTheLinkFromDisk = This browser did not copy the link. Copy it from here, for a friend to paste under Games:

### The rest stands in index.html, and is HTML.

## The screen

Title = Tic-tac-toe
Description = Play tic-tac-toe with a friend or against the computer. No ads, no account.
LoadNewVersion = Load new version
Games = Games
HowToPlay = How to play
Loading = Loading…
TryAgain = Try again
TakeDraw = Score it as a draw
BringBack = Bring back last game
UseOwnSettings = Use my settings
CopyLink = Copy link
ReturnToLink = Back to linked position
BackToReview = Back to finished game
CardsName = Players and score
Draws = Draws
Wins = Wins:
PlayWith = Play with
Friend = Friend
Computer = Computer
Level = Level
LevelEasy = Easy
LevelMedium = Medium
LevelHard = Hard
LevelMixed = Mixed
Undo = Undo
PlayAgain = Play again

## A game that could not start

NotRunning = The game is not running
NeedsJavaScript = Turn JavaScript on, then try again.
NeedsServer = This page needs a web server. To play from disk, open <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = It needs WebAssembly. Turn that on, or use a newer browser.
PartNotLoaded = Part of it could not load. Check your connection, then try again.
VersionArriving = A new version is still arriving. Try again in a minute.
SlowToLoad = It is taking a long time to load. Wait a little more, or try again.
Crashed = Something went wrong inside it. Try again to go on with your game.

## How to play

HelpComputer = Playing alone? Choose <b>Computer</b>. When you can beat it, pick a harder level.
HelpCoach = Stuck? <b>Hint</b> gives a clue, then the move. After a game, <b>Review</b> shows what decided it.
HelpGames = <b>Games</b> has other rules, bigger boards and more players. Tap a player's card to give them a name.
HelpSettings = <b>Settings</b> has sound, colours, move values, and a link to send your game to a friend.
HelpKeys = Keyboard and screen reader
KeyArrows = Arrows
HelpArrows = Move over the board, after <kbd>Tab</kbd>
KeyEnter = Enter
HelpEnter = Play this square
HelpTyping = Type a move, such as b2; a1 is top left. Where marks fall, type a column’s number or letter. Or type board, undo, hint, review or restart. <kbd>Escape</kbd> leaves the box.
HelpLastMove = Repeat the last move
HelpLines = Read this row, column or diagonals
KeyDigits = <kbd>1</kbd> to <kbd>4</kbd>
HelpMarks = List the marks of Player A to D
HelpButtons = These keys work while you are on the board. Each is also a button: Tab on past the last row of buttons. “This” square is the last one visited or typed.
GotIt = Got it

## The actions, and the review's controls

Redo = Redo
Restart = Restart
Hint = Hint
Review = Review
Settings = Settings
JudgedName = Moves looked at
GraphName = Graph of who stood better after each move
PreviousMove = Previous move
MoveListName = Moves
NextMove = Next move
Close = Close

## Typing, and what a screen reader is told

ByEarName = Type a move, or hear the board
TypingHelp = Type a square such as b2. Escape goes back to the board.
TypeAMove = Type a move
PlayTyped = Play
ReadLastMove = Repeat last move
ReadRow = Read row
ReadColumn = Read column
ReadDiagonals = Read diagonals
LogName = Moves and messages
AboutCard = Change the name
AboutSuggested = suggested move.
AboutLit = lit by the coach.
AboutFirstGuess = estimate: looks best
AboutSecondGuess = estimate: looks second best
AboutThirdGuess = estimate: looks third best

## Games

TileClassic = Classic <small>3×3</small>
TileFour = 4x4 <small>4 in a row</small>
TileGomoku = Five in a row <small>15×15</small>
TileThreePlayers = Three players <small>4 in a row</small>
TileFourPlayers = Four players <small>4 in a row</small>
TileGravity = Gravity <small>marks fall; 4 in a row</small>
TileUltimate = Ultimate <small>win 3 boards in a row</small>
TileVanish = Vanishing <small>only 3 marks stay</small>
TileMisere = Misère <small>3 in a row loses</small>
TileExact = Exactly five <small>6 in a row is too long</small>
TileCustom = Custom <small>any board</small>
PasteHeading = Paste a link or a move list
OpenPasted = Open
ScoreNote = Each game, board and line-up keeps a score of its own.
ResetScore = Reset score

## A custom game

CustomGame = Custom game
RulesHeading = Rules
BoardHeading = Board
PresetClassic = Classic 3×3 <small>3 in a row</small>
PresetFour = 4×4 <small>4 in a row</small>
PresetFive = 5×5 <small>4 in a row</small>
PresetGomoku = Gomoku 15×15 <small>5 in a row</small>
PresetParty = Party 9×7 <small>4 in a row, with room for three or four</small>
Width = Width
Height = Height
InARow = In a row
PlayersHeading = Players
TightBoard = 3×3 is tight for so many. Try the Party board.
Person = Person
WhoStarts = Who starts?
EachInTurn = Each in turn
StarterNote = In the middle of a game, this counts from the next one.

## Names and Settings

Name = Name
Cancel = Cancel
Sound = Sound
Theme = Theme
ThemeLight = Light
ThemeDark = Dark
ThemeSystem = System
MoveValues = Move values
MoveValuesNote = Marks each move win, draw or loss.
AllowHints = Allow hints
AllowHintsNote = Off hides Hint and move values until the game ends.
UndoLimit = Undos in a game
UndoLimitNote = Those already used count.
Unlimited = Unlimited
Done = Done
