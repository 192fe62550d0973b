### Arabic. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = العربية
Direction = rtl
TypedCommand = { $command ->
  [board] لوحة
  [undo] تراجع
  [hint] تلميح
  [review] مراجعة
  [restart] من جديد
  [next] التالي
  [show] الحل
  *[help] مساعدة
}
Player = اللاعب { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] المثلث
  [square] المربع
  [black] الأسود
  [white] الأبيض
  [red] الأحمر
  [yellow] الأصفر
  [green] الأخضر
  [pink] الوردي
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] مثلث
  [square] مربع
  [black] حجر أسود
  [white] حجر أبيض
  [red] قرص أحمر
  [yellow] قرص أصفر
  [green] قرص أخضر
  [pink] قرص وردي
}
SmallBoardName = { $place ->
  [0] اللوحة العليا اليسرى
  [1] اللوحة العليا الوسطى
  [2] اللوحة العليا اليمنى
  [3] اللوحة الوسطى اليسرى
  [4] اللوحة المركزية
  [5] اللوحة الوسطى اليمنى
  [6] اللوحة السفلى اليسرى
  [7] اللوحة السفلى الوسطى
  *[8] اللوحة السفلى اليمنى
}
RulesName = { $rules ->
  [misere] المعكوسة
  [vanish] الاختفاء
  [ultimate] الخارقة
  [renju] رينجو
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] مبتدئ
  [easy] سهل
  [medium] متوسط
  [hard] صعب
  [best] الأقوى
  *[human] شخص
}
Quoted = «{ $text }»
ValueWin = فوز
ValueDraw = تعادل
ValueLoss = خسارة
ValueGuess = { $rank ->
  [1] تبدو الأفضل
  *[other] تبدو جيدة
}
EmptyList = لا شيء
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
StatusSaid = { $status }.
Turn = الدور: { $player }
Winner = الفائز: { $player }
Draw = تعادل
PersonPut = حركة { $player }: { $mark } في { $cell }.
ComputerPut = { $is_named ->
  [yes] حركة { $player }: { $mark } في { $cell }.
  *[no] حركة الحاسوب: { $mark } في { $cell }.
}
WinningLine = الخط: من { $from } إلى { $to }.
WinningBoards = الخط: من { $from } إلى { $to }.
Invitation = { $is_by_column ->
  [yes] اختر عمودًا.
  *[no] { $look ->
    [stones] اختر نقطة.
    *[paper] اختر خانة.
  }
}
Goal = { $rules ->
  [misere] يخسر من يكمل { $in_a_row } في صف.
  [vanish] يفوز من يكمل { $in_a_row } في صف. أقدم العلامات تختفي.
  [ultimate] يفوز من يكسب { $in_a_row } لوحات في صف.
  [exact] يفوز من يكمل { $in_a_row } بالضبط في صف.
  [renju] يفوز من يكمل { $in_a_row } في صف. للأسود حركات ممنوعة.
  *[classic] يفوز من يكمل { $in_a_row } في صف.
}
TapAgain = المس { $cell } مرة أخرى لتلعب فيها.
SquareTaken = { $look ->
  [stones] هذه النقطة مشغولة. جرّب غيرها.
  *[paper] هذه الخانة مشغولة. جرّب غيرها.
}
Refused = { $error }.
PlayerWon = الفوز من نصيب { $player }!
NoLineLeft = لم يعد الفوز ممكنًا لأحد.
GameEnds = تنتهي المباراة هنا.
Resigned = انسحاب { $player }.
RanOutOfTime = انتهى وقت { $player }.
Forfeited = خسارة { $player } بسبب مخالفة.
AskToResign = هل يُسجَّل انسحاب { $player } من المباراة؟
OffersDraw = عرض تعادل من { $player }.
DrawAgreed = اتفق اللاعبون على التعادل.
DrawDeclined = لا تعادل. تستمر المباراة.
LowOnTime = وقت { $player } يوشك أن ينتهي.
TimeLeft = { $player }: { $minutes } د { $seconds } ث.
NoClocks = هذه المباراة بلا ساعة.
MadeALine = اكتمل خط { $player }، وهذه خسارة.
LineTooLongToWin = خط من { $length } أطول من اللازم. الفوز بخط من { $in_a_row } بالضبط.
GoesNext = علامة { $mark } في { $cell } ستختفي.
MarkGone = اختفت علامة { $mark } من { $cell }.
MarkStillThere = لا تختفي هذه العلامة إلا بعد حركتك. جرّب خانة أخرى.
MovesLeft = الحركات المتبقية قبل التعادل: { $count }.
MoveLimitReached = لا خط حتى الحركة { $count }: تعادل.
ColumnIsFull = هذا العمود ممتلئ.
PlayInBoard = العب في { $board }.
PlayInAnyBoard = العب في أي لوحة مفتوحة.
BoardIsWon = هذه اللوحة محسومة. جرّب غيرها.
BoardWon = { $board } من نصيب { $player }.
WouldSend = { $board ->
  [none] بعدها اللعب في أي لوحة مفتوحة.
  *[other] بعدها اللعب في { $board }.
}
IsForbidden = { $foul ->
  [Overline] ممنوع: خط أطول من خمسة.
  [DoubleFour] ممنوع: رباعيتان معًا.
  *[DoubleThree] ممنوع: ثلاثيتان مفتوحتان معًا.
}
ForbiddenPoints = ممنوع على { $mark }: { $cells }.
LostByFoul = خسارة { $player } بحركة ممنوعة.
PlaceStone = { $is_black ->
  [yes] دور { $player } لوضع حجر أسود: { $number } من { $count }.
  *[no] دور { $player } لوضع حجر أبيض: { $number } من { $count }.
}
ChooseColour = { $may_add ->
  [yes] دور { $player } لاختيار لون، أو إضافة حجرين وترك الاختيار.
  *[no] دور { $player } لاختيار لون، والحركة التالية للأبيض.
}
ChooseFirst = اختر اللون أولًا بأحد الأزرار.
Chose = { $choice ->
  [black] اختيار { $player }: الأسود.
  [white] اختيار { $player }: الأبيض.
  *[add] اختيار { $player }: إضافة حجرين.
}
ComputerChose = { $choice ->
  [black] اختيار الحاسوب: الأسود.
  *[white] اختيار الحاسوب: الأبيض.
}
ChoiceUndone = تم التراجع عن الاختيار.
NoHintInOpening = تبدأ التلميحات بعد اختيار الألوان.
Undone = تم التراجع عن { $cells }.
DrawUndone = تم التراجع عن التعادل.
Redone = أُعيد لعب { $cells }.
DrawRedone = أُعيد التعادل.
UndosLeft = بقي من التراجعات: { $count }.
UndosUnlimited = التراجع بلا حدود.
NothingToUndo = لا توجد حركة للتراجع عنها.
NoUndosLeft = نفدت مرات التراجع في هذه المباراة.
NothingToRedo = لا توجد حركة لإعادتها.
ComputerThinking = الحاسوب يفكر…
WaitForComputer = انتظر حركة الحاسوب.
ComputerFailed = لم يستطع الحاسوب اللعب.
ComputerNotLoaded = تعذّر تحميل الحاسوب. تحقق من اتصالك.
CoachThinking = المدرب يفكر…
CoachFailed = لم يستطع المدرب الإجابة.
CoachNotLoaded = تعذّر تحميل المدرب. تحقق من اتصالك.
PartMissing = تعذّر تحميل جزء من اللعبة. تحقق من اتصالك.
BrowserTooOld = لا يستطيع هذا المتصفح تشغيل الحاسوب أو المدرب. جرّب متصفحًا أحدث.
NewVersionNeeded = هذا يحتاج إلى الإصدار الجديد من اللعبة.
Paused = المباراة متوقفة مؤقتًا.
Resumed = عاد اللعب.
Restarted = بدأنا من جديد. اللوحة فارغة.
StartPassed = { $look ->
  [stones] تبادل اللاعبان اللونين.
  *[paper] يبدأ اللاعب التالي.
}
OwnSettingsBack = مباراة جديدة بإعداداتك.
NewGame = مباراة جديدة: { $width } في { $height }، { $in_a_row } في صف، عدد اللاعبين { $players }.
GameOpened = فُتحت مباراة: { $width } في { $height }، { $in_a_row } في صف، عدد اللاعبين { $players }.
RulesAre = القواعد: { $name }.
LastMoveWas = آخر حركة كانت في { $cell }.
LinkRefused = لم يُفتح الرابط: { $error }.
PasteRefused = تعذّر الفتح: { $error }.
ConfirmReset = هل تعيد هذه النتيجة إلى 0؟
LinkCopied = نُسخ الرابط.
LinkCopiedFromDisk = تم النسخ. يلصقه صديقك في «مبارياتي» ليفتحه.
NoLink = لا توجد وضعية من رابط للعودة إليها.
Unscored = رابط المباراة المنتهية لا يُحتسب.
NoLastGame = لا توجد مباراة غير مكتملة لاستعادتها.
ChangedInOtherTab = تغيّرت هذه المباراة في تبويب آخر.
CannotSave = هذا المتصفح لا يحفظ المباراة، لكن يمكنك اللعب.
CannotRead = يتعذّر الآن الوصول إلى المباريات والنتائج المحفوظة، لذا لم تُحتسب.
StorageFull = المساحة ممتلئة. الحركات الجديدة لا تُحفظ.
SendToFriend = أرسل هذا إلى صديقك.
AwaitLink = افتح رابط { $player } عندما يصل.
YourTurn = دورك.
NotYourTurn = الآن دور { $player }.
OnlyOwnUndo = يمكنك التراجع عن حركتك الأخيرة فقط.
ResultStands = في اللعب بالرابط لا يمكن التراجع عن النتيجة.
RematchAfter = هذه مباراة إعادة. نتيجة السابقة: «{ $status }».
FriendRestarted = بدأ صديقك مباراة جديدة.
LinkIsOlder = هذا الرابط أقدم من مباراتك. لم يتغير شيء.
LinkOfEarlierGame = هذا رابط المباراة السابقة. بقيت مباراتك الجديدة كما هي.
LinkChangesMove = هذا الرابط يغيّر حركة سابقة. بقيت مباراتك كما هي.
LinkPlaysYourMove = هذا الرابط يلعب حركتك أيضًا. بقيت مباراتك كما هي.
PlayingBothSides = كل الأطراف تلعب الآن على هذا الجهاز.
LeftLiveGame = غادرت المباراة المباشرة. مقعدك محفوظ.
NoLivePlay = لا يتوفر اللعب المباشر في هذه النسخة.
Connecting = جارٍ الاتصال…
FriendSeated = يلعب صديق مكان { $players }.
ComputerSeated = يلعب الحاسوب مكان { $players }. المستوى: { $level }.
StartsNext = المباراة التالية تبدأ بدور { $player }.
ClockFromNextGame = تسري الساعة من المباراة التالية.
EachStartsInTurn = من المباراة التالية، يبدأ اللاعبون بالتناوب.
KnownWin = بإمكان اللاعب الأول فرض الفوز.
KnownLoss = بإمكان اللاعب الثاني فرض الفوز.
KnownDraw = اللعب المثالي ينتهي بالتعادل.
ScoreReset = عادت النتيجة إلى 0.
HintsOn = التلميحات مفعّلة.
HintsOff = التلميحات متوقفة حتى نهاية المباراة.
NameGiven = { $player }: { $mark }.
ValuesReady = تظهر قيم الحركات المتاحة.
LegendForPlayer = حركات { $player }: + فوز، = تعادل، − خسارة، ‎1?‎ الأفضل تقديرًا
LegendForMove = بدل هذه الحركة: + فوز، = تعادل، − خسارة، ‎1?‎ الأفضل تقديرًا
PracticeUnscored = التدريب لا يُحتسب.
PracticeLeft = عادت المباراة المنتهية.
NotACell = { $number ->
  [none] { $text } ليست خانة: اكتب حرف العمود اللاتيني ورقم الصف، مثل b2
  *[other] الحركة { $number }، { $text }، ليست خانة: اكتب حرف العمود اللاتيني ورقم الصف، مثل b2
}
OffBoard = { $number ->
  [none] الخانة { $cell } خارج لوحة { $width } في { $height }
  *[other] الحركة { $number }، { $cell }، خارج لوحة { $width } في { $height }
}
CellTaken = { $number ->
  [none] الخانة { $cell } مشغولة
  *[other] الحركة { $number }، { $cell }، خانتها مشغولة
}
Restricted = { $number ->
  [none] لا يمكن اللعب في { $cell }: { $restriction }
  *[other] الحركة { $number }، { $cell }، غير ممكنة: { $restriction }
}
FullColumn = هذا العمود ممتلئ
NotGoneYet = لا تختفي علامتها إلا بعد هذه الحركة
FallsTo = العلامة في هذا العمود تسقط إلى { $lowest }
SentTo = العب في { $board }
ClosedBoard = { $board } محسومة
Forbidden = { $foul ->
  [Overline] لا يجوز للأسود صنع خط أطول من خمسة
  [DoubleFour] لا يجوز للأسود صنع رباعيتين معًا
  *[DoubleThree] لا يجوز للأسود صنع ثلاثيتين مفتوحتين معًا
}
ChoiceIsDue = يجب اختيار اللون أولًا
PlayedAfterEnd = { $number ->
  [none] لا يمكن اللعب في { $cell }: انتهت المباراة
  *[other] الحركة { $number }، { $cell }، غير ممكنة: انتهت المباراة
}
OutOfRange = { $setting ->
  *[Width] يجب أن يكون عرض اللوحة من { $least } إلى { $most }، وليس { $given }
  [Height] يجب أن يكون ارتفاع اللوحة من { $least } إلى { $most }، وليس { $given }
  [InARow] يجب أن يكون طول الخط من { $least } إلى { $most }، وليس { $given }
  [Players] عدد اللاعبين من { $least } إلى { $most }، وليس { $given }
  [Undos] مرات التراجع من { $least } إلى { $most }، وليست { $given }
  [Clock] وقت الساعة من { $least } إلى { $most } ثانية، وليس { $given }
  [Increment] الزيادة من { $least } إلى { $most } ثانية، وليست { $given }
}
LineTooLong = لوحة { $width } في { $height } لا تتسع لخط من { $in_a_row }
BoardTooBig = قواعد { $rules } تتطلب لوحة خاناتها حتى { $most }، وليس { $board }
OtherBoard = قواعد { $rules } تتطلب اللوحة { $only }، وليس { $board }
RulesForTwo = قواعد { $rules } للاعبين اثنين، وليس { $players }
NoSwapHere = افتتاح Swap يحتاج إلى لاعبين اثنين، بالقواعد الكلاسيكية أو «خمسة بالضبط» أو رينجو
NoPositionHere = لا يمكن ترتيب وضعية في «الاختفاء» أو «الخارقة» أو مع افتتاح Swap
NotAMark = { $text } ليس من رموز الوضعية: استخدم A أو B أو C أو D، والنقطة للخانة الفارغة
PositionLength = يجب أن يكون عدد خانات الوضعية { $cells } كاللوحة، لا { $count }
FloatingMark = لا شيء تحت القطعة في { $cell }
FinishedLine = الخط من { $from } إلى { $to } أنهى المباراة بالفعل
AbsentStarter = لا يمكن أن يبدأ اللاعب { $letter } وعدد اللاعبين { $players }
AbsentSeat = لا مقعد للاعب { $letter } وعدد اللاعبين { $players }
NotABoard = { $text } ليست لوحة: اكتب العرض ثم الارتفاع ثم طول الخط، مثل 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } ليس لاعبًا: استخدم { $choices }
  [Rules] { $text } ليس من أنواع القواعد: استخدم { $choices }
  [Level] { $text } ليس مستوى: استخدم { $choices }
  [Seat] { $text } ليس مقعدًا: استخدم { $choices }
  [Draw] { $text } ليس من أنواع التعادل: استخدم { $choices }
  [Format] { $text } ليس صيغة سجل: استخدم { $choices }
  [Opening] { $text } ليس افتتاحًا: استخدم { $choices }
  [Side] { $text } ليس من خيارات الافتتاح: استخدم { $choices }
  [View] { $text } ليس من أنواع العرض: استخدم { $choices }
}
NotASwitch = { $text } ليس من خيارات { $key }: استخدم on أو off
NotANumber = يجب أن يكون { $key } عددًا صحيحًا صغيرًا، وليس { $text }
NameTooLong = الاسم طويل جدًا. أقصى عدد للأحرف: { $most }.
NotAField = { $text } ليس إعدادًا مثل board=4x4x3
UnknownKey = { $text } ليس إعدادًا معروفًا
RepeatedKey = { $text } مذكور مرتين
TooLong = { $input ->
  [Line] السطر طويل جدًا: الحد { $kilobytes } كيلوبايت
  [Link] الرابط طويل جدًا: الحد { $kilobytes } كيلوبايت
  [MoveList] قائمة الحركات طويلة جدًا: الحد { $kilobytes } كيلوبايت
  *[Paste] النص طويل جدًا: الحد { $kilobytes } كيلوبايت
}
CutShort = هذا الرابط ناقص. اطلبه مرة أخرى
NotAnInvitation = هذه الدعوة تالفة. اطلبها مرة أخرى
ResignedAfterEnd = لا يمكن الانسحاب من مباراة منتهية
NotADeparture = { $text } ليس لاعبًا وعدد حركات، مثل C4
CannotLeave = لا يمكن للاعب { $letter } الخروج عند تلك الحركة
ChoiceNotDue = الافتتاح لا يسمح بهذا الخيار عند هذه الحركة
NoGameInAddress = لا توجد مباراة بعد الرمز # في العنوان
NothingPasted = الحقل فارغ
DrawNotAllowed = التعادل بالاتفاق يحتاج إلى مباراة غير مكتملة، أكبر من 3×3
GameName = { $rules ->
  [misere] المعكوسة
  [vanish] الاختفاء
  [gravity] الجاذبية
  [ultimate] الخارقة
  [exact] { $in_a_row ->
    [5] خمسة بالضبط
    *[other] { $in_a_row } بالضبط
  }
  [renju] رينجو
  *[classic] { $in_a_row ->
    [3] إكس أو
    [5] خمسة في صف
    *[other] { $in_a_row } في صف
  }
}
BoardName = اللوحة، { $width } في { $height }
EmptyCell = { $cell }، فارغة
HeldCell = { $cell }، { $mark }
CellLeaving = ستختفي
CellBarred = غير متاحة الآن
CellForbidden = ممنوعة
Estimate = تقدير
ValueFor = { $value ->
  [win] تؤدي إلى فوز { $player }
  [draw] تؤدي إلى تعادل { $player }
  [loss] تؤدي إلى خسارة { $player }
  [guess-1] تقدير: تبدو أفضل حركات { $player }
  [guess-2] تقدير: تبدو ثاني أفضل حركات { $player }
  *[guess-3] تقدير: تبدو ثالث أفضل حركات { $player }
}
RoleYou = أنت
RoleComputer = حاسوب
RoleAway = غياب
RoleLeft = خارج اللعب
RoleFree = شاغر
Pause = إيقاف مؤقت
Resume = متابعة
UndoCount = بقي { $count }
PlayerCount = { $count ->
  [zero] لا لاعبين
  [one] لاعب واحد
  [two] لاعبان
  [few] { $count } لاعبين
  [many] { $count } لاعبًا
  *[other] { $count } لاعب
}
LevelBest = الأقوى
LevelUnbeatable = لا يُهزم
ListMarks = { $look ->
  [stones] اقرأ أحجار { $player }
  [discs] اقرأ أقراص { $player }
  *[paper] اقرأ علامات { $player }
}
AskForName = من يلعب بعلامة { $mark }؟
HelpTurns = { $rules ->
  [gravity] اختر عمودًا في دورك، فتسقط قطعتك إلى أدنى خانة فارغة فيه.
  [ultimate] اختر في دورك خانة فارغة في لوحة مضاءة. موقعها في تلك اللوحة يرسل خصمك إلى اللوحة التي في الموقع نفسه. فإن كانت محسومة أو ممتلئة، اختار أي لوحة مفتوحة.
  *[classic] { $look ->
    [stones] ضع في دورك حجرًا على تقاطع فارغ.
    *[paper] اختر خانة فارغة في دورك.
  }
}
HelpGoal = { $rules ->
  [misere] يخسر من يكمل { $in_a_row } في صف: أفقيًا أو عموديًا أو قطريًا.
  [vanish] أكمل { $in_a_row } في صف لتفوز. يبقى من علاماتك أحدث { $in_a_row } فقط: العلامة الباهتة تختفي حين تلعب، فلا تدخل في خطك.
  [ultimate] أكمل { $in_a_row } في صف لتكسب لوحة صغيرة. واكسب { $in_a_row } لوحات صغيرة في صف لتفوز بالمباراة.
  [exact] أكمل { $in_a_row } بالضبط في صف لتفوز: أفقيًا أو عموديًا أو قطريًا. الخط الأطول لا يُحتسب.
  [renju] أكمل { $in_a_row } في صف لتفوز. يبدأ الأسود ويحتاج إلى { $in_a_row } بالضبط، وللأبيض أن يزيد.
  *[classic] أكمل { $in_a_row } في صف لتفوز: أفقيًا أو عموديًا أو قطريًا.
}
HelpDraw = { $rules ->
  [vanish] إذا لم يفز أحد بعد 100 حركة، فالنتيجة تعادل.
  [ultimate] اللوحة الممتلئة لا تُحتسب لأحد. إذا لم تبقَ لوحة مفتوحة ولم يفز أحد، فالنتيجة تعادل.
  *[classic] إذا امتلأت اللوحة ولم يفز أحد، فالنتيجة تعادل.
}
Title = إكس أو
TitleWhenAwaited = دورك! { $title }
SendTheLink = نُسخ الرابط. أرسله إلى صديق.
CopyTheLink = لم ينسخ المتصفح الرابط. انسخه من هنا:
CopyTheLinkFromDisk = لم ينسخ المتصفح الرابط. انسخه من هنا ليلصقه صديقك في «مبارياتي»:

## The page

Description = العب إكس أو مع صديق أو ضد الحاسوب. بلا إعلانات وبلا حساب.
LoadNewVersion = حمّل الإصدار الجديد
Games = الألعاب
HowToPlay = طريقة اللعب
Loading = جارٍ التحميل…
TryAgain = حاول مجددًا
TakeDraw = احتسبها تعادلًا
BringBack = استعد المباراة الأخيرة
UseOwnSettings = استخدم إعداداتي
CopyLink = انسخ الرابط
ReturnToLink = عودة إلى وضعية الرابط
BackToReview = عودة للمباراة المنتهية
CardsName = اللاعبون والنتيجة
Draws = تعادلات
Wins = مرات الفوز:
PlayWith = العب مع
Friend = صديق
Computer = الحاسوب
Level = المستوى
LevelBeginner = مبتدئ
LevelEasy = سهل
LevelMedium = متوسط
LevelHard = صعب
LevelMixed = مختلط
Undo = تراجع
PlayAgain = العب مجددًا
NotRunning = اللعبة لا تعمل
NeedsJavaScript = فعّل JavaScript، ثم حاول مجددًا.
NeedsServer = تحتاج هذه الصفحة إلى خادم ويب. للعب من القرص، افتح <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = تحتاج اللعبة إلى WebAssembly. فعّله، أو استخدم متصفحًا أحدث.
PartNotLoaded = تعذّر تحميل جزء منها. تحقق من اتصالك، ثم حاول مجددًا.
VersionArriving = ما زال الإصدار الجديد في الطريق. حاول بعد دقيقة.
SlowToLoad = التحميل بطيء. انتظر قليلًا، أو حاول مجددًا.
Crashed = حدث خطأ في اللعبة. حاول مجددًا لتتابع مباراتك.
HelpComputer = تلعب وحدك؟ اختر <b>الحاسوب</b>. وحين تهزمه، اختر مستوى أصعب.
HelpCoach = محتار؟ زر <b>تلميح</b> يعطيك إشارة، ثم الحركة. وبعد المباراة، يريك زر <b>مراجعة</b> ما حسمها، ويتيح لك تجربة حركات أخرى.
HelpGames = في <b>الألعاب</b> تجد الألغاز، وقواعد أخرى، ولوحات أكبر، ولاعبين أكثر، و<b>مبارياتي</b>. المس بطاقة لاعب لتسميته.
HelpSettings = زر <b>دعوة</b> يتيح لصديقك اللعب من جهاز آخر. وفي <b>الإعدادات</b> الصوت والألوان وقيم الحركات.
HelpSwap = <b>Swap:</b> يضع البادئ حجرين أسودين وحجرًا أبيض، ثم يختار الآخر لونه، ويلعب الأبيض.
HelpSwapTwo = <b>Swap2:</b> يضع البادئ حجرين أسودين وحجرًا أبيض. يختار الآخر لونه، أو يضيف حجرًا أبيض وآخر أسود ويترك الاختيار للبادئ. ثم يلعب الأبيض.
HelpFouls = لا يجوز للأسود أن يلعب حيث يصنع أحد ثلاثة محظورات، وتُعلَّم النقطة بإشارة ×.
HelpDoubleThree = ثلاثيتان مفتوحتان
HelpDoubleFour = رباعيتان
HelpOverline = خط أطول من خمسة
HelpFoulLimits = الحركة التي تكمل خمسة بالضبط مسموحة دائمًا. ولا تُحتسب الثلاثية إلا إذا أمكن جعلها رباعية مفتوحة بحركة مسموحة.
HelpKeys = لوحة المفاتيح وقارئ الشاشة
KeyArrows = الأسهم
HelpArrows = تنقّل على اللوحة، بعد <kbd>Tab</kbd>
KeyEnter = زر Enter
HelpEnter = العب في هذه الخانة
HelpTyping = اكتب حركة مثل b2. الخانة a1 في أعلى اليسار، إلا إذا كان الصف 1 في الأسفل. حين تسقط العلامات، اكتب رقم العمود أو حرفه. أو اكتب: لوحة، تراجع، تلميح، مراجعة، من جديد. للخروج من الحقل اضغط <kbd>Escape</kbd>.
HelpLastMove = اسمع آخر حركة
HelpLines = اقرأ هذا الصف أو العمود أو القطرين
KeyDigits = <kbd>1</kbd> إلى <kbd>4</kbd>
HelpMarks = اقرأ علامات لاعب
HelpButtons = تعمل هذه المفاتيح وأنت على اللوحة. ولكل منها زر أيضًا: تابع ضغط Tab بعد آخر صف من الأزرار. «هذه» الخانة هي آخر خانة زرتها أو كتبتها.
GotIt = فهمت
Redo = إعادة
Restart = من جديد
Hint = تلميح
Review = مراجعة
Settings = الإعدادات
TakeBlack = ألعب بالأسود
TakeWhite = ألعب بالأبيض
AddTwo = أضيف حجرين
JudgedName = الحركات المفحوصة
GraphName = رسم يبيّن لمن الأفضلية بعد كل حركة
PreviousMove = الحركة السابقة
MoveListName = الحركات
VariationsName = مسارات بديلة
NextMove = الحركة التالية
Close = إغلاق
SideLineTip = العب على اللوحة لتجرب مسارًا بديلًا.
BackToGame = عودة للمباراة
ReviewOptions = خيارات المراجعة
MoveNumbers = أرقام الحركات
MoveNumbersNote = تظهر على العلامات في المراجعة.
ByEarName = اكتب حركة، أو استمع إلى اللوحة
TypingHelp = اكتب خانة مثل b2. للعودة إلى اللوحة اضغط Escape.
TypeAMove = اكتب حركة
PlayTyped = العب
ReadLastMove = اسمع آخر حركة
ReadRow = اقرأ الصف
ReadColumn = اقرأ العمود
ReadDiagonals = اقرأ القطرين
ReadClocks = اقرأ الساعات
LogName = الحركات والرسائل
AboutCard = غيّر الاسم
AboutDaily = لغز اليوم بانتظارك
AboutSuggested = حركة مقترحة.
AboutLit = أضاءها المدرب.
TileClassic = الكلاسيكية <small>3×3</small>
TileFour = لوحات أكبر <small>2 إلى 4 لاعبين</small>
TileTwoPlayers = لاعبان <small>4×4</small>
TileGomoku = 5 في صف <small>15×15</small>
TileFreestyle = حرّة <small>5 في صف أو أكثر</small>
TileThreePlayers = ثلاثة لاعبين <small>7×7</small>
TileFourPlayers = أربعة لاعبين <small>9×7</small>
TileGravity = الجاذبية <small>أسقط 4 في صف</small>
TileUltimate = الخارقة <small>9 لوحات في 1</small>
TileVanish = الاختفاء <small>تبقى 3 فقط</small>
TileMisere = المعكوسة <small>3 في صف تخسر</small>
TileExact = خمسة بالضبط <small>5 في صف، لا 6</small>
TileRenju = رينجو <small>للأسود محظورات</small>
TileSwapTwo = Swap2 <small>5 بالضبط، وبداية عادلة</small>
TilePuzzles = الألغاز <small>اكتشف الحركة</small>
TileCustom = مخصصة <small>اللوحة والساعة</small>
AllGames = كل الألعاب
DailySolved = محلول
PasteHeading = الصق رابطًا أو قائمة حركات أو سجل مباراة
OpenPasted = افتح
OpenFile = افتح ملفًا
OpenAsGomoku = افتح كلعبة خمسة في صف
SaveSgf = احفظ بصيغة SGF
SavePsq = احفظ بصيغة psq
ScoreNote = لكل لعبة ولوحة وتشكيلة لاعبين نتيجتها الخاصة.
ResetScore = صفّر النتيجة
MyGames = مبارياتي
AgainstComputer = ضد الحاسوب
Won = فوز
Drawn = تعادل
Lost = خسارة
ShowMore = اعرض المزيد
Delete = حذف
PutBack = استرجاع
SaveBackup = حفظ نسخة
ReadBackup = استعادة نسخة
RestoringName = جارٍ استعادة النسخة
SearchGames = ابحث بالاسم
FilterByGame = اللعبة
FilterByResult = النتيجة
AnyResult = كل النتائج
StarterWon = فاز البادئ
StarterLost = خسر البادئ
UnfinishedGames = غير المكتملة
Studies = الدراسات
AddChosen = أضف المحددة
AddAll = أضف الكل
AsPuzzle = لغز
AsPuzzleName = لغز: اكتشف حركة أفضل
MakePuzzle = اصنع لغزًا من هذه الوضعية
AllPuzzles = الألغاز
AllChapters = كل الألغاز
Summary = الملخص
ShowMe = الحل
Again = من جديد
SetTitleLabel = العنوان
AddPosition = أضف هذه الوضعية
ClearSet = مجموعة جديدة
SetHelp = العب مباراة أو افتحها أو راجعها حتى تصل إلى وضعية. ثم أضفها هنا، أو من «خيارات المراجعة».
StartSetAgain = امسح هذه النتائج
SharedName = ما سترسله
Copy = انسخ
Study = دراسة
StudyThisGame = ادرس هذه المباراة
StudyEmptyBoard = أو ابدأ من لوحة فارغة:
StudyTitle = عنوان الدراسة
UntitledStudy = أضف عنوانًا
SetUp = ترتيب
MoreTools = المزيد
EnginePane = المحرك
EngineTip = يعرض أفضل الحركات وفرصها.
Promote = ترقية
CommentPane = تعليق
CommentTip = اكتب تعليقًا على هذه الحركة
BrushName = ضع
Eraser = ممحاة
MoverName = الدور
ClearBoard = مسح
ThisPosition = هذه الوضعية
PlayComputer = العبها ضد الحاسوب
TurnBoard = تدوير
MirrorBoard = عكس
LinkHoldsOneLine = يحمل الرابط هذا المسار وحده، دون التعليقات.
PictureNumbers = ترقيم الحركات في الصور
SavePng = حفظ PNG
CopyPng = نسخ PNG
SaveSvg = حفظ SVG
Print = طباعة
TreeTitle = كيف يفكر الحاسوب
TreeExample = مثال
StepBack = السابق
StepOn = خطوة
AlphaBeta = ألفا-بيتا
FoldImages = دمج المتناظرات
BoardsVisited = اللوحات التي فُحصت
PlainMinimax = مينيماكس البسيط
ImagesFolded = بدمج المتناظرات
BothShortCuts = كلاهما
CustomGame = لعبة مخصصة
RulesHeading = القواعد
OpeningHeading = الافتتاح
OpeningFree = حر
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = الساعة
ClockNote = المباراة الجارية لا تتغير.
NoClock = بلا ساعة
OtherClock = مخصصة
Minutes = دقائق لكل لاعب
Increment = ثوانٍ تضاف لكل حركة
BoardHeading = اللوحة
Width = العرض
Height = الارتفاع
InARow = طول الخط
PlayersHeading = اللاعبون
TightBoard = لوحة 3×3 ضيقة على هذا العدد. جرّب 9×7 مع 4 في صف.
Person = شخص
WhoStarts = من يبدأ؟
EachInTurn = بالتناوب
StarterNote = إذا كنت في وسط مباراة، يسري هذا من المباراة التالية.
Invite = دعوة
InviteTitle = ادعُ صديقًا
PlayLive = لعب مباشر
PlayLiveNote = يرى الجميع الحركات فورًا.
HintsForAll = تلميحات للجميع
PlayByLink = أو العب بالرابط
QrCode = الرابط في شكل رمز QR
Share = مشاركة
SendLink = أرسل الرابط
PlayBothSides = العب عن الطرفين
TakeLink = استخدم الرابط
ShowInvitation = اعرض الرابط
StopWaiting = لا تنتظر
Resign = انسحاب
OfferDraw = عرض تعادل
OfferDrawShort = تعادل
Leave = مغادرة
Yes = نعم
No = لا
Name = الاسم
Cancel = إلغاء
Language = اللغة
LanguageOfDevice = تلقائي
LanguageNotLoaded = تعذّر تحميل هذه اللغة. تحقق من اتصالك.
Sound = الصوت
Theme = المظهر
ThemeLight = فاتح
ThemeDark = داكن
ThemeSystem = النظام
AllPaper = دائمًا X وO
AllPaperNote = بدل الأحجار والأقراص.
MoveValues = قيم الحركات
MoveValuesNote = تبيّن نتيجة كل حركة: فوز أو تعادل أو خسارة.
AllowHints = إتاحة التلميح
AllowHintsNote = إيقافه يخفي «تلميح» وقيم الحركات حتى نهاية المباراة.
RowsFromBottom = الصف 1 في الأسفل
RowsFromBottomNote = كما في غوموكو.
UndoLimit = تراجعات المباراة
UndoLimitNote = يُحتسب ما استُخدم منها.
Unlimited = بلا حدود
Done = تم

