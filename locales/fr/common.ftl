colour-red = Rouge
colour-black = Noir
colour-yellow = Jaune

list-and = { $others } et { $last }

move-no-such-column = il n’y a pas de colonne { $column } : la grille en a { $width }
move-column-full = la colonne { $column } est pleine
move-game-over = la partie est déjà terminée
rules-bad-width = une grille a de 3 à 10 colonnes, pas { $width }
rules-bad-height = une grille a de 3 à 10 rangées, pas { $height }
rules-bad-line-length = un alignement gagnant a de 3 à 6 jetons, pas { $length }
rules-line-too-long = un alignement de { $length } ne tient pas dans une grille { $size }
