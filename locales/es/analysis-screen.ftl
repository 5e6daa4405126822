analysis-figures = Análisis
analysis-column-full = Llena
analysis-wins-now = Gana ya
analysis-draws-now = Empata ya
analysis-tag-top = líder
analysis-tag-trap = trampa

analysis-spoken-figures = Cifras bajo la columna { $column }: victorias netas { $net_wins } ({ $precision }).
analysis-spoken-no-figures = Cifras bajo la columna { $column }:
analysis-bar-description = { $side ->
    [YOU] Tus victorias { $side_share }, empates { $draws_share }, victorias de la máquina { $other_share }.
    [COMPUTER] Victorias de la máquina { $side_share }, empates { $draws_share }, tus victorias { $other_share }.
   *[colour] Victorias de { $side } { $side_share }, empates { $draws_share }, victorias de { $other } { $other_share }.
}
analysis-spoken-verdict = Juego perfecto: { $verdict }

analysis-scope-all = toda partida posible
analysis-scope-wins-taken = quien puede, gana
analysis-difference = { $side ->
    [YOU] las tuyas menos las de la máquina
    [COMPUTER] las de la máquina menos las tuyas
   *[colour] las de { $side } menos las de { $other }
}
analysis-difference-sentence = { $side ->
    [YOU] Las tuyas menos las de la máquina.
    [COMPUTER] Las de la máquina menos las tuyas.
   *[colour] { $side } menos { $other }.
}
analysis-key-wins = { $side ->
    [YOU] Ganas
    [COMPUTER] Pierdes
   *[colour] Gana { $side }
}
analysis-bar-length = Barra más larga = más partidas
analysis-as-percent = % de partidas
analysis-stop = Parar
analysis-estimate = Estimar
analysis-progress = Progreso del análisis

analysis-perfect-play = Juego perfecto
analysis-perfect-play-for = { $side ->
    [YOU] Juego perfecto para ti
    [COMPUTER] Juego perfecto para la máquina
   *[colour] Juego perfecto para { $side }
}
analysis-symbols-best = ★ mejor jugada
analysis-symbols-guess = a trazos: suposición
analysis-symbols-best-guess = a trazos: suposición, ☆ mejor
analysis-tiles-hide = Ocultar
analysis-tiles-show = Mostrar

analysis-tile-win = Gana
analysis-tile-win-in =
    Gana
    en { $moves }
analysis-tile-lose = Pierde
analysis-tile-lose-in =
    Pierde
    en { $moves }
analysis-tile-draw = Empate
analysis-tile-no-proof =
    Sin
    prueba
analysis-tile-leans =
    quizá
    { $colour }
analysis-tile-unclear = in{"\u00AD"}cierto

analysis-detail = Detalle
analysis-column = Columna { $column }
analysis-detail-title = Columna { $column }: { $verdict }
analysis-detail-not-counted = Aún sin contar.
analysis-detail-one-game = Una sola partida, que termina aquí.
analysis-detail-exact = Recuento exacto.
analysis-detail-rough = Poco fiable: los márgenes pueden fallar.
analysis-detail-estimates = Estimaciones, con un 95% de confianza.
analysis-detail-close = Cerrar el detalle

analysis-table = Todas las columnas, con las cifras completas
analysis-table-column = Columna
analysis-table-total = Total
analysis-table-more = Victorias, empates y llamadas
analysis-help = Ayuda

analysis-status-starting = Empezando…
analysis-status-estimating = Estimando las victorias netas, con un 95% de confianza…
analysis-status-counting = Contando las victorias netas exactas…
analysis-status-exact = Las victorias netas son exactas: se contaron todas las partidas.
analysis-status-stored = Las victorias netas son exactas: todas las partidas se contaron de antemano y los recuentos están guardados.
analysis-status-estimated = Las victorias netas son estimaciones, con márgenes (±) al 95% de confianza.
analysis-status-needs-time = Las victorias netas son estimaciones, con márgenes (±) al 95% de confianza. Con más tiempo podrían ser exactas.
analysis-status-rough = Las victorias netas son estimaciones poco fiables y pueden quedar fuera de sus márgenes.
analysis-status-stopped = Se detuvo. Pulsa «Analizar» para empezar de nuevo.
analysis-status-stopped-rough = Se detuvo. Las victorias netas son estimaciones poco fiables y pueden quedar fuera de sus márgenes.
analysis-status-timed-out = La recursión simple no puede terminar este árbol dentro del límite de tiempo. En «Ajustes» hay límites más largos.

analysis-ready = Análisis listo.
analysis-ready-best = La mejor: columna { $column }, { $verdict }.
analysis-ready-guess = Suposición del programa: columna { $column }.

analysis-for-class = Para una clase
analysis-class-tools = Herramientas para una clase
analysis-check-output = Comprobar mi salida
analysis-copy-classic = Copiar salida clásica
analysis-download-csv = Descargar CSV

analysis-help-net-wins = Juega en una columna y cuenta todas las formas en que puede seguir la partida. Las victorias netas son las partidas que gana { $red } menos las que gana { $black }. Las partidas mal jugadas cuentan tanto como las bien jugadas, así que esta cifra no indica la mejor jugada. «Líder» marca las mejores victorias netas para el bando al que le toca. Si esa jugada es un error, la marca es «trampa».
analysis-help-bar-title = La palabra y la barra
analysis-help-bar = Lee cada cifra con la palabra que tiene debajo, como «millones». Cada unidad es mil veces la anterior: millones, mil millones, billones, mil billones, trillones, mil trillones, cuatrillones. La barra divide las partidas de la columna en victorias de { $red }, empates y victorias de { $black }. Las victorias netas son la diferencia entre sus dos extremos. Una columna con menos partidas tiene una barra más corta.
analysis-help-estimates-title = Exacto o estimado
analysis-help-estimates = Cuando hay demasiadas partidas para contarlas a tiempo, las cifras son estimaciones. La cifra real queda dentro del margen (±) en 19 de cada 20 casos, y en menos si se indica que son poco fiables. Toca una cifra para ver todos sus dígitos.
analysis-help-perfect-play = Lo que consigue con cada columna el bando al que le toca, si nadie se equivoca. «Gana en 8» y «Pierde en 8» cuentan solo las jugadas de quien gana, y ★ marca la mejor columna. Un recuadro con el borde a trazos es solo una suposición, y ☆ marca la columna en la que jugaría la máquina.
analysis-help-threats = Una amenaza es una casilla vacía que completaría una línea. El botón «Amenazas» marca cada una con su fila, impar o par. Una cruz debajo de una amenaza lleva el color del bando que no debe jugar ahí. El signo ! señala una casilla ganadora de la que habla una frase.
analysis-help-version = Versión { $version }
