editor-title = Editar o tabuleiro

editor-cancel = Cancelar
editor-clear = Limpar
editor-use-board = Usar tabuleiro

editor-brush = Colocar
editor-erase = Apagar
editor-to-move = Vez de
editor-fewer-checkers = { $colour } tem menos peças, por isso joga agora.

editor-board-possible = Este tabuleiro pode surgir em uma partida. { $state }.
editor-board-impossible = Este tabuleiro não pode ser usado: { $reason }.
editor-check-failed = Não foi possível verificar este tabuleiro.
editor-checking = Verificando o tabuleiro…
