### Spanish. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = Español
Direction = ltr
TypedCommand = { $command ->
  [board] tablero
  [undo] deshacer
  [hint] pista
  [review] revisar
  [restart] reiniciar
  [next] siguiente
  [show] mostrar
  *[help] ayuda
}
Player = Jugador { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] triángulo
  [square] cuadrado
  [black] Negro
  [white] Blanco
  [red] Rojo
  [yellow] Amarillo
  [green] Verde
  [pink] Rosa
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] un triángulo
  [square] un cuadrado
  [black] una piedra negra
  [white] una piedra blanca
  [red] una ficha roja
  [yellow] una ficha amarilla
  [green] una ficha verde
  [pink] una ficha rosa
}
SmallBoardName = { $place ->
  [0] el tablero superior izquierdo
  [1] el tablero de arriba
  [2] el tablero superior derecho
  [3] el tablero medio izquierdo
  [4] el tablero central
  [5] el tablero medio derecho
  [6] el tablero inferior izquierdo
  [7] el tablero de abajo
  *[8] el tablero inferior derecho
}
RulesName = { $rules ->
  [misere] Al revés
  [vanish] Fichas fugaces
  [ultimate] Definitivo
  [renju] Renju
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] novato
  [easy] fácil
  [medium] medio
  [hard] difícil
  [best] máximo
  *[human] persona
}
Quoted = “{ $text }”
ValueWin = victoria
ValueDraw = empate
ValueLoss = derrota
ValueGuess = { $rank ->
  [1] parece la mejor
  *[other] parece buena
}
EmptyList = ninguna
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
StatusSaid = { $status }.
Turn = Turno: { $player }
Winner = Ganó { $player }
Draw = Empate
PersonPut = { $player } puso { $mark } en { $cell }.
ComputerPut = { $is_named ->
  [yes] { $player } puso { $mark } en { $cell }.
  *[no] La máquina puso { $mark } en { $cell }.
}
WinningLine = Línea: de { $from } a { $to }.
WinningBoards = Línea: desde { $from } hasta { $to }.
Invitation = { $is_by_column ->
  [yes] Elige una columna.
  *[no] { $look ->
    [stones] Elige un cruce.
    *[paper] Elige una casilla.
  }
}
Goal = { $rules ->
  [misere] Con { $in_a_row } en raya pierdes.
  [vanish] Haz { $in_a_row } en raya. Las fichas viejas se van.
  [ultimate] Gana { $in_a_row } minitableros en raya.
  [exact] Ganas con justo { $in_a_row } en raya.
  [renju] Ganas con { $in_a_row } en raya. Negro debe evitar las faltas.
  *[classic] Ganas con { $in_a_row } en raya.
}
TapAgain = Toca { $cell } otra vez para jugar ahí.
SquareTaken = { $look ->
  [stones] Ese cruce está ocupado. Prueba otro.
  *[paper] Esa casilla está ocupada. Prueba otra.
}
Refused = Ojo: { $error }.
PlayerWon = ¡Gana { $player }!
NoLineLeft = Ya nadie puede ganar.
GameEnds = Fin de la partida.
Resigned = { $player } se rindió.
RanOutOfTime = A { $player } se le acabó el tiempo.
Forfeited = { $player } perdió por falta.
AskToResign = { $player }, ¿quieres rendirte?
OffersDraw = { $player } ofrece un empate.
DrawAgreed = Se acordó un empate.
DrawDeclined = Sin empate. La partida sigue.
LowOnTime = A { $player } le queda poco tiempo.
TimeLeft = { $player }: { $minutes } min { $seconds } s.
NoClocks = Esta partida no tiene reloj.
MadeALine = { $player } hizo una línea y pierde.
LineTooLongToWin = { $length } en raya son demasiadas. Deben ser justo { $in_a_row }.
GoesNext = La { $mark } de { $cell } va a irse.
MarkGone = La { $mark } de { $cell } se fue.
MarkStillThere = Esa marca se va solo después de tu jugada. Prueba otra casilla.
MovesLeft = { $count ->
  [one] Queda { $count } jugada para el empate.
  *[other] Quedan { $count } jugadas para el empate.
}
MoveLimitReached = { $count } jugadas sin línea: empate.
ColumnIsFull = Esa columna está llena.
PlayInBoard = Juega en { $board }.
PlayInAnyBoard = Juega en un tablero libre.
BoardIsWon = Ese tablero ya está ganado. Prueba otro.
BoardWon = { $player } ganó { $board }.
WouldSend = { $board ->
  [none] Luego vale cualquier tablero libre.
  *[other] Luego toca { $board }.
}
IsForbidden = { $foul ->
  [Overline] Prohibido: una línea de más de cinco.
  [DoubleFour] Prohibido: doble cuatro.
  *[DoubleThree] Prohibido: doble tres abierto.
}
ForbiddenPoints = Prohibido para { $mark }: { $cells }.
LostByFoul = { $player } perdió por una jugada prohibida.
PlaceStone = { $is_black ->
  [yes] { $player }, pon una piedra negra: { $number } de { $count }.
  *[no] { $player }, pon una piedra blanca: { $number } de { $count }.
}
ChooseColour = { $may_add ->
  [yes] { $player }, elige color, o añade dos piedras y que elija tu rival.
  *[no] { $player }, elige color: ahora mueve Blanco.
}
ChooseFirst = Antes elige color con un botón.
Chose = { $choice ->
  [black] { $player } eligió Negro.
  [white] { $player } eligió Blanco.
  *[add] { $player } añade dos piedras.
}
ComputerChose = { $choice ->
  [black] La máquina eligió Negro.
  *[white] La máquina eligió Blanco.
}
ChoiceUndone = Se deshizo la elección.
NoHintInOpening = Las pistas empiezan tras elegir los colores.
Undone = Se deshizo: { $cells }.
DrawUndone = Se deshizo el empate.
Redone = Se rehízo: { $cells }.
DrawRedone = Se rehízo el empate.
UndosLeft = { $count ->
  [one] Deshacer: { $count } vez más.
  *[other] Deshacer: { $count } veces más.
}
UndosUnlimited = Deshacer no tiene límite.
NothingToUndo = No hay nada que deshacer.
NoUndosLeft = Ya no puedes deshacer en esta partida.
NothingToRedo = No hay nada que rehacer.
ComputerThinking = La máquina está pensando…
WaitForComputer = Espera a que juegue la máquina.
ComputerFailed = La máquina no pudo jugar.
ComputerNotLoaded = No se pudo cargar la máquina. Revisa tu conexión.
CoachThinking = El entrenador piensa…
CoachFailed = El entrenador no pudo responder.
CoachNotLoaded = No se pudo cargar el entrenador. Revisa tu conexión.
PartMissing = No se pudo cargar parte del juego. Revisa tu conexión.
BrowserTooOld = Este navegador no puede ejecutar la máquina ni el entrenador. Prueba uno más nuevo.
NewVersionNeeded = Para esto necesitas la nueva versión del juego.
Paused = Partida en pausa.
Resumed = La partida sigue.
Restarted = Partida reiniciada. Tablero vacío.
StartPassed = { $look ->
  [stones] Los jugadores han cambiado de color.
  *[paper] Empieza el siguiente jugador.
}
OwnSettingsBack = Nueva partida, con tus ajustes.
NewGame = Nueva partida: { $width } por { $height }, { $in_a_row } en raya, { $players } jugadores.
GameOpened = Partida abierta: { $width } por { $height }, { $in_a_row } en raya, { $players } jugadores.
RulesAre = Reglas: { $name }.
LastMoveWas = La última jugada fue { $cell }.
LinkRefused = Enlace no abierto: { $error }.
PasteRefused = No se abrió: { $error }.
ConfirmReset = ¿Poner este marcador a 0?
LinkCopied = Enlace copiado.
LinkCopiedFromDisk = Copiado. Para abrirlo, tu amigo debe pegarlo en Mis partidas.
NoLink = No hay una posición de enlace a la que volver.
Unscored = Un enlace ya terminado no puntúa.
NoLastGame = No hay partida sin terminar que recuperar.
ChangedInOtherTab = Esta partida cambió en otra pestaña.
CannotSave = Este navegador no puede guardar la partida, pero puedes jugar.
CannotRead = Ahora no se puede acceder a las partidas y los marcadores guardados, así que no se incluyen.
StorageFull = Sin espacio: las jugadas nuevas no se guardan.
SendToFriend = Envía esto a tu amigo.
AwaitLink = Abre el enlace de { $player } cuando llegue.
YourTurn = Te toca.
NotYourTurn = Le toca a { $player }.
OnlyOwnUndo = Solo puedes deshacer tu última jugada.
ResultStands = Por enlace, un resultado no se puede deshacer.
RematchAfter = Es la revancha. La partida anterior terminó así: “{ $status }”.
FriendRestarted = Tu amigo empezó otra partida.
LinkIsOlder = Ese enlace es anterior a tu partida. No cambió nada.
LinkOfEarlierGame = Ese enlace es de la partida anterior. Tu nueva partida sigue igual.
LinkChangesMove = Ese enlace cambia una jugada anterior. Tu partida sigue igual.
LinkPlaysYourMove = Ese enlace también juega por ti. Tu partida sigue igual.
PlayingBothSides = Ahora todos juegan en este dispositivo.
LeftLiveGame = Saliste de la partida en vivo. Conservas tu sitio.
NoLivePlay = Esta copia del juego no tiene modo en vivo.
Connecting = Conectando…
FriendSeated = Un amigo juega como { $players }.
ComputerSeated = La máquina juega como { $players }. Nivel: { $level }.
StartsNext = { $player } empieza la próxima partida.
ClockFromNextGame = El reloj vale desde la próxima partida.
EachStartsInTurn = Desde la próxima partida, se empieza por turnos.
KnownWin = Quien empieza puede forzar la victoria.
KnownLoss = Quien va segundo puede forzar la victoria.
KnownDraw = Con juego perfecto, es empate.
ScoreReset = El marcador vuelve a 0.
HintsOn = Pistas activadas.
HintsOff = Sin pistas hasta el final de la partida.
NameGiven = { $player } juega con { $mark }.
ValuesReady = Las jugadas posibles muestran su valor.
LegendForPlayer = Para { $player }: + gana, = empata, − pierde, 1? parece la mejor
LegendForMove = En vez de esta jugada: + gana, = empata, − pierde, 1? parece la mejor
PracticeUnscored = La práctica no puntúa.
PracticeLeft = Vuelves a la partida terminada.
NotACell = { $number ->
  [none] { $text } no es una casilla: escribe letra de columna y número de fila, como b2
  *[other] la jugada { $number }, { $text }, no es una casilla: escribe letra de columna y número de fila, como b2
}
OffBoard = { $number ->
  [none] { $cell } no está en el tablero { $width }x{ $height }
  *[other] la jugada { $number }, { $cell }, no está en el tablero { $width }x{ $height }
}
CellTaken = { $number ->
  [none] { $cell } ya está ocupada
  *[other] en la jugada { $number }, { $cell } ya está ocupada
}
Restricted = { $number ->
  [none] no se puede jugar { $cell }: { $restriction }
  *[other] la jugada { $number }, { $cell }, no es válida: { $restriction }
}
FullColumn = esa columna está llena
NotGoneYet = su marca se va solo después de esta jugada
FallsTo = en esa columna la ficha cae hasta { $lowest }
SentTo = juega en { $board }
ClosedBoard = { $board } ya está ganado
Forbidden = { $foul ->
  [Overline] Negro no puede hacer una línea de más de cinco
  [DoubleFour] Negro no puede hacer un doble cuatro
  *[DoubleThree] Negro no puede hacer un doble tres abierto
}
ChoiceIsDue = antes hay que elegir color
PlayedAfterEnd = { $number ->
  [none] no se puede jugar { $cell }: la partida terminó
  *[other] la jugada { $number }, { $cell }, no es válida: la partida terminó
}
OutOfRange = { $setting ->
  *[Width] el ancho del tablero debe ser de { $least } a { $most }, no { $given }
  [Height] el alto del tablero debe ser de { $least } a { $most }, no { $given }
  [InARow] las fichas en raya deben ser de { $least } a { $most }, no { $given }
  [Players] debe haber de { $least } a { $most } jugadores, no { $given }
  [Undos] se puede deshacer de { $least } a { $most } veces, no { $given }
  [Clock] el reloj debe tener de { $least } a { $most } segundos, no { $given }
  [Increment] el incremento debe ser de { $least } a { $most } segundos, no { $given }
}
LineTooLong = no caben { $in_a_row } en raya en un tablero de { $width }x{ $height }
BoardTooBig = { $rules } necesita un tablero de hasta { $most } casillas, no { $board }
OtherBoard = { $rules } necesita el tablero { $only }, no { $board }
RulesForTwo = { $rules } es para 2 jugadores, no { $players }
NoSwapHere = una apertura Swap necesita 2 jugadores y reglas clásicas, de Justo cinco o de Renju
NoPositionHere = no se puede colocar una posición en Fichas fugaces ni en Definitivo, ni con una apertura Swap
NotAMark = { $text } no es una ficha de una posición: usa A, B, C o D, y . para una casilla libre
PositionLength = la posición debe tener { $cells } casillas, como el tablero, no { $count }
FloatingMark = la ficha de { $cell } no tiene nada debajo
FinishedLine = la línea de { $from } a { $to } ya puso fin a la partida
AbsentStarter = Jugador { $letter } no puede empezar si hay { $players } jugadores
AbsentSeat = Jugador { $letter } no tiene lugar en una partida de { $players } jugadores
NotABoard = { $text } no es un tablero: escribe ancho x alto x fichas en raya, como 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } no es un jugador: usa { $choices }
  [Rules] { $text } no es un tipo de reglas: usa { $choices }
  [Level] { $text } no es un nivel: usa { $choices }
  [Seat] { $text } no es un tipo de jugador: usa { $choices }
  [Draw] { $text } no es un tipo de empate: usa { $choices }
  [Format] { $text } no es un formato de partida: usa { $choices }
  [Opening] { $text } no es una apertura: usa { $choices }
  [Side] { $text } no es una elección de apertura: usa { $choices }
  [View] { $text } no es una vista: usa { $choices }
}
NotASwitch = { $text } no es una opción de { $key }: usa on u off
NotANumber = { $key } debe ser un número entero pequeño, no { $text }
NameTooLong = Ese nombre es muy largo. El límite es de { $most } caracteres.
NotAField = { $text } no es un ajuste como board=4x4x3
UnknownKey = { $text } no es un ajuste conocido
RepeatedKey = { $text } aparece dos veces
TooLong = { $input ->
  [Line] esa línea es muy larga: el límite es de { $kilobytes } KB
  [Link] el enlace es muy largo: el límite es de { $kilobytes } KB
  [MoveList] la lista de jugadas es muy larga: el límite es de { $kilobytes } KB
  *[Paste] el texto es muy largo: el límite es de { $kilobytes } KB
}
CutShort = este enlace está incompleto. Pídelo otra vez
NotAnInvitation = esta invitación está dañada. Pídela otra vez
ResignedAfterEnd = nadie puede rendirse si la partida terminó
NotADeparture = { $text } no es un jugador y un número de jugadas, como C4
CannotLeave = el jugador { $letter } no puede dejar la partida en esa jugada
ChoiceNotDue = la apertura no permite esa elección en esa jugada
NoGameInAddress = la dirección no lleva una partida tras un #
NothingPasted = el campo está vacío
DrawNotAllowed = solo se acuerda un empate en una partida sin terminar y mayor que 3x3
GameName = { $rules ->
  [misere] Al revés
  [vanish] Fichas fugaces
  [gravity] Gravedad
  [ultimate] Definitivo
  [exact] { $in_a_row ->
    [5] Justo cinco
    *[other] Justo { $in_a_row }
  }
  [renju] Renju
  *[classic] { $in_a_row ->
    [3] Tres en raya
    [5] Cinco en raya
    *[other] { $in_a_row } en raya
  }
}
BoardName = Tablero de { $width } por { $height }
EmptyCell = { $cell }, vacía
HeldCell = { $cell }, { $mark }
CellLeaving = va a irse
CellBarred = no se puede jugar ahora
CellForbidden = prohibido
Estimate = estimado
ValueFor = { $value ->
  [win] victoria para { $player }
  [draw] empate para { $player }
  [loss] derrota para { $player }
  [guess-1] estimación: parece la mejor para { $player }
  [guess-2] estimación: parece la segunda mejor para { $player }
  *[guess-3] estimación: parece la tercera mejor para { $player }
}
RoleYou = tú
RoleComputer = máquina
RoleAway = ausente
RoleLeft = fuera
RoleFree = libre
Pause = Pausar
Resume = Reanudar
UndoCount = { $count ->
  [one] queda { $count }
  *[other] quedan { $count }
}
PlayerCount = { $count }
LevelBest = Máximo
LevelUnbeatable = Invencible
ListMarks = Leer fichas de { $player }
AskForName = ¿Quién juega con { $mark }?
HelpTurns = { $rules ->
  [gravity] En tu turno, elige una columna. Tu ficha cae hasta la casilla vacía más baja.
  [ultimate] En tu turno, elige una casilla vacía de un tablero iluminado. Su posición manda a tu rival al tablero que está en esa misma posición. Si ya está ganado o lleno, puede elegir cualquier tablero libre.
  *[classic] { $look ->
    [stones] En tu turno, pon una piedra en un cruce libre.
    *[paper] En tu turno, elige una casilla vacía.
  }
}
HelpGoal = { $rules ->
  [misere] Pierde quien hace { $in_a_row } en raya: en horizontal, vertical o diagonal.
  [vanish] Haz { $in_a_row } en raya para ganar. Solo conservas tus últimas { $in_a_row } fichas: la más clara se va cuando juegas, así que no cuenta para tu línea.
  [ultimate] Haz { $in_a_row } en raya para ganar un minitablero. Con { $in_a_row } minitableros en raya ganas la partida.
  [exact] Haz justo { $in_a_row } en raya para ganar: en horizontal, vertical o diagonal. Una línea más larga no cuenta.
  [renju] Haz { $in_a_row } en raya para ganar. Negro empieza y necesita justo { $in_a_row }. Blanco también gana con más.
  *[classic] Haz { $in_a_row } en raya para ganar: en horizontal, vertical o diagonal.
}
HelpDraw = { $rules ->
  [vanish] Si nadie gana en 100 jugadas, es empate.
  [ultimate] Un tablero lleno no cuenta para nadie. Si no quedan tableros libres y nadie gana, es empate.
  *[classic] Si el tablero se llena y nadie gana, es empate.
}
Title = Tres en raya
TitleWhenAwaited = ¡Te toca! { $title }
SendTheLink = Enlace copiado. Envíalo a un amigo.
CopyTheLink = Este navegador no copió el enlace. Cópialo de aquí:
CopyTheLinkFromDisk = Este navegador no copió el enlace. Cópialo de aquí para que un amigo lo pegue en Mis partidas:

