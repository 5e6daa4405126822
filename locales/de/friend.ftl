friend-status-invite = Lade jemanden ein
friend-status-reload = Bitte neu laden
friend-status-unfinished = Nicht beendet
friend-status-waiting = Warten auf Mitspieler
friend-status-invited = { $name } lädt dich ein
friend-status-move-not-sent = Zug noch nicht gesendet
friend-status-sending-move = Zug wird gesendet…
friend-status-no-server = Hier keine Live-Partien
friend-status-no-such-game = Partie nicht gefunden
friend-status-connecting = Wird verbunden…

friend-your-name = Dein Name
friend-clock = Bedenkzeit
friend-clock-none = Ohne Uhr
friend-clock-minutes = { $minutes } Min.
friend-invitation-link = Einladungslink
friend-qr-code = QR-Code der Einladung
friend-seat-code = Code

friend-button-invite = Einladen
friend-button-join = Mitspielen
friend-button-leave = Verlassen
friend-button-send = Senden
friend-button-send-link = Link senden
friend-button-send-move = Zug senden
friend-button-copy-seat-link = Link mit Code kopieren
friend-button-take-seat = Platz nehmen

friend-button-take-back = Zug zurück
friend-button-accept = Erlauben
friend-button-decline = Ablehnen
friend-button-resign = Aufgeben
friend-button-confirm-resign = Ja, aufgeben
friend-button-keep-playing = Weiterspielen
friend-button-reload = Neu laden

friend-button-play-by-links = Stattdessen per Link spielen
friend-button-finish-here = Auf diesem Gerät zu Ende spielen
friend-button-move-seat = Browser wechseln und Platz mitnehmen
friend-button-enter-seat-code = Mein Platz ist in einem anderen Browser

friend-presence-you = du
friend-presence-connected = online
friend-presence-away = abwesend
friend-win-count = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}

friend-problem-server-unreachable = Der Server ist nicht erreichbar. Neuer Versuch läuft…
friend-problem-local-link = Nur dieser Computer kann diesen Link öffnen. Um jemanden einzuladen, öffne die Seite über ihre Netzwerkadresse.
friend-problem-seat-not-stored = Dieser Browser kann deinen Platz nicht speichern. Lass diesen Tab offen oder nimm den Platz in einen anderen Browser mit.
friend-problem-no-server = Diese Website hat keinen Server, deshalb lässt sich diese Live-Partie hier nicht öffnen.
friend-problem-game-gone = Der Server hat diese Partie nicht mehr. Deine Kopie findest du unter „Partien“.
friend-problem-no-such-game = Der Link ist unvollständig, oder hier hat seit einer Woche niemand gespielt.
friend-problem-page-outdated = Diese Seite ist älter als der Server. Deine Partie bleibt erhalten.
friend-problem-server-busy = Der Server kann diese Partie gerade nicht annehmen. Neuer Versuch läuft…
friend-offline = Keine Verbindung. Neuer Versuch läuft…
friend-offline-move-kept = Keine Verbindung. Dein Zug ist gespeichert und wird gesendet, sobald diese Website offen und verbunden ist.
friend-offline-move-not-kept = Keine Verbindung. Lass diesen Tab offen, sonst wird dein Zug nicht gesendet.
friend-offline-resignation = Keine Verbindung. Dass du aufgibst, wurde deshalb noch nicht gesendet. Neuer Versuch läuft…
friend-offline-invitation = Keine Verbindung. Der Link zum Senden kommt, sobald der Server antwortet.
friend-offline-button = Keine Verbindung. Was du gedrückt hast, wurde deshalb noch nicht gesendet. Neuer Versuch läuft…

