course-wins-now-title = Quatro em linha

course-wins-now-1-task = Faça quatro em linha
course-wins-now-1-text = Você é { $red }, e o computador é { $black }. Escolha uma coluna para soltar a quarta peça em cima das suas três.
course-wins-now-1-success = Quem faz quatro em linha vence a partida. Aperte “Próximo”.
course-wins-now-1-hint = Suas três peças estão empilhadas na coluna { $column_4 }.

course-wins-now-2-task = Faça quatro na horizontal
course-wins-now-2-text = Uma linha também pode ser horizontal. Ela pode ter um buraco, que uma peça preenche.
course-wins-now-2-success = Sua peça preencheu o buraco.
course-wins-now-2-hint = Olhe a fileira de baixo.

course-wins-now-3-task = Faça quatro na diagonal
course-wins-now-3-text = Também há linhas na diagonal, e essas são as mais difíceis de notar. A peça sempre cai na casa vazia mais baixa.
course-wins-now-3-success = Antes de cada jogada, procure uma vitória como esta.
course-wins-now-3-hint = Comece pela sua peça no canto de baixo, à esquerda, e vá subindo para a direita.

course-must-block-title = O bloqueio

course-must-block-1-task = Impeça a vitória do computador
course-must-block-1-text = Uma ameaça é uma casa vazia que completaria uma linha. O computador tem uma, então ocupe essa casa primeiro.
course-must-block-1-success = Bloqueou! Depois de cada jogada do computador, pense: o que ele ameaça?
course-must-block-1-hint = O computador tem três peças empilhadas.

course-must-block-2-task = Encontre a ameaça e bloqueie
course-must-block-2-text = Uma ameaça pode se esconder no meio de uma linha.
course-must-block-2-success = Você preencheu o buraco antes do computador.
course-must-block-2-hint = Olhe a fileira de baixo.

course-must-block-3-task = Bloqueie a diagonal
course-must-block-3-text = O computador tem três peças em uma diagonal e pode pôr a quarta na próxima jogada.
course-must-block-3-success = Bloqueou! Confira as duas diagonais que passam pela última peça jogada.
course-must-block-3-hint = A partir do topo da coluna { $column_3 }, siga as peças do computador, descendo para a direita.

course-must-block-4-task = Bloquear ou vencer?
course-must-block-4-text = Cada lado tem uma ameaça, e é a sua vez.
course-must-block-4-success = Não é preciso bloquear quando você pode vencer primeiro.
course-must-block-4-hint = Olhe as suas próprias peças na fileira de baixo.

course-under-threat-title = Nunca embaixo da ameaça

course-under-threat-1-task = Jogue em uma coluna segura
course-under-threat-1-text = O computador tem uma ameaça na segunda fileira, ainda alta demais para alcançar. Não preencha a casa embaixo dela.
course-under-threat-1-success = Jogada segura. Uma peça na coluna { $column_2 } teria servido de degrau para o computador vencer.
course-under-threat-1-hint = As três peças do computador na segunda fileira apontam para a coluna { $column_2 }.

course-under-threat-2-task = Jogue em uma coluna segura
course-under-threat-2-text = Antes de cada jogada, olhe a casa acima da sua. Ela completaria uma linha do computador?
course-under-threat-2-success = Jogada segura. A coluna { $column_5 } teria deixado o computador completar uma linha na diagonal.
course-under-threat-2-hint = A partir do canto de baixo, à direita, siga a diagonal do computador, subindo para a esquerda.

course-under-threat-3-task = Mantenha a sua ameaça
course-under-threat-3-text = Você tem uma ameaça na terceira fileira da coluna { $column_4 }. Se jogar embaixo dela, o computador pode bloqueá-la.
course-under-threat-3-success = Agora o computador tem que ficar fora da coluna { $column_4 }.
course-under-threat-3-hint = Não mexa na coluna { $column_4 }: assim o computador tem que ficar fora dela.

course-two-threats-title = Duas ameaças de uma vez

course-two-threats-1-task = Crie duas ameaças de uma vez
course-two-threats-1-text = Uma jogada só pode bloquear uma ameaça. Faça três em linha com as duas pontas livres.
course-two-threats-1-success = O computador pode bloquear uma ponta, e você vence na outra.
course-two-threats-1-hint = Jogue bem ao lado das suas duas peças na fileira de baixo.

