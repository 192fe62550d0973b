### Japanese. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = 日本語
Direction = ltr
TypedCommand = { $command ->
  [board] ボード
  [undo] もどす
  [hint] ヒント
  [review] ふりかえり
  [restart] はじめから
  [next] つぎへ
  [show] こたえ
  *[help] ヘルプ
}
Player = { $letter }さん
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] さんかく
  [square] しかく
  [black] 黒
  [white] 白
  [red] 赤
  [yellow] 黄色
  [green] みどり
  [pink] ピンク
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] さんかく
  [square] しかく
  [black] 黒石
  [white] 白石
  [red] 赤のコマ
  [yellow] 黄色のコマ
  [green] みどりのコマ
  [pink] ピンクのコマ
}
SmallBoardName = { $place ->
  [0] 左上のボード
  [1] 上のまん中のボード
  [2] 右上のボード
  [3] 左のまん中のボード
  [4] まん中のボード
  [5] 右のまん中のボード
  [6] 左下のボード
  [7] 下のまん中のボード
  *[8] 右下のボード
}
RulesName = { $rules ->
  [misere] ぎゃくルール
  [vanish] きえるマーク
  [ultimate] スーパー三目
  [renju] 連珠
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] はじめて
  [easy] かんたん
  [medium] ふつう
  [hard] むずかしい
  [best] さいきょう
  *[human] 人
}
Quoted = 「{ $text }」
ValueWin = 勝ち
ValueDraw = 引き分け
ValueLoss = 負け
ValueGuess = { $rank ->
  [1] 一番よさそう
  *[other] よさそう
}
EmptyList = なし
Sentences = { $first }{ $next }
Later = { $sentence }
Plain = { $message }
StatusSaid = { $status }。
Turn = { $player }の番
Winner = { $player }のかち
Draw = ひきわけ
PersonPut = { $player }が{ $cell }に{ $mark }をおきました。
ComputerPut = { $is_named ->
  [yes] { $player }が{ $cell }に{ $mark }をおきました。
  *[no] CPUが{ $cell }に{ $mark }をおきました。
}
WinningLine = ライン：{ $from }から{ $to }。
WinningBoards = ライン：{ $from }から{ $to }。
Invitation = { $is_by_column ->
  [yes] れつをえらんでね。
  *[no] { $look ->
    [stones] おく点をえらんでね。
    *[paper] マスをえらんでね。
  }
}
Goal = { $rules ->
  [misere] { $in_a_row }こならべたらまけ。
  [vanish] { $in_a_row }こならべたらかち。古いマークはきえます。
  [ultimate] 小さいボードを{ $in_a_row }こならべたらかち。
  [exact] ぴったり{ $in_a_row }こならべたらかち。
  [renju] { $in_a_row }こならべたらかち。黒には禁手があります。
  *[classic] { $in_a_row }こならべたらかち。
}
TapAgain = もういちどタップで{ $cell }におきます。
SquareTaken = そこはうまっています。ほかをえらんでね。
Refused = { $error }。
PlayerWon = { $player }がかちました！
NoLineLeft = もう、だれもかてません。
GameEnds = ここでおしまいです。
Resigned = { $player }がこうさんしました。
RanOutOfTime = { $player }の時間切れです。
Forfeited = { $player }の反則負けです。
AskToResign = { $player }、こうさんしますか？
OffersDraw = { $player }がひきわけを提案しています。
DrawAgreed = 合意でひきわけになりました。
DrawDeclined = ひきわけにせず、つづけます。
LowOnTime = { $player }ののこり時間がわずかです。
TimeLeft = { $player }：{ $minutes }分{ $seconds }秒。
NoClocks = このゲームに時計はありません。
MadeALine = ならべた{ $player }のまけです。
LineTooLongToWin = { $length }こでは長すぎます（長連）。かてるのは、ぴったり{ $in_a_row }こです。
GoesNext = つぎは{ $cell }の{ $mark }がきえます。
MarkGone = { $cell }の{ $mark }がきえました。
MarkStillThere = そのマークは、おいたあとで消えます。ほかのマスをえらんでね。
MovesLeft = あと{ $count }手でひきわけです。
MoveLimitReached = { $count }手でそろわず、ひきわけです。
ColumnIsFull = そのれつはいっぱいです。
PlayInBoard = { $board }においてね。
PlayInAnyBoard = あいているボードにおいてね。
BoardIsWon = そのボードはとられています。ほかをえらんでね。
BoardWon = { $player }が{ $board }をとりました。
WouldSend = { $board ->
  [none] そのつぎは、すきなボードをえらべます。
  *[other] そのつぎは{ $board }です。
}
IsForbidden = { $foul ->
  [Overline] 禁手：長連です。
  [DoubleFour] 禁手：四四です。
  *[DoubleThree] 禁手：三三です。
}
ForbiddenPoints = { $mark }の禁点：{ $cells }。
LostByFoul = { $player }の禁手負けです。
PlaceStone = { $is_black ->
  [yes] { $player }、黒石をおいてください（{ $number }/{ $count }）。
  *[no] { $player }、白石をおいてください（{ $number }/{ $count }）。
}
ChooseColour = { $may_add ->
  [yes] { $player }、色をえらぶか、石を2こたして相手にまかせてください。
  *[no] { $player }、色をえらんでください。つぎは白の番です。
}
ChooseFirst = 先にボタンで色をえらんでください。
Chose = { $choice ->
  [black] { $player }は黒をえらびました。
  [white] { $player }は白をえらびました。
  *[add] { $player }は石を2こたします。
}
ComputerChose = { $choice ->
  [black] CPUは黒をえらびました。
  *[white] CPUは白をえらびました。
}
ChoiceUndone = 選択をとりけしました。
NoHintInOpening = ヒントは色がきまってからです。
Undone = { $cells }をとりけしました。
DrawUndone = ひきわけをとりけしました。
Redone = { $cells }をおきなおしました。
DrawRedone = またひきわけにしました。
UndosLeft = あと{ $count }回もどせます。
UndosUnlimited = 何回でももどせます。
NothingToUndo = もどせる手がありません。
NoUndosLeft = このゲームでは、もうもどせません。
NothingToRedo = すすめる手がありません。
ComputerThinking = CPUがかんがえています…
WaitForComputer = CPUがおくまで、まってね。
ComputerFailed = CPUがうまく動きませんでした。
ComputerNotLoaded = CPUを読みこめません。ネット接続を確認してください。
CoachThinking = コーチがかんがえています…
CoachFailed = コーチは答えられませんでした。
CoachNotLoaded = コーチを読みこめません。ネット接続を確認してください。
PartMissing = ゲームの一部を読みこめません。ネット接続を確認してください。
BrowserTooOld = このブラウザではCPUとコーチが動きません。新しいブラウザを使ってください。
NewVersionNeeded = ゲームの新しいバージョンが必要です。
Paused = ゲームをとめています。
Resumed = ゲームをつづけます。
Restarted = ボードをからっぽにしました。
StartPassed = { $look ->
  [stones] 黒と白を入れかえました。
  *[paper] つぎのプレイヤーからはじめます。
}
OwnSettingsBack = 自分のせっていで、新しいゲームです。
NewGame = 新しいゲーム：よこ{ $width }、たて{ $height }、{ $in_a_row }目並べ、{ $players }人。
GameOpened = ゲームを開きました：よこ{ $width }、たて{ $height }、{ $in_a_row }目並べ、{ $players }人。
RulesAre = ルール：{ $name }。
LastMoveWas = さいごの手は{ $cell }です。
LinkRefused = リンクを開けません：{ $error }。
PasteRefused = 開けません：{ $error }。
ConfirmReset = このスコアを0にもどしますか？
LinkCopied = リンクをコピーしました。
LinkCopiedFromDisk = コピーしました。友だちは「きろく」にはりつけると開けます。
NoLink = もどれるリンクの局面がありません。
Unscored = 終局後のリンクはスコアに入りません。
NoLastGame = もどれるとちゅうのゲームはありません。
ChangedInOtherTab = このゲームは別のタブで変わりました。
CannotSave = このブラウザでは保存できませんが、あそぶことはできます。
CannotRead = 保存したゲームとスコアは今は読み込めないため、ふくまれていません。
StorageFull = 空きがなく、新しい手は保存されません。
SendToFriend = これを友だちに送ってね。
AwaitLink = { $player }のリンクがとどいたら開いてね。
YourTurn = あなたの番です。
NotYourTurn = { $player }の番です。
OnlyOwnUndo = もどせるのは、自分のさいごの手だけです。
ResultStands = リンク対戦では、けっかはもどせません。
RematchAfter = もう1回しょうぶです。前回は「{ $status }」でした。
FriendRestarted = 友だちが新しいゲームをはじめました。
LinkIsOlder = そのリンクは今のゲームより前のものです。何も変えていません。
LinkOfEarlierGame = それは前のゲームのリンクです。新しいゲームはそのままです。
LinkChangesMove = そのリンクは前の手を変えています。ゲームはそのままです。
LinkPlaysYourMove = そのリンクはあなたの手も進めています。ゲームはそのままです。
PlayingBothSides = この端末で全員の手をおけます。
LeftLiveGame = ライブ対戦をはなれました。席はのこっています。
NoLivePlay = この版では、ライブ対戦はできません。
Connecting = 接続中…
FriendSeated = { $players }は友だちがうけもちます。
ComputerSeated = { $players }はCPUがうけもちます。レベル：{ $level }。
StartsNext = つぎのゲームは{ $player }からです。
ClockFromNextGame = 時計はつぎのゲームからかわります。
EachStartsInTurn = つぎのゲームから、先手をじゅんばんにかわります。
KnownWin = 先手に必勝法があります。
KnownLoss = 後手に必勝法があります。
KnownDraw = 最善をつくすと引き分けです。
ScoreReset = スコアを0にもどしました。
HintsOn = ヒントはオンです。
HintsOff = ゲームがおわるまで、ヒントはオフです。
NameGiven = { $mark }は{ $player }です。
ValuesReady = おけるところに、手の評価を表示しています。
LegendForPlayer = { $player }から見て：+ 勝ち、= 引き分け、− 負け、1? 予想1位
LegendForMove = この手のかわりに：+ 勝ち、= 引き分け、− 負け、1? 予想1位
PracticeUnscored = 練習はスコアに入りません。
PracticeLeft = おわったゲームにもどりました。
NotACell = { $number ->
  [none] { $text }というマスはありません。b2のように、列の文字と行の番号で書いてください
  *[other] { $number }手目の{ $text }というマスはありません。b2のように、列の文字と行の番号で書いてください
}
OffBoard = { $number ->
  [none] { $cell }は{ $width }×{ $height }のボードの外です
  *[other] { $number }手目の{ $cell }は{ $width }×{ $height }のボードの外です
}
CellTaken = { $number ->
  [none] { $cell }はもううまっています
  *[other] { $number }手目の{ $cell }はもううまっています
}
Restricted = { $number ->
  [none] { $cell }にはおけません。{ $restriction }
  *[other] { $number }手目の{ $cell }にはおけません。{ $restriction }
}
FullColumn = その列はいっぱいです
NotGoneYet = そのマークが消えるのはこの手のあとです
FallsTo = その列のコマは{ $lowest }におちます
SentTo = おけるのは{ $board }です
ClosedBoard = { $board }はもうとられています
Forbidden = { $foul ->
  [Overline] 黒は長連を作れません
  [DoubleFour] 黒は四四を作れません
  *[DoubleThree] 黒は三三を作れません
}
ChoiceIsDue = 先に色をえらんでください
PlayedAfterEnd = { $number ->
  [none] { $cell }にはおけません。ゲームはおわっています
  *[other] { $number }手目の{ $cell }にはおけません。ゲームはおわっています
}
OutOfRange = { $setting ->
  *[Width] ボードのよこは{ $given }ではなく、{ $least }から{ $most }にしてください
  [Height] ボードのたては{ $given }ではなく、{ $least }から{ $most }にしてください
  [InARow] ならべる数は{ $given }ではなく、{ $least }から{ $most }にしてください
  [Players] 人数は{ $given }ではなく、{ $least }から{ $most }にしてください
  [Undos] もどせる回数は{ $given }ではなく、{ $least }から{ $most }にしてください
  [Clock] 持ち時間は{ $given }ではなく、{ $least }から{ $most }秒にしてください
  [Increment] 加算時間は{ $given }ではなく、{ $least }から{ $most }秒にしてください
}
LineTooLong = { $width }×{ $height }のボードに{ $in_a_row }こはならびません
BoardTooBig = { $rules }のボードは{ $most }マスまでです。{ $board }は使えません
OtherBoard = { $rules }は{ $only }専用で、{ $board }は使えません
RulesForTwo = { $rules }は{ $players }人用ではなく2人用です
NoSwapHere = スワップ開局にできるのは、通常ルール、「ぴったり五目」、連珠の2人用ゲームだけです
NoPositionHere = 「きえるマーク」「スーパー三目」とスワップ開局では、盤面編集はできません
NotAMark = 局面に{ $text }は使えません。A、B、C、Dと、空きの . にしてください
PositionLength = 局面はボードと同じ{ $cells }マスにしてください（今は{ $count }マス）
FloatingMark = { $cell }のコマの下が空いています
FinishedLine = { $from }から{ $to }がもうならんでいて、勝負がついています
AbsentStarter = { $players }人のゲームでは、{ $letter }さんは先手になれません
AbsentSeat = { $players }人のゲームに、{ $letter }さんの席はありません
NotABoard = { $text }というボードはありません。4x4x3のように「よこxたてxならべる数」で書いてください
NotAChoice = { $of ->
  *[Player] { $text }というプレイヤーはいません。{ $choices }にしてください
  [Rules] { $text }というルールはありません。{ $choices }にしてください
  [Level] { $text }というレベルはありません。{ $choices }にしてください
  [Seat] { $text }という席の種類はありません。{ $choices }にしてください
  [Draw] { $text }という引き分けの種類はありません。{ $choices }にしてください
  [Format] { $text }という棋譜の形式はありません。{ $choices }にしてください
  [Opening] { $text }という開局規定はありません。{ $choices }にしてください
  [Side] 開局に{ $text }という選択はありません。{ $choices }にしてください
  [View] { $text }という表示はありません。{ $choices }にしてください
}
NotASwitch = { $key }に{ $text }は使えません。onかoffにしてください
NotANumber = { $key }は{ $text }ではなく、小さい整数にしてください
NameTooLong = なまえが長すぎます。{ $most }文字までです。
NotAField = { $text }は、board=4x4x3のような形になっていません
UnknownKey = { $text }という項目はありません
RepeatedKey = { $text }が2回あります
TooLong = { $input ->
  [Line] その行は長すぎます。{ $kilobytes }KBまでです
  [Link] リンクが長すぎます。{ $kilobytes }KBまでです
  [MoveList] 手順が長すぎます。{ $kilobytes }KBまでです
  *[Paste] テキストが長すぎます。{ $kilobytes }KBまでです
}
CutShort = リンクが不完全です。送りなおしてもらってね
NotAnInvitation = 招待リンクがこわれています。送りなおしてもらってね
ResignedAfterEnd = おわったゲームでは、こうさんできません
NotADeparture = { $text }は、C4のようなプレイヤーと手数ではありません
CannotLeave = { $letter }さんは、その手ではぬけられません
ChoiceNotDue = この開局では、その手でその選択はできません
NoGameInAddress = アドレスの#のあとにゲームがありません
NothingPasted = 何も入力されていません
DrawNotAllowed = 合意で引き分けにできるのは、3×3より大きい対戦中のゲームだけです
GameName = { $rules ->
  [misere] ぎゃくルール
  [vanish] きえるマーク
  [gravity] おとしならべ
  [ultimate] スーパー三目
  [exact] { $in_a_row ->
    [5] ぴったり五目
    *[other] ぴったり{ $in_a_row }目
  }
  [renju] 連珠
  *[classic] { $in_a_row ->
    [3] 三目並べ
    [4] 四目並べ
    [5] 五目並べ
    *[other] { $in_a_row }目並べ
  }
}
BoardName = ボード、よこ{ $width }、たて{ $height }
EmptyCell = { $cell }、あき
HeldCell = { $cell }、{ $mark }
CellLeaving = つぎにきえます
CellBarred = 今はおけません
CellForbidden = 禁点
Estimate = 予想
ValueFor = { $value ->
  [win] { $player }の勝ち
  [draw] { $player }は引き分け
  [loss] { $player }の負け
  [guess-1] 予想：{ $player }にとって一番よさそう
  [guess-2] 予想：{ $player }にとって2番目によさそう
  *[guess-3] 予想：{ $player }にとって3番目によさそう
}
RoleYou = あなた
RoleComputer = CPU
RoleAway = 不在
RoleLeft = 退出
RoleFree = 空席
Pause = とめる
Resume = つづける
UndoCount = あと { $count }回
PlayerCount = { $count }人
LevelBest = さいきょう
LevelUnbeatable = むてき
ListMarks = { $look ->
  [stones] { $player }の石を読む
  [discs] { $player }のコマを読む
  *[paper] { $player }のマークを読む
}
AskForName = { $mark }はだれですか？
HelpTurns = { $rules ->
  [gravity] じゅんばんに、たてのれつをえらびます。コマは、あいているいちばん下のマスにおちます。
  [ultimate] じゅんばんに、光っているボードのあいたマスをえらびます。あいては、そのマスと同じばしょにあるボードにおきます。そのボードがとられているか、いっぱいのときは、あいているボードをじゆうにえらべます。
  *[classic] { $look ->
    [stones] じゅんばんに、あいている点（線がまじわるところ）に石をおきます。
    *[paper] じゅんばんに、あいているマスをえらびます。
  }
}
HelpGoal = { $rules ->
  [misere] たて・よこ・ななめのどれかに{ $in_a_row }こならべた人のまけです。
  [vanish] { $in_a_row }こならべたらかちです。のこるのは、新しいマーク{ $in_a_row }こだけ。うすいマークはつぎにおくときにきえるので、かぞえません。
  [ultimate] { $in_a_row }こならべると、その小さいボードをとれます。とったボードを{ $in_a_row }こならべたらかちです。
  [exact] たて・よこ・ななめのどれかに、ぴったり{ $in_a_row }こならべたらかちです。それより長いと（長連）、かちになりません。
  [renju] { $in_a_row }こならべたらかちです。先手の黒はぴったり{ $in_a_row }こ、白はそれより長くてもかちです。
  *[classic] たて・よこ・ななめのどれかに{ $in_a_row }こならべたらかちです。
}
HelpDraw = { $rules ->
  [vanish] 100手でしょうぶがつかなければ、ひきわけです。
  [ultimate] そろわずにうまったボードは、だれのものにもなりません。だれもかたないまま、おけるボードがなくなったら、ひきわけです。
  *[classic] だれもかたないままボードがぜんぶうまったら、ひきわけです。
}
Title = 三目並べ
TitleWhenAwaited = あなたの番！{ $title }
SendTheLink = コピーしました。友だちに送ってね。
CopyTheLink = リンクをコピーできませんでした。ここからコピーしてください：
CopyTheLinkFromDisk = リンクをコピーできませんでした。ここからコピーして、友だちに「きろく」にはりつけてもらってください：

