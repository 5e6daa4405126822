check-colour-blue = Azul
check-blue-wins = Vitórias de Azul

check-paste-label = Cole a saída do seu programa
check-conventions = Como no exercício, as colunas são contadas a partir de 0, e Azul é { $colour }.
check-intro = A saída é comparada com as contagens corretas. Se for diferente, você vê qual erro produz os seus números.
check-intro-deeper = A cada nível, você chega mais perto do tabuleiro que o seu programa avalia errado.
check-counting = Contando a árvore como faria cada programa com erro…
check-worker-failed = O processo de contagem falhou. Feche esta janela e aperte “Tentar de novo”.
check-go-deeper = Descer um nível
check-back-one-level = Voltar um nível
check-back-to-start = Voltar ao início
check-start-instruction = Inicie o seu programa neste tabuleiro: { $position }.
check-start-position = { $count ->
    [one] depois da jogada { $moves }, na vez de { $colour }
   *[other] depois das jogadas { $moves }, na vez de { $colour }
}

check-unreadable = Não dá para conferir isto: { $reason }.
check-limited = O relatório de { $size } não foi conferido: { $reason }. Rode o seu programa em um tabuleiro menor.

check-error-too-long = o texto tem mais de { $megabytes } MB, e um relatório ocupa poucas linhas
check-error-no-figures = não foi encontrada nenhuma linha de texto como “NetWins for column 0: 112”
check-error-estimate = linha { $line }: isto é uma estimativa, e só contagens exatas podem ser conferidas
check-error-column-number = linha { $line }: nenhuma coluna tem esse número
check-error-too-many-boards = linha { $line }: as colunas recomeçam, e no máximo { $count } tabuleiros são conferidos de uma vez
check-error-not-whole-number = linha { $line }: um número não é inteiro ou é longo demais
check-error-figure-before-column = linha { $line }: um número vem antes de qualquer linha “NetWins for column”
check-error-duplicate-figure = linha { $line }: a coluna { $column } já tem esse dado

check-right = Seus números estão certos para { $setup }.
check-right-where-understood = Os números que foram entendidos estão certos para { $setup }.
check-setup-after-moves = { $count ->
    [one] depois da jogada { $moves }
   *[other] depois das jogadas { $moves }
}
check-setup-wins-taken = com vitória obrigatória
check-setup-wins-not-taken = sem vitória obrigatória
check-setup-columns-from-one = com colunas contadas a partir de 1
check-figures-match = { $count ->
    [one] O único número confere.
   *[other] Todos os { $count } números conferem.
}
check-only-some-columns = { $count ->
    [one] Seu relatório só tem a coluna { $columns }.
   *[other] Seu relatório só tem as colunas { $columns }.
}

check-position-to-move = { $rules }; vez de { $colour }
check-position-won = { $rules }; a partida acabou: { $colour } venceu
check-position-drawn = { $rules }; a partida acabou: empate
check-position-wins-taken = com vitória obrigatória

check-other-columns = As colunas do seu relatório não são as colunas livres deste tabuleiro.
check-differs-again = Seus números também estão diferentes neste tabuleiro.
check-too-little-evidence = Seus números estão errados, mas este relatório não basta para dizer por quê.
check-no-known-mistake = Nenhum erro conhecido produz esses números, nem sozinho nem em dupla.
check-no-checked-mistake = Nenhum dos erros conferidos produz esses números.
check-one-mistake = { $figures ->
    [one] Um só erro produz o seu único número.
   *[other] Um só erro produz todos os seus { $figures } números.
}
check-several-mistakes = { $figures ->
    [one] { $mistakes } erros juntos produzem o seu único número.
   *[other] { $mistakes } erros juntos produzem todos os seus { $figures } números.
}
check-several-explanations = { $figures ->
    [one] Há { $explanations } explicações, e cada uma produz o seu único número.
   *[other] Há { $explanations } explicações, e cada uma produz todos os seus { $figures } números.
}

