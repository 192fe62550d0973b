### French. Made by a model, and not checked by a native speaker: see docs/languages.md.

## The game

LanguageName = Français
Direction = ltr
TypedCommand = { $command ->
  [board] grille
  [undo] annuler
  [hint] indice
  [review] analyse
  [restart] rejouer
  [next] suivant
  [show] solution
  *[help] aide
}
Player = Joueur { $letter }
Mark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] triangle
  [square] carré
  [black] Noir
  [white] Blanc
  [red] Rouge
  [yellow] Jaune
  [green] Vert
  [pink] Rose
}
PlayedMark = { $piece ->
  *[cross] X
  [ring] O
  [triangle] un triangle
  [square] un carré
  [black] une pierre noire
  [white] une pierre blanche
  [red] un jeton rouge
  [yellow] un jeton jaune
  [green] un jeton vert
  [pink] un jeton rose
}
SmallBoardName = { $place ->
  [0] la grille en haut à gauche
  [1] la grille du haut
  [2] la grille en haut à droite
  [3] la grille de gauche
  [4] la grille du centre
  [5] la grille de droite
  [6] la grille en bas à gauche
  [7] la grille du bas
  *[8] la grille en bas à droite
}
RulesName = { $rules ->
  [misere] Misère
  [vanish] Éphémère
  [ultimate] Super morpion
  [renju] Renju
  *[other] { $rules }
}
SeatName = { $seat ->
  [beginner] débutant
  [easy] facile
  [medium] moyen
  [hard] difficile
  [best] expert
  *[human] humain
}
Quoted = « { $text } »
ValueWin = victoire
ValueDraw = nul
ValueLoss = défaite
ValueGuess = { $rank ->
  [1] semble le meilleur
  *[other] semble bon
}
EmptyList = aucun
Sentences = { $first } { $next }
Later = { $sentence }
Plain = { $message }
StatusSaid = { $status }.
Turn = Tour : { $player }
Winner = Victoire : { $player }
Draw = Match nul
PersonPut = { $player } a mis { $mark } en { $cell }.
ComputerPut = { $is_named ->
  [yes] { $player } a mis { $mark } en { $cell }.
  *[no] L’ordinateur a mis { $mark } en { $cell }.
}
WinningLine = Ligne : { $from } à { $to }.
WinningBoards = Ligne entre { $from } et { $to }.
Invitation = { $is_by_column ->
  [yes] Choisis une colonne.
  *[no] { $look ->
    [stones] Choisis un point.
    *[paper] Choisis une case.
  }
}
Goal = { $rules ->
  [misere] Qui en aligne { $in_a_row } perd.
  [vanish] Aligne { $in_a_row } pions. Les anciens s’effacent.
  [ultimate] Gagne { $in_a_row } petites grilles alignées.
  [exact] Aligne exactement { $in_a_row } pions.
  [renju] Aligne { $in_a_row } pions. Noir a des coups interdits.
  *[classic] Aligne { $in_a_row } pions.
}
TapAgain = Touche encore { $cell } pour y jouer.
SquareTaken = { $look ->
  [stones] Ce point est pris. Essaie ailleurs.
  *[paper] Cette case est prise. Essaie ailleurs.
}
Refused = Oups, { $error }.
PlayerWon = { $player } gagne !
NoLineLeft = Plus personne ne peut gagner.
GameEnds = La partie s’arrête là.
Resigned = { $player } abandonne.
RanOutOfTime = { $player } perd au temps.
Forfeited = { $player } perd par forfait.
AskToResign = { $player }, abandonner la partie ?
OffersDraw = { $player } propose le nul.
DrawAgreed = Nul d’un commun accord.
DrawDeclined = Pas de nul. La partie continue.
LowOnTime = { $player } n’a plus beaucoup de temps.
TimeLeft = { $player } : { $minutes } min { $seconds } s.
NoClocks = Cette partie est sans pendule.
MadeALine = { $player } a fait une ligne et perd.
LineTooLongToWin = { $length } pions alignés, c’est trop. Il en faut exactement { $in_a_row }.
GoesNext = Le { $mark } en { $cell } va s’effacer.
MarkGone = Le { $mark } en { $cell } s’est effacé.
MarkStillThere = Ce pion ne disparaît qu’après ton coup. Essaie une autre case.
MovesLeft = { $count ->
  [one] Plus que { $count } coup avant le nul.
  *[other] Plus que { $count } coups avant le nul.
}
MoveLimitReached = Pas de ligne en { $count } coups : nul.
ColumnIsFull = Cette colonne est pleine.
PlayInBoard = Joue dans { $board }.
PlayInAnyBoard = Choisis une grille ouverte.
BoardIsWon = Cette grille est déjà gagnée. Essaie ailleurs.
BoardWon = { $player } a gagné { $board }.
WouldSend = { $board ->
  [none] Ensuite : toute grille ouverte.
  *[other] Ensuite : { $board }.
}
IsForbidden = { $foul ->
  [Overline] Interdit : plus de cinq pions alignés.
  [DoubleFour] Interdit : double-quatre.
  *[DoubleThree] Interdit : double-trois.
}
ForbiddenPoints = Interdit à { $mark } : { $cells }.
LostByFoul = { $player } perd sur un coup interdit.
PlaceStone = { $is_black ->
  [yes] { $player }, pose une pierre noire : { $number } sur { $count }.
  *[no] { $player }, pose une pierre blanche : { $number } sur { $count }.
}
ChooseColour = { $may_add ->
  [yes] { $player }, choisis ta couleur, ou ajoute deux pierres et laisse le choix.
  *[no] { $player }, choisis ta couleur : Blanc a le trait.
}
ChooseFirst = Choisis d’abord une couleur, avec un bouton.
Chose = { $choice ->
  [black] { $player } a pris Noir.
  [white] { $player } a pris Blanc.
  *[add] { $player } ajoute deux pierres.
}
ComputerChose = { $choice ->
  [black] L’ordinateur a pris Noir.
  *[white] L’ordinateur a pris Blanc.
}
ChoiceUndone = Le choix est annulé.
NoHintInOpening = Les indices commencent après le choix des couleurs.
Undone = Annulé : { $cells }.
DrawUndone = Le match nul est annulé.
Redone = Rétabli : { $cells }.
DrawRedone = Le match nul est rétabli.
UndosLeft = { $count ->
  [one] Encore { $count } annulation.
  *[other] Encore { $count } annulations.
}
UndosUnlimited = Annulations illimitées.
NothingToUndo = Il n’y a rien à annuler.
NoUndosLeft = Plus d’annulation pour cette partie.
NothingToRedo = Il n’y a rien à rétablir.
ComputerThinking = L’ordinateur réfléchit…
WaitForComputer = Attends le coup de l’ordinateur.
ComputerFailed = L’ordinateur n’a pas pu jouer.
ComputerNotLoaded = L’ordinateur ne s’est pas chargé. Vérifie ta connexion.
CoachThinking = Le coach réfléchit…
CoachFailed = Le coach n’a pas pu répondre.
CoachNotLoaded = Le coach ne s’est pas chargé. Vérifie ta connexion.
PartMissing = Le jeu ne s’est pas chargé en entier. Vérifie ta connexion.
BrowserTooOld = Ce navigateur ne peut pas faire tourner l’ordinateur ni le coach. Essaies-en un plus récent.
NewVersionNeeded = Pour cela, il faut la nouvelle version du jeu.
Paused = La partie est en pause.
Resumed = La partie reprend.
Restarted = On recommence. La grille est vide.
StartPassed = { $look ->
  [stones] Les joueurs ont échangé leurs couleurs.
  *[paper] Le joueur suivant commence.
}
OwnSettingsBack = Nouvelle partie, avec tes réglages.
NewGame = Nouvelle partie : { $width } sur { $height }, { $in_a_row } à aligner, { $players } joueurs.
GameOpened = Partie ouverte : { $width } sur { $height }, { $in_a_row } à aligner, { $players } joueurs.
RulesAre = Règles : { $name }.
LastMoveWas = Dernier coup : { $cell }.
LinkRefused = Lien non ouvert : { $error }.
PasteRefused = Ouverture impossible : { $error }.
ConfirmReset = Remettre ce score à 0 ?
LinkCopied = Lien copié.
LinkCopiedFromDisk = Copié. Pour l’ouvrir, ton ami le colle dans Mes parties.
NoLink = Il n’y a aucune position de lien à retrouver.
Unscored = Reçue déjà finie, elle ne compte pas.
NoLastGame = Il n’y a aucune partie inachevée à reprendre.
ChangedInOtherTab = La partie a changé dans un autre onglet.
CannotSave = Ce navigateur ne peut pas sauvegarder. Tu peux quand même jouer.
CannotRead = Les parties et les scores enregistrés sont inaccessibles pour le moment, et ne sont pas pris en compte.
StorageFull = Stockage plein : les nouveaux coups ne sont pas gardés.
SendToFriend = Envoie ceci à ton ami.
AwaitLink = { $player } t’enverra un lien : ouvre-le.
YourTurn = À toi !
NotYourTurn = C’est à { $player } de jouer.
OnlyOwnUndo = Tu ne peux annuler que ton dernier coup.
ResultStands = Par lien, un résultat ne peut pas être annulé.
RematchAfter = C’est une revanche. Résultat précédent : « { $status } ».
FriendRestarted = Ton ami a lancé une nouvelle partie.
LinkIsOlder = Ce lien est plus ancien que ta partie. Rien n’a changé.
LinkOfEarlierGame = Ce lien est celui de la partie d’avant. Ta nouvelle partie est conservée.
LinkChangesMove = Ce lien change un coup déjà joué. Ta partie est conservée.
LinkPlaysYourMove = Ce lien joue aussi à ta place. Ta partie est conservée.
PlayingBothSides = Tout se joue maintenant sur cet appareil.
LeftLiveGame = Tu as quitté la partie en direct. Ta place est gardée.
NoLivePlay = Cette copie du jeu n’a pas de mode direct.
Connecting = Connexion…
FriendSeated = Un ami joue pour { $players }.
ComputerSeated = L’ordinateur joue pour { $players }. Niveau : { $level }.
StartsNext = { $player } ouvre la partie suivante.
ClockFromNextGame = La pendule compte dès la prochaine partie.
EachStartsInTurn = Dès la prochaine partie, chacun commence à son tour.
KnownWin = Le premier joueur peut gagner à coup sûr.
KnownLoss = Le second joueur peut gagner à coup sûr.
KnownDraw = Un jeu parfait mène au nul.
ScoreReset = Le score est remis à 0.
HintsOn = Indices activés.
HintsOff = Pas d’indices jusqu’à la fin de la partie.
NameGiven = { $player } joue { $mark }.
ValuesReady = Les coups possibles affichent leur valeur.
LegendForPlayer = Pour { $player } : + victoire, = nul, − défaite, 1? meilleur estimé
LegendForMove = Au lieu de ce coup : + victoire, = nul, − défaite, 1? meilleur estimé
PracticeUnscored = L’entraînement ne compte pas.
PracticeLeft = Revoici la partie terminée.
NotACell = { $number ->
  [none] { $text } n’est pas une case : écris lettre de colonne et numéro de rangée, comme b2
  *[other] le coup { $number }, { $text }, n’est pas une case : écris lettre de colonne et numéro de rangée, comme b2
}
OffBoard = { $number ->
  [none] { $cell } sort de cette grille { $width }x{ $height }
  *[other] le coup { $number }, { $cell }, sort de cette grille { $width }x{ $height }
}
CellTaken = { $number ->
  [none] la case { $cell } est prise
  *[other] au coup { $number }, la case { $cell } est prise
}
Restricted = { $number ->
  [none] { $cell } n’est pas jouable : { $restriction }
  *[other] le coup { $number }, { $cell }, n’est pas jouable : { $restriction }
}
FullColumn = la colonne est pleine
NotGoneYet = son pion ne disparaît qu’après ce coup
FallsTo = dans cette colonne, le pion tombe en { $lowest }
SentTo = joue dans { $board }
ClosedBoard = { $board } est déjà gagnée
Forbidden = { $foul ->
  [Overline] Noir ne peut pas aligner plus de cinq pions
  [DoubleFour] Noir ne peut pas faire de double-quatre
  *[DoubleThree] Noir ne peut pas faire de double-trois
}
ChoiceIsDue = il faut d’abord choisir une couleur
PlayedAfterEnd = { $number ->
  [none] { $cell } n’est pas jouable : la partie est finie
  *[other] le coup { $number }, { $cell }, n’est pas jouable : la partie est finie
}
OutOfRange = { $setting ->
  *[Width] la largeur doit être entre { $least } et { $most }, pas { $given }
  [Height] la hauteur doit être entre { $least } et { $most }, pas { $given }
  [InARow] il faut entre { $least } et { $most } pions à aligner, pas { $given }
  [Players] il faut entre { $least } et { $most } joueurs, pas { $given }
  [Undos] il faut { $least } à { $most } annulations, pas { $given }
  [Clock] la pendule doit avoir de { $least } à { $most } secondes, pas { $given }
  [Increment] l’incrément doit être de { $least } à { $most } secondes, pas { $given }
}
LineTooLong = une ligne de { $in_a_row } ne tient pas sur une grille { $width }x{ $height }
BoardTooBig = { $rules } demande une grille de { $most } cases au plus, pas { $board }
OtherBoard = { $rules } demande la grille { $only }, pas { $board }
RulesForTwo = { $rules } se joue à 2, pas à { $players }
NoSwapHere = une ouverture Swap demande 2 joueurs, en règles classiques, Exactement cinq ou Renju
NoPositionHere = on ne peut pas créer de position en Éphémère, au Super morpion ni avec une ouverture Swap
NotAMark = { $text } n’est pas un pion d’une position : mets A, B, C ou D, et . pour une case libre
PositionLength = la position doit avoir { $cells } cases, comme la grille, pas { $count }
FloatingMark = le pion en { $cell } ne repose sur rien
FinishedLine = la ligne de { $from } à { $to } a déjà mis fin à la partie
AbsentStarter = le joueur { $letter } ne peut pas commencer une partie à { $players }
AbsentSeat = le joueur { $letter } n’a pas de place dans une partie à { $players }
NotABoard = { $text } n’est pas une grille : écris largeur x hauteur x pions à aligner, comme 4x4x3
NotAChoice = { $of ->
  *[Player] { $text } n’est pas un joueur : mets { $choices }
  [Rules] { $text } n’est pas une règle : mets { $choices }
  [Level] { $text } n’est pas un niveau : mets { $choices }
  [Seat] { $text } n’est pas un rôle : mets { $choices }
  [Draw] { $text } n’est pas un type de nul : mets { $choices }
  [Format] { $text } n’est pas un format de partie : mets { $choices }
  [Opening] { $text } n’est pas une ouverture : mets { $choices }
  [Side] { $text } n’est pas un choix d’ouverture : mets { $choices }
  [View] { $text } n’est pas une vue : mets { $choices }
}
NotASwitch = { $text } ne convient pas pour { $key } : mets on ou off
NotANumber = { $key } doit être un petit nombre entier, pas { $text }
NameTooLong = Ce nom est trop long : { $most } caractères au plus.
NotAField = { $text } n’est pas un réglage comme board=4x4x3
UnknownKey = { $text } n’est pas un réglage connu
RepeatedKey = { $text } figure deux fois
TooLong = { $input ->
  [Line] cette ligne est trop longue : { $kilobytes } Ko au plus
  [Link] le lien est trop long : { $kilobytes } Ko au plus
  [MoveList] la liste de coups est trop longue : { $kilobytes } Ko au plus
  *[Paste] le texte est trop long : { $kilobytes } Ko au plus
}
CutShort = ce lien est incomplet. Redemande-le
NotAnInvitation = cette invitation est abîmée. Redemande-la
ResignedAfterEnd = on ne peut pas abandonner une partie finie
NotADeparture = { $text } n’est pas un joueur et un nombre de coups, comme C4
CannotLeave = le joueur { $letter } ne peut pas quitter la partie à ce coup
ChoiceNotDue = l’ouverture ne permet pas ce choix à ce coup
NoGameInAddress = l’adresse n’a pas de partie après un #
NothingPasted = le champ est vide
DrawNotAllowed = un nul d’un commun accord demande une partie en cours, au-delà de 3x3
GameName = { $rules ->
  [misere] Misère
  [vanish] Éphémère
  [gravity] Gravité
  [ultimate] Super morpion
  [exact] { $in_a_row ->
    [5] Exactement cinq
    *[other] Exactement { $in_a_row }
  }
  [renju] Renju
  *[classic] { $in_a_row ->
    [3] Morpion
    [5] Gomoku
    *[other] { $in_a_row } à la suite
  }
}
BoardName = Grille, { $width } sur { $height }
EmptyCell = { $cell }, vide
HeldCell = { $cell }, { $mark }
CellLeaving = va s’effacer
CellBarred = injouable pour l’instant
CellForbidden = interdit
Estimate = estimé
ValueFor = { $value ->
  [win] victoire pour { $player }
  [draw] nul pour { $player }
  [loss] défaite pour { $player }
  [guess-1] estimation : semble 1er choix pour { $player }
  [guess-2] estimation : semble 2e choix pour { $player }
  *[guess-3] estimation : semble 3e choix pour { $player }
}
RoleYou = toi
RoleComputer = ordi
RoleAway = absence
RoleLeft = hors jeu
RoleFree = libre
Pause = Pause
Resume = Reprendre
UndoCount = encore { $count }
PlayerCount = { $count } joueurs
LevelBest = Expert
LevelUnbeatable = Imbattable
ListMarks = Pions : { $player }
AskForName = Qui joue { $mark } ?
HelpTurns = { $rules ->
  [gravity] À ton tour, choisis une colonne. Ton pion tombe dans la case vide la plus basse.
  [ultimate] À ton tour, choisis une case vide dans une grille éclairée. La place de cette case envoie l’autre joueur dans la grille située au même endroit. Si elle est gagnée ou pleine, il choisit une grille ouverte.
  *[classic] { $look ->
    [stones] À ton tour, pose une pierre sur une intersection libre.
    *[paper] À ton tour, choisis une case vide.
  }
}
HelpGoal = { $rules ->
  [misere] Qui aligne { $in_a_row } pions perd : en largeur, en hauteur ou en diagonale.
  [vanish] Aligne { $in_a_row } pions pour gagner. Tu ne gardes que tes { $in_a_row } derniers pions : le plus pâle s’efface quand tu joues et ne compte donc pas dans ta ligne.
  [ultimate] Aligne { $in_a_row } pions pour gagner une petite grille. Gagne { $in_a_row } petites grilles alignées pour l’emporter.
  [exact] Aligne exactement { $in_a_row } pions pour gagner : en largeur, en hauteur ou en diagonale. Une ligne plus longue ne compte pas.
  [renju] Aligne { $in_a_row } pions pour gagner. Noir commence, et il lui en faut exactement { $in_a_row }. Blanc peut en aligner plus.
  *[classic] Aligne { $in_a_row } pions pour gagner : en largeur, en hauteur ou en diagonale.
}
HelpDraw = { $rules ->
  [vanish] Si personne n’a gagné après 100 coups, c’est match nul.
  [ultimate] Une grille pleine ne compte pour personne. Sans grille ouverte ni gagnant, c’est match nul.
  *[classic] Si la grille se remplit sans gagnant, c’est match nul.
}
Title = Morpion
TitleWhenAwaited = À toi ! { $title }
SendTheLink = Lien copié. Envoie-le à un ami.
CopyTheLink = Ce navigateur n’a pas copié le lien. Le voici :
CopyTheLinkFromDisk = Ce navigateur n’a pas copié le lien. Le voici, pour qu’un ami le colle dans Mes parties :

