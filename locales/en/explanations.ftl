### Why a move wins, draws or loses, in words that a beginner knows.
###
### Most messages speak of one side, and have three variants. [YOU] is for the user in a game against
### the computer, [COMPUTER] is for the computer, and in the last variant $side is a colour, such as
### "Red". $opponent is then the other colour. $column and other columns are numbers, such as 4.
###
### A "winning cell" is an empty cell that would complete a side's line. To "play under" it is to fill
### the cell just below, so that its owner can play there and win. A "safe move" is one that does not
### let the other side win with its next move. To win "at once" is to win with the very next move, but
### "two ways to win at once" are two at the same time. To "force a win" is to win whatever the other
### side does. $moves counts only the winner's own moves.

## How well the computer plays, from 1 to 12. Five levels have a name, and the others a number.
## They are entries in a list, and also follow a colon, as in "Computer: Easy". Keep them short.

# Level 1, which plays at random.
level-random = Random
level-easy = Easy
level-medium = Medium
level-hard = Hard
# Level 12, which makes no mistakes.
level-perfect = Perfect
level-numbered = Level { $number }

## The result if both sides play perfectly. Each is a short label, which may follow a colon.
## $colour is a colour, such as "Red".

# The side can force a win, but the game is not over yet.
verdict-wins = { $colour } wins
# $moves is 1 or more. The word "moves" is left out to save space.
verdict-wins-in = { $colour } wins in { $moves }
verdict-has-won = { $colour } has won
# A noun: nobody wins.
verdict-draw = Draw
# The computer has not worked out the result.
verdict-not-proven = Not proven

## The computer's guess at who wins, where nothing is proven. Each is a short label in lower case,
## which follows a colon or a comma.

# The position seems to favour $colour, such as "Red".
lean-towards = leans { $colour }
# The position seems to favour neither side.
lean-even = unclear

## Explanations of a move, under the board. "This" is always the move, which is marked on the board.
## There is room for about 165 characters, and two or three of these messages may be shown together.

