check-colour-blue = Blau
check-blue-wins = Siege von Blau

check-paste-label = Füge die Ausgabe deines Programms ein
check-conventions = Wie in der Aufgabe werden die Spalten ab 0 gezählt, und Blau ist { $colour }.
check-intro = Die Ausgabe wird mit den richtigen Zahlen verglichen. Weicht sie ab, siehst du, welcher Fehler zu deinen Zahlen führt.
check-intro-deeper = Jede Ebene grenzt weiter ein, welches Brett dein Programm falsch beurteilt.
check-counting = Der Baum wird so gezählt, wie es die einzelnen fehlerhaften Programme tun würden…
check-worker-failed = Das Hintergrundprogramm zum Zählen ist ausgefallen. Schließ dieses Fenster und drück „Noch einmal“.
check-go-deeper = Eine Ebene tiefer
check-back-one-level = Eine Ebene zurück
check-back-to-start = Zurück zum Start
check-start-instruction = Starte dein Programm auf diesem Brett: { $position }.
check-start-position = { $count ->
    [one] nach dem Zug { $moves }, mit { $colour } am Zug
   *[other] nach den Zügen { $moves }, mit { $colour } am Zug
}

check-unreadable = Das lässt sich nicht prüfen: { $reason }.
check-limited = Die Ausgabe für { $size } wurde nicht geprüft: { $reason }. Lass dein Programm auf einem kleineren Brett laufen.

check-error-too-long = Der Text ist größer als { $megabytes } MB, dabei hat eine Ausgabe nur wenige Zeilen
check-error-no-figures = Es wurde keine Zeile wie „NetWins for column 0: 112“ gefunden
check-error-estimate = Zeile { $line }: Das ist eine Schätzung, und nur exakte Zahlen lassen sich prüfen
check-error-column-number = Zeile { $line }: Keine Spalte hat diese Nummer
check-error-too-many-boards = Zeile { $line }: Die Spalten beginnen von vorn, und es werden höchstens { $count } Bretter auf einmal geprüft
check-error-not-whole-number = Zeile { $line }: Eine Zahl ist keine ganze Zahl oder viel zu lang
check-error-figure-before-column = Zeile { $line }: Eine Zahl steht vor der ersten Zeile mit „NetWins for column“
check-error-duplicate-figure = Zeile { $line }: Für Spalte { $column } gibt es diese Angabe schon

check-right = Deine Zahlen stimmen für { $setup }.
check-right-where-understood = Die erkannten Zahlen stimmen für { $setup }.
check-setup-after-moves = { $count ->
    [one] nach dem Zug { $moves }
   *[other] nach den Zügen { $moves }
}
check-setup-wins-taken = mit Sofortsieg
check-setup-wins-not-taken = ohne Sofortsieg
check-setup-columns-from-one = Spalten ab 1 gezählt
check-figures-match = { $count ->
    [one] Die einzige Zahl stimmt.
   *[other] Alle { $count } Zahlen stimmen.
}
check-only-some-columns = { $count ->
    [one] Deine Ausgabe enthält nur die Spalte { $columns }.
   *[other] Deine Ausgabe enthält nur die Spalten { $columns }.
}

check-position-to-move = { $rules }; { $colour } am Zug
check-position-won = { $rules }; die Partie ist vorbei: { $colour } gewinnt
check-position-drawn = { $rules }; die Partie ist vorbei: Unentschieden
check-position-wins-taken = mit Sofortsieg

check-other-columns = Die Spalten in deiner Ausgabe passen nicht zu den offenen Spalten dieses Bretts.
check-differs-again = Deine Zahlen weichen auch auf diesem Brett ab.
check-too-little-evidence = Deine Zahlen sind falsch, aber diese Ausgabe reicht nicht, um den Grund zu nennen.
check-no-known-mistake = Kein bekannter Fehler führt zu diesen Zahlen, weder allein noch zusammen mit einem zweiten.
check-no-checked-mistake = Keiner der geprüften Fehler führt zu diesen Zahlen.
check-one-mistake = { $figures ->
    [one] Ein Fehler erklärt deine einzige Zahl.
   *[other] Ein Fehler erklärt alle deine { $figures } Zahlen.
}
check-several-mistakes = { $figures ->
    [one] { $mistakes } Fehler zusammen erklären deine einzige Zahl.
   *[other] { $mistakes } Fehler zusammen erklären alle deine { $figures } Zahlen.
}
check-several-explanations = { $figures ->
    [one] Es gibt { $explanations } Erklärungen, und jede ergibt deine einzige Zahl.
   *[other] Es gibt { $explanations } Erklärungen, und jede ergibt alle deine { $figures } Zahlen.
}

