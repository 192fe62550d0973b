### Traditional Chinese. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The screen

LanguageName = 繁體中文
Description = 和朋友或電腦玩井字遊戲。沒有廣告，免註冊。
LoadNewVersion = 載入新版本
Games = 遊戲
HowToPlay = 怎麼玩
Loading = 載入中…
TryAgain = 再試一次
TakeDraw = 算平手
BringBack = 找回上一局
UseOwnSettings = 用我的設定
CopyLink = 複製連結
ReturnToLink = 回到連結的局面
BackToReview = 回到下完的棋局
CardsName = 玩家與比數
Draws = 平手
Wins = 勝場：
PlayWith = 對手
Friend = 朋友
Computer = 電腦
Level = 難度
LevelBeginner = 入門
LevelEasy = 簡單
LevelMedium = 普通
LevelHard = 困難
LevelMixed = 混合
Undo = 悔棋
PlayAgain = 再玩一局

## A game that could not start

NotRunning = 遊戲無法執行
NeedsJavaScript = 請開啟JavaScript，再試一次。
NeedsServer = 這個網頁需要伺服器。想直接開檔案玩，請開啟<a href="tictactoe.html">tictactoe.html</a>。
NeedsWebAssembly = 遊戲需要WebAssembly。請開啟它，或改用較新的瀏覽器。
PartNotLoaded = 部分內容無法載入。請檢查網路，再試一次。
VersionArriving = 新版本還在更新，請過一分鐘再試。
SlowToLoad = 載入有點久。請再等一下，或再試一次。
Crashed = 遊戲出了點問題。按「再試一次」就能繼續下。

## How to play

HelpComputer = 一個人玩嗎？選<b>電腦</b>吧。贏得了它，就挑戰更高的難度。
HelpCoach = 卡住了？<b>提示</b>會先給線索，再告訴你下哪裡。下完後，<b>覆盤</b>會指出勝負關鍵，還能試試別的下法。
HelpGames = <b>遊戲</b>裡有解題、其他規則、大棋盤、多人遊戲和<b>我的棋局</b>。點玩家的卡片可以取名字。
HelpSettings = 用<b>邀請</b>，朋友就能在另一台裝置上一起玩。<b>設定</b>裡有音效、色彩和勝負標示。
HelpSwap = <b>Swap：</b>先手擺兩顆黑子、一顆白子。對方選好顏色後，輪到白方下。
HelpSwapTwo = <b>Swap2：</b>先手擺兩顆黑子、一顆白子。對方可以選顏色，或再擺一白一黑，改由先手來選。接著輪到白方下。
HelpFouls = 黑方不能下這三種禁手。禁手點會打叉。
HelpDoubleThree = 三三
HelpDoubleFour = 四四
HelpOverline = 長連
HelpFoulLimits = 剛好連成五子就一定能下。不犯禁手就能變成活四的三，才算活三。
HelpKeys = 鍵盤與螢幕報讀軟體
KeyArrows = 方向鍵
HelpArrows = 按<kbd>Tab</kbd>後，在棋盤上移動
KeyEnter = Enter
HelpEnter = 下在這格
HelpTyping = 輸入位置，例如b2；a1在左上角，除非第1橫列設在最下面。棋子會落下時，輸入直行的數字或字母。也可以輸入「棋盤」、「悔棋」、「提示」、「覆盤」或「重來」。按<kbd>Esc</kbd>離開輸入框。
HelpLastMove = 再唸一次上一步
HelpLines = 唸出這格的橫列、直行或斜線
KeyDigits = <kbd>1</kbd>到<kbd>4</kbd>
HelpMarks = 列出一位玩家的棋子
HelpButtons = 這些按鍵要在棋盤上使用，也各有對應的按鈕：過了最後一排按鈕，再按Tab就到了。「這格」是最後停留或輸入的格子。
GotIt = 知道了

## The actions, and the review's controls

Redo = 恢復
Restart = 重來
Hint = 提示
Review = 覆盤
Settings = 設定
TakeBlack = 選黑方
TakeWhite = 選白方
AddTwo = 再擺兩子
JudgedName = 已分析的步數
GraphName = 每一步之後的形勢圖
PreviousMove = 上一步
MoveListName = 棋步
VariationsName = 變化
NextMove = 下一步
Close = 關閉
SideLineTip = 在棋盤上下一步，試試別的變化。
BackToGame = 回到棋局
ReviewOptions = 覆盤選項
MoveNumbers = 顯示手順
MoveNumbersNote = 覆盤時標在棋子上。

## Typing, and what a screen reader is told

ByEarName = 輸入位置，或聽盤面
TypingHelp = 輸入位置，例如b2。按Esc回到棋盤。
TypeAMove = 輸入位置
PlayTyped = 下棋
ReadLastMove = 再唸上一步
ReadRow = 唸出橫列
ReadColumn = 唸出直行
ReadDiagonals = 唸出斜線
ReadClocks = 唸出時間
LogName = 棋步與訊息
AboutCard = 改名字
AboutDaily = 每日一題等你來解
AboutSuggested = 建議下這裡。
AboutLit = 教練點亮的位置。

## Games

TileClassic = 經典 <small>3×3</small>
TileFour = 大棋盤 <small>2到4人</small>
TileTwoPlayers = 兩人 <small>4×4</small>
TileGomoku = 五子棋 <small>15×15</small>
TileFreestyle = 無禁手 <small>連5子或更多</small>
TileThreePlayers = 三人 <small>7×7</small>
TileFourPlayers = 四人 <small>9×7</small>
TileGravity = 重力棋 <small>投下棋子連4顆</small>
TileUltimate = 終極井字 <small>9個棋盤合一</small>
TileVanish = 消失棋 <small>只留3顆</small>
TileMisere = 反向棋 <small>連線就輸</small>
TileExact = 剛好五連 <small>連5子，6子不算</small>
TileRenju = 連珠 <small>黑方有禁手</small>
TileSwapTwo = Swap2 <small>剛好五連，開局公平</small>
TilePuzzles = 解題 <small>找出好棋</small>
TileCustom = 自訂 <small>棋盤、計時</small>
AllGames = 所有遊戲
DailySolved = 已解開
PasteHeading = 貼上連結、棋步或棋譜
OpenPasted = 開啟
OpenFile = 開啟檔案
OpenAsGomoku = 當作五子棋開啟
SaveSgf = 儲存為SGF
SavePsq = 儲存為.psq
ScoreNote = 每種遊戲、棋盤和玩家組合都分開計分。
ResetScore = 比數歸零

## My games

MyGames = 我的棋局
AgainstComputer = 對電腦的戰績
Won = 勝
Drawn = 平手
Lost = 敗
ShowMore = 顯示更多
Delete = 刪除
PutBack = 放回
SaveBackup = 儲存備份
ReadBackup = 還原備份
RestoringName = 正在還原備份
SearchGames = 用名字搜尋
FilterByGame = 遊戲
FilterByResult = 結果
AnyResult = 所有結果
StarterWon = 先手勝
StarterLost = 先手敗
UnfinishedGames = 未下完
Studies = 研究
AddChosen = 加入勾選的
AddAll = 全部加入

## Puzzles

AsPuzzle = 解題
AsPuzzleName = 解題：找出更好的一步
MakePuzzle = 用這個局面出題
AllPuzzles = 題目
AllChapters = 所有題目
Summary = 成績
ShowMe = 看解答
Again = 再一次
SetTitleLabel = 標題
AddPosition = 加入這個局面
ClearSet = 新題組
SetHelp = 下棋、開啟棋局或覆盤，停在想要的局面，再從這裡或「覆盤選項」加入。
StartSetAgain = 清除這些成績
SharedName = 要傳送的內容
Copy = 複製

## Study

