tutor-task-win = Encuentra la jugada que gana.
tutor-task-defend = Estás en peligro. Encuentra la única defensa.
tutor-task-see-why-all-lose = Aquí todas las columnas pierden. Juega en una para ver por qué.
tutor-task-hold-out = La partida está perdida. Encuentra una jugada que resista todo lo posible.
tutor-task-start-opening = Quien empieza siempre puede ganar. Elige cada jugada de modo que aún puedas ganar.
tutor-task-keep-win = Encuentra una jugada que conserve la victoria.
tutor-task-play-on = ¡Has conservado la victoria toda la apertura! Sigue jugando o pulsa «Siguiente».
tutor-task-win-in-the-end = Encuentra una jugada que acabe ganando.
tutor-task-hold-draw = Encuentra una jugada que mantenga el empate.
tutor-task-strongest-move = Encuentra la jugada más fuerte.
tutor-task-continue-attack = Sigue atacando.
tutor-task-finish-attack = Ahora encuentra la jugada contra la que no hay defensa.

tutor-clue-quiet-move = haz primero una jugada tranquila que prepare una victoria imparable.
tutor-clue-stop-quickest-win = evita la victoria más rápida de la máquina.
tutor-clue-none = esta vez no hay ninguna.

tutor-headline-solved = ¡Resuelto!
tutor-headline-well-defended = Buena defensa
tutor-headline-right-so-far = Correcto
tutor-headline-right = ¡Correcto!
tutor-headline-quicker-win = Hay una victoria más rápida
tutor-headline-every-column-loses = Todas las columnas pierden
tutor-headline-missed-win = Se te escapó una victoria
tutor-headline-loses = La columna { $column } pierde
tutor-headline-only-draws = La columna { $column } solo empata
tutor-headline-weaker = La columna { $column } es más débil
tutor-headline-wrong = No es la columna { $column }

tutor-you-play = Juegas en la columna { $column }.
tutor-you-block = Bloqueas la columna { $column }.
tutor-computer-plays = La máquina juega en la columna { $column }.
tutor-computer-blocks = La máquina bloquea la columna { $column }.
tutor-computer-wins = La máquina gana en la columna { $column }.
tutor-computer-takes-best-cell = La máquina ocupa la mejor casilla, en la columna { $column }.

tutor-right = Correcto.
tutor-completes-line = Eso completa tu línea.
tutor-blocks-line = Eso bloquea la línea de la máquina.
tutor-avoids-columns = { $count ->
    [one] En la columna { $columns }, la máquina habría ganado justo encima de tu ficha.
   *[other] En las columnas { $columns }, la máquina habría ganado justo encima de tu ficha.
}
tutor-stops-two-threats = Eso evita que la máquina juegue en la columna { $column } y logre dos formas de ganar a la vez.
tutor-stops-stacked-threats = Eso evita que la máquina juegue en la columna { $column } y logre dos casillas ganadoras, una encima de otra.
tutor-stops-forcing-moves = Eso evita que la máquina juegue en la columna { $column } y gane con jugadas que hay que bloquear una tras otra.
tutor-stops-zugzwang = Eso evita que la máquina juegue en la columna { $column } y te deje sin jugadas seguras.
tutor-makes-lasting-threat = Eso te da una casilla ganadora en la columna { $column }, y la máquina no debe jugar justo debajo.
tutor-makes-immediate-threat = Eso obliga a la máquina a bloquear la columna { $column }.
tutor-opens-in-centre = Ese es el centro, por donde pasan más líneas.
tutor-keeps-win = Eso conserva la victoria.
tutor-wins-in-the-end = Desde aquí puedes forzar la victoria, aunque faltan muchas jugadas.
tutor-draws = Desde aquí es empate, si nadie se equivoca.
tutor-holds-out = Así resistes bien, y la máquina aún puede equivocarse.
tutor-nothing-much-better = Ninguna jugada es mucho mejor.

tutor-wins-too-slowly = Así también ganas, por eso no cuenta como fallo. Ahora encuentra el camino rápido.
tutor-misses-win-at-once = Podías haber ganado de inmediato.
tutor-plays-under-threat = Eso permite a la máquina ganar justo encima de tu ficha.
tutor-lowers-chances = Ahora tus posibilidades rondan el { $percent }%, y otra columna conserva el { $best_percent }%.

tutor-misses-winning-columns = { $count ->
    [one] La victoria se escapó. Con la columna { $columns } la habrías conservado.
   *[other] La victoria se escapó. Con las columnas { $columns } la habrías conservado.
}
tutor-loses-needed-cell = Esa era la casilla que necesitabas.
tutor-win-becomes-draw = Ya no puedes forzar la victoria.
tutor-win-becomes-loss = Se te escapó la victoria, y a la larga la máquina puede forzar la suya.
tutor-draw-becomes-loss = Desde aquí la máquina puede forzar la victoria, aunque faltan muchas jugadas.

tutor-cost-win-becomes-draw = Podías haber forzado la victoria, y ahora el juego perfecto lleva al empate.
tutor-cost-win-becomes-loss = Podías haber forzado la victoria, y ahora puede forzarla la máquina.
tutor-cost-draw-becomes-loss = Podías haber mantenido el empate, y ahora la máquina puede forzar la victoria.
tutor-cost-slower-win = Aún puedes forzar la victoria, pero en { $moves } jugadas, cuando bastaban { $best_moves }.
tutor-cost-fewer-lines = Por tu ficha pasan { $lines } líneas, y por la mejor casilla pasan { $best_lines }.
tutor-cost-quicker-loss = Ahora la máquina puede forzar la victoria en { $moves } jugadas, cuando habría necesitado { $best_moves }.
