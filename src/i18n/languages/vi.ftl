### Vietnamese. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The screen

LanguageName = Tiếng Việt
Description = Chơi cờ XO (tic-tac-toe) với bạn bè hoặc với máy. Không quảng cáo, không cần tài khoản.
LoadNewVersion = Tải bản mới
Games = Trò chơi
HowToPlay = Cách chơi
Loading = Đang tải…
TryAgain = Thử lại
TakeDraw = Tính là hòa
BringBack = Về ván trước
UseOwnSettings = Cài đặt của tôi
CopyLink = Chép liên kết
ReturnToLink = Về thế cờ trong liên kết
BackToReview = Về ván đã xong
CardsName = Người chơi và tỉ số
Draws = Hòa
Wins = Thắng:
PlayWith = Chơi với
Friend = Bạn bè
Computer = Máy
Level = Cấp độ
LevelBeginner = Tập chơi
LevelEasy = Dễ
LevelMedium = Vừa
LevelHard = Khó
LevelMixed = Nhiều cấp
Undo = Đi lại
PlayAgain = Chơi ván nữa

## A game that could not start

NotRunning = Trò chơi chưa chạy được
NeedsJavaScript = Hãy bật JavaScript rồi thử lại.
NeedsServer = Trang này cần máy chủ web. Để chơi từ ổ đĩa, hãy mở <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = Trò chơi cần WebAssembly. Hãy bật lên, hoặc dùng trình duyệt mới hơn.
PartNotLoaded = Có phần không tải được. Hãy kiểm tra mạng rồi thử lại.
VersionArriving = Bản mới đang được tải về. Hãy thử lại sau một phút.
SlowToLoad = Tải hơi lâu. Hãy chờ thêm chút nữa, hoặc thử lại.
Crashed = Trò chơi gặp lỗi. Hãy thử lại để chơi tiếp.

## How to play

HelpComputer = Chơi một mình? Hãy chọn <b>Máy</b>. Thắng được rồi thì chọn cấp khó hơn.
HelpCoach = Bí nước? <b>Gợi ý</b> cho manh mối, rồi chỉ nước đi. Hết ván, <b>Xem lại</b> chỉ ra nước quyết định và cho bạn thử nước khác.
HelpGames = <b>Trò chơi</b> có câu đố, luật khác, bàn lớn, ván nhiều người và <b>Ván của tôi</b>. Chạm vào thẻ người chơi để đặt tên.
HelpSettings = <b>Mời bạn</b> để chơi với bạn bè trên thiết bị khác. <b>Cài đặt</b> có âm thanh, màu sắc và giá trị nước đi.
HelpSwap = <b>Swap:</b> người đi trước đặt hai quân đen và một quân trắng. Người kia chọn màu, rồi Trắng đi.
HelpSwapTwo = <b>Swap2:</b> người đi trước đặt hai quân đen và một quân trắng. Người kia chọn màu, hoặc đặt thêm một quân trắng, một quân đen và nhường quyền chọn. Rồi Trắng đi.
HelpFouls = Đen không được đi ba loại nước cấm sau. Điểm cấm có dấu chéo.
HelpDoubleThree = Hai đường ba mở
HelpDoubleFour = Hai đường bốn
HelpOverline = Đường quá năm quân
HelpFoulLimits = Nước tạo đúng năm quân liền luôn hợp lệ. Đường ba chỉ được tính nếu có nước hợp lệ biến nó thành đường bốn mở.
HelpKeys = Bàn phím và trình đọc màn hình
KeyArrows = Mũi tên
HelpArrows = Di chuyển trên bàn cờ, sau khi bấm <kbd>Tab</kbd>
KeyEnter = Enter
HelpEnter = Đánh ô này
HelpTyping = Gõ nước đi, như b2; a1 ở góc trên trái, trừ khi hàng 1 ở dưới cùng. Với Cờ thả, gõ số hoặc chữ của cột. Hoặc gõ: bàn cờ, đi lại, gợi ý, xem lại, chơi lại. Bấm <kbd>Escape</kbd> để rời khung gõ.
HelpLastMove = Đọc nước vừa đi
HelpLines = Đọc hàng, cột hoặc các đường chéo qua ô này
KeyDigits = <kbd>1</kbd> đến <kbd>4</kbd>
HelpMarks = Đọc các quân của một bên
HelpButtons = Các phím này dùng được khi bạn ở trên bàn cờ. Mỗi phím cũng có một nút: bấm Tab qua hết hàng nút cuối. “Ô này” là ô bạn vừa đến hoặc vừa gõ.
GotIt = Đã hiểu

## The actions, and the review's controls

Redo = Khôi phục
Restart = Chơi lại
Hint = Gợi ý
Review = Xem lại
Settings = Cài đặt
TakeBlack = Cầm Đen
TakeWhite = Cầm Trắng
AddTwo = Thêm hai quân
JudgedName = Các nước đã xét
GraphName = Biểu đồ ưu thế sau mỗi nước
PreviousMove = Nước trước
MoveListName = Nước đi
VariationsName = Nhánh phụ
NextMove = Nước sau
Close = Đóng
SideLineTip = Đánh lên bàn cờ để thử nhánh phụ.
BackToGame = Về ván cờ
ReviewOptions = Tùy chọn xem lại
MoveNumbers = Số thứ tự nước đi
MoveNumbersNote = Hiện trên quân khi xem lại.

## Typing, and what a screen reader is told

ByEarName = Gõ nước đi, hoặc nghe đọc bàn cờ
TypingHelp = Gõ tên ô, như b2. Bấm Escape để về bàn cờ.
TypeAMove = Gõ nước đi
PlayTyped = Đánh
ReadLastMove = Đọc nước vừa đi
ReadRow = Đọc hàng
ReadColumn = Đọc cột
ReadDiagonals = Đọc đường chéo
ReadClocks = Đọc đồng hồ
LogName = Nước đi và thông báo
AboutCard = Đổi tên
AboutDaily = Câu đố hôm nay đang chờ bạn
AboutSuggested = nước gợi ý.
AboutLit = được huấn luyện viên tô sáng.

## Games

TileClassic = Cổ điển <small>3×3</small>
TileFour = Bàn lớn <small>2 đến 4 người</small>
TileTwoPlayers = Hai người <small>4×4</small>
TileGomoku = Gomoku <small>ca-rô 15×15</small>
TileFreestyle = Tự do <small>từ 5 quân, bị chặn vẫn thắng</small>
TileThreePlayers = Ba người <small>7×7</small>
TileFourPlayers = Bốn người <small>9×7</small>
TileGravity = Cờ thả <small>thả 4 quân liền</small>
TileUltimate = Siêu XO <small>9 bàn trong 1</small>
TileVanish = Biến mất <small>chỉ giữ 3 quân</small>
TileMisere = Cờ ngược <small>3 liền là thua</small>
TileExact = Đúng 5 quân <small>6 quân không tính</small>
TileRenju = Renju <small>Đen có nước cấm</small>
TileSwapTwo = Swap2 <small>đúng 5, khai cuộc công bằng</small>
TilePuzzles = Câu đố <small>tìm nước đi</small>
TileCustom = Tùy chỉnh <small>bàn, đồng hồ</small>
AllGames = Mọi trò chơi
DailySolved = Đã giải
PasteHeading = Dán liên kết, nước đi hoặc biên bản
OpenPasted = Mở
OpenFile = Mở tệp
OpenAsGomoku = Mở như ván Gomoku
SaveSgf = Lưu dạng SGF
SavePsq = Lưu dạng .psq
ScoreNote = Mỗi trò chơi, bàn cờ và nhóm người chơi có tỉ số riêng.
ResetScore = Xóa tỉ số

## My games

MyGames = Ván của tôi
AgainstComputer = Đấu với máy
Won = Thắng
Drawn = Hòa
Lost = Thua
ShowMore = Xem thêm
Delete = Xóa
PutBack = Lấy lại
SaveBackup = Sao lưu
ReadBackup = Nạp bản sao lưu
RestoringName = Đang nạp bản sao lưu
SearchGames = Tìm theo tên
FilterByGame = Trò chơi
FilterByResult = Kết quả
AnyResult = Mọi kết quả
StarterWon = Đi trước thắng
StarterLost = Đi trước thua
UnfinishedGames = Chưa xong
Studies = Bản phân tích
AddChosen = Thêm ván đã chọn
AddAll = Thêm tất cả

## Puzzles

AsPuzzle = Câu đố
AsPuzzleName = Câu đố: tìm nước hay hơn
MakePuzzle = Tạo câu đố từ thế cờ này
AllPuzzles = Câu đố
AllChapters = Mọi câu đố
Summary = Tổng kết
ShowMe = Đáp án
Again = Chơi lại
SetTitleLabel = Tiêu đề
AddPosition = Thêm thế cờ này
ClearSet = Bộ mới
SetHelp = Chơi, mở hoặc xem lại một ván đến thế cờ bạn muốn. Rồi thêm ở đây, hoặc trong tùy chọn xem lại.
StartSetAgain = Xóa các kết quả này
SharedName = Nội dung gửi
Copy = Chép

## Study

