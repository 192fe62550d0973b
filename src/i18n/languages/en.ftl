### The markup. These entries are HTML, and only `data-text` names them.

## The screen

LanguageName = English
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
LevelBeginner = Beginner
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
HelpCoach = Stuck? <b>Hint</b> gives a clue, then the move. After a game, <b>Review</b> shows what decided it, and lets you try other moves.
HelpGames = <b>Games</b> has puzzles, other rules, bigger boards, more players and <b>My games</b>. Tap a player's card to give them a name.
HelpSettings = <b>Invite</b> lets a friend play on another device. <b>Settings</b> has sound, colours and move values.
HelpSwap = <b>Swap:</b> the starter places two black stones and a white one. The other player then picks a colour, and White moves.
HelpSwapTwo = <b>Swap2:</b> the starter places two black stones and a white one. The other player picks a colour, or adds a white and a black stone and lets the starter pick. Then White moves.
HelpFouls = Black may not play a point that makes one of three fouls. A cross marks it.
HelpDoubleThree = Two open threes
HelpDoubleFour = Two fours
HelpOverline = A line of over five
HelpFoulLimits = A move that makes exactly five is always allowed. A three counts only if an allowed move can make it an open four.
HelpKeys = Keyboard and screen reader
KeyArrows = Arrows
HelpArrows = Move over the board, after <kbd>Tab</kbd>
KeyEnter = Enter
HelpEnter = Play here
HelpTyping = Type a move, such as b2; a1 is top left, unless row 1 is at the bottom. Where marks fall, type a column’s number or letter. Or type board, undo, hint, review or restart. <kbd>Escape</kbd> leaves the box.
HelpLastMove = Repeat the last move
HelpLines = Read this row, column or diagonals
KeyDigits = <kbd>1</kbd> to <kbd>4</kbd>
HelpMarks = List a player's pieces
HelpButtons = These keys work while you are on the board. Each is also a button: Tab on past the last row of buttons. “This” square is the last one visited or typed.
GotIt = Got it

## The actions, and the review's controls

Redo = Redo
Restart = Restart
Hint = Hint
Review = Review
Settings = Settings
TakeBlack = Play Black
TakeWhite = Play White
AddTwo = Add two stones
JudgedName = Moves looked at
GraphName = Graph of who stood better after each move
PreviousMove = Previous move
MoveListName = Moves
VariationsName = Side lines
NextMove = Next move
Close = Close
SideLineTip = Play on the board to try a side line.
BackToGame = Back to game
ReviewOptions = Review options
MoveNumbers = Move numbers
MoveNumbersNote = Shown on the marks, in a review.

## Typing, and what a screen reader is told

ByEarName = Type a move, or hear the board
TypingHelp = Type a square such as b2. Escape goes back to the board.
TypeAMove = Type a move
PlayTyped = Play
ReadLastMove = Repeat last move
ReadRow = Read row
ReadColumn = Read column
ReadDiagonals = Read diagonals
ReadClocks = Read clocks
LogName = Moves and messages
AboutCard = Change the name
AboutDaily = Today's puzzle is waiting
AboutSuggested = suggested move.
AboutLit = lit by the coach.

## Games

TileClassic = Classic <small>3×3</small>
TileFour = Big boards <small>2 to 4 players</small>
TileTwoPlayers = Two players <small>4×4</small>
TileGomoku = Five in a row <small>15×15</small>
TileFreestyle = Freestyle <small>5 in a row, or more</small>
TileThreePlayers = Three players <small>7×7</small>
TileFourPlayers = Four players <small>9×7</small>
TileGravity = Gravity <small>drop 4 in line</small>
TileUltimate = Ultimate <small>9 boards in 1</small>
TileVanish = Vanishing <small>only 3 stay</small>
TileMisere = Misère <small>a line loses</small>
TileExact = Exactly five <small>5 in a row, and not 6</small>
TileRenju = Renju <small>Black has fouls</small>
TileSwapTwo = Swap2 <small>exactly 5, with a fair start</small>
TilePuzzles = Puzzles <small>find the move</small>
TileCustom = Custom <small>board, clock</small>
AllGames = All games
DailySolved = Solved
PasteHeading = Paste a link, a move list or a record
OpenPasted = Open
OpenFile = Open a file
OpenAsGomoku = Open as five in a row
SaveSgf = Save as SGF
SavePsq = Save as .psq
ScoreNote = Each game, board and line-up keeps a score of its own.
ResetScore = Reset score

## My games

MyGames = My games
AgainstComputer = Against the computer
Won = Won
Drawn = Drawn
Lost = Lost
ShowMore = Show more
Delete = Delete
PutBack = Put back
SaveBackup = Save backup
ReadBackup = Restore backup
RestoringName = Restoring the backup
SearchGames = Search by name
FilterByGame = Game
FilterByResult = Result
AnyResult = Any result
StarterWon = Starter won
StarterLost = Starter lost
UnfinishedGames = Unfinished
Studies = Studies
AddChosen = Add ticked
AddAll = Add all

## Puzzles

AsPuzzle = Puzzle
AsPuzzleName = Puzzle: find a better move
MakePuzzle = Make a puzzle
AllPuzzles = Puzzles
AllChapters = All puzzles
Summary = Summary
ShowMe = Show me
Again = Again
SetTitleLabel = Title
AddPosition = Add this position
ClearSet = New set
SetHelp = Play, open or review a game up to a position. Then add it here, or from the review's options.
StartSetAgain = Clear these results
SharedName = What to send
Copy = Copy

## Study