## The page

Description = Joue au morpion avec un ami ou contre l’ordinateur. Sans pub, sans compte.
LoadNewVersion = Mettre à jour
Games = Jeux
HowToPlay = Aide
Loading = Chargement…
TryAgain = Réessayer
TakeDraw = Déclarer match nul
BringBack = Reprendre ma partie
UseOwnSettings = Utiliser mes réglages
CopyLink = Copier le lien
ReturnToLink = Revenir au lien reçu
BackToReview = Retour à la partie finie
CardsName = Joueurs et score
Draws = Nuls
Wins = Victoires :
PlayWith = Jouer avec
Friend = Ami
Computer = Ordinateur
Level = Niveau
LevelBeginner = Débutant
LevelEasy = Facile
LevelMedium = Moyen
LevelHard = Difficile
LevelMixed = Mixte
Undo = Annuler
PlayAgain = Nouvelle partie
NotRunning = Le jeu ne tourne pas
NeedsJavaScript = Active JavaScript, puis réessaie.
NeedsServer = Cette page a besoin d’un serveur web. Pour jouer en local, ouvre <a href="tictactoe.html">tictactoe.html</a>.
NeedsWebAssembly = Il lui faut WebAssembly. Active-le ou prends un navigateur plus récent.
PartNotLoaded = Il ne s’est pas chargé en entier. Vérifie ta connexion, puis réessaie.
VersionArriving = Une nouvelle version arrive. Réessaie dans une minute.
SlowToLoad = Le chargement est long. Attends encore un peu ou réessaie.
Crashed = Il a eu un problème. Réessaie pour reprendre ta partie.
HelpComputer = Tu joues en solo ? Choisis <b>Ordinateur</b>. Quand tu sais le battre, monte d’un niveau.
HelpCoach = Tu bloques ? <b>Indice</b> donne une piste, puis le coup. Après la partie, <b>Analyse</b> montre où elle s’est jouée et permet d’essayer d’autres coups.
HelpGames = <b>Jeux</b> propose des défis, d’autres règles, de grandes grilles, plus de joueurs et <b>Mes parties</b>. Touche la carte d’un joueur pour le nommer.
HelpSettings = <b>Inviter</b> fait jouer un ami sur un autre appareil. Dans <b>Réglages</b> : son, couleurs et valeur des coups.
HelpSwap = <b>Swap :</b> le premier joueur pose deux pierres noires et une blanche. L’autre choisit sa couleur, puis Blanc joue.
HelpSwapTwo = <b>Swap2 :</b> le premier joueur pose deux pierres noires et une blanche. L’autre choisit sa couleur, ou ajoute une blanche et une noire et lui laisse le choix. Puis Blanc joue.
HelpFouls = Trois sortes de coups sont interdites à Noir. Une croix marque ces points.
HelpDoubleThree = Double-trois (ouverts)
HelpDoubleFour = Double-quatre
HelpOverline = Plus de cinq alignés
HelpFoulLimits = Aligner exactement cinq pions est toujours permis. Un trois ne compte que si un coup permis peut en faire un quatre ouvert.
HelpKeys = Clavier et lecteur d’écran
KeyArrows = Flèches
HelpArrows = Parcourir la grille, après <kbd>Tab</kbd>
KeyEnter = Entrée
HelpEnter = Jouer cette case
HelpTyping = Taper un coup, comme b2 ; a1 est en haut à gauche, sauf si la rangée 1 est en bas. Si les pions tombent, tape le numéro ou la lettre d’une colonne. Ou tape grille, annuler, indice, analyse ou rejouer. <kbd>Échap</kbd> quitte le champ.
HelpLastMove = Répéter le dernier coup
HelpLines = Lire sa rangée, sa colonne, ses diagonales
KeyDigits = <kbd>1</kbd> à <kbd>4</kbd>
HelpMarks = Lire les pions d’un joueur
HelpButtons = Ces touches marchent quand tu es sur la grille. Chacune a aussi son bouton : continue avec Tab après la dernière rangée de boutons. « Cette » case est la dernière visitée ou tapée.
GotIt = Compris
Redo = Rétablir
Restart = Relancer
Hint = Indice
Review = Analyse
Settings = Réglages
TakeBlack = Jouer Noir
TakeWhite = Jouer Blanc
AddTwo = Ajouter deux pierres
JudgedName = Coups examinés
GraphName = Courbe de l’avantage après chaque coup
PreviousMove = Coup précédent
MoveListName = Coups
VariationsName = Variantes
NextMove = Coup suivant
Close = Fermer
SideLineTip = Joue sur la grille pour tester une variante.
BackToGame = Vers la partie
ReviewOptions = Options d’analyse
MoveNumbers = Coups numérotés
MoveNumbersNote = Sur les pions, pendant l’analyse.
ByEarName = Taper un coup ou écouter la grille
TypingHelp = Tape une case, comme b2. Échap ramène à la grille.
TypeAMove = Tape un coup
PlayTyped = Jouer
ReadLastMove = Dernier coup
ReadRow = Lire la rangée
ReadColumn = Lire la colonne
ReadDiagonals = Lire diagonales
ReadClocks = Lire la pendule
LogName = Coups et messages
AboutCard = Changer le nom
AboutDaily = Le défi du jour t’attend
AboutSuggested = coup conseillé.
AboutLit = éclairée par le coach.
TileClassic = Classique <small>3×3</small>
TileFour = Grandes grilles <small>2 à 4 joueurs</small>
TileTwoPlayers = Deux joueurs <small>4×4</small>
TileGomoku = Gomoku <small>15×15</small>
TileFreestyle = Libre <small>5 à aligner, ou plus</small>
TileThreePlayers = Trois joueurs <small>7×7</small>
TileFourPlayers = Quatre joueurs <small>9×7</small>
TileGravity = Gravité <small>4 à aligner</small>
TileUltimate = Super morpion <small>9 grilles en 1</small>
TileVanish = Éphémère <small>3 pions chacun</small>
TileMisere = Misère <small>qui perd gagne</small>
TileExact = Exactement cinq <small>5 à aligner, pas 6</small>
TileRenju = Renju <small>des interdits pour Noir</small>
TileSwapTwo = Swap2 <small>exactement 5, départ équitable</small>
TilePuzzles = Défis <small>trouve le coup</small>
TileCustom = Sur mesure <small>grille, pendule</small>
AllGames = Tous les jeux
DailySolved = Résolu
PasteHeading = Colle un lien, des coups ou une partie
OpenPasted = Ouvrir
OpenFile = Importer
OpenAsGomoku = Ouvrir comme gomoku
SaveSgf = Exporter en SGF
SavePsq = Exporter en .psq
ScoreNote = Chaque jeu, grille et groupe de joueurs a son propre score.
ResetScore = Score à zéro
MyGames = Mes parties
AgainstComputer = Contre l’ordinateur
Won = Gagnées
Drawn = Nulles
Lost = Perdues
ShowMore = Voir plus
Delete = Supprimer
PutBack = Remettre
SaveBackup = Sauvegarder
ReadBackup = Restaurer
RestoringName = Restauration en cours
SearchGames = Chercher par nom
FilterByGame = Jeu
FilterByResult = Résultat
AnyResult = Tous les résultats
StarterWon = Gagnées par le premier
StarterLost = Perdues par le premier
UnfinishedGames = Inachevées
Studies = Études
AddChosen = Ajouter la sélection
AddAll = Tout ajouter
AsPuzzle = Défi
AsPuzzleName = Défi : trouve un meilleur coup
MakePuzzle = En faire un défi
AllPuzzles = Défis
AllChapters = Tous les défis
Summary = Bilan
ShowMe = Solution
Again = Rejouer
SetTitleLabel = Titre
AddPosition = Ajouter la position
ClearSet = Nouvelle série
SetHelp = Joue, ouvre ou analyse une partie jusqu’à une position. Puis ajoute-la ici, ou depuis les options d’analyse.
StartSetAgain = Effacer ces résultats
SharedName = Texte à envoyer
Copy = Copier
Study = Étude
StudyThisGame = Étudier cette partie
StudyEmptyBoard = Ou pars d’une grille vide :
StudyTitle = Titre de l’étude
UntitledStudy = Titre
SetUp = Placer
MoreTools = Plus
EnginePane = Moteur
EngineTip = Montre les meilleurs coups et leurs chances.
Promote = Remonter
CommentPane = Note
CommentTip = Écris une note sur ce coup
BrushName = Poser
Eraser = Gomme
MoverName = Au trait
ClearBoard = Vider
ThisPosition = Cette position
PlayComputer = Jouer contre l’ordinateur
TurnBoard = Pivoter
MirrorBoard = Miroir
LinkHoldsOneLine = Le lien ne contient que cette variante, sans les notes.
PictureNumbers = Numéros sur les images
SavePng = Exporter PNG
CopyPng = Copier PNG
SaveSvg = Exporter SVG
Print = Imprimer
TreeTitle = Comment pense l’ordinateur
TreeExample = Exemple
StepBack = Retour
StepOn = Étape
AlphaBeta = Alpha-bêta
FoldImages = Réunir les symétriques
BoardsVisited = Grilles visitées
PlainMinimax = Minimax simple
ImagesFolded = Symétriques réunis
BothShortCuts = Les deux
CustomGame = Jeu sur mesure
RulesHeading = Règles
OpeningHeading = Ouverture
OpeningFree = Libre
OpeningSwap = Swap
OpeningSwapTwo = Swap2
Clock = Pendule
ClockNote = La partie en cours garde la sienne.
NoClock = Sans pendule
OtherClock = Sur mesure
Minutes = Minutes chacun
Increment = Secondes en plus par coup
BoardHeading = Grille
Width = Largeur
Height = Hauteur
InARow = À aligner
PlayersHeading = Joueurs
TightBoard = 3×3, c’est petit pour tant de joueurs. Essaie 9×7, avec 4 à aligner.
Person = Humain
WhoStarts = Qui commence ?
EachInTurn = Chacun son tour
StarterNote = En cours de partie, cela vaut à partir de la suivante.
Invite = Inviter
InviteTitle = Inviter un ami
PlayLive = Jouer en direct
PlayLiveNote = Chacun voit aussitôt les coups des autres.
HintsForAll = Indices pour tous
PlayByLink = Ou jouer par lien
QrCode = Le lien en code QR
Share = Partager
SendLink = Envoyer le lien
PlayBothSides = Jouer les 2 camps
TakeLink = Suivre le lien
ShowInvitation = Voir le lien
StopWaiting = Ne plus attendre
Resign = Abandonner
OfferDraw = Proposer le nul
OfferDrawShort = Nul
Leave = Quitter
Yes = Oui
No = Non
Name = Nom
Cancel = Annuler
Language = Langue
LanguageOfDevice = Automatique
LanguageNotLoaded = Cette langue ne s’est pas chargée. Vérifie ta connexion.
Sound = Son
Theme = Thème
ThemeLight = Clair
ThemeDark = Sombre
ThemeSystem = Auto
AllPaper = Toujours X et O
AllPaperNote = À la place des pierres et des jetons.
MoveValues = Valeur des coups
MoveValuesNote = Note chaque coup : victoire, nul, défaite.
AllowHints = Indices permis
AllowHintsNote = Sinon, ni Indice ni valeurs jusqu’à la fin de la partie.
RowsFromBottom = Rangée 1 en bas
RowsFromBottomNote = Comme au gomoku.
UndoLimit = Annulations par partie
UndoLimitNote = Celles déjà faites comptent.
Unlimited = Illimitées
Done = OK

