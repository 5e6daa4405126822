course-wins-now-title = Cuatro en línea

course-wins-now-1-task = Haz 4 en línea
course-wins-now-1-text = Tú juegas con { $red }, y la máquina, con { $black }. Elige una columna para soltar la cuarta ficha encima de tus tres fichas.
course-wins-now-1-success = Con 4 en línea se gana la partida. Pulsa «Siguiente».
course-wins-now-1-hint = Tus tres fichas están apiladas en la columna { $column_4 }.

course-wins-now-2-task = Haz 4 en horizontal
course-wins-now-2-text = Una línea también puede ser horizontal. Puede tener un hueco que se llena con una ficha.
course-wins-now-2-success = Tu ficha llenó el hueco.
course-wins-now-2-hint = Mira la fila de abajo.

course-wins-now-3-task = Haz 4 en diagonal
course-wins-now-3-text = También hay líneas en diagonal, y son las más difíciles de ver. Una ficha siempre cae a la casilla vacía más baja.
course-wins-now-3-success = Antes de cada jugada, busca una victoria como esta.
course-wins-now-3-hint = Empieza en tu ficha de la esquina inferior izquierda y sube hacia la derecha.

course-must-block-title = El bloqueo

course-must-block-1-task = Evita que gane la máquina
course-must-block-1-text = Una amenaza es una casilla vacía que completaría una línea. La máquina tiene una, así que ocupa tú primero esa casilla.
course-must-block-1-success = La bloqueaste. Cada vez que juegue la máquina, pregúntate qué está amenazando.
course-must-block-1-hint = La máquina tiene tres fichas apiladas.

course-must-block-2-task = Busca la amenaza y bloquéala
course-must-block-2-text = Una amenaza puede esconderse en medio de una línea.
course-must-block-2-success = Llenaste el hueco antes que la máquina.
course-must-block-2-hint = Mira la fila de abajo.

course-must-block-3-task = Bloquea la diagonal
course-must-block-3-text = La máquina tiene tres fichas en diagonal y puede poner la cuarta en su próxima jugada.
course-must-block-3-success = La bloqueaste. Revisa las dos diagonales que pasan por la última ficha jugada.
course-must-block-3-hint = Desde la ficha más alta de la columna { $column_3 }, sigue las fichas de la máquina hacia abajo y a la derecha.

course-must-block-4-task = ¿Bloquear o ganar?
course-must-block-4-text = Los dos bandos tienen una amenaza, y es tu turno.
course-must-block-4-success = No hace falta bloquear si puedes ganar primero.
course-must-block-4-hint = Mira tus propias fichas en la fila de abajo.

course-under-threat-title = Nunca juegues bajo una amenaza

course-under-threat-1-task = Juega en una columna segura
course-under-threat-1-text = La máquina tiene una amenaza en la segunda fila, pero aún no puede alcanzarla. No llenes la casilla que está debajo.
course-under-threat-1-success = Jugada segura. Una ficha en la columna { $column_2 } le habría servido de escalón a la máquina para ganar.
course-under-threat-1-hint = Las tres fichas de la máquina en la segunda fila apuntan a la columna { $column_2 }.

course-under-threat-2-task = Juega en una columna segura
course-under-threat-2-text = Antes de cada jugada, mira la casilla que queda encima de la tuya. ¿Completaría una línea de la máquina?
course-under-threat-2-success = Jugada segura. Si hubieras jugado en la columna { $column_5 }, la máquina podría completar una línea diagonal.
course-under-threat-2-hint = Desde la esquina inferior derecha, sigue la diagonal de la máquina hacia arriba y a la izquierda.

course-under-threat-3-task = Conserva tu propia amenaza
course-under-threat-3-text = Tienes una amenaza en la tercera fila de la columna { $column_4 }. Si juegas debajo, la máquina puede bloquearla.
course-under-threat-3-success = Ahora la máquina tiene que evitar la columna { $column_4 }.
course-under-threat-3-hint = No toques la columna { $column_4 }: así la máquina tendrá que evitarla.

course-two-threats-title = Dos amenazas a la vez

course-two-threats-1-task = Crea dos amenazas a la vez
course-two-threats-1-text = Una jugada solo puede bloquear una amenaza. Haz 3 en línea con los dos extremos libres.
course-two-threats-1-success = La máquina puede bloquear un extremo, y tú ganas en el otro.
course-two-threats-1-hint = Juega justo al lado de tus dos fichas de la fila de abajo.