Study = Study
StudyThisGame = Study this game
StudyEmptyBoard = Or start from an empty board:
StudyTitle = Title of the study
UntitledStudy = Add a title
SetUp = Set up
MoreTools = More
EnginePane = Engine
EngineTip = Shows the best moves and their chances.
Promote = Promote
CommentPane = Comment
CommentTip = Write a comment on this move
BrushName = Place
Eraser = Eraser
MoverName = Moves next
ClearBoard = Clear
ThisPosition = This position
PlayComputer = Play the computer
TurnBoard = Rotate
MirrorBoard = Mirror
LinkHoldsOneLine = A link holds this line alone, without comments.
PictureNumbers = Number the moves in pictures
SavePng = Save PNG
CopyPng = Copy PNG
SaveSvg = Save SVG
Print = Print

## How the computer thinks

TreeTitle = How the computer thinks
TreeExample = Example
StepBack = Back
StepOn = Step
AlphaBeta = Alpha-beta
FoldImages = Fold mirror images
BoardsVisited = Boards visited
PlainMinimax = Plain minimax
ImagesFolded = Images folded
BothShortCuts = Both

## A custom game

CustomGame = Custom game
RulesHeading = Rules
OpeningHeading = Opening
OpeningFree = Free
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = Clock
ClockNote = A game under way keeps its own.
NoClock = No clock
OtherClock = Custom
Minutes = Minutes each
Increment = Seconds added each move
BoardHeading = Board
Width = Width
Height = Height
InARow = In a row
PlayersHeading = Players
TightBoard = 3×3 is tight for so many. Try 9×7, with 4 in a row.
Person = Person
WhoStarts = Who starts?
EachInTurn = Each in turn
StarterNote = In the middle of a game, this counts from the next one.

## Playing on several devices

Invite = Invite
InviteTitle = Invite a friend
PlayLive = Play live
PlayLiveNote = You see each other's moves at once.
HintsForAll = Hints for everyone
PlayByLink = Or play by link
QrCode = The link as a QR code
Share = Share
SendLink = Send link
PlayBothSides = Play both sides
TakeLink = Use the link
ShowInvitation = Show link
StopWaiting = Stop waiting
Resign = Resign
OfferDraw = Offer a draw
OfferDrawShort = Draw
Leave = Leave
Yes = Yes
No = No

## Names and Settings

Name = Name
Cancel = Cancel
Language = Language
LanguageOfDevice = Automatic
LanguageNotLoaded = That language could not load. Check your connection.
Sound = Sound
Theme = Theme
ThemeLight = Light
ThemeDark = Dark
ThemeSystem = System
AllPaper = Always X and O
AllPaperNote = In place of stones and discs.
MoveValues = Move values
MoveValuesNote = Marks each move win, draw or loss.
AllowHints = Allow hints
AllowHintsNote = Off hides Hint and move values until the game ends.
RowsFromBottom = Row 1 at the bottom
RowsFromBottomNote = As in gomoku.
UndoLimit = Undos in a game
UndoLimitNote = Those already used count.
Unlimited = Unlimited
Done = Done

### The page. The markup may name these entries too.

## The language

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
  *[no] { $look ->
    [stones] Pick a point.
    *[paper] Pick a square.
  }
}
Goal = { $rules ->
  [misere] { $in_a_row } in a row loses.
  [vanish] { $in_a_row } in a row wins. Old marks vanish.
  [ultimate] { $in_a_row } small boards in a row win.
  [exact] Exactly { $in_a_row } in a row wins.
  [renju] { $in_a_row } in a row wins. Black must avoid fouls.
  *[classic] { $in_a_row } in a row wins.
}
TapAgain = Tap { $cell } again to play there.
SquareTaken = { $look ->
  [stones] That point is taken. Try another.
  *[paper] That square is taken. Try another.
}
Refused = { $error }.
PlayerWon = { $player } wins!
GameEnds = The game ends here.
Resigned = { $player } resigned.
RanOutOfTime = { $player } ran out of time.
Forfeited = { $player } lost by forfeit.
AskToResign = { $player }, give up this game?
OffersDraw = { $player } offers a draw.
DrawAgreed = The players agreed to a draw.
DrawDeclined = No draw. The game goes on.
LowOnTime = { $player } is low on time.
TimeLeft = { $player }: { $minutes } min { $seconds } s.
NoClocks = This game has no clocks.

## What the rule sets add

MadeALine = { $player } made a line and loses.
LineTooLongToWin = { $length } in a row is too long. Only exactly { $in_a_row } wins.
GoesNext = The { $mark } on { $cell } goes next.
MarkGone = The { $mark } on { $cell } is gone.
MarkStillThere = That mark goes only after your move. Try another square.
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
IsForbidden = { $foul ->
  [Overline] Forbidden: a line of over five.
  [DoubleFour] Forbidden: two fours at once.
  *[DoubleThree] Forbidden: two open threes at once.
}
ForbiddenPoints = Forbidden to { $mark }: { $cells }.
LostByFoul = { $player } lost by a foul.
PlaceStone = { $is_black ->
  [yes] { $player }, place a black stone: { $number } of { $count }.
  *[no] { $player }, place a white stone: { $number } of { $count }.
}
ChooseColour = { $may_add ->
  [yes] { $player }, pick a colour, or add two stones and let the other pick.
  *[no] { $player }, pick your colour: White moves next.
}
ChooseFirst = Pick a colour first, with a button.
Chose = { $choice ->
  [black] { $player } took Black.
  [white] { $player } took White.
  *[add] { $player } adds two stones.
}
ComputerChose = { $choice ->
  [black] The computer took Black.
  *[white] The computer took White.
}
ChoiceUndone = Undo took back the choice.
NoHintInOpening = Hints begin once the colours are chosen.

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
BrowserTooOld = This browser cannot run the computer or the coach. Try a newer one.
NewVersionNeeded = This needs the new version of the game.
Paused = The game is paused.
Resumed = The game goes on.