## The page

Description = Juega al tres en raya con un amigo o contra la máquina. Sin anuncios ni registro.
LoadNewVersion = Cargar nueva versión
Games = Juegos
HowToPlay = Cómo jugar
Loading = Cargando…
TryAgain = Reintentar
TakeDraw = Dejarlo en empate
BringBack = Recuperar partida
UseOwnSettings = Usar mis ajustes
CopyLink = Copiar enlace
ReturnToLink = Ir a posición del enlace
BackToReview = Ver la partida terminada
CardsName = Jugadores y marcador
Draws = Empates
Wins = Victorias:
PlayWith = Jugar con
Friend = Amigo
Computer = Máquina
Level = Nivel
LevelBeginner = Novato
LevelEasy = Fácil
LevelMedium = Medio
LevelHard = Difícil
LevelMixed = Mixto
Undo = Deshacer
PlayAgain = Jugar otra vez
NotRunning = El juego no está en marcha
NeedsJavaScript = Activa JavaScript y vuelve a intentarlo.
NeedsServer = Esta página necesita un servidor web. Para jugar desde el disco, abre <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = Necesita WebAssembly. Actívalo o usa un navegador más nuevo.
PartNotLoaded = No se pudo cargar una parte. Revisa tu conexión y vuelve a intentarlo.
VersionArriving = Está llegando una nueva versión. Inténtalo en un minuto.
SlowToLoad = Está tardando mucho en cargar. Espera un poco más o vuelve a intentarlo.
Crashed = Algo falló en el juego. Vuelve a intentarlo para seguir con tu partida.
HelpComputer = ¿No tienes rival? Elige <b>Máquina</b>. Cuando logres ganarle, sube de nivel.
HelpCoach = ¿Tienes dudas? <b>Pista</b> te da una idea y luego la jugada. Al terminar, <b>Revisar</b> muestra qué decidió la partida y te deja probar otras jugadas.
HelpGames = En <b>Juegos</b> hay retos, otras reglas, tableros más grandes, más jugadores y <b>Mis partidas</b>. Toca la tarjeta de un jugador para ponerle nombre.
HelpSettings = Con <b>Invitar</b>, un amigo juega desde otro dispositivo. En <b>Ajustes</b> hay sonido, colores y valor de las jugadas.
HelpSwap = <b>Swap:</b> quien empieza pone dos piedras negras y una blanca. Su rival elige color, y mueve Blanco.
HelpSwapTwo = <b>Swap2:</b> quien empieza pone dos piedras negras y una blanca. Su rival elige color, o añade una blanca y una negra y le deja elegir. Luego mueve Blanco.
HelpFouls = Negro no puede jugar donde haría una de estas tres faltas. Una cruz marca el punto.
HelpDoubleThree = Doble tres abierto
HelpDoubleFour = Doble cuatro
HelpOverline = Línea de más de cinco
HelpFoulLimits = Siempre se puede hacer justo cinco. Un tres solo cuenta si una jugada permitida puede convertirlo en un cuatro abierto.
HelpKeys = Teclado y lector de pantalla
KeyArrows = Flechas
HelpArrows = Recorrer el tablero, después de <kbd>Tab</kbd>
KeyEnter = Enter
HelpEnter = Jugar en esta casilla
HelpTyping = Escribe una jugada, como b2; a1 está arriba a la izquierda, salvo si la fila 1 va abajo. Si las fichas caen, escribe el número o la letra de la columna. O escribe tablero, deshacer, pista, revisar o reiniciar. Con <kbd>Esc</kbd> sales del campo.
HelpLastMove = Repetir la última jugada
HelpLines = Leer esta fila, columna o diagonales
KeyDigits = <kbd>1</kbd> a <kbd>4</kbd>
HelpMarks = Leer las fichas de un jugador
HelpButtons = Estas teclas funcionan mientras estás en el tablero. Cada una tiene su botón: sigue con Tab tras la última fila de botones. “Esta” casilla es la última que visitaste o escribiste.
GotIt = Entendido
Redo = Rehacer
Restart = Reiniciar
Hint = Pista
Review = Revisar
Settings = Ajustes
TakeBlack = Jugar con Negro
TakeWhite = Jugar con Blanco
AddTwo = Añadir dos piedras
JudgedName = Jugadas analizadas
GraphName = Gráfico de quién iba mejor tras cada jugada
PreviousMove = Jugada anterior
MoveListName = Jugadas
VariationsName = Variantes
NextMove = Jugada siguiente
Close = Cerrar
SideLineTip = Juega en el tablero para probar una variante.
BackToGame = A la partida
ReviewOptions = Opciones de revisión
MoveNumbers = Numerar jugadas
MoveNumbersNote = Sobre las fichas, al revisar.
ByEarName = Escribir jugada u oír el tablero
TypingHelp = Escribe una casilla, como b2. Con Esc vuelves al tablero.
TypeAMove = Escribe tu jugada
PlayTyped = Jugar
ReadLastMove = Última jugada
ReadRow = Leer fila
ReadColumn = Leer columna
ReadDiagonals = Leer diagonales
ReadClocks = Leer relojes
LogName = Jugadas y mensajes
AboutCard = Cambiar el nombre
AboutDaily = El reto del día te espera
AboutSuggested = jugada sugerida.
AboutLit = la ilumina el entrenador.
TileClassic = Clásico <small>3×3</small>
TileFour = Tableros grandes <small>2–4 jugadores</small>
TileTwoPlayers = Dos jugadores <small>4×4</small>
TileGomoku = 5 en raya <small>15×15</small>
TileFreestyle = Libre <small>5 en raya, o más</small>
TileThreePlayers = Tres jugadores <small>7×7</small>
TileFourPlayers = Cuatro jugadores <small>9×7</small>
TileGravity = Gravedad <small>4 en raya</small>
TileUltimate = Definitivo <small>9 tableros en 1</small>
TileVanish = Fichas fugaces <small>solo quedan 3</small>
TileMisere = Al revés <small>evita la línea</small>
TileExact = Justo cinco <small>5 en raya, no 6</small>
TileRenju = Renju <small>con jugadas prohibidas</small>
TileSwapTwo = Swap2 <small>justo 5, inicio equilibrado</small>
TilePuzzles = Retos <small>halla la jugada</small>
TileCustom = A tu medida <small>tablero, reloj</small>
AllGames = Todos los juegos
DailySolved = Resuelto
PasteHeading = Pega un enlace, unas jugadas o un registro
OpenPasted = Abrir
OpenFile = Abrir archivo
OpenAsGomoku = Abrir como cinco en raya
SaveSgf = Guardar en SGF
SavePsq = Guardar en .psq
ScoreNote = Cada juego, tablero y grupo de jugadores tiene su marcador.
ResetScore = Borrar marcador
MyGames = Mis partidas
AgainstComputer = Contra la máquina
Won = Ganadas
Drawn = Empates
Lost = Perdidas
ShowMore = Ver más
Delete = Borrar
PutBack = Recuperar
SaveBackup = Guardar copia
ReadBackup = Restaurar copia
RestoringName = Restaurando la copia
SearchGames = Buscar por nombre
FilterByGame = Juego
FilterByResult = Resultado
AnyResult = Cualquier resultado
StarterWon = Ganó quien empezó
StarterLost = Perdió quien empezó
UnfinishedGames = Sin terminar
Studies = Estudios
AddChosen = Añadir marcadas
AddAll = Añadir todas
AsPuzzle = Reto
AsPuzzleName = Reto: busca una jugada mejor
MakePuzzle = Convertir en reto
AllPuzzles = Retos
AllChapters = Todos los retos
Summary = Resumen
ShowMe = Mostrar
Again = Otra vez
SetTitleLabel = Título
AddPosition = Añadir esta posición
ClearSet = Nueva serie
SetHelp = Juega, abre o revisa una partida hasta una posición. Luego añádela aquí o desde las opciones de revisión.
StartSetAgain = Borrar estos resultados
SharedName = Qué enviar
Copy = Copiar
Study = Estudio
StudyThisGame = Estudiar esta partida
StudyEmptyBoard = O empieza con un tablero vacío:
StudyTitle = Título del estudio
UntitledStudy = Pon un título
SetUp = Colocar
MoreTools = Más
EnginePane = Motor
EngineTip = Muestra las mejores jugadas y sus probabilidades.
Promote = Subir
CommentPane = Nota
CommentTip = Escribe una nota sobre esta jugada
BrushName = Poner
Eraser = Goma
MoverName = Juega
ClearBoard = Vaciar
ThisPosition = Esta posición
PlayComputer = Jugar contra la máquina
TurnBoard = Girar
MirrorBoard = Reflejar
LinkHoldsOneLine = El enlace solo lleva esta variante, sin notas.
PictureNumbers = Numerarlas en las imágenes
SavePng = Guardar PNG
CopyPng = Copiar PNG
SaveSvg = Guardar SVG
Print = Imprimir
TreeTitle = Cómo piensa la máquina
TreeExample = Ejemplo
StepBack = Atrás
StepOn = Paso
AlphaBeta = Alfa-beta
FoldImages = Unir simétricos
BoardsVisited = Tableros visitados
PlainMinimax = Minimax simple
ImagesFolded = Simétricos unidos
BothShortCuts = Ambos
CustomGame = Juego a tu medida
RulesHeading = Reglas
OpeningHeading = Apertura
OpeningFree = Libre
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = Reloj
ClockNote = La partida en curso no cambia.
NoClock = Sin reloj
OtherClock = A medida
Minutes = Minutos por jugador
Increment = Segundos más por jugada
BoardHeading = Tablero
Width = Ancho
Height = Alto
InARow = En raya
PlayersHeading = Jugadores
TightBoard = 3×3 es poco para tantos. Prueba 9×7, con 4 en raya.
Person = Persona
WhoStarts = ¿Quién empieza?
EachInTurn = Por turnos
StarterNote = Si la partida ya empezó, se aplica desde la siguiente.
Invite = Invitar
InviteTitle = Invita a un amigo
PlayLive = Jugar en vivo
PlayLiveNote = Cada jugada se ve al instante.
HintsForAll = Pistas para todos
PlayByLink = O juega por enlace
QrCode = El enlace como código QR
Share = Compartir
SendLink = Enviar enlace
PlayBothSides = Jugar por ambos
TakeLink = Usar el enlace
ShowInvitation = Ver enlace
StopWaiting = No esperar más
Resign = Rendirse
OfferDraw = Ofrecer empate
OfferDrawShort = Empate
Leave = Salir
Yes = Sí
No = No
Name = Nombre
Cancel = Cancelar
Language = Idioma
LanguageOfDevice = Automático
LanguageNotLoaded = No se pudo cargar ese idioma. Revisa tu conexión.
Sound = Sonido
Theme = Tema
ThemeLight = Claro
ThemeDark = Oscuro
ThemeSystem = Sistema
AllPaper = Siempre X y O
AllPaperNote = En vez de piedras y fichas.
MoveValues = Valor de las jugadas
MoveValuesNote = Indica si cada una gana, empata o pierde.
AllowHints = Permitir pistas
AllowHintsNote = Si no, oculta Pista y los valores hasta acabar la partida.
RowsFromBottom = Fila 1 abajo
RowsFromBottomNote = Como en cinco en raya.
UndoLimit = Deshacer por partida
UndoLimitNote = Cuentan las veces ya usadas.
Unlimited = Sin límite
Done = Listo

