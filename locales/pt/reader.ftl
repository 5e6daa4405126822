reader-rules = { $size }, { $length } em linha
reader-rules-with-first = { $size }, { $length } em linha, { $colour } começa

reader-import-rules = { $rules }.
reader-import-from-zero = As colunas são contadas a partir de 0.
reader-import-edited = Um tabuleiro editado.
reader-grid = { $layout ->
   *[ROWS_FROM_TOP] Foi lida uma grade { $size }, { $length } em linha, por fileiras, de cima para baixo: { $red_symbol } é { $red }, { $black_symbol } é { $black }.
    [ROWS_FROM_BOTTOM] Foi lida uma grade { $size }, { $length } em linha, por fileiras, de baixo para cima: { $red_symbol } é { $red }, { $black_symbol } é { $black }.
    [COLUMNS_FROM_BOTTOM] Foi lida uma grade { $size }, { $length } em linha, por colunas, de baixo para cima: { $red_symbol } é { $red }, { $black_symbol } é { $black }.
    [COLUMNS_FROM_TOP] Foi lida uma grade { $size }, { $length } em linha, por colunas, de cima para baixo: { $red_symbol } é { $red }, { $black_symbol } é { $black }.
}
reader-to-move = Vez de { $colour }.
reader-to-move-assumed = Supõe-se que a vez é de { $colour }, já que os dois lados têm o mesmo número de peças.
reader-other-layout = { $layout ->
   *[ROWS_FROM_TOP] A grade também poderia ser lida por fileiras, de cima para baixo.
    [ROWS_FROM_BOTTOM] A grade também poderia ser lida por fileiras, de baixo para cima.
    [COLUMNS_FROM_BOTTOM] A grade também poderia ser lida por colunas, de baixo para cima.
    [COLUMNS_FROM_TOP] A grade também poderia ser lida por colunas, de cima para baixo.
}
reader-ignored = Texto ignorado: { $captions }.
reader-ignored-and-more = Texto ignorado: { $captions }, e mais { $count }.

reader-imported = Posição importada.
reader-import-is-export = estas são partidas exportadas; abra o arquivo delas com “Importar partidas”, em “Partidas”
reader-import-several-games = isto é mais de uma partida ou posição; cole uma, ou abra o arquivo delas com “Importar partidas”, em “Partidas”
reader-import-nothing = não há nada para importar
reader-import-not-loaded = não foi possível carregar o leitor; aperte “Importar” para tentar de novo

reader-too-long = uma posição pode ter no máximo { $kilobytes } KB de texto
reader-record-too-long = uma linha de texto, uma linha de tabela ou um registro JSON pode ter no máximo { $megabytes } MB
reader-brackets-too-deep = colchetes e chaves podem ter no máximo { $depth } níveis de aninhamento
reader-unclosed-bracket = um colchete ou uma chave nunca se fecha, então o texto pode estar incompleto
reader-not-one-grid = há { $count } linhas de texto que não formam uma única grade; informe uma só posição, com as jogadas em uma só linha
reader-several-positions = há { $count } posições; informe só uma
reader-not-a-position = { $text } não é uma posição; para o tabuleiro vazio, escreva -
reader-no-position = o texto não contém nenhuma posição
reader-not-utf8 = a linha { $line } não é texto em UTF-8, e nada foi lido dali em diante; salve o arquivo como UTF-8 (no Excel, “CSV UTF-8”)
reader-stopped-at-line = linha { $line } do texto: { $reason }; nada foi lido dali em diante
reader-conflicting-caption = { $caption } pode mudar a posição e não combina com o modo como ela foi lida; diga isso com uma opção ou um link, ou apague esse trecho

reader-invalid-size = { $text } não é um tamanho de tabuleiro; escreva colunas x fileiras, como 7x6
reader-invalid-line-length = { $text } não é um número de peças em linha; escreva um número de 3 a 6
reader-invalid-side = { $text } não é um lado; escreva red ou black
reader-size-mismatch = a posição está em um tabuleiro { $found }, mas foi pedido um { $asked }
reader-line-length-mismatch = a posição é de { $found } em linha, mas o pedido era de { $asked }