## The coach

ClassicPlace = { $cell ->
  [a1] a1 (en haut à gauche)
  [b1] b1 (en haut)
  [c1] c1 (en haut à droite)
  [a2] a2 (à gauche)
  [b2] b2 (au centre)
  [c2] c2 (à droite)
  [a3] a3 (en bas à gauche)
  [b3] b3 (en bas)
  *[c3] c3 (en bas à droite)
}
CanWinNow = Tu peux gagner maintenant.
RivalCanWin = { $is_next ->
  *[yes] { $rival } peut gagner en un coup.
  [no] { $rival } peut gagner à son prochain tour.
}
CanFork = Tu peux faire une fourchette : deux façons de gagner.
RivalReadyToFork = { $rival } menace de faire une fourchette : deux façons de gagner.
CanForceWin = Tu peux gagner à coup sûr.
OneMoveOnly = Un seul coup est possible.
OneSafeMove = Attention ! Un seul coup te sauve.
RivalWinsPerfectly = { $rival } peut gagner par un jeu parfait.
PlanToBuild = Aucune victoire immédiate : allonge ta ligne.
PlanToHinder = Aucune victoire immédiate : gêne { $rival }.
PlanToStart = Aucune victoire immédiate : lance une ligne.
PlanToAvoid = Évite d’aligner tes pions.
CanTakeBoard = Tu peux gagner une petite grille.
Beware = { $harm ->
  [OwnLine] Attention ! Ne complète pas ta ligne.
  [Uncovers] Ton plus vieux pion va s’effacer : cette ligne est en danger.
  [DropOnTop] Attention ! Un coup laisserait { $rival } jouer par-dessus et gagner.
  [SendsToWin] Attention ! N’envoie pas { $rival } dans une grille qui lui donne la partie.
  [BrokenLine] Ton plus vieux pion va s’effacer : sa ligne ne peut pas gagner.
  [Overline] Attention ! Une ligne trop longue ne gagne pas.
  [FreeChoice] Attention ! Avec le choix, { $rival } peut prendre une grille.
  *[SendsToTake] Attention ! { $rival } peut prendre une des grilles.
}
NobodyWinsNext = Aucune victoire immédiate.
LookAtLit = { $look ->
  [stones] Regarde les points éclairés.
  [discs] Regarde les trous éclairés.
  *[paper] Regarde les cases éclairées.
}
PressHintAgain = Rappuie sur Indice pour voir le coup.
Lit = Cases éclairées : { $cells }.
LitCell = { $cell }
PlayToWin = Joue { $cell } pour finir ta ligne et gagner.
PlayToBlock = Joue { $cell } pour bloquer cette ligne.
BlockInVain = Il lui reste un coup gagnant, qui peut lui échapper.
SecondThreat = { $cell } gagne aussi, mais cela peut lui échapper.
SecondThreatUnless = Il lui reste { $cell } pour gagner, sauf si { $blocker } bloque.
OtherThreat = { $rival } peut aussi gagner : { $cell }.
PlayToFork = Joue { $cell } pour faire une fourchette. Tu menaces alors de gagner en { $threats }.
RivalCouldFork = { $rival } aurait une fourchette en { $cell }.
PlayThereFirst = Joue { $cell } avant, pour l’éviter.
PlayToForceBlock = Joue { $cell } : il lui faudra plutôt te bloquer en { $threat }.
PlayToStopFork = Joue { $cell } pour l’éviter.
PlayThis = Joue { $cell }.
PlayAndStopFork = Joue { $cell }, qui prive aussi { $rival } de sa fourchette.
FirstReply = { $forks ->
  [yes] Si { $rival } joue { $defence }, joue { $reply } pour faire une fourchette : deux façons de gagner.
  *[no] Si { $rival } joue { $defence }, joue { $reply }.
}
LaterReply = { $forks ->
  [yes] Après { $defence }, joue { $reply } pour faire une fourchette : deux façons de gagner.
  *[no] Après { $defence }, joue { $reply }.
}
PlayOnlyMove = Joue { $cell }. Il n’y a pas d’autre coup.
HoldsTheDraw = C’est le seul coup qui assure le nul. Sinon, { $rival } peut gagner.
AnySquare = { $look ->
  [stones] Tous les points se valent. Essaie { $cell }.
  *[paper] Toutes les cases se valent. Essaie { $cell }.
}
TryThis = Essaie { $cell }.
MeritThreat = { $is_lost ->
  [yes] Ça semble ta meilleure chance : tu menaces de gagner en { $threat }.
  *[no] Ça semble bon : tu menaces de gagner en { $threat }.
}
MeritBuildsAndHinders = { $is_lost ->
  [yes] Ça semble ta meilleure chance : tu allonges ta ligne et tu gênes { $rival }.
  *[no] Ça semble bon : tu allonges ta ligne et tu gênes { $rival }.
}
MeritBuilds = { $is_lost ->
  [yes] Ça semble ta meilleure chance : tu allonges ta ligne.
  *[no] Ça semble bon : tu allonges ta ligne.
}
MeritHinders = { $is_lost ->
  [yes] Ça semble ta meilleure chance : tu gênes { $rival } sur sa ligne.
  *[no] Ça semble bon : tu gênes { $rival } sur sa ligne.
}
MeritRoom = { $is_lost ->
  [yes] { $lines ->
    [one] Ça semble ta meilleure chance : une ligne peut passer par là.
    *[other] Ça semble ta meilleure chance : { $lines } lignes peuvent passer par là.
  }
  *[no] { $lines ->
    [one] Ça semble bon : une ligne peut passer par là.
    *[other] Ça semble bon : { $lines } lignes peuvent passer par là.
  }
}
MeritWaits = C’est un coup d’attente, qui ne change aucune ligne.
MeritNoLine = Ainsi, tu ne fais pas de ligne.
MeritTakes = Tu prends { $board }.
MeritSends = Tu envoies { $rival } dans { $board }, qui n’est pas encore à sa portée.
Pitfall = { $harm ->
  [OwnLine] En jouant { $cell }, tu ferais une ligne et perdrais.
  [Uncovers] Ton pion en { $cell } va s’effacer, et { $rival } pourra y gagner.
  [DropOnTop] Jouer { $cell } laisserait { $rival } jouer par-dessus et gagner.
  [SendsToWin] Jouer { $cell } laisserait { $rival } prendre une grille et gagner.
  [BrokenLine] Ton pion en { $cell } va s’effacer : sa ligne ne peut pas gagner.
  [Overline] Jouer { $cell } ferait une ligne trop longue pour gagner.
  [FreeChoice] Jouer { $cell } laisserait { $rival } choisir une grille et la prendre.
  *[SendsToTake] Jouer { $cell } enverrait { $rival } dans une grille à sa portée.
}
MayNotBlock = { $player } ne peut pas bloquer en { $cell } : ce point est interdit.
WaitingThreat = { $is_odd ->
  [yes] Tout tient à une menace impaire en { $cell }, à la rangée { $row } en partant du bas : avec le meilleur jeu, { $rival } n’a plus de coup sûr et doit jouer dessous.
  *[no] Tout tient à une menace paire en { $cell }, à la rangée { $row } en partant du bas : avec le meilleur jeu, { $rival } n’a plus de coup sûr et doit jouer dessous.
}
LostAt = { $is_proved ->
  [yes] { $player } a perdu au coup { $number }, { $cell }.
  *[no] { $player } a sans doute perdu au coup { $number }, { $cell }.
}
MissedWinAt = { $is_proved ->
  [yes] { $player } a raté la victoire au coup { $number }, { $cell }.
  *[no] { $player } a sans doute raté la victoire au coup { $number }, { $cell }.
}
WonFromStart = { $player } pouvait gagner à coup sûr dès le début.
NoMistake = Personne n’a fait d’erreur. Bien joué !
NoDecidingMove = Aucun coup ne semble avoir été décisif.
Played = { $player } a joué { $cell }.
PlayedAndWon = { $player } a joué { $cell } et gagné.
PlayedAFoul = { $player } a joué { $cell }, un coup interdit, et perdu.
PlayedAndTook = { $player } a joué { $cell } et pris { $board }.
FellInto = { $harm ->
  [OwnLine] Cela fait une ligne : perdu.
  [Uncovers] Le pion en { $cell } s’est effacé, et { $rival } pouvait y gagner.
  [DropOnTop] { $rival } pouvait jouer par-dessus et gagner.
  [SendsToWin] { $rival } pouvait prendre une grille et gagner.
  [BrokenLine] Le pion en { $cell } s’est effacé : pas de ligne, donc.
  [Overline] Ligne trop longue pour gagner.
  [FreeChoice] { $rival } pouvait choisir une grille et la prendre.
  *[SendsToTake] Cela a envoyé { $rival } dans une grille à sa portée.
}
PlayedPastWin = { $player } a joué { $cell }, mais pouvait gagner en { $win }.
PlayedToBlock = { $player } a joué { $cell } pour bloquer { $rival }.
PlayedAFork = { $player } a joué { $cell } et fait une fourchette : deux façons de gagner.
PlayedAgainstFork = { $player } a joué { $cell } et paré, pour l’heure, une fourchette.
PlayedNoBlock = { $player } a joué { $cell } sans bloquer { $rival }.
PlayedAwayWin = { $is_proved ->
  [yes] { $player } a joué { $cell } et laissé filer la victoire.
  *[no] { $player } a joué { $cell } et semble avoir laissé filer la victoire.
}
PlayedWeakly = { $player } a joué { $cell }, ce qui semble faible.
AllowedFork = Cela offre à { $rival } une fourchette en { $cell }.
AllowedWin = { $is_threat ->
  [yes] { $rival } pouvait alors gagner à coup sûr, par une menace en { $cell }.
  *[no] { $rival } pouvait alors gagner à coup sûr en jouant { $cell }.
}
WinningAfterThat = Après cela, { $player } semble tenir la victoire.
ForcesWin = { $player } peut gagner à coup sûr.
Unstoppable = Rien ne pouvait empêcher { $player } de gagner.
NoDefenceFound = { $player } peut gagner, et le coach n’a pas trouvé mieux.
GameDrawn = La partie est nulle.
PerfectlyDrawn = Un jeu parfait mène au nul.
SeemsWinning = { $player } semble tenir la victoire.
SeemsBetter = { $player } semble avoir l’avantage.
LooksEven = La partie semble égale.
BetterWas = { $benefit ->
  [Blocks] Mieux valait { $cell }, qui bloque.
  [Forks] Mieux valait { $cell }, qui fait une fourchette.
  [Wins] Mieux valait { $cell }, qui gagne à coup sûr.
  [Draws] Mieux valait { $cell }, qui assure le nul.
  [StopsFork] Mieux valait { $cell }, qui pare une fourchette.
  *[Unproved] Mieux valait { $cell }.
}
SeemsBetterToPlay = { $benefit ->
  [Blocks] Il semble préférable de jouer { $cell }, qui bloque.
  [Forks] Il semble préférable de jouer { $cell }, qui fait une fourchette.
  [Wins] Il semble préférable de jouer { $cell }, qui gagne à coup sûr.
  [Draws] Il semble préférable de jouer { $cell }, qui assure le nul.
  [StopsFork] Il semble préférable de jouer { $cell }, qui pare une fourchette.
  *[Unproved] Il semble préférable de jouer { $cell }.
}
ProvedWin = Prouvé : { $player } gagne en jouant parfaitement.
ProvedDraw = Prouvé : un jeu parfait mène au nul.
EstimatedLead = Estimation : +{ $lead } sur 100 pour { $player }.
BestLine = Meilleure suite : { $cells }.

