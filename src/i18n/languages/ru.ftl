### Russian. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = Русский
Direction = ltr
TypedCommand = { $command ->
  [board] поле
  [undo] назад
  [hint] подсказка
  [review] разбор
  [restart] заново
  [next] дальше
  [show] решение
  *[help] помощь
}

Player = Игрок { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] треугольник
  [square] квадрат
  [black] Чёрный
  [white] Белый
  [red] Красный
  [yellow] Жёлтый
  [green] Зелёный
  [pink] Розовый
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] треугольник
  [square] квадрат
  [black] чёрный камень
  [white] белый камень
  [red] красную фишку
  [yellow] жёлтую фишку
  [green] зелёную фишку
  [pink] розовую фишку
}
SmallBoardName = { $place ->
  [0] верхнее левое поле
  [1] верхнее среднее поле
  [2] верхнее правое поле
  [3] среднее левое поле
  [4] центральное поле
  [5] среднее правое поле
  [6] нижнее левое поле
  [7] нижнее среднее поле
  *[8] нижнее правое поле
}
RulesName = { $rules ->
  [misere] Поддавки
  [vanish] Невидимки
  [ultimate] Суперполе
  [renju] Рэндзю
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] новичок
  [easy] лёгкий
  [medium] средний
  [hard] трудный
  [best] мастер
  *[human] человек
}
Quoted = «{ $text }»
ValueWin = победа
ValueDraw = ничья
ValueLoss = проигрыш
ValueGuess = { $rank ->
  [1] на вид лучший
  *[other] на вид хорош
}
EmptyList = нет
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }

StatusSaid = { $status }.
Turn = Ходит { $player }
Winner = Победитель: { $player }
Draw = Ничья
PersonPut = { $player } ставит { $mark } на { $cell }.
ComputerPut = { $is_named ->
  [yes] { $player } ставит { $mark } на { $cell }.
  *[no] Компьютер ставит { $mark } на { $cell }.
}
WinningLine = Линия: от { $from } до { $to }.
WinningBoards = Линия: { $from } — { $to }.
Invitation = { $is_by_column ->
  [yes] Выберите столбец.
  *[no] { $look ->
    [stones] Выберите пункт.
    *[paper] Выберите клетку.
  }
}
Goal = { $rules ->
  [misere] { $in_a_row } в ряд — проигрыш.
  [vanish] { $in_a_row } в ряд — победа. Старые знаки исчезают.
  [ultimate] { $in_a_row } малых поля в ряд — победа.
  [exact] Ровно { $in_a_row } в ряд — победа.
  [renju] { $in_a_row } в ряд — победа. У чёрных есть фолы.
  *[classic] { $in_a_row } в ряд — победа.
}
TapAgain = Для хода нажмите { $cell } ещё раз.
SquareTaken = { $look ->
  [stones] Пункт занят. Выберите другой.
  *[paper] Клетка занята. Выберите другую.
}
Refused = Не вышло: { $error }.
PlayerWon = { $player } побеждает!
NoLineLeft = Уже никому не выиграть.
GameEnds = Партия окончена.
Resigned = { $player } сдаётся.
RanOutOfTime = { $player } проигрывает по времени.
Forfeited = { $player } получает техническое поражение.
AskToResign = { $player }, сдаётесь?
OffersDraw = { $player } предлагает ничью.
DrawAgreed = Игроки согласились на ничью.
DrawDeclined = Ничья отклонена. Игра продолжается.
LowOnTime = { $player }: мало времени.
TimeLeft = { $player }: { $minutes } мин { $seconds } с.
NoClocks = Эта партия без часов.

MadeALine = { $player } строит линию и проигрывает.
LineTooLongToWin = { $length } в ряд — слишком много. Нужно ровно { $in_a_row }.
GoesNext = Следующим исчезнет { $mark } на { $cell }.
MarkGone = Исчез { $mark } на { $cell }.
MarkStillThere = Этот знак исчезнет только после вашего хода. Выберите другую клетку.
MovesLeft = { $count ->
  [one] До ничьей { $count } ход.
  [few] До ничьей { $count } хода.
  *[many] До ничьей { $count } ходов.
}
MoveLimitReached = { $count ->
  [one] За { $count } ход линии нет: ничья.
  [few] За { $count } хода линии нет: ничья.
  *[many] За { $count } ходов линии нет: ничья.
}
ColumnIsFull = Этот столбец заполнен.
PlayInBoard = Ходите в { $board }.
PlayInAnyBoard = Ходите в любое открытое поле.
BoardIsWon = Это поле уже взято. Выберите другое.
BoardWon = { $player } берёт { $board }.
WouldSend = { $board ->
  [none] Затем — любое открытое поле.
  *[other] Затем — { $board }.
}
IsForbidden = { $foul ->
  [Overline] Фол: длинный ряд, больше пяти.
  [DoubleFour] Фол: вилка 4×4, две четвёрки.
  *[DoubleThree] Фол: вилка 3×3, две открытые тройки.
}
ForbiddenPoints = { $mark } не может ходить на { $cells }.
LostByFoul = { $player } проигрывает из-за фола.
PlaceStone = { $is_black ->
  [yes] { $player }, поставьте чёрный камень: { $number } из { $count }.
  *[no] { $player }, поставьте белый камень: { $number } из { $count }.
}
ChooseColour = { $may_add ->
  [yes] { $player }, выберите цвет или добавьте два камня и отдайте выбор.
  *[no] { $player }, выберите цвет: ход белых.
}
ChooseFirst = Сначала выберите цвет кнопкой.
Chose = { $choice ->
  [black] { $player } берёт чёрные.
  [white] { $player } берёт белые.
  *[add] { $player } добавляет два камня.
}
ComputerChose = { $choice ->
  [black] Компьютер берёт чёрные.
  *[white] Компьютер берёт белые.
}
ChoiceUndone = Выбор отменён.
NoHintInOpening = Подсказки появятся после выбора цвета.

Undone = Отменено: { $cells }.
DrawUndone = Ничья отменена.
Redone = Возвращено: { $cells }.
DrawRedone = Ничья возвращена.
UndosLeft = { $count ->
  [one] Осталась { $count } отмена.
  [few] Осталось { $count } отмены.
  *[many] Осталось { $count } отмен.
}
UndosUnlimited = Отмены не ограничены.
NothingToUndo = Отменять нечего.
NoUndosLeft = В этой партии отмен больше нет.
NothingToRedo = Возвращать нечего.

ComputerThinking = Компьютер думает…
WaitForComputer = Дождитесь хода компьютера.
ComputerFailed = Компьютер не смог сделать ход.
ComputerNotLoaded = Компьютер не загрузился. Проверьте интернет.
CoachThinking = Тренер думает…
CoachFailed = Тренер не смог ответить.
CoachNotLoaded = Тренер не загрузился. Проверьте интернет.
PartMissing = Часть игры не загрузилась. Проверьте интернет.
BrowserTooOld = В этом браузере не работают компьютер и тренер. Нужен браузер новее.
NewVersionNeeded = Для этого нужна новая версия игры.
Paused = Игра на паузе.
Resumed = Игра продолжается.

Restarted = Начинаем заново. Поле пустое.
StartPassed = { $look ->
  [stones] Игроки поменялись цветами.
  *[paper] Начинает следующий игрок.
}
OwnSettingsBack = Новая партия с вашими настройками.
NewGame = { $players ->
  [one] Новая партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игрок.
  [few] Новая партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игрока.
  *[many] Новая партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игроков.
}
GameOpened = { $players ->
  [one] Открыта партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игрок.
  [few] Открыта партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игрока.
  *[many] Открыта партия: { $width } на { $height }, { $in_a_row } в ряд, { $players } игроков.
}
RulesAre = Правила: { $name }.
LastMoveWas = Последний ход: { $cell }.
LinkRefused = Ссылка не открылась: { $error }.
PasteRefused = Не открылось: { $error }.
ConfirmReset = Обнулить этот счёт?
LinkCopied = Ссылка скопирована.
LinkCopiedFromDisk = Скопировано. Пусть друг вставит это в окне «Мои партии».
NoLink = Нет позиции из ссылки: возвращаться некуда.
Unscored = Итог из ссылки в счёт не идёт.
NoLastGame = Нет недоигранной партии, чтобы её вернуть.
ChangedInOtherTab = Партия изменилась в другой вкладке.
CannotSave = Этот браузер не сохраняет партии. Но играть можно.
CannotRead = Сохранённые партии и счёт сейчас недоступны, поэтому не учтены.
StorageFull = Память заполнена. Новые ходы не сохраняются.

