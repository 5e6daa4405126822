### The Learn screen, where the user solves exercises: the course, puzzles, a drill of first moves, and their own past mistakes.

## The choice of what to practise. Five choices share one row on a phone, so keep each to about 9 characters.

# A series of lessons.
learn-mode-course = Course
learn-mode-puzzles = Puzzles
# The puzzle of the day.
learn-mode-daily = Daily
# The same, once today's puzzle is solved.
learn-mode-daily-solved = Daily ✓
# A noun: the first moves of a game.
learn-mode-opening = Opening
# Positions in which the user went wrong in their own games.
learn-mode-mistakes = Mistakes

## The drop-down lists under that choice

# The label of the list of the course's chapters.
learn-chapter = Chapter
# An entry in that list. $title is a chapter's title from course.ftl.
learn-chapter-entry = { $number }. { $title }
learn-chapter-entry-done = { $number }. { $title } ✓
# The label of the list of tactics that a puzzle can be about.
learn-theme = Theme
learn-any-theme = Any theme

## The board and the buttons. The three buttons under the board share one row, so keep each to about 12 characters.

learn-try-again = Try again
# Goes to the next exercise.
learn-next = Next
# Replaces learn-next on the last exercise, and goes back to the review.
learn-done = Done
learn-previous-step = Previous step
# A review is the computer's move-by-move assessment of a game.
learn-back-to-review = Back to the review
# Returns to the screen openings-heading.
learn-back-to-openings = Back to Openings
# A short button that takes this position off the user's list of mistakes.
learn-remove-mistake = Remove
# A button that undoes learn-remove-mistake.
learn-restore-mistake = Put back the removed mistake
# A verb. A short button that opens puzzles on this chapter's tactic.
learn-practise = Practise

## The headline above the board, of up to about 30 characters

# $colour is the user's side, such as "Red".
learn-you-play = You play { $colour }
# The puzzle was solved, but only after a wrong move or after a hint named the column.
learn-solved-with-help = Solved, with help

## When there is no exercise: a headline above the board, and a remark under it

learn-no-mistakes = No mistakes to correct
learn-no-mistakes-remark = Review a game against the computer, and your mistakes in it will wait here.
# The last of the user's mistakes.
learn-last-mistake = That was the last one
# "Those" are the mistakes that the user did not mend at the first try.
learn-last-mistake-remark = Those that took a second try will come again.
learn-loading = Loading…
learn-fetch-failed = Nothing to show
# "Next" is the button learn-next.
learn-fetch-failed-remark = The exercises could not be loaded. Press Next to try again.
# The opening drill was started from a position that leaves the user no move.
learn-no-move = Nothing to practise
learn-no-move-remark = The game is over before you get to move.

## The remark under the board, during an exercise

# $clue is a self-contained sentence with its own full stop, such as "you can win at once."
learn-hint-clue = Hint: { $clue }
# One of these two follows learn-hint-clue. Pressing the Hint button again names the right column.
learn-press-again = Press again for the column.
# A "miss" is an exercise that the user failed.
learn-press-again-for-a-miss = Press again for the column, which counts as a miss.
learn-unsolved-position = This position could not be solved in the time allowed.
# The user made a mistake in this position in a game. The task follows, such as "Find the strongest move."
learn-went-wrong-here = You went wrong here.
# In the opening drill. The task follows.
learn-position-lost = With perfect play, this position is lost.
# The task follows.
learn-daily-already-solved = You have done today's puzzle.

## Notices

learn-unjudged-move = That move could not be judged in the time allowed.
# A clause that follows the colon in notice-bad-link. "Its" is the link's.
learn-link-game-over = its game is already over

## A small label that says which exercise this is, of up to about 24 characters

learn-step-of = Step { $number } of { $total }
learn-mistake-of = Mistake { $number } of { $total }
# The user once failed this exercise.
learn-missed-before = You missed this before
# $rating is the puzzle's difficulty on the Elo scale, such as 1250. A computer model estimated it, not people.
learn-puzzle-rating = Model-rated { $rating }

## The user's results in puzzles: three short labels side by side, each with a figure

# The user's strength on the Elo scale.
learn-your-rating = Your rating
# The figure for learn-your-rating. $rating is a rounded number, such as 1250.
learn-approximate-rating = about { $rating }
# How many puzzles in a row the user has solved.
learn-streak = Streak
# On how many days in a row the user has solved the puzzle of the day.
learn-daily-streak = Days in a row