## Typing, the review and Invite

HowToType = Tape une case, comme b2, ou grille, annuler, indice, analyse ou rejouer. Échap quitte ce champ.
NoHintNow = La partie est finie. Tape analyse ou rejouer.
NoReviewYet = Finis la partie pour l’analyser.
NoMoveYet = Personne n’a encore joué.
RowRead = Rangée { $number } : { $cells }.
ColumnRead = Colonne { $letter } : { $cells }.
DiagonalsRead = En descendant à droite : { $down }. En montant à droite : { $up }.
MarksRead = { $look ->
  [paper] { $player }, { $mark } : { $cells }.
  *[stones] { $player } : { $cells }.
}
NotInGame = { $player } n’est pas dans la partie.
CellRead = { $cell } { $content }
CellsRead = { $from } à { $to } { $content }
HoldsMark = { $mark }
HoldsNothing = vide
HoldsValue = vide ({ $value })
NotAnEntry = { $text } n’est ni une case ni une commande : tape une case, comme b2, ou aide
NeedsColumn = ajoute à { $text } sa lettre de colonne, comme b2
CountOffBoard = { $counted ->
  *[Cell] la case { $given } sort de cette grille { $width }x{ $height } : elles vont de 1 à { $last }
  [Row] la rangée { $given } sort de cette grille { $width }x{ $height } : elles vont de 1 à { $last }
  [Column] la colonne { $given } sort de cette grille { $width }x{ $height } : elles vont de 1 à { $last }
}
SeekingVerdict = Recherche du coup décisif…
ReviewStep = Coup { $step } sur { $count }.
ReviewStart = La grille avant le premier coup. Joue dessus pour tester une variante.
NotYetJudged = Le coach n’a pas encore vu ce coup joué par { $player }.
ReviewClosed = L’analyse est fermée.
Annotation = Commentaire : { $text }
PlainMove = Coup { $number }, { $player }, { $cell }
DecidingMove = Coup { $number }, { $player }, { $cell }, le coup décisif
MistakenMove = Coup { $number }, { $player }, { $cell }, une erreur
DoubtfulMove = Coup { $number }, { $player }, { $cell }, douteux
TryAgainFromHere = Réessayer d’ici
PlayOnFromHere = Continuer d’ici
NothingBetter = Aucune amélioration sûre trouvée
PractisingAs = Tu joues pour { $player }, contre l’ordinateur.
SideLineStep = Variante, coup { $count }.
SideLineHeading = Variante depuis le coup { $number }
SideLineLeft = Retour à la partie.
SideLineOver = La variante est finie. Recule pour essayer un autre coup.
LookingDeeper = Recherche : { $seconds } s…
LookedFor = Recherche de { $seconds } s.
LookDeeper = Approfondir
StopLooking = Stop
HowLinksWork = Envoie ce lien. Après chaque coup, ton ami et toi vous en envoyez un nouveau.
HowLiveWorks = Envoie ce lien à tes amis ou fais-le scanner : chacun voit aussitôt les coups des autres.
GameLink = Lien de partie
InvitationLink = Lien d’invitation
CopyByHand = Ce navigateur n’a pas copié le lien. Il est sélectionné : copie-le.

