### The review of a game, which grades each move and says where the game was decided.

## The grade of a move, as in chess. Each is a label of one or two words, as in "Move 12, Blunder".

# No other move was better.
grade-best = Best
grade-good = Good
# A small error.
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
# The worst kind of error.
grade-blunder = Blunder
# An adjective: the move loses, but it is not known whether any other move was better.
grade-losing = Losing
