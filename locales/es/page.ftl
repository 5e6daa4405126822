title-your-turn = Tu turno · Conecta 4
header-learn = Aprender
header-saved-games = Partidas
header-share = Compartir
header-settings = Ajustes

mode = Modo
mode-two-players = 2 personas
mode-computer = Máquina
mode-friend = Amigos
mode-watch = Mirar

board-size = Tablero
board-size-other = Otro…
board-settings = Tablero, para una nueva partida
board-preset = Tamaño
board-width = Ancho
board-height = Alto
board-line-length = Fichas en línea

pace = Ritmo al mirar
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
take-wins-switch = Quien puede ganar, gana
threats-toggle = Amenazas
back-to-friend = Volver con tu rival
back-to-live-game = Volver a la partida en vivo
back-to-last-game = Volver a la última partida
copied = Copiado.

goal-to-win = { $length ->
    [3] Haz 3 en línea para ganar
    [5] Haz 5 en línea para ganar
    [6] Haz 6 en línea para ganar
   *[4] Haz 4 en línea para ganar
}
goal = { $length ->
    [3] Haz 3 en línea
    [5] Haz 5 en línea
    [6] Haz 6 en línea
   *[4] Haz 4 en línea
}
match-score-label = { $draws ->
    [one] Marcador: { $red } para { $red_name }, { $black } para { $black_name }, { $draws } empate
   *[other] Marcador: { $red } para { $red_name }, { $black } para { $black_name }, { $draws } empates
}
match-score-draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}

notice-dismiss = Cerrar
notice-go-there = Ir allí
opening-book = Libro de aperturas
notice-bad-link = No se pudo abrir este enlace: { $reason }.
notice-link-damaged = Parte de este enlace está dañada, así que faltan algunas de sus variantes o notas.
notice-own-copy = Esta es tu propia copia de esa partida. Tus jugadas no cambian la original.
notice-game-deleted = Se eliminó la partida que estaba en el tablero.
notice-variation-deleted = Variante eliminada.
notice-restore-variation = Recuperarla
notice-storage-blocked = Este navegador bloquea el almacenamiento. Puedes jugar, pero tus partidas solo duran mientras esta pestaña esté abierta.
notice-storage-full = El almacenamiento de este navegador está lleno. Puedes jugar, pero las jugadas nuevas solo duran mientras esta pestaña esté abierta.
notice-export-games = Exportar partidas
notice-old-games-damaged = Algunas partidas que guardó una versión anterior están dañadas. Se han dejado como estaban.

notice-counter-slow = El proceso de conteo tarda en cargar. Seguimos esperando…
notice-counter-not-started = Falló el proceso de conteo (el navegador no permitió iniciarlo).
notice-counter-not-loaded = Falló el proceso de conteo (no se pudo cargar).
notice-counter-unreadable-reply = Falló el proceso de conteo (su respuesta no tenía sentido).
notice-counter-failed = Falló el proceso de conteo ({ $detail }).
notice-solver-slow = El proceso de resolución tarda en cargar. Seguimos esperando…
notice-solver-not-started = Falló el proceso de resolución (el navegador no permitió iniciarlo).
notice-solver-not-loaded = Falló el proceso de resolución (no se pudo cargar).
notice-solver-unreadable-reply = Falló el proceso de resolución (su respuesta no tenía sentido).
notice-solver-failed = Falló el proceso de resolución ({ $detail }).
notice-try-again = Reintentar
notice-language-failed = No se pudo cargar el idioma { $language }, así que la página está en inglés. Si vuelve a fallar, recarga la página.

notice-book-slow = No hay libro de aperturas (tarda en cargar), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-stalled = No hay libro de aperturas (la descarga se detuvo), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-status = No hay libro de aperturas (el servidor respondió { $status }), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-wrong-file = No hay libro de aperturas (el archivo no es un libro de aperturas), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-wrong-version = No hay libro de aperturas (el libro tiene la versión { $found } del formato, y esta página lee la { $expected }), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-damaged = No hay libro de aperturas (está incompleto o dañado), así que las primeras jugadas pueden quedar sin demostrar.
notice-book-failed = No hay libro de aperturas ({ $detail }), así que las primeras jugadas pueden quedar sin demostrar.