## My games

ListedRules = { $rules ->
  [classic] { $width }×{ $height }, { $in_a_row } à aligner
  [ultimate] { $name }
  [exact] { $name }, { $width }×{ $height }
  [renju] { $name }
  *[other] { $name }, { $width }×{ $height }, { $in_a_row } à aligner
}
ListedOpening = { $rules }, { $opening ->
  [swap] Swap
  *[swap2] Swap2
}
ListedPerson = { $player }
ListedComputer = { $is_named ->
  [yes] { $player } ({ $level })
  *[no] Ordinateur ({ $level })
}
Versus = { $first } contre { $next }
Unfinished = { $count ->
  [one] Inachevée, { $count } coup
  *[other] Inachevée, { $count } coups
}
WonBy = { $player } a gagné
WonByComputer = L’ordinateur a gagné
InPractice = Entraînement : { $result }
ListedStudy = { $count ->
  [one] Étude, { $count } coup
  *[other] Étude, { $count } coups
}
NoGamesYet = Rien pour l’instant. Chaque partie jouée sera gardée ici.
NoGameFound = Aucune partie ne correspond.
SetAside = Entrées abîmées mises de côté : { $count }. Tout le reste est là.
LastBackup = { $date ->
  [none] Ce navigateur peut effacer tes parties. Tu n’as pas encore de sauvegarde.
  *[other] Ce navigateur peut effacer tes parties. Dernière sauvegarde : { $date }.
}
GameDeleted = Partie supprimée.
GameUndeleted = La partie est remise dans la liste.
GameGone = Cette partie n’est plus là.
NameOfLevel = { $seat ->
  [beginner] Débutant
  [easy] Facile
  [medium] Moyen
  [hard] Difficile
  *[best] Expert
}
RunOfWins = Deux victoires de suite !
RunOfLosses = Un niveau plus facile ?
DrawIsPrize = Personne ne peut faire mieux !
TryLevel = Monter : { $level }
TryEasierLevel = Descendre : { $level }
TryGame = Essayer { $name }
Stars = Étoiles : { $levels }
StarEarned = Une étoile au niveau { $level } !
Streak = Jours de suite : { $count }
FileRefused = « { $name } » n’a pas été ouvert : { $error }.
FileUnreadable = « { $name } » n’a pas pu être lu.
NoRecord = « { $name } » n’est pas une partie : SGF, .psq ou liste de coups.
IsItGomoku = Ce fichier indique le go ou un autre jeu. Est-ce du gomoku ?
NoResult = Le fichier ne donne pas de résultat.
GamesOfFile = Parties dans ce fichier : { $count }
GameUnreadable = La partie { $number } ne peut pas être ajoutée : { $error }.
NoGameChosen = Coche d’abord une partie.
GamesAdded = Parties ajoutées : { $count }.
GamesNotStored = Ce navigateur n’a pas pu garder les parties.
OpenedFirstGame = Seule la première partie est ouverte.
SavedAs = Enregistrement : « { $name } ». Regarde dans tes téléchargements.
BackupRead = { $count ->
  [0] Sauvegarde lue : aucune nouvelle partie.
  [one] Sauvegarde lue : { $count } partie ajoutée.
  *[other] Sauvegarde lue : { $count } parties ajoutées.
}
ResultsRead = Sa progression dans les défis est ajoutée.
NothingNew = Rien de nouveau dans cette sauvegarde.
NoRoomToRestore = Le stockage est plein : la sauvegarde n’a été lue qu’en partie. Parties ajoutées : { $count }. Fais de la place et recommence.
NoBackup = « { $name } » n’est pas une sauvegarde de ce jeu. Rien n’a changé.
DamagedBackup = « { $name } » est abîmé ou incomplet. Rien n’a changé.
NewerBackup = « { $name } » vient d’une version plus récente du jeu. Rien n’a changé. Recharge la page et réessaie.
BackupTooLong = « { $name } » est trop gros pour une sauvegarde : { $megabytes } Mo au plus. Rien n’a changé.
NowhereToRestore = Ce navigateur ne peut rien enregistrer : sauvegarde non lue.

