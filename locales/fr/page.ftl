title-your-turn = À toi de jouer · Puissance 4
header-learn = Apprendre
header-saved-games = Parties
header-share = Partager
header-settings = Réglages

mode = Mode
mode-two-players = 2 joueurs
mode-computer = Ordinateur
mode-friend = Ami
mode-watch = Regarder

board-size = Taille de la grille
board-size-other = Autre…
board-settings = Grille, pour une nouvelle partie
board-preset = Taille
board-width = Largeur
board-height = Hauteur
board-line-length = Alignement

pace = Rythme
pace-slow = Lent
pace-normal = Normal
pace-fast = Rapide
take-wins-switch = Qui peut gagner gagne
threats-toggle = Menaces
back-to-friend = Retrouver ton ami
back-to-live-game = Retour à la partie en direct
back-to-last-game = Retour à la dernière partie
copied = Copié.

goal-to-win = { $length ->
    [3] Aligne trois jetons pour gagner
    [5] Aligne cinq jetons pour gagner
    [6] Aligne six jetons pour gagner
   *[4] Aligne quatre jetons pour gagner
}
goal = { $length ->
    [3] Aligne trois jetons
    [5] Aligne cinq jetons
    [6] Aligne six jetons
   *[4] Aligne quatre jetons
}
match-score-label = { $draws ->
    [one] Score du match : { $red } pour { $red_name }, { $black } pour { $black_name }, { $draws } partie nulle
   *[other] Score du match : { $red } pour { $red_name }, { $black } pour { $black_name }, { $draws } parties nulles
}
match-score-draws = { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
}

notice-dismiss = Fermer
notice-go-there = Y aller
opening-book = Livre d’ouvertures
notice-bad-link = Impossible d’ouvrir ce lien : { $reason }.
notice-link-damaged = Ce lien est en partie abîmé : il lui manque donc des variantes ou des notes.
notice-own-copy = Voici ta propre copie de cette partie. Tes coups ne changent pas l’original.
notice-game-deleted = La partie affichée sur la grille a été supprimée.
notice-variation-deleted = Variante supprimée.
notice-restore-variation = Récupérer
notice-storage-blocked = Ce navigateur bloque le stockage. Tu peux jouer, mais tes parties ne sont gardées que tant que cet onglet est ouvert.
notice-storage-full = Le stockage de ce navigateur est plein. Tu peux jouer, mais les nouveaux coups ne sont gardés que tant que cet onglet est ouvert.
notice-export-games = Exporter les parties
notice-old-games-damaged = Certaines parties enregistrées par une ancienne version sont abîmées. Elles ont été laissées telles quelles.

notice-counter-slow = Le processus de comptage est long à charger. On attend encore…
notice-counter-not-started = Le processus de comptage a échoué (le navigateur a refusé de le lancer).
notice-counter-not-loaded = Le processus de comptage a échoué (impossible de le charger).
notice-counter-unreadable-reply = Le processus de comptage a échoué (sa réponse était incompréhensible).
notice-counter-failed = Le processus de comptage a échoué ({ $detail }).
notice-solver-slow = Le processus de résolution est long à charger. On attend encore…
notice-solver-not-started = Le processus de résolution a échoué (le navigateur a refusé de le lancer).
notice-solver-not-loaded = Le processus de résolution a échoué (impossible de le charger).
notice-solver-unreadable-reply = Le processus de résolution a échoué (sa réponse était incompréhensible).
notice-solver-failed = Le processus de résolution a échoué ({ $detail }).
notice-try-again = Réessayer
notice-language-failed = Impossible de charger la langue « { $language } » : la page est donc en anglais. Si cela échoue encore, recharge la page.

notice-book-slow = Pas de livre d’ouvertures (il est long à charger) : les premiers coups risquent de ne pas être prouvés.
notice-book-stalled = Pas de livre d’ouvertures (son téléchargement s’est bloqué) : les premiers coups risquent de ne pas être prouvés.
notice-book-status = Pas de livre d’ouvertures (le serveur a répondu { $status }) : les premiers coups risquent de ne pas être prouvés.
notice-book-wrong-file = Pas de livre d’ouvertures (le fichier n’en est pas un) : les premiers coups risquent de ne pas être prouvés.
notice-book-wrong-version = Pas de livre d’ouvertures (son format est en version { $found }, alors que cette page lit la version { $expected }) : les premiers coups risquent de ne pas être prouvés.
notice-book-damaged = Pas de livre d’ouvertures (il est incomplet ou abîmé) : les premiers coups risquent de ne pas être prouvés.
notice-book-failed = Pas de livre d’ouvertures ({ $detail }) : les premiers coups risquent de ne pas être prouvés.