Study = Phân tích
StudyThisGame = Phân tích ván này
StudyEmptyBoard = Hoặc bắt đầu từ bàn trống:
StudyTitle = Tiêu đề bản phân tích
UntitledStudy = Tiêu đề
SetUp = Xếp cờ
MoreTools = Khác
EnginePane = Đánh giá
EngineTip = Hiện các nước tốt nhất và cơ hội thắng.
Promote = Đưa lên
CommentPane = Ghi chú
CommentTip = Viết ghi chú cho nước này
BrushName = Đặt quân
Eraser = Tẩy
MoverName = Đến lượt
ClearBoard = Xóa hết
ThisPosition = Thế cờ này
PlayComputer = Chơi tiếp với máy
TurnBoard = Xoay
MirrorBoard = Lật
LinkHoldsOneLine = Liên kết chỉ chứa nhánh này, không kèm ghi chú.
PictureNumbers = Ghi số nước đi trong ảnh
SavePng = Lưu PNG
CopyPng = Chép PNG
SaveSvg = Lưu SVG
Print = In

## How the computer thinks

TreeTitle = Máy nghĩ thế nào
TreeExample = Ví dụ
StepBack = Lùi
StepOn = Tiến
AlphaBeta = Alpha-beta
FoldImages = Gộp bàn đối xứng
BoardsVisited = Số bàn đã xét
PlainMinimax = Minimax thuần
ImagesFolded = Gộp đối xứng
BothShortCuts = Cả hai

## A custom game

CustomGame = Ván tùy chỉnh
RulesHeading = Luật
OpeningHeading = Khai cuộc
OpeningFree = Tự do
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = Đồng hồ
ClockNote = Ván đang chơi vẫn giữ đồng hồ cũ.
NoClock = Không dùng
OtherClock = Tùy chỉnh
Minutes = Số phút mỗi bên
Increment = Số giây cộng mỗi nước
BoardHeading = Bàn cờ
Width = Số cột
Height = Số hàng
InARow = Quân liền
PlayersHeading = Người chơi
TightBoard = Đông thế này thì 3×3 hơi chật. Hãy thử bàn 9×7, 4 quân liền.
Person = Người
WhoStarts = Ai đi trước?
EachInTurn = Luân phiên
StarterNote = Nếu đang chơi dở thì áp dụng từ ván sau.

## Playing on several devices

Invite = Mời bạn
InviteTitle = Mời bạn bè
PlayLive = Chơi trực tuyến
PlayLiveNote = Các bên thấy ngay nước đi của nhau.
HintsForAll = Gợi ý cho mọi người
PlayByLink = Hoặc chơi qua liên kết
QrCode = Mã QR của liên kết
Share = Chia sẻ
SendLink = Gửi liên kết
PlayBothSides = Chơi cả hai bên
TakeLink = Theo liên kết
ShowInvitation = Hiện liên kết
StopWaiting = Thôi chờ
Resign = Xin thua
OfferDraw = Xin hòa
OfferDrawShort = Xin hòa
Leave = Rời ván
Yes = Đồng ý
No = Không

## Names and Settings

Name = Tên
Cancel = Hủy
Language = Ngôn ngữ
LanguageOfDevice = Tự động
LanguageNotLoaded = Không tải được ngôn ngữ đó. Hãy kiểm tra mạng.
Sound = Âm thanh
Theme = Giao diện
ThemeLight = Sáng
ThemeDark = Tối
ThemeSystem = Tự động
AllPaper = Luôn dùng X và O
AllPaperNote = Thay cho quân đen trắng và quân màu.
MoveValues = Giá trị nước đi
MoveValuesNote = Cho biết mỗi nước thắng, hòa hay thua.
AllowHints = Cho phép gợi ý
AllowHintsNote = Tắt thì ẩn Gợi ý và giá trị nước đi đến hết ván.
RowsFromBottom = Hàng 1 ở dưới cùng
RowsFromBottomNote = Như trong Gomoku.
UndoLimit = Số lần đi lại
UndoLimitNote = Trong mỗi ván, tính cả những lần đã dùng.
Unlimited = Vô hạn
Done = Xong

## The language

Direction = ltr
TypedCommand = { $command ->
  [board] bàn cờ
  [undo] đi lại
  [hint] gợi ý
  [review] xem lại
  [restart] chơi lại
  [next] câu tiếp
  [show] đáp án
  *[help] trợ giúp
}

## Moves

StatusSaid = { $status }.
Turn = Lượt { $player }
Winner = { $player } thắng
Draw = Hòa
PersonPut = { $player } đặt { $mark } vào { $cell }.
ComputerPut = { $is_named ->
  [yes] { $player } đặt { $mark } vào { $cell }.
  *[no] Máy đặt { $mark } vào { $cell }.
}
WinningLine = Đường từ { $from } đến { $to }.
WinningBoards = Đường từ { $from } đến { $to }.
Invitation = { $is_by_column ->
  [yes] Chọn một cột.
  *[no] { $look ->
    [stones] Chọn một điểm.
    *[paper] Chọn một ô.
  }
}
Goal = { $rules ->
  [misere] { $in_a_row } quân liền là thua.
  [vanish] { $in_a_row } quân liền là thắng. Quân cũ biến mất.
  [ultimate] { $in_a_row } bàn nhỏ liền là thắng.
  [exact] Đúng { $in_a_row } quân liền là thắng.
  [renju] { $in_a_row } quân liền là thắng. Đen phải tránh nước cấm.
  *[classic] { $in_a_row } quân liền là thắng.
}
TapAgain = Chạm { $cell } lần nữa để đánh.
SquareTaken = { $look ->
  [stones] Điểm đó có quân rồi. Hãy chọn điểm khác.
  *[paper] Ô đó có quân rồi. Hãy chọn ô khác.
}
Refused = Tiếc quá, { $error }.
PlayerWon = { $player } thắng!
GameEnds = Ván cờ dừng ở đây.
Resigned = { $player } xin thua.
RanOutOfTime = { $player } hết giờ.
Forfeited = { $player } bị xử thua.
AskToResign = { $player } muốn xin thua ván này?
OffersDraw = { $player } xin hòa.
DrawAgreed = Các bên đồng ý hòa.
DrawDeclined = Không hòa. Ván cờ tiếp tục.
LowOnTime = { $player } sắp hết giờ.
TimeLeft = { $player }: { $minutes } phút { $seconds } giây.
NoClocks = Ván này không dùng đồng hồ.

## What the rule sets add

MadeALine = { $player } xếp thành hàng nên thua.
LineTooLongToWin = { $length } quân liền là quá dài. Phải đúng { $in_a_row } mới thắng.
GoesNext = Quân { $mark } ở { $cell } sắp biến mất.
MarkGone = Quân { $mark } ở { $cell } đã biến mất.
MarkStillThere = Bạn đi xong quân đó mới biến mất. Hãy chọn ô khác.
MovesLeft = Còn { $count } nước nữa là hòa.
MoveLimitReached = Sau { $count } nước chưa ai xếp thành hàng: hòa.
ColumnIsFull = Cột đó đầy rồi.
PlayInBoard = Đánh ở { $board }.
PlayInAnyBoard = Đánh ở bàn nào còn mở cũng được.
BoardIsWon = Bàn đó có người thắng rồi. Hãy chọn bàn khác.
BoardWon = { $player } đã thắng { $board }.
WouldSend = { $board ->
  [none] Tiếp theo là bàn còn mở bất kỳ.
  *[other] Tiếp theo là { $board }.
}
IsForbidden = { $foul ->
  [Overline] Nước cấm: đường quá năm quân.
  [DoubleFour] Nước cấm: hai đường bốn cùng lúc.
  *[DoubleThree] Nước cấm: hai đường ba mở cùng lúc.
}
ForbiddenPoints = Điểm cấm của { $mark }: { $cells }.
LostByFoul = { $player } thua vì đi nước cấm.
PlaceStone = { $is_black ->
  [yes] { $player }, hãy đặt quân đen: { $number } trên { $count }.
  *[no] { $player }, hãy đặt quân trắng: { $number } trên { $count }.
}
ChooseColour = { $may_add ->
  [yes] { $player }, hãy chọn màu, hoặc thêm hai quân và nhường quyền chọn.
  *[no] { $player }, hãy chọn màu: Trắng đi tiếp.
}
ChooseFirst = Hãy bấm nút chọn màu trước.
Chose = { $choice ->
  [black] { $player } cầm Đen.
  [white] { $player } cầm Trắng.
  *[add] { $player } thêm hai quân.
}
ComputerChose = { $choice ->
  [black] Máy cầm Đen.
  *[white] Máy cầm Trắng.
}
ChoiceUndone = Đã rút lại lựa chọn.
NoHintInOpening = Chọn màu xong mới có gợi ý.

## Undo and Redo

Undone = Đã rút lại { $cells }.
DrawUndone = Đã rút lại kết quả hòa.
Redone = Đã khôi phục { $cells }.
DrawRedone = Đã khôi phục kết quả hòa.
UndosLeft = Còn { $count } lần đi lại.
UndosUnlimited = Được đi lại không giới hạn.
NothingToUndo = Chưa có nước nào để đi lại.
NoUndosLeft = Ván này đã hết lần đi lại.
NothingToRedo = Không có gì để khôi phục.

