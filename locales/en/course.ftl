### The course on the Learn screen: chapters of short steps, in each of which a beginner finds one move.
###
### A chapter has a title, which is an entry in a drop-down list (up to about 30 characters).
### Each step has four messages:
###   -task     A headline above the board, usually an order. Up to about 32 characters.
###   -text     What the step teaches, shown until the learner moves.
###   -success  Shown after a right move.
###   -hint     Shown when the learner presses Hint.
### Keep the last three to one or two short sentences.
###
### The learner is "you", and plays against "the computer" on a board of 7 columns and 6 rows.
### $red and $black are the names of the sides, such as "Red" and "Yellow". Red moves first.
### $column_1 to $column_7 are the numbers of the columns from left to right, which the user may
### have chosen to count from 0. Rows are always counted from 1, at the bottom.
###
### Use one word throughout for each of these, here and in tutor.ftl:
###   checker  A playing piece.
###   cell     One place on the board.
###   line     Four checkers in a row, in any direction.
###   row      A horizontal row of the board, except in the idiom "four in a row".
###   threat   An empty cell that would complete a line.
###   block    To play in the opponent's threat, or the move that does so.
###   force a win  To win whatever the opponent does.

## Chapter 1

course-wins-now-title = Four in a row

## Chapter 1, step 1. The learner has three checkers stacked in column 4, and wins by playing on top of them.

course-wins-now-1-task = Get four in a row
course-wins-now-1-text = You are { $red }, and the computer is { $black }. Pick a column to drop a fourth checker on top of your three.
# "Next" is the button learn-next.
course-wins-now-1-success = Four in a row wins the game. Press Next.
course-wins-now-1-hint = Your three checkers are stacked in column { $column_4 }.

## Chapter 1, step 2. The learner has three checkers on the bottom row, with one empty cell among them.

# "Across" means horizontally.
course-wins-now-2-task = Get four across
course-wins-now-2-text = A line can run across too. It may have a gap that one checker fills.
course-wins-now-2-success = Your checker filled the gap.
course-wins-now-2-hint = Look along the bottom row.

## Chapter 1, step 3. The learner has three checkers on a diagonal that rises from the bottom left corner, with a gap in it.

course-wins-now-3-task = Get four on a diagonal
course-wins-now-3-text = Lines also run diagonally, and those are the easiest to miss. A checker always falls to the lowest empty cell.
course-wins-now-3-success = Look for a win like this before every move.
course-wins-now-3-hint = Start from your checker in the bottom left corner, and go up and to the right.

## Chapter 2

# A noun: the act of stopping the opponent's line.
course-must-block-title = Blocking

## Chapter 2, step 1. The computer has three checkers stacked in one column. The learner plays on top of them.

course-must-block-1-task = Stop the computer's win
# "One" is a threat.
course-must-block-1-text = A threat is an empty cell that would complete a line. The computer has one, so take that cell first.
# "Blocked." means "You have blocked it." "Its" and "it" are the computer.
course-must-block-1-success = Blocked. After each of its moves, ask what it threatens.
course-must-block-1-hint = The computer has three checkers stacked up.

## Chapter 2, step 2. The computer has three checkers on the bottom row, with a gap among them.

course-must-block-2-task = Find the threat, and block it
course-must-block-2-text = A threat can hide in the middle of a line.
course-must-block-2-success = You filled the gap before the computer could.
course-must-block-2-hint = Look along the bottom row.

## Chapter 2, step 3. The computer has three checkers on a diagonal, and the empty cell in it can be played now.

course-must-block-3-task = Block the diagonal
course-must-block-3-text = The computer has three on a diagonal, and can play the fourth next.
# "Both diagonals" are the two diagonals that pass through the checker.
course-must-block-3-success = Blocked. Check both diagonals through the last checker played.
course-must-block-3-hint = Follow the computer's checkers down and to the right from the top of column { $column_3 }.

## Chapter 2, step 4. Each side could complete a line with its next move. The learner should win, and not block.

# Both words are verbs.
course-must-block-4-task = Block, or win?
course-must-block-4-text = Both sides have a threat, and it is your turn.
course-must-block-4-success = There is no need to block when you can win first.
course-must-block-4-hint = Look at your own checkers on the bottom row.

## Chapter 3

# Advice: do not fill the cell directly beneath a cell where the opponent would complete a line.
course-under-threat-title = Never play under a threat

