### Simplified Chinese. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = 简体中文
Direction = ltr
TypedCommand = { $command ->
  [board] 棋盘
  [undo] 悔棋
  [hint] 提示
  [review] 复盘
  [restart] 重来
  [next] 下一题
  [show] 看答案
  *[help] 帮助
}
Player = 玩家{ $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] 三角
  [square] 方块
  [black] 黑棋
  [white] 白棋
  [red] 红棋
  [yellow] 黄棋
  [green] 绿棋
  [pink] 粉棋
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] 三角
  [square] 方块
  [black] 黑子
  [white] 白子
  [red] 红子
  [yellow] 黄子
  [green] 绿子
  [pink] 粉色棋子
}
SmallBoardName = { $place ->
  [0] 左上小棋盘
  [1] 正上方小棋盘
  [2] 右上小棋盘
  [3] 正左方小棋盘
  [4] 中央小棋盘
  [5] 正右方小棋盘
  [6] 左下小棋盘
  [7] 正下方小棋盘
  *[8] 右下小棋盘
}
RulesName = { $rules ->
  [misere] 反向棋
  [vanish] 消失棋
  [ultimate] 终极井字棋
  [renju] 连珠
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] 入门
  [easy] 简单
  [medium] 中等
  [hard] 困难
  [best] 最强
  *[human] 真人
}
Quoted = “{ $text }”
ValueWin = 胜
ValueDraw = 平
ValueLoss = 负
ValueGuess = { $rank ->
  [1] 看起来最好
  *[other] 看起来不错
}
EmptyList = 无
Sentences = { $first }{ $next }
Later = { $sentence }
Plain = { $message }
StatusSaid = { $status }。
Turn = 轮到{ $player }
Winner = { $player }获胜
Draw = 平局
PersonPut = { $player }把{ $mark }下在了{ $cell }。
ComputerPut = { $is_named ->
  [yes] { $player }把{ $mark }下在了{ $cell }。
  *[no] 电脑把{ $mark }下在了{ $cell }。
}
WinningLine = 连线：{ $from }到{ $to }。
WinningBoards = 连线：{ $from }到{ $to }。
Invitation = { $is_by_column ->
  [yes] 选一列吧。
  *[no] { $look ->
    [stones] 选一个交叉点吧。
    *[paper] 选一个格子吧。
  }
}
Goal = { $rules ->
  [misere] 连成{ $in_a_row }子就输。
  [vanish] 连成{ $in_a_row }子就赢。旧棋子会消失。
  [ultimate] { $in_a_row }个小棋盘连成一线就赢。
  [exact] 正好连成{ $in_a_row }子才算赢。
  [renju] 连成{ $in_a_row }子就赢。黑棋有禁手。
  *[classic] 连成{ $in_a_row }子就赢。
}
TapAgain = 再点一下{ $cell }即可落子。
SquareTaken = { $look ->
  [stones] 这里已经有棋子了，换个点吧。
  *[paper] 这格已经有棋子了，换一格吧。
}
Refused = { $error }。
PlayerWon = { $player }赢了！
NoLineLeft = 现在谁也赢不了了。
GameEnds = 本局到此结束。
Resigned = { $player }认输了。
RanOutOfTime = { $player }超时了。
Forfeited = { $player }被判负。
AskToResign = { $player }，这局要认输吗？
OffersDraw = { $player }提议和棋。
DrawAgreed = 双方同意和棋。
DrawDeclined = 不同意和棋，继续下。
LowOnTime = { $player }的时间不多了。
TimeLeft = { $player }：{ $minutes }分{ $seconds }秒。
NoClocks = 这局不计时。
MadeALine = { $player }连成一线，输了。
LineTooLongToWin = 连成{ $length }子是长连，正好{ $in_a_row }子才算赢。
GoesNext = { $cell }的{ $mark }即将消失。
MarkGone = { $cell }的{ $mark }消失了。
MarkStillThere = 这个棋子要等你下完才消失，请换一格。
MovesLeft = 再下{ $count }步就算平局。
MoveLimitReached = { $count }步内无人连线，平局。
ColumnIsFull = 这一列已经满了。
PlayInBoard = 请下在{ $board }。
PlayInAnyBoard = 任选一个能下的小棋盘。
BoardIsWon = 这个小棋盘已分出胜负，换一个吧。
BoardWon = { $player }拿下了{ $board }。
WouldSend = { $board ->
  [none] 接下来可任选能下的小棋盘。
  *[other] 接下来要下在{ $board }。
}
IsForbidden = { $foul ->
  [Overline] 禁手：长连。
  [DoubleFour] 禁手：四四。
  *[DoubleThree] 禁手：三三。
}
ForbiddenPoints = { $mark }的禁手点：{ $cells }。
LostByFoul = { $player }因禁手判负。
PlaceStone = { $is_black ->
  [yes] { $player }，请摆一颗黑子（{ $number }/{ $count }）。
  *[no] { $player }，请摆一颗白子（{ $number }/{ $count }）。
}
ChooseColour = { $may_add ->
  [yes] { $player }，请选颜色，或再摆两子让对方选。
  *[no] { $player }，请选颜色：下一步轮到白棋。
}
ChooseFirst = 请先用按钮选择颜色。
Chose = { $choice ->
  [black] { $player }选了黑棋。
  [white] { $player }选了白棋。
  *[add] { $player }再摆两子。
}
ComputerChose = { $choice ->
  [black] 电脑选了黑棋。
  *[white] 电脑选了白棋。
}
ChoiceUndone = 已撤销选择。
NoHintInOpening = 选定颜色后才有提示。
Undone = 已悔棋，收回{ $cells }。
DrawUndone = 已悔棋，撤销平局。
Redone = 已恢复{ $cells }。
DrawRedone = 已恢复平局。
UndosLeft = 还能悔棋{ $count }次。
UndosUnlimited = 悔棋不限次数。
NothingToUndo = 现在没有棋可悔。
NoUndosLeft = 本局的悔棋次数用完了。
NothingToRedo = 没有可以恢复的棋。
ComputerThinking = 电脑正在思考……
WaitForComputer = 请等电脑落子。
ComputerFailed = 电脑没能落子。
ComputerNotLoaded = 电脑对手加载失败，请检查网络。
CoachThinking = 教练正在思考……
CoachFailed = 教练没能给出答案。
CoachNotLoaded = 教练加载失败，请检查网络。
PartMissing = 部分内容加载失败，请检查网络。
BrowserTooOld = 这个浏览器无法运行电脑对手和教练，请换用较新的浏览器。
NewVersionNeeded = 这需要新版本的游戏。
Paused = 对局已暂停。
Resumed = 对局继续。
Restarted = 重新开始，棋盘已清空。
StartPassed = { $look ->
  [stones] 双方交换了颜色。
  *[paper] 由下一位玩家先走。
}
OwnSettingsBack = 已按你自己的设置开始新对局。
NewGame = 新对局：{ $width }×{ $height }，{ $in_a_row }子连线，{ $players }人。
GameOpened = 已打开对局：{ $width }×{ $height }，{ $in_a_row }子连线，{ $players }人。
RulesAre = 规则：{ $name }。
LastMoveWas = 上一步下在{ $cell }。
LinkRefused = 无法打开链接：{ $error }。
PasteRefused = 无法打开：{ $error }。
ConfirmReset = 要把这个比分清零吗？
LinkCopied = 链接已复制。
LinkCopiedFromDisk = 已复制。朋友在“我的对局”里粘贴即可打开。
NoLink = 没有可以返回的链接局面。
Unscored = 链接中已结束的对局不计分。
NoLastGame = 没有可以找回的未完成对局。
ChangedInOtherTab = 这局棋在另一个标签页里有了变动。
CannotSave = 此浏览器无法保存对局，但你仍然可以玩。
CannotRead = 暂时无法读取已保存的对局和比分，已先略过。
StorageFull = 存储空间已满，新的落子未保存。
SendToFriend = 把它发给朋友吧。
AwaitLink = 收到{ $player }的链接后，请打开它。
YourTurn = 轮到你了。
NotYourTurn = 现在轮到{ $player }。
OnlyOwnUndo = 只能悔你自己的上一步棋。
ResultStands = 用链接对战时，结果不能撤销。
RematchAfter = 再来一局。上一局的结果是“{ $status }”。
FriendRestarted = 朋友开始了新的一局。
LinkIsOlder = 这个链接比你的对局旧，对局保持不变。
LinkOfEarlierGame = 这个链接属于上一局。你的新对局保持不变。
LinkChangesMove = 这个链接改了之前的一步棋。你的对局保持不变。
LinkPlaysYourMove = 这个链接替你下了棋。你的对局保持不变。
PlayingBothSides = 现在各方都在这台设备上下棋。
LeftLiveGame = 你已离开实时对战，座位会为你保留。
NoLivePlay = 这个版本不支持实时对战。
Connecting = 正在连接……
FriendSeated = { $players }由朋友来下。
ComputerSeated = { $players }由电脑来下。难度：{ $level }。
StartsNext = 下一局{ $player }先下。
ClockFromNextGame = 计时设置从下一局起生效。
EachStartsInTurn = 从下一局起，大家轮流先下。
KnownWin = 先手有必胜的下法。
KnownLoss = 后手有必胜的下法。
KnownDraw = 双方都不出错就是平局。
ScoreReset = 比分已清零。
HintsOn = 提示已开启。
HintsOff = 提示已关闭，直到本局结束。
NameGiven = { $player }执{ $mark }。
ValuesReady = 能下的位置已标出胜负。
LegendForPlayer = 对{ $player }来说：+ 胜，= 平，− 负，1? 估计最佳
LegendForMove = 这步如果改下别处：+ 胜，= 平，− 负，1? 估计最佳
PracticeUnscored = 练习不计分。
PracticeLeft = 已回到下完的对局。
NotACell = { $number ->
  [none] { $text }不是格子：请写列字母加行号，如b2
  *[other] 第{ $number }步的{ $text }不是格子：请写列字母加行号，如b2
}
OffBoard = { $number ->
  [none] { $cell }超出了{ $width }×{ $height }的棋盘
  *[other] 第{ $number }步的{ $cell }超出了{ $width }×{ $height }的棋盘
}
CellTaken = { $number ->
  [none] { $cell }已经有棋子了
  *[other] 第{ $number }步的{ $cell }已经有棋子了
}
Restricted = { $number ->
  [none] 不能下在{ $cell }：{ $restriction }
  *[other] 第{ $number }步不能下在{ $cell }：{ $restriction }
}
FullColumn = 这一列已经满了
NotGoneYet = 那里的棋子要等这一步下完才消失
FallsTo = 这一列的棋子会落到{ $lowest }
SentTo = 要下在{ $board }
ClosedBoard = { $board }已分出胜负
Forbidden = { $foul ->
  [Overline] 黑棋不能下长连
  [DoubleFour] 黑棋不能下四四
  *[DoubleThree] 黑棋不能下三三
}
ChoiceIsDue = 要先选择颜色
PlayedAfterEnd = { $number ->
  [none] 不能下在{ $cell }：对局已结束
  *[other] 第{ $number }步不能下在{ $cell }：对局已结束
}
OutOfRange = { $setting ->
  *[Width] 棋盘宽度应为{ $least }到{ $most }，不能是{ $given }
  [Height] 棋盘高度应为{ $least }到{ $most }，不能是{ $given }
  [InARow] 连子数应为{ $least }到{ $most }，不能是{ $given }
  [Players] 人数应为{ $least }到{ $most }，不能是{ $given }
  [Undos] 悔棋次数应为{ $least }到{ $most }，不能是{ $given }
  [Clock] 用时应为{ $least }到{ $most }秒，不能是{ $given }
  [Increment] 每步加秒应为{ $least }到{ $most }秒，不能是{ $given }
}
LineTooLong = { $width }×{ $height }的棋盘上连不成{ $in_a_row }子
BoardTooBig = { $rules }规则的棋盘最多{ $most }格，不能是{ $board }
OtherBoard = { $rules }规则的棋盘应为{ $only }，不能是{ $board }
RulesForTwo = { $rules }规则限2人，不能是{ $players }人
NoSwapHere = 交换开局只能两人下，且规则须为经典、正好五连或连珠
NoPositionHere = 消失棋、终极井字棋和交换开局不能摆局面
NotAMark = 局面里不能有{ $text }：请用A、B、C、D，空位用“.”
PositionLength = 局面应和棋盘一样有{ $cells }格，而不是{ $count }格
FloatingMark = { $cell }的棋子下面是空的
FinishedLine = { $from }到{ $to }已经连成一线，对局已结束
AbsentStarter = { $players }人对局不能由玩家{ $letter }先下
AbsentSeat = { $players }人对局没有玩家{ $letter }的座位
NotABoard = { $text }不是棋盘规格：请写成宽x高x连子数，如4x4x3
NotAChoice = { $of ->
  *[Player] 没有{ $text }这个玩家：请用{ $choices }
  [Rules] 没有{ $text }这种规则：请用{ $choices }
  [Level] 没有{ $text }这个难度：请用{ $choices }
  [Seat] 没有{ $text }这种座位：请用{ $choices }
  [Draw] 没有{ $text }这种平局：请用{ $choices }
  [Format] 没有{ $text }这种棋谱格式：请用{ $choices }
  [Opening] 没有{ $text }这种开局规则：请用{ $choices }
  [Side] 开局中没有{ $text }这种选择：请用{ $choices }
  [View] 没有{ $text }这种视图：请用{ $choices }
}
NotASwitch = { $key }不能设为{ $text }：请用on或off
NotANumber = { $key }应为较小的整数，不能是{ $text }
NameTooLong = 名字太长了，最多{ $most }个字符。
NotAField = { $text }不是board=4x4x3这样的设置
UnknownKey = 没有{ $text }这项设置
RepeatedKey = { $text }出现了两次
TooLong = { $input ->
  [Line] 这一行太长了：上限是{ $kilobytes } KB
  [Link] 链接太长了：上限是{ $kilobytes } KB
  [MoveList] 着法列表太长了：上限是{ $kilobytes } KB
  *[Paste] 文本太长了：上限是{ $kilobytes } KB
}
CutShort = 链接不完整，请让对方重发
NotAnInvitation = 邀请已损坏，请让对方重发
ResignedAfterEnd = 对局已结束，不能认输
NotADeparture = { $text }不是C4这样的玩家加步数
CannotLeave = 玩家{ $letter }不能在那一步退出
ChoiceNotDue = 开局规则不允许在这一步这样选择
NoGameInAddress = 网址的#后面没有对局
NothingPasted = 输入框是空的
DrawNotAllowed = 只有棋盘大于3×3且对局未结束时，才能协议和棋
GameName = { $rules ->
  [misere] 反向棋
  [vanish] 消失棋
  [gravity] 重力棋
  [ultimate] 终极井字棋
  [exact] { $in_a_row ->
    [5] 正好五连
    *[other] 正好{ $in_a_row }连
  }
  [renju] 连珠
  *[classic] { $in_a_row ->
    [3] 井字棋
    [4] 四子棋
    [5] 五子棋
    *[other] { $in_a_row }子连线
  }
}
BoardName = 棋盘，{ $width }列{ $height }行
EmptyCell = { $cell }，空
HeldCell = { $cell }，{ $mark }
CellLeaving = 即将消失
CellBarred = 现在不能下
CellForbidden = 禁手
Estimate = 估计
ValueFor = { $value ->
  [win] { $player }可胜
  [draw] { $player }可平
  [loss] { $player }会输
  [guess-1] 估计：看起来对{ $player }最好
  [guess-2] 估计：看起来对{ $player }第二好
  *[guess-3] 估计：看起来对{ $player }第三好
}
RoleYou = 你
RoleComputer = 电脑
RoleAway = 离线
RoleLeft = 已退出
RoleFree = 空位
Pause = 暂停
Resume = 继续
UndoCount = 剩{ $count }次
PlayerCount = { $count }人
LevelBest = 最强
LevelUnbeatable = 无敌
ListMarks = 列出{ $player }的棋子
AskForName = 谁来执{ $mark }？
HelpTurns = { $rules ->
  [gravity] 轮流选一列，棋子会落到这一列最下面的空格里。
  [ultimate] 轮流在亮起的小棋盘里选一个空格。你下在小棋盘的哪个位置，对方就要去哪个位置的小棋盘下。如果那里已分出胜负或已下满，对方可任选一个能下的小棋盘。
  *[classic] { $look ->
    [stones] 轮流在空的交叉点上落子。
    *[paper] 轮流选一个空格落子。
  }
}
HelpGoal = { $rules ->
  [misere] 谁连成{ $in_a_row }子谁就输，横、竖、斜都算。
  [vanish] 连成{ $in_a_row }子就赢。你只能留下最新的{ $in_a_row }颗棋子：变淡的那颗会在你落子时消失，不能用来连线。
  [ultimate] 连成{ $in_a_row }子就能拿下一个小棋盘。拿下的{ $in_a_row }个小棋盘连成一线，就赢了这一局。
  [exact] 正好连成{ $in_a_row }子就赢，横、竖、斜都可以。连得更长（长连）不算。
  [renju] 连成{ $in_a_row }子就赢。黑棋先下，必须正好{ $in_a_row }子；白棋长连也算赢。
  *[classic] 连成{ $in_a_row }子就赢，横、竖、斜都可以。
}
HelpDraw = { $rules ->
  [vanish] 下满100步还没人赢，就是平局。
  [ultimate] 下满的小棋盘不归任何一方。没有小棋盘能下又没人赢，就是平局。
  *[classic] 棋盘下满了还没人赢，就是平局。
}
Title = 井字棋
TitleWhenAwaited = 轮到你了！{ $title }
SendTheLink = 链接已复制，发给朋友吧。
CopyTheLink = 浏览器没能复制链接，请从这里复制：
CopyTheLinkFromDisk = 浏览器没能复制链接。请从这里复制，再让朋友粘贴到“我的对局”里：

