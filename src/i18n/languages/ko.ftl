### Korean. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The screen

LanguageName = 한국어
Description = 친구나 컴퓨터와 틱택토를 즐겨요. 광고도 가입도 없어요.
LoadNewVersion = 새 버전 불러오기
Games = 게임
HowToPlay = 게임 방법
Loading = 불러오는 중…
TryAgain = 다시 시도
TakeDraw = 무승부로 하기
BringBack = 지난 게임 되살리기
UseOwnSettings = 내 설정 쓰기
CopyLink = 링크 복사
ReturnToLink = 링크의 장면으로
BackToReview = 끝난 게임으로
CardsName = 플레이어와 점수
Draws = 무승부
Wins = 승리:
PlayWith = 상대
Friend = 친구
Computer = 컴퓨터
Level = 난이도
LevelBeginner = 입문
LevelEasy = 쉬움
LevelMedium = 보통
LevelHard = 어려움
LevelMixed = 혼합
Undo = 무르기
PlayAgain = 한 판 더

## A game that could not start

NotRunning = 게임이 실행되지 않았어요
NeedsJavaScript = JavaScript를 켜고 다시 시도하세요.
NeedsServer = 웹 서버가 필요해요. 파일로 바로 하려면 <a href="tictactoe.html">tictactoe.html</a>을 여세요.
NeedsWebAssembly = WebAssembly가 필요해요. 기능을 켜거나 최신 브라우저를 쓰세요.
PartNotLoaded = 일부를 불러오지 못했어요. 연결을 확인하고 다시 시도하세요.
VersionArriving = 새 버전을 받는 중이에요. 1분 뒤에 다시 시도하세요.
SlowToLoad = 오래 걸리네요. 조금 더 기다리거나 다시 시도하세요.
Crashed = 문제가 생겼어요. 다시 시도하면 이어서 할 수 있어요.

## How to play

HelpComputer = 혼자라면 <b>컴퓨터</b>를 고르세요. 이길 수 있게 되면 난이도를 올려 보세요.
HelpCoach = 막혔나요? <b>힌트</b>는 실마리부터 주고, 그다음에 둘 곳을 알려 줘요. 게임이 끝나면 <b>복기</b>에서 승부처를 보고 다른 수도 둬 보세요.
HelpGames = <b>게임</b>에는 퍼즐, 다른 규칙, 큰 판, 여럿이 하는 게임과 <b>내 게임</b>이 있어요. 플레이어 카드를 누르면 이름을 정할 수 있어요.
HelpSettings = <b>초대</b>하면 친구가 다른 기기에서 함께할 수 있어요. <b>설정</b>에는 소리, 색, 승패 표시가 있어요.
HelpSwap = <b>스왑:</b> 선공이 흑돌 둘과 백돌 하나를 놓아요. 상대가 색을 고르고 나면 백이 둬요.
HelpSwapTwo = <b>스왑2:</b> 선공이 흑돌 둘과 백돌 하나를 놓아요. 상대는 색을 고르거나, 백돌과 흑돌을 하나씩 더 놓고 선공에게 고르게 해요. 그다음 백이 둬요.
HelpFouls = 흑은 세 가지 금수 자리에 둘 수 없어요. 그 자리는 ×로 표시돼요.
HelpDoubleThree = 삼삼
HelpDoubleFour = 사사
HelpOverline = 장목
HelpFoulLimits = 정확히 5목이 되는 수는 언제나 둘 수 있어요. 금수가 아닌 수로 열린 4를 만들 수 있어야 열린 3으로 쳐요.
HelpKeys = 키보드와 스크린 리더
KeyArrows = 방향키
HelpArrows = <kbd>Tab</kbd>을 누른 뒤 판 위에서 이동
KeyEnter = Enter
HelpEnter = 현재 칸에 두기
HelpTyping = b2처럼 둘 곳을 입력하세요. 1번 줄을 맨 아래로 바꾸지 않았다면 a1은 왼쪽 위예요. 말이 떨어지는 게임에서는 세로줄의 번호나 알파벳을 입력해요. 게임판, 무르기, 힌트, 복기, 재시작도 입력할 수 있어요. <kbd>Esc</kbd>를 누르면 입력란에서 나가요.
HelpLastMove = 마지막 수 다시 읽기
HelpLines = 현재 칸의 가로줄, 세로줄, 대각선 읽기
KeyDigits = <kbd>1</kbd>~<kbd>4</kbd>
HelpMarks = 한 플레이어의 말 모두 읽기
HelpButtons = 이 키들은 판 위에 있을 때 쓸 수 있어요. 마지막 버튼 줄을 지나 Tab을 더 누르면 같은 기능의 버튼도 있어요. ‘현재 칸’은 마지막으로 머물거나 입력한 칸이에요.
GotIt = 알겠어요

## The actions, and the review's controls

Redo = 되살리기
Restart = 재시작
Hint = 힌트
Review = 복기
Settings = 설정
TakeBlack = 흑 선택
TakeWhite = 백 선택
AddTwo = 두 개 더 놓기
JudgedName = 살펴본 수
GraphName = 수마다 누가 유리했는지 보여 주는 그래프
PreviousMove = 이전 수
MoveListName = 수순
VariationsName = 변화도
NextMove = 다음 수
Close = 닫기
SideLineTip = 판에 두면 변화도를 만들 수 있어요.
BackToGame = 게임으로
ReviewOptions = 복기 옵션
MoveNumbers = 수순 번호
MoveNumbersNote = 복기할 때 말 위에 보여요.

## Typing, and what a screen reader is told

ByEarName = 수 입력 또는 판 듣기
TypingHelp = b2처럼 칸을 입력하세요. Esc를 누르면 판으로 돌아가요.
TypeAMove = 수 입력
PlayTyped = 두기
ReadLastMove = 마지막 수 읽기
ReadRow = 가로줄 읽기
ReadColumn = 세로줄 읽기
ReadDiagonals = 대각선 읽기
ReadClocks = 남은 시간 읽기
LogName = 수순과 메시지
AboutCard = 이름 바꾸기
AboutDaily = 오늘의 퍼즐이 기다려요
AboutSuggested = 추천 수.
AboutLit = 코치가 강조한 곳.

## Games

TileClassic = 기본 <small>3×3</small>
TileFour = 큰 판 <small>2~4명</small>
TileTwoPlayers = 2인용 <small>4×4</small>
TileGomoku = 오목 <small>15×15</small>
TileFreestyle = 자유룰 <small>5목 이상이면 승리</small>
TileThreePlayers = 3인용 <small>7×7</small>
TileFourPlayers = 4인용 <small>9×7</small>
TileGravity = 중력 <small>떨어뜨려 4목</small>
TileUltimate = 얼티밋 <small>9개 판을 하나로</small>
TileVanish = 사라지는 말 <small>3개만 남아요</small>
TileMisere = 거꾸로 <small>이으면 져요</small>
TileExact = 정확히 5목 <small>6목은 무효</small>
TileRenju = 렌주 <small>흑은 금수가 있어요</small>
TileSwapTwo = 스왑2 <small>정확히 5목, 공평한 시작</small>
TilePuzzles = 퍼즐 <small>묘수 찾기</small>
TileCustom = 직접 설정 <small>판, 시간</small>
AllGames = 모든 게임
DailySolved = 풀었어요
PasteHeading = 링크, 수순, 기보 붙여넣기
OpenPasted = 열기
OpenFile = 파일 열기
OpenAsGomoku = 오목으로 열기
SaveSgf = SGF로 저장
SavePsq = .psq로 저장
ScoreNote = 점수는 게임, 판, 플레이어 구성마다 따로 기록돼요.
ResetScore = 점수 초기화

## My games

MyGames = 내 게임
AgainstComputer = 컴퓨터 상대 전적
Won = 승
Drawn = 무
Lost = 패
ShowMore = 더 보기
Delete = 삭제
PutBack = 삭제 취소
SaveBackup = 백업 저장
ReadBackup = 백업 복원
RestoringName = 백업 복원 중
SearchGames = 이름으로 검색
FilterByGame = 게임
FilterByResult = 결과
AnyResult = 모든 결과
StarterWon = 선공 승
StarterLost = 선공 패
UnfinishedGames = 미완료
Studies = 연구
AddChosen = 선택 항목 추가
AddAll = 모두 추가

## Puzzles

AsPuzzle = 퍼즐
AsPuzzleName = 퍼즐: 더 좋은 수 찾기
MakePuzzle = 이 장면으로 퍼즐 만들기
AllPuzzles = 퍼즐
AllChapters = 모든 퍼즐
Summary = 결과
ShowMe = 정답
Again = 다시
SetTitleLabel = 제목
AddPosition = 이 장면 추가
ClearSet = 새 모음
SetHelp = 게임을 두거나 열거나 복기해서 원하는 장면으로 가세요. 그다음 여기나 복기 옵션에서 추가하세요.
StartSetAgain = 이 결과 지우기
SharedName = 보낼 내용
Copy = 복사

## Study

Study = 연구
StudyThisGame = 이 게임 연구하기
StudyEmptyBoard = 또는 빈 판에서 시작:
StudyTitle = 연구 제목
UntitledStudy = 제목 넣기
SetUp = 배치
MoreTools = 더 보기
EnginePane = 엔진
EngineTip = 가장 좋은 수와 승률을 보여 줘요.
Promote = 올리기
CommentPane = 메모
CommentTip = 이 수에 메모 쓰기
BrushName = 놓을 말
Eraser = 지우개
MoverName = 둘 차례
ClearBoard = 비우기
ThisPosition = 이 장면
PlayComputer = 여기부터 컴퓨터와 두기
TurnBoard = 돌리기
MirrorBoard = 뒤집기
LinkHoldsOneLine = 링크에는 메모 없이 이 수순만 담겨요.
PictureNumbers = 그림에 수순 번호 넣기
SavePng = PNG 저장
CopyPng = PNG 복사
SaveSvg = SVG 저장
Print = 인쇄

