### The parts of the page that every screen shares: the header, the dialogs, the board and the notices.

## The header. The game's name and the four buttons share one line on a phone, so each button should be about as short as the English.

# The browser tab's title, while a friend waits for the user's move. It ends in start-title.
title-your-turn = Your turn · Connect Four
# A verb. It opens the lessons and puzzles.
header-learn = Learn
header-saved-games = Saved games
# A verb. It opens the dialog that copies the game or imports another.
header-share = Share
header-settings = Settings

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
# $reason is a clause that stands by itself, such as "column 4 is full".
notice-bad-link = This link could not be opened: { $reason }.
# A variation is a series of moves that branches off from the game as it was played.
notice-link-damaged = Part of this link is damaged, so some of its variations or notes are missing.
# The user has opened a link to somebody else's unfinished game.
notice-own-copy = This is your own copy of that game. Your moves do not change the original.
notice-game-deleted = The game on the board was deleted.
notice-variation-deleted = Variation deleted.
# A button. "It" is the deleted variation.
notice-restore-variation = Bring it back
# "Tab" is the browser's tab.
notice-storage-blocked = This browser blocks storage. You can play, but your games last only while this tab is open.
notice-storage-full = This browser's storage is full. You can play, but new moves last only while this tab is open.
# A button that saves all the user's games to a file.
notice-export-games = Export games
# "An earlier version" is an earlier version of this page.
notice-old-games-damaged = Some games that an earlier version saved are damaged. They were left as they are.

## Notices about the two workers. A worker is a program that the page downloads and runs in the background, not a person.
## The counting worker counts the games that can follow a move. The solving worker finds the best move.

notice-counter-slow = The counting worker is slow to load. Still waiting…
notice-counter-not-started = The counting worker failed (the browser would not start it).
notice-counter-not-loaded = The counting worker failed (it could not be loaded).
notice-counter-unreadable-reply = The counting worker failed (its reply made no sense).
# $detail is an untranslated technical message, such as "Failed to fetch".
notice-counter-failed = The counting worker failed ({ $detail }).
notice-solver-slow = The solving worker is slow to load. Still waiting…
notice-solver-not-started = The solving worker failed (the browser would not start it).
notice-solver-not-loaded = The solving worker failed (it could not be loaded).
notice-solver-unreadable-reply = The solving worker failed (its reply made no sense).
# $detail is an untranslated technical message, such as "Failed to fetch".
notice-solver-failed = The solving worker failed ({ $detail }).
# A button that loads the workers and the opening book again.
notice-try-again = Try again
# $language is a language's name for itself, such as "Deutsch". Reloading helps if the site has been updated since the page was opened.
notice-language-failed = { $language } could not be loaded, so the page is in English. If trying again fails, reload.

## Notices about the opening book, a downloaded file that holds the results of a game's first moves.
## A move "goes unproven" if the computer cannot work out in time whether it wins, draws or loses.

notice-book-slow = No opening book (it is slow to load), so early moves may go unproven.
notice-book-stalled = No opening book (its download stalled), so early moves may go unproven.
# $status is an HTTP status code, such as 404.
notice-book-status = No opening book (the server answered { $status }), so early moves may go unproven.
notice-book-wrong-file = No opening book (the file is not an opening book), so early moves may go unproven.
# $found and $expected are version numbers. "This release" is this version of the page.
notice-book-wrong-version = No opening book (the opening book has format version { $found }, and this release reads version { $expected }), so early moves may go unproven.
notice-book-damaged = No opening book (the opening book is cut off or damaged), so early moves may go unproven.
# $detail is the browser's own untranslated message, such as "Failed to fetch".
notice-book-failed = No opening book ({ $detail }), so early moves may go unproven.

## The board, as screen readers speak it. A checker is a playing piece. $colour is a side's name, such as "Red".

# The button that drops a checker in a column.
board-column-full = Column { $column }, full
# $count is the number of empty cells in the column, from 1 to 10.
board-column-free = Column { $column }, { $count } free
board-empty = The board is empty.
# It is followed by one board-column-checkers for each column that has a checker.
board-checkers = Checkers, from the bottom up.
# $colours is a list such as "Red, Black, Red".
board-column-checkers = Column { $column }: { $colours }.
# $name is a player's own name, or a side's name such as "Red".
board-move-played = { $name } played column { $column }, row { $row }.
cell-empty = Row { $row }, column { $column }: empty
cell-checker = Row { $row }, column { $column }: { $colour }

## Labels that screen readers speak after cell-empty or cell-checker, each after a comma, as in "Row 1, column 4: Red, last move".
## A threat is an empty cell that would complete a side's line. $colour is a side's name, such as "Red".

cell-winning = winning checker
cell-last-move = last move
# The move has not yet reached the friend's device.
cell-not-sent = not sent yet
# Rows 1, 3 and 5 are odd.
mark-odd-threat = { $colour }'s threat on an odd row
mark-even-threat = { $colour }'s threat on an even row
mark-avoid = { $colour } must not play here
mark-winning-cell = { $colour }'s winning cell
# A series of moves is being shown. Its move with this number puts a checker of $colour in the cell.
mark-line-move = { $colour } in move { $number } of those shown
# The cell is marked, because an explanation mentions it.
mark-highlighted = marked
# A better move than the one played would have landed in this cell.
mark-better-move = the better move

## Printed inside a cell that holds a threat, to say whether its row's number is odd or even. At most 5 characters: abbreviate if need be.

mark-odd = odd
mark-even = even

## The state of a game, as a caption with no full stop. $colour is a side's name, such as "Red".