## The page

Description = 和朋友或电脑下井字棋。没有广告，无需注册。
LoadNewVersion = 加载新版本
Games = 游戏
HowToPlay = 怎么玩
Loading = 加载中……
TryAgain = 重试
TakeDraw = 算作平局
BringBack = 找回上一局
UseOwnSettings = 用我的设置
CopyLink = 复制链接
ReturnToLink = 回到链接中的局面
BackToReview = 回到下完的对局
CardsName = 玩家和比分
Draws = 平局
Wins = 胜局：
PlayWith = 对手
Friend = 朋友
Computer = 电脑
Level = 难度
LevelBeginner = 入门
LevelEasy = 简单
LevelMedium = 中等
LevelHard = 困难
LevelMixed = 混合
Undo = 悔棋
PlayAgain = 再来一局
NotRunning = 游戏未能运行
NeedsJavaScript = 请启用JavaScript后重试。
NeedsServer = 此页面需要网页服务器。要在本地玩，请打开<a href="tictactoe.html">tictactoe.html</a>。
NeedsWebAssembly = 游戏需要WebAssembly。请启用它，或换用较新的浏览器。
PartNotLoaded = 部分内容加载失败。请检查网络后重试。
VersionArriving = 新版本还在更新中，请过一分钟再试。
SlowToLoad = 加载有点慢。请再等一会儿，或者重试。
Crashed = 游戏出了点问题。点“重试”可以接着下。
HelpComputer = 一个人玩？选<b>电脑</b>吧。能赢它了，就换更高的难度。
HelpCoach = 不知道怎么下？<b>提示</b>会先给线索，再告诉你下哪里。下完后，<b>复盘</b>会指出胜负的关键，还能让你试试别的下法。
HelpGames = <b>游戏</b>里有棋题、其他规则、更大的棋盘、多人对局和<b>我的对局</b>。点玩家的卡片可以起名字。
HelpSettings = 用<b>邀请</b>可以和另一台设备上的朋友下棋。<b>设置</b>里有声音、配色和胜负标注。
HelpSwap = <b>Swap：</b>先手方摆两颗黑子和一颗白子，对方选颜色，然后白棋走。
HelpSwapTwo = <b>Swap2：</b>先手方摆两颗黑子和一颗白子。对方可以选颜色，也可以再摆一白一黑，让先手方来选。然后白棋走。
HelpFouls = 黑棋不能下这三种禁手。禁手点标有叉。
HelpDoubleThree = 三三
HelpDoubleFour = 四四
HelpOverline = 长连
HelpFoulLimits = 正好连成五子就不算禁手。不犯禁手就能变成活四的三，才算活三。
HelpKeys = 键盘和屏幕阅读器
KeyArrows = 方向键
HelpArrows = 按<kbd>Tab</kbd>进入棋盘后，在格子间移动
KeyEnter = 回车
HelpEnter = 下在当前格
HelpTyping = 输入着法，如b2；a1在左上角，除非第1行设在底部。棋子会下落时，输入列的数字或字母。也可以输入：棋盘、悔棋、提示、复盘或重来。按<kbd>Esc</kbd>离开输入框。
HelpLastMove = 重读上一步
HelpLines = 朗读当前行、列或斜线
KeyDigits = <kbd>1</kbd>到<kbd>4</kbd>
HelpMarks = 列出一位玩家的棋子
HelpButtons = 焦点在棋盘上时，这些按键才有效。每个按键也有对应的按钮：过了最后一排按钮，继续按Tab就能找到。“当前”格是最后到过或输入过的格子。
GotIt = 知道了
Redo = 恢复
Restart = 重来
Hint = 提示
Review = 复盘
Settings = 设置
TakeBlack = 执黑
TakeWhite = 执白
AddTwo = 再摆两子
JudgedName = 已分析的步数
GraphName = 每步之后谁占优的走势图
PreviousMove = 上一步
MoveListName = 着法
VariationsName = 变化
NextMove = 下一步
Close = 关闭
SideLineTip = 在棋盘上落子，试试别的变化。
BackToGame = 回到对局
ReviewOptions = 复盘选项
MoveNumbers = 显示手数
MoveNumbersNote = 复盘时标在棋子上。
ByEarName = 输入着法，或听棋盘
TypingHelp = 输入一个格子，如b2。按Esc回到棋盘。
TypeAMove = 输入着法
PlayTyped = 落子
ReadLastMove = 重读上一步
ReadRow = 朗读本行
ReadColumn = 朗读本列
ReadDiagonals = 朗读斜线
ReadClocks = 朗读时间
LogName = 着法和消息
AboutCard = 修改名字
AboutDaily = 今天的棋题还没解
AboutSuggested = 建议下在这里。
AboutLit = 教练点亮的位置。
TileClassic = 经典 <small>3×3</small>
TileFour = 大棋盘 <small>2至4人</small>
TileTwoPlayers = 双人对局 <small>4×4</small>
TileGomoku = 五子棋 <small>15×15</small>
TileFreestyle = 无禁手 <small>连5子或更多</small>
TileThreePlayers = 三人对局 <small>7×7</small>
TileFourPlayers = 四人对局 <small>9×7</small>
TileGravity = 重力棋 <small>下落连4子</small>
TileUltimate = 终极井字棋 <small>9个棋盘合一</small>
TileVanish = 消失棋 <small>只留3颗棋子</small>
TileMisere = 反向棋 <small>连成3子就输</small>
TileExact = 正好五连 <small>连5子，长连不算</small>
TileRenju = 连珠 <small>黑棋有禁手</small>
TileSwapTwo = Swap2 <small>正好五连，开局公平</small>
TilePuzzles = 棋题 <small>找出妙招</small>
TileCustom = 自定义 <small>棋盘、计时</small>
AllGames = 所有游戏
DailySolved = 已解出
PasteHeading = 粘贴链接、着法列表或棋谱
OpenPasted = 打开
OpenFile = 打开文件
OpenAsGomoku = 按五子棋打开
SaveSgf = 保存为SGF
SavePsq = 保存为.psq
ScoreNote = 不同的玩法、棋盘和玩家组合分别计分。
ResetScore = 比分清零
MyGames = 我的对局
AgainstComputer = 对电脑的战绩
Won = 胜
Drawn = 平
Lost = 负
ShowMore = 显示更多
Delete = 删除
PutBack = 找回
SaveBackup = 保存备份
ReadBackup = 恢复备份
RestoringName = 正在恢复备份
SearchGames = 按名字搜索
FilterByGame = 游戏
FilterByResult = 结果
AnyResult = 所有结果
StarterWon = 先手胜
StarterLost = 先手负
UnfinishedGames = 未完成
Studies = 研究
AddChosen = 添加所选
AddAll = 全部添加
AsPuzzle = 做题
AsPuzzleName = 做题：找出更好的下法
MakePuzzle = 用这个局面出题
AllPuzzles = 棋题
AllChapters = 全部棋题
Summary = 成绩
ShowMe = 看答案
Again = 重做
SetTitleLabel = 标题
AddPosition = 添加这个局面
ClearSet = 新建题集
SetHelp = 下棋、打开对局或复盘，停在想要的局面。然后在这里添加，也可以从“复盘选项”里添加。
StartSetAgain = 清除这些成绩
SharedName = 要发送的内容
Copy = 复制
Study = 研究
StudyThisGame = 研究这一局
StudyEmptyBoard = 或者从空棋盘开始：
StudyTitle = 研究的标题
UntitledStudy = 添加标题
SetUp = 摆棋
MoreTools = 更多
EnginePane = 引擎
EngineTip = 显示最佳着法及其胜率。
Promote = 提升变化
CommentPane = 注释
CommentTip = 给这一步写注释
BrushName = 摆放
Eraser = 橡皮
MoverName = 轮到
ClearBoard = 清空
ThisPosition = 这个局面
PlayComputer = 从这里和电脑下
TurnBoard = 旋转
MirrorBoard = 翻转
LinkHoldsOneLine = 链接只包含当前变化，不含注释。
PictureNumbers = 图片中显示手数
SavePng = 保存PNG
CopyPng = 复制PNG
SaveSvg = 保存SVG
Print = 打印
TreeTitle = 电脑怎样思考
TreeExample = 示例
StepBack = 上一步
StepOn = 下一步
AlphaBeta = α-β剪枝
FoldImages = 合并对称局面
BoardsVisited = 访问的局面数
PlainMinimax = 普通极小化极大
ImagesFolded = 合并对称
BothShortCuts = 两者都用
CustomGame = 自定义对局
RulesHeading = 规则
OpeningHeading = 开局规则
OpeningFree = 自由开局
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = 计时
ClockNote = 进行中的对局不变。
NoClock = 不计时
OtherClock = 自定义
Minutes = 每人分钟数
Increment = 每步加秒
BoardHeading = 棋盘
Width = 宽度
Height = 高度
InARow = 连子数
PlayersHeading = 玩家
TightBoard = 人多时3×3太挤了，试试9×7、连4子吧。
Person = 真人
WhoStarts = 谁先下？
EachInTurn = 轮流先下
StarterNote = 对局中途修改，从下一局起生效。
Invite = 邀请
InviteTitle = 邀请朋友
PlayLive = 实时对战
PlayLiveNote = 每下一步，对方马上就能看到。
HintsForAll = 所有人都能用提示
PlayByLink = 或者用链接下棋
QrCode = 链接的二维码
Share = 分享
SendLink = 发送链接
PlayBothSides = 双方都在本机下
TakeLink = 以链接为准
ShowInvitation = 显示链接
StopWaiting = 不等了
Resign = 认输
OfferDraw = 提和
OfferDrawShort = 提和
Leave = 离开
Yes = 好的
No = 不要
Name = 名字
Cancel = 取消
Language = 语言
LanguageOfDevice = 自动
LanguageNotLoaded = 该语言加载失败，请检查网络。
Sound = 声音
Theme = 主题
ThemeLight = 浅色
ThemeDark = 深色
ThemeSystem = 跟随系统
AllPaper = 总是用X和O
AllPaperNote = 代替黑白棋子和圆片。
MoveValues = 胜负标注
MoveValuesNote = 标出每种下法是胜、平还是负。
AllowHints = 允许提示
AllowHintsNote = 关闭后隐藏“提示”和胜负标注，直到本局结束。
RowsFromBottom = 第1行在底部
RowsFromBottomNote = 和五子棋一样。
UndoLimit = 每局悔棋次数
UndoLimitNote = 已用的次数也算在内。
Unlimited = 不限
Done = 完成

