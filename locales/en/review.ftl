### The review of a game, which grades each move and says where the game was decided.
###
### In a message with three variants, [YOU] is for the user in a game against the computer, [COMPUTER]
### is for the computer, and in the last variant $side is a colour, such as "Red". $opponent is then the
### other colour. $column is a column's number, and $number is a move's number in the game. "Chances"
### are chances of winning. explanations.ftl says what a "winning cell" and the like are.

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

## Why a move has its grade. "This" is the move that was played.

review-no-better-move = No move was better.
# The move was not the best, but lowers the player's chances only a little.
review-gives-little-away = This gives little away.
# To "miss" is to overlook.
review-missed-win = { $side ->
    [YOU] You missed column { $column }, which wins at once.
    [COMPUTER] The computer missed column { $column }, which wins at once.
   *[colour] { $side } missed column { $column }, which wins at once.
}
# $moves is 2 or 3.
review-missed-quick-win = { $side ->
    [YOU] You missed a win in { $moves } moves, starting in column { $column }.
    [COMPUTER] The computer missed a win in { $moves } moves, starting in column { $column }.
   *[colour] { $side } missed a win in { $moves } moves, starting in column { $column }.
}
# $moves is from 4 to 6. What is hard to see is the win.
review-allows-hidden-win = { $side ->
    [YOU] This lets you force a win in { $moves } moves, which is hard to see.
    [COMPUTER] This lets the computer force a win in { $moves } moves, which is hard to see.
   *[colour] This lets { $side } force a win in { $moves } moves, which is hard to see.
}

## The move that should have been played. "It" is playing in that column.

review-better = Column { $column } was better.
# Follows a sentence that names the opponent's winning reply. "That cell" is where the reply lands.
review-better-takes-cell = Column { $column } was better: it takes that cell.
# Follows a sentence on how the opponent wins, which is what "that" refers to.
review-better-prevents = Column { $column } was better: it prevents that.
# "Lines" are the possible winning lines.
review-better-centre = Column { $column } was better: it is the centre, which is part of the most lines.

## The same, with the reasons of explain-stops-two-threats and the messages after it. $side is the side
## that would have had to answer the better move. $threat_column may be the same as $column.

review-better-stops-two-threats = { $side ->
    [YOU] Column { $column } was better: it stops you from playing column { $threat_column } to get two ways to win at once.
    [COMPUTER] Column { $column } was better: it stops the computer from playing column { $threat_column } to get two ways to win at once.
   *[colour] Column { $column } was better: it stops { $side } from playing column { $threat_column } to get two ways to win at once.
}
review-better-stops-stacked-threats = { $side ->
    [YOU] Column { $column } was better: it stops you from playing column { $threat_column } to get two winning cells, one above the other.
    [COMPUTER] Column { $column } was better: it stops the computer from playing column { $threat_column } to get two winning cells, one above the other.
   *[colour] Column { $column } was better: it stops { $side } from playing column { $threat_column } to get two winning cells, one above the other.
}
review-better-stops-forcing-moves = { $side ->
    [YOU] Column { $column } was better: it stops you from playing column { $threat_column } to win with moves that each must be blocked.
    [COMPUTER] Column { $column } was better: it stops the computer from playing column { $threat_column } to win with moves that each must be blocked.
   *[colour] Column { $column } was better: it stops { $side } from playing column { $threat_column } to win with moves that each must be blocked.
}
review-better-lasting-threat = { $side ->
    [YOU] Column { $column } was better: it gives the computer a winning cell in column { $threat_column }, which you must not play under.
    [COMPUTER] Column { $column } was better: it gives you a winning cell in column { $threat_column }, which the computer must not play under.
   *[colour] Column { $column } was better: it gives { $opponent } a winning cell in column { $threat_column }, which { $side } must not play under.
}
review-better-forces-block = { $side ->
    [YOU] Column { $column } was better: it makes you block column { $threat_column }.
    [COMPUTER] Column { $column } was better: it makes the computer block column { $threat_column }.
   *[colour] Column { $column } was better: it makes { $side } block column { $threat_column }.
}

## For a move whose result the computer could not work out. The first message may be followed by one
## of the guesses, and then by the last message. "It" is the position after the move.

review-not-proven = Too far ahead to prove.
review-guess-favours = { $side ->
    [YOU] As a guess, it favours you.
    [COMPUTER] As a guess, it favours the computer.
   *[colour] As a guess, it favours { $side }.
}
review-guess-unclear = As a guess, it is unclear.
review-guess-better = Column { $column } may be better.

## The summary at the top of the review. The "turning point" is the move that decided the game.

