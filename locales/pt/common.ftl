colour-red = Vermelho
colour-black = Preto
colour-yellow = Amarelo

list-and = { $others } e { $last }

move-no-such-column = não existe coluna { $column }: o tabuleiro tem { $width }
move-column-full = a coluna { $column } está cheia
move-game-over = a partida já terminou
rules-bad-width = um tabuleiro tem de 3 a 10 colunas, não { $width }
rules-bad-height = um tabuleiro tem de 3 a 10 fileiras, não { $height }
rules-bad-line-length = uma linha vencedora tem de 3 a 6 peças, não { $length }
rules-line-too-long = uma linha de { $length } não cabe em um tabuleiro { $size }