## The page

Description = 友だちやコンピューターと三目並べ（マルバツゲーム）であそべます。広告なし、登録不要。
LoadNewVersion = 最新版を読みこむ
Games = ゲーム
HowToPlay = あそびかた
Loading = よみこみ中…
TryAgain = もういちど
TakeDraw = ひきわけにする
BringBack = 前のゲームへ
UseOwnSettings = 自分のせってい
CopyLink = リンクをコピー
ReturnToLink = リンクの局面にもどる
BackToReview = おわったゲームにもどる
CardsName = プレイヤーとスコア
Draws = ひきわけ
Wins = かち：
PlayWith = あそぶあいて
Friend = 友だち
Computer = CPU
Level = レベル
LevelBeginner = はじめて
LevelEasy = かんたん
LevelMedium = ふつう
LevelHard = むずかしい
LevelMixed = いろいろ
Undo = もどす
PlayAgain = もう1回あそぶ
NotRunning = ゲームが動いていません
NeedsJavaScript = JavaScriptをオンにして、ためしてください。
NeedsServer = このページはWebサーバー用です。直接あそぶには<a href="tictactoe.html">tictactoe.html</a>を開いてください。
NeedsWebAssembly = WebAssemblyが必要です。オンにするか、新しいブラウザを使ってください。
PartNotLoaded = 一部を読みこめません。ネット接続を確認して、もういちどためしてください。
VersionArriving = 新しいバージョンを準備中です。1分ほどしてからためしてください。
SlowToLoad = 読みこみに時間がかかっています。少し待つか、もういちどためしてください。
Crashed = エラーが起きました。「もういちど」で、つづきからあそべます。
HelpComputer = ひとりであそぶなら、<b>CPU</b>（コンピューター）をえらんでね。かてたら、レベルを上げてみましょう。
HelpCoach = こまったら<b>ヒント</b>。まず手がかり、つぎにこたえが出ます。おわったら<b>ふりかえり</b>で、しょうぶのわかれ目を見たり、ほかの手をためしたりできます。
HelpGames = <b>ゲーム</b>には、パズル、ほかのルール、大きいボード、3人や4人のゲーム、<b>きろく</b>があります。プレイヤーのカードをタップすると、なまえをつけられます。
HelpSettings = <b>さそう</b>で、べつのスマホやパソコンの友だちとあそべます。<b>せってい</b>には、音、色、手の評価があります。
HelpSwap = <b>Swap：</b>はじめの人が黒石2つと白石1つをおきます。相手が色をえらび、白からつづけます。
HelpSwapTwo = <b>Swap2：</b>はじめの人が黒石2つと白石1つをおきます。相手は色をえらぶか、白と黒を1つずつたして、はじめの人にえらんでもらいます。そのあと白からつづけます。
HelpFouls = 黒は、つぎの3つの禁手になるところにはおけません。×がそのしるしです。
HelpDoubleThree = 三三
HelpDoubleFour = 四四
HelpOverline = 長連
HelpFoulLimits = ぴったり5こならぶ手は、いつでもおけます。禁手でない手で達四にできる三だけを、三とかぞえます。
HelpKeys = キーボードとスクリーンリーダー
KeyArrows = 矢印キー
HelpArrows = <kbd>Tab</kbd>でボードに入ってから、マスを移動
KeyEnter = Enter
HelpEnter = このマスにおく
HelpTyping = b2のように手を入力します。a1は左上です（「1行目を下にする」のときは左下）。コマがおちるルールでは、列の番号か文字を入力します。「ボード」「もどす」「ヒント」「ふりかえり」「はじめから」も使えます。<kbd>Escape</kbd>で入力欄から出ます。
HelpLastMove = さいごの手を読む
HelpLines = この行、列、ななめを読む
KeyDigits = <kbd>1</kbd>から<kbd>4</kbd>
HelpMarks = プレイヤーのマークを読む
HelpButtons = これらのキーは、ボード上にいるときに使えます。同じ働きのボタンもあり、いちばん下のボタンの先へTabで進むと出てきます。「この」マスとは、さいごに移動または入力したマスです。
GotIt = わかった
Redo = すすめる
Restart = はじめから
Hint = ヒント
Review = ふりかえり
Settings = せってい
TakeBlack = 黒にする
TakeWhite = 白にする
AddTwo = 石を2こたす
JudgedName = 調べおわった手
GraphName = 1手ごとの形勢グラフ
PreviousMove = 前の手
MoveListName = 手順
VariationsName = 変化
NextMove = つぎの手
Close = とじる
SideLineTip = ボードにおくと、変化をためせます。
BackToGame = ゲームにもどる
ReviewOptions = ふりかえりのオプション
MoveNumbers = 手順の番号
MoveNumbersNote = ふりかえりで、マークの上に表示します。
ByEarName = 手の入力と、ボードの読み上げ
TypingHelp = b2のようにマスを入力します。Escapeでボードにもどります。
TypeAMove = 手を入力
PlayTyped = おく
ReadLastMove = さいごの手を読む
ReadRow = 行を読む
ReadColumn = 列を読む
ReadDiagonals = ななめを読む
ReadClocks = 時計を読む
LogName = 手順とメッセージ
AboutCard = なまえを変える
AboutDaily = きょうのパズルがまっています
AboutSuggested = おすすめの手。
AboutLit = コーチが光らせたマス。
TileClassic = 三目並べ <small>3×3</small>
TileFour = 大きいボード <small>2〜4人</small>
TileTwoPlayers = 2人であそぶ <small>4×4</small>
TileGomoku = 五目並べ <small>15×15</small>
TileFreestyle = 自由ルール <small>5こ以上ならべる</small>
TileThreePlayers = 3人であそぶ <small>7×7</small>
TileFourPlayers = 4人であそぶ <small>9×7</small>
TileGravity = おとしならべ <small>おとして4こ</small>
TileUltimate = スーパー三目 <small>9つのボード</small>
TileVanish = きえるマーク <small>のこるのは3こ</small>
TileMisere = ぎゃくルール <small>そろうとまけ</small>
TileExact = ぴったり五目 <small>6こ（長連）はダメ</small>
TileRenju = 連珠 <small>黒に禁手あり</small>
TileSwapTwo = Swap2 <small>ぴったり5こ、公平な開局</small>
TilePuzzles = パズル <small>いい手さがし</small>
TileCustom = カスタム <small>ボードと時計</small>
AllGames = すべてのゲーム
DailySolved = クリア
PasteHeading = リンク、手順、棋譜をはりつける
OpenPasted = 開く
OpenFile = ファイルを開く
OpenAsGomoku = 五目並べとして開く
SaveSgf = SGFで保存
SavePsq = .psqで保存
ScoreNote = スコアは、ゲーム・ボード・メンバーごとにつけます。
ResetScore = スコアをリセット
MyGames = きろく
AgainstComputer = CPUとの対戦
Won = かち
Drawn = ひきわけ
Lost = まけ
ShowMore = もっと見る
Delete = 削除
PutBack = もどす
SaveBackup = バックアップ
ReadBackup = 復元する
RestoringName = バックアップを復元中
SearchGames = なまえでさがす
FilterByGame = ゲーム
FilterByResult = 結果
AnyResult = すべての結果
StarterWon = 先手のかち
StarterLost = 先手のまけ
UnfinishedGames = とちゅう
Studies = 研究
AddChosen = 選択分を追加
AddAll = すべて追加
AsPuzzle = パズル
AsPuzzleName = パズル：もっといい手をさがす
MakePuzzle = この局面をパズルにする
AllPuzzles = パズル
AllChapters = すべてのパズル
Summary = けっか
ShowMe = こたえ
Again = もう1回
SetTitleLabel = タイトル
AddPosition = この局面を追加
ClearSet = 新しい問題集
SetHelp = 対戦やふりかえりで、使いたい局面を開きます。ここか「ふりかえりのオプション」から追加できます。
StartSetAgain = このけっかを消す
SharedName = 送る内容
Copy = コピー
Study = 研究
StudyThisGame = このゲームを研究
StudyEmptyBoard = または、空のボードから：
StudyTitle = 研究のタイトル
UntitledStudy = タイトル
SetUp = 盤面編集
MoreTools = その他
EnginePane = 解析
EngineTip = よい手と、その勝率を表示します。
Promote = 格上げ
CommentPane = コメント
CommentTip = この手にコメントを書く
BrushName = 置く
Eraser = 消しゴム
MoverName = 手番
ClearBoard = 全部消す
ThisPosition = この局面
PlayComputer = ここからCPUと対戦
TurnBoard = 回転
MirrorBoard = 左右反転
LinkHoldsOneLine = リンクに入るのはこの手順だけで、コメントは入りません。
PictureNumbers = 画像に手順の番号を入れる
SavePng = PNGを保存
CopyPng = PNGをコピー
SaveSvg = SVGを保存
Print = 印刷
TreeTitle = CPUの考え方
TreeExample = 例
StepBack = 前へ
StepOn = 次へ
AlphaBeta = αβ法
FoldImages = 対称をまとめる
BoardsVisited = 調べた局面の数
PlainMinimax = ミニマックス法
ImagesFolded = 対称をまとめる
BothShortCuts = 両方
CustomGame = カスタムゲーム
RulesHeading = ルール
OpeningHeading = 開局ルール
OpeningFree = 自由
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = 時計
ClockNote = とちゅうのゲームはかわりません。
NoClock = なし
OtherClock = カスタム
Minutes = もち時間（分）
Increment = 1手ごとにふえる秒
BoardHeading = ボード
Width = よこ
Height = たて
InARow = ならべる数
PlayersHeading = プレイヤー
TightBoard = この人数だと3×3はせまいです。9×7で、ならべる数を4にしてみましょう。
Person = 人
WhoStarts = だれから？
EachInTurn = じゅんばんに
StarterNote = ゲームのとちゅうで変えると、つぎのゲームからになります。
Invite = さそう
InviteTitle = 友だちをさそう
PlayLive = ライブ対戦
PlayLiveNote = おたがいの手がすぐに見えます。
HintsForAll = 全員ヒントあり
PlayByLink = またはリンクで対戦
QrCode = リンクのQRコード
Share = 共有
SendLink = リンクを送る
PlayBothSides = この端末であそぶ
TakeLink = リンクを使う
ShowInvitation = リンクを見る
StopWaiting = 待たない
Resign = こうさん
OfferDraw = ひきわけを提案
OfferDrawShort = ひきわけ
Leave = ぬける
Yes = はい
No = いいえ
Name = なまえ
Cancel = キャンセル
Language = 言語
LanguageOfDevice = 自動
LanguageNotLoaded = その言語を読みこめません。ネット接続を確認してください。
Sound = 音
Theme = テーマ
ThemeLight = ライト
ThemeDark = ダーク
ThemeSystem = 自動
AllPaper = いつもXとO
AllPaperNote = 石やコマのかわりに使います。
MoveValues = 手の評価
MoveValuesNote = 手ごとに、勝ち・引き分け・負けを示します。
AllowHints = ヒントを使う
AllowHintsNote = オフだと、終局まで「ヒント」と手の評価をかくします。
RowsFromBottom = 1行目を下にする
RowsFromBottomNote = 五目並べと同じです。
UndoLimit = もどせる回数
UndoLimitNote = もう使った分も数えます。
Unlimited = 何回でも
Done = OK

