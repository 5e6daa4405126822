analysis-figures = Analyse
analysis-column-full = Pleine
analysis-wins-now = Gagne direct
analysis-draws-now = Nulle directe
analysis-tag-top = max
analysis-tag-trap = piège

analysis-spoken-figures = Nombres sous la colonne { $column } : victoires nettes { $net_wins } ({ $precision }).
analysis-spoken-no-figures = Nombres sous la colonne { $column } :
analysis-bar-description = { $side ->
    [YOU] Tes victoires { $side_share }, nulles { $draws_share }, victoires de l’ordinateur { $other_share }.
    [COMPUTER] Victoires de l’ordinateur { $side_share }, nulles { $draws_share }, tes victoires { $other_share }.
   *[colour] Victoires de { $side } { $side_share }, nulles { $draws_share }, victoires de { $other } { $other_share }.
}
analysis-spoken-verdict = Jeu parfait : { $verdict }

analysis-scope-all = toute partie possible
analysis-scope-wins-taken = qui peut gagner gagne
analysis-difference = { $side ->
    [YOU] toi moins l’ordi
    [COMPUTER] l’ordi moins toi
   *[colour] { $side } moins { $other }
}
analysis-difference-sentence = { $side ->
    [YOU] Toi moins l’ordi.
    [COMPUTER] L’ordi moins toi.
   *[colour] { $side } moins { $other }.
}
analysis-key-wins = { $side ->
    [YOU] Tu gagnes
    [COMPUTER] Tu perds
   *[colour] { $side } gagne
}
analysis-bar-length = Barre plus longue = plus de parties
analysis-as-percent = % des parties
analysis-stop = Arrêter
analysis-estimate = Estimer
analysis-progress = Progression de l’analyse

analysis-perfect-play = Jeu parfait
analysis-perfect-play-for = { $side ->
    [YOU] Jeu parfait pour toi
    [COMPUTER] Jeu parfait pour l’ordinateur
   *[colour] Jeu parfait pour { $side }
}
analysis-symbols-best = ★ meilleur coup
analysis-symbols-guess = pointillés : supposition
analysis-symbols-best-guess = pointillés : supposition, ☆ meilleur
analysis-tiles-hide = Masquer
analysis-tiles-show = Afficher

analysis-tile-win = Gagne
analysis-tile-win-in =
    Gagne
    en { $moves }
analysis-tile-lose = Perd
analysis-tile-lose-in =
    Perd
    en { $moves }
analysis-tile-draw = Nulle
analysis-tile-no-proof =
    Non
    prouvé
analysis-tile-leans =
    plutôt
    { $colour }
analysis-tile-unclear = incer{"\u00AD"}tain

analysis-detail = Détail
analysis-column = Colonne { $column }
analysis-detail-title = Colonne { $column } : { $verdict }
analysis-detail-not-counted = Pas encore compté.
analysis-detail-one-game = Une seule partie, qui finit ici.
analysis-detail-exact = Compte exact.
analysis-detail-rough = Estimations grossières : marges peu sûres.
analysis-detail-estimates = Estimations, sûres à 95{"\u00A0"}%.
analysis-detail-close = Fermer le détail

analysis-table = Toutes les colonnes en détail
analysis-table-column = Colonne
analysis-table-total = Total
analysis-table-more = Victoires, nulles et appels
analysis-help = Aide

analysis-status-starting = Démarrage…
analysis-status-estimating = Estimation des victoires nettes, au niveau de confiance de 95{"\u00A0"}%…
analysis-status-counting = Comptage exact des victoires nettes…
analysis-status-exact = Les victoires nettes sont exactes : toutes les parties ont été comptées.
analysis-status-stored = Les victoires nettes sont exactes : toutes les parties ont été comptées à l’avance, et les résultats sont enregistrés.
analysis-status-estimated = Les victoires nettes sont des estimations, avec des marges (±) au niveau de confiance de 95{"\u00A0"}%.
analysis-status-needs-time = Les victoires nettes sont des estimations, avec des marges (±) au niveau de confiance de 95{"\u00A0"}%. Avec plus de temps, elles seraient peut-être exactes.
analysis-status-rough = Les victoires nettes sont des estimations grossières, et peuvent sortir de leurs marges.
analysis-status-stopped = Analyse arrêtée. Appuie sur « Analyser » pour recommencer.
analysis-status-stopped-rough = Analyse arrêtée. Les victoires nettes sont des estimations grossières, et peuvent sortir de leurs marges.
analysis-status-timed-out = La récursion simple ne peut pas finir cet arbre à temps. Allonge le temps limite dans « Réglages ».

analysis-ready = Analyse prête.
analysis-ready-best = Meilleur coup : colonne { $column }, { $verdict }.
analysis-ready-guess = Supposition du moteur : colonne { $column }.

analysis-for-class = Pour une classe
analysis-class-tools = Outils pour une classe
analysis-check-output = Vérifier ma sortie
analysis-copy-classic = Copier la sortie classique
analysis-download-csv = Télécharger le CSV

analysis-help-net-wins = Joue dans une colonne, et compte toutes les suites possibles de la partie. Les victoires nettes, ce sont les parties que { $red } gagne, moins celles que { $black } gagne. Les mauvaises parties comptent autant que les bonnes : ce nombre n’indique donc pas le meilleur coup. « Max » signale le plus de victoires nettes pour le camp qui doit jouer. Si ce coup est une erreur, il est marqué « piège » à la place.
analysis-help-bar-title = Le mot et la barre
analysis-help-bar = Lis chaque nombre avec le mot écrit dessous, par exemple million. Chaque mot vaut mille fois le précédent : million, milliard, billion, billiard, trillion, trilliard, quadrillion. La barre partage les parties de la colonne en victoires de { $red }, parties nulles et victoires de { $black }. Les victoires nettes sont la différence entre ses deux bouts. Une colonne qui a moins de parties a une barre plus courte.
analysis-help-estimates-title = Exact ou estimé
analysis-help-estimates = Quand il y a trop de parties pour les compter à temps, les nombres sont des estimations. Le vrai nombre est dans la marge (±) 19 fois sur 20, et moins souvent si les estimations sont dites grossières. Appuie sur un nombre pour voir tous ses chiffres.
analysis-help-perfect-play = Ce que chaque colonne donne au camp qui doit jouer, si personne ne se trompe. « Gagne en 8 » et « Perd en 8 » ne comptent que les coups du camp gagnant, et ★ signale le meilleur coup. Une étiquette en pointillés n’est qu’une supposition, et ☆ signale la colonne où l’ordinateur jouerait.
analysis-help-threats = Une menace est une case vide qui compléterait un alignement. Le bouton « Menaces » marque chacune avec sa rangée, impaire ou paire. Une croix sous une menace a la couleur du camp qui ne doit pas jouer là. Un « ! » marque une case gagnante dont parle une phrase.
analysis-help-version = Version { $version }
