title-your-turn = Sua vez · Lig 4
header-learn = Aprender
header-saved-games = Partidas
header-share = Enviar
header-settings = Ajustes

mode = Modo
mode-two-players = 2 jogadores
mode-computer = Computador
mode-friend = Amigo
mode-watch = Assistir

board-size = Tabuleiro
board-size-other = Outro…
board-settings = Tabuleiro, para uma nova partida
board-preset = Tamanho
board-width = Largura
board-height = Altura
board-line-length = Peças em linha

pace = Ritmo ao assistir
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
take-wins-switch = Quem pode vencer, vence
threats-toggle = Ameaças
back-to-friend = Voltar ao seu amigo
back-to-live-game = Voltar à partida ao vivo
back-to-last-game = Voltar à última partida
copied = Copiado.

goal-to-win = { $length ->
    [3] Faça três em linha para vencer
    [5] Faça cinco em linha para vencer
    [6] Faça seis em linha para vencer
   *[4] Faça quatro em linha para vencer
}
goal = { $length ->
    [3] Faça três em linha
    [5] Faça cinco em linha
    [6] Faça seis em linha
   *[4] Faça quatro em linha
}
match-score-label = Placar: { $red } para { $red_name }, { $black } para { $black_name }, { $draws ->
    [0] nenhum empate
    [one] { $draws } empate
   *[other] { $draws } empates
}
match-score-draws = { $draws ->
    [0] { $draws } empates
    [one] { $draws } empate
   *[other] { $draws } empates
}

notice-dismiss = Fechar
notice-go-there = Ir para lá
opening-book = Livro de aberturas
notice-bad-link = Não foi possível abrir este link: { $reason }.
notice-link-damaged = Parte deste link está danificada, por isso faltam algumas variantes ou notas.
notice-own-copy = Esta é a sua cópia daquela partida. Suas jogadas não mudam a original.
notice-game-deleted = A partida que estava no tabuleiro foi excluída.
notice-variation-deleted = Variante excluída.
notice-restore-variation = Recuperar
notice-storage-blocked = Este navegador bloqueia o armazenamento. Você pode jogar, mas suas partidas só duram enquanto esta aba estiver aberta.
notice-storage-full = O armazenamento deste navegador está cheio. Você pode jogar, mas as novas jogadas só duram enquanto esta aba estiver aberta.
notice-export-games = Exportar partidas
notice-old-games-damaged = Algumas partidas salvas por uma versão anterior estão danificadas. Elas ficaram como estavam.

notice-counter-slow = O processo de contagem está demorando para carregar. Ainda esperando…
notice-counter-not-started = O processo de contagem falhou (o navegador se recusou a iniciá-lo).
notice-counter-not-loaded = O processo de contagem falhou (não foi possível carregá-lo).
notice-counter-unreadable-reply = O processo de contagem falhou (a resposta dele não fez sentido).
notice-counter-failed = O processo de contagem falhou ({ $detail }).
notice-solver-slow = O processo de resolução está demorando para carregar. Ainda esperando…
notice-solver-not-started = O processo de resolução falhou (o navegador se recusou a iniciá-lo).
notice-solver-not-loaded = O processo de resolução falhou (não foi possível carregá-lo).
notice-solver-unreadable-reply = O processo de resolução falhou (a resposta dele não fez sentido).
notice-solver-failed = O processo de resolução falhou ({ $detail }).
notice-try-again = Tentar de novo
notice-language-failed = Não foi possível carregar o idioma { $language }, por isso a página está em inglês. Se falhar de novo, recarregue a página.

notice-book-slow = Sem o livro de aberturas (ele está demorando para carregar), as primeiras jogadas podem ficar sem prova.
notice-book-stalled = Sem o livro de aberturas (o download travou), as primeiras jogadas podem ficar sem prova.
notice-book-status = Sem o livro de aberturas (o servidor respondeu { $status }), as primeiras jogadas podem ficar sem prova.
notice-book-wrong-file = Sem o livro de aberturas (o arquivo não é um livro de aberturas), as primeiras jogadas podem ficar sem prova.
notice-book-wrong-version = Sem o livro de aberturas (o formato dele é da versão { $found }, e esta página lê a versão { $expected }), as primeiras jogadas podem ficar sem prova.
notice-book-damaged = Sem o livro de aberturas (ele está incompleto ou danificado), as primeiras jogadas podem ficar sem prova.
notice-book-failed = Sem o livro de aberturas ({ $detail }), as primeiras jogadas podem ficar sem prova.

