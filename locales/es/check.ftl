check-colour-blue = Azul
check-blue-wins = Victorias de Azul

check-paste-label = Pega la salida de tu programa
check-conventions = Como en el ejercicio, las columnas se cuentan desde 0, y Azul es { $colour }.
check-intro = Se compara con los recuentos correctos. Si no coincide, verás qué error explica tus cifras.
check-intro-deeper = Cada nivel te acerca al tablero que tu programa evalúa mal.
check-counting = Contando el árbol como lo haría cada programa con errores…
check-worker-failed = Falló el proceso de conteo. Cierra esta ventana y pulsa «Reintentar».
check-go-deeper = Bajar un nivel
check-back-one-level = Subir un nivel
check-back-to-start = Volver al inicio
check-start-instruction = Ejecuta tu programa desde este tablero: { $position }.
check-start-position = { $count ->
    [one] tras la jugada { $moves }, con turno de { $colour }
   *[other] tras las jugadas { $moves }, con turno de { $colour }
}

check-unreadable = Esto no se puede comprobar: { $reason }.
check-limited = No se comprobó el informe de { $size }: { $reason }. Ejecuta tu programa con un tablero más pequeño.

check-error-too-long = ocupa más de { $megabytes } MB, y un informe tiene solo unas líneas
check-error-no-figures = no se encontró ninguna línea como «NetWins for column 0: 112»
check-error-estimate = línea { $line }: es una estimación, y solo se pueden comprobar recuentos exactos
check-error-column-number = línea { $line }: ninguna columna tiene ese número
check-error-too-many-boards = línea { $line }: las columnas vuelven a empezar, y se comprueban como máximo { $count } tableros a la vez
check-error-not-whole-number = línea { $line }: una cifra no es un número entero, o es demasiado larga
check-error-figure-before-column = línea { $line }: hay una cifra antes de cualquier línea «NetWins for column»
check-error-duplicate-figure = línea { $line }: la columna { $column } ya tiene esta cifra

check-right = Tus cifras son correctas para { $setup }.
check-right-where-understood = Las cifras que se entendieron son correctas para { $setup }.
check-setup-after-moves = { $count ->
    [one] tras la jugada { $moves }
   *[other] tras las jugadas { $moves }
}
check-setup-wins-taken = con «Quien puede ganar, gana»
check-setup-wins-not-taken = sin «Quien puede ganar, gana»
check-setup-columns-from-one = con las columnas contadas desde 1
check-figures-match = { $count ->
    [one] La única cifra coincide.
   *[other] Las { $count } cifras coinciden.
}
check-only-some-columns = { $count ->
    [one] Tu informe solo tiene la columna { $columns }.
   *[other] Tu informe solo tiene las columnas { $columns }.
}

check-position-to-move = { $rules }; turno de { $colour }
check-position-won = { $rules }; la partida ha terminado: gana { $colour }
check-position-drawn = { $rules }; la partida ha terminado: empate
check-position-wins-taken = con «Quien puede ganar, gana»

check-other-columns = Las columnas de tu informe no son las columnas libres de este tablero.
check-differs-again = Tus cifras tampoco coinciden en este tablero.
check-too-little-evidence = Tus cifras están mal, pero este informe no basta para saber por qué.
check-no-known-mistake = Ningún error conocido da estas cifras, ni solo ni junto con otro.
check-no-checked-mistake = Ninguno de los errores comprobados da estas cifras.
check-one-mistake = { $figures ->
    [one] Hay un error que da tu única cifra.
   *[other] Hay un error que da tus { $figures } cifras.
}
check-several-mistakes = { $figures ->
    [one] { $mistakes } errores juntos dan tu única cifra.
   *[other] { $mistakes } errores juntos dan tus { $figures } cifras.
}
check-several-explanations = { $figures ->
    [one] Hay { $explanations } explicaciones, y cada una da tu única cifra.
   *[other] Hay { $explanations } explicaciones, y cada una da tus { $figures } cifras.
}

