### French. The reader is "tu". Avoid forms that assume a player's gender.
### Use « … », the apostrophe ’, and a no-break space before : ; ! ? % and inside « ».
###
### Connect Four: Puissance 4
### Red, Black, Yellow: Rouge, Noir, Jaune (names, with no article)
### the computer: l’ordinateur (Ordi only where space is very tight)
### checker: jeton
### board: grille
### grid (a board drawn in text): grille en texte
### column: colonne
### row: rangée
### cell: case
### line (winning): alignement
### line (of text): ligne
### 4 in a row: 4 alignés
### diagonal: diagonale
### move: coup
### game: partie
### position: position
### side: camp
### to play column 4: jouer en colonne 4
### draw: partie nulle (short: Nulle)
### threat: menace
### winning cell: case gagnante
### block: bloquer
### force a win: gagner à coup sûr
### hold out: résister
### zugzwang: zugzwang
### forcing move: coup forçant
### centre: centre
### net wins: victoires nettes
### perfect play: jeu parfait
### exact: exact
### estimate: estimation
### margin: marge
### rough: grossier
### guess: supposition
### proven: prouvé
### verdict: verdict
### chances: chances
### turning point: tournant
### variation: variante
### opening book: livre d’ouvertures
### level: niveau
### puzzle: défi
### rating: classement
### take-back: reprise de coup
### seat: place
### live game: partie en direct
### worker: processus
### call (of a function): appel
### game tree: arbre de jeu
### take wins: qui peut gagner gagne
### storage: stockage
### link: lien
### Analyze: Analyser
### Hint: Indice
### Undo: Annuler
### Redo: Rétablir
### Cancel (in the editor): Quitter
### New game: Nouvelle partie
### Rematch: Revanche
### Review: Bilan
### Learn: Apprendre
### Saved games: Parties
### Share: Partager
### Settings: Réglages
### Threats: Menaces
### Show me: Montre-moi
### Lesson: Leçon
### Next: Suivant
### Try again: Réessayer
### Start: Lancer
### Invite: Inviter
### Join: Rejoindre
### Import: Importer
### Import games: Importer des parties
### Random, Easy, Medium, Hard, Perfect: Hasard, Facile, Moyen, Difficile, Parfait
### Opening: Ouverture
### large numbers (long scale): mille, million, milliard, billion, billiard, trillion, trilliard…

start-language-name = Français
start-title = Puissance 4
start-loading = Chargement…
start-load-failed = Impossible de charger le jeu. Vérifie ta connexion, puis recharge la page.
start-browser-too-old = Il manque à ce navigateur des fonctions dont le jeu a besoin, ou elles sont désactivées : { $features }. Utilise un navigateur récent.
start-needs-javascript = Ce jeu a besoin de JavaScript et de WebAssembly. Active JavaScript, puis recharge la page.