## The coach

ClassicPlace = { $cell ->
  [a1] 左上角（a1）
  [b1] 上边中间（b1）
  [c1] 右上角（c1）
  [a2] 左边中间（a2）
  [b2] 正中间（b2）
  [c2] 右边中间（c2）
  [a3] 左下角（a3）
  [b3] 下边中间（b3）
  *[c3] 右下角（c3）
}
CanWinNow = 你这一步就能赢。
RivalCanWin = { $is_next ->
  *[yes] { $rival }下一步就能赢。
  [no] { $rival }下次落子就能赢。
}
CanFork = 你可以做出双杀：同时有两处能赢。
RivalReadyToFork = { $rival }快要做出双杀了：同时有两处能赢。
CanForceWin = 你有必胜的下法。
OneMoveOnly = 只有一步能下。
OneSafeMove = 小心！只有一种下法是安全的。
RivalWinsPerfectly = { $rival }只要不出错就能赢。
PlanToBuild = 下一步谁都赢不了，把你的线连长些吧。
PlanToHinder = 下一步谁都赢不了，去挡一挡{ $rival }吧。
PlanToStart = 下一步谁都赢不了，开始连一条线吧。
PlanToAvoid = 别让自己的棋子连成一线。
CanTakeBoard = 你可以拿下一个小棋盘。
Beware = { $harm ->
  [OwnLine] 小心！别让自己连成一线。
  [Uncovers] 你最早的棋子即将消失，那条线不安全。
  [DropOnTop] 小心！有一步会让{ $rival }叠在上面获胜。
  [SendsToWin] 小心！别把{ $rival }送到能赢下整局的小棋盘。
  [BrokenLine] 你最早的棋子即将消失，它那条线赢不了。
  [Overline] 小心！连得太长是长连，不算赢。
  [FreeChoice] 小心！要是让{ $rival }任选，对方就能拿下一个小棋盘。
  *[SendsToTake] 小心！有个小棋盘{ $rival }能拿下。
}
NobodyWinsNext = 下一步谁都赢不了。
LookAtLit = { $look ->
  [stones] 看看亮起的点。
  [discs] 看看亮起的位置。
  *[paper] 看看亮起的格子。
}
PressHintAgain = 再按一次“提示”就知道下哪里。
Lit = 亮起：{ $cells }。
LitCell = { $cell }
PlayToWin = 下在{ $cell }，连成一线就赢了。
PlayToBlock = 下在{ $cell }，挡住那条线。
BlockInVain = 这样对方还有别的赢法，但未必看得到。
SecondThreat = 对方下在{ $cell }也能赢，但未必看得到。
SecondThreatUnless = 对方下在{ $cell }也能赢，除非{ $blocker }去挡。
OtherThreat = { $rival }也能在{ $cell }获胜。
PlayToFork = 下在{ $cell }做出双杀。之后你在{ $threats }都有机会获胜。
RivalCouldFork = { $rival }可以在{ $cell }做出双杀。
PlayThereFirst = 抢先下在{ $cell }，就能防住。
PlayToForceBlock = 下在{ $cell }，对方就只能先去{ $threat }挡你。
PlayToStopFork = 下在{ $cell }就能防住。
PlayThis = 下在{ $cell }。
PlayAndStopFork = 下在{ $cell }，还能防住{ $rival }的双杀。
FirstReply = { $forks ->
  [yes] 如果{ $rival }下在{ $defence }，你就在{ $reply }做出双杀：同时有两处能赢。
  *[no] 如果{ $rival }下在{ $defence }，你就下在{ $reply }。
}
LaterReply = { $forks ->
  [yes] 对方再下{ $defence }，你就在{ $reply }做出双杀：同时有两处能赢。
  *[no] 对方再下{ $defence }，你就下在{ $reply }。
}
PlayOnlyMove = 下在{ $cell }，没有别处可下了。
HoldsTheDraw = 只有这一步能守住平局。下在别处，{ $rival }就能赢。
AnySquare = 下哪里都行，比如{ $cell }。
TryThis = 试试{ $cell }。
MeritThreat = { $is_lost ->
  [yes] 这步看起来最有希望：接下来有机会在{ $threat }获胜。
  *[no] 这步看起来不错：接下来有机会在{ $threat }获胜。
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] 这步看起来最有希望：既能连长你的线，又能挡住{ $rival }。
  *[no] 这步看起来不错：既能连长你的线，又能挡住{ $rival }。
}
MeritBuilds = { $is_lost ->
  [yes] 这步看起来最有希望：能把你的线连长。
  *[no] 这步看起来不错：能把你的线连长。
}
MeritHinders = { $is_lost ->
  [yes] 这步看起来最有希望：能挡住{ $rival }的线。
  *[no] 这步看起来不错：能挡住{ $rival }的线。
}
MeritRoom = { $is_lost ->
  [yes] 这步看起来最有希望：经过这里有{ $lines }条线可以连。
  *[no] 这步看起来不错：经过这里有{ $lines }条线可以连。
}
MeritWaits = 这是一步等着，不影响任何连线。
MeritNoLine = 这步不会让你连成一线。
MeritTakes = 这步能拿下{ $board }。
MeritSends = 这步会把{ $rival }送到{ $board }，对方暂时还拿不下那里。
Pitfall = { $harm ->
  [OwnLine] 要是下在{ $cell }，就会连成一线而输棋。
  [Uncovers] 你在{ $cell }的棋子即将消失，之后{ $rival }下在那里就能赢。
  [DropOnTop] 要是下在{ $cell }，{ $rival }就能叠在上面获胜。
  [SendsToWin] 要是下在{ $cell }，{ $rival }就能拿下一个小棋盘并获胜。
  [BrokenLine] 你在{ $cell }的棋子即将消失，它那条线赢不了。
  [Overline] 要是下在{ $cell }，就成了长连，不算赢。
  [FreeChoice] 要是下在{ $cell }，{ $rival }就能挑一个小棋盘拿下。
  *[SendsToTake] 要是下在{ $cell }，就会把{ $rival }送到对方能拿下的小棋盘。
}
MayNotBlock = { $player }不能在{ $cell }挡，因为那是禁手点。
WaitingThreat = { $is_odd ->
  [yes] 胜负取决于{ $cell }的奇数威胁（从下往上第{ $row }行）：双方都下得最好时，{ $rival }会没有安全的地方可下，只能下在它下面。
  *[no] 胜负取决于{ $cell }的偶数威胁（从下往上第{ $row }行）：双方都下得最好时，{ $rival }会没有安全的地方可下，只能下在它下面。
}
LostAt = { $is_proved ->
  [yes] { $player }输在第{ $number }步：{ $cell }。
  *[no] { $player }很可能输在第{ $number }步：{ $cell }。
}
MissedWinAt = { $is_proved ->
  [yes] { $player }第{ $number }步下在{ $cell }，错过了胜机。
  *[no] { $player }第{ $number }步下在{ $cell }，很可能错过了胜机。
}
WonFromStart = { $player }从一开始就有必胜的下法。
NoMistake = 谁都没有失误，下得真好！
NoDecidingMove = 似乎没有哪一步单独决定了胜负。
Played = { $player }下在{ $cell }。
PlayedAndWon = { $player }下在{ $cell }，赢了。
PlayedAFoul = { $player }下在禁手点{ $cell }，输了。
PlayedAndTook = { $player }下在{ $cell }，拿下了{ $board }。
FellInto = { $harm ->
  [OwnLine] 这步连成一线，输了。
  [Uncovers] { $cell }的棋子消失了，{ $rival }下在那里就能赢。
  [DropOnTop] 这让{ $rival }能叠在上面获胜。
  [SendsToWin] 这让{ $rival }能拿下一个小棋盘并获胜。
  [BrokenLine] { $cell }的棋子消失了，所以没连成线。
  [Overline] 这是长连，不算赢。
  [FreeChoice] 这让{ $rival }能挑一个小棋盘拿下。
  *[SendsToTake] 这步把{ $rival }送到了对方能拿下的小棋盘。
}
PlayedPastWin = { $player }下在{ $cell }，其实下在{ $win }就赢了。
PlayedToBlock = { $player }下在{ $cell }，挡住了{ $rival }。
PlayedAFork = { $player }下在{ $cell }，做出了双杀：同时有两处能赢。
PlayedAgainstFork = { $player }下在{ $cell }，暂时防住了双杀。
PlayedNoBlock = { $player }下在{ $cell }，没有挡住{ $rival }的线。
PlayedAwayWin = { $is_proved ->
  [yes] { $player }下在{ $cell }，错过了胜机。
  *[no] { $player }下在{ $cell }，似乎错过了胜机。
}
PlayedWeakly = { $player }下在{ $cell }，看起来不太好。
AllowedFork = 这让{ $rival }能在{ $cell }做出双杀。
AllowedWin = { $is_threat ->
  [yes] 这让{ $rival }有了必胜的下法，从{ $cell }开始进攻。
  *[no] 这让{ $rival }有了必胜的下法，第一步是{ $cell }。
}
WinningAfterThat = 这之后，{ $player }似乎胜利在望。
ForcesWin = { $player }有必胜的下法。
Unstoppable = 怎么下都挡不住{ $player }获胜。
NoDefenceFound = { $player }能赢，没有找到更好的下法。
GameDrawn = 这局是平局。
PerfectlyDrawn = 双方都不出错就是平局。
SeemsWinning = { $player }似乎胜利在望。
SeemsBetter = { $player }似乎占优。
LooksEven = 局面看起来不相上下。
BetterWas = { $benefit ->
  [Blocks] 下在{ $cell }更好，能挡住对方。
  [Forks] 下在{ $cell }更好，能做出双杀。
  [Wins] 下在{ $cell }更好，能确保获胜。
  [Draws] 下在{ $cell }更好，能守住平局。
  [StopsFork] 下在{ $cell }更好，能防住双杀。
  *[Unproved] 下在{ $cell }更好。
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] 下在{ $cell }似乎更好，能挡住对方。
  [Forks] 下在{ $cell }似乎更好，能做出双杀。
  [Wins] 下在{ $cell }似乎更好，能确保获胜。
  [Draws] 下在{ $cell }似乎更好，能守住平局。
  [StopsFork] 下在{ $cell }似乎更好，能防住双杀。
  *[Unproved] 下在{ $cell }似乎更好。
}
ProvedWin = 已证明：{ $player }只要不出错就能赢。
ProvedDraw = 已证明：双方都不出错就是平局。
EstimatedLead = 估计：{ $player }领先{ $lead }分（满分100）。
BestLine = 最佳变化：{ $cells }。

