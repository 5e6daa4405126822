title-your-turn = Du bist dran · Vier gewinnt
header-learn = Lernen
header-saved-games = Partien
header-share = Teilen
header-settings = Optionen

mode = Modus
mode-two-players = Zu zweit
mode-computer = Computer
mode-friend = Freunde
mode-watch = Zusehen

board-size = Brettgröße
board-size-other = Andere…
board-settings = Brett für eine neue Partie
board-preset = Größe
board-width = Breite
board-height = Höhe
board-line-length = Linienlänge

pace = Tempo beim Zusehen
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
take-wins-switch = Wer gewinnen kann, gewinnt sofort
threats-toggle = Drohungen
back-to-friend = Zurück zu deinem Gegenüber
back-to-live-game = Zurück zur Live-Partie
back-to-last-game = Zur letzten Partie
copied = Kopiert.

goal-to-win = { $length ->
    [3] Drei in einer Reihe gewinnen
    [5] Fünf in einer Reihe gewinnen
    [6] Sechs in einer Reihe gewinnen
   *[4] Vier in einer Reihe gewinnen
}
goal = { $length ->
    [3] Ziel: 3 in einer Reihe
    [5] Ziel: 5 in einer Reihe
    [6] Ziel: 6 in einer Reihe
   *[4] Ziel: 4 in einer Reihe
}
match-score-label = Spielstand: { $red_name } { $red }, { $black_name } { $black }, unentschieden { $draws }
match-score-draws = { $draws } Remis

notice-dismiss = Schließen
notice-go-there = Zur Partie
opening-book = Eröffnungsbuch
notice-bad-link = Dieser Link ließ sich nicht öffnen: { $reason }.
notice-link-damaged = Ein Teil dieses Links ist beschädigt, deshalb fehlen einige seiner Varianten oder Notizen.
notice-own-copy = Das ist deine eigene Kopie der Partie. Deine Züge ändern das Original nicht.
notice-game-deleted = Die Partie auf dem Brett wurde gelöscht.
notice-variation-deleted = Variante gelöscht.
notice-restore-variation = Zurückholen
notice-storage-blocked = Dieser Browser sperrt den Speicher. Du kannst spielen, aber deine Partien bleiben nur erhalten, solange dieser Tab offen ist.
notice-storage-full = Der Speicher dieses Browsers ist voll. Du kannst spielen, aber neue Züge bleiben nur erhalten, solange dieser Tab offen ist.
notice-export-games = Partien exportieren
notice-old-games-damaged = Einige Partien, die eine frühere Version gespeichert hat, sind beschädigt. Sie wurden nicht verändert.

notice-counter-slow = Das Hintergrundprogramm zum Zählen lädt langsam. Es dauert noch…
notice-counter-not-started = Das Hintergrundprogramm zum Zählen ist ausgefallen (der Browser wollte es nicht starten).
notice-counter-not-loaded = Das Hintergrundprogramm zum Zählen ist ausgefallen (es konnte nicht geladen werden).
notice-counter-unreadable-reply = Das Hintergrundprogramm zum Zählen ist ausgefallen (seine Antwort ergab keinen Sinn).
notice-counter-failed = Das Hintergrundprogramm zum Zählen ist ausgefallen ({ $detail }).
notice-solver-slow = Das Hintergrundprogramm zum Lösen lädt langsam. Es dauert noch…
notice-solver-not-started = Das Hintergrundprogramm zum Lösen ist ausgefallen (der Browser wollte es nicht starten).
notice-solver-not-loaded = Das Hintergrundprogramm zum Lösen ist ausgefallen (es konnte nicht geladen werden).
notice-solver-unreadable-reply = Das Hintergrundprogramm zum Lösen ist ausgefallen (seine Antwort ergab keinen Sinn).
notice-solver-failed = Das Hintergrundprogramm zum Lösen ist ausgefallen ({ $detail }).
notice-try-again = Noch einmal
notice-language-failed = { $language } konnte nicht geladen werden, deshalb ist die Seite auf Englisch. Wenn es wieder nicht klappt, lade die Seite neu.

notice-book-slow = Das Eröffnungsbuch fehlt (es lädt langsam). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-stalled = Das Eröffnungsbuch fehlt (der Download hängt). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-status = Das Eröffnungsbuch fehlt (der Server hat mit { $status } geantwortet). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-wrong-file = Das Eröffnungsbuch fehlt (die Datei ist kein Eröffnungsbuch). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-wrong-version = Das Eröffnungsbuch fehlt (die Datei hat Formatversion { $found }, diese Seite liest aber Version { $expected }). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-damaged = Das Eröffnungsbuch fehlt (die Datei ist unvollständig oder beschädigt). Frühe Züge bleiben deshalb vielleicht unbewiesen.
notice-book-failed = Das Eröffnungsbuch fehlt ({ $detail }). Frühe Züge bleiben deshalb vielleicht unbewiesen.