## The coach

ClassicPlace = { $cell ->
  [a1] a1 (arriba izquierda)
  [b1] b1 (arriba centro)
  [c1] c1 (arriba derecha)
  [a2] a2 (medio izquierda)
  [b2] b2 (centro)
  [c2] c2 (medio derecha)
  [a3] a3 (abajo izquierda)
  [b3] b3 (abajo centro)
  *[c3] c3 (abajo derecha)
}
CanWinNow = Puedes ganar ahora mismo.
RivalCanWin = { $is_next ->
  *[yes] { $rival } puede ganar en una jugada.
  [no] { $rival } puede ganar en su próximo turno.
}
CanFork = Puedes crear una doble amenaza: dos formas de ganar.
RivalReadyToFork = { $rival } ya puede crear una doble amenaza: dos formas de ganar.
CanForceWin = Puedes forzar la victoria.
OneMoveOnly = Solo hay una jugada posible.
OneSafeMove = ¡Cuidado! Solo una jugada te salva.
RivalWinsPerfectly = { $rival } puede ganar con juego perfecto.
PlanToBuild = Nadie puede ganar en una jugada: alarga tu línea.
PlanToHinder = Nadie puede ganar en una jugada: corta el paso a { $rival }.
PlanToStart = Nadie puede ganar en una jugada: empieza una línea.
PlanToAvoid = Evita que tus fichas formen una línea.
CanTakeBoard = Puedes ganar un minitablero.
Beware = { $harm ->
  [OwnLine] ¡Cuidado! No completes tu propia línea.
  [Uncovers] Tu ficha más vieja va a irse: esa línea corre peligro.
  [DropOnTop] ¡Cuidado! Una jugada dejaría a { $rival } poner encima y ganar.
  [SendsToWin] ¡Cuidado! No mandes a { $rival } a un tablero donde gane la partida.
  [BrokenLine] Tu ficha más vieja va a irse: su línea no puede ganar.
  [Overline] ¡Cuidado! Una línea demasiado larga no gana.
  [FreeChoice] ¡Cuidado! Si le dejas elegir, { $rival } puede ganar un tablero.
  *[SendsToTake] ¡Cuidado! Hay un tablero que { $rival } puede ganar.
}
NobodyWinsNext = Nadie gana en una jugada.
LookAtLit = { $look ->
  [stones] Mira los cruces iluminados.
  [discs] Mira los huecos iluminados.
  *[paper] Mira las casillas iluminadas.
}
PressHintAgain = Para la jugada, pulsa Pista otra vez.
Lit = Iluminadas: { $cells }.
LitCell = { $cell }
PlayToWin = Juega { $cell } para completar tu línea y ganar.
PlayToBlock = Juega { $cell } para bloquear esa línea.
BlockInVain = Le queda otra forma de ganar, pero quizá no la vea.
SecondThreat = También puede ganar en { $cell }, pero quizá no lo vea.
SecondThreatUnless = También puede ganar en { $cell }, si { $blocker } no lo bloquea.
OtherThreat = { $rival } también puede ganar, en { $cell }.
PlayToFork = Juega { $cell } y crea una doble amenaza: podrás ganar en { $threats }.
RivalCouldFork = { $rival } tendría doble amenaza en { $cell }.
PlayThereFirst = Juega tú antes { $cell } para evitarlo.
PlayToForceBlock = Juega { $cell } y, en vez de eso, tendrá que bloquearte en { $threat }.
PlayToStopFork = Juega { $cell } para evitarlo.
PlayThis = Juega { $cell }.
PlayAndStopFork = Juega { $cell } y evita también la doble amenaza de { $rival }.
FirstReply = { $forks ->
  [yes] Si { $rival } juega { $defence }, juega { $reply } y crea una doble amenaza: dos formas de ganar.
  *[no] Si { $rival } juega { $defence }, juega { $reply }.
}
LaterReply = { $forks ->
  [yes] Si { $defence }, juega { $reply } y crea una doble amenaza: dos formas de ganar.
  *[no] Si { $defence }, juega { $reply }.
}
PlayOnlyMove = Juega { $cell }. No hay otra jugada.
HoldsTheDraw = Es la única jugada que mantiene el empate. Con cualquier otra, { $rival } puede ganar.
AnySquare = { $look ->
  [stones] Sirve cualquier cruce, como { $cell }.
  *[paper] Sirve cualquier casilla, como { $cell }.
}
TryThis = Prueba { $cell }.
MeritThreat = { $is_lost ->
  [yes] Parece tu mejor opción: amenaza con ganar en { $threat }.
  *[no] Parece buena: amenaza con ganar en { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] Parece tu mejor opción: alarga tu línea y corta el paso a { $rival }.
  *[no] Parece buena: alarga tu línea y corta el paso a { $rival }.
}
MeritBuilds = { $is_lost ->
  [yes] Parece tu mejor opción: alarga tu línea.
  *[no] Parece buena: alarga tu línea.
}
MeritHinders = { $is_lost ->
  [yes] Parece tu mejor opción: corta la línea de { $rival }.
  *[no] Parece buena: corta la línea de { $rival }.
}
MeritRoom = { $is_lost ->
  [yes] { $lines ->
    [one] Parece tu mejor opción: por ahí puede pasar una línea.
    *[other] Parece tu mejor opción: por ahí pueden pasar { $lines } líneas.
  }
  *[no] { $lines ->
    [one] Parece buena: por ahí puede pasar una línea.
    *[other] Parece buena: por ahí pueden pasar { $lines } líneas.
  }
}
MeritWaits = Es una jugada de espera, que no cambia ninguna línea.
MeritNoLine = Así no formas ninguna línea.
MeritTakes = Así ganas { $board }.
MeritSends = Así { $rival } jugará en { $board }, que aún no puede ganar.
Pitfall = { $harm ->
  [OwnLine] Con { $cell } harías una línea y perderías.
  [Uncovers] Tu ficha de { $cell } va a irse, y luego { $rival } puede ganar ahí.
  [DropOnTop] Si juegas { $cell }, { $rival } puede poner encima y ganar.
  [SendsToWin] Si juegas { $cell }, { $rival } puede ganar un tablero y la partida.
  [BrokenLine] Tu ficha de { $cell } va a irse: su línea no puede ganar.
  [Overline] Con { $cell } harías una línea demasiado larga para ganar.
  [FreeChoice] Si juegas { $cell }, { $rival } puede elegir un tablero y ganarlo.
  *[SendsToTake] Si juegas { $cell }, mandas a { $rival } a un tablero que puede ganar.
}
MayNotBlock = { $player } no puede bloquear en { $cell }: ese cruce está prohibido.
WaitingThreat = { $is_odd ->
  [yes] Decide una amenaza impar en { $cell }, en la fila { $row } desde abajo: con el mejor juego, { $rival } se queda sin jugadas seguras y tiene que jugar debajo.
  *[no] Decide una amenaza par en { $cell }, en la fila { $row } desde abajo: con el mejor juego, { $rival } se queda sin jugadas seguras y tiene que jugar debajo.
}
LostAt = { $is_proved ->
  [yes] { $player } perdió en la jugada { $number }, { $cell }.
  *[no] { $player } probablemente perdió en la jugada { $number }, { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } dejó escapar el triunfo en la jugada { $number }, { $cell }.
  *[no] { $player } probablemente dejó escapar el triunfo en la jugada { $number }, { $cell }.
}
WonFromStart = { $player } podía forzar la victoria desde el inicio.
NoMistake = Nadie cometió errores. ¡Bien jugado!
NoDecidingMove = Ninguna jugada parece haber sido decisiva.
Played = { $player } jugó { $cell }.
PlayedAndWon = { $player } jugó { $cell } y ganó.
PlayedAFoul = { $player } jugó { $cell }, que está prohibido, y perdió.
PlayedAndTook = { $player } jugó { $cell } y ganó { $board }.
FellInto = { $harm ->
  [OwnLine] Así hizo una línea y perdió.
  [Uncovers] La ficha de { $cell } se fue, y así { $rival } podía ganar ahí.
  [DropOnTop] Así { $rival } podía poner encima y ganar.
  [SendsToWin] Así { $rival } podía ganar un tablero y la partida.
  [BrokenLine] La ficha de { $cell } se fue, así que no hubo línea.
  [Overline] Esa línea no gana: es muy larga.
  [FreeChoice] Así { $rival } podía elegir un tablero y ganarlo.
  *[SendsToTake] Así mandó a { $rival } a un tablero que podía ganar.
}
PlayedPastWin = { $player } jugó { $cell }, pero podía ganar en { $win }.
PlayedToBlock = { $player } jugó { $cell } para bloquear a { $rival }.
PlayedAFork = { $player } jugó { $cell } y creó una doble amenaza: dos formas de ganar.
PlayedAgainstFork = { $player } jugó { $cell }, que por ahora evita una doble amenaza.
PlayedNoBlock = { $player } jugó { $cell } y no bloqueó la línea de { $rival }.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } jugó { $cell } y dejó escapar el triunfo.
  *[no] { $player } jugó { $cell } y parece que dejó escapar el triunfo.
}
PlayedWeakly = { $player } jugó { $cell }, que parece débil.
AllowedFork = Así { $rival } tenía doble amenaza en { $cell }.
AllowedWin = { $is_threat ->
  [yes] Así { $rival } podía forzar la victoria, empezando con una amenaza en { $cell }.
  *[no] Así { $rival } podía forzar la victoria, empezando en { $cell }.
}
WinningAfterThat = Tras eso, parece que { $player } va ganando.
ForcesWin = { $player } puede forzar la victoria.
Unstoppable = Ninguna jugada evitaba la victoria de { $player }.
NoDefenceFound = { $player } puede ganar, y no se encontró una jugada mejor.
GameDrawn = Es un empate.
PerfectlyDrawn = Con juego perfecto, es empate.
SeemsWinning = Parece que { $player } va ganando.
SeemsBetter = Parece que { $player } tiene ventaja.
LooksEven = El juego parece igualado.
BetterWas = { $benefit ->
  [Blocks] Era mejor { $cell }, para bloquear.
  [Forks] Era mejor { $cell }, que crea una doble amenaza.
  [Wins] Era mejor { $cell }, que fuerza la victoria.
  [Draws] Era mejor { $cell }, que mantiene el empate.
  [StopsFork] Era mejor { $cell }, que evita una doble amenaza.
  *[Unproved] Era mejor { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] Parece mejor jugar { $cell }, para bloquear.
  [Forks] Parece mejor jugar { $cell }, que crea una doble amenaza.
  [Wins] Parece mejor jugar { $cell }, que fuerza la victoria.
  [Draws] Parece mejor jugar { $cell }, que mantiene el empate.
  [StopsFork] Parece mejor jugar { $cell }, que evita una doble amenaza.
  *[Unproved] Parece mejor jugar { $cell }.
}
ProvedWin = Demostrado: { $player } gana con juego perfecto.
ProvedDraw = Demostrado: con juego perfecto, es empate.
EstimatedLead = Estimación: +{ $lead } de 100 para { $player }.
BestLine = Mejor variante: { $cells }.