## The computer and the coach at work

ComputerThinking = Máy đang nghĩ…
WaitForComputer = Hãy chờ máy đi.
ComputerFailed = Máy không đi được.
ComputerNotLoaded = Không tải được máy chơi cờ. Hãy kiểm tra mạng.
CoachThinking = Huấn luyện viên đang nghĩ…
CoachFailed = Huấn luyện viên không trả lời được.
CoachNotLoaded = Không tải được huấn luyện viên. Hãy kiểm tra mạng.
PartMissing = Có phần của trò chơi không tải được. Hãy kiểm tra mạng.
BrowserTooOld = Trình duyệt này không chạy được máy chơi cờ và huấn luyện viên. Hãy thử bản mới hơn.
NewVersionNeeded = Việc này cần bản mới của trò chơi.
Paused = Ván cờ tạm dừng.
Resumed = Ván cờ tiếp tục.

## Games and links

Restarted = Chơi lại từ đầu. Bàn cờ trống.
StartPassed = { $look ->
  [stones] Hai bên đã đổi màu quân.
  *[paper] Người kế tiếp đi trước.
}
OwnSettingsBack = Ván mới, theo cài đặt của bạn.
NewGame = Ván mới: bàn { $width } nhân { $height }, { $in_a_row } quân liền, { $players } người chơi.
GameOpened = Đã mở ván: bàn { $width } nhân { $height }, { $in_a_row } quân liền, { $players } người chơi.
RulesAre = Luật: { $name }.
LastMoveWas = Nước vừa đi là { $cell }.
LinkRefused = Không mở được liên kết: { $error }.
LinkCopied = Đã chép liên kết.
LinkCopiedFromDisk = Đã chép. Người nhận dán vào Ván của tôi để mở.
NoLink = Không có thế cờ nào từ liên kết để quay về.
Unscored = Ván đã xong từ liên kết không tính tỉ số.
NoLastGame = Không có ván dở nào để lấy lại.
ChangedInOtherTab = Ván này đã thay đổi ở tab khác.
CannotSave = Trình duyệt này không lưu được ván. Bạn vẫn chơi được.
CannotRead = Tạm thời không đọc được các ván và tỉ số đã lưu, nên chúng không hiện ra.
StorageFull = Bộ nhớ đã đầy. Các nước mới không được lưu.

## Playing on several devices

SendToFriend = Hãy gửi cho người chơi cùng.
AwaitLink = Khi { $player } gửi liên kết, hãy mở ra.
YourTurn = Đến lượt bạn.
NotYourTurn = Đang là lượt của { $player }.
OnlyOwnUndo = Bạn chỉ được rút lại nước mình vừa đi.
ResultStands = Chơi qua liên kết thì không rút lại được kết quả.
RematchAfter = Đây là ván tái đấu. Kết quả ván trước: “{ $status }”.
FriendRestarted = Người chơi cùng đã bắt đầu ván mới.
LinkIsOlder = Liên kết đó cũ hơn ván của bạn. Không có gì thay đổi.
LinkOfEarlierGame = Liên kết đó là của ván trước. Ván mới được giữ nguyên.
LinkChangesMove = Liên kết đó sửa một nước đã đi. Ván của bạn được giữ nguyên.
LinkPlaysYourMove = Liên kết đó đi cả nước của bạn. Ván của bạn được giữ nguyên.
PlayingBothSides = Giờ mọi bên đều chơi trên thiết bị này.
LeftLiveGame = Bạn đã rời ván trực tuyến. Chỗ của bạn vẫn được giữ.
NoLivePlay = Bản này không chơi trực tuyến được.
Connecting = Đang kết nối…

## Settings

FriendSeated = Bạn bè chơi ở vị trí { $players }.
ComputerSeated = Máy chơi ở vị trí { $players }. Cấp độ: { $level }.
HintsOn = Đã bật gợi ý.
HintsOff = Đã tắt gợi ý đến hết ván.

## Move values. The legend has no-break spaces.

LegendForPlayer = Với { $player }: + thắng, = hòa, − thua, 1? có vẻ tốt nhất

## Practice

PracticeUnscored = Luyện tập không tính tỉ số.
PracticeLeft = Đã trở về ván vừa xong.

## Captions

GameName = { $rules ->
  [misere] Cờ ngược
  [vanish] Biến mất
  [gravity] Cờ thả
  [ultimate] Siêu XO
  [exact] Đúng { $in_a_row } quân
  [renju] Renju
  *[classic] { $in_a_row ->
    [3] Cờ XO
    [5] Gomoku
    *[other] { $in_a_row } quân liền
  }
}
BoardName = Bàn cờ, { $width } nhân { $height }
EmptyCell = { $cell }, trống
HeldCell = { $cell }, { $mark }
CellLeaving = sắp biến mất
CellBarred = hiện không đánh được
CellForbidden = điểm cấm
RoleYou = bạn
RoleComputer = máy
RoleAway = vắng
RoleLeft = đã nghỉ
RoleFree = chỗ trống
Pause = Tạm dừng
Resume = Tiếp tục
UndoCount = còn { $count }
LevelBest = Cao thủ
LevelUnbeatable = Bất bại
ListMarks = Đọc quân của { $player }
Title = Cờ XO
SendTheLink = Đã chép liên kết. Hãy gửi cho bạn bè.
CopyTheLink = Không chép được liên kết. Hãy chép ở đây:
CopyTheLinkFromDisk = Trình duyệt không chép được liên kết. Hãy chép từ đây, để người nhận dán vào Ván của tôi:

## How to play

HelpTurns = { $rules ->
  [gravity] Lần lượt chọn một cột. Quân của bạn rơi xuống chỗ trống thấp nhất.
  [ultimate] Lần lượt chọn một ô trống trong bàn đang sáng. Ô đó ở vị trí nào thì đối thủ phải đánh ở bàn nhỏ cùng vị trí. Nếu bàn ấy đã đầy hoặc có người thắng, đối thủ được chọn bàn còn mở bất kỳ.
  *[classic] { $look ->
    [stones] Lần lượt đặt quân vào một điểm trống, nơi hai đường kẻ cắt nhau.
    *[paper] Lần lượt chọn một ô trống.
  }
}
HelpGoal = { $rules ->
  [misere] Ai xếp { $in_a_row } quân liền nhau là thua: ngang, dọc hoặc chéo.
  [vanish] Xếp { $in_a_row } quân liền nhau để thắng. Bạn chỉ giữ { $in_a_row } quân mới nhất: quân mờ biến mất khi bạn đi, nên không tính vào đường của bạn.
  [ultimate] Xếp { $in_a_row } quân liền nhau để thắng một bàn nhỏ. Thắng { $in_a_row } bàn nhỏ thẳng hàng là thắng cả ván.
  [exact] Xếp đúng { $in_a_row } quân liền nhau để thắng: ngang, dọc hoặc chéo. Đường dài hơn không tính.
  [renju] Xếp { $in_a_row } quân liền nhau để thắng. Đen đi trước và cần đúng { $in_a_row } quân. Trắng xếp dài hơn vẫn thắng.
  *[classic] { $in_a_row ->
    [5] Xếp { $in_a_row } quân liền nhau để thắng: ngang, dọc hoặc chéo. Bị chặn hai đầu vẫn thắng.
    *[other] Xếp { $in_a_row } quân liền nhau để thắng: ngang, dọc hoặc chéo.
  }
}
HelpDraw = { $rules ->
  [vanish] Sau 100 nước mà chưa ai thắng thì hòa.
  [ultimate] Bàn nhỏ bị đầy không tính cho ai. Hết bàn mở mà chưa ai thắng thì hòa.
  *[classic] Bàn cờ đầy mà chưa ai thắng thì hòa.
}

## Games, names and a custom game

PasteRefused = Không mở được: { $error }.
ConfirmReset = Đưa tỉ số này về 0?
ScoreReset = Tỉ số đã về 0.
NameGiven = { $player } cầm quân { $mark }.
StartsNext = Ván sau { $player } đi trước.
ClockFromNextGame = Đồng hồ áp dụng từ ván sau.
EachStartsInTurn = Từ ván sau, các bên luân phiên đi trước.
KnownWin = Bên đi trước có cách chắc thắng.
KnownLoss = Bên đi sau có cách chắc thắng.
KnownDraw = Chơi hoàn hảo thì sẽ hòa.
AskForName = Ai cầm quân { $mark }?
PlayerCount = { $count } người

## Play by ear

