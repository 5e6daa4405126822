learn-mode-course = Curso
learn-mode-puzzles = Desafios
learn-mode-daily = Do dia
learn-mode-daily-solved = Do dia ✓
learn-mode-opening = Abertura
learn-mode-mistakes = Erros

learn-chapter = Capítulo
learn-chapter-entry = { $number }. { $title }
learn-chapter-entry-done = { $number }. { $title } ✓
learn-theme = Tema
learn-any-theme = Qualquer tema

learn-try-again = Repetir
learn-next = Próximo
learn-done = Pronto
learn-previous-step = Passo anterior
learn-back-to-review = Voltar à revisão
learn-back-to-openings = Voltar a Aberturas
learn-remove-mistake = Remover
learn-restore-mistake = Recuperar o erro removido
learn-practise = Praticar

learn-you-play = Você joga com { $colour }
learn-solved-with-help = Resolvido, com ajuda

learn-no-mistakes = Nenhum erro para corrigir
learn-no-mistakes-remark = Revise uma partida contra o computador, e seus erros nela ficarão esperando aqui.
learn-last-mistake = Esse foi o último
learn-last-mistake-remark = Os que precisaram de uma segunda tentativa vão aparecer de novo.
learn-loading = Carregando…
learn-fetch-failed = Nada para mostrar
learn-fetch-failed-remark = Não foi possível carregar os exercícios. Aperte “Próximo” para tentar de novo.
learn-no-move = Nada para praticar
learn-no-move-remark = A partida termina antes da sua vez.

learn-hint-clue = Dica: { $clue }
learn-press-again = Aperte de novo para ver a coluna.
learn-press-again-for-a-miss = Aperte de novo para ver a coluna, mas isso conta como erro.
learn-unsolved-position = Não foi possível resolver esta posição no tempo permitido.
learn-went-wrong-here = Você errou aqui.
learn-position-lost = Com jogo perfeito, esta posição está perdida.
learn-daily-already-solved = Você já fez o desafio de hoje.

learn-unjudged-move = Não foi possível avaliar essa jogada no tempo permitido.
learn-link-game-over = a partida do link já terminou

learn-step-of = Passo { $number } de { $total }
learn-mistake-of = Erro { $number } de { $total }
learn-missed-before = Você já errou este antes
learn-puzzle-rating = Nível estimado: { $rating }

learn-your-rating = Sua pontuação
learn-approximate-rating = cerca de { $rating }
learn-streak = Sequência
learn-daily-streak = Dias seguidos