## Typing, the review and Invite

HowToType = Escribe una casilla, como b2, o tablero, deshacer, pista, revisar o reiniciar. Con Esc sales del campo.
NoHintNow = La partida terminó. Escribe revisar o reiniciar.
NoReviewYet = Para revisar, termina la partida.
NoMoveYet = Aún no hay jugadas.
RowRead = Fila { $number }: { $cells }.
ColumnRead = Columna { $letter }: { $cells }.
DiagonalsRead = Bajando a la derecha: { $down }. Subiendo a la derecha: { $up }.
MarksRead = { $look ->
  [paper] { $player }, { $mark }: { $cells }.
  *[stones] { $player }: { $cells }.
}
NotInGame = { $player } no está en esta partida.
CellRead = { $cell } { $content }
CellsRead = { $from } hasta { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = sin ficha
HoldsValue = sin ficha ({ $value })
NotAnEntry = { $text } no es una casilla ni un comando: escribe una casilla, como b2, o ayuda
NeedsColumn = { $text } necesita la letra de columna, como en b2
CountOffBoard = { $counted ->
  *[Cell] la casilla { $given } no está en este tablero de { $width }x{ $height }: van de 1 a { $last }
  [Row] la fila { $given } no está en este tablero de { $width }x{ $height }: van de 1 a { $last }
  [Column] la columna { $given } no está en este tablero de { $width }x{ $height }: van de 1 a { $last }
}
SeekingVerdict = Buscando la jugada decisiva…
ReviewStep = Jugada { $step } de { $count }.
ReviewStart = El tablero antes de la primera jugada. Juega en él para probar una variante.
NotYetJudged = El entrenador aún no ha visto esta jugada de { $player }.
ReviewClosed = Revisión cerrada.
Annotation = Comentario: { $text }
PlainMove = Jugada { $number }, { $player }, { $cell }
DecidingMove = Jugada { $number }, { $player }, { $cell }, la jugada decisiva
MistakenMove = Jugada { $number }, { $player }, { $cell }, un error
DoubtfulMove = Jugada { $number }, { $player }, { $cell }, dudosa
TryAgainFromHere = Repetir desde aquí
PlayOnFromHere = Seguir desde aquí
NothingBetter = No se encontró una mejora segura
PractisingAs = Juegas como { $player } contra la máquina.
SideLineStep = Variante, jugada { $count }.
SideLineHeading = Variante desde la jugada { $number }
SideLineLeft = Vuelves a la partida.
SideLineOver = La variante terminó. Retrocede para probar otra jugada.
LookingDeeper = Analizando más: { $seconds } s…
LookedFor = Análisis de { $seconds } s.
LookDeeper = Analizar más
StopLooking = Parar
HowLinksWork = Envía este enlace. Después de cada jugada, quien juega le envía al otro uno nuevo.
HowLiveWorks = Envía este enlace o deja que tus amigos lo escaneen, y cada jugada se verá al instante.
GameLink = Enlace de la partida
InvitationLink = Enlace de invitación
CopyByHand = Este navegador no copió el enlace. Está seleccionado para que lo copies.

## My games

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } en raya
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } en raya
}
ListedOpening = { $rules }, { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] Máquina ({ $level })
}
Versus = { $first } vs. { $next }
Unfinished = { $count ->
  [one] Sin terminar, { $count } jugada
  *[other] Sin terminar, { $count } jugadas
}
WonBy = Ganó { $player }
WonByComputer = Ganó la máquina
InPractice = Práctica: { $result }
ListedStudy = { $count ->
  [one] Estudio, { $count } jugada
  *[other] Estudio, { $count } jugadas
}
NoGamesYet = Aún no hay partidas. Aquí se guardan todas las que juegues.
NoGameFound = Ninguna partida coincide.
SetAside = Entradas dañadas que se apartaron: { $count }. Todo lo demás está aquí.
LastBackup = { $date ->
  [none] Este navegador puede borrar tus partidas. Aún no has guardado una copia.
  *[other] Este navegador puede borrar tus partidas. Última copia: { $date }.
}
GameDeleted = Partida borrada.
GameUndeleted = La partida volvió a la lista.
GameGone = Esa partida ya no está aquí.
NameOfLevel = { $seat ->
  [beginner] Novato
  [easy] Fácil
  [medium] Medio
  [hard] Difícil
  *[best] Máximo
}
RunOfWins = ¡Dos victorias seguidas!
RunOfLosses = ¿Pruebas un nivel más fácil?
DrawIsPrize = ¡Nadie puede hacerlo mejor!
TryLevel = Subir: { $level }
TryEasierLevel = Bajar: { $level }
TryGame = Jugar a { $name }
Stars = Estrellas: { $levels }
StarEarned = ¡Una estrella en el nivel { $level }!
Streak = Días seguidos: { $count }
FileRefused = No se abrió “{ $name }”: { $error }.
FileUnreadable = No se pudo leer “{ $name }”.
NoRecord = “{ $name }” no es un archivo de partida: SGF, .psq o lista de jugadas.
IsItGomoku = Este registro dice ser de go o de otro juego. ¿Es de cinco en raya?
NoResult = El archivo no indica el resultado.
GamesOfFile = Partidas en este archivo: { $count }
GameUnreadable = La partida { $number } no se puede añadir: { $error }.
NoGameChosen = Marca primero una partida.
GamesAdded = Partidas añadidas: { $count }.
GamesNotStored = Este navegador no pudo guardar las partidas.
OpenedFirstGame = Solo se abrió la primera partida.
SavedAs = Guardando “{ $name }”. Búscalo en tus descargas.
BackupRead = { $count ->
  [0] Se leyó la copia. No tenía partidas nuevas.
  [one] Se leyó la copia: { $count } partida añadida.
  *[other] Se leyó la copia: { $count } partidas añadidas.
}
ResultsRead = Se añadió su progreso en los retos.
NothingNew = Esa copia no trae nada nuevo.
NoRoomToRestore = No hay espacio y solo se leyó parte de la copia. Partidas añadidas: { $count }. Libera espacio y restáurala otra vez.
NoBackup = “{ $name }” no es una copia de seguridad de este juego. No cambió nada.
DamagedBackup = El archivo “{ $name }” está dañado o incompleto. No cambió nada.
NewerBackup = “{ $name }” es de una versión más nueva del juego. No cambió nada. Recarga la página y vuelve a intentarlo.
BackupTooLong = “{ $name }” es muy grande para ser una copia: el límite es de { $megabytes } MB. No cambió nada.
NowhereToRestore = Este navegador no puede guardar, así que no se leyó la copia.

