saved-heading = Partidas
saved-back = Voltar ao tabuleiro
saved-export = Exportar todas as partidas
saved-import = Importar partidas
saved-erase = Apagar as partidas excluídas
saved-erase-question = Apagar para sempre as partidas excluídas, para liberar espaço?

saved-advice = As partidas ficam guardadas só neste navegador. O arquivo exportado é uma cópia de segurança e serve para levá-las a outro aparelho.
saved-advice-not-persistent = Este navegador pode apagar estas partidas quando precisar de espaço. O arquivo exportado é uma cópia de segurança e serve para levá-las a outro aparelho.
saved-advice-ios = O Safari pode apagar estas partidas depois de uma semana sem visita, e um app na Tela de Início começa sem elas. Exporte as partidas para ter uma cópia de segurança ou para importá-las no app.

saved-record = Seu histórico contra o computador
saved-record-against-level = Contra { $level }: venceu { $won }, perdeu { $lost }, empatou { $drawn }

saved-search = Buscar
saved-search-placeholder = Nome, nota, data ou jogadas
saved-filters = Mostrar
saved-filter-all = Todas ({ $count })
saved-filter-unfinished = Inacabadas ({ $count })
saved-filter-finished = Terminadas ({ $count })
saved-filter-deleted = Excluídas ({ $count })

saved-empty-search = Nenhuma partida corresponde a essa busca.
saved-empty-all = Toda partida em que você faz uma jogada fica guardada aqui.
saved-empty-deleted = As partidas que você excluir ficam aqui, caso você as queira de volta.
saved-empty = Não há nenhuma.
saved-unreadable = { $count ->
    [one] Há mais { $count } partida, que esta versão não consegue ler. Nada foi alterado nem excluído.
   *[other] Há mais { $count } partidas, que esta versão não consegue ler. Nada foi alterado nem excluído.
}

saved-pages = Páginas
saved-newest = Início
saved-newer = Mais novas
saved-page = Página { $number } de { $total }
saved-older = Mais antigas
saved-oldest = Fim

saved-won = { $name } venceu
saved-you-won = Você venceu
saved-computer-won = Computador: { $level } venceu
saved-named-computer-won = { $name } (computador: { $level }) venceu
saved-friends-turn = Vez do seu amigo

saved-players-in-turn = { $earlier }, depois { $later }
saved-move-count = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
saved-variation-count = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
saved-board = { $count ->
    [0] O tabuleiro depois de { $count } jogadas
    [one] O tabuleiro depois de { $count } jogada
   *[other] O tabuleiro depois de { $count } jogadas
}
saved-by-date = Salva em { $date } ou antes
saved-past-score = { $red } – { $black } depois desta partida
saved-note-deleted = Excluída
saved-note-unsent = Sua próxima jogada ainda não foi enviada
saved-note-current = No tabuleiro
saved-open = Abrir
saved-delete = Excluir
saved-restore = Recuperar

saved-import-too-large = O arquivo não foi importado: uma importação pode ter no máximo { $megabytes } MB.
saved-import-too-many = O arquivo não foi importado: ele tem mais de { $count } partidas, mais do que um navegador consegue guardar.
saved-import-unavailable = Não foi possível ler o arquivo.
saved-import-not-text = O arquivo não foi importado: não é texto UTF-8. Se ele tem partidas, salve-o como UTF-8 e tente de novo.
saved-import-reader-not-loaded = O arquivo não foi importado: não foi possível carregar o leitor. Confira sua conexão e tente de novo.
saved-import-no-games = O arquivo não foi importado: { $reason }.
saved-import-rest-unreadable = O resto do arquivo não foi importado: { $reason }.
saved-import-damaged = O arquivo não foi importado: está incompleto ou danificado.
saved-import-newer-version = O arquivo não foi importado: é de uma versão mais nova desta página; recarregue e tente de novo.

saved-import-added = { $count ->
    [0] Nenhuma partida adicionada.
    [one] { $count } partida adicionada.
   *[other] { $count } partidas adicionadas.
}
saved-import-updated = { $count ->
    [0] Nenhuma partida atualizada.
    [one] { $count } partida atualizada.
   *[other] { $count } partidas atualizadas.
}
saved-import-unchanged = { $count ->
    [0] { $count } partidas já estavam aqui.
    [one] { $count } partida já estava aqui.
   *[other] { $count } partidas já estavam aqui.
}
saved-import-unreadable = { $count ->
    [0] { $count } partidas não puderam ser lidas.
    [one] { $count } partida não pôde ser lida.
   *[other] { $count } partidas não puderam ser lidas.
}
saved-import-progress = Seu progresso também foi adicionado.
saved-import-storage-full = { $count ->
    [0] O armazenamento está cheio, por isso a importação parou com { $count } partidas sem salvar. Guarde o arquivo.
    [one] O armazenamento está cheio, por isso a importação parou com { $count } partida sem salvar. Guarde o arquivo.
   *[other] O armazenamento está cheio, por isso a importação parou com { $count } partidas sem salvar. Guarde o arquivo.
}
saved-import-storage-blocked = { $count ->
    [0] O armazenamento está bloqueado, por isso a importação parou com { $count } partidas sem salvar. Guarde o arquivo.
    [one] O armazenamento está bloqueado, por isso a importação parou com { $count } partida sem salvar. Guarde o arquivo.
   *[other] O armazenamento está bloqueado, por isso a importação parou com { $count } partidas sem salvar. Guarde o arquivo.
}
saved-export-pgn = Exportar como PGN
saved-advice-pgn = PGN é para outras pessoas e programas.
saved-import-reading = Lendo o arquivo…
saved-import-storing = Importando: { $done } de { $total }
saved-import-stop = Parar
saved-import-nearly-full = { $count ->
    [one] O armazenamento está quase cheio. Para deixar espaço para as suas próprias partidas, { $count } partida não foi salva. Guarde o arquivo.
   *[other] O armazenamento está quase cheio. Para deixar espaço para as suas próprias partidas, { $count } partidas não foram salvas. Guarde o arquivo.
}
saved-import-stopped = Você parou a importação. Importe de novo para adicionar o resto.
saved-import-failed-files = { $count ->
    [one] Não foi possível ler { $count } arquivo por inteiro.
   *[other] Não foi possível ler { $count } arquivos por inteiro.
}
saved-import-problems = Não importado
saved-import-close-problems = Fechar a lista
saved-import-unreadable-game = A partida da linha { $line }: { $reason }.
saved-import-unreadable-named-game = { $red } contra { $black }, na linha { $line }: { $reason }.
saved-import-damaged-game = A partida { $number } está danificada ou é de uma versão mais nova desta página.
saved-import-more-problems = Fora desta lista: mais { $count }.