## The coach

ClassicPlace = { $cell ->
  [a1] 左上（a1）
  [b1] 上のまん中（b1）
  [c1] 右上（c1）
  [a2] 左のまん中（a2）
  [b2] まん中（b2）
  [c2] 右のまん中（c2）
  [a3] 左下（a3）
  [b3] 下のまん中（b3）
  *[c3] 右下（c3）
}
CanWinNow = いますぐかてます。
RivalCanWin = { $is_next ->
  *[yes] { $rival }は、つぎの手でかてます。
  [no] { $rival }は、番がまわってきたらかてます。
}
CanFork = かてるマスが2つできる「ダブルリーチ」を作れます。
RivalReadyToFork = { $rival }は、かてるマスが2つできる「ダブルリーチ」を作れます。
CanForceWin = かならずかてる手があります。
OneMoveOnly = おけるところは1つだけです。
OneSafeMove = 気をつけて！あんぜんな手は1つだけです。
RivalWinsPerfectly = まちがえなければ、{ $rival }がかちます。
PlanToBuild = まだだれもかてないので、ラインをのばしましょう。
PlanToHinder = まだだれもかてないので、{ $rival }のじゃまをしましょう。
PlanToStart = まだだれもかてないので、ラインを作りましょう。
PlanToAvoid = 自分のマークがそろわないようにしましょう。
CanTakeBoard = 小さいボードをとれます。
Beware = { $harm ->
  [OwnLine] 気をつけて！自分のラインをそろえないでね。
  [Uncovers] いちばん古いマークがつぎにきえるので、そのラインはきけんです。
  [DropOnTop] 気をつけて！{ $rival }が上にのせて、かててしまう手があります。
  [SendsToWin] 気をつけて！{ $rival }を、かちがきまるボードに行かせないでね。
  [BrokenLine] いちばん古いマークがつぎにきえるので、そのラインではかてません。
  [Overline] 気をつけて！長すぎるライン（長連）ではかてません。
  [FreeChoice] 気をつけて！じゆうにえらばせると、{ $rival }にボードをとられます。
  *[SendsToTake] 気をつけて！{ $rival }がとれるボードがあります。
}
NobodyWinsNext = つぎの手ではだれもかてません。
LookAtLit = { $look ->
  [stones] 光っている点を見てね。
  [discs] 光っているところを見てね。
  *[paper] 光っているマスを見てね。
}
PressHintAgain = もう1回「ヒント」でこたえが出ます。
Lit = 光っているマス：{ $cells }。
LitCell = { $cell }
PlayToWin = { $cell }におけば、そろってかちです。
PlayToBlock = { $cell }で、そのラインをとめましょう。
BlockInVain = あいてにはまだかてる手がありますが、気づかないかもしれません。
SecondThreat = あいては{ $cell }でもかてますが、気づかないかもしれません。
SecondThreatUnless = { $blocker }がとめなければ、あいては{ $cell }でもかてます。
OtherThreat = { $rival }も{ $cell }でかてます。
PlayToFork = { $cell }におけばダブルリーチです。つぎに{ $threats }で、かちをねらえます。
RivalCouldFork = { $rival }は{ $cell }でダブルリーチを作れます。
PlayThereFirst = 先に{ $cell }をとって、ふせぎましょう。
PlayToForceBlock = { $cell }におけば、あいては{ $threat }でとめるしかありません。
PlayToStopFork = { $cell }でふせぎましょう。
PlayThis = { $cell }におきましょう。
PlayAndStopFork = { $cell }なら、{ $rival }のダブルリーチもふせげます。
FirstReply = { $forks ->
  [yes] { $rival }が{ $defence }なら、{ $reply }でダブルリーチ。かてるマスが2つできます。
  *[no] { $rival }が{ $defence }なら、{ $reply }におきます。
}
LaterReply = { $forks ->
  [yes] つぎに{ $defence }なら、{ $reply }でダブルリーチ。かてるマスが2つできます。
  *[no] つぎに{ $defence }なら、{ $reply }です。
}
PlayOnlyMove = { $cell }におきましょう。ほかに手はありません。
HoldsTheDraw = ひきわけにできるのは、この手だけです。ほかの手だと、{ $rival }がかてます。
AnySquare = { $cell }など、どこにおいても同じです。
TryThis = { $cell }はどうでしょう。
MeritThreat = { $is_lost ->
  [yes] いちばんチャンスがありそうです。つぎに{ $threat }で、かちをねらえます。
  *[no] よさそうな手です。つぎに{ $threat }で、かちをねらえます。
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] いちばんチャンスがありそうです。ラインをのばしながら、{ $rival }のじゃまもできます。
  *[no] よさそうな手です。ラインをのばしながら、{ $rival }のじゃまもできます。
}
MeritBuilds = { $is_lost ->
  [yes] いちばんチャンスがありそうです。自分のラインがのびます。
  *[no] よさそうな手です。自分のラインがのびます。
}
MeritHinders = { $is_lost ->
  [yes] いちばんチャンスがありそうです。{ $rival }のラインをじゃまできます。
  *[no] よさそうな手です。{ $rival }のラインをじゃまできます。
}
MeritRoom = { $is_lost ->
  [yes] いちばんチャンスがありそうです。そこを通るラインを{ $lines }本ねらえます。
  *[no] よさそうな手です。そこを通るラインを{ $lines }本ねらえます。
}
MeritWaits = どのラインもかえない、待ちの手です。
MeritNoLine = 自分のラインがそろわずにすみます。
MeritTakes = { $board }をとれます。
MeritSends = { $rival }を{ $board }に行かせます。そこは、まだとられません。
Pitfall = { $harm ->
  [OwnLine] { $cell }におくと、そろってまけになります。
  [Uncovers] { $cell }のマークはつぎにきえるので、{ $rival }がそこでかてます。
  [DropOnTop] { $cell }におくと、{ $rival }が上にのせて、かててしまいます。
  [SendsToWin] { $cell }におくと、{ $rival }がボードをとって、かててしまいます。
  [BrokenLine] { $cell }のマークはつぎにきえるので、そのラインではかてません。
  [Overline] { $cell }におくと、長すぎるライン（長連）になり、かてません。
  [FreeChoice] { $cell }におくと、{ $rival }がボードをえらんで、とれてしまいます。
  *[SendsToTake] { $cell }におくと、{ $rival }は行った先のボードをとれてしまいます。
}
MayNotBlock = { $cell }は禁点なので、{ $player }はとめられません。
WaitingThreat = { $is_odd ->
  [yes] きめ手は、下から{ $row }段目の{ $cell }にある、奇数段のねらいです。最善をつくすと、{ $rival }はあんぜんな手がなくなり、その下におくしかありません。
  *[no] きめ手は、下から{ $row }段目の{ $cell }にある、偶数段のねらいです。最善をつくすと、{ $rival }はあんぜんな手がなくなり、その下におくしかありません。
}
LostAt = { $is_proved ->
  [yes] { $player }の負けを決めたのは、{ $number }手目の{ $cell }です。
  *[no] { $player }の負けを決めたのは、おそらく{ $number }手目の{ $cell }です。
}
MissedWinAt = { $is_proved ->
  [yes] { $player }は{ $number }手目の{ $cell }で勝ちをのがしました。
  *[no] { $player }はおそらく{ $number }手目の{ $cell }で勝ちをのがしました。
}
WonFromStart = はじめから{ $player }に必勝の手順がありました。
NoMistake = だれもミスをしませんでした。おみごと！
NoDecidingMove = 勝負を決めた1手は、とくにないようです。
Played = { $player }は{ $cell }におきました。
PlayedAndWon = { $player }は{ $cell }で勝ちました。
PlayedAFoul = { $player }は禁点の{ $cell }に打って負けました。
PlayedAndTook = { $player }は{ $cell }で、{ $board }をとりました。
FellInto = { $harm ->
  [OwnLine] それでラインがそろい、負けました。
  [Uncovers] { $cell }のマークがきえて、{ $rival }がそこで勝てるようになりました。
  [DropOnTop] それで、{ $rival }が上にのせて勝てるようになりました。
  [SendsToWin] それで、{ $rival }がボードをとって勝てるようになりました。
  [BrokenLine] { $cell }のマークがきえたので、そろいませんでした。
  [Overline] 長連なので、勝ちになりません。
  [FreeChoice] それで、{ $rival }がボードをえらんでとれるようになりました。
  *[SendsToTake] それで、{ $rival }は行った先のボードをとれるようになりました。
}
PlayedPastWin = { $player }は{ $cell }におきましたが、{ $win }なら勝ちでした。
PlayedToBlock = { $player }は{ $cell }で、{ $rival }をとめました。
PlayedAFork = { $player }は{ $cell }でダブルリーチ。勝てるマスを2つ作りました。
PlayedAgainstFork = { $player }は{ $cell }で、ひとまずダブルリーチをふせぎました。
PlayedNoBlock = { $player }は{ $cell }におき、{ $rival }のラインをとめませんでした。
PlayedAwayWin = { $is_proved ->
  [yes] { $player }は{ $cell }で、勝ちをのがしました。
  *[no] { $player }は{ $cell }で、勝ちをのがしたようです。
}
PlayedWeakly = { $player }の{ $cell }は、あまりよくない手のようです。
AllowedFork = { $rival }に{ $cell }のダブルリーチを許しました。
AllowedWin = { $is_threat ->
  [yes] それで、{ $rival }に{ $cell }の攻めから始まる必勝の手順ができました。
  *[no] それで、{ $rival }に{ $cell }から始まる必勝の手順ができました。
}
WinningAfterThat = そのあとは、{ $player }が勝ちそうです。
ForcesWin = { $player }の必勝です。
Unstoppable = どの手でも、{ $player }の勝ちはとめられませんでした。
NoDefenceFound = { $player }に勝ちがあり、よりよい手は見つかりません。
GameDrawn = 引き分けです。
PerfectlyDrawn = 最善をつくすと引き分けです。
SeemsWinning = { $player }が勝ちそうです。
SeemsBetter = { $player }が有利なようです。
LooksEven = 互角のようです。
BetterWas = { $benefit ->
  [Blocks] { $cell }でとめるほうがよい手でした。
  [Forks] { $cell }でダブルリーチを作るほうがよい手でした。
  [Wins] { $cell }なら、かならず勝てました。
  [Draws] { $cell }なら、引き分けにできました。
  [StopsFork] { $cell }でダブルリーチをふせぐほうがよい手でした。
  *[Unproved] { $cell }のほうがよい手でした。
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] { $cell }でとめるほうがよさそうです。
  [Forks] { $cell }でダブルリーチを作るほうがよさそうです。
  [Wins] 必勝になる{ $cell }のほうがよさそうです。
  [Draws] 引き分けにできる{ $cell }のほうがよさそうです。
  [StopsFork] { $cell }でダブルリーチをふせぐほうがよさそうです。
  *[Unproved] { $cell }のほうがよさそうです。
}
ProvedWin = 読み切り：最善をつくすと{ $player }の勝ちです。
ProvedDraw = 読み切り：最善をつくすと引き分けです。
EstimatedLead = 予想：{ $player }が+{ $lead }（最大100）。
BestLine = 最善手順：{ $cells }。

