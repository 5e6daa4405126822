game-status-your-turn = Sua vez
game-status-turn = Vez de { $name }
game-status-turn-with-colour = Vez de { $name } ({ $colour })
game-status-variation-turn = Vez de { $colour } (variante)
game-status-computer-waiting = Vez do computador (esperando)
game-status-waiting = Vez de { $name } (esperando)
game-status-computer-thinking = O computador está pensando…
game-status-thinking = { $name } está pensando…
game-status-you-win = Você venceu!
game-status-computer-wins = O computador venceu!
game-status-wins = { $name } venceu!
game-status-variation-win = { $colour } vence nesta variante
game-status-draw = Empate
game-status-variation-draw = Esta variante dá empate
game-resigned = { $name } desistiu
game-out-of-time = { $name } ficou sem tempo
game-forfeited = { $name } perdeu por infração
game-lost = { $name } perdeu

game-status-graded-move = Jogada { $number }: { $grade }
game-status-ungraded-move = Jogada { $number }: Sem avaliação
game-status-turning-point = Jogada { $number }: Momento decisivo

game-player-you = Você
game-player-computer = Computador: { $level }
game-player-named-computer = { $name } (computador: { $level })

game-board = Tabuleiro
game-new = Nova partida
game-analyze = Analisar
game-analyze-caption = mostra aonde cada coluna leva
game-analyze-invitation = Aperte “Analisar” para contar quem vence mais partidas depois de cada coluna.
game-hint = Dica
game-undo = Desfazer
game-redo = Refazer
game-start = Iniciar
game-pause = Pausar
game-resume = Continuar

game-refusal-over = A partida terminou.
game-refusal-computers-turn = É a vez do computador.
game-refusal-column-full = A coluna { $column } está cheia.

game-hint-searching = Procurando uma dica…
game-hint-clue = Dica: { $clue } Aperte de novo para ver a coluna.
game-hint-column = Dica: coluna { $column }.
game-hint-guess-with-reason = Dica: coluna { $column }, mas é um palpite.
game-hint-guess = Dica: a coluna { $column } parece a melhor, mas é um palpite.

game-pick-column = Escolha uma coluna para soltar uma peça.
game-choose-level = Escolha um nível ou aperte “Iniciar”.
game-fetching-book = Carregando o livro de aberturas…
game-level-needs-worker = Este nível precisa do processo de resolução. Tente de novo, ou escolha Fácil ou Aleatório.
game-guess-without-book = Essa jogada foi um palpite: falta o livro de aberturas.
game-guess = Essa jogada foi o melhor palpite, sem prova.
game-verdicts-without-book = Sem o livro de aberturas, os vereditos podem ficar sem prova.
game-on-variation = Uma variante: você testa jogadas dos dois lados.
game-on-earlier-move = As jogadas que você testar aqui não mudam a partida.
game-threats-key = Cada casa marcada completaria uma linha, em fileira ímpar ou par. Um ✕ é uma jogada que faz aquela cor perder.
game-nothing-to-analyze = Volte uma jogada para ver a análise dela.
game-not-in-record = Esta partida não entra no seu histórico, que só conta partidas inteiras contra um mesmo nível.
game-record-against-level = Suas partidas contra { $level }: venceu { $won }, perdeu { $lost }, empatou { $drawn }.

game-you-played = Você jogou na coluna { $column }, fileira { $row }.
game-computer-played = O computador jogou na coluna { $column }, fileira { $row }.
game-move-reached = Jogada { $number } de { $total }.
game-variation-move-reached = Variante. Jogada { $number } de { $total }.

game-moves = Jogadas
game-previous-move = Jogada anterior
game-next-move = Próxima jogada
game-variation = Variante
game-move-number = { $number }.
game-move-label = Jogada { $number }: { $colour } joga na coluna { $column }
game-variation-move-label = Variante, jogada { $number }: { $colour } joga na coluna { $column }
game-moves-omitted = Vá até uma jogada para ver as variantes dela.

game-show-me = Mostrar
game-try-column = ★ Testar coluna { $column }
game-lesson = Lição
game-review = Revisar
game-back-to-game = Voltar à partida
game-delete-variation = Excluir variante
game-restore-variations = Recuperar variantes excluídas
game-play-on = Continuar contra o computador
game-rematch = Revanche
game-next-level = Próximo nível: { $level }
game-easier-level = Nível mais fácil: { $level }

game-line-back = Mostrar uma jogada a menos
game-line-forward = Mostrar mais uma jogada
game-line-progress = { $shown } de { $total }
game-line-keep = Guardar variante
game-line-close = Parar de mostrar as jogadas

game-level = Nível
game-colour-level = Nível de { $colour }
game-you-play = Sua cor

game-first-move = Quem começa
game-start-new = Começar nova partida
game-players = Jogadores
game-name-field = Nome de { $colour }

game-name-corrected = { $name } fica com as jogadas e os pontos de { $old_name }.
game-name-new = { $name } é uma nova pessoa no jogo e começa com 0.
game-name-returning = { $name } está de volta, com seus próprios pontos.
game-same-player = Mesma pessoa
game-new-player = Nova pessoa