course-two-threats-2-task = Evita esa misma trampa
course-two-threats-2-text = Ahora juegas con { $black }, y la máquina tiene 2 en línea con espacio en los dos extremos.
course-two-threats-2-success = Con un extremo cerrado, la máquina solo puede crear una amenaza ahí.
course-two-threats-2-hint = Juega justo al lado de las dos fichas de la máquina en la fila de abajo.

course-two-threats-3-task = Encuentra la doble amenaza
course-two-threats-3-text = No hace falta que las dos fichas se toquen. ¿Qué jugada te da dos amenazas?
course-two-threats-3-success = Al llenar el hueco, quedaron libres los dos extremos.
course-two-threats-3-hint = Mira entre tus fichas de la fila de abajo.

course-stacked-threats-title = Una amenaza sobre otra

course-stacked-threats-1-task = Apila dos amenazas
course-stacked-threats-1-text = Dos amenazas también ganan si una está justo encima de la otra. Una jugada en otra columna te da dos en la columna { $column_2 }.
course-stacked-threats-1-success = La máquina tiene que bloquear la de abajo, y su ficha te sirve de escalón para llegar a la de arriba.
course-stacked-threats-1-hint = Hay una casilla que es parte de tu fila de abajo y también de tu diagonal.

course-stacked-threats-2-task = Apila dos amenazas
course-stacked-threats-2-text = Busca una casilla que alargue a la vez una fila y una diagonal.
course-stacked-threats-2-success = El bloqueo en la columna { $column_5 } te sirve de escalón para ganar.
course-stacked-threats-2-hint = Sigue tu diagonal hacia abajo y a la derecha.

course-forcing-moves-title = Jugadas forzantes

course-forcing-moves-1-task = Fuerza un bloqueo que te ayude
course-forcing-moves-1-text = Con una amenaza que hay que bloquear, tú eliges la jugada de la máquina. Haz que juegue en la columna { $column_2 }.
course-forcing-moves-1-success = La máquina tiene que bloquear en la columna { $column_2 }, y tu ficha caerá encima de la suya.
course-forcing-moves-1-hint = Alinea tres fichas en la fila de abajo, con un hueco en la columna { $column_2 }.

course-forcing-moves-2-task = Termina la serie
course-forcing-moves-2-text = La máquina ya bloqueó. Ahora encuentra la jugada contra la que no hay defensa.
course-forcing-moves-2-success = El bloqueo forzado te dio la casilla para crear dos amenazas apiladas.
course-forcing-moves-2-hint = Juega encima de la ficha que te bloqueó.

course-forcing-moves-3-task = Empieza tu propia serie
course-forcing-moves-3-text = Antes de jugar, imagina cada amenaza y su bloqueo. Una de las series termina en dos amenazas.
course-forcing-moves-3-success = Tras el bloqueo en la columna { $column_6 }, la columna { $column_5 } te da dos amenazas.
course-forcing-moves-3-hint = Haz que la máquina bloquee en la columna { $column_6 }.

course-centre-title = El centro

course-centre-1-task = Empieza con la mejor jugada
course-centre-1-text = Todas las líneas horizontales y diagonales pasan por la columna central. Ahí es donde las fichas son parte de más líneas.
course-centre-1-success = Esa casilla es parte de siete líneas; una esquina, solo de tres.
course-centre-1-hint = Empieza en la columna central.

course-centre-2-task = Lucha por el centro
course-centre-2-text = Juegas con { $black }, y la máquina empezó en el centro. Las casillas que siguen hacia arriba son parte de más líneas todavía.
course-centre-2-success = Esa casilla es parte de diez líneas.
course-centre-2-hint = Juega encima de la ficha de la máquina.

course-centre-3-task = ¿Sin amenazas? Ocupa el centro
course-centre-3-text = Cuando no puedes ganar ni hay nada que bloquear, lo mejor suele ser una casilla central.
course-centre-3-success = Ninguna casilla es parte de más líneas que esa: trece.
course-centre-3-hint = Ocupa la tercera fila de la columna central.

course-odd-and-even-title = Filas pares e impares

course-odd-and-even-1-task = Crea una amenaza en la fila 3
course-odd-and-even-1-text = Cuenta las filas desde abajo. A medida que se llena el tablero, { $red }, que juega primero, suele quedarse con las filas impares: 1, 3 y 5.
course-odd-and-even-1-success = Ahora evita la columna { $column_4 }. Desde aquí puedes forzar la victoria, aunque hacen falta muchas jugadas.
course-odd-and-even-1-hint = Alarga tu diagonal, la que empieza en la base de la columna { $column_2 }.