## Records

Record = { $kind }
RecordTooLong = le fichier est trop long : { $megabytes } Mo au plus
NestedTooDeep = les variantes sont trop imbriquées : { $most } niveaux au plus
RecordCutShort = le fichier est incomplet : parenthèse ou crochet non fermé
NoMoves = le fichier n’a aucun coup
ForeignFormat = son format est { $name }, et seuls SGF, .psq, le texte de PlayOK et les listes de coups sont lus
NotSgf = le fichier est abîmé vers { $text }
OtherGame = { $is_go ->
  [yes] c’est une partie de go : celles de gomoku ont GM[4]
  *[no] c’est une partie d’un autre jeu : son GM est { $text }, et celui du gomoku est 4
}
NotASize = { $text } n’est pas une taille de grille, comme 15x15
NotAPoint = le coup { $number }, { $text }, n’est pas un point de la grille
NotASetUpPoint = une pierre est posée en { $text }, qui n’est pas un point de la grille
Pass = au coup { $number }, un joueur passe, ce que ce jeu ne permet pas
OutOfTurn = le coup { $number } n’est pas joué par le bon joueur
SetUpStones = des pierres sont posées avant le coup { $number }, ce qui ne se fait qu’au début
NotForSgf = SGF ne note que le gomoku à deux, en règles classiques, Exactement cinq ou Renju
NotForPsq = psq ne note que le gomoku à deux, en règles classiques, depuis une grille vide