HowToType = Gõ tên ô, như b2, hoặc gõ: bàn cờ, đi lại, gợi ý, xem lại, chơi lại. Bấm Escape để rời khung gõ.
NoHintNow = Ván đã kết thúc. Hãy gõ “xem lại” hoặc “chơi lại”.
NoReviewYet = Chơi xong ván mới xem lại được.
NoMoveYet = Chưa ai đi nước nào.
RowRead = Hàng { $number }: { $cells }.
ColumnRead = Cột { $letter }: { $cells }.
DiagonalsRead = Chéo xuống bên phải: { $down }. Chéo lên bên phải: { $up }.
MarksRead = { $look ->
  [paper] { $player }, { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = { $player } không có trong ván này.
CellRead = { $cell } { $content }
CellsRead = { $from } đến { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = trống
HoldsValue = trống ({ $value })

## Move values. The legend has no-break spaces.

LegendForMove = Thay cho nước này: + thắng, = hòa, − thua, 1? có vẻ tốt nhất
Estimate = ước tính
ValueFor = { $value ->
  [win] { $player } thắng
  [draw] { $player } hòa
  [loss] { $player } thua
  [guess-1] ước tính: có vẻ tốt nhất cho { $player }
  [guess-2] ước tính: có vẻ tốt thứ hai cho { $player }
  *[guess-3] ước tính: có vẻ tốt thứ ba cho { $player }
}

## The review

ReviewStep = Nước { $step } trên { $count }.
ReviewClosed = Đã đóng phần xem lại.
Annotation = Ghi chú: { $text }
PlainMove = Nước { $number }, { $player }, { $cell }
DecidingMove = Nước { $number }, { $player }, { $cell }, nước quyết định
MistakenMove = Nước { $number }, { $player }, { $cell }, sai lầm
DoubtfulMove = Nước { $number }, { $player }, { $cell }, đáng ngờ
TryAgainFromHere = Thử lại từ đây
PlayOnFromHere = Chơi tiếp từ đây
NothingBetter = Không tìm thấy cách nào chắc chắn tốt hơn
PractisingAs = Bạn chơi ở vị trí { $player }, đấu với máy.

## Invite

HowLinksWork = Hãy gửi liên kết này. Sau mỗi nước đi, hai bạn lại gửi cho nhau một liên kết mới.
HowLiveWorks = Hãy gửi liên kết này hoặc cho bạn bè quét mã, rồi các bạn sẽ thấy ngay nước đi của nhau.
GameLink = Liên kết ván cờ
InvitationLink = Liên kết mời
CopyByHand = Trình duyệt không chép được liên kết. Liên kết đã được chọn sẵn để bạn tự chép.

## My games: the list

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } quân liền
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } quân liền
}
ListedOpening = { $rules }, { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] Máy ({ $level })
}
Versus = { $first } đấu với { $next }
Unfinished = Chưa xong, { $count } nước
WonBy = { $player } thắng
WonByComputer = Máy thắng
InPractice = Luyện tập: { $result }
ListedStudy = Bản phân tích, { $count } nước
NoGamesYet = Chưa có ván nào. Mỗi ván bạn chơi sẽ được lưu ở đây.
NoGameFound = Không có ván nào khớp.
SetAside = Đã để riêng { $count } mục bị hỏng. Các mục khác vẫn còn đủ.
LastBackup = { $date ->
  [none] Trình duyệt có thể xóa các ván của bạn. Bạn chưa sao lưu lần nào.
  *[other] Trình duyệt có thể xóa các ván của bạn. Lần sao lưu gần nhất: { $date }.
}
GameDeleted = Đã xóa ván.
GameUndeleted = Ván đã trở lại danh sách.
GameGone = Ván đó không còn ở đây.

## Levels, stars and the next game

NameOfLevel = { $seat ->
  [beginner] Tập chơi
  [easy] Dễ
  [medium] Vừa
  [hard] Khó
  *[best] Cao thủ
}
RunOfWins = Thắng hai ván liền!
RunOfLosses = Thử cấp dễ hơn nhé?
DrawIsPrize = Không ai làm tốt hơn được đâu!
TryLevel = Lên cấp: { $level }
TryEasierLevel = Hạ cấp độ: { $level }
TryGame = Chơi { $name }
Stars = Sao: { $levels }
StarEarned = Được một sao vì thắng cấp { $level }!
Streak = Chuỗi: { $count } ngày

## My games: records

FileRefused = Không mở được “{ $name }”: { $error }.
FileUnreadable = Không đọc được “{ $name }”.
NoRecord = “{ $name }” không phải biên bản ván cờ: SGF, .psq hoặc danh sách nước đi.
IsItGomoku = Biên bản này ghi là cờ vây hoặc một trò khác. Có phải là Gomoku không?
NoResult = Tệp không ghi kết quả.
GamesOfFile = Số ván trong tệp: { $count }
GameUnreadable = Không thêm được ván { $number }: { $error }.
NoGameChosen = Hãy chọn một ván trước.
GamesAdded = Đã thêm { $count } ván.
GamesNotStored = Trình duyệt không lưu được các ván.
OpenedFirstGame = Chỉ ván đầu tiên được mở.
SavedAs = Đang lưu “{ $name }”. Hãy tìm trong mục tải xuống.

## My games: backups

BackupRead = { $count ->
  [0] Đã nạp bản sao lưu. Không có ván nào mới.
  *[other] Đã nạp bản sao lưu: thêm { $count } ván.
}
ResultsRead = Đã thêm tiến độ giải câu đố trong đó.
NothingNew = Bản sao lưu đó không có gì mới.
NoRoomToRestore = Bộ nhớ đã đầy nên chỉ nạp được một phần bản sao lưu. Đã thêm { $count } ván. Hãy dọn bớt rồi nạp lại.
NoBackup = “{ $name }” không phải bản sao lưu của trò chơi này. Không có gì thay đổi.
DamagedBackup = “{ $name }” bị hỏng hoặc bị thiếu. Không có gì thay đổi.
NewerBackup = “{ $name }” là của bản trò chơi mới hơn. Không có gì thay đổi. Hãy tải lại trang rồi thử lại.
BackupTooLong = “{ $name }” quá lớn: bản sao lưu chỉ được tối đa { $megabytes } MB. Không có gì thay đổi.
NowhereToRestore = Trình duyệt này không lưu được, nên bản sao lưu chưa được nạp.

## Puzzles: what is asked

ToWin = { $mark } đi và thắng trong { $count } nước
ToStop = { $count ->
  [1] { $mark } đi, ngăn { $other } thắng ở nước tới
  *[other] { $mark } đi, ngăn { $other } thắng trong { $count } nước
}
ToKeepWin = { $mark } đi, tìm nước thắng
ToHoldDraw = { $mark } đi và thủ hòa
LadderHeading = Câu đố { $number }: { $chapter }
OnceMore = Từng giải sai: câu đố { $number }
TodaysPuzzle = Câu đố hôm nay
SetHeading = Câu { $number }/{ $count }: { $title }
FromYourGame = Từ ván của bạn
PuzzleOpened = { $heading }. Bàn cờ { $width } nhân { $height }. { $task }.
HowToHearMarks = Trên bàn cờ, bấm 1 hoặc 2 để nghe đọc các quân.

## Puzzles: solving

MarkPut = { $mark } đánh { $cell }.
Checking = Đang kiểm tra…
RightMove = Đúng rồi!
KeepGoing = { $count ->
  [1] Đúng rồi! Giờ hãy tìm nước cuối.
  *[other] Đúng rồi! Còn { $count } nước nữa là thắng.
}
StillThreatened = Nước đó an toàn, nhưng đối thủ vẫn đang dọa thắng. Giờ hãy chặn lại.
PuzzleSolved = Giải xong! Giỏi lắm.
WrongAndLoses = Không phải { $cell }: { $mark } đánh { $reply } và thắng. Thử lại nhé.
WinsTooSlowly = Đánh { $cell } cũng thắng, nhưng chậm hơn: { $mark } cầm cự bằng { $reply }. Thử lại nhé.
FallsShort = Không phải { $cell }: { $mark } đáp { $reply }, và bạn không kịp thắng. Thử lại nhé.
LosesAtOnce = Không phải { $cell }: nước đó xếp thành hàng nên thua. Thử lại nhé.
EndsInDraw = Không phải { $cell }: nước đó làm ván cờ hòa. Thử lại nhé.
TakenBack = Nước của bạn đã được rút lại.
NotJudged = Thiết bị này không kịp xét { $cell }, nên nước đó được rút lại.
LookAtMarks = Hãy nhìn các quân đang sáng.
LookAtRow = Hãy nhìn hàng { $number }.
PlayHere = Đánh { $cell }.
NoSolutionFound = Thiết bị này không tìm được đáp án.
WatchSolution = Xem nhé…
SolutionShown = Đáp án: { $line }.
NotInPuzzle = Khi giải câu đố, hãy gõ tên ô, hoặc gõ: bàn cờ, gợi ý, đáp án, chơi lại, câu tiếp.
NextPuzzle = Câu tiếp
SkipPuzzle = Bỏ qua
ShareResult = Chia sẻ
ToReview = Xem lại
PuzzlesLeft = Đã về ván của bạn.
BackInReview = Đã về phần xem lại.
NewsOfGame = Ván của bạn có tin mới. Bấm Đóng để xem.
NoSuchPuzzle = Không có câu đố { $text }. Các câu được đánh số từ 1 đến { $last }.
DamagedSet = Bộ câu đố đó bị hỏng hoặc bị thiếu. Hãy xin lại liên kết.
TooManyInSet = Bộ đó có quá nhiều câu đố. Tối đa là { $most }.
SetOverSize = Bộ đó quá dài. Tối đa là { $kilobytes } KB.
TwiceInSet = Bộ đó có một câu đố bị lặp.

