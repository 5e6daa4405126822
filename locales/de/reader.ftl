reader-rules = { $size }, { $length } in einer Reihe
reader-rules-with-first = { $size }, { $length } in einer Reihe, { $colour } beginnt

reader-import-rules = { $rules }.
reader-import-from-zero = Die Spalten zählen ab 0.
reader-import-edited = Ein bearbeitetes Brett.
reader-grid = { $layout ->
   *[ROWS_FROM_TOP] Ein { $size }-Raster, { $length } in einer Reihe, wurde reihenweise von oben gelesen: { $red_symbol } ist { $red }, { $black_symbol } ist { $black }.
    [ROWS_FROM_BOTTOM] Ein { $size }-Raster, { $length } in einer Reihe, wurde reihenweise von unten gelesen: { $red_symbol } ist { $red }, { $black_symbol } ist { $black }.
    [COLUMNS_FROM_BOTTOM] Ein { $size }-Raster, { $length } in einer Reihe, wurde spaltenweise von unten gelesen: { $red_symbol } ist { $red }, { $black_symbol } ist { $black }.
    [COLUMNS_FROM_TOP] Ein { $size }-Raster, { $length } in einer Reihe, wurde spaltenweise von oben gelesen: { $red_symbol } ist { $red }, { $black_symbol } ist { $black }.
}
reader-to-move = { $colour } ist am Zug.
reader-to-move-assumed = { $colour } ist am Zug. Das ist eine Annahme, weil beide gleich viele Steine haben.
reader-other-layout = { $layout ->
   *[ROWS_FROM_TOP] Das Raster ließe sich auch reihenweise von oben lesen.
    [ROWS_FROM_BOTTOM] Das Raster ließe sich auch reihenweise von unten lesen.
    [COLUMNS_FROM_BOTTOM] Das Raster ließe sich auch spaltenweise von unten lesen.
    [COLUMNS_FROM_TOP] Das Raster ließe sich auch spaltenweise von oben lesen.
}
reader-ignored = Übersprungen: { $captions }.
reader-ignored-and-more = { $count ->
    [one] Übersprungen: { $captions } sowie { $count } weitere Stelle.
   *[other] Übersprungen: { $captions } sowie { $count } weitere Stellen.
}

reader-imported = Stellung importiert.
reader-import-is-export = das sind exportierte Partien; öffne ihre Datei unter „Partien“ mit „Partien importieren“
reader-import-several-games = das ist mehr als eine Partie oder Stellung; füg eine ein oder öffne ihre Datei mit „Partien importieren“ unter „Partien“
reader-import-nothing = es gibt nichts zu importieren
reader-import-not-loaded = das Leseprogramm konnte nicht geladen werden; drück „Importieren“, um es noch einmal zu versuchen

reader-too-long = eine Stellung darf höchstens { $kilobytes } KB Text haben
reader-record-too-long = eine Textzeile, eine Tabellenzeile oder ein JSON-Datensatz darf höchstens { $megabytes } MB haben
reader-brackets-too-deep = Klammern dürfen höchstens { $depth } Ebenen tief verschachtelt sein
reader-unclosed-bracket = eine Klammer wird nie geschlossen, der Text ist also vielleicht unvollständig
reader-not-one-grid = { $count } Zeilen gefunden, die zusammen kein Raster ergeben; gib eine einzige Stellung an, mit ihren Zügen in einer Zeile
reader-several-positions = { $count } Stellungen gefunden; gib nur eine an
reader-not-a-position = { $text } ist keine Stellung; für das leere Brett schreibe -
reader-no-position = der Text enthält keine Stellung
reader-not-utf8 = Zeile { $line } ist kein Text in UTF-8, und ab dort wurde nichts gelesen; speichere die Datei als UTF-8 (in Excel „CSV UTF-8“)
reader-stopped-at-line = Zeile { $line }: { $reason }; ab dort wurde nichts gelesen
reader-conflicting-caption = { $caption } ändert vielleicht die Stellung und passt nicht dazu, wie sie gelesen wurde; gib das mit einer Option oder einem Link an oder lösche es

reader-invalid-size = { $text } ist keine Brettgröße; schreibe Spalten x Reihen, etwa 7x6
reader-invalid-line-length = { $text } ist keine Linienlänge; schreibe eine Zahl von 3 bis 6
reader-invalid-side = { $text } ist keine Seite; schreibe red oder black
reader-size-mismatch = die Stellung steht auf einem { $found }-Brett, verlangt war aber { $asked }
reader-line-length-mismatch = die Stellung hat die Linienlänge { $found }, verlangt war aber { $asked }

