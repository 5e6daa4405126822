level-random = Hasard
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-perfect = Parfait
level-numbered = Niveau { $number }

verdict-wins = { $colour } gagne
verdict-wins-in = { $colour } gagne en { $moves }
verdict-has-won = { $colour } a gagné
verdict-draw = Nulle
verdict-not-proven = Non prouvé

lean-towards = plutôt { $colour }
lean-even = incertain

explain-completes-line = Ce coup complète un alignement, et gagne.
explain-had-to-block = { $side ->
    [YOU] Tu devais bloquer la colonne { $column }, où l’ordinateur peut maintenant gagner.
    [COMPUTER] L’ordinateur devait bloquer la colonne { $column }, où tu peux maintenant gagner.
   *[colour] { $side } devait bloquer la colonne { $column }, où { $opponent } peut maintenant gagner.
}
explain-blocks = { $side ->
    [YOU] Ce coup bloque ton alignement en colonne { $column }.
    [COMPUTER] Ce coup bloque l’alignement de l’ordinateur en colonne { $column }.
   *[colour] Ce coup bloque l’alignement de { $side } en colonne { $column }.
}
explain-no-safe-move = { $side ->
    [YOU] Tu n’avais plus de coup sans danger, et l’ordinateur peut maintenant gagner en colonne { $column }.
    [COMPUTER] L’ordinateur n’avait plus de coup sans danger, et tu peux maintenant gagner en colonne { $column }.
   *[colour] { $side } n’avait plus de coup sans danger, et { $opponent } peut maintenant gagner en colonne { $column }.
}
explain-lets-win-above = { $side ->
    [YOU] Ce coup te permet de gagner juste au-dessus, en colonne { $column }.
    [COMPUTER] Ce coup permet à l’ordinateur de gagner juste au-dessus, en colonne { $column }.
   *[colour] Ce coup permet à { $side } de gagner juste au-dessus, en colonne { $column }.
}
explain-wins-soon = { $side ->
    [YOU] Ce coup mène à la victoire en { $moves } coups, en comptant celui-ci, quoi que tu répondes.
    [COMPUTER] Ce coup mène à la victoire en { $moves } coups, en comptant celui-ci, quoi que l’ordinateur réponde.
   *[colour] Ce coup mène à la victoire en { $moves } coups, en comptant celui-ci, quoi que { $side } réponde.
}
explain-delays-quick-loss = { $side ->
    [YOU] Aucun coup ne résiste mieux, mais tu peux quand même gagner en { $moves } coups.
    [COMPUTER] Aucun coup ne résiste mieux, mais l’ordinateur peut quand même gagner en { $moves } coups.
   *[colour] Aucun coup ne résiste mieux, mais { $side } peut quand même gagner en { $moves } coups.
}
explain-lets-win-soon = { $side ->
    [YOU] Ce coup te permet de gagner en { $moves } coups.
    [COMPUTER] Ce coup permet à l’ordinateur de gagner en { $moves } coups.
   *[colour] Ce coup permet à { $side } de gagner en { $moves } coups.
}
explain-lets-win-soon-from = { $side ->
    [YOU] Ce coup te permet de gagner en { $moves } coups, en commençant par la colonne { $column }.
    [COMPUTER] Ce coup permet à l’ordinateur de gagner en { $moves } coups, en commençant par la colonne { $column }.
   *[colour] Ce coup permet à { $side } de gagner en { $moves } coups, en commençant par la colonne { $column }.
}
explain-only-draw = { $side ->
    [YOU] Seul ce coup assure la partie nulle. Après toute autre colonne, tu peux gagner à coup sûr.
    [COMPUTER] Seul ce coup assure la partie nulle. Après toute autre colonne, l’ordinateur peut gagner à coup sûr.
   *[colour] Seul ce coup assure la partie nulle. Après toute autre colonne, { $side } peut gagner à coup sûr.
}
explain-holds-draw = { $side ->
    [YOU] { $count ->
        [one] Ce coup assure la partie nulle. Après la colonne { $columns }, tu peux gagner à coup sûr.
       *[other] Ce coup assure la partie nulle. Après les colonnes { $columns }, tu peux gagner à coup sûr.
    }
    [COMPUTER] { $count ->
        [one] Ce coup assure la partie nulle. Après la colonne { $columns }, l’ordinateur peut gagner à coup sûr.
       *[other] Ce coup assure la partie nulle. Après les colonnes { $columns }, l’ordinateur peut gagner à coup sûr.
    }
   *[colour] { $count ->
        [one] Ce coup assure la partie nulle. Après la colonne { $columns }, { $side } peut gagner à coup sûr.
       *[other] Ce coup assure la partie nulle. Après les colonnes { $columns }, { $side } peut gagner à coup sûr.
    }
}
explain-wastes-threat = { $side ->
    [YOU] Ce coup permet à l’ordinateur de prendre la case au-dessus, en colonne { $column }, où tu aurais gagné.
    [COMPUTER] Ce coup te permet de prendre la case au-dessus, en colonne { $column }, où l’ordinateur aurait gagné.
   *[colour] Ce coup permet à { $opponent } de prendre la case au-dessus, en colonne { $column }, où { $side } aurait gagné.
}
explain-holds-out = Ce coup résiste le plus longtemps.
explain-faces-zugzwang = { $side ->
    [YOU] Tu ne dois pas jouer sous la case gagnante de l’ordinateur en colonne { $column }, et tu finiras par ne plus avoir d’autre coup.
    [COMPUTER] L’ordinateur ne doit pas jouer sous ta case gagnante en colonne { $column }, et il finira par ne plus avoir d’autre coup.
   *[colour] { $side } ne doit pas jouer sous la case gagnante de { $opponent } en colonne { $column }, et finira par ne plus avoir d’autre coup.
}
explain-holds-out-for-mistake = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et tu peux encore te tromper.
    [COMPUTER] Ce coup résiste le plus longtemps, et l’ordinateur peut encore se tromper.
   *[colour] Ce coup résiste le plus longtemps, et { $side } peut encore se tromper.
}
explain-distant-win = { $side ->
    [YOU] Après ce coup, tu peux gagner à coup sûr, mais la raison n’apparaît que bien des coups plus tard.
    [COMPUTER] Après ce coup, l’ordinateur peut gagner à coup sûr, mais la raison n’apparaît que bien des coups plus tard.
   *[colour] Après ce coup, { $side } peut gagner à coup sûr, mais la raison n’apparaît que bien des coups plus tard.
}
explain-distant-draw = Après ce coup, la partie est nulle si personne ne se trompe.
explain-not-proven = L’issue de ce coup est trop lointaine pour être prouvée.

