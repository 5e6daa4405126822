level-random = Al azar
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-perfect = Perfecto
level-numbered = Nivel { $number }

verdict-wins = { $colour } gana
verdict-wins-in = { $colour } gana en { $moves }
verdict-has-won = { $colour } ha ganado
verdict-draw = Empate
verdict-not-proven = Sin demostrar

lean-towards = quizá gane { $colour }
lean-even = incierto

explain-completes-line = Esta jugada completa una línea y gana.
explain-had-to-block = { $side ->
    [YOU] Tenías que bloquear la columna { $column }: ahora la máquina puede ganar ahí.
    [COMPUTER] La máquina tenía que bloquear la columna { $column }: ahora puedes ganar ahí.
   *[colour] { $side } tenía que bloquear la columna { $column }: ahora { $opponent } puede ganar ahí.
}
explain-blocks = { $side ->
    [YOU] Esto bloquea tu línea en la columna { $column }.
    [COMPUTER] Esto bloquea la línea de la máquina en la columna { $column }.
   *[colour] Esto bloquea la línea de { $side } en la columna { $column }.
}
explain-no-safe-move = { $side ->
    [YOU] No te quedaban jugadas seguras, y ahora la máquina puede ganar en la columna { $column }.
    [COMPUTER] A la máquina no le quedaban jugadas seguras, y ahora puedes ganar en la columna { $column }.
   *[colour] A { $side } no le quedaban jugadas seguras, y ahora { $opponent } puede ganar en la columna { $column }.
}
explain-lets-win-above = { $side ->
    [YOU] Esto te permite ganar justo encima, en la columna { $column }.
    [COMPUTER] Esto permite a la máquina ganar justo encima, en la columna { $column }.
   *[colour] Esto permite a { $side } ganar justo encima, en la columna { $column }.
}
explain-wins-soon = { $side ->
    [YOU] Así la máquina gana en { $moves } jugadas, contando esta, hagas lo que hagas.
    [COMPUTER] Así ganas en { $moves } jugadas, contando esta, haga lo que haga la máquina.
   *[colour] Así se gana en { $moves } jugadas, contando esta, haga lo que haga { $side }.
}
explain-delays-quick-loss = { $side ->
    [YOU] Ninguna jugada resiste más, pero aun así puedes ganar en { $moves } jugadas.
    [COMPUTER] Ninguna jugada resiste más, pero aun así la máquina puede ganar en { $moves } jugadas.
   *[colour] Ninguna jugada resiste más, pero aun así { $side } puede ganar en { $moves } jugadas.
}
explain-lets-win-soon = { $side ->
    [YOU] Esto te permite ganar en { $moves } jugadas.
    [COMPUTER] Esto permite a la máquina ganar en { $moves } jugadas.
   *[colour] Esto permite a { $side } ganar en { $moves } jugadas.
}
explain-lets-win-soon-from = { $side ->
    [YOU] Esto te permite ganar en { $moves } jugadas, empezando por la columna { $column }.
    [COMPUTER] Esto permite a la máquina ganar en { $moves } jugadas, empezando por la columna { $column }.
   *[colour] Esto permite a { $side } ganar en { $moves } jugadas, empezando por la columna { $column }.
}
explain-only-draw = { $side ->
    [YOU] Solo esto mantiene el empate. Tras cualquier otra columna, puedes forzar la victoria.
    [COMPUTER] Solo esto mantiene el empate. Tras cualquier otra columna, la máquina puede forzar la victoria.
   *[colour] Solo esto mantiene el empate. Tras cualquier otra columna, { $side } puede forzar la victoria.
}
explain-holds-draw = { $side ->
    [YOU] { $count ->
        [one] Esto mantiene el empate. Tras la columna { $columns }, puedes forzar la victoria.
       *[other] Esto mantiene el empate. Tras cualquiera de las columnas { $columns }, puedes forzar la victoria.
    }
    [COMPUTER] { $count ->
        [one] Esto mantiene el empate. Tras la columna { $columns }, la máquina puede forzar la victoria.
       *[other] Esto mantiene el empate. Tras cualquiera de las columnas { $columns }, la máquina puede forzar la victoria.
    }
   *[colour] { $count ->
        [one] Esto mantiene el empate. Tras la columna { $columns }, { $side } puede forzar la victoria.
       *[other] Esto mantiene el empate. Tras cualquiera de las columnas { $columns }, { $side } puede forzar la victoria.
    }
}
explain-wastes-threat = { $side ->
    [YOU] Esto permite a la máquina ocupar la casilla de encima en la columna { $column }, donde habrías ganado tú.
    [COMPUTER] Esto te permite ocupar la casilla de encima en la columna { $column }, donde habría ganado la máquina.
   *[colour] Esto permite a { $opponent } ocupar la casilla de encima en la columna { $column }, donde habría ganado { $side }.
}
explain-holds-out = Es la jugada que más resiste.
explain-faces-zugzwang = { $side ->
    [YOU] No debes jugar bajo la casilla ganadora de la máquina en la columna { $column }, y al final no te quedará otra jugada.
    [COMPUTER] La máquina no debe jugar bajo tu casilla ganadora en la columna { $column }, y al final no le quedará otra jugada.
   *[colour] { $side } no debe jugar bajo la casilla ganadora de { $opponent } en la columna { $column }, y al final no le quedará otra jugada.
}
explain-holds-out-for-mistake = { $side ->
    [YOU] Es la jugada que más resiste, y tú aún puedes equivocarte.
    [COMPUTER] Es la jugada que más resiste, y la máquina aún puede equivocarse.
   *[colour] Es la jugada que más resiste, y { $side } aún puede equivocarse.
}
explain-distant-win = { $side ->
    [YOU] Ahora puedes forzar la victoria, pero el motivo se ve muchas jugadas después.
    [COMPUTER] Ahora la máquina puede forzar la victoria, pero el motivo se ve muchas jugadas después.
   *[colour] Ahora { $side } puede forzar la victoria, pero el motivo se ve muchas jugadas después.
}
explain-distant-draw = Después de esto, es empate si nadie se equivoca.
explain-not-proven = Faltan demasiadas jugadas para poder demostrar adónde lleva esto.