review-turning-point = Move { $number } was the turning point.
# $before and $after are whole numbers from 0 to 100.
review-turning-point-fall = { $side ->
    [YOU] Move { $number } was the turning point: your chances fell from about { $before }% to { $after }%.
    [COMPUTER] Move { $number } was the turning point: the computer's chances fell from about { $before }% to { $after }%.
   *[colour] Move { $number } was the turning point: { $side }'s chances fell from about { $before }% to { $after }%.
}
# The same, when the two figures are only guessed.
review-turning-point-guessed-fall = { $side ->
    [YOU] Move { $number } was the turning point: as a guess, your chances fell from about { $before }% to { $after }%.
    [COMPUTER] Move { $number } was the turning point: as a guess, the computer's chances fell from about { $before }% to { $after }%.
   *[colour] Move { $number } was the turning point: as a guess, { $side }'s chances fell from about { $before }% to { $after }%.
}
# "From" means "from that move onwards".
review-win-proven-from = { $side ->
    [YOU] From move { $number }, you can force a win. Before that, too little is proven.
    [COMPUTER] From move { $number }, the computer can force a win. Before that, too little is proven.
   *[colour] From move { $number }, { $side } can force a win. Before that, too little is proven.
}
review-draw-proven-from = From move { $number }, it is a draw. Before that, too little is proven.
review-too-little-proven = Too little is proven to say who is winning.
# The side could force a win throughout the game.
review-win-throughout = { $side ->
    [YOU] You had a win from the start, and never let it go.
    [COMPUTER] The computer had a win from the start, and never let it go.
   *[colour] { $side } had a win from the start, and never let it go.
}
review-draw-throughout = It was a draw from the start, and no move changed that.
review-no-moves = There are no moves to review.
# The checkers were placed in the board editor.
review-only-set-up = This board was set up, not played, so there are no moves to review.
# Shown in place of the summary while the review runs. It goes from the last move to the first.
review-working = Working back through the game…
review-unfinished = The review could not be finished.
# Spoken by a screen reader. The summary follows.
review-ready = The review is ready.

## How well each side played, as in "Accuracy: you 85% over 12 moves, the computer not graded".

# $red and $black are each one of the next two messages.
review-accuracy = Accuracy: { $red }, { $black }
# An entry in the list after the colon of review-accuracy. $percent is the average for $moves moves.
review-accuracy-graded = { $side ->
    [YOU] { $moves ->
        [one] you { $percent }% over { $moves } move
       *[other] you { $percent }% over { $moves } moves
    }
    [COMPUTER] { $moves ->
        [one] the computer { $percent }% over { $moves } move
       *[other] the computer { $percent }% over { $moves } moves
    }
   *[colour] { $moves ->
        [one] { $side } { $percent }% over { $moves } move
       *[other] { $side } { $percent }% over { $moves } moves
    }
}
# An entry in the same list, for a side that has no graded move.
review-accuracy-ungraded = { $side ->
    [YOU] you not graded
    [COMPUTER] the computer not graded
   *[colour] { $side } not graded
}

## The graph of winning chances, which has a bar for each move

# The name of this part of the page, for a screen reader.
review-chances-label = Chances
# Describes the graph for a screen reader. $colour is a colour, such as "Red".
review-graph-label = { $colour }'s chances after each move, striped where they are a guess
# The tooltip of a bar.
review-bar-title = After move { $number }
# A button.
review-close = Close review

## Under the graph: one sentence on the chances, and then one on the result if nobody makes a mistake.

review-chances = { $side ->
    [YOU] Your chances: about { $percent }%.
    [COMPUTER] The computer's chances: about { $percent }%.
   *[colour] { $side }'s chances: about { $percent }%.
}
# The figure is only a guess.
review-chances-guessed = { $side ->
    [YOU] Your chances: guessed { $percent }%.
    [COMPUTER] The computer's chances: guessed { $percent }%.
   *[colour] { $side }'s chances: guessed { $percent }%.
}
review-perfect-play-win = { $side ->
    [YOU] With perfect play: a win for you.
    [COMPUTER] With perfect play: a win for the computer.
   *[colour] With perfect play: a win for { $side }.
}
review-perfect-play-win-in = { $side ->
    [YOU] { $moves ->
        [one] With perfect play: a win in { $moves } move for you.
       *[other] With perfect play: a win in { $moves } moves for you.
    }
    [COMPUTER] { $moves ->
        [one] With perfect play: a win in { $moves } move for the computer.
       *[other] With perfect play: a win in { $moves } moves for the computer.
    }
   *[colour] { $moves ->
        [one] With perfect play: a win in { $moves } move for { $side }.
       *[other] With perfect play: a win in { $moves } moves for { $side }.
    }
}
review-perfect-play-draw = With perfect play: a draw.
review-perfect-play-not-proven = With perfect play: not proven.

## The list of mistakes

# A noun: the name of this part of the page, for a screen reader.
review-label = Review
# The heading of an entry. $grade is a grade, such as "Blunder". Whole sentences follow the colon.
review-entry-heading = Move { $number }, { $grade }:
# A button that turns the mistakes into puzzles.
review-learn-from-mistakes = Learn from your mistakes
# Small print. "From there" means from that position.
review-small-print = Chances are how often ordinary players would win from there, estimated from computer games. Accuracy is 100% if every move was the best.

## The notes that a review adds to a saved game. An error's note is its grade, and then its reason.

# $grade is a grade, such as "Blunder".
review-note-grade = { $grade }.
# The move is an error, but how large an error is only guessed.
review-note-guessed-grade = { $grade } (this grade is a guess).
# Ends the note. "This" is the move that was played.
review-note-turning-point = This was the turning point.