## Records

Record = { $kind }
RecordTooLong = el registro es muy largo: el límite es de { $megabytes } MB
NestedTooDeep = el registro tiene demasiados niveles de variantes: el límite es { $most }
RecordCutShort = registro incompleto: falta cerrar un paréntesis o corchete
NoMoves = el registro no tiene jugadas
ForeignFormat = su formato es { $name }, y solo se leen SGF, .psq, el texto de PlayOK y listas de jugadas
NotSgf = el registro está dañado en { $text }
OtherGame = { $is_go ->
  [yes] es un registro de go: los de cinco en raya llevan GM[4]
  *[no] es un registro de otro juego: su GM es { $text } y el de cinco en raya es 4
}
NotASize = { $text } no es un tamaño de tablero, como 15x15
NotAPoint = la jugada { $number }, { $text }, no es un punto del tablero
NotASetUpPoint = hay una piedra colocada en { $text }, que no es un punto del tablero
Pass = en la jugada { $number } se pasa, y aquí no se puede pasar
OutOfTurn = jugada { $number } fuera de turno
SetUpStones = hay piedras colocadas antes de la jugada { $number }, y eso solo vale al principio
NotForSgf = SGF solo admite cinco en raya para dos jugadores, con reglas clásicas, de Justo cinco o de Renju
NotForPsq = psq solo admite cinco en raya para dos jugadores, con reglas clásicas y desde el tablero vacío

