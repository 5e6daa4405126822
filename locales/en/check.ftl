### The "Check my output" dialog. In a class exercise, a student writes a program that plays out every possible game,
### with a recursive function named Play (never translate that name). For each column as the first move, it prints:
### Red's wins, Blue's wins, net wins (the first minus the second), and the number of calls (of that function).
### The student pastes this output, and is told which programming mistake would explain any wrong numbers.
###
### "You" is the student. A "report" is the pasted output, and a "figure" is one number in it. A "line" is a winning
### line of checkers, except where it is a line of the output. "Wins taken" is the optional rule of take-wins-switch.
### $moves is always a list of the columns played, such as "0, 2, 1", and $count is then its length.
### $colour is colour-red or check-colour-blue, unless a comment says otherwise.

## Names

# The exercise's name for the second side. It is used as a name, like colour-red.
check-colour-blue = Blue
# The name of a figure: the number of games that Blue wins. "Wins" is a noun.
check-blue-wins = Blue wins

## The dialog

# The label of the text box.
check-paste-label = Paste your program's output
# $colour is what the rest of the page calls the second side: colour-black or colour-yellow.
check-conventions = As in the exercise, columns count from 0, and Blue is { $colour }.
# Shown while the box is empty. "It" is the output. "Gives" means "would produce", here and below.
check-intro = It is compared with the true counts. If it differs, you see which mistake gives your figures.
# Shown while the box is empty, after check-go-deeper. A level is a depth in the game tree, and a board is a position.
check-intro-deeper = Each level narrows down the board that your program judges wrongly.
# Shown during the check. It counts the game tree in the way that each faulty program would count it.
check-counting = Counting the tree as each faulty program would…
# The worker is a background task of the browser. "This" is the dialog. "Try again" quotes the button notice-try-again.
check-worker-failed = The counting worker failed. Close this, and press Try again.
# A button that repeats the check one move further down the game tree.
check-go-deeper = Go one level deeper
# Two small buttons that undo check-go-deeper, once or altogether.
check-back-one-level = Back one level
check-back-to-start = Back to the start
# Above a picture of a position. $position is check-start-position.
check-start-instruction = Start your program on this board: { $position }.
# Follows the colon in check-start-instruction.
check-start-position = { $count ->
    [one] after the move { $moves }, with { $colour } to move
   *[other] after the moves { $moves }, with { $colour } to move
}

## Output that cannot be checked

# $reason is a clause, such as one of the check-error messages.
check-unreadable = This cannot be checked: { $reason }.
# $size is a board size, such as "7x6". $reason is a clause, such as "the exact count needs more time than allowed".
check-limited = The report of { $size } was not checked: { $reason }. Run your program on a smaller board.

## Why output cannot be read. Each follows the colon in check-unreadable. $line is the number of a line of the output.
## The quoted text that begins with NetWins is what the program must print, so keep it in English.

# "It" is the pasted text.
check-error-too-long = it is over { $megabytes } MB, where one report takes a few lines
check-error-no-figures = no line such as "NetWins for column 0: 112" was found
check-error-estimate = line { $line }: this is an estimate, and only exact counts can be checked
check-error-column-number = line { $line }: no column has that number
# The column numbers start over for yet another board. $count is 8.
check-error-too-many-boards = line { $line }: the columns begin again, and at most { $count } boards are checked at once
check-error-not-whole-number = line { $line }: a figure is not a whole number, or is far too long
check-error-figure-before-column = line { $line }: a figure comes before any "NetWins for column" line
check-error-duplicate-figure = line { $line }: column { $column } already has this figure

## A report that is right

# A heading. $setup is a list of labels joined by commas: first the board, such as "3x3, 3 in a row", and then any of
# the check-setup labels. Put it after a colon if your grammar needs that.
check-right = Your figures are right for { $setup }.
# Replaces check-right if some lines of the output were not understood.
check-right-where-understood = The figures that were understood are right for { $setup }.
# This and the next three are labels in the list $setup, as in "3x3, 3 in a row, after the move 0, with wins taken".
check-setup-after-moves = { $count ->
    [one] after the move { $moves }
   *[other] after the moves { $moves }
}
check-setup-wins-taken = with wins taken
check-setup-wins-not-taken = without wins taken
check-setup-columns-from-one = with columns counted from 1
check-figures-match = { $count ->
    [one] The one figure matches.
   *[other] All { $count } figures match.
}
# $columns is a list such as "0, 2", and $count is its length.
check-only-some-columns = { $count ->
    [one] Your report has only the column { $columns }.
   *[other] Your report has only the columns { $columns }.
}

