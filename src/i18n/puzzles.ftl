### What is said of puzzles. It arrives with them.

## What is asked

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
HowToHearMarks = On the board, press 1 or 2 to hear the marks.

## Solving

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
LookAtMarks = Look at the lit marks.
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

## Chapters and results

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
  [gravity] Marks fall, so a block can lift you to the square above it.
  [ultimate] Your square sends the other player to a small board, so send them where they cannot stop you.
  [vanish] Old marks vanish, so attack where a block is about to go.
  [misere] A line loses, so leave the other player no safe square.
  [exact] Six in a row is no win, so look for exactly five.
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
Tally = { $solved } of { $count } solved: { $first } at the first try, { $helped } with help.
PuzzleResult = { $result ->
  [first] Solved at the first try
  [helped] Solved with help
  *[unsolved] Not solved yet
}
NumberedResult = Puzzle { $number }: { $result }
DailyResult = Tic-tac-toe puzzle of { $date }: { $result }.
SetResult = { $title }: { $tally } { $marks }
Copied = Copied. Paste it into a message.
NotCopied = This browser did not copy it. It is selected, for you to copy.

## A teacher's set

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