reader-link-without-position = o link não tem pos= nem moves=
reader-link-conflict = o link dá dois valores diferentes para { $parameter }

reader-illegal-move = jogada { $number }: { $reason }
reader-not-a-column = jogada { $number }: { $text } não é uma coluna; escreva um número ou uma letra, como 4 ou d
reader-missing-move = falta a jogada { $number } entre dois separadores
reader-column-zero = jogada { $number }: não existe coluna 0; as colunas contam a partir de 1, e esta lista parece contar a partir de 0 (some 1 a cada jogada)
reader-column-zero-or-ten = jogada { $number }: um 0 ou vem de uma contagem a partir de 0 (as colunas contam a partir de 1) ou é parte da coluna 10; escreva essa coluna como j, ou separe as jogadas
reader-partly-separated = jogada { $number }: { $text } são várias jogadas ou uma avaliação da posição; separe todas as jogadas ou nenhuma
reader-mixed-separators = os números vêm em grupos, como a fileira e a coluna de uma casa; informe só as colunas, com um único tipo de separador
reader-wrong-row = jogada { $number }: a peça cai na fileira { $row }, e não em { $cell }
reader-wrong-turn-number = jogada { $number }: o número de rodada { $text } está fora de lugar
reader-colour-out-of-turn = jogada { $number }: as cores não se alternam, uma a cada jogada; liste as jogadas na ordem em que foram feitas, ou desenhe a grade
reader-rounded = { $text } provavelmente foi arredondado, pois uma planilha só guarda 15 dígitos de um número; formate a coluna como Texto antes de digitar ou importar as jogadas, ou salve-as entre aspas

reader-at-line = { $reason } (linha { $line } do texto)
reader-in-variation = em uma variante, { $reason }
reader-pgn-too-long = uma partida pode ter no máximo { $megabytes } MB de texto
reader-pgn-too-many-moves = uma partida pode ter no máximo { $limit } jogadas, contando as das variantes
reader-pgn-too-many-tags = uma partida pode ter no máximo { $limit } etiquetas
reader-pgn-unclosed-tag = uma etiqueta não se fecha; escreva-a em uma só linha, como [Event "Noite do clube"]
reader-pgn-unclosed-comment = uma chave abre uma nota e nunca se fecha
reader-pgn-unclosed-variation = um parêntese abre uma variante e nunca se fecha
reader-pgn-unopened-bracket = { $text } fecha algo que nunca foi aberto
reader-pgn-conflicting-tags = a etiqueta { $tag } tem dois valores diferentes
reader-pgn-invalid-result = { $text } não é um resultado; escreva 1-0, 0-1, 1/2-1/2 ou *
reader-pgn-conflicting-results = o resultado aparece como { $result } e também como { $other_result }
reader-pgn-wrong-result = o resultado aparece como { $stated }, mas no tabuleiro é { $on_board }; o lado da etiqueta Red vem primeiro
reader-pgn-invalid-setup = a etiqueta SetupMoveCount deve ser um número, no máximo igual ao de jogadas
reader-pgn-fen = a etiqueta FEN não é lida; informe as jogadas desde o tabuleiro vazio
reader-pgn-chess = esta é uma partida de xadrez, não de Lig 4

reader-unclosed-quote = as aspas abrem um campo e nunca se fecham
reader-wrong-field-count = { $count ->
    [one] a linha da tabela tem { $count } campo, mas o cabeçalho tem { $expected }
   *[other] a linha da tabela tem { $count } campos, mas o cabeçalho tem { $expected }
}
reader-no-position-field = nenhum campo contém uma posição: foram encontrados [{ $found }], mas os nomes conhecidos são { $known }, além de casas como a1 até g6; um campo null conta como ausente. As jogadas de uma partida devem ficar em um só campo, e não uma em cada linha da tabela
reader-two-position-fields = a posição pode estar no campo { $field } ou em { $other_field }
reader-position-or-game-number = a posição pode estar no campo { $field }, ou esse campo pode ser a numeração das partidas
reader-empty-position-field = a linha da tabela não tem posição; para o tabuleiro vazio, escreva -
reader-refused-earlier = uma execução anterior recusou a posição: { $error }
reader-invalid-replay-step = o passo { $step } do replay não é o tabuleiro anterior com uma peça a mais
reader-json-shape = este JSON não é nem uma única posição nem um registro para cada posição; salve-o assim (no pandas, com to_json(orient="records"))
reader-invalid-json = isto não é um JSON válido: { $reason }