reader-link-without-position = der Link enthält weder pos= noch moves=
reader-link-conflict = der Link nennt zwei verschiedene Werte für { $parameter }

reader-illegal-move = Zug { $number }: { $reason }
reader-not-a-column = Zug { $number }: { $text } ist keine Spalte; schreibe eine Zahl oder einen Buchstaben, etwa 4 oder d
reader-missing-move = Zug { $number } fehlt zwischen zwei Trennzeichen
reader-column-zero = Zug { $number }: es gibt keine Spalte 0; die Spalten zählen ab 1, diese Liste aber anscheinend ab 0 (addiere 1 zu jedem Zug)
reader-column-zero-or-ten = Zug { $number }: eine 0 heißt entweder, dass ab 0 gezählt wurde (die Spalten zählen ab 1), oder sie gehört zu Spalte 10; schreibe diese als j oder trenne die Züge
reader-partly-separated = Zug { $number }: { $text } steht für mehrere Züge oder eine Bewertung; trenne alle Züge oder keinen
reader-mixed-separators = die Zahlen stehen in Gruppen, wie Reihe und Spalte eines Feldes; gib nur die Spalten an, mit einer einzigen Art von Trennzeichen
reader-wrong-row = Zug { $number }: der Stein landet in Reihe { $row }, nicht auf { $cell }
reader-wrong-turn-number = Zug { $number }: die Zugnummer { $text } gehört nicht hierher
reader-colour-out-of-turn = Zug { $number }: die Farben wechseln sich nicht Zug um Zug ab; nenne die Züge in der gespielten Reihenfolge oder zeichne das Raster
reader-rounded = { $text } ist wahrscheinlich gerundet, denn ein Tabellenprogramm behält nur 15 Stellen einer Zahl; formatiere die Spalte als „Text“, bevor du die Züge eingibst oder importierst, oder speichere sie in Anführungszeichen

reader-at-line = { $reason } (Zeile { $line })
reader-in-variation = in einer Variante, { $reason }
reader-pgn-too-long = eine Partie darf höchstens { $megabytes } MB Text haben
reader-pgn-too-many-moves = eine Partie darf samt ihren Varianten höchstens { $limit } Züge haben
reader-pgn-too-many-tags = eine Partie darf höchstens { $limit } Tags haben
reader-pgn-unclosed-tag = ein Tag wird nicht geschlossen; schreibe es in eine Zeile, etwa [Event "Vereinsabend"]
reader-pgn-unclosed-comment = eine geschweifte Klammer öffnet eine Notiz und wird nie geschlossen
reader-pgn-unclosed-variation = eine Klammer öffnet eine Variante und wird nie geschlossen
reader-pgn-unopened-bracket = { $text } schließt eine Klammer, die nie geöffnet wurde
reader-pgn-conflicting-tags = das Tag { $tag } hat zwei verschiedene Werte
reader-pgn-invalid-result = { $text } ist kein Ergebnis; schreibe 1-0, 0-1, 1/2-1/2 oder *
reader-pgn-conflicting-results = das Ergebnis ist einmal als { $result } und einmal als { $other_result } angegeben
reader-pgn-wrong-result = das Ergebnis ist als { $stated } angegeben, auf dem Brett steht es aber { $on_board }; die Seite im Tag Red wird zuerst genannt
reader-pgn-invalid-setup = das Tag SetupMoveCount muss eine Zahl sein, höchstens so groß wie die Zahl der Züge
reader-pgn-fen = das Tag FEN wird nicht gelesen; gib die Züge vom leeren Brett an
reader-pgn-chess = das ist eine Schachpartie, keine Partie Vier gewinnt

reader-unclosed-quote = ein Anführungszeichen öffnet ein Datenfeld und wird nie geschlossen
reader-wrong-field-count = { $count ->
    [one] die Zeile hat { $count } Datenfeld, die Kopfzeile aber { $expected }
   *[other] die Zeile hat { $count } Datenfelder, die Kopfzeile aber { $expected }
}
reader-no-position-field = kein Datenfeld enthält eine Stellung: gefunden wurde [{ $found }], bekannt sind aber die Namen { $known } sowie Felder wie a1 bis g6; ein Datenfeld mit dem Wert `null` gilt als fehlend. Die Züge einer Partie gehören in ein einziges Datenfeld, nicht in je eine Zeile
reader-two-position-fields = die Stellung kann im Datenfeld { $field } oder in { $other_field } stehen
reader-position-or-game-number = das Datenfeld { $field } kann die Stellung enthalten oder die Partien nummerieren
reader-empty-position-field = die Zeile enthält keine Stellung; für das leere Brett schreibe -
reader-refused-earlier = ein früherer Programmlauf hat die Stellung abgelehnt: { $error }
reader-invalid-replay-step = Schritt { $step } der Aufzeichnung ist nicht das vorige Brett mit einem Stein mehr
reader-json-shape = dieses JSON ist weder eine einzelne Stellung noch ein Datensatz je Stellung; speichere es in dieser Form (in pandas mit to_json(orient="records"))
reader-invalid-json = das ist kein gültiges JSON: { $reason }