## How the computer thinks

TreeTitle = 컴퓨터가 생각하는 법
TreeExample = 예시
StepBack = 이전
StepOn = 다음
AlphaBeta = 알파-베타
FoldImages = 대칭인 판 묶기
BoardsVisited = 살펴본 판
PlainMinimax = 기본 미니맥스
ImagesFolded = 대칭 묶기
BothShortCuts = 둘 다

## A custom game

CustomGame = 직접 설정
RulesHeading = 규칙
OpeningHeading = 오프닝
OpeningFree = 자유
OpeningSwap = 스왑
OpeningSwapTwo = 스왑2
Clock = 제한 시간
ClockNote = 진행 중인 게임은 그대로예요.
NoClock = 없음
OtherClock = 직접 설정
Minutes = 1인당 시간(분)
Increment = 수마다 추가(초)
BoardHeading = 게임판
Width = 가로
Height = 세로
InARow = 이을 개수
PlayersHeading = 플레이어
TightBoard = 여럿이 하기엔 3×3 판이 좁아요. 9×7 판에서 4목으로 해 보세요.
Person = 사람
WhoStarts = 누가 먼저?
EachInTurn = 돌아가며
StarterNote = 게임 중에 바꾸면 다음 게임부터 적용돼요.

## Playing on several devices

Invite = 초대
InviteTitle = 친구 초대
PlayLive = 실시간 대전
PlayLiveNote = 서로의 수가 바로 보여요.
HintsForAll = 모두에게 힌트 허용
PlayByLink = 또는 링크로 두기
QrCode = 링크의 QR 코드
Share = 공유
SendLink = 링크 보내기
PlayBothSides = 양쪽 다 두기
TakeLink = 링크대로 하기
ShowInvitation = 링크 보기
StopWaiting = 그만 기다리기
Resign = 기권
OfferDraw = 무승부 제안
OfferDrawShort = 무승부
Leave = 나가기
Yes = 네
No = 아니요

## Names and Settings

Name = 이름
Cancel = 취소
Language = 언어
LanguageOfDevice = 자동
LanguageNotLoaded = 언어를 불러오지 못했어요. 연결을 확인하세요.
Sound = 소리
Theme = 테마
ThemeLight = 밝게
ThemeDark = 어둡게
ThemeSystem = 시스템
AllPaper = 항상 X와 O
AllPaperNote = 바둑돌과 원반 대신 써요.
MoveValues = 승패 표시
MoveValuesNote = 수마다 승, 무, 패를 보여 줘요.
AllowHints = 힌트 허용
AllowHintsNote = 끄면 게임이 끝날 때까지 힌트와 승패 표시를 숨겨요.
RowsFromBottom = 1번 줄을 맨 아래로
RowsFromBottomNote = 오목과 같은 방식이에요.
UndoLimit = 게임당 무르기 횟수
UndoLimitNote = 이미 쓴 횟수도 포함돼요.
Unlimited = 무제한
Done = 완료

## The language

Direction = ltr
TypedCommand = { $command ->
  [board] 게임판
  [undo] 무르기
  [hint] 힌트
  [review] 복기
  [restart] 재시작
  [next] 다음
  [show] 정답
  *[help] 도움말
}

## Moves

StatusSaid = { $status }.
Turn = { $player } 차례
Winner = { $player } 승리
Draw = 무승부
PersonPut = { $player } 쪽이 { $cell }에 { $mark } 놓았어요.
ComputerPut = { $is_named ->
  [yes] { $player } 쪽이 { $cell }에 { $mark } 놓았어요.
  *[no] 컴퓨터가 { $cell }에 { $mark } 놓았어요.
}
WinningLine = 이은 줄: { $from }부터 { $to }까지.
WinningBoards = 이은 줄: { $from }부터 { $to }까지.
Invitation = { $is_by_column ->
  [yes] 세로줄을 고르세요.
  *[no] { $look ->
    [stones] 둘 자리를 고르세요.
    *[paper] 칸을 고르세요.
  }
}
Goal = { $rules ->
  [misere] 한 줄로 { $in_a_row }개를 이으면 져요.
  [vanish] 한 줄로 { $in_a_row }개를 이으면 이겨요. 오래된 말은 사라져요.
  [ultimate] 작은 판 { $in_a_row }개를 한 줄로 이으면 이겨요.
  [exact] 정확히 { $in_a_row }개를 이어야 이겨요.
  [renju] 한 줄로 { $in_a_row }개를 이으면 이겨요. 흑은 금수가 있어요.
  *[classic] 한 줄로 { $in_a_row }개를 이으면 이겨요.
}
TapAgain = { $cell }에 두려면 한 번 더 누르세요.
SquareTaken = { $look ->
  [stones] 이미 돌이 있어요. 다른 자리에 두세요.
  *[paper] 이미 말이 있어요. 다른 칸에 두세요.
}
Refused = { $error }.
PlayerWon = { $player } 승리!
GameEnds = 게임을 여기서 마쳐요.
Resigned = { $player } 쪽이 기권했어요.
RanOutOfTime = { $player }의 시간이 다 됐어요.
Forfeited = { $player }의 몰수패예요.
AskToResign = { $player }, 기권할까요?
OffersDraw = { $player } 쪽이 무승부를 제안해요.
DrawAgreed = 무승부로 합의했어요.
DrawDeclined = 무승부로 하지 않고 계속 둬요.
LowOnTime = { $player }의 시간이 얼마 안 남았어요.
TimeLeft = { $player }: { $minutes }분 { $seconds }초.
NoClocks = 제한 시간이 없는 게임이에요.

## What the rule sets add

MadeALine = { $player } 쪽이 한 줄을 이어서 졌어요.
LineTooLongToWin = { $length }목은 너무 길어요. 정확히 { $in_a_row }목이어야 이겨요.
GoesNext = { $cell }의 { $mark } 말이 곧 사라져요.
MarkGone = { $cell }의 { $mark } 말이 사라졌어요.
MarkStillThere = 그 말은 이번 수를 둔 뒤에 사라져요. 다른 칸에 두세요.
MovesLeft = 무승부까지 { $count }수 남았어요.
MoveLimitReached = { $count }수 동안 아무도 못 이어서 무승부예요.
ColumnIsFull = 그 세로줄은 꽉 찼어요.
PlayInBoard = { $board }에 두세요.
PlayInAnyBoard = 열려 있는 판 아무 데나 두세요.
BoardIsWon = 이미 승부가 난 판이에요. 다른 판에 두세요.
BoardWon = { $player } 쪽이 { $board }을 차지했어요.
WouldSend = { $board ->
  [none] 다음은 열려 있는 판 어디든 돼요.
  *[other] 다음은 { $board }이에요.
}
IsForbidden = { $foul ->
  [Overline] 금수: 장목(6목 이상)이에요.
  [DoubleFour] 금수: 사사(4가 둘)예요.
  *[DoubleThree] 금수: 삼삼(열린 3이 둘)이에요.
}
ForbiddenPoints = { $mark }의 금수 자리: { $cells }.
LostByFoul = { $player } 쪽이 금수를 둬서 졌어요.
PlaceStone = { $is_black ->
  [yes] { $player }, 흑돌을 놓으세요({ $number }/{ $count }).
  *[no] { $player }, 백돌을 놓으세요({ $number }/{ $count }).
}
ChooseColour = { $may_add ->
  [yes] { $player }, 색을 고르거나 돌 두 개를 더 놓고 선택을 넘기세요.
  *[no] { $player }, 색을 고르세요. 다음은 백 차례예요.
}
ChooseFirst = 먼저 버튼으로 색을 고르세요.
Chose = { $choice ->
  [black] { $player } 쪽이 흑을 골랐어요.
  [white] { $player } 쪽이 백을 골랐어요.
  *[add] { $player } 쪽이 돌 두 개를 더 놓아요.
}
ComputerChose = { $choice ->
  [black] 컴퓨터가 흑을 골랐어요.
  *[white] 컴퓨터가 백을 골랐어요.
}
ChoiceUndone = 선택을 물렀어요.
NoHintInOpening = 힌트는 색을 고른 뒤부터 나와요.

## Undo and Redo

Undone = { $cells }에 둔 수를 물렀어요.
DrawUndone = 무승부를 물렀어요.
Redone = { $cells }에 둔 수를 되살렸어요.
DrawRedone = 무승부를 되살렸어요.
UndosLeft = 무르기가 { $count }번 남았어요.
UndosUnlimited = 무르기는 무제한이에요.
NothingToUndo = 무를 것이 없어요.
NoUndosLeft = 이번 게임의 무르기를 다 썼어요.
NothingToRedo = 되살릴 것이 없어요.

## The computer and the coach at work

ComputerThinking = 컴퓨터가 생각 중…
WaitForComputer = 컴퓨터가 둘 때까지 기다리세요.
ComputerFailed = 컴퓨터가 두지 못했어요.
ComputerNotLoaded = 컴퓨터 상대를 불러오지 못했어요. 연결을 확인하세요.
CoachThinking = 코치가 생각 중…
CoachFailed = 코치가 답하지 못했어요.
CoachNotLoaded = 코치를 불러오지 못했어요. 연결을 확인하세요.
PartMissing = 게임 일부를 불러오지 못했어요. 연결을 확인하세요.
BrowserTooOld = 이 브라우저에서는 컴퓨터 상대와 코치를 쓸 수 없어요. 최신 브라우저를 써 보세요.
NewVersionNeeded = 새 버전이 필요해요.
Paused = 게임을 잠시 멈췄어요.
Resumed = 게임을 계속해요.

