tree-title = Árbol de juego
tree-introduction = Las victorias netas son las partidas que gana { $red } menos las que gana { $black }. Abre un tablero para ver de qué suma sale su recuento. Si tiene { $calls } llamadas o menos, puedes seguirlas paso a paso.
tree-link-cut-short = La jugada { $number } de este enlace no está en el árbol, así que solo se abre hasta ahí.
tree-too-many-calls = Este tablero hace más de { $calls } llamadas: son demasiadas para seguirlas paso a paso.

tree-card-start = Inicio
tree-card-this-position = Esta posición
tree-card-rough = poco fiable
tree-card-calls = { $count ->
    [one] { $calls } llamada
   *[other] { $calls } llamadas
}
tree-card-net-wins = { $card }: victorias netas { $net_wins }

tree-level-start = Al inicio
tree-level-this-position = En esta posición
tree-level-after = Tras { $columns }
tree-level-title = { $level }: { $state }
tree-equation = { $quantity }: { $equation }
tree-sum-of-figures = { $total } { $equals } la suma de las de abajo
tree-sum-of-calls = { $total } { $equals } 1 + las llamadas de abajo
tree-note-game-over = La partida ha terminado, así que Play devuelve su valor de inmediato.
tree-note-win-taken = Quien puede ganar, gana, así que no se prueba ninguna otra jugada.
tree-note-rough = Estimaciones poco fiables: el valor real puede quedar fuera de los márgenes.
tree-note-estimates = ± es el margen al 95% de una estimación. Las estimaciones están redondeadas.
tree-counting = Contando…
tree-count-failed = Sin contar, porque falló el proceso de conteo.
tree-count-timed-out = No se pudo contar dentro del límite de tiempo. En «Ajustes» hay límites más largos y otros métodos.
tree-put-on-board = Poner en el tablero
tree-count-again = Contar de nuevo
tree-step-through = Llamadas paso a paso

tree-restart = Reiniciar
tree-step-back = Atrás
tree-step = Paso
tree-finish-call = Acabar llamada
tree-play = Animar
tree-keys = Teclas: → avanza un paso, ← retrocede, F termina la llamada, P reproduce los pasos.
tree-back-to-tree = Volver al árbol
tree-calls-so-far = Llamadas hasta ahora: { $count }
tree-running-call = La llamada en curso.

tree-call-stack = Pila de llamadas
tree-call-after = Play(tras { $column }, { $colour })
tree-call-start = Play(el inicio, { $colour })
tree-call-this-position = Play(esta posición, { $colour })

tree-step-plays = { $colour } juega en la columna { $column }.
tree-step-has-won = { $colour } ha ganado.
tree-step-draw = Empate.
tree-step-returned = Esa llamada devolvió { $value }.
tree-step-returns = Esta llamada devuelve { $value }.
tree-step-done = La primera llamada devuelve { $value }, y el recuento termina.
tree-step-moves-left = Jugadas por probar: { $count }.