## Puzzles: chapters and results

PuzzlesTitle = Câu đố
NameOfChapter = { $key ->
  *[win-in-one] Thắng trong 1 nước
  [block] Chặn
  [fork] Nước đôi
  [stop-a-fork] Phá nước đôi
  [hold-the-draw] Thủ hòa
  [win-in-two] Thắng trong 2 nước
  [win-in-three] Thắng trong 3 nước
  [fours] Đường bốn
  [threes] Đường ba
  [long-attacks] Đòn liên hoàn
  [gravity] Cờ thả
  [ultimate] Siêu XO
  [vanish] Biến mất
  [misere] Cờ ngược
  [exact] Đúng 5 quân
  [renju] Renju
  [odd-and-even] Dọa hàng chẵn, hàng lẻ
}
ChapterIdea = { $key ->
  *[win-in-one] Tìm ô giúp bạn xếp thành hàng.
  [block] Khi đối thủ chỉ còn thiếu một ô, hãy chiếm ô đó trước.
  [fork] Tạo hai cách thắng cùng lúc, vì đối thủ chỉ chặn được một.
  [stop-a-fork] Xem đối thủ có thể tạo hai cách thắng ở đâu, rồi phá trước.
  [hold-the-draw] Nhìn xa hơn, và tìm một nước không thua.
  [win-in-two] Trên bàn lớn, một đường mở cả hai đầu cũng là nước đôi.
  [win-in-three] Dọa thắng để đối thủ phải chặn, rồi đi nước đôi.
  [fours] Đường bốn buộc đối thủ chặn ngay, nên mỗi đường bốn cho bạn thêm một nước chủ động.
  [threes] Đường ba mở buộc đối thủ phải chặn, nên hãy tạo hai đường cùng lúc, hoặc một đường ba kèm một đường bốn.
  [long-attacks] Tạo liên tiếp đường bốn và đường ba, để đối thủ không lúc nào rảnh tay.
  [gravity] Quân rơi xuống, nên quân chặn của đối thủ có thể làm bệ cho bạn lên ô phía trên.
  [ultimate] Ô bạn đánh đưa đối thủ đến một bàn nhỏ, nên hãy đưa họ đến nơi không cản được bạn.
  [vanish] Quân cũ sẽ biến mất, nên hãy tấn công nơi quân chặn sắp mất.
  [misere] Xếp thành hàng là thua, nên đừng chừa cho đối thủ ô an toàn nào.
  [exact] Sáu quân liền không thắng, nên hãy tìm đúng năm quân.
  [renju] Đen không được đánh điểm cấm, nên khi cầm Trắng, hãy tạo đường bốn chỉ chặn được ở đó.
  [odd-and-even] Đếm hàng từ dưới lên. Khi bàn đầy dần, bên đi trước được hàng lẻ, bên kia được hàng chẵn, nên hãy dọa thắng ở hàng của mình.
}
ChapterEnd = { $is_whole ->
  [yes] Bạn đã giải hết cả chương!
  *[no] Hết chương rồi. Bạn có thể quay lại giải nốt sau.
}
StartOrContinue = { $has_begun ->
  [yes] Tiếp tục
  *[no] Bắt đầu
}
NextChapter = Chương tiếp
MissedPuzzles = Câu đố từng giải sai
MissedCount = { $count } câu cần thử lại
SolvedCount = Đã giải { $solved }/{ $count }
Tally = Đã giải { $solved }/{ $count }: { $first } câu ngay lần đầu, { $helped } câu nhờ trợ giúp hoặc thử lại.
PuzzleResult = { $result ->
  [first] Giải được ngay lần đầu
  [helped] Giải được nhờ trợ giúp hoặc thử lại
  *[unsolved] Chưa giải
}
NumberedResult = Câu đố { $number }: { $result }
DailyResult = Câu đố cờ XO ngày { $date }: { $result }.
SetResult = { $title }: { $tally } { $marks }
Copied = Đã chép. Hãy dán vào tin nhắn.
NotCopied = Trình duyệt không chép được. Nội dung đã được chọn sẵn để bạn tự chép.

## Puzzles: a teacher's set

OwnSet = Tạo bộ câu đố
OwnSetCount = { $count ->
  [0] Câu đố của riêng bạn, trong một liên kết
  *[other] Đã có { $count } câu đố
}
SetTitle = { $text }
UntitledSet = Bộ câu đố
TrySet = Giải thử
Proving = Đang tìm câu đố trong thế cờ này…
PuzzleAdded = Đã thêm làm câu { $number }: { $task }.
RemovePuzzle = Xóa câu đố { $number }
PuzzleRemoved = Đã xóa câu đố.
SetCleared = Bộ này giờ đã trống. Các liên kết bạn đã gửi vẫn dùng được.
SetChanged = Bộ này đã thay đổi ở tab khác, nên chưa xóa gì.
HintsAreOff = Chưa thêm: gợi ý đang tắt đến hết ván này.
SetPutBack = Đã đưa trở lại bộ câu đố.
PuzzlesAreForTwo = Chưa thêm: câu đố cần ván hai người.
NothingLeftToSolve = Chưa thêm: ván này đã kết thúc. Hãy chọn thế cờ sớm hơn.
AllMovesLose = Chưa thêm: { $mark } đi nước nào cũng thua.
NoWrongMove = Chưa thêm: nước nào cũng như nhau, nên không có gì để tìm.
WinTooDeep = Chưa thêm: { $mark } thắng được, nhưng cần quá nhiều nước nên không tính chính xác được. Hãy thử thế cờ muộn hơn.
NothingToProve = Chưa thêm: không chứng minh được ở đây có cách chắc thắng hay nước dọa cần chặn.
SetIsFull = Chưa thêm: mỗi bộ có tối đa { $most } câu đố.
SetTooLong = Chưa thêm: liên kết sẽ quá dài.
AlreadyInSet = Câu đố đó đã có trong bộ.
TitleTooLong = Tiêu đề quá dài. Tối đa là { $most } ký tự.

## Live play: the connection

Unreachable = Không kết nối được với ván trực tuyến. Vẫn đang thử…
BrokerRefused = { $thing ->
  [Topic] Máy chủ từ chối kênh (topic) của ván này: { $reason }.
  [Message] Máy chủ từ chối tin nhắn cỡ này: { $reason }.
  [Session] Máy chủ đã ngắt kết nối: { $reason }.
  *[Connection] Máy chủ từ chối kết nối: { $reason }.
}
NobodyThere = Đang chờ người chơi cùng mở lại ván này.
NewerVersion = Có người đang dùng bản mới hơn. Hãy tải lại trang để chơi tiếp.

## Live play: people

SeatsFree = Đang chờ { $count } người vào chơi.
Joined = { $player } đã vào.
Away = { $count ->
  *[other] { $players } đang vắng.
}
IsItYou = Có phải là bạn không?
TakeSeat = Tôi cầm { $mark }
HasLeft = { $player } đã nghỉ. Những người khác chơi tiếp.
YouHaveLeft = Bạn đã nghỉ ván này. Những người khác chơi tiếp.
IsBack = { $player } đã quay lại.
YouPlay = Bạn cầm quân { $mark }.
YouAre = Bạn là { $player }.
AwaitingMove = Đang chờ { $player }.
Watching = Hết chỗ rồi. Bạn đang xem.
Watchers = { $count } người đang xem.
TitleWhenAwaited = Đến lượt bạn! { $title }

## Live play: questions

AsksToUndo = { $player } xin đi lại.
AsksToRestart = { $player } xin chơi lại.
AsksForRematch = { $player } muốn tái đấu.
AsksToPlayOn = { $player } muốn chơi tiếp mà không có { $players }.
AsksForSeat = Một trình duyệt khác xin chơi ở vị trí { $player }.
AwaitingAnswer = Đang chờ trả lời…
SaidNo = { $player } không đồng ý.
TookItBack = { $player } đã rút lại đề nghị.
ConfirmResign = { $players ->
  [2] Xin thua ván này?
  *[other] Xin thua? Những người khác sẽ chơi tiếp.
}
ConfirmPlayOn = { $rest ->
  [1] Kết thúc ván và xử thua { $players }?
  *[other] Chơi tiếp mà không có { $players }?
}

## Live play: refusals

FixedWhileLive = Không đổi được mục đó trong ván trực tuyến.
OnlyOwnName = Trong ván trực tuyến, mỗi người tự đặt tên mình.

## Study

