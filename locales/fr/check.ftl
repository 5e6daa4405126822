check-colour-blue = Bleu
check-blue-wins = Victoires de Bleu

check-paste-label = Colle la sortie de ton programme
check-conventions = Comme dans l’exercice, les colonnes sont numérotées à partir de 0, et Bleu correspond à { $colour }.
check-intro = Elle est comparée aux vrais comptes. Si elle en diffère, tu vois quelle erreur donne tes valeurs.
check-intro-deeper = Chaque niveau te rapproche de la grille que ton programme juge mal.
check-counting = Comptage de l’arbre comme le ferait chaque programme erroné…
check-worker-failed = Le processus de comptage a échoué. Ferme cette fenêtre, et appuie sur « Réessayer ».
check-go-deeper = Descendre d’un niveau
check-back-one-level = Remonter d’un niveau
check-back-to-start = Retour au départ
check-start-instruction = Lance ton programme sur cette grille : { $position }.
check-start-position = { $count ->
    [one] après le coup { $moves }, c’est à { $colour } de jouer
   *[other] après les coups { $moves }, c’est à { $colour } de jouer
}

check-unreadable = Vérification impossible : { $reason }.
check-limited = Le rapport de la grille { $size } n’a pas été vérifié : { $reason }. Lance ton programme sur une grille plus petite.

check-error-too-long = le texte dépasse { $megabytes } Mo, alors qu’un rapport tient en quelques lignes
check-error-no-figures = aucune ligne du type « NetWins for column 0: 112 » n’a été trouvée
check-error-estimate = ligne { $line } : c’est une estimation, et seuls les comptes exacts peuvent être vérifiés
check-error-column-number = ligne { $line } : aucune colonne ne porte ce numéro
check-error-too-many-boards = ligne { $line } : les colonnes recommencent, et on ne vérifie pas plus de { $count } grilles à la fois
check-error-not-whole-number = ligne { $line } : une valeur n’est pas un nombre entier, ou est beaucoup trop longue
check-error-figure-before-column = ligne { $line } : une valeur arrive avant toute ligne « NetWins for column »
check-error-duplicate-figure = ligne { $line } : la colonne { $column } a déjà cette valeur

check-right = Tes valeurs sont justes pour ce cas : { $setup }.
check-right-where-understood = Les valeurs qui ont été comprises sont justes pour ce cas : { $setup }.
check-setup-after-moves = { $count ->
    [one] après le coup { $moves }
   *[other] après les coups { $moves }
}
check-setup-wins-taken = avec la règle « Qui peut gagner gagne »
check-setup-wins-not-taken = sans la règle « Qui peut gagner gagne »
check-setup-columns-from-one = avec les colonnes numérotées à partir de 1
check-figures-match = { $count ->
    [one] La seule valeur concorde.
   *[other] Les { $count } valeurs concordent toutes.
}
check-only-some-columns = { $count ->
    [one] Ton rapport ne contient que la colonne { $columns }.
   *[other] Ton rapport ne contient que les colonnes { $columns }.
}

check-position-to-move = { $rules } ; à { $colour } de jouer
check-position-won = { $rules } ; la partie est finie : { $colour } gagne
check-position-drawn = { $rules } ; la partie est finie : c’est une partie nulle
check-position-wins-taken = avec la règle « Qui peut gagner gagne »

check-other-columns = Les colonnes de ton rapport ne sont pas les colonnes jouables de cette grille.
check-differs-again = Tes valeurs diffèrent aussi sur cette grille.
check-too-little-evidence = Tes valeurs sont fausses, mais ce rapport ne suffit pas pour dire pourquoi.
check-no-known-mistake = Aucune erreur connue ne donne ces valeurs, ni seule ni avec une autre.
check-no-checked-mistake = Aucune des erreurs vérifiées ne donne ces valeurs.
check-one-mistake = { $figures ->
    [one] Une erreur donne ta seule valeur.
   *[other] Une erreur donne l’ensemble de tes { $figures } valeurs.
}
check-several-mistakes = { $figures ->
    [one] { $mistakes } erreurs combinées donnent ta seule valeur.
   *[other] { $mistakes } erreurs combinées donnent l’ensemble de tes { $figures } valeurs.
}
check-several-explanations = { $figures ->
    [one] { $explanations } explications donnent chacune ta seule valeur.
   *[other] { $explanations } explications donnent chacune l’ensemble de tes { $figures } valeurs.
}

