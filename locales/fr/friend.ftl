friend-status-invite = Invite un ami
friend-status-reload = Recharge la page
friend-status-unfinished = Partie inachevée
friend-status-waiting = En attente d’un ami
friend-status-invited = { $name } t’invite
friend-status-move-not-sent = Coup pas encore envoyé
friend-status-sending-move = Envoi de ton coup…
friend-status-no-server = Direct impossible
friend-status-no-such-game = Partie introuvable
friend-status-connecting = Connexion…

friend-your-name = Ton nom
friend-clock = Chrono
friend-clock-none = Aucun
friend-clock-minutes = { $minutes } min
friend-invitation-link = Lien d’invitation
friend-qr-code = QR code de l’invitation
friend-seat-code = Code

friend-button-invite = Inviter
friend-button-join = Rejoindre
friend-button-leave = Quitter
friend-button-send = Envoyer
friend-button-send-link = Envoyer le lien
friend-button-send-move = Envoyer le coup
friend-button-copy-seat-link = Copier le lien avec code
friend-button-take-seat = Prendre place

friend-button-take-back = Reprendre
friend-button-accept = Accepter
friend-button-decline = Refuser
friend-button-resign = Abandonner
friend-button-confirm-resign = Oui, j’abandonne
friend-button-keep-playing = Continuer à jouer
friend-button-reload = Recharger

friend-button-play-by-links = Jouer plutôt par liens
friend-button-finish-here = Terminer sur cet appareil
friend-button-move-seat = Transférer ma place à un autre navigateur
friend-button-enter-seat-code = Je joue déjà dans un autre navigateur

friend-presence-you = toi
friend-presence-connected = en ligne
friend-presence-away = hors ligne
friend-win-count = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}

friend-problem-server-unreachable = Impossible de joindre le serveur. Nouvel essai…
friend-problem-local-link = Seul cet appareil peut ouvrir ce lien. Pour inviter un ami, utilise l’adresse réseau de la page.
friend-problem-seat-not-stored = Ce navigateur ne peut pas enregistrer ta place. Garde cet onglet ouvert, ou transfère ta place à un autre navigateur.
friend-problem-no-server = Ce site n’a pas de serveur : impossible d’ouvrir ici cette partie en direct.
friend-problem-game-gone = Le serveur n’a plus cette partie. Ta copie est dans « Parties ».
friend-problem-no-such-game = Le lien est incomplet, ou personne n’a joué ici depuis une semaine.
friend-problem-page-outdated = Cette page est plus ancienne que le serveur. Ta partie ne risque rien.
friend-problem-server-busy = Le serveur ne peut pas accueillir cette partie pour l’instant. Nouvel essai…
friend-offline = Pas de connexion. Nouvel essai…
friend-offline-move-kept = Pas de connexion. Ton coup est gardé, et sera envoyé dès que ce site sera ouvert et connecté.
friend-offline-move-not-kept = Pas de connexion. Garde cet onglet ouvert, sinon ton coup ne sera pas envoyé.
friend-offline-resignation = Pas de connexion : ton abandon n’est pas encore envoyé. Nouvel essai…
friend-offline-invitation = Pas de connexion. Le lien à envoyer s’affichera dès que le serveur répondra.
friend-offline-button = Pas de connexion : ton action n’est pas encore envoyée. Nouvel essai…

friend-refused-not-invited = Appuie sur « Inviter », ou choisis un autre mode.
friend-refused-no-game = Il n’y a pas encore de partie ici.
friend-refused-cannot-continue = La partie ne peut pas continuer ici.
friend-refused-not-joined = Appuie d’abord sur « Rejoindre ».
friend-refused-friend-not-joined = Ton ami n’a pas encore rejoint la partie.
friend-refused-column-full = Cette colonne est pleine.
friend-refused-already-moved = Tu as déjà joué.
friend-refused-awaiting-server = Attends la réponse du serveur.
friend-refused-friends-turn = C’est à ton ami de jouer.
friend-refused-already-asked = Tu as déjà demandé.
friend-refused-just-declined = Une reprise de coup vient d’être refusée. Tu pourras demander après le prochain coup.
friend-refused-nothing-to-take-back = Tu n’as aucun coup à reprendre.
friend-refused-malformed-code = Un code a huit caractères, lettres et chiffres.
friend-refused-not-connected = Pour cela, il faut une connexion.

friend-looking-for-server = Recherche d’un serveur…
friend-server-found = Envoie un seul lien, et joue en direct. Personne n’a besoin de compte.
friend-no-server-found = Il n’y a pas de serveur ici, alors vous jouez par liens : un après chaque coup.
friend-invitation-awaits-server = Ton invitation sera créée dès que le serveur répondra.

friend-links-game-not-saved = Cette partie n’est pas enregistrée dans ce navigateur. Ouvre le dernier lien de ton ami.
friend-links-game-closed = Cette partie a continué sans liens. Elle est dans « Parties ».
friend-links-send-last-move = Envoie le dernier coup, pour que ton ami voie la fin.
friend-links-invited = { $name } t’invite à jouer par liens : un après chaque coup.
friend-links-invited-unnamed = Un ami t’invite à jouer par liens : un après chaque coup.
friend-links-send-link = Envoie le lien, puis ouvre celui que tu recevras en retour.
friend-links-make-move = Tu joues par liens. Joue ton coup, puis envoie-le.