check-cannot-tell-apart = Es wurde kein kleines Brett gefunden, auf dem sie sich unterscheiden. Prüfe darum jede einzeln:
check-tell-apart-on-empty-board = Um sie zu unterscheiden, starte dein Programm auf dem leeren Brett ({ $rules }).
check-tell-apart-after-moves = { $count ->
    [one] Um sie zu unterscheiden, starte dein Programm nach dem Zug { $moves }, mit { $colour } am Zug.
   *[other] Um sie zu unterscheiden, starte dein Programm nach den Zügen { $moves }, mit { $colour } am Zug.
}
check-see-net-wins = Schau, was es für Spalte { $column } als Nettosiege ausgibt:
check-see-red-wins = Schau, was es für Spalte { $column } als Siege von Rot ausgibt:
check-see-blue-wins = Schau, was es für Spalte { $column } als Siege von Blau ausgibt:
check-see-draws = Schau, was es für Spalte { $column } als Unentschieden ausgibt:
check-see-calls = Schau, was es für Spalte { $column } als Rekursionsaufrufe ausgibt:
check-explanation-value = { $explanation }: { $value }

check-left-unchecked = Aus Mangel an Zeit oder Arbeitsspeicher nicht geprüft: { $explanations }.
check-other-explanations = { $count ->
    [one] { $count } weitere Erklärung
   *[other] { $count } weitere Erklärungen
}
check-advice-smaller-board = Mit einem kleineren Brett geht es schneller.

check-label-rows = Findet nie eine waagerechte Linie
check-fault-rows = { $certainty ->
   *[SURE] Dein Programm findet nie eine waagerechte Linie.
    [POSITION] Von dieser Stellung aus findet dein Programm nie eine waagerechte Linie.
    [PERHAPS] Vielleicht findet dein Programm nie eine waagerechte Linie.
}

check-label-columns = Findet nie eine senkrechte Linie
check-fault-columns = { $certainty ->
   *[SURE] Dein Programm findet nie eine senkrechte Linie.
    [POSITION] Von dieser Stellung aus findet dein Programm nie eine senkrechte Linie.
    [PERHAPS] Vielleicht findet dein Programm nie eine senkrechte Linie.
}

check-label-rising-diagonals = Findet nie eine Diagonale, die nach rechts ansteigt
check-fault-rising-diagonals = { $certainty ->
   *[SURE] Dein Programm findet nie eine Diagonale, die nach rechts ansteigt.
    [POSITION] Von dieser Stellung aus findet dein Programm nie eine Diagonale, die nach rechts ansteigt.
    [PERHAPS] Vielleicht findet dein Programm nie eine Diagonale, die nach rechts ansteigt.
}

check-label-falling-diagonals = Findet nie eine Diagonale, die nach rechts abfällt
check-fault-falling-diagonals = { $certainty ->
   *[SURE] Dein Programm findet nie eine Diagonale, die nach rechts abfällt.
    [POSITION] Von dieser Stellung aus findet dein Programm nie eine Diagonale, die nach rechts abfällt.
    [PERHAPS] Vielleicht findet dein Programm nie eine Diagonale, die nach rechts abfällt.
}

check-label-top-row = Übersieht Linien entlang der obersten Reihe
check-fault-top-row = { $certainty ->
   *[SURE] Dein Programm übersieht Linien entlang der obersten Reihe.
    [POSITION] Von dieser Stellung aus übersieht dein Programm Linien entlang der obersten Reihe.
    [PERHAPS] Vielleicht übersieht dein Programm Linien entlang der obersten Reihe.
}

check-label-bottom-row = Übersieht Linien entlang der untersten Reihe
check-fault-bottom-row = { $certainty ->
   *[SURE] Dein Programm übersieht Linien entlang der untersten Reihe.
    [POSITION] Von dieser Stellung aus übersieht dein Programm Linien entlang der untersten Reihe.
    [PERHAPS] Vielleicht übersieht dein Programm Linien entlang der untersten Reihe.
}

check-label-first-column = Übersieht senkrechte Linien in der ersten Spalte
check-fault-first-column = { $certainty ->
   *[SURE] Dein Programm übersieht senkrechte Linien in der ersten Spalte.
    [POSITION] Von dieser Stellung aus übersieht dein Programm senkrechte Linien in der ersten Spalte.
    [PERHAPS] Vielleicht übersieht dein Programm senkrechte Linien in der ersten Spalte.
}