Study = 研究
StudyThisGame = 研究這一局
StudyEmptyBoard = 或從空棋盤開始：
StudyTitle = 研究的標題
UntitledStudy = 加上標題
SetUp = 擺棋
MoreTools = 更多
EnginePane = 引擎
EngineTip = 顯示最佳下法和勝率。
Promote = 提升變化
CommentPane = 註解
CommentTip = 為這一步寫註解
BrushName = 擺放
Eraser = 橡皮擦
MoverName = 輪到
ClearBoard = 清空
ThisPosition = 這個局面
PlayComputer = 從這裡和電腦下
TurnBoard = 旋轉
MirrorBoard = 翻轉
LinkHoldsOneLine = 連結只包含這個變化，不含註解。
PictureNumbers = 在圖片中顯示手順
SavePng = 儲存PNG
CopyPng = 複製PNG
SaveSvg = 儲存SVG
Print = 列印

## How the computer thinks

TreeTitle = 電腦怎麼思考
TreeExample = 範例
StepBack = 上一步
StepOn = 下一步
AlphaBeta = α-β剪枝
FoldImages = 合併對稱局面
BoardsVisited = 看過的局面數
PlainMinimax = 基本Minimax
ImagesFolded = 合併對稱
BothShortCuts = 兩者並用

## A custom game

CustomGame = 自訂遊戲
RulesHeading = 規則
OpeningHeading = 開局規則
OpeningFree = 自由
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = 計時
ClockNote = 進行中的棋局不變。
NoClock = 不計時
OtherClock = 自訂
Minutes = 每人幾分鐘
Increment = 每步加幾秒
BoardHeading = 棋盤
Width = 寬
Height = 高
InARow = 連線子數
PlayersHeading = 玩家
TightBoard = 這麼多人玩3×3太擠了，試試9×7、連4子吧。
Person = 真人
WhoStarts = 誰先下？
EachInTurn = 輪流
StarterNote = 下到一半才改的話，下一局生效。

## Playing on several devices

Invite = 邀請
InviteTitle = 邀請朋友
PlayLive = 即時對戰
PlayLiveNote = 馬上看得到彼此的每一步。
HintsForAll = 大家都能用提示
PlayByLink = 或互傳連結下棋
QrCode = 連結的QR碼
Share = 分享
SendLink = 傳送連結
PlayBothSides = 雙方都在這裡下
TakeLink = 以連結為準
ShowInvitation = 顯示連結
StopWaiting = 不等了
Resign = 認輸
OfferDraw = 提議平手
OfferDrawShort = 平手
Leave = 離開
Yes = 好
No = 不要

## Names and Settings

Name = 名字
Cancel = 取消
Language = 語言
LanguageOfDevice = 自動
LanguageNotLoaded = 無法載入這個語言，請檢查網路。
Sound = 音效
Theme = 主題
ThemeLight = 淺色
ThemeDark = 深色
ThemeSystem = 依系統
AllPaper = 一律用X和O
AllPaperNote = 取代黑白棋子和圓片。
MoveValues = 勝負標示
MoveValuesNote = 標出每一步會贏、平手還是輸。
AllowHints = 允許提示
AllowHintsNote = 關閉後會隱藏提示和勝負標示，直到這局結束。
RowsFromBottom = 第1橫列在最下面
RowsFromBottomNote = 和五子棋一樣。
UndoLimit = 每局悔棋次數
UndoLimitNote = 用掉的也算在內。
Unlimited = 不限
Done = 完成

## The language

Direction = ltr
TypedCommand = { $command ->
  [board] 棋盤
  [undo] 悔棋
  [hint] 提示
  [review] 覆盤
  [restart] 重來
  [next] 下一題
  [show] 看解答
  *[help] 說明
}

## Moves

StatusSaid = { $status }。
Turn = 輪到{ $player }
Winner = { $player }獲勝
Draw = 平手
PersonPut = { $player }在{ $cell }下了{ $mark }。
ComputerPut = { $is_named ->
  [yes] { $player }在{ $cell }下了{ $mark }。
  *[no] 電腦在{ $cell }下了{ $mark }。
}
WinningLine = 連線：{ $from }到{ $to }。
WinningBoards = 連線：{ $from }到{ $to }。
Invitation = { $is_by_column ->
  [yes] 選一個直行吧。
  *[no] { $look ->
    [stones] 選一個交叉點吧。
    *[paper] 選一格吧。
  }
}
Goal = { $rules ->
  [misere] { $in_a_row }子連線就輸。
  [vanish] { $in_a_row }子連線就贏。舊棋子會消失。
  [ultimate] { $in_a_row }個小棋盤連線就贏。
  [exact] 剛好{ $in_a_row }子連線才算贏。
  [renju] { $in_a_row }子連線就贏。黑方有禁手。
  *[classic] { $in_a_row }子連線就贏。
}
TapAgain = 再點一次{ $cell }，就下在那裡。
SquareTaken = { $look ->
  [stones] 這裡有棋子了，換個點吧。
  *[paper] 這格有棋子了，換一格吧。
}
Refused = { $error }。
PlayerWon = { $player }贏了！
GameEnds = 這局到此結束。
Resigned = { $player }認輸了。
RanOutOfTime = { $player }的時間用完了。
Forfeited = { $player }被判輸了。
AskToResign = { $player }，這局要認輸嗎？
OffersDraw = { $player }提議平手。
DrawAgreed = 雙方同意平手。
DrawDeclined = 不同意平手，繼續下。
LowOnTime = { $player }快沒時間了。
TimeLeft = { $player }：{ $minutes }分{ $seconds }秒。
NoClocks = 這局不計時。

## What the rule sets add

MadeALine = { $player }連成一線，輸了。
LineTooLongToWin = { $length }子連線太長了，剛好{ $in_a_row }子才算贏。
GoesNext = { $cell }的{ $mark }即將消失。
MarkGone = { $cell }的{ $mark }消失了。
MarkStillThere = 這顆棋子要等你下完才消失，換一格吧。
MovesLeft = 再{ $count }步就算平手。
MoveLimitReached = { $count }步都沒人連線，平手。
ColumnIsFull = 這個直行滿了。
PlayInBoard = 請下在{ $board }。
PlayInAnyBoard = 任選一個還能下的小棋盤。
BoardIsWon = 這個小棋盤已分出勝負，換一個吧。
BoardWon = { $player }拿下了{ $board }。
WouldSend = { $board ->
  [none] 接著可以任選還能下的小棋盤。
  *[other] 接著要下在{ $board }。
}
IsForbidden = { $foul ->
  [Overline] 禁手：長連，超過五子。
  [DoubleFour] 禁手：四四，同時兩個四。
  *[DoubleThree] 禁手：三三，同時兩個活三。
}
ForbiddenPoints = { $mark }的禁手點：{ $cells }。
LostByFoul = { $player }下了禁手，輸了。
PlaceStone = { $is_black ->
  [yes] { $player }，請擺一顆黑子（{ $number }/{ $count }）。
  *[no] { $player }，請擺一顆白子（{ $number }/{ $count }）。
}
ChooseColour = { $may_add ->
  [yes] { $player }，請選顏色，或再擺兩子讓對方選。
  *[no] { $player }，請選顏色：接著輪到白方。
}
ChooseFirst = 請先用按鈕選顏色。
Chose = { $choice ->
  [black] { $player }選了黑方。
  [white] { $player }選了白方。
  *[add] { $player }要再擺兩子。
}
ComputerChose = { $choice ->
  [black] 電腦選了黑方。
  *[white] 電腦選了白方。
}
ChoiceUndone = 已收回剛才的選擇。
NoHintInOpening = 選好顏色後才有提示。

## Undo and Redo

Undone = 已悔棋，收回{ $cells }。
DrawUndone = 已悔棋，取消平手。
Redone = 已恢復{ $cells }。
DrawRedone = 已恢復平手。
UndosLeft = 還能悔棋{ $count }次。
UndosUnlimited = 悔棋不限次數。
NothingToUndo = 現在沒有棋可以悔。
NoUndosLeft = 這局的悔棋次數用完了。
NothingToRedo = 沒有可以恢復的棋步。

## The computer and the coach at work

