notes-section = Kommentierung
notes-note = Notiz
notes-placeholder = Notiz zu Zug { $number } hinzufügen
notes-placeholder-start = Notiz vor dem ersten Zug hinzufügen
notes-full = Diese Notiz hat die Grenze von { $count } Zeichen erreicht. Mehr Text passt nicht hinein.
notes-title = Titel
notes-marks = Zeichen für diesen Zug
notes-mark-brilliant = Brillant
notes-mark-interesting = Interessant
notes-mark-dubious = Zweifelhaft
notes-save-review = Als Notizen speichern
notes-review-saved = Der Rückblick steht jetzt in den Notizen dieser Partie. Unter „Teilen“ gibt es sie als Link oder Datei.
notes-review-adds-nothing = Dieser Rückblick hat keine neuen Notizen.
notes-copy-pgn = PGN kopieren
notes-save-pgn = PGN speichern
notes-link-too-long = Diese Partie ist zu lang für einen Link, der { $count } Zeichen haben darf. „PGN speichern“ schreibt sie ganz in eine Datei, die „Partien importieren“ öffnet.
notes-count = { $count ->
    [one] { $count } Notiz
   *[other] { $count } Notizen
}