explain-now-two-threats = { $side ->
    [YOU] Ahora puedes ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
    [COMPUTER] Ahora la máquina puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
   *[colour] Ahora { $side } puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
}
explain-now-stacked-threats = { $side ->
    [YOU] Ahora puedes ganar en la columna { $column } y, si te bloquean, justo encima.
    [COMPUTER] Ahora la máquina puede ganar en la columna { $column } y, si la bloqueas, justo encima.
   *[colour] Ahora { $side } puede ganar en la columna { $column } y, si se la bloquean, justo encima.
}
explain-now-forcing-moves = { $side ->
    [YOU] Ahora tienes que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
    [COMPUTER] Ahora la máquina tiene que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
   *[colour] Ahora { $side } tiene que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
}
explain-now-zugzwang-later = { $side ->
    [YOU] Ahora no debes jugar bajo la casilla ganadora de la columna { $column }, pero se te acabarán las demás jugadas.
    [COMPUTER] Ahora la máquina no debe jugar bajo la casilla ganadora de la columna { $column }, pero se le acabarán las demás jugadas.
   *[colour] Ahora { $side } no debe jugar bajo la casilla ganadora de la columna { $column }, pero se le acabarán las demás jugadas.
}
explain-now-zugzwang = { $side ->
    [YOU] Ahora la máquina tiene que jugar bajo una casilla donde tú puedes ganar.
    [COMPUTER] Ahora tienes que jugar bajo una casilla donde la máquina puede ganar.
   *[colour] Ahora { $opponent } tiene que jugar bajo una casilla donde { $side } puede ganar.
}

explain-lets-reply = { $side ->
    [YOU] Esto te permite jugar en la columna { $column }.
    [COMPUTER] Esto permite a la máquina jugar en la columna { $column }.
   *[colour] Esto permite a { $side } jugar en la columna { $column }.
}
explain-then-two-threats = { $side ->
    [YOU] Luego puedes ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
    [COMPUTER] Luego la máquina puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
   *[colour] Luego { $side } puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
}
explain-then-stacked-threats = { $side ->
    [YOU] Luego puedes ganar en la columna { $column } y, si te bloquean, justo encima.
    [COMPUTER] Luego la máquina puede ganar en la columna { $column } y, si la bloqueas, justo encima.
   *[colour] Luego { $side } puede ganar en la columna { $column } y, si se la bloquean, justo encima.
}
explain-then-forcing-moves = { $side ->
    [YOU] Luego tienes que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
    [COMPUTER] Luego la máquina tiene que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
   *[colour] Luego { $side } tiene que bloquear la columna { $column }, y seguir bloqueando hasta que ya sea tarde.
}
explain-then-zugzwang-later = { $side ->
    [YOU] Luego no debes jugar bajo la casilla ganadora de la columna { $column }, pero se te acabarán las demás jugadas.
    [COMPUTER] Luego la máquina no debe jugar bajo la casilla ganadora de la columna { $column }, pero se le acabarán las demás jugadas.
   *[colour] Luego { $side } no debe jugar bajo la casilla ganadora de la columna { $column }, pero se le acabarán las demás jugadas.
}
explain-then-zugzwang = { $side ->
    [YOU] Luego la máquina tiene que jugar bajo una casilla donde tú puedes ganar.
    [COMPUTER] Luego tienes que jugar bajo una casilla donde la máquina puede ganar.
   *[colour] Luego { $opponent } tiene que jugar bajo una casilla donde { $side } puede ganar.
}