## Puzzles

ToWin = { $count ->
  [1] { $mark } gana en una
  [2] { $mark } gana en dos
  [3] { $mark } gana en tres
  [4] { $mark } gana en cuatro
  [5] { $mark } gana en cinco
  *[other] { $mark } gana en { $count } jugadas
}
ToStop = { $count ->
  [1] { $mark } debe evitar que { $other } gane en una
  [2] { $mark } debe evitar que { $other } gane en dos
  [3] { $mark } debe evitar que { $other } gane en tres
  *[other] { $mark } debe evitar que { $other } gane en { $count } jugadas
}
ToKeepWin = { $mark } busca una jugada ganadora
ToHoldDraw = { $mark } debe salvar el empate
LadderHeading = Reto { $number }: { $chapter }
OnceMore = Otro intento: reto { $number }
TodaysPuzzle = Reto del día
SetHeading = { $number } de { $count }: { $title }
FromYourGame = De tu partida
PuzzleOpened = { $heading }. El tablero es de { $width } por { $height }. { $task }.
HowToHearMarks = En el tablero, pulsa 1 o 2 para oír las fichas.
MarkPut = { $mark } en { $cell }.
Checking = Comprobando…
RightMove = ¡Correcto!
KeepGoing = { $count ->
  [1] ¡Correcto! Ahora busca tu última jugada.
  *[other] ¡Correcto! Faltan { $count } jugadas para ganar.
}
StillThreatened = Fue una jugada segura, pero la amenaza sigue. Ahora detenla.
PuzzleSolved = ¡Resuelto! Muy bien.
WrongAndLoses = { $cell } no: { $mark } juega { $reply } y gana. Prueba otra vez.
WinsTooSlowly = { $cell } también gana, pero tarda más: { $mark } resiste con { $reply }. Prueba otra vez.
FallsShort = { $cell } no: { $mark } responde { $reply } y no puedes ganar a tiempo. Prueba otra vez.
LosesAtOnce = { $cell } no: haces una línea y pierdes. Prueba otra vez.
EndsInDraw = { $cell } no: la partida acaba en empate. Prueba otra vez.
TakenBack = Se deshizo tu jugada.
NotJudged = Este dispositivo no pudo evaluar { $cell } a tiempo, así que se deshizo.
LookAtMarks = Mira las fichas iluminadas.
LookAtRow = Mira la fila { $number }.
PlayHere = Juega { $cell }.
NoSolutionFound = Este dispositivo no encontró una solución.
WatchSolution = Mira…
SolutionShown = La solución: { $line }.
NotInPuzzle = En un reto, escribe una casilla, o tablero, pista, mostrar, reiniciar o siguiente.
NextPuzzle = Siguiente
SkipPuzzle = Saltar
ShareResult = Compartir
ToReview = Revisar
PuzzlesLeft = Vuelves a tu partida.
BackInReview = Vuelves a la revisión.
NewsOfGame = Pasó algo en tu partida. Pulsa Cerrar para verlo.
NoSuchPuzzle = No existe el reto { $text }. Van del 1 al { $last }.
DamagedSet = Esa serie de retos está dañada o incompleta. Pide el enlace otra vez.
TooManyInSet = Esa serie tiene demasiados retos. El límite es { $most }.
SetOverSize = Esa serie es demasiado larga. El límite es { $kilobytes } KB.
TwiceInSet = Esa serie repite un reto.
PuzzlesTitle = Retos
NameOfChapter = { $key ->
  *[win-in-one] Gana en una
  [block] Bloquea
  [fork] Doble amenaza
  [stop-a-fork] Evita la doble amenaza
  [hold-the-draw] Salva el empate
  [win-in-two] Gana en dos
  [win-in-three] Gana en tres
  [fours] Cuatros
  [threes] Treses
  [long-attacks] Ataques largos
  [gravity] Gravedad
  [ultimate] Definitivo
  [vanish] Fichas fugaces
  [misere] Al revés
  [exact] Justo cinco
  [renju] Renju
  [odd-and-even] Amenazas pares e impares
}
ChapterIdea = { $key ->
  *[win-in-one] Busca la casilla que completa tu línea.
  [block] Si a tu rival le falta una sola casilla, ocúpala tú antes.
  [fork] Crea dos formas de ganar a la vez: solo te podrán bloquear una.
  [stop-a-fork] Mira dónde podría tu rival crear dos formas de ganar, y evítalo.
  [hold-the-draw] Piensa más allá y busca una jugada que no pierda.
  [win-in-two] En tableros grandes, una línea abierta por ambos lados también es doble amenaza.
  [win-in-three] Crea una amenaza que obligue a responder, y luego la doble amenaza.
  [fours] Cuatro en raya se deben bloquear al instante, así que cada cuatro te regala una jugada.
  [threes] Un tres abierto se debe bloquear, así que haz dos a la vez, o un tres y un cuatro.
  [long-attacks] Encadena cuatros y treses para que tu rival nunca tenga una jugada libre.
  [gravity] Las fichas caen: un bloqueo puede abrirte la casilla de encima.
  [ultimate] Tu casilla manda a tu rival a un minitablero: elige uno donde no pueda detenerte.
  [vanish] Las fichas viejas se van: ataca donde un bloqueo vaya a irse.
  [misere] Hacer línea es perder: deja a tu rival sin casillas seguras.
  [exact] Seis en raya no ganan, así que busca justo cinco.
  [renju] Negro no puede jugar en un cruce prohibido: con Blanco, haz un cuatro que haya que bloquear ahí.
  [odd-and-even] Cuenta las filas desde abajo. Al llenarse el tablero, quien empezó se lleva las impares y el otro las pares: crea una amenaza en una fila tuya.
}
ChapterEnd = { $is_whole ->
  [yes] ¡Resolviste todo el capítulo!
  *[no] Aquí termina el capítulo. Puedes volver luego a los que faltan.
}
StartOrContinue = { $has_begun ->
  [yes] Continuar
  *[no] Empezar
}
NextChapter = Próximo capítulo
MissedPuzzles = Retos fallados
MissedCount = { $count } para reintentar
SolvedCount = Resueltos: { $solved } de { $count }
Tally = Resueltos: { $solved } de { $count }; { $first } a la primera, { $helped } con ayuda o tras reintentar.
PuzzleResult = { $result ->
  [first] Resuelto a la primera
  [helped] Resuelto con ayuda o tras reintentar
  *[unsolved] Aún sin resolver
}
NumberedResult = Reto { $number }: { $result }
DailyResult = Reto de Tres en raya del { $date }: { $result }.
SetResult = { $title }. { $tally } { $marks }
Copied = Copiado. Pégalo en un mensaje.
NotCopied = Este navegador no lo copió. Está seleccionado para que lo copies.
OwnSet = Crea una serie
OwnSetCount = { $count ->
  [0] Tus propios retos, en un enlace
  [one] { $count } reto por ahora
  *[other] { $count } retos por ahora
}
SetTitle = { $text }
UntitledSet = Una serie de retos
TrySet = Probar
Proving = Buscando un reto en esta posición…
PuzzleAdded = Añadido como número { $number }: { $task }.
RemovePuzzle = Quitar el reto { $number }
PuzzleRemoved = Se quitó el reto.
SetCleared = La serie quedó vacía. Los enlaces que enviaste siguen funcionando.
SetChanged = La serie cambió en otra pestaña, así que no se quitó nada.
HintsAreOff = No se añadió: no hay pistas hasta acabar esta partida.
SetPutBack = Volvió a la serie.
PuzzlesAreForTwo = No se añadió: los retos son de dos jugadores.
NothingLeftToSolve = No se añadió: esta partida terminó. Elige una posición anterior.
AllMovesLose = No se añadió: { $mark } pierde con cualquier jugada.
NoWrongMove = No se añadió: todas las jugadas valen lo mismo, así que no hay nada que buscar.
WinTooDeep = No se añadió: { $mark } puede ganar, pero son demasiadas jugadas para calcularlo. Prueba una posición posterior.
NothingToProve = No se añadió: no se pudo demostrar una victoria forzada ni una amenaza que detener.
SetIsFull = No se añadió: una serie admite { $most } retos.
SetTooLong = No se añadió: el enlace sería muy largo.
AlreadyInSet = Ese reto ya está en la serie.
TitleTooLong = Ese título es muy largo. El límite es de { $most } caracteres.