check-cannot-tell-apart = No se encontró ningún tablero pequeño que las distinga, así que revisa cada una:
check-tell-apart-on-empty-board = Para distinguirlas, ejecuta tu programa con el tablero vacío de { $rules }.
check-tell-apart-after-moves = { $count ->
    [one] Para distinguirlas, ejecuta tu programa tras la jugada { $moves }, con turno de { $colour }.
   *[other] Para distinguirlas, ejecuta tu programa tras las jugadas { $moves }, con turno de { $colour }.
}
check-see-net-wins = Mira cuántas victorias netas imprime para la columna { $column }:
check-see-red-wins = Mira cuántas victorias de Rojo imprime para la columna { $column }:
check-see-blue-wins = Mira cuántas victorias de Azul imprime para la columna { $column }:
check-see-draws = Mira cuántos empates imprime para la columna { $column }:
check-see-calls = Mira cuántas llamadas recursivas imprime para la columna { $column }:
check-explanation-value = { $explanation }: { $value }

check-left-unchecked = Sin comprobar, por falta de tiempo o de memoria: { $explanations }.
check-other-explanations = { $count ->
    [one] { $count } explicación más
   *[other] { $count } explicaciones más
}
check-advice-smaller-board = Con un tablero más pequeño se tarda menos.

check-label-rows = Nunca detecta una línea horizontal
check-fault-rows = { $certainty ->
   *[SURE] Tu programa nunca detecta una línea horizontal.
    [POSITION] Desde esta posición, tu programa nunca detecta una línea horizontal.
    [PERHAPS] Quizá tu programa nunca detecta una línea horizontal.
}

check-label-columns = Nunca detecta una línea vertical
check-fault-columns = { $certainty ->
   *[SURE] Tu programa nunca detecta una línea vertical.
    [POSITION] Desde esta posición, tu programa nunca detecta una línea vertical.
    [PERHAPS] Quizá tu programa nunca detecta una línea vertical.
}

check-label-rising-diagonals = Nunca detecta una diagonal que sube hacia la derecha
check-fault-rising-diagonals = { $certainty ->
   *[SURE] Tu programa nunca detecta una diagonal que sube hacia la derecha.
    [POSITION] Desde esta posición, tu programa nunca detecta una diagonal que sube hacia la derecha.
    [PERHAPS] Quizá tu programa nunca detecta una diagonal que sube hacia la derecha.
}

check-label-falling-diagonals = Nunca detecta una diagonal que baja hacia la derecha
check-fault-falling-diagonals = { $certainty ->
   *[SURE] Tu programa nunca detecta una diagonal que baja hacia la derecha.
    [POSITION] Desde esta posición, tu programa nunca detecta una diagonal que baja hacia la derecha.
    [PERHAPS] Quizá tu programa nunca detecta una diagonal que baja hacia la derecha.
}

check-label-top-row = No detecta las líneas horizontales de la fila superior
check-fault-top-row = { $certainty ->
   *[SURE] Tu programa no detecta las líneas horizontales de la fila superior.
    [POSITION] Desde esta posición, tu programa no detecta las líneas horizontales de la fila superior.
    [PERHAPS] Quizá tu programa no detecta las líneas horizontales de la fila superior.
}

check-label-bottom-row = No detecta las líneas horizontales de la fila inferior
check-fault-bottom-row = { $certainty ->
   *[SURE] Tu programa no detecta las líneas horizontales de la fila inferior.
    [POSITION] Desde esta posición, tu programa no detecta las líneas horizontales de la fila inferior.
    [PERHAPS] Quizá tu programa no detecta las líneas horizontales de la fila inferior.
}

check-label-first-column = No detecta las líneas verticales de la primera columna
check-fault-first-column = { $certainty ->
   *[SURE] Tu programa no detecta las líneas verticales de la primera columna.
    [POSITION] Desde esta posición, tu programa no detecta las líneas verticales de la primera columna.
    [PERHAPS] Quizá tu programa no detecta las líneas verticales de la primera columna.
}

