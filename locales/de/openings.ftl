openings-heading = Eröffnungen
openings-leave = Zur Liste
openings-start = Von vorn
openings-back = Zurück
openings-most-played = Häufigster Zug
openings-drill = Mit { $colour } üben
openings-figures = Partien nach Spalte
openings-games = Partien
openings-your-games = Deine Partien
openings-games-of = Partien von { $name }
openings-won = Gewonnen
openings-drawn = Remis
openings-lost = Verloren
openings-symmetric = ↔ zählt zu seinem Spiegelbild links.
openings-column = { $count ->
    [one] Spalte { $column }: { $count } Partie.
   *[other] Spalte { $column }: { $count } Partien.
}
openings-column-mirrored = Spalte { $column } zählt zu ihrem Spiegelbild, Spalte { $other }.
openings-reached = { $count ->
    [one] { $count } Partie hat diese Stellung erreicht.
   *[other] { $count } Partien haben diese Stellung erreicht.
}
openings-results = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren.
openings-results-with-unfinished = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren, { $unfinished } nicht beendet.
openings-stopped = { $count ->
    [one] Davon ging { $count } nicht weiter.
   *[other] Davon gingen { $count } nicht weiter.
}
openings-none-here = Keine dieser Partien hat diese Stellung erreicht.
openings-none-pass = Keine Partie passt zur Auswahl unten.
openings-none-saved = Auf diesem Brett gibt es noch keine Partien zu zählen. Spiel oder importiere welche, dann stehen hier ihre Ergebnisse.
openings-friend-waiting = Du bist hier in einer laufenden Partie am Zug, darum bleibt der beste Zug verborgen.
openings-player = Partien von
openings-opponent = Gegen
openings-anyone = Alle
openings-unnamed = Ohne Namen
openings-side = Seite
openings-side-either = Beide Seiten
openings-side-first = Zog zuerst
openings-side-second = Zog danach
openings-left-out = { $count ->
    [one] Diese Auswahl lässt { $count } Partie aus.
   *[other] Diese Auswahl lässt { $count } Partien aus.
}
openings-both-sides = Passen beide Seiten einer Partie, zählt das Ergebnis für die, die zuerst zog.
openings-counting = Zugfolgen, die zur selben Stellung führen, zählen zusammen, Spiegelbilder auch. Wer zuerst zog, erscheint als { $colour }.
openings-mistakes = Häufigste Fehler
openings-mistakes-found = Hier wurde in den ersten { $count } Zügen einer Partie am häufigsten ein Sieg oder ein Unentschieden verschenkt.
openings-mistakes-yours = Hier hast du in den ersten { $count } Zügen einer Partie am häufigsten einen Sieg oder ein Unentschieden verschenkt.
openings-mistakes-none = Die gewählte Seite hat in den ersten { $count } Zügen dieser Partien keinen Sieg und kein Unentschieden verschenkt.
openings-mistakes-unproven = Manche Stellungen der ersten { $count } Züge ließen sich nicht rechtzeitig lösen, darum können hier Fehler fehlen.
openings-mistakes-working = Die ersten Züge dieser Partien werden geprüft…
openings-mistakes-failed = Die Züge konnten nicht geprüft werden.
openings-mistake-count = { $count } von { $total } Mal verschenkt.
openings-mistake-played = Der übliche Fehler ist Spalte { $column }.
openings-mistake-keeps-win = Spalte { $column } hält den Sieg fest.
openings-mistake-holds-draw = Spalte { $column } hält das Unentschieden.
openings-show-position = Stellung zeigen
openings-list = Partien mit dieser Stellung
