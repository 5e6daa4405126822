level-random = Aleatório
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-perfect = Perfeito
level-numbered = Nível { $number }

verdict-wins = { $colour } vence
verdict-wins-in = { $colour } vence em { $moves }
verdict-has-won = { $colour } venceu
verdict-draw = Empate
verdict-not-proven = Não provado

lean-towards = tende para { $colour }
lean-even = incerto

explain-completes-line = Esta jogada completa uma linha e vence.
explain-had-to-block = { $side ->
    [YOU] Você precisava bloquear a coluna { $column }, onde o computador agora pode vencer.
    [COMPUTER] O computador precisava bloquear a coluna { $column }, onde você agora pode vencer.
   *[colour] { $side } precisava bloquear a coluna { $column }, onde { $opponent } agora pode vencer.
}
explain-blocks = { $side ->
    [YOU] Isso bloqueia a sua linha na coluna { $column }.
    [COMPUTER] Isso bloqueia a linha do computador na coluna { $column }.
   *[colour] Isso bloqueia a linha de { $side } na coluna { $column }.
}
explain-no-safe-move = { $side ->
    [YOU] Você não tinha mais jogada segura, e agora o computador pode vencer na coluna { $column }.
    [COMPUTER] O computador não tinha mais jogada segura, e agora você pode vencer na coluna { $column }.
   *[colour] { $side } não tinha mais jogada segura, e agora { $opponent } pode vencer na coluna { $column }.
}
explain-lets-win-above = { $side ->
    [YOU] Isso deixa você vencer logo acima desta peça, na coluna { $column }.
    [COMPUTER] Isso deixa o computador vencer logo acima desta peça, na coluna { $column }.
   *[colour] Isso deixa { $side } vencer logo acima desta peça, na coluna { $column }.
}
explain-wins-soon = { $side ->
    [YOU] Isso vence em { $moves } jogadas, contando esta, não importa como você responda.
    [COMPUTER] Isso vence em { $moves } jogadas, contando esta, não importa como o computador responda.
   *[colour] Isso vence em { $moves } jogadas, contando esta, não importa como { $side } responda.
}
explain-delays-quick-loss = { $side ->
    [YOU] Nenhuma jogada resiste por mais tempo, mas você ainda pode vencer em { $moves } jogadas.
    [COMPUTER] Nenhuma jogada resiste por mais tempo, mas o computador ainda pode vencer em { $moves } jogadas.
   *[colour] Nenhuma jogada resiste por mais tempo, mas { $side } ainda pode vencer em { $moves } jogadas.
}
explain-lets-win-soon = { $side ->
    [YOU] Isso deixa você vencer em { $moves } jogadas.
    [COMPUTER] Isso deixa o computador vencer em { $moves } jogadas.
   *[colour] Isso deixa { $side } vencer em { $moves } jogadas.
}
explain-lets-win-soon-from = { $side ->
    [YOU] Isso deixa você vencer em { $moves } jogadas, começando pela coluna { $column }.
    [COMPUTER] Isso deixa o computador vencer em { $moves } jogadas, começando pela coluna { $column }.
   *[colour] Isso deixa { $side } vencer em { $moves } jogadas, começando pela coluna { $column }.
}
explain-only-draw = { $side ->
    [YOU] Só esta jogada segura o empate. Depois de qualquer outra coluna, você pode forçar a vitória.
    [COMPUTER] Só esta jogada segura o empate. Depois de qualquer outra coluna, o computador pode forçar a vitória.
   *[colour] Só esta jogada segura o empate. Depois de qualquer outra coluna, { $side } pode forçar a vitória.
}
explain-holds-draw = { $side ->
    [YOU] { $count ->
        [one] Isso segura o empate. Depois da coluna { $columns }, você pode forçar a vitória.
       *[other] Isso segura o empate. Depois das colunas { $columns }, você pode forçar a vitória.
    }
    [COMPUTER] { $count ->
        [one] Isso segura o empate. Depois da coluna { $columns }, o computador pode forçar a vitória.
       *[other] Isso segura o empate. Depois das colunas { $columns }, o computador pode forçar a vitória.
    }
   *[colour] { $count ->
        [one] Isso segura o empate. Depois da coluna { $columns }, { $side } pode forçar a vitória.
       *[other] Isso segura o empate. Depois das colunas { $columns }, { $side } pode forçar a vitória.
    }
}
explain-wastes-threat = { $side ->
    [YOU] Isso deixa o computador ocupar a casa acima desta peça, na coluna { $column }, onde você teria vencido.
    [COMPUTER] Isso deixa você ocupar a casa acima desta peça, na coluna { $column }, onde o computador teria vencido.
   *[colour] Isso deixa { $opponent } ocupar a casa acima desta peça, na coluna { $column }, onde { $side } teria vencido.
}
explain-holds-out = Esta jogada é a que mais resiste.
explain-faces-zugzwang = { $side ->
    [YOU] Você não deve jogar embaixo da casa vencedora do computador na coluna { $column }, e no fim ficará sem outras jogadas.
    [COMPUTER] O computador não deve jogar embaixo da sua casa vencedora na coluna { $column }, e no fim ficará sem outras jogadas.
   *[colour] { $side } não deve jogar embaixo da casa vencedora de { $opponent } na coluna { $column }, e no fim ficará sem outras jogadas.
}
explain-holds-out-for-mistake = { $side ->
    [YOU] Esta jogada é a que mais resiste, e você ainda pode errar.
    [COMPUTER] Esta jogada é a que mais resiste, e o computador ainda pode errar.
   *[colour] Esta jogada é a que mais resiste, e { $side } ainda pode errar.
}
explain-distant-win = { $side ->
    [YOU] Depois disso, você pode forçar a vitória, mas o motivo está muitas jogadas à frente.
    [COMPUTER] Depois disso, o computador pode forçar a vitória, mas o motivo está muitas jogadas à frente.
   *[colour] Depois disso, { $side } pode forçar a vitória, mas o motivo está muitas jogadas à frente.
}
explain-distant-draw = Depois disso, dá empate se ninguém errar.
explain-not-proven = O resultado desta jogada está longe demais para ser provado.