SendToFriend = Отправьте это другу.
AwaitLink = { $player } пришлёт ссылку — откройте её.
YourTurn = Ваш ход.
NotYourTurn = Сейчас ходит { $player }.
OnlyOwnUndo = Отменить можно только свой последний ход.
ResultStands = В игре по ссылке результат отменить нельзя.
RematchAfter = Это реванш. Итог прошлой партии: «{ $status }».
FriendRestarted = Друг начинает новую партию.
LinkIsOlder = Эта ссылка старее вашей партии. Всё осталось как было.
LinkOfEarlierGame = Это ссылка на прошлую партию. Новая не тронута.
LinkChangesMove = Ссылка меняет прошлый ход. Ваша партия не тронута.
LinkPlaysYourMove = В ссылке есть ход за вас. Ваша партия не тронута.
PlayingBothSides = Теперь все ходят на этом устройстве.
LeftLiveGame = Вы вышли из онлайн-партии. Место за вами.
NoLivePlay = В этой копии игры нет режима онлайн.
Connecting = Подключение…

FriendSeated = { $players }: теперь играет друг.
ComputerSeated = { $players }: теперь играет компьютер. Уровень: { $level }.
StartsNext = Следующую партию начнёт { $player }.
ClockFromNextGame = Часы изменятся со следующей партии.
EachStartsInTurn = Со следующей партии игроки начинают по очереди.
KnownWin = У первого игрока есть верная победа.
KnownLoss = У второго игрока есть верная победа.
KnownDraw = При точной игре будет ничья.
ScoreReset = Счёт обнулён.
HintsOn = Подсказки включены.
HintsOff = Подсказки выключены до конца партии.
NameGiven = { $player } — { $mark }.

ValuesReady = Показаны оценки доступных ходов.
LegendForPlayer = { $player }: + победа, = ничья, − проигрыш, 1? на вид лучший
LegendForMove = Вместо этого хода: + победа, = ничья, − проигрыш, 1? на вид лучший

PracticeUnscored = Тренировка в счёт не идёт.
PracticeLeft = Вы снова в сыгранной партии.

NotACell = { $number ->
  [none] { $text } — не клетка: нужны латинская буква столбца и номер строки, например b2
  *[other] ход { $number }, { $text }, — не клетка: нужны латинская буква столбца и номер строки, например b2
}
OffBoard = { $number ->
  [none] клетки { $cell } нет на поле { $width }x{ $height }
  *[other] ход { $number } — клетки { $cell } нет на поле { $width }x{ $height }
}
CellTaken = { $number ->
  [none] клетка { $cell } уже занята
  *[other] ход { $number } — клетка { $cell } уже занята
}
Restricted = { $number ->
  [none] на { $cell } ходить нельзя — { $restriction }
  *[other] ход { $number }, { $cell }, невозможен — { $restriction }
}
FullColumn = этот столбец заполнен
NotGoneYet = знак исчезнет только после этого хода
FallsTo = в этом столбце знак падает на { $lowest }
SentTo = ходите в { $board }
ClosedBoard = { $board } уже взято
Forbidden = { $foul ->
  [Overline] чёрным запрещён длинный ряд
  [DoubleFour] чёрным запрещена вилка 4×4
  *[DoubleThree] чёрным запрещена вилка 3×3
}
ChoiceIsDue = сначала надо выбрать цвет
PlayedAfterEnd = { $number ->
  [none] на { $cell } ходить нельзя — партия окончена
  *[other] ход { $number }, { $cell }, невозможен — партия окончена
}
OutOfRange = { $setting ->
  *[Width] ширина поля должна быть от { $least } до { $most }, а не { $given }
  [Height] высота поля должна быть от { $least } до { $most }, а не { $given }
  [InARow] знаков в ряд должно быть от { $least } до { $most }, а не { $given }
  [Players] игроков может быть от { $least } до { $most }, а не { $given }
  [Undos] отмен может быть от { $least } до { $most }, а не { $given }
  [Clock] на часах должно быть от { $least } до { $most } секунд, а не { $given }
  [Increment] добавка должна быть от { $least } до { $most } секунд, а не { $given }
}
LineTooLong = { $in_a_row } в ряд не помещается на поле { $width }x{ $height }
BoardTooBig = для игры «{ $rules }» нужно поле до { $most } клеток, а не { $board }
OtherBoard = для игры «{ $rules }» нужно поле { $only }, а не { $board }
RulesForTwo = «{ $rules }» — игра для 2 игроков, а не для { $players }
NoSwapHere = дебют Swap возможен только вдвоём: по классическим правилам, «Ровно пять» или рэндзю
NoPositionHere = позицию нельзя расставить в «Невидимках», в «Суперполе» и при дебюте Swap
NotAMark = { $text } — не знак позиции: укажите A, B, C или D, а для пустой клетки — точку
PositionLength = клеток в позиции должно быть { $cells }, как на поле, а не { $count }
FloatingMark = под фишкой на { $cell } ничего нет
FinishedLine = линия от { $from } до { $to } уже завершила партию
AbsentStarter = игрок { $letter } не может начать партию для { $players } игроков
AbsentSeat = игроку { $letter } нет места в партии для { $players } игроков
NotABoard = { $text } — не размер поля: нужны ширина x высота x число знаков в ряд, например 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } — не игрок: укажите { $choices }
  [Rules] { $text } — не вид правил: укажите { $choices }
  [Level] { $text } — не уровень: укажите { $choices }
  [Seat] { $text } — не тип игрока: укажите { $choices }
  [Draw] { $text } — не вид ничьей: укажите { $choices }
  [Format] { $text } — не формат записи: укажите { $choices }
  [Opening] { $text } — не дебютное правило: укажите { $choices }
  [Side] { $text } — не выбор в дебюте: укажите { $choices }
  [View] { $text } — не вид экрана: укажите { $choices }
}
NotASwitch = { $text } не подходит для { $key }: укажите on или off
NotANumber = для { $key } нужно небольшое целое число, а не { $text }
NameTooLong = { $most ->
  [one] Имя слишком длинное. Предел — { $most } символ.
  [few] Имя слишком длинное. Предел — { $most } символа.
  *[many] Имя слишком длинное. Предел — { $most } символов.
}
NotAField = { $text } — не настройка вида board=4x4x3
UnknownKey = { $text } — неизвестная настройка
RepeatedKey = { $text } указано дважды
TooLong = { $input ->
  [Line] строка слишком длинная, предел — { $kilobytes } КБ
  [Link] ссылка слишком длинная, предел — { $kilobytes } КБ
  [MoveList] список ходов слишком длинный, предел — { $kilobytes } КБ
  *[Paste] текст слишком длинный, предел — { $kilobytes } КБ
}
CutShort = ссылка обрезана. Попросите её ещё раз
NotAnInvitation = приглашение повреждено. Попросите его ещё раз
ResignedAfterEnd = нельзя сдаться, когда партия окончена
NotADeparture = { $text } — не игрок и число ходов, как C4
CannotLeave = игрок { $letter } не может выбыть на этом ходу
ChoiceNotDue = дебют не допускает такого выбора на этом ходу
NoGameInAddress = в адресе после # нет партии
NothingPasted = ничего не введено
DrawNotAllowed = ничья по согласию возможна лишь в недоигранной партии не на 3x3

