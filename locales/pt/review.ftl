grade-best = Melhor
grade-good = Boa
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
grade-losing = Perde

review-no-better-move = Não havia jogada melhor.
review-gives-little-away = Isso só reduz um pouco as chances.
review-missed-win = { $side ->
    [YOU] Você não viu a coluna { $column }, que vence de imediato.
    [COMPUTER] O computador não viu a coluna { $column }, que vence de imediato.
   *[colour] { $side } não viu a coluna { $column }, que vence de imediato.
}
review-missed-quick-win = { $side ->
    [YOU] Você não viu uma vitória em { $moves } jogadas, começando pela coluna { $column }.
    [COMPUTER] O computador não viu uma vitória em { $moves } jogadas, começando pela coluna { $column }.
   *[colour] { $side } não viu uma vitória em { $moves } jogadas, começando pela coluna { $column }.
}
review-allows-hidden-win = { $side ->
    [YOU] Isso deixa você forçar uma vitória em { $moves } jogadas, difícil de enxergar.
    [COMPUTER] Isso deixa o computador forçar uma vitória em { $moves } jogadas, difícil de enxergar.
   *[colour] Isso deixa { $side } forçar uma vitória em { $moves } jogadas, difícil de enxergar.
}

review-better = A coluna { $column } era melhor.
review-better-takes-cell = A coluna { $column } era melhor: a peça ocuparia essa casa.
review-better-prevents = A coluna { $column } era melhor: evitaria isso.
review-better-centre = A coluna { $column } era melhor: é o centro, por onde passam mais linhas.

review-better-stops-two-threats = { $side ->
    [YOU] A coluna { $column } era melhor: impede que você jogue na coluna { $threat_column } e crie duas formas de vencer ao mesmo tempo.
    [COMPUTER] A coluna { $column } era melhor: impede que o computador jogue na coluna { $threat_column } e crie duas formas de vencer ao mesmo tempo.
   *[colour] A coluna { $column } era melhor: impede que { $side } jogue na coluna { $threat_column } e crie duas formas de vencer ao mesmo tempo.
}
review-better-stops-stacked-threats = { $side ->
    [YOU] A coluna { $column } era melhor: impede que você jogue na coluna { $threat_column } e crie duas casas vencedoras, uma acima da outra.
    [COMPUTER] A coluna { $column } era melhor: impede que o computador jogue na coluna { $threat_column } e crie duas casas vencedoras, uma acima da outra.
   *[colour] A coluna { $column } era melhor: impede que { $side } jogue na coluna { $threat_column } e crie duas casas vencedoras, uma acima da outra.
}
review-better-stops-forcing-moves = { $side ->
    [YOU] A coluna { $column } era melhor: impede que você jogue na coluna { $threat_column } e vença com jogadas que sempre exigem bloqueio.
    [COMPUTER] A coluna { $column } era melhor: impede que o computador jogue na coluna { $threat_column } e vença com jogadas que sempre exigem bloqueio.
   *[colour] A coluna { $column } era melhor: impede que { $side } jogue na coluna { $threat_column } e vença com jogadas que sempre exigem bloqueio.
}
review-better-lasting-threat = { $side ->
    [YOU] A coluna { $column } era melhor: dá ao computador uma casa vencedora na coluna { $threat_column }, e você não deve jogar embaixo dela.
    [COMPUTER] A coluna { $column } era melhor: dá a você uma casa vencedora na coluna { $threat_column }, e o computador não deve jogar embaixo dela.
   *[colour] A coluna { $column } era melhor: dá a { $opponent } uma casa vencedora na coluna { $threat_column }, e { $side } não deve jogar embaixo dela.
}
review-better-forces-block = { $side ->
    [YOU] A coluna { $column } era melhor: obriga você a bloquear a coluna { $threat_column }.
    [COMPUTER] A coluna { $column } era melhor: obriga o computador a bloquear a coluna { $threat_column }.
   *[colour] A coluna { $column } era melhor: obriga { $side } a bloquear a coluna { $threat_column }.
}

review-not-proven = O fim está longe demais para provar.
review-guess-favours = { $side ->
    [YOU] Palpite: a posição favorece você.
    [COMPUTER] Palpite: a posição favorece o computador.
   *[colour] Palpite: a posição favorece { $side }.
}
review-guess-unclear = Palpite: a posição é incerta.
review-guess-better = A coluna { $column } talvez seja melhor.

