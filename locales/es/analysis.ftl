quantity-net-wins = Victorias netas
quantity-wins = { $side ->
    [YOU] Tus victorias
    [COMPUTER] Victorias de la máquina
   *[colour] Victorias de { $side }
}
quantity-draws = Empates
quantity-calls = Llamadas recursivas

figure-percent = { $figure }%
figure-under-one-percent = <1%
figure-over-99-percent = >99%

unit-amount = { $zeros ->
    [3] { $figure } mil
    [6] { $count ->
        [one] { $figure } millón
       *[other] { $figure } millones
    }
    [9] { $figure } mil millones
    [12] { $count ->
        [one] { $figure } billón
       *[other] { $figure } billones
    }
    [15] { $figure } mil billones
    [18] { $count ->
        [one] { $figure } trillón
       *[other] { $figure } trillones
    }
    [21] { $figure } mil trillones
    [24] { $count ->
        [one] { $figure } cuatrillón
       *[other] { $figure } cuatrillones
    }
    [27] { $figure } mil cuatrillones
    [30] { $count ->
        [one] { $figure } quintillón
       *[other] { $figure } quintillones
    }
   *[33] { $figure } mil quintillones
}
unit-caption = { $zeros ->
    [3] mil
    [6] { $count ->
        [one] mi{"\u00AD"}llón
       *[other] mi{"\u00AD"}llones
    }
    [9] mil mi{"\u00AD"}llones
    [12] { $count ->
        [one] bi{"\u00AD"}llón
       *[other] bi{"\u00AD"}llones
    }
    [15] mil bi{"\u00AD"}llones
    [18] { $count ->
        [one] tri{"\u00AD"}llón
       *[other] tri{"\u00AD"}llones
    }
    [21] mil tri{"\u00AD"}llones
    [24] { $count ->
        [one] cuatri{"\u00AD"}llón
       *[other] cuatri{"\u00AD"}llones
    }
    [27] mil cuatri{"\u00AD"}llones
    [30] { $count ->
        [one] quinti{"\u00AD"}llón
       *[other] quinti{"\u00AD"}llones
    }
   *[33] mil quinti{"\u00AD"}llones
}
unit-caption-games = { $count ->
    [one] partida
   *[other] partidas
}
unit-caption-percent = de partidas
unit-explanation = { $zeros ->
    [9] Mil millones es un 1 seguido de 9 ceros.
    [12] Un billón es un 1 seguido de 12 ceros.
    [15] Mil billones es un 1 seguido de 15 ceros.
    [18] Un trillón es un 1 seguido de 18 ceros.
    [21] Mil trillones es un 1 seguido de 21 ceros.
    [24] Un cuatrillón es un 1 seguido de 24 ceros.
    [27] Mil cuatrillones es un 1 seguido de 27 ceros.
    [30] Un quintillón es un 1 seguido de 30 ceros.
   *[33] Mil quintillones es un 1 seguido de 33 ceros.
}
unit-power-explanation = { $power } es un 1 seguido de { $zeros } ceros.

precision-exact = exactas
precision-rounded = exactas, luego redondeadas
precision-estimates = estimaciones, hasta ±{ $margin }
precision-rough = estimaciones poco fiables
precision-counting = contando…
precision-timed-out = tiempo agotado
analysis-not-counted = sin contar

