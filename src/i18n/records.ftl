### Errors in game records. They follow a colon. The page gets them with its extras.

Record = { $fault }
RecordTooLong = the record is too long: the limit is { $megabytes } MB
NestedTooDeep = the record's side lines are nested too deep: the limit is { $most }
RecordCutShort = the record is cut short: a bracket is never closed
NoMoves = the record holds no moves
NotSgf = the record is damaged at { $text }
OtherGame = { $is_go ->
  [yes] this is a record of Go: one of gomoku has GM[4]
  *[no] this is a record of another game: its GM is { $text }, and gomoku's is 4
}
NotASize = { $text } is not the size of a board, like 15x15
NotAPoint = move { $number }, { $text }, is not a point of the board
Pass = move { $number } is a pass, which this game does not have
OutOfTurn = move { $number } is out of turn
SetUpStones = the set-up stones before move { $number } cannot be played in turn
NotForSgf = SGF holds only five in a row for two players, under classic or exact rules
NotForPsq = psq holds only five in a row for two players, under classic rules
