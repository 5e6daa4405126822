### The figures and sentences of an analysis.
###
### To analyse a position, the program plays each column and counts every way in which the game could
### go on. A column's "net wins" is the number of those games that Red wins minus the number that Black
### wins. A count is exact, or else an estimate with a "margin" of error (±). An estimate is "rough" if
### even its margin cannot be trusted. "Perfect play" is what happens if nobody makes a mistake.

## The names of the figures. They are headings in a table and labels in a list, so keep them short.

# A noun: one side's wins minus the other's.
quantity-net-wins = Net wins
# "Wins" is a noun here: the number of games that this side wins.
quantity-wins = { $side ->
    [YOU] Your wins
    [COMPUTER] Computer's wins
   *[colour] { $side } wins
}
# A noun: the games that end in a draw.
quantity-draws = Draws
# How many times a recursive function is called in order to count the games.
quantity-calls = Recursion calls

## Percentages. Space is very tight: if the sign needs a space before it, use {"\u202F"}.

# $figure is a number, such as "33" or "+6.0".
figure-percent = { $figure }%
figure-under-one-percent = <1%
figure-over-99-percent = >99%

## The names of large numbers.
##
## Translate by the number of zeros, which is in square brackets, and not by the English word: [9] is
## "Milliarde" in German and "mil millones" in Spanish, and [12] is "Billion" and "billón". Keep every
## variant. $count is the amount without its sign, such as 1, 2 or 1.5, and only chooses between singular
## and plural. Variant [6] shows how: do the same in every variant whose name has a plural.

# An amount with its unit. $figure is a number, such as "+6.7", or one with a margin, such as "-510 ± 20".
unit-amount = { $zeros ->
    [3] { $figure } thousand
    [6] { $count ->
        [one] { $figure } million
       *[other] { $figure } million
    }
    [9] { $figure } billion
    [12] { $figure } trillion
    [15] { $figure } quadrillion
    [18] { $figure } quintillion
    [21] { $figure } sextillion
    [24] { $figure } septillion
    [27] { $figure } octillion
    [30] { $figure } nonillion
   *[33] { $figure } decillion
}
# The same unit as a caption under a number such as "+6.7", in a narrow column of the board. Put
# {"\u00AD"}, an invisible hyphen, near the middle of each long word, where it may break into two lines.
unit-caption = { $zeros ->
    [3] thou{"\u00AD"}sand
    [6] { $count ->
        [one] mil{"\u00AD"}lion
       *[other] mil{"\u00AD"}lion
    }
    [9] bil{"\u00AD"}lion
    [12] tril{"\u00AD"}lion
    [15] quadril{"\u00AD"}lion
    [18] quintil{"\u00AD"}lion
    [21] sextil{"\u00AD"}lion
    [24] septil{"\u00AD"}lion
    [27] octil{"\u00AD"}lion
    [30] nonil{"\u00AD"}lion
   *[33] decil{"\u00AD"}lion
}
# The caption under a number of games that needs no large unit, such as "+112". About 8 letters.
unit-caption-games = { $count ->
    [one] game
   *[other] games
}
# The caption under a percentage, such as "+6.0%". About 10 letters.
unit-caption-percent = of games
# A note under the table, about the unit that its figures use.
unit-explanation = { $zeros ->
    [9] One billion is 1 followed by 9 zeros.
    [12] One trillion is 1 followed by 12 zeros.
    [15] One quadrillion is 1 followed by 15 zeros.
    [18] One quintillion is 1 followed by 18 zeros.
    [21] One sextillion is 1 followed by 21 zeros.
    [24] One septillion is 1 followed by 24 zeros.
    [27] One octillion is 1 followed by 27 zeros.
    [30] One nonillion is 1 followed by 30 zeros.
   *[33] One decillion is 1 followed by 33 zeros.
}
# The same note for a unit too large to have a name. $power is, for example, "10⁴⁵". $zeros is 36 or more.
unit-power-explanation = { $power } is 1 followed by { $zeros } zeros.

## How precise the net wins are. Each is a short label in a list, as in "Net wins · exact", and also
## stands in brackets in analysis-spoken-figures.

precision-exact = exact
# The count was exact, but the figures on the screen are rounded.
precision-rounded = exact, then rounded
# $margin is the widest margin of error, such as "20 million" or "3%".
precision-estimates = estimates, up to ±{ $margin }
precision-rough = rough estimates
precision-counting = counting…
# The count could not finish in the time allowed.
precision-timed-out = over the time limit
# This also stands in place of a missing figure, in the table and on the game tree's cards.
analysis-not-counted = not counted

## The summary under the board: one remark about the net wins, and then one about perfect play. Together
## they must fit in about 165 letters. $columns is a list of column numbers, such as "4" or "1, 2 and 3",
## and $count is how many it has.