## Games and links

Restarted = 판을 비우고 다시 시작해요.
StartPassed = { $look ->
  [stones] 서로 색을 바꿨어요.
  *[paper] 다음 플레이어가 먼저 둬요.
}
OwnSettingsBack = 내 설정으로 새 게임을 시작해요.
NewGame = 새 게임: { $width }×{ $height }, { $in_a_row }목, { $players }명.
GameOpened = 게임을 열었어요: { $width }×{ $height }, { $in_a_row }목, { $players }명.
RulesAre = 규칙: { $name }.
LastMoveWas = 마지막 수: { $cell }.
LinkRefused = 링크를 열지 못했어요: { $error }.
LinkCopied = 링크를 복사했어요.
LinkCopiedFromDisk = 복사했어요. 친구가 ‘내 게임’에 붙여 넣으면 열려요.
NoLink = 돌아갈 링크의 장면이 없어요.
Unscored = 이미 끝난 게임의 링크는 점수에 넣지 않아요.
NoLastGame = 되살릴 미완료 게임이 없어요.
ChangedInOtherTab = 다른 탭에서 이 게임이 바뀌었어요.
CannotSave = 이 브라우저에서는 저장이 안 돼요. 게임은 할 수 있어요.
CannotRead = 저장된 게임과 점수를 지금은 읽을 수 없어서 뺐어요.
StorageFull = 저장 공간이 꽉 차서 새로 둔 수는 저장되지 않아요.

## Playing on several devices

SendToFriend = 친구에게 보내세요.
AwaitLink = { $player }의 링크가 오면 여세요.
YourTurn = 내 차례예요.
NotYourTurn = { $player } 차례예요.
OnlyOwnUndo = 내가 둔 마지막 수만 무를 수 있어요.
ResultStands = 링크로 둘 때는 결과를 무를 수 없어요.
RematchAfter = 재대결이에요. 지난 게임의 결과: { $status }.
FriendRestarted = 친구가 새 게임을 시작했어요.
LinkIsOlder = 지금 게임보다 오래된 링크예요. 바뀐 것은 없어요.
LinkOfEarlierGame = 지난 게임의 링크예요. 새 게임은 그대로예요.
LinkChangesMove = 앞서 둔 수를 바꾸는 링크예요. 지금 게임은 그대로예요.
LinkPlaysYourMove = 내 수까지 대신 둔 링크예요. 지금 게임은 그대로예요.
PlayingBothSides = 이제 모두 이 기기에서 둬요.
LeftLiveGame = 실시간 대전에서 나왔어요. 자리는 남아 있어요.
NoLivePlay = 이 버전에는 실시간 대전이 없어요.
Connecting = 연결 중…

## Settings

FriendSeated = { $players } 쪽은 친구가 둬요.
ComputerSeated = { $players } 쪽은 컴퓨터가 둬요. 난이도: { $level }.
HintsOn = 힌트를 켰어요.
HintsOff = 게임이 끝날 때까지 힌트를 껐어요.

## Move values. The legend has no-break spaces.

LegendForPlayer = { $player } 기준: + 승, = 무, − 패, 1? 예상 1위

## Practice

PracticeUnscored = 연습은 점수에 넣지 않아요.
PracticeLeft = 끝난 게임으로 돌아왔어요.

## Captions

GameName = { $rules ->
  [misere] 거꾸로
  [vanish] 사라지는 말
  [gravity] 중력
  [ultimate] 얼티밋
  [exact] { $in_a_row ->
    [5] 정확히 5목
    *[other] 정확히 { $in_a_row }목
  }
  [renju] 렌주
  *[classic] { $in_a_row ->
    [3] 틱택토
    [4] 사목
    [5] 오목
    *[other] { $in_a_row }목
  }
}
BoardName = 게임판, 가로 { $width }, 세로 { $height }
EmptyCell = { $cell }, 비어 있음
HeldCell = { $cell }, { $mark }
CellLeaving = 곧 사라짐
CellBarred = 지금은 둘 수 없음
CellForbidden = 금수
RoleYou = 나
RoleComputer = 컴퓨터
RoleAway = 자리 비움
RoleLeft = 빠짐
RoleFree = 빈자리
Pause = 일시정지
Resume = 계속
UndoCount = { $count }번 남음
LevelBest = 최강
LevelUnbeatable = 무적
ListMarks = { $look ->
  [stones] { $player }의 돌 읽기
  *[paper] { $player }의 말 읽기
}
Title = 틱택토
SendTheLink = 링크를 복사했어요. 친구에게 보내세요.
CopyTheLink = 링크를 복사하지 못했어요. 여기서 복사하세요:
CopyTheLinkFromDisk = 링크를 복사하지 못했어요. 여기서 복사해서 친구가 ‘내 게임’에 붙여 넣게 하세요:

## How to play

HelpTurns = { $rules ->
  [gravity] 번갈아 세로줄을 골라요. 말은 가장 아래 빈칸으로 떨어져요.
  [ultimate] 번갈아 강조된 판의 빈칸을 골라요. 상대는 그 칸과 같은 위치의 작은 판에 둬야 해요. 그 판이 승부가 났거나 꽉 찼으면 열려 있는 판 어디든 둘 수 있어요.
  *[classic] { $look ->
    [stones] 선이 만나는 빈자리에 번갈아 돌을 놓아요.
    *[paper] 번갈아 빈칸을 골라요.
  }
}
HelpGoal = { $rules ->
  [misere] 가로, 세로, 대각선으로 { $in_a_row }개를 잇는 쪽이 져요.
  [vanish] 한 줄로 { $in_a_row }개를 이으면 이겨요. 내 말은 최근 { $in_a_row }개만 남아요. 흐려진 말은 다음 수를 둘 때 사라져서 줄에 쓸 수 없어요.
  [ultimate] 한 줄로 { $in_a_row }개를 이으면 작은 판을 차지해요. 작은 판 { $in_a_row }개를 한 줄로 이으면 이겨요.
  [exact] 가로, 세로, 대각선으로 정확히 { $in_a_row }개를 이으면 이겨요. 더 긴 줄은 인정되지 않아요.
  [renju] 한 줄로 { $in_a_row }개를 이으면 이겨요. 먼저 두는 흑은 정확히 { $in_a_row }개여야 하고, 백은 더 길어도 돼요.
  *[classic] 가로, 세로, 대각선으로 { $in_a_row }개를 이으면 이겨요.
}
HelpDraw = { $rules ->
  [vanish] 100수까지 아무도 못 이기면 무승부예요.
  [ultimate] 꽉 찬 판은 누구의 것도 아니에요. 열려 있는 판이 없고 이긴 쪽도 없으면 무승부예요.
  *[classic] 판이 꽉 찰 때까지 아무도 못 이기면 무승부예요.
}

## Games, names and a custom game

PasteRefused = 열지 못했어요: { $error }.
ConfirmReset = 이 점수를 0으로 되돌릴까요?
ScoreReset = 점수를 0으로 되돌렸어요.
NameGiven = { $mark } 쪽 이름: { $player }.
StartsNext = 다음 게임은 { $player }부터 둬요.
ClockFromNextGame = 제한 시간은 다음 게임부터 적용돼요.
EachStartsInTurn = 다음 게임부터 돌아가며 먼저 둬요.
KnownWin = 선공에게 필승법이 있어요.
KnownLoss = 후공에게 필승법이 있어요.
KnownDraw = 서로 완벽하게 두면 무승부예요.
AskForName = { $mark } 쪽은 누구인가요?
PlayerCount = { $count }명

## Play by ear

HowToType = b2처럼 칸을 입력하거나 게임판, 무르기, 힌트, 복기, 재시작 중 하나를 입력하세요. Esc를 누르면 입력란에서 나가요.
NoHintNow = 게임이 끝났어요. ‘복기’나 ‘재시작’을 입력하세요.
NoReviewYet = 복기는 게임이 끝나야 할 수 있어요.
NoMoveYet = 아직 아무도 두지 않았어요.
RowRead = 가로줄 { $number }: { $cells }.
ColumnRead = 세로줄 { $letter }: { $cells }.
DiagonalsRead = 오른쪽 아래로: { $down }. 오른쪽 위로: { $up }.
MarksRead = { $look ->
  [paper] { $player }, { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = { $player } 쪽은 이 게임에 없어요.
CellRead = { $cell } { $content }
CellsRead = { $from }부터 { $to }까지 { $content }
HoldsMark = { $mark }
HoldsNothing = 비어 있음
HoldsValue = 비어 있음({ $value })

## Move values. The legend has no-break spaces.

LegendForMove = 이 수 대신 두면: + 승, = 무, − 패, 1? 예상 1위
Estimate = 예상
ValueFor = { $value ->
  [win] { $player } 승리
  [draw] { $player } 무승부
  [loss] { $player } 패배
  [guess-1] 예상: { $player }에게 가장 좋아 보임
  [guess-2] 예상: { $player }에게 두 번째로 좋아 보임
  *[guess-3] 예상: { $player }에게 세 번째로 좋아 보임
}

## The review

ReviewStep = { $count }수 중 { $step }수째.
ReviewClosed = 복기를 닫았어요.
Annotation = 메모: { $text }
PlainMove = { $number }수째, { $player }, { $cell }
DecidingMove = { $number }수째, { $player }, { $cell }, 승부를 가른 수
MistakenMove = { $number }수째, { $player }, { $cell }, 실수
DoubtfulMove = { $number }수째, { $player }, { $cell }, 의문수
TryAgainFromHere = 여기부터 다시 두기
PlayOnFromHere = 여기부터 이어 두기
NothingBetter = 확실히 더 좋은 수는 찾지 못했어요
PractisingAs = { $player } 쪽을 맡아 컴퓨터와 둬요.

## Invite

HowLinksWork = 이 링크를 보내세요. 그다음부터는 한 수 둘 때마다 친구와 새 링크를 주고받아요.
HowLiveWorks = 이 링크를 보내거나 친구가 스캔하게 하세요. 서로의 수가 바로 보여요.
GameLink = 게임 링크
InvitationLink = 초대 링크
CopyByHand = 링크를 복사하지 못했어요. 선택해 두었으니 직접 복사하세요.

## My games: the list

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row }목
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row }목
}
ListedOpening = { $rules }, { $opening ->
  [swap] 스왑
  *[swap2] 스왑2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player }({ $level })
  *[no] 컴퓨터({ $level })
}
Versus = { $first } 대 { $next }
Unfinished = 미완료, { $count }수
WonBy = { $player } 승리
WonByComputer = 컴퓨터 승리
InPractice = 연습: { $result }
ListedStudy = 연구, { $count }수
NoGamesYet = 아직 게임이 없어요. 둔 게임은 모두 여기에 보관돼요.
NoGameFound = 조건에 맞는 게임이 없어요.
SetAside = 손상된 항목 { $count }개는 따로 빼 두었어요. 나머지는 모두 여기 있어요.
LastBackup = { $date ->
  [none] 브라우저가 게임을 지울 수도 있어요. 아직 백업한 적이 없어요.
  *[other] 브라우저가 게임을 지울 수도 있어요. 마지막 백업: { $date }
}
GameDeleted = 게임을 삭제했어요.
GameUndeleted = 게임을 목록에 되돌려 놓았어요.
GameGone = 그 게임은 이제 여기에 없어요.

