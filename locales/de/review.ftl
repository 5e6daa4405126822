grade-best = Bester Zug
grade-good = Gut
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Grober Fehler
grade-losing = Verliert

review-no-better-move = Kein Zug war besser.
review-gives-little-away = Das verschenkt nur wenig.
review-missed-win = { $side ->
    [YOU] Du hast Spalte { $column } übersehen, die sofort gewinnt.
    [COMPUTER] Der Computer hat Spalte { $column } übersehen, die sofort gewinnt.
   *[colour] { $side } hat Spalte { $column } übersehen, die sofort gewinnt.
}
review-missed-quick-win = { $side ->
    [YOU] Du hast einen Sieg in { $moves } Zügen übersehen, angefangen mit Spalte { $column }.
    [COMPUTER] Der Computer hat einen Sieg in { $moves } Zügen übersehen, angefangen mit Spalte { $column }.
   *[colour] { $side } hat einen Sieg in { $moves } Zügen übersehen, angefangen mit Spalte { $column }.
}
review-allows-hidden-win = { $side ->
    [YOU] Danach kannst du in { $moves } Zügen einen Sieg erzwingen, der schwer zu sehen ist.
    [COMPUTER] Danach kann der Computer in { $moves } Zügen einen Sieg erzwingen, der schwer zu sehen ist.
   *[colour] Danach kann { $side } in { $moves } Zügen einen Sieg erzwingen, der schwer zu sehen ist.
}

review-better = Spalte { $column } war besser.
review-better-takes-cell = Spalte { $column } war besser: Damit wäre dieses Feld besetzt.
review-better-prevents = Spalte { $column } war besser: Sie hätte das verhindert.
review-better-centre = Spalte { $column } war besser: Das ist die Mitte, durch die die meisten Linien gehen.