## Games and links

Restarted = Restarted. The board is empty.
StartPassed = { $look ->
  [stones] The players have swapped colours.
  *[paper] The next player starts.
}
OwnSettingsBack = New game, with your own settings.
NewGame = New game: { $width } by { $height }, { $in_a_row } in a row, { $players } players.
GameOpened = Opened a game: { $width } by { $height }, { $in_a_row } in a row, { $players } players.
RulesAre = Rules: { $name }.
LastMoveWas = The last move was { $cell }.
LinkRefused = Link not opened: { $error }.
LinkCopied = Link copied.
LinkCopiedFromDisk = Copied. To open it, a friend pastes it under My games.
NoLink = There is no linked position to go back to.
Unscored = A finished link scores nothing.
NoLastGame = There is no unfinished game to bring back.
ChangedInOtherTab = This game changed in another tab.
CannotSave = This browser cannot save the game. You can still play.
CannotRead = Stored games and scores cannot be reached just now, and are left out.
StorageFull = Storage is full. New moves are not saved.

## Playing on several devices

SendToFriend = Send this to your friend.
AwaitLink = Open { $player }'s link when it comes.
YourTurn = Your turn.
NotYourTurn = It is { $player }'s turn.
OnlyOwnUndo = You can take back only your own last move.
ResultStands = By link, a result cannot be taken back.
RematchAfter = This is a rematch. The last game ended with "{ $status }".
FriendRestarted = Your friend has begun a new game.
LinkIsOlder = That link is older than your game. Nothing changed.
LinkOfEarlierGame = That link is of the game before. Your new game is kept.
LinkChangesMove = That link changes an earlier move. Your game is kept.
LinkPlaysYourMove = That link also plays your move. Your game is kept.
PlayingBothSides = This device now plays every side.
LeftLiveGame = You have left the live game. Your seat is kept.
NoLivePlay = This copy of the game has no live play.
Connecting = Connecting…

## Settings

FriendSeated = A friend plays as { $players }.
ComputerSeated = The computer plays as { $players }. Level: { $level }.
HintsOn = Hints are on.
HintsOff = Hints are off until the game ends.

## Move values. The legend has no-break spaces.

LegendForPlayer = For { $player }: + win, = draw, − loss, 1? best estimate

## Practice

PracticeUnscored = Practice does not score.
PracticeLeft = The finished game is back.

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
  [renju] Renju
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
CellForbidden = forbidden
RoleYou = you
RoleComputer = computer
RoleAway = away
RoleLeft = out
RoleFree = free seat
Pause = Pause
Resume = Resume
UndoCount = { $count } left
LevelBest = Best
LevelUnbeatable = Unbeatable
ListMarks = { $look ->
  [stones] List { $player }'s stones
  [discs] List { $player }'s discs
  *[paper] List { $player }'s marks
}
Title = Tic-tac-toe
SendTheLink = Link copied. Send it to a friend.
CopyTheLink = This browser did not copy the link. Copy it from here:
CopyTheLinkFromDisk = This browser did not copy the link. Copy it from here, for a friend to paste under My games:

## How to play

HelpTurns = { $rules ->
  [gravity] Take turns to pick a column. Your piece falls to its lowest empty place.
  [ultimate] Take turns to pick an empty square in a lit board. Its place in that board sends the other player to the board in the same place. If that is won or full, they may choose any open board.
  *[classic] { $look ->
    [stones] Take turns to put a stone on a free point, where two lines cross.
    *[paper] Take turns to pick an empty square.
  }
}
HelpGoal = { $rules ->
  [misere] Whoever gets { $in_a_row } in a row loses: across, down or corner to corner.
  [vanish] Get { $in_a_row } in a row to win. You keep only your newest { $in_a_row } marks: the faded one goes as you play, so it cannot be part of your line.
  [ultimate] Get { $in_a_row } in a row to win a small board. Win { $in_a_row } small boards in a row to win the game.
  [exact] Get exactly { $in_a_row } in a row to win: across, down or corner to corner. A longer line does not count.
  [renju] Get { $in_a_row } in a row to win. Black starts, and needs exactly { $in_a_row }. White may also have more.
  *[classic] Get { $in_a_row } in a row to win: across, down or corner to corner.
}
HelpDraw = { $rules ->
  [vanish] If nobody has won after 100 moves, it is a draw.
  [ultimate] A full board counts for nobody. If no board is open and nobody has won, it is a draw.
  *[classic] If the board fills up and nobody has won, it is a draw.
}

## Games, names and a custom game

