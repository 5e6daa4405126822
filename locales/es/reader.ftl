reader-rules = { $size }, { $length } en línea
reader-rules-with-first = { $size }, { $length } en línea, empieza { $colour }

reader-import-rules = { $rules }.
reader-import-from-zero = Las columnas se cuentan desde 0.
reader-import-edited = Un tablero editado.
reader-grid = { $layout ->
   *[ROWS_FROM_TOP] Se leyó una cuadrícula de { $size }, { $length } en línea, por filas desde arriba: { $red_symbol } es { $red }, { $black_symbol } es { $black }.
    [ROWS_FROM_BOTTOM] Se leyó una cuadrícula de { $size }, { $length } en línea, por filas desde abajo: { $red_symbol } es { $red }, { $black_symbol } es { $black }.
    [COLUMNS_FROM_BOTTOM] Se leyó una cuadrícula de { $size }, { $length } en línea, por columnas desde abajo: { $red_symbol } es { $red }, { $black_symbol } es { $black }.
    [COLUMNS_FROM_TOP] Se leyó una cuadrícula de { $size }, { $length } en línea, por columnas desde arriba: { $red_symbol } es { $red }, { $black_symbol } es { $black }.
}
reader-to-move = Turno de { $colour }.
reader-to-move-assumed = Se ha supuesto que es el turno de { $colour }, porque los dos bandos tienen igual número de fichas.
reader-other-layout = { $layout ->
   *[ROWS_FROM_TOP] También podría leerse por filas desde arriba.
    [ROWS_FROM_BOTTOM] También podría leerse por filas desde abajo.
    [COLUMNS_FROM_BOTTOM] También podría leerse por columnas desde abajo.
    [COLUMNS_FROM_TOP] También podría leerse por columnas desde arriba.
}
reader-ignored = Se ignoró: { $captions }.
reader-ignored-and-more = Se ignoró: { $captions }, y { $count } más.

reader-imported = Posición importada.
reader-import-is-export = estas son partidas exportadas; abre su archivo con «Importar partidas», en «Partidas»
reader-import-several-games = esto es más de una partida o posición; pega una, o abre su archivo con «Importar partidas», en «Partidas»
reader-import-nothing = no hay nada que importar
reader-import-not-loaded = no se pudo cargar el lector; pulsa «Importar» para reintentarlo

reader-too-long = una posición puede tener como máximo { $kilobytes } KB de texto
reader-record-too-long = una línea de texto, una fila o un registro JSON puede tener como máximo { $megabytes } MB
reader-brackets-too-deep = los corchetes y las llaves pueden anidarse como máximo { $depth } niveles
reader-unclosed-bracket = hay un corchete o una llave sin cerrar, así que el texto puede estar incompleto
reader-not-one-grid = hay { $count } líneas de texto que no forman una sola cuadrícula; escribe una sola posición, con sus jugadas en una línea de texto
reader-several-positions = hay { $count } posiciones; escribe solo una
reader-not-a-position = { $text } no es una posición; para el tablero vacío, escribe -
reader-no-position = el texto no contiene ninguna posición
reader-not-utf8 = la línea { $line } no es texto en UTF-8, y a partir de ahí no se leyó nada; guarda el archivo como UTF-8 (en Excel, «CSV UTF-8»)
reader-stopped-at-line = línea { $line }: { $reason }; a partir de ahí no se leyó nada
reader-conflicting-caption = el texto { $caption } puede cambiar la posición y no encaja con cómo se leyó; indícalo con una opción o un enlace, o elimina ese texto

reader-invalid-size = { $text } no es un tamaño de tablero; escribe columnas x filas, como 7x6
reader-invalid-line-length = { $text } no es un número de fichas en línea; escribe un número del 3 al 6
reader-invalid-side = { $text } no es un bando; escribe red o black
reader-size-mismatch = la posición está en un tablero de { $found }, pero se pidió uno de { $asked }
reader-line-length-mismatch = la posición es de { $found } en línea, pero se pidió de { $asked }