# Playing any of these columns wins the game.
summary-wins-at-once = { $count ->
    [one] Column { $columns } wins at once.
   *[other] Columns { $columns } win at once.
}
summary-best = { $side ->
    [YOU] { $count ->
        [one] Column { $columns } has the best net wins for you.
       *[other] Columns { $columns } have the best net wins for you.
    }
    [COMPUTER] { $count ->
        [one] Column { $columns } has the best net wins for the computer.
       *[other] Columns { $columns } have the best net wins for the computer.
    }
   *[colour] { $count ->
        [one] Column { $columns } has the best net wins for { $side }.
       *[other] Columns { $columns } have the best net wins for { $side }.
    }
}
summary-best-estimate = { $side ->
    [YOU] { $count ->
        [one] Column { $columns } seems to have the best net wins for you.
       *[other] Columns { $columns } seem to have the best net wins for you.
    }
    [COMPUTER] { $count ->
        [one] Column { $columns } seems to have the best net wins for the computer.
       *[other] Columns { $columns } seem to have the best net wins for the computer.
    }
   *[colour] { $count ->
        [one] Column { $columns } seems to have the best net wins for { $side }.
       *[other] Columns { $columns } seem to have the best net wins for { $side }.
    }
}
# This and the next three follow summary-best or summary-best-estimate. "It" and "they" are the columns named there.
summary-but-all-lose = { $count ->
    [one] But it loses with perfect play.
   *[other] But they lose with perfect play.
}
# "It" and "they" are columns. They lead only to a draw, although another column wins.
summary-but-all-draw = { $count ->
    [one] But it only draws with perfect play.
   *[other] But they only draw with perfect play.
}
summary-but-one-loses = But column { $column } loses with perfect play.
summary-but-one-draws = But column { $column } only draws with perfect play.
# "That" is the column, or the columns, just said to have the best net wins.
summary-need-not-be-best = That need not be the best move.
# This side wins most of all the possible games, and yet loses with perfect play. "Ones" are games.
summary-more-games = { $side ->
    [YOU] You win more games, but badly played ones count too.
    [COMPUTER] The computer wins more games, but badly played ones count too.
   *[colour] { $side } wins more games, but badly played ones count too.
}
summary-more-games-estimate = { $side ->
    [YOU] You seem to win more games, but badly played ones count too.
    [COMPUTER] The computer seems to win more games, but badly played ones count too.
   *[colour] { $side } seems to win more games, but badly played ones count too.
}
summary-too-rough = These estimates are too rough to compare.
# The best few estimates lie within one another's margins.
summary-too-close = The leading estimates are too close to compare.
summary-win-by-column = { $winner ->
    [YOU] You can force a win by playing column { $column }.
    [COMPUTER] The computer can force a win by playing column { $column }.
   *[colour] { $winner } can force a win by playing column { $column }.
}
# A "★ column" is a column that is marked with a star.
summary-win-by-any-star = { $winner ->
    [YOU] You can force a win by playing any ★ column.
    [COMPUTER] The computer can force a win by playing any ★ column.
   *[colour] { $winner } can force a win by playing any ★ column.
}
# It is the loser's turn, and "after any column" means whichever column the loser plays.
summary-win-after-any = { $winner ->
    [YOU] You can force a win after any column.
    [COMPUTER] The computer can force a win after any column.
   *[colour] { $winner } can force a win after any column.
}
summary-draw = With perfect play it is a draw.
# Tromp and Steininger are two researchers. "By" means "according to", here and in the next two.
summary-published-win = { $winner ->
    [YOU] You can force a win, by Tromp and Steininger's published result.
    [COMPUTER] The computer can force a win, by Tromp and Steininger's published result.
   *[colour] { $winner } can force a win, by Tromp and Steininger's published result.
}
summary-published-win-after-any = { $winner ->
    [YOU] You can force a win after any column, by Tromp and Steininger's published result.
    [COMPUTER] The computer can force a win after any column, by Tromp and Steininger's published result.
   *[colour] { $winner } can force a win after any column, by Tromp and Steininger's published result.
}
summary-published-draw = With perfect play it is a draw, by Tromp and Steininger's published result.

## A column's verdict: its result with perfect play. It is a short label in the table, and also follows a
## colon or a comma in analysis-detail-title, analysis-spoken-verdict and analysis-ready-best.

analysis-verdict-win = { $winner ->
    [YOU] You win
    [COMPUTER] The computer wins
   *[colour] { $winner } wins
}
# $moves is how many moves the winner needs.
analysis-verdict-win-in = { $winner ->
    [YOU] You win in { $moves }
    [COMPUTER] The computer wins in { $moves }
   *[colour] { $winner } wins in { $moves }
}
# The result is not proven, but the position seems to favour this side.
analysis-verdict-leans = { $side ->
    [YOU] Not proven, leans to you
    [COMPUTER] Not proven, leans to the computer
   *[colour] Not proven, leans { $side }
}
# The result is not proven, and the position seems to favour neither side.
analysis-verdict-unclear = Not proven, unclear
# A label after a verdict, as in "Red wins in 2 ★ best": this is the best move.
analysis-rank-best = best
# A label after a verdict, as in "Red wins in 9, the longest": every move loses, and this one holds out longest.
analysis-rank-longest = the longest

## A note under the table

# Shown when take-wins-switch is on and a move wins at once. "It" is the total, which is then just that game.
analysis-total-is-taken-win = The total is this position's own count. A win is there to take, so it is that one game.

## Why an exact count of games could not finish. Each is a clause that follows a colon in another message.

limit-time = the exact count needs more time than allowed
limit-memory = the exact count needs more memory than allowed
limit-overflow = the exact count is too large to hold in 127 bits
# "The system" is the operating system or the browser.
limit-allocation = the system refused the memory for the exact count