explain-now-two-threats = { $side ->
    [YOU] Maintenant, tu peux gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
    [COMPUTER] Maintenant, l’ordinateur peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
   *[colour] Maintenant, { $side } peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
}
explain-now-stacked-threats = { $side ->
    [YOU] Maintenant, tu peux gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
    [COMPUTER] Maintenant, l’ordinateur peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
   *[colour] Maintenant, { $side } peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
}
explain-now-forcing-moves = { $side ->
    [YOU] Maintenant, tu dois bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
    [COMPUTER] Maintenant, l’ordinateur doit bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
   *[colour] Maintenant, { $side } doit bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
}
explain-now-zugzwang-later = { $side ->
    [YOU] Maintenant, tu ne dois pas jouer sous la case gagnante en colonne { $column }, mais tu finiras par ne plus avoir d’autre coup.
    [COMPUTER] Maintenant, l’ordinateur ne doit pas jouer sous la case gagnante en colonne { $column }, mais il finira par ne plus avoir d’autre coup.
   *[colour] Maintenant, { $side } ne doit pas jouer sous la case gagnante en colonne { $column }, mais finira par ne plus avoir d’autre coup.
}
explain-now-zugzwang = { $side ->
    [YOU] Maintenant, l’ordinateur doit jouer sous une case où tu peux gagner.
    [COMPUTER] Maintenant, tu dois jouer sous une case où l’ordinateur peut gagner.
   *[colour] Maintenant, { $opponent } doit jouer sous une case où { $side } peut gagner.
}

