learn-mode-course = Curso
learn-mode-puzzles = Retos
learn-mode-daily = Del día
learn-mode-daily-solved = Del día ✓
learn-mode-opening = Apertura
learn-mode-mistakes = Errores

learn-chapter = Capítulo
learn-chapter-entry = { $number }. { $title }
learn-chapter-entry-done = { $number }. { $title } ✓
learn-theme = Tema
learn-any-theme = Cualquier tema

learn-try-again = Reintentar
learn-next = Siguiente
learn-done = Terminar
learn-previous-step = Paso anterior
learn-back-to-review = Volver al repaso
learn-back-to-openings = Volver a Aperturas
learn-remove-mistake = Quitar
learn-restore-mistake = Recuperar el error que quitaste
learn-practise = Practicar

learn-you-play = Juegas con { $colour }
learn-solved-with-help = Resuelto, con ayuda

learn-no-mistakes = No hay errores que corregir
learn-no-mistakes-remark = Repasa una partida contra la máquina, y los errores que hayas cometido te esperarán aquí.
learn-last-mistake = Ese era el último
learn-last-mistake-remark = Los que necesitaron un segundo intento volverán a salir.
learn-loading = Cargando…
learn-fetch-failed = Nada que mostrar
learn-fetch-failed-remark = No se pudieron cargar los ejercicios. Pulsa «Siguiente» para reintentarlo.
learn-no-move = Nada que practicar
learn-no-move-remark = La partida termina antes de que te toque.

learn-hint-clue = Pista: { $clue }
learn-press-again = Pulsa otra vez para ver la columna.
learn-press-again-for-a-miss = Pulsa otra vez para ver la columna, pero contará como fallo.
learn-unsolved-position = No se pudo resolver esta posición en el tiempo disponible.
learn-went-wrong-here = Aquí te equivocaste.
learn-position-lost = Con juego perfecto, esta posición está perdida.
learn-daily-already-solved = Ya hiciste el reto de hoy.

learn-unjudged-move = No se pudo evaluar esa jugada en el tiempo disponible.
learn-link-game-over = la partida que contiene ya terminó

learn-step-of = Paso { $number } de { $total }
learn-mistake-of = Error { $number } de { $total }
learn-missed-before = Este lo fallaste antes
learn-puzzle-rating = Elo { $rating } según un modelo

learn-your-rating = Puntuación
learn-approximate-rating = aprox. { $rating }
learn-streak = Racha
learn-daily-streak = Días seguidos