## Typing, the review and Invite

HowToType = 输入一个格子，如b2，也可以输入：棋盘、悔棋、提示、复盘或重来。按Esc离开输入框。
NoHintNow = 对局已结束。请输入“复盘”或“重来”。
NoReviewYet = 下完一局才能复盘。
NoMoveYet = 还没有人落子。
RowRead = 第{ $number }行：{ $cells }。
ColumnRead = { $letter }列：{ $cells }。
DiagonalsRead = 左上到右下：{ $down }。左下到右上：{ $up }。
MarksRead = { $look ->
  [paper] { $player }，{ $mark }：{ $cells }。
  *[stones] { $player }：{ $cells }。
}
NotInGame = 本局没有{ $player }。
CellRead = { $cell } { $content }
CellsRead = { $from }到{ $to } { $content }
HoldsMark = { $mark }
HoldsNothing = 空
HoldsValue = 空（{ $value }）
NotAnEntry = { $text }不是格子或命令：请输入格子（如b2）或“帮助”
NeedsColumn = { $text }还缺列字母，要像b2这样写
CountOffBoard = { $counted ->
  *[Cell] { $width }×{ $height }的棋盘没有第{ $given }格：只有第1到{ $last }格
  [Row] { $width }×{ $height }的棋盘没有第{ $given }行：只有第1到{ $last }行
  [Column] { $width }×{ $height }的棋盘没有第{ $given }列：只有第1到{ $last }列
}
SeekingVerdict = 正在寻找决定胜负的一步……
ReviewStep = 第{ $step }步，共{ $count }步。
ReviewStart = 这是开局前的棋盘。在上面落子，试试别的变化。
NotYetJudged = 教练还没分析{ $player }的这一步。
ReviewClosed = 复盘已关闭。
Annotation = 注释：{ $text }
PlainMove = 第{ $number }步，{ $player }，{ $cell }
DecidingMove = 第{ $number }步，{ $player }，{ $cell }，关键的一步
MistakenMove = 第{ $number }步，{ $player }，{ $cell }，失误
DoubtfulMove = 第{ $number }步，{ $player }，{ $cell }，疑问手
TryAgainFromHere = 从这里再试一次
PlayOnFromHere = 从这里接着下
NothingBetter = 没找到肯定更好的下法
PractisingAs = 你来当{ $player }，和电脑对弈。
SideLineStep = 变化，第{ $count }步。
SideLineHeading = 从第{ $number }步起的变化
SideLineLeft = 已回到对局。
SideLineOver = 这个变化下完了。退回去试试别的下法吧。
LookingDeeper = 正在深入分析：{ $seconds }秒……
LookedFor = 分析了{ $seconds }秒。
LookDeeper = 深入分析
StopLooking = 停止
HowLinksWork = 把这个链接发给朋友。之后每下一步，就给对方发一个新链接。
HowLiveWorks = 把这个链接发给朋友，或让朋友扫码，就能马上看到彼此下的每一步。
GameLink = 对局链接
InvitationLink = 邀请链接
CopyByHand = 浏览器没能复制链接。链接已选中，请手动复制。