explain-completes-line = This completes a line, and wins.
# $side made the move, and failed to block.
explain-had-to-block = { $side ->
    [YOU] You had to block column { $column }, where the computer can now win.
    [COMPUTER] The computer had to block column { $column }, where you can now win.
   *[colour] { $side } had to block column { $column }, where { $opponent } can now win.
}
# $side owns the line that is blocked.
explain-blocks = { $side ->
    [YOU] This blocks your line in column { $column }.
    [COMPUTER] This blocks the computer's line in column { $column }.
   *[colour] This blocks { $side }'s line in column { $column }.
}
explain-no-safe-move = { $side ->
    [YOU] You had no safe move left, and the computer can now win in column { $column }.
    [COMPUTER] The computer had no safe move left, and you can now win in column { $column }.
   *[colour] { $side } had no safe move left, and { $opponent } can now win in column { $column }.
}
# "It" is the checker that this move drops.
explain-lets-win-above = { $side ->
    [YOU] This lets you win just above it, in column { $column }.
    [COMPUTER] This lets the computer win just above it, in column { $column }.
   *[colour] This lets { $side } win just above it, in column { $column }.
}
# $side is the other side, which cannot stop the win. $moves is 2 or 3. "This one" is this move.
explain-wins-soon = { $side ->
    [YOU] This wins in { $moves } moves, counting this one, however you may answer.
    [COMPUTER] This wins in { $moves } moves, counting this one, however the computer may answer.
   *[colour] This wins in { $moves } moves, counting this one, however { $side } may answer.
}
# No other move delays the loss for longer. $moves is 2 or 3.
explain-delays-quick-loss = { $side ->
    [YOU] Nothing holds out longer, but you can still win in { $moves } moves.
    [COMPUTER] Nothing holds out longer, but the computer can still win in { $moves } moves.
   *[colour] Nothing holds out longer, but { $side } can still win in { $moves } moves.
}
# $moves is 2 or 3.
explain-lets-win-soon = { $side ->
    [YOU] This lets you win in { $moves } moves.
    [COMPUTER] This lets the computer win in { $moves } moves.
   *[colour] This lets { $side } win in { $moves } moves.
}
# $moves is 2 or 3.
explain-lets-win-soon-from = { $side ->
    [YOU] This lets you win in { $moves } moves, starting in column { $column }.
    [COMPUTER] This lets the computer win in { $moves } moves, starting in column { $column }.
   *[colour] This lets { $side } win in { $moves } moves, starting in column { $column }.
}
# To "hold the draw" is to keep the game a draw, and so not lose.
explain-only-draw = { $side ->
    [YOU] Only this holds the draw. After any other column, you can force a win.
    [COMPUTER] Only this holds the draw. After any other column, the computer can force a win.
   *[colour] Only this holds the draw. After any other column, { $side } can force a win.
}
# $columns is a list of $count other columns that could be played instead, such as "1, 2 and 6".
explain-holds-draw = { $side ->
    [YOU] { $count ->
        [one] This holds the draw. After column { $columns }, you can force a win.
       *[other] This holds the draw. After columns { $columns }, you can force a win.
    }
    [COMPUTER] { $count ->
        [one] This holds the draw. After column { $columns }, the computer can force a win.
       *[other] This holds the draw. After columns { $columns }, the computer can force a win.
    }
   *[colour] { $count ->
        [one] This holds the draw. After column { $columns }, { $side } can force a win.
       *[other] This holds the draw. After columns { $columns }, { $side } can force a win.
    }
}
# $side made the move. "It" is the checker that this move drops.
explain-wastes-threat = { $side ->
    [YOU] This lets the computer take the cell above it in column { $column }, where you would have won.
    [COMPUTER] This lets you take the cell above it in column { $column }, where the computer would have won.
   *[colour] This lets { $opponent } take the cell above it in column { $column }, where { $side } would have won.
}
# The move loses, but later than any other. Another sentence usually follows.
explain-holds-out = This holds out longest.
# "Must not" means that doing so would lose, not that the rules forbid it.
explain-faces-zugzwang = { $side ->
    [YOU] You must not play under the computer's winning cell in column { $column }, and in the end will run out of other moves.
    [COMPUTER] The computer must not play under your winning cell in column { $column }, and in the end will run out of other moves.
   *[colour] { $side } must not play under { $opponent }'s winning cell in column { $column }, and in the end will run out of other moves.
}
# $side is winning, but may yet make a mistake.
explain-holds-out-for-mistake = { $side ->
    [YOU] This holds out longest, and you can still go wrong.
    [COMPUTER] This holds out longest, and the computer can still go wrong.
   *[colour] This holds out longest, and { $side } can still go wrong.
}
explain-distant-win = { $side ->
    [YOU] After this, you can force a win, but the reason is many moves ahead.
    [COMPUTER] After this, the computer can force a win, but the reason is many moves ahead.
   *[colour] After this, { $side } can force a win, but the reason is many moves ahead.
}
explain-distant-draw = After this, it is a draw if nobody makes a mistake.
explain-not-proven = Where this leads is too far ahead to prove.

## How a side wins after the move that is explained. Unless noted, $side is the winner.

explain-now-two-threats = { $side ->
    [YOU] Now you can win in column { $column } or { $other_column }, and only one can be blocked.
    [COMPUTER] Now the computer can win in column { $column } or { $other_column }, and only one can be blocked.
   *[colour] Now { $side } can win in column { $column } or { $other_column }, and only one can be blocked.
}
# "Just above it" is the next cell up in the same column.
explain-now-stacked-threats = { $side ->
    [YOU] Now you can win in column { $column }, and if that is blocked, just above it.
    [COMPUTER] Now the computer can win in column { $column }, and if that is blocked, just above it.
   *[colour] Now { $side } can win in column { $column }, and if that is blocked, just above it.
}
# Here $side is the loser.
explain-now-forcing-moves = { $side ->
    [YOU] Now you must block column { $column }, and keep blocking until it is too late.
    [COMPUTER] Now the computer must block column { $column }, and keep blocking until it is too late.
   *[colour] Now { $side } must block column { $column }, and keep blocking until it is too late.
}
# Here $side is the loser. "Must not" means that doing so would lose. The winning cell is the other side's.
explain-now-zugzwang-later = { $side ->
    [YOU] Now you must not play under the winning cell in column { $column }, but will run out of other moves.
    [COMPUTER] Now the computer must not play under the winning cell in column { $column }, but will run out of other moves.
   *[colour] Now { $side } must not play under the winning cell in column { $column }, but will run out of other moves.
}
# The loser has no other move left.
explain-now-zugzwang = { $side ->
    [YOU] Now the computer must play under a cell where you can win.
    [COMPUTER] Now you must play under a cell where the computer can win.
   *[colour] Now { $opponent } must play under a cell where { $side } can win.
}

