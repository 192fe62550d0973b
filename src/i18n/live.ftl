### What only a live game says. It arrives with the code for that.

## The connection

Unreachable = No connection to the live game. Still trying…
NobodyThere = Waiting for your friend to open this game again.
NewerVersion = A friend has a newer version. Reload to go on.

## People

SeatsFree = { $count ->
  [one] Waiting for a friend to join.
  *[other] Waiting for { $count } friends to join.
}
Joined = { $player } has joined.
DroppedOut = { $count ->
  [one] { $players } has dropped out.
  *[other] { $players } have dropped out.
}
IsBack = { $player } is back.
YouPlay = You play { $mark }.
AwaitingMove = Waiting for { $player }.
Watching = The seats are taken. You are watching.
Watchers = { $count } watching.
TitleWhenAwaited = Your turn! { $title }

## Questions

AsksToUndo = { $player } asks to undo.
AsksToRestart = { $player } asks to restart.
AsksForRematch = { $player } asks for a rematch.
AwaitingAnswer = Waiting for an answer…
SaidNo = { $player } said no.
TookItBack = { $player } no longer asks.
ConfirmResign = { $players ->
  [2] Give up this game?
  *[other] Give up? That ends it as a draw for all.
}

## Refusals

FixedWhileLive = That cannot be changed in a live game.
OnlyOwnName = In a live game, each player gives their own name.