check-cannot-tell-apart = Não foi encontrado nenhum tabuleiro pequeno que as diferencie, então investigue cada uma:
check-tell-apart-on-empty-board = Para diferenciá-las, rode o seu programa no tabuleiro vazio de { $rules }.
check-tell-apart-after-moves = { $count ->
    [one] Para diferenciá-las, rode o seu programa depois da jogada { $moves }, na vez de { $colour }.
   *[other] Para diferenciá-las, rode o seu programa depois das jogadas { $moves }, na vez de { $colour }.
}
check-see-net-wins = Veja o que ele imprime como saldo de vitórias da coluna { $column }:
check-see-red-wins = Veja o que ele imprime como vitórias de Vermelho na coluna { $column }:
check-see-blue-wins = Veja o que ele imprime como vitórias de Azul na coluna { $column }:
check-see-draws = Veja o que ele imprime como empates na coluna { $column }:
check-see-calls = Veja o que ele imprime como chamadas recursivas na coluna { $column }:
check-explanation-value = { $explanation }: { $value }

check-left-unchecked = Não deu para conferir, por falta de tempo ou memória: { $explanations }.
check-other-explanations = { $count ->
    [one] mais { $count } explicação
   *[other] mais { $count } explicações
}
check-advice-smaller-board = Um tabuleiro menor é mais rápido.

check-label-rows = Nunca encontra uma linha horizontal
check-fault-rows = { $certainty ->
   *[SURE] Seu programa nunca encontra uma linha horizontal.
    [POSITION] A partir desta posição, seu programa nunca encontra uma linha horizontal.
    [PERHAPS] Talvez seu programa nunca encontre uma linha horizontal.
}

check-label-columns = Nunca encontra uma linha vertical
check-fault-columns = { $certainty ->
   *[SURE] Seu programa nunca encontra uma linha vertical.
    [POSITION] A partir desta posição, seu programa nunca encontra uma linha vertical.
    [PERHAPS] Talvez seu programa nunca encontre uma linha vertical.
}

check-label-rising-diagonals = Nunca encontra uma diagonal que sobe para a direita
check-fault-rising-diagonals = { $certainty ->
   *[SURE] Seu programa nunca encontra uma diagonal que sobe para a direita.
    [POSITION] A partir desta posição, seu programa nunca encontra uma diagonal que sobe para a direita.
    [PERHAPS] Talvez seu programa nunca encontre uma diagonal que sobe para a direita.
}

check-label-falling-diagonals = Nunca encontra uma diagonal que desce para a direita
check-fault-falling-diagonals = { $certainty ->
   *[SURE] Seu programa nunca encontra uma diagonal que desce para a direita.
    [POSITION] A partir desta posição, seu programa nunca encontra uma diagonal que desce para a direita.
    [PERHAPS] Talvez seu programa nunca encontre uma diagonal que desce para a direita.
}

check-label-top-row = Não detecta linhas ao longo da fileira de cima
check-fault-top-row = { $certainty ->
   *[SURE] Seu programa não detecta linhas ao longo da fileira de cima.
    [POSITION] A partir desta posição, seu programa não detecta linhas ao longo da fileira de cima.
    [PERHAPS] Talvez seu programa não detecte linhas ao longo da fileira de cima.
}

check-label-bottom-row = Não detecta linhas ao longo da fileira de baixo
check-fault-bottom-row = { $certainty ->
   *[SURE] Seu programa não detecta linhas ao longo da fileira de baixo.
    [POSITION] A partir desta posição, seu programa não detecta linhas ao longo da fileira de baixo.
    [PERHAPS] Talvez seu programa não detecte linhas ao longo da fileira de baixo.
}

check-label-first-column = Não detecta linhas verticais na primeira coluna
check-fault-first-column = { $certainty ->
   *[SURE] Seu programa não detecta linhas verticais na primeira coluna.
    [POSITION] A partir desta posição, seu programa não detecta linhas verticais na primeira coluna.
    [PERHAPS] Talvez seu programa não detecte linhas verticais na primeira coluna.
}

