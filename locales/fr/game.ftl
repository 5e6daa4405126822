game-status-your-turn = À toi de jouer
game-status-turn = À { $name } de jouer
game-status-turn-with-colour = À { $name } de jouer ({ $colour })
game-status-variation-turn = À { $colour } de jouer (variante)
game-status-computer-waiting = L’ordinateur attend
game-status-waiting = { $name } attend
game-status-computer-thinking = L’ordinateur réfléchit…
game-status-thinking = { $name } réfléchit…
game-status-you-win = Tu as gagné !
game-status-computer-wins = L’ordinateur a gagné !
game-status-wins = { $name } a gagné !
game-status-variation-win = { $colour } gagne cette variante
game-status-draw = Partie nulle
game-status-variation-draw = Variante : partie nulle
game-resigned = { $name } a abandonné
game-out-of-time = { $name } a perdu au temps
game-forfeited = { $name } a perdu par forfait
game-lost = { $name } a perdu

game-status-graded-move = Coup { $number } : { $grade }
game-status-ungraded-move = Coup { $number } : Non évalué
game-status-turning-point = Coup { $number } : Tournant

game-player-you = Toi
game-player-computer = Ordinateur : { $level }
game-player-named-computer = { $name } (ordinateur : { $level })

game-board = Grille
game-new = Nouvelle partie
game-analyze = Analyser
game-analyze-caption = montre où mène chaque colonne
game-analyze-invitation = Appuie sur « Analyser » pour compter qui gagne le plus de parties après chaque colonne.
game-hint = Indice
game-undo = Annuler
game-redo = Rétablir
game-start = Lancer
game-pause = Pause
game-resume = Continuer

game-refusal-over = La partie est terminée.
game-refusal-computers-turn = C’est à l’ordinateur de jouer.
game-refusal-column-full = La colonne { $column } est pleine.

game-hint-searching = Recherche d’un indice…
game-hint-clue = Indice : { $clue } Appuie encore pour voir la colonne.
game-hint-column = Indice : colonne { $column }.
game-hint-guess-with-reason = Indice : colonne { $column }, mais c’est une supposition.
game-hint-guess = Indice : la colonne { $column } semble la meilleure, mais c’est une supposition.

game-pick-column = Choisis une colonne pour y lâcher un jeton.
game-choose-level = Choisis un niveau, ou appuie sur « Lancer ».
game-fetching-book = Chargement du livre d’ouvertures…
game-level-needs-worker = Ce niveau a besoin du processus de résolution. Réessaie, ou choisis « Facile » ou « Hasard ».
game-guess-without-book = Ce coup était une supposition : il manque le livre d’ouvertures.
game-guess = Ce coup semblait le meilleur : une supposition, sans preuve.
game-verdicts-without-book = Sans le livre d’ouvertures, les verdicts risquent de ne pas être prouvés.
game-on-variation = Une variante : tu essaies des coups pour les deux camps.
game-on-earlier-move = Les coups que tu essaies ici ne changent pas la partie.
game-threats-key = Chaque case marquée compléterait un alignement, sur une rangée impaire ou paire. Un ✕ est un coup perdant pour sa couleur.
game-nothing-to-analyze = Recule d’un coup pour voir son analyse.
game-not-in-record = Cette partie n’est pas dans tes résultats : seules comptent les parties entières contre un même niveau.
game-record-against-level = Tes parties contre { $level } : { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $lost ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}.

game-you-played = Tu as joué en colonne { $column }, rangée { $row }.
game-computer-played = L’ordinateur a joué en colonne { $column }, rangée { $row }.
game-move-reached = Coup { $number } sur { $total }.
game-variation-move-reached = Variante. Coup { $number } sur { $total }.

game-moves = Coups
game-previous-move = Coup précédent
game-next-move = Coup suivant
game-variation = Variante
game-move-number = { $number }.
game-move-label = Coup { $number } : { $colour } joue en { $column }
game-variation-move-label = Variante, coup { $number } : { $colour } joue en { $column }
game-moves-omitted = Va sur un coup pour voir ses variantes.

game-show-me = Montre-moi
game-try-column = ★ Essayer en { $column }
game-lesson = Leçon
game-review = Bilan
game-back-to-game = Retour à la partie
game-delete-variation = Supprimer la variante
game-restore-variations = Récupérer les variantes supprimées
game-play-on = Continuer contre l’ordinateur
game-rematch = Revanche
game-next-level = Niveau suivant : { $level }
game-easier-level = Plus facile : { $level }

game-line-back = Montrer un coup de moins
game-line-forward = Montrer un coup de plus
game-line-progress = { $shown } sur { $total }
game-line-keep = Garder la variante
game-line-close = Ne plus montrer les coups

game-level = Niveau
game-colour-level = Niv. { $colour }
game-you-play = Tu joues

game-first-move = Premier coup
game-start-new = Nouvelle partie
game-players = Joueurs
game-name-field = Nom de { $colour }

game-name-corrected = { $name } garde les coups et le score qu’avait { $old_name }.
game-name-new = { $name } joue pour la première fois, et part de 0.
game-name-returning = { $name } est de retour, avec son propre score.
game-same-player = Même personne
game-new-player = Nouvelle personne
