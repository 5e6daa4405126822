colour-red = Rojo
colour-black = Negro
colour-yellow = Amarillo

list-and = { $others } y { $last }

move-no-such-column = no hay columna { $column }: el tablero tiene { $width }
move-column-full = la columna { $column } está llena
move-game-over = la partida ya terminó
rules-bad-width = un tablero tiene de 3 a 10 columnas, no { $width }
rules-bad-height = un tablero tiene de 3 a 10 filas, no { $height }
rules-bad-line-length = una línea ganadora tiene de 3 a 6 fichas, no { $length }
rules-line-too-long = una línea de { $length } no cabe en un tablero de { $size }
