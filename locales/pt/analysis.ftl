quantity-net-wins = Saldo
quantity-wins = { $side ->
    [YOU] Suas vitórias
    [COMPUTER] Vitórias do computador
   *[colour] Vitórias de { $side }
}
quantity-draws = Empates
quantity-calls = Chamadas recursivas

figure-percent = { $figure }%
figure-under-one-percent = <1%
figure-over-99-percent = >99%

unit-amount = { $zeros ->
    [3] { $figure } mil
    [6] { $count ->
        [one] { $figure } milhão
       *[other] { $figure } milhões
    }
    [9] { $count ->
        [one] { $figure } bilhão
       *[other] { $figure } bilhões
    }
    [12] { $count ->
        [one] { $figure } trilhão
       *[other] { $figure } trilhões
    }
    [15] { $count ->
        [one] { $figure } quatrilhão
       *[other] { $figure } quatrilhões
    }
    [18] { $count ->
        [one] { $figure } quintilhão
       *[other] { $figure } quintilhões
    }
    [21] { $count ->
        [one] { $figure } sextilhão
       *[other] { $figure } sextilhões
    }
    [24] { $count ->
        [one] { $figure } septilhão
       *[other] { $figure } septilhões
    }
    [27] { $count ->
        [one] { $figure } octilhão
       *[other] { $figure } octilhões
    }
    [30] { $count ->
        [one] { $figure } nonilhão
       *[other] { $figure } nonilhões
    }
   *[33] { $count ->
        [one] { $figure } decilhão
       *[other] { $figure } decilhões
    }
}
unit-caption = { $zeros ->
    [3] mil
    [6] { $count ->
        [one] mi{"\u00AD"}lhão
       *[other] mi{"\u00AD"}lhões
    }
    [9] { $count ->
        [one] bi{"\u00AD"}lhão
       *[other] bi{"\u00AD"}lhões
    }
    [12] { $count ->
        [one] tri{"\u00AD"}lhão
       *[other] tri{"\u00AD"}lhões
    }
    [15] { $count ->
        [one] quatri{"\u00AD"}lhão
       *[other] quatri{"\u00AD"}lhões
    }
    [18] { $count ->
        [one] quinti{"\u00AD"}lhão
       *[other] quinti{"\u00AD"}lhões
    }
    [21] { $count ->
        [one] sexti{"\u00AD"}lhão
       *[other] sexti{"\u00AD"}lhões
    }
    [24] { $count ->
        [one] septi{"\u00AD"}lhão
       *[other] septi{"\u00AD"}lhões
    }
    [27] { $count ->
        [one] octi{"\u00AD"}lhão
       *[other] octi{"\u00AD"}lhões
    }
    [30] { $count ->
        [one] noni{"\u00AD"}lhão
       *[other] noni{"\u00AD"}lhões
    }
   *[33] { $count ->
        [one] deci{"\u00AD"}lhão
       *[other] deci{"\u00AD"}lhões
    }
}
unit-caption-games = { $count ->
    [one] partida
   *[other] partidas
}
unit-caption-percent = das partidas
unit-explanation = { $zeros ->
    [9] Um bilhão é 1 seguido de 9 zeros.
    [12] Um trilhão é 1 seguido de 12 zeros.
    [15] Um quatrilhão é 1 seguido de 15 zeros.
    [18] Um quintilhão é 1 seguido de 18 zeros.
    [21] Um sextilhão é 1 seguido de 21 zeros.
    [24] Um septilhão é 1 seguido de 24 zeros.
    [27] Um octilhão é 1 seguido de 27 zeros.
    [30] Um nonilhão é 1 seguido de 30 zeros.
   *[33] Um decilhão é 1 seguido de 33 zeros.
}
unit-power-explanation = { $power } é 1 seguido de { $zeros } zeros.

precision-exact = exato
precision-rounded = exato, arredondado
precision-estimates = estimativas, até ±{ $margin }
precision-rough = estimativas grosseiras
precision-counting = contando…
precision-timed-out = tempo esgotado
analysis-not-counted = não contado

