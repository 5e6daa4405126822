game-status-your-turn = Du bist dran
game-status-turn = { $name } ist dran
game-status-turn-with-colour = { $name } ist dran ({ $colour })
game-status-variation-turn = { $colour } ist dran (Variante)
game-status-computer-waiting = Computer ist dran (wartet)
game-status-waiting = { $name } ist dran (wartet)
game-status-computer-thinking = Der Computer überlegt…
game-status-thinking = { $name } überlegt…
game-status-you-win = Du gewinnst!
game-status-computer-wins = Der Computer gewinnt!
game-status-wins = { $name } gewinnt!
game-status-variation-win = { $colour } gewinnt die Variante
game-status-draw = Unentschieden
game-status-variation-draw = Variante: Unentschieden
game-resigned = { $name } hat aufgegeben
game-out-of-time = Zeit von { $name } abgelaufen
game-forfeited = { $name } hat durch Regelverstoß verloren
game-lost = { $name } hat verloren

game-status-graded-move = Zug { $number }: { $grade }
game-status-ungraded-move = Zug { $number }: Nicht bewertet
game-status-turning-point = Zug { $number }: Wendepunkt

game-player-you = Du
game-player-computer = Computer: { $level }
game-player-named-computer = { $name } (Computer: { $level })

game-board = Brett
game-new = Neue Partie
game-analyze = Analyse
game-analyze-caption = zeigt, wohin jede Spalte führt
game-analyze-invitation = Drück „Analyse“, um für jede Spalte zu zählen, wer danach mehr Partien gewinnt.
game-hint = Tipp
game-undo = Zurück
game-redo = Vor
game-start = Start
game-pause = Pause
game-resume = Fortsetzen

game-refusal-over = Die Partie ist zu Ende.
game-refusal-computers-turn = Der Computer ist dran.
game-refusal-column-full = Spalte { $column } ist voll.

game-hint-searching = Ein Tipp wird gesucht…
game-hint-clue = Tipp: { $clue } Drück noch einmal für die Spalte.
game-hint-column = Tipp: Spalte { $column }.
game-hint-guess-with-reason = Tipp: vermutlich Spalte { $column }.
game-hint-guess = Tipp: Spalte { $column } sieht am besten aus, aber das ist eine Vermutung.

game-pick-column = Wähle eine Spalte und wirf einen Stein ein.
game-choose-level = Wähle eine Stufe oder drück „Start“.
game-fetching-book = Das Eröffnungsbuch wird geladen…
game-level-needs-worker = Diese Stufe braucht das Hintergrundprogramm zum Lösen. Versuch es noch einmal oder wähle „Leicht“ oder „Zufall“.
game-guess-without-book = Dieser Zug war eine Vermutung: Das Eröffnungsbuch fehlt.
game-guess = Dieser Zug war die beste Vermutung, nicht bewiesen.
game-verdicts-without-book = Ohne Eröffnungsbuch bleiben Urteile vielleicht unbewiesen.
game-on-variation = Eine Variante: Du probierst Züge für beide Seiten aus.
game-on-earlier-move = Züge, die du hier ausprobierst, ändern die Partie nicht.
game-threats-key = Jedes markierte Feld würde eine Linie vollenden, in einer ungeraden oder geraden Reihe. Ein ✕ ist ein Zug, mit dem diese Farbe verliert.
game-nothing-to-analyze = Geh einen Zug zurück, um seine Analyse zu sehen.
game-not-in-record = Diese Partie steht nicht in deiner Bilanz. Dort zählen nur ganze Partien gegen eine einzige Stufe.
game-record-against-level = Deine Partien gegen { $level }: { $won } gewonnen, { $lost } verloren, { $drawn } unentschieden.

game-you-played = Du hast in Spalte { $column }, Reihe { $row } gespielt.
game-computer-played = Der Computer hat in Spalte { $column }, Reihe { $row } gespielt.
game-move-reached = Zug { $number } von { $total }.
game-variation-move-reached = Variante. Zug { $number } von { $total }.

game-moves = Züge
game-previous-move = Voriger Zug
game-next-move = Nächster Zug
game-variation = Variante
game-move-number = { $number }.
game-move-label = Zug { $number }: { $colour } spielt in Spalte { $column }
game-variation-move-label = Variante, Zug { $number }: { $colour } spielt in Spalte { $column }
game-moves-omitted = Geh zu einem Zug, um seine Varianten zu sehen.

game-show-me = Zeig es mir
game-try-column = ★ Teste Spalte { $column }
game-lesson = Lektion
game-review = Rückblick
game-back-to-game = Zur Partie
game-delete-variation = Variante löschen
game-restore-variations = Gelöschte Varianten zurückholen
game-play-on = Gegen den Computer weiterspielen
game-rematch = Revanche
game-next-level = Nächste Stufe: { $level }
game-easier-level = Leichtere Stufe: { $level }

game-line-back = Einen Zug weniger zeigen
game-line-forward = Einen Zug mehr zeigen
game-line-progress = { $shown } von { $total }
game-line-keep = Variante behalten
game-line-close = Züge nicht mehr zeigen

game-level = Stufe
game-colour-level = Stufe { $colour }
game-you-play = Du spielst

game-first-move = Erster Zug
game-start-new = Neue Partie starten
game-players = Wer spielt
game-name-field = Name für { $colour }

game-name-corrected = { $name } behält die Züge und die Punkte von { $old_name }.
game-name-new = { $name } ist neu dabei und beginnt bei 0.
game-name-returning = { $name } ist wieder da, mit den eigenen Punkten.
game-same-player = Dieselbe Person
game-new-player = Neue Person