check-label-last-column = No detecta las líneas verticales de la última columna
check-fault-last-column = { $certainty ->
   *[SURE] Tu programa no detecta las líneas verticales de la última columna.
    [POSITION] Desde esta posición, tu programa no detecta las líneas verticales de la última columna.
    [PERHAPS] Quizá tu programa no detecta las líneas verticales de la última columna.
}

check-label-three-in-a-row = Sigue buscando tres en línea
check-fault-three-in-a-row = { $certainty ->
   *[SURE] Tu programa sigue buscando tres en línea.
    [POSITION] Desde esta posición, tu programa sigue buscando tres en línea.
    [PERHAPS] Quizá tu programa sigue buscando tres en línea.
}

check-label-draw-before-win = Declara empate con el tablero lleno antes de buscar una línea
check-fault-draw-before-win = { $certainty ->
   *[SURE] Tu programa declara empate con el tablero lleno antes de buscar una línea.
    [POSITION] Desde esta posición, tu programa declara empate con el tablero lleno antes de buscar una línea.
    [PERHAPS] Quizá tu programa declara empate con el tablero lleno antes de buscar una línea.
}

check-label-moves-twice = Da la segunda jugada al bando que hizo la primera
check-fault-moves-twice = { $certainty ->
   *[SURE] Tu programa da la segunda jugada al bando que hizo la primera.
    [POSITION] Desde esta posición, tu programa da la segunda jugada al bando que hizo la primera.
    [PERHAPS] Quizá tu programa da la segunda jugada al bando que hizo la primera.
}

check-label-turn-never-passes = Deja que un solo bando haga todas las jugadas
check-fault-turn-never-passes = { $certainty ->
   *[SURE] Tu programa deja que un solo bando haga todas las jugadas.
    [POSITION] Desde esta posición, tu programa deja que un solo bando haga todas las jugadas.
    [PERHAPS] Quizá tu programa deja que un solo bando haga todas las jugadas.
}

check-label-no-gravity = Prueba todas las casillas vacías, como en el tres en raya
check-fault-no-gravity = { $certainty ->
   *[SURE] Tu programa prueba todas las casillas vacías, como en el tres en raya.
    [POSITION] Desde esta posición, tu programa prueba todas las casillas vacías, como en el tres en raya.
    [PERHAPS] Quizá tu programa prueba todas las casillas vacías, como en el tres en raya.
}

check-fix-rows = Comprueba todas las filas. Si ya lo haces, mira si has intercambiado filas y columnas.
check-fix-columns = Comprueba todas las columnas. Si ya lo haces, mira si has intercambiado filas y columnas.
check-fix-rising-diagonals = Hay dos tipos de diagonal. Comprueba aquella en la que cada paso a la derecha es también un paso hacia arriba en el tablero.
check-fix-falling-diagonals = Hay dos tipos de diagonal. Comprueba aquella en la que cada paso a la derecha es también un paso hacia abajo en el tablero.
check-fix-loop-bounds = Mira los límites de los bucles con los que compruebas si hay victoria. Uno termina un paso antes de tiempo o empieza un paso tarde.
check-fix-three-in-a-row = Define la longitud de la línea en un solo lugar, y úsala en las cuatro direcciones.
check-fix-draw-before-win = La última ficha puede ganar. Busca primero una línea y, solo si no la hay, mira si el tablero está lleno.
check-fix-moves-twice = A Play se le indica a quién le toca. Tras la primera jugada, le toca al otro bando.
check-fix-turn-never-passes = Cada llamada a Play debe pasar el turno al otro bando, y la primera jugada también.
check-fix-no-gravity = Recorre las columnas y pon la ficha en la casilla vacía más baja de cada una.