GameName = { $rules ->
  [misere] Поддавки
  [vanish] Невидимки
  [gravity] Гравитация
  [ultimate] Суперполе
  [exact] { $in_a_row ->
    [5] Ровно пять
    *[other] Ровно { $in_a_row }
  }
  [renju] Рэндзю
  *[classic] { $in_a_row ->
    [3] Крестики-нолики
    [5] Пять в ряд
    *[other] { $in_a_row } в ряд
  }
}
BoardName = Поле { $width } на { $height }
EmptyCell = { $cell }, пусто
HeldCell = { $cell }, { $mark }
CellLeaving = исчезнет следующим
CellBarred = сейчас сюда нельзя
CellForbidden = фол
Estimate = прогноз
ValueFor = { $value ->
  [win] { $player }: победа
  [draw] { $player }: ничья
  [loss] { $player }: проигрыш
  [guess-1] { $player }, прогноз: на вид лучший ход
  [guess-2] { $player }, прогноз: на вид второй по силе ход
  *[guess-3] { $player }, прогноз: на вид третий по силе ход
}
RoleYou = вы
RoleComputer = бот
RoleAway = офлайн
RoleLeft = вне игры
RoleFree = пусто
Pause = Пауза
Resume = Дальше
UndoCount = ещё { $count }
PlayerCount = { $count ->
  [one] { $count } игрок
  [few] { $count } игрока
  *[many] { $count } игроков
}
LevelBest = Мастер
LevelUnbeatable = Идеальный
ListMarks = { $look ->
  [stones] Камни: { $player }
  [discs] Фишки: { $player }
  *[paper] Знаки: { $player }
}
AskForName = { $mark }: кто играет?
HelpTurns = { $rules ->
  [gravity] По очереди выбирайте столбец. Фишка падает в его нижнюю пустую клетку.
  [ultimate] По очереди выбирайте пустую клетку в выделенном поле. Где эта клетка в малом поле, там же на большом — поле для хода соперника. Если оно взято или заполнено, можно ходить в любое открытое.
  *[classic] { $look ->
    [stones] По очереди ставьте камень на свободное пересечение линий.
    *[paper] По очереди выбирайте пустую клетку.
  }
}
HelpGoal = { $rules ->
  [misere] Кто соберёт { $in_a_row } в ряд, тот проиграл: по строке, столбцу или диагонали.
  [vanish] Для победы соберите { $in_a_row } в ряд. Остаются только ваши последние знаки, не больше { $in_a_row }: бледный исчезнет с вашим ходом и в линию не войдёт.
  [ultimate] Соберите { $in_a_row } в ряд, чтобы взять малое поле. Возьмите { $in_a_row } малых поля в ряд, чтобы победить.
  [exact] Для победы соберите ровно { $in_a_row } в ряд: по строке, столбцу или диагонали. Линия длиннее не считается.
  [renju] Для победы соберите { $in_a_row } в ряд. Чёрные начинают, и им нужно ровно { $in_a_row }. Белым можно и больше.
  *[classic] Для победы соберите { $in_a_row } в ряд: по строке, столбцу или диагонали.
}
HelpDraw = { $rules ->
  [vanish] Если за 100 ходов никто не победил — ничья.
  [ultimate] Заполненное поле не достаётся никому. Если открытых полей нет и никто не победил — ничья.
  *[classic] Если поле заполнено и никто не победил — ничья.
}
Title = Крестики-нолики
TitleWhenAwaited = Ваш ход! { $title }
SendTheLink = Ссылка скопирована. Отправьте её другу.
CopyTheLink = Браузер не скопировал ссылку. Скопируйте её отсюда:
CopyTheLinkFromDisk = Браузер не скопировал ссылку. Скопируйте её отсюда, а друг вставит её в окне «Мои партии»:

## The page

Description = Играйте в крестики-нолики с другом или с компьютером. Без рекламы и регистрации.
LoadNewVersion = Обновить игру
Games = Игры
HowToPlay = Правила
Loading = Загрузка…
TryAgain = Повторить
TakeDraw = Засчитать ничью
BringBack = Вернуть партию
UseOwnSettings = Мои настройки
CopyLink = Копия ссылки
ReturnToLink = К позиции из ссылки
BackToReview = К сыгранной партии
CardsName = Игроки и счёт
Draws = Ничьи
Wins = Побед:
PlayWith = Соперник
Friend = Друг
Computer = Компьютер
Level = Уровень
LevelBeginner = Новичок
LevelEasy = Лёгкий
LevelMedium = Средний
LevelHard = Трудный
LevelMixed = Разные
Undo = Назад
PlayAgain = Сыграть ещё

NotRunning = Игра не работает
NeedsJavaScript = Включите JavaScript и попробуйте снова.
NeedsServer = Этой странице нужен веб-сервер. Чтобы играть с диска, откройте <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = Нужен WebAssembly. Включите его или обновите браузер.
PartNotLoaded = Часть игры не загрузилась. Проверьте интернет и попробуйте снова.
VersionArriving = Новая версия ещё загружается. Попробуйте через минуту.
SlowToLoad = Загрузка затянулась. Подождите ещё немного или попробуйте снова.
Crashed = Что-то пошло не так. Нажмите «Повторить», чтобы продолжить партию.

HelpComputer = Не с кем играть? Нажмите <b>Компьютер</b>. Обыграли его? Повысьте уровень.
HelpCoach = Трудно? <b>Подсказка</b> намекнёт, а потом назовёт ход. После партии <b>Разбор</b> покажет, что её решило, и даст попробовать другие ходы.
HelpGames = В окне <b>Игры</b> — задачи, другие правила, большие поля, больше игроков и <b>Мои партии</b>. Чтобы дать игроку имя, нажмите на его карточку.
HelpSettings = Нажмите <b>Позвать</b>, и друг сыграет с другого устройства. <b>Настройки</b> — это звук, цвета и оценки ходов.
HelpSwap = <b>Swap:</b> первый игрок ставит два чёрных камня и один белый. Соперник выбирает цвет, и ходят белые.
HelpSwapTwo = <b>Swap2:</b> первый игрок ставит два чёрных камня и один белый. Соперник выбирает цвет или добавляет белый и чёрный камни и отдаёт выбор. Затем ходят белые.
HelpFouls = Чёрным нельзя ходить туда, где получится один из трёх фолов. Такой пункт отмечен крестиком.
HelpDoubleThree = Вилка 3×3
HelpDoubleFour = Вилка 4×4
HelpOverline = Длинный ряд: 6 и больше
HelpFoulLimits = Ход, дающий ровно пять, разрешён всегда. Тройка считается, только если разрешённый ход делает из неё открытую четвёрку.
HelpKeys = Клавиатура и чтение с экрана
KeyArrows = Стрелки
HelpArrows = Двигаться по полю (после <kbd>Tab</kbd>)
KeyEnter = Enter
HelpEnter = Ход в эту клетку
HelpTyping = Введите ход латиницей, например b2; a1 — слева вверху, если строка 1 не внизу. Где знаки падают, введите номер или букву столбца. Или введите слово: поле, назад, подсказка, разбор, заново. <kbd>Escape</kbd> — выйти из ввода.
HelpLastMove = Назвать последний ход
HelpLines = Читать эту строку, столбец или диагонали
KeyDigits = От <kbd>1</kbd> до <kbd>4</kbd>
HelpMarks = Перечислить знаки игрока
HelpButtons = Эти клавиши работают, пока вы на поле. Для каждой есть и кнопка: нажимайте Tab после последнего ряда кнопок. «Эта» клетка — последняя, которую вы выбрали или ввели.
GotIt = Понятно

Redo = Вперёд
Restart = Заново
Hint = Подсказка
Review = Разбор
Settings = Настройки
TakeBlack = Играть чёрными
TakeWhite = Играть белыми
AddTwo = Добавить два камня
JudgedName = Разобрано ходов
GraphName = График перевеса после каждого хода
PreviousMove = Предыдущий ход
MoveListName = Ходы
VariationsName = Варианты
NextMove = Следующий ход
Close = Закрыть
SideLineTip = Ходите на поле, чтобы проверить вариант.
BackToGame = К партии
ReviewOptions = Меню разбора
MoveNumbers = Номера ходов
MoveNumbersNote = Видны на знаках при разборе.

ByEarName = Ввести ход или прослушать поле
TypingHelp = Введите клетку, например b2. Escape вернёт на поле.
TypeAMove = Введите ход
PlayTyped = Ход
ReadLastMove = Последний ход
ReadRow = Строка
ReadColumn = Столбец
ReadDiagonals = Диагонали
ReadClocks = Часы
LogName = Ходы и сообщения
AboutCard = Изменить имя
AboutDaily = Задача дня ещё не решена
AboutSuggested = ход из подсказки.
AboutLit = выделено тренером.