## Typing, the review and Invite

HowToType = b2などのマスか、ボード、もどす、ヒント、ふりかえり、はじめから、と入力します。Escapeで入力欄から出ます。
NoHintNow = 終局です。「ふりかえり」か「はじめから」と入力。
NoReviewYet = ふりかえりは、ゲームのあとでできます。
NoMoveYet = まだだれもおいていません。
RowRead = { $number }行目：{ $cells }。
ColumnRead = { $letter }列：{ $cells }。
DiagonalsRead = 右下がり：{ $down }。右上がり：{ $up }。
MarksRead = { $look ->
  [paper] { $player }、{ $mark }：{ $cells }。
  *[stones] { $player }：{ $cells }。
}
NotInGame = { $player }はこのゲームにいません。
CellRead = { $cell } { $content }
CellsRead = { $from }から{ $to } { $content }
HoldsMark = { $mark }
HoldsNothing = あき
HoldsValue = あき（{ $value }）
NotAnEntry = { $text }は使えません。b2などのマスか「ヘルプ」を入力してください
NeedsColumn = { $text }には、b2のように列の文字をつけてください
CountOffBoard = { $counted ->
  *[Cell] { $given }番のマスは{ $width }×{ $height }のボードの外です。マスは1から{ $last }までです
  [Row] { $given }行目は{ $width }×{ $height }のボードの外です。行は1から{ $last }までです
  [Column] { $given }列目は{ $width }×{ $height }のボードの外です。列は1から{ $last }までです
}
SeekingVerdict = 勝負を決めた手をさがしています…
ReviewStep = { $step }手目（全{ $count }手）。
ReviewStart = 1手目の前のボードです。マークをおくと、変化をためせます。
NotYetJudged = { $player }のこの手は、コーチがまだ調べていません。
ReviewClosed = ふりかえりをとじました。
Annotation = コメント：{ $text }
PlainMove = { $number }手目、{ $player }、{ $cell }
DecidingMove = { $number }手目、{ $player }、{ $cell }、勝負を決めた手
MistakenMove = { $number }手目、{ $player }、{ $cell }、悪手
DoubtfulMove = { $number }手目、{ $player }、{ $cell }、疑問手
TryAgainFromHere = ここから再挑戦
PlayOnFromHere = ここから続ける
NothingBetter = 確実によくなる手は見つかりませんでした
PractisingAs = { $player }として、CPUと対戦します。
SideLineStep = 変化の{ $count }手目です。
SideLineHeading = { $number }手目からの変化
SideLineLeft = ゲームにもどりました。
SideLineOver = この変化はここまでです。前にもどると、ほかの手をためせます。
LookingDeeper = 深く読んでいます：{ $seconds }秒…
LookedFor = { $seconds }秒間、読みました。
LookDeeper = 深く読む
StopLooking = とめる
HowLinksWork = このリンクを送りましょう。そのあとは1手おくたびに、新しいリンクを友だちと送りあいます。
HowLiveWorks = このリンクを送るか、友だちに読みとってもらいましょう。おたがいの手がすぐに見えます。
GameLink = ゲームのリンク
InvitationLink = 招待リンク
CopyByHand = リンクをコピーできませんでした。選択してあるので、コピーしてください。