## Chapter 3, step 1. The computer would win on row 2 of column 2, but that column is still empty. Any other column is right.

course-under-threat-1-task = Play a safe column
course-under-threat-1-text = The computer has a threat on the second row, too high to play yet. Do not fill the cell beneath it.
# "Safe." means "That move is safe." "Lifted" means that the computer's checker would have landed on top, in the winning cell.
course-under-threat-1-success = Safe. A checker in column { $column_2 } would have lifted the computer to the win.
# "Three" is three checkers in a row.
course-under-threat-1-hint = The computer's three on the second row point at column { $column_2 }.

## Chapter 3, step 2. The computer would complete a diagonal on row 3 of column 5, which holds one checker. Any other column is right.

course-under-threat-2-task = Play a safe column
# "Yours" is the cell where your checker would land. "It" is the cell above.
course-under-threat-2-text = Before each move, look at the cell above yours. Would it complete a line for the computer?
course-under-threat-2-success = Safe. Column { $column_5 } would have let the computer complete a diagonal line.
course-under-threat-2-hint = Follow the computer's diagonal up and to the left from the bottom right corner.

## Chapter 3, step 3. The learner would win on row 3 of column 4, which holds one checker. Any other column is right.

course-under-threat-3-task = Keep your own threat
# "It" is the threat, both times.
course-under-threat-3-text = You have a threat on the third row of column { $column_4 }. If you play under it, the computer can block it.
# To "keep out of" a column is not to play in it.
course-under-threat-3-success = Now the computer must keep out of column { $column_4 }.
course-under-threat-3-hint = Leave column { $column_4 } alone, so that the computer must keep out of it.

## Chapter 4

course-two-threats-title = Two threats at once

## Chapter 4, step 1. The learner has two checkers side by side in the middle of the bottom row, and adds a third.

course-two-threats-1-task = Make two threats at once
course-two-threats-1-text = One move can block only one threat. Make three in a row with both ends open.
# The ends are the empty cells on either side of the three checkers.
course-two-threats-1-success = The computer can block one end, and you win at the other.
# "Your two" is your two checkers.
course-two-threats-1-hint = Play right beside your two on the bottom row.

## Chapter 4, step 2. The previous step with the roles swapped: the computer has the two checkers on the bottom row.

course-two-threats-2-task = Stop the same trap
course-two-threats-2-text = Now you are { $black }, and the computer has two in a row with room at both ends.
course-two-threats-2-success = With one end closed, the computer can make only one threat there.
course-two-threats-2-hint = Play right beside the computer's two on the bottom row.

## Chapter 4, step 3. The learner has two checkers on the bottom row, with one empty cell between them.

course-two-threats-3-task = Find the double threat
course-two-threats-3-text = The two checkers need not touch. Which move gives you two threats?
course-two-threats-3-success = Filling the gap left both ends open.
course-two-threats-3-hint = Look between your checkers on the bottom row.

## Chapter 5

# Two threats in one column, one directly above the other.
course-stacked-threats-title = One threat over another

## Chapter 5, step 1. A move in column 1 gives the learner threats on rows 1 and 2 of column 2.

# "Stack" is a verb: put one on top of the other.
course-stacked-threats-1-task = Stack two threats
# The last "two" is two threats.
course-stacked-threats-1-text = Two threats also win when one is right on top of the other. One move, in another column, gives you two in column { $column_2 }.
# "The lower one" and "the upper one" are threats. Your checker lands on top of the computer's.
course-stacked-threats-1-success = The computer must block the lower one, and that lifts you to the upper one.
# "Your bottom row" and "your diagonal" are two unfinished lines of the learner's checkers.
course-stacked-threats-1-hint = One cell is part of both your bottom row and your diagonal.

## Chapter 5, step 2. A move in column 6 gives the learner threats on rows 1 and 2 of column 5.

course-stacked-threats-2-task = Stack two threats
# The cell extends both a horizontal line and a diagonal one.
course-stacked-threats-2-text = Look for one cell that adds to a row and to a diagonal.
# "The block" is the blocking move that the computer must now make.
course-stacked-threats-2-success = The block in column { $column_5 } lifts you to the win.
course-stacked-threats-2-hint = Follow your diagonal down and to the right.

## Chapter 6

# A noun phrase: moves that force the opponent's reply, because each must be blocked.
course-forcing-moves-title = Forcing moves