check-label-last-column = Não detecta linhas verticais na última coluna
check-fault-last-column = { $certainty ->
   *[SURE] Seu programa não detecta linhas verticais na última coluna.
    [POSITION] A partir desta posição, seu programa não detecta linhas verticais na última coluna.
    [PERHAPS] Talvez seu programa não detecte linhas verticais na última coluna.
}

check-label-three-in-a-row = Ainda procura três em linha
check-fault-three-in-a-row = { $certainty ->
   *[SURE] Seu programa ainda procura três em linha.
    [POSITION] A partir desta posição, seu programa ainda procura três em linha.
    [PERHAPS] Talvez seu programa ainda procure três em linha.
}

check-label-draw-before-win = Declara empate no tabuleiro cheio antes de procurar uma linha
check-fault-draw-before-win = { $certainty ->
   *[SURE] Seu programa declara empate no tabuleiro cheio antes de procurar uma linha.
    [POSITION] A partir desta posição, seu programa declara empate no tabuleiro cheio antes de procurar uma linha.
    [PERHAPS] Talvez seu programa declare empate no tabuleiro cheio antes de procurar uma linha.
}

check-label-moves-twice = Dá a segunda jogada ao lado que fez a primeira
check-fault-moves-twice = { $certainty ->
   *[SURE] Seu programa dá a segunda jogada ao lado que fez a primeira.
    [POSITION] A partir desta posição, seu programa dá a segunda jogada ao lado que fez a primeira.
    [PERHAPS] Talvez seu programa dê a segunda jogada ao lado que fez a primeira.
}

check-label-turn-never-passes = Deixa um só lado fazer todas as jogadas
check-fault-turn-never-passes = { $certainty ->
   *[SURE] Seu programa deixa um só lado fazer todas as jogadas.
    [POSITION] A partir desta posição, seu programa deixa um só lado fazer todas as jogadas.
    [PERHAPS] Talvez seu programa deixe um só lado fazer todas as jogadas.
}

check-label-no-gravity = Testa todas as casas vazias, como no jogo da velha
check-fault-no-gravity = { $certainty ->
   *[SURE] Seu programa testa todas as casas vazias, como no jogo da velha.
    [POSITION] A partir desta posição, seu programa testa todas as casas vazias, como no jogo da velha.
    [PERHAPS] Talvez seu programa teste todas as casas vazias, como no jogo da velha.
}

check-fix-rows = Teste todas as fileiras. Se você já faz isso, veja se fileiras e colunas não estão trocadas.
check-fix-columns = Teste todas as colunas. Se você já faz isso, veja se fileiras e colunas não estão trocadas.
check-fix-rising-diagonals = Há dois tipos de diagonal. Teste aquele em que cada passo para a direita é também um passo para cima no tabuleiro.
check-fix-falling-diagonals = Há dois tipos de diagonal. Teste aquele em que cada passo para a direita é também um passo para baixo no tabuleiro.
check-fix-loop-bounds = Olhe os limites dos laços no seu teste de vitória. Um deles termina um passo antes ou começa um passo depois do que deveria.
check-fix-three-in-a-row = Defina o comprimento da linha em um só lugar e use esse valor nas quatro direções.
check-fix-draw-before-win = A última peça pode vencer. Procure primeiro uma linha, e só veja se o tabuleiro está cheio se não houver nenhuma.
check-fix-moves-twice = Play recebe o lado que joga em seguida. Depois da primeira jogada, é o outro lado.
check-fix-turn-never-passes = Cada chamada de Play precisa passar a vez para o outro lado. Isso também vale para a primeira jogada.
check-fix-no-gravity = Percorra as colunas e ponha a peça na casa vazia mais baixa de cada uma.