## My games

ListedRules = { $rules ->
  [classic] { $width }×{ $height }、{ $in_a_row }目並べ
  [ultimate] { $name }
  [exact] { $name }、{ $width }×{ $height }
  [renju] { $name }
  *[other] { $name }、{ $width }×{ $height }、{ $in_a_row }目並べ
}
ListedOpening = { $rules }、{ $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player }（{ $level }）
  *[no] CPU（{ $level }）
}
Versus = { $first } 対 { $next }
Unfinished = とちゅう（{ $count }手）
WonBy = { $player }のかち
WonByComputer = CPUのかち
InPractice = 練習：{ $result }
ListedStudy = 研究（{ $count }手）
NoGamesYet = まだきろくがありません。あそんだゲームはここにのこります。
NoGameFound = 当てはまるゲームはありません。
SetAside = こわれた記録{ $count }件を別にしました。ほかは無事です。
LastBackup = { $date ->
  [none] ブラウザがゲームを消すことがあります。バックアップはまだありません。
  *[other] ブラウザがゲームを消すことがあります。前回のバックアップ：{ $date }。
}
GameDeleted = ゲームを削除しました。
GameUndeleted = ゲームをきろくにもどしました。
GameGone = そのゲームはもうありません。
NameOfLevel = { $seat ->
  [beginner] はじめて
  [easy] かんたん
  [medium] ふつう
  [hard] むずかしい
  *[best] さいきょう
}
RunOfWins = 2れんしょう！
RunOfLosses = レベルを下げてみる？
DrawIsPrize = これがさいこうのけっか！
TryLevel = つぎ：{ $level }
TryEasierLevel = さげる：{ $level }
TryGame = { $name }であそぶ
Stars = ほし：{ $levels }
StarEarned = 「{ $level }」のほしをもらったよ！
Streak = { $count }日れんぞく
FileRefused = 「{ $name }」を開けません：{ $error }。
FileUnreadable = 「{ $name }」を読みこめません。
NoRecord = 「{ $name }」は棋譜（SGF、.psq、手順）ではありません。
IsItGomoku = この棋譜は囲碁などのものだと書いてあります。五目並べですか？
NoResult = ファイルにけっかがありません。
GamesOfFile = このファイルのゲーム：{ $count }件
GameUnreadable = { $number }番目のゲームは追加できません：{ $error }。
NoGameChosen = 先にゲームをえらんでください。
GamesAdded = ゲームを{ $count }件追加しました。
GamesNotStored = このブラウザではゲームを保存できませんでした。
OpenedFirstGame = 最初の1局だけを開きました。
SavedAs = 「{ $name }」を保存します。ダウンロード先を見てください。
BackupRead = { $count ->
  [0] バックアップを読みこみました。新しいゲームはありません。
  *[other] バックアップからゲームを{ $count }件追加しました。
}
ResultsRead = パズルの進みぐあいを追加しました。
NothingNew = バックアップに新しいものはありません。
NoRoomToRestore = 空きがないため、バックアップの一部だけを読みこみました（{ $count }件追加）。空きを作って、もう一度復元してください。
NoBackup = 「{ $name }」はこのゲームのバックアップではありません。何も変えていません。
DamagedBackup = 「{ $name }」はこわれているか不完全です。何も変えていません。
NewerBackup = 「{ $name }」は新しいバージョンのものです。何も変えていません。ページを再読みこみして、もういちどためしてください。
BackupTooLong = 「{ $name }」は大きすぎます。バックアップは{ $megabytes }MBまでです。何も変えていません。
NowhereToRestore = このブラウザは保存できないため、復元しませんでした。