board-column-full = Spalte { $column }, voll
board-column-free = Spalte { $column }, { $count } frei
board-empty = Das Brett ist leer.
board-checkers = Steine, von unten nach oben.
board-column-checkers = Spalte { $column }: { $colours }.
board-move-played = { $name } hat in Spalte { $column }, Reihe { $row } gespielt.
cell-empty = Reihe { $row }, Spalte { $column }: leer
cell-checker = Reihe { $row }, Spalte { $column }: { $colour }

cell-winning = Stein der Gewinnlinie
cell-last-move = letzter Zug
cell-not-sent = noch nicht gesendet
mark-odd-threat = Drohung von { $colour } in einer ungeraden Reihe
mark-even-threat = Drohung von { $colour } in einer geraden Reihe
mark-avoid = { $colour } darf hier nicht spielen
mark-winning-cell = Gewinnfeld von { $colour }
mark-line-move = { $colour } in Zug { $number } der gezeigten Züge
mark-highlighted = markiert
mark-better-move = der bessere Zug

mark-odd = ung.
mark-even = ger.

board-to-move = { $colour } am Zug
board-drawn = Unentschieden

picture-line-length = { $length } in einer Reihe
picture-player = { $colour }: { $name }

dialog-close = Schließen
dialog-help-title = So liest du die Analyse
manual-copy-title = Kopieren
manual-copy-label = Dieser Browser wollte den Text nicht kopieren. Bitte kopiere ihn von hier

settings-title = Optionen
settings-look-and-feel = Aussehen und Bedienung
settings-language = Sprache
settings-language-browser = Wie im Browser
settings-theme = Design
settings-theme-device = Gerät
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-colours = Farben
settings-colours-black = Rot/Schwarz
settings-colours-yellow = Rot/Gelb
settings-columns = Spalten
settings-columns-from-one = Ab 1
settings-columns-from-zero = Ab 0
settings-sound = Ton und Vibration
settings-shortcuts = Tastenkürzel: Buchstaben, Ziffern
settings-show-keys = Tasten anzeigen
settings-method = Methode
settings-method-auto = Exakt, sonst Schätzung
settings-method-estimate = Nur Schätzung
settings-method-recursive = Reine Rekursion
settings-time-limit = Zeitlimit
settings-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
settings-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}

share-title = Teilen
share-copy-link = Link kopieren
share-copy-moves = Züge kopieren
share-copy-grid = Raster kopieren
share-copy-picture = Bild kopieren
share-save-picture = Bild speichern
share-picture-not-copied = Dieser Browser wollte das Bild nicht kopieren. Drück „Bild speichern“.
share-picture-not-saved = Dieser Browser wollte das Bild nicht speichern.
share-import-heading = Andere Stellung öffnen
share-import-label = Züge, Link oder Raster zum Importieren
share-import-placeholder = Z. B. 4453, die gespielten Spalten
share-import = Importieren
share-preview-empty = Was du einfügst, siehst du vor dem Import hier.
share-reading = Wird gelesen…
share-preview-board = Das eingelesene Brett
share-not-a-position-yet = Noch keine Stellung: { $reason }.
share-not-imported = Nicht importiert: { $reason }.

keys-title = Tasten
keys-digits = 1 bis 9, 0
keys-digits-effect = Stein in diese Spalte werfen; 0 ist die zehnte, außer wenn die Spalten ab 0 zählen
keys-choose-column = ← → auf einer Spalte
keys-choose-column-effect = Spalte wählen; Enter oder Leertaste wirft den Stein ein
keys-read-cells = ↑ ↓ auf einer Spalte
keys-read-cells-effect = Das Brett Feld für Feld vorlesen
keys-step = ← → sonst
keys-step-effect = Einen Zug zurück oder vor
keys-variation = ↑ ↓ sonst
keys-variation-effect = Vorige oder nächste Variante
keys-ends = Pos1, Ende
keys-ends-effect = Zum Anfang oder zum letzten Zug
keys-back = Esc
keys-back-effect = Zurück zur Partie
keys-delete = Entf
keys-delete-effect = Diese Variante löschen
keys-undo-effect = Zug zurücknehmen, wiederherstellen
keys-analyze-effect = Analyse starten oder stoppen
keys-hint-effect = Tipp; noch einmal für die Spalte
keys-threats-effect = „Drohungen“ an oder aus
keys-new-game-effect = Neue Partie oder nächste Aufgabe in „Lernen“
keys-recursion-step = ← →, Bild ↑, Bild ↓
keys-recursion-step-effect = Schrittweise durch die Rekursion
keys-recursion-play-effect = In der Rekursion den Aufruf beenden; abspielen oder anhalten
keys-list-effect = Diese Liste