StudyTip = Hãy đi cho từng bên, hoặc xếp một thế cờ.
StudyStart = Thế cờ ban đầu.
StudyClosed = Đã đóng bản phân tích.
StudyAfterEnd = Chơi xong ván này mới phân tích được.
StudyIsOver = Nhánh này đã kết thúc. Hãy lùi lại để thử nước khác.
LinePromoted = Đã đưa nhánh lên trước.
AlreadyMainLine = Đây là nhánh chính rồi.
LineDeleted = Đã xóa từ nước này trở đi. Bấm Đi lại để lấy lại.
NoMoveToDelete = Hãy chọn một nước trước.
NoOtherLine = Nước này không có nhánh phụ.
ChangeUndone = Đã rút lại thay đổi vừa rồi.
ChangeRedone = Đã khôi phục thay đổi.
NoChangeToUndo = Không có thay đổi nào để rút lại.
NoChangeToRedo = Không có thay đổi nào để khôi phục.
BoardTurned = Đã xoay bàn cờ.
BoardMirrored = Đã lật bàn cờ.
TextTooLong = Nội dung quá dài. Tối đa là { $most } ký tự.
MoreLines = còn { $count } nhánh
DrawnOnBoard = Dấu trên bàn cờ: { $things }.
DrawnLabel = { $text } ở { $cell }
DrawnShape = { $shape ->
  [Triangle] hình tam giác ở { $cell }
  [Square] hình vuông ở { $cell }
  [Circle] hình tròn ở { $cell }
  *[Cross] dấu chéo ở { $cell }
}
SetUpTip = Chạm để đặt quân, chạm lần nữa để bỏ.
Impossible = Không hợp lệ: { $error }.
SetUpDone = Đã xếp xong thế cờ. Đến lượt { $player }.
SetUpAsNew = Đây là bản phân tích mới. Bản cũ vẫn ở trong Ván của tôi.
BoardCleared = Bàn cờ trống.
Analyse = Tính nước
SearchFigures = Độ sâu { $depth }; { $speed } thế cờ/giây.
SearchProved = Đã chứng minh.
SearchStopped = Đã dừng.
WinsIn = Thắng sau { $count }
LosesIn = Thua sau { $count }
MoveWins = Thắng
MoveLoses = Thua
MoveDraws = Hòa
Percent = { $percent }%
CandidateName = { $verdict }: { $cells }.
PictureCopied = Đã chép ảnh.
PictureNotCopied = Trình duyệt không chép được ảnh. Hãy lưu ảnh nhé.
PictureNotMade = Trình duyệt không tạo được ảnh.

## How the computer thinks

TreeLegend = Dưới mỗi bàn là bên đến lượt và giá trị của bàn: +1 nếu { $first } thắng, 0 nếu hòa, −1 nếu { $second } thắng. Chạm vào một bàn để mở.
TreeIsPruned = Alpha-beta bỏ qua những gì không thể làm đổi lựa chọn, nên ≤ và ≥ chỉ là cận trên, cận dưới. Chạm vào bàn màu xám để xem lý do.
TreeIsFolded = Các bàn giống nhau khi xoay hoặc lật thì có cùng giá trị, nên một bàn đại diện cho tất cả.
TreeTooLarge = Chỉ vẽ được cây cho ván hai người, còn tối đa 9 ô trống. Hãy thử ví dụ.
PlayWalk = Chạy
WalkTooLong = Chỉ chạy từng bước được khi còn tối đa { $most } ô trống. Hãy đi thêm vài nước, hoặc thử ví dụ.
WalkBegins = { $is_max ->
  [yes] Đến lượt { $mark }: thử từng nước để tìm giá trị cao nhất.
  *[no] Đến lượt { $mark }: thử từng nước để tìm giá trị thấp nhất.
}
WalkTries = { $mark } thử { $cell }, giờ đến lượt { $next }.
WalkEndsInWin = { $mark } thử { $cell } và { $winner } thắng, nên bàn này có giá trị { $worth }.
WalkEndsInDraw = { $mark } thử { $cell } và ván cờ hòa, nên bàn này có giá trị 0.
WalkPicks = { $is_max ->
  [yes] { $mark } chọn số cao nhất trong { $worths }, nên bàn này có giá trị { $worth }.
  *[no] { $mark } chọn số thấp nhất trong { $worths }, nên bàn này có giá trị { $worth }.
}
WalkTakesOnly = Ở đây { $mark } chỉ thử một nước, nên bàn này lấy giá trị của nước đó: { $worth }.
WalkSkips = Ở đây { $mark } đạt được { $worth }, nhưng { $rival } đã có { $elsewhere } ở nhánh khác và không cần đến đây, nên bỏ qua { $count } nước còn lại.
WalkChooses = { $mark } đánh { $cell }.
TreeRoot = Thế cờ hiện tại.
TreeAfter = Sau { $cells }.
TreeTurn = Đến lượt { $mark }.
TreeFinished = Ván đã kết thúc.
TreeWorth = Giá trị: { $worth }.
TreeSkipped = Đã bỏ qua.
TreeBest = Thuộc nhánh tốt nhất.
TreeImages = Đại diện cho { $count } bàn đối xứng.
TreeCensus = Số ván chơi đến hết: { $games }. Số thế cờ khác nhau: { $positions }, hoặc { $classes } nếu gộp đối xứng.

## Names and joints

Player = Bên { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] Tam giác
  [square] Vuông
  [black] Đen
  [white] Trắng
  [red] Đỏ
  [yellow] Vàng
  [green] Xanh lá
  [pink] Hồng
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] quân tam giác
  [square] quân vuông
  [black] quân đen
  [white] quân trắng
  [red] quân đỏ
  [yellow] quân vàng
  [green] quân xanh lá
  [pink] quân hồng
}
SmallBoardName = { $place ->
  [0] bàn góc trên trái
  [1] bàn giữa hàng trên
  [2] bàn góc trên phải
  [3] bàn giữa cột trái
  [4] bàn chính giữa
  [5] bàn giữa cột phải
  [6] bàn góc dưới trái
  [7] bàn giữa hàng dưới
  *[8] bàn góc dưới phải
}
RulesName = { $rules ->
  [misere] Cờ ngược
  [vanish] Biến mất
  [ultimate] Siêu XO
  [renju] Renju
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] tập chơi
  [easy] dễ
  [medium] vừa
  [hard] khó
  [best] cao thủ
  *[human] người
}
Quoted = “{ $text }”
EmptyList = không có
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
NoLineLeft = Không ai có thể thắng được nữa.

## Errors. They follow a colon, or end a program's own sentence.

NotACell = { $number ->
  [none] { $text } không phải tên ô: hãy viết chữ của cột và số của hàng, như b2
  *[other] nước { $number }, { $text }, không phải tên ô: hãy viết chữ của cột và số của hàng, như b2
}
OffBoard = { $number ->
  [none] { $cell } nằm ngoài bàn { $width }x{ $height } này
  *[other] nước { $number }, { $cell }, nằm ngoài bàn { $width }x{ $height } này
}
CellTaken = { $number ->
  [none] { $cell } đã có quân
  *[other] ở nước { $number }, { $cell } đã có quân
}
Restricted = { $number ->
  [none] không thể đánh { $cell }: { $restriction }
  *[other] ở nước { $number }, không thể đánh { $cell }: { $restriction }
}
FullColumn = cột đó đã đầy
NotGoneYet = quân ở đó chỉ biến mất sau nước này
FallsTo = quân trong cột đó sẽ rơi xuống { $lowest }
SentTo = hãy đánh ở { $board }
ClosedBoard = { $board } đã có người thắng
Forbidden = { $foul ->
  [Overline] Đen không được tạo đường quá năm quân
  [DoubleFour] Đen không được tạo hai đường bốn cùng lúc
  *[DoubleThree] Đen không được tạo hai đường ba mở cùng lúc
}
ChoiceIsDue = phải chọn màu trước
PlayedAfterEnd = { $number ->
  [none] không thể đánh { $cell }: ván đã kết thúc
  *[other] ở nước { $number }, không thể đánh { $cell }: ván đã kết thúc
}
OutOfRange = { $setting ->
  *[Width] số cột phải từ { $least } đến { $most }, không phải { $given }
  [Height] số hàng phải từ { $least } đến { $most }, không phải { $given }
  [InARow] số quân liền phải từ { $least } đến { $most }, không phải { $given }
  [Players] số người chơi phải từ { $least } đến { $most }, không phải { $given }
  [Undos] số lần đi lại phải từ { $least } đến { $most }, không phải { $given }
  [Clock] đồng hồ phải từ { $least } đến { $most } giây, không phải { $given }
  [Increment] thời gian cộng thêm phải từ { $least } đến { $most } giây, không phải { $given }
}
LineTooLong = bàn { $width }x{ $height } không đủ chỗ cho { $in_a_row } quân liền
BoardTooBig = luật { $rules } cần bàn tối đa { $most } ô, không phải { $board }
OtherBoard = luật { $rules } cần bàn { $only }, không phải { $board }
RulesForTwo = luật { $rules } dành cho 2 người, không phải { $players }
NoSwapHere = khai cuộc Swap cần 2 người chơi, theo luật cổ điển, Đúng 5 quân hoặc Renju
NoPositionHere = không thể xếp thế cờ với luật Biến mất, Siêu XO hoặc khai cuộc Swap
NotAMark = { $text } không phải ký hiệu của thế cờ: hãy dùng A, B, C hoặc D, và . cho ô trống
PositionLength = thế cờ phải có { $cells } ô như bàn cờ, không phải { $count }
FloatingMark = quân ở { $cell } không có gì đỡ bên dưới
FinishedLine = đã có đường từ { $from } đến { $to } nên ván kết thúc rồi
AbsentStarter = Bên { $letter } không thể đi trước trong ván { $players } người
AbsentSeat = Bên { $letter } không có chỗ trong ván { $players } người
NotABoard = { $text } không phải bàn cờ: hãy viết số cột x số hàng x số quân liền, như 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } không phải người chơi: hãy dùng { $choices }
  [Rules] { $text } không phải luật chơi: hãy dùng { $choices }
  [Level] { $text } không phải cấp độ: hãy dùng { $choices }
  [Seat] { $text } không phải loại người chơi: hãy dùng { $choices }
  [Draw] { $text } không phải kiểu hòa: hãy dùng { $choices }
  [Format] { $text } không phải định dạng biên bản: hãy dùng { $choices }
  [Opening] { $text } không phải kiểu khai cuộc: hãy dùng { $choices }
  [Side] { $text } không phải lựa chọn khi khai cuộc: hãy dùng { $choices }
  [View] { $text } không phải chế độ xem: hãy dùng { $choices }
}
NotASwitch = { $text } không dùng được cho { $key }: hãy dùng on hoặc off
NotANumber = { $key } phải là số nguyên nhỏ, không phải { $text }
NameTooLong = Tên quá dài. Tối đa là { $most } ký tự.
NotAField = { $text } không phải cài đặt có dạng như board=4x4x3
UnknownKey = không có cài đặt nào tên là { $text }
RepeatedKey = { $text } xuất hiện hai lần
TooLong = { $input ->
  [Line] dòng đó quá dài: tối đa là { $kilobytes } KB
  [Link] liên kết quá dài: tối đa là { $kilobytes } KB
  [MoveList] danh sách nước đi quá dài: tối đa là { $kilobytes } KB
  *[Paste] nội dung quá dài: tối đa là { $kilobytes } KB
}
NotAnEntry = { $text } không phải tên ô hay lệnh: hãy gõ tên ô, như b2, hoặc gõ “trợ giúp”
NeedsColumn = { $text } còn thiếu chữ của cột, như trong b2
CountOffBoard = { $counted ->
  *[Cell] ô { $given } nằm ngoài bàn { $width }x{ $height } này: chỉ có ô 1 đến { $last }
  [Row] hàng { $given } nằm ngoài bàn { $width }x{ $height } này: chỉ có hàng 1 đến { $last }
  [Column] cột { $given } nằm ngoài bàn { $width }x{ $height } này: chỉ có cột 1 đến { $last }
}
CutShort = liên kết này bị thiếu một đoạn. Hãy xin lại
NotAnInvitation = lời mời này bị hỏng. Hãy xin lại
ResignedAfterEnd = không thể xin thua khi ván đã kết thúc
NotADeparture = { $text } không có dạng người chơi kèm số nước, như C4
CannotLeave = Bên { $letter } không thể rời ván ở nước đó
ChoiceNotDue = khai cuộc không cho phép lựa chọn đó ở nước đó
NoGameInAddress = địa chỉ không có ván nào sau dấu #
NothingPasted = khung đang trống
DrawNotAllowed = chỉ thỏa thuận hòa được khi ván chưa xong và bàn lớn hơn 3x3

