### The main screen, on which a game is played on this device, by two people or against the computer.
### A "variation" is a sequence of moves that the user tries out instead of those that were played, as in chess.
### $level is always the name of one of the computer's levels, such as "Easy" or "Level 5".

## The status above the board, which is one short line without a full stop.
## $name is a player's name, such as "Ann", or a colour, such as "Red". The player's gender is unknown.

game-status-your-turn = Your turn
game-status-turn = { $name }'s turn
# Here $name is never a colour, as in "Ann's turn (Red)".
game-status-turn-with-colour = { $name }'s turn ({ $colour })
game-status-variation-turn = { $colour }'s turn (variation)
# The computer waits for the user to press Start or Resume.
game-status-computer-waiting = The computer's turn (waiting)
# The same, when the computer goes by a colour or a name.
game-status-waiting = { $name }'s turn (waiting)
game-status-computer-thinking = The computer is thinking…
game-status-thinking = { $name } is thinking…
game-status-you-win = You win!
game-status-computer-wins = The computer wins!
game-status-wins = { $name } wins!
game-status-variation-win = { $colour } wins this variation
# A noun: nobody has won.
game-status-draw = Draw
game-status-variation-draw = This variation is a draw
# This message and the next three are also results in the list of saved games.
game-resigned = { $name } resigned
game-out-of-time = { $name } ran out of time
# $name lost by breaking a rule, as a program does that crashes.
game-forfeited = { $name } forfeited
# An imported game gives this result, but no reason.
game-lost = { $name } lost

## The status during the review of a game. "Move" is a noun, and $number counts from the game's first move.

# $grade is a label that stands by itself, such as "Blunder".
game-status-graded-move = Move { $number }: { $grade }
game-status-ungraded-move = Move { $number }: Not graded
# The turning point is the mistake that mattered most.
game-status-turning-point = Move { $number }: Turning point

## The label of a player, beside the match score and in the list of saved games

# The user, as a label that stands by itself.
game-player-you = You
game-player-computer = Computer: { $level }
# A computer player that has been given a name.
game-player-named-computer = { $name } (computer: { $level })

## The board, and the buttons under it. Four buttons share the width of a phone, so keep each to about 10 letters.

# The board's name for screen readers.
game-board = Board
# A button above the board.
game-new = New game
# A verb. The button shows figures for each column.
game-analyze = Analyze
# Small print right beside the button game-analyze, which is its subject: "[Analyze] shows where each column leads".
game-analyze-caption = shows where each column leads
# Quotes the button game-analyze. The figures count all the possible games that can follow a move in each column.
game-analyze-invitation = Press Analyze to count who wins more games after each column.
# A noun. The button suggests a move.
game-hint = Hint
# Takes back a move.
game-undo = Undo
# Plays again a move that was taken back.
game-redo = Redo
# These three are verbs, which start, pause and resume the computer's play.
game-start = Start
game-pause = Pause
game-resume = Resume

## Why a move is refused

game-refusal-over = The game is over.
game-refusal-computers-turn = It is the computer's turn.
game-refusal-column-full = Column { $column } is full.

## Hints, under the board

game-hint-searching = Looking for a hint…
# $clue is a self-contained clause with its own full stop, such as "you can win in 3 moves." Pressing game-hint again reveals the column to play.
game-hint-clue = Hint: { $clue } Press again for the column.
game-hint-column = Hint: column { $column }.
# The column is not proven to be best. A sentence that gives a reason follows.
game-hint-guess-with-reason = Hint: column { $column }, as a guess.
game-hint-guess = Hint: column { $column } looks best, but that is a guess.

## Other remarks under the board. The opening book is the computer's table of first moves, which the page downloads.