PasteRefused = Not opened: { $error }.
ConfirmReset = Set this score back to 0?
ScoreReset = The score is back to 0.
NameGiven = { $player } plays { $mark }.
StartsNext = { $player } starts the next game.
ClockFromNextGame = The clock counts from the next game.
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
MarksRead = { $look ->
  [paper] { $player }, { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = { $player } is not in this game.
CellRead = { $cell } { $content }
CellsRead = { $from } to { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = empty
HoldsValue = empty ({ $value })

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

ReviewStep = Move { $step } of { $count }.
ReviewClosed = The review is closed.
Annotation = Comment: { $text }
PlainMove = Move { $number }, { $player }, { $cell }
DecidingMove = Move { $number }, { $player }, { $cell }, the deciding move
MistakenMove = Move { $number }, { $player }, { $cell }, a mistake
DoubtfulMove = Move { $number }, { $player }, { $cell }, doubtful
TryAgainFromHere = Try again from here
PlayOnFromHere = Play on from here
NothingBetter = No sure way to do better was found
PractisingAs = You play as { $player }, against the computer.

## Invite

HowLinksWork = Send this link, and after each move you and your friend send each other a new one.
HowLiveWorks = Send this link, or let your friends scan it, and you see each other's moves at once.
GameLink = Game link
InvitationLink = Invitation link
CopyByHand = This browser did not copy the link. It is selected, for you to copy.

## My games: the list

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } in a row
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } in a row
}
ListedOpening = { $rules }, { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] Computer ({ $level })
}
Versus = { $first } vs { $next }
Unfinished = { $count ->
  [one] Unfinished, { $count } move
  *[other] Unfinished, { $count } moves
}
WonBy = { $player } won
WonByComputer = The computer won
InPractice = Practice: { $result }
ListedStudy = { $count ->
  [one] Study, { $count } move
  *[other] Study, { $count } moves
}
NoGamesYet = No games yet. Each game that you play is kept here.
NoGameFound = No game matches.
SetAside = { $count ->
  [one] One damaged entry was set aside. All else is here.
  *[other] { $count } damaged entries were set aside. All else is here.
}
LastBackup = { $date ->
  [none] This browser may delete your games. You have made no backup yet.
  *[other] This browser may delete your games. Last backup: { $date }.
}
GameDeleted = The game is deleted.
GameUndeleted = The game is back in the list.
GameGone = That game is no longer here.

## Levels, stars and the next game

NameOfLevel = { $seat ->
  [beginner] Beginner
  [easy] Easy
  [medium] Medium
  [hard] Hard
  *[best] Best
}
RunOfWins = Two wins in a row!
RunOfLosses = Try an easier level?
DrawIsPrize = Nobody can do better than that!
TryLevel = Next level: { $level }
TryEasierLevel = Step down: { $level }
TryGame = Play { $name }
Stars = Stars: { $levels }
StarEarned = A star for beating { $level }!
Streak = { $count ->
  [one] Streak: { $count } day
  *[other] Streak: { $count } days
}

## My games: records

FileRefused = "{ $name }" was not opened: { $error }.
FileUnreadable = "{ $name }" could not be read.
NoRecord = "{ $name }" is not a game record: SGF, .psq or a move list.
IsItGomoku = This record says that it is of Go or another game. Is it five in a row?
NoResult = The file gives no result.
GamesOfFile = Games in this file: { $count }
GameUnreadable = Game { $number } cannot be added: { $error }.
NoGameChosen = Tick a game first.
GamesAdded = Games added: { $count }.
GamesNotStored = This browser could not store the games.
OpenedFirstGame = Only the first game was opened.
SavedAs = Saving "{ $name }". Look for it among your downloads.

## My games: backups

BackupRead = { $count ->
  [0] The backup was read. It had no new games.
  [one] The backup was read: { $count } game added.
  *[other] The backup was read: { $count } games added.
}
ResultsRead = Its progress in the puzzles was added.
NothingNew = Nothing in that backup is new here.
NoRoomToRestore = Storage is full, so only part of the backup was read. Games added: { $count }. Make room, and restore it again.
NoBackup = "{ $name }" is not a backup of this game. Nothing was changed.
DamagedBackup = "{ $name }" is damaged or cut short. Nothing was changed.
NewerBackup = "{ $name }" is from a newer version of the game. Nothing was changed. Reload this page, and try again.
BackupTooLong = "{ $name }" is too big for a backup: the limit is { $megabytes } MB. Nothing was changed.
NowhereToRestore = This browser cannot save, so the backup was not read.

## Puzzles: what is asked

ToWin = { $count ->
  [1] { $mark } to win in one
  [2] { $mark } to win in two
  [3] { $mark } to win in three
  [4] { $mark } to win in four
  [5] { $mark } to win in five
  *[other] { $mark } to win in { $count } moves
}
ToStop = { $count ->
  [1] { $mark } to stop { $other } winning next move
  [2] { $mark } to stop { $other } winning in two
  [3] { $mark } to stop { $other } winning in three
  *[other] { $mark } to stop { $other } winning in { $count } moves
}
ToKeepWin = { $mark } to find a winning move
ToHoldDraw = { $mark } to hold the draw
LadderHeading = Puzzle { $number }: { $chapter }
OnceMore = Missed before: puzzle { $number }
TodaysPuzzle = Today's puzzle
SetHeading = { $number } of { $count }: { $title }
FromYourGame = From your game
PuzzleOpened = { $heading }. The board is { $width } by { $height }. { $task }.
HowToHearMarks = { $look ->
  [stones] On the board, press 1 or 2 to hear the stones.
  [discs] On the board, press 1 or 2 to hear the discs.
  *[paper] On the board, press 1 or 2 to hear the marks.
}

## Puzzles: solving