friend-send-invitation = Envoie le lien, ou fais scanner le code à ton ami.
friend-offered-game = Tu joueras { $colour }. { $rules }.
friend-offered-game-with-clock = Tu joueras { $colour }. { $rules }, { $minutes } min par camp.
friend-first-moves = « Analyser » et les indices sont désactivés jusqu’à la fin de la partie.
friend-first-moves-with-clock = Les chronos démarrent quand chaque camp a joué. « Analyser » est désactivé jusqu’à la fin de la partie.
friend-watching = Tu regardes la partie.
friend-watching-without-seat = Tu regardes la partie. Ce navigateur n’a pas de place de joueur.
friend-player-away = { $name } est hors ligne, et peut revenir avec le même lien.
friend-confirm-resign = Abandonner, et perdre cette partie ?
friend-you-resigned = Tu as abandonné.
friend-player-resigned = { $name } a abandonné.
friend-you-ran-out-of-time = Ton temps est écoulé.
friend-player-ran-out-of-time = { $name } a perdu au temps.
friend-you-asked-rematch = Tu as demandé une revanche.
friend-player-asked-rematch = { $name } a demandé une revanche.
friend-you-asked-take-back = Tu as demandé à reprendre un coup.
friend-player-asked-take-back = { $name } a demandé à reprendre un coup.
friend-you-declined-take-back = Tu as refusé la reprise de coup.
friend-player-declined-take-back = { $name } a refusé la reprise de coup.
friend-you-accepted-take-back = Tu as accepté la reprise de coup.
friend-player-accepted-take-back = { $name } a accepté la reprise de coup.
friend-you-cancelled-take-back = Tu as joué : la reprise de coup est donc annulée.
friend-player-cancelled-take-back = { $name } a joué : la reprise de coup est donc annulée.
friend-server-restored-backup = Le serveur est revenu à une copie plus ancienne de cette partie.

friend-seat-awaiting-code = En attente du code…
friend-seat-show-code = Ouvre cette partie dans l’autre navigateur, puis entre ce code. Il est valable dix minutes, et ne marche qu’une fois.
friend-seat-get-code = Dans le navigateur qui a ta place, appuie sur « Transférer ma place » pour obtenir un code.
friend-seat-submit-code = Appuie sur « Prendre place » pour continuer dans ce navigateur.
friend-seat-code-sent = S’il ne se passe rien, ce code est faux ou ne marche plus. Demandes-en un nouveau dans ton autre navigateur.
friend-seat-code-expired = Ce code ne marche plus. Demandes-en un autre si tu en as encore besoin.
friend-seat-moved-away = Ta place a été transférée à l’autre navigateur.
friend-seat-moved-here = Ta place est maintenant dans ce navigateur.
friend-seat-here-already = Ce navigateur a déjà une place dans cette partie.

friend-link-copied = Lien copié. Colle-le dans un message pour ton ami.
friend-link-older = Ce lien est plus ancien que cette partie, qui a continué depuis.
friend-link-contradicts = Ce lien contredit ta partie enregistrée : c’est donc une autre partie.
friend-link-from-another-friend = Un autre ami a répondu à ton invitation : c’est donc une autre partie.
friend-link-changed-move = Ton ami a repris son dernier coup, et a joué celui-ci.
friend-link-changed-move-too-late = Ce lien change un coup auquel tu as répondu : ta partie reste donc comme elle était.
friend-link-answers-undone-move = Ton ami a répondu au coup que tu as repris : ce coup compte donc toujours.
friend-link-has-own-moves = Ce lien contient des coups de ton camp qui n’ont pas été joués dans ce navigateur.
friend-link-previous-game-ended = La partie précédente est terminée : { $result }.
friend-link-is-rematch = Voici la revanche.
friend-rematch-begun-already = Ta revanche avait déjà commencé : la voici.

friend-game-ended = Ta partie avec { $name } est terminée : { $result }.
friend-game-ended-unnamed = Ta partie avec un ami est terminée : { $result }.
friend-news-move-not-sent = Pas de connexion : ton coup contre { $name } n’est pas encore envoyé.
friend-news-move-not-sent-unnamed = Pas de connexion : ton coup contre ton ami n’est pas encore envoyé.
friend-news-take-back-asked = { $name } demande à reprendre un coup.
friend-news-take-back-asked-unnamed = Ton ami demande à reprendre un coup.
friend-news-rematch-asked = { $name } demande une revanche.
friend-news-rematch-asked-unnamed = Ton ami demande une revanche.
friend-news-your-turn = À toi de jouer contre { $name }.
friend-news-your-turn-unnamed = À toi de jouer contre ton ami.
friend-news-rematch-begun = Ta revanche avec { $name } a commencé.
friend-news-rematch-begun-unnamed = Ta revanche avec ton ami a commencé.
friend-news-several = { $count } parties avec des amis t’attendent.
friend-move-not-played = Ton coup en colonne { $column } n’a pas été joué : la partie a changé avant qu’il n’arrive.

friend-result-won = tu as gagné
friend-result-lost = tu as perdu
friend-result-draw = c’est une partie nulle