## The coach

ClassicPlace = { $cell ->
  [a1] أعلى اليسار (a1)
  [b1] أعلى الوسط (b1)
  [c1] أعلى اليمين (c1)
  [a2] وسط اليسار (a2)
  [b2] المركز (b2)
  [c2] وسط اليمين (c2)
  [a3] أسفل اليسار (a3)
  [b3] أسفل الوسط (b3)
  *[c3] أسفل اليمين (c3)
}
CanWinNow = بإمكانك الفوز الآن.
RivalCanWin = { $is_next ->
  *[yes] بإمكان { $rival } الفوز في الدور التالي.
  [no] بإمكان { $rival } الفوز حين يأتي الدور.
}
CanFork = بإمكانك صنع شوكة: طريقان للفوز معًا.
RivalReadyToFork = { $rival } على وشك صنع شوكة: طريقان للفوز معًا.
CanForceWin = بإمكانك فرض الفوز.
OneMoveOnly = لا تتاح إلا حركة واحدة.
OneSafeMove = انتبه! حركة واحدة فقط تنقذك.
RivalWinsPerfectly = بإمكان { $rival } الفوز باللعب المثالي.
PlanToBuild = لا فوز لأحد في الدور التالي، فأضف إلى خطك.
PlanToHinder = لا فوز لأحد في الدور التالي، فاعترض طريق { $rival }.
PlanToStart = لا فوز لأحد في الدور التالي، فابدأ خطًا.
PlanToAvoid = لا تدع علاماتك تكمل خطًا.
CanTakeBoard = بإمكانك كسب لوحة صغيرة.
Beware = { $harm ->
  [OwnLine] انتبه! لا تكمل خطك.
  [Uncovers] أقدم علاماتك ستختفي، فذلك الخط غير آمن.
  [DropOnTop] انتبه! هناك حركة تمنح { $rival } الفوز بإسقاط علامة فوقها.
  [SendsToWin] انتبه! لا ترسل { $rival } إلى لوحة تحسم المباراة.
  [BrokenLine] أقدم علاماتك ستختفي، فلن تفوز بخطها.
  [Overline] انتبه! الخط الأطول من اللازم لا يفوز.
  [FreeChoice] انتبه! مع حرية الاختيار، بإمكان { $rival } كسب لوحة.
  *[SendsToTake] انتبه! هناك لوحة بإمكان { $rival } كسبها.
}
NobodyWinsNext = لا فوز لأحد في الدور التالي.
LookAtLit = { $look ->
  [stones] انظر إلى النقاط المضاءة.
  [discs] انظر إلى الفتحات المضاءة.
  *[paper] انظر إلى الخانات المضاءة.
}
PressHintAgain = اضغط «تلميح» مجددًا لترى الحركة.
Lit = المضاءة: { $cells }.
LitCell = { $cell }
PlayToWin = العب في { $cell } لتكمل خطك وتفوز.
PlayToBlock = العب في { $cell } لتسد ذلك الخط.
BlockInVain = يبقى لخصمك فوز آخر، لكنه قد لا يراه.
SecondThreat = لخصمك فوز آخر في { $cell }، لكنه قد لا يراه.
SecondThreatUnless = لخصمك فوز آخر في { $cell }، ما لم تمنعه حركة { $blocker }.
OtherThreat = وبإمكان { $rival } الفوز أيضًا عند { $cell }.
PlayToFork = العب في { $cell } لتصنع شوكة. عندها تهدد بالفوز في { $threats }.
RivalCouldFork = بإمكان { $rival } صنع شوكة في { $cell }.
PlayThereFirst = العب في { $cell } أولًا لتمنعها.
PlayToForceBlock = العب في { $cell }، فيضطر خصمك إلى صدّك في { $threat } بدلًا من ذلك.
PlayToStopFork = العب في { $cell } لتمنعها.
PlayThis = العب في { $cell }.
PlayAndStopFork = العب في { $cell }، فتمنع أيضًا شوكة { $rival }.
FirstReply = { $forks ->
  [yes] إن جاء رد { $rival } في { $defence }، فالعب في { $reply } لتصنع شوكة: طريقان للفوز معًا.
  *[no] إن جاء رد { $rival } في { $defence }، فالعب في { $reply }.
}
LaterReply = { $forks ->
  [yes] وبعد { $defence }، العب في { $reply } لتصنع شوكة: طريقان للفوز معًا.
  *[no] وبعد { $defence }، العب في { $reply }.
}
PlayOnlyMove = العب في { $cell }. لا توجد حركة أخرى.
HoldsTheDraw = هذه الحركة وحدها تحفظ التعادل. بعد أي حركة أخرى، بإمكان { $rival } الفوز.
AnySquare = { $look ->
  [stones] أي نقطة تصلح، مثل { $cell }.
  *[paper] أي خانة تصلح، مثل { $cell }.
}
TryThis = جرّب { $cell }.
MeritThreat = { $is_lost ->
  [yes] تبدو أفضل فرصة لك: فهي تهدد بالفوز في { $threat }.
  *[no] تبدو حركة جيدة: فهي تهدد بالفوز في { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] تبدو أفضل فرصة لك: فهي تقوّي خطك وتعترض طريق { $rival }.
  *[no] تبدو حركة جيدة: فهي تقوّي خطك وتعترض طريق { $rival }.
}
MeritBuilds = { $is_lost ->
  [yes] تبدو أفضل فرصة لك: فهي تقوّي خطك.
  *[no] تبدو حركة جيدة: فهي تقوّي خطك.
}
MeritHinders = { $is_lost ->
  [yes] تبدو أفضل فرصة لك: فهي تعترض خط { $rival }.
  *[no] تبدو حركة جيدة: فهي تعترض خط { $rival }.
}
MeritRoom = { $is_lost ->
  [yes] { $lines ->
    [zero] تبدو أفضل فرصة لك.
    [one] تبدو أفضل فرصة لك: يمكن أن يمر بها خط.
    [two] تبدو أفضل فرصة لك: يمكن أن يمر بها خطان.
    [few] تبدو أفضل فرصة لك: يمكن أن تمر بها { $lines } خطوط.
    [many] تبدو أفضل فرصة لك: يمكن أن يمر بها { $lines } خطًا.
    *[other] تبدو أفضل فرصة لك: يمكن أن يمر بها { $lines } خط.
  }
  *[no] { $lines ->
    [zero] تبدو حركة جيدة.
    [one] تبدو حركة جيدة: يمكن أن يمر بها خط.
    [two] تبدو حركة جيدة: يمكن أن يمر بها خطان.
    [few] تبدو حركة جيدة: يمكن أن تمر بها { $lines } خطوط.
    [many] تبدو حركة جيدة: يمكن أن يمر بها { $lines } خطًا.
    *[other] تبدو حركة جيدة: يمكن أن يمر بها { $lines } خط.
  }
}
MeritWaits = إنها حركة انتظار لا تغيّر أي خط.
MeritNoLine = فهي لا تكمل لك خطًا.
MeritTakes = بها تكسب { $board }.
MeritSends = فهي ترسل { $rival } إلى { $board }، ولن يكسبها خصمك الآن.
Pitfall = { $harm ->
  [OwnLine] اللعب في { $cell } يكمل خطًا، فتخسر.
  [Uncovers] علامتك في { $cell } ستختفي، وعندها بإمكان { $rival } الفوز هناك.
  [DropOnTop] اللعب في { $cell } يمنح { $rival } الفوز بإسقاط علامة فوق علامتك.
  [SendsToWin] اللعب في { $cell } يمنح { $rival } فرصة كسب لوحة والفوز.
  [BrokenLine] علامتك في { $cell } ستختفي، فلن تفوز بخطها.
  [Overline] اللعب في { $cell } يصنع خطًا أطول من خط الفوز.
  [FreeChoice] اللعب في { $cell } يمنح { $rival } فرصة اختيار لوحة وكسبها.
  *[SendsToTake] اللعب في { $cell } يرسل { $rival } إلى لوحة يمكن كسبها.
}
MayNotBlock = النقطة { $cell } ممنوعة، فلا صدّ فيها من { $player }.
WaitingThreat = { $is_odd ->
  [yes] يحسم الأمرَ تهديد فردي في { $cell }، في الصف { $row } من الأسفل: مع أفضل لعب تنفد الحركات الآمنة لدى { $rival } فلا يبقى إلا اللعب تحته.
  *[no] يحسم الأمرَ تهديد زوجي في { $cell }، في الصف { $row } من الأسفل: مع أفضل لعب تنفد الحركات الآمنة لدى { $rival } فلا يبقى إلا اللعب تحته.
}
LostAt = { $is_proved ->
  [yes] سبب خسارة { $player }: الحركة { $number }، في { $cell }.
  *[no] سبب خسارة { $player } على الأرجح: الحركة { $number }، في { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] ضاع الفوز من { $player } عند الحركة { $number }، في { $cell }.
  *[no] على الأرجح ضاع الفوز من { $player } عند الحركة { $number }، في { $cell }.
}
WonFromStart = كان بإمكان { $player } فرض الفوز منذ البداية.
NoMistake = لم يخطئ أحد. لعب رائع!
NoDecidingMove = لا يبدو أن حركة بعينها حسمت المباراة.
Played = حركة { $player } في { $cell }.
PlayedAndWon = حركة { $player } في { $cell } حققت الفوز.
PlayedAFoul = حركة { $player } في { $cell } ممنوعة، فكانت الخسارة.
PlayedAndTook = حركة { $player } في { $cell } كسبت { $board }.
FellInto = { $harm ->
  [OwnLine] أكملت هذه الحركة خطًا، فكانت الخسارة.
  [Uncovers] اختفت العلامة من { $cell }، فصار بإمكان { $rival } الفوز هناك.
  [DropOnTop] فصار بإمكان { $rival } إسقاط علامة فوقها والفوز.
  [SendsToWin] فصار بإمكان { $rival } كسب لوحة والفوز.
  [BrokenLine] اختفت العلامة من { $cell }، فلم يكتمل الخط.
  [Overline] هذا الخط أطول من خط الفوز.
  [FreeChoice] فصار بإمكان { $rival } اختيار لوحة وكسبها.
  *[SendsToTake] أرسلت هذه الحركة { $rival } إلى لوحة يمكن كسبها.
}
PlayedPastWin = حركة { $player } في { $cell }، مع أن الفوز كان ممكنًا في { $win }.
PlayedToBlock = حركة { $player } في { $cell } سدّت طريق { $rival }.
PlayedAFork = حركة { $player } في { $cell } صنعت شوكة: طريقان للفوز معًا.
PlayedAgainstFork = حركة { $player } في { $cell } تمنع شوكة في الوقت الحالي.
PlayedNoBlock = حركة { $player } في { $cell } لم تسدّ خط { $rival }.
PlayedAwayWin = { $is_proved ->
  [yes] حركة { $player } في { $cell } أضاعت الفوز.
  *[no] يبدو أن حركة { $player } في { $cell } أضاعت الفوز.
}
PlayedWeakly = حركة { $player } في { $cell } تبدو ضعيفة.
AllowedFork = فصار بإمكان { $rival } صنع شوكة في { $cell }.
AllowedWin = { $is_threat ->
  [yes] فصار بإمكان { $rival } فرض الفوز، بدءًا بتهديد في { $cell }.
  *[no] فصار بإمكان { $rival } فرض الفوز، بدءًا من { $cell }.
}
WinningAfterThat = بعدها يبدو فوز { $player } مرجّحًا.
ForcesWin = بإمكان { $player } فرض الفوز.
Unstoppable = لم تكن هناك حركة تمنع فوز { $player }.
NoDefenceFound = بإمكان { $player } الفوز، ولم يُعثر على حركة أفضل.
GameDrawn = النتيجة تعادل.
PerfectlyDrawn = باللعب المثالي، النتيجة تعادل.
SeemsWinning = يبدو فوز { $player } مرجّحًا.
SeemsBetter = يبدو أن وضع { $player } أفضل.
LooksEven = تبدو المباراة متكافئة.
BetterWas = { $benefit ->
  [Blocks] كان الأفضل اللعب في { $cell } لسدّ الخط.
  [Forks] كان الأفضل اللعب في { $cell } لصنع شوكة.
  [Wins] كان الأفضل اللعب في { $cell } لفرض الفوز.
  [Draws] كان الأفضل اللعب في { $cell } لحفظ التعادل.
  [StopsFork] كان الأفضل اللعب في { $cell } لمنع شوكة.
  *[Unproved] كان الأفضل اللعب في { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] يبدو أن الأفضل اللعب في { $cell } لسدّ الخط.
  [Forks] يبدو أن الأفضل اللعب في { $cell } لصنع شوكة.
  [Wins] يبدو أن الأفضل اللعب في { $cell } لفرض الفوز.
  [Draws] يبدو أن الأفضل اللعب في { $cell } لحفظ التعادل.
  [StopsFork] يبدو أن الأفضل اللعب في { $cell } لمنع شوكة.
  *[Unproved] يبدو أن الأفضل اللعب في { $cell }.
}
ProvedWin = مؤكد: اللعب المثالي ينتهي بفوز { $player }.
ProvedDraw = مؤكد: اللعب المثالي ينتهي بالتعادل.
EstimatedLead = تقدير: أفضلية { $lead } من 100 لصالح { $player }.
BestLine = أفضل مسار: { $cells }.