## Levels, stars and the next game

NameOfLevel = { $seat ->
  [beginner] 입문
  [easy] 쉬움
  [medium] 보통
  [hard] 어려움
  *[best] 최강
}
RunOfWins = 2연승이에요!
RunOfLosses = 난이도를 낮춰 볼까요?
DrawIsPrize = 누구도 이보다 잘할 순 없어요!
TryLevel = 다음 난이도: { $level }
TryEasierLevel = 난이도 낮추기: { $level }
TryGame = ‘{ $name }’ 해 보기
Stars = 별: { $levels }
StarEarned = { $level } 난이도를 이겨서 별을 받았어요!
Streak = { $count }일 연속

## My games: records

FileRefused = “{ $name }” 파일을 열지 못했어요: { $error }.
FileUnreadable = “{ $name }” 파일을 읽지 못했어요.
NoRecord = “{ $name }” 파일은 기보(SGF, .psq, 수순)가 아니에요.
IsItGomoku = 바둑이나 다른 게임의 기보라고 적혀 있어요. 오목 기보가 맞나요?
NoResult = 파일에 결과가 적혀 있지 않아요.
GamesOfFile = 이 파일의 게임: { $count }개
GameUnreadable = { $number }번 게임은 추가할 수 없어요: { $error }.
NoGameChosen = 먼저 게임을 선택하세요.
GamesAdded = 게임 { $count }개를 추가했어요.
GamesNotStored = 이 브라우저에 게임을 저장하지 못했어요.
OpenedFirstGame = 첫 번째 게임만 열었어요.
SavedAs = “{ $name }” 파일을 저장하고 있어요. 다운로드 목록에서 찾아보세요.

## My games: backups

BackupRead = { $count ->
  [0] 백업을 읽었어요. 새 게임은 없었어요.
  *[other] 백업을 읽고 게임 { $count }개를 추가했어요.
}
ResultsRead = 백업에 있던 퍼즐 진도를 추가했어요.
NothingNew = 그 백업에는 새로운 내용이 없어요.
NoRoomToRestore = 저장 공간이 꽉 차서 백업을 일부만 읽었어요. 추가한 게임은 { $count }개예요. 공간을 비우고 다시 복원하세요.
NoBackup = “{ $name }” 파일은 이 게임의 백업이 아니에요. 바뀐 것은 없어요.
DamagedBackup = “{ $name }” 파일이 손상됐거나 잘렸어요. 바뀐 것은 없어요.
NewerBackup = “{ $name }” 파일은 더 새로운 버전에서 만들었어요. 바뀐 것은 없어요. 페이지를 새로 고치고 다시 시도하세요.
BackupTooLong = “{ $name }” 파일이 너무 커요. 백업은 { $megabytes }MB까지 돼요. 바뀐 것은 없어요.
NowhereToRestore = 이 브라우저에서는 저장이 안 돼서 백업을 읽지 않았어요.

## Puzzles: what is asked

ToWin = { $count ->
  [1] { $mark } 차례, 한 수로 이기기
  [2] { $mark } 차례, 두 수 만에 이기기
  [3] { $mark } 차례, 세 수 만에 이기기
  [4] { $mark } 차례, 네 수 만에 이기기
  [5] { $mark } 차례, 다섯 수 만에 이기기
  *[other] { $mark } 차례, { $count }수 만에 이기기
}
ToStop = { $count ->
  [1] { $mark } 차례, { $other }의 다음 수 승리 막기
  [2] { $mark } 차례, { $other }의 두 수 승리 막기
  [3] { $mark } 차례, { $other }의 세 수 승리 막기
  *[other] { $mark } 차례, { $other }의 { $count }수 승리 막기
}
ToKeepWin = { $mark } 차례, 이기는 수 찾기
ToHoldDraw = { $mark } 차례, 무승부 지키기
LadderHeading = 퍼즐 { $number }: { $chapter }
OnceMore = 전에 틀린 퍼즐 { $number }
TodaysPuzzle = 오늘의 퍼즐
SetHeading = { $count }개 중 { $number }번: { $title }
FromYourGame = 내가 둔 게임에서
PuzzleOpened = { $heading }. 판은 가로 { $width }, 세로 { $height }. { $task }.
HowToHearMarks = { $look ->
  [stones] 판에서 1이나 2를 누르면 돌의 위치를 읽어 줘요.
  *[paper] 판에서 1이나 2를 누르면 말의 위치를 읽어 줘요.
}

## Puzzles: solving

MarkPut = { $cell }에 { $mark }.
Checking = 확인 중…
RightMove = 맞았어요!
KeepGoing = { $count ->
  [1] 맞았어요! 이제 마지막 수를 찾아보세요.
  *[other] 맞았어요! { $count }수만 더 두면 이겨요.
}
StillThreatened = 안전한 수지만 위협이 아직 남아 있어요. 이제 막아 보세요.
PuzzleSolved = 풀었어요! 잘했어요.
WrongAndLoses = { $cell } 자리는 아니에요. { $mark } 쪽이 { $reply }에 두고 이겨요. 다시 해 보세요.
WinsTooSlowly = { $cell }에 둬도 이기지만 더 오래 걸려요. { $mark } 쪽이 { $reply }에 두고 버텨요. 다시 해 보세요.
FallsShort = { $cell } 자리는 아니에요. { $mark } 쪽이 { $reply }에 두면 정해진 수 안에 못 이겨요. 다시 해 보세요.
LosesAtOnce = { $cell } 자리는 아니에요. 한 줄이 이어져서 져요. 다시 해 보세요.
EndsInDraw = { $cell } 자리는 아니에요. 무승부로 끝나요. 다시 해 보세요.
TakenBack = 방금 둔 수를 물렀어요.
NotJudged = { $cell }에 둔 수를 이 기기가 제때 판단하지 못해서 물렀어요.
LookAtMarks = { $look ->
  [stones] 강조된 돌을 보세요.
  *[paper] 강조된 말을 보세요.
}
LookAtRow = { $number }번 가로줄을 보세요.
PlayHere = { $cell }에 두세요.
NoSolutionFound = 이 기기에서는 정답을 찾지 못했어요.
WatchSolution = 잘 보세요…
SolutionShown = 정답: { $line }.
NotInPuzzle = 퍼즐에서는 칸을 입력하거나 게임판, 힌트, 정답, 재시작, 다음 중 하나를 입력하세요.
NextPuzzle = 다음
SkipPuzzle = 건너뛰기
ShareResult = 공유
ToReview = 복기
PuzzlesLeft = 두던 게임으로 돌아왔어요.
BackInReview = 복기로 돌아왔어요.
NewsOfGame = 두던 게임에 새 소식이 있어요. ‘닫기’를 눌러 확인하세요.
NoSuchPuzzle = { $text } 퍼즐은 없어요. 퍼즐은 1번부터 { $last }번까지 있어요.
DamagedSet = 퍼즐 모음이 손상됐거나 잘렸어요. 링크를 다시 보내 달라고 하세요.
TooManyInSet = 모음에 퍼즐이 너무 많아요. { $most }개까지 돼요.
SetOverSize = 모음이 너무 길어요. { $kilobytes }KB까지 돼요.
TwiceInSet = 모음에 같은 퍼즐이 두 번 들어 있어요.

## Puzzles: chapters and results

