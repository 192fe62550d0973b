### What is said of stored games and of files. It arrives with the extras.

## The list

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } in a row
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } in a row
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
NoGamesYet = No games yet. Each game that you play is kept here.
ListIsFull = The list is full, at { $most } games. The oldest finished ones go as new ones come: save a backup to keep them.
GameDeleted = The game is deleted.
GameUndeleted = The game is back in the list.
GameGone = That game is no longer here.

## The record

NameOfLevel = { $seat ->
  [easy] Easy
  [medium] Medium
  [hard] Hard
  *[best] Best
}
RunOfWins = You have won your last { $count } games of { $game }!
TryLevel = Play { $level }

## Records

FileRefused = "{ $name }" was not opened: { $error }.
FileUnreadable = "{ $name }" could not be read.
NoRecord = "{ $name }" is not a game record: SGF, .psq or a move list.
OpenedWithoutResult = The moves do not reach the record's result, so it opens unfinished.
OpenedRenju = This is a game of renju. Its forbidden moves are allowed here.
OpenedFirstGame = Only the first game was opened.
SavedAs = Saving "{ $name }". Look for it among your downloads.

## Backups

BackupRead = { $count ->
  [0] The backup was read. It had no new games.
  [one] The backup was read: { $count } game added.
  *[other] The backup was read: { $count } games added.
}
ResultsRead = Its progress in the puzzles was added.
NothingNew = Nothing in that backup is new here.
LeftOut = { $count ->
  [one] There is no room for its oldest game.
  *[other] There is no room for { $count } of its games.
}
NoBackup = "{ $name }" is not a backup of this game. Nothing was changed.
DamagedBackup = "{ $name }" is damaged or cut short. Nothing was changed.
NewerBackup = "{ $name }" is from a newer version of the game. Nothing was changed. Reload this page, and try again.
BackupTooLong = "{ $name }" is too big for a backup: the limit is { $megabytes } MB. Nothing was changed.
NowhereToRestore = This browser cannot save, so the backup was not read.