friend-refused-not-invited = Drück „Einladen“ oder wähle einen anderen Modus.
friend-refused-no-game = Hier gibt es noch keine Partie.
friend-refused-cannot-continue = Die Partie kann hier nicht weitergehen.
friend-refused-not-joined = Drück zuerst „Mitspielen“.
friend-refused-friend-not-joined = Dein Gegenüber ist noch nicht dabei.
friend-refused-column-full = Diese Spalte ist voll.
friend-refused-already-moved = Du hast schon gezogen.
friend-refused-awaiting-server = Warte, bis der Server antwortet.
friend-refused-friends-turn = Dein Gegenüber ist dran.
friend-refused-already-asked = Du hast schon gefragt.
friend-refused-just-declined = Das Zurücknehmen wurde gerade abgelehnt. Nach dem nächsten Zug kannst du fragen.
friend-refused-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
friend-refused-malformed-code = Ein Code hat acht Zeichen: Buchstaben und Ziffern.
friend-refused-not-connected = Dafür brauchst du eine Verbindung.

friend-looking-for-server = Ein Server wird gesucht…
friend-server-found = Sende einen einzigen Link, und ihr spielt live. Niemand braucht ein Konto.
friend-no-server-found = Hier gibt es keinen Server, also spielt ihr per Link: nach jedem Zug ein neuer.
friend-invitation-awaits-server = Deine Einladung wird erstellt, sobald der Server antwortet.

friend-links-game-not-saved = Diese Partie ist in diesem Browser nicht gespeichert. Öffne den neuesten Link von deinem Gegenüber.
friend-links-game-closed = Diese Partie ging ohne Links weiter. Du findest sie unter „Partien“.
friend-links-send-last-move = Sende den letzten Zug, damit dein Gegenüber das Ende sieht.
friend-links-invited = { $name } lädt dich ein, per Link zu spielen: nach jedem Zug ein neuer.
friend-links-invited-unnamed = Jemand lädt dich ein, per Link zu spielen: nach jedem Zug ein neuer.
friend-links-send-link = Sende den Link und öffne den, der zurückkommt.
friend-links-make-move = Ihr spielt per Link. Mach deinen Zug und sende ihn dann.

friend-send-invitation = Sende den Link oder lass dein Gegenüber den Code scannen.
friend-offered-game = Du wirst { $colour } spielen. { $rules }.
friend-offered-game-with-clock = Du wirst { $colour } spielen. { $rules }, { $minutes } Min. pro Person.
friend-first-moves = „Analyse“ und Tipps sind bis zum Ende der Partie gesperrt.
friend-first-moves-with-clock = Die Uhren laufen, sobald ihr beide gezogen habt. „Analyse“ ist bis zum Ende der Partie gesperrt.
friend-watching = Du siehst zu.
friend-watching-without-seat = Du siehst zu. Dieser Browser hat keinen Platz in der Partie.
friend-player-away = { $name } ist abwesend und kann über denselben Link zurückkommen.
friend-confirm-resign = Aufgeben und diese Partie verlieren?
friend-you-resigned = Du hast aufgegeben.
friend-player-resigned = { $name } hat aufgegeben.
friend-you-ran-out-of-time = Deine Zeit ist abgelaufen.
friend-player-ran-out-of-time = Die Zeit von { $name } ist abgelaufen.
friend-you-asked-rematch = Du hast um eine Revanche gebeten.
friend-player-asked-rematch = { $name } hat um eine Revanche gebeten.
friend-you-asked-take-back = Du hast gefragt, ob du einen Zug zurücknehmen darfst.
friend-player-asked-take-back = { $name } möchte einen Zug zurücknehmen.
friend-you-declined-take-back = Du hast das Zurücknehmen abgelehnt.
friend-player-declined-take-back = { $name } hat das Zurücknehmen abgelehnt.
friend-you-accepted-take-back = Du hast das Zurücknehmen erlaubt.
friend-player-accepted-take-back = { $name } hat das Zurücknehmen erlaubt.
friend-you-cancelled-take-back = Du hast gezogen, deshalb wird kein Zug zurückgenommen.
friend-player-cancelled-take-back = { $name } hat gezogen, deshalb wird kein Zug zurückgenommen.
friend-server-restored-backup = Der Server ist zu einem früheren Stand dieser Partie zurückgekehrt.