PuzzlesTitle = 퍼즐
NameOfChapter = { $key ->
  *[win-in-one] 한 수로 이기기
  [block] 막기
  [fork] 이중 공격
  [stop-a-fork] 이중 공격 막기
  [hold-the-draw] 무승부 지키기
  [win-in-two] 두 수 만에 이기기
  [win-in-three] 세 수 만에 이기기
  [fours] 4로 공격하기
  [threes] 열린 3
  [long-attacks] 연속 공격
  [gravity] 중력
  [ultimate] 얼티밋
  [vanish] 사라지는 말
  [misere] 거꾸로
  [exact] 정확히 5목
  [renju] 렌주
  [odd-and-even] 홀수 위협과 짝수 위협
}
ChapterIdea = { $key ->
  *[win-in-one] 내 줄을 완성하는 칸을 찾아보세요.
  [block] 상대가 한 칸만 더 두면 이길 때는 그 칸에 먼저 두세요.
  [fork] 이기는 길을 한 번에 두 개 만드세요. 상대는 하나밖에 못 막아요.
  [stop-a-fork] 상대가 이기는 길을 두 개 만들 수 있는 곳을 찾아 미리 막으세요.
  [hold-the-draw] 더 멀리 내다보고 지지 않는 수를 찾아보세요.
  [win-in-two] 큰 판에서는 양쪽 끝이 열린 줄도 이중 공격이에요.
  [win-in-three] 상대가 꼭 막아야 하는 수를 둔 다음 이중 공격을 하세요.
  [fours] 4는 바로 막아야 하니까, 4를 만들 때마다 선수를 잡을 수 있어요.
  [threes] 열린 3은 꼭 막아야 해요. 그러니 삼삼이나 사삼을 만드세요.
  [long-attacks] 4와 3을 계속 만들어 상대에게 틈을 주지 마세요.
  [gravity] 말은 아래로 떨어져요. 상대가 막은 말을 딛고 그 위 칸에 둘 수 있어요.
  [ultimate] 내가 둔 칸이 상대가 둘 판을 정해요. 나를 막을 수 없는 판으로 보내세요.
  [vanish] 오래된 말은 사라져요. 막고 있는 말이 곧 사라질 곳을 노리세요.
  [misere] 한 줄을 이으면 져요. 상대에게 안전한 칸을 남기지 마세요.
  [exact] 6목으로는 못 이겨요. 정확히 5목이 되는 곳을 찾아보세요.
  [renju] 흑은 금수 자리에 둘 수 없어요. 백으로 그 자리에서만 막을 수 있는 4를 만드세요.
  [odd-and-even] 가로줄을 아래부터 세어 보세요. 판이 차 갈수록 선공은 홀수 줄을, 후공은 짝수 줄을 갖게 되니 내 줄에 위협을 만드세요.
}
ChapterEnd = { $is_whole ->
  [yes] 이 단원을 모두 풀었어요!
  *[no] 이 단원은 여기까지예요. 남은 퍼즐은 나중에 풀어도 돼요.
}
StartOrContinue = { $has_begun ->
  [yes] 이어 하기
  *[no] 시작
}
NextChapter = 다음 단원
MissedPuzzles = 틀린 퍼즐
MissedCount = 다시 풀 퍼즐 { $count }개
SolvedCount = { $count }개 중 { $solved }개 성공
Tally = { $count }개 중 { $solved }개 성공: 한 번에 { $first }개, 힌트나 재도전으로 { $helped }개.
PuzzleResult = { $result ->
  [first] 한 번에 성공
  [helped] 힌트나 재도전으로 성공
  *[unsolved] 아직 못 풀었어요
}
NumberedResult = 퍼즐 { $number }: { $result }
DailyResult = 틱택토 오늘의 퍼즐({ $date }): { $result }.
SetResult = { $title }: { $tally } { $marks }
Copied = 복사했어요. 메시지에 붙여 넣으세요.
NotCopied = 복사하지 못했어요. 선택해 두었으니 직접 복사하세요.

## Puzzles: a teacher's set

OwnSet = 모음 만들기
OwnSetCount = { $count ->
  [0] 내가 만든 퍼즐을 링크 하나에
  *[other] 지금까지 퍼즐 { $count }개
}
SetTitle = { $text }
UntitledSet = 퍼즐 모음
TrySet = 풀어 보기
Proving = 이 장면에서 퍼즐을 찾는 중…
PuzzleAdded = { $number }번으로 추가했어요: { $task }.
RemovePuzzle = 퍼즐 { $number } 삭제
PuzzleRemoved = 퍼즐을 삭제했어요.
SetCleared = 모음을 비웠어요. 이미 보낸 링크는 계속 쓸 수 있어요.
SetChanged = 다른 탭에서 모음이 바뀌어서 아무것도 삭제하지 않았어요.
HintsAreOff = 추가하지 못했어요: 이 게임이 끝날 때까지 힌트가 꺼져 있어요.
SetPutBack = 모음에 되돌려 놓았어요.
PuzzlesAreForTwo = 추가하지 못했어요: 퍼즐은 2인용 게임으로만 만들 수 있어요.
NothingLeftToSolve = 추가하지 못했어요: 이미 끝난 게임이에요. 더 앞의 장면을 고르세요.
AllMovesLose = 추가하지 못했어요: { $mark } 쪽은 어디에 둬도 져요.
NoWrongMove = 추가하지 못했어요: 어디에 둬도 똑같아서 찾을 것이 없어요.
WinTooDeep = 추가하지 못했어요: { $mark } 쪽이 이길 수 있지만 수순이 너무 길어 정확히 계산할 수 없어요. 더 뒤의 장면으로 해 보세요.
NothingToProve = 추가하지 못했어요: 여기서는 필승법도, 막아야 할 위협도 증명하지 못했어요.
SetIsFull = 추가하지 못했어요: 모음에는 퍼즐이 { $most }개까지 들어가요.
SetTooLong = 추가하지 못했어요: 링크가 너무 길어져요.
AlreadyInSet = 이미 모음에 있는 퍼즐이에요.
TitleTooLong = 제목이 너무 길어요. { $most }자까지 돼요.

## Live play: the connection

Unreachable = 실시간 대전에 연결되지 않아요. 계속 시도하는 중…
BrokerRefused = { $thing ->
  [Topic] 대전 서버가 이 게임의 토픽을 거부했어요: { $reason }.
  [Message] 대전 서버가 이 크기의 메시지를 받지 않아요: { $reason }.
  [Session] 대전 서버가 연결을 끊었어요: { $reason }.
  *[Connection] 대전 서버가 연결을 거부했어요: { $reason }.
}
NobodyThere = 친구가 이 게임을 다시 열기를 기다리고 있어요.
NewerVersion = 친구가 더 새로운 버전을 쓰고 있어요. 계속하려면 새로 고치세요.

## Live play: people

SeatsFree = { $count ->
  [1] 친구가 들어오기를 기다리고 있어요.
  *[other] 친구 { $count }명이 들어오기를 기다리고 있어요.
}
Joined = { $player } 입장!
Away = { $count ->
  [1] { $players } 쪽이 자리를 비웠어요.
  *[other] { $players } 모두 자리를 비웠어요.
}
IsItYou = 혹시 본인인가요?
TakeSeat = 내가 { $mark }
HasLeft = { $player } 쪽이 빠졌어요. 나머지는 계속 둬요.
YouHaveLeft = 이 게임에서 빠졌어요. 나머지는 계속 둬요.
IsBack = { $player } 다시 입장!
YouPlay = 나는 { $mark } 쪽이에요.
YouAre = 나는 { $player } 쪽이에요.
AwaitingMove = { $player }의 수를 기다리고 있어요.
Watching = 자리가 다 차서 관전 중이에요.
Watchers = { $count }명 관전 중.
TitleWhenAwaited = 내 차례! { $title }

## Live play: questions

AsksToUndo = { $player } 쪽이 무르기를 요청해요.
AsksToRestart = { $player } 쪽이 재시작을 요청해요.
AsksForRematch = { $player } 쪽이 재대결을 요청해요.
AsksToPlayOn = { $player } 쪽이 { $players } 없이 계속하자고 해요.
AsksForSeat = 다른 브라우저가 { $player } 자리를 맡고 싶어 해요.
AwaitingAnswer = 답을 기다리는 중…
SaidNo = { $player } 쪽이 거절했어요.
TookItBack = { $player } 쪽이 요청을 취소했어요.
ConfirmResign = { $players ->
  [2] 기권할까요?
  *[other] 기권할까요? 나머지는 계속 둬요.
}
ConfirmPlayOn = { $rest ->
  [1] { $players }의 패배로 게임을 끝낼까요?
  *[other] { $players } 없이 계속할까요?
}

## Live play: refusals

FixedWhileLive = 실시간 대전 중에는 바꿀 수 없어요.
OnlyOwnName = 실시간 대전에서는 각자 자기 이름만 정할 수 있어요.

## Study

StudyTip = 양쪽의 수를 직접 두거나 말을 배치해 보세요.
StudyStart = 시작 장면.
StudyClosed = 연구를 닫았어요.
StudyAfterEnd = 이 게임은 끝난 뒤에 연구할 수 있어요.
StudyIsOver = 이 수순은 끝났어요. 뒤로 가서 다른 수를 둬 보세요.
LinePromoted = 이 변화도를 맨 앞으로 올렸어요.
AlreadyMainLine = 이미 기본 수순이에요.
LineDeleted = 이 수부터 끝까지 삭제했어요. ‘무르기’를 누르면 돌아와요.
NoMoveToDelete = 먼저 수를 하나 고르세요.
NoOtherLine = 이 수에는 변화도가 없어요.
ChangeUndone = 마지막 변경을 물렀어요.
ChangeRedone = 변경을 되살렸어요.
NoChangeToUndo = 무를 변경 내용이 없어요.
NoChangeToRedo = 되살릴 변경 내용이 없어요.
BoardTurned = 판을 돌렸어요.
BoardMirrored = 판을 뒤집었어요.
TextTooLong = 글이 너무 길어요. { $most }자까지 돼요.
MoreLines = { $count }개 더
DrawnOnBoard = 판 위의 표시: { $things }.
DrawnLabel = { $cell }에 { $text }
DrawnShape = { $shape ->
  [Triangle] { $cell }에 세모
  [Square] { $cell }에 네모
  [Circle] { $cell }에 동그라미
  *[Cross] { $cell }에 가위표
}
SetUpTip = 누르면 말이 놓이고, 다시 누르면 없어져요.
Impossible = 이렇게는 안 돼요: { $error }.
SetUpDone = 배치를 마쳤어요. { $player } 차례예요.
SetUpAsNew = 새 연구예요. 이전 연구는 ‘내 게임’에 있어요.
BoardCleared = 판을 비웠어요.
Analyse = 분석
SearchFigures = 깊이 { $depth }, 초당 { $speed }수 탐색.
SearchProved = 증명했어요.
SearchStopped = 멈췄어요.
WinsIn = { $count }수 만에 승
LosesIn = { $count }수 만에 패
MoveWins = 승
MoveLoses = 패
MoveDraws = 무
Percent = { $percent }%
CandidateName = { $verdict }: { $cells }.
PictureCopied = 그림을 복사했어요.
PictureNotCopied = 그림을 복사하지 못했어요. 대신 저장해 보세요.
PictureNotMade = 이 브라우저에서는 그림을 만들지 못했어요.