check-cannot-tell-apart = Aucune petite grille n’a été trouvée pour les distinguer, alors cherche chacune d’elles :
check-tell-apart-on-empty-board = Pour les distinguer, lance ton programme sur la grille vide ({ $rules }).
check-tell-apart-after-moves = { $count ->
    [one] Pour les distinguer, lance ton programme après le coup { $moves }, quand c’est à { $colour } de jouer.
   *[other] Pour les distinguer, lance ton programme après les coups { $moves }, quand c’est à { $colour } de jouer.
}
check-see-net-wins = Regarde ce qu’il affiche comme victoires nettes pour la colonne { $column } :
check-see-red-wins = Regarde ce qu’il affiche comme victoires de Rouge pour la colonne { $column } :
check-see-blue-wins = Regarde ce qu’il affiche comme victoires de Bleu pour la colonne { $column } :
check-see-draws = Regarde ce qu’il affiche comme parties nulles pour la colonne { $column } :
check-see-calls = Regarde ce qu’il affiche comme appels récursifs pour la colonne { $column } :
check-explanation-value = { $explanation } : { $value }

check-left-unchecked = Non vérifié, faute de temps ou de mémoire : { $explanations }.
check-other-explanations = { $count ->
    [one] { $count } autre explication
   *[other] { $count } autres explications
}
check-advice-smaller-board = C’est plus rapide sur une grille plus petite.

check-label-rows = Ne trouve jamais d’alignement horizontal
check-fault-rows = { $certainty ->
   *[SURE] Ton programme ne trouve jamais d’alignement horizontal.
    [POSITION] À partir de cette position, ton programme ne trouve jamais d’alignement horizontal.
    [PERHAPS] Peut-être que ton programme ne trouve jamais d’alignement horizontal.
}

check-label-columns = Ne trouve jamais d’alignement vertical
check-fault-columns = { $certainty ->
   *[SURE] Ton programme ne trouve jamais d’alignement vertical.
    [POSITION] À partir de cette position, ton programme ne trouve jamais d’alignement vertical.
    [PERHAPS] Peut-être que ton programme ne trouve jamais d’alignement vertical.
}

check-label-rising-diagonals = Ne trouve jamais de diagonale qui monte vers la droite
check-fault-rising-diagonals = { $certainty ->
   *[SURE] Ton programme ne trouve jamais de diagonale qui monte vers la droite.
    [POSITION] À partir de cette position, ton programme ne trouve jamais de diagonale qui monte vers la droite.
    [PERHAPS] Peut-être que ton programme ne trouve jamais de diagonale qui monte vers la droite.
}

check-label-falling-diagonals = Ne trouve jamais de diagonale qui descend vers la droite
check-fault-falling-diagonals = { $certainty ->
   *[SURE] Ton programme ne trouve jamais de diagonale qui descend vers la droite.
    [POSITION] À partir de cette position, ton programme ne trouve jamais de diagonale qui descend vers la droite.
    [PERHAPS] Peut-être que ton programme ne trouve jamais de diagonale qui descend vers la droite.
}

check-label-top-row = Rate les alignements le long de la rangée du haut
check-fault-top-row = { $certainty ->
   *[SURE] Ton programme rate les alignements le long de la rangée du haut.
    [POSITION] À partir de cette position, ton programme rate les alignements le long de la rangée du haut.
    [PERHAPS] Peut-être que ton programme rate les alignements le long de la rangée du haut.
}

check-label-bottom-row = Rate les alignements le long de la rangée du bas
check-fault-bottom-row = { $certainty ->
   *[SURE] Ton programme rate les alignements le long de la rangée du bas.
    [POSITION] À partir de cette position, ton programme rate les alignements le long de la rangée du bas.
    [PERHAPS] Peut-être que ton programme rate les alignements le long de la rangée du bas.
}

check-label-first-column = Rate les alignements verticaux de la première colonne
check-fault-first-column = { $certainty ->
   *[SURE] Ton programme rate les alignements verticaux de la première colonne.
    [POSITION] À partir de cette position, ton programme rate les alignements verticaux de la première colonne.
    [PERHAPS] Peut-être que ton programme rate les alignements verticaux de la première colonne.
}

