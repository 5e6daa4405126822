tutor-task-win = Encontre a jogada que vence.
tutor-task-defend = Você está em perigo. Encontre a única defesa.
tutor-task-see-why-all-lose = Aqui todas as colunas perdem. Jogue em uma para ver por quê.
tutor-task-hold-out = A partida está perdida. Encontre uma jogada que resista o máximo possível.
tutor-task-start-opening = Quem começa sempre pode vencer. Faça cada jogada de modo que você ainda possa vencer.
tutor-task-keep-win = Encontre uma jogada que mantenha a vitória.
tutor-task-play-on = Você manteve a vitória durante toda a abertura! Continue jogando ou aperte “Próximo”.
tutor-task-win-in-the-end = Encontre uma jogada que vença no final.
tutor-task-hold-draw = Encontre uma jogada que segure o empate.
tutor-task-strongest-move = Encontre a jogada mais forte.
tutor-task-continue-attack = Continue o ataque.
tutor-task-finish-attack = Agora encontre a jogada que não tem defesa.

tutor-clue-quiet-move = primeiro faça uma jogada tranquila, que prepare uma vitória impossível de evitar.
tutor-clue-stop-quickest-win = impeça a vitória mais rápida do computador.
tutor-clue-none = desta vez não há pista.

tutor-headline-solved = Resolvido!
tutor-headline-well-defended = Boa defesa
tutor-headline-right-so-far = Certo
tutor-headline-right = Certo!
tutor-headline-quicker-win = Há uma vitória mais rápida
tutor-headline-every-column-loses = Todas as colunas perdem
tutor-headline-missed-win = Dava para vencer
tutor-headline-loses = A coluna { $column } perde
tutor-headline-only-draws = A coluna { $column } só empata
tutor-headline-weaker = A coluna { $column } é mais fraca
tutor-headline-wrong = Não é a coluna { $column }

tutor-you-play = Você joga na coluna { $column }.
tutor-you-block = Você bloqueia a coluna { $column }.
tutor-computer-plays = O computador joga na coluna { $column }.
tutor-computer-blocks = O computador bloqueia a coluna { $column }.
tutor-computer-wins = O computador vence na coluna { $column }.
tutor-computer-takes-best-cell = O computador ocupa a melhor casa, na coluna { $column }.

tutor-right = Certo.
tutor-completes-line = Isso completa a sua linha.
tutor-blocks-line = Isso bloqueia a linha do computador.
tutor-avoids-columns = { $count ->
    [one] Na coluna { $columns }, o computador teria vencido logo acima da sua peça.
   *[other] Nas colunas { $columns }, o computador teria vencido logo acima da sua peça.
}
tutor-stops-two-threats = Isso impede que o computador jogue na coluna { $column } e crie duas formas de vencer ao mesmo tempo.
tutor-stops-stacked-threats = Isso impede que o computador jogue na coluna { $column } e crie duas casas vencedoras, uma acima da outra.
tutor-stops-forcing-moves = Isso impede que o computador jogue na coluna { $column } e vença com jogadas que sempre exigem bloqueio.
tutor-stops-zugzwang = Isso impede que o computador jogue na coluna { $column } e deixe você sem jogada segura.
tutor-makes-lasting-threat = Isso dá a você uma casa vencedora na coluna { $column }, e o computador não deve jogar embaixo dela.
tutor-makes-immediate-threat = Isso obriga o computador a bloquear a coluna { $column }.
tutor-opens-in-centre = Esse é o centro, por onde passam mais linhas.
tutor-keeps-win = Isso mantém a vitória.
tutor-wins-in-the-end = A partir daqui você pode forçar a vitória, embora ela esteja muitas jogadas à frente.
tutor-draws = A partir daqui dá empate, se ninguém errar.
tutor-holds-out = Essa jogada resiste bem, e o computador ainda pode errar.
tutor-nothing-much-better = Nenhuma jogada é muito melhor.

tutor-wins-too-slowly = Essa jogada também vence, então não conta como erro. Agora encontre o caminho rápido.
tutor-misses-win-at-once = Você poderia ter vencido de imediato.
tutor-plays-under-threat = Isso deixa o computador vencer logo acima da sua peça.
tutor-lowers-chances = Suas chances agora são de cerca de { $percent }%, e outra coluna mantém { $best_percent }%.

tutor-misses-winning-columns = { $count ->
    [one] A vitória escapou. A coluna { $columns } teria mantido a vitória.
   *[other] A vitória escapou. As colunas { $columns } teriam mantido a vitória.
}
tutor-loses-needed-cell = Era dessa casa que você precisava.
tutor-win-becomes-draw = Você não pode mais forçar a vitória.
tutor-win-becomes-loss = Sua vitória escapou, e no fim o computador pode forçar a dele.
tutor-draw-becomes-loss = A partir daqui ele pode forçar a vitória, embora ela esteja muitas jogadas à frente.

tutor-cost-win-becomes-draw = Você poderia ter forçado a vitória, e agora o jogo perfeito leva ao empate.
tutor-cost-win-becomes-loss = Você poderia ter forçado a vitória, e agora quem pode é o computador.
tutor-cost-draw-becomes-loss = Você poderia ter segurado o empate, e agora o computador pode forçar a vitória.
tutor-cost-slower-win = Você ainda pode forçar a vitória, mas em { $moves } jogadas, quando bastariam { $best_moves }.
tutor-cost-fewer-lines = Pela sua peça passam { $lines } linhas, e pela melhor casa passam { $best_lines }.
tutor-cost-quicker-loss = Agora o computador pode forçar a vitória em { $moves } jogadas, em vez de { $best_moves }.