## How the computer thinks

TreeLegend = 판 아래에는 둘 차례와 값이 있어요. { $first } 승리는 +1, 무승부는 0, { $second } 승리는 −1이에요. 판을 누르면 펼쳐져요.
TreeIsPruned = 알파-베타는 선택을 바꿀 수 없는 부분을 건너뛰어요. 그래서 ≤와 ≥는 값의 범위만 나타내요. 회색 판을 누르면 이유가 나와요.
TreeIsFolded = 돌리거나 뒤집어서 같아지는 판은 값도 같아서 하나만 보여 줘요.
TreeTooLarge = 트리는 빈칸이 9개 이하인 2인용 게임에서만 그려요. 예시를 열어 보세요.
PlayWalk = 재생
WalkTooLong = 단계별로 보려면 빈칸이 { $most }개 이하여야 해요. 판에 몇 수 더 두거나 예시를 열어 보세요.
WalkBegins = { $is_max ->
  [yes] { $mark } 차례예요. 하나씩 둬 보며 가장 높은 값을 찾아요.
  *[no] { $mark } 차례예요. 하나씩 둬 보며 가장 낮은 값을 찾아요.
}
WalkTries = { $mark } 쪽이 { $cell }에 둬 봐요. 이제 { $next } 차례예요.
WalkEndsInWin = { $mark } 쪽이 { $cell }에 둬 보니 { $winner }의 승리예요. 그래서 이 판의 값은 { $worth }점이에요.
WalkEndsInDraw = { $mark } 쪽이 { $cell }에 둬 보니 무승부예요. 그래서 이 판의 값은 0점이에요.
WalkPicks = { $is_max ->
  [yes] { $mark } 쪽은 { $worths } 중 가장 높은 값을 골라요. 그래서 이 판의 값은 { $worth }점이에요.
  *[no] { $mark } 쪽은 { $worths } 중 가장 낮은 값을 골라요. 그래서 이 판의 값은 { $worth }점이에요.
}
WalkTakesOnly = { $mark } 쪽은 여기서 한 수만 둬 봤어요. 그래서 이 판의 값도 { $worth }점이에요.
WalkSkips = { $mark } 쪽은 여기서 { $worth }점을 얻을 수 있지만, { $rival } 쪽은 다른 곳에서 이미 { $elsewhere }점을 얻어 여기로 올 필요가 없어요. 그래서 남은 수 { $count }개는 건너뛰어요.
WalkChooses = { $mark } 쪽은 { $cell }에 둬요.
TreeRoot = 지금 장면.
TreeAfter = { $cells }에 둔 뒤.
TreeTurn = { $mark } 차례.
TreeFinished = 게임이 끝났어요.
TreeWorth = 값: { $worth }.
TreeSkipped = 건너뛰었어요.
TreeBest = 최선의 수순에 있어요.
TreeImages = 대칭인 판 { $count }개를 대표해요.
TreeCensus = 끝까지 둔 게임은 { $games }가지예요. 서로 다른 장면은 { $positions }가지, 대칭을 하나로 치면 { $classes }가지예요.

## Names and joints

Player = 플레이어 { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] 세모
  [square] 네모
  [black] 흑
  [white] 백
  [red] 빨강
  [yellow] 노랑
  [green] 초록
  [pink] 분홍
}
PlayedMark = { $piece ->
  *[cross] X를
  [ring] O를
  [triangle] 세모를
  [square] 네모를
  [black] 흑돌을
  [white] 백돌을
  [red] 빨간 말을
  [yellow] 노란 말을
  [green] 초록 말을
  [pink] 분홍 말을
}
SmallBoardName = { $place ->
  [0] 왼쪽 위 판
  [1] 위쪽 가운데 판
  [2] 오른쪽 위 판
  [3] 왼쪽 가운데 판
  [4] 한가운데 판
  [5] 오른쪽 가운데 판
  [6] 왼쪽 아래 판
  [7] 아래쪽 가운데 판
  *[8] 오른쪽 아래 판
}
RulesName = { $rules ->
  [misere] 거꾸로
  [vanish] 사라지는 말
  [ultimate] 얼티밋
  [renju] 렌주
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] 입문
  [easy] 쉬움
  [medium] 보통
  [hard] 어려움
  [best] 최강
  *[human] 사람
}
Quoted = “{ $text }”
EmptyList = 없음
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
NoLineLeft = 이제 아무도 이길 수 없어요.

## Errors. They follow a colon, or end a program's own sentence.

NotACell = { $number ->
  [none] { $text } 칸은 없어요. b2처럼 세로줄 알파벳과 가로줄 번호를 쓰세요
  *[other] { $number }수째의 { $text } 칸은 없어요. b2처럼 세로줄 알파벳과 가로줄 번호를 쓰세요
}
OffBoard = { $number ->
  [none] { $cell } 자리는 { $width }×{ $height } 판 밖이에요
  *[other] { $number }수째의 { $cell } 자리는 { $width }×{ $height } 판 밖이에요
}
CellTaken = { $number ->
  [none] { $cell } 자리는 이미 차 있어요
  *[other] { $number }수째의 { $cell } 자리는 이미 차 있어요
}
Restricted = { $number ->
  [none] { $cell }에는 둘 수 없어요. { $restriction }
  *[other] { $number }수째는 { $cell }에 둘 수 없어요. { $restriction }
}
FullColumn = 그 세로줄은 꽉 찼어요
NotGoneYet = 그 말은 이번 수를 둔 뒤에 사라져요
FallsTo = 그 세로줄의 말은 { $lowest }에 떨어져요
SentTo = { $board }에 둬야 해요
ClosedBoard = { $board }은 이미 승부가 났어요
Forbidden = { $foul ->
  [Overline] 장목은 흑의 금수예요
  [DoubleFour] 사사는 흑의 금수예요
  *[DoubleThree] 삼삼은 흑의 금수예요
}
ChoiceIsDue = 먼저 색을 골라야 해요
PlayedAfterEnd = { $number ->
  [none] 게임이 끝나서 { $cell }에 둘 수 없어요
  *[other] 게임이 끝나서 { $number }수째를 { $cell }에 둘 수 없어요
}
OutOfRange = { $setting ->
  *[Width] 판의 가로는 { $least }~{ $most }칸이어야 해요(입력값: { $given })
  [Height] 판의 세로는 { $least }~{ $most }칸이어야 해요(입력값: { $given })
  [InARow] 이을 개수는 { $least }~{ $most }개여야 해요(입력값: { $given })
  [Players] 플레이어는 { $least }~{ $most }명이어야 해요(입력값: { $given })
  [Undos] 무르기는 { $least }~{ $most }번이어야 해요(입력값: { $given })
  [Clock] 제한 시간은 { $least }~{ $most }초여야 해요(입력값: { $given })
  [Increment] 추가 시간은 { $least }~{ $most }초여야 해요(입력값: { $given })
}
LineTooLong = { $width }×{ $height } 판에서는 { $in_a_row }개를 이을 수 없어요
BoardTooBig = { $rules } 규칙은 { $most }칸까지만 돼서 { $board } 판은 쓸 수 없어요
OtherBoard = { $rules } 규칙에는 { $board } 판이 아니라 { $only } 판이 필요해요
RulesForTwo = { $rules } 규칙은 2인용이라 { $players }명은 할 수 없어요
NoSwapHere = 스왑 오프닝은 ‘기본’, ‘정확히 5목’, ‘렌주’ 규칙의 2인용 게임에서만 돼요
NoPositionHere = ‘사라지는 말’, ‘얼티밋’, 스왑 오프닝에서는 말을 배치할 수 없어요
NotAMark = 배치에 { $text } 기호는 쓸 수 없어요. A, B, C, D를 쓰고 빈칸에는 마침표(.)를 쓰세요
PositionLength = 배치는 { $count }칸이 아니라 판과 똑같이 { $cells }칸이어야 해요
FloatingMark = { $cell }에 있는 말 아래가 비어 있어요
FinishedLine = { $from }부터 { $to }까지 줄이 이어져 이미 게임이 끝났어요
AbsentStarter = { $players }인용 게임은 플레이어 { $letter }부터 시작할 수 없어요
AbsentSeat = { $players }인용 게임에는 플레이어 { $letter }의 자리가 없어요
NotABoard = { $text } 판은 없어요. 4x4x3처럼 가로 x 세로 x 이을 개수로 쓰세요
NotAChoice = { $of ->
  *[Player] { $text } 플레이어는 없어요. { $choices } 중에서 고르세요
  [Rules] { $text } 규칙은 없어요. { $choices } 중에서 고르세요
  [Level] { $text } 난이도는 없어요. { $choices } 중에서 고르세요
  [Seat] { $text } 자리는 없어요. { $choices } 중에서 고르세요
  [Draw] { $text } 무승부 방식은 없어요. { $choices } 중에서 고르세요
  [Format] { $text } 기보 형식은 없어요. { $choices } 중에서 고르세요
  [Opening] { $text } 오프닝은 없어요. { $choices } 중에서 고르세요
  [Side] 오프닝에 { $text } 선택지는 없어요. { $choices } 중에서 고르세요
  [View] { $text } 화면은 없어요. { $choices } 중에서 고르세요
}
NotASwitch = { $key }에 { $text } 값은 쓸 수 없어요. on이나 off를 쓰세요
NotANumber = { $key } 값은 작은 정수여야 해요(입력값: { $text })
NameTooLong = 이름이 너무 길어요. { $most }자까지 돼요.
NotAField = { $text } 부분은 board=4x4x3 같은 설정 형식이 아니에요
UnknownKey = { $text } 설정은 없어요
RepeatedKey = { $text } 설정이 두 번 나와요
TooLong = { $input ->
  [Line] 입력한 줄이 너무 길어요. { $kilobytes }KB까지 돼요
  [Link] 링크가 너무 길어요. { $kilobytes }KB까지 돼요
  [MoveList] 수순이 너무 길어요. { $kilobytes }KB까지 돼요
  *[Paste] 글이 너무 길어요. { $kilobytes }KB까지 돼요
}
NotAnEntry = { $text } 같은 칸이나 명령은 없어요. b2처럼 칸을 입력하거나 ‘도움말’을 입력하세요
NeedsColumn = { $text } 앞에 세로줄 알파벳을 붙여 b2처럼 쓰세요
CountOffBoard = { $counted ->
  *[Cell] { $width }×{ $height } 판에 { $given }번 칸은 없어요. 칸은 1번부터 { $last }번까지예요
  [Row] { $width }×{ $height } 판에 { $given }번 가로줄은 없어요. 가로줄은 1번부터 { $last }번까지예요
  [Column] { $width }×{ $height } 판에 { $given }번 세로줄은 없어요. 세로줄은 1번부터 { $last }번까지예요
}
CutShort = 링크가 잘렸어요. 다시 보내 달라고 하세요
NotAnInvitation = 초대 링크가 손상됐어요. 다시 보내 달라고 하세요
ResignedAfterEnd = 끝난 게임은 기권할 수 없어요
NotADeparture = { $text } 부분은 C4처럼 플레이어와 몇 수째인지를 써야 해요
CannotLeave = 플레이어 { $letter } 쪽은 그 수에서 빠질 수 없어요
ChoiceNotDue = 이 오프닝에서는 그 수에 그런 선택을 할 수 없어요
NoGameInAddress = 주소의 # 뒤에 게임이 없어요
NothingPasted = 입력란이 비어 있어요
DrawNotAllowed = 무승부 합의는 3×3보다 큰 판에서 게임이 끝나기 전에만 돼요

