### What the Analyze button shows: the figures under the board, the table, and their help. The top of
### analysis.ftl explains "net wins", "margin", "rough" and "perfect play".

## The row of net wins under the board. Each column has room for two lines of about 6 letters.

# The name of this row, for screen readers.
analysis-figures = Analysis
# The column has no room for another checker.
analysis-column-full = Full
# Verbs: playing this column wins, or draws, the game at once.
analysis-wins-now = Wins now
# A verb: playing this column ends the game in a draw.
analysis-draws-now = Draws now
# A tiny tag, about 6 letters, on the column with the highest net wins.
analysis-tag-top = top
# A noun. The same tag, when that column looks best but is a mistake.
analysis-tag-trap = trap

## What a screen reader says for one column. These are joined as sentences.

# $column is the column's number. $net_wins is a figure, such as "+6.7 million". $precision is a label, such as precision-exact.
analysis-spoken-figures = Figures under { $column }: net wins { $net_wins } ({ $precision }).
# The column has not been counted yet. analysis-spoken-verdict may follow.
analysis-spoken-no-figures = Figures under { $column }:
# "Wins" and "Draws" are nouns. Each share is a percentage of the games, such as "40%". $other is the second colour.
analysis-bar-description = { $side ->
    [YOU] Your wins { $side_share }, Draws { $draws_share }, Computer's wins { $other_share }.
    [COMPUTER] Computer's wins { $side_share }, Draws { $draws_share }, Your wins { $other_share }.
   *[colour] { $side } wins { $side_share }, Draws { $draws_share }, { $other } wins { $other_share }.
}
# $verdict is a label, such as "Red wins in 2 ★ best".
analysis-spoken-verdict = Perfect play: { $verdict }

## The legend under the net wins. Its first line is a list of labels that has to fit on a phone:
## "Net wins (all possible games) · Red's minus Black's · exact".

# Which games were counted. It stands in brackets.
analysis-scope-all = all possible games
# The same, when take-wins-switch is on: a player who can win at once always does.
analysis-scope-wins-taken = with wins taken
# What net wins is: one side's wins minus the other's. $other is the second colour.
analysis-difference = { $side ->
    [YOU] yours minus the computer's
    [COMPUTER] the computer's minus yours
   *[colour] { $side }'s minus { $other }'s
}
# The same as a sentence, which a narrow screen shows on a line of its own.
analysis-difference-sentence = { $side ->
    [YOU] Yours minus the computer's.
    [COMPUTER] The computer's minus yours.
   *[colour] { $side }'s minus { $other }'s.
}
# The key to one colour in each column's bar: the games that this side wins. About 12 letters.
analysis-key-wins = { $side ->
    [YOU] You win
    [COMPUTER] You lose
   *[colour] { $side } wins
}
analysis-bar-length = Longer bar = more games
# A button that shows net wins as percentages. About 14 letters.
analysis-as-percent = As % of games
# A short button that stops the analysis.
analysis-stop = Stop
# A short button, and a verb: estimate the games instead of counting them.
analysis-estimate = Estimate
# The name of a progress bar, for screen readers.
analysis-progress = Analysis progress

## The legend of the tiles that show each column's result with perfect play

# Also a heading in the table and in the help.
analysis-perfect-play = Perfect play
# The results are given from the viewpoint of this side, whose turn it is.
analysis-perfect-play-for = { $side ->
    [YOU] Perfect play for you
    [COMPUTER] Perfect play for the computer
   *[colour] Perfect play for { $side }
}
# This and the next two are short keys that follow the heading after " · ".
analysis-symbols-best = ★ best move
# A tile with a dashed border is only a guess.
analysis-symbols-guess = dashed: a guess
# ☆ marks the move that is guessed to be best.
analysis-symbols-best-guess = dashed: a guess, ☆ best
# A short button that hides the tiles.
analysis-tiles-hide = Hide
# A short button that shows the tiles.
analysis-tiles-show = Show

## The tiles. Each is tiny, with room for two lines of about 6 letters, and breaks its line where the
## message does. It says what the side to move gets by playing the column; a verb or a noun will do.
## $moves is how many moves the winner needs. {"\u00AD"} is an invisible hyphen, where a word may break.

analysis-tile-win = Win
analysis-tile-win-in =
    Win
    in { $moves }
analysis-tile-lose = Lose
analysis-tile-lose-in =
    Lose
    in { $moves }
analysis-tile-draw = Draw
# The result could not be proven.
analysis-tile-no-proof =
    No
    proof
# A guess that the position favours this colour.
analysis-tile-leans =
    leans
    { $colour }
# A guess that the position favours neither side.
analysis-tile-unclear = un{"\u00AD"}clear

## The panel with one column's full figures

