editor-title = Modifier la grille

editor-cancel = Quitter
editor-clear = Vider
editor-use-board = Valider

editor-brush = Placer
editor-erase = Effacer
editor-to-move = Au tour de
editor-fewer-checkers = { $colour } a moins de jetons : c’est donc son tour.

editor-board-possible = Cette grille est possible dans une partie. { $state }.
editor-board-impossible = Impossible d’utiliser cette grille : { $reason }.
editor-check-failed = Impossible de vérifier cette grille.
editor-checking = Vérification de la grille…
