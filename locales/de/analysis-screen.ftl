analysis-figures = Analyse
analysis-column-full = Voll
analysis-wins-now = Siegt sofort
analysis-draws-now = Sofort Remis
analysis-tag-top = top
analysis-tag-trap = Falle

analysis-spoken-figures = Zahlen unter Spalte { $column }: Nettosiege { $net_wins } ({ $precision }).
analysis-spoken-no-figures = Zahlen unter Spalte { $column }:
analysis-bar-description = { $side ->
    [YOU] Deine Siege { $side_share }, Unentschieden { $draws_share }, Computersiege { $other_share }.
    [COMPUTER] Computersiege { $side_share }, Unentschieden { $draws_share }, deine Siege { $other_share }.
   *[colour] Siege von { $side } { $side_share }, Unentschieden { $draws_share }, Siege von { $other } { $other_share }.
}
analysis-spoken-verdict = Perfektes Spiel: { $verdict }

analysis-scope-all = alle möglichen Partien
analysis-scope-wins-taken = mit Sofortsieg
analysis-difference = { $side ->
    [YOU] deine minus die des Computers
    [COMPUTER] die des Computers minus deine
   *[colour] { $side } minus { $other }
}
analysis-difference-sentence = { $side ->
    [YOU] Deine minus die des Computers.
    [COMPUTER] Die des Computers minus deine.
   *[colour] { $side } minus { $other }.
}
analysis-key-wins = { $side ->
    [YOU] Du gewinnst
    [COMPUTER] Du verlierst
   *[colour] { $side } siegt
}
analysis-bar-length = Längerer Balken = mehr Partien
analysis-as-percent = In % der Partien
analysis-stop = Stopp
analysis-estimate = Schätzen
analysis-progress = Fortschritt der Analyse

analysis-perfect-play = Perfektes Spiel
analysis-perfect-play-for = { $side ->
    [YOU] Perfektes Spiel für dich
    [COMPUTER] Perfektes Spiel für den Computer
   *[colour] Perfektes Spiel für { $side }
}
analysis-symbols-best = ★ bester Zug
analysis-symbols-guess = gestrichelt: Vermutung
analysis-symbols-best-guess = gestrichelt: Vermutung, ☆ Favorit
analysis-tiles-hide = Verbergen
analysis-tiles-show = Zeigen

analysis-tile-win = Sieg
analysis-tile-win-in =
    Sieg
    in { $moves }
analysis-tile-lose = Verlust
analysis-tile-lose-in =
    Verlust
    in { $moves }
analysis-tile-draw = Remis
analysis-tile-no-proof =
    Kein
    Beweis
analysis-tile-leans =
    eher
    { $colour }
analysis-tile-unclear = un{"\u00AD"}klar

analysis-detail = Details
analysis-column = Spalte { $column }
analysis-detail-title = Spalte { $column }: { $verdict }
analysis-detail-not-counted = Noch nicht gezählt.
analysis-detail-one-game = Nur eine Partie. Sie endet hier.
analysis-detail-exact = Exakt gezählt.
analysis-detail-rough = Grob: Die Fehlerspannen stimmen vielleicht nicht.
analysis-detail-estimates = Schätzungen, zu 95{"\u202F"}% sicher.
analysis-detail-close = Details schließen

analysis-table = Alle Spalten mit vollständigen Zahlen
analysis-table-column = Spalte
analysis-table-total = Gesamt
analysis-table-more = Siege, Remis und Aufrufe
analysis-help = Hilfe

analysis-status-starting = Startet…
analysis-status-estimating = Nettosiege werden geschätzt, mit 95{"\u00A0"}% Sicherheit…
analysis-status-counting = Nettosiege werden exakt gezählt…
analysis-status-exact = Die Nettosiege sind exakt: Jede Partie wurde gezählt.
analysis-status-stored = Die Nettosiege sind exakt: Jede Partie wurde vorab gezählt, und die Zahlen sind gespeichert.
analysis-status-estimated = Die Nettosiege sind Schätzungen. Die Fehlerspannen (±) gelten mit 95{"\u00A0"}% Sicherheit.
analysis-status-needs-time = Die Nettosiege sind Schätzungen. Die Fehlerspannen (±) gelten mit 95{"\u00A0"}% Sicherheit. Mit mehr Zeit werden sie vielleicht exakt.
analysis-status-rough = Die Nettosiege sind grobe Schätzungen und können außerhalb ihrer Fehlerspannen liegen.
analysis-status-stopped = Gestoppt. Drück „Analyse“, um neu zu starten.
analysis-status-stopped-rough = Gestoppt. Die Nettosiege sind grobe Schätzungen und können außerhalb ihrer Fehlerspannen liegen.
analysis-status-timed-out = „Reine Rekursion“ schafft diesen Baum nicht im Zeitlimit. Unter „Optionen“ gibt es längere Zeitlimits.

analysis-ready = Die Analyse ist fertig.
analysis-ready-best = Bester Zug: Spalte { $column }, { $verdict }.
analysis-ready-guess = Vermutung des Programms: Spalte { $column }.

analysis-for-class = Für den Unterricht
analysis-class-tools = Werkzeuge für den Unterricht
analysis-check-output = Meine Ausgabe prüfen
analysis-copy-classic = Klassische Ausgabe kopieren
analysis-download-csv = CSV herunterladen

analysis-help-net-wins = Spiel in eine Spalte und zähle alle Wege, wie die Partie weitergehen kann. Die Nettosiege sind die Partien, die { $red } gewinnt, minus die Partien, die { $black } gewinnt. Schlecht gespielte Partien zählen genauso viel wie gut gespielte, darum zeigen die Nettosiege nicht den besten Zug. „top“ markiert die besten Nettosiege für die Seite am Zug. Ist dieser Zug ein Fehler, steht dort stattdessen „Falle“.
analysis-help-bar-title = Das Wort und der Balken
analysis-help-bar = Lies jede Zahl zusammen mit dem Wort darunter, zum Beispiel Millionen. Jedes Wort steht für tausendmal so viel wie das davor: Million, Milliarde, Billion, Billiarde, Trillion, Trilliarde, Quadrillion. Der Balken teilt die Partien der Spalte auf in Siege von { $red }, Remis (Unentschieden) und Siege von { $black }. Die Nettosiege sind der Unterschied zwischen seinen beiden Enden. Eine Spalte mit weniger Partien hat einen kürzeren Balken.
analysis-help-estimates-title = Exakt oder geschätzt
analysis-help-estimates = Gibt es zu viele Partien, um sie rechtzeitig zu zählen, sind die Zahlen Schätzungen. Die wahre Zahl liegt in 19 von 20 Fällen innerhalb der Fehlerspanne (±), bei groben Schätzungen seltener. Tippe auf eine Zahl, um alle ihre Ziffern zu sehen.
analysis-help-perfect-play = Was die Seite, die am Zug ist, mit jeder Spalte erreicht, wenn niemand einen Fehler macht. „Sieg in 8“ und „Verlust in 8“ zählen nur die Züge der Seite, die gewinnt, und ★ markiert den besten Zug. Ein gestricheltes Kästchen ist nur eine Vermutung, und ☆ markiert die Spalte, in die der Computer spielen würde.
analysis-help-threats = Eine Drohung ist ein freies Feld, das eine Linie vollenden würde. Der Knopf „Drohungen“ markiert jede mit ihrer Reihe, ungerade oder gerade. Ein Kreuz darunter hat die Farbe der Seite, die dort nicht spielen darf. Ein ! ist ein Gewinnfeld, von dem in einem Satz die Rede ist.
analysis-help-version = Version { $version }