ComputerThinking = 電腦思考中…
WaitForComputer = 請等電腦下完。
ComputerFailed = 電腦無法下這一步。
ComputerNotLoaded = 無法載入電腦對手，請檢查網路。
CoachThinking = 教練思考中…
CoachFailed = 教練無法回答。
CoachNotLoaded = 無法載入教練，請檢查網路。
PartMissing = 部分內容無法載入，請檢查網路。
BrowserTooOld = 這個瀏覽器無法執行電腦對手和教練，請改用較新的。
NewVersionNeeded = 這需要新版的遊戲。
Paused = 棋局已暫停。
Resumed = 棋局繼續。

## Games and links

Restarted = 重新開始，棋盤已清空。
StartPassed = { $look ->
  [stones] 雙方交換了顏色。
  *[paper] 換下一位玩家先下。
}
OwnSettingsBack = 已用你的設定開始新的一局。
NewGame = 新的一局：{ $width }×{ $height }，{ $in_a_row }子連線，{ $players }人。
GameOpened = 已開啟棋局：{ $width }×{ $height }，{ $in_a_row }子連線，{ $players }人。
RulesAre = 規則：{ $name }。
LastMoveWas = 上一步下在{ $cell }。
LinkRefused = 無法開啟連結：{ $error }。
LinkCopied = 已複製連結。
LinkCopiedFromDisk = 已複製。朋友貼到「我的棋局」就能開啟。
NoLink = 沒有連結的局面可以回去。
Unscored = 連結裡已下完的棋局不計分。
NoLastGame = 沒有未下完的棋局可以找回。
ChangedInOtherTab = 這局棋在另一個分頁有了變動。
CannotSave = 這個瀏覽器無法儲存棋局，但還是可以玩。
CannotRead = 暫時讀不到儲存的棋局和比數，所以先略過。
StorageFull = 儲存空間滿了，新的棋步不會儲存。

## Playing on several devices

SendToFriend = 把這個傳給朋友吧。
AwaitLink = 收到{ $player }的連結後，請開啟它。
YourTurn = 輪到你了。
NotYourTurn = 現在輪到{ $player }。
OnlyOwnUndo = 只能收回你自己的上一步。
ResultStands = 用連結下棋時，結果不能收回。
RematchAfter = 再戰一局。上一局的結果是「{ $status }」。
FriendRestarted = 朋友開始了新的一局。
LinkIsOlder = 這個連結比你的棋局舊，棋局維持不變。
LinkOfEarlierGame = 這是上一局的連結。你的新棋局維持不變。
LinkChangesMove = 這個連結改了先前的棋步。你的棋局維持不變。
LinkPlaysYourMove = 這個連結連你的那一步也下了。你的棋局維持不變。
PlayingBothSides = 現在每一方都用這台裝置下棋。
LeftLiveGame = 你已離開即時對戰，座位會為你保留。
NoLivePlay = 這個版本沒有即時對戰。
Connecting = 正在連線…

## Settings

FriendSeated = { $players }由朋友來下。
ComputerSeated = { $players }由電腦來下。難度：{ $level }。
HintsOn = 提示已開啟。
HintsOff = 提示已關閉，直到這局結束。

## Move values. The legend has no-break spaces.

LegendForPlayer = 對{ $player }來說：+ 勝，= 平手，− 敗，1? 估計最佳

## Practice

PracticeUnscored = 練習不計分。
PracticeLeft = 已回到下完的棋局。

## Captions

GameName = { $rules ->
  [misere] 反向棋
  [vanish] 消失棋
  [gravity] 重力棋
  [ultimate] 終極井字
  [exact] { $in_a_row ->
    [5] 剛好五連
    *[other] 剛好{ $in_a_row }連
  }
  [renju] 連珠
  *[classic] { $in_a_row ->
    [3] 井字遊戲
    [4] 四子棋
    [5] 五子棋
    *[other] { $in_a_row }子連線
  }
}
BoardName = 棋盤，寬{ $width }高{ $height }
EmptyCell = { $cell }，空位
HeldCell = { $cell }，{ $mark }
CellLeaving = 即將消失
CellBarred = 現在不能下
CellForbidden = 禁手
RoleYou = 你
RoleComputer = 電腦
RoleAway = 暫離
RoleLeft = 已退出
RoleFree = 空位
Pause = 暫停
Resume = 繼續
UndoCount = 剩{ $count }次
LevelBest = 最強
LevelUnbeatable = 無敵
ListMarks = 列出{ $player }的棋子
Title = 井字遊戲
SendTheLink = 已複製連結，傳給朋友吧。
CopyTheLink = 瀏覽器無法複製連結，請從這裡複製：
CopyTheLinkFromDisk = 瀏覽器無法複製連結。請從這裡複製，讓朋友貼到「我的棋局」：

## How to play

HelpTurns = { $rules ->
  [gravity] 輪流選一個直行，棋子會掉到最下面的空格。
  [ultimate] 輪流在亮起的小棋盤裡選一個空格。你下在哪個方位，對方就要去那個方位的小棋盤下。如果那裡已分出勝負或下滿了，對方可以任選還能下的小棋盤。
  *[classic] { $look ->
    [stones] 輪流把棋子下在空的交叉點上。
    *[paper] 輪流選一個空格。
  }
}
HelpGoal = { $rules ->
  [misere] 誰先{ $in_a_row }子連線誰就輸，橫、直、斜都算。
  [vanish] { $in_a_row }子連線就贏。你只能留下最新的{ $in_a_row }顆棋子：變淡的那顆在你下棋時就會消失，不能用來連線。
  [ultimate] { $in_a_row }子連線就能拿下一個小棋盤。拿下{ $in_a_row }個連成一線的小棋盤就贏。
  [exact] 剛好{ $in_a_row }子連線就贏，橫、直、斜都可以。更長的不算。
  [renju] { $in_a_row }子連線就贏。黑方先下，而且要剛好{ $in_a_row }子；白方超過也算贏。
  *[classic] { $in_a_row }子連線就贏，橫、直、斜都可以。
}
HelpDraw = { $rules ->
  [vanish] 下了100步還沒人贏，就是平手。
  [ultimate] 下滿的小棋盤不算任何人的。沒有小棋盤能下又沒人贏，就是平手。
  *[classic] 棋盤下滿了還沒人贏，就是平手。
}

## Games, names and a custom game

PasteRefused = 無法開啟：{ $error }。
ConfirmReset = 要把這個比數歸零嗎？
ScoreReset = 比數已歸零。
NameGiven = { $mark }由{ $player }來下。
StartsNext = 下一局由{ $player }先下。
ClockFromNextGame = 計時設定從下一局開始生效。
EachStartsInTurn = 從下一局開始，大家輪流先下。
KnownWin = 先手有必勝的下法。
KnownLoss = 後手有必勝的下法。
KnownDraw = 雙方都不失誤就會平手。
AskForName = { $mark }由誰來下？
PlayerCount = { $count }人

## Play by ear

HowToType = 輸入位置，例如b2，或輸入「棋盤」、「悔棋」、「提示」、「覆盤」或「重來」。按Esc離開輸入框。
NoHintNow = 這局結束了。請輸入「覆盤」或「重來」。
NoReviewYet = 下完一局才能覆盤。
NoMoveYet = 還沒有人下棋。
RowRead = 第{ $number }橫列：{ $cells }。
ColumnRead = 直行{ $letter }：{ $cells }。
DiagonalsRead = 左上到右下：{ $down }。左下到右上：{ $up }。
MarksRead = { $look ->
  [paper] { $player }，{ $mark }：{ $cells }。
  *[stones] { $player }：{ $cells }。
}
NotInGame = 這局沒有{ $player }。
CellRead = { $cell } { $content }
CellsRead = { $from }到{ $to } { $content }
HoldsMark = { $mark }
HoldsNothing = 空位
HoldsValue = 空位（{ $value }）

## Move values. The legend has no-break spaces.

LegendForMove = 這一步如果改下別處：+ 勝，= 平手，− 敗，1? 估計最佳
Estimate = 估計
ValueFor = { $value ->
  [win] { $player }會贏
  [draw] { $player }會平手
  [loss] { $player }會輸
  [guess-1] 估計：看起來對{ $player }最好
  [guess-2] 估計：看起來對{ $player }第二好
  *[guess-3] 估計：看起來對{ $player }第三好
}

