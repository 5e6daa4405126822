saved-heading = Partien
saved-back = Zurück zum Brett
saved-export = Alle exportieren
saved-import = Partien importieren
saved-erase = Gelöschte Partien endgültig entfernen
saved-erase-question = Die gelöschten Partien für immer entfernen, um Platz zu schaffen?

saved-advice = Die Partien sind nur in diesem Browser gespeichert. Mit einem Export sicherst du sie und kannst sie auf ein anderes Gerät mitnehmen.
saved-advice-not-persistent = Dieser Browser entfernt die Partien vielleicht, wenn er Platz braucht. Mit einem Export sicherst du sie und kannst sie auf ein anderes Gerät mitnehmen.
saved-advice-ios = Safari entfernt diese Partien vielleicht nach einer Woche ohne Besuch, und eine App auf dem Home-Bildschirm startet ohne sie. Exportiere sie, um sie zu sichern oder dort zu importieren.

saved-record = Deine Bilanz gegen den Computer
saved-record-against-level = Gegen { $level }: { $won } gewonnen, { $lost } verloren, { $drawn } unentschieden

saved-search = Suche
saved-search-placeholder = Name, Notiz, Datum oder Züge
saved-filters = Anzeigen
saved-filter-all = Alle ({ $count })
saved-filter-unfinished = Offen ({ $count })
saved-filter-finished = Beendet ({ $count })
saved-filter-deleted = Gelöscht ({ $count })

saved-empty-search = Dazu passt keine Partie.
saved-empty-all = Jede Partie, in der du einen Zug machst, wird hier gespeichert.
saved-empty-deleted = Wenn du eine Partie löschst, wartet sie hier, falls du sie zurückhaben willst.
saved-empty = Es gibt keine.
saved-unreadable = { $count ->
    [one] Diese Version kann { $count } weitere Partie nicht lesen. Nichts wurde geändert oder gelöscht.
   *[other] Diese Version kann { $count } weitere Partien nicht lesen. Nichts wurde geändert oder gelöscht.
}

saved-pages = Seiten
saved-newest = Neueste
saved-newer = Neuere
saved-page = Seite { $number } von { $total }
saved-older = Ältere
saved-oldest = Älteste

saved-won = { $name } hat gewonnen
saved-you-won = Du hast gewonnen
saved-computer-won = Computer ({ $level }) hat gewonnen
saved-named-computer-won = { $name } (Computer: { $level }) hat gewonnen
saved-friends-turn = Dein Gegenüber ist dran

saved-players-in-turn = { $earlier }, dann { $later }
saved-move-count = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
saved-variation-count = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
saved-board = { $count ->
    [one] Das Brett nach { $count } Zug
   *[other] Das Brett nach { $count } Zügen
}
saved-by-date = Gespeichert: { $date } oder früher
saved-past-score = { $red } : { $black } nach dieser Partie
saved-note-deleted = Gelöscht
saved-note-unsent = Dein nächster Zug ist noch nicht gesendet
saved-note-current = Auf dem Brett
saved-open = Öffnen
saved-delete = Löschen
saved-restore = Zurückholen

saved-import-too-large = Die Datei wurde nicht importiert: Ein Import darf höchstens { $megabytes } MB haben.
saved-import-too-many = Die Datei wurde nicht importiert: Sie hat über { $count } Partien, mehr als ein Browser speichern kann.
saved-import-unavailable = Die Datei konnte nicht gelesen werden.
saved-import-not-text = Die Datei wurde nicht importiert: Sie ist kein UTF-8-Text. Wenn sie Partien enthält, speichere sie als UTF-8 und versuch es noch einmal.
saved-import-reader-not-loaded = Die Datei wurde nicht importiert: Das Leseprogramm konnte nicht geladen werden. Prüf deine Verbindung und versuch es noch einmal.
saved-import-no-games = Die Datei wurde nicht importiert: { $reason }.
saved-import-rest-unreadable = Der Rest der Datei wurde nicht importiert: { $reason }.
saved-import-damaged = Die Datei wurde nicht importiert: Sie ist unvollständig oder beschädigt.
saved-import-newer-version = Die Datei wurde nicht importiert: Sie stammt von einer neueren Version dieser Seite. Lade die Seite neu und versuch es noch einmal.

saved-import-added = { $count ->
    [one] { $count } Partie hinzugefügt.
   *[other] { $count } Partien hinzugefügt.
}
saved-import-updated = { $count ->
    [one] { $count } Partie aktualisiert.
   *[other] { $count } Partien aktualisiert.
}
saved-import-unchanged = { $count ->
    [one] { $count } Partie war schon da.
   *[other] { $count } Partien waren schon da.
}
saved-import-unreadable = { $count ->
    [one] { $count } Partie konnte nicht gelesen werden.
   *[other] { $count } Partien konnten nicht gelesen werden.
}
saved-import-progress = Auch dein Lernfortschritt wurde übernommen.
saved-import-storage-full = { $count ->
    [one] Der Speicher ist voll, deshalb brach der Import ab. { $count } Partie wurde nicht gespeichert. Bewahre die Datei auf.
   *[other] Der Speicher ist voll, deshalb brach der Import ab. { $count } Partien wurden nicht gespeichert. Bewahre die Datei auf.
}
saved-import-storage-blocked = { $count ->
    [one] Der Speicher ist gesperrt, deshalb brach der Import ab. { $count } Partie wurde nicht gespeichert. Bewahre die Datei auf.
   *[other] Der Speicher ist gesperrt, deshalb brach der Import ab. { $count } Partien wurden nicht gespeichert. Bewahre die Datei auf.
}
saved-export-pgn = Als PGN exportieren
saved-advice-pgn = PGN ist für andere Leute und Programme.
saved-import-reading = Die Datei wird gelesen …
saved-import-storing = Import: { $done } von { $total }
saved-import-stop = Stopp
saved-import-nearly-full = { $count ->
    [one] Der Speicher ist fast voll. Damit Platz für deine eigenen Partien bleibt, wurde { $count } Partie nicht gespeichert. Behalte die Datei.
   *[other] Der Speicher ist fast voll. Damit Platz für deine eigenen Partien bleibt, wurden { $count } Partien nicht gespeichert. Behalte die Datei.
}
saved-import-stopped = Du hast den Import gestoppt. Importiere noch einmal, um den Rest hinzuzufügen.
saved-import-failed-files = { $count ->
    [one] { $count } Datei konnte nicht ganz gelesen werden.
   *[other] { $count } Dateien konnten nicht ganz gelesen werden.
}
saved-import-problems = Nicht importiert
saved-import-close-problems = Liste schließen
saved-import-unreadable-game = Die Partie in Zeile { $line }: { $reason }.
saved-import-unreadable-named-game = { $red } gegen { $black }, in Zeile { $line }: { $reason }.
saved-import-damaged-game = Partie { $number } ist beschädigt oder stammt aus einer neueren Version dieser Seite.
saved-import-more-problems = Hier nicht aufgeführt: noch { $count }.