## Puzzles

ToWin = { $count ->
  [1] { $mark } gagne en un coup
  *[other] { $mark } gagne en { $count } coups
}
ToStop = { $count ->
  [1] { $mark } doit empêcher { $other } de gagner en un coup
  *[other] { $mark } doit empêcher { $other } de gagner en { $count } coups
}
ToKeepWin = { $mark } doit trouver un coup gagnant
ToHoldDraw = { $mark } doit assurer le nul
LadderHeading = Défi { $number } : { $chapter }
OnceMore = Déjà raté : défi { $number }
TodaysPuzzle = Défi du jour
SetHeading = { $number } sur { $count } : { $title }
FromYourGame = Tiré de ta partie
PuzzleOpened = { $heading }. La grille fait { $width } sur { $height }. { $task }.
HowToHearMarks = Sur la grille, appuie sur 1 ou 2 pour écouter les pions.
MarkPut = { $mark } en { $cell }.
Checking = Je vérifie…
RightMove = C’est ça !
KeepGoing = { $count ->
  [1] C’est ça ! Trouve ton dernier coup.
  *[other] C’est ça ! Encore { $count } coups pour gagner.
}
StillThreatened = Coup sans danger, mais la menace est toujours là. Arrête-la.
PuzzleSolved = Réussi ! Bravo.
WrongAndLoses = Pas { $cell } : { $mark } joue { $reply } et gagne. Réessaie.
WinsTooSlowly = { $cell } gagne aussi, mais moins vite : { $mark } résiste avec { $reply }. Réessaie.
FallsShort = Pas { $cell } : { $mark } répond { $reply }, et tu ne peux plus gagner à temps. Réessaie.
LosesAtOnce = Pas { $cell } : tu fais une ligne et tu perds. Réessaie.
EndsInDraw = Pas { $cell } : la partie finit par un nul. Réessaie.
TakenBack = Ton coup est annulé.
NotJudged = Cet appareil n’a pas pu juger { $cell } à temps : le coup est annulé.
LookAtMarks = Regarde les pions éclairés.
LookAtRow = Regarde la rangée { $number }.
PlayHere = Joue { $cell }.
NoSolutionFound = Cet appareil n’a pas trouvé de solution.
WatchSolution = Regarde…
SolutionShown = La solution : { $line }.
NotInPuzzle = Dans un défi, tape une case, ou grille, indice, solution, rejouer ou suivant.
NextPuzzle = Suivant
SkipPuzzle = Passer
ShareResult = Partager
ToReview = Analyse
PuzzlesLeft = Retour à ta partie.
BackInReview = Retour à l’analyse.
NewsOfGame = Il y a du nouveau dans ta partie. Appuie sur Fermer pour voir.
NoSuchPuzzle = Il n’y a pas de défi { $text }. Ils vont de 1 à { $last }.
DamagedSet = Cette série de défis est abîmée ou incomplète. Redemande son lien.
TooManyInSet = Cette série a trop de défis. La limite est { $most }.
SetOverSize = Cette série est trop longue. La limite est { $kilobytes } Ko.
TwiceInSet = Cette série a deux fois le même défi.
PuzzlesTitle = Défis
NameOfChapter = { $key ->
  *[win-in-one] Gagne en 1 coup
  [block] Bloque
  [fork] Fourchette
  [stop-a-fork] Pare la fourchette
  [hold-the-draw] Assure le nul
  [win-in-two] Gagne en 2 coups
  [win-in-three] Gagne en 3 coups
  [fours] Les quatre
  [threes] Les trois
  [long-attacks] Longues attaques
  [gravity] Gravité
  [ultimate] Super morpion
  [vanish] Éphémère
  [misere] Misère
  [exact] Exactement cinq
  [renju] Renju
  [odd-and-even] Menaces paires et impaires
}
ChapterIdea = { $key ->
  *[win-in-one] Trouve la case qui complète ta ligne.
  [block] S’il ne manque qu’une case à l’autre joueur, prends-la avant lui.
  [fork] Crée deux façons de gagner à la fois : on ne peut en bloquer qu’une.
  [stop-a-fork] Repère où l’autre joueur aurait deux façons de gagner, et empêche-le.
  [hold-the-draw] Regarde plus loin et trouve un coup qui ne perd pas.
  [win-in-two] Sur une grande grille, une ligne ouverte aux deux bouts est aussi une fourchette.
  [win-in-three] Crée une menace qui oblige à répondre, puis la fourchette.
  [fours] Un quatre doit être bloqué aussitôt : chaque quatre te donne donc un coup gratuit.
  [threes] Un trois ouvert doit être bloqué : fais-en deux à la fois, ou un trois et un quatre.
  [long-attacks] Enchaîne les quatre et les trois, sans jamais laisser l’autre joueur souffler.
  [gravity] Les pions tombent : celui qui te bloque peut t’ouvrir la case du dessus.
  [ultimate] Ta case envoie l’autre joueur dans une petite grille : envoie-le là où il ne peut pas t’arrêter.
  [vanish] Les vieux pions s’effacent : attaque là où un blocage va partir.
  [misere] Une ligne fait perdre : ne laisse aucune case sûre à l’autre joueur.
  [exact] Six alignés ne gagnent pas : il en faut exactement cinq.
  [renju] Noir ne peut pas jouer sur un point interdit : avec Blanc, fais un quatre qu’il faut bloquer là.
  [odd-and-even] Compte les rangées depuis le bas. Quand la grille se remplit, qui a commencé obtient les impaires et l’autre les paires : crée une menace dans une rangée à toi.
}
ChapterEnd = { $is_whole ->
  [yes] Tu as réussi tout le chapitre !
  *[no] C’est la fin du chapitre. Tu pourras revenir faire le reste.
}
StartOrContinue = { $has_begun ->
  [yes] Continuer
  *[no] Commencer
}
NextChapter = Chapitre suivant
MissedPuzzles = Défis ratés
MissedCount = { $count } à retenter
SolvedCount = { $solved ->
  [one] { $solved } réussi sur { $count }
  *[other] { $solved } réussis sur { $count }
}
Tally = { $solved ->
  [one] { $solved } réussi sur { $count }, dont { $first } au premier essai et { $helped } avec aide ou en réessayant.
  *[other] { $solved } réussis sur { $count }, dont { $first } au premier essai et { $helped } avec aide ou en réessayant.
}
PuzzleResult = { $result ->
  [first] Réussi au premier essai
  [helped] Réussi avec aide ou en réessayant
  *[unsolved] Pas encore réussi
}
NumberedResult = Défi { $number } : { $result }
DailyResult = Défi de morpion du { $date } : { $result }.
SetResult = { $title } : { $tally } { $marks }
Copied = Copié. Colle-le dans un message.
NotCopied = Ce navigateur ne l’a pas copié. Il est sélectionné : copie-le.
OwnSet = Créer une série
OwnSetCount = { $count ->
  [0] Tes propres défis, en un lien
  [one] Déjà { $count } défi
  *[other] Déjà { $count } défis
}
SetTitle = { $text }
UntitledSet = Une série de défis
TrySet = Essayer
Proving = Recherche d’un défi dans cette position…
PuzzleAdded = Défi { $number } ajouté : { $task }.
RemovePuzzle = Retirer le défi { $number }
PuzzleRemoved = Le défi est retiré.
SetCleared = La série est vide. Les liens déjà envoyés marchent toujours.
SetChanged = La série a changé dans un autre onglet : rien n’est retiré.
HintsAreOff = Non ajouté : pas d’indices jusqu’à la fin de la partie.
SetPutBack = C’est remis dans la série.
PuzzlesAreForTwo = Non ajouté : il faut une partie à deux.
NothingLeftToSolve = Non ajouté : la partie est finie. Choisis une position précédente.
AllMovesLose = Non ajouté : { $mark } perd quel que soit le coup.
NoWrongMove = Non ajouté : tous les coups se valent, il n’y a donc rien à trouver.
WinTooDeep = Non ajouté : { $mark } peut gagner, mais c’est trop long à calculer exactement. Essaie plus loin dans la partie.
NothingToProve = Non ajouté : aucune victoire forcée ni menace à parer n’a pu être prouvée ici.
SetIsFull = Non ajouté : { $most } défis au plus par série.
SetTooLong = Non ajouté : le lien serait trop long.
AlreadyInSet = Ce défi est déjà dans la série.
TitleTooLong = Ce titre est trop long : { $most } caractères au plus.