## The review

ReviewStep = 第{ $step }步，共{ $count }步。
ReviewClosed = 已結束覆盤。
Annotation = 註解：{ $text }
PlainMove = 第{ $number }步，{ $player }，{ $cell }
DecidingMove = 第{ $number }步，{ $player }，{ $cell }，勝負關鍵
MistakenMove = 第{ $number }步，{ $player }，{ $cell }，失誤
DoubtfulMove = 第{ $number }步，{ $player }，{ $cell }，疑問手
TryAgainFromHere = 從這裡再試一次
PlayOnFromHere = 從這裡接著下
NothingBetter = 沒找到確定更好的下法
PractisingAs = 你當{ $player }，和電腦對戰。

## Invite

HowLinksWork = 把這個連結傳給朋友。之後每下一步，就傳一個新連結給對方。
HowLiveWorks = 把這個連結傳給朋友，或請朋友掃描，就能馬上看到彼此的每一步。
GameLink = 棋局連結
InvitationLink = 邀請連結
CopyByHand = 瀏覽器無法複製。連結已選取，請自行複製。

## My games: the list

ListedRules = { $rules ->
  [classic] { $width }×{ $height }，{ $in_a_row }子連線
  [ultimate] { $name }
  [exact] { $name }，{ $width }×{ $height }
  [renju] { $name }
  *[other] { $name }，{ $width }×{ $height }，{ $in_a_row }子連線
}
ListedOpening = { $rules }，{ $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player }（{ $level }）
  *[no] 電腦（{ $level }）
}
Versus = { $first } 對 { $next }
Unfinished = 未下完，共{ $count }步
WonBy = { $player }獲勝
WonByComputer = 電腦獲勝
InPractice = 練習：{ $result }
ListedStudy = 研究，共{ $count }步
NoGamesYet = 還沒有棋局。你下的每一局都會存在這裡。
NoGameFound = 找不到符合的棋局。
SetAside = 有{ $count }筆資料損毀，已另外存放。其他的都在這裡。
LastBackup = { $date ->
  [none] 瀏覽器可能會刪除你的棋局。你還沒有備份過。
  *[other] 瀏覽器可能會刪除你的棋局。上次備份：{ $date }。
}
GameDeleted = 已刪除棋局。
GameUndeleted = 棋局已放回清單。
GameGone = 這局棋已經不在了。

## Levels, stars and the next game

NameOfLevel = { $seat ->
  [beginner] 入門
  [easy] 簡單
  [medium] 普通
  [hard] 困難
  *[best] 最強
}
RunOfWins = 連贏兩局！
RunOfLosses = 要試試簡單一點的嗎？
DrawIsPrize = 這已經是最好的結果了！
TryLevel = 下一級：{ $level }
TryEasierLevel = 降一級：{ $level }
TryGame = 來玩{ $name }
Stars = 星星：{ $levels }
StarEarned = 打敗「{ $level }」，得到一顆星！
Streak = 連續{ $count }天

## My games: records

FileRefused = 無法開啟「{ $name }」：{ $error }。
FileUnreadable = 無法讀取「{ $name }」。
NoRecord = 「{ $name }」不是棋譜（SGF、.psq或棋步清單）。
IsItGomoku = 這份棋譜標示為圍棋或其他棋類。要當作五子棋嗎？
NoResult = 檔案裡沒有記載結果。
GamesOfFile = 這個檔案裡有{ $count }局
GameUnreadable = 無法加入第{ $number }局：{ $error }。
NoGameChosen = 請先勾選棋局。
GamesAdded = 已加入{ $count }局。
GamesNotStored = 這個瀏覽器無法儲存這些棋局。
OpenedFirstGame = 只開啟了第一局。
SavedAs = 正在儲存「{ $name }」，請到下載項目裡找。

## My games: backups

BackupRead = { $count ->
  [0] 已讀取備份，裡面沒有新的棋局。
  *[other] 已讀取備份，加入了{ $count }局。
}
ResultsRead = 已加入備份裡的解題進度。
NothingNew = 這份備份裡沒有新的內容。
NoRoomToRestore = 儲存空間滿了，備份只讀取了一部分，加入了{ $count }局。請清出空間，再還原一次。
NoBackup = 「{ $name }」不是這個遊戲的備份。資料都沒有更動。
DamagedBackup = 「{ $name }」已損毀或不完整。資料都沒有更動。
NewerBackup = 「{ $name }」來自較新版的遊戲。資料都沒有更動。請重新整理網頁，再試一次。
BackupTooLong = 「{ $name }」太大了：備份的上限是{ $megabytes } MB。資料都沒有更動。
NowhereToRestore = 這個瀏覽器無法儲存資料，所以沒有讀取備份。

## Puzzles: what is asked

ToWin = { $count ->
  [1] { $mark }先下，一步獲勝
  [2] { $mark }先下，兩步獲勝
  [3] { $mark }先下，三步獲勝
  [4] { $mark }先下，四步獲勝
  [5] { $mark }先下，五步獲勝
  *[other] { $mark }先下，{ $count }步獲勝
}
ToStop = { $count ->
  [1] { $mark }先下，別讓{ $other }下一步獲勝
  [2] { $mark }先下，別讓{ $other }兩步獲勝
  [3] { $mark }先下，別讓{ $other }三步獲勝
  *[other] { $mark }先下，別讓{ $other }在{ $count }步內獲勝
}
ToKeepWin = { $mark }先下，找出致勝的一步
ToHoldDraw = { $mark }先下，守住平手
LadderHeading = 第{ $number }題：{ $chapter }
OnceMore = 之前答錯的：第{ $number }題
TodaysPuzzle = 每日一題
SetHeading = 第{ $number }題，共{ $count }題：{ $title }
FromYourGame = 出自你的棋局
PuzzleOpened = { $heading }。棋盤寬{ $width }高{ $height }。{ $task }。
HowToHearMarks = 在棋盤上按1或2，可以聽棋子的位置。

## Puzzles: solving

MarkPut = { $mark }下在{ $cell }。
Checking = 檢查中…
RightMove = 答對了！
KeepGoing = { $count ->
  [1] 答對了！再找出最後一步吧。
  *[other] 答對了！再{ $count }步就贏了。
}
StillThreatened = 這一步很安全，但威脅還在。現在來化解它吧。
PuzzleSolved = 解開了！好厲害。
WrongAndLoses = 不是{ $cell }：{ $mark }下在{ $reply }就會贏。再試一次。
WinsTooSlowly = { $cell }也能贏，但比較慢：{ $mark }下在{ $reply }還能撐一下。再試一次。
FallsShort = 不是{ $cell }：{ $mark }下在{ $reply }，你就來不及贏了。再試一次。
LosesAtOnce = 不是{ $cell }：這樣會連成一線，就輸了。再試一次。
EndsInDraw = 不是{ $cell }：這樣就平手了。再試一次。
TakenBack = 已收回你的這一步。
NotJudged = 這台裝置來不及判斷{ $cell }，所以收回了這一步。
LookAtMarks = 看看亮起的棋子。
LookAtRow = 看看第{ $number }橫列。
PlayHere = 下在{ $cell }。
NoSolutionFound = 這台裝置找不到解答。
WatchSolution = 注意看…
SolutionShown = 解答：{ $line }。
NotInPuzzle = 解題時，請輸入位置，或輸入「棋盤」、「提示」、「看解答」、「重來」或「下一題」。
NextPuzzle = 下一題
SkipPuzzle = 跳過
ShareResult = 分享
ToReview = 覆盤
PuzzlesLeft = 已回到你的棋局。
BackInReview = 已回到覆盤。
NewsOfGame = 你的棋局有新動靜，按「關閉」去看看。
NoSuchPuzzle = 沒有{ $text }這一題。題號是1到{ $last }。
DamagedSet = 這個題組已損毀或不完整，請對方再傳一次連結。
TooManyInSet = 這個題組的題目太多了，上限是{ $most }題。
SetOverSize = 這個題組太長了，上限是{ $kilobytes } KB。
TwiceInSet = 這個題組裡有一題重複了。