check-label-last-column = Übersieht senkrechte Linien in der letzten Spalte
check-fault-last-column = { $certainty ->
   *[SURE] Dein Programm übersieht senkrechte Linien in der letzten Spalte.
    [POSITION] Von dieser Stellung aus übersieht dein Programm senkrechte Linien in der letzten Spalte.
    [PERHAPS] Vielleicht übersieht dein Programm senkrechte Linien in der letzten Spalte.
}

check-label-three-in-a-row = Sucht immer noch nach drei in einer Reihe
check-fault-three-in-a-row = { $certainty ->
   *[SURE] Dein Programm sucht immer noch nach drei in einer Reihe.
    [POSITION] Von dieser Stellung aus sucht dein Programm immer noch nach drei in einer Reihe.
    [PERHAPS] Vielleicht sucht dein Programm immer noch nach drei in einer Reihe.
}

check-label-draw-before-win = Wertet ein volles Brett als Unentschieden, bevor es nach einer Linie sucht
check-fault-draw-before-win = { $certainty ->
   *[SURE] Dein Programm wertet ein volles Brett als Unentschieden, bevor es nach einer Linie sucht.
    [POSITION] Von dieser Stellung aus wertet dein Programm ein volles Brett als Unentschieden, bevor es nach einer Linie sucht.
    [PERHAPS] Vielleicht wertet dein Programm ein volles Brett als Unentschieden, bevor es nach einer Linie sucht.
}

check-label-moves-twice = Lässt dieselbe Seite den ersten und den zweiten Zug machen
check-fault-moves-twice = { $certainty ->
   *[SURE] Dein Programm lässt dieselbe Seite den ersten und den zweiten Zug machen.
    [POSITION] Von dieser Stellung aus lässt dein Programm dieselbe Seite den ersten und den zweiten Zug machen.
    [PERHAPS] Vielleicht lässt dein Programm dieselbe Seite den ersten und den zweiten Zug machen.
}

check-label-turn-never-passes = Lässt eine Seite alle Züge machen
check-fault-turn-never-passes = { $certainty ->
   *[SURE] Dein Programm lässt eine Seite alle Züge machen.
    [POSITION] Von dieser Stellung aus lässt dein Programm eine Seite alle Züge machen.
    [PERHAPS] Vielleicht lässt dein Programm eine Seite alle Züge machen.
}

check-label-no-gravity = Probiert jedes leere Feld, wie bei Tic-Tac-Toe
check-fault-no-gravity = { $certainty ->
   *[SURE] Dein Programm probiert jedes leere Feld, wie bei Tic-Tac-Toe.
    [POSITION] Von dieser Stellung aus probiert dein Programm jedes leere Feld, wie bei Tic-Tac-Toe.
    [PERHAPS] Vielleicht probiert dein Programm jedes leere Feld, wie bei Tic-Tac-Toe.
}

check-fix-rows = Prüfe jede Reihe. Wenn du das schon tust, schau, ob Reihen und Spalten vertauscht sind.
check-fix-columns = Prüfe jede Spalte. Wenn du das schon tust, schau, ob Reihen und Spalten vertauscht sind.
check-fix-rising-diagonals = Es gibt zwei Arten von Diagonalen. Prüfe die, bei der jeder Schritt nach rechts auf dem Brett auch ein Schritt nach oben ist.
check-fix-falling-diagonals = Es gibt zwei Arten von Diagonalen. Prüfe die, bei der jeder Schritt nach rechts auf dem Brett auch ein Schritt nach unten ist.
check-fix-loop-bounds = Sieh dir die Grenzen der Schleifen an, mit denen du auf Sieg prüfst. Eine endet einen Schritt zu früh oder beginnt einen Schritt zu spät.
check-fix-three-in-a-row = Leg die Länge einer Linie an einer einzigen Stelle fest und nutze sie für alle vier Richtungen.
check-fix-draw-before-win = Auch der letzte Stein kann gewinnen. Such zuerst nach einer Linie. Nur wenn es keine gibt, prüfe, ob das Brett voll ist.
check-fix-moves-twice = Play bekommt übergeben, wer als Nächstes zieht. Nach dem ersten Zug ist das die andere Seite.
check-fix-turn-never-passes = Jeder Aufruf von Play muss die andere Seite an den Zug bringen, und der erste Zug muss das auch.
check-fix-no-gravity = Geh in einer Schleife die Spalten durch und setz den Stein jeweils ins unterste leere Feld.