MarkPut = { $mark } on { $cell }.
Checking = Checking…
RightMove = That's right!
KeepGoing = { $count ->
  [1] That's right! Now find your last move.
  *[other] That's right! { $count } more moves to win.
}
StillThreatened = That was safe, but the threat is still there. Now stop it.
PuzzleSolved = Solved! Well done.
WrongAndLoses = Not { $cell }: { $mark } plays { $reply } and wins. Try again.
WinsTooSlowly = { $cell } wins too, but more slowly: { $mark } holds out with { $reply }. Try again.
FallsShort = Not { $cell }: { $mark } answers { $reply }, and you cannot win in time. Try again.
LosesAtOnce = Not { $cell }: it makes a line, and loses. Try again.
EndsInDraw = Not { $cell }: it ends the game in a draw. Try again.
TakenBack = Your move is taken back.
NotJudged = This device could not judge { $cell } in time, so it is taken back.
LookAtMarks = { $look ->
  [stones] Look at the lit stones.
  [discs] Look at the lit discs.
  *[paper] Look at the lit marks.
}
LookAtRow = Look at row { $number }.
PlayHere = Play { $cell }.
NoSolutionFound = This device could not find a solution.
WatchSolution = Watch…
SolutionShown = The solution: { $line }.
NotInPuzzle = In a puzzle, type a square, or board, hint, show me, restart or next.
NextPuzzle = Next
SkipPuzzle = Skip
ShareResult = Share
ToReview = Review
PuzzlesLeft = Back in your game.
BackInReview = Back in the review.
NewsOfGame = Something has happened in your game. Press Close to see it.
NoSuchPuzzle = There is no puzzle { $text }. They are numbered 1 to { $last }.
DamagedSet = That set of puzzles is damaged or cut short. Ask for its link again.
TooManyInSet = That set has too many puzzles. The limit is { $most }.
SetOverSize = That set is too long. The limit is { $kilobytes } KB.
TwiceInSet = That set has one puzzle twice.

## Puzzles: chapters and results

PuzzlesTitle = Puzzles
NameOfChapter = { $key ->
  *[win-in-one] Win in one
  [block] Block
  [fork] Fork
  [stop-a-fork] Stop a fork
  [hold-the-draw] Hold the draw
  [win-in-two] Win in two
  [win-in-three] Win in three
  [fours] Fours
  [threes] Threes
  [long-attacks] Long attacks
  [gravity] Gravity
  [ultimate] Ultimate
  [vanish] Vanishing
  [misere] Misère
  [exact] Exactly five
  [renju] Renju
  [odd-and-even] Odd and even threats
}
ChapterIdea = { $key ->
  *[win-in-one] Find the square that finishes your line.
  [block] When the other player needs just one more square, take it first.
  [fork] Make two ways to win at once, as only one can be blocked.
  [stop-a-fork] See where the other player could make two ways to win, and spoil it.
  [hold-the-draw] Look further ahead, and find a move that does not lose.
  [win-in-two] On a bigger board, a line that is open at both ends is a fork too.
  [win-in-three] Make a threat that must be answered, and then the fork.
  [fours] Four in a line must be blocked at once, so each four gives you a free move.
  [threes] An open three must be stopped, so make two at once, or a three with a four.
  [long-attacks] Chain fours and threes, so that the other player never gets a free move.
  [gravity] Pieces fall, so a block can lift you to the place above it.
  [ultimate] Your square sends the other player to a small board, so send them where they cannot stop you.
  [vanish] Old marks vanish, so attack where a block is about to go.
  [misere] A line loses, so leave the other player no safe square.
  [exact] Six in a row is no win, so look for exactly five.
  [renju] Black may not play a forbidden point, so as White, make a four that must be blocked there.
  [odd-and-even] Count the rows from the bottom. As the board fills, the starter gets the odd rows and the other player the even ones, so make a threat in a row of yours.
}
ChapterEnd = { $is_whole ->
  [yes] You have solved the whole chapter!
  *[no] That is the end of the chapter. You can come back to the rest.
}
StartOrContinue = { $has_begun ->
  [yes] Continue
  *[no] Start
}
NextChapter = Next chapter
MissedPuzzles = Missed puzzles
MissedCount = { $count } to try again
SolvedCount = { $solved } of { $count } solved
Tally = { $solved } of { $count } solved: { $first } at the first try, { $helped } with help or another try.
PuzzleResult = { $result ->
  [first] Solved at the first try
  [helped] Solved with help or another try
  *[unsolved] Not solved yet
}
NumberedResult = Puzzle { $number }: { $result }
DailyResult = Tic-tac-toe puzzle of { $date }: { $result }.
SetResult = { $title }: { $tally } { $marks }
Copied = Copied. Paste it into a message.
NotCopied = This browser did not copy it. It is selected, for you to copy.

## Puzzles: a teacher's set

OwnSet = Make a set
OwnSetCount = { $count ->
  [0] Your own puzzles, in one link
  [one] { $count } puzzle so far
  *[other] { $count } puzzles so far
}
SetTitle = { $text }
UntitledSet = A set of puzzles
TrySet = Try it
Proving = Looking for a puzzle in this position…
PuzzleAdded = Added as number { $number }: { $task }.
RemovePuzzle = Remove puzzle { $number }
PuzzleRemoved = The puzzle is removed.
SetCleared = The set is empty now. Links that you have sent still work.
SetChanged = The set was changed in another tab, so nothing is removed.
HintsAreOff = Not added: hints are off until this game ends.
SetPutBack = It is back in the set.
PuzzlesAreForTwo = Not added: a puzzle needs a game for two.
NothingLeftToSolve = Not added: this game is over. Choose an earlier position.
AllMovesLose = Not added: { $mark } loses whatever is played.
NoWrongMove = Not added: every move is as good as any other, so there is nothing to find.
WinTooDeep = Not added: { $mark } can win, but the win is too long to work out exactly. Try a later position.
NothingToProve = Not added: no forced win and no threat to stop could be proved here.
SetIsFull = Not added: a set holds { $most } puzzles.
SetTooLong = Not added: the link would be too long.
AlreadyInSet = That puzzle is in the set already.
TitleTooLong = That title is too long. The limit is { $most } characters.

## Live play: the connection