check-label-last-column = Rate les alignements verticaux de la dernière colonne
check-fault-last-column = { $certainty ->
   *[SURE] Ton programme rate les alignements verticaux de la dernière colonne.
    [POSITION] À partir de cette position, ton programme rate les alignements verticaux de la dernière colonne.
    [PERHAPS] Peut-être que ton programme rate les alignements verticaux de la dernière colonne.
}

check-label-three-in-a-row = Cherche encore trois jetons alignés
check-fault-three-in-a-row = { $certainty ->
   *[SURE] Ton programme cherche encore trois jetons alignés.
    [POSITION] À partir de cette position, ton programme cherche encore trois jetons alignés.
    [PERHAPS] Peut-être que ton programme cherche encore trois jetons alignés.
}

check-label-draw-before-win = Déclare la partie nulle sur une grille pleine avant de chercher un alignement
check-fault-draw-before-win = { $certainty ->
   *[SURE] Ton programme déclare la partie nulle sur une grille pleine avant de chercher un alignement.
    [POSITION] À partir de cette position, ton programme déclare la partie nulle sur une grille pleine avant de chercher un alignement.
    [PERHAPS] Peut-être que ton programme déclare la partie nulle sur une grille pleine avant de chercher un alignement.
}

check-label-moves-twice = Donne le deuxième coup au camp qui a joué le premier
check-fault-moves-twice = { $certainty ->
   *[SURE] Ton programme donne le deuxième coup au camp qui a joué le premier.
    [POSITION] À partir de cette position, ton programme donne le deuxième coup au camp qui a joué le premier.
    [PERHAPS] Peut-être que ton programme donne le deuxième coup au camp qui a joué le premier.
}

check-label-turn-never-passes = Laisse un seul camp jouer tous les coups
check-fault-turn-never-passes = { $certainty ->
   *[SURE] Ton programme laisse un seul camp jouer tous les coups.
    [POSITION] À partir de cette position, ton programme laisse un seul camp jouer tous les coups.
    [PERHAPS] Peut-être que ton programme laisse un seul camp jouer tous les coups.
}

check-label-no-gravity = Essaie toutes les cases vides, comme au morpion
check-fault-no-gravity = { $certainty ->
   *[SURE] Ton programme essaie toutes les cases vides, comme au morpion.
    [POSITION] À partir de cette position, ton programme essaie toutes les cases vides, comme au morpion.
    [PERHAPS] Peut-être que ton programme essaie toutes les cases vides, comme au morpion.
}

check-fix-rows = Teste toutes les rangées. Si c’est déjà le cas, regarde si les rangées et les colonnes ne sont pas interverties.
check-fix-columns = Teste toutes les colonnes. Si c’est déjà le cas, regarde si les rangées et les colonnes ne sont pas interverties.
check-fix-rising-diagonals = Il y a deux sortes de diagonales. Teste celle où chaque pas vers la droite est aussi un pas vers le haut de la grille.
check-fix-falling-diagonals = Il y a deux sortes de diagonales. Teste celle où chaque pas vers la droite est aussi un pas vers le bas de la grille.
check-fix-loop-bounds = Regarde les bornes des boucles dans ton test de victoire. L’une des boucles s’arrête un pas trop tôt, ou commence un pas trop tard.
check-fix-three-in-a-row = Fais de la longueur d’un alignement un paramètre unique, et utilise-le dans les quatre directions.
check-fix-draw-before-win = Le dernier jeton peut gagner. Cherche d’abord un alignement, et seulement s’il n’y en a pas, regarde si la grille est pleine.
check-fix-moves-twice = Play reçoit le camp qui doit jouer ensuite. Après le premier coup, c’est l’autre camp.
check-fix-turn-never-passes = Chaque appel de Play doit passer la main à l’autre camp, et le premier coup aussi.
check-fix-no-gravity = Fais une boucle sur les colonnes, et mets le jeton dans la case vide la plus basse de chacune.