explain-now-two-threats = { $side ->
    [YOU] Agora você pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
    [COMPUTER] Agora o computador pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
   *[colour] Agora { $side } pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
}
explain-now-stacked-threats = { $side ->
    [YOU] Agora você pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
    [COMPUTER] Agora o computador pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
   *[colour] Agora { $side } pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
}
explain-now-forcing-moves = { $side ->
    [YOU] Agora você precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
    [COMPUTER] Agora o computador precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
   *[colour] Agora { $side } precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
}
explain-now-zugzwang-later = { $side ->
    [YOU] Agora você não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
    [COMPUTER] Agora o computador não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
   *[colour] Agora { $side } não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
}
explain-now-zugzwang = { $side ->
    [YOU] Agora o computador tem que jogar embaixo de uma casa onde você pode vencer.
    [COMPUTER] Agora você tem que jogar embaixo de uma casa onde o computador pode vencer.
   *[colour] Agora { $opponent } tem que jogar embaixo de uma casa onde { $side } pode vencer.
}

explain-lets-reply = { $side ->
    [YOU] Isso deixa você jogar na coluna { $column }.
    [COMPUTER] Isso deixa o computador jogar na coluna { $column }.
   *[colour] Isso deixa { $side } jogar na coluna { $column }.
}
explain-then-two-threats = { $side ->
    [YOU] Aí você pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
    [COMPUTER] Aí o computador pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
   *[colour] Aí { $side } pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
}
explain-then-stacked-threats = { $side ->
    [YOU] Aí você pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
    [COMPUTER] Aí o computador pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
   *[colour] Aí { $side } pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
}
explain-then-forcing-moves = { $side ->
    [YOU] Aí você precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
    [COMPUTER] Aí o computador precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
   *[colour] Aí { $side } precisa bloquear a coluna { $column } e seguir bloqueando até ser tarde demais.
}
explain-then-zugzwang-later = { $side ->
    [YOU] Aí você não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
    [COMPUTER] Aí o computador não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
   *[colour] Aí { $side } não deve jogar embaixo da casa vencedora na coluna { $column }, mas ficará sem outras jogadas.
}
explain-then-zugzwang = { $side ->
    [YOU] Aí o computador tem que jogar embaixo de uma casa onde você pode vencer.
    [COMPUTER] Aí você tem que jogar embaixo de uma casa onde o computador pode vencer.
   *[colour] Aí { $opponent } tem que jogar embaixo de uma casa onde { $side } pode vencer.
}

explain-too-late-two-threats = { $side ->
    [YOU] É tarde demais: você pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
    [COMPUTER] É tarde demais: o computador pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
   *[colour] É tarde demais: { $side } pode vencer na coluna { $column } ou na { $other_column }, e só dá para bloquear uma.
}
explain-too-late-stacked-threats = { $side ->
    [YOU] É tarde demais: você pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
    [COMPUTER] É tarde demais: o computador pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
   *[colour] É tarde demais: { $side } pode vencer na coluna { $column } e, se houver bloqueio, logo acima.
}

explain-stops-two-threats = { $side ->
    [YOU] Isso impede que você jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
    [COMPUTER] Isso impede que o computador jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
   *[colour] Isso impede que { $side } jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
}
explain-stops-stacked-threats = { $side ->
    [YOU] Isso impede que você jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
    [COMPUTER] Isso impede que o computador jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
   *[colour] Isso impede que { $side } jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
}
explain-stops-forcing-moves = { $side ->
    [YOU] Isso impede que você jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
    [COMPUTER] Isso impede que o computador jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
   *[colour] Isso impede que { $side } jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
}
explain-lasting-threat = { $side ->
    [YOU] Isso dá ao computador uma casa vencedora na coluna { $column }, e você não deve jogar embaixo dela.
    [COMPUTER] Isso dá a você uma casa vencedora na coluna { $column }, e o computador não deve jogar embaixo dela.
   *[colour] Isso dá a { $opponent } uma casa vencedora na coluna { $column }, e { $side } não deve jogar embaixo dela.
}
explain-forces-block = { $side ->
    [YOU] Isso obriga você a bloquear a coluna { $column }.
    [COMPUTER] Isso obriga o computador a bloquear a coluna { $column }.
   *[colour] Isso obriga { $side } a bloquear a coluna { $column }.
}
explain-centre = Comece pelo centro: é por ele que passam mais linhas.

