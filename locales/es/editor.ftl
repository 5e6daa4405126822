editor-title = Editar el tablero

editor-cancel = Cancelar
editor-clear = Vaciar
editor-use-board = Usar tablero

editor-brush = Poner
editor-erase = Borrar
editor-to-move = Turno de
editor-fewer-checkers = { $colour } tiene menos fichas, así que es su turno.

editor-board-possible = Este tablero puede darse en una partida. { $state }.
editor-board-impossible = Este tablero no se puede usar: { $reason }.
editor-check-failed = No se pudo comprobar este tablero.
editor-checking = Comprobando el tablero…