TileClassic = Классика <small>3×3</small>
TileFour = Большие поля <small>2–4 игрока</small>
TileTwoPlayers = Два игрока <small>4×4</small>
TileGomoku = Пять в ряд <small>15×15</small>
TileFreestyle = Фристайл <small>5 в ряд или больше</small>
TileThreePlayers = Три игрока <small>7×7</small>
TileFourPlayers = Четыре игрока <small>9×7</small>
TileGravity = Гравитация <small>4 в ряд</small>
TileUltimate = Суперполе <small>9 полей в 1</small>
TileVanish = Невидимки <small>по 3 знака</small>
TileMisere = Поддавки <small>всё наоборот</small>
TileExact = Ровно пять <small>6 не в счёт</small>
TileRenju = Рэндзю <small>у чёрных есть фолы</small>
TileSwapTwo = Swap2 <small>ровно 5, равный дебют</small>
TilePuzzles = Задачи <small>найдите ход</small>
TileCustom = Своя игра <small>поле, часы</small>
AllGames = Все игры
DailySolved = Решена
PasteHeading = Вставьте ссылку, ходы или запись
OpenPasted = Открыть
OpenFile = Из файла
OpenAsGomoku = Открыть как гомоку
SaveSgf = Сохранить SGF
SavePsq = Сохранить .psq
ScoreNote = Для каждой игры, поля и состава игроков счёт свой.
ResetScore = Сбросить счёт

MyGames = Мои партии
AgainstComputer = Против компьютера
Won = Победы
Drawn = Ничьи
Lost = Пораж.
ShowMore = Показать ещё
Delete = Удалить
PutBack = Вернуть
SaveBackup = Создать копию
ReadBackup = Восстановить
RestoringName = Загрузка копии
SearchGames = Поиск по имени
FilterByGame = Игра
FilterByResult = Результат
AnyResult = Любой исход
StarterWon = Выиграл первый
StarterLost = Проиграл первый
UnfinishedGames = Не доиграны
Studies = Анализ
AddChosen = Добавить выбранные
AddAll = Добавить все

AsPuzzle = Задача
AsPuzzleName = Задача: найдите ход получше
MakePuzzle = Создать задачу
AllPuzzles = Задачи
AllChapters = Все задачи
Summary = Итоги
ShowMe = Решение
Again = Заново
SetTitleLabel = Название
AddPosition = Добавить позицию
ClearSet = Новый набор
SetHelp = Дойдите до нужной позиции в партии или разборе. Затем добавьте её здесь или в меню разбора.
StartSetAgain = Стереть результаты
SharedName = Что отправить
Copy = Копировать
Study = Анализ
StudyThisGame = Анализ этой партии
StudyEmptyBoard = Или начните с пустого поля:
StudyTitle = Название анализа
UntitledStudy = Название
SetUp = Расставить
MoreTools = Ещё
EnginePane = Движок
EngineTip = Покажет лучшие ходы и их шансы.
Promote = Поднять
CommentPane = Заметка
CommentTip = Заметка к этому ходу
BrushName = Ставить
Eraser = Ластик
MoverName = Чей ход
ClearBoard = Очистить
ThisPosition = Эта позиция
PlayComputer = Сыграть с компьютером
TurnBoard = Повернуть
MirrorBoard = Отразить
LinkHoldsOneLine = В ссылке только этот вариант, без заметок.
PictureNumbers = Номера ходов на картинках
SavePng = Сохранить PNG
CopyPng = Копировать PNG
SaveSvg = Сохранить SVG
Print = Печать
TreeTitle = Как думает компьютер
TreeExample = Пример
StepBack = Шаг назад
StepOn = Шаг
AlphaBeta = Альфа-бета
FoldImages = Без отражений
BoardsVisited = Просмотрено позиций
PlainMinimax = Простой минимакс
ImagesFolded = Без отражений
BothShortCuts = И то и другое

CustomGame = Своя игра
RulesHeading = Правила
OpeningHeading = Дебют
OpeningFree = Свободный
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = Часы
ClockNote = Начатая партия не меняется.
NoClock = Без часов
OtherClock = Свои
Minutes = Минут каждому
Increment = Секунд за ход
BoardHeading = Поле
Width = Ширина
Height = Высота
InARow = В ряд
PlayersHeading = Игроки
TightBoard = На 3×3 вам будет тесно. Попробуйте 9×7 и 4 в ряд.
Person = Человек
WhoStarts = Кто начинает?
EachInTurn = По очереди
StarterNote = Если партия уже идёт, это сработает со следующей.

Invite = Позвать
InviteTitle = Позвать друга
PlayLive = Игра онлайн
PlayLiveNote = Вы сразу видите ходы друг друга.
HintsForAll = Подсказки для всех
PlayByLink = Или по ссылкам
QrCode = Ссылка в виде QR-кода
Share = Поделиться
SendLink = Послать ссылку
PlayBothSides = Играть за всех
TakeLink = Принять ссылку
ShowInvitation = Показать ссылку
StopWaiting = Не ждать
Resign = Сдаться
OfferDraw = Ничья: предложить
OfferDrawShort = Ничья
Leave = Выйти
Yes = Да
No = Нет

Name = Имя
Cancel = Отмена
Language = Язык
LanguageOfDevice = Авто
LanguageNotLoaded = Этот язык не загрузился. Проверьте интернет.
Sound = Звук
Theme = Тема
ThemeLight = Светлая
ThemeDark = Тёмная
ThemeSystem = Авто
AllPaper = Всегда X и O
AllPaperNote = Вместо камней и фишек.
MoveValues = Оценки ходов
MoveValuesNote = Что даёт ход: победу, ничью или проигрыш.
AllowHints = Подсказки
AllowHintsNote = Если выключить, подсказок и оценок не будет до конца партии.
RowsFromBottom = Строка 1 внизу
RowsFromBottomNote = Как в гомоку.
UndoLimit = Отмен за партию
UndoLimitNote = Считая уже потраченные.
Unlimited = Без лимита
Done = Готово

## The coach

ClassicPlace = { $cell ->
  [a1] a1 (слева вверху)
  [b1] b1 (над центром)
  [c1] c1 (справа вверху)
  [a2] a2 (левее центра)
  [b2] b2 (центр)
  [c2] c2 (правее центра)
  [a3] a3 (слева внизу)
  [b3] b3 (под центром)
  *[c3] c3 (справа внизу)
}

CanWinNow = Можно выиграть сразу.
RivalCanWin = { $is_next ->
  *[yes] { $rival } грозит сразу выиграть.
  [no] { $rival } может выиграть в свой ход.
}
CanFork = Можно сделать вилку: две угрозы победы сразу.
RivalReadyToFork = { $rival } грозит сделать вилку: две угрозы победы сразу.
CanForceWin = У вас есть верная победа.
OneMoveOnly = Возможен только один ход.
OneSafeMove = Осторожно! Спасает только один ход.
RivalWinsPerfectly = При точной игре { $rival } выигрывает.
PlanToBuild = В один ход никому не выиграть. Стройте свою линию.
PlanToHinder = В один ход никому не выиграть. { $rival } строит линию, мешайте.
PlanToStart = В один ход никому не выиграть. Начните линию.
PlanToAvoid = Не дайте своим знакам встать в линию.
CanTakeBoard = Можно взять малое поле.
Beware = { $harm ->
  [OwnLine] Осторожно! Не достройте свою линию.
  [Uncovers] Ваш старый знак сейчас исчезнет, и эта линия опасна.
  [DropOnTop] Осторожно! Есть ход, после которого { $rival } ставит сверху и побеждает.
  [SendsToWin] Осторожно! Не откройте поле, где { $rival } выиграет партию.
  [BrokenLine] Ваш старый знак сейчас исчезнет: его линия не выиграет.
  [Overline] Осторожно! Слишком длинная линия не выигрывает.
  [FreeChoice] Осторожно! При свободном выборе { $rival } может взять поле.
  *[SendsToTake] Осторожно! Есть поле, которое может взять { $rival }.
}
NobodyWinsNext = В один ход никому не выиграть.
LookAtLit = { $look ->
  [stones] Смотрите на выделенные пункты.
  [discs] Смотрите на выделенные ячейки.
  *[paper] Смотрите на выделенные клетки.
}
PressHintAgain = Ещё раз «Подсказка» — и узнаете ход.
Lit = Выделено: { $cells }.
LitCell = { $cell }