reader-link-without-position = el enlace no tiene pos= ni moves=
reader-link-conflict = el enlace da dos valores distintos para { $parameter }

reader-illegal-move = jugada { $number }: { $reason }
reader-not-a-column = jugada { $number }: { $text } no es una columna; escribe un número o una letra, como 4 o d
reader-missing-move = falta la jugada { $number } entre dos separadores
reader-column-zero = jugada { $number }: no hay columna 0; las columnas se cuentan desde 1, y esta lista parece contarlas desde 0 (suma 1 a cada jugada)
reader-column-zero-or-ten = jugada { $number }: un 0 indica que se cuenta desde 0 (las columnas se cuentan desde 1) o es parte de la columna 10; escribe esa columna como j, o separa las jugadas
reader-partly-separated = jugada { $number }: { $text } son varias jugadas o una evaluación; separa todas las jugadas o ninguna
reader-mixed-separators = los números vienen en grupos, como la fila y la columna de una casilla; escribe solo las columnas, con un único tipo de separador
reader-wrong-row = jugada { $number }: la ficha cae en la fila { $row }, no en { $cell }
reader-wrong-turn-number = jugada { $number }: el número de turno { $text } no va aquí
reader-colour-out-of-turn = jugada { $number }: los colores no se turnan, uno en cada jugada; escribe las jugadas en el orden en que se hicieron, o dibuja la cuadrícula
reader-rounded = es probable que { $text } esté redondeado, porque una hoja de cálculo solo conserva 15 dígitos de un número; dale formato «Texto» a la columna antes de escribir o importar las jugadas, o guárdalas entre comillas

reader-at-line = { $reason } (línea { $line })
reader-in-variation = en una variante, { $reason }
reader-pgn-too-long = una partida puede tener como máximo { $megabytes } MB de texto
reader-pgn-too-many-moves = una partida puede tener como máximo { $limit } jugadas, contando las de sus variantes
reader-pgn-too-many-tags = una partida puede tener como máximo { $limit } etiquetas
reader-pgn-unclosed-tag = hay una etiqueta sin cerrar; escríbela en una sola línea, como [Event "Noche de club"]
reader-pgn-unclosed-comment = una llave abre una nota y nunca se cierra
reader-pgn-unclosed-variation = un paréntesis abre una variante y nunca se cierra
reader-pgn-unopened-bracket = { $text } cierra algo que nunca se abrió
reader-pgn-conflicting-tags = la etiqueta { $tag } tiene dos valores distintos
reader-pgn-invalid-result = { $text } no es un resultado; escribe 1-0, 0-1, 1/2-1/2 o *
reader-pgn-conflicting-results = el resultado figura como { $result } y también como { $other_result }
reader-pgn-wrong-result = el resultado figura como { $stated }, pero en el tablero es { $on_board }; el bando de la etiqueta Red va primero
reader-pgn-invalid-setup = la etiqueta SetupMoveCount debe ser un número no mayor que el de jugadas
reader-pgn-fen = la etiqueta FEN no se lee; escribe las jugadas desde el tablero vacío
reader-pgn-chess = es una partida de ajedrez, no de Conecta 4

reader-unclosed-quote = unas comillas abren un campo y nunca se cierran
reader-wrong-field-count = { $count ->
    [one] la fila tiene { $count } campo, pero el encabezado tiene { $expected }
   *[other] la fila tiene { $count } campos, pero el encabezado tiene { $expected }
}
reader-no-position-field = ningún campo contiene una posición: se encontró [{ $found }], pero los nombres conocidos son { $known }, y casillas como a1 a g6; un campo que vale null cuenta como ausente. Las jugadas de una partida van en un solo campo, no cada una en su fila
reader-two-position-fields = la posición puede estar en el campo { $field } o en { $other_field }
reader-position-or-game-number = la posición puede estar en el campo { $field }, o puede que ese campo numere las partidas
reader-empty-position-field = la fila no tiene ninguna posición; para el tablero vacío, escribe -
reader-refused-earlier = una ejecución anterior rechazó la posición: { $error }
reader-invalid-replay-step = el paso { $step } de la partida grabada no es el tablero anterior con una ficha más
reader-json-shape = este JSON no es ni una sola posición ni un registro por posición; guárdalo así (en pandas, con to_json(orient="records"))
reader-invalid-json = esto no es JSON válido: { $reason }