check-example-moves-again = { $count ->
    [one] Depois da jogada { $moves }, o programa deixa { $colour } jogar de novo:
   *[other] Depois das jogadas { $moves }, o programa deixa { $colour } jogar de novo:
}
check-example-mid-air = { $count ->
    [one] Depois da jogada { $moves }, o programa testa uma peça solta no ar:
   *[other] Depois das jogadas { $moves }, o programa testa uma peça solta no ar:
}
check-example-shortest = { $count ->
    [one] A partida mais curta em que o programa erra tem a jogada { $moves }.
   *[other] A partida mais curta em que o programa erra tem as jogadas { $moves }.
}
check-example-only-three = { $colour } só tem três em linha, e o programa declara vitória:
check-example-called-draw = { $colour } venceu, e o programa declara empate:
check-example-plays-on = { $colour } venceu, e o programa continua jogando:

check-matches-allowing-for = { $count ->
    [one] O relatório inteiro confere, exceto por este erro:
   *[other] O relatório inteiro confere, exceto por estes erros:
}
check-rest-matches-allowing-for = { $count ->
    [one] O resto do relatório confere, exceto por este erro:
   *[other] O resto do relatório confere, exceto por estes erros:
}
check-mistake-and-hint = { $mistake }: { $hint }.

check-label-tries-every-move = Sem vitória obrigatória
check-hint-tries-every-move = seu programa testa todas as jogadas, mesmo quando há uma que vence

check-label-takes-wins = Com vitória obrigatória
check-hint-takes-wins = no seu programa, quem pode vencer não faz nenhuma outra jogada

check-label-sign-reversed = Sinal invertido
check-hint-sign-reversed = o saldo é o número de vitórias de Vermelho menos as de Azul

check-label-minus-signs-dropped = Sinais de menos omitidos
check-hint-minus-signs-dropped = o saldo de vitórias é negativo quando Azul vence mais partidas

check-label-colours-swapped = Vitórias de Vermelho e de Azul trocadas
check-hint-colours-swapped = veja a qual contador cada vitória é somada

check-label-first-call = Primeira chamada não contada
check-hint-first-call = a chamada da jogada na própria coluna também conta

check-label-calls-run-on = Chamadas acumuladas de uma coluna para outra
check-hint-calls-run-on = zere esse contador a cada coluna

check-label-wins-run-on = Vitórias acumuladas de uma coluna para outra
check-hint-wins-run-on = zere esses contadores a cada coluna

check-label-columns-from-one = Colunas contadas a partir de 1
check-hint-columns-from-one = o exercício conta a partir de 0

check-label-overflow = Contagens que estouram os 32 bits
check-hint-overflow = use um tipo inteiro com mais bits

check-columns-renumbered = Seu relatório conta as colunas a partir de 1. Aqui elas são contadas a partir de 0.
check-column-missing = Coluna { $column }: está livre, mas não aparece no seu relatório
check-column-unplayable = Coluna { $column }: aparece no seu relatório, mas não dá para jogar nela
check-figure-wrong = Coluna { $column }: { $figure }: você tem { $reported }, e o certo é { $expected }
check-figure-missing = Coluna { $column }: { $figure }: falta no seu relatório, e o certo é { $expected }

check-not-checked = Não conferido: { $item }.
check-uncompared-figure = { $figure }, pois esse dado não foi encontrado no seu relatório
check-uncompared-line = linha { $line }, { $excerpt }
check-more-items = mais { $count }

check-advice-fuller-report = Aqui, erros diferentes podem produzir os mesmos números. Para identificar o seu, confira um relatório do tabuleiro vazio de 3x3 ou 4x4, com as chamadas e as vitórias dos dois lados.
check-advice-this-call = Então o erro está na chamada de Play para este próprio tabuleiro. Veja se ela encerra a partida aqui e como soma os resultados das chamadas que faz.
check-advice-untried-columns = Se o seu programa não testa nenhuma outra coluna aqui, veja como ele detecta uma coluna cheia.
check-advice-board-size = Confira o tamanho do tabuleiro e como o seu programa detecta uma coluna cheia.
check-advice-game-ends = A coluna { $column } encerra a partida, então não há nível mais fundo: Play deve retornar { $value } de imediato.
check-advice-judge-board = Veja como o seu programa avalia o tabuleiro depois dessa jogada.
