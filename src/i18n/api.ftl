### Errors that only a program can cause. The page never shows them, so they are not translated.

NotAnIndex = { $given } is not a cell of this { $width }x{ $height } board: use a whole number from 0 to { $last }
SearchAfterEnd = the computer cannot move: the game is over
SolveAfterEnd = this position cannot be solved: the game is over
HintAfterEnd = a hint cannot be given: the game is over
SolveNeedsTwo = solve needs a game of 2 players, not { $players }
OptionsNotAnObject = options must be a plain object, not { $given }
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
