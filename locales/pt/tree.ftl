tree-title = Árvore do jogo
tree-introduction = O saldo de vitórias é o número de vitórias de { $red } menos o de { $black }. Abra um tabuleiro para ver de que soma vem a contagem dele. Se ele tiver até { $calls } chamadas, dá para segui-las passo a passo.
tree-link-cut-short = A jogada { $number } deste link não está na árvore, por isso a árvore só está aberta até esse ponto.
tree-too-many-calls = Este tabuleiro faz mais de { $calls } chamadas, o que é demais para seguir passo a passo.

tree-card-start = Início
tree-card-this-position = Esta posição
tree-card-rough = estimativa grosseira
tree-card-calls = { $count ->
    [one] { $calls } chamada
   *[other] { $calls } chamadas
}
tree-card-net-wins = { $card }: saldo de vitórias { $net_wins }

tree-level-start = No início
tree-level-this-position = Nesta posição
tree-level-after = Depois de { $columns }
tree-level-title = { $level }: { $state }
tree-equation = { $quantity }: { $equation }
tree-sum-of-figures = { $total } { $equals } a soma dos saldos abaixo
tree-sum-of-calls = { $total } { $equals } 1 + as chamadas abaixo
tree-note-game-over = A partida acabou, então Play retorna de imediato.
tree-note-win-taken = Quem pode vencer, vence, por isso nenhuma outra jogada é testada.
tree-note-rough = Estimativas grosseiras: o valor real pode estar fora das margens.
tree-note-estimates = ± é a margem de erro, com 95% de confiança. As estimativas são arredondadas.
tree-counting = Contando…
tree-count-failed = Não contado, porque o processo de contagem falhou.
tree-count-timed-out = Não contado dentro do limite de tempo. Em “Ajustes” há limites maiores e outros métodos.
tree-put-on-board = Pôr no tabuleiro
tree-count-again = Contar de novo
tree-step-through = Ver chamadas passo a passo

tree-restart = Reiniciar
tree-step-back = Voltar
tree-step = Passo
tree-finish-call = Concluir
tree-play = Rodar
tree-keys = Teclas: → dá um passo, ← volta, F conclui a chamada, P roda.
tree-back-to-tree = Voltar à árvore
tree-calls-so-far = Chamadas até agora: { $count }
tree-running-call = A chamada em execução.

tree-call-stack = Pilha de chamadas
tree-call-after = Play(depois de { $column }, { $colour })
tree-call-start = Play(o início, { $colour })
tree-call-this-position = Play(esta posição, { $colour })

tree-step-plays = { $colour } joga na coluna { $column }.
tree-step-has-won = { $colour } venceu.
tree-step-draw = Empate.
tree-step-returned = Aquela chamada retornou { $value }.
tree-step-returns = Esta chamada retorna { $value }.
tree-step-done = A primeira chamada retorna { $value }, e a contagem termina.
tree-step-moves-left = Jogadas restantes para testar: { $count }.