## My games

ListedRules = { $rules ->
  [classic] { $width }×{ $height }，{ $in_a_row }子连线
  [ultimate] { $name }
  [exact] { $name }，{ $width }×{ $height }
  [renju] { $name }
  *[other] { $name }，{ $width }×{ $height }，{ $in_a_row }子连线
}
ListedOpening = { $rules }，{ $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player }（{ $level }）
  *[no] 电脑（{ $level }）
}
Versus = { $first } 对 { $next }
Unfinished = 未完成，已下{ $count }步
WonBy = { $player }获胜
WonByComputer = 电脑获胜
InPractice = 练习：{ $result }
ListedStudy = 研究，共{ $count }步
NoGamesYet = 还没有对局。你下的每一局都会保存在这里。
NoGameFound = 没有符合的对局。
SetAside = 有{ $count }条记录损坏，已单独存放，其余都在。
LastBackup = { $date ->
  [none] 浏览器可能会删除你的对局。你还没有备份。
  *[other] 浏览器可能会删除你的对局。上次备份：{ $date }。
}
GameDeleted = 对局已删除。
GameUndeleted = 对局已放回列表。
GameGone = 这局棋已经不在了。
NameOfLevel = { $seat ->
  [beginner] 入门
  [easy] 简单
  [medium] 中等
  [hard] 困难
  *[best] 最强
}
RunOfWins = 连赢两局！
RunOfLosses = 试试简单一点的？
DrawIsPrize = 没人能下得更好了！
TryLevel = 下一级：{ $level }
TryEasierLevel = 降一级：{ $level }
TryGame = 试试{ $name }
Stars = 星星：{ $levels }
StarEarned = 赢了“{ $level }”，得到一颗星！
Streak = 已连续{ $count }天
FileRefused = 无法打开“{ $name }”：{ $error }。
FileUnreadable = 无法读取“{ $name }”。
NoRecord = “{ $name }”不是棋谱（SGF、.psq或着法列表）。
IsItGomoku = 这份棋谱标的是围棋或别的棋。它是五子棋吗？
NoResult = 文件里没有结果。
GamesOfFile = 文件里有{ $count }局
GameUnreadable = 第{ $number }局无法添加：{ $error }。
NoGameChosen = 请先勾选对局。
GamesAdded = 添加了{ $count }局。
GamesNotStored = 这个浏览器无法保存这些对局。
OpenedFirstGame = 只打开了第一局。
SavedAs = 正在保存“{ $name }”，请到下载内容里查看。
BackupRead = { $count ->
  [0] 已读取备份，里面没有新的对局。
  *[other] 已读取备份，添加了{ $count }局。
}
ResultsRead = 其中的棋题进度已添加。
NothingNew = 这份备份里没有新内容。
NoRoomToRestore = 存储空间已满，备份只读取了一部分，已添加{ $count }局。请腾出空间后再恢复一次。
NoBackup = “{ $name }”不是本游戏的备份。未做任何更改。
DamagedBackup = “{ $name }”已损坏或不完整。未做任何更改。
NewerBackup = “{ $name }”来自较新版本的游戏。未做任何更改。请刷新页面后重试。
BackupTooLong = “{ $name }”太大了：备份的上限是{ $megabytes } MB。未做任何更改。
NowhereToRestore = 此浏览器无法保存数据，所以没有读取备份。

