quantity-net-wins = Victoires nettes
quantity-wins = { $side ->
    [YOU] Tes victoires
    [COMPUTER] Victoires de l’ordi
   *[colour] Victoires de { $side }
}
quantity-draws = Nulles
quantity-calls = Appels récursifs

figure-percent = { $figure }{"\u202F"}%
figure-under-one-percent = <1{"\u202F"}%
figure-over-99-percent = >99{"\u202F"}%

unit-amount = { $zeros ->
    [3] { $figure } mille
    [6] { $count ->
        [one] { $figure } million
       *[other] { $figure } millions
    }
    [9] { $count ->
        [one] { $figure } milliard
       *[other] { $figure } milliards
    }
    [12] { $count ->
        [one] { $figure } billion
       *[other] { $figure } billions
    }
    [15] { $count ->
        [one] { $figure } billiard
       *[other] { $figure } billiards
    }
    [18] { $count ->
        [one] { $figure } trillion
       *[other] { $figure } trillions
    }
    [21] { $count ->
        [one] { $figure } trilliard
       *[other] { $figure } trilliards
    }
    [24] { $count ->
        [one] { $figure } quadrillion
       *[other] { $figure } quadrillions
    }
    [27] { $count ->
        [one] { $figure } quadrilliard
       *[other] { $figure } quadrilliards
    }
    [30] { $count ->
        [one] { $figure } quintillion
       *[other] { $figure } quintillions
    }
   *[33] { $count ->
        [one] { $figure } quintilliard
       *[other] { $figure } quintilliards
    }
}
unit-caption = { $zeros ->
    [3] mille
    [6] { $count ->
        [one] mil{"\u00AD"}lion
       *[other] mil{"\u00AD"}lions
    }
    [9] { $count ->
        [one] mil{"\u00AD"}liard
       *[other] mil{"\u00AD"}liards
    }
    [12] { $count ->
        [one] bil{"\u00AD"}lion
       *[other] bil{"\u00AD"}lions
    }
    [15] { $count ->
        [one] bil{"\u00AD"}liard
       *[other] bil{"\u00AD"}liards
    }
    [18] { $count ->
        [one] tril{"\u00AD"}lion
       *[other] tril{"\u00AD"}lions
    }
    [21] { $count ->
        [one] tril{"\u00AD"}liard
       *[other] tril{"\u00AD"}liards
    }
    [24] { $count ->
        [one] quadril{"\u00AD"}lion
       *[other] quadril{"\u00AD"}lions
    }
    [27] { $count ->
        [one] quadril{"\u00AD"}liard
       *[other] quadril{"\u00AD"}liards
    }
    [30] { $count ->
        [one] quintil{"\u00AD"}lion
       *[other] quintil{"\u00AD"}lions
    }
   *[33] { $count ->
        [one] quintil{"\u00AD"}liard
       *[other] quintil{"\u00AD"}liards
    }
}
unit-caption-games = { $count ->
    [one] partie
   *[other] parties
}
unit-caption-percent = des parties
unit-explanation = { $zeros ->
    [9] Un milliard, c’est 1 suivi de 9 zéros.
    [12] Un billion, c’est 1 suivi de 12 zéros.
    [15] Un billiard, c’est 1 suivi de 15 zéros.
    [18] Un trillion, c’est 1 suivi de 18 zéros.
    [21] Un trilliard, c’est 1 suivi de 21 zéros.
    [24] Un quadrillion, c’est 1 suivi de 24 zéros.
    [27] Un quadrilliard, c’est 1 suivi de 27 zéros.
    [30] Un quintillion, c’est 1 suivi de 30 zéros.
   *[33] Un quintilliard, c’est 1 suivi de 33 zéros.
}
unit-power-explanation = { $power }, c’est 1 suivi de { $zeros } zéros.

precision-exact = exact
precision-rounded = exact, puis arrondi
precision-estimates = estimations, jusqu’à ±{ $margin }
precision-rough = estimations grossières
precision-counting = comptage…
precision-timed-out = temps limite dépassé
analysis-not-counted = non compté