check-example-moves-again = { $count ->
    [one] Après le coup { $moves }, il laisse { $colour } rejouer :
   *[other] Après les coups { $moves }, il laisse { $colour } rejouer :
}
check-example-mid-air = { $count ->
    [one] Après le coup { $moves }, il essaie un jeton suspendu en l’air :
   *[other] Après les coups { $moves }, il essaie un jeton suspendu en l’air :
}
check-example-shortest = { $count ->
    [one] La plus courte partie où il se trompe est formée du coup { $moves }.
   *[other] La plus courte partie où il se trompe est formée des coups { $moves }.
}
check-example-only-three = { $colour } n’a que trois jetons alignés, et ton programme y voit une victoire :
check-example-called-draw = { $colour } a gagné, et ton programme y voit une partie nulle :
check-example-plays-on = { $colour } a gagné, et ton programme continue de jouer :

check-matches-allowing-for = { $count ->
    [one] Tout le rapport concorde, à part cette erreur :
   *[other] Tout le rapport concorde, à part ces erreurs :
}
check-rest-matches-allowing-for = { $count ->
    [one] Pour le reste, tout le rapport concorde, à part cette erreur :
   *[other] Pour le reste, tout le rapport concorde, à part ces erreurs :
}
check-mistake-and-hint = { $mistake } : { $hint }.

check-label-tries-every-move = Règle « Qui peut gagner gagne » ignorée
check-hint-tries-every-move = ton programme essaie tous les coups, même quand l’un d’eux gagne

check-label-takes-wins = Règle « Qui peut gagner gagne » appliquée
check-hint-takes-wins = dans ton programme, un camp qui peut gagner ne joue aucun autre coup

check-label-sign-reversed = Signe inversé
check-hint-sign-reversed = les victoires nettes sont les victoires de Rouge moins celles de Bleu

check-label-minus-signs-dropped = Signes « moins » oubliés
check-hint-minus-signs-dropped = les victoires nettes sont négatives quand Bleu gagne plus de parties

check-label-colours-swapped = Victoires de Rouge et de Bleu interverties
check-hint-colours-swapped = regarde à quel compteur chaque victoire est ajoutée

check-label-first-call = Premier appel non compté
check-hint-first-call = l’appel pour le coup de la colonne elle-même compte aussi

check-label-calls-run-on = Appels cumulés d’une colonne à l’autre
check-hint-calls-run-on = remets ce compteur à 0 pour chacune

check-label-wins-run-on = Victoires cumulées d’une colonne à l’autre
check-hint-wins-run-on = remets ces compteurs à 0 pour chacune

check-label-columns-from-one = Colonnes numérotées à partir de 1
check-hint-columns-from-one = l’exercice les numérote à partir de 0

check-label-overflow = Comptes qui débordent à 32 bits
check-hint-overflow = utilise un type entier plus large

check-columns-renumbered = Ton rapport numérote les colonnes à partir de 1. Ici, elles commencent à 0.
check-column-missing = Colonne { $column } : elle est jouable, mais n’est pas dans ton rapport
check-column-unplayable = Colonne { $column } : elle est dans ton rapport, mais n’est pas jouable
check-figure-wrong = Colonne { $column }, { $figure } : tu as { $reported }, au lieu de { $expected }
check-figure-missing = Colonne { $column }, { $figure } : cette valeur manque, et devrait être { $expected }

check-not-checked = Non vérifié : { $item }.
check-uncompared-figure = { $figure }, car cette valeur n’a pas été trouvée dans ton rapport
check-uncompared-line = ligne { $line }, { $excerpt }
check-more-items = { $count } autres

check-advice-fuller-report = Ici, des erreurs différentes peuvent donner les mêmes valeurs. Pour identifier la tienne, vérifie un rapport de la grille vide 3x3 ou 4x4, avec les appels et les victoires des deux camps.
check-advice-this-call = L’erreur est donc dans l’appel de Play pour cette grille elle-même. Regarde s’il termine la partie ici, et comment il additionne les résultats de ses propres appels.
check-advice-untried-columns = Si ton programme n’essaie aucune autre colonne ici, regarde comment il détecte une colonne pleine.
check-advice-board-size = Vérifie la taille de la grille, et la façon dont ton programme détecte une colonne pleine.
check-advice-game-ends = La colonne { $column } termine la partie, donc il n’y a pas de niveau plus bas : Play devrait renvoyer { $value } tout de suite.
check-advice-judge-board = Regarde comment ton programme juge la grille après ce coup.