explain-lets-reply = { $side ->
    [YOU] Ce coup te permet de jouer en colonne { $column }.
    [COMPUTER] Ce coup permet à l’ordinateur de jouer en colonne { $column }.
   *[colour] Ce coup permet à { $side } de jouer en colonne { $column }.
}
explain-then-two-threats = { $side ->
    [YOU] Ensuite, tu peux gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
    [COMPUTER] Ensuite, l’ordinateur peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
   *[colour] Ensuite, { $side } peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
}
explain-then-stacked-threats = { $side ->
    [YOU] Ensuite, tu peux gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
    [COMPUTER] Ensuite, l’ordinateur peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
   *[colour] Ensuite, { $side } peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
}
explain-then-forcing-moves = { $side ->
    [YOU] Ensuite, tu dois bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
    [COMPUTER] Ensuite, l’ordinateur doit bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
   *[colour] Ensuite, { $side } doit bloquer la colonne { $column }, puis bloquer encore, jusqu’à ce qu’il soit trop tard.
}
explain-then-zugzwang-later = { $side ->
    [YOU] Ensuite, tu ne dois pas jouer sous la case gagnante en colonne { $column }, mais tu finiras par ne plus avoir d’autre coup.
    [COMPUTER] Ensuite, l’ordinateur ne doit pas jouer sous la case gagnante en colonne { $column }, mais il finira par ne plus avoir d’autre coup.
   *[colour] Ensuite, { $side } ne doit pas jouer sous la case gagnante en colonne { $column }, mais finira par ne plus avoir d’autre coup.
}
explain-then-zugzwang = { $side ->
    [YOU] Ensuite, l’ordinateur doit jouer sous une case où tu peux gagner.
    [COMPUTER] Ensuite, tu dois jouer sous une case où l’ordinateur peut gagner.
   *[colour] Ensuite, { $opponent } doit jouer sous une case où { $side } peut gagner.
}

explain-too-late-two-threats = { $side ->
    [YOU] Trop tard : tu peux gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
    [COMPUTER] Trop tard : l’ordinateur peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
   *[colour] Trop tard : { $side } peut gagner en colonne { $column } ou { $other_column }, et on ne peut en bloquer qu’une.
}
explain-too-late-stacked-threats = { $side ->
    [YOU] Trop tard : tu peux gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
    [COMPUTER] Trop tard : l’ordinateur peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
   *[colour] Trop tard : { $side } peut gagner en colonne { $column }, et si cette case est bloquée, juste au-dessus.
}

explain-stops-two-threats = { $side ->
    [YOU] Ce coup t’empêche de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
    [COMPUTER] Ce coup empêche l’ordinateur de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
   *[colour] Ce coup empêche { $side } de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
}
explain-stops-stacked-threats = { $side ->
    [YOU] Ce coup t’empêche de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
    [COMPUTER] Ce coup empêche l’ordinateur de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
   *[colour] Ce coup empêche { $side } de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
}
explain-stops-forcing-moves = { $side ->
    [YOU] Ce coup t’empêche de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
    [COMPUTER] Ce coup empêche l’ordinateur de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
   *[colour] Ce coup empêche { $side } de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
}
explain-lasting-threat = { $side ->
    [YOU] Ce coup donne à l’ordinateur une case gagnante en colonne { $column }, sous laquelle tu ne dois pas jouer.
    [COMPUTER] Ce coup te donne une case gagnante en colonne { $column }, sous laquelle l’ordinateur ne doit pas jouer.
   *[colour] Ce coup donne à { $opponent } une case gagnante en colonne { $column }, sous laquelle { $side } ne doit pas jouer.
}
explain-forces-block = { $side ->
    [YOU] Ce coup t’oblige à bloquer la colonne { $column }.
    [COMPUTER] Ce coup oblige l’ordinateur à bloquer la colonne { $column }.
   *[colour] Ce coup oblige { $side } à bloquer la colonne { $column }.
}
explain-centre = Commence au centre : c’est là que passent le plus d’alignements.

