learn-mode-course = Kurs
learn-mode-puzzles = Rätsel
learn-mode-daily = Heute
learn-mode-daily-solved = Heute ✓
learn-mode-opening = Eröffnung
learn-mode-mistakes = Fehler

learn-chapter = Kapitel
learn-chapter-entry = { $number }. { $title }
learn-chapter-entry-done = { $number }. { $title } ✓
learn-theme = Thema
learn-any-theme = Alle Themen

learn-try-again = Noch einmal
learn-next = Weiter
learn-done = Fertig
learn-previous-step = Voriger Schritt
learn-back-to-review = Zum Rückblick
learn-back-to-openings = Zu den Eröffnungen
learn-remove-mistake = Entfernen
learn-restore-mistake = Entfernten Fehler zurückholen
learn-practise = Üben

learn-you-play = Du spielst { $colour }
learn-solved-with-help = Mit Hilfe gelöst

learn-no-mistakes = Keine Fehler zu verbessern
learn-no-mistakes-remark = Sieh dir eine Partie gegen den Computer im Rückblick an. Dann warten deine Fehler daraus hier auf dich.
learn-last-mistake = Das war der letzte
learn-last-mistake-remark = Die Fehler, für die du einen zweiten Versuch gebraucht hast, kommen wieder.
learn-loading = Wird geladen…
learn-fetch-failed = Nichts zu zeigen
learn-fetch-failed-remark = Die Aufgaben konnten nicht geladen werden. Drück „Weiter“, um es noch einmal zu versuchen.
learn-no-move = Nichts zu üben
learn-no-move-remark = Die Partie ist vorbei, bevor du am Zug bist.

learn-hint-clue = Tipp: { $clue }
learn-press-again = Drück noch einmal für die Spalte.
learn-press-again-for-a-miss = Drück noch einmal für die Spalte. Das zählt dann als nicht geschafft.
learn-unsolved-position = Diese Stellung ließ sich in der erlaubten Zeit nicht lösen.
learn-went-wrong-here = Hier hast du einen Fehler gemacht.
learn-position-lost = Bei perfektem Spiel ist diese Stellung verloren.
learn-daily-already-solved = Das Rätsel von heute hast du schon gelöst.

learn-unjudged-move = Dieser Zug ließ sich in der erlaubten Zeit nicht beurteilen.
learn-link-game-over = die Partie darin ist schon zu Ende

learn-step-of = Schritt { $number } von { $total }
learn-mistake-of = Fehler { $number } von { $total }
learn-missed-before = Früher nicht geschafft
learn-puzzle-rating = Wertung laut Modell: { $rating }

learn-your-rating = Deine Wertung
learn-approximate-rating = etwa { $rating }
learn-streak = Serie
learn-daily-streak = Tage in Folge