review-turning-point = A jogada { $number } foi o momento decisivo.
review-turning-point-fall = { $side ->
    [YOU] A jogada { $number } foi o momento decisivo: suas chances caíram de cerca de { $before }% para { $after }%.
    [COMPUTER] A jogada { $number } foi o momento decisivo: as chances do computador caíram de cerca de { $before }% para { $after }%.
   *[colour] A jogada { $number } foi o momento decisivo: as chances de { $side } caíram de cerca de { $before }% para { $after }%.
}
review-turning-point-guessed-fall = { $side ->
    [YOU] A jogada { $number } foi o momento decisivo: o palpite é que suas chances caíram de cerca de { $before }% para { $after }%.
    [COMPUTER] A jogada { $number } foi o momento decisivo: o palpite é que as chances do computador caíram de cerca de { $before }% para { $after }%.
   *[colour] A jogada { $number } foi o momento decisivo: o palpite é que as chances de { $side } caíram de cerca de { $before }% para { $after }%.
}
review-win-proven-from = { $side ->
    [YOU] A partir da jogada { $number }, você pode forçar a vitória. Antes disso, faltam provas.
    [COMPUTER] A partir da jogada { $number }, o computador pode forçar a vitória. Antes disso, faltam provas.
   *[colour] A partir da jogada { $number }, { $side } pode forçar a vitória. Antes disso, faltam provas.
}
review-draw-proven-from = A partir da jogada { $number }, dá empate. Antes disso, faltam provas.
review-too-little-proven = Faltam provas para dizer quem está vencendo.
review-win-throughout = { $side ->
    [YOU] Você tinha a vitória nas mãos desde o início e nunca a deixou escapar.
    [COMPUTER] O computador tinha a vitória nas mãos desde o início e nunca a deixou escapar.
   *[colour] { $side } tinha a vitória nas mãos desde o início e nunca a deixou escapar.
}
review-draw-throughout = Era empate desde o início, e nenhuma jogada mudou isso.
review-no-moves = Não há jogadas para revisar.
review-only-set-up = Este tabuleiro foi montado, não jogado, então não há jogadas para revisar.
review-working = Revisando a partida de trás para a frente…
review-unfinished = Não foi possível terminar a revisão.
review-ready = A revisão está pronta.

review-accuracy = Precisão: { $red }, { $black }
review-accuracy-graded = { $side ->
    [YOU] { $moves ->
        [one] você { $percent }% em { $moves } jogada
       *[other] você { $percent }% em { $moves } jogadas
    }
    [COMPUTER] { $moves ->
        [one] o computador { $percent }% em { $moves } jogada
       *[other] o computador { $percent }% em { $moves } jogadas
    }
   *[colour] { $moves ->
        [one] { $side } { $percent }% em { $moves } jogada
       *[other] { $side } { $percent }% em { $moves } jogadas
    }
}
review-accuracy-ungraded = { $side ->
    [YOU] você sem avaliação
    [COMPUTER] o computador sem avaliação
   *[colour] { $side } sem avaliação
}

review-chances-label = Chances
review-graph-label = Chances de { $colour } depois de cada jogada, com listras onde são um palpite
review-bar-title = Depois da jogada { $number }
review-close = Fechar revisão

review-chances = { $side ->
    [YOU] Suas chances: cerca de { $percent }%.
    [COMPUTER] Chances do computador: cerca de { $percent }%.
   *[colour] Chances de { $side }: cerca de { $percent }%.
}
review-chances-guessed = { $side ->
    [YOU] Suas chances: palpite de { $percent }%.
    [COMPUTER] Chances do computador: palpite de { $percent }%.
   *[colour] Chances de { $side }: palpite de { $percent }%.
}
review-perfect-play-win = { $side ->
    [YOU] Com jogo perfeito: você vence.
    [COMPUTER] Com jogo perfeito: o computador vence.
   *[colour] Com jogo perfeito: { $side } vence.
}
review-perfect-play-win-in = { $side ->
    [YOU] { $moves ->
        [one] Com jogo perfeito: você vence em { $moves } jogada.
       *[other] Com jogo perfeito: você vence em { $moves } jogadas.
    }
    [COMPUTER] { $moves ->
        [one] Com jogo perfeito: o computador vence em { $moves } jogada.
       *[other] Com jogo perfeito: o computador vence em { $moves } jogadas.
    }
   *[colour] { $moves ->
        [one] Com jogo perfeito: { $side } vence em { $moves } jogada.
       *[other] Com jogo perfeito: { $side } vence em { $moves } jogadas.
    }
}
review-perfect-play-draw = Com jogo perfeito: empate.
review-perfect-play-not-proven = Com jogo perfeito: não provado.

review-label = Revisão
review-entry-heading = Jogada { $number }, { $grade }:
review-learn-from-mistakes = Aprender com seus erros
review-small-print = As chances dizem com que frequência jogadores comuns venceriam a partir dali, e são estimadas com base em partidas jogadas pelo computador. A precisão é de 100% se cada jogada foi a melhor.

review-note-grade = { $grade }.
review-note-guessed-grade = { $grade } (esta avaliação é um palpite).
review-note-turning-point = Este foi o momento decisivo.
