tree-title = Arbre de jeu
tree-introduction = Les victoires nettes, ce sont les parties que { $red } gagne, moins celles que { $black } gagne. Ouvre une grille pour voir de quoi son compte est la somme. Si elle ne fait pas plus de { $calls } appels, tu peux les suivre pas à pas.
tree-link-cut-short = Le coup { $number } de ce lien n’est pas dans l’arbre, qui n’est donc ouvert que jusque-là.
tree-too-many-calls = Cette grille fait plus de { $calls } appels : c’est trop pour les suivre pas à pas.

tree-card-start = Départ
tree-card-this-position = Cette position
tree-card-rough = grossier
tree-card-calls = { $count ->
    [one] { $calls } appel
   *[other] { $calls } appels
}
tree-card-net-wins = { $card } : victoires nettes { $net_wins }

tree-level-start = Au départ
tree-level-this-position = Dans cette position
tree-level-after = Après { $columns }
tree-level-title = { $level } : { $state }
tree-equation = { $quantity } : { $equation }
tree-sum-of-figures = { $total } { $equals } la somme de celles ci-dessous
tree-sum-of-calls = { $total } { $equals } 1 + les appels ci-dessous
tree-note-game-over = La partie est finie, donc Play renvoie tout de suite son résultat.
tree-note-win-taken = Le coup gagnant est joué, donc aucun autre coup n’est essayé.
tree-note-rough = Estimations grossières : la vraie valeur peut sortir des marges.
tree-note-estimates = ± indique la marge à 95{"\u00A0"}% d’une estimation. Les estimations sont arrondies.
tree-counting = Comptage…
tree-count-failed = Non compté, car le processus de comptage a échoué.
tree-count-timed-out = Non compté dans le temps limite. Dans « Réglages », tu peux l’allonger ou changer de méthode.
tree-put-on-board = Placer sur la grille
tree-count-again = Recompter
tree-step-through = Suivre les appels pas à pas

tree-restart = Début
tree-step-back = Reculer
tree-step = Avancer
tree-finish-call = Finir l’appel
tree-play = Lecture
tree-keys = Touches : → avance, ← recule, F finit l’appel, P lance la lecture.
tree-back-to-tree = Retour à l’arbre
tree-calls-so-far = Appels jusqu’ici : { $count }
tree-running-call = L’appel en cours.

tree-call-stack = Pile d’appels
tree-call-after = Play(après { $column }, { $colour })
tree-call-start = Play(départ, { $colour })
tree-call-this-position = Play(cette position, { $colour })

tree-step-plays = { $colour } joue en colonne { $column }.
tree-step-has-won = { $colour } a gagné.
tree-step-draw = Partie nulle.
tree-step-returned = Cet appel-là a renvoyé { $value }.
tree-step-returns = Cet appel-ci renvoie { $value }.
tree-step-done = Le premier appel renvoie { $value }, et le comptage est terminé.
tree-step-moves-left = Coups restant à essayer : { $count }.