reader-json-ends-early = ele termina no meio de um valor
reader-json-missing-colon = era esperado `:`
reader-json-missing-comma-in-list = era esperado `,` ou `]`
reader-json-missing-comma-in-object = era esperado `,` ou `{"}"}`
reader-json-misspelt-keyword = era esperado true, false ou null
reader-json-missing-value = era esperado um valor
reader-json-invalid-number = número inválido
reader-json-invalid-string = escape inválido ou caractere de controle em uma string
reader-json-unquoted-key = a chave deve ser uma string
reader-json-trailing-comma = vírgula sobrando no final
reader-json-trailing-characters = caracteres sobrando no final
reader-json-too-deep = há níveis demais de colchetes ou chaves

reader-grid-or-list = o texto pode ser uma grade ou uma lista de partidas; escreva a grade com r e b
reader-no-grid = nenhuma fileira de casas foi encontrada
reader-grids-side-by-side = a fileira { $row }, contando de cima, tem as casas de duas fileiras; ponha as grades uma embaixo da outra
reader-invalid-cell-in-list = casa { $number }: { $text } não é uma peça nem uma casa vazia
reader-invalid-cell-in-row = fileira { $row }, contando de cima: { $text } não é uma peça nem uma casa vazia
reader-mixed-cell-symbols = fileira { $row }, contando de cima: { $text } mistura dois jeitos de escrever as casas
reader-wrong-cell-count = a lista tem { $count } casas, mas um tabuleiro { $size } tem { $expected }
reader-wrong-row-length = { $count ->
    [one] a fileira { $row }, contando de cima, tem { $count } casa, mas as outras têm { $expected }
   *[other] a fileira { $row }, contando de cima, tem { $count } casas, mas as outras têm { $expected }
}
reader-border-or-empty-row = uma linha de traços pode ser uma borda ou uma fileira vazia; escreva as casas vazias como pontos
reader-hidden-checkers = a grade não mostra nenhuma peça, mas as cores dela ou as linhas de texto ao lado talvez mostrem; escreva as peças como letras, por exemplo r e b
reader-wrong-side-to-move = pelas peças no tabuleiro, a vez é de { $symbol }
reader-ambiguous-turn-caption = { $caption } talvez diga de quem é a vez; se disser, escreva “{ $symbol } to move”; se não, apague esse trecho

reader-floating-in-grid = a peça na coluna { $column }, fileira { $row } contando de baixo, flutua sobre uma casa vazia, seja a grade lida de cima ou de baixo
reader-floating-on-board = a peça na coluna { $column }, fileira { $row } contando de baixo, flutua sobre uma casa vazia
reader-unbalanced-grid = o número de peças é { $first_count } de um lado e { $second_count } do outro; a diferença pode ser de no máximo uma peça
reader-unbalanced-board = { $red } tem { $red_count } e { $black } tem { $black_count }; como os lados se revezam, a diferença pode ser de no máximo uma peça
reader-black-cannot-be-first = { $red } tem uma peça a mais que { $black }, então { $black } não pode ter começado
reader-two-winners = os dois lados têm uma linha, então a partida continuou depois de uma vitória
reader-play-after-win = a partida continuou depois da vitória de { $colour } na coluna { $column }, fileira { $row } contando de baixo
reader-no-move-order = nenhuma ordem de jogadas alternadas forma este tabuleiro: a peça na coluna { $column }, fileira { $row } contando de baixo, nunca é jogada na vez certa
reader-move-order-too-hard = é difícil demais encontrar uma ordem de jogadas para este tabuleiro; informe as jogadas em vez dele