## Errors in game records

Record = { $kind }
RecordTooLong = 기보가 너무 길어요. { $megabytes }MB까지 돼요
NestedTooDeep = 기보의 변화도가 너무 깊어요. { $most }단계까지 돼요
RecordCutShort = 기보가 잘렸어요. 닫히지 않은 괄호가 있어요
NoMoves = 기보에 수가 하나도 없어요
ForeignFormat = { $name } 형식이에요. SGF, .psq, PlayOK 텍스트, 수순만 읽을 수 있어요
NotSgf = 기보의 { $text } 부분이 손상됐어요
OtherGame = { $is_go ->
  [yes] 바둑 기보예요. 오목 기보라면 규칙을 지정하거나 GM[4]를 넣으세요
  *[no] 다른 게임의 기보예요. 오목의 GM은 4예요(이 기보: { $text })
}
NotASize = { $text } 값은 15x15 같은 판 크기가 아니에요
NotAPoint = { $number }수째의 { $text } 자리는 판에 없어요
NotASetUpPoint = 판에 없는 { $text } 자리에 돌이 배치돼 있어요
Pass = { $number }수째가 패스인데, 이 게임에는 패스가 없어요
OutOfTurn = { $number }수째는 차례가 맞지 않아요
SetUpStones = { $number }수째 앞에 돌이 배치돼 있어요. 배치는 맨 처음에만 할 수 있어요
NotForSgf = SGF에는 ‘기본’, ‘정확히 5목’, ‘렌주’ 규칙의 2인용 오목만 저장할 수 있어요
NotForPsq = psq에는 빈 판에서 시작한 기본 규칙의 2인용 오목만 저장할 수 있어요

## A cell on 3x3

ClassicPlace = { $cell ->
  [a1] 왼쪽 위(a1)
  [b1] 위쪽 가운데(b1)
  [c1] 오른쪽 위(c1)
  [a2] 왼쪽 가운데(a2)
  [b2] 한가운데(b2)
  [c2] 오른쪽 가운데(c2)
  [a3] 왼쪽 아래(a3)
  [b3] 아래쪽 가운데(b3)
  *[c3] 오른쪽 아래(c3)
}

## Clues. The coach states only what is proved; a judgement says "looks" or "seems".

CanWinNow = 지금 바로 이길 수 있어요.
RivalCanWin = { $is_next ->
  *[yes] { $rival } 쪽이 다음 수에 이길 수 있어요.
  [no] { $rival } 쪽이 자기 차례가 오면 이길 수 있어요.
}
CanFork = 이중 공격을 할 수 있어요. 이기는 길을 한 번에 두 개 만드는 거예요.
RivalReadyToFork = { $rival } 쪽이 이중 공격을 노려요. 이기는 길을 한 번에 두 개 만드는 거예요.
CanForceWin = 반드시 이기는 길이 있어요.
OneMoveOnly = 둘 수 있는 곳이 하나뿐이에요.
OneSafeMove = 조심하세요! 안전한 수는 하나뿐이에요.
RivalWinsPerfectly = { $rival } 쪽은 완벽하게 두면 이길 수 있어요.
PlanToBuild = 다음 수에는 아무도 못 이겨요. 내 줄을 늘려 보세요.
PlanToHinder = 다음 수에는 아무도 못 이겨요. { $rival }의 길을 막아 보세요.
PlanToStart = 다음 수에는 아무도 못 이겨요. 새 줄을 시작해 보세요.
PlanToAvoid = 내 말이 한 줄로 이어지지 않게 하세요.
CanTakeBoard = 작은 판 하나를 차지할 수 있어요.
Beware = { $harm ->
  [OwnLine] 조심하세요! 내 줄을 완성하면 안 돼요.
  [Uncovers] 가장 오래된 내 말이 곧 사라져서 그 줄은 안전하지 않아요.
  [DropOnTop] 조심하세요! 잘못 두면 { $rival } 쪽이 그 위에 놓고 이겨요.
  [SendsToWin] 조심하세요! 게임을 이길 수 있는 판으로 { $rival } 쪽을 보내지 마세요.
  [BrokenLine] 가장 오래된 내 말이 곧 사라져서 그 줄로는 못 이겨요.
  [Overline] 조심하세요! 줄이 너무 길면 못 이겨요.
  [FreeChoice] 조심하세요! 판을 마음대로 고르게 하면 { $rival } 쪽이 하나를 차지할 수 있어요.
  *[SendsToTake] 조심하세요! { $rival } 쪽이 차지할 수 있는 판이 있어요.
}
NobodyWinsNext = 다음 수에는 아무도 못 이겨요.
LookAtLit = { $look ->
  [stones] 강조된 자리를 보세요.
  *[paper] 강조된 칸을 보세요.
}
PressHintAgain = ‘힌트’를 한 번 더 누르면 둘 곳을 알려 줘요.
Lit = 강조된 곳: { $cells }.
LitCell = { $cell }

## Hints