## Records

Record = { $kind }
RecordTooLong = 棋谱太长了：上限是{ $megabytes } MB
NestedTooDeep = 棋谱的变化嵌套太深：最多{ $most }层
RecordCutShort = 棋谱不完整：有括号没有闭合
NoMoves = 棋谱里没有着法
ForeignFormat = 它的格式是{ $name }，只能读取SGF、.psq、PlayOK文本和着法列表
NotSgf = 棋谱在{ $text }处损坏
OtherGame = { $is_go ->
  [yes] 这是围棋的棋谱：如果其实是五子棋，请指定规则，或加上GM[4]
  *[no] 这是其他棋类的棋谱：它的GM是{ $text }，五子棋的是4
}
NotASize = { $text }不是15x15这样的棋盘尺寸
NotAPoint = 第{ $number }步的{ $text }不是棋盘上的点
NotASetUpPoint = 预摆的棋子在{ $text }，棋盘上没有这个点
Pass = 第{ $number }步是停一手，本游戏不支持
OutOfTurn = 第{ $number }步还没轮到这一方
SetUpStones = 第{ $number }步之前摆了棋子，但只能在开始时摆子
NotForSgf = SGF只能保存双人五子棋，且规则须为经典、正好五连或连珠
NotForPsq = psq只能保存经典规则、从空棋盘开始的双人五子棋