## Puzzles: chapters and results

PuzzlesTitle = 解題
NameOfChapter = { $key ->
  *[win-in-one] 一步獲勝
  [block] 擋住對方
  [fork] 雙重威脅
  [stop-a-fork] 阻止雙重威脅
  [hold-the-draw] 守住平手
  [win-in-two] 兩步獲勝
  [win-in-three] 三步獲勝
  [fours] 衝四
  [threes] 活三
  [long-attacks] 連續進攻
  [gravity] 重力棋
  [ultimate] 終極井字
  [vanish] 消失棋
  [misere] 反向棋
  [exact] 剛好五連
  [renju] 連珠
  [odd-and-even] 奇偶威脅
}
ChapterIdea = { $key ->
  *[win-in-one] 找出能讓你連成一線的那一格。
  [block] 對方只差一格就贏的時候，先把它搶下來。
  [fork] 一次做出兩個能贏的地方，對方只擋得住一個。
  [stop-a-fork] 看看對方能在哪裡一次做出兩個能贏的地方，先破壞它。
  [hold-the-draw] 多想幾步，找出不會輸的下法。
  [win-in-two] 在大一點的棋盤上，兩頭都沒被擋住的線也是雙重威脅。
  [win-in-three] 先下一步讓對方非擋不可，再做出雙重威脅。
  [fours] 衝四一定要馬上擋，所以每衝一次四，你就能多下一步。
  [threes] 活三不能不擋，所以要一次做出雙活三，或是四三。
  [long-attacks] 連續衝四、做活三，讓對方沒空還手。
  [gravity] 棋子會往下掉，對方一擋，可能剛好把你墊到上面那一格。
  [ultimate] 你下的格子決定對方去哪個小棋盤，把對方送到擋不了你的地方吧。
  [vanish] 舊棋子會消失，擋路的棋子快消失時，就從那裡進攻。
  [misere] 連線就輸，所以別留安全的格子給對方。
  [exact] 連成六子不算贏，要找剛好五子的下法。
  [renju] 黑方不能下禁手點，所以白方要衝一個只能擋在禁手點的四。
  [odd-and-even] 從下往上數橫列。棋盤快下滿時，先手會拿到奇數橫列，後手會拿到偶數橫列，所以要在自己的橫列做出威脅。
}
ChapterEnd = { $is_whole ->
  [yes] 這個單元你全部解開了！
  *[no] 這個單元到這裡結束。剩下的可以之後再回來解。
}
StartOrContinue = { $has_begun ->
  [yes] 繼續
  *[no] 開始
}
NextChapter = 下一單元
MissedPuzzles = 答錯的題目
MissedCount = { $count }題可以再挑戰
SolvedCount = 已解開{ $solved }/{ $count }題
Tally = 共{ $count }題，解開{ $solved }題：{ $first }題一次答對，{ $helped }題靠提示或重試解開。
PuzzleResult = { $result ->
  [first] 一次答對
  [helped] 靠提示或重試解開
  *[unsolved] 還沒解開
}
NumberedResult = 第{ $number }題：{ $result }
DailyResult = 井字遊戲每日一題（{ $date }）：{ $result }。
SetResult = { $title }：{ $tally } { $marks }
Copied = 已複製，貼到訊息裡吧。
NotCopied = 瀏覽器無法複製。內容已選取，請自行複製。

## Puzzles: a teacher's set

OwnSet = 自編題組
OwnSetCount = { $count ->
  [0] 自己出題，一個連結就能分享
  *[other] 目前有{ $count }題
}
SetTitle = { $text }
UntitledSet = 未命名題組
TrySet = 試試看
Proving = 正在從這個局面找題目…
PuzzleAdded = 已加入為第{ $number }題：{ $task }。
RemovePuzzle = 移除第{ $number }題
PuzzleRemoved = 已移除這一題。
SetCleared = 題組已清空。之前傳出去的連結還是能用。
SetChanged = 題組在另一個分頁改過了，所以沒有移除任何題目。
HintsAreOff = 未加入：這局結束前，提示是關閉的。
SetPutBack = 已放回題組。
PuzzlesAreForTwo = 未加入：兩人的棋局才能出題。
NothingLeftToSolve = 未加入：這局已經結束，請選前面的局面。
AllMovesLose = 未加入：{ $mark }怎麼下都會輸。
NoWrongMove = 未加入：每一步都一樣好，沒有答案可以找。
WinTooDeep = 未加入：{ $mark }能贏，但步數太多，算不清楚。試試後面的局面吧。
NothingToProve = 未加入：無法證明這裡有必勝的下法，或有要化解的威脅。
SetIsFull = 未加入：一個題組最多{ $most }題。
SetTooLong = 未加入：連結會變得太長。
AlreadyInSet = 這一題已經在題組裡了。
TitleTooLong = 標題太長了，最多{ $most }個字。

## Live play: the connection

Unreachable = 連不上即時對戰，還在嘗試…
BrokerRefused = { $thing ->
  [Topic] 對戰伺服器拒絕了這局的主題（topic）：{ $reason }。
  [Message] 對戰伺服器不接受這麼大的訊息：{ $reason }。
  [Session] 對戰伺服器中斷了連線：{ $reason }。
  *[Connection] 對戰伺服器拒絕連線：{ $reason }。
}
NobodyThere = 正在等朋友再次開啟這局棋。
NewerVersion = 有朋友的版本比較新，請重新整理後繼續。

## Live play: people

SeatsFree = { $count ->
  [1] 正在等朋友加入。
  *[other] 正在等{ $count }位朋友加入。
}
Joined = { $player }加入了。
Away = { $count ->
  [1] { $players }暫時不在。
  *[other] { $players }都暫時不在。
}
IsItYou = 是你嗎？
TakeSeat = 我是{ $mark }
HasLeft = { $player }退出了，其他人繼續下。
YouHaveLeft = 你已退出這局，其他人繼續下。
IsBack = { $player }回來了。
YouPlay = 你是{ $mark }。
YouAre = 你是{ $player }。
AwaitingMove = 正在等{ $player }下棋。
Watching = 座位滿了，你正在觀戰。
Watchers = { $count }人觀戰中。
TitleWhenAwaited = 輪到你了！{ $title }

## Live play: questions

AsksToUndo = { $player }想悔棋。
AsksToRestart = { $player }想重來。
AsksForRematch = { $player }想再戰一局。
AsksToPlayOn = { $player }想繼續下，不等{ $players }了。
AsksForSeat = 另一個瀏覽器想接手當{ $player }。
AwaitingAnswer = 等待回覆中…
SaidNo = { $player }不同意。
TookItBack = { $player }取消了請求。
ConfirmResign = { $players ->
  [2] 這局要認輸嗎？
  *[other] 要認輸嗎？其他人會繼續下。
}
ConfirmPlayOn = { $rest ->
  [1] 要結束這局，算{ $players }輸嗎？
  *[other] 不等{ $players }，繼續下嗎？
}

## Live play: refusals

FixedWhileLive = 即時對戰中不能更改這一項。
OnlyOwnName = 即時對戰中，每個人只能改自己的名字。

## Study

