### The screen that lists the saved games, and exports and imports them.
### $level is always the name of one of the computer's levels, such as "Easy" or "Level 5".

## The heading, and the buttons under it

saved-heading = Saved games
saved-back = Back to the board
saved-export = Export all games
saved-import = Import games
# A deleted game can be brought back, but an erased one is gone, so use two different verbs.
saved-erase = Erase the deleted games
saved-erase-question = Erase the deleted games for good, to make room?

## Advice on backups. An export is the file that the button saved-export makes.

saved-advice = Games are kept in this browser alone. An export is a backup, and takes them to another device.
saved-advice-not-persistent = This browser may clear these games when it needs room. An export is a backup, and takes them to another device.
# For iPhones and iPads. "There" is the app, which is this page once it is added to the Home Screen.
saved-advice-ios = Safari may clear these games after a week without a visit, and an app on the Home Screen starts without them. Export them as a backup, or to import them there.

## The user's tally of results against each of the computer's levels

saved-record = Your record against the computer
# $won, $lost and $drawn are numbers of games.
saved-record-against-level = Against { $level }: won { $won }, lost { $lost }, drawn { $drawn }

## The search field and the filters

# The field's name for screen readers.
saved-search = Search
# What the user can search for. About 32 letters fit.
saved-search-placeholder = Name, note, date or moves
# A verb: the name of the group of filters, for screen readers.
saved-filters = Show
# Four short buttons. Each adjective describes games, and $count is how many there are.
saved-filter-all = All ({ $count })
saved-filter-unfinished = Unfinished ({ $count })
saved-filter-finished = Finished ({ $count })
saved-filter-deleted = Deleted ({ $count })

## In place of an empty list, or under the list

# "That" is the text in the search field.
saved-empty-search = No game matches that.
# "Move in" means to play at least one move in.
saved-empty-all = Every game that you move in is kept here.
saved-empty-deleted = A game that you delete waits here, in case you want it back.
# There are no finished games, or no unfinished games.
saved-empty = There are none.
# "This version" is the version of the page.
saved-unreadable = { $count ->
    [one] This version cannot read { $count } more game. Nothing was changed or deleted.
   *[other] This version cannot read { $count } more games. Nothing was changed or deleted.
}

## The buttons that turn the list's pages. Each adjective describes games. Keep them short.

saved-pages = Pages
saved-newest = Newest
saved-newer = Newer
saved-page = Page { $number } of { $total }
saved-older = Older
saved-oldest = Oldest

## A game's result, which is a short label in its row.
## $name is a player's name, such as "Ann", or a colour, such as "Red". The player's gender is unknown.

saved-won = { $name } won
saved-you-won = You won
saved-computer-won = Computer: { $level } won
# A computer player that has been given a name.
saved-named-computer-won = { $name } (computer: { $level }) won
saved-friends-turn = Your friend's turn

## The rest of a game's row. Its labels stand by themselves, with " · " between them.

# Lists the players who took over one colour from each other, as in "Ann, then Bob". $earlier may be such a list itself.
saved-players-in-turn = { $earlier }, then { $later }
saved-move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
# A variation is a sequence of moves that the user tried out instead of those that were played, as in chess.
saved-variation-count = { $count ->
    [one] { $count } variation
   *[other] { $count } variations
}
# Describes the picture of the board to screen readers.
saved-board = { $count ->
    [one] The board after { $count } move
   *[other] The board after { $count } moves
}
# The game was saved on $date or earlier.
saved-by-date = Saved by { $date }
# The match score. $red and $black are numbers of games won.
saved-past-score = { $red } – { $black } after this game
# Describes one game.
saved-note-deleted = Deleted
saved-note-unsent = Your next move is not sent yet
# This is the game that is open now.
saved-note-current = On the board
# Three short buttons, all verbs. The last one undoes the game's deletion.
saved-open = Open
saved-delete = Delete
saved-restore = Bring it back

## Why a file was not imported

saved-import-too-large = The file was not imported: one import can have { $megabytes } MB at most.
# $count is in the thousands.
saved-import-too-many = The file was not imported: it has more than { $count } games, which is more than a browser can keep.
saved-import-unavailable = The file could not be read.
saved-import-not-text = The file was not imported: it is not UTF-8 text. If it holds games, save it as UTF-8 and try again.
# The reader is the part of the program that reads games.
saved-import-reader-not-loaded = The file was not imported: the reader could not be loaded. Check your connection, and try again.
# In this message and the next, $reason is a clause from reader.ftl.
saved-import-no-games = The file was not imported: { $reason }.
saved-import-rest-unreadable = The rest of the file was not imported: { $reason }.
saved-import-damaged = The file was not imported: it is cut off or damaged.
saved-import-newer-version = The file was not imported: it is from a newer version of this page; reload, and try again.

## The report of an import, which is one or more of these sentences. $count may be 0.

saved-import-added = { $count ->
    [one] { $count } game added.
   *[other] { $count } games added.
}
saved-import-updated = { $count ->
    [one] { $count } game brought up to date.
   *[other] { $count } games brought up to date.
}
saved-import-unchanged = { $count ->
    [one] { $count } game already here.
   *[other] { $count } games already here.
}
saved-import-unreadable = { $count ->
    [one] { $count } game could not be read.
   *[other] { $count } games could not be read.
}
# Progress in the lessons and puzzles.
saved-import-progress = Your progress was added too.
# In this message and the next, storage is the space that the browser gives to this page.
saved-import-storage-full = { $count ->
    [one] Storage is full, so the import stopped with { $count } game not stored. Keep the file.
   *[other] Storage is full, so the import stopped with { $count } games not stored. Keep the file.
}
saved-import-storage-blocked = { $count ->
    [one] Storage is blocked, so the import stopped with { $count } game not stored. Keep the file.
   *[other] Storage is blocked, so the import stopped with { $count } games not stored. Keep the file.
}

## Exporting as PGN, which is the name of a file format

saved-export-pgn = Export as PGN
# Follows the advice on backups.
saved-advice-pgn = PGN is for other people and programs.

## While an import runs

saved-import-reading = Reading the file…
# $done and $total are numbers of games.
saved-import-storing = Importing: { $done } of { $total }
# A button.
saved-import-stop = Stop

## More sentences of an import's report

saved-import-nearly-full = { $count ->
    [one] Storage is nearly full, so the import stopped with { $count } game not stored, to leave room for your own games. Keep the file.
   *[other] Storage is nearly full, so the import stopped with { $count } games not stored, to leave room for your own games. Keep the file.
}
saved-import-stopped = You stopped the import. Import again to add the rest.
saved-import-failed-files = { $count ->
    [one] { $count } file could not be read in full.
   *[other] { $count } files could not be read in full.
}

## The list of what an import could not read. $reason is a clause from reader.ftl, and $line is a line of the file.

# The list's heading.
saved-import-problems = Not imported
saved-import-close-problems = Close the list
saved-import-unreadable-game = The game at line { $line }: { $reason }.
# $red and $black are the players' names, in quotes.
saved-import-unreadable-named-game = { $red } against { $black }, at line { $line }: { $reason }.
saved-import-damaged-game = Game { $number } is damaged, or is from a newer version of this page.
# Ends a long list of games and files.
saved-import-more-problems = Not listed here: { $count } more.