review-better-stops-two-threats = { $side ->
    [YOU] Spalte { $column } war besser: Das verhindert, dass du mit Spalte { $threat_column } zwei Gewinnwege auf einmal bekommst.
    [COMPUTER] Spalte { $column } war besser: Das verhindert, dass der Computer mit Spalte { $threat_column } zwei Gewinnwege auf einmal bekommt.
   *[colour] Spalte { $column } war besser: Das verhindert, dass { $side } mit Spalte { $threat_column } zwei Gewinnwege auf einmal bekommt.
}
review-better-stops-stacked-threats = { $side ->
    [YOU] Spalte { $column } war besser: Das verhindert, dass du mit Spalte { $threat_column } zwei Gewinnfelder übereinander bekommst.
    [COMPUTER] Spalte { $column } war besser: Das verhindert, dass der Computer mit Spalte { $threat_column } zwei Gewinnfelder übereinander bekommt.
   *[colour] Spalte { $column } war besser: Das verhindert, dass { $side } mit Spalte { $threat_column } zwei Gewinnfelder übereinander bekommt.
}
review-better-stops-forcing-moves = { $side ->
    [YOU] Spalte { $column } war besser: Das verhindert, dass du in Spalte { $threat_column } spielst und mit Zügen gewinnst, die alle geblockt werden müssen.
    [COMPUTER] Spalte { $column } war besser: Das verhindert, dass der Computer in Spalte { $threat_column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
   *[colour] Spalte { $column } war besser: Das verhindert, dass { $side } in Spalte { $threat_column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
}
review-better-lasting-threat = { $side ->
    [YOU] Spalte { $column } war besser: Das bringt dem Computer ein Gewinnfeld in Spalte { $threat_column }, unter dem du nicht spielen darfst.
    [COMPUTER] Spalte { $column } war besser: Das bringt dir ein Gewinnfeld in Spalte { $threat_column }, unter dem der Computer nicht spielen darf.
   *[colour] Spalte { $column } war besser: Das bringt { $opponent } ein Gewinnfeld in Spalte { $threat_column }, unter dem { $side } nicht spielen darf.
}
review-better-forces-block = { $side ->
    [YOU] Spalte { $column } war besser: Das zwingt dich, Spalte { $threat_column } zu blocken.
    [COMPUTER] Spalte { $column } war besser: Das zwingt den Computer, Spalte { $threat_column } zu blocken.
   *[colour] Spalte { $column } war besser: Das zwingt { $side }, Spalte { $threat_column } zu blocken.
}

review-not-proven = Zu weit voraus für einen Beweis.
review-guess-favours = { $side ->
    [YOU] Vermutlich stehst du besser.
    [COMPUTER] Vermutlich steht der Computer besser.
   *[colour] Vermutlich steht { $side } besser.
}
review-guess-unclear = Vermutung: Die Stellung ist unklar.
review-guess-better = Spalte { $column } ist vielleicht besser.

review-turning-point = Zug { $number } war der Wendepunkt.
review-turning-point-fall = { $side ->
    [YOU] Zug { $number } war der Wendepunkt: Deine Chancen fielen von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
    [COMPUTER] Zug { $number } war der Wendepunkt: Die Chancen des Computers fielen von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
   *[colour] Zug { $number } war der Wendepunkt: Die Chancen von { $side } fielen von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
}
review-turning-point-guessed-fall = { $side ->
    [YOU] Zug { $number } war der Wendepunkt: Deine Chancen fielen vermutlich von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
    [COMPUTER] Zug { $number } war der Wendepunkt: Die Chancen des Computers fielen vermutlich von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
   *[colour] Zug { $number } war der Wendepunkt: Die Chancen von { $side } fielen vermutlich von etwa { $before }{"\u202F"}% auf { $after }{"\u202F"}%.
}
review-win-proven-from = { $side ->
    [YOU] Ab Zug { $number } kannst du den Sieg erzwingen. Davor ist zu wenig bewiesen.
    [COMPUTER] Ab Zug { $number } kann der Computer den Sieg erzwingen. Davor ist zu wenig bewiesen.
   *[colour] Ab Zug { $number } kann { $side } den Sieg erzwingen. Davor ist zu wenig bewiesen.
}
review-draw-proven-from = Ab Zug { $number } ist es ein Unentschieden. Davor ist zu wenig bewiesen.
review-too-little-proven = Es ist zu wenig bewiesen, um zu sagen, wer gewinnt.
review-win-throughout = { $side ->
    [YOU] Du konntest von Anfang an den Sieg erzwingen und hast ihn nie aus der Hand gegeben.
    [COMPUTER] Der Computer konnte von Anfang an den Sieg erzwingen und hat ihn nie aus der Hand gegeben.
   *[colour] { $side } konnte von Anfang an den Sieg erzwingen und hat ihn nie aus der Hand gegeben.
}
review-draw-throughout = Es war von Anfang an ein Unentschieden, und kein Zug hat das geändert.
review-no-moves = Es gibt keine Züge für einen Rückblick.
review-only-set-up = Dieses Brett wurde aufgebaut, nicht gespielt. Darum gibt es keine Züge für einen Rückblick.
review-working = Die Partie wird vom Ende her geprüft…
review-unfinished = Der Rückblick konnte nicht abgeschlossen werden.
review-ready = Der Rückblick ist fertig.

review-accuracy = Genauigkeit: { $red }, { $black }
review-accuracy-graded = { $side ->
    [YOU] { $moves ->
        [one] du { $percent }{"\u202F"}% bei { $moves } Zug
       *[other] du { $percent }{"\u202F"}% bei { $moves } Zügen
    }
    [COMPUTER] { $moves ->
        [one] der Computer { $percent }{"\u202F"}% bei { $moves } Zug
       *[other] der Computer { $percent }{"\u202F"}% bei { $moves } Zügen
    }
   *[colour] { $moves ->
        [one] { $side } { $percent }{"\u202F"}% bei { $moves } Zug
       *[other] { $side } { $percent }{"\u202F"}% bei { $moves } Zügen
    }
}
review-accuracy-ungraded = { $side ->
    [YOU] du nicht bewertet
    [COMPUTER] der Computer nicht bewertet
   *[colour] { $side } nicht bewertet
}

review-chances-label = Chancen
review-graph-label = Die Chancen von { $colour } nach jedem Zug, gestreift, wo sie nur vermutet sind
review-bar-title = Nach Zug { $number }
review-close = Rückblick schließen

review-chances = { $side ->
    [YOU] Deine Chancen: etwa { $percent }{"\u202F"}%.
    [COMPUTER] Die Chancen des Computers: etwa { $percent }{"\u202F"}%.
   *[colour] Die Chancen von { $side }: etwa { $percent }{"\u202F"}%.
}
review-chances-guessed = { $side ->
    [YOU] Deine Chancen: vermutlich { $percent }{"\u202F"}%.
    [COMPUTER] Die Chancen des Computers: vermutlich { $percent }{"\u202F"}%.
   *[colour] Die Chancen von { $side }: vermutlich { $percent }{"\u202F"}%.
}
review-perfect-play-win = { $side ->
    [YOU] Bei perfektem Spiel: Sieg für dich.
    [COMPUTER] Bei perfektem Spiel: Sieg für den Computer.
   *[colour] Bei perfektem Spiel: Sieg für { $side }.
}
review-perfect-play-win-in = { $side ->
    [YOU] { $moves ->
        [one] Bei perfektem Spiel: Sieg für dich in { $moves } Zug.
       *[other] Bei perfektem Spiel: Sieg für dich in { $moves } Zügen.
    }
    [COMPUTER] { $moves ->
        [one] Bei perfektem Spiel: Sieg für den Computer in { $moves } Zug.
       *[other] Bei perfektem Spiel: Sieg für den Computer in { $moves } Zügen.
    }
   *[colour] { $moves ->
        [one] Bei perfektem Spiel: Sieg für { $side } in { $moves } Zug.
       *[other] Bei perfektem Spiel: Sieg für { $side } in { $moves } Zügen.
    }
}
review-perfect-play-draw = Bei perfektem Spiel: Unentschieden.
review-perfect-play-not-proven = Bei perfektem Spiel: nicht bewiesen.

review-label = Rückblick
review-entry-heading = Zug { $number }, { $grade }:
review-learn-from-mistakes = Lerne aus deinen Fehlern
review-small-print = Die Chancen sagen, wie oft man bei durchschnittlichem Spiel aus dieser Stellung gewinnen würde, geschätzt anhand von Computerpartien. Die Genauigkeit ist 100{"\u202F"}%, wenn jeder Zug der beste war.

review-note-grade = { $grade }.
review-note-guessed-grade = { $grade } (diese Bewertung ist eine Vermutung).
review-note-turning-point = Das war der Wendepunkt.