## Live play

Unreachable = Pas de connexion à la partie en direct. Nouvel essai…
BrokerRefused = { $thing ->
  [Topic] Le serveur a refusé le sujet de cette partie : { $reason }.
  [Message] Le serveur refuse les messages de cette taille : { $reason }.
  [Session] Le serveur a coupé la connexion : { $reason }.
  *[Connection] Le serveur a refusé la connexion : { $reason }.
}
NobodyThere = On attend que ton ami rouvre cette partie.
NewerVersion = Un ami a une version plus récente. Recharge la page.
SeatsFree = { $count ->
  [one] On attend l’arrivée d’un ami.
  *[other] On attend l’arrivée de { $count } amis.
}
Joined = { $player } est là.
Away = { $count ->
  [one] { $players } n’est pas là pour l’instant.
  *[other] { $players } ne sont pas là pour l’instant.
}
IsItYou = C’est toi ?
TakeSeat = Je joue { $mark }
HasLeft = { $player } quitte la partie. Les autres continuent.
YouHaveLeft = Tu as quitté cette partie. Les autres continuent.
IsBack = Revoilà { $player }.
YouPlay = Tu joues { $mark }.
YouAre = Tu es { $player }.
AwaitingMove = On attend { $player }.
Watching = Les places sont prises. Tu regardes.
Watchers = { $count ->
  [one] { $count } spectateur.
  *[other] { $count } spectateurs.
}
AsksToUndo = { $player } demande à annuler.
AsksToRestart = { $player } demande à rejouer.
AsksForRematch = { $player } demande une revanche.
AsksToPlayOn = { $player } demande à continuer sans { $players }.
AsksForSeat = Un autre navigateur demande à jouer comme { $player }.
AwaitingAnswer = On attend une réponse…
SaidNo = { $player } a dit non.
TookItBack = { $player } retire sa demande.
ConfirmResign = { $players ->
  [2] Abandonner la partie ?
  *[other] Abandonner ? Les autres continueront.
}
ConfirmPlayOn = { $rest ->
  [1] Finir la partie par la défaite de { $players } ?
  *[other] Continuer sans { $players } ?
}
FixedWhileLive = Cela ne se change pas en direct.
OnlyOwnName = En direct, chaque joueur choisit son propre nom.

## Study

StudyTip = Joue pour chaque camp, ou crée une position.
StudyStart = Position de départ.
StudyClosed = L’étude est fermée.
StudyAfterEnd = Cette partie pourra être étudiée une fois finie.
StudyIsOver = Cette variante est finie. Recule pour essayer un autre coup.
LinePromoted = La variante passe en premier.
AlreadyMainLine = C’est déjà la ligne principale.
LineDeleted = Supprimé à partir de ce coup. Annuler le rétablit.
NoMoveToDelete = Va d’abord sur un coup.
NoOtherLine = Ce coup n’a pas de variante.
ChangeUndone = Le dernier changement est annulé.
ChangeRedone = Le changement est rétabli.
NoChangeToUndo = Aucun changement à annuler.
NoChangeToRedo = Aucun changement à rétablir.
BoardTurned = La grille a pivoté.
BoardMirrored = La grille est inversée en miroir.
TextTooLong = Ce texte est trop long : { $most } caractères au plus.
MoreLines = { $count } de plus
DrawnOnBoard = Marqué sur la grille : { $things }.
DrawnLabel = { $text } en { $cell }
DrawnShape = { $shape ->
  [Triangle] un triangle en { $cell }
  [Square] un carré en { $cell }
  [Circle] un cercle en { $cell }
  *[Cross] une croix en { $cell }
}
SetUpTip = Touche pour poser un pion, retouche pour l’enlever.
Impossible = Impossible : { $error }.
SetUpDone = La position est prête. À { $player } de jouer.
SetUpAsNew = C’est une nouvelle étude. L’autre reste dans Mes parties.
BoardCleared = La grille est vide.
Analyse = Analyser
SearchFigures = Profondeur { $depth }, { $speed } positions/s.
SearchProved = Prouvé.
SearchStopped = Arrêté.
WinsIn = Gagne en { $count }
LosesIn = Perd en { $count }
MoveWins = Gagne
MoveLoses = Perd
MoveDraws = Nul
Percent = { $percent } %
CandidateName = { $verdict } : { $cells }.
PictureCopied = L’image est copiée.
PictureNotCopied = Ce navigateur n’a pas copié l’image. Enregistre-la.
PictureNotMade = Ce navigateur n’a pas pu créer l’image.

## How the computer thinks

TreeLegend = Sous chaque grille, qui doit jouer et la valeur : +1 si { $first } gagne, 0 si nul, −1 si { $second } gagne. Touches-en une pour l’ouvrir.
TreeIsPruned = Alpha-bêta ignore ce qui ne peut pas changer le choix : ≤ et ≥ ne sont que des bornes. Touche une grille grisée pour voir pourquoi.
TreeIsFolded = Des grilles identiques par rotation ou en miroir ont la même valeur : une seule suffit.
TreeTooLarge = L’arbre se dessine pour deux joueurs, avec 9 cases libres au plus. Essaie l’exemple.
PlayWalk = Lecture
WalkTooLong = Le parcours demande { $most } cases libres au plus. Joue quelques coups, ou essaie l’exemple.
WalkBegins = { $is_max ->
  [yes] À { $mark } de jouer : il essaie chaque coup pour trouver la valeur la plus haute.
  *[no] À { $mark } de jouer : il essaie chaque coup pour trouver la valeur la plus basse.
}
WalkTries = { $mark } essaie { $cell }, et c’est à { $next } de jouer.
WalkEndsInWin = { $mark } essaie { $cell } et { $winner } gagne : cette grille vaut { $worth }.
WalkEndsInDraw = { $mark } essaie { $cell } et c’est match nul : cette grille vaut 0.
WalkPicks = { $is_max ->
  [yes] { $mark } prend le maximum de { $worths } : cette grille vaut { $worth }.
  *[no] { $mark } prend le minimum de { $worths } : cette grille vaut { $worth }.
}
WalkTakesOnly = { $mark } n’a essayé qu’un coup ici, donc cette grille prend sa valeur : { $worth }.
WalkSkips = { $mark } peut obtenir { $worth } ici, mais { $rival } a déjà { $elsewhere } ailleurs et peut éviter cette branche. Coups ignorés : { $count }.
WalkChooses = { $mark } joue { $cell }.
TreeRoot = Position de départ.
TreeAfter = Après { $cells }.
TreeTurn = À { $mark } de jouer.
TreeFinished = La partie est finie.
TreeWorth = Valeur : { $worth }.
TreeSkipped = Ignorée.
TreeBest = Dans la meilleure suite.
TreeImages = Elle représente { $count } grilles symétriques.
TreeCensus = Parties complètes : { $games }. Positions différentes : { $positions }, ou { $classes } aux symétries près.