StudyTip = 替每一方下棋，或擺一個局面。
StudyStart = 起始局面。
StudyClosed = 已關閉研究。
StudyAfterEnd = 這局結束後才能研究。
StudyIsOver = 這個變化下完了。退回去試試別的下法吧。
LinePromoted = 已把這個變化排到最前面。
AlreadyMainLine = 這已經是主線了。
LineDeleted = 已刪除這一步和之後的棋步。按「悔棋」可以找回。
NoMoveToDelete = 請先選一步棋。
NoOtherLine = 這一步沒有其他變化。
ChangeUndone = 已取消上一次的修改。
ChangeRedone = 已恢復修改。
NoChangeToUndo = 沒有可以取消的修改。
NoChangeToRedo = 沒有可以恢復的修改。
BoardTurned = 棋盤已旋轉。
BoardMirrored = 棋盤已翻轉。
TextTooLong = 文字太長了，最多{ $most }個字。
MoreLines = 還有{ $count }個
DrawnOnBoard = 棋盤上的標記：{ $things }。
DrawnLabel = { $cell }標著{ $text }
DrawnShape = { $shape ->
  [Triangle] { $cell }有三角形
  [Square] { $cell }有正方形
  [Circle] { $cell }有圓圈
  *[Cross] { $cell }有叉叉
}
SetUpTip = 點一下放棋子，再點一下拿掉。
Impossible = 不能這樣擺：{ $error }。
SetUpDone = 局面擺好了，輪到{ $player }。
SetUpAsNew = 這是新的研究，原本的存在「我的棋局」裡。
BoardCleared = 棋盤已清空。
Analyse = 分析
SearchFigures = 深度{ $depth }，每秒{ $speed }個局面。
SearchProved = 已證明。
SearchStopped = 已停止。
WinsIn = { $count }步勝
LosesIn = { $count }步敗
MoveWins = 勝
MoveLoses = 敗
MoveDraws = 平手
Percent = { $percent }%
CandidateName = { $verdict }：{ $cells }。
PictureCopied = 已複製圖片。
PictureNotCopied = 瀏覽器無法複製圖片，請改用儲存。
PictureNotMade = 瀏覽器無法產生圖片。

## How the computer thinks

TreeLegend = 每個局面下方寫著輪到誰，以及它的分數：{ $first }贏是+1，平手是0，{ $second }贏是−1。點一下就能展開。
TreeIsPruned = α-β剪枝會跳過不影響選擇的部分，所以≤和≥只表示範圍。點灰色的局面看看原因。
TreeIsFolded = 旋轉或翻轉後相同的局面，分數也相同，所以只用一個代表。
TreeTooLarge = 遊戲樹只能畫兩人的棋局，而且空格最多9個。試試範例吧。
PlayWalk = 播放
WalkTooLong = 空格不超過{ $most }個才能逐步示範。先下幾步棋，或試試範例。
WalkBegins = { $is_max ->
  [yes] 輪到{ $mark }，它會試過每一步，找出最高的分數。
  *[no] 輪到{ $mark }，它會試過每一步，找出最低的分數。
}
WalkTries = { $mark }試下{ $cell }，現在輪到{ $next }。
WalkEndsInWin = { $mark }試下{ $cell }，結果{ $winner }贏了，所以這個局面是{ $worth }分。
WalkEndsInDraw = { $mark }試下{ $cell }，結果平手，所以這個局面是0分。
WalkPicks = { $is_max ->
  [yes] { $mark }從{ $worths }中選最高的，所以這個局面是{ $worth }分。
  *[no] { $mark }從{ $worths }中選最低的，所以這個局面是{ $worth }分。
}
WalkTakesOnly = { $mark }在這裡只試了一步，所以這個局面就用它的分數：{ $worth }。
WalkSkips = { $mark }在這裡能得到{ $worth }分，但{ $rival }在別處已經有{ $elsewhere }分，不必走到這裡，所以跳過其餘{ $count }種下法。
WalkChooses = { $mark }下在{ $cell }。
TreeRoot = 目前的局面。
TreeAfter = 下了{ $cells }之後。
TreeTurn = 輪到{ $mark }。
TreeFinished = 這局結束了。
TreeWorth = 分數：{ $worth }。
TreeSkipped = 已跳過。
TreeBest = 在最佳變化上。
TreeImages = 代表{ $count }個對稱局面。
TreeCensus = 下完的棋局有{ $games }種。不同的局面有{ $positions }種，對稱的算同一種則有{ $classes }種。

## Names and joints

Player = 玩家{ $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] 三角形
  [square] 正方形
  [black] 黑方
  [white] 白方
  [red] 紅方
  [yellow] 黃方
  [green] 綠方
  [pink] 粉紅方
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] 三角形
  [square] 正方形
  [black] 黑子
  [white] 白子
  [red] 紅色棋子
  [yellow] 黃色棋子
  [green] 綠色棋子
  [pink] 粉紅色棋子
}
SmallBoardName = { $place ->
  [0] 左上的小棋盤
  [1] 上方的小棋盤
  [2] 右上的小棋盤
  [3] 左邊的小棋盤
  [4] 中央的小棋盤
  [5] 右邊的小棋盤
  [6] 左下的小棋盤
  [7] 下方的小棋盤
  *[8] 右下的小棋盤
}
RulesName = { $rules ->
  [misere] 反向棋
  [vanish] 消失棋
  [ultimate] 終極井字
  [renju] 連珠
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] 入門
  [easy] 簡單
  [medium] 普通
  [hard] 困難
  [best] 最強
  *[human] 真人
}
Quoted = 「{ $text }」
EmptyList = 無
Sentences = { $first }{ $next }
Later = { $sentence }
Plain = { $message }
NoLineLeft = 已經沒有人能贏了。

## Errors. They follow a colon, or end a program's own sentence.

NotACell = { $number ->
  [none] { $text }不是棋盤上的位置：請寫直行的字母加橫列的數字，例如b2
  *[other] 第{ $number }步的{ $text }不是棋盤上的位置：請寫直行的字母加橫列的數字，例如b2
}
OffBoard = { $number ->
  [none] { $cell }超出了{ $width }×{ $height }的棋盤
  *[other] 第{ $number }步的{ $cell }超出了{ $width }×{ $height }的棋盤
}
CellTaken = { $number ->
  [none] { $cell }已經有棋子了
  *[other] 第{ $number }步的{ $cell }已經有棋子了
}
Restricted = { $number ->
  [none] 不能下在{ $cell }：{ $restriction }
  *[other] 第{ $number }步不能下在{ $cell }：{ $restriction }
}
FullColumn = 那個直行滿了
NotGoneYet = 那裡的棋子要等這一步下完才消失
FallsTo = 那個直行的棋子會掉到{ $lowest }
SentTo = 要下在{ $board }
ClosedBoard = { $board }已分出勝負
Forbidden = { $foul ->
  [Overline] 長連是黑方的禁手
  [DoubleFour] 四四是黑方的禁手
  *[DoubleThree] 三三是黑方的禁手
}
ChoiceIsDue = 要先選顏色
PlayedAfterEnd = { $number ->
  [none] 不能下在{ $cell }：這局已經結束
  *[other] 第{ $number }步不能下在{ $cell }：這局已經結束
}
OutOfRange = { $setting ->
  *[Width] 棋盤寬度必須是{ $least }到{ $most }，不能是{ $given }
  [Height] 棋盤高度必須是{ $least }到{ $most }，不能是{ $given }
  [InARow] 連線子數必須是{ $least }到{ $most }，不能是{ $given }
  [Players] 人數必須是{ $least }到{ $most }，不能是{ $given }
  [Undos] 悔棋次數必須是{ $least }到{ $most }，不能是{ $given }
  [Clock] 時間必須是{ $least }到{ $most }秒，不能是{ $given }
  [Increment] 每步加秒必須是{ $least }到{ $most }秒，不能是{ $given }
}
LineTooLong = { $width }×{ $height }的棋盤放不下{ $in_a_row }子連線
BoardTooBig = { $rules }的棋盤最多{ $most }格，不能是{ $board }
OtherBoard = { $rules }的棋盤必須是{ $only }，不能是{ $board }
RulesForTwo = { $rules }只能2人玩，不能{ $players }人
NoSwapHere = Swap開局只能2人玩，規則要是經典、剛好五連或連珠
NoPositionHere = 消失棋、終極井字和Swap開局都不能擺棋
NotAMark = 局面裡不能有{ $text }：請用A、B、C或D，空格用「.」
PositionLength = 局面必須和棋盤一樣有{ $cells }格，不能是{ $count }格
FloatingMark = { $cell }的棋子下面是空的
FinishedLine = { $from }到{ $to }已經連線，這局結束了
AbsentStarter = { $players }人的棋局不能由玩家{ $letter }先下
AbsentSeat = { $players }人的棋局沒有玩家{ $letter }的座位
NotABoard = { $text }不是棋盤規格：請寫成寬x高x連線子數，例如4x4x3
NotAChoice = { $of ->
  *[Player] 沒有{ $text }這位玩家：請用{ $choices }
  [Rules] 沒有{ $text }這種規則：請用{ $choices }
  [Level] 沒有{ $text }這種難度：請用{ $choices }
  [Seat] 沒有{ $text }這種座位：請用{ $choices }
  [Draw] 沒有{ $text }這種平手：請用{ $choices }
  [Format] 沒有{ $text }這種棋譜格式：請用{ $choices }
  [Opening] 沒有{ $text }這種開局規則：請用{ $choices }
  [Side] 開局時沒有{ $text }這個選項：請用{ $choices }
  [View] 沒有{ $text }這種畫面：請用{ $choices }
}
NotASwitch = { $key }不能設為{ $text }：請用on或off
NotANumber = { $key }必須是不太大的整數，不能是{ $text }
NameTooLong = 名字太長了，最多{ $most }個字。
NotAField = { $text }不是像board=4x4x3這樣的設定
UnknownKey = 沒有{ $text }這項設定
RepeatedKey = { $text }出現了兩次
TooLong = { $input ->
  [Line] 這一行太長了：上限是{ $kilobytes } KB
  [Link] 連結太長了：上限是{ $kilobytes } KB
  [MoveList] 棋步清單太長了：上限是{ $kilobytes } KB
  *[Paste] 文字太長了：上限是{ $kilobytes } KB
}
NotAnEntry = { $text }不是位置，也不是指令：請輸入像b2這樣的位置，或輸入「說明」
NeedsColumn = { $text }少了直行的字母，要像b2這樣寫
CountOffBoard = { $counted ->
  *[Cell] { $width }×{ $height }的棋盤沒有第{ $given }格：只有1到{ $last }
  [Row] { $width }×{ $height }的棋盤沒有第{ $given }橫列：只有1到{ $last }
  [Column] { $width }×{ $height }的棋盤沒有第{ $given }直行：只有1到{ $last }
}
CutShort = 連結不完整，請對方再傳一次
NotAnInvitation = 邀請已損毀，請對方再傳一次
ResignedAfterEnd = 棋局結束後不能認輸
NotADeparture = { $text }不是像C4這樣的玩家加步數
CannotLeave = 玩家{ $letter }不能在那一步退出
ChoiceNotDue = 開局規則不允許在那一步這樣選
NoGameInAddress = 網址的#後面沒有棋局
NothingPasted = 輸入框是空的
DrawNotAllowed = 棋盤大於3×3而且還沒下完，才能同意平手