summary-wins-at-once = { $count ->
    [one] La colonne { $columns } gagne tout de suite.
   *[other] Les colonnes { $columns } gagnent tout de suite.
}
summary-best = { $side ->
    [YOU] { $count ->
        [one] La colonne { $columns } a le plus de victoires nettes pour toi.
       *[other] Les colonnes { $columns } ont le plus de victoires nettes pour toi.
    }
    [COMPUTER] { $count ->
        [one] La colonne { $columns } a le plus de victoires nettes pour l’ordinateur.
       *[other] Les colonnes { $columns } ont le plus de victoires nettes pour l’ordinateur.
    }
   *[colour] { $count ->
        [one] La colonne { $columns } a le plus de victoires nettes pour { $side }.
       *[other] Les colonnes { $columns } ont le plus de victoires nettes pour { $side }.
    }
}
summary-best-estimate = { $side ->
    [YOU] { $count ->
        [one] La colonne { $columns } semble avoir le plus de victoires nettes pour toi.
       *[other] Les colonnes { $columns } semblent avoir le plus de victoires nettes pour toi.
    }
    [COMPUTER] { $count ->
        [one] La colonne { $columns } semble avoir le plus de victoires nettes pour l’ordinateur.
       *[other] Les colonnes { $columns } semblent avoir le plus de victoires nettes pour l’ordinateur.
    }
   *[colour] { $count ->
        [one] La colonne { $columns } semble avoir le plus de victoires nettes pour { $side }.
       *[other] Les colonnes { $columns } semblent avoir le plus de victoires nettes pour { $side }.
    }
}
summary-but-all-lose = { $count ->
    [one] Mais elle perd avec un jeu parfait.
   *[other] Mais elles perdent avec un jeu parfait.
}
summary-but-all-draw = { $count ->
    [one] Mais elle ne donne que la nulle avec un jeu parfait.
   *[other] Mais elles ne donnent que la nulle avec un jeu parfait.
}
summary-but-one-loses = Mais la colonne { $column } perd avec un jeu parfait.
summary-but-one-draws = Mais la colonne { $column } ne donne que la nulle avec un jeu parfait.
summary-need-not-be-best = Ce n’est pas forcément le meilleur coup.
summary-more-games = { $side ->
    [YOU] Tu gagnes plus de parties, mais même les parties mal jouées comptent.
    [COMPUTER] L’ordinateur gagne plus de parties, mais même les parties mal jouées comptent.
   *[colour] { $side } gagne plus de parties, mais même les parties mal jouées comptent.
}
summary-more-games-estimate = { $side ->
    [YOU] Tu sembles gagner plus de parties, mais même les parties mal jouées comptent.
    [COMPUTER] L’ordinateur semble gagner plus de parties, mais même les parties mal jouées comptent.
   *[colour] { $side } semble gagner plus de parties, mais même les parties mal jouées comptent.
}
summary-too-rough = Ces estimations sont trop grossières pour être comparées.
summary-too-close = Les meilleures estimations sont trop proches pour être départagées.
summary-win-by-column = { $winner ->
    [YOU] Tu peux gagner à coup sûr en jouant en colonne { $column }.
    [COMPUTER] L’ordinateur peut gagner à coup sûr en jouant en colonne { $column }.
   *[colour] { $winner } peut gagner à coup sûr en jouant en colonne { $column }.
}
summary-win-by-any-star = { $winner ->
    [YOU] Tu peux gagner à coup sûr avec n’importe quelle colonne ★.
    [COMPUTER] L’ordinateur peut gagner à coup sûr avec n’importe quelle colonne ★.
   *[colour] { $winner } peut gagner à coup sûr avec n’importe quelle colonne ★.
}
summary-win-after-any = { $winner ->
    [YOU] Tu peux gagner à coup sûr après n’importe quelle colonne.
    [COMPUTER] L’ordinateur peut gagner à coup sûr après n’importe quelle colonne.
   *[colour] { $winner } peut gagner à coup sûr après n’importe quelle colonne.
}
summary-draw = Avec un jeu parfait, c’est la nulle.
summary-published-win = { $winner ->
    [YOU] Tu peux gagner à coup sûr, d’après le résultat publié par Tromp et Steininger.
    [COMPUTER] L’ordinateur peut gagner à coup sûr, d’après le résultat publié par Tromp et Steininger.
   *[colour] { $winner } peut gagner à coup sûr, d’après le résultat publié par Tromp et Steininger.
}
summary-published-win-after-any = { $winner ->
    [YOU] Tu peux gagner à coup sûr après toute colonne, d’après le résultat publié par Tromp et Steininger.
    [COMPUTER] L’ordinateur peut gagner à coup sûr après toute colonne, d’après le résultat publié par Tromp et Steininger.
   *[colour] { $winner } peut gagner à coup sûr après toute colonne, d’après le résultat publié par Tromp et Steininger.
}
summary-published-draw = Avec un jeu parfait, c’est la nulle, d’après le résultat publié par Tromp et Steininger.

analysis-verdict-win = { $winner ->
    [YOU] Tu gagnes
    [COMPUTER] L’ordinateur gagne
   *[colour] { $winner } gagne
}
analysis-verdict-win-in = { $winner ->
    [YOU] Tu gagnes en { $moves }
    [COMPUTER] L’ordinateur gagne en { $moves }
   *[colour] { $winner } gagne en { $moves }
}
analysis-verdict-leans = { $side ->
    [YOU] Non prouvé, plutôt toi
    [COMPUTER] Non prouvé, plutôt l’ordinateur
   *[colour] Non prouvé, plutôt { $side }
}
analysis-verdict-unclear = Non prouvé, incertain
analysis-rank-best = meilleur
analysis-rank-longest = le plus long

analysis-total-is-taken-win = Le total est le compte de cette position elle-même. Un coup gagne tout de suite, donc seule cette partie compte.

limit-time = le comptage exact demande plus de temps que la limite permise
limit-memory = le comptage exact demande plus de mémoire que la limite permise
limit-overflow = le compte exact est trop grand pour tenir sur 127 bits
limit-allocation = le système a refusé la mémoire nécessaire au comptage exact
