### The parts of the page that every screen shares: the header, the dialogs, the board and the notices.

## The choice of who plays

mode = Mode
mode-two-players = Two players
# The user plays against the computer.
mode-computer = Computer
# The user plays a friend on another device.
mode-friend = Friend
# The computer plays both sides, and the user watches.
mode-watch = Watch

## The choice of board

board-size = Board size
# The last entry in the list of board sizes.
board-size-other = Other…
board-settings = Board, for a new game
board-preset = Size
board-width = Width
board-height = Height
# How many checkers in a row win.
board-line-length = Line length

## Controls on several screens

# How fast the moves come when the computer plays both sides.
pace = Watch pace
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
take-wins-switch = A player who can win takes the win
# A button that marks each empty cell that would complete a line.
threats-toggle = Threats
back-to-friend = Back to your friend
back-to-live-game = Back to the live game
back-to-last-game = Back to last game
copied = Copied.

## Above the board, where space is tight. $length is from 3 to 6.

goal-to-win = { $length ->
    [3] Get three in a row to win
    [5] Get five in a row to win
    [6] Get six in a row to win
   *[4] Get four in a row to win
}
goal = { $length ->
    [3] Get three in a row
    [5] Get five in a row
    [6] Get six in a row
   *[4] Get four in a row
}
# $red and $black are numbers of games won.
match-score-label = Match score: { $red } for { $red_name }, { $black } for { $black_name }, { $draws } drawn
match-score-draws = { $draws } drawn

## Notices

# A button that closes a notice.
notice-dismiss = Dismiss
# A button that opens the game with a friend that a notice is about.
notice-go-there = Go there
# The label of a bar that shows the download of the computer's table of first moves.
opening-book = Opening book