PlayToWin = { $cell }에 두면 줄이 완성돼서 이겨요.
PlayToBlock = { $cell }에 둬서 그 줄을 막으세요.
BlockInVain = 그래도 상대에게 이기는 길이 남지만, 못 볼 수도 있어요.
SecondThreat = 상대는 { $cell }에 둬도 이기지만, 못 볼 수도 있어요.
SecondThreatUnless = { $blocker } 쪽이 막지 않으면 상대는 { $cell }에 둬도 이겨요.
OtherThreat = { $rival }도 { $cell }에 두면 이길 수 있어요.
PlayToFork = { $cell }에 둬서 이중 공격을 하세요. 그러면 { $threats }에서 승리를 노릴 수 있어요.
RivalCouldFork = { $rival } 쪽이 { $cell }에서 이중 공격을 할 수 있어요.
PlayThereFirst = { $cell }에 먼저 둬서 막으세요.
PlayToForceBlock = { $cell }에 두면 상대는 { $threat }부터 막아야 해요.
PlayToStopFork = { $cell }에 둬서 막으세요.
PlayThis = { $cell }에 두세요.
PlayAndStopFork = { $cell }에 두세요. { $rival }의 이중 공격도 막을 수 있어요.
FirstReply = { $forks ->
  [yes] { $rival } 쪽이 { $defence }에 두면 { $reply }에 두세요. 이기는 길이 한 번에 두 개 생기는 이중 공격이에요.
  *[no] { $rival } 쪽이 { $defence }에 두면 { $reply }에 두세요.
}
LaterReply = { $forks ->
  [yes] 이어서 상대가 { $defence }에 두면 { $reply }에 두세요. 이기는 길이 한 번에 두 개 생기는 이중 공격이에요.
  *[no] 이어서 상대가 { $defence }에 두면 { $reply }에 두세요.
}
PlayOnlyMove = { $cell }에 두세요. 달리 둘 곳이 없어요.
HoldsTheDraw = 무승부를 지키는 단 하나의 수예요. 다른 곳에 두면 { $rival } 쪽이 이길 수 있어요.
AnySquare = 어디에 둬도 괜찮아요. { $cell }도 좋아요.
TryThis = { $cell }에 둬 보세요.
MeritThreat = { $is_lost ->
  [yes] 그나마 가장 좋아 보여요. { $threat }에서 승리를 노릴 수 있어요.
  *[no] 좋아 보여요. { $threat }에서 승리를 노릴 수 있어요.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] 그나마 가장 좋아 보여요. 내 줄을 늘리면서 { $rival }의 길도 막아요.
  *[no] 좋아 보여요. 내 줄을 늘리면서 { $rival }의 길도 막아요.
}
MeritBuilds = { $is_lost ->
  [yes] 그나마 가장 좋아 보여요. 내 줄을 늘리는 수예요.
  *[no] 좋아 보여요. 내 줄을 늘리는 수예요.
}
MeritHinders = { $is_lost ->
  [yes] 그나마 가장 좋아 보여요. { $rival }의 줄을 막는 수예요.
  *[no] 좋아 보여요. { $rival }의 줄을 막는 수예요.
}
MeritRoom = { $is_lost ->
  [yes] 그나마 가장 좋아 보여요. 이곳을 지나는 줄을 { $lines }개 만들 수 있어요.
  *[no] 좋아 보여요. 이곳을 지나는 줄을 { $lines }개 만들 수 있어요.
}
MeritWaits = 어느 줄도 건드리지 않고 기다리는 수예요.
MeritNoLine = 내 줄이 이어지지 않는 수예요.
MeritTakes = { $board }을 차지하는 수예요.
MeritSends = { $rival } 쪽을 { $board }으로 보내요. 상대가 아직 차지할 수 없는 판이에요.
Pitfall = { $harm ->
  [OwnLine] { $cell }에 두면 한 줄이 이어져서 져요.
  [Uncovers] { $cell }의 내 말이 곧 사라지고, 그러면 { $rival } 쪽이 거기에 두고 이길 수 있어요.
  [DropOnTop] { $cell }에 두면 { $rival } 쪽이 그 위에 놓고 이길 수 있어요.
  [SendsToWin] { $cell }에 두면 { $rival } 쪽이 판 하나를 차지하고 이길 수 있어요.
  [BrokenLine] { $cell }의 내 말이 곧 사라져서 그 줄로는 못 이겨요.
  [Overline] { $cell }에 두면 줄이 너무 길어져서 못 이겨요.
  [FreeChoice] { $cell }에 두면 { $rival } 쪽이 판을 골라 차지할 수 있어요.
  *[SendsToTake] { $cell }에 두면 { $rival } 쪽이 차지할 수 있는 판으로 가게 돼요.
}
MayNotBlock = { $cell } 자리는 금수라서 { $player } 쪽이 막을 수 없어요.
WaitingThreat = { $is_odd ->
  [yes] 승부는 아래에서 { $row }번째 줄, { $cell }의 홀수 위협에 달렸어요. 서로 완벽하게 두면 { $rival } 쪽은 안전한 수가 바닥나서 그 아래에 둘 수밖에 없어요.
  *[no] 승부는 아래에서 { $row }번째 줄, { $cell }의 짝수 위협에 달렸어요. 서로 완벽하게 두면 { $rival } 쪽은 안전한 수가 바닥나서 그 아래에 둘 수밖에 없어요.
}

## What decided a game

LostAt = { $is_proved ->
  [yes] { $player } 쪽은 { $number }수째 { $cell } 때문에 졌어요.
  *[no] { $player } 쪽은 { $number }수째 { $cell } 때문에 진 것 같아요.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } 쪽은 { $number }수째 { $cell }에서 이길 기회를 놓쳤어요.
  *[no] { $player } 쪽은 { $number }수째 { $cell }에서 이길 기회를 놓친 것 같아요.
}
WonFromStart = { $player }에게 처음부터 반드시 이기는 길이 있었어요.
NoMistake = 아무도 실수하지 않았어요. 잘 뒀어요!
NoDecidingMove = 어느 한 수로 승부가 갈린 것 같지는 않아요.

## Remarks

SeekingVerdict = 승부를 가른 수를 찾는 중…
ReviewStart = 첫 수를 두기 전이에요. 판에 두면 변화도를 만들 수 있어요.
NotYetJudged = { $player }의 이 수는 코치가 아직 살펴보지 않았어요.
Played = { $player } 쪽이 { $cell }에 뒀어요.
PlayedAndWon = { $player } 쪽이 { $cell }에 둬서 이겼어요.
PlayedAFoul = { $player } 쪽이 금수 자리인 { $cell }에 둬서 졌어요.
PlayedAndTook = { $player } 쪽이 { $cell }에 둬서 { $board }을 차지했어요.
FellInto = { $harm ->
  [OwnLine] 그래서 한 줄이 이어져 졌어요.
  [Uncovers] { $cell }의 말이 사라져서 { $rival } 쪽이 거기에 두고 이길 수 있게 됐어요.
  [DropOnTop] 그래서 { $rival } 쪽이 그 위에 놓고 이길 수 있게 됐어요.
  [SendsToWin] 그래서 { $rival } 쪽이 판 하나를 차지하고 이길 수 있게 됐어요.
  [BrokenLine] { $cell }의 말이 사라져서 줄이 이어지지 않았어요.
  [Overline] 그 줄은 너무 길어서 못 이겨요.
  [FreeChoice] 그래서 { $rival } 쪽이 판을 골라 차지할 수 있게 됐어요.
  *[SendsToTake] 그래서 { $rival } 쪽이 차지할 수 있는 판으로 가게 됐어요.
}
PlayedPastWin = { $player } 쪽이 { $cell }에 뒀지만, { $win }에 뒀으면 이겼어요.
PlayedToBlock = { $player } 쪽이 { $cell }에 둬서 { $rival }의 줄을 막았어요.
PlayedAFork = { $player } 쪽이 { $cell }에 둬서 이중 공격을 했어요. 이기는 길이 한 번에 두 개 생겼어요.
PlayedAgainstFork = { $player } 쪽이 { $cell }에 둬서 이중 공격을 일단 막았어요.
PlayedNoBlock = { $player } 쪽이 { $rival }의 줄을 막지 않고 { $cell }에 뒀어요.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } 쪽이 { $cell }에 둬서 이길 기회를 놓쳤어요.
  *[no] { $player } 쪽이 { $cell }에 둬서 이길 기회를 놓친 것 같아요.
}
PlayedWeakly = { $player } 쪽이 { $cell }에 뒀는데, 아쉬운 수 같아요.
AllowedFork = 그래서 { $rival } 쪽이 { $cell }에서 이중 공격을 할 수 있게 됐어요.
AllowedWin = { $is_threat ->
  [yes] 그래서 { $rival }에게 { $cell }의 위협부터 시작해 반드시 이기는 길이 생겼어요.
  *[no] 그래서 { $rival }에게 { $cell }부터 시작해 반드시 이기는 길이 생겼어요.
}
WinningAfterThat = 그 뒤로는 { $player } 쪽이 이길 것 같아요.
ForcesWin = { $player }에게 반드시 이기는 길이 있어요.
Unstoppable = 어디에 둬도 { $player }의 승리를 막을 수 없었어요.
NoDefenceFound = { $player } 쪽이 이길 수 있고, 더 좋은 수는 찾지 못했어요.
PerfectlyDrawn = 서로 완벽하게 두면 무승부예요.
SeemsWinning = { $player } 쪽이 이길 것 같아요.
SeemsBetter = { $player } 쪽이 유리해 보여요.
LooksEven = 팽팽해 보여요.
BetterWas = { $benefit ->
  [Blocks] { $cell }에 둬서 막는 게 더 좋았어요.
  [Forks] { $cell }에 둬서 이중 공격을 하는 게 더 좋았어요.
  [Wins] { $cell }에 두는 게 더 좋았어요. 반드시 이기는 수예요.
  [Draws] { $cell }에 둬서 무승부를 지키는 게 더 좋았어요.
  [StopsFork] { $cell }에 둬서 이중 공격을 막는 게 더 좋았어요.
  *[Unproved] { $cell }에 두는 게 더 좋았어요.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] { $cell }에 둬서 막는 게 더 좋아 보여요.
  [Forks] { $cell }에 둬서 이중 공격을 하는 게 더 좋아 보여요.
  [Wins] { $cell }에 두는 게 더 좋아 보여요. 반드시 이기는 수예요.
  [Draws] { $cell }에 둬서 무승부를 지키는 게 더 좋아 보여요.
  [StopsFork] { $cell }에 둬서 이중 공격을 막는 게 더 좋아 보여요.
  *[Unproved] { $cell }에 두는 게 더 좋아 보여요.
}

## Side lines

SideLineStep = 변화도, { $count }수째.
SideLineHeading = { $number }수째부터의 변화도
GameDrawn = 무승부예요.
SideLineLeft = 게임으로 돌아왔어요.
SideLineOver = 이 변화도는 끝났어요. 뒤로 가서 다른 수를 둬 보세요.
LookingDeeper = 더 깊이 보는 중: { $seconds }초…
LookedFor = { $seconds }초 동안 살펴봤어요.
LookDeeper = 더 깊이 보기
StopLooking = 멈추기
ProvedWin = 증명됨: { $player } 쪽이 완벽하게 두면 이겨요.
ProvedDraw = 증명됨: 서로 완벽하게 두면 무승부예요.
EstimatedLead = 예상: { $player } +{ $lead }점(100점 만점).
BestLine = 최선의 수순: { $cells }.

## Move values

ValueWin = 승
ValueDraw = 무
ValueLoss = 패
ValueGuess = { $rank ->
  [1] 가장 좋아 보임
  *[other] 좋아 보임
}
ValuesReady = 둘 수 있는 곳마다 승패를 표시했어요.