Unreachable = No connection to the live game. Still trying…
BrokerRefused = { $thing ->
  [Topic] The live server refused this game's topic: { $reason }.
  [Message] The live server refuses messages of this size: { $reason }.
  [Session] The live server ended the connection: { $reason }.
  *[Connection] The live server refused the connection: { $reason }.
}
NobodyThere = Waiting for your friend to open this game again.
NewerVersion = A friend has a newer version. Reload to go on.

## Live play: people

SeatsFree = { $count ->
  [one] Waiting for a friend to join.
  *[other] Waiting for { $count } friends to join.
}
Joined = { $player } has joined.
Away = { $count ->
  [one] { $players } is away.
  *[other] { $players } are away.
}
IsItYou = Is that you?
TakeSeat = I play { $mark }
HasLeft = { $player } is out. The others play on.
YouHaveLeft = You are out of this game. The others play on.
IsBack = { $player } is back.
YouPlay = You play { $mark }.
YouAre = You are { $player }.
AwaitingMove = Waiting for { $player }.
Watching = The seats are taken. You are watching.
Watchers = { $count } watching.
TitleWhenAwaited = Your turn! { $title }

## Live play: questions

AsksToUndo = { $player } asks to undo.
AsksToRestart = { $player } asks to restart.
AsksForRematch = { $player } asks for a rematch.
AsksToPlayOn = { $player } asks to play on without { $players }.
AsksForSeat = Another browser asks to play as { $player }.
AwaitingAnswer = Waiting for an answer…
SaidNo = { $player } said no.
TookItBack = { $player } no longer asks.
ConfirmResign = { $players ->
  [2] Give up this game?
  *[other] Give up? The others play on.
}
ConfirmPlayOn = { $rest ->
  [1] End the game as a loss for { $players }?
  *[other] Play on without { $players }?
}

## Live play: refusals

FixedWhileLive = That cannot be changed in a live game.
OnlyOwnName = In a live game, each player gives their own name.

## Study

StudyTip = Play moves for each side, or set up a position.
StudyStart = The start.
StudyClosed = The study is closed.
StudyAfterEnd = This game can be studied once it has ended.
StudyIsOver = This line has ended. Step back to try another move.
LinePromoted = The line is promoted.
AlreadyMainLine = This is already the main line.
LineDeleted = Deleted from this move on. Undo brings it back.
NoMoveToDelete = Go to a move first.
NoOtherLine = This move has no side line.
ChangeUndone = The last change is undone.
ChangeRedone = The change is back.
NoChangeToUndo = There is no change to undo.
NoChangeToRedo = There is no change to redo.
BoardTurned = The board is turned.
BoardMirrored = The board is mirrored.
TextTooLong = That text is too long. The limit is { $most } characters.
MoreLines = { $count } more
DrawnOnBoard = Marked on the board: { $things }.
DrawnLabel = { $text } on { $cell }
DrawnShape = { $shape ->
  [Triangle] a triangle on { $cell }
  [Square] a square on { $cell }
  [Circle] a circle on { $cell }
  *[Cross] a cross on { $cell }
}
SetUpTip = Tap to place a piece, and again to remove it.
Impossible = Not possible: { $error }.
SetUpDone = The position is set up. { $player } moves next.
SetUpAsNew = This is a new study. The other is kept in My games.
BoardCleared = The board is empty.
Analyse = Analyse
SearchFigures = Depth { $depth }, { $speed } positions a second.
SearchProved = Proved.
SearchStopped = Stopped.
WinsIn = Wins in { $count }
LosesIn = Loses in { $count }
MoveWins = Wins
MoveLoses = Loses
MoveDraws = Draws
Percent = { $percent }%
CandidateName = { $verdict }: { $cells }.
PictureCopied = The picture is copied.
PictureNotCopied = This browser did not copy the picture. Save it instead.
PictureNotMade = This browser could not make the picture.

## How the computer thinks

TreeLegend = Each board shows who moves, and the board's value: +1 if { $first } wins, 0 for a draw, −1 if { $second } wins. Tap to open one.
TreeIsPruned = Alpha-beta skips what cannot change the choice, so ≤ and ≥ are only bounds. Tap a grey board to see why.
TreeIsFolded = Boards that are the same when turned or mirrored have the same value, so one stands for all.
TreeTooLarge = The tree is drawn for two players, with up to 9 free cells. Try the example.
PlayWalk = Play
WalkTooLong = A walk needs { $most } free cells or fewer. Play some moves on the board, or try the example.
WalkBegins = { $is_max ->
  [yes] { $mark } is to move, and tries each move to find the highest value.
  *[no] { $mark } is to move, and tries each move to find the lowest value.
}
WalkTries = { $mark } tries { $cell }, and now { $next } is to move.
WalkEndsInWin = { $mark } tries { $cell }, and { $winner } wins, so this board is worth { $worth }.
WalkEndsInDraw = { $mark } tries { $cell }, and it is a draw, so this board is worth 0.
WalkPicks = { $is_max ->
  [yes] { $mark } takes the highest of { $worths }, so this board is worth { $worth }.
  *[no] { $mark } takes the lowest of { $worths }, so this board is worth { $worth }.
}
WalkTakesOnly = { $mark } tried only one move here, so this board takes its value: { $worth }.
WalkSkips = { $count ->
  [one] { $mark } can get { $worth } here, but { $rival } already has { $elsewhere } elsewhere and need not come here, so the other move is skipped.
  *[other] { $mark } can get { $worth } here, but { $rival } already has { $elsewhere } elsewhere and need not come here, so the other { $count } moves are skipped.
}
WalkChooses = { $mark } plays { $cell }.
TreeRoot = The position.
TreeAfter = After { $cells }.
TreeTurn = { $mark } to move.
TreeFinished = The game is over.
TreeWorth = Value: { $worth }.
TreeSkipped = Skipped.
TreeBest = On the best line.
TreeImages = It stands for { $count } mirror images.
TreeCensus = Possible games: { $games }. Different positions: { $positions }, or { $classes } up to symmetry.