## The same, when the win comes from the reply to the move. The first message is always followed by
## one of the others, in which "Then" means after that reply. Unless noted, $side is the winner.

explain-lets-reply = { $side ->
    [YOU] This lets you play column { $column }.
    [COMPUTER] This lets the computer play column { $column }.
   *[colour] This lets { $side } play column { $column }.
}
explain-then-two-threats = { $side ->
    [YOU] Then you can win in column { $column } or { $other_column }, and only one can be blocked.
    [COMPUTER] Then the computer can win in column { $column } or { $other_column }, and only one can be blocked.
   *[colour] Then { $side } can win in column { $column } or { $other_column }, and only one can be blocked.
}
explain-then-stacked-threats = { $side ->
    [YOU] Then you can win in column { $column }, and if that is blocked, just above it.
    [COMPUTER] Then the computer can win in column { $column }, and if that is blocked, just above it.
   *[colour] Then { $side } can win in column { $column }, and if that is blocked, just above it.
}
# Here $side is the loser.
explain-then-forcing-moves = { $side ->
    [YOU] Then you must block column { $column }, and keep blocking until it is too late.
    [COMPUTER] Then the computer must block column { $column }, and keep blocking until it is too late.
   *[colour] Then { $side } must block column { $column }, and keep blocking until it is too late.
}
# Here $side is the loser. "Must not" means that doing so would lose. The winning cell is the other side's.
explain-then-zugzwang-later = { $side ->
    [YOU] Then you must not play under the winning cell in column { $column }, but will run out of other moves.
    [COMPUTER] Then the computer must not play under the winning cell in column { $column }, but will run out of other moves.
   *[colour] Then { $side } must not play under the winning cell in column { $column }, but will run out of other moves.
}
explain-then-zugzwang = { $side ->
    [YOU] Then the computer must play under a cell where you can win.
    [COMPUTER] Then you must play under a cell where the computer can win.
   *[colour] Then { $opponent } must play under a cell where { $side } can win.
}

## The same, when the game was lost before the move. $side is the winner.

explain-too-late-two-threats = { $side ->
    [YOU] It is too late: you can win in column { $column } or { $other_column }, and only one can be blocked.
    [COMPUTER] It is too late: the computer can win in column { $column } or { $other_column }, and only one can be blocked.
   *[colour] It is too late: { $side } can win in column { $column } or { $other_column }, and only one can be blocked.
}
explain-too-late-stacked-threats = { $side ->
    [YOU] It is too late: you can win in column { $column }, and if that is blocked, just above it.
    [COMPUTER] It is too late: the computer can win in column { $column }, and if that is blocked, just above it.
   *[colour] It is too late: { $side } can win in column { $column }, and if that is blocked, just above it.
}

## What a good move achieves. $side is always the side that answers the move. In the three "stops"
## messages, the words from "to get" or "to win" are what that side wanted, not what the move does.

explain-stops-two-threats = { $side ->
    [YOU] This stops you from playing column { $column } to get two ways to win at once.
    [COMPUTER] This stops the computer from playing column { $column } to get two ways to win at once.
   *[colour] This stops { $side } from playing column { $column } to get two ways to win at once.
}
explain-stops-stacked-threats = { $side ->
    [YOU] This stops you from playing column { $column } to get two winning cells, one above the other.
    [COMPUTER] This stops the computer from playing column { $column } to get two winning cells, one above the other.
   *[colour] This stops { $side } from playing column { $column } to get two winning cells, one above the other.
}
explain-stops-forcing-moves = { $side ->
    [YOU] This stops you from playing column { $column } to win with moves that each must be blocked.
    [COMPUTER] This stops the computer from playing column { $column } to win with moves that each must be blocked.
   *[colour] This stops { $side } from playing column { $column } to win with moves that each must be blocked.
}
explain-lasting-threat = { $side ->
    [YOU] This gives the computer a winning cell in column { $column }, which you must not play under.
    [COMPUTER] This gives you a winning cell in column { $column }, which the computer must not play under.
   *[colour] This gives { $opponent } a winning cell in column { $column }, which { $side } must not play under.
}
# "Makes" means "forces".
explain-forces-block = { $side ->
    [YOU] This makes you block column { $column }.
    [COMPUTER] This makes the computer block column { $column }.
   *[colour] This makes { $side } block column { $column }.
}
# Advice for the first move. "It" is the centre, and "lines" are the possible winning lines.
explain-centre = Start in the centre: it is part of the most lines.

## The same, for a move that loses, but later than any other move.

