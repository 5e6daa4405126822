grade-best = Meilleur
grade-good = Bon
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
grade-losing = Perdant

review-no-better-move = Aucun coup n’était meilleur.
review-gives-little-away = Ce coup ne coûte pas grand-chose.
review-missed-win = { $side ->
    [YOU] Tu as raté la colonne { $column }, qui gagnait tout de suite.
    [COMPUTER] L’ordinateur a raté la colonne { $column }, qui gagnait tout de suite.
   *[colour] { $side } a raté la colonne { $column }, qui gagnait tout de suite.
}
review-missed-quick-win = { $side ->
    [YOU] Tu as raté une victoire en { $moves } coups, qui commençait en colonne { $column }.
    [COMPUTER] L’ordinateur a raté une victoire en { $moves } coups, qui commençait en colonne { $column }.
   *[colour] { $side } a raté une victoire en { $moves } coups, qui commençait en colonne { $column }.
}
review-allows-hidden-win = { $side ->
    [YOU] Ce coup te permet de gagner à coup sûr en { $moves } coups, mais c’est difficile à voir.
    [COMPUTER] Ce coup permet à l’ordinateur de gagner à coup sûr en { $moves } coups, mais c’est difficile à voir.
   *[colour] Ce coup permet à { $side } de gagner à coup sûr en { $moves } coups, mais c’est difficile à voir.
}

review-better = La colonne { $column } était meilleure.
review-better-takes-cell = La colonne { $column } était meilleure : elle prenait cette case.
review-better-prevents = La colonne { $column } était meilleure : elle empêchait cela.
review-better-centre = La colonne { $column } était meilleure : c’est le centre, là où passent le plus d’alignements.