## Typing, the review and Invite

HowToType = اكتب خانة مثل b2، أو: لوحة، تراجع، تلميح، مراجعة، من جديد. للخروج من الحقل اضغط Escape.
NoHintNow = انتهت المباراة. اكتب «مراجعة» أو «من جديد».
NoReviewYet = المراجعة بعد انتهاء المباراة فقط.
NoMoveYet = لم يلعب أحد بعد.
RowRead = الصف { $number }: { $cells }.
ColumnRead = العمود { $letter }: { $cells }.
DiagonalsRead = نزولًا إلى اليمين: { $down }. صعودًا إلى اليمين: { $up }.
MarksRead = { $look ->
  [paper] { $player }، { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = هذه المباراة لا تضم { $player }.
CellRead = { $cell } { $content }
CellsRead = من { $from } إلى { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = فارغة
HoldsValue = فارغة ({ $value })
NotAnEntry = { $text } ليست خانة ولا أمرًا: اكتب خانة بحرف لاتيني مثل b2، أو «مساعدة»
NeedsColumn = { $text } يحتاج إلى حرف العمود، مثل b2
CountOffBoard = { $counted ->
  *[Cell] الخانة { $given } خارج لوحة { $width } في { $height }: الخانات من 1 إلى { $last }
  [Row] الصف { $given } خارج لوحة { $width } في { $height }: الصفوف من 1 إلى { $last }
  [Column] العمود { $given } خارج لوحة { $width } في { $height }: الأعمدة من 1 إلى { $last }
}
SeekingVerdict = جارٍ البحث عن الحركة الحاسمة…
ReviewStep = الحركة { $step } من { $count }.
ReviewStart = اللوحة قبل الحركة الأولى. العب عليها لتجرب مسارًا بديلًا.
NotYetJudged = لم يفحص المدرب حركة { $player } هذه بعد.
ReviewClosed = أُغلقت المراجعة.
Annotation = تعليق: { $text }
PlainMove = الحركة { $number }، { $player }، { $cell }
DecidingMove = الحركة { $number }، { $player }، { $cell }، الحركة الحاسمة
MistakenMove = الحركة { $number }، { $player }، { $cell }، خطأ
DoubtfulMove = الحركة { $number }، { $player }، { $cell }، مشكوك فيها
TryAgainFromHere = حاول مجددًا من هنا
PlayOnFromHere = تابع اللعب من هنا
NothingBetter = لم يُعثر على بديل أفضل مؤكد
PractisingAs = أنت تلعب مكان { $player }، ضد الحاسوب.
SideLineStep = مسار بديل، الحركة { $count }.
SideLineHeading = مسار بديل من الحركة { $number }
SideLineLeft = عدت إلى المباراة.
SideLineOver = انتهى المسار البديل. ارجع خطوة لتجرب حركة أخرى.
LookingDeeper = تحليل أعمق: { $seconds } ث…
LookedFor = مدة التحليل: { $seconds } ث.
LookDeeper = تحليل أعمق
StopLooking = إيقاف
HowLinksWork = أرسل هذا الرابط، وبعد كل حركة يرسل أحدكما إلى الآخر رابطًا جديدًا.
HowLiveWorks = أرسل هذا الرابط، أو دع أصدقاءك يمسحون رمزه، ليرى الجميع الحركات فورًا.
GameLink = رابط المباراة
InvitationLink = رابط الدعوة
CopyByHand = لم ينسخ المتصفح الرابط. إنه محدد لتنسخه بنفسك.

## My games

ListedRules = { $rules ->
  [classic] { $width } في { $height }، { $in_a_row } في صف
  [ultimate] { $name }
  [exact] { $name }، { $width } في { $height }
  [renju] { $name }
  *[other] { $name }، { $width } في { $height }، { $in_a_row } في صف
}
ListedOpening = { $rules }، { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] الحاسوب ({ $level })
}
Versus = { $first } ضد { $next }
Unfinished = لم تكتمل، الحركات: { $count }
WonBy = فوز { $player }
WonByComputer = فوز الحاسوب
InPractice = تدريب: { $result }
ListedStudy = دراسة، الحركات: { $count }
NoGamesYet = لا مباريات بعد. كل مباراة تلعبها تُحفظ هنا.
NoGameFound = لا مباراة مطابقة.
SetAside = السجلات التالفة التي وُضعت جانبًا: { $count }. كل ما عداها موجود.
LastBackup = { $date ->
  [none] قد يحذف المتصفح مبارياتك. لم تحفظ نسخة احتياطية بعد.
  *[other] قد يحذف المتصفح مبارياتك. آخر نسخة احتياطية: { $date }.
}
GameDeleted = حُذفت المباراة.
GameUndeleted = عادت المباراة إلى القائمة.
GameGone = لم تعد هذه المباراة موجودة.
NameOfLevel = { $seat ->
  [beginner] مبتدئ
  [easy] سهل
  [medium] متوسط
  [hard] صعب
  *[best] الأقوى
}
RunOfWins = فوزان متتاليان!
RunOfLosses = أتجرّب مستوى أسهل؟
DrawIsPrize = لا أحد يحقق أفضل من هذا!
TryLevel = التالي: { $level }
TryEasierLevel = أسهل: { $level }
TryGame = جرّب «{ $name }»
Stars = النجوم: { $levels }
StarEarned = نجمة لمستوى «{ $level }»!
Streak = أيام متتالية: { $count }
FileRefused = لم يُفتح «{ $name }»: { $error }.
FileUnreadable = تعذّرت قراءة «{ $name }».
NoRecord = «{ $name }» ليس سجل مباراة: SGF أو psq أو قائمة حركات.
IsItGomoku = يقول هذا السجل إنه للعبة غو أو لعبة أخرى. هل هو لخمسة في صف؟
NoResult = لا يذكر الملف نتيجة.
GamesOfFile = المباريات في هذا الملف: { $count }
GameUnreadable = لا يمكن إضافة المباراة { $number }: { $error }.
NoGameChosen = حدّد مباراة أولًا.
GamesAdded = المباريات المضافة: { $count }.
GamesNotStored = تعذّر على هذا المتصفح حفظ المباريات.
OpenedFirstGame = فُتحت المباراة الأولى فقط.
SavedAs = جارٍ حفظ «{ $name }». ابحث عنه في التنزيلات.
BackupRead = { $count ->
  [0] قُرئت النسخة الاحتياطية. لا مباريات جديدة فيها.
  *[other] قُرئت النسخة الاحتياطية. المباريات المضافة: { $count }.
}
ResultsRead = أُضيف ما فيها من تقدم في الألغاز.
NothingNew = لا جديد في هذه النسخة الاحتياطية.
NoRoomToRestore = المساحة ممتلئة، فقُرئ جزء من النسخة فقط. المباريات المضافة: { $count }. أفرغ مساحة ثم استعدها مرة أخرى.
NoBackup = «{ $name }» ليس نسخة احتياطية لهذه اللعبة. لم يتغير شيء.
DamagedBackup = «{ $name }» تالف أو ناقص. لم يتغير شيء.
NewerBackup = «{ $name }» من إصدار أحدث للعبة. لم يتغير شيء. أعد تحميل الصفحة، ثم حاول مجددًا.
BackupTooLong = «{ $name }» أكبر من حد النسخة الاحتياطية: { $megabytes } ميغابايت. لم يتغير شيء.
NowhereToRestore = هذا المتصفح لا يستطيع الحفظ، فلم تُقرأ النسخة الاحتياطية.

## Records

Record = { $kind }
RecordTooLong = السجل طويل جدًا: الحد { $megabytes } ميغابايت
NestedTooDeep = المسارات البديلة في السجل متداخلة أكثر من اللازم: الحد { $most }
RecordCutShort = السجل ناقص: فيه قوس لم يُغلق
NoMoves = لا حركات في السجل
ForeignFormat = صيغته { $name }، ولا يُقرأ إلا SGF وpsq ونص PlayOK وقوائم الحركات
NotSgf = السجل تالف عند { $text }
OtherGame = { $is_go ->
  [yes] هذا سجل للعبة غو: سجل غوموكو فيه GM[4]
  *[no] هذا سجل للعبة أخرى: قيمة GM فيه { $text }، وفي غوموكو 4
}
NotASize = { $text } ليس مقاس لوحة، مثل 15x15
NotAPoint = الحركة { $number }، { $text }، ليست نقطة على اللوحة
NotASetUpPoint = وُضع حجر على { $text }، وهي ليست من نقاط اللوحة
Pass = الحركة { $number } تمرير للدور، ولا تمرير في هذه اللعبة
OutOfTurn = الحركة { $number } في غير دورها
SetUpStones = وُضعت أحجار قبل الحركة { $number }، وهذا ممكن في البداية فقط
NotForSgf = صيغة SGF تحفظ فقط «خمسة في صف» للاعبين اثنين، بالقواعد الكلاسيكية أو «خمسة بالضبط» أو رينجو
NotForPsq = صيغة psq تحفظ فقط «خمسة في صف» للاعبين اثنين، بالقواعد الكلاسيكية ومن لوحة فارغة

## Puzzles

ToWin = { $count ->
  [zero] يلعب { $mark } ويفوز
  [one] يلعب { $mark } ويفوز بحركة واحدة
  [two] يلعب { $mark } ويفوز بحركتين
  [few] يلعب { $mark } ويفوز في { $count } حركات
  [many] يلعب { $mark } ويفوز في { $count } حركة
  *[other] يلعب { $mark } ويفوز في { $count } حركة
}
ToStop = { $count ->
  [zero] يلعب { $mark } ويمنع فوز { $other }
  [one] يلعب { $mark } ويمنع فوز { $other } في الحركة التالية
  [two] يلعب { $mark } ويمنع فوز { $other } بحركتين
  [few] يلعب { $mark } ويمنع فوز { $other } في { $count } حركات
  [many] يلعب { $mark } ويمنع فوز { $other } في { $count } حركة
  *[other] يلعب { $mark } ويمنع فوز { $other } في { $count } حركة
}
ToKeepWin = يلعب { $mark } ويجد حركة رابحة
ToHoldDraw = يلعب { $mark } ويحفظ التعادل
LadderHeading = اللغز { $number }: { $chapter }
OnceMore = فاتك من قبل: اللغز { $number }
TodaysPuzzle = لغز اليوم
SetHeading = { $number } من { $count }: { $title }
FromYourGame = من مباراتك
PuzzleOpened = { $heading }. اللوحة { $width } في { $height }. { $task }.
HowToHearMarks = على اللوحة، اضغط 1 أو 2 لتسمع العلامات.
MarkPut = { $mark } في { $cell }.
Checking = جارٍ التحقق…
RightMove = صحيح!
KeepGoing = { $count ->
  [1] صحيح! والآن اكتشف حركتك الأخيرة.
  *[other] صحيح! الحركات المتبقية للفوز: { $count }.
}
StillThreatened = حركة آمنة، لكن التهديد ما زال قائمًا. أوقفه الآن.
PuzzleSolved = حللت اللغز! أحسنت.
WrongAndLoses = ليست { $cell }: يلعب { $mark } في { $reply } ويفوز. حاول مجددًا.
WinsTooSlowly = الحركة { $cell } تفوز أيضًا، لكنها أبطأ: يصمد { $mark } باللعب في { $reply }. حاول مجددًا.
FallsShort = ليست { $cell }: يرد { $mark } في { $reply }، فلا تكفي حركاتك للفوز. حاول مجددًا.
LosesAtOnce = ليست { $cell }: فهي تكمل خطًا، فتخسر. حاول مجددًا.
EndsInDraw = ليست { $cell }: فهي تنهي المباراة بالتعادل. حاول مجددًا.
TakenBack = تم التراجع عن حركتك.
NotJudged = لم يكفِ الوقت ليقيّم الجهاز { $cell }، فتم التراجع عنها.
LookAtMarks = { $look ->
  [stones] انظر إلى الأحجار المضاءة.
  [discs] انظر إلى الأقراص المضاءة.
  *[paper] انظر إلى العلامات المضاءة.
}
LookAtRow = انظر إلى الصف { $number }.
PlayHere = العب في { $cell }.
NoSolutionFound = لم يجد هذا الجهاز حلًا.
WatchSolution = شاهد…
SolutionShown = الحل: { $line }.
NotInPuzzle = في اللغز، اكتب خانة، أو: لوحة، تلميح، الحل، من جديد، التالي.
NextPuzzle = التالي
SkipPuzzle = تخطي
ShareResult = مشاركة
ToReview = مراجعة
PuzzlesLeft = عدت إلى مباراتك.
BackInReview = عدت إلى المراجعة.
NewsOfGame = حدث شيء في مباراتك. اضغط «إغلاق» لتراه.
NoSuchPuzzle = لا يوجد لغز { $text }. أرقام الألغاز من 1 إلى { $last }.
DamagedSet = مجموعة الألغاز هذه تالفة أو ناقصة. اطلب رابطها مرة أخرى.
TooManyInSet = في هذه المجموعة ألغاز كثيرة. الحد هو { $most }.
SetOverSize = هذه المجموعة طويلة جدًا. الحد هو { $kilobytes } كيلوبايت.
TwiceInSet = في هذه المجموعة لغز مكرر.
PuzzlesTitle = الألغاز
NameOfChapter = { $key ->
  *[win-in-one] الفوز بحركة
  [block] الصدّ
  [fork] الشوكة
  [stop-a-fork] منع الشوكة
  [hold-the-draw] حفظ التعادل
  [win-in-two] الفوز بحركتين
  [win-in-three] الفوز بثلاث حركات
  [fours] الرباعيات
  [threes] الثلاثيات
  [long-attacks] هجمات طويلة
  [gravity] الجاذبية
  [ultimate] الخارقة
  [vanish] الاختفاء
  [misere] المعكوسة
  [exact] خمسة بالضبط
  [renju] رينجو
  [odd-and-even] التهديدات الفردية والزوجية
}
ChapterIdea = { $key ->
  *[win-in-one] ابحث عن الخانة التي تكمل خطك.
  [block] إذا بقيت لخصمك خانة واحدة ليفوز، فاسبقه إليها.
  [fork] اصنع طريقين للفوز معًا، فلا يمكن سدّ إلا واحد منهما.
  [stop-a-fork] انظر أين يستطيع خصمك صنع طريقين للفوز، وأفسد خطته.
  [hold-the-draw] فكّر في الحركات القادمة، وابحث عن حركة لا تخسر.
  [win-in-two] على اللوحات الأكبر، الخط المفتوح من طرفيه شوكة أيضًا.
  [win-in-three] اصنع تهديدًا لا بد من الرد عليه، ثم اصنع الشوكة.
  [fours] أربع علامات في خط يجب صدّها فورًا، فكل رباعية تمنحك حركة إضافية.
  [threes] الثلاثية المفتوحة يجب صدّها، فاصنع اثنتين معًا، أو ثلاثية مع رباعية.
  [long-attacks] هاجم برباعيات وثلاثيات متتالية، فلا يجد خصمك حركة حرة.
  [gravity] العلامات تسقط، فقد يرفعك صدّ خصمك إلى الخانة التي فوقه.
  [ultimate] خانتك ترسل خصمك إلى لوحة صغيرة، فأرسله إلى حيث لا يستطيع إيقافك.
  [vanish] أقدم العلامات تختفي، فهاجم حيث يوشك الحاجز أن يختفي.
  [misere] من يكمل خطًا يخسر، فلا تترك لخصمك خانة آمنة.
  [exact] ستة في صف ليست فوزًا، فابحث عن خمسة بالضبط.
  [renju] لا يلعب الأسود في نقطة ممنوعة، فاصنع بالأبيض رباعية لا تُصدّ إلا فيها.
  [odd-and-even] عُدّ الصفوف من الأسفل. مع امتلاء اللوحة ينال البادئ الصفوف الفردية وينال الآخر الزوجية، فاصنع تهديدًا في صف من صفوفك.
}
ChapterEnd = { $is_whole ->
  [yes] حللت الفصل كله!
  *[no] انتهى الفصل. يمكنك العودة إلى بقية ألغازه لاحقًا.
}
StartOrContinue = { $has_begun ->
  [yes] تابع
  *[no] ابدأ
}
NextChapter = الفصل التالي
MissedPuzzles = ألغاز فاتتك
MissedCount = لإعادة المحاولة: { $count }
SolvedCount = حُلّ { $solved } من { $count }
Tally = حُلّ { $solved } من { $count }: { $first } من أول محاولة، و{ $helped } بمساعدة أو بمحاولة أخرى.
PuzzleResult = { $result ->
  [first] حُلّ من أول محاولة
  [helped] حُلّ بمساعدة أو بمحاولة أخرى
  *[unsolved] لم يُحلّ بعد
}
NumberedResult = اللغز { $number }: { $result }
DailyResult = لغز إكس أو ليوم { $date }: { $result }.
SetResult = { $title }: { $tally } { $marks }
Copied = تم النسخ. الصقه في رسالة.
NotCopied = لم ينسخ المتصفح النص. إنه محدد لتنسخه بنفسك.
OwnSet = اصنع مجموعة
OwnSetCount = { $count ->
  [0] ألغازك أنت، في رابط واحد
  *[other] الألغاز حتى الآن: { $count }
}
SetTitle = { $text }
UntitledSet = مجموعة ألغاز
TrySet = جرّبها
Proving = جارٍ البحث عن لغز في هذه الوضعية…
PuzzleAdded = أُضيف برقم { $number }: { $task }.
RemovePuzzle = احذف اللغز { $number }
PuzzleRemoved = حُذف اللغز.
SetCleared = المجموعة فارغة الآن. الروابط التي أرسلتها ما زالت تعمل.
SetChanged = تغيّرت المجموعة في تبويب آخر، فلم يُحذف شيء.
HintsAreOff = لم يُضف اللغز: التلميحات متوقفة حتى نهاية المباراة.
SetPutBack = عاد المحذوف إلى المجموعة.
PuzzlesAreForTwo = لم يُضف اللغز: تلزمه مباراة بين اثنين.
NothingLeftToSolve = لم يُضف اللغز: المباراة منتهية. اختر وضعية سابقة.
AllMovesLose = لم يُضف اللغز: يخسر { $mark } مهما لعب.
NoWrongMove = لم يُضف اللغز: كل الحركات متساوية، فلا شيء لاكتشافه.
WinTooDeep = لم يُضف اللغز: بإمكان { $mark } الفوز، لكن الطريق أطول من أن يُحسب بدقة. جرّب وضعية لاحقة.
NothingToProve = لم يُضف اللغز: لم يثبت هنا فوز مفروض ولا تهديد يجب صدّه.
SetIsFull = لم يُضف اللغز: حد المجموعة { $most }.
SetTooLong = لم يُضف اللغز: سيصبح الرابط طويلًا جدًا.
AlreadyInSet = هذا اللغز موجود في المجموعة.
TitleTooLong = العنوان طويل جدًا. أقصى عدد للأحرف: { $most }.

## Live play

Unreachable = لا اتصال بالمباراة المباشرة. ما زلنا نحاول…
BrokerRefused = { $thing ->
  [Topic] رفض الخادم موضوع هذه المباراة: { $reason }.
  [Message] يرفض الخادم الرسائل بهذا الحجم: { $reason }.
  [Session] أنهى الخادم الاتصال: { $reason }.
  *[Connection] رفض الخادم الاتصال: { $reason }.
}
NobodyThere = في انتظار أن يفتح صديقك هذه المباراة مجددًا.
NewerVersion = لدى صديقك إصدار أحدث. أعد التحميل لتتابع.
SeatsFree = { $count ->
  [zero] لا مقاعد شاغرة.
  [one] في انتظار انضمام صديق.
  [two] في انتظار انضمام صديقين.
  [few] في انتظار انضمام { $count } أصدقاء.
  [many] في انتظار انضمام { $count } صديقًا.
  *[other] في انتظار انضمام { $count } صديق.
}
Joined = { $player } معنا الآن.
Away = { $count ->
  [1] غياب مؤقت: { $players }.
  *[other] غياب مؤقت لكل من { $players }.
}
IsItYou = هل هذا أنت؟
TakeSeat = أنا { $mark }
HasLeft = خروج { $player }. يواصل الباقون اللعب.
YouHaveLeft = أنت خارج هذه المباراة. يواصل الباقون اللعب.
IsBack = عاد اتصال { $player }.
YouPlay = أنت { $mark }.
YouAre = أنت { $player }.
AwaitingMove = في انتظار { $player }.
Watching = المقاعد مشغولة. أنت تشاهد.
Watchers = المشاهدون: { $count }.
AsksToUndo = طلب تراجع من { $player }.
AsksToRestart = طلب بدء جديد من { $player }.
AsksForRematch = طلب مباراة إعادة من { $player }.
AsksToPlayOn = طلب من { $player } للمتابعة من دون { $players }.
AsksForSeat = يطلب متصفح آخر اللعب مكان { $player }.
AwaitingAnswer = في انتظار الرد…
SaidNo = جواب { $player }: لا.
TookItBack = أُلغي طلب { $player }.
ConfirmResign = { $players ->
  [2] هل تنسحب من المباراة؟
  *[other] هل تنسحب؟ سيواصل الباقون اللعب.
}
ConfirmPlayOn = { $rest ->
  [1] هل تنهي المباراة بخسارة { $players }؟
  *[other] هل تتابع من دون { $players }؟
}
FixedWhileLive = لا يمكن تغيير هذا في مباراة مباشرة.
OnlyOwnName = في المباراة المباشرة، يكتب كل لاعب اسمه بنفسه.

## Study

StudyTip = العب عن كل طرف، أو رتّب وضعية.
StudyStart = البداية.
StudyClosed = أُغلقت الدراسة.
StudyAfterEnd = يمكن دراسة هذه المباراة بعد انتهائها.
StudyIsOver = انتهى هذا المسار. ارجع لتجرّب حركة أخرى.
LinePromoted = تمت ترقية المسار.
AlreadyMainLine = هذا هو المسار الرئيسي بالفعل.
LineDeleted = حُذف ابتداءً من هذه الحركة. «تراجع» يعيده.
NoMoveToDelete = انتقل إلى حركة أولًا.
NoOtherLine = لا مسار بديل لهذه الحركة.
ChangeUndone = تم التراجع عن آخر تغيير.
ChangeRedone = أُعيد التغيير.
NoChangeToUndo = لا تغيير للتراجع عنه.
NoChangeToRedo = لا تغيير لإعادته.
BoardTurned = تم تدوير اللوحة.
BoardMirrored = تم عكس اللوحة.
TextTooLong = النص طويل جدًا. أقصى عدد للأحرف: { $most }.
MoreLines = المزيد: { $count }
DrawnOnBoard = مرسوم على اللوحة: { $things }.
DrawnLabel = { $text } على { $cell }
DrawnShape = { $shape ->
  [Triangle] مثلث على { $cell }
  [Square] مربع على { $cell }
  [Circle] دائرة على { $cell }
  *[Cross] علامة ضرب على { $cell }
}
SetUpTip = المس لتضع قطعة، والمس ثانية لتزيلها.
Impossible = غير ممكن: { $error }.
SetUpDone = تم ترتيب الوضعية. الدور: { $player }.
SetUpAsNew = هذه دراسة جديدة. السابقة محفوظة في «مبارياتي».
BoardCleared = اللوحة فارغة.
Analyse = حلّل
SearchFigures = العمق { $depth }، الوضعيات في الثانية: { $speed }.
SearchProved = مؤكد.
SearchStopped = توقف التحليل.
WinsIn = فوز في { $count }
LosesIn = خسارة في { $count }
MoveWins = فوز
MoveLoses = خسارة
MoveDraws = تعادل
Percent = { $percent }%
CandidateName = { $verdict }: { $cells }.
PictureCopied = تم نسخ الصورة.
PictureNotCopied = لم ينسخ هذا المتصفح الصورة. احفظها بدلًا من ذلك.
PictureNotMade = تعذّر على هذا المتصفح إنشاء الصورة.

## How the computer thinks

TreeLegend = تحت كل لوحة صاحب الدور وقيمتها: ‎+1 لفوز { $first }، و0 للتعادل، و‎−1 لفوز { $second }. المس لوحة لتفتحها.
TreeIsPruned = تتخطى ألفا-بيتا ما لا يغيّر الاختيار، لذا فإن ≤ و≥ مجرد حدود. المس لوحة رمادية لترى السبب.
TreeIsFolded = اللوحات التي تتطابق بالتدوير أو العكس لها القيمة نفسها، فتكفي واحدة.
TreeTooLarge = تُرسم الشجرة للاعبين اثنين، مع 9 خانات فارغة على الأكثر. جرّب المثال.
PlayWalk = تشغيل
WalkTooLong = يحتاج الشرح إلى { $most } خانات فارغة أو أقل. العب بعض الحركات، أو جرّب المثال.
WalkBegins = { $is_max ->
  [yes] الدور على { $mark }، فيجرّب كل حركة ليجد القيمة الأعلى.
  *[no] الدور على { $mark }، فيجرّب كل حركة ليجد القيمة الأدنى.
}
WalkTries = يجرّب { $mark } الخانة { $cell }، والدور الآن على { $next }.
WalkEndsInWin = يجرّب { $mark } الخانة { $cell } فيفوز { $winner }، وقيمة هذه اللوحة { $worth }.
WalkEndsInDraw = يجرّب { $mark } الخانة { $cell } فيتعادلان، وقيمة هذه اللوحة 0.
WalkPicks = { $is_max ->
  [yes] يأخذ { $mark } القيمة الأعلى من { $worths }، فقيمة هذه اللوحة { $worth }.
  *[no] يأخذ { $mark } القيمة الأدنى من { $worths }، فقيمة هذه اللوحة { $worth }.
}
WalkTakesOnly = جرّب { $mark } هنا حركة واحدة فقط، فتأخذ هذه اللوحة قيمتها: { $worth }.
WalkSkips = يضمن { $mark } هنا { $worth }، لكن { $rival } يضمن { $elsewhere } في فرع آخر فلا حاجة له بهذا الفرع. الحركات المتخطاة: { $count }.
WalkChooses = يلعب { $mark } في { $cell }.
TreeRoot = وضعية البداية.
TreeAfter = بعد { $cells }.
TreeTurn = الدور على { $mark }.
TreeFinished = انتهت المباراة.
TreeWorth = القيمة: { $worth }.
TreeSkipped = متخطاة.
TreeBest = على أفضل مسار.
TreeImages = عدد المتناظرات التي تمثلها: { $count }.
TreeCensus = المباريات الكاملة: { $games }. الوضعيات المختلفة: { $positions }، أو { $classes } بعد حذف المتناظر.
