saved-heading = Parties
saved-back = Retour à la grille
saved-export = Exporter toutes les parties
saved-import = Importer des parties
saved-erase = Effacer les parties supprimées
saved-erase-question = Effacer pour de bon les parties supprimées, pour faire de la place ?

saved-advice = Les parties ne sont gardées que dans ce navigateur. Exporte-les pour en avoir une sauvegarde, ou pour les mettre sur un autre appareil.
saved-advice-not-persistent = Ce navigateur peut effacer ces parties s’il manque de place. Exporte-les pour en avoir une sauvegarde, ou pour les mettre sur un autre appareil.
saved-advice-ios = Safari peut effacer ces parties après une semaine sans visite, et une app sur l’écran d’accueil démarre sans elles. Exporte-les pour en avoir une sauvegarde, ou pour les importer dans l’app.

saved-record = Tes résultats contre l’ordinateur
saved-record-against-level = Contre { $level } : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}

saved-search = Rechercher
saved-search-placeholder = Nom, note, date ou coups
saved-filters = Afficher
saved-filter-all = Toutes ({ $count })
saved-filter-unfinished = Inachevées ({ $count })
saved-filter-finished = Terminées ({ $count })
saved-filter-deleted = Supprimées ({ $count })

saved-empty-search = Aucune partie ne correspond.
saved-empty-all = Chaque partie où tu joues un coup est gardée ici.
saved-empty-deleted = Une partie que tu supprimes attend ici, au cas où tu voudrais la récupérer.
saved-empty = Il n’y en a aucune.
saved-unreadable = { $count ->
    [one] Il y a { $count } autre partie que cette version ne peut pas lire. Rien n’a été modifié ni supprimé.
   *[other] Il y a { $count } autres parties que cette version ne peut pas lire. Rien n’a été modifié ni supprimé.
}

saved-pages = Pages
saved-newest = Début
saved-newer = Plus récentes
saved-page = Page { $number } sur { $total }
saved-older = Plus anciennes
saved-oldest = Fin

saved-won = { $name } a gagné
saved-you-won = Tu as gagné
saved-computer-won = L’ordinateur ({ $level }) a gagné
saved-named-computer-won = { $name } (ordinateur : { $level }) a gagné
saved-friends-turn = À ton ami de jouer

saved-players-in-turn = { $earlier }, puis { $later }
saved-move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
saved-variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
saved-board = { $count ->
    [one] La grille après { $count } coup
   *[other] La grille après { $count } coups
}
saved-by-date = Enregistrée au plus tard le { $date }
saved-past-score = { $red } – { $black } après cette partie
saved-note-deleted = Supprimée
saved-note-unsent = Ton prochain coup n’est pas encore envoyé
saved-note-current = Sur la grille
saved-open = Ouvrir
saved-delete = Supprimer
saved-restore = Récupérer

saved-import-too-large = Le fichier n’a pas été importé : une importation est limitée à { $megabytes } Mo.
saved-import-too-many = Le fichier n’a pas été importé : il contient plus de { $count } parties, soit plus qu’un navigateur ne peut en garder.
saved-import-unavailable = Impossible de lire le fichier.
saved-import-not-text = Le fichier n’a pas été importé : ce n’est pas du texte UTF-8. S’il contient des parties, enregistre-le en UTF-8 et réessaie.
saved-import-reader-not-loaded = Le fichier n’a pas été importé : le lecteur n’a pas pu être chargé. Vérifie ta connexion et réessaie.
saved-import-no-games = Le fichier n’a pas été importé : { $reason }.
saved-import-rest-unreadable = Le reste du fichier n’a pas été importé : { $reason }.
saved-import-damaged = Le fichier n’a pas été importé : il est incomplet ou abîmé.
saved-import-newer-version = Le fichier n’a pas été importé : il vient d’une version plus récente de cette page ; recharge-la, puis réessaie.

saved-import-added = { $count ->
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
}
saved-import-updated = { $count ->
    [one] { $count } partie mise à jour.
   *[other] { $count } parties mises à jour.
}
saved-import-unchanged = { $count ->
    [one] { $count } partie déjà présente.
   *[other] { $count } parties déjà présentes.
}
saved-import-unreadable = { $count ->
    [one] { $count } partie n’a pas pu être lue.
   *[other] { $count } parties n’ont pas pu être lues.
}
saved-import-progress = Ta progression a aussi été ajoutée.
saved-import-storage-full = { $count ->
    [one] Le stockage est plein : l’importation s’est arrêtée, et { $count } partie n’a pas été enregistrée. Garde le fichier.
   *[other] Le stockage est plein : l’importation s’est arrêtée, et { $count } parties n’ont pas été enregistrées. Garde le fichier.
}
saved-import-storage-blocked = { $count ->
    [one] Le stockage est bloqué : l’importation s’est arrêtée, et { $count } partie n’a pas été enregistrée. Garde le fichier.
   *[other] Le stockage est bloqué : l’importation s’est arrêtée, et { $count } parties n’ont pas été enregistrées. Garde le fichier.
}
saved-export-pgn = Exporter en PGN
saved-advice-pgn = Le PGN est destiné à d’autres personnes ou programmes.
saved-import-reading = Lecture du fichier…
saved-import-storing = Importation : { $done } sur { $total }
saved-import-stop = Arrêter
saved-import-nearly-full = { $count ->
    [one] Le stockage est presque plein. Pour laisser de la place à tes propres parties, { $count } partie n’a pas été enregistrée. Garde le fichier.
   *[other] Le stockage est presque plein. Pour laisser de la place à tes propres parties, { $count } parties n’ont pas été enregistrées. Garde le fichier.
}
saved-import-stopped = Tu as arrêté l’importation. Importe à nouveau pour ajouter le reste.
saved-import-failed-files = { $count ->
    [one] { $count } fichier n’a pas pu être lu en entier.
   *[other] { $count } fichiers n’ont pas pu être lus en entier.
}
saved-import-problems = Non importé
saved-import-close-problems = Fermer la liste
saved-import-unreadable-game = La partie de la ligne { $line } : { $reason }.
saved-import-unreadable-named-game = { $red } contre { $black }, à la ligne { $line } : { $reason }.
saved-import-damaged-game = La partie { $number } est abîmée ou vient d’une version plus récente de cette page.
saved-import-more-problems = Hors de cette liste : encore { $count }.