PlayToWin = Ходите на { $cell }: достроите линию и победите.
PlayToBlock = Закройте эту линию ходом на { $cell }.
BlockInVain = У соперника есть и другая победа, но её могут не заметить.
SecondThreat = Угроза есть и на { $cell }, но её могут не заметить.
SecondThreatUnless = Угроза есть и на { $cell }, если { $blocker } её не закроет.
OtherThreat = { $rival } тоже может выиграть: { $cell }.
PlayToFork = Сделайте вилку на { $cell }. Тогда вы грозите выиграть на { $threats }.
RivalCouldFork = { $rival } может сделать вилку на { $cell }.
PlayThereFirst = Опередите: займите { $cell }.
PlayToForceBlock = Ходите на { $cell }, и сопернику придётся защищаться на { $threat }.
PlayToStopFork = Помешайте ходом на { $cell }.
PlayThis = Ходите на { $cell }.
PlayAndStopFork = Ходите на { $cell }, тогда и { $rival } не сделает вилку.
FirstReply = { $forks ->
  [yes] Если { $rival } займёт { $defence }, сделайте на { $reply } вилку: две угрозы победы сразу.
  *[no] Если { $rival } займёт { $defence }, ответьте { $reply }.
}
LaterReply = { $forks ->
  [yes] В ответ на { $defence } сделайте на { $reply } вилку: две угрозы победы сразу.
  *[no] На { $defence } ответьте { $reply }.
}
PlayOnlyMove = Ходите на { $cell }. Других ходов нет.
HoldsTheDraw = Только этот ход держит ничью. После любого другого { $rival } может выиграть.
AnySquare = { $look ->
  [stones] Подойдёт любой пункт, например { $cell }.
  *[paper] Подойдёт любая клетка, например { $cell }.
}
TryThis = Попробуйте { $cell }.
MeritThreat = { $is_lost ->
  [yes] Похоже, это лучший шанс: вы грозите выиграть на { $threat }.
  *[no] Похоже, ход хороший: вы грозите выиграть на { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] Похоже, это лучший шанс: ваша линия растёт, а { $rival } встречает преграду.
  *[no] Похоже, ход хороший: ваша линия растёт, а { $rival } встречает преграду.
}
MeritBuilds = { $is_lost ->
  [yes] Похоже, это лучший шанс: ваша линия растёт.
  *[no] Похоже, ход хороший: ваша линия растёт.
}
MeritHinders = { $is_lost ->
  [yes] Похоже, это лучший шанс: вы мешаете линии, которую строит { $rival }.
  *[no] Похоже, ход хороший: он мешает линии, которую строит { $rival }.
}
MeritRoom = { $is_lost ->
  [yes] { $lines ->
    [1] Похоже, это лучший шанс: здесь есть место для линии.
    [one] Похоже, это лучший шанс: здесь есть место для { $lines } линии.
    [few] Похоже, это лучший шанс: здесь есть место для { $lines } линий.
    *[many] Похоже, это лучший шанс: здесь есть место для { $lines } линий.
  }
  *[no] { $lines ->
    [1] Похоже, ход хороший: здесь есть место для линии.
    [one] Похоже, ход хороший: здесь есть место для { $lines } линии.
    [few] Похоже, ход хороший: здесь есть место для { $lines } линий.
    *[many] Похоже, ход хороший: здесь есть место для { $lines } линий.
  }
}
MeritWaits = Это выжидательный ход: он не меняет ни одной линии.
MeritNoLine = Так вы не соберёте линию.
MeritTakes = Так вы берёте { $board }.
MeritSends = Так { $rival } попадёт в { $board }, но взять его пока не сможет.
Pitfall = { $harm ->
  [OwnLine] Ход на { $cell } — это линия и проигрыш.
  [Uncovers] Ваш знак на { $cell } сейчас исчезнет, и там может выиграть { $rival }.
  [DropOnTop] После хода на { $cell } { $rival } ставит сверху и побеждает.
  [SendsToWin] После хода на { $cell } { $rival } берёт поле и побеждает.
  [BrokenLine] Ваш знак на { $cell } сейчас исчезнет: его линия не выиграет.
  [Overline] Ход на { $cell } даст слишком длинную линию, а не победу.
  [FreeChoice] После хода на { $cell } { $rival } сможет выбрать поле и взять его.
  *[SendsToTake] После хода на { $cell } { $rival } попадёт в поле, которое сможет взять.
}
MayNotBlock = { $player } не может закрыться на { $cell }: там фол.
WaitingThreat = { $is_odd ->
  [yes] Всё решает нечётная угроза на { $cell }, в ряду { $row } снизу: при лучшей игре { $rival } остаётся без безопасных ходов и ходит прямо под неё.
  *[no] Всё решает чётная угроза на { $cell }, в ряду { $row } снизу: при лучшей игре { $rival } остаётся без безопасных ходов и ходит прямо под неё.
}

LostAt = { $is_proved ->
  [yes] { $player } проигрывает на ходу { $number }: { $cell }.
  *[no] Вероятно, { $player } проигрывает на ходу { $number }: { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } упускает победу на ходу { $number }: { $cell }.
  *[no] Вероятно, { $player } упускает победу на ходу { $number }: { $cell }.
}
WonFromStart = { $player } выигрывает при точной игре с первого хода.
NoMistake = Никто не ошибся. Отличная игра!
NoDecidingMove = Похоже, одного решающего хода не было.

Played = { $player } ходит на { $cell }.
PlayedAndWon = { $player } ходит на { $cell } и побеждает.
PlayedAFoul = { $player } ходит на { $cell }, делает фол и проигрывает.
PlayedAndTook = { $player } ходит на { $cell } и берёт { $board }.
FellInto = { $harm ->
  [OwnLine] Вышла линия, а это проигрыш.
  [Uncovers] Знак на { $cell } исчез, и теперь там может выиграть { $rival }.
  [DropOnTop] Теперь { $rival } может пойти сверху и победить.
  [SendsToWin] Теперь { $rival } может взять поле и победить.
  [BrokenLine] Знак на { $cell } исчез, и линии не вышло.
  [Overline] Линия слишком длинна для победы.
  [FreeChoice] Теперь { $rival } может выбрать поле и взять его.
  *[SendsToTake] Так { $rival } попадает в поле, которое может взять.
}
PlayedPastWin = { $player } ходит на { $cell }, хотя победа была на { $win }.
PlayedToBlock = { $rival } угрожает, и { $player } закрывает { $cell }.
PlayedAFork = { $player } ходит на { $cell } и делает вилку: две угрозы победы сразу.
PlayedAgainstFork = { $player } ходит на { $cell } и пока не даёт сделать вилку.
PlayedNoBlock = { $rival } угрожает, но { $player } не защищается и ходит на { $cell }.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } ходит на { $cell } и упускает победу.
  *[no] { $player } ходит на { $cell } и, похоже, упускает победу.
}
PlayedWeakly = { $player } ходит на { $cell }. Похоже, ход слабый.
AllowedFork = Теперь { $rival } может сделать вилку на { $cell }.
AllowedWin = { $is_threat ->
  [yes] Теперь { $rival } выигрывает при любой защите, начав с угрозы на { $cell }.
  *[no] Теперь { $rival } выигрывает при любой защите, начав с { $cell }.
}
WinningAfterThat = После этого, похоже, выигрывает { $player }.
ForcesWin = { $player } выигрывает при любой защите.
Unstoppable = Спасения не было: { $player } выигрывает.
NoDefenceFound = { $player } может выиграть, а хода лучше не нашлось.
GameDrawn = В партии ничья.
PerfectlyDrawn = При точной игре будет ничья.
SeemsWinning = Похоже, { $player } выигрывает.
SeemsBetter = Похоже, { $player } стоит лучше.
LooksEven = Похоже, шансы равны.
BetterWas = { $benefit ->
  [Blocks] Лучше было { $cell }: это закрывает линию.
  [Forks] Лучше было { $cell }: это вилка.
  [Wins] Лучше было { $cell }: это верная победа.
  [Draws] Лучше было { $cell }: это держит ничью.
  [StopsFork] Лучше было { $cell }: это мешает вилке.
  *[Unproved] Лучше было { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] Похоже, лучше было { $cell }: это закрывает линию.
  [Forks] Похоже, лучше было { $cell }: это вилка.
  [Wins] Похоже, лучше было { $cell }: это верная победа.
  [Draws] Похоже, лучше было { $cell }: это держит ничью.
  [StopsFork] Похоже, лучше было { $cell }: это мешает вилке.
  *[Unproved] Похоже, лучше было { $cell }.
}