explain-holds-out-stops-two-threats = { $side ->
    [YOU] This holds out longest, and stops you from playing column { $column } to get two ways to win at once.
    [COMPUTER] This holds out longest, and stops the computer from playing column { $column } to get two ways to win at once.
   *[colour] This holds out longest, and stops { $side } from playing column { $column } to get two ways to win at once.
}
explain-holds-out-stops-stacked-threats = { $side ->
    [YOU] This holds out longest, and stops you from playing column { $column } to get two winning cells, one above the other.
    [COMPUTER] This holds out longest, and stops the computer from playing column { $column } to get two winning cells, one above the other.
   *[colour] This holds out longest, and stops { $side } from playing column { $column } to get two winning cells, one above the other.
}
explain-holds-out-stops-forcing-moves = { $side ->
    [YOU] This holds out longest, and stops you from playing column { $column } to win with moves that each must be blocked.
    [COMPUTER] This holds out longest, and stops the computer from playing column { $column } to win with moves that each must be blocked.
   *[colour] This holds out longest, and stops { $side } from playing column { $column } to win with moves that each must be blocked.
}
explain-holds-out-lasting-threat = { $side ->
    [YOU] This holds out longest, and gives the computer a winning cell in column { $column }, which you must not play under.
    [COMPUTER] This holds out longest, and gives you a winning cell in column { $column }, which the computer must not play under.
   *[colour] This holds out longest, and gives { $opponent } a winning cell in column { $column }, which { $side } must not play under.
}
explain-holds-out-forces-block = { $side ->
    [YOU] This holds out longest, and makes you block column { $column }.
    [COMPUTER] This holds out longest, and makes the computer block column { $column }.
   *[colour] This holds out longest, and makes { $side } block column { $column }.
}

## Clues, which help the player to find the best move without naming its column. Each is a whole
## clause that another message puts after a colon, as in "Hint: you can win at once." So begin it as
## your language does after a colon, and keep its full stop. "You" is the player whose turn it is.

clue-wins-now = you can win at once.
clue-two-threats = you can make two ways to win at once.
clue-stacked-threats = you can get two winning cells, one above the other.
clue-forcing-moves = you can win with moves that each must be blocked.
clue-zugzwang = you can make the other side run out of safe moves.
# $moves is 2 or 3.
clue-wins-soon = you can win in { $moves } moves.
clue-lasting-threat = you can set up a cell that would complete your line later.
clue-forces-block = try a move that must be blocked.
# "Lines" are the possible winning lines.
clue-centre = look for the cell that is part of the most lines.

## Clues that warn of a danger, which follow a colon in the same way. Most come in pairs: the opponent
## is either the computer, or a person who plays $colour, such as "Red".

clue-block-computer = look for where the computer could win next, and block it.
clue-block-colour = look for where { $colour } could win next, and block it.
clue-look-above-computer = look at the cell above each move. Could the computer win there?
clue-look-above-colour = look at the cell above each move. Could { $colour } win there?
# "Just above you" is the cell above the checker that you would drop.
clue-keep-out-computer = keep out of column { $column }, or the computer can win just above you.
clue-keep-out-colour = keep out of column { $column }, or { $colour } can win just above you.
clue-stop-two-threats-computer = the computer is about to get two ways to win at once.
clue-stop-two-threats-colour = { $colour } is about to get two ways to win at once.
clue-stop-stacked-threats-computer = the computer is about to get two winning cells, one above the other.
clue-stop-stacked-threats-colour = { $colour } is about to get two winning cells, one above the other.
clue-stop-forcing-moves-computer = the computer is about to win with moves that each must be blocked.
clue-stop-forcing-moves-colour = { $colour } is about to win with moves that each must be blocked.
clue-stop-zugzwang = you are about to run out of safe moves.

## Under the board, while "Show me" draws the best moves for both sides one at a time. The moves are
## only imagined, hence "would".

best-line-move = { $side ->
    [YOU] You would play column { $column }.
    [COMPUTER] The computer would play column { $column }.
   *[colour] { $side } would play column { $column }.
}
best-line-winning-move = { $side ->
    [YOU] You would play column { $column }, and win.
    [COMPUTER] The computer would play column { $column }, and win.
   *[colour] { $side } would play column { $column }, and win.
}
best-line-drawing-move = { $side ->
    [YOU] You would play column { $column }, and it is a draw.
    [COMPUTER] The computer would play column { $column }, and it is a draw.
   *[colour] { $side } would play column { $column }, and it is a draw.
}