explain-holds-out-stops-two-threats = { $side ->
    [YOU] Esta jogada é a que mais resiste, e impede que você jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
    [COMPUTER] Esta jogada é a que mais resiste, e impede que o computador jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
   *[colour] Esta jogada é a que mais resiste, e impede que { $side } jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
}
explain-holds-out-stops-stacked-threats = { $side ->
    [YOU] Esta jogada é a que mais resiste, e impede que você jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
    [COMPUTER] Esta jogada é a que mais resiste, e impede que o computador jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
   *[colour] Esta jogada é a que mais resiste, e impede que { $side } jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
}
explain-holds-out-stops-forcing-moves = { $side ->
    [YOU] Esta jogada é a que mais resiste, e impede que você jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
    [COMPUTER] Esta jogada é a que mais resiste, e impede que o computador jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
   *[colour] Esta jogada é a que mais resiste, e impede que { $side } jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
}
explain-holds-out-lasting-threat = { $side ->
    [YOU] Esta jogada é a que mais resiste, e dá ao computador uma casa vencedora na coluna { $column }. Você não deve jogar embaixo dessa casa.
    [COMPUTER] Esta jogada é a que mais resiste, e dá a você uma casa vencedora na coluna { $column }. O computador não deve jogar embaixo dessa casa.
   *[colour] Esta jogada é a que mais resiste, e dá a { $opponent } uma casa vencedora na coluna { $column }. { $side } não deve jogar embaixo dessa casa.
}
explain-holds-out-forces-block = { $side ->
    [YOU] Esta jogada é a que mais resiste, e obriga você a bloquear a coluna { $column }.
    [COMPUTER] Esta jogada é a que mais resiste, e obriga o computador a bloquear a coluna { $column }.
   *[colour] Esta jogada é a que mais resiste, e obriga { $side } a bloquear a coluna { $column }.
}

clue-wins-now = você pode vencer de imediato.
clue-two-threats = você pode criar duas formas de vencer ao mesmo tempo.
clue-stacked-threats = você pode criar duas casas vencedoras, uma acima da outra.
clue-forcing-moves = você pode vencer com jogadas que sempre exigem bloqueio.
clue-zugzwang = você pode deixar o outro lado sem jogadas seguras.
clue-wins-soon = você pode vencer em { $moves } jogadas.
clue-lasting-threat = você pode preparar uma casa que completaria a sua linha mais tarde.
clue-forces-block = tente uma jogada que exija bloqueio.
clue-centre = procure a casa por onde passam mais linhas.

clue-block-computer = veja onde o computador poderia vencer na próxima jogada e bloqueie.
clue-block-colour = veja onde { $colour } poderia vencer na próxima jogada e bloqueie.
clue-look-above-computer = olhe a casa acima de cada jogada. O computador poderia vencer ali?
clue-look-above-colour = olhe a casa acima de cada jogada. { $colour } poderia vencer ali?
clue-keep-out-computer = evite a coluna { $column }, senão o computador pode vencer logo acima da sua peça.
clue-keep-out-colour = evite a coluna { $column }, senão { $colour } pode vencer logo acima da sua peça.
clue-stop-two-threats-computer = o computador está prestes a criar duas formas de vencer ao mesmo tempo.
clue-stop-two-threats-colour = { $colour } está prestes a criar duas formas de vencer ao mesmo tempo.
clue-stop-stacked-threats-computer = o computador está prestes a criar duas casas vencedoras, uma acima da outra.
clue-stop-stacked-threats-colour = { $colour } está prestes a criar duas casas vencedoras, uma acima da outra.
clue-stop-forcing-moves-computer = o computador está prestes a vencer com jogadas que sempre exigem bloqueio.
clue-stop-forcing-moves-colour = { $colour } está prestes a vencer com jogadas que sempre exigem bloqueio.
clue-stop-zugzwang = você está prestes a ficar sem jogadas seguras.

best-line-move = { $side ->
    [YOU] Você jogaria na coluna { $column }.
    [COMPUTER] O computador jogaria na coluna { $column }.
   *[colour] { $side } jogaria na coluna { $column }.
}
best-line-winning-move = { $side ->
    [YOU] Você jogaria na coluna { $column } e venceria.
    [COMPUTER] O computador jogaria na coluna { $column } e venceria.
   *[colour] { $side } jogaria na coluna { $column } e venceria.
}
best-line-drawing-move = { $side ->
    [YOU] Você jogaria na coluna { $column }, e daria empate.
    [COMPUTER] O computador jogaria na coluna { $column }, e daria empate.
   *[colour] { $side } jogaria na coluna { $column }, e daria empate.
}