board-column-full = Columna { $column }, llena
board-column-free = { $count ->
    [one] Columna { $column }, { $count } casilla libre
   *[other] Columna { $column }, { $count } casillas libres
}
board-empty = El tablero está vacío.
board-checkers = Fichas, de abajo hacia arriba.
board-column-checkers = Columna { $column }: { $colours }.
board-move-played = { $name } jugó en la columna { $column }, fila { $row }.
cell-empty = Fila { $row }, columna { $column }: vacía
cell-checker = Fila { $row }, columna { $column }: { $colour }

cell-winning = ficha ganadora
cell-last-move = última jugada
cell-not-sent = aún sin enviar
mark-odd-threat = amenaza de { $colour } en fila impar
mark-even-threat = amenaza de { $colour } en fila par
mark-avoid = { $colour } no debe jugar aquí
mark-winning-cell = casilla ganadora de { $colour }
mark-line-move = { $colour } en la jugada { $number } de las que se muestran
mark-highlighted = marcada
mark-better-move = la jugada que era mejor

mark-odd = impar
mark-even = par

board-to-move = Turno de { $colour }
board-drawn = Empate

picture-line-length = { $length } en línea
picture-player = { $colour }: { $name }

dialog-close = Cerrar
dialog-help-title = Cómo leer el análisis
manual-copy-title = Copiar
manual-copy-label = Este navegador no permitió copiarlo, así que cópialo desde aquí

settings-title = Ajustes
settings-look-and-feel = Aspecto y uso
settings-language = Idioma
settings-language-browser = El del navegador
settings-theme = Tema
settings-theme-device = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-colours = Colores
settings-colours-black = Rojo y Negro
settings-colours-yellow = Rojo y Amarillo
settings-columns = Columnas
settings-columns-from-one = Desde 1
settings-columns-from-zero = Desde 0
settings-sound = Sonido y vibración
settings-shortcuts = Atajos con letras y números
settings-show-keys = Ver las teclas
settings-method = Método
settings-method-auto = Exacto o, si no, estimación
settings-method-estimate = Solo estimación
settings-method-recursive = Recursión simple
settings-time-limit = Límite de tiempo
settings-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
settings-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}

share-title = Compartir
share-copy-link = Copiar enlace
share-copy-moves = Copiar jugadas
share-copy-grid = Copiar cuadrícula
share-copy-picture = Copiar imagen
share-save-picture = Guardar imagen
share-picture-not-copied = Este navegador no permitió copiar la imagen. Usa «Guardar imagen».
share-picture-not-saved = Este navegador no permitió guardar la imagen.
share-import-heading = Abrir otra posición
share-import-label = Jugadas, enlace o cuadrícula para importar
share-import-placeholder = Como 4453, las columnas jugadas
share-import = Importar
share-preview-empty = Lo que pegues se verá aquí antes de importarlo.
share-reading = Leyendo…
share-preview-board = El tablero que se leyó
share-not-a-position-yet = Aún no es una posición: { $reason }.
share-not-imported = No se importó: { $reason }.

keys-title = Teclas
keys-digits = 1 a 9, 0
keys-digits-effect = Soltar una ficha en esa columna; 0 es la décima, salvo que se cuenten desde 0
keys-choose-column = ← → en una columna
keys-choose-column-effect = Elegir columna; Intro o Espacio suelta la ficha
keys-read-cells = ↑ ↓ en una columna
keys-read-cells-effect = Leer el tablero casilla por casilla
keys-step = ← → en otra parte
keys-step-effect = Retroceder o avanzar una jugada
keys-variation = ↑ ↓ en otra parte
keys-variation-effect = Variante anterior o siguiente
keys-ends = Inicio, Fin
keys-ends-effect = Ir al principio o a la última jugada
keys-back = Esc
keys-back-effect = Volver a la partida
keys-delete = Supr
keys-delete-effect = Eliminar esta variante
keys-undo-effect = Deshacer, rehacer
keys-analyze-effect = Analizar o parar
keys-hint-effect = Pista; otra vez para ver la columna
keys-threats-effect = Activar o desactivar «Amenazas»
keys-new-game-effect = Nueva partida, o siguiente ejercicio en «Aprender»
keys-recursion-step = ← →, Re Pág, Av Pág
keys-recursion-step-effect = Recorrer la recursión paso a paso
keys-recursion-play-effect = En la recursión, terminar la llamada; animar o pausar
keys-list-effect = Esta lista
