course-wins-now-title = Quatre jetons alignés

course-wins-now-1-task = Aligne quatre jetons
course-wins-now-1-text = Tu joues { $red }, et l’ordinateur joue { $black }. Choisis une colonne pour lâcher un quatrième jeton sur tes trois autres.
course-wins-now-1-success = Quatre jetons alignés, et la partie est gagnée. Appuie sur « Suivant ».
course-wins-now-1-hint = Tes trois jetons sont empilés en colonne { $column_4 }.

course-wins-now-2-task = Gagne à l’horizontale
course-wins-now-2-text = Un alignement peut aussi être horizontal. Il peut avoir un trou, qu’un seul jeton vient boucher.
course-wins-now-2-success = Ton jeton a bouché le trou.
course-wins-now-2-hint = Regarde la rangée du bas.

course-wins-now-3-task = Gagne en diagonale
course-wins-now-3-text = Il y a aussi des alignements en diagonale, les plus faciles à rater. Un jeton tombe toujours dans la case vide la plus basse.
course-wins-now-3-success = Avant chaque coup, cherche une victoire comme celle-ci.
course-wins-now-3-hint = Pars de ton jeton dans le coin en bas à gauche, et monte vers la droite.

course-must-block-title = Bloquer

course-must-block-1-task = Empêche l’ordinateur de gagner
course-must-block-1-text = Une menace est une case vide qui compléterait un alignement. L’ordinateur en a une : prends cette case avant lui.
course-must-block-1-success = Bloqué. Après chaque coup de l’ordinateur, demande-toi ce qu’il menace de faire.
course-must-block-1-hint = L’ordinateur a trois jetons empilés.

course-must-block-2-task = Trouve la menace et bloque-la
course-must-block-2-text = Une menace peut se cacher au milieu d’un alignement.
course-must-block-2-success = Tu as bouché le trou avant l’ordinateur.
course-must-block-2-hint = Regarde la rangée du bas.

course-must-block-3-task = Bloque la diagonale
course-must-block-3-text = L’ordinateur a trois jetons sur une diagonale, et peut jouer le quatrième au prochain coup.
course-must-block-3-success = Bloqué. Vérifie les deux diagonales qui passent par le dernier jeton joué.
course-must-block-3-hint = Pars du haut de la colonne { $column_3 }, et suis les jetons de l’ordinateur en descendant vers la droite.

course-must-block-4-task = Bloquer ou gagner ?
course-must-block-4-text = Les deux camps ont une menace, et c’est à toi de jouer.
course-must-block-4-success = Pas besoin de bloquer quand tu peux gagner d’abord.
course-must-block-4-hint = Regarde tes propres jetons sur la rangée du bas.

course-under-threat-title = Ne joue jamais sous une menace

course-under-threat-1-task = Choisis une colonne sans danger
course-under-threat-1-text = L’ordinateur a une menace sur la deuxième rangée, encore trop haute pour y jouer. Ne remplis pas la case en dessous.
course-under-threat-1-success = Sans danger. Un jeton en colonne { $column_2 } aurait fait la courte échelle à l’ordinateur pour gagner.
course-under-threat-1-hint = Les trois jetons de l’ordinateur sur la deuxième rangée pointent vers la colonne { $column_2 }.

course-under-threat-2-task = Choisis une colonne sans danger
course-under-threat-2-text = Avant chaque coup, regarde la case au-dessus de la tienne. Compléterait-elle un alignement de l’ordinateur ?
course-under-threat-2-success = Sans danger. La colonne { $column_5 } aurait permis à l’ordinateur de compléter un alignement en diagonale.
course-under-threat-2-hint = Pars du coin en bas à droite, et suis la diagonale de l’ordinateur en montant vers la gauche.

course-under-threat-3-task = Garde ta propre menace
course-under-threat-3-text = Tu as une menace sur la troisième rangée de la colonne { $column_4 }. Si tu joues dessous, l’ordinateur peut la bloquer.
course-under-threat-3-success = Maintenant, l’ordinateur doit éviter la colonne { $column_4 }.
course-under-threat-3-hint = Ne touche pas à la colonne { $column_4 } : ainsi, l’ordinateur devra l’éviter.

course-two-threats-title = Deux menaces à la fois

course-two-threats-1-task = Crée deux menaces à la fois
course-two-threats-1-text = Un coup ne peut bloquer qu’une seule menace. Aligne trois jetons en laissant les deux bouts libres.
course-two-threats-1-success = L’ordinateur peut bloquer un bout, et tu gagnes à l’autre.
course-two-threats-1-hint = Joue juste à côté de tes deux jetons, sur la rangée du bas.

