### Words that the library and every screen share.

## The sides. Other messages use these words as names, as in "Red wins" and "for Red".

colour-red = Red
colour-black = Black
colour-yellow = Yellow

## Lists

# The end of a list, as in "1, 2 and 3". $others is "1, 2" there.
list-and = { $others } and { $last }

## Why a move or a board is refused. Each follows a colon in another message.

move-no-such-column = there is no column { $column }: the board has { $width }
move-column-full = column { $column } is full
move-game-over = the game is already over
rules-bad-width = a board has 3 to 10 columns, not { $width }
rules-bad-height = a board has 3 to 10 rows, not { $height }
rules-bad-line-length = a winning line has 3 to 6 checkers, not { $length }
rules-line-too-long = a line of { $length } does not fit on a { $size } board