friend-seat-awaiting-code = Warten auf den Code…
friend-seat-show-code = Öffne diese Partie im anderen Browser und gib dort diesen Code ein. Er gilt einmal und zehn Minuten lang.
friend-seat-get-code = Drück „Browser wechseln“ in dem Browser, der deinen Platz hat. Dann bekommst du einen Code.
friend-seat-submit-code = Drück „Platz nehmen“, um in diesem Browser weiterzuspielen.
friend-seat-code-sent = Wenn nichts passiert, ist der Code falsch oder gilt nicht mehr. Hol dir in deinem anderen Browser einen neuen.
friend-seat-code-expired = Dieser Code gilt nicht mehr. Hol dir einen neuen, wenn du noch einen brauchst.
friend-seat-moved-away = Dein Platz ist jetzt im anderen Browser.
friend-seat-moved-here = Dein Platz ist jetzt in diesem Browser.
friend-seat-here-already = Dieser Browser hat schon einen Platz in dieser Partie.

friend-link-copied = Link kopiert. Füge ihn in eine Nachricht an dein Gegenüber ein.
friend-link-older = Dieser Link ist veraltet: Die Partie ist schon weitergegangen.
friend-link-contradicts = Dieser Link widerspricht deiner gespeicherten Partie, deshalb ist das eine separate Partie.
friend-link-from-another-friend = Noch jemand hat auf deine Einladung geantwortet, deshalb ist das eine separate Partie.
friend-link-changed-move = Dein Gegenüber hat den eigenen letzten Zug zurückgenommen und diesen gespielt.
friend-link-changed-move-too-late = Dieser Link ändert einen Zug, auf den du schon geantwortet hast. Deshalb bleibt deine Partie, wie sie war.
friend-link-answers-undone-move = Dein Gegenüber hat auf den Zug geantwortet, den du zurückgenommen hast. Deshalb gilt dieser Zug.
friend-link-has-own-moves = Dieser Link enthält Züge für deine Seite, die nicht in diesem Browser gemacht wurden.
friend-link-previous-game-ended = Die vorige Partie ist zu Ende: { $result }.
friend-link-is-rematch = Das ist die Revanche.
friend-rematch-begun-already = Eure Revanche hatte schon begonnen. Hier ist sie.

friend-game-ended = Deine Partie mit { $name } ist zu Ende: { $result }.
friend-game-ended-unnamed = Die Partie mit deinem Gegenüber ist zu Ende: { $result }.
friend-news-move-not-sent = Keine Verbindung, deshalb wurde dein Zug gegen { $name } noch nicht gesendet.
friend-news-move-not-sent-unnamed = Keine Verbindung, deshalb wurde dein Zug noch nicht an dein Gegenüber gesendet.
friend-news-take-back-asked = { $name } möchte einen Zug zurücknehmen.
friend-news-take-back-asked-unnamed = Dein Gegenüber möchte einen Zug zurücknehmen.
friend-news-rematch-asked = { $name } möchte eine Revanche.
friend-news-rematch-asked-unnamed = Dein Gegenüber möchte eine Revanche.
friend-news-your-turn = In der Partie mit { $name } bist du dran.
friend-news-your-turn-unnamed = In der Partie mit deinem Gegenüber bist du dran.
friend-news-rematch-begun = Deine Revanche mit { $name } hat begonnen.
friend-news-rematch-begun-unnamed = Die Revanche mit deinem Gegenüber hat begonnen.
friend-news-several = { $count } Partien mit Freunden warten auf dich.
friend-move-not-played = Dein Zug in Spalte { $column } wurde nicht gespielt: Die Partie hat sich geändert, bevor er ankam.

friend-result-won = Du hast gewonnen
friend-result-lost = Du hast verloren
friend-result-draw = Sie ging unentschieden aus
