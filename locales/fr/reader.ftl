reader-rules = { $size }, { $length } alignés
reader-rules-with-first = { $size }, { $length } alignés, { $colour } commence

reader-import-rules = { $rules }.
reader-import-from-zero = Les colonnes sont numérotées à partir de 0.
reader-import-edited = Grille créée dans l’éditeur.
reader-grid = { $layout ->
   *[ROWS_FROM_TOP] Grille en texte { $size }, { $length } alignés, lue par rangées à partir du haut : { $red_symbol } pour { $red }, { $black_symbol } pour { $black }.
    [ROWS_FROM_BOTTOM] Grille en texte { $size }, { $length } alignés, lue par rangées à partir du bas : { $red_symbol } pour { $red }, { $black_symbol } pour { $black }.
    [COLUMNS_FROM_BOTTOM] Grille en texte { $size }, { $length } alignés, lue par colonnes à partir du bas : { $red_symbol } pour { $red }, { $black_symbol } pour { $black }.
    [COLUMNS_FROM_TOP] Grille en texte { $size }, { $length } alignés, lue par colonnes à partir du haut : { $red_symbol } pour { $red }, { $black_symbol } pour { $black }.
}
reader-to-move = À { $colour } de jouer.
reader-to-move-assumed = On suppose que c’est à { $colour } de jouer, car les deux camps ont autant de jetons.
reader-other-layout = { $layout ->
   *[ROWS_FROM_TOP] La grille pourrait aussi se lire par rangées à partir du haut.
    [ROWS_FROM_BOTTOM] La grille pourrait aussi se lire par rangées à partir du bas.
    [COLUMNS_FROM_BOTTOM] La grille pourrait aussi se lire par colonnes à partir du bas.
    [COLUMNS_FROM_TOP] La grille pourrait aussi se lire par colonnes à partir du haut.
}
reader-ignored = Texte ignoré : { $captions }.
reader-ignored-and-more = { $count ->
    [one] Texte ignoré : { $captions }, et { $count } autre passage.
   *[other] Texte ignoré : { $captions }, et { $count } autres passages.
}

reader-imported = Position importée.
reader-import-is-export = ce sont des parties exportées ; ouvre leur fichier avec « Importer des parties », dans « Parties »
reader-import-several-games = il y a plus d’une partie ou position ; colles-en une, ou ouvre leur fichier avec « Importer des parties », dans « Parties »
reader-import-nothing = il n’y a rien à importer
reader-import-not-loaded = le lecteur de positions n’a pas pu être chargé ; appuie sur « Importer » pour réessayer

reader-too-long = une position ne peut pas dépasser { $kilobytes } Ko de texte
reader-record-too-long = une ligne de texte ou de tableau, ou un enregistrement JSON, ne peut pas dépasser { $megabytes } Mo
reader-brackets-too-deep = les crochets et les accolades peuvent s’imbriquer sur { $depth } niveaux au plus
reader-unclosed-bracket = un crochet ou une accolade ne se referme jamais : le texte est peut-être incomplet
reader-not-one-grid = il y a { $count } lignes, qui ne forment pas une seule grille ; donne une seule position, avec ses coups sur une seule ligne
reader-several-positions = il y a { $count } positions ; donnes-en une seule
reader-not-a-position = { $text } n’est pas une position ; pour la grille vide, écris -
reader-no-position = le texte ne contient aucune position
reader-not-utf8 = la ligne { $line } n’est pas du texte en UTF-8, et rien n’a été lu à partir de là ; enregistre le fichier en UTF-8 (dans Excel, « CSV UTF-8 »)
reader-stopped-at-line = ligne { $line } : { $reason } ; rien n’a été lu à partir de là
reader-conflicting-caption = la remarque { $caption } change peut-être la position, et ne correspond pas à la lecture de celle-ci ; remplace cette remarque par une option ou un lien, ou supprime-la

reader-invalid-size = { $text } n’est pas une taille de grille ; écris colonnes x rangées, par exemple 7x6
reader-invalid-line-length = { $text } n’est pas un nombre de jetons à aligner ; écris un nombre de 3 à 6
reader-invalid-side = { $text } n’est pas un camp ; écris red ou black
reader-size-mismatch = la position est sur une grille { $found }, mais la taille demandée est { $asked }
reader-line-length-mismatch = la position se joue à { $found } alignés, mais le nombre demandé est { $asked }