explain-holds-out-stops-two-threats = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et t’empêche de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
    [COMPUTER] Ce coup résiste le plus longtemps, et empêche l’ordinateur de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
   *[colour] Ce coup résiste le plus longtemps, et empêche { $side } de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
}
explain-holds-out-stops-stacked-threats = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et t’empêche de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
    [COMPUTER] Ce coup résiste le plus longtemps, et empêche l’ordinateur de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
   *[colour] Ce coup résiste le plus longtemps, et empêche { $side } de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
}
explain-holds-out-stops-forcing-moves = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et t’empêche de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
    [COMPUTER] Ce coup résiste le plus longtemps, et empêche l’ordinateur de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
   *[colour] Ce coup résiste le plus longtemps, et empêche { $side } de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
}
explain-holds-out-lasting-threat = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et donne à l’ordinateur une case gagnante en colonne { $column }, sous laquelle tu ne dois pas jouer.
    [COMPUTER] Ce coup résiste le plus longtemps, et te donne une case gagnante en colonne { $column }, sous laquelle l’ordinateur ne doit pas jouer.
   *[colour] Ce coup résiste le plus longtemps, et donne à { $opponent } une case gagnante en colonne { $column }, sous laquelle { $side } ne doit pas jouer.
}
explain-holds-out-forces-block = { $side ->
    [YOU] Ce coup résiste le plus longtemps, et t’oblige à bloquer la colonne { $column }.
    [COMPUTER] Ce coup résiste le plus longtemps, et oblige l’ordinateur à bloquer la colonne { $column }.
   *[colour] Ce coup résiste le plus longtemps, et oblige { $side } à bloquer la colonne { $column }.
}

clue-wins-now = tu peux gagner tout de suite.
clue-two-threats = tu peux créer deux façons de gagner à la fois.
clue-stacked-threats = tu peux obtenir deux cases gagnantes, l’une au-dessus de l’autre.
clue-forcing-moves = tu peux gagner avec des coups qu’il faut tous bloquer.
clue-zugzwang = tu peux priver l’autre camp de tous ses coups sans danger.
clue-wins-soon = tu peux gagner en { $moves } coups.
clue-lasting-threat = tu peux préparer une case qui compléterait ton alignement plus tard.
clue-forces-block = essaie un coup qui oblige à bloquer.
clue-centre = cherche la case par où passent le plus d’alignements.

clue-block-computer = cherche où l’ordinateur pourrait gagner au prochain coup, et bloque cette case.
clue-block-colour = cherche où { $colour } pourrait gagner au prochain coup, et bloque cette case.
clue-look-above-computer = regarde la case au-dessus de chaque coup. L’ordinateur pourrait-il y gagner ?
clue-look-above-colour = regarde la case au-dessus de chaque coup. Est-ce que { $colour } pourrait y gagner ?
clue-keep-out-computer = évite la colonne { $column }, sinon l’ordinateur peut gagner juste au-dessus de ton jeton.
clue-keep-out-colour = évite la colonne { $column }, sinon { $colour } peut gagner juste au-dessus de ton jeton.
clue-stop-two-threats-computer = l’ordinateur est sur le point d’avoir deux façons de gagner à la fois.
clue-stop-two-threats-colour = { $colour } est sur le point d’avoir deux façons de gagner à la fois.
clue-stop-stacked-threats-computer = l’ordinateur est sur le point d’avoir deux cases gagnantes, l’une au-dessus de l’autre.
clue-stop-stacked-threats-colour = { $colour } est sur le point d’avoir deux cases gagnantes, l’une au-dessus de l’autre.
clue-stop-forcing-moves-computer = l’ordinateur est sur le point de gagner avec des coups qu’il faut tous bloquer.
clue-stop-forcing-moves-colour = { $colour } est sur le point de gagner avec des coups qu’il faut tous bloquer.
clue-stop-zugzwang = tu n’auras bientôt plus de coup sans danger.

best-line-move = { $side ->
    [YOU] Tu jouerais en colonne { $column }.
    [COMPUTER] L’ordinateur jouerait en colonne { $column }.
   *[colour] { $side } jouerait en colonne { $column }.
}
best-line-winning-move = { $side ->
    [YOU] Tu jouerais en colonne { $column }, et tu gagnerais.
    [COMPUTER] L’ordinateur jouerait en colonne { $column }, et il gagnerait.
   *[colour] { $side } jouerait en colonne { $column }, et gagnerait.
}
best-line-drawing-move = { $side ->
    [YOU] Tu jouerais en colonne { $column }, et la partie serait nulle.
    [COMPUTER] L’ordinateur jouerait en colonne { $column }, et la partie serait nulle.
   *[colour] { $side } jouerait en colonne { $column }, et la partie serait nulle.
}
