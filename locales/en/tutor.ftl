### What the tutor says on the Learn screen, where the learner ("you") tries to find the right move against "the computer".
### $column is a column's number. To "force a win" is to win whatever the opponent does.
### A "winning cell" is an empty cell that would complete a line. See course.ftl for the other terms.
### Several sentences are close to ones in explanations.ftl, and should use the same words.

## The task, shown under the board before the learner moves

tutor-task-win = Find the move that wins.
tutor-task-defend = You are in danger. Find the only defence.
# A column "loses" if playing there loses the game.
tutor-task-see-why-all-lose = Every column loses here. Play one to see why.
# To "hold out" is to put off losing.
tutor-task-hold-out = The game is lost. Find a move that holds out as long as you can.
# The learner is the first player. In full: "so that you can still win".
tutor-task-start-opening = The first player can always win. Play each move so that you still can.
# To "keep the win" is to play so that you can still force a win.
tutor-task-keep-win = Find a move that keeps the win.
# The opening is the first moves of a game. "Next" is the button learn-next.
tutor-task-play-on = You have kept the win through the opening! Play on, or press Next.
tutor-task-win-in-the-end = Find a move that wins in the end.
# To "hold the draw" is to play so that the opponent cannot force a win.
tutor-task-hold-draw = Find a move that holds the draw.
tutor-task-strongest-move = Find the strongest move.
tutor-task-continue-attack = Keep up the attack.
# "Cannot be answered" means that there is no defence to it.
tutor-task-finish-attack = Now find the move that cannot be answered.

## Clues. Each is a self-contained sentence that follows "Hint:" (learn-hint-clue).

# A quiet move is one that makes no immediate threat.
tutor-clue-quiet-move = first make a quiet move that sets up a win which cannot be stopped.
tutor-clue-stop-quickest-win = stop the computer's quickest win.
# Only naming the right column would help.
tutor-clue-none = there is no clue for this one.

## The verdict on the learner's move: a headline above the board, of up to about 30 characters.
## $column is the column that the learner played.

tutor-headline-solved = Solved!
# Praise for the best move in a lost game.
tutor-headline-well-defended = Well defended
# "Correct". The exercise goes on.
tutor-headline-right-so-far = Right
# "Correct!" A step of the course is finished.
tutor-headline-right = Right!
tutor-headline-quicker-win = There is a quicker win
tutor-headline-every-column-loses = Every column loses
tutor-headline-missed-win = You missed a win
tutor-headline-loses = Column { $column } loses
# The move leads only to a drawn game, where another would have won.
tutor-headline-only-draws = Column { $column } only draws
# Weaker than the best move.
tutor-headline-weaker = Column { $column } is weaker
# That column is not the answer.
tutor-headline-wrong = Not column { $column }

## Commentary under the board, while the page plays out what follows the learner's move.
## These are statements, not orders. Another sentence may come before or after.

tutor-you-play = You play column { $column }.
# To block a column is to play there, in the cell where the opponent would win.
tutor-you-block = You block column { $column }.
tutor-computer-plays = The computer plays column { $column }.
tutor-computer-blocks = The computer blocks column { $column }.
tutor-computer-wins = The computer wins in column { $column }.
tutor-computer-takes-best-cell = The computer takes the best cell, in column { $column }.

## Why the learner's move is right. "That" is the move.

# "Correct."
tutor-right = Right.
tutor-completes-line = That completes your line.
tutor-blocks-line = That blocks the computer's line.
# Had the learner played in one of $columns (such as "2 and 5"), the computer would have won on top of that checker.
tutor-avoids-columns = { $count ->
    [one] In column { $columns }, the computer would have won just above you.
   *[other] In columns { $columns }, the computer would have won just above you.
}
# "At once" means at the same time. In these four, "to get", "to win" and "to leave" give the computer's purpose.
tutor-stops-two-threats = That stops the computer from playing column { $column } to get two ways to win at once.
tutor-stops-stacked-threats = That stops the computer from playing column { $column } to get two winning cells, one above the other.
tutor-stops-forcing-moves = That stops the computer from playing column { $column } to win with moves that each must be blocked.
# The learner would have been left with no safe move.
tutor-stops-zugzwang = That stops the computer from playing column { $column } to leave no safe move.
# The computer loses if it fills the cell just beneath the winning cell.
tutor-makes-lasting-threat = That gives you a winning cell in column { $column }, which the computer must not play under.
tutor-makes-immediate-threat = That makes the computer block column { $column }.
# More possible lines pass through the centre than through any other column.
tutor-opens-in-centre = That is the centre, which is part of the most lines.
tutor-keeps-win = That keeps the win.
# "It" is the win.
tutor-wins-in-the-end = From here you can force a win, though it is many moves ahead.
tutor-draws = From here it is a draw, if nobody makes a mistake.
tutor-holds-out = That holds out well, and the computer can still go wrong.
tutor-nothing-much-better = No move is much better.

## Why the learner's move is not right

# "That" and "it" are the move, which is not counted as a failure.
tutor-wins-too-slowly = That wins too, so it does not count against you. Now find the quick way.
# "At once" means with this very move.
tutor-misses-win-at-once = You could have won at once.
# "Just above you" is on top of the checker that the learner has played.
tutor-plays-under-threat = That lets the computer win just above you.
# The learner's chances of winning. Both arguments are whole numbers from 0 to 100.
tutor-lowers-chances = Your chances are now about { $percent }%, and another column keeps { $best_percent }%.

## What a wrong move has cost. Each follows a sentence such as "The computer plays column 4."

# $columns is a list such as "3 and 5". Any one of them would have kept the win.
tutor-misses-winning-columns = { $count ->
    [one] The win is gone. Column { $columns } would have kept it.
   *[other] The win is gone. Columns { $columns } would have kept it.
}
# "That" is the cell that the computer has just filled.
tutor-loses-needed-cell = That was the cell that you needed.
tutor-win-becomes-draw = You can no longer force a win.
# "One" is a win.
tutor-win-becomes-loss = Your win is gone, and in the end the computer can force one.
# "It" is the computer, and "that" is the win.
tutor-draw-becomes-loss = From here it can force a win, though that is many moves ahead.

## The same, in a step of the course

tutor-cost-win-becomes-draw = You could have forced a win, and now perfect play leads to a draw.
# In full: "and now the computer can force a win".
tutor-cost-win-becomes-loss = You could have forced a win, and now the computer can.
tutor-cost-draw-becomes-loss = You could have held a draw, and now the computer can force a win.
# The right move would have won in $best_moves moves. Both numbers are at least 2.
tutor-cost-slower-win = You can still force a win, but in { $moves } moves where { $best_moves } would have done.
# Both numbers count the possible lines that pass through a cell, and are at least 3.
tutor-cost-fewer-lines = Your checker is part of { $lines } lines, and the best cell is part of { $best_lines }.
# After the right move, the computer would have needed $best_moves moves. Both numbers are at least 2.
tutor-cost-quicker-loss = Now the computer can force a win in { $moves } moves, where it needed { $best_moves }.
