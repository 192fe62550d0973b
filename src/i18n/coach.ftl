### What the coach has found. The page gets these entries with the engine, as it needs none sooner.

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
OneMoveOnly = Only one square can be played.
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
LookAtLit = Look at the lit squares.
PressHintAgain = Press Hint again for the move.
Lit = Lit: { $cells }.
LitCell = { $cell }

## Hints

PlayToWin = Play { $cell } to finish your line and win.
PlayToBlock = Play { $cell } to block that line.
BlockInVain = That leaves them another win, but they may not see it.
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
ValuesReady = The squares that can be played show their values.
