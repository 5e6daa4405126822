grade-best = La mejor
grade-good = Buena
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
grade-losing = Perdedora

review-no-better-move = No había una jugada mejor.
review-gives-little-away = Con esto se pierde poco.
review-missed-win = { $side ->
    [YOU] No viste la columna { $column }, que gana de inmediato.
    [COMPUTER] La máquina no vio la columna { $column }, que gana de inmediato.
   *[colour] { $side } no vio la columna { $column }, que gana de inmediato.
}
review-missed-quick-win = { $side ->
    [YOU] No viste una victoria en { $moves } jugadas, empezando por la columna { $column }.
    [COMPUTER] La máquina no vio una victoria en { $moves } jugadas, empezando por la columna { $column }.
   *[colour] { $side } no vio una victoria en { $moves } jugadas, empezando por la columna { $column }.
}
review-allows-hidden-win = { $side ->
    [YOU] Esto te permite forzar una victoria en { $moves } jugadas, difícil de ver.
    [COMPUTER] Esto permite a la máquina forzar una victoria en { $moves } jugadas, difícil de ver.
   *[colour] Esto permite a { $side } forzar una victoria en { $moves } jugadas, difícil de ver.
}

review-better = Era mejor la columna { $column }.
review-better-takes-cell = Era mejor la columna { $column }, que ocupa esa casilla.
review-better-prevents = Era mejor la columna { $column }, que lo evita.
review-better-centre = Era mejor la columna { $column }: es el centro, por donde pasan más líneas.

review-better-stops-two-threats = { $side ->
    [YOU] Era mejor la columna { $column }: evita que juegues en la columna { $threat_column } y logres dos formas de ganar a la vez.
    [COMPUTER] Era mejor la columna { $column }: evita que la máquina juegue en la columna { $threat_column } y logre dos formas de ganar a la vez.
   *[colour] Era mejor la columna { $column }: evita que { $side } juegue en la columna { $threat_column } y logre dos formas de ganar a la vez.
}
review-better-stops-stacked-threats = { $side ->
    [YOU] Era mejor la columna { $column }: evita que juegues en la columna { $threat_column } y logres dos casillas ganadoras, una encima de otra.
    [COMPUTER] Era mejor la columna { $column }: evita que la máquina juegue en la columna { $threat_column } y logre dos casillas ganadoras, una encima de otra.
   *[colour] Era mejor la columna { $column }: evita que { $side } juegue en la columna { $threat_column } y logre dos casillas ganadoras, una encima de otra.
}
review-better-stops-forcing-moves = { $side ->
    [YOU] Era mejor la columna { $column }: evita que juegues en la columna { $threat_column } y ganes con jugadas que hay que bloquear una tras otra.
    [COMPUTER] Era mejor la columna { $column }: evita que la máquina juegue en la columna { $threat_column } y gane con jugadas que hay que bloquear una tras otra.
   *[colour] Era mejor la columna { $column }: evita que { $side } juegue en la columna { $threat_column } y gane con jugadas que hay que bloquear una tras otra.
}
review-better-lasting-threat = { $side ->
    [YOU] Era mejor la columna { $column }: da a la máquina una casilla ganadora en la columna { $threat_column }, y no debes jugar justo debajo.
    [COMPUTER] Era mejor la columna { $column }: te da una casilla ganadora en la columna { $threat_column }, y la máquina no debe jugar justo debajo.
   *[colour] Era mejor la columna { $column }: da a { $opponent } una casilla ganadora en la columna { $threat_column }, y { $side } no debe jugar justo debajo.
}
review-better-forces-block = { $side ->
    [YOU] Era mejor la columna { $column }: te obliga a bloquear la columna { $threat_column }.
    [COMPUTER] Era mejor la columna { $column }: obliga a la máquina a bloquear la columna { $threat_column }.
   *[colour] Era mejor la columna { $column }: obliga a { $side } a bloquear la columna { $threat_column }.
}

review-not-proven = El final está demasiado lejos para demostrarlo.
review-guess-favours = { $side ->
    [YOU] Parece que la posición te favorece.
    [COMPUTER] Parece que la posición favorece a la máquina.
   *[colour] Parece que la posición favorece a { $side }.
}
review-guess-unclear = La posición parece incierta.
review-guess-better = Quizá sea mejor la columna { $column }.

