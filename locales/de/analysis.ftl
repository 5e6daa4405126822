quantity-net-wins = Nettosiege
quantity-wins = { $side ->
    [YOU] Deine Siege
    [COMPUTER] Computersiege
   *[colour] Siege von { $side }
}
quantity-draws = Remis
quantity-calls = Rekursions{"\u00AD"}aufrufe

figure-percent = { $figure }{"\u202F"}%
figure-under-one-percent = <1{"\u202F"}%
figure-over-99-percent = >99{"\u202F"}%

unit-amount = { $zeros ->
    [3] { $figure } Tausend
    [6] { $count ->
        [one] { $figure } Million
       *[other] { $figure } Millionen
    }
    [9] { $count ->
        [one] { $figure } Milliarde
       *[other] { $figure } Milliarden
    }
    [12] { $count ->
        [one] { $figure } Billion
       *[other] { $figure } Billionen
    }
    [15] { $count ->
        [one] { $figure } Billiarde
       *[other] { $figure } Billiarden
    }
    [18] { $count ->
        [one] { $figure } Trillion
       *[other] { $figure } Trillionen
    }
    [21] { $count ->
        [one] { $figure } Trilliarde
       *[other] { $figure } Trilliarden
    }
    [24] { $count ->
        [one] { $figure } Quadrillion
       *[other] { $figure } Quadrillionen
    }
    [27] { $count ->
        [one] { $figure } Quadrilliarde
       *[other] { $figure } Quadrilliarden
    }
    [30] { $count ->
        [one] { $figure } Quintillion
       *[other] { $figure } Quintillionen
    }
   *[33] { $count ->
        [one] { $figure } Quintilliarde
       *[other] { $figure } Quintilliarden
    }
}
unit-caption = { $zeros ->
    [3] Tau{"\u00AD"}send
    [6] { $count ->
        [one] Mil{"\u00AD"}lion
       *[other] Mil{"\u00AD"}lionen
    }
    [9] { $count ->
        [one] Mil{"\u00AD"}liarde
       *[other] Mil{"\u00AD"}liarden
    }
    [12] { $count ->
        [one] Bil{"\u00AD"}lion
       *[other] Bil{"\u00AD"}lionen
    }
    [15] { $count ->
        [one] Bil{"\u00AD"}liarde
       *[other] Bil{"\u00AD"}liarden
    }
    [18] { $count ->
        [one] Tril{"\u00AD"}lion
       *[other] Tril{"\u00AD"}lionen
    }
    [21] { $count ->
        [one] Tril{"\u00AD"}liarde
       *[other] Tril{"\u00AD"}liarden
    }
    [24] { $count ->
        [one] Quadril{"\u00AD"}lion
       *[other] Quadril{"\u00AD"}lionen
    }
    [27] { $count ->
        [one] Quadril{"\u00AD"}liarde
       *[other] Quadril{"\u00AD"}liarden
    }
    [30] { $count ->
        [one] Quintil{"\u00AD"}lion
       *[other] Quintil{"\u00AD"}lionen
    }
   *[33] { $count ->
        [one] Quintil{"\u00AD"}liarde
       *[other] Quintil{"\u00AD"}liarden
    }
}
unit-caption-games = { $count ->
    [one] Partie
   *[other] Partien
}
unit-caption-percent = der Partien
unit-explanation = { $zeros ->
    [9] Eine Milliarde ist eine 1 mit 9 Nullen.
    [12] Eine Billion ist eine 1 mit 12 Nullen.
    [15] Eine Billiarde ist eine 1 mit 15 Nullen.
    [18] Eine Trillion ist eine 1 mit 18 Nullen.
    [21] Eine Trilliarde ist eine 1 mit 21 Nullen.
    [24] Eine Quadrillion ist eine 1 mit 24 Nullen.
    [27] Eine Quadrilliarde ist eine 1 mit 27 Nullen.
    [30] Eine Quintillion ist eine 1 mit 30 Nullen.
   *[33] Eine Quintilliarde ist eine 1 mit 33 Nullen.
}
unit-power-explanation = { $power } ist eine 1 mit { $zeros } Nullen.

precision-exact = exakt
precision-rounded = exakt, dann gerundet
precision-estimates = Schätzungen, bis zu ±{ $margin }
precision-rough = grobe Schätzungen
precision-counting = wird gezählt…
precision-timed-out = Zeitlimit überschritten
analysis-not-counted = nicht gezählt