board-column-full = Coluna { $column }, cheia
board-column-free = { $count ->
    [one] Coluna { $column }, { $count } casa livre
   *[other] Coluna { $column }, { $count } casas livres
}
board-empty = O tabuleiro está vazio.
board-checkers = Peças, de baixo para cima.
board-column-checkers = Coluna { $column }: { $colours }.
board-move-played = { $name } jogou na coluna { $column }, fileira { $row }.
cell-empty = Fileira { $row }, coluna { $column }: vazia
cell-checker = Fileira { $row }, coluna { $column }: { $colour }

cell-winning = peça vencedora
cell-last-move = última jogada
cell-not-sent = ainda não enviada
mark-odd-threat = ameaça de { $colour } em fileira ímpar
mark-even-threat = ameaça de { $colour } em fileira par
mark-avoid = { $colour } não deve jogar aqui
mark-winning-cell = casa vencedora de { $colour }
mark-line-move = { $colour } na jogada { $number } da sequência mostrada
mark-highlighted = marcada
mark-better-move = a jogada melhor

mark-odd = ímpar
mark-even = par

board-to-move = Vez de { $colour }
board-drawn = Empate

picture-line-length = { $length } em linha
picture-player = { $colour }: { $name }

dialog-close = Fechar
dialog-help-title = Como ler a análise
manual-copy-title = Copiar
manual-copy-label = Este navegador não deixou copiar o texto, então copie daqui

settings-title = Ajustes
settings-look-and-feel = Aparência e uso
settings-language = Idioma
settings-language-browser = Igual ao do navegador
settings-theme = Tema
settings-theme-device = Aparelho
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-colours = Cores
settings-colours-black = Vermelho e Preto
settings-colours-yellow = Vermelho e Amarelo
settings-columns = Colunas
settings-columns-from-one = A partir de 1
settings-columns-from-zero = A partir de 0
settings-sound = Som e vibração
settings-shortcuts = Atalhos de letras e números
settings-show-keys = Mostrar as teclas
settings-method = Método
settings-method-auto = Exato, senão estimativa
settings-method-estimate = Só estimativa
settings-method-recursive = Recursão simples
settings-time-limit = Limite de tempo
settings-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
settings-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}

share-title = Compartilhar
share-copy-link = Copiar link
share-copy-moves = Copiar jogadas
share-copy-grid = Copiar grade
share-copy-picture = Copiar imagem
share-save-picture = Salvar imagem
share-picture-not-copied = Este navegador não deixou copiar a imagem. Use “Salvar imagem”.
share-picture-not-saved = Este navegador não deixou salvar a imagem.
share-import-heading = Abrir outra posição
share-import-label = Jogadas, link ou grade para importar
share-import-placeholder = Ex.: 4453, as colunas jogadas
share-import = Importar
share-preview-empty = O que você colar aparece aqui antes de ser importado.
share-reading = Lendo…
share-preview-board = O tabuleiro que foi lido
share-not-a-position-yet = Ainda não é uma posição: { $reason }.
share-not-imported = Não foi importado: { $reason }.

keys-title = Teclas
keys-digits = 1 a 9, 0
keys-digits-effect = Soltar uma peça nessa coluna; 0 é a décima, a não ser que as colunas comecem em 0
keys-choose-column = ← → em uma coluna
keys-choose-column-effect = Escolher uma coluna; Enter ou Espaço solta a peça
keys-read-cells = ↑ ↓ em uma coluna
keys-read-cells-effect = Ler o tabuleiro casa por casa
keys-step = ← → fora das colunas
keys-step-effect = Voltar ou avançar uma jogada
keys-variation = ↑ ↓ fora das colunas
keys-variation-effect = A variante anterior ou a próxima
keys-ends = Home, End
keys-ends-effect = O início, ou a última jogada
keys-back = Esc
keys-back-effect = Voltar à partida
keys-delete = Delete
keys-delete-effect = Excluir esta variante
keys-undo-effect = Desfazer, refazer
keys-analyze-effect = Analisar, ou parar
keys-hint-effect = Dica; de novo para ver a coluna
keys-threats-effect = Ligar ou desligar “Ameaças”
keys-new-game-effect = Nova partida, ou a próxima tarefa em “Aprender”
keys-recursion-step = ← →, Page Up, Page Down
keys-recursion-step-effect = Percorrer a recursão passo a passo
keys-recursion-play-effect = Na recursão, concluir a chamada; rodar ou pausar
keys-list-effect = Esta lista