## Errors in game records

Record = { $kind }
RecordTooLong = biên bản quá dài: tối đa là { $megabytes } MB
NestedTooDeep = các nhánh phụ trong biên bản lồng nhau quá sâu: tối đa là { $most }
RecordCutShort = biên bản bị thiếu: có dấu ngoặc chưa đóng
NoMoves = biên bản không có nước đi nào
ForeignFormat = đây là định dạng { $name }, mà trò chơi chỉ đọc được SGF, .psq, văn bản của PlayOK và danh sách nước đi
NotSgf = biên bản bị hỏng ở { $text }
OtherGame = { $is_go ->
  [yes] đây là biên bản cờ vây: nếu là Gomoku, hãy nêu rõ luật hoặc ghi GM[4]
  *[no] đây là biên bản của trò khác: GM của nó là { $text }, còn của Gomoku là 4
}
NotASize = { $text } không phải cỡ bàn cờ, như 15x15
NotAPoint = nước { $number }, { $text }, không phải một điểm trên bàn cờ
NotASetUpPoint = có quân xếp sẵn ở { $text }, nhưng đó không phải một điểm trên bàn cờ
Pass = nước { $number } là bỏ lượt, mà trò chơi này không cho bỏ lượt
OutOfTurn = nước { $number } đi sai lượt
SetUpStones = có quân được xếp trước nước { $number }, nhưng chỉ được xếp quân ở đầu ván
NotForSgf = SGF chỉ lưu ván 5 quân liền cho hai người, theo luật cổ điển, Đúng 5 quân hoặc Renju
NotForPsq = psq chỉ lưu ván 5 quân liền cho hai người, theo luật cổ điển, từ bàn trống

## A cell on 3x3

ClassicPlace = { $cell ->
  [a1] góc trên trái (a1)
  [b1] giữa hàng trên (b1)
  [c1] góc trên phải (c1)
  [a2] giữa cột trái (a2)
  [b2] chính giữa (b2)
  [c2] giữa cột phải (c2)
  [a3] góc dưới trái (a3)
  [b3] giữa hàng dưới (b3)
  *[c3] góc dưới phải (c3)
}

## Clues. The coach states only what is proved; a judgement says "looks" or "seems".

CanWinNow = Bạn có thể thắng ngay.
RivalCanWin = { $is_next ->
  *[yes] { $rival } có thể thắng ở lượt sau.
  [no] { $rival } có thể thắng khi đến lượt.
}
CanFork = Bạn có nước đôi: hai cách thắng cùng lúc.
RivalReadyToFork = { $rival } sắp có nước đôi: hai cách thắng cùng lúc.
CanForceWin = Bạn có cách chắc thắng.
OneMoveOnly = Chỉ có một nước đi được.
OneSafeMove = Cẩn thận! Chỉ có một nước an toàn.
RivalWinsPerfectly = { $rival } sẽ thắng nếu chơi hoàn hảo.
PlanToBuild = Lượt sau chưa ai thắng được, hãy nối dài đường của bạn.
PlanToHinder = Lượt sau chưa ai thắng được, hãy cản { $rival }.
PlanToStart = Lượt sau chưa ai thắng được, hãy mở một đường.
PlanToAvoid = Đừng để quân của bạn xếp thành hàng.
CanTakeBoard = Bạn có thể chiếm một bàn nhỏ.
Beware = { $harm ->
  [OwnLine] Cẩn thận! Đừng tự xếp thành hàng.
  [Uncovers] Quân cũ nhất của bạn sắp biến mất, nên đường đó không an toàn.
  [DropOnTop] Cẩn thận! Có một nước sẽ để { $rival } thả lên trên và thắng.
  [SendsToWin] Cẩn thận! Đừng đưa { $rival } đến bàn giúp họ thắng cả ván.
  [BrokenLine] Quân cũ nhất của bạn sắp biến mất, nên đường của nó không thắng được.
  [Overline] Cẩn thận! Đường quá dài không thắng đâu.
  [FreeChoice] Cẩn thận! Nếu được tự chọn, { $rival } sẽ chiếm được một bàn.
  *[SendsToTake] Cẩn thận! Có một bàn mà { $rival } chiếm được.
}
NobodyWinsNext = Lượt sau chưa ai thắng được.
LookAtLit = { $look ->
  [stones] Hãy nhìn các điểm đang sáng.
  *[paper] Hãy nhìn các ô đang sáng.
}
PressHintAgain = Bấm Gợi ý lần nữa để xem nước đi.
Lit = Đang sáng: { $cells }.
LitCell = { $cell }

## Hints

