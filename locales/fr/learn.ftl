learn-mode-course = Cours
learn-mode-puzzles = Défis
learn-mode-daily = Du jour
learn-mode-daily-solved = Du jour ✓
learn-mode-opening = Ouverture
learn-mode-mistakes = Erreurs

learn-chapter = Chapitre
learn-chapter-entry = { $number }. { $title }
learn-chapter-entry-done = { $number }. { $title } ✓
learn-theme = Thème
learn-any-theme = Tous les thèmes

learn-try-again = Réessayer
learn-next = Suivant
learn-done = Terminé
learn-previous-step = Étape précédente
learn-back-to-review = Retour au bilan
learn-back-to-openings = Retour aux ouvertures
learn-remove-mistake = Retirer
learn-restore-mistake = Remettre l’erreur retirée
learn-practise = S’entraîner

learn-you-play = Tu joues { $colour }
learn-solved-with-help = Résolu, avec de l’aide

learn-no-mistakes = Aucune erreur à corriger
learn-no-mistakes-remark = Fais le bilan d’une partie contre l’ordinateur, et tes erreurs t’attendront ici.
learn-last-mistake = C’était la dernière
learn-last-mistake-remark = Celles que tu n’as pas corrigées du premier coup reviendront.
learn-loading = Chargement…
learn-fetch-failed = Rien à afficher
learn-fetch-failed-remark = Impossible de charger les exercices. Appuie sur « Suivant » pour réessayer.
learn-no-move = Rien à travailler
learn-no-move-remark = La partie est finie avant ton tour.

learn-hint-clue = Indice : { $clue }
learn-press-again = Appuie encore pour voir la colonne.
learn-press-again-for-a-miss = Appuie encore pour voir la colonne, mais l’exercice comptera comme raté.
learn-unsolved-position = Cette position n’a pas pu être résolue dans le temps limite.
learn-went-wrong-here = Tu as fait une erreur ici.
learn-position-lost = Avec un jeu parfait, cette position est perdue.
learn-daily-already-solved = Tu as déjà fait le défi du jour.

learn-unjudged-move = Ce coup n’a pas pu être jugé dans le temps limite.
learn-link-game-over = sa partie est déjà terminée

learn-step-of = Étape { $number }/{ $total }
learn-mistake-of = Erreur { $number }/{ $total }
learn-missed-before = Déjà raté
learn-puzzle-rating = Difficulté estimée : { $rating }

learn-your-rating = Classement
learn-approximate-rating = env. { $rating }
learn-streak = Série
learn-daily-streak = Jours de suite