reader-json-ends-early = es endet mitten in einem Wert
reader-json-missing-colon = `:` erwartet
reader-json-missing-comma-in-list = `,` oder `]` erwartet
reader-json-missing-comma-in-object = `,` oder `{"}"}` erwartet
reader-json-misspelt-keyword = true, false oder null erwartet
reader-json-missing-value = Wert erwartet
reader-json-invalid-number = ungültige Zahl
reader-json-invalid-string = ungültige Escape-Sequenz oder Steuerzeichen in einem String
reader-json-unquoted-key = der Schlüssel muss ein String sein
reader-json-trailing-comma = Komma nach dem letzten Element
reader-json-trailing-characters = überzählige Zeichen am Ende
reader-json-too-deep = seine Klammern sind zu tief verschachtelt

reader-grid-or-list = der Text kann ein Raster oder eine Liste von Partien sein; schreibe ein Raster mit r und b
reader-no-grid = es wurden keine Reihen mit Feldern gefunden
reader-grids-side-by-side = Reihe { $row } von oben enthält die Felder von zwei Reihen; setze Raster untereinander
reader-invalid-cell-in-list = Feld { $number }: { $text } ist weder ein Stein noch ein leeres Feld
reader-invalid-cell-in-row = Reihe { $row } von oben: { $text } ist weder ein Stein noch ein leeres Feld
reader-mixed-cell-symbols = Reihe { $row } von oben: { $text } mischt zwei Schreibweisen für Felder
reader-wrong-cell-count = die Liste hat { $count } Felder, ein { $size }-Brett aber { $expected }
reader-wrong-row-length = { $count ->
    [one] Reihe { $row } von oben hat { $count } Feld, die anderen haben aber { $expected }
   *[other] Reihe { $row } von oben hat { $count } Felder, die anderen haben aber { $expected }
}
reader-border-or-empty-row = eine Zeile aus Strichen kann ein Rand oder eine leere Reihe sein; schreibe leere Felder als Punkte
reader-hidden-checkers = das Raster zeigt keinen Stein, aber vielleicht tun es seine Farben oder die Zeilen daneben; schreibe Steine als Buchstaben, etwa r und b
reader-wrong-side-to-move = laut den Steinen auf dem Brett ist { $symbol } am Zug
reader-ambiguous-turn-caption = { $caption } sagt vielleicht, wer am Zug ist; wenn ja, schreibe „{ $symbol } to move“, wenn nicht, lösche es

reader-floating-in-grid = der Stein in Spalte { $column }, Reihe { $row } von unten, schwebt über einem leeren Feld, egal wie herum man das Raster liest
reader-floating-on-board = der Stein in Spalte { $column }, Reihe { $row } von unten, schwebt über einem leeren Feld
reader-unbalanced-grid = die Zahl der Steine ist bei der einen Seite { $first_count }, bei der anderen { $second_count }; der Unterschied darf höchstens eins sein
reader-unbalanced-board = { $red } hat { $red_count } und { $black } hat { $black_count }; weil beide abwechselnd ziehen, darf der Unterschied höchstens ein Stein sein
reader-black-cannot-be-first = { $red } hat einen Stein mehr als { $black }, also kann { $black } nicht begonnen haben
reader-two-winners = beide Seiten haben eine Linie, also wurde nach einem Sieg weitergespielt
reader-play-after-win = nach dem Sieg von { $colour } in Spalte { $column }, Reihe { $row } von unten, wurde weitergespielt
reader-no-move-order = keine Folge abwechselnder Züge ergibt dieses Brett: der Stein in Spalte { $column }, Reihe { $row } von unten, lässt sich nie spielen, wenn seine Seite am Zug ist
reader-move-order-too-hard = eine Zugfolge für dieses Brett ist zu schwer zu finden; gib stattdessen die Züge an
