friend-status-invite = Invita a alguien
friend-status-reload = Recarga la página
friend-status-unfinished = Sin terminar
friend-status-waiting = Esperando a tu rival
friend-status-invited = { $name } te invita
friend-status-move-not-sent = Jugada aún sin enviar
friend-status-sending-move = Enviando tu jugada…
friend-status-no-server = Sin partidas en vivo
friend-status-no-such-game = Esa partida no existe
friend-status-connecting = Conectando…

friend-your-name = Tu nombre
friend-clock = Reloj
friend-clock-none = Sin reloj
friend-clock-minutes = { $minutes } min
friend-invitation-link = Enlace de invitación
friend-qr-code = Código QR de la invitación
friend-seat-code = Código

friend-button-invite = Invitar
friend-button-join = Unirme
friend-button-leave = Salir
friend-button-send = Enviar
friend-button-send-link = Enviar enlace
friend-button-send-move = Enviar jugada
friend-button-copy-seat-link = Copiar enlace y código
friend-button-take-seat = Tomar asiento

friend-button-take-back = Deshacer
friend-button-accept = Aceptar
friend-button-decline = Rechazar
friend-button-resign = Rendirme
friend-button-confirm-resign = Sí, me rindo
friend-button-keep-playing = Seguir jugando
friend-button-reload = Recargar

friend-button-play-by-links = Pasar a jugar por enlaces
friend-button-finish-here = Acabar en este aparato
friend-button-move-seat = Mover mi asiento a otro navegador
friend-button-enter-seat-code = Estoy jugando, pero en otro navegador

friend-presence-you = tú
friend-presence-connected = presente
friend-presence-away = ausente
friend-win-count = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}

friend-problem-server-unreachable = No se puede conectar con el servidor. Reintentando…
friend-problem-local-link = Solo este aparato puede abrir este enlace. Para invitar a alguien, abre la página con la dirección de red.
friend-problem-seat-not-stored = Este navegador no puede guardar tu asiento. Deja esta pestaña abierta o mueve el asiento a otro navegador.
friend-problem-no-server = Este sitio no tiene servidor, así que esta partida en vivo no se puede abrir aquí.
friend-problem-game-gone = El servidor ya no tiene esta partida. Tu copia está en «Partidas».
friend-problem-no-such-game = El enlace está incompleto, o nadie ha jugado aquí en una semana.
friend-problem-page-outdated = Esta página es más antigua que el servidor. Tu partida está a salvo.
friend-problem-server-busy = El servidor no puede aceptar esta partida ahora mismo. Reintentando…
friend-offline = Sin conexión. Reintentando…
friend-offline-move-kept = Sin conexión. Tu jugada está guardada y se enviará cuando este sitio esté abierto y con conexión.
friend-offline-move-not-kept = Sin conexión. Deja esta pestaña abierta, o tu jugada no se enviará.
friend-offline-resignation = No hay conexión, así que tu rendición aún no se ha enviado. Reintentando…
friend-offline-invitation = Sin conexión. El enlace para enviar aparecerá cuando responda el servidor.
friend-offline-button = No hay conexión, así que lo que pulsaste aún no se ha enviado. Reintentando…

friend-refused-not-invited = Pulsa «Invitar» o elige otro modo.
friend-refused-no-game = Aquí todavía no hay partida.
friend-refused-cannot-continue = La partida no puede seguir aquí.
friend-refused-not-joined = Primero pulsa «Unirme».
friend-refused-friend-not-joined = Tu rival aún no se ha unido.
friend-refused-column-full = Esa columna está llena.
friend-refused-already-moved = Ya hiciste tu jugada.
friend-refused-awaiting-server = Espera a que responda el servidor.
friend-refused-friends-turn = Es el turno de tu rival.
friend-refused-already-asked = Ya lo pediste.
friend-refused-just-declined = Se acaba de rechazar una petición de deshacer. Podrás pedirlo tras la próxima jugada.
friend-refused-nothing-to-take-back = No tienes ninguna jugada que deshacer.
friend-refused-malformed-code = Un código tiene ocho caracteres, entre letras y números.
friend-refused-not-connected = Para eso hace falta conexión.

friend-looking-for-server = Buscando un servidor…
friend-server-found = Envía un solo enlace y juega en vivo. Nadie necesita una cuenta.
friend-no-server-found = Aquí no hay servidor, así que se juega por enlaces: uno después de cada jugada.
friend-invitation-awaits-server = Tu invitación se creará cuando responda el servidor.

friend-links-game-not-saved = Esta partida no está guardada en este navegador. Abre el último enlace de tu rival.
friend-links-game-closed = Esta partida siguió sin enlaces. Está en «Partidas».
friend-links-send-last-move = Envía la última jugada para que tu rival vea el final.
friend-links-invited = { $name } te invita a jugar por enlaces: uno después de cada jugada.
friend-links-invited-unnamed = Alguien te invita a jugar por enlaces: uno después de cada jugada.
friend-links-send-link = Envía el enlace y abre el que recibas de vuelta.
friend-links-make-move = Juegas por enlaces. Haz tu jugada y luego envíala.