course-two-threats-2-task = Déjoue le même piège
course-two-threats-2-text = Cette fois, tu joues { $black }, et l’ordinateur a deux jetons alignés, avec de la place aux deux bouts.
course-two-threats-2-success = Avec un bout fermé, l’ordinateur ne peut créer qu’une seule menace à cet endroit.
course-two-threats-2-hint = Joue juste à côté des deux jetons de l’ordinateur, sur la rangée du bas.

course-two-threats-3-task = Trouve la double menace
course-two-threats-3-text = Les deux jetons n’ont pas besoin de se toucher. Quel coup te donne deux menaces ?
course-two-threats-3-success = En bouchant le trou, tu as laissé les deux bouts libres.
course-two-threats-3-hint = Regarde entre tes jetons, sur la rangée du bas.

course-stacked-threats-title = Une menace sur une autre

course-stacked-threats-1-task = Superpose deux menaces
course-stacked-threats-1-text = Deux menaces gagnent aussi quand l’une est juste au-dessus de l’autre. Un seul coup, joué ailleurs, t’en donne deux en colonne { $column_2 }.
course-stacked-threats-1-success = L’ordinateur doit bloquer celle du bas, et te fait ainsi la courte échelle vers celle du haut.
course-stacked-threats-1-hint = Une case appartient à la fois à ta rangée du bas et à ta diagonale.

course-stacked-threats-2-task = Superpose deux menaces
course-stacked-threats-2-text = Cherche une case qui prolonge à la fois une rangée et une diagonale.
course-stacked-threats-2-success = Le blocage en colonne { $column_5 } te fait la courte échelle pour gagner.
course-stacked-threats-2-hint = Suis ta diagonale en descendant vers la droite.

course-forcing-moves-title = Les coups forçants

course-forcing-moves-1-task = Force un blocage qui t’aide
course-forcing-moves-1-text = Une menace qu’il faut bloquer te permet de choisir le coup de l’ordinateur. Fais-le jouer en colonne { $column_2 }.
course-forcing-moves-1-success = L’ordinateur doit bloquer en colonne { $column_2 }, et ton jeton se posera sur le sien.
course-forcing-moves-1-hint = Aligne trois jetons sur la rangée du bas, avec un trou en colonne { $column_2 }.

course-forcing-moves-2-task = Termine l’enchaînement
course-forcing-moves-2-text = L’ordinateur a bloqué. Maintenant, trouve le coup imparable.
course-forcing-moves-2-success = Le blocage forcé t’a donné la case qui crée deux menaces superposées.
course-forcing-moves-2-hint = Joue sur le jeton qui vient de bloquer.

course-forcing-moves-3-task = Lance ton propre enchaînement
course-forcing-moves-3-text = Avant de jouer, imagine chaque menace et son blocage. Un des enchaînements se termine par deux menaces.
course-forcing-moves-3-success = Après le blocage en colonne { $column_6 }, la colonne { $column_5 } te donne deux menaces.
course-forcing-moves-3-hint = Oblige l’ordinateur à bloquer en colonne { $column_6 }.

course-centre-title = Le centre

course-centre-1-task = Joue le meilleur premier coup
course-centre-1-text = Tout alignement horizontal ou en diagonale passe par la colonne du milieu. C’est là que les jetons font partie du plus grand nombre d’alignements.
course-centre-1-success = Cette case fait partie de sept alignements, contre seulement trois pour un coin.
course-centre-1-hint = Commence dans la colonne du milieu.

course-centre-2-task = Bats-toi pour le centre
course-centre-2-text = Tu joues { $black }, et l’ordinateur a commencé au milieu. Les cases juste au-dessus font partie d’encore plus d’alignements.
course-centre-2-success = Cette case fait partie de dix alignements.
course-centre-2-hint = Joue sur le jeton de l’ordinateur.

course-centre-3-task = Pas de menace ? Prends le centre
course-centre-3-text = Quand tu ne peux pas gagner tout de suite et qu’il n’y a rien à bloquer, le mieux est en général une case centrale.
course-centre-3-success = Aucune case ne fait partie de plus d’alignements que celle-ci : treize.
course-centre-3-hint = Prends la troisième rangée de la colonne du milieu.

course-odd-and-even-title = Rangées impaires et paires

course-odd-and-even-1-task = Crée une menace en rangée 3
course-odd-and-even-1-text = Compte les rangées à partir du bas. Quand la grille se remplit, { $red }, qui joue en premier, obtient plutôt les rangées impaires : 1, 3 et 5.
course-odd-and-even-1-success = Maintenant, évite la colonne { $column_4 }. À partir d’ici, tu peux gagner à coup sûr, même s’il faut beaucoup de coups.
course-odd-and-even-1-hint = Prolonge ta diagonale qui part du bas de la colonne { $column_2 }.

