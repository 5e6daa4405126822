openings-heading = Ouvertures
openings-leave = Retour à la liste
openings-start = Au début
openings-back = Reculer
openings-most-played = Le plus joué
openings-drill = S’entraîner avec { $colour }
openings-figures = Parties par colonne
openings-games = Parties
openings-your-games = Tes parties
openings-games-of = Parties jouées par { $name }
openings-won = Gagnée
openings-drawn = Nulle
openings-lost = Perdue
openings-symmetric = ↔ compte avec son symétrique, à gauche.
openings-column = { $count ->
    [one] Colonne { $column } : { $count } partie.
   *[other] Colonne { $column } : { $count } parties.
}
openings-column-mirrored = La colonne { $column } compte avec sa symétrique, la colonne { $other }.
openings-reached = { $count ->
    [one] { $count } partie a atteint cette position.
   *[other] { $count } parties ont atteint cette position.
}
openings-results = Gagnées : { $won }, nulles : { $drawn }, perdues : { $lost }.
openings-results-with-unfinished = Gagnées : { $won }, nulles : { $drawn }, perdues : { $lost }, non terminées : { $unfinished }.
openings-stopped = { $count ->
    [one] Parmi elles, { $count } n’est pas allée plus loin.
   *[other] Parmi elles, { $count } ne sont pas allées plus loin.
}
openings-none-here = Aucune de ces parties n’a atteint cette position.
openings-none-pass = Aucune partie ne correspond aux choix ci-dessous.
openings-none-saved = Il n’y a pas encore de partie à compter sur cette grille. Joues-en ou importes-en, et leurs résultats s’afficheront ici.
openings-friend-waiting = C’est à toi de jouer ici dans une partie en cours, donc le meilleur coup est masqué.
openings-player = Parties de
openings-opponent = Adversaire
openings-anyone = Tout le monde
openings-unnamed = Sans nom
openings-side = Camp
openings-side-either = Les deux camps
openings-side-first = Joue en premier
openings-side-second = Joue en second
openings-left-out = { $count ->
    [one] Ces choix écartent { $count } partie.
   *[other] Ces choix écartent { $count } parties.
}
openings-both-sides = Si les deux camps d’une partie correspondent, le résultat compte pour celui qui a commencé.
openings-counting = Les ordres de coups qui mènent à la même position comptent ensemble, tout comme les positions symétriques. Le camp qui a commencé apparaît comme { $colour }.
openings-mistakes = Erreurs les plus fréquentes
openings-mistakes-found = Là où une victoire ou une nulle a le plus souvent été gâchée, dans les { $count } premiers coups d’une partie.
openings-mistakes-yours = Là où tu as le plus souvent gâché une victoire ou une nulle, dans les { $count } premiers coups d’une partie.
openings-mistakes-none = Le camp choisi n’a gâché ni victoire ni nulle dans les { $count } premiers coups de ces parties.
openings-mistakes-unproven = Certaines positions des { $count } premiers coups n’ont pas pu être résolues à temps, donc il peut manquer des erreurs ici.
openings-mistakes-working = Vérification des premiers coups de ces parties…
openings-mistakes-failed = Les coups n’ont pas pu être vérifiés.
openings-mistake-count = Résultat gâché { $count } fois sur { $total }.
openings-mistake-played = L’erreur habituelle est la colonne { $column }.
openings-mistake-keeps-win = La colonne { $column } garde la victoire en main.
openings-mistake-holds-draw = La colonne { $column } assure la partie nulle.
openings-show-position = Voir la position
openings-list = Parties qui ont atteint cette position