PlayToWin = Đánh { $cell } để xếp thành hàng và thắng.
PlayToBlock = Đánh { $cell } để chặn đường đó.
BlockInVain = Đối thủ vẫn còn cách thắng khác, nhưng biết đâu họ không thấy.
SecondThreat = Đối thủ còn thắng được ở { $cell }, nhưng biết đâu họ không thấy.
SecondThreatUnless = Đối thủ còn thắng được ở { $cell }, trừ khi { $blocker } chặn.
OtherThreat = { $rival } cũng có thể thắng, ở { $cell }.
PlayToFork = Đánh { $cell } để tạo nước đôi. Khi đó bạn dọa thắng ở { $threats }.
RivalCouldFork = { $rival } có thể tạo nước đôi ở { $cell }.
PlayThereFirst = Hãy đánh { $cell } trước để phá.
PlayToForceBlock = Đánh { $cell }, đối thủ sẽ phải lo chặn bạn ở { $threat }.
PlayToStopFork = Đánh { $cell } để phá.
PlayThis = Đánh { $cell }.
PlayAndStopFork = Đánh { $cell }, nước này còn phá nước đôi của { $rival }.
FirstReply = { $forks ->
  [yes] Nếu { $rival } đánh { $defence }, hãy đánh { $reply } để tạo nước đôi: hai cách thắng cùng lúc.
  *[no] Nếu { $rival } đánh { $defence }, hãy đánh { $reply }.
}
LaterReply = { $forks ->
  [yes] Nếu là { $defence }, hãy đánh { $reply } để tạo nước đôi: hai cách thắng cùng lúc.
  *[no] Nếu là { $defence }, hãy đánh { $reply }.
}
PlayOnlyMove = Đánh { $cell }. Không còn nước nào khác.
HoldsTheDraw = Đó là nước duy nhất thủ hòa được. Đi nước khác thì { $rival } có thể thắng.
AnySquare = { $look ->
  [stones] Điểm nào cũng được, ví dụ { $cell }.
  *[paper] Ô nào cũng được, ví dụ { $cell }.
}
TryThis = Thử đánh { $cell }.
MeritThreat = { $is_lost ->
  [yes] Có vẻ đây là cơ hội tốt nhất: dọa thắng ở { $threat }.
  *[no] Nước này có vẻ tốt: dọa thắng ở { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] Có vẻ đây là cơ hội tốt nhất: vừa nối dài đường của bạn, vừa cản { $rival }.
  *[no] Nước này có vẻ tốt: vừa nối dài đường của bạn, vừa cản { $rival }.
}
MeritBuilds = { $is_lost ->
  [yes] Có vẻ đây là cơ hội tốt nhất: nối dài đường của bạn.
  *[no] Nước này có vẻ tốt: nối dài đường của bạn.
}
MeritHinders = { $is_lost ->
  [yes] Có vẻ đây là cơ hội tốt nhất: cản đường của { $rival }.
  *[no] Nước này có vẻ tốt: cản đường của { $rival }.
}
MeritRoom = { $is_lost ->
  [yes] Có vẻ đây là cơ hội tốt nhất: còn chỗ cho { $lines } đường đi qua đó.
  *[no] Nước này có vẻ tốt: còn chỗ cho { $lines } đường đi qua đó.
}
MeritWaits = Đó là nước chờ, không làm thay đổi đường nào.
MeritNoLine = Nước này không làm quân của bạn thành hàng.
MeritTakes = Nước này chiếm { $board }.
MeritSends = Nước này đưa { $rival } đến { $board }, nơi họ chưa chiếm được ngay.
Pitfall = { $harm ->
  [OwnLine] Đánh { $cell } sẽ xếp thành hàng và thua.
  [Uncovers] Quân của bạn ở { $cell } sắp biến mất, rồi { $rival } có thể thắng ở đó.
  [DropOnTop] Đánh { $cell } sẽ để { $rival } thả lên trên và thắng.
  [SendsToWin] Đánh { $cell } sẽ để { $rival } chiếm một bàn và thắng.
  [BrokenLine] Quân của bạn ở { $cell } sắp biến mất, nên đường của nó không thắng được.
  [Overline] Đánh { $cell } sẽ tạo đường quá dài, không thắng được.
  [FreeChoice] Đánh { $cell } sẽ để { $rival } tự chọn một bàn và chiếm nó.
  *[SendsToTake] Đánh { $cell } sẽ đưa { $rival } đến một bàn họ chiếm được.
}
MayNotBlock = { $player } không được chặn ở { $cell }, vì đó là điểm cấm.
WaitingThreat = { $is_odd ->
  [yes] Mấu chốt là thế dọa hàng lẻ ở { $cell }, hàng { $row } từ dưới lên: nếu chơi tốt nhất, { $rival } sẽ hết nước an toàn và phải đánh ngay dưới ô đó.
  *[no] Mấu chốt là thế dọa hàng chẵn ở { $cell }, hàng { $row } từ dưới lên: nếu chơi tốt nhất, { $rival } sẽ hết nước an toàn và phải đánh ngay dưới ô đó.
}

## What decided a game

LostAt = { $is_proved ->
  [yes] { $player } thua từ nước { $number }, { $cell }.
  *[no] Có lẽ { $player } thua từ nước { $number }, { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } lỡ cơ hội thắng ở nước { $number }, { $cell }.
  *[no] Có lẽ { $player } lỡ cơ hội thắng ở nước { $number }, { $cell }.
}
WonFromStart = { $player } có cách chắc thắng ngay từ đầu.
NoMistake = Không ai mắc sai lầm. Chơi hay lắm!
NoDecidingMove = Có vẻ không có riêng nước nào quyết định ván cờ.

## Remarks

SeekingVerdict = Đang tìm nước quyết định…
ReviewStart = Bàn cờ trước nước đầu tiên. Đánh lên bàn để thử nhánh phụ.
NotYetJudged = Huấn luyện viên chưa xét nước này của { $player }.
Played = { $player } đánh { $cell }.
PlayedAndWon = { $player } đánh { $cell } và thắng.
PlayedAFoul = { $player } đánh { $cell }, một nước cấm, nên thua.
PlayedAndTook = { $player } đánh { $cell } và chiếm { $board }.
FellInto = { $harm ->
  [OwnLine] Nước đó xếp thành hàng nên thua.
  [Uncovers] Quân ở { $cell } biến mất, để { $rival } có nước thắng ở đó.
  [DropOnTop] Nước đó cho { $rival } cơ hội thả lên trên và thắng.
  [SendsToWin] Nước đó cho { $rival } cơ hội chiếm một bàn và thắng.
  [BrokenLine] Quân ở { $cell } biến mất, nên không thành hàng.
  [Overline] Đường đó quá dài nên không thắng.
  [FreeChoice] Nước đó cho { $rival } cơ hội tự chọn một bàn và chiếm nó.
  *[SendsToTake] Nước đó đưa { $rival } đến một bàn họ chiếm được.
}
PlayedPastWin = { $player } đánh { $cell }, nhưng lẽ ra có thể thắng ở { $win }.
PlayedToBlock = { $player } đánh { $cell } để chặn { $rival }.
PlayedAFork = { $player } đánh { $cell }, tạo nước đôi: hai cách thắng cùng lúc.
PlayedAgainstFork = { $player } đánh { $cell }, tạm thời phá được nước đôi.
PlayedNoBlock = { $player } đánh { $cell } mà không chặn đường của { $rival }.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } đánh { $cell } và để tuột cơ hội thắng.
  *[no] { $player } đánh { $cell } và có vẻ đã để tuột cơ hội thắng.
}
PlayedWeakly = { $player } đánh { $cell }, một nước có vẻ yếu.
AllowedFork = Nước đó để { $rival } có nước đôi ở { $cell }.
AllowedWin = { $is_threat ->
  [yes] Nước đó để { $rival } có cách chắc thắng, bắt đầu bằng nước dọa ở { $cell }.
  *[no] Nước đó để { $rival } có cách chắc thắng, bắt đầu ở { $cell }.
}
WinningAfterThat = Sau nước đó, có vẻ { $player } đang ở thế thắng.
ForcesWin = { $player } có cách chắc thắng.
Unstoppable = Không nước nào ngăn được { $player } thắng.
NoDefenceFound = { $player } có thể thắng, và không tìm thấy nước nào tốt hơn.
PerfectlyDrawn = Chơi hoàn hảo thì sẽ hòa.
SeemsWinning = Có vẻ { $player } đang ở thế thắng.
SeemsBetter = Có vẻ { $player } đang có ưu thế.
LooksEven = Ván cờ có vẻ cân bằng.
BetterWas = { $benefit ->
  [Blocks] Lẽ ra nên đánh { $cell } để chặn.
  [Forks] Lẽ ra nên đánh { $cell } để tạo nước đôi.
  [Wins] Lẽ ra nên đánh { $cell } để chắc thắng.
  [Draws] Lẽ ra nên đánh { $cell } để thủ hòa.
  [StopsFork] Lẽ ra nên đánh { $cell } để phá nước đôi.
  *[Unproved] Lẽ ra nên đánh { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] Có vẻ nên đánh { $cell } để chặn.
  [Forks] Có vẻ nên đánh { $cell } để tạo nước đôi.
  [Wins] Có vẻ nên đánh { $cell } để chắc thắng.
  [Draws] Có vẻ nên đánh { $cell } để thủ hòa.
  [StopsFork] Có vẻ nên đánh { $cell } để phá nước đôi.
  *[Unproved] Có vẻ nên đánh { $cell }.
}

## Side lines

SideLineStep = Nhánh phụ, nước { $count }.
SideLineHeading = Nhánh phụ từ nước { $number }
GameDrawn = Ván cờ hòa.
SideLineLeft = Đã về ván cờ.
SideLineOver = Nhánh phụ đã kết thúc. Hãy lùi lại để thử nước khác.
LookingDeeper = Đang tính sâu hơn: { $seconds } giây…
LookedFor = Đã tính { $seconds } giây.
LookDeeper = Tính sâu hơn
StopLooking = Dừng
ProvedWin = Đã chứng minh: { $player } thắng nếu chơi hoàn hảo.
ProvedDraw = Đã chứng minh: chơi hoàn hảo thì sẽ hòa.
EstimatedLead = Ước tính: +{ $lead }/100 cho { $player }.
BestLine = Nhánh tốt nhất: { $cells }.

## Move values

ValueWin = thắng
ValueDraw = hòa
ValueLoss = thua
ValueGuess = { $rank ->
  [1] có vẻ tốt nhất
  *[other] có vẻ tốt
}
ValuesReady = Mỗi nước hợp lệ đều đang hiện giá trị.