course-odd-and-even-2-task = Crea una amenaza en la fila 2
course-odd-and-even-2-text = { $black }, que juega en segundo lugar, suele quedarse con las filas pares: 2, 4 y 6. Tú juegas con { $black }, así que crea tu amenaza en una de ellas.
course-odd-and-even-2-success = Ahora evita la columna { $column_4 }. Desde aquí puedes forzar la victoria, aunque hacen falta muchas jugadas.
course-odd-and-even-2-hint = Alarga tu diagonal, la que empieza en la base de la columna { $column_3 }.

course-zugzwang-title = Zugzwang: sin jugada segura

course-zugzwang-1-task = No dejes ninguna jugada segura
course-zugzwang-1-text = Zugzwang significa tener que jugar cuando todas las jugadas pierden. Tienes una amenaza en la fila 3 de la columna { $column_1 }.
course-zugzwang-1-success = A la máquina solo le queda la columna { $column_1 }, y tiene que jugar debajo de tu amenaza.
course-zugzwang-1-hint = Ocupa la última casilla que queda fuera de la columna { $column_1 }.

course-zugzwang-2-task = Espera a que no tenga salida
course-zugzwang-2-text = Juegas con { $black } y tienes una amenaza en la fila 4 de la columna { $column_3 }. Responde encima de cada jugada para quedarte con las filas pares.
course-zugzwang-2-success = Sigue respondiendo encima de la máquina, y al final ganarás con tu amenaza.
course-zugzwang-2-hint = Juega encima de la última ficha de la máquina.

course-opening-title = Cómo empezar la partida

course-opening-1-task = Conserva la victoria
course-opening-1-text = Quien juega primero siempre puede ganar si empieza en el centro. Si la máquina juega encima de tu ficha, haz tú lo mismo.
course-opening-1-success = Esa es la única jugada que conserva la victoria.
course-opening-1-hint = Sigue en la columna central.

course-opening-2-task = El centro está lleno
course-opening-2-text = Ahora construye a su lado.
course-opening-2-success = Las dos columnas que están junto al centro conservan la victoria.
course-opening-2-hint = Juega justo al lado de la columna central.

course-opening-3-task = Responde si juega a tu lado
course-opening-3-text = Cuando la máquina empieza junto a tu ficha, ve al lado libre y deja un hueco.
course-opening-3-success = Así conservas la victoria. En «Apertura», en la barra de opciones, puedes practicar muchas más posiciones como esta.
course-opening-3-hint = Ve a la derecha, pero no justo al lado de tu ficha.

course-opening-4-task = Responde a un comienzo flojo
course-opening-4-text = Juegas con { $black }, y la máquina no empezó en el centro. Tú quédate cerca del centro.
course-opening-4-success = Con juego perfecto, desde aquí no perderás.
course-opening-4-hint = Juega en la columna central o justo a su lado.

course-net-wins-title = Las victorias netas

course-net-wins-1-task = Elige la de más victorias netas
course-net-wins-1-text = «Analizar» juega hasta el final todas las continuaciones posibles. Las victorias netas, debajo de cada columna, son las victorias de { $red } menos las de { $black }.
course-net-wins-1-success = La columna { $column_2 } tiene una sola continuación, y la ganas tú: 1 − 0 = +1.
course-net-wins-1-hint = La columna { $column_5 } lleva a una victoria, una derrota y un empate, así que sus victorias netas son 0.

course-net-wins-2-task = Ignora las cifras y gana
course-net-wins-2-text = Una partida más larga tiene más continuaciones, así que puede acumular una cifra grande.
course-net-wins-2-success = Ganar de inmediato termina la partida, así que solo cuenta como +1.
course-net-wins-2-hint = Mira la fila de arriba.

course-net-wins-3-task = Encuentra la mejor jugada
course-net-wins-3-text = En las victorias netas, las partidas mal jugadas cuentan tanto como las bien jugadas. Un rival de verdad elige la mejor respuesta.
course-net-wins-3-success = La cifra más baja era la única jugada segura. Aquí termina el curso, y «Siguiente» te lleva a los retos.
course-net-wins-3-hint = La máquina tiene una amenaza en la fila 3.