board-column-full = Colonne { $column }, pleine
board-column-free = { $count ->
    [one] Colonne { $column }, { $count } case libre
   *[other] Colonne { $column }, { $count } cases libres
}
board-empty = La grille est vide.
board-checkers = Jetons, de bas en haut.
board-column-checkers = Colonne { $column } : { $colours }.
board-move-played = { $name } a joué en colonne { $column }, rangée { $row }.
cell-empty = Rangée { $row }, colonne { $column } : vide
cell-checker = Rangée { $row }, colonne { $column } : { $colour }

cell-winning = jeton gagnant
cell-last-move = dernier coup
cell-not-sent = pas encore envoyé
mark-odd-threat = menace de { $colour } sur une rangée impaire
mark-even-threat = menace de { $colour } sur une rangée paire
mark-avoid = { $colour } ne doit pas jouer ici
mark-winning-cell = case gagnante de { $colour }
mark-line-move = { $colour } au coup { $number } de la suite montrée
mark-highlighted = case marquée
mark-better-move = le coup qui était meilleur

mark-odd = imp.
mark-even = paire

board-to-move = À { $colour } de jouer
board-drawn = Partie nulle

picture-line-length = { $length } alignés
picture-player = { $colour } : { $name }

dialog-close = Fermer
dialog-help-title = Comprendre l’analyse
manual-copy-title = Copier
manual-copy-label = Ce navigateur a refusé de copier le texte : copie-le toi-même ci-dessous

settings-title = Réglages
settings-look-and-feel = Apparence et confort
settings-language = Langue
settings-language-browser = Celle du navigateur
settings-theme = Thème
settings-theme-device = Appareil
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-colours = Couleurs
settings-colours-black = Rouge et Noir
settings-colours-yellow = Rouge et Jaune
settings-columns = Colonnes
settings-columns-from-one = À partir de 1
settings-columns-from-zero = À partir de 0
settings-sound = Son et vibrations
settings-shortcuts = Raccourcis par lettre ou chiffre
settings-show-keys = Voir les touches
settings-method = Méthode
settings-method-auto = Exact, sinon estimation
settings-method-estimate = Estimation seule
settings-method-recursive = Récursion simple
settings-time-limit = Temps limite
settings-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
settings-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}

share-title = Partager
share-copy-link = Copier le lien
share-copy-moves = Copier les coups
share-copy-grid = Copier la grille en texte
share-copy-picture = Copier l’image
share-save-picture = Enregistrer l’image
share-picture-not-copied = Ce navigateur a refusé de copier l’image. Utilise « Enregistrer l’image ».
share-picture-not-saved = Ce navigateur a refusé d’enregistrer l’image.
share-import-heading = Ouvrir une autre position
share-import-label = Coups, lien ou grille en texte à importer
share-import-placeholder = Par exemple 4453, les colonnes jouées
share-import = Importer
share-preview-empty = Ce que tu colles s’affiche ici avant d’être importé.
share-reading = Lecture…
share-preview-board = La grille qui a été lue
share-not-a-position-yet = Ce n’est pas encore une position : { $reason }.
share-not-imported = Rien n’a été importé : { $reason }.

keys-title = Touches
keys-digits = 1 à 9, 0
keys-digits-effect = Lâcher un jeton dans cette colonne ; 0 est la dixième, sauf si les colonnes sont numérotées à partir de 0
keys-choose-column = ← → sur une colonne
keys-choose-column-effect = Choisir une colonne ; Entrée ou Espace lâche le jeton
keys-read-cells = ↑ ↓ sur une colonne
keys-read-cells-effect = Lire la grille case par case
keys-step = ← → ailleurs
keys-step-effect = Reculer ou avancer d’un coup
keys-variation = ↑ ↓ ailleurs
keys-variation-effect = Variante précédente ou suivante
keys-ends = Début, Fin
keys-ends-effect = Le début, ou le dernier coup
keys-back = Échap
keys-back-effect = Retour à la partie
keys-delete = Suppr
keys-delete-effect = Supprimer cette variante
keys-undo-effect = Annuler, rétablir
keys-analyze-effect = Analyser, ou arrêter
keys-hint-effect = Indice ; encore une fois pour la colonne
keys-threats-effect = Afficher ou masquer « Menaces »
keys-new-game-effect = Nouvelle partie, ou exercice suivant dans « Apprendre »
keys-recursion-step = ← →, Pg préc./suiv.
keys-recursion-step-effect = Parcourir la récursion pas à pas
keys-recursion-play-effect = Dans la récursion, finir l’appel ; lecture ou pause
keys-list-effect = Cette liste