review-turning-point = La jugada { $number } fue el momento decisivo.
review-turning-point-fall = { $side ->
    [YOU] La jugada { $number } fue el momento decisivo: tus posibilidades bajaron de un { $before }% a un { $after }%, más o menos.
    [COMPUTER] La jugada { $number } fue el momento decisivo: las posibilidades de la máquina bajaron de un { $before }% a un { $after }%, más o menos.
   *[colour] La jugada { $number } fue el momento decisivo: las posibilidades de { $side } bajaron de un { $before }% a un { $after }%, más o menos.
}
review-turning-point-guessed-fall = { $side ->
    [YOU] La jugada { $number } fue el momento decisivo: parece que tus posibilidades bajaron de un { $before }% a un { $after }%, más o menos.
    [COMPUTER] La jugada { $number } fue el momento decisivo: parece que las posibilidades de la máquina bajaron de un { $before }% a un { $after }%, más o menos.
   *[colour] La jugada { $number } fue el momento decisivo: parece que las posibilidades de { $side } bajaron de un { $before }% a un { $after }%, más o menos.
}
review-win-proven-from = { $side ->
    [YOU] Desde la jugada { $number }, puedes forzar la victoria. Antes, lo demostrado no basta.
    [COMPUTER] Desde la jugada { $number }, la máquina puede forzar la victoria. Antes, lo demostrado no basta.
   *[colour] Desde la jugada { $number }, { $side } puede forzar la victoria. Antes, lo demostrado no basta.
}
review-draw-proven-from = Desde la jugada { $number }, es empate. Antes, lo demostrado no basta.
review-too-little-proven = Lo demostrado no basta para decir quién va ganando.
review-win-throughout = { $side ->
    [YOU] Tenías la victoria desde el principio y nunca la dejaste escapar.
    [COMPUTER] La máquina tenía la victoria desde el principio y nunca la dejó escapar.
   *[colour] { $side } tenía la victoria desde el principio y nunca la dejó escapar.
}
review-draw-throughout = Era empate desde el principio, y ninguna jugada lo cambió.
review-no-moves = No hay jugadas que repasar.
review-only-set-up = Estas fichas se colocaron sin jugar, así que no hay jugadas que repasar.
review-working = Repasando la partida desde el final…
review-unfinished = No se pudo terminar el repaso.
review-ready = El repaso está listo.

review-accuracy = Precisión: { $red }, { $black }
review-accuracy-graded = { $side ->
    [YOU] { $moves ->
        [one] tú { $percent }% en { $moves } jugada
       *[other] tú { $percent }% en { $moves } jugadas
    }
    [COMPUTER] { $moves ->
        [one] la máquina { $percent }% en { $moves } jugada
       *[other] la máquina { $percent }% en { $moves } jugadas
    }
   *[colour] { $moves ->
        [one] { $side } { $percent }% en { $moves } jugada
       *[other] { $side } { $percent }% en { $moves } jugadas
    }
}
review-accuracy-ungraded = { $side ->
    [YOU] tú sin calificar
    [COMPUTER] la máquina sin calificar
   *[colour] { $side } sin calificar
}

review-chances-label = Posibilidades de ganar
review-graph-label = Posibilidades de { $colour } tras cada jugada, con rayas donde son una suposición
review-bar-title = Tras la jugada { $number }
review-close = Cerrar el repaso

review-chances = { $side ->
    [YOU] Tus posibilidades: aprox. { $percent }%.
    [COMPUTER] Posibilidades de la máquina: aprox. { $percent }%.
   *[colour] Posibilidades de { $side }: aprox. { $percent }%.
}
review-chances-guessed = { $side ->
    [YOU] Tus posibilidades: { $percent }% (suposición).
    [COMPUTER] Posibilidades de la máquina: { $percent }% (suposición).
   *[colour] Posibilidades de { $side }: { $percent }% (suposición).
}
review-perfect-play-win = { $side ->
    [YOU] Con juego perfecto: ganas tú.
    [COMPUTER] Con juego perfecto: gana la máquina.
   *[colour] Con juego perfecto: gana { $side }.
}
review-perfect-play-win-in = { $side ->
    [YOU] { $moves ->
        [one] Con juego perfecto: ganas tú en { $moves } jugada.
       *[other] Con juego perfecto: ganas tú en { $moves } jugadas.
    }
    [COMPUTER] { $moves ->
        [one] Con juego perfecto: gana la máquina en { $moves } jugada.
       *[other] Con juego perfecto: gana la máquina en { $moves } jugadas.
    }
   *[colour] { $moves ->
        [one] Con juego perfecto: gana { $side } en { $moves } jugada.
       *[other] Con juego perfecto: gana { $side } en { $moves } jugadas.
    }
}
review-perfect-play-draw = Con juego perfecto: empate.
review-perfect-play-not-proven = Con juego perfecto: sin demostrar.

review-label = Repaso
review-entry-heading = Jugada { $number }, { $grade }:
review-learn-from-mistakes = Aprende de tus errores
review-small-print = Las posibilidades indican con qué frecuencia ganarían desde ahí jugadores normales, y se estiman con partidas de la máquina. La precisión es del 100% si cada jugada fue la mejor.

review-note-grade = { $grade }.
review-note-guessed-grade = { $grade } (esta calificación es una suposición).
review-note-turning-point = Este fue el momento decisivo.