## Records

Record = { $kind }
RecordTooLong = 棋譜が長すぎます。{ $megabytes }MBまでです
NestedTooDeep = 棋譜の変化の分岐が深すぎます。{ $most }段までです
RecordCutShort = 棋譜がとちゅうで切れていて、かっこが閉じていません
NoMoves = 棋譜に手が入っていません
ForeignFormat = 形式は{ $name }です。読めるのはSGF、.psq、PlayOKのテキスト、手順だけです
NotSgf = 棋譜が{ $text }のところでこわれています
OtherGame = { $is_go ->
  [yes] これは囲碁の棋譜です。五目並べなら、ルールを書くか、GM[4]にしてください
  *[no] これは別のゲームの棋譜です。GMが{ $text }ですが、五目並べは4です
}
NotASize = { $text }は、15x15のようなボードのサイズではありません
NotAPoint = { $number }手目の{ $text }は、ボード上の点ではありません
NotASetUpPoint = 初期配置の{ $text }は、ボード上の点ではありません
Pass = { $number }手目はパスですが、このゲームにパスはありません
OutOfTurn = { $number }手目の手番がちがいます
SetUpStones = { $number }手目の前に石が配置されています。配置できるのは最初だけです
NotForSgf = SGFにできるのは、通常ルール、「ぴったり五目」、連珠の、2人用の五目並べだけです
NotForPsq = psqにできるのは、空のボードから始めた通常ルールの2人用の五目並べだけです