review-better-stops-two-threats = { $side ->
    [YOU] La colonne { $column } était meilleure : elle t’empêchait de jouer en colonne { $threat_column } pour avoir deux façons de gagner à la fois.
    [COMPUTER] La colonne { $column } était meilleure : elle empêchait l’ordinateur de jouer en colonne { $threat_column } pour avoir deux façons de gagner à la fois.
   *[colour] La colonne { $column } était meilleure : elle empêchait { $side } de jouer en colonne { $threat_column } pour avoir deux façons de gagner à la fois.
}
review-better-stops-stacked-threats = { $side ->
    [YOU] La colonne { $column } était meilleure : elle t’empêchait de jouer en colonne { $threat_column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
    [COMPUTER] La colonne { $column } était meilleure : elle empêchait l’ordinateur de jouer en colonne { $threat_column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
   *[colour] La colonne { $column } était meilleure : elle empêchait { $side } de jouer en colonne { $threat_column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
}
review-better-stops-forcing-moves = { $side ->
    [YOU] La colonne { $column } était meilleure : elle t’empêchait de jouer en colonne { $threat_column } pour gagner avec des coups qu’il faut tous bloquer.
    [COMPUTER] La colonne { $column } était meilleure : elle empêchait l’ordinateur de jouer en colonne { $threat_column } pour gagner avec des coups qu’il faut tous bloquer.
   *[colour] La colonne { $column } était meilleure : elle empêchait { $side } de jouer en colonne { $threat_column } pour gagner avec des coups qu’il faut tous bloquer.
}
review-better-lasting-threat = { $side ->
    [YOU] La colonne { $column } était meilleure : elle donnait à l’ordinateur une case gagnante en colonne { $threat_column }, sous laquelle tu ne devais pas jouer.
    [COMPUTER] La colonne { $column } était meilleure : elle te donnait une case gagnante en colonne { $threat_column }, sous laquelle l’ordinateur ne devait pas jouer.
   *[colour] La colonne { $column } était meilleure : elle donnait à { $opponent } une case gagnante en colonne { $threat_column }, sous laquelle { $side } ne devait pas jouer.
}
review-better-forces-block = { $side ->
    [YOU] La colonne { $column } était meilleure : elle t’obligeait à bloquer la colonne { $threat_column }.
    [COMPUTER] La colonne { $column } était meilleure : elle obligeait l’ordinateur à bloquer la colonne { $threat_column }.
   *[colour] La colonne { $column } était meilleure : elle obligeait { $side } à bloquer la colonne { $threat_column }.
}

review-not-proven = Issue trop lointaine pour être prouvée.
review-guess-favours = { $side ->
    [YOU] Supposition : la position t’avantage.
    [COMPUTER] Supposition : la position avantage l’ordinateur.
   *[colour] Supposition : la position avantage { $side }.
}
review-guess-unclear = Supposition : la position est incertaine.
review-guess-better = La colonne { $column } est peut-être meilleure.

review-turning-point = Le coup { $number } a été le tournant.
review-turning-point-fall = { $side ->
    [YOU] Le coup { $number } a été le tournant : tes chances sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
    [COMPUTER] Le coup { $number } a été le tournant : les chances de l’ordinateur sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
   *[colour] Le coup { $number } a été le tournant : les chances de { $side } sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
}
review-turning-point-guessed-fall = { $side ->
    [YOU] Le coup { $number } a été le tournant : on suppose que tes chances sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
    [COMPUTER] Le coup { $number } a été le tournant : on suppose que les chances de l’ordinateur sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
   *[colour] Le coup { $number } a été le tournant : on suppose que les chances de { $side } sont tombées de { $before }{"\u00A0"}% à { $after }{"\u00A0"}% environ.
}
review-win-proven-from = { $side ->
    [YOU] À partir du coup { $number }, tu peux gagner à coup sûr. Avant, trop peu de choses sont prouvées.
    [COMPUTER] À partir du coup { $number }, l’ordinateur peut gagner à coup sûr. Avant, trop peu de choses sont prouvées.
   *[colour] À partir du coup { $number }, { $side } peut gagner à coup sûr. Avant, trop peu de choses sont prouvées.
}
review-draw-proven-from = À partir du coup { $number }, c’est une partie nulle. Avant, trop peu de choses sont prouvées.
review-too-little-proven = Trop peu de choses sont prouvées pour dire qui gagne.
review-win-throughout = { $side ->
    [YOU] Tu tenais la victoire dès le début, et tu ne l’as jamais lâchée.
    [COMPUTER] L’ordinateur tenait la victoire dès le début, et il ne l’a jamais lâchée.
   *[colour] { $side } tenait la victoire dès le début, et ne l’a jamais lâchée.
}
review-draw-throughout = Dès le début, on allait vers une partie nulle, et aucun coup n’y a rien changé.
review-no-moves = Il n’y a aucun coup à examiner.
review-only-set-up = Ces jetons ont été placés, et non joués : il n’y a donc aucun coup à examiner.
review-working = Examen de la partie, en partant de la fin…
review-unfinished = Le bilan n’a pas pu être terminé.
review-ready = Le bilan est prêt.

review-accuracy = Précision : { $red }, { $black }
review-accuracy-graded = { $side ->
    [YOU] { $moves ->
        [one] toi { $percent }{"\u00A0"}% sur { $moves } coup
       *[other] toi { $percent }{"\u00A0"}% sur { $moves } coups
    }
    [COMPUTER] { $moves ->
        [one] l’ordinateur { $percent }{"\u00A0"}% sur { $moves } coup
       *[other] l’ordinateur { $percent }{"\u00A0"}% sur { $moves } coups
    }
   *[colour] { $moves ->
        [one] { $side } { $percent }{"\u00A0"}% sur { $moves } coup
       *[other] { $side } { $percent }{"\u00A0"}% sur { $moves } coups
    }
}
review-accuracy-ungraded = { $side ->
    [YOU] pas de note pour toi
    [COMPUTER] pas de note pour l’ordinateur
   *[colour] pas de note pour { $side }
}

review-chances-label = Chances
review-graph-label = Chances de { $colour } après chaque coup, hachurées quand c’est une supposition
review-bar-title = Après le coup { $number }
review-close = Fermer le bilan

review-chances = { $side ->
    [YOU] Tes chances : environ { $percent }{"\u00A0"}%.
    [COMPUTER] Chances de l’ordinateur : environ { $percent }{"\u00A0"}%.
   *[colour] Chances de { $side } : environ { $percent }{"\u00A0"}%.
}
review-chances-guessed = { $side ->
    [YOU] Tes chances : { $percent }{"\u00A0"}% (supposition).
    [COMPUTER] Chances de l’ordinateur : { $percent }{"\u00A0"}% (supposition).
   *[colour] Chances de { $side } : { $percent }{"\u00A0"}% (supposition).
}
review-perfect-play-win = { $side ->
    [YOU] Jeu parfait : victoire pour toi.
    [COMPUTER] Jeu parfait : victoire pour l’ordinateur.
   *[colour] Jeu parfait : victoire pour { $side }.
}
review-perfect-play-win-in = { $side ->
    [YOU] { $moves ->
        [one] Jeu parfait : victoire en { $moves } coup pour toi.
       *[other] Jeu parfait : victoire en { $moves } coups pour toi.
    }
    [COMPUTER] { $moves ->
        [one] Jeu parfait : victoire en { $moves } coup pour l’ordinateur.
       *[other] Jeu parfait : victoire en { $moves } coups pour l’ordinateur.
    }
   *[colour] { $moves ->
        [one] Jeu parfait : victoire en { $moves } coup pour { $side }.
       *[other] Jeu parfait : victoire en { $moves } coups pour { $side }.
    }
}
review-perfect-play-draw = Jeu parfait : partie nulle.
review-perfect-play-not-proven = Jeu parfait : non prouvé.

review-label = Bilan
review-entry-heading = Coup { $number }, { $grade } :
review-learn-from-mistakes = Apprends de tes erreurs
review-small-print = Les chances indiquent à quelle fréquence des joueurs ordinaires gagneraient depuis cette position. Elles sont estimées d’après des parties jouées par ordinateur. La précision est de 100{"\u00A0"}% si chaque coup était le meilleur.

review-note-grade = { $grade }.
review-note-guessed-grade = { $grade } (cette appréciation est une supposition).
review-note-turning-point = Ce coup a été le tournant.