## Errors in game records

Record = { $kind }
RecordTooLong = 棋譜太長了：上限是{ $megabytes } MB
NestedTooDeep = 棋譜的變化太多層了：上限是{ $most }層
RecordCutShort = 棋譜不完整：少了右括號
NoMoves = 棋譜裡沒有棋步
ForeignFormat = 它的格式是{ $name }，但只能讀取SGF、.psq、PlayOK的文字和棋步清單
NotSgf = 棋譜在{ $text }的地方損毀了
OtherGame = { $is_go ->
  [yes] 這是圍棋的棋譜：如果其實是五子棋，請指定規則，或加上GM[4]
  *[no] 這是其他棋類的棋譜：它的GM是{ $text }，五子棋是4
}
NotASize = { $text }不是像15x15這樣的棋盤大小
NotAPoint = 第{ $number }步的{ $text }不是棋盤上的點
NotASetUpPoint = 有棋子擺在{ $text }，但棋盤上沒有這個點
Pass = 第{ $number }步是虛手（Pass），這個遊戲不能這樣下
OutOfTurn = 第{ $number }步還沒輪到那一方
SetUpStones = 第{ $number }步之前擺了棋子，但只有一開始才能擺棋
NotForSgf = SGF只能儲存兩人的五子棋，規則要是經典、剛好五連或連珠
NotForPsq = psq只能儲存從空棋盤開始、採經典規則的兩人五子棋

## A cell on 3x3

ClassicPlace = { $cell ->
  [a1] 左上角（a1）
  [b1] 上排中間（b1）
  [c1] 右上角（c1）
  [a2] 左邊中間（a2）
  [b2] 正中央（b2）
  [c2] 右邊中間（c2）
  [a3] 左下角（a3）
  [b3] 下排中間（b3）
  *[c3] 右下角（c3）
}

## Clues. The coach states only what is proved; a judgement says "looks" or "seems".

CanWinNow = 你這一步就能贏。
RivalCanWin = { $is_next ->
  *[yes] { $rival }下一步就能贏。
  [no] { $rival }下一輪就能贏。
}
CanFork = 你可以做出雙重威脅：同時有兩個地方能贏。
RivalReadyToFork = { $rival }快要做出雙重威脅了：同時有兩個地方能贏。
CanForceWin = 你有必勝的下法。
OneMoveOnly = 只有一個地方能下。
OneSafeMove = 小心！只有一種下法是安全的。
RivalWinsPerfectly = { $rival }只要不失誤就能贏。
PlanToBuild = 下一步還沒有人能贏，把你的線連長一點吧。
PlanToHinder = 下一步還沒有人能贏，去擋{ $rival }的路吧。
PlanToStart = 下一步還沒有人能贏，開始連一條線吧。
PlanToAvoid = 別讓自己的棋子連成一線。
CanTakeBoard = 你可以拿下一個小棋盤。
Beware = { $harm ->
  [OwnLine] 小心！別讓自己連成一線。
  [Uncovers] 你最舊的棋子即將消失，那條線不安全。
  [DropOnTop] 小心！有一步會讓{ $rival }疊在上面獲勝。
  [SendsToWin] 小心！別把{ $rival }送到能贏得整局的小棋盤。
  [BrokenLine] 你最舊的棋子即將消失，它那條線贏不了。
  [Overline] 小心！連得太長不算贏。
  [FreeChoice] 小心！如果讓{ $rival }任選，對方就能拿下一個小棋盤。
  *[SendsToTake] 小心！有一個小棋盤可能被{ $rival }拿下。
}
NobodyWinsNext = 下一步還沒有人能贏。
LookAtLit = { $look ->
  [stones] 看看亮起的點。
  [discs] 看看亮起的洞。
  *[paper] 看看亮起的格子。
}
PressHintAgain = 再按一次「提示」，就知道下哪裡。
Lit = 亮起的位置：{ $cells }。
LitCell = { $cell }

## Hints