game-pick-column = Pick a column to drop a checker.
# Quotes the button game-start.
game-choose-level = Choose a level, or press Start.
game-fetching-book = Loading the opening book…
# The solving worker is the background process that searches for moves. Easy and Random are the levels level-easy and level-random.
game-level-needs-worker = This level needs the solving worker. Try again, or choose Easy or Random.
# In this message and the next, "that move" is the one that the computer has just played.
game-guess-without-book = That move was a guess: the opening book is missing.
game-guess = That move was a best guess, not proven.
# A verdict says who wins after a move, if both sides play perfectly.
game-verdicts-without-book = Without the opening book, verdicts may go unproven.
game-on-variation = A variation: you try out moves for both sides.
# The user has stepped back to an earlier position.
game-on-earlier-move = Moves that you try here leave the game as it is.
# Explains the marks that the button threats-toggle puts on the board. A line is a winning row of checkers.
game-threats-key = Each marked cell would complete a line, on an odd or even row. A ✕ is a losing move for its colour.
# The game is over, so there is nothing to analyse in the last position.
game-nothing-to-analyze = Go back a move to see its analysis.
# "Record" means the user's tally of wins, losses and draws.
game-not-in-record = This game is not in your record, which counts only whole games against one level.
# $won, $lost and $drawn are numbers of games.
game-record-against-level = Your games against { $level }: won { $won }, lost { $lost }, drawn { $drawn }.

## What screen readers announce after a move, or after a step through the moves

game-you-played = You played column { $column }, row { $row }.
game-computer-played = The computer played column { $column }, row { $row }.
# "Move" is a noun in this message and the next.
game-move-reached = Move { $number } of { $total }.
game-variation-move-reached = Variation. Move { $number } of { $total }.

## The list of moves. "Move" is a noun. Only game-move-number and game-moves-omitted are visible: the rest is for screen readers.

game-moves = Moves
game-previous-move = Previous move
game-next-move = Next move
game-variation = Variation
# A move's number in the list, as in chess notation.
game-move-number = { $number }.
# $column is a column's number. In a review, a comma and a grade, such as "Blunder", follow.
game-move-label = Move { $number }: { $colour } plays { $column }
game-variation-move-label = Variation, move { $number }: { $colour } plays { $column }
game-moves-omitted = Step to a move to see its variations.

## Buttons beside the board, which depend on the situation. Three share the width of a phone, so keep them short.

# Plays out on the board the moves that a hint or an explanation is about.
game-show-me = Show me
# Plays the move that would have been better. A star marks that move on the board.
game-try-column = ★ Try column { $column }
# Opens the lesson about this kind of mistake.
game-lesson = Lesson
# Opens the review, which grades each move of the game.
game-review = Review
# Leaves a variation.
game-back-to-game = Back to game
game-delete-variation = Delete variation
game-restore-variations = Restore deleted variations
# Continues from the position on the board.
game-play-on = Play on against the computer
game-rematch = Rematch
# These two start a game against another level. Here $level is a name, such as "Easy", or a bare number, such as "5".
game-next-level = Next level: { $level }
game-easier-level = Easier level: { $level }

## The controls that game-show-me opens. They show the best moves for both sides, one at a time.

game-line-back = Show one move fewer
game-line-forward = Show one more move
# How many of those moves are on the board.
game-line-progress = { $shown } of { $total }
game-line-keep = Keep as a variation
game-line-close = Stop showing the moves

## Labels of drop-down lists beside the board. Two lists share the width of a phone, so keep the labels short.

# The computer's strength.
game-level = Level
# The strength of the computer that plays this colour.
game-colour-level = { $colour } level
# The list offers the two colours.
game-you-play = You play

## This screen's part of the Settings dialog

# The choice of which colour begins.
game-first-move = First move
game-start-new = Start a new game
game-players = Players
# The label of the field for the name of whoever plays this colour.
game-name-field = { $colour }'s name

## The note under a name that the user has changed. Each name may be a colour instead. The players' genders are unknown.

game-name-corrected = { $name } keeps the moves and the score of { $old_name }.
# 0 is the player's score.
game-name-new = { $name } is a new player, and starts at 0.
game-name-returning = { $name } is back, with their own score.
# Two buttons, with which the user says whose name it is.
game-same-player = Same player
game-new-player = New player