summary-wins-at-once = { $count ->
    [one] Spalte { $columns } gewinnt sofort.
   *[other] Die Spalten { $columns } gewinnen sofort.
}
summary-best = { $side ->
    [YOU] { $count ->
        [one] Spalte { $columns } hat die besten Nettosiege für dich.
       *[other] Die Spalten { $columns } haben die besten Nettosiege für dich.
    }
    [COMPUTER] { $count ->
        [one] Spalte { $columns } hat die besten Nettosiege für den Computer.
       *[other] Die Spalten { $columns } haben die besten Nettosiege für den Computer.
    }
   *[colour] { $count ->
        [one] Spalte { $columns } hat die besten Nettosiege für { $side }.
       *[other] Die Spalten { $columns } haben die besten Nettosiege für { $side }.
    }
}
summary-best-estimate = { $side ->
    [YOU] { $count ->
        [one] Spalte { $columns } hat wohl die besten Nettosiege für dich.
       *[other] Die Spalten { $columns } haben wohl die besten Nettosiege für dich.
    }
    [COMPUTER] { $count ->
        [one] Spalte { $columns } hat wohl die besten Nettosiege für den Computer.
       *[other] Die Spalten { $columns } haben wohl die besten Nettosiege für den Computer.
    }
   *[colour] { $count ->
        [one] Spalte { $columns } hat wohl die besten Nettosiege für { $side }.
       *[other] Die Spalten { $columns } haben wohl die besten Nettosiege für { $side }.
    }
}
summary-but-all-lose = { $count ->
    [one] Aber bei perfektem Spiel verliert sie.
   *[other] Aber bei perfektem Spiel verlieren sie.
}
summary-but-all-draw = { $count ->
    [one] Aber bei perfektem Spiel bringt sie nur ein Unentschieden.
   *[other] Aber bei perfektem Spiel bringen sie nur ein Unentschieden.
}
summary-but-one-loses = Aber bei perfektem Spiel verliert Spalte { $column }.
summary-but-one-draws = Aber bei perfektem Spiel bringt Spalte { $column } nur ein Unentschieden.
summary-need-not-be-best = Das muss nicht der beste Zug sein.
summary-more-games = { $side ->
    [YOU] Du gewinnst mehr Partien, aber schlecht gespielte zählen mit.
    [COMPUTER] Der Computer gewinnt mehr Partien, aber schlecht gespielte zählen mit.
   *[colour] { $side } gewinnt mehr Partien, aber schlecht gespielte zählen mit.
}
summary-more-games-estimate = { $side ->
    [YOU] Du gewinnst wohl mehr Partien, aber schlecht gespielte zählen mit.
    [COMPUTER] Der Computer gewinnt wohl mehr Partien, aber schlecht gespielte zählen mit.
   *[colour] { $side } gewinnt wohl mehr Partien, aber schlecht gespielte zählen mit.
}
summary-too-rough = Diese Schätzungen sind zu grob für einen Vergleich.
summary-too-close = Die besten Schätzungen liegen für einen Vergleich zu nah beieinander.
summary-win-by-column = { $winner ->
    [YOU] Du kannst mit Spalte { $column } den Sieg erzwingen.
    [COMPUTER] Der Computer kann mit Spalte { $column } den Sieg erzwingen.
   *[colour] { $winner } kann mit Spalte { $column } den Sieg erzwingen.
}
summary-win-by-any-star = { $winner ->
    [YOU] Du kannst mit jeder ★-Spalte den Sieg erzwingen.
    [COMPUTER] Der Computer kann mit jeder ★-Spalte den Sieg erzwingen.
   *[colour] { $winner } kann mit jeder ★-Spalte den Sieg erzwingen.
}
summary-win-after-any = { $winner ->
    [YOU] Du kannst nach jeder Spalte den Sieg erzwingen.
    [COMPUTER] Der Computer kann nach jeder Spalte den Sieg erzwingen.
   *[colour] { $winner } kann nach jeder Spalte den Sieg erzwingen.
}
summary-draw = Bei perfektem Spiel endet es unentschieden.
summary-published-win = { $winner ->
    [YOU] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kannst du den Sieg erzwingen.
    [COMPUTER] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kann der Computer den Sieg erzwingen.
   *[colour] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kann { $winner } den Sieg erzwingen.
}
summary-published-win-after-any = { $winner ->
    [YOU] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kannst du nach jeder Spalte den Sieg erzwingen.
    [COMPUTER] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kann der Computer nach jeder Spalte den Sieg erzwingen.
   *[colour] Laut dem veröffentlichten Ergebnis von Tromp und Steininger kann { $winner } nach jeder Spalte den Sieg erzwingen.
}
summary-published-draw = Laut dem veröffentlichten Ergebnis von Tromp und Steininger endet es bei perfektem Spiel unentschieden.

analysis-verdict-win = { $winner ->
    [YOU] Du gewinnst
    [COMPUTER] Der Computer gewinnt
   *[colour] { $winner } gewinnt
}
analysis-verdict-win-in = { $winner ->
    [YOU] Du gewinnst in { $moves }
    [COMPUTER] Der Computer gewinnt in { $moves }
   *[colour] { $winner } gewinnt in { $moves }
}
analysis-verdict-leans = { $side ->
    [YOU] Nicht bewiesen, eher gut für dich
    [COMPUTER] Nicht bewiesen, eher gut für den Computer
   *[colour] Nicht bewiesen, eher gut für { $side }
}
analysis-verdict-unclear = Nicht bewiesen, unklar
analysis-rank-best = am besten
analysis-rank-longest = hält am längsten

analysis-total-is-taken-win = Unter „Gesamt“ steht die Zählung für diese Stellung selbst. Hier gibt es einen Sofortsieg, also zählt nur diese eine Partie.

limit-time = Die exakte Zählung braucht mehr Zeit als erlaubt
limit-memory = Die exakte Zählung braucht mehr Arbeitsspeicher als erlaubt
limit-overflow = Die exakte Anzahl ist zu groß für 127 Bit
limit-allocation = Das System hat den Arbeitsspeicher für die exakte Zählung verweigert