reader-link-without-position = le lien ne contient ni pos= ni moves=
reader-link-conflict = le lien donne deux valeurs différentes pour { $parameter }

reader-illegal-move = coup { $number } : { $reason }
reader-not-a-column = coup { $number } : { $text } n’est pas une colonne ; écris un nombre ou une lettre, par exemple 4 ou d
reader-missing-move = il manque le coup { $number } entre deux séparateurs
reader-column-zero = coup { $number } : il n’y a pas de colonne 0 ; les colonnes sont numérotées à partir de 1, et cette liste semble partir de 0 (ajoute 1 à chaque coup)
reader-column-zero-or-ten = coup { $number } : un 0 vient soit d’une numérotation à partir de 0 (les colonnes partent de 1), soit du nombre 10 ; écris j pour la colonne 10, ou sépare les coups
reader-partly-separated = coup { $number } : { $text } représente plusieurs coups ou un score ; sépare tous les coups, ou aucun
reader-mixed-separators = les nombres vont par groupes, comme la rangée et la colonne d’une case ; donne seulement les colonnes, avec un seul type de séparateur
reader-wrong-row = coup { $number } : le jeton tombe en rangée { $row }, pas en { $cell }
reader-wrong-turn-number = coup { $number } : le numéro de tour { $text } n’a pas sa place ici
reader-colour-out-of-turn = coup { $number } : les couleurs n’alternent pas à chaque coup ; donne les coups dans l’ordre où ils ont été joués, ou dessine la grille en texte
reader-rounded = { $text } est sans doute arrondi, car un tableur ne garde que 15 chiffres d’un nombre ; mets la colonne au format « Texte » avant de saisir ou d’importer les coups, ou enregistre-les entre guillemets

reader-at-line = { $reason } (ligne { $line })
reader-in-variation = dans une variante, { $reason }
reader-pgn-too-long = une partie ne peut pas dépasser { $megabytes } Mo de texte
reader-pgn-too-many-moves = une partie ne peut pas dépasser { $limit } coups, variantes comprises
reader-pgn-too-many-tags = une partie ne peut pas dépasser { $limit } balises
reader-pgn-unclosed-tag = une balise n’est pas refermée ; écris-la sur une seule ligne, comme [Event "Soirée du club"]
reader-pgn-unclosed-comment = une accolade ouvre une note, et n’est jamais refermée
reader-pgn-unclosed-variation = une parenthèse ouvre une variante, et n’est jamais refermée
reader-pgn-unopened-bracket = { $text } referme ce qui n’a jamais été ouvert
reader-pgn-conflicting-tags = la balise { $tag } a deux valeurs différentes
reader-pgn-invalid-result = { $text } n’est pas un résultat ; écris 1-0, 0-1, 1/2-1/2 ou *
reader-pgn-conflicting-results = le résultat indiqué est à la fois { $result } et { $other_result }
reader-pgn-wrong-result = le résultat indiqué est { $stated }, mais sur la grille c’est { $on_board } ; le camp de la balise Red vient en premier
reader-pgn-invalid-setup = la balise SetupMoveCount doit être un nombre, au plus égal au nombre de coups
reader-pgn-fen = la balise FEN n’est pas lue ; donne les coups depuis la grille vide
reader-pgn-chess = c’est une partie d’échecs, pas de Puissance 4

reader-unclosed-quote = un guillemet ouvre un champ, et n’est jamais refermé
reader-wrong-field-count = { $count ->
    [one] la ligne a { $count } champ, mais l’en-tête en a { $expected }
   *[other] la ligne a { $count } champs, mais l’en-tête en a { $expected }
}
reader-no-position-field = aucun champ ne contient de position : les champs trouvés sont [{ $found }], mais les noms connus sont { $known }, et les cases, par exemple de a1 à g6 ; un champ qui vaut null compte comme absent. Les coups d’une partie vont dans un seul champ, pas chacun sur sa ligne
reader-two-position-fields = la position peut être dans le champ { $field } ou dans { $other_field }
reader-position-or-game-number = le champ { $field } peut contenir la position, ou bien le numéro de la partie
reader-empty-position-field = la ligne n’a pas de position ; pour la grille vide, écris -
reader-refused-earlier = une exécution précédente a refusé cette position : { $error }
reader-invalid-replay-step = l’étape { $step } du replay n’est pas la grille précédente avec un jeton de plus
reader-json-shape = ce JSON n’est ni une seule position, ni un enregistrement par position ; enregistre-le sous l’une de ces formes (dans pandas, avec to_json(orient="records"))
reader-invalid-json = ce n’est pas du JSON valide : { $reason }