## Chapter 6, step 1. A move in column 1 makes three on the bottom row. The computer must block in column 2, and the learner wants the cell above that.

# "Force" is a verb, and "a block" is a blocking move.
course-forcing-moves-1-task = Force a block that helps you
# "It" is the computer.
course-forcing-moves-1-text = A threat that must be blocked lets you choose the computer's move. Make it play in column { $column_2 }.
course-forcing-moves-1-success = The computer has to block column { $column_2 }, and you will land on top of that checker.
course-forcing-moves-1-hint = Make three on the bottom row, with a gap in column { $column_2 }.

## Chapter 6, step 2. The previous step, two moves later. The learner plays on top of the computer's checker in column 2.

# A "run" is a series of forcing moves.
course-forcing-moves-2-task = Finish the run
# "Cannot be answered" means that there is no defence to it.
course-forcing-moves-2-text = The computer has blocked. Now find the move that cannot be answered.
course-forcing-moves-2-success = The forced block gave you the cell for two stacked threats.
# "The block" is the checker with which the computer blocked.
course-forcing-moves-2-hint = Play on top of the block.

## Chapter 6, step 3. A move in column 7 forces a block in column 6. Then column 5 makes two threats.

# A "run" is a series of forcing moves.
course-forcing-moves-3-task = Start a run of your own
# "Picture" is a verb: imagine. Of the possible runs, one ends in two threats.
course-forcing-moves-3-text = Picture each threat and its block before you play. One run ends in two threats.
course-forcing-moves-3-success = After the block in column { $column_6 }, column { $column_5 } gives you two threats.
course-forcing-moves-3-hint = Make the computer block in column { $column_6 }.

## Chapter 7

# The middle of the board.
course-centre-title = The centre

## Chapter 7, step 1. The board is empty. In this chapter, a "line" is any four cells in a row that could win, even if they are empty.

course-centre-1-task = Make the best first move
course-centre-1-text = Every line across or on a diagonal passes through the middle column. Checkers there are part of the most lines.
# In full: "and a corner cell is part of only three lines".
course-centre-1-success = That cell is part of seven lines, and a corner of only three.
course-centre-1-hint = Start in the middle column.

## Chapter 7, step 2. The only checker is the computer's, at the bottom of the middle column.

course-centre-2-task = Fight for the centre
# "The next cells up" are the cells above that checker.
course-centre-2-text = You are { $black }, and the computer has started in the middle. The next cells up are part of even more lines.
course-centre-2-success = That cell is part of ten lines.
course-centre-2-hint = Play on top of the computer's checker.

## Chapter 7, step 3. Four checkers have been played, two of them in the middle column.

# "Take" means play in.
course-centre-3-task = No threats? Take the centre
course-centre-3-text = When there is nothing to win or block, a central cell is usually best.
course-centre-3-success = No cell is part of more lines than that one: thirteen.
course-centre-3-hint = Take the third row of the middle column.

## Chapter 8

# Rows with odd and even numbers, counted from the bottom.
course-odd-and-even-title = Odd and even rows

## Chapter 8, step 1. The learner moved first, and extends a diagonal so that its last empty cell is on row 3 of column 4.

course-odd-and-even-1-task = Make a threat on row 3
# To "get" a row is to be the one whose checkers land on it.
course-odd-and-even-1-text = Count rows from the bottom. As the board fills, the first player, { $red }, tends to get the odd rows: 1, 3 and 5.
course-odd-and-even-1-success = Keep out of column { $column_4 } now. From here you can force a win, though it takes many moves.
# "The foot" of a column is its bottom cell.
course-odd-and-even-1-hint = Add to your diagonal that starts at the foot of column { $column_2 }.

## Chapter 8, step 2. The learner moved second, and extends a diagonal whose last empty cell is then on row 2 of column 4.

course-odd-and-even-2-task = Make a threat on row 2
course-odd-and-even-2-text = The second player, { $black }, tends to get the even rows: 2, 4 and 6. You are { $black }, so build your threat on one of those.
course-odd-and-even-2-success = Keep out of column { $column_4 } now. From here you can force a win, though it takes many moves.
course-odd-and-even-2-hint = Add to your diagonal that starts at the foot of column { $column_3 }.

## Chapter 9

# Zugzwang is the chess term, which the first step explains.
course-zugzwang-title = Zugzwang: no safe move

## Chapter 9, step 1. The board is full except for column 1 and one cell in column 6. The learner fills that cell.

