colour-red = Rot
colour-black = Schwarz
colour-yellow = Gelb

list-and = { $others } und { $last }

move-no-such-column = es gibt keine Spalte { $column }, das Brett hat { $width } Spalten
move-column-full = Spalte { $column } ist voll
move-game-over = die Partie ist schon zu Ende
rules-bad-width = ein Brett hat 3 bis 10 Spalten, nicht { $width }
rules-bad-height = ein Brett hat 3 bis 10 Reihen, nicht { $height }
rules-bad-line-length = eine Gewinnlinie hat 3 bis 6 Steine, nicht { $length }
rules-line-too-long = eine Linie aus { $length } Steinen passt nicht auf ein { $size }-Brett