course-two-threats-2-task = Impeça a mesma armadilha
course-two-threats-2-text = Agora você é { $black }, e o computador tem duas peças em linha, com espaço nas duas pontas.
course-two-threats-2-success = Com uma ponta fechada, o computador só pode criar uma ameaça ali.
course-two-threats-2-hint = Jogue bem ao lado das duas peças do computador na fileira de baixo.

course-two-threats-3-task = Encontre a ameaça dupla
course-two-threats-3-text = As duas peças não precisam estar juntas. Qual jogada dá duas ameaças a você?
course-two-threats-3-success = Você preencheu o buraco, e as duas pontas ficaram livres.
course-two-threats-3-hint = Olhe entre as suas peças na fileira de baixo.

course-stacked-threats-title = Uma ameaça sobre a outra

course-stacked-threats-1-task = Empilhe duas ameaças
course-stacked-threats-1-text = Duas ameaças também vencem quando uma fica logo acima da outra. Com uma jogada em outra coluna, você cria duas na coluna { $column_2 }.
course-stacked-threats-1-success = O computador tem que bloquear a de baixo, e isso serve de degrau para você chegar à de cima.
course-stacked-threats-1-hint = Uma mesma casa faz parte da sua linha na fileira de baixo e da sua diagonal.

course-stacked-threats-2-task = Empilhe duas ameaças
course-stacked-threats-2-text = Procure uma casa que aumente uma linha horizontal e também uma diagonal.
course-stacked-threats-2-success = O bloqueio na coluna { $column_5 } serve de degrau para você vencer.
course-stacked-threats-2-hint = Siga a sua diagonal, descendo para a direita.

course-forcing-moves-title = Jogadas forçantes

course-forcing-moves-1-task = Force um bloqueio a seu favor
course-forcing-moves-1-text = Com uma ameaça que tem que ser bloqueada, você escolhe a jogada do computador. Faça com que ele jogue na coluna { $column_2 }.
course-forcing-moves-1-success = O computador tem que bloquear a coluna { $column_2 }, e a sua peça vai cair em cima da dele.
course-forcing-moves-1-hint = Forme uma linha de três peças na fileira de baixo, com um buraco na coluna { $column_2 }.

course-forcing-moves-2-task = Termine a sequência
course-forcing-moves-2-text = O computador bloqueou. Agora encontre a jogada que não tem defesa.
course-forcing-moves-2-success = O bloqueio forçado deu a você a casa para criar duas ameaças empilhadas.
course-forcing-moves-2-hint = Jogue em cima da peça que bloqueou.

course-forcing-moves-3-task = Comece a sua própria sequência
course-forcing-moves-3-text = Antes de jogar, imagine cada ameaça e o bloqueio dela. Uma das sequências termina em duas ameaças.
course-forcing-moves-3-success = Depois do bloqueio na coluna { $column_6 }, a coluna { $column_5 } dá duas ameaças a você.
course-forcing-moves-3-hint = Faça o computador bloquear na coluna { $column_6 }.

course-centre-title = O centro

course-centre-1-task = Comece com a melhor jogada
course-centre-1-text = Toda linha horizontal ou diagonal passa pela coluna do meio. As peças dali são as que fazem parte de mais linhas.
course-centre-1-success = Essa casa faz parte de sete linhas, e a de um canto, só de três.
course-centre-1-hint = Comece na coluna do meio.

course-centre-2-task = Lute pelo centro
course-centre-2-text = Você é { $black }, e o computador começou no meio. As casas logo acima fazem parte de ainda mais linhas.
course-centre-2-success = Essa casa faz parte de dez linhas.
course-centre-2-hint = Jogue em cima da peça do computador.

course-centre-3-task = Sem ameaças? Ocupe o centro
course-centre-3-text = Quando não há como vencer nem o que bloquear, uma casa central costuma ser a melhor.
course-centre-3-success = Nenhuma casa faz parte de mais linhas do que essa: são treze.
course-centre-3-hint = Ocupe a terceira fileira da coluna do meio.

course-odd-and-even-title = Fileiras ímpares e pares

course-odd-and-even-1-task = Crie uma ameaça na fileira 3
course-odd-and-even-1-text = Conte as fileiras de baixo para cima. Conforme o tabuleiro enche, quem joga primeiro, { $red }, costuma ficar com as fileiras ímpares: 1, 3 e 5.
course-odd-and-even-1-success = Agora fique fora da coluna { $column_4 }. Daqui você pode forçar a vitória, mas isso leva muitas jogadas.
course-odd-and-even-1-hint = Aumente a sua diagonal que começa na base da coluna { $column_2 }.

