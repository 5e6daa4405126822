### The game tree's screen, which shows programming students how a recursive function counts net wins.
### The function is named Play, and that name is not translated. A "call" is a call of that function,
### which "returns" a number. The top of analysis.ftl explains "net wins", "margin" and "rough".

## The heading and the notices

tree-title = Game tree
# $red and $black are the two colours, and $calls is "20,000". Each card shows a board, and opens when pressed. "One" is a board.
tree-introduction = Net wins is the games that { $red } wins minus those that { $black } wins. Open a board to see what its count is the sum of. One with up to { $calls } calls can be stepped through.
# "Move" is a noun, and $number is its place in the link's list of moves. "It" is the tree.
tree-link-cut-short = Move { $number } of this link is not in the tree, so it is open only that far.
# $calls is "20,000".
tree-too-many-calls = This board makes over { $calls } calls, which is too many to step through.

## A card: a small board with its name and figures. Space is tight.

# A noun: the name of the card with the empty board.
tree-card-start = Start
tree-card-this-position = This position
# A label after the card's name, as in "Column 4, rough": its figures are rough estimates.
tree-card-rough = rough
# $calls is a figure, such as "1,087" or "(3.9 ± 0.2) × 10²⁶". $count is the same as a number.
tree-card-calls = { $count ->
    [one] { $calls } call
   *[other] { $calls } calls
}
# For screen readers. $card is the card's name, such as "Column 4". $net_wins is a figure, or analysis-not-counted.
tree-card-net-wins = { $card }: net wins { $net_wins }

## A level of the tree: one position, the sum that gives its count, and a card for each move

tree-level-start = At the start
tree-level-this-position = In this position
# $columns lists the columns played so far, such as "4" or "4, 4, 5".
tree-level-after = After { $columns }
# $level is one of the three labels above. $state is a label, such as "Red to move".
tree-level-title = { $level }: { $state }
# $quantity is quantity-net-wins or quantity-calls. $equation is, for example, "+6 = 14 + (-22) + 14", or one of the next two.
tree-equation = { $quantity }: { $equation }
# An equation with too many terms to show. $total is a figure, and $equals is = or ≈. "Those" are the net wins on the cards below.
tree-sum-of-figures = { $total } { $equals } the sum of those below
tree-sum-of-calls = { $total } { $equals } 1 + the calls below
# Play is the function's name.
tree-note-game-over = The game is over, so Play returns at once.
# Shown when take-wins-switch is on and a move wins at once.
tree-note-win-taken = The win is taken, so no other move is tried.
tree-note-rough = Rough estimates: the truth may lie outside the margins.
tree-note-estimates = ± is an estimate's 95% margin. Estimates are rounded.
tree-counting = Counting…
# The worker is a background process in the browser.
tree-count-failed = Not counted, since the counting worker failed.
# "Settings" is the label of a button. "Ones" are time limits, and "methods" are ways of counting.
tree-count-timed-out = Not counted within the time limit. Settings has longer ones, and other methods.
# A button that sets this position up on the game's board.
tree-put-on-board = Put on the board
# A button.
tree-count-again = Count again
# A button that runs the function one step at a time, as a debugger does.
tree-step-through = Step through the calls

## Stepping through the calls. The first six are short buttons, of which five share one row.

tree-restart = Restart
# Goes one step back.
tree-step-back = Back
# Goes one step forward.
tree-step = Step
# Runs to the end of the current call.
tree-finish-call = Finish call
# A verb, as on a video player: runs the steps by itself. It is not the function's name.
tree-play = Play
# Keys of the keyboard, which do what the buttons do. F and P are the same in every language.
tree-keys = Keys: → steps, ← goes back, F finishes the call, P plays.
# A button.
tree-back-to-tree = Back to the tree
tree-calls-so-far = Calls so far: { $count }
# For screen readers: the board of the call that is running now. A description of the board follows.
tree-running-call = The running call.

## The call stack. Each call is written like code, as Play(board, side to move). Keep the name Play.

# The list's name, for screen readers.
tree-call-stack = Call stack
# The board after a checker is played in this column.
tree-call-after = Play(after { $column }, { $colour })
# "The start" is the empty board.
tree-call-start = Play(the start, { $colour })
tree-call-this-position = Play(this position, { $colour })

## What a step did, in two or three of these sentences. $value is a number, such as "-1".

tree-step-plays = { $colour } plays column { $column }.
tree-step-has-won = { $colour } has won.
tree-step-draw = A draw.
# "That call" is the inner call, which has just ended.
tree-step-returned = That call returned { $value }.
tree-step-returns = This call returns { $value }.
tree-step-done = The first call returns { $value }, and the count is done.
tree-step-moves-left = Moves left to try: { $count }.