# It is this side's turn.
board-to-move = { $colour } to move
# The game ended with no winner.
board-drawn = A draw

## The captions of the picture of the board that the user can share

# How many checkers in a row win, from 3 to 6. It follows the state of the game, as in "Red to move · 4 in a row".
picture-line-length = { $length } in a row
# As in "Red: Ann".
picture-player = { $colour }: { $name }

## Dialogs

# A verb: the button that closes a dialog.
dialog-close = Close
# The title of the help on how to understand the analysis's figures.
dialog-help-title = Reading the analysis
# A verb: the title of a dialog that shows a text for the user to copy by hand.
manual-copy-title = Copy
# "It" is the text in the box below.
manual-copy-label = This browser would not copy it, so please copy it from here

## The Settings dialog. Choices stand side by side, so keep them short.

settings-title = Settings
# A heading over the settings for appearance, sound and keys.
settings-look-and-feel = Look and feel
settings-language = Language
# The first entry in the list of languages: use whichever language the browser is set to.
settings-language-browser = Same as the browser
settings-theme = Theme
# The theme is light or dark as the user's device is.
settings-theme-device = Device
settings-theme-light = Light
settings-theme-dark = Dark
# The colours of the two sides' checkers.
settings-colours = Colours
settings-colours-black = Red and Black
settings-colours-yellow = Red and Yellow
# The choice of whether the columns are numbered from 1 or from 0.
settings-columns = Columns
settings-columns-from-one = From 1
settings-columns-from-zero = From 0
settings-sound = Sound and vibration
# A switch for the keyboard shortcuts that are a single letter or digit.
settings-shortcuts = Letter and digit shortcuts
# A button that lists the keyboard shortcuts.
settings-show-keys = Show the keys
# How the analysis counts the games that can follow each move.
settings-method = Method
# An exact count if one is possible in time, and otherwise an estimate.
settings-method-auto = Exact, or else an estimate
# "Estimate" is a noun.
settings-method-estimate = Estimate only
# Recursion in the programming sense, with no shortcuts.
settings-method-recursive = Plain recursion
settings-time-limit = Time limit
settings-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
settings-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}

## The Share dialog. A grid is the board drawn as rows of text.

# A verb.
share-title = Share
# This and the next four are small buttons.
share-copy-link = Copy link
share-copy-moves = Copy moves
share-copy-grid = Copy grid
share-copy-picture = Copy picture
share-save-picture = Save picture
# It quotes the button share-save-picture.
share-picture-not-copied = This browser would not copy the picture. Use Save picture.
share-picture-not-saved = This browser would not save the picture.
# A position is an arrangement of checkers on the board.
share-import-heading = Open another position
# The label of a text box.
share-import-label = Moves, a link or a grid to import
# The hint in the empty text box. Each digit of 4453 is the column of one move.
share-import-placeholder = Such as 4453, the columns played
# A verb, on a button.
share-import = Import
share-preview-empty = What you paste is shown here before it is imported.
# The page is working out what the pasted text means.
share-reading = Reading…
# What screen readers call the preview of the pasted position.
share-preview-board = The board that was read
# Shown while the user types. $reason is a clause that stands by itself, such as "column 4 is full".
share-not-a-position-yet = Not a position yet: { $reason }.
# The pasted text was not imported. $reason is a clause that stands by itself, such as "column 4 is full".
share-not-imported = Not imported: { $reason }.

## The list of keyboard shortcuts. Each row has keys on the left, and their "-effect" on the right.
## Name each key as it is printed on keyboards for your language. Keys that are letters are the same in every language.

# The keys of a keyboard.
keys-title = Keys
keys-digits = 1 to 9, 0
keys-digits-effect = Drop a checker in that column; 0 is the tenth, unless columns count from 0
# "On a column" means while a column of the board has the keyboard's focus.
keys-choose-column = ← → on a column
# Enter and Space are keys. Either drops a checker.
keys-choose-column-effect = Choose a column; Enter or Space drops
keys-read-cells = ↑ ↓ on a column
# A screen reader speaks each cell.
keys-read-cells-effect = Read the board cell by cell
# "Elsewhere" means while no column has the keyboard's focus.
keys-step = ← → elsewhere
keys-step-effect = One move back or forward
keys-variation = ↑ ↓ elsewhere
keys-variation-effect = The previous or next variation
# The names of two keys.
keys-ends = Home, End
# The start of the game, or the end of the series of moves that is shown.
keys-ends-effect = The start, or the last move
# The name of a key.
keys-back = Escape
keys-back-effect = Back to the game
# The name of a key.
keys-delete = Delete
keys-delete-effect = Delete this variation
# For the keys U and R.
keys-undo-effect = Undo, redo
# For the key A, which starts or stops the analysis.
keys-analyze-effect = Analyze, or stop
# For the key H. One press gives a hint, and a second press shows the column to play.
keys-hint-effect = Hint; again for the column
# For the key T. It quotes the button threats-toggle.
keys-threats-effect = Threats on or off
# For the key N. It quotes the button header-learn.
keys-new-game-effect = New game, or the next task in Learn
# Page Up and Page Down are the names of keys.
keys-recursion-step = ← →, Page Up, Page Down
# The recursion is an animation of a recursive function at work.
keys-recursion-step-effect = Step through the recursion
# For the keys F and P. F finishes the current function call, and P plays or pauses the animation.
keys-recursion-play-effect = In the recursion, finish the call; play or pause
# For the key "?", which opens this list.
keys-list-effect = This list