ProvedWin = Доказано: при точной игре выигрывает { $player }.
ProvedDraw = Доказано: при точной игре будет ничья.
EstimatedLead = Прогноз: { $player } ведёт, +{ $lead } из 100.
BestLine = Лучшие ходы: { $cells }.

## Typing, the review and Invite

HowToType = Введите клетку, например b2, или слово: поле, назад, подсказка, разбор, заново. Escape — выйти из ввода.
NoHintNow = Партия окончена. Введите «разбор» или «заново».
NoReviewYet = Для разбора нужно доиграть партию.
NoMoveYet = Ходов ещё не было.
RowRead = Строка { $number }: { $cells }.
ColumnRead = Столбец { $letter }: { $cells }.
DiagonalsRead = Вправо вниз: { $down }. Вправо вверх: { $up }.
MarksRead = { $look ->
  [paper] { $player }, { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = { $player } в этой партии не играет.
CellRead = { $cell } { $content }
CellsRead = с { $from } по { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = пусто
HoldsValue = пусто ({ $value })
NotAnEntry = { $text } — не клетка и не команда: введите клетку латиницей (b2) или «помощь»
NeedsColumn = для { $text } нужна буква столбца, как в b2
CountOffBoard = { $counted ->
  *[Cell] клетки { $given } нет на поле { $width }x{ $height }, есть только с 1 по { $last }
  [Row] строки { $given } нет на поле { $width }x{ $height }, есть только с 1 по { $last }
  [Column] столбца { $given } нет на поле { $width }x{ $height }, есть только с 1 по { $last }
}

SeekingVerdict = Ищем решающий ход…
ReviewStep = Ход { $step } из { $count }.
ReviewStart = Поле до первого хода. Ходите на нём, чтобы проверить вариант.
NotYetJudged = Ходит { $player }. Этот ход тренер ещё не смотрел.
ReviewClosed = Разбор закрыт.
Annotation = Комментарий: { $text }
PlainMove = Ход { $number }, { $player }, { $cell }
DecidingMove = Ход { $number }, { $player }, { $cell }, решающий ход
MistakenMove = Ход { $number }, { $player }, { $cell }, ошибка
DoubtfulMove = Ход { $number }, { $player }, { $cell }, сомнительно
TryAgainFromHere = Заново отсюда
PlayOnFromHere = Играть отсюда
NothingBetter = Явно лучшего хода не нашлось
PractisingAs = Вы — { $player }, ваш соперник — компьютер.

SideLineStep = Вариант, ход { $count }.
SideLineHeading = Вариант с хода { $number }
SideLineLeft = Вы снова в партии.
SideLineOver = Вариант окончен. Вернитесь и попробуйте другой ход.
LookingDeeper = Ищем глубже: { $seconds } с…
LookedFor = Поиск занял { $seconds } с.
LookDeeper = Искать глубже
StopLooking = Стоп

HowLinksWork = Отправьте эту ссылку, а после каждого хода посылайте друг другу новую.
HowLiveWorks = Отправьте ссылку или дайте друзьям её отсканировать, и вы будете сразу видеть ходы друг друга.
GameLink = Ссылка на игру
InvitationLink = Ссылка-приглашение
CopyByHand = Браузер не скопировал ссылку. Она выделена — скопируйте её сами.

## My games

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } в ряд
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } в ряд
}
ListedOpening = { $rules }, { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] Компьютер ({ $level })
}
Versus = { $first } и { $next }
Unfinished = { $count ->
  [one] Не доиграна, { $count } ход
  [few] Не доиграна, { $count } хода
  *[many] Не доиграна, { $count } ходов
}
WonBy = Победа: { $player }
WonByComputer = Победа компьютера
InPractice = Тренировка. { $result }
ListedStudy = { $count ->
  [one] Анализ, { $count } ход
  [few] Анализ, { $count } хода
  *[many] Анализ, { $count } ходов
}
NoGamesYet = Партий пока нет. Здесь хранится каждая ваша партия.
NoGameFound = Таких партий нет.
SetAside = Отложено повреждённых записей: { $count }. Всё остальное на месте.
LastBackup = { $date ->
  [none] Браузер может удалить ваши партии. Копии ещё нет.
  *[other] Браузер может удалить ваши партии. Последняя копия: { $date }.
}
GameDeleted = Партия удалена.
GameUndeleted = Партия снова в списке.
GameGone = Этой партии здесь больше нет.

NameOfLevel = { $seat ->
  [beginner] Новичок
  [easy] Лёгкий
  [medium] Средний
  [hard] Трудный
  *[best] Мастер
}
RunOfWins = Две победы подряд!
RunOfLosses = Взять уровень полегче?
DrawIsPrize = Лучше сыграть невозможно!
TryLevel = Дальше: { $level }
TryEasierLevel = Легче: { $level }
TryGame = Играть: { $name }
Stars = Звёзды: { $levels }
StarEarned = Звезда за уровень «{ $level }»!
Streak = Дней подряд: { $count }

FileRefused = Файл «{ $name }» не открылся: { $error }.
FileUnreadable = Файл «{ $name }» не читается.
NoRecord = «{ $name }» — не запись партии: нужен SGF, .psq или список ходов.
IsItGomoku = В записи указано го или другая игра. Это гомоку?
NoResult = В файле нет результата.
GamesOfFile = Партий в файле: { $count }
GameUnreadable = Партию { $number } добавить нельзя: { $error }.
NoGameChosen = Сначала отметьте партию.
GamesAdded = Добавлено партий: { $count }.
GamesNotStored = Браузер не смог сохранить партии.
OpenedFirstGame = Открыта только первая партия.
SavedAs = Сохраняем «{ $name }». Ищите файл в загрузках.

BackupRead = { $count ->
  [0] Копия загружена. Новых партий в ней нет.
  [one] Копия загружена: добавлена { $count } партия.
  [few] Копия загружена: добавлены { $count } партии.
  *[many] Копия загружена: добавлено { $count } партий.
}
ResultsRead = Добавлены и успехи в задачах.
NothingNew = В этой копии нет ничего нового.
NoRoomToRestore = Память заполнена, и копия загружена не вся. Добавлено партий: { $count }. Освободите место и повторите.
NoBackup = «{ $name }» — не резервная копия этой игры. Ничего не изменилось.
DamagedBackup = Файл «{ $name }» повреждён или обрезан. Ничего не изменилось.
NewerBackup = Файл «{ $name }» — из более новой версии игры. Ничего не изменилось. Обновите страницу и попробуйте снова.
BackupTooLong = Файл «{ $name }» слишком велик для копии: предел — { $megabytes } МБ. Ничего не изменилось.
NowhereToRestore = Этот браузер не сохраняет данные, и копия не загружена.

## Records