## The first line about a wrong report, which says what it was compared with. $rules is a list of labels, such as
## "3x3, 3 in a row".

check-position-to-move = { $rules }; { $colour } to move
check-position-won = { $rules }; the game is over: { $colour } wins
check-position-drawn = { $rules }; the game is over: a draw
# A label that may end the list $rules, after a comma.
check-position-wins-taken = wins are taken

## The heading about a wrong report. $figures is the number of figures in the report.

# An open column is one that is not full.
check-other-columns = Your report does not have the open columns of this board.
# The figures differ from the true counts, as they did one level up.
check-differs-again = Your figures differ on this board too.
check-too-little-evidence = Your figures are wrong, but this report is too little to say why.
check-no-known-mistake = No known mistake gives these figures, alone or in a pair.
check-no-checked-mistake = None of the mistakes that were checked gives these figures.
check-one-mistake = { $figures ->
    [one] One mistake gives your one figure.
   *[other] One mistake gives all { $figures } of your figures.
}
# $mistakes is a number, 2 or more.
check-several-mistakes = { $figures ->
    [one] { $mistakes } mistakes together give your one figure.
   *[other] { $mistakes } mistakes together give all { $figures } of your figures.
}
# $explanations is a number, 2 or more. An explanation is one mistake, or a combination of mistakes.
check-several-explanations = { $figures ->
    [one] { $explanations } explanations each give your one figure.
   *[other] { $explanations } explanations each give all { $figures } of your figures.
}

## Telling several explanations apart. "Them" is the explanations, which are listed next.

check-cannot-tell-apart = No small board was found that tells them apart, so look for each:
# $rules is such as "4x3, 4 in a row".
check-tell-apart-on-empty-board = To tell them apart, run your program on the empty board of { $rules }.
check-tell-apart-after-moves = { $count ->
    [one] To tell them apart, run your program after the move { $moves }, with { $colour } to move.
   *[other] To tell them apart, run your program after the moves { $moves }, with { $colour } to move.
}
# One of these five comes next. "It" is the program, and each names one figure of its output.
check-see-net-wins = See what it prints as net wins for column { $column }:
check-see-red-wins = See what it prints as red wins for column { $column }:
check-see-blue-wins = See what it prints as blue wins for column { $column }:
check-see-draws = See what it prints as draws for column { $column }:
check-see-calls = See what it prints as recursion calls for column { $column }:
# An item of the list. $explanation is one or more check-label messages joined by " + ". $value is the number that a
# program with those mistakes prints.
check-explanation-value = { $explanation }: { $value }

## Explanations that could not be tested

# $explanations is check-other-explanations.
check-left-unchecked = Left unchecked, for lack of time or memory: { $explanations }.
# Follows the colon in check-left-unchecked.
check-other-explanations = { $count ->
    [one] { $count } other explanation
   *[other] { $count } other explanations
}
check-advice-smaller-board = A smaller board is quicker.

## Mistakes in how the program plays the game. Each has a label for lists, whose unspoken subject is the program, and a
## sentence in three variants: SURE if it is the only explanation, POSITION if that is known only for play from the
## position that was checked, and PERHAPS if there are other explanations.

# A line across is a horizontal one.
check-label-rows = Never finds a line across
check-fault-rows = { $certainty ->
   *[SURE] Your program never finds a line across.
    [POSITION] From this position, your program never finds a line across.
    [PERHAPS] Perhaps your program never finds a line across.
}

# A line up a column is a vertical one.
check-label-columns = Never finds a line up a column
check-fault-columns = { $certainty ->
   *[SURE] Your program never finds a line up a column.
    [POSITION] From this position, your program never finds a line up a column.
    [PERHAPS] Perhaps your program never finds a line up a column.
}

check-label-rising-diagonals = Never finds a diagonal that rises to the right
check-fault-rising-diagonals = { $certainty ->
   *[SURE] Your program never finds a diagonal that rises to the right.
    [POSITION] From this position, your program never finds a diagonal that rises to the right.
    [PERHAPS] Perhaps your program never finds a diagonal that rises to the right.
}

check-label-falling-diagonals = Never finds a diagonal that falls to the right
check-fault-falling-diagonals = { $certainty ->
   *[SURE] Your program never finds a diagonal that falls to the right.
    [POSITION] From this position, your program never finds a diagonal that falls to the right.
    [PERHAPS] Perhaps your program never finds a diagonal that falls to the right.
}