### The page and the library: facts, errors and the coach's findings. `pkg/` holds the entries from here on.

## Names and joints

Player = Player { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] triangle
  [square] square
  [black] Black
  [white] White
  [red] Red
  [yellow] Yellow
  [green] Green
  [pink] Pink
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] a triangle
  [square] a square
  [black] a black stone
  [white] a white stone
  [red] a red disc
  [yellow] a yellow disc
  [green] a green disc
  [pink] a pink disc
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
RulesName = { $rules ->
  [misere] misere
  [vanish] vanish
  [ultimate] ultimate
  [renju] renju
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] beginner
  [easy] easy
  [medium] medium
  [hard] hard
  [best] best
  *[human] human
}
Quoted = "{ $text }"
EmptyList = none
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
NoLineLeft = Nobody can win any more.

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
NotGoneYet = its mark goes only after this move
FallsTo = a mark in that column falls to { $lowest }
SentTo = play in { $board }
ClosedBoard = { $board } is already won
Forbidden = { $foul ->
  [Overline] Black may not make a line of over five
  [DoubleFour] Black may not make two fours at once
  *[DoubleThree] Black may not make two open threes at once
}
ChoiceIsDue = a colour must be chosen first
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
  [Clock] the clock must have { $least } to { $most } seconds, not { $given }
  [Increment] the increment must be { $least } to { $most } seconds, not { $given }
}
LineTooLong = { $in_a_row } in a row does not fit on a { $width }x{ $height } board
BoardTooBig = { $rules } needs a board of up to { $most } cells, not { $board }
OtherBoard = { $rules } needs the board { $only }, not { $board }
RulesForTwo = { $rules } is for 2 players, not { $players }
NoSwapHere = a swap opening needs 2 players, under classic, exact or renju rules
NoPositionHere = a position cannot be set up in Vanishing or Ultimate, or with a swap opening
NotAMark = { $text } is not a mark of a position: use A, B, C or D, and . for a free cell
PositionLength = the position must have { $cells } cells, as the board has, not { $count }
FloatingMark = the piece on { $cell } has nothing under it
FinishedLine = the line from { $from } to { $to } has already ended the game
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
  [Opening] { $text } is not an opening: use { $choices }
  [Side] { $text } is not a choice in an opening: use { $choices }
  [View] { $text } is not a view: use { $choices }
}
NotASwitch = { $text } is not a choice for { $key }: use on or off
NotANumber = { $key } must be a small whole number, not { $text }
NameTooLong = That name is too long. The limit is { $most } characters.
NotAField = { $text } is not a setting like board=4x4x3
UnknownKey = { $text } is not a known setting
RepeatedKey = { $text } is given twice
TooLong = { $input ->
  [Line] that line is too long: the limit is { $kilobytes } KB
  [Link] the link is too long: the limit is { $kilobytes } KB
  [MoveList] the move list is too long: the limit is { $kilobytes } KB
  *[Paste] the text is too long: the limit is { $kilobytes } KB
}
NotAnEntry = { $text } is not a cell or a command: type a cell like b2, or help
NeedsColumn = { $text } needs its column's letter, as in b2
CountOffBoard = { $counted ->
  *[Cell] cell { $given } is off this { $width }x{ $height } board: cells are 1 to { $last }
  [Row] row { $given } is off this { $width }x{ $height } board: rows are 1 to { $last }
  [Column] column { $given } is off this { $width }x{ $height } board: columns are 1 to { $last }
}
CutShort = This link was cut short. Ask for it again
NotAnInvitation = this invitation is damaged. Ask for it again
ResignedAfterEnd = nobody can resign a game that is over
NotADeparture = { $text } is not a player and a number of moves, like C4
CannotLeave = Player { $letter } cannot leave the game at that move
ChoiceNotDue = the opening does not allow that choice at that move
NoGameInAddress = the address holds no game after a #
NothingPasted = the box is empty
DrawNotAllowed = an agreed draw needs an unfinished game beyond 3x3

## Errors in game records

Record = { $kind }
RecordTooLong = the record is too long: the limit is { $megabytes } MB
NestedTooDeep = the record's side lines are nested too deep: the limit is { $most }
RecordCutShort = the record is cut short: a bracket is never closed
NoMoves = the record holds no moves
ForeignFormat = its format is { $name }, and only SGF, .psq, PlayOK's text and move lists can be read
NotSgf = the record is damaged at { $text }
OtherGame = { $is_go ->
  [yes] this is a record of Go: if it is of gomoku, name its rules, or give it GM[4]
  *[no] this is a record of another game: its GM is { $text }, and gomoku's is 4
}
NotASize = { $text } is not the size of a board, like 15x15
NotAPoint = move { $number }, { $text }, is not a point of the board
NotASetUpPoint = a stone is set up on { $text }, which is not a point of the board
Pass = move { $number } is a pass, which this game does not have
OutOfTurn = move { $number } is out of turn
SetUpStones = stones are set up before move { $number }, but that can be done only at the start
NotForSgf = SGF holds only five in a row for two players, under classic, exact or renju rules
NotForPsq = psq holds only five in a row for two players, under classic rules, from an empty board

## A cell on 3x3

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

## Clues. The coach states only what is proved; a judgement says "looks" or "seems".