Record = { $kind }
RecordTooLong = запись слишком длинная, предел — { $megabytes } МБ
NestedTooDeep = варианты в записи вложены слишком глубоко, предел — { $most }
RecordCutShort = запись обрезана, одна из скобок не закрыта
NoMoves = в записи нет ходов
ForeignFormat = это формат { $name }, а читаются только SGF, .psq, текст PlayOK и списки ходов
NotSgf = запись повреждена около { $text }
OtherGame = { $is_go ->
  [yes] это запись партии го, а в записи гомоку стоит GM[4]
  *[no] это запись другой игры: её GM — { $text }, а у гомоку — 4
}
NotASize = { $text } — не размер поля вида 15x15
NotAPoint = ход { $number }, { $text }, — не пункт этого поля
NotASetUpPoint = камень выставлен на { $text }, а такого пункта на поле нет
Pass = ход { $number } — пас, а в этой игре пасов нет
OutOfTurn = ход { $number } сделан вне очереди
SetUpStones = перед ходом { $number } выставлены камни, а это можно только в начале
NotForSgf = SGF хранит только «Пять в ряд» на двоих: по классическим правилам, «Ровно пять» или рэндзю
NotForPsq = psq хранит только «Пять в ряд» на двоих, по классическим правилам и с пустого поля

## Puzzles

ToWin = { $count ->
  [1] { $mark }: выиграйте в один ход
  [one] { $mark }: выиграйте в { $count } ход
  [few] { $mark }: выиграйте в { $count } хода
  *[many] { $mark }: выиграйте в { $count } ходов
}
ToStop = { $mark }: не дайте { $look ->
  [paper] { $other }
  *[stones] сопернику
} выиграть в { $count ->
  [1] один ход
  [one] { $count } ход
  [few] { $count } хода
  *[many] { $count } ходов
}
ToKeepWin = { $mark }: найдите победный ход
ToHoldDraw = { $mark }: удержите ничью
LadderHeading = Задача { $number }: { $chapter }
OnceMore = Ещё попытка: задача { $number }
TodaysPuzzle = Задача дня
SetHeading = { $number } из { $count }: { $title }
FromYourGame = Из вашей партии
PuzzleOpened = { $heading }. Поле { $width } на { $height }. { $task }.
HowToHearMarks = На поле нажмите 1 или 2, чтобы услышать знаки.

MarkPut = { $mark } на { $cell }.
Checking = Проверяем…
RightMove = Верно!
KeepGoing = { $count ->
  [1] Верно! Теперь найдите последний ход.
  [one] Верно! До победы ещё { $count } ход.
  [few] Верно! До победы ещё { $count } хода.
  *[many] Верно! До победы ещё { $count } ходов.
}
StillThreatened = Ход безопасный, но угроза осталась. Теперь отразите её.
PuzzleSolved = Решено! Отлично.
WrongAndLoses = Не { $cell }: { $mark } ходит на { $reply } и побеждает. Попробуйте ещё.
WinsTooSlowly = { $cell } тоже выигрывает, но не так быстро: { $mark } держится ходом { $reply }. Попробуйте ещё.
FallsShort = Не { $cell }: { $mark } отвечает { $reply }, и вы не успеваете выиграть. Попробуйте ещё.
LosesAtOnce = Не { $cell }: выйдет линия, а это проигрыш. Попробуйте ещё.
EndsInDraw = Не { $cell }: так выйдет ничья. Попробуйте ещё.
TakenBack = Ваш ход отменён.
NotJudged = Устройство не успело оценить ход { $cell }, и он отменён.
LookAtMarks = { $look ->
  [stones] Ключ — в выделенных камнях.
  [discs] Ключ — в выделенных фишках.
  *[paper] Ключ — в выделенных знаках.
}
LookAtRow = Ищите в строке { $number }.
PlayHere = Ходите на { $cell }.
NoSolutionFound = Устройство не смогло найти решение.
WatchSolution = Смотрите…
SolutionShown = Решение: { $line }.
NotInPuzzle = В задаче введите клетку или слово: поле, подсказка, решение, заново, дальше.
NextPuzzle = Дальше
SkipPuzzle = Пропуск
ShareResult = Отправить
ToReview = Разбор
PuzzlesLeft = Вы снова в партии.
BackInReview = Вы снова в разборе.
NewsOfGame = В вашей партии новости. Нажмите «Закрыть», чтобы посмотреть.
NoSuchPuzzle = Задачи { $text } нет. Есть номера от 1 до { $last }.
DamagedSet = Набор задач повреждён или обрезан. Попросите ссылку ещё раз.
TooManyInSet = В наборе слишком много задач. Предел — { $most }.
SetOverSize = Набор слишком длинный. Предел — { $kilobytes } КБ.
TwiceInSet = В наборе одна задача повторяется.

PuzzlesTitle = Задачи
NameOfChapter = { $key ->
  *[win-in-one] Победа в 1 ход
  [block] Защита
  [fork] Вилка
  [stop-a-fork] Против вилки
  [hold-the-draw] Удержите ничью
  [win-in-two] Победа в 2 хода
  [win-in-three] Победа в 3 хода
  [fours] Четвёрки
  [threes] Тройки
  [long-attacks] Длинные атаки
  [gravity] Гравитация
  [ultimate] Суперполе
  [vanish] Невидимки
  [misere] Поддавки
  [exact] Ровно пять
  [renju] Рэндзю
  [odd-and-even] Чётные и нечётные угрозы
}
ChapterIdea = { $key ->
  *[win-in-one] Найдите клетку, которая достроит вашу линию.
  [block] Если сопернику не хватает одной клетки, займите её раньше.
  [fork] Создайте две угрозы сразу: закрыть можно только одну.
  [stop-a-fork] Найдите, где соперник может создать две угрозы сразу, и помешайте.
  [hold-the-draw] Загляните вперёд и найдите ход, который не проигрывает.
  [win-in-two] На большом поле линия, открытая с обоих концов, — тоже вилка.
  [win-in-three] Создайте угрозу, на которую надо ответить, а потом — вилку.
  [fours] Четвёрку надо закрывать сразу, поэтому каждая четвёрка дарит вам лишний ход.
  [threes] Открытую тройку надо закрывать, поэтому стройте сразу две или тройку с четвёркой.
  [long-attacks] Ставьте четвёрки и тройки одну за другой, не давая сопернику передышки.
  [gravity] Фишки падают, и защита соперника может открыть вам клетку выше.
  [ultimate] Ваш ход отправляет соперника в малое поле. Отправьте его туда, где он вам не помешает.
  [vanish] Старые знаки исчезают: атакуйте там, где защита вот-вот пропадёт.
  [misere] Линия — это проигрыш. Не оставьте сопернику безопасных клеток.
  [exact] Шесть в ряд — не победа. Ищите ровно пять.
  [renju] Чёрным нельзя ходить в пункт фола. Играя белыми, поставьте четвёрку, которую надо закрыть именно там.
  [odd-and-even] Считайте ряды снизу. Когда поле заполняется, начавшему достаются нечётные ряды, а сопернику чётные. Создайте угрозу в своём ряду.
}
ChapterEnd = { $is_whole ->
  [yes] Вы решили всю главу!
  *[no] Глава закончилась. К остальным задачам можно вернуться.
}
StartOrContinue = { $has_begun ->
  [yes] Продолжить
  *[no] Начать
}
NextChapter = Следующая глава
MissedPuzzles = Задачи на повтор
MissedCount = Повторить: { $count }
SolvedCount = Решено { $solved } из { $count }
Tally = Решено { $solved } из { $count }: с первой попытки — { $first }, с подсказкой или не сразу — { $helped }.
PuzzleResult = { $result ->
  [first] Решена с первой попытки
  [helped] Решена с подсказкой или не сразу
  *[unsolved] Пока не решена
}
NumberedResult = Задача { $number }. { $result }
DailyResult = Крестики-нолики, задача дня ({ $date }). { $result }.
SetResult = { $title }. { $tally } { $marks }
Copied = Скопировано. Вставьте в сообщение.
NotCopied = Браузер не скопировал текст. Он выделен — скопируйте его сами.

