saved-heading = Partidas
saved-back = Volver al tablero
saved-export = Exportar todas las partidas
saved-import = Importar partidas
saved-erase = Borrar las partidas eliminadas
saved-erase-question = ¿Borrar para siempre las partidas eliminadas, para liberar espacio?

saved-advice = Las partidas solo se guardan en este navegador. Si las exportas, tienes una copia de seguridad y puedes llevarlas a otro aparato.
saved-advice-not-persistent = Este navegador puede borrar estas partidas cuando necesite espacio. Si las exportas, tienes una copia de seguridad y puedes llevarlas a otro aparato.
saved-advice-ios = Safari puede borrar estas partidas tras una semana sin visitas, y una app en la pantalla de inicio empieza sin ellas. Expórtalas para tener una copia de seguridad o para importarlas allí.

saved-record = Tus resultados contra la máquina
saved-record-against-level = Contra { $level }: ganaste { $won }, perdiste { $lost }, empataste { $drawn }

saved-search = Buscar
saved-search-placeholder = Nombre, nota, fecha o jugadas
saved-filters = Mostrar
saved-filter-all = Todas ({ $count })
saved-filter-unfinished = Sin terminar ({ $count })
saved-filter-finished = Terminadas ({ $count })
saved-filter-deleted = Eliminadas ({ $count })

saved-empty-search = Ninguna partida coincide con eso.
saved-empty-all = Aquí se guardan todas las partidas en las que haces alguna jugada.
saved-empty-deleted = Las partidas que eliminas esperan aquí, por si quieres recuperarlas.
saved-empty = No hay ninguna.
saved-unreadable = { $count ->
    [one] Hay { $count } partida más que esta versión no puede leer. No se cambió ni se eliminó nada.
   *[other] Hay { $count } partidas más que esta versión no puede leer. No se cambió ni se eliminó nada.
}

saved-pages = Páginas
saved-newest = Inicio
saved-newer = Más nuevas
saved-page = Página { $number } de { $total }
saved-older = Más viejas
saved-oldest = Final

saved-won = Ganó { $name }
saved-you-won = Ganaste
saved-computer-won = Ganó la máquina: { $level }
saved-named-computer-won = Ganó { $name } (máquina: { $level })
saved-friends-turn = Turno de tu rival

saved-players-in-turn = { $earlier }, luego { $later }
saved-move-count = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
saved-variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
saved-board = { $count ->
    [one] El tablero después de { $count } jugada
   *[other] El tablero después de { $count } jugadas
}
saved-by-date = Guardada el { $date } o antes
saved-past-score = { $red } – { $black } tras esta partida
saved-note-deleted = Eliminada
saved-note-unsent = Tu próxima jugada aún no se ha enviado
saved-note-current = En el tablero
saved-open = Abrir
saved-delete = Eliminar
saved-restore = Recuperar

saved-import-too-large = No se importó el archivo: una importación admite { $megabytes } MB como máximo.
saved-import-too-many = No se importó el archivo: tiene más de { $count } partidas, más de las que puede guardar un navegador.
saved-import-unavailable = No se pudo leer el archivo.
saved-import-not-text = No se importó el archivo: no es texto UTF-8. Si contiene partidas, guárdalo como UTF-8 e inténtalo otra vez.
saved-import-reader-not-loaded = No se importó el archivo: no se pudo cargar el lector. Revisa tu conexión e inténtalo otra vez.
saved-import-no-games = No se importó el archivo: { $reason }.
saved-import-rest-unreadable = No se importó el resto del archivo: { $reason }.
saved-import-damaged = No se importó el archivo: está incompleto o dañado.
saved-import-newer-version = No se importó el archivo: es de una versión más nueva de esta página; recárgala y vuelve a intentarlo.

saved-import-added = { $count ->
    [one] { $count } partida añadida.
   *[other] { $count } partidas añadidas.
}
saved-import-updated = { $count ->
    [one] { $count } partida actualizada.
   *[other] { $count } partidas actualizadas.
}
saved-import-unchanged = { $count ->
    [one] { $count } partida ya estaba aquí.
   *[other] { $count } partidas ya estaban aquí.
}
saved-import-unreadable = { $count ->
    [one] No se pudo leer { $count } partida.
   *[other] No se pudieron leer { $count } partidas.
}
saved-import-progress = También se añadió tu progreso.
saved-import-storage-full = { $count ->
    [one] El almacenamiento está lleno, así que la importación se detuvo y quedó { $count } partida sin guardar. Conserva el archivo.
   *[other] El almacenamiento está lleno, así que la importación se detuvo y quedaron { $count } partidas sin guardar. Conserva el archivo.
}
saved-import-storage-blocked = { $count ->
    [one] El almacenamiento está bloqueado, así que la importación se detuvo y quedó { $count } partida sin guardar. Conserva el archivo.
   *[other] El almacenamiento está bloqueado, así que la importación se detuvo y quedaron { $count } partidas sin guardar. Conserva el archivo.
}
saved-export-pgn = Exportar como PGN
saved-advice-pgn = PGN es para otras personas y programas.
saved-import-reading = Leyendo el archivo…
saved-import-storing = Importando: { $done } de { $total }
saved-import-stop = Detener
saved-import-nearly-full = { $count ->
    [one] El almacenamiento está casi lleno. Para dejar sitio a tus propias partidas, quedó { $count } partida sin guardar. Conserva el archivo.
   *[other] El almacenamiento está casi lleno. Para dejar sitio a tus propias partidas, quedaron { $count } partidas sin guardar. Conserva el archivo.
}
saved-import-stopped = Detuviste la importación. Importa otra vez para añadir el resto.
saved-import-failed-files = { $count ->
    [one] No se pudo leer entero { $count } archivo.
   *[other] No se pudieron leer enteros { $count } archivos.
}
saved-import-problems = Sin importar
saved-import-close-problems = Cerrar la lista
saved-import-unreadable-game = La partida de la línea { $line }: { $reason }.
saved-import-unreadable-named-game = { $red } contra { $black }, en la línea { $line }: { $reason }.
saved-import-damaged-game = La partida { $number } está dañada o es de una versión más nueva de esta página.
saved-import-more-problems = No aparecen aquí: { $count } más.
