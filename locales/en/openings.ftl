### The Openings screen: a board that the user steps through, with the results of their saved games under each column.
### "The player" is whoever is chosen under openings-player, usually the user. $column is a column's number.

# The screen's headline, and the button in Saved games that opens it. Openings are the first moves of games.
openings-heading = Openings
# A short button that returns to Saved games.
openings-leave = Back to the list

## The three buttons under the board share one row.

# Goes back to the empty board. Up to about 10 characters.
openings-start = Start over
# Takes back one move. Up to about 10 characters.
openings-back = Back
# Plays the column that the most games went on with. Up to about 16 characters.
openings-most-played = Most played
# A button that starts Learn's opening drill from this position. Two share one row. $colour is a side, such as "Red".
openings-drill = Practise as { $colour }

## The figures under the board

# For screen readers: the name of the whole row.
openings-figures = Games by column
# The label of the row, before the key to its bars.
openings-games = Games
openings-your-games = Your games
openings-games-of = { $name }'s games
# How a game went for the player: in that key, and in the list of games.
openings-won = Won
openings-drawn = Drawn
openings-lost = Lost
# The sign stands under the columns on the right, when the board looks the same in a mirror. One line on a phone.
openings-symmetric = ↔ is counted with its mirror image on the left.
openings-column = { $count ->
    [one] Column { $column }: { $count } game.
   *[other] Column { $column }: { $count } games.
}
openings-column-mirrored = Column { $column } is counted with its mirror image, column { $other }.

## The remark under the board, which joins several of these sentences

openings-reached = { $count ->
    [one] { $count } game reached this position.
   *[other] { $count } games reached this position.
}
openings-results = Won { $won }, drawn { $drawn }, lost { $lost }.
openings-results-with-unfinished = Won { $won }, drawn { $drawn }, lost { $lost }, unfinished { $unfinished }.
# These games have no further move, so they are in no column.
openings-stopped = Of those, { $count } went no further.
openings-none-here = None of these games reached this position.
openings-none-pass = No game fits the choices below.
openings-none-saved = There are no games to count on this board yet. Play or import some, and their results will show here.
openings-friend-waiting = It is your turn here in a game with a friend, so the best move is hidden.

## The drop-down lists that choose which games count

openings-player = Player
openings-opponent = Opponent
# Choices in those two lists.
openings-anyone = Anyone
openings-unnamed = No name
# Whether the player made the game's first move.
openings-side = Side
openings-side-either = Either side
openings-side-first = Moved first
openings-side-second = Moved second
openings-left-out = { $count ->
    [one] These choices leave out { $count } game.
   *[other] These choices leave out { $count } games.
}
openings-both-sides = If both players of a game fit, its result counts for the one who moved first.
# $colour is a side, such as "Red".
openings-counting = Move orders that reach one position count together, and so do mirror images. Whoever moved first is shown as { $colour }.

## The positions in which the player most often went wrong. To "give the result away" is to turn a forced win into a
## draw or a loss, or a draw into a loss. Where $count counts moves, it is 12.

openings-mistakes = Most common mistakes
openings-mistakes-found = Where the player most often gave away a win or a draw, in the first { $count } moves of a game.
openings-mistakes-yours = Where you most often gave away a win or a draw, in the first { $count } moves of a game.
openings-mistakes-none = The player gave away no win or draw in the first { $count } moves of these games.
openings-mistakes-unproven = Some positions in the first { $count } moves could not be solved in time, so mistakes may be missing here.
openings-mistakes-working = Checking the first moves of these games…
openings-mistakes-failed = The moves could not be checked.
# $total is the number of games in which the player moved in this position.
openings-mistake-count = { $count ->
    [one] Given away { $count } time out of { $total }.
   *[other] Given away { $count } times out of { $total }.
}
openings-mistake-played = The usual mistake is column { $column }.
openings-mistake-keeps-win = Column { $column } keeps the win.
openings-mistake-holds-draw = Column { $column } holds the draw.
# A button that puts the position on the board.
openings-show-position = Show this position

# The heading of the list of games.
openings-list = Games that reached this position