CanWinNow = You can win right now.
RivalCanWin = { $is_next ->
  *[yes] { $rival } can win next turn.
  [no] { $rival } can win on their next turn.
}
CanFork = You can make a fork: two ways to win at once.
RivalReadyToFork = { $rival } is ready to make a fork: two ways to win at once.
CanForceWin = You can force a win.
OneMoveOnly = Only one move can be played.
OneSafeMove = Careful! Only one move keeps you safe.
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
LookAtLit = { $look ->
  [stones] Look at the lit points.
  [discs] Look at the lit holes.
  *[paper] Look at the lit squares.
}
PressHintAgain = Press Hint again for the move.
Lit = Lit: { $cells }.
LitCell = { $cell }

## Hints

PlayToWin = Play { $cell } to finish your line and win.
PlayToBlock = Play { $cell } to block that line.
BlockInVain = That leaves them another win, but they may not see it.
SecondThreat = They can also win at { $cell }, but may not see it.
SecondThreatUnless = They can also win at { $cell }, unless { $blocker } blocks it.
OtherThreat = { $rival } can also win, at { $cell }.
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
AnySquare = { $look ->
  [stones] Any point will do, such as { $cell }.
  *[paper] Any square will do, such as { $cell }.
}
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
MeritWaits = It is a waiting move, which changes no line.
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
MayNotBlock = { $player } may not block at { $cell }, as that point is forbidden.
WaitingThreat = { $is_odd ->
  [yes] It comes down to an odd threat at { $cell }, in row { $row } from the bottom: with best play, { $rival } runs out of safe moves and must play under it.
  *[no] It comes down to an even threat at { $cell }, in row { $row } from the bottom: with best play, { $rival } runs out of safe moves and must play under it.
}

## What decided a game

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

SeekingVerdict = Looking for the move that decided it…
ReviewStart = The board before the first move. Play on it to try a side line.
NotYetJudged = The coach has not looked at this move of { $player }'s yet.
Played = { $player } played { $cell }.
PlayedAndWon = { $player } played { $cell } and won.
PlayedAFoul = { $player } played { $cell }, which is forbidden, and lost.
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

## Side lines

SideLineStep = Side line, move { $count }.
SideLineHeading = Side line from move { $number }
GameDrawn = The game is a draw.
SideLineLeft = Back in the game.
SideLineOver = The side line has ended. Step back to try another move.
LookingDeeper = Looking deeper: { $seconds } s…
LookedFor = Looked for { $seconds } s.
LookDeeper = Look deeper
StopLooking = Stop
ProvedWin = Proved: { $player } wins with perfect play.
ProvedDraw = Proved: perfect play ends in a draw.
EstimatedLead = Estimate: +{ $lead } of 100 for { $player }.
BestLine = Best line: { $cells }.

## Move values

ValueWin = win
ValueDraw = draw
ValueLoss = loss
ValueGuess = { $rank ->
  [1] looks best
  *[other] looks good
}
ValuesReady = The moves that can be played show their values.

### Programs and the terminal. The page never shows these entries, so they are not translated.

## Errors that only a program can cause

NotAnIndex = { $given } is not a cell of this { $width }x{ $height } board: use a whole number from 0 to { $last }
SearchAfterEnd = the computer cannot move: the game is over
SolveAfterEnd = this position cannot be solved or analysed: the game is over
HintAfterEnd = a hint cannot be given: the game is over
SolveNeedsTwo = solve and analyse need a game of 2 players, not { $players }
OptionsNotAnObject = options must be a plain object, not { $given }
NotARecord = the record must be a string, a Uint8Array or an ArrayBuffer, not { $given }
UnreadableOptions = options could not be read
UnknownOption = { $text } is not an option: use { $choices }
OptionNotText = { $key } must be a string, not { $given }
OptionNotWhole = { $key } must be a whole number from { $least } to { $most }, not { $given }
OptionNotANumber = { $key } must be a number from { $least } to { $most }, not { $given }
Primitive = { $value }
AString = the string { $text }
ACollection = an array, a map or bytes
AnObject = an object
OtherType = a { $name }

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
AboutAnalyse = Prints a line for each of the best moves: the move, its value, plies, chance and expected play
FlagRules = { $names } [default: classic]
FlagBoard = 3 to 20 columns and rows, 3 to 8 in a row [default: 3x3x3, or as the rules have it]
FlagPlayers = 2 to { $most } [default: 2]
FlagFirst = Who starts, by letter [default: a]
FlagSeat = Who plays as { $letter }: { $seats } [default: human]
FlagUndos = 0 to 9 a game [default: no limit]
FlagPosition = Marks that stand before the first move, row by row: . for a free cell, or a player's letter
FlagMoves = Moves already made, such as b2a1c3
FlagRecord = Go on from the game in an SGF file, a .psq file, PlayOK's text or a move list
FlagBoardToSolve = A board for two, such as 5x5x4 [default: 3x3x3, or as the rules have it]
FlagTime = The most milliseconds to spend [default: 1000]
FlagLines = How many of the best moves [default: all]

## The Gomocup engine

UnknownCommand = { $text } is not a command
UnknownRule = rule { $text } is not supported: use 0 for freestyle, 1 for exactly five, or 4 for renju
NotInForm = { $text } is not { $form } in small whole numbers
UnknownOwner = the owner of { $point } must be 1 or 2, not { $owner }
NotASwap2Board = SWAP2BOARD needs 0, 3 or 5 stones, not { $count }
NotStarted = there is no board yet: send START first
BoardNotEmpty = BEGIN needs an empty board
PointEmpty = { $point } holds no stone
PointTaken = { $point } is already taken
PointOffBoard = { $point } is off the board