# The panel's name, for screen readers.
analysis-detail = Detail
# The panel's title, and also the name of a row in the table and of a card in the game tree.
analysis-column = Column { $column }
# $verdict is a label, such as "Red wins in 2".
analysis-detail-title = Column { $column }: { $verdict }
# This and the next four are short notes about the column's figures.
analysis-detail-not-counted = Not counted yet.
analysis-detail-one-game = One game, which ends here.
analysis-detail-exact = Counted exactly.
analysis-detail-rough = Rough: the margins may not hold.
analysis-detail-estimates = Estimates, 95% sure.
# A button that closes the panel.
analysis-detail-close = Close the detail

## The table

# The table's name, for screen readers: all the figures of every column, with all their digits.
analysis-table = Every column in full
# The heading above the numbers of the board's columns.
analysis-table-column = Column
analysis-table-total = Total
# Nouns. A switch that shows these further figures. "Calls" is short for quantity-calls.
analysis-table-more = Wins, draws and calls
# A button.
analysis-help = Help

## The state of the count, under the table. "Analyze" and "Settings" are the labels of buttons.

analysis-status-starting = Starting…
analysis-status-estimating = Estimating net wins, with 95% confidence…
analysis-status-counting = Counting net wins exactly…
analysis-status-exact = Net wins are exact: every game was counted.
analysis-status-stored = Net wins are exact: every game was counted in advance, and the counts are stored.
analysis-status-estimated = Net wins are estimates, with margins (±) at 95% confidence.
analysis-status-needs-time = Net wins are estimates, with margins (±) at 95% confidence. More time may make them exact.
analysis-status-rough = Net wins are rough estimates, and may lie outside their margins.
analysis-status-stopped = Stopped. Press Analyze to start again.
analysis-status-stopped-rough = Stopped. Net wins are rough estimates, and may lie outside their margins.
# "Plain recursion" is a method of counting in Settings. "This tree" is the game tree, and "ones" are time limits.
analysis-status-timed-out = Plain recursion cannot finish this tree within the time limit. Settings has longer ones.

## What a screen reader says when the analysis ends

analysis-ready = Analysis ready.
# The best move. $verdict is a label, such as "Red wins in 2".
analysis-ready-best = Best: column { $column }, { $verdict }.
# The engine is the program, which has proven no move best and so guesses.
analysis-ready-guess = The engine's guess: column { $column }.

## Buttons for a programming class, whose students write their own program to count net wins

# Reveals the other buttons. "Class" is a group of students.
analysis-for-class = For a class
# The name of the group of buttons, for screen readers.
analysis-class-tools = Tools for a class
# "My output" is what the student's program printed.
analysis-check-output = Check my output
# Copies the figures in the layout in which the class exercise prints them.
analysis-copy-classic = Copy classic output
analysis-download-csv = Download CSV

## The help. $red and $black are the names of the two colours.

# Under the heading quantity-net-wins. It quotes analysis-tag-top and analysis-tag-trap.
analysis-help-net-wins = Play a column, and count every way that the game can go on. Net wins is the games that { $red } wins minus those that { $black } wins. Badly played games count as much as well played ones, so it does not show the best move. “Top” marks the best net wins for the side to move. If that move is a mistake, it is marked “trap” instead.
# "The word" is the unit under each figure, such as "million".
analysis-help-bar-title = The word and the bar
# List the names that unit-caption has for 6, 9, 12, 15, 18, 21 and 24 zeros.
analysis-help-bar = Read each figure with the word beneath it, such as million. Each larger word is a thousand times the last: million, billion, trillion, quadrillion, quintillion, sextillion, septillion. The bar splits the column's games into { $red }'s wins, draws and { $black }'s wins. Net wins is the difference between its two ends. A column with fewer games has a shorter bar.
analysis-help-estimates-title = Exact or estimated
# "Rough" is the word in precision-rough.
analysis-help-estimates = Where there are too many games to count in time, the figures are estimates. The true figure is within the ± margin 19 times in 20; less often if they are called rough. Tap a figure for all its digits.
# Under the heading analysis-perfect-play. It quotes analysis-tile-win-in and analysis-tile-lose-in.
analysis-help-perfect-play = What the side to move gets from each column if nobody makes a mistake. “Win in 8” and “Lose in 8” count the winner's own moves, and ★ marks the best. A dashed tile is only a guess, and ☆ marks the column that the computer would play.
# The button is threats-toggle. "Each" and "one" are threats. "A !" is an exclamation mark drawn in a cell.
analysis-help-threats = A threat is an empty cell that would complete a line. The Threats button marks each with its row, odd or even. A cross beneath one has the colour of the side that must not play there. A ! is a winning cell that a sentence speaks of.
# The last line of the help. $version is the version of the whole page, such as 1.0.0.
analysis-help-version = Version { $version }