PlayToWin = 下在{ $cell }，連成一線就贏了。
PlayToBlock = 下在{ $cell }，擋住那條線。
BlockInVain = 這樣對方還有別的贏法，但不一定會發現。
SecondThreat = 對方下在{ $cell }也能贏，但不一定會發現。
SecondThreatUnless = 對方下在{ $cell }也能贏，除非{ $blocker }去擋。
OtherThreat = { $rival }下在{ $cell }也能贏。
PlayToFork = 下在{ $cell }，做出雙重威脅。接著你在{ $threats }都有機會贏。
RivalCouldFork = { $rival }可以在{ $cell }做出雙重威脅。
PlayThereFirst = 搶先下在{ $cell }，就能阻止。
PlayToForceBlock = 下在{ $cell }，對方就得先去{ $threat }擋你。
PlayToStopFork = 下在{ $cell }就能阻止。
PlayThis = 下在{ $cell }。
PlayAndStopFork = 下在{ $cell }，還能阻止{ $rival }的雙重威脅。
FirstReply = { $forks ->
  [yes] 如果{ $rival }下{ $defence }，你就下{ $reply }，做出雙重威脅：同時有兩個地方能贏。
  *[no] 如果{ $rival }下{ $defence }，你就下{ $reply }。
}
LaterReply = { $forks ->
  [yes] 對方再下{ $defence }，你就下{ $reply }，做出雙重威脅：同時有兩個地方能贏。
  *[no] 對方再下{ $defence }，你就下{ $reply }。
}
PlayOnlyMove = 下在{ $cell }，沒有別的地方能下了。
HoldsTheDraw = 只有這一步能守住平手。下別的地方，{ $rival }就能贏。
AnySquare = 下哪裡都可以，例如{ $cell }。
TryThis = 試試{ $cell }。
MeritThreat = { $is_lost ->
  [yes] 這一步看起來最有機會：接著下{ $threat }就能贏。
  *[no] 這一步看起來不錯：接著下{ $threat }就能贏。
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] 這一步看起來最有機會：能加長你的線，又能擋{ $rival }的路。
  *[no] 這一步看起來不錯：能加長你的線，又能擋{ $rival }的路。
}
MeritBuilds = { $is_lost ->
  [yes] 這一步看起來最有機會：能加長你的線。
  *[no] 這一步看起來不錯：能加長你的線。
}
MeritHinders = { $is_lost ->
  [yes] 這一步看起來最有機會：能擋住{ $rival }的線。
  *[no] 這一步看起來不錯：能擋住{ $rival }的線。
}
MeritRoom = { $is_lost ->
  [yes] 這一步看起來最有機會：有{ $lines }條線可以經過這裡。
  *[no] 這一步看起來不錯：有{ $lines }條線可以經過這裡。
}
MeritWaits = 這是一步等待的棋，不影響任何一條線。
MeritNoLine = 這一步不會讓你連成一線。
MeritTakes = 這一步能拿下{ $board }。
MeritSends = 這一步會把{ $rival }送到{ $board }，對方還拿不下那裡。
Pitfall = { $harm ->
  [OwnLine] 如果下在{ $cell }，就會連成一線而輸掉。
  [Uncovers] 你在{ $cell }的棋子即將消失，之後{ $rival }下在那裡就能贏。
  [DropOnTop] 如果下在{ $cell }，{ $rival }就能疊在上面獲勝。
  [SendsToWin] 如果下在{ $cell }，{ $rival }就能拿下一個小棋盤而獲勝。
  [BrokenLine] 你在{ $cell }的棋子即將消失，它那條線贏不了。
  [Overline] 如果下在{ $cell }，會連得太長，不算贏。
  [FreeChoice] 如果下在{ $cell }，{ $rival }就能挑一個小棋盤拿下。
  *[SendsToTake] 如果下在{ $cell }，會把{ $rival }送到對方拿得下的小棋盤。
}
MayNotBlock = { $player }不能擋在{ $cell }，因為那是禁手點。
WaitingThreat = { $is_odd ->
  [yes] 關鍵是{ $cell }的奇數威脅，在由下往上第{ $row }橫列：雙方都不失誤的話，{ $rival }會沒有安全的地方可下，只好下在它下面。
  *[no] 關鍵是{ $cell }的偶數威脅，在由下往上第{ $row }橫列：雙方都不失誤的話，{ $rival }會沒有安全的地方可下，只好下在它下面。
}

## What decided a game

LostAt = { $is_proved ->
  [yes] { $player }輸在第{ $number }步：{ $cell }。
  *[no] { $player }大概是輸在第{ $number }步：{ $cell }。
}
MissedWinAt = { $is_proved ->
  [yes] { $player }第{ $number }步下在{ $cell }，錯過了獲勝的機會。
  *[no] { $player }第{ $number }步下在{ $cell }，大概錯過了獲勝的機會。
}
WonFromStart = { $player }從一開始就有必勝的下法。
NoMistake = 沒有人失誤，下得真好！
NoDecidingMove = 勝負似乎不是由某一步決定的。

## Remarks

SeekingVerdict = 正在找決定勝負的那一步…
ReviewStart = 這是第一步之前的棋盤。在上面下棋，試試別的變化。
NotYetJudged = 教練還沒看過{ $player }的這一步。
Played = { $player }下在{ $cell }。
PlayedAndWon = { $player }下在{ $cell }，贏了。
PlayedAFoul = { $player }下在禁手點{ $cell }，輸了。
PlayedAndTook = { $player }下在{ $cell }，拿下了{ $board }。
FellInto = { $harm ->
  [OwnLine] 這一步連成一線，輸了。
  [Uncovers] { $cell }的棋子消失了，{ $rival }下在那裡就能贏。
  [DropOnTop] 這讓{ $rival }能疊在上面獲勝。
  [SendsToWin] 這讓{ $rival }能拿下一個小棋盤而獲勝。
  [BrokenLine] { $cell }的棋子消失了，所以沒有連成一線。
  [Overline] 這條線太長了，不算贏。
  [FreeChoice] 這讓{ $rival }能挑一個小棋盤拿下。
  *[SendsToTake] 這一步把{ $rival }送到了對方拿得下的小棋盤。
}
PlayedPastWin = { $player }下在{ $cell }，其實下在{ $win }就贏了。
PlayedToBlock = { $player }下在{ $cell }，擋住了{ $rival }。
PlayedAFork = { $player }下在{ $cell }，做出了雙重威脅：同時有兩個地方能贏。
PlayedAgainstFork = { $player }下在{ $cell }，暫時阻止了雙重威脅。
PlayedNoBlock = { $player }下在{ $cell }，沒有擋住{ $rival }的線。
PlayedAwayWin = { $is_proved ->
  [yes] { $player }下在{ $cell }，讓勝利溜走了。
  *[no] { $player }下在{ $cell }，似乎讓勝利溜走了。
}
PlayedWeakly = { $player }下在{ $cell }，看起來不太好。
AllowedFork = 這讓{ $rival }能在{ $cell }做出雙重威脅。
AllowedWin = { $is_threat ->
  [yes] 這讓{ $rival }有了必勝的下法，從{ $cell }的威脅開始。
  *[no] 這讓{ $rival }有了必勝的下法，從{ $cell }開始。
}
WinningAfterThat = 在這之後，{ $player }似乎勝券在握。
ForcesWin = { $player }有必勝的下法。
Unstoppable = 不管怎麼下，都擋不住{ $player }獲勝。
NoDefenceFound = { $player }能贏，也沒找到更好的下法。
PerfectlyDrawn = 雙方都不失誤就會平手。
SeemsWinning = { $player }似乎勝券在握。
SeemsBetter = { $player }似乎比較有利。
LooksEven = 雙方看起來不相上下。
BetterWas = { $benefit ->
  [Blocks] 下在{ $cell }比較好，能擋住對方。
  [Forks] 下在{ $cell }比較好，能做出雙重威脅。
  [Wins] 下在{ $cell }比較好，這樣就必勝。
  [Draws] 下在{ $cell }比較好，能守住平手。
  [StopsFork] 下在{ $cell }比較好，能阻止雙重威脅。
  *[Unproved] 下在{ $cell }比較好。
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] 下在{ $cell }似乎比較好，能擋住對方。
  [Forks] 下在{ $cell }似乎比較好，能做出雙重威脅。
  [Wins] 下在{ $cell }似乎比較好，這樣就必勝。
  [Draws] 下在{ $cell }似乎比較好，能守住平手。
  [StopsFork] 下在{ $cell }似乎比較好，能阻止雙重威脅。
  *[Unproved] 下在{ $cell }似乎比較好。
}

## Side lines

SideLineStep = 變化，第{ $count }步。
SideLineHeading = 從第{ $number }步開始的變化
GameDrawn = 這局平手。
SideLineLeft = 已回到棋局。
SideLineOver = 這個變化下完了。退回去試試別的下法吧。
LookingDeeper = 深入分析中：{ $seconds }秒…
LookedFor = 分析了{ $seconds }秒。
LookDeeper = 深入分析
StopLooking = 停止
ProvedWin = 已證明：{ $player }只要不失誤就會贏。
ProvedDraw = 已證明：雙方都不失誤就會平手。
EstimatedLead = 估計：{ $player }領先{ $lead }分（滿分100）。
BestLine = 最佳變化：{ $cells }。

## Move values

ValueWin = 勝
ValueDraw = 平手
ValueLoss = 敗
ValueGuess = { $rank ->
  [1] 看起來最好
  *[other] 看起來不錯
}
ValuesReady = 能下的位置都標出了勝負。