check-example-moves-again = { $count ->
    [one] Nach dem Zug { $moves } lässt es { $colour } noch einmal ziehen:
   *[other] Nach den Zügen { $moves } lässt es { $colour } noch einmal ziehen:
}
check-example-mid-air = { $count ->
    [one] Nach dem Zug { $moves } probiert es einen Stein, der in der Luft schwebt:
   *[other] Nach den Zügen { $moves } probiert es einen Stein, der in der Luft schwebt:
}
check-example-shortest = { $count ->
    [one] Die kürzeste Partie, die es falsch beurteilt, besteht aus dem Zug { $moves }.
   *[other] Die kürzeste Partie, die es falsch beurteilt, besteht aus den Zügen { $moves }.
}
check-example-only-three = { $colour } hat nur drei, und dein Programm wertet das als Sieg:
check-example-called-draw = { $colour } hat gewonnen, und dein Programm wertet das als Unentschieden:
check-example-plays-on = { $colour } hat gewonnen, und dein Programm spielt weiter:

check-matches-allowing-for = { $count ->
    [one] Die ganze Ausgabe stimmt, bis auf diesen Fehler:
   *[other] Die ganze Ausgabe stimmt, bis auf diese Fehler:
}
check-rest-matches-allowing-for = { $count ->
    [one] Davon abgesehen stimmt die ganze Ausgabe, bis auf diesen Fehler:
   *[other] Davon abgesehen stimmt die ganze Ausgabe, bis auf diese Fehler:
}
check-mistake-and-hint = { $mistake }: { $hint }.

check-label-tries-every-move = Ohne Sofortsieg
check-hint-tries-every-move = Dein Programm probiert jeden Zug, auch wenn einer sofort gewinnt

check-label-takes-wins = Mit Sofortsieg
check-hint-takes-wins = Wer gewinnen kann, macht in deinem Programm keinen anderen Zug

check-label-sign-reversed = Vorzeichen umgekehrt
check-hint-sign-reversed = Die Nettosiege sind die Siege von Rot minus die von Blau

check-label-minus-signs-dropped = Minuszeichen fehlen
check-hint-minus-signs-dropped = Die Nettosiege sind negativ, wenn Blau mehr Partien gewinnt

check-label-colours-swapped = Siege von Rot und Blau vertauscht
check-hint-colours-swapped = Schau, zu welchem Zähler jeder Sieg addiert wird

check-label-first-call = Erster Aufruf nicht gezählt
check-hint-first-call = Der Aufruf für den Zug in die Spalte selbst zählt auch

check-label-calls-run-on = Aufrufe von Spalte zu Spalte weitergezählt
check-hint-calls-run-on = Setz diesen Zähler für jede Spalte auf 0

check-label-wins-run-on = Siege von Spalte zu Spalte weitergezählt
check-hint-wins-run-on = Setz diese Zähler für jede Spalte auf 0

check-label-columns-from-one = Spalten ab 1 gezählt
check-hint-columns-from-one = Die Aufgabe zählt ab 0

check-label-overflow = Zähler laufen bei 32 Bit über
check-hint-overflow = Nimm einen Ganzzahltyp mit mehr Bits

check-columns-renumbered = Deine Ausgabe zählt die Spalten ab 1. Hier werden sie ab 0 gezählt.
check-column-missing = Spalte { $column }: Sie ist offen, fehlt aber in deiner Ausgabe
check-column-unplayable = Spalte { $column }: Sie steht in deiner Ausgabe, ist aber nicht spielbar
check-figure-wrong = Spalte { $column }, { $figure }: Du hast { $reported }, richtig ist { $expected }
check-figure-missing = Spalte { $column }, { $figure }: Bei dir fehlt die Zahl, richtig ist { $expected }

check-not-checked = Nicht geprüft: { $item }.
check-uncompared-figure = { $figure }, da in deiner Ausgabe keine Zahl dazu gefunden wurde
check-uncompared-line = Zeile { $line }, { $excerpt }
check-more-items = { $count } weitere

check-advice-fuller-report = Verschiedene Fehler können hier zu denselben Zahlen führen. Um deinen zu bestimmen, prüfe eine Ausgabe für das leere 3x3- oder 4x4-Brett, mit den Aufrufen und den Siegen beider Seiten.
check-advice-this-call = Der Fehler steckt also im Aufruf von Play für genau dieses Brett. Schau, ob dieser Aufruf die Partie hier beendet und wie er die Ergebnisse seiner eigenen Aufrufe addiert.
check-advice-untried-columns = Wenn dein Programm hier keine andere Spalte probiert, schau, wie es eine volle Spalte erkennt.
check-advice-board-size = Prüfe die Größe des Bretts und wie dein Programm eine volle Spalte erkennt.
check-advice-game-ends = Spalte { $column } beendet die Partie, also gibt es keine tiefere Ebene: Play sollte sofort { $value } zurückgeben.
check-advice-judge-board = Sieh dir an, wie dein Programm das Brett nach diesem Zug beurteilt.
