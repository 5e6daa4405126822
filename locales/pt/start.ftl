### Brazilian Portuguese. The reader is "você". Quotation marks are “…”.
### Colours are names, with no article. Nothing assumes the reader's or a named player's gender.
### 0 falls under [one], so a count that can be 0 has a [0] variant with the plural.
###
### Connect Four: Lig 4
### Red, Black, Yellow: Vermelho, Preto, Amarelo
### the computer: o computador
### checker: peça
### board: tabuleiro
### column: coluna
### row: fileira
### cell: casa
### line (winning): linha
### line (of text), row (of a table): linha de texto, linha da tabela
### 4 in a row: 4 em linha
### diagonal: diagonal
### move: jogada
### game: partida
### position: posição
### side: lado
### to play column 4: jogar na coluna 4
### to win: vencer
### draw: empate
### threat: ameaça
### winning cell: casa vencedora
### to block: bloquear
### to force a win: forçar a vitória
### to hold out: resistir
### zugzwang: zugzwang
### forcing move: jogada forçante
### centre: centro
### net wins: saldo de vitórias (where tight: saldo)
### perfect play: jogo perfeito
### exact: exato
### estimate: estimativa
### margin: margem
### rough: grosseira
### guess: palpite
### proven: provado
### verdict: veredito
### chances: chances
### turning point: momento decisivo
### variation: variante
### opening book: livro de aberturas
### level: nível
### puzzle: desafio
### rating: pontuação
### record (of results): histórico
### take-back: voltar a jogada
### seat: lugar
### live game: partida ao vivo
### worker: processo
### call (of a function): chamada
### game tree: árvore do jogo
### grid: grade
### take wins: quem pode vencer, vence; com vitória obrigatória
### storage: armazenamento
### link: link
### to delete (can be undone): excluir
### to erase (for good): apagar
### to press: apertar
### Analyze: Analisar
### Hint: Dica
### Undo: Desfazer
### Redo: Refazer
### New game: Nova partida
### Rematch: Revanche
### Review: Revisar (noun: revisão)
### Learn: Aprender
### Saved games: Partidas
### Share: Enviar (the dialog's title: Compartilhar)
### Settings: Ajustes
### Threats: Ameaças
### Show me: Mostrar
### Lesson: Lição
### Next: Próximo
### Try again: Tentar de novo (in Learn: Repetir)
### Start: Iniciar
### Invite: Convidar
### Join: Entrar
### Import: Importar
### Import games: Importar partidas
### Opening: Abertura
### Random, Easy, Medium, Hard, Perfect: Aleatório, Fácil, Médio, Difícil, Perfeito
### large numbers (short scale): mil, milhão, bilhão, trilhão, quatrilhão, quintilhão, sextilhão, septilhão, octilhão, nonilhão, decilhão

start-language-name = Português
start-title = Lig 4
start-loading = Carregando…
start-load-failed = Não foi possível carregar o jogo. Confira sua conexão e recarregue a página.
start-browser-too-old = Este jogo precisa de { $features }, que este navegador não tem ou desativou. Use um navegador atual.
start-needs-javascript = Este jogo precisa de JavaScript e WebAssembly. Ative o JavaScript e recarregue a página.