## Live play

Unreachable = Sin conexión con la partida en vivo. Reintentando…
BrokerRefused = { $thing ->
  [Topic] El servidor rechazó el tema de esta partida: { $reason }.
  [Message] El servidor rechaza mensajes de este tamaño: { $reason }.
  [Session] El servidor cortó la conexión: { $reason }.
  *[Connection] El servidor rechazó la conexión: { $reason }.
}
NobodyThere = Esperando a que tu amigo vuelva a abrir la partida.
NewerVersion = Un amigo usa una versión más nueva. Recarga para seguir.
SeatsFree = { $count ->
  [one] Esperando a que se una un amigo.
  *[other] Esperando a que se unan { $count } amigos.
}
Joined = { $player } se unió.
Away = { $count ->
  [one] { $players } no está ahora.
  *[other] { $players } no están ahora.
}
IsItYou = ¿Eres tú?
TakeSeat = Juego con { $mark }
HasLeft = { $player } queda fuera. Los demás siguen.
YouHaveLeft = Estás fuera de esta partida. Los demás siguen.
IsBack = { $player } volvió.
YouPlay = Juegas con { $mark }.
YouAre = Eres { $player }.
AwaitingMove = Esperando a { $player }.
Watching = No quedan lugares. Estás mirando.
Watchers = { $count } mirando.
AsksToUndo = { $player } pide deshacer.
AsksToRestart = { $player } pide reiniciar.
AsksForRematch = { $player } pide la revancha.
AsksToPlayOn = { $player } pide seguir sin { $players }.
AsksForSeat = Otro navegador pide jugar como { $player }.
AwaitingAnswer = Esperando respuesta…
SaidNo = { $player } dijo que no.
TookItBack = { $player } ya no lo pide.
ConfirmResign = { $players ->
  [2] ¿Quieres rendirte?
  *[other] ¿Te rindes? Los demás seguirán.
}
ConfirmPlayOn = { $rest ->
  [1] ¿Terminar la partida con derrota de { $players }?
  *[other] ¿Seguir sin { $players }?
}
FixedWhileLive = Eso no se puede cambiar en una partida en vivo.
OnlyOwnName = En una partida en vivo, cada jugador pone su nombre.