friend-send-invitation = Envía el enlace o deja que tu rival escanee el código.
friend-offered-game = Jugarás con { $colour }. { $rules }.
friend-offered-game-with-clock = Jugarás con { $colour }. { $rules }, { $minutes } min por bando.
friend-first-moves = No hay «Analizar» ni pistas hasta que termine la partida.
friend-first-moves-with-clock = Los relojes arrancan cuando ambos bandos han jugado. No hay «Analizar» hasta que termine la partida.
friend-watching = Estás mirando.
friend-watching-without-seat = Estás mirando. Este navegador no tiene asiento.
friend-player-away = { $name } está ausente y puede volver con el mismo enlace.
friend-confirm-resign = ¿Quieres rendirte y perder esta partida?
friend-you-resigned = Te rendiste.
friend-player-resigned = { $name } se rindió.
friend-you-ran-out-of-time = Te quedaste sin tiempo.
friend-player-ran-out-of-time = { $name } se quedó sin tiempo.
friend-you-asked-rematch = Pediste la revancha.
friend-player-asked-rematch = { $name } pidió la revancha.
friend-you-asked-take-back = Pediste deshacer una jugada.
friend-player-asked-take-back = { $name } pidió deshacer una jugada.
friend-you-declined-take-back = No aceptaste deshacer la jugada.
friend-player-declined-take-back = { $name } no aceptó deshacer la jugada.
friend-you-accepted-take-back = Aceptaste deshacer la jugada.
friend-player-accepted-take-back = { $name } aceptó deshacer la jugada.
friend-you-cancelled-take-back = Jugaste, así que se cancela la petición de deshacer.
friend-player-cancelled-take-back = { $name } jugó, así que se cancela la petición de deshacer.
friend-server-restored-backup = El servidor ha vuelto a una copia anterior de esta partida.

friend-seat-awaiting-code = Esperando el código…
friend-seat-show-code = Abre esta partida en el otro navegador y escribe allí este código. Sirve una sola vez, durante diez minutos.
friend-seat-get-code = En el navegador que tiene tu asiento, pulsa «Mover mi asiento» para obtener un código.
friend-seat-submit-code = Pulsa «Tomar asiento» para seguir jugando en este navegador.
friend-seat-code-sent = Si no pasa nada, ese código está mal o ya no sirve. Pide uno nuevo en tu otro navegador.
friend-seat-code-expired = Ese código ya no sirve. Pide otro si aún lo necesitas.
friend-seat-moved-away = Tu asiento ha pasado al otro navegador.
friend-seat-moved-here = Ahora tu asiento está en este navegador.
friend-seat-here-already = Este navegador ya tiene un asiento en esta partida.

friend-link-copied = Enlace copiado. Pégalo en un mensaje para tu rival.
friend-link-older = Ese enlace es antiguo: esta partida ha avanzado desde entonces.
friend-link-contradicts = Ese enlace contradice tu partida guardada, así que es una partida aparte.
friend-link-from-another-friend = Otra persona ha respondido a tu invitación, así que esta es una partida aparte.
friend-link-changed-move = Tu rival deshizo su última jugada e hizo esta.
friend-link-changed-move-too-late = Ese enlace cambia una jugada a la que ya respondiste, así que tu partida queda como estaba.
friend-link-answers-undone-move = Tu rival respondió a la jugada que deshiciste, así que esa jugada sigue valiendo.
friend-link-has-own-moves = Ese enlace tiene jugadas de tu bando que no se hicieron en este navegador.
friend-link-previous-game-ended = La partida anterior terminó: { $result }.
friend-link-is-rematch = Esta es la revancha.
friend-rematch-begun-already = Tu revancha ya había empezado, y es esta.

friend-game-ended = Tu partida con { $name } terminó: { $result }.
friend-game-ended-unnamed = La partida con tu rival terminó: { $result }.
friend-news-move-not-sent = No hay conexión, así que tu jugada contra { $name } aún no se ha enviado.
friend-news-move-not-sent-unnamed = No hay conexión, así que tu jugada aún no se ha enviado a tu rival.
friend-news-take-back-asked = { $name } pide deshacer una jugada.
friend-news-take-back-asked-unnamed = Tu rival pide deshacer una jugada.
friend-news-rematch-asked = { $name } pide la revancha.
friend-news-rematch-asked-unnamed = Tu rival pide la revancha.
friend-news-your-turn = Es tu turno contra { $name }.
friend-news-your-turn-unnamed = Es tu turno en la partida con tu rival.
friend-news-rematch-begun = Ya empezó tu revancha con { $name }.
friend-news-rematch-begun-unnamed = Ya empezó la revancha con tu rival.
friend-news-several = Te esperan { $count } partidas con amigos.
friend-move-not-played = Tu jugada en la columna { $column } no se hizo: la partida cambió antes de que llegara.

friend-result-won = ganaste
friend-result-lost = perdiste
friend-result-draw = hubo empate
