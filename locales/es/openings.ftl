openings-heading = Aperturas
openings-leave = Volver a la lista
openings-start = Al inicio
openings-back = Atrás
openings-most-played = La más jugada
openings-drill = Practicar con { $colour }
openings-figures = Partidas por columna
openings-games = Partidas
openings-your-games = Tus partidas
openings-games-of = Partidas de { $name }
openings-won = Victoria
openings-drawn = Empate
openings-lost = Derrota
openings-symmetric = ↔ se cuenta con su reflejo, a la izquierda.
openings-column = { $count ->
    [one] Columna { $column }: { $count } partida.
   *[other] Columna { $column }: { $count } partidas.
}
openings-column-mirrored = La columna { $column } se cuenta con su reflejo, la columna { $other }.
openings-reached = { $count ->
    [one] { $count } partida llegó a esta posición.
   *[other] { $count } partidas llegaron a esta posición.
}
openings-results = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }.
openings-results-with-unfinished = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }, sin terminar: { $unfinished }.
openings-stopped = { $count ->
    [one] De ellas, { $count } no pasó de aquí.
   *[other] De ellas, { $count } no pasaron de aquí.
}
openings-none-here = Ninguna de estas partidas llegó a esta posición.
openings-none-pass = Ninguna partida encaja con lo elegido abajo.
openings-none-saved = Aún no hay partidas que contar en este tablero. Juega o importa algunas y verás aquí sus resultados.
openings-friend-waiting = Aquí te toca jugar en una partida en curso, así que la mejor jugada está oculta.
openings-player = Partidas de
openings-opponent = Rival
openings-anyone = Cualquiera
openings-unnamed = Sin nombre
openings-side = Bando
openings-side-either = Ambos bandos
openings-side-first = Empezó
openings-side-second = No empezó
openings-left-out = { $count ->
    [one] Esta selección deja fuera { $count } partida.
   *[other] Esta selección deja fuera { $count } partidas.
}
openings-both-sides = Si encajan los dos bandos de una partida, el resultado cuenta para quien empezó.
openings-counting = Los órdenes de jugadas que llegan a la misma posición se cuentan juntos, y los reflejos también. Quien empezó aparece como { $colour }.
openings-mistakes = Errores más frecuentes
openings-mistakes-found = Donde más veces se dejó escapar una victoria o un empate, en las primeras { $count } jugadas de una partida.
openings-mistakes-yours = Donde más veces dejaste escapar una victoria o un empate, en las primeras { $count } jugadas de una partida.
openings-mistakes-none = El bando elegido no dejó escapar ninguna victoria ni ningún empate en las primeras { $count } jugadas de estas partidas.
openings-mistakes-unproven = Algunas posiciones de las primeras { $count } jugadas no se pudieron resolver a tiempo, así que aquí pueden faltar errores.
openings-mistakes-working = Comprobando las primeras jugadas de estas partidas…
openings-mistakes-failed = No se pudieron comprobar las jugadas.
openings-mistake-count = { $count ->
    [one] Se escapó { $count } vez de { $total }.
   *[other] Se escapó { $count } veces de { $total }.
}
openings-mistake-played = El error habitual es la columna { $column }.
openings-mistake-keeps-win = La columna { $column } conserva la victoria.
openings-mistake-holds-draw = La columna { $column } mantiene el empate.
openings-show-position = Ver la posición
openings-list = Partidas que llegaron a esta posición