summary-wins-at-once = { $count ->
    [one] A coluna { $columns } vence de imediato.
   *[other] As colunas { $columns } vencem de imediato.
}
summary-best = { $side ->
    [YOU] { $count ->
        [one] A coluna { $columns } tem o melhor saldo para você.
       *[other] As colunas { $columns } têm o melhor saldo para você.
    }
    [COMPUTER] { $count ->
        [one] A coluna { $columns } tem o melhor saldo para o computador.
       *[other] As colunas { $columns } têm o melhor saldo para o computador.
    }
   *[colour] { $count ->
        [one] A coluna { $columns } tem o melhor saldo para { $side }.
       *[other] As colunas { $columns } têm o melhor saldo para { $side }.
    }
}
summary-best-estimate = { $side ->
    [YOU] { $count ->
        [one] A coluna { $columns } parece ter o melhor saldo para você.
       *[other] As colunas { $columns } parecem ter o melhor saldo para você.
    }
    [COMPUTER] { $count ->
        [one] A coluna { $columns } parece ter o melhor saldo para o computador.
       *[other] As colunas { $columns } parecem ter o melhor saldo para o computador.
    }
   *[colour] { $count ->
        [one] A coluna { $columns } parece ter o melhor saldo para { $side }.
       *[other] As colunas { $columns } parecem ter o melhor saldo para { $side }.
    }
}
summary-but-all-lose = { $count ->
    [one] Mas ela perde com jogo perfeito.
   *[other] Mas elas perdem com jogo perfeito.
}
summary-but-all-draw = { $count ->
    [one] Mas ela só empata com jogo perfeito.
   *[other] Mas elas só empatam com jogo perfeito.
}
summary-but-one-loses = Mas a coluna { $column } perde com jogo perfeito.
summary-but-one-draws = Mas a coluna { $column } só empata com jogo perfeito.
summary-need-not-be-best = Essa pode não ser a melhor jogada.
summary-more-games = { $side ->
    [YOU] Você vence mais partidas, mas as mal jogadas também contam.
    [COMPUTER] O computador vence mais partidas, mas as mal jogadas também contam.
   *[colour] { $side } vence mais partidas, mas as mal jogadas também contam.
}
summary-more-games-estimate = { $side ->
    [YOU] Você parece vencer mais partidas, mas as mal jogadas também contam.
    [COMPUTER] O computador parece vencer mais partidas, mas as mal jogadas também contam.
   *[colour] { $side } parece vencer mais partidas, mas as mal jogadas também contam.
}
summary-too-rough = Estas estimativas são grosseiras demais para comparar.
summary-too-close = As melhores estimativas estão próximas demais para comparar.
summary-win-by-column = { $winner ->
    [YOU] Você pode forçar a vitória jogando na coluna { $column }.
    [COMPUTER] O computador pode forçar a vitória jogando na coluna { $column }.
   *[colour] { $winner } pode forçar a vitória jogando na coluna { $column }.
}
summary-win-by-any-star = { $winner ->
    [YOU] Você pode forçar a vitória jogando em qualquer coluna com ★.
    [COMPUTER] O computador pode forçar a vitória jogando em qualquer coluna com ★.
   *[colour] { $winner } pode forçar a vitória jogando em qualquer coluna com ★.
}
summary-win-after-any = { $winner ->
    [YOU] Você pode forçar a vitória depois de qualquer coluna.
    [COMPUTER] O computador pode forçar a vitória depois de qualquer coluna.
   *[colour] { $winner } pode forçar a vitória depois de qualquer coluna.
}
summary-draw = Com jogo perfeito, dá empate.
summary-published-win = { $winner ->
    [YOU] Você pode forçar a vitória, segundo o resultado publicado por Tromp e Steininger.
    [COMPUTER] O computador pode forçar a vitória, segundo o resultado publicado por Tromp e Steininger.
   *[colour] { $winner } pode forçar a vitória, segundo o resultado publicado por Tromp e Steininger.
}
summary-published-win-after-any = { $winner ->
    [YOU] Você pode forçar a vitória depois de qualquer coluna, segundo o resultado publicado por Tromp e Steininger.
    [COMPUTER] O computador pode forçar a vitória depois de qualquer coluna, segundo o resultado publicado por Tromp e Steininger.
   *[colour] { $winner } pode forçar a vitória depois de qualquer coluna, segundo o resultado publicado por Tromp e Steininger.
}
summary-published-draw = Com jogo perfeito, dá empate, segundo o resultado publicado por Tromp e Steininger.

analysis-verdict-win = { $winner ->
    [YOU] Você vence
    [COMPUTER] O computador vence
   *[colour] { $winner } vence
}
analysis-verdict-win-in = { $winner ->
    [YOU] Você vence em { $moves }
    [COMPUTER] O computador vence em { $moves }
   *[colour] { $winner } vence em { $moves }
}
analysis-verdict-leans = { $side ->
    [YOU] Não provado, tende para você
    [COMPUTER] Não provado, tende para o computador
   *[colour] Não provado, tende para { $side }
}
analysis-verdict-unclear = Não provado, incerto
analysis-rank-best = melhor
analysis-rank-longest = a que mais resiste

analysis-total-is-taken-win = O total é a contagem desta própria posição. Como quem pode vencer, vence, só essa partida conta.

limit-time = a contagem exata precisa de mais tempo que o permitido
limit-memory = a contagem exata precisa de mais memória que o permitido
limit-overflow = a contagem exata é grande demais para caber em 127 bits
limit-allocation = o sistema negou a memória para a contagem exata