# Leave the computer with no safe move.
course-zugzwang-1-task = Leave no safe move
course-zugzwang-1-text = Zugzwang means having to move when every move loses. You have a threat on row 3 of column { $column_1 }.
course-zugzwang-1-success = The computer has only column { $column_1 } left, and must play under your threat.
course-zugzwang-1-hint = Take the last cell outside column { $column_1 }.

## Chapter 9, step 2. The learner always plays directly on top of the computer's last checker, until the computer must play under the threat.

# Wait for the computer to run out of safe moves.
course-zugzwang-2-task = Wait for it to run out
# To "answer" is to make your move in reply.
course-zugzwang-2-text = You are { $black }, with a threat on row 4 of column { $column_3 }. Answer on top of each move to get the even rows.
course-zugzwang-2-success = Keep answering on top of the computer, and your threat will win in the end.
course-zugzwang-2-hint = Play on top of the computer's last checker.

## Chapter 10

# How to play the first moves of a game.
course-opening-title = How to open

## Chapter 10, step 1. Each side has played once in the middle column.

# Play so that you can still force a win.
course-opening-1-task = Keep the win
# "On top of you" is on top of your checker.
course-opening-1-text = The first player can always win by starting in the middle. If the computer plays on top of you, do the same.
course-opening-1-success = That is the only move that keeps the win.
course-opening-1-hint = Stay in the middle column.

## Chapter 10, step 2. The middle column is full, and all the others are empty.

course-opening-2-task = The centre is full
# "It" is the middle column.
course-opening-2-text = Now build next to it.
course-opening-2-success = Both columns beside the centre keep the win.
course-opening-2-hint = Play right beside the middle column.

## Chapter 10, step 3. The learner started in the middle, and the computer played just to the left. Columns 6 and 7 are right.

# Reply to a move that was played next to your checker.
course-opening-3-task = Answer a move beside you
# "The open side" is the side with no checkers.
course-opening-3-text = When the computer starts next to you, go to the open side and leave a gap.
# "Opening" is the choice learn-mode-opening, which gives practice in many more such positions.
course-opening-3-success = That keeps the win. Opening, in the row of choices, drills many more of these.
course-opening-3-hint = Go to the right, but not right beside your checker.

## Chapter 10, step 4. The computer has started in column 3, beside the middle.

# "Answer" is a verb: reply to.
course-opening-4-task = Answer a weak start
# "Missed the centre" means that it did not play there.
course-opening-4-text = You are { $black }, and the computer has missed the centre. Stay near the middle yourself.
course-opening-4-success = With perfect play, you will not lose from here.
course-opening-4-hint = Play in the middle column, or right beside it.

## Chapter 11

# What the figure called "net wins" measures. Use the same term as quantity-net-wins.
course-net-wins-title = What net wins counts

## Chapter 11, step 1. The board is nearly full. In this chapter, each open column shows its net wins beneath it: here +1 and 0.

# Play the column with the highest figure.
course-net-wins-1-task = Play the highest net wins
# "Analyze" is the button game-analyze. It plays every possible continuation to the end.
course-net-wins-1-text = Analyze plays out every way that the game can go. The net wins under a column are { $red }'s wins minus { $black }'s.
# "One way to go" is one possible continuation of the game.
course-net-wins-1-success = Column { $column_2 } has one way to go, which you win: 1 − 0 = +1.
course-net-wins-1-hint = Column { $column_5 } leads to one win, one loss and one draw, so its net wins are 0.

## Chapter 11, step 2. The column that wins at once shows +1, and the others show up to +187.

# "Figures" are the numbers under the columns.
course-net-wins-2-task = Ignore the figures, and win
course-net-wins-2-text = A longer game has more ways to go, so it can pile up a large figure.
course-net-wins-2-success = A win at once ends the game, so it counts as only +1.
course-net-wins-2-hint = Look along the top row.

## Chapter 11, step 3. Three columns are open. They show −3, −8 and −4, and only the one with −8 does not lose.

course-net-wins-3-task = Find the best move
course-net-wins-3-text = Net wins counts badly played games as much as well played ones. A real opponent picks the best reply.
# "Next" is the button learn-next.
course-net-wins-3-success = The lowest figure was the only safe move. That ends the course, and Next leads to the puzzles.
course-net-wins-3-hint = The computer has a threat on row 3.
