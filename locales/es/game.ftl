game-status-your-turn = Tu turno
game-status-turn = Turno de { $name }
game-status-turn-with-colour = Turno de { $name } ({ $colour })
game-status-variation-turn = Turno de { $colour } (variante)
game-status-computer-waiting = Turno de la máquina (pausa)
game-status-waiting = Turno de { $name } (pausa)
game-status-computer-thinking = La máquina piensa…
game-status-thinking = { $name } piensa…
game-status-you-win = ¡Ganaste!
game-status-computer-wins = ¡Gana la máquina!
game-status-wins = ¡Gana { $name }!
game-status-variation-win = { $colour } gana esta variante
game-status-draw = Empate
game-status-variation-draw = Empate en esta variante
game-resigned = { $name } se rindió
game-out-of-time = { $name } agotó su tiempo
game-forfeited = { $name } perdió por infracción
game-lost = { $name } perdió

game-status-graded-move = Jugada { $number }: { $grade }
game-status-ungraded-move = Jugada { $number }: Sin calificar
game-status-turning-point = Jugada { $number }: Momento decisivo

game-player-you = Tú
game-player-computer = Máquina: { $level }
game-player-named-computer = { $name } (máquina: { $level })

game-board = Tablero
game-new = Nueva partida
game-analyze = Analizar
game-analyze-caption = muestra adónde lleva cada columna
game-analyze-invitation = Pulsa «Analizar» para contar quién gana más partidas tras jugar en cada columna.
game-hint = Pista
game-undo = Deshacer
game-redo = Rehacer
game-start = Iniciar
game-pause = Pausar
game-resume = Seguir

game-refusal-over = La partida ya terminó.
game-refusal-computers-turn = Es el turno de la máquina.
game-refusal-column-full = La columna { $column } está llena.

game-hint-searching = Buscando una pista…
game-hint-clue = Pista: { $clue } Pulsa otra vez para ver la columna.
game-hint-column = Pista: columna { $column }.
game-hint-guess-with-reason = Pista: columna { $column }, aunque es una suposición.
game-hint-guess = Pista: la columna { $column } parece la mejor, pero es una suposición.

game-pick-column = Elige una columna para soltar una ficha.
game-choose-level = Elige un nivel o pulsa «Iniciar».
game-fetching-book = Cargando el libro de aperturas…
game-level-needs-worker = Este nivel necesita el proceso de resolución. Reinténtalo, o elige «Fácil» o «Al azar».
game-guess-without-book = Esa jugada fue una suposición: falta el libro de aperturas.
game-guess = Esa jugada parecía la mejor, pero no está demostrado.
game-verdicts-without-book = Sin el libro de aperturas, los veredictos pueden quedar sin demostrar.
game-on-variation = Es una variante: aquí pruebas jugadas de los dos bandos.
game-on-earlier-move = Las jugadas que pruebes aquí no cambian la partida.
game-threats-key = Cada casilla marcada completaría una línea, en fila impar o par. Una ✕ es una jugada perdedora para su color.
game-nothing-to-analyze = Retrocede una jugada para ver su análisis.
game-not-in-record = Esta partida no entra en tus resultados: solo cuentan las partidas completas contra un mismo nivel.
game-record-against-level = Tus partidas contra { $level }: ganaste { $won }, perdiste { $lost }, empataste { $drawn }.

game-you-played = Jugaste en la columna { $column }, fila { $row }.
game-computer-played = La máquina jugó en la columna { $column }, fila { $row }.
game-move-reached = Jugada { $number } de { $total }.
game-variation-move-reached = Variante. Jugada { $number } de { $total }.

game-moves = Jugadas
game-previous-move = Jugada anterior
game-next-move = Jugada siguiente
game-variation = Variante
game-move-number = { $number }.
game-move-label = Jugada { $number }: { $colour } juega en la columna { $column }
game-variation-move-label = Variante, jugada { $number }: { $colour } juega en la columna { $column }
game-moves-omitted = Ve a una jugada para ver sus variantes.

game-show-me = Muéstrame
game-try-column = ★ Probar la { $column }
game-lesson = Lección
game-review = Repasar
game-back-to-game = Volver a la partida
game-delete-variation = Eliminar variante
game-restore-variations = Recuperar variantes eliminadas
game-play-on = Seguir contra la máquina
game-rematch = Revancha
game-next-level = Siguiente nivel: { $level }
game-easier-level = Nivel más fácil: { $level }

game-line-back = Mostrar una jugada menos
game-line-forward = Mostrar una jugada más
game-line-progress = { $shown } de { $total }
game-line-keep = Guardar variante
game-line-close = Dejar de mostrar las jugadas

game-level = Nivel
game-colour-level = Nivel { $colour }
game-you-play = Tu color

game-first-move = Empieza
game-start-new = Nueva partida
game-players = Jugadores
game-name-field = Nombre de { $colour }

game-name-corrected = { $name } conserva las jugadas y el marcador de { $old_name }.
game-name-new = { $name } juega por primera vez y empieza con 0.
game-name-returning = { $name } vuelve, con su propio marcador.
game-same-player = Misma persona
game-new-player = Otra persona