## Study

StudyTip = Juega con cada bando o coloca una posición.
StudyStart = Posición inicial.
StudyClosed = Estudio cerrado.
StudyAfterEnd = Esta partida se podrá estudiar cuando termine.
StudyIsOver = Esta variante terminó. Retrocede para probar otra jugada.
LinePromoted = La variante pasa a ser la primera.
AlreadyMainLine = Esta ya es la línea principal.
LineDeleted = Borrado desde esta jugada. Deshacer lo recupera.
NoMoveToDelete = Ve primero a una jugada.
NoOtherLine = Esta jugada no tiene variantes.
ChangeUndone = Se deshizo el último cambio.
ChangeRedone = Se rehízo el cambio.
NoChangeToUndo = No hay cambios que deshacer.
NoChangeToRedo = No hay cambios que rehacer.
BoardTurned = Tablero girado.
BoardMirrored = Tablero reflejado.
TextTooLong = Ese texto es muy largo. El límite es de { $most } caracteres.
MoreLines = { $count } más
DrawnOnBoard = Marcado en el tablero: { $things }.
DrawnLabel = { $text } en { $cell }
DrawnShape = { $shape ->
  [Triangle] un triángulo en { $cell }
  [Square] un cuadrado en { $cell }
  [Circle] un círculo en { $cell }
  *[Cross] una cruz en { $cell }
}
SetUpTip = Toca para poner una ficha, y otra vez para quitarla.
Impossible = No es posible: { $error }.
SetUpDone = La posición está lista. Juega { $player }.
SetUpAsNew = Este es un estudio nuevo. El otro queda en Mis partidas.
BoardCleared = El tablero está vacío.
Analyse = Analizar
SearchFigures = Profundidad { $depth }, { $speed } pos./s.
SearchProved = Demostrado.
SearchStopped = Detenido.
WinsIn = Gana en { $count }
LosesIn = Pierde en { $count }
MoveWins = Gana
MoveLoses = Pierde
MoveDraws = Empata
Percent = { $percent } %
CandidateName = { $verdict }: { $cells }.
PictureCopied = Imagen copiada.
PictureNotCopied = Este navegador no copió la imagen. Guárdala.
PictureNotMade = Este navegador no pudo crear la imagen.

## How the computer thinks

TreeLegend = Bajo cada tablero ves quién juega y el valor: +1 si gana { $first }, 0 si hay empate, −1 si gana { $second }. Toca uno para abrirlo.
TreeIsPruned = Alfa-beta omite lo que no puede cambiar la elección, así que ≤ y ≥ son solo cotas. Toca un tablero gris para ver por qué.
TreeIsFolded = Los tableros iguales al girarlos o reflejarlos valen lo mismo, así que uno representa a todos.
TreeTooLarge = El árbol se dibuja para dos jugadores, con 9 casillas libres como máximo. Prueba el ejemplo.
PlayWalk = Iniciar
WalkTooLong = El recorrido necesita { $most } casillas libres o menos. Haz unas jugadas, o prueba el ejemplo.
WalkBegins = { $is_max ->
  [yes] Juega { $mark }, que prueba cada jugada para hallar el valor más alto.
  *[no] Juega { $mark }, que prueba cada jugada para hallar el valor más bajo.
}
WalkTries = { $mark } prueba { $cell }, y ahora juega { $next }.
WalkEndsInWin = { $mark } prueba { $cell } y gana { $winner }, así que este tablero vale { $worth }.
WalkEndsInDraw = { $mark } prueba { $cell } y es empate, así que este tablero vale 0.
WalkPicks = { $is_max ->
  [yes] { $mark } elige el valor más alto entre { $worths }, así que este tablero vale { $worth }.
  *[no] { $mark } elige el valor más bajo entre { $worths }, así que este tablero vale { $worth }.
}
WalkTakesOnly = { $mark } solo probó una jugada aquí, así que este tablero toma su valor: { $worth }.
WalkSkips = { $mark } puede lograr { $worth } aquí, pero { $rival } ya tiene { $elsewhere } en otra rama y puede evitar esta. Jugadas omitidas: { $count }.
WalkChooses = { $mark } juega { $cell }.
TreeRoot = Posición de partida.
TreeAfter = Tras { $cells }.
TreeTurn = Juega { $mark }.
TreeFinished = La partida terminó.
TreeWorth = Valor: { $worth }.
TreeSkipped = Omitido.
TreeBest = En la mejor variante.
TreeImages = Representa { $count } tableros simétricos.
TreeCensus = Partidas completas: { $games }. Posiciones distintas: { $positions }, o { $classes } salvo simetría.
