openings-heading = Aberturas
openings-leave = Voltar à lista
openings-start = Ao início
openings-back = Voltar
openings-most-played = Mais jogada
openings-drill = Praticar com { $colour }
openings-figures = Partidas por coluna
openings-games = Partidas
openings-your-games = Suas partidas
openings-games-of = Partidas de { $name }
openings-won = Vitória
openings-drawn = Empate
openings-lost = Derrota
openings-symmetric = ↔ conta junto com seu reflexo, à esquerda.
openings-column = { $count ->
    [0] Coluna { $column }: { $count } partidas.
    [one] Coluna { $column }: { $count } partida.
   *[other] Coluna { $column }: { $count } partidas.
}
openings-column-mirrored = A coluna { $column } conta junto com seu reflexo, a coluna { $other }.
openings-reached = { $count ->
    [one] { $count } partida chegou a esta posição.
   *[other] { $count } partidas chegaram a esta posição.
}
openings-results = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
openings-results-with-unfinished = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }, não terminadas: { $unfinished }.
openings-stopped = { $count ->
    [one] Dessas, { $count } não passou daqui.
   *[other] Dessas, { $count } não passaram daqui.
}
openings-none-here = Nenhuma destas partidas chegou a esta posição.
openings-none-pass = Nenhuma partida corresponde às escolhas abaixo.
openings-none-saved = Ainda não há partidas para contar neste tabuleiro. Jogue ou importe algumas, e os resultados aparecerão aqui.
openings-friend-waiting = Aqui é a sua vez em uma partida em andamento, por isso a melhor jogada está oculta.
openings-player = Partidas de
openings-opponent = Contra
openings-anyone = Qualquer pessoa
openings-unnamed = Sem nome
openings-side = Lado
openings-side-either = Os dois lados
openings-side-first = Começou
openings-side-second = Não começou
openings-left-out = { $count ->
    [one] Estas escolhas deixam de fora { $count } partida.
   *[other] Estas escolhas deixam de fora { $count } partidas.
}
openings-both-sides = Se os dois lados de uma partida correspondem, o resultado conta para quem começou.
openings-counting = Ordens de jogadas que chegam à mesma posição contam juntas, e os reflexos também. Quem começou aparece como { $colour }.
openings-mistakes = Erros mais comuns
openings-mistakes-found = Onde uma vitória ou um empate mais vezes escapou, nas primeiras { $count } jogadas de uma partida.
openings-mistakes-yours = Onde você mais deixou escapar uma vitória ou um empate, nas primeiras { $count } jogadas de uma partida.
openings-mistakes-none = O lado escolhido não deixou escapar nenhuma vitória nem empate nas primeiras { $count } jogadas destas partidas.
openings-mistakes-unproven = Algumas posições das primeiras { $count } jogadas não foram resolvidas a tempo, então podem faltar erros aqui.
openings-mistakes-working = Verificando as primeiras jogadas destas partidas…
openings-mistakes-failed = Não foi possível verificar as jogadas.
openings-mistake-count = { $count ->
    [one] Escapou { $count } vez em { $total }.
   *[other] Escapou { $count } vezes em { $total }.
}
openings-mistake-played = O erro habitual é a coluna { $column }.
openings-mistake-keeps-win = A coluna { $column } mantém a vitória.
openings-mistake-holds-draw = A coluna { $column } segura o empate.
openings-show-position = Ver a posição
openings-list = Partidas que chegaram a esta posição