# "Misses" means "fails to detect", here and in the next three mistakes.
check-label-top-row = Misses lines along the top row
check-fault-top-row = { $certainty ->
   *[SURE] Your program misses lines along the top row.
    [POSITION] From this position, your program misses lines along the top row.
    [PERHAPS] Perhaps your program misses lines along the top row.
}

check-label-bottom-row = Misses lines along the bottom row
check-fault-bottom-row = { $certainty ->
   *[SURE] Your program misses lines along the bottom row.
    [POSITION] From this position, your program misses lines along the bottom row.
    [PERHAPS] Perhaps your program misses lines along the bottom row.
}

check-label-first-column = Misses lines up the first column
check-fault-first-column = { $certainty ->
   *[SURE] Your program misses lines up the first column.
    [POSITION] From this position, your program misses lines up the first column.
    [PERHAPS] Perhaps your program misses lines up the first column.
}

check-label-last-column = Misses lines up the last column
check-fault-last-column = { $certainty ->
   *[SURE] Your program misses lines up the last column.
    [POSITION] From this position, your program misses lines up the last column.
    [PERHAPS] Perhaps your program misses lines up the last column.
}

# "Still", because the student adapted a program for tic-tac-toe.
check-label-three-in-a-row = Still looks for three in a row
check-fault-three-in-a-row = { $certainty ->
   *[SURE] Your program still looks for three in a row.
    [POSITION] From this position, your program still looks for three in a row.
    [PERHAPS] Perhaps your program still looks for three in a row.
}

check-label-draw-before-win = Calls a full board a draw before it looks for a line
check-fault-draw-before-win = { $certainty ->
   *[SURE] Your program calls a full board a draw before it looks for a line.
    [POSITION] From this position, your program calls a full board a draw before it looks for a line.
    [PERHAPS] Perhaps your program calls a full board a draw before it looks for a line.
}

check-label-moves-twice = Gives the second move to the side that made the first
check-fault-moves-twice = { $certainty ->
   *[SURE] Your program gives the second move to the side that made the first.
    [POSITION] From this position, your program gives the second move to the side that made the first.
    [PERHAPS] Perhaps your program gives the second move to the side that made the first.
}

check-label-turn-never-passes = Lets one side make every move
check-fault-turn-never-passes = { $certainty ->
   *[SURE] Your program lets one side make every move.
    [POSITION] From this position, your program lets one side make every move.
    [PERHAPS] Perhaps your program lets one side make every move.
}

check-label-no-gravity = Tries every empty cell, as in tic-tac-toe
check-fault-no-gravity = { $certainty ->
   *[SURE] Your program tries every empty cell, as in tic-tac-toe.
    [POSITION] From this position, your program tries every empty cell, as in tic-tac-toe.
    [PERHAPS] Perhaps your program tries every empty cell, as in tic-tac-toe.
}

## How to fix the program's code. Each follows the check-fault message with the same ending.

# "If you do" means "if your program already tests them all".
check-fix-rows = Test every row. If you do, see whether rows and columns have changed places.
check-fix-columns = Test every column. If you do, see whether rows and columns have changed places.
check-fix-rising-diagonals = There are two kinds of diagonal. Test the one where each step to the right is also a step up the board.
check-fix-falling-diagonals = There are two kinds of diagonal. Test the one where each step to the right is also a step down the board.
# For the four mistakes about the edges of the board. "One" is one of the loops.
check-fix-loop-bounds = Look at the bounds of the loops in your test for a win. One stops a step early, or starts a step late.
check-fix-three-in-a-row = Make the length of a line one setting, and use it in all four directions.
check-fix-draw-before-win = The last checker can win. Look for a line first, and for a full board only if there is none.
# Play is the function, which receives the side to move as a parameter.
check-fix-moves-twice = Play is told who moves next. After the first move, that is the other side.
check-fix-turn-never-passes = Each call of Play must hand the turn to the other side, and so must the first move.
check-fix-no-gravity = Loop over the columns, and put the checker in the lowest empty cell of each.

## The caption above a picture of a game that the program gets wrong. "It" is always the student's program.

check-example-moves-again = { $count ->
    [one] After the move { $moves }, it lets { $colour } move again:
   *[other] After the moves { $moves }, it lets { $colour } move again:
}
check-example-mid-air = { $count ->
    [one] After the move { $moves }, it tries a checker in mid-air:
   *[other] After the moves { $moves }, it tries a checker in mid-air:
}
# One of the next three messages follows this one.
check-example-shortest = { $count ->
    [one] The shortest game that it gets wrong has the move { $moves }.
   *[other] The shortest game that it gets wrong has the moves { $moves }.
}
# "Three" is three checkers in a row.
check-example-only-three = { $colour } has only three, and it calls that a win:
check-example-called-draw = { $colour } has won, and it calls that a draw:
check-example-plays-on = { $colour } has won, and it plays on:

## Mistakes in how the program counts or prints its figures

# Introduces $count lines of check-mistake-and-hint. The report matches the true counts.
check-matches-allowing-for = { $count ->
    [one] The whole report matches, apart from this mistake:
   *[other] The whole report matches, apart from these mistakes:
}
# Replaces check-matches-allowing-for after a mistake in playing the game has been described. "That" is that mistake.
check-rest-matches-allowing-for = { $count ->
    [one] Beyond that, the whole report matches, apart from this mistake:
   *[other] Beyond that, the whole report matches, apart from these mistakes:
}
# $mistake is one of the labels below, and $hint is the clause that goes with it.
check-mistake-and-hint = { $mistake }: { $hint }.

# The program should apply the rule that a player who can win takes the win, but does not. "Beside a win" means "when a winning move exists".
check-label-tries-every-move = Wins not taken
check-hint-tries-every-move = your program tries every move, even beside a win

# The program applies the rule that a player who can win takes the win, but should not.
check-label-takes-wins = Wins taken
check-hint-takes-wins = in your program, a player who can win makes no other move

# The sign is the plus or minus of net wins.
check-label-sign-reversed = Sign reversed
check-hint-sign-reversed = net wins is Red's wins minus Blue's

check-label-minus-signs-dropped = Minus signs dropped
check-hint-minus-signs-dropped = net wins is negative where Blue wins more games

# A counter is a variable that counts, here and below.
check-label-colours-swapped = Red's and Blue's wins swapped
check-hint-colours-swapped = see which counter each win is added to

check-label-first-call = First call not counted
check-hint-first-call = the call for the column's own move counts too

# "Running on" means that the count accumulates. "Each" is each column.
check-label-calls-run-on = Calls running on from column to column
check-hint-calls-run-on = set that counter to 0 for each

check-label-wins-run-on = Wins running on from column to column
check-hint-wins-run-on = set those counters to 0 for each

check-label-columns-from-one = Columns counted from 1
check-hint-columns-from-one = the exercise counts from 0

# "Wrap" means overflow. A wider integer is a type with more bits.
check-label-overflow = Counts that wrap at 32 bits
check-hint-overflow = use a wider integer

## The list of differences from the true counts. $figure is the name of a figure, such as "Net wins".

check-columns-renumbered = Your report counts columns from 1. Here they count from 0.
# "It" is the column, in these two. An open column is one that is not full.
check-column-missing = Column { $column }: it is open, but is not in your report
check-column-unplayable = Column { $column }: it is in your report, but cannot be played
# $reported and $expected are numbers.
check-figure-wrong = Column { $column }: { $figure }: you have { $reported }, and it should be { $expected }
# "None" means that the report lacks this figure, not that it is 0.
check-figure-missing = Column { $column }: { $figure }: you have none, and it should be { $expected }

## What could not be compared

# $item is one of the next three messages.
check-not-checked = Not checked: { $item }.
# Follows the colon in check-not-checked. $figure is the name of a figure, such as "Recursion calls".
check-uncompared-figure = { $figure }, as none was found in your report
# Follows the same colon. $excerpt is the start of that line of the output, already in quotation marks.
check-uncompared-line = line { $line }, { $excerpt }
# Follows the same colon, at the end of a long list of lines. $count is 2 or more.
check-more-items = { $count } more

## Advice on what to try next

# Follows check-too-little-evidence. "Yours" is your mistake, and "named" means identified.
check-advice-fuller-report = Different mistakes can give the same figures here. To have yours named, check a report of the empty 3x3 or 4x4 board, with the calls and both sides' wins.
# The figures one level deeper were right. "It" is that call of the function, which adds up the results of the calls that it makes.
check-advice-this-call = So the mistake is in the call of Play for this board itself. See whether it ends the game here, and how it adds up its own calls.
# "Finds a full one" means "detects that a column is full", here and in the next message.
check-advice-untried-columns = If your program tries no other column here, see how it finds a full one.
check-advice-board-size = Check the board's size, and how your program finds a full column.
# $value is the function's return value: 1, 0 or -1.
check-advice-game-ends = Column { $column } ends the game, so there is no deeper level: Play should return { $value } at once.
# Follows check-advice-game-ends.
check-advice-judge-board = Look at how your program judges the board after that move.
