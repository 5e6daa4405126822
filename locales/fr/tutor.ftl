tutor-task-win = Trouve le coup qui gagne.
tutor-task-defend = Tu es en danger. Trouve la seule défense.
tutor-task-see-why-all-lose = Ici, toutes les colonnes perdent. Joues-en une pour voir pourquoi.
tutor-task-hold-out = La partie est perdue. Trouve un coup pour résister le plus longtemps possible.
tutor-task-start-opening = Le camp qui commence peut toujours gagner. À chaque coup, joue de façon à pouvoir encore gagner.
tutor-task-keep-win = Trouve un coup qui garde la victoire en main.
tutor-task-play-on = Tu as gardé la victoire en main pendant toute l’ouverture ! Continue, ou appuie sur « Suivant ».
tutor-task-win-in-the-end = Trouve un coup qui finit par gagner.
tutor-task-hold-draw = Trouve un coup qui assure la partie nulle.
tutor-task-strongest-move = Trouve le coup le plus fort.
tutor-task-continue-attack = Continue l’attaque.
tutor-task-finish-attack = Maintenant, trouve le coup imparable.

tutor-clue-quiet-move = joue d’abord un coup tranquille, qui prépare une victoire impossible à empêcher.
tutor-clue-stop-quickest-win = empêche la victoire la plus rapide de l’ordinateur.
tutor-clue-none = il n’y en a pas cette fois-ci.

tutor-headline-solved = Résolu !
tutor-headline-well-defended = Bien défendu
tutor-headline-right-so-far = C’est juste
tutor-headline-right = C’est juste !
tutor-headline-quicker-win = On peut gagner plus vite
tutor-headline-every-column-loses = Toutes les colonnes perdent
tutor-headline-missed-win = Tu as raté une victoire
tutor-headline-loses = La colonne { $column } perd
tutor-headline-only-draws = Colonne { $column } : simple nulle
tutor-headline-weaker = La colonne { $column } est moins bonne
tutor-headline-wrong = Pas la colonne { $column }

tutor-you-play = Tu joues en colonne { $column }.
tutor-you-block = Tu bloques la colonne { $column }.
tutor-computer-plays = L’ordinateur joue en colonne { $column }.
tutor-computer-blocks = L’ordinateur bloque la colonne { $column }.
tutor-computer-wins = L’ordinateur gagne en colonne { $column }.
tutor-computer-takes-best-cell = L’ordinateur prend la meilleure case, en colonne { $column }.

tutor-right = C’est juste.
tutor-completes-line = Ce coup complète ton alignement.
tutor-blocks-line = Ce coup bloque l’alignement de l’ordinateur.
tutor-avoids-columns = { $count ->
    [one] En colonne { $columns }, l’ordinateur aurait gagné juste au-dessus de ton jeton.
   *[other] Dans les colonnes { $columns }, l’ordinateur aurait gagné juste au-dessus de ton jeton.
}
tutor-stops-two-threats = Ce coup empêche l’ordinateur de jouer en colonne { $column } pour avoir deux façons de gagner à la fois.
tutor-stops-stacked-threats = Ce coup empêche l’ordinateur de jouer en colonne { $column } pour avoir deux cases gagnantes, l’une au-dessus de l’autre.
tutor-stops-forcing-moves = Ce coup empêche l’ordinateur de jouer en colonne { $column } pour gagner avec des coups qu’il faut tous bloquer.
tutor-stops-zugzwang = Ce coup empêche l’ordinateur de jouer en colonne { $column } et de te priver ainsi de tous tes coups sans danger.
tutor-makes-lasting-threat = Ce coup te donne une case gagnante en colonne { $column }, sous laquelle l’ordinateur ne doit pas jouer.
tutor-makes-immediate-threat = Ce coup oblige l’ordinateur à bloquer la colonne { $column }.
tutor-opens-in-centre = C’est le centre, là où passent le plus d’alignements.
tutor-keeps-win = Ce coup garde la victoire en main.
tutor-wins-in-the-end = À partir d’ici, tu peux gagner à coup sûr, même s’il faut encore beaucoup de coups.
tutor-draws = À partir d’ici, la partie est nulle si personne ne se trompe.
tutor-holds-out = Ce coup résiste bien, et l’ordinateur peut encore se tromper.
tutor-nothing-much-better = Aucun coup n’est nettement meilleur.

tutor-wins-too-slowly = Ce coup gagne aussi, donc il ne compte pas comme une erreur. Maintenant, trouve comment gagner vite.
tutor-misses-win-at-once = Tu aurais pu gagner tout de suite.
tutor-plays-under-threat = Ce coup permet à l’ordinateur de gagner juste au-dessus de ton jeton.
tutor-lowers-chances = Tes chances sont maintenant d’environ { $percent }{"\u00A0"}%, alors qu’une autre colonne les garde à { $best_percent }{"\u00A0"}%.

tutor-misses-winning-columns = { $count ->
    [one] La victoire t’a échappé. La colonne { $columns } permettait de la garder.
   *[other] La victoire t’a échappé. Les colonnes { $columns } permettaient de la garder.
}
tutor-loses-needed-cell = C’était la case qu’il te fallait.
tutor-win-becomes-draw = Tu ne peux plus gagner à coup sûr.
tutor-win-becomes-loss = La victoire t’a échappé, et à la longue, l’ordinateur peut gagner à coup sûr.
tutor-draw-becomes-loss = À partir d’ici, il peut gagner à coup sûr, même s’il faut encore beaucoup de coups.

tutor-cost-win-becomes-draw = Tu pouvais gagner à coup sûr, et maintenant le jeu parfait mène à une partie nulle.
tutor-cost-win-becomes-loss = Tu pouvais gagner à coup sûr, et maintenant c’est l’ordinateur qui le peut.
tutor-cost-draw-becomes-loss = Tu pouvais assurer la partie nulle, et maintenant l’ordinateur peut gagner à coup sûr.
tutor-cost-slower-win = Tu peux encore gagner à coup sûr, mais en { $moves } coups, alors que { $best_moves } auraient suffi.
tutor-cost-fewer-lines = Ton jeton fait partie de { $lines } alignements, contre { $best_lines } pour la meilleure case.
tutor-cost-quicker-loss = Maintenant, l’ordinateur peut gagner à coup sûr en { $moves } coups, alors qu’il lui en fallait { $best_moves }.