reader-json-ends-early = termina en medio de un valor
reader-json-missing-colon = se esperaba `:`
reader-json-missing-comma-in-list = se esperaba `,` o `]`
reader-json-missing-comma-in-object = se esperaba `,` o `{"}"}`
reader-json-misspelt-keyword = se esperaba true, false o null
reader-json-missing-value = se esperaba un valor
reader-json-invalid-number = número no válido
reader-json-invalid-string = secuencia de escape no válida o carácter de control en una cadena
reader-json-unquoted-key = la clave debe ser una cadena
reader-json-trailing-comma = sobra una coma al final
reader-json-trailing-characters = sobran caracteres al final
reader-json-too-deep = tiene demasiados niveles de corchetes o llaves

reader-grid-or-list = el texto podría ser una cuadrícula o una lista de partidas; si es una cuadrícula, escríbela con las letras r y b
reader-no-grid = no se encontraron filas de casillas
reader-grids-side-by-side = la fila { $row } desde arriba tiene las casillas de dos filas; pon las cuadrículas una debajo de otra
reader-invalid-cell-in-list = casilla { $number }: { $text } no es una ficha ni una casilla vacía
reader-invalid-cell-in-row = fila { $row } desde arriba: { $text } no es una ficha ni una casilla vacía
reader-mixed-cell-symbols = fila { $row } desde arriba: { $text } mezcla dos formas de escribir las casillas
reader-wrong-cell-count = la lista tiene { $count } casillas, pero un tablero de { $size } tiene { $expected }
reader-wrong-row-length = { $count ->
    [one] la fila { $row } desde arriba tiene { $count } casilla, pero las demás tienen { $expected }
   *[other] la fila { $row } desde arriba tiene { $count } casillas, pero las demás tienen { $expected }
}
reader-border-or-empty-row = una línea de guiones podría ser un borde o una fila vacía; escribe las casillas vacías con puntos
reader-hidden-checkers = la cuadrícula no muestra ninguna ficha, pero quizá sí sus colores o el texto que tiene al lado; escribe las fichas con letras, como r y b
reader-wrong-side-to-move = según las fichas del tablero, es el turno de { $symbol }
reader-ambiguous-turn-caption = quizá el texto { $caption } indique de quién es el turno; si es así, escribe «{ $symbol } to move», y si no, elimínalo

reader-floating-in-grid = la ficha de la columna { $column }, fila { $row } desde abajo, flota sobre una casilla vacía, tanto si la cuadrícula se lee desde arriba como desde abajo
reader-floating-on-board = la ficha de la columna { $column }, fila { $row } desde abajo, flota sobre una casilla vacía
reader-unbalanced-grid = el número de fichas de los bandos es { $first_count } y { $second_count }; la diferencia puede ser de una ficha como máximo
reader-unbalanced-board = { $red } tiene { $red_count } y { $black } tiene { $black_count }; como juegan por turnos, la diferencia puede ser de una ficha como máximo
reader-black-cannot-be-first = { $red } tiene una ficha más que { $black }, así que { $black } no pudo jugar primero
reader-two-winners = los dos bandos tienen una línea, así que se siguió jugando después de una victoria
reader-play-after-win = se siguió jugando después de la victoria de { $colour } en la columna { $column }, fila { $row } desde abajo
reader-no-move-order = ningún orden de jugadas por turnos lleva a este tablero: la ficha de la columna { $column }, fila { $row } desde abajo, nunca se juega en su turno
reader-move-order-too-hard = es demasiado difícil encontrar un orden de jugadas para este tablero; mejor escribe sus jugadas
