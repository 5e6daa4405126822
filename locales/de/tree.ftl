tree-title = Spielbaum
tree-introduction = Die Nettosiege sind die Partien, die { $red } gewinnt, minus die Partien, die { $black } gewinnt. Öffne ein Brett, um zu sehen, aus welcher Summe seine Zahl entsteht. Ein Brett mit bis zu { $calls } Aufrufen kannst du Schritt für Schritt durchgehen.
tree-link-cut-short = Zug { $number } aus diesem Link kommt im Baum nicht vor. Darum ist der Baum nur bis dahin geöffnet.
tree-too-many-calls = Dieses Brett braucht über { $calls } Aufrufe. Das sind zu viele, um sie einzeln durchzugehen.

tree-card-start = Start
tree-card-this-position = Diese Stellung
tree-card-rough = grob
tree-card-calls = { $count ->
    [one] { $calls } Aufruf
   *[other] { $calls } Aufrufe
}
tree-card-net-wins = { $card }: Nettosiege { $net_wins }

tree-level-start = Am Start
tree-level-this-position = In dieser Stellung
tree-level-after = Nach { $columns }
tree-level-title = { $level }: { $state }
tree-equation = { $quantity }: { $equation }
tree-sum-of-figures = { $total } { $equals } die Summe der Nettosiege unten
tree-sum-of-calls = { $total } { $equals } 1 + die Aufrufe unten
tree-note-game-over = Die Partie ist vorbei, also kehrt Play sofort zurück.
tree-note-win-taken = Der Sofortsieg wird gespielt, also wird kein anderer Zug probiert.
tree-note-rough = Grobe Schätzungen: Die wahren Zahlen können außerhalb der Fehlerspannen liegen.
tree-note-estimates = ± ist die 95-%-Fehlerspanne einer Schätzung. Schätzungen sind gerundet.
tree-counting = Wird gezählt…
tree-count-failed = Nicht gezählt, weil das Hintergrundprogramm zum Zählen ausgefallen ist.
tree-count-timed-out = Nicht im Zeitlimit gezählt. Unter „Optionen“ gibt es längere Zeitlimits und andere Methoden.
tree-put-on-board = Aufs Brett stellen
tree-count-again = Neu zählen
tree-step-through = Aufrufe durchgehen

tree-restart = Von vorn
tree-step-back = Zurück
tree-step = Schritt
tree-finish-call = Aufruf zu Ende
tree-play = Start
tree-keys = Tasten: → geht einen Schritt vor, ← geht zurück, F führt den Aufruf zu Ende, P spielt ab.
tree-back-to-tree = Zurück zum Baum
tree-calls-so-far = Aufrufe bisher: { $count }
tree-running-call = Der laufende Aufruf.

tree-call-stack = Aufrufstapel
tree-call-after = Play(nach { $column }, { $colour })
tree-call-start = Play(Start, { $colour })
tree-call-this-position = Play(diese Stellung, { $colour })

tree-step-plays = { $colour } spielt in Spalte { $column }.
tree-step-has-won = { $colour } hat gewonnen.
tree-step-draw = Unentschieden.
tree-step-returned = Der innere Aufruf hat { $value } zurückgegeben.
tree-step-returns = Dieser Aufruf gibt { $value } zurück.
tree-step-done = Der erste Aufruf gibt { $value } zurück, und die Zählung ist fertig.
tree-step-moves-left = Noch offene Züge: { $count }.