OwnSet = Свой набор
OwnSetCount = { $count ->
  [0] Ваши задачи в одной ссылке
  [one] Пока { $count } задача
  [few] Пока { $count } задачи
  *[many] Пока { $count } задач
}
SetTitle = { $text }
UntitledSet = Набор задач
TrySet = Решать
Proving = Ищем задачу в этой позиции…
PuzzleAdded = Добавлена задача { $number }. { $task }.
RemovePuzzle = Убрать задачу { $number }
PuzzleRemoved = Задача убрана.
SetCleared = Набор теперь пуст. Отправленные ссылки по-прежнему работают.
SetChanged = Набор изменился в другой вкладке, поэтому ничего не убрано.
HintsAreOff = Не добавлено: подсказки выключены до конца партии.
SetPutBack = Снова в наборе.
PuzzlesAreForTwo = Не добавлено: для задачи нужна игра на двоих.
NothingLeftToSolve = Не добавлено: партия окончена. Выберите позицию пораньше.
AllMovesLose = Не добавлено: { $mark } проигрывает при любом ходе.
NoWrongMove = Не добавлено: все ходы одинаково хороши, искать нечего.
WinTooDeep = Не добавлено: { $mark } может выиграть, но путь слишком длинный для точного расчёта. Возьмите позицию попозже.
NothingToProve = Не добавлено: здесь не удалось доказать ни верной победы, ни угрозы соперника.
SetIsFull = { $most ->
  [one] Не добавлено: предел набора — { $most } задача.
  [few] Не добавлено: предел набора — { $most } задачи.
  *[many] Не добавлено: предел набора — { $most } задач.
}
SetTooLong = Не добавлено: ссылка выйдет слишком длинной.
AlreadyInSet = Эта задача уже есть в наборе.
TitleTooLong = { $most ->
  [one] Название слишком длинное. Предел — { $most } символ.
  [few] Название слишком длинное. Предел — { $most } символа.
  *[many] Название слишком длинное. Предел — { $most } символов.
}

## Live play

Unreachable = Нет связи с онлайн-партией. Пробуем ещё…
BrokerRefused = { $thing ->
  [Topic] Сервер отклонил канал этой партии: { $reason }.
  [Message] Сервер не принимает такие большие сообщения: { $reason }.
  [Session] Сервер разорвал соединение: { $reason }.
  *[Connection] Сервер отклонил подключение: { $reason }.
}
NobodyThere = Ждём, когда друг снова откроет эту партию.
NewerVersion = У друга версия новее. Обновите страницу.

SeatsFree = { $count ->
  [1] Ждём, когда подключится друг.
  [one] Ждём ещё { $count } друга.
  [few] Ждём ещё { $count } друзей.
  *[many] Ждём ещё { $count } друзей.
}
Joined = { $player } теперь в игре.
Away = { $count ->
  [1] { $players } сейчас не в сети.
  *[other] Сейчас не в сети: { $players }.
}
IsItYou = Это вы?
TakeSeat = Я — { $mark }
HasLeft = { $player } выбывает. Остальные играют дальше.
YouHaveLeft = Вы выбыли из этой партии. Остальные играют дальше.
IsBack = { $player } снова в игре.
YouPlay = Вы — { $mark }.
YouAre = Вы — { $player }.
AwaitingMove = Ждём: ходит { $player }.
Watching = Все места заняты. Вы зритель.
Watchers = Зрителей: { $count }.

AsksToUndo = { $player } просит ход назад.
AsksToRestart = { $player } просит начать заново.
AsksForRematch = { $player } предлагает реванш.
AsksToPlayOn = { $player } предлагает не ждать: { $players }.
AsksForSeat = Другой браузер просит место: { $player }.
AwaitingAnswer = Ждём ответа…
SaidNo = { $player } против.
TookItBack = { $player } больше не просит.
ConfirmResign = { $players ->
  [2] Сдаться?
  *[other] Сдаться? Остальные продолжат.
}
ConfirmPlayOn = { $rest ->
  [1] Засчитать поражение: { $players }?
  *[other] Играть дальше и не ждать: { $players }?
}

FixedWhileLive = В онлайн-партии это менять нельзя.
OnlyOwnName = В онлайн-партии каждый вводит своё имя сам.

## Study

StudyTip = Ходите за обе стороны или расставьте позицию.
StudyStart = Начало.
StudyClosed = Анализ закрыт.
StudyAfterEnd = Анализ будет доступен после партии.
StudyIsOver = Этот вариант окончен. Вернитесь и попробуйте другой ход.
LinePromoted = Вариант поднят.
AlreadyMainLine = Это уже главный вариант.
LineDeleted = Удалено всё с этого хода. Вернуть — «Назад».
NoMoveToDelete = Сначала перейдите к ходу.
NoOtherLine = У этого хода нет вариантов.
ChangeUndone = Последнее изменение отменено.
ChangeRedone = Изменение возвращено.
NoChangeToUndo = Отменять нечего.
NoChangeToRedo = Возвращать нечего.
BoardTurned = Поле повёрнуто.
BoardMirrored = Поле отражено.
TextTooLong = Текст слишком длинный. Предел в символах: { $most }.
MoreLines = Ещё { $count }
DrawnOnBoard = На поле отмечено: { $things }.
DrawnLabel = { $text } на { $cell }
DrawnShape = { $shape ->
  [Triangle] треугольник на { $cell }
  [Square] квадрат на { $cell }
  [Circle] круг на { $cell }
  *[Cross] крестик на { $cell }
}
SetUpTip = Нажмите, чтобы поставить, и ещё раз, чтобы убрать.
Impossible = Так нельзя: { $error }.
SetUpDone = Позиция расставлена. Ходит { $player }.
SetUpAsNew = Это новый анализ. Прежний остался в «Моих партиях».
BoardCleared = Поле пустое.
Analyse = Расчёт
SearchFigures = Глубина { $depth }, { $speed } поз./с.
SearchProved = Доказано.
SearchStopped = Остановлено.
WinsIn = Победа в { $count }
LosesIn = Проигрыш в { $count }
MoveWins = Победа
MoveLoses = Проигрыш
MoveDraws = Ничья
Percent = { $percent }%
CandidateName = { $verdict }: { $cells }.
PictureCopied = Картинка скопирована.
PictureNotCopied = Браузер не скопировал картинку. Сохраните её.
PictureNotMade = Браузер не смог создать картинку.

## How the computer thinks

TreeLegend = Под позицией — чей ход и оценка: +1 — победит { $first }, 0 — ничья, −1 — победит { $second }. Нажмите, чтобы раскрыть.
TreeIsPruned = Альфа-бета отсекает то, что не изменит выбор, поэтому ≤ и ≥ — лишь границы. Нажмите на серую позицию, чтобы узнать почему.
TreeIsFolded = Позиции, совпадающие при повороте или отражении, равноценны, поэтому хватает одной.
TreeTooLarge = Дерево строится для двух игроков, если свободных клеток не больше 9. Откройте пример.
PlayWalk = Пуск
WalkTooLong = Для обхода нужно не больше { $most } пустых клеток. Сделайте несколько ходов или откройте пример.
WalkBegins = { $is_max ->
  [yes] Ходит { $mark }: он пробует каждый ход и ищет наибольшую оценку.
  *[no] Ходит { $mark }: он пробует каждый ход и ищет наименьшую оценку.
}
WalkTries = { $mark } пробует { $cell }, и теперь ходит { $next }.
WalkEndsInWin = { $mark } пробует { $cell }, и побеждает { $winner }: оценка позиции { $worth }.
WalkEndsInDraw = { $mark } пробует { $cell }, и выходит ничья: оценка позиции 0.
WalkPicks = { $is_max ->
  [yes] { $mark } берёт максимум из { $worths }: оценка позиции { $worth }.
  *[no] { $mark } берёт минимум из { $worths }: оценка позиции { $worth }.
}
WalkTakesOnly = { $mark } пробует здесь лишь один ход, и позиция получает его оценку: { $worth }.
WalkSkips = Здесь { $mark } может получить { $worth }, но { $rival } уже имеет { $elsewhere } в другой ветке, и сюда идти незачем. Отсечено ходов: { $count }.
WalkChooses = { $mark } ходит на { $cell }.
TreeRoot = Исходная позиция.
TreeAfter = После { $cells }.
TreeTurn = Ходит { $mark }.
TreeFinished = Партия окончена.
TreeWorth = Оценка: { $worth }.
TreeSkipped = Отсечено.
TreeBest = Лучший вариант.
TreeImages = Симметричных позиций: { $count }.
TreeCensus = Всего партий: { $games }. Разных позиций: { $positions }, с учётом симметрии — { $classes }.