explain-too-late-two-threats = { $side ->
    [YOU] Ya es tarde: puedes ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
    [COMPUTER] Ya es tarde: la máquina puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
   *[colour] Ya es tarde: { $side } puede ganar en la columna { $column } o en la { $other_column }, y solo se puede bloquear una.
}
explain-too-late-stacked-threats = { $side ->
    [YOU] Ya es tarde: puedes ganar en la columna { $column } y, si te bloquean, justo encima.
    [COMPUTER] Ya es tarde: la máquina puede ganar en la columna { $column } y, si la bloqueas, justo encima.
   *[colour] Ya es tarde: { $side } puede ganar en la columna { $column } y, si se la bloquean, justo encima.
}

explain-stops-two-threats = { $side ->
    [YOU] Esto evita que juegues en la columna { $column } y logres dos formas de ganar a la vez.
    [COMPUTER] Esto evita que la máquina juegue en la columna { $column } y logre dos formas de ganar a la vez.
   *[colour] Esto evita que { $side } juegue en la columna { $column } y logre dos formas de ganar a la vez.
}
explain-stops-stacked-threats = { $side ->
    [YOU] Esto evita que juegues en la columna { $column } y logres dos casillas ganadoras, una encima de otra.
    [COMPUTER] Esto evita que la máquina juegue en la columna { $column } y logre dos casillas ganadoras, una encima de otra.
   *[colour] Esto evita que { $side } juegue en la columna { $column } y logre dos casillas ganadoras, una encima de otra.
}
explain-stops-forcing-moves = { $side ->
    [YOU] Esto evita que juegues en la columna { $column } y ganes con jugadas que hay que bloquear una tras otra.
    [COMPUTER] Esto evita que la máquina juegue en la columna { $column } y gane con jugadas que hay que bloquear una tras otra.
   *[colour] Esto evita que { $side } juegue en la columna { $column } y gane con jugadas que hay que bloquear una tras otra.
}
explain-lasting-threat = { $side ->
    [YOU] Esto da a la máquina una casilla ganadora en la columna { $column }, y no debes jugar justo debajo.
    [COMPUTER] Esto te da una casilla ganadora en la columna { $column }, y la máquina no debe jugar justo debajo.
   *[colour] Esto da a { $opponent } una casilla ganadora en la columna { $column }, y { $side } no debe jugar justo debajo.
}
explain-forces-block = { $side ->
    [YOU] Esto te obliga a bloquear la columna { $column }.
    [COMPUTER] Esto obliga a la máquina a bloquear la columna { $column }.
   *[colour] Esto obliga a { $side } a bloquear la columna { $column }.
}
explain-centre = Empieza en el centro: es por donde pasan más líneas.