course-odd-and-even-2-task = Crie uma ameaça na fileira 2
course-odd-and-even-2-text = Quem joga em segundo, { $black }, costuma ficar com as fileiras pares: 2, 4 e 6. Você é { $black }, então crie sua ameaça em uma delas.
course-odd-and-even-2-success = Agora fique fora da coluna { $column_4 }. Daqui você pode forçar a vitória, mas isso leva muitas jogadas.
course-odd-and-even-2-hint = Aumente a sua diagonal que começa na base da coluna { $column_3 }.

course-zugzwang-title = Zugzwang: sem jogada segura

course-zugzwang-1-task = Não deixe nenhuma jogada segura
course-zugzwang-1-text = Zugzwang é ter que jogar quando todas as jogadas perdem. Você tem uma ameaça na fileira 3 da coluna { $column_1 }.
course-zugzwang-1-success = Só sobrou a coluna { $column_1 } para o computador, e ele tem que jogar embaixo da sua ameaça.
course-zugzwang-1-hint = Ocupe a última casa fora da coluna { $column_1 }.

course-zugzwang-2-task = Espere ele ficar sem saída
course-zugzwang-2-text = Você é { $black } e tem uma ameaça na fileira 4 da coluna { $column_3 }. Responda em cima de cada jogada para ficar com as fileiras pares.
course-zugzwang-2-success = Continue respondendo em cima das peças do computador, e no fim a sua ameaça vai vencer.
course-zugzwang-2-hint = Jogue em cima da última peça do computador.

course-opening-title = Como abrir a partida

course-opening-1-task = Mantenha a vitória
course-opening-1-text = Quem joga primeiro sempre pode vencer se começar no meio. Se o computador jogar em cima da sua peça, faça o mesmo com ele.
course-opening-1-success = Essa é a única jogada que mantém a vitória.
course-opening-1-hint = Continue na coluna do meio.

course-opening-2-task = O centro está cheio
course-opening-2-text = Agora construa ao lado dele.
course-opening-2-success = As duas colunas ao lado do centro mantêm a vitória.
course-opening-2-hint = Jogue bem ao lado da coluna do meio.

course-opening-3-task = Responda à jogada ao seu lado
course-opening-3-text = Quando o computador começar ao seu lado, vá para o lado livre e deixe um espaço.
course-opening-3-success = Isso mantém a vitória. Em “Abertura”, na barra de opções, você treina muitas outras posições assim.
course-opening-3-hint = Vá para a direita, mas sem encostar na sua peça.

course-opening-4-task = Responda a um começo fraco
course-opening-4-text = Você é { $black }, e o computador não jogou no centro. Fique perto do meio.
course-opening-4-success = Com jogo perfeito, daqui você não perde.
course-opening-4-hint = Jogue na coluna do meio ou bem ao lado dela.

course-net-wins-title = O que o saldo conta

course-net-wins-1-task = Jogue no maior saldo de vitórias
course-net-wins-1-text = “Analisar” joga até o fim todos os caminhos possíveis da partida. O saldo de vitórias embaixo de uma coluna é o número de vitórias de { $red } menos o de { $black }.
course-net-wins-1-success = A coluna { $column_2 } tem um só caminho, e nele você vence: 1 − 0 = +1.
course-net-wins-1-hint = A coluna { $column_5 } leva a uma vitória, uma derrota e um empate, então o saldo dela é 0.

course-net-wins-2-task = Ignore os números e vença
course-net-wins-2-text = Uma partida mais longa tem mais caminhos, por isso pode acumular um número grande.
course-net-wins-2-success = Uma vitória imediata encerra a partida, por isso conta só +1.
course-net-wins-2-hint = Olhe a fileira de cima.

course-net-wins-3-task = Encontre a melhor jogada
course-net-wins-3-text = No saldo de vitórias, partidas mal jogadas contam tanto quanto as bem jogadas. Um adversário de verdade escolhe a melhor resposta.
course-net-wins-3-success = O número mais baixo era a única jogada segura. O curso termina aqui, e “Próximo” leva aos desafios.
course-net-wins-3-hint = O computador tem uma ameaça na fileira 3.