## Puzzles

ToWin = { $count ->
  [1] { $mark }先下，一步获胜
  [2] { $mark }先下，两步获胜
  [3] { $mark }先下，三步获胜
  [4] { $mark }先下，四步获胜
  [5] { $mark }先下，五步获胜
  *[other] { $mark }先下，{ $count }步获胜
}
ToStop = { $count ->
  [1] { $mark }先下，别让{ $other }下一步获胜
  [2] { $mark }先下，别让{ $other }两步获胜
  [3] { $mark }先下，别让{ $other }三步获胜
  *[other] { $mark }先下，别让{ $other }在{ $count }步内获胜
}
ToKeepWin = { $mark }先下，找出制胜的一步
ToHoldDraw = { $mark }先下，守住平局
LadderHeading = 第{ $number }题：{ $chapter }
OnceMore = 错题重做：第{ $number }题
TodaysPuzzle = 每日一题
SetHeading = 第{ $number }/{ $count }题：{ $title }
FromYourGame = 来自你的对局
PuzzleOpened = { $heading }。棋盘有{ $width }列{ $height }行。{ $task }。
HowToHearMarks = 在棋盘上按1或2，可以听棋子的位置。
MarkPut = { $mark }下在{ $cell }。
Checking = 正在检查……
RightMove = 下对了！
KeepGoing = { $count ->
  [1] 下对了！再找出最后一步吧。
  *[other] 下对了！再下{ $count }步就能赢。
}
StillThreatened = 这步很安全，但威胁还在。现在来化解它吧。
PuzzleSolved = 解开了！真棒。
WrongAndLoses = { $cell }不对：{ $mark }下在{ $reply }就能赢。再试试。
WinsTooSlowly = { $cell }也能赢，但比较慢：{ $mark }下在{ $reply }还能撑一阵。再试试。
FallsShort = { $cell }不对：{ $mark }下在{ $reply }，你就无法在规定步数内获胜。再试试。
LosesAtOnce = { $cell }不对：连成一线就输了。再试试。
EndsInDraw = { $cell }不对：这样就成平局了。再试试。
TakenBack = 你的这步棋已收回。
NotJudged = 这台设备没来得及判断{ $cell }，这步棋已收回。
LookAtMarks = 看看亮起的棋子。
LookAtRow = 看看第{ $number }行。
PlayHere = 下在{ $cell }。
NoSolutionFound = 这台设备没能找到答案。
WatchSolution = 请看……
SolutionShown = 答案：{ $line }。
NotInPuzzle = 做题时请输入一个格子，也可以输入：棋盘、提示、看答案、重来或下一题。
NextPuzzle = 下一题
SkipPuzzle = 跳过
ShareResult = 分享
ToReview = 复盘
PuzzlesLeft = 已回到你的对局。
BackInReview = 已回到复盘。
NewsOfGame = 你的对局有新动静。按“关闭”去看看。
NoSuchPuzzle = 没有{ $text }这道题。题号是1到{ $last }。
DamagedSet = 这个题集已损坏或不完整，请让对方重发链接。
TooManyInSet = 这个题集的题太多了，上限是{ $most }题。
SetOverSize = 这个题集太长了，上限是{ $kilobytes } KB。
TwiceInSet = 这个题集里有一道题重复了。
PuzzlesTitle = 棋题
NameOfChapter = { $key ->
  *[win-in-one] 一步获胜
  [block] 挡住对方
  [fork] 双杀
  [stop-a-fork] 防住双杀
  [hold-the-draw] 守住平局
  [win-in-two] 两步获胜
  [win-in-three] 三步获胜
  [fours] 冲四
  [threes] 活三
  [long-attacks] 连续进攻
  [gravity] 重力棋
  [ultimate] 终极井字棋
  [vanish] 消失棋
  [misere] 反向棋
  [exact] 正好五连
  [renju] 连珠
  [odd-and-even] 奇偶威胁
}
ChapterIdea = { $key ->
  *[win-in-one] 找出能让你连成一线的格子。
  [block] 对方只差一格就赢时，抢先占住它。
  [fork] 同时做出两处能赢的地方，对方只能挡住一处。
  [stop-a-fork] 看看对方能在哪里做出双杀，提前破坏它。
  [hold-the-draw] 多想几步，找出不会输的下法。
  [win-in-two] 在大一点的棋盘上，两头都没被堵住的线也是双杀。
  [win-in-three] 先下一步让对方不得不挡，再做出双杀。
  [fours] 冲四必须马上挡，所以每次冲四都能保住先手。
  [threes] 活三不能不挡，所以要一步做出双活三，或者四三。
  [long-attacks] 连续冲四、做活三，不给对方还手的机会。
  [gravity] 棋子会下落，对方一挡，可能正好把你垫到上面一格。
  [ultimate] 你下的格子决定对方去哪个小棋盘，把对方送到挡不住你的地方吧。
  [vanish] 旧棋子会消失，哪颗挡路的棋子快消失了，就从哪里进攻。
  [misere] 连成一线就输，所以别给对方留下安全的格子。
  [exact] 六子长连不算赢，要找正好五连的下法。
  [renju] 黑棋不能下禁手点。执白时，冲一个只能在禁手点挡的四。
  [odd-and-even] 从下往上数行。棋盘快下满时，先手得到奇数行，后手得到偶数行，所以要在自己的行上制造威胁。
}
ChapterEnd = { $is_whole ->
  [yes] 这一章你全都解开了！
  *[no] 这一章到此结束。剩下的题可以以后再做。
}
StartOrContinue = { $has_begun ->
  [yes] 继续
  *[no] 开始
}
NextChapter = 下一章
MissedPuzzles = 错题本
MissedCount = { $count }题待重做
SolvedCount = 已解开{ $solved }/{ $count }题
Tally = 共{ $count }题，解开{ $solved }题：{ $first }题一次做对，{ $helped }题靠提示或重试解开。
PuzzleResult = { $result ->
  [first] 一次做对
  [helped] 靠提示或重试解开
  *[unsolved] 还没解开
}
NumberedResult = 第{ $number }题：{ $result }
DailyResult = 井字棋每日一题（{ $date }）：{ $result }。
SetResult = { $title }：{ $tally } { $marks }
Copied = 已复制，粘贴到消息里就能发送。
NotCopied = 浏览器没能复制。内容已选中，请手动复制。
OwnSet = 自编题集
OwnSetCount = { $count ->
  [0] 自己出题，一个链接就能分享
  *[other] 已有{ $count }题
}
SetTitle = { $text }
UntitledSet = 未命名题集
TrySet = 试做
Proving = 正在用这个局面出题……
PuzzleAdded = 已添加为第{ $number }题：{ $task }。
RemovePuzzle = 移除第{ $number }题
PuzzleRemoved = 这道题已移除。
SetCleared = 题集已清空。之前发出的链接仍然有效。
SetChanged = 题集在另一个标签页里改过了，所以没有移除任何题。
HintsAreOff = 未添加：本局结束前不能使用提示。
SetPutBack = 已放回题集。
PuzzlesAreForTwo = 未添加：只有双人对局才能出题。
NothingLeftToSolve = 未添加：这局已经结束，请选之前的局面。
AllMovesLose = 未添加：{ $mark }怎么下都会输。
NoWrongMove = 未添加：每种下法都一样好，没什么可找的。
WinTooDeep = 未添加：{ $mark }能赢，但步数太多，无法算清。试试后面的局面吧。
NothingToProve = 未添加：无法证明这里有必胜的下法，或有需要化解的威胁。
SetIsFull = 未添加：一个题集最多{ $most }题。
SetTooLong = 未添加：链接会太长。
AlreadyInSet = 这道题已经在题集里了。
TitleTooLong = 标题太长了，最多{ $most }个字符。