reader-json-ends-early = il s’arrête au milieu d’une valeur
reader-json-missing-colon = `:` attendu
reader-json-missing-comma-in-list = `,` ou `]` attendu
reader-json-missing-comma-in-object = `,` ou `{"}"}` attendu
reader-json-misspelt-keyword = true, false ou null attendu
reader-json-missing-value = valeur attendue
reader-json-invalid-number = nombre non valide
reader-json-invalid-string = échappement non valide ou caractère de contrôle dans une chaîne
reader-json-unquoted-key = la clé doit être une chaîne
reader-json-trailing-comma = virgule en trop à la fin
reader-json-trailing-characters = caractères en trop à la fin
reader-json-too-deep = ses crochets et accolades s’imbriquent sur trop de niveaux

reader-grid-or-list = ce texte peut être une seule grille ou une liste de parties ; pour une grille, utilise r et b
reader-no-grid = aucune rangée de cases n’a été trouvée
reader-grids-side-by-side = la rangée { $row } à partir du haut contient les cases de deux rangées ; mets les grilles l’une sous l’autre
reader-invalid-cell-in-list = case { $number } : { $text } n’est ni un jeton ni une case vide
reader-invalid-cell-in-row = rangée { $row } à partir du haut : { $text } n’est ni un jeton ni une case vide
reader-mixed-cell-symbols = rangée { $row } à partir du haut : { $text } mélange deux façons d’écrire les cases
reader-wrong-cell-count = la liste a { $count } cases, mais une grille { $size } en a { $expected }
reader-wrong-row-length = { $count ->
    [one] la rangée { $row } à partir du haut a { $count } case, mais les autres en ont { $expected }
   *[other] la rangée { $row } à partir du haut a { $count } cases, mais les autres en ont { $expected }
}
reader-border-or-empty-row = une ligne de tirets peut être une bordure ou une rangée vide ; écris les cases vides avec des points
reader-hidden-checkers = la grille en texte ne montre aucun jeton, mais ses couleurs ou les lignes voisines en indiquent peut-être ; écris les jetons avec des lettres, par exemple r et b
reader-wrong-side-to-move = d’après les jetons de la grille, c’est à { $symbol } de jouer
reader-ambiguous-turn-caption = la remarque { $caption } dit peut-être qui doit jouer ; si oui, écris « { $symbol } to move », sinon supprime-la

reader-floating-in-grid = le jeton en colonne { $column }, rangée { $row } à partir du bas, flotte au-dessus d’une case vide, qu’on lise la grille à l’endroit ou à l’envers
reader-floating-on-board = le jeton en colonne { $column }, rangée { $row } à partir du bas, flotte au-dessus d’une case vide
reader-unbalanced-grid = { $first_count ->
    [one] un camp a { $first_count } jeton et l’autre en a { $second_count } ; l’écart ne peut pas dépasser un jeton
   *[other] un camp a { $first_count } jetons et l’autre en a { $second_count } ; l’écart ne peut pas dépasser un jeton
}
reader-unbalanced-board = { $red_count ->
    [one] { $red } a { $red_count } jeton et { $black } en a { $black_count } ; comme on joue à tour de rôle, l’écart ne peut pas dépasser un jeton
   *[other] { $red } a { $red_count } jetons et { $black } en a { $black_count } ; comme on joue à tour de rôle, l’écart ne peut pas dépasser un jeton
}
reader-black-cannot-be-first = { $red } a un jeton de plus que { $black }, donc { $black } ne peut pas avoir commencé
reader-two-winners = les deux camps ont un alignement, donc la partie a continué après une victoire
reader-play-after-win = la partie a continué après la victoire de { $colour } en colonne { $column }, rangée { $row } à partir du bas
reader-no-move-order = aucune suite de coups alternés ne donne cette grille : le jeton en colonne { $column }, rangée { $row } à partir du bas, n’est jamais joué au tour de son camp
reader-move-order-too-hard = il est trop difficile de trouver un ordre des coups pour cette grille ; donne plutôt ses coups