## Puzzles

ToWin = { $mark }の番：{ $count }手で勝とう
ToStop = { $count ->
  [1] { $mark }の番：{ $other }がつぎにかつのをふせごう
  *[other] { $mark }の番：{ $other }が{ $count }手でかつのをふせごう
}
ToKeepWin = { $mark }の番：かてる手をさがそう
ToHoldDraw = { $mark }の番：ひきわけにしよう
LadderHeading = パズル{ $number }：{ $chapter }
OnceMore = もういちど：パズル{ $number }
TodaysPuzzle = きょうのパズル
SetHeading = { $number }問目（全{ $count }問）：{ $title }
FromYourGame = あなたのゲームから
PuzzleOpened = { $heading }。ボードは、よこ{ $width }、たて{ $height }。{ $task }。
HowToHearMarks = { $look ->
  [stones] ボード上で1か2をおすと、石の場所を読み上げます。
  [discs] ボード上で1か2をおすと、コマの場所を読み上げます。
  *[paper] ボード上で1か2をおすと、マークの場所を読み上げます。
}
MarkPut = { $cell }に{ $mark }。
Checking = たしかめています…
RightMove = せいかい！
KeepGoing = { $count ->
  [1] せいかい！さいごの1手を見つけましょう。
  *[other] せいかい！あと{ $count }手でかちです。
}
StillThreatened = あんぜんな手ですが、まだねらわれています。こんどはふせぎましょう。
PuzzleSolved = とけました！おみごと。
WrongAndLoses = { $cell }だと、{ $mark }が{ $reply }でかちます。もう1回どうぞ。
WinsTooSlowly = { $cell }でもかてますが、{ $mark }に{ $reply }でねばられて長びきます。もう1回どうぞ。
FallsShort = { $cell }だと、{ $mark }に{ $reply }でうけられて、かちが間に合いません。もう1回どうぞ。
LosesAtOnce = { $cell }だと、そろってまけになります。もう1回どうぞ。
EndsInDraw = { $cell }だと、ひきわけでおわります。もう1回どうぞ。
TakenBack = いまの手をもどしました。
NotJudged = この端末では時間内に{ $cell }を判定できなかったので、もどしました。
LookAtMarks = { $look ->
  [stones] 光っている石を見てね。
  [discs] 光っているコマを見てね。
  *[paper] 光っているマークを見てね。
}
LookAtRow = { $number }行目を見てね。
PlayHere = { $cell }におきましょう。
NoSolutionFound = この端末では、こたえが見つかりませんでした。
WatchSolution = 見ていてね…
SolutionShown = こたえ：{ $line }。
NotInPuzzle = パズルでは、マスか「ボード」「ヒント」「こたえ」「はじめから」「つぎへ」を入力します。
NextPuzzle = つぎへ
SkipPuzzle = とばす
ShareResult = 共有
ToReview = ふりかえり
PuzzlesLeft = ゲームにもどりました。
BackInReview = ふりかえりにもどりました。
NewsOfGame = ゲームに動きがありました。「とじる」をおすと見られます。
NoSuchPuzzle = パズル{ $text }はありません。番号は1から{ $last }までです。
DamagedSet = 問題集がこわれているか、切れています。リンクを送りなおしてもらってください。
TooManyInSet = 問題集の問題が多すぎます。{ $most }問までです。
SetOverSize = 問題集が長すぎます。{ $kilobytes }KBまでです。
TwiceInSet = 問題集に同じ問題が2つ入っています。
PuzzlesTitle = パズル
NameOfChapter = { $key ->
  *[win-in-one] 1手でかつ
  [block] とめる
  [fork] ダブルリーチ
  [stop-a-fork] ダブルリーチをふせぐ
  [hold-the-draw] ひきわけにする
  [win-in-two] 2手でかつ
  [win-in-three] 3手でかつ
  [fours] 四追い
  [threes] 三と四三
  [long-attacks] 長い追い詰め
  [gravity] おとしならべ
  [ultimate] スーパー三目
  [vanish] きえるマーク
  [misere] ぎゃくルール
  [exact] ぴったり五目
  [renju] 連珠
  [odd-and-even] 奇数段と偶数段のねらい
}
ChapterIdea = { $key ->
  *[win-in-one] ラインがそろうマスを見つけましょう。
  [block] あいてがあと1マスでそろうときは、先にそこへおきましょう。
  [fork] かてるマスを、いちどに2つ作りましょう。あいては1つしかとめられません。
  [stop-a-fork] あいてがダブルリーチを作れるところを見つけて、じゃましましょう。
  [hold-the-draw] もっと先までかんがえて、まけない手を見つけましょう。
  [win-in-two] 大きいボードでは、りょうはしがあいたラインもダブルリーチになります。
  [win-in-three] まず、あいてがとめるしかない手。そのつぎにダブルリーチです。
  [fours] 四はすぐにとめるしかないので、四を打つたびに、つづけて攻められます。
  [threes] 活三はとめるしかありません。三を同時に2つ作るか、四三をねらいましょう。
  [long-attacks] 四と三をつなげて、あいてに反撃のすきをあたえないようにしましょう。
  [gravity] コマは下におちるので、あいてがとめたコマの上にのせられます。
  [ultimate] おいたマスで、あいての行くボードがきまります。こちらをとめられないボードに行かせましょう。
  [vanish] 古いマークはきえます。じゃまなマークがきえるところをねらいましょう。
  [misere] そろえたらまけです。あいてがあんぜんにおけるマスをなくしましょう。
  [exact] 6こならぶ長連ではかてません。ぴったり5こをねらいましょう。
  [renju] 黒は禁点に打てません。白なら、禁点でしかとめられない四をねらいましょう。
  [odd-and-even] 下から段をかぞえましょう。ボードがうまっていくと、先手は奇数段、後手は偶数段をとれます。自分の段にねらいを作りましょう。
}
ChapterEnd = { $is_whole ->
  [yes] このステージをぜんぶときました！
  *[no] このステージはここまでです。のこりは、あとでまたできます。
}
StartOrContinue = { $has_begun ->
  [yes] つづける
  *[no] はじめる
}
NextChapter = つぎのステージ
MissedPuzzles = まちがえたパズル
MissedCount = やりなおし{ $count }問
SolvedCount = { $count }問中{ $solved }問クリア
Tally = { $count }問中{ $solved }問クリア：1回で{ $first }問、ヒントか再挑戦で{ $helped }問。
PuzzleResult = { $result ->
  [first] 1回でクリア
  [helped] ヒントか再挑戦でクリア
  *[unsolved] まだとけていません
}
NumberedResult = パズル{ $number }：{ $result }
DailyResult = { $date }の三目並べパズル：{ $result }。
SetResult = { $title }：{ $tally } { $marks }
Copied = コピーしました。はりつけて送ってね。
NotCopied = コピーできませんでした。選択してあるので、コピーしてください。
OwnSet = 問題集を作る
OwnSetCount = { $count ->
  [0] 自作のパズルを1つのリンクに
  *[other] いま{ $count }問
}
SetTitle = { $text }
UntitledSet = パズルの問題集
TrySet = ためす
Proving = この局面でパズルをさがしています…
PuzzleAdded = { $number }問目に追加：「{ $task }」。
RemovePuzzle = パズル{ $number }を削除
PuzzleRemoved = パズルを削除しました。
SetCleared = 問題集を空にしました。送ったリンクは、そのまま使えます。
SetChanged = 問題集が別のタブで変更されたため、削除しませんでした。
HintsAreOff = 追加できません：終局までヒントはオフです。
SetPutBack = 問題集にもどしました。
PuzzlesAreForTwo = 追加できません：パズルにできるのは2人用だけです。
NothingLeftToSolve = 追加できません：ゲームがおわっています。前の局面をえらんでください。
AllMovesLose = 追加できません：どこにおいても{ $mark }の負けです。
NoWrongMove = 追加できません：どの手でも同じなので、問題になりません。
WinTooDeep = 追加できません：{ $mark }は勝てますが、手順が長くて正確には読み切れません。もっとあとの局面をためしてください。
NothingToProve = 追加できません：必勝の手順も、ふせぐべき攻めも、ここでは証明できませんでした。
SetIsFull = 追加できません：問題集は{ $most }問までです。
SetTooLong = 追加できません：リンクが長くなりすぎます。
AlreadyInSet = そのパズルは、もう問題集に入っています。
TitleTooLong = タイトルが長すぎます。{ $most }文字までです。