## Live play

Unreachable = 连不上实时对战，正在重试……
BrokerRefused = { $thing ->
  [Topic] 服务器拒绝了本局的主题：{ $reason }。
  [Message] 服务器不接受这么大的消息：{ $reason }。
  [Session] 服务器断开了连接：{ $reason }。
  *[Connection] 服务器拒绝了连接：{ $reason }。
}
NobodyThere = 正在等朋友重新打开这局棋。
NewerVersion = 有朋友在用较新的版本，请刷新后继续。
SeatsFree = 正在等{ $count }位朋友加入。
Joined = { $player }加入了。
Away = { $count ->
  [1] { $players }暂时不在。
  *[other] { $players }都暂时不在。
}
IsItYou = 是你吗？
TakeSeat = 我执{ $mark }
HasLeft = { $player }已退出，其他人继续。
YouHaveLeft = 你已退出本局，其他人继续。
IsBack = { $player }回来了。
YouPlay = 你执{ $mark }。
YouAre = 你是{ $player }。
AwaitingMove = 正在等{ $player }落子。
Watching = 座位已满，你正在观战。
Watchers = { $count }人在观战。
AsksToUndo = { $player }请求悔棋。
AsksToRestart = { $player }请求重来。
AsksForRematch = { $player }想再来一局。
AsksToPlayOn = { $player }请求不等{ $players }，继续下。
AsksForSeat = 另一个浏览器请求接替{ $player }。
AwaitingAnswer = 正在等待回复……
SaidNo = { $player }没有同意。
TookItBack = { $player }撤回了请求。
ConfirmResign = { $players ->
  [2] 这局要认输吗？
  *[other] 要认输吗？其他人会继续下。
}
ConfirmPlayOn = { $rest ->
  [1] 结束本局，判{ $players }负吗？
  *[other] 不等{ $players }，继续下吗？
}
FixedWhileLive = 实时对战中不能更改这一项。
OnlyOwnName = 实时对战中，每个人只能改自己的名字。

## Study

StudyTip = 替各方落子，或者摆一个局面。
StudyStart = 起始局面。
StudyClosed = 研究已关闭。
StudyAfterEnd = 这局结束后才能研究。
StudyIsOver = 这个变化已结束。退一步可以试别的着法。
LinePromoted = 已提升这个变化。
AlreadyMainLine = 这已经是主线。
LineDeleted = 已删除这一步及之后的着法。按“悔棋”可以找回。
NoMoveToDelete = 请先选一步棋。
NoOtherLine = 这一步没有其他变化。
ChangeUndone = 已撤销上一次修改。
ChangeRedone = 已恢复修改。
NoChangeToUndo = 没有可撤销的修改。
NoChangeToRedo = 没有可恢复的修改。
BoardTurned = 棋盘已旋转。
BoardMirrored = 棋盘已翻转。
TextTooLong = 文字太长了，最多{ $most }个字符。
MoreLines = 还有{ $count }个
DrawnOnBoard = 棋盘上的标记：{ $things }。
DrawnLabel = { $cell }标{ $text }
DrawnShape = { $shape ->
  [Triangle] { $cell }标三角
  [Square] { $cell }标方块
  [Circle] { $cell }标圆圈
  *[Cross] { $cell }标叉
}
SetUpTip = 点一下放棋子，再点一下拿掉。
Impossible = 这个局面不成立：{ $error }。
SetUpDone = 局面已摆好，轮到{ $player }。
SetUpAsNew = 这是新的研究，原来的保存在“我的对局”里。
BoardCleared = 棋盘已清空。
Analyse = 分析
SearchFigures = 深度{ $depth }，每秒{ $speed }个局面。
SearchProved = 已证明。
SearchStopped = 已停止。
WinsIn = { $count }步胜
LosesIn = { $count }步负
MoveWins = 胜
MoveLoses = 负
MoveDraws = 平
Percent = { $percent }%
CandidateName = { $verdict }：{ $cells }。
PictureCopied = 图片已复制。
PictureNotCopied = 这个浏览器没能复制图片，请改用保存。
PictureNotMade = 这个浏览器无法生成图片。

## How the computer thinks

TreeLegend = 棋盘下方是轮到谁和分值：+1是{ $first }胜，0是平局，−1是{ $second }胜。点棋盘可以展开。
TreeIsPruned = α-β剪枝跳过不会改变选择的部分，所以≤和≥只是界限。点灰色的棋盘看原因。
TreeIsFolded = 旋转或翻转后相同的局面，分值也相同，所以只看一个。
TreeTooLarge = 博弈树只适用于两人对局，空位不超过9个。试试示例吧。
PlayWalk = 播放
WalkTooLong = 演示要求空位不超过{ $most }个。先下几步，或者试试示例。
WalkBegins = { $is_max ->
  [yes] 轮到{ $mark }，它要逐个试走，找出最高的分值。
  *[no] 轮到{ $mark }，它要逐个试走，找出最低的分值。
}
WalkTries = { $mark }试走{ $cell }，现在轮到{ $next }。
WalkEndsInWin = { $mark }试走{ $cell }，{ $winner }获胜，所以这个局面的分值是{ $worth }。
WalkEndsInDraw = { $mark }试走{ $cell }，结果是平局，所以这个局面的分值是0。
WalkPicks = { $is_max ->
  [yes] { $mark }从{ $worths }中取最高的，所以这个局面的分值是{ $worth }。
  *[no] { $mark }从{ $worths }中取最低的，所以这个局面的分值是{ $worth }。
}
WalkTakesOnly = { $mark }在这里只试了一步，所以这个局面取它的分值：{ $worth }。
WalkSkips = { $mark }在这里能得到{ $worth }，但{ $rival }在别处已有{ $elsewhere }，不必走到这里，所以跳过其余{ $count }种下法。
WalkChooses = { $mark }走{ $cell }。
TreeRoot = 当前局面。
TreeAfter = 走{ $cells }之后。
TreeTurn = 轮到{ $mark }。
TreeFinished = 对局已结束。
TreeWorth = 分值：{ $worth }。
TreeSkipped = 已跳过。
TreeBest = 在最佳变化上。
TreeImages = 代表{ $count }个对称局面。
TreeCensus = 完整对局共{ $games }种。不同局面{ $positions }个，合并对称后{ $classes }个。
