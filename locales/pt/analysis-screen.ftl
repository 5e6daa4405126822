analysis-figures = Análise
analysis-column-full = Cheia
analysis-wins-now = Vence já
analysis-draws-now = Empata já
analysis-tag-top = líder
analysis-tag-trap = cilada

analysis-spoken-figures = Números da coluna { $column }: saldo de vitórias { $net_wins } ({ $precision }).
analysis-spoken-no-figures = Números da coluna { $column }:
analysis-bar-description = { $side ->
    [YOU] Suas vitórias { $side_share }, empates { $draws_share }, vitórias do computador { $other_share }.
    [COMPUTER] Vitórias do computador { $side_share }, empates { $draws_share }, suas vitórias { $other_share }.
   *[colour] Vitórias de { $side } { $side_share }, empates { $draws_share }, vitórias de { $other } { $other_share }.
}
analysis-spoken-verdict = Jogo perfeito: { $verdict }

analysis-scope-all = todas as partidas possíveis
analysis-scope-wins-taken = quem pode vencer, vence
analysis-difference = { $side ->
    [YOU] suas vitórias menos as do computador
    [COMPUTER] vitórias do computador menos as suas
   *[colour] vitórias de { $side } menos as de { $other }
}
analysis-difference-sentence = { $side ->
    [YOU] Suas vitórias menos as do computador.
    [COMPUTER] Vitórias do computador menos as suas.
   *[colour] Vitórias de { $side } menos as de { $other }.
}
analysis-key-wins = { $side ->
    [YOU] Você vence
    [COMPUTER] Você perde
   *[colour] { $side } vence
}
analysis-bar-length = Barra maior = mais partidas
analysis-as-percent = % das partidas
analysis-stop = Parar
analysis-estimate = Estimar
analysis-progress = Progresso da análise

analysis-perfect-play = Jogo perfeito
analysis-perfect-play-for = { $side ->
    [YOU] Jogo perfeito para você
    [COMPUTER] Jogo perfeito para o computador
   *[colour] Jogo perfeito para { $side }
}
analysis-symbols-best = ★ melhor
analysis-symbols-guess = tracejado: palpite
analysis-symbols-best-guess = tracejado: palpite, ☆ melhor
analysis-tiles-hide = Ocultar
analysis-tiles-show = Mostrar

analysis-tile-win = Vence
analysis-tile-win-in =
    Vence
    em { $moves }
analysis-tile-lose = Perde
analysis-tile-lose-in =
    Perde
    em { $moves }
analysis-tile-draw = Empata
analysis-tile-no-proof =
    Sem
    prova
analysis-tile-leans =
    tende a
    { $colour }
analysis-tile-unclear = in{"\u00AD"}certo

analysis-detail = Detalhes
analysis-column = Coluna { $column }
analysis-detail-title = Coluna { $column }: { $verdict }
analysis-detail-not-counted = Ainda sem contagem.
analysis-detail-one-game = Uma partida, que termina aqui.
analysis-detail-exact = Contagem exata.
analysis-detail-rough = Estimativas grosseiras: as margens podem falhar.
analysis-detail-estimates = Estimativas, com 95% de confiança.
analysis-detail-close = Fechar detalhes

analysis-table = Números completos de todas as colunas
analysis-table-column = Coluna
analysis-table-total = Total
analysis-table-more = Vitórias, empates e chamadas
analysis-help = Ajuda

analysis-status-starting = Começando…
analysis-status-estimating = Estimando o saldo (± com 95% de confiança)…
analysis-status-counting = Contando o saldo de vitórias exato…
analysis-status-exact = O saldo de vitórias é exato: todas as partidas foram contadas.
analysis-status-stored = O saldo de vitórias é exato: todas as partidas foram contadas antes, e as contagens estão guardadas.
analysis-status-estimated = O saldo é uma estimativa (± com 95% de confiança).
analysis-status-needs-time = O saldo é uma estimativa (± com 95% de confiança). Com mais tempo, talvez fique exato.
analysis-status-rough = O saldo de vitórias é uma estimativa grosseira e pode estar fora da margem.
analysis-status-stopped = Interrompido. Aperte “Analisar” para recomeçar.
analysis-status-stopped-rough = Interrompido. O saldo de vitórias é uma estimativa grosseira e pode estar fora da margem.
analysis-status-timed-out = A recursão simples não consegue terminar esta árvore no limite de tempo. Em “Ajustes” há limites maiores.

analysis-ready = Análise pronta.
analysis-ready-best = Melhor: coluna { $column }, { $verdict }.
analysis-ready-guess = Palpite do programa: coluna { $column }.

analysis-for-class = Para uma turma
analysis-class-tools = Ferramentas para uma turma
analysis-check-output = Conferir minha saída
analysis-copy-classic = Copiar saída clássica
analysis-download-csv = Baixar CSV

analysis-help-net-wins = Jogue em uma coluna e conte todas as formas como a partida pode continuar. O saldo de vitórias é o número de vitórias de { $red } menos o de { $black }. As partidas mal jogadas contam tanto quanto as bem jogadas, por isso o saldo não mostra a melhor jogada. “Líder” marca o melhor saldo para o lado que tem a vez. Se essa jogada for um erro, a marca passa a ser “cilada”.
analysis-help-bar-title = A palavra e a barra
analysis-help-bar = Leia cada número com a palavra que fica embaixo dele, como milhões. Cada palavra vale mil vezes a anterior: milhão, bilhão, trilhão, quatrilhão, quintilhão, sextilhão, septilhão. A barra divide as partidas da coluna em vitórias de { $red }, empates e vitórias de { $black }. O saldo de vitórias é a diferença entre as duas pontas. Uma coluna com menos partidas tem uma barra mais curta.
analysis-help-estimates-title = Exato ou estimado
analysis-help-estimates = Quando há partidas demais para contar a tempo, os números são estimativas. O número verdadeiro fica dentro da margem ± em 19 de cada 20 vezes; menos que isso se as estimativas forem chamadas de grosseiras. Toque em um número para ver todos os seus algarismos.
analysis-help-perfect-play = O que o lado que tem a vez consegue em cada coluna se ninguém errar. “Vence em 8” e “Perde em 8” contam só as jogadas de quem vence, e ★ marca a melhor. Um quadrinho tracejado é só um palpite, e ☆ marca a coluna em que o computador jogaria.
analysis-help-threats = Uma ameaça é uma casa vazia que completaria uma linha. O botão “Ameaças” marca cada uma com a sua fileira, ímpar ou par. Um ✕ embaixo de uma ameaça tem a cor do lado que não deve jogar ali. Um ! é uma casa vencedora citada em uma frase.
analysis-help-version = Versão { $version }
