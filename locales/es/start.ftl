### Spanish, for both Spain and Latin America. Address the reader as "tú", never "vosotros". Quotation marks: «…».
### Colours are names, without an article. Avoid forms that assume anyone's gender.
###
### Connect Four: Conecta 4
### Red, Black, Yellow: Rojo, Negro, Amarillo
### the computer (opponent): la máquina
### the computer (device): el aparato
### your friend (in a game): tu rival
### checker: ficha
### board: tablero
### column: columna
### row: fila
### cell: casilla
### line (winning): línea
### 4 in a row: 4 en línea
### diagonal: diagonal
### move: jugada
### game: partida
### position: posición
### side: bando
### to play a column: jugar en la columna 4
### draw: empate
### threat: amenaza
### winning cell: casilla ganadora
### block: bloquear
### force a win: forzar la victoria
### hold out: resistir
### zugzwang: zugzwang
### forcing move: jugada forzante
### centre: centro
### net wins: victorias netas
### perfect play: juego perfecto
### exact: exacto
### estimate: estimación
### margin: margen
### rough: poco fiable
### guess: suposición
### proven: demostrado
### verdict: veredicto
### chances: posibilidades de ganar (short: posibilidades)
### turning point: momento decisivo
### variation: variante
### opening book: libro de aperturas
### level: nivel
### puzzle: reto
### rating: puntuación
### take-back: deshacer la jugada
### seat: asiento
### live game: partida en vivo
### worker: proceso
### call (of a function): llamada
### game tree: árbol de juego
### grid: cuadrícula
### take wins: quien puede ganar, gana
### storage: almacenamiento
### link: enlace
### delete (can be undone): eliminar
### erase (for good): borrar
###
### Analyze: Analizar
### Hint: Pista
### Undo: Deshacer
### Redo: Rehacer
### New game: Nueva partida
### Rematch: Revancha
### Review: Repasar (noun: repaso)
### Learn: Aprender
### Saved games: Partidas
### Share: Compartir
### Settings: Ajustes
### Threats: Amenazas
### Show me: Muéstrame
### Lesson: Lección
### Next: Siguiente
### Try again: Reintentar
### Start: Iniciar
### Invite: Invitar
### Join: Unirme
### Import: Importar
### Import games: Importar partidas
### Easy: Fácil
### Random: Al azar
### Medium: Medio
### Hard: Difícil
### Perfect: Perfecto
### Opening: Apertura
###
### Large numbers use the long scale: mil, millón, mil millones, billón, mil billones, trillón, and so on.

start-language-name = Español
start-title = Conecta 4
start-loading = Cargando…
start-load-failed = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
start-browser-too-old = Este juego necesita { $features }, algo que este navegador no tiene o ha desactivado. Usa un navegador actual.
start-needs-javascript = Este juego necesita JavaScript y WebAssembly. Activa JavaScript y recarga la página.