check-example-moves-again = { $count ->
    [one] Tras la jugada { $moves }, tu programa deja que { $colour } vuelva a jugar:
   *[other] Tras las jugadas { $moves }, tu programa deja que { $colour } vuelva a jugar:
}
check-example-mid-air = { $count ->
    [one] Tras la jugada { $moves }, tu programa prueba una ficha en el aire:
   *[other] Tras las jugadas { $moves }, tu programa prueba una ficha en el aire:
}
check-example-shortest = { $count ->
    [one] La partida más corta en la que se equivoca tiene la jugada { $moves }.
   *[other] La partida más corta en la que se equivoca tiene las jugadas { $moves }.
}
check-example-only-three = { $colour } solo tiene tres en línea, y tu programa lo cuenta como victoria:
check-example-called-draw = { $colour } ha ganado, y tu programa lo cuenta como empate:
check-example-plays-on = { $colour } ha ganado, y tu programa sigue jugando:

check-matches-allowing-for = { $count ->
    [one] Todo el informe coincide, salvo por este error:
   *[other] Todo el informe coincide, salvo por estos errores:
}
check-rest-matches-allowing-for = { $count ->
    [one] Aparte de eso, todo el informe coincide, salvo por este error:
   *[other] Aparte de eso, todo el informe coincide, salvo por estos errores:
}
check-mistake-and-hint = { $mistake }: { $hint }.

check-label-tries-every-move = No aplica «Quien puede ganar, gana»
check-hint-tries-every-move = tu programa prueba todas las jugadas, incluso cuando hay una que gana

check-label-takes-wins = Aplica «Quien puede ganar, gana»
check-hint-takes-wins = en tu programa, quien puede ganar no hace ninguna otra jugada

check-label-sign-reversed = Signo invertido
check-hint-sign-reversed = las victorias netas son las de Rojo menos las de Azul

check-label-minus-signs-dropped = Faltan los signos menos
check-hint-minus-signs-dropped = las victorias netas son negativas cuando Azul gana más partidas

check-label-colours-swapped = Victorias de Rojo y de Azul intercambiadas
check-hint-colours-swapped = mira a qué contador se suma cada victoria

check-label-first-call = Primera llamada sin contar
check-hint-first-call = también cuenta la llamada de la jugada en la propia columna

check-label-calls-run-on = Llamadas acumuladas de una columna a otra
check-hint-calls-run-on = pon ese contador a 0 para cada columna

check-label-wins-run-on = Victorias acumuladas de una columna a otra
check-hint-wins-run-on = pon esos contadores a 0 para cada columna

check-label-columns-from-one = Columnas contadas desde 1
check-hint-columns-from-one = el ejercicio cuenta desde 0

check-label-overflow = Recuentos que se desbordan a los 32 bits
check-hint-overflow = usa un entero de más bits

check-columns-renumbered = Tu informe cuenta las columnas desde 1. Aquí se cuentan desde 0.
check-column-missing = Columna { $column }: está libre, pero no aparece en tu informe
check-column-unplayable = Columna { $column }: aparece en tu informe, pero no se puede jugar en ella
check-figure-wrong = Columna { $column }: { $figure }: tienes { $reported }, y debería ser { $expected }
check-figure-missing = Columna { $column }: { $figure }: te falta esta cifra, y debería ser { $expected }

check-not-checked = Sin comprobar: { $item }.
check-uncompared-figure = { $figure }, porque no se encontró esa cifra en tu informe
check-uncompared-line = línea { $line }, { $excerpt }
check-more-items = { $count } más

check-advice-fuller-report = Aquí, errores distintos pueden dar las mismas cifras. Para saber cuál es el tuyo, comprueba un informe del tablero vacío de 3x3 o 4x4, con las llamadas y las victorias de ambos bandos.
check-advice-this-call = Así que el error está en la llamada a Play de este mismo tablero. Mira si da por terminada la partida aquí, y cómo suma los resultados de sus propias llamadas.
check-advice-untried-columns = Si tu programa no prueba aquí ninguna otra columna, mira cómo detecta que una está llena.
check-advice-board-size = Revisa el tamaño del tablero y cómo detecta tu programa que una columna está llena.
check-advice-game-ends = La columna { $column } termina la partida, así que no hay más niveles: Play debería devolver { $value } de inmediato.
check-advice-judge-board = Mira cómo evalúa tu programa el tablero tras esa jugada.