## Live play

Unreachable = ライブ対戦につながりません。再接続しています…
BrokerRefused = { $thing ->
  [Topic] サーバーがこのゲームのトピックをことわりました：{ $reason }。
  [Message] サーバーはこの大きさのメッセージをうけつけません：{ $reason }。
  [Session] サーバーが接続を切りました：{ $reason }。
  *[Connection] サーバーが接続をことわりました：{ $reason }。
}
NobodyThere = 友だちがこのゲームをまた開くのをまっています。
NewerVersion = 友だちは新しいバージョンです。再読みこみしてください。
SeatsFree = 友だちをあと{ $count }人まっています。
Joined = { $player }が参加しました。
Away = { $count ->
  *[other] { $players }は席をはなれています。
}
IsItYou = あなたですか？
TakeSeat = { $mark }はわたし
HasLeft = { $player }がぬけました。のこりの人でつづけます。
YouHaveLeft = あなたはこのゲームをぬけました。のこりの人でつづけます。
IsBack = { $player }がもどりました。
YouPlay = あなたは{ $mark }です。
YouAre = あなたは{ $player }です。
AwaitingMove = { $player }をまっています。
Watching = 席がいっぱいなので、観戦しています。
Watchers = { $count }人が観戦中。
AsksToUndo = { $player }が手をもどしたいそうです。
AsksToRestart = { $player }がはじめからやりたいそうです。
AsksForRematch = { $player }がもう1回あそびたいそうです。
AsksToPlayOn = { $player }が{ $players }ぬきでつづけたいそうです。
AsksForSeat = べつのブラウザが{ $player }としてつづけたいそうです。
AwaitingAnswer = へんじをまっています…
SaidNo = { $player }がことわりました。
TookItBack = { $player }がとりけしました。
ConfirmResign = { $players ->
  [2] こうさんしますか？
  *[other] こうさんしますか？のこりの人でつづけます。
}
ConfirmPlayOn = { $rest ->
  [1] { $players }の負けにして、おわりますか？
  *[other] { $players }ぬきでつづけますか？
}
FixedWhileLive = ライブ対戦中は変えられません。
OnlyOwnName = ライブ対戦では、なまえはそれぞれ自分でつけます。

## Study

StudyTip = 交互に打つか、局面を作りましょう。
StudyStart = 最初の局面です。
StudyClosed = 研究をとじました。
StudyAfterEnd = このゲームは、おわってから研究できます。
StudyIsOver = この変化はここで終わりです。もどって別の手をためしましょう。
LinePromoted = この変化を格上げしました。
AlreadyMainLine = すでに本線です。
LineDeleted = この手から先を削除しました。「もどす」でもどせます。
NoMoveToDelete = 先に手をえらんでください。
NoOtherLine = この手に変化はありません。
ChangeUndone = 変更をもどしました。
ChangeRedone = 変更をやり直しました。
NoChangeToUndo = もどせる変更はありません。
NoChangeToRedo = やり直せる変更はありません。
BoardTurned = ボードを回転しました。
BoardMirrored = ボードを左右反転しました。
TextTooLong = 長すぎます。{ $most }文字までです。
MoreLines = ほか{ $count }件
DrawnOnBoard = ボード上のしるし：{ $things }。
DrawnLabel = { $cell }に{ $text }
DrawnShape = { $shape ->
  [Triangle] { $cell }に三角
  [Square] { $cell }に四角
  [Circle] { $cell }に丸
  *[Cross] { $cell }にバツ
}
SetUpTip = タップで置き、もう一度タップで取ります。
Impossible = ありえない局面です：{ $error }。
SetUpDone = 局面ができました。{ $player }の番です。
SetUpAsNew = 新しい研究です。前のものは「きろく」にあります。
BoardCleared = ボードを空にしました。
Analyse = 解析する
SearchFigures = 深さ{ $depth }、毎秒{ $speed }局面。
SearchProved = 読み切りました。
SearchStopped = 止めました。
WinsIn = { $count }手で勝ち
LosesIn = { $count }手で負け
MoveWins = 勝ち
MoveLoses = 負け
MoveDraws = 引き分け
Percent = { $percent }%
CandidateName = { $verdict }：{ $cells }。
PictureCopied = 画像をコピーしました。
PictureNotCopied = このブラウザではコピーできませんでした。保存してください。
PictureNotMade = このブラウザでは画像を作れませんでした。

## How the computer thinks

TreeLegend = ボードの下は手番と値です。+1は{ $first }の勝ち、0は引き分け、−1は{ $second }の勝ち。タップすると開きます。
TreeIsPruned = αβ法は、えらぶ手が変わらないところを飛ばします。≤と≥は値の範囲です。灰色のボードをタップすると理由が出ます。
TreeIsFolded = 回転や反転で同じになる局面は値も同じなので、1つにまとめます。
TreeTooLarge = ゲーム木は、2人用で空きが9マスまでのときに表示します。例をためしましょう。
PlayWalk = 再生
WalkTooLong = 空きが{ $most }マス以下のときにたどれます。何手か打つか、例をためしましょう。
WalkBegins = { $is_max ->
  [yes] { $mark }の番です。すべての手をためして、いちばん高い値をさがします。
  *[no] { $mark }の番です。すべての手をためして、いちばん低い値をさがします。
}
WalkTries = { $mark }が{ $cell }をためします。次は{ $next }の番です。
WalkEndsInWin = { $mark }が{ $cell }をためすと{ $winner }の勝ちなので、この局面の値は{ $worth }です。
WalkEndsInDraw = { $mark }が{ $cell }をためすと引き分けなので、この局面の値は0です。
WalkPicks = { $is_max ->
  [yes] { $mark }は{ $worths }のうちいちばん高い値をえらぶので、この局面の値は{ $worth }です。
  *[no] { $mark }は{ $worths }のうちいちばん低い値をえらぶので、この局面の値は{ $worth }です。
}
WalkTakesOnly = { $mark }がここでためしたのは1手だけなので、この局面も同じ値です：{ $worth }。
WalkSkips = { $mark }はここで{ $worth }にできますが、{ $rival }はほかで{ $elsewhere }にできるので、ここへは来ません。残りの{ $count }手は飛ばします。
WalkChooses = { $mark }は{ $cell }に打ちます。
TreeRoot = 今の局面。
TreeAfter = { $cells }のあと。
TreeTurn = { $mark }の番。
TreeFinished = ゲームは終わりです。
TreeWorth = 値：{ $worth }。
TreeSkipped = 飛ばします。
TreeBest = 最善手順です。
TreeImages = 対称な{ $count }個の局面の代表です。
TreeCensus = 終局までの手順は{ $games }通り。局面は{ $positions }通りで、対称をまとめると{ $classes }通り。