explain-holds-out-stops-two-threats = { $side ->
    [YOU] Es la jugada que más resiste, y evita que juegues en la columna { $column } y logres dos formas de ganar a la vez.
    [COMPUTER] Es la jugada que más resiste, y evita que la máquina juegue en la columna { $column } y logre dos formas de ganar a la vez.
   *[colour] Es la jugada que más resiste, y evita que { $side } juegue en la columna { $column } y logre dos formas de ganar a la vez.
}
explain-holds-out-stops-stacked-threats = { $side ->
    [YOU] Es la jugada que más resiste, y evita que juegues en la columna { $column } y logres dos casillas ganadoras, una encima de otra.
    [COMPUTER] Es la jugada que más resiste, y evita que la máquina juegue en la columna { $column } y logre dos casillas ganadoras, una encima de otra.
   *[colour] Es la jugada que más resiste, y evita que { $side } juegue en la columna { $column } y logre dos casillas ganadoras, una encima de otra.
}
explain-holds-out-stops-forcing-moves = { $side ->
    [YOU] Es la jugada que más resiste, y evita que juegues en la columna { $column } y ganes con jugadas que hay que bloquear una tras otra.
    [COMPUTER] Es la jugada que más resiste, y evita que la máquina juegue en la columna { $column } y gane con jugadas que hay que bloquear una tras otra.
   *[colour] Es la jugada que más resiste, y evita que { $side } juegue en la columna { $column } y gane con jugadas que hay que bloquear una tras otra.
}
explain-holds-out-lasting-threat = { $side ->
    [YOU] Es la jugada que más resiste, y da a la máquina una casilla ganadora en la columna { $column }: no debes jugar justo debajo.
    [COMPUTER] Es la jugada que más resiste, y te da una casilla ganadora en la columna { $column }: la máquina no debe jugar justo debajo.
   *[colour] Es la jugada que más resiste, y da a { $opponent } una casilla ganadora en la columna { $column }: { $side } no debe jugar justo debajo.
}
explain-holds-out-forces-block = { $side ->
    [YOU] Es la jugada que más resiste, y te obliga a bloquear la columna { $column }.
    [COMPUTER] Es la jugada que más resiste, y obliga a la máquina a bloquear la columna { $column }.
   *[colour] Es la jugada que más resiste, y obliga a { $side } a bloquear la columna { $column }.
}

clue-wins-now = puedes ganar de inmediato.
clue-two-threats = puedes crear dos formas de ganar a la vez.
clue-stacked-threats = puedes lograr dos casillas ganadoras, una encima de otra.
clue-forcing-moves = puedes ganar con jugadas que hay que bloquear una tras otra.
clue-zugzwang = puedes hacer que al otro bando se le acaben las jugadas seguras.
clue-wins-soon = puedes ganar en { $moves } jugadas.
clue-lasting-threat = puedes preparar una casilla que completaría tu línea más adelante.
clue-forces-block = prueba una jugada que obligue a bloquear.
clue-centre = busca la casilla por la que pasan más líneas.

clue-block-computer = busca dónde podría ganar la máquina en su próxima jugada, y bloquea ahí.
clue-block-colour = busca dónde podría ganar { $colour } en su próxima jugada, y bloquea ahí.
clue-look-above-computer = mira la casilla que queda encima de cada jugada. ¿Podría ganar ahí la máquina?
clue-look-above-colour = mira la casilla que queda encima de cada jugada. ¿Podría ganar ahí { $colour }?
clue-keep-out-computer = no juegues en la columna { $column }, o la máquina podrá ganar justo encima de tu ficha.
clue-keep-out-colour = no juegues en la columna { $column }, o { $colour } podrá ganar justo encima de tu ficha.
clue-stop-two-threats-computer = la máquina está a punto de lograr dos formas de ganar a la vez.
clue-stop-two-threats-colour = { $colour } está a punto de lograr dos formas de ganar a la vez.
clue-stop-stacked-threats-computer = la máquina está a punto de lograr dos casillas ganadoras, una encima de otra.
clue-stop-stacked-threats-colour = { $colour } está a punto de lograr dos casillas ganadoras, una encima de otra.
clue-stop-forcing-moves-computer = la máquina está a punto de ganar con jugadas que hay que bloquear una tras otra.
clue-stop-forcing-moves-colour = { $colour } está a punto de ganar con jugadas que hay que bloquear una tras otra.
clue-stop-zugzwang = estás a punto de quedarte sin jugadas seguras.

best-line-move = { $side ->
    [YOU] Jugarías en la columna { $column }.
    [COMPUTER] La máquina jugaría en la columna { $column }.
   *[colour] { $side } jugaría en la columna { $column }.
}
best-line-winning-move = { $side ->
    [YOU] Jugarías en la columna { $column } y ganarías.
    [COMPUTER] La máquina jugaría en la columna { $column } y ganaría.
   *[colour] { $side } jugaría en la columna { $column } y ganaría.
}
best-line-drawing-move = { $side ->
    [YOU] Jugarías en la columna { $column } y sería empate.
    [COMPUTER] La máquina jugaría en la columna { $column } y sería empate.
   *[colour] { $side } jugaría en la columna { $column } y sería empate.
}