course-odd-and-even-2-task = Crée une menace en rangée 2
course-odd-and-even-2-text = { $black }, qui joue en second, obtient plutôt les rangées paires : 2, 4 et 6. Tu joues { $black }, alors crée ta menace sur l’une d’elles.
course-odd-and-even-2-success = Maintenant, évite la colonne { $column_4 }. À partir d’ici, tu peux gagner à coup sûr, même s’il faut beaucoup de coups.
course-odd-and-even-2-hint = Prolonge ta diagonale qui part du bas de la colonne { $column_3 }.

course-zugzwang-title = Zugzwang : tous les coups perdent

course-zugzwang-1-task = Ne laisse aucun coup sans danger
course-zugzwang-1-text = Le zugzwang, c’est devoir jouer alors que tous les coups perdent. Tu as une menace sur la rangée 3 de la colonne { $column_1 }.
course-zugzwang-1-success = L’ordinateur n’a plus que la colonne { $column_1 }, et doit jouer sous ta menace.
course-zugzwang-1-hint = Prends la dernière case en dehors de la colonne { $column_1 }.

course-zugzwang-2-task = Attends qu’il soit coincé
course-zugzwang-2-text = Tu joues { $black }, et tu as une menace sur la rangée 4 de la colonne { $column_3 }. Réponds juste au-dessus de chaque coup pour obtenir les rangées paires.
course-zugzwang-2-success = Continue à répondre juste au-dessus de l’ordinateur, et ta menace finira par gagner.
course-zugzwang-2-hint = Joue sur le dernier jeton de l’ordinateur.

course-opening-title = Bien commencer la partie

course-opening-1-task = Garde la victoire en main
course-opening-1-text = Le camp qui commence peut toujours gagner s’il joue d’abord au milieu. Si l’ordinateur joue sur ton jeton, joue sur le sien.
course-opening-1-success = C’est le seul coup qui garde la victoire en main.
course-opening-1-hint = Reste dans la colonne du milieu.

course-opening-2-task = Le centre est plein
course-opening-2-text = Maintenant, construis à côté.
course-opening-2-success = Les deux colonnes voisines du centre gardent la victoire en main.
course-opening-2-hint = Joue juste à côté de la colonne du milieu.

course-opening-3-task = Réponds à un coup à côté du tien
course-opening-3-text = Quand l’ordinateur commence à côté de toi, va du côté libre et laisse un trou.
course-opening-3-success = Tu gardes la victoire en main. Choisis « Ouverture » pour t’entraîner sur beaucoup d’autres positions de ce genre.
course-opening-3-hint = Va à droite, mais pas juste à côté de ton jeton.

course-opening-4-task = Réponds à un début faible
course-opening-4-text = Tu joues { $black }, et l’ordinateur n’a pas pris le centre. Toi, reste près du milieu.
course-opening-4-success = Avec un jeu parfait, tu ne perdras pas à partir d’ici.
course-opening-4-hint = Joue dans la colonne du milieu, ou juste à côté.

course-net-wins-title = Les victoires nettes

course-net-wins-1-task = Vise le plus de victoires nettes
course-net-wins-1-text = « Analyser » joue jusqu’au bout toutes les suites possibles de la partie. Sous une colonne, les victoires nettes sont les victoires de { $red } moins celles de { $black }.
course-net-wins-1-success = La colonne { $column_2 } n’a qu’une suite possible, et tu la gagnes : 1 − 0 = +1.
course-net-wins-1-hint = La colonne { $column_5 } mène à une victoire, une défaite et une partie nulle : ses victoires nettes valent donc 0.

course-net-wins-2-task = Ignore les nombres, et gagne
course-net-wins-2-text = Une partie plus longue a plus de suites possibles : elle peut donc donner un grand nombre.
course-net-wins-2-success = Une victoire immédiate termine la partie : elle ne compte donc que pour +1.
course-net-wins-2-hint = Regarde la rangée du haut.

course-net-wins-3-task = Trouve le meilleur coup
course-net-wins-3-text = Dans les victoires nettes, les parties mal jouées comptent autant que les bonnes. Un vrai adversaire choisit la meilleure réponse.
course-net-wins-3-success = Le nombre le plus bas était le seul coup sans danger. Le cours est terminé, et « Suivant » mène aux défis.
course-net-wins-3-hint = L’ordinateur a une menace sur la rangée 3.