summary-wins-at-once = { $count ->
    [one] La columna { $columns } gana de inmediato.
   *[other] Las columnas { $columns } ganan de inmediato.
}
summary-best = { $side ->
    [YOU] { $count ->
        [one] La columna { $columns } es la mejor para ti en victorias netas.
       *[other] Las columnas { $columns } son las mejores para ti en victorias netas.
    }
    [COMPUTER] { $count ->
        [one] La columna { $columns } es la mejor para la máquina en victorias netas.
       *[other] Las columnas { $columns } son las mejores para la máquina en victorias netas.
    }
   *[colour] { $count ->
        [one] La columna { $columns } es la mejor para { $side } en victorias netas.
       *[other] Las columnas { $columns } son las mejores para { $side } en victorias netas.
    }
}
summary-best-estimate = { $side ->
    [YOU] { $count ->
        [one] La columna { $columns } parece la mejor para ti en victorias netas.
       *[other] Las columnas { $columns } parecen las mejores para ti en victorias netas.
    }
    [COMPUTER] { $count ->
        [one] La columna { $columns } parece la mejor para la máquina en victorias netas.
       *[other] Las columnas { $columns } parecen las mejores para la máquina en victorias netas.
    }
   *[colour] { $count ->
        [one] La columna { $columns } parece la mejor para { $side } en victorias netas.
       *[other] Las columnas { $columns } parecen las mejores para { $side } en victorias netas.
    }
}
summary-but-all-lose = { $count ->
    [one] Pero con juego perfecto pierde.
   *[other] Pero con juego perfecto pierden.
}
summary-but-all-draw = { $count ->
    [one] Pero con juego perfecto solo empata.
   *[other] Pero con juego perfecto solo empatan.
}
summary-but-one-loses = Pero con juego perfecto la columna { $column } pierde.
summary-but-one-draws = Pero con juego perfecto la columna { $column } solo empata.
summary-need-not-be-best = Puede no ser la mejor jugada.
summary-more-games = { $side ->
    [YOU] Ganas más partidas, pero también cuentan las mal jugadas.
    [COMPUTER] La máquina gana más partidas, pero también cuentan las mal jugadas.
   *[colour] { $side } gana más partidas, pero también cuentan las mal jugadas.
}
summary-more-games-estimate = { $side ->
    [YOU] Parece que ganas más partidas, pero también cuentan las mal jugadas.
    [COMPUTER] La máquina parece ganar más partidas, pero también cuentan las mal jugadas.
   *[colour] { $side } parece ganar más partidas, pero también cuentan las mal jugadas.
}
summary-too-rough = Estas estimaciones no son lo bastante fiables para compararlas.
summary-too-close = Las mejores estimaciones son demasiado parecidas para compararlas.
summary-win-by-column = { $winner ->
    [YOU] Puedes forzar la victoria jugando en la columna { $column }.
    [COMPUTER] La máquina puede forzar la victoria jugando en la columna { $column }.
   *[colour] { $winner } puede forzar la victoria jugando en la columna { $column }.
}
summary-win-by-any-star = { $winner ->
    [YOU] Puedes forzar la victoria con cualquier columna ★.
    [COMPUTER] La máquina puede forzar la victoria con cualquier columna ★.
   *[colour] { $winner } puede forzar la victoria con cualquier columna ★.
}
summary-win-after-any = { $winner ->
    [YOU] Puedes forzar la victoria tras cualquier columna.
    [COMPUTER] La máquina puede forzar la victoria tras cualquier columna.
   *[colour] { $winner } puede forzar la victoria tras cualquier columna.
}
summary-draw = Con juego perfecto es empate.
summary-published-win = { $winner ->
    [YOU] Puedes forzar la victoria, según publicaron Tromp y Steininger.
    [COMPUTER] La máquina puede forzar la victoria, según publicaron Tromp y Steininger.
   *[colour] { $winner } puede forzar la victoria, según publicaron Tromp y Steininger.
}
summary-published-win-after-any = { $winner ->
    [YOU] Puedes forzar la victoria tras cualquier columna, según publicaron Tromp y Steininger.
    [COMPUTER] La máquina puede forzar la victoria tras cualquier columna, según publicaron Tromp y Steininger.
   *[colour] { $winner } puede forzar la victoria tras cualquier columna, según publicaron Tromp y Steininger.
}
summary-published-draw = Con juego perfecto es empate, según publicaron Tromp y Steininger.

analysis-verdict-win = { $winner ->
    [YOU] Ganas
    [COMPUTER] La máquina gana
   *[colour] { $winner } gana
}
analysis-verdict-win-in = { $winner ->
    [YOU] Ganas en { $moves }
    [COMPUTER] La máquina gana en { $moves }
   *[colour] { $winner } gana en { $moves }
}
analysis-verdict-leans = { $side ->
    [YOU] Sin demostrar, quizá ganes
    [COMPUTER] Sin demostrar, quizá gane la máquina
   *[colour] Sin demostrar, quizá gane { $side }
}
analysis-verdict-unclear = Sin demostrar, incierto
analysis-rank-best = la mejor
analysis-rank-longest = la que más resiste

analysis-total-is-taken-win = El total es el recuento de esta misma posición. Se puede ganar de inmediato, así que solo cuenta esa partida.

limit-time = el recuento exacto necesita más tiempo del permitido
limit-memory = el recuento exacto necesita más memoria de la permitida
limit-overflow = el recuento exacto no cabe en 127 bits
limit-allocation = el sistema denegó la memoria para el recuento exacto
