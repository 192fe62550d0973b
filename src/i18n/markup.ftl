### What stands in index.html and the markup of www/, and is HTML. The build fills it in, so no module holds it.

## The screen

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
HelpCoach = Stuck? <b>Hint</b> gives a clue, then the move. After a game, <b>Review</b> shows what decided it, and lets you try other moves.
HelpGames = <b>Games</b> has puzzles, other rules, bigger boards, more players and <b>My games</b>. Tap a player's card to give them a name.
HelpSettings = <b>Invite</b> lets a friend play on another device. <b>Settings</b> has sound, colours and move values.
HelpKeys = Keyboard and screen reader
KeyArrows = Arrows
HelpArrows = Move over the board, after <kbd>Tab</kbd>
KeyEnter = Enter
HelpEnter = Play this square
HelpTyping = Type a move, such as b2; a1 is top left, unless row 1 is at the bottom. Where marks fall, type a column’s number or letter. Or type board, undo, hint, review or restart. <kbd>Escape</kbd> leaves the box.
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
LogName = Moves and messages
AboutCard = Change the name
AboutSuggested = suggested move.
AboutLit = lit by the coach.

## Games

TileClassic = Classic <small>3×3</small>
TileFour = 4x4 <small>4 in a row</small>
TileGomoku = Five in a row <small>15×15</small>
TileThreePlayers = Three players <small>4 in a row</small>
TileFourPlayers = Four players <small>4 in a row</small>
TileGravity = Gravity <small>4 in a row, falling</small>
TileUltimate = Ultimate <small>win 3 boards in a row</small>
TileVanish = Vanishing <small>only 3 marks stay</small>
TileMisere = Misère <small>3 in a row loses</small>
TileExact = Exactly five <small>5 in a row, and not 6</small>
TilePuzzles = Puzzles <small>find the move</small>
TileCustom = Custom <small>any board</small>
PasteHeading = Paste a link or a move list
OpenPasted = Open
OpenFile = Open a file
OpenFileNote = SGF and .psq files of gomoku programs. You can also paste one above, or drop it on the page.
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

## Puzzles

AsPuzzle = Puzzle
AsPuzzleName = Puzzle: find a better move
MakePuzzle = Make a puzzle of this position
AllPuzzles = Puzzles
AllChapters = All puzzles
Summary = Summary
ShowMe = Show me
Again = Again
SetTitleLabel = Title
AddPosition = Add this position
ClearSet = New set
SetHelp = Play, open or review a game up to a position. Then add it here, or from Games or the review's options.
StartSetAgain = Clear these results
SharedName = What to send
Copy = Copy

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

## Playing on several devices

Invite = Invite
InviteTitle = Invite a friend
PlayLive = Play live
PlayLiveNote = You see each other's moves at once.
HintsForAll = Hints for everyone
PlayByLink = Or play by link
QrCode = The link as a QR code
Scanned = My friend has scanned it
Share = Share
SendLink = Send link
PlayBothSides = Play both sides
TakeLink = Use the link
ShowInvitation = Show link
GoOnByLink = Go on by link
Resign = Resign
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
MoveValues = Move values
MoveValuesNote = Marks each move win, draw or loss.
AllowHints = Allow hints
AllowHintsNote = Off hides Hint and move values until the game ends.
RowsFromBottom = Row 1 at the bottom
RowsFromBottomNote = As in gomoku. Not on 3×3, Gravity or Ultimate.
UndoLimit = Undos in a game
UndoLimitNote = Those already used count.
Unlimited = Unlimited
Done = Done
