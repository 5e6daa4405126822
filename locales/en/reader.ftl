### Reading a position that the user pastes or opens: a list of moves, a link, a table, or a grid, which is a board drawn in text.
###
### A message that begins in lower case is a reason for refusing the text. It is a clause of its own that follows a colon in another
### message, as in "Not imported: move 7: column 1 is full.", so it has no final full stop.
### $text is always a piece of the user's text. It, and any argument described as quoted, already has quotation marks around it.

## The rules of a game, as a label. $size is columns by rows, such as 7x6. $length, from 3 to 6, is how many checkers in a row win.

reader-rules = { $size }, { $length } in a row
# $colour makes the first move.
reader-rules-with-first = { $size }, { $length } in a row, { $colour } first

## How a text was understood, under the preview of an imported position. These sentences are joined with spaces.

# $rules is the label reader-rules or reader-rules-with-first, standing as a sentence of its own.
reader-import-rules = { $rules }.
# The leftmost column was taken to be number 0.
reader-import-from-zero = Columns count from 0.
# The position was made in the board editor, and not played.
reader-import-edited = An edited board.
# "Read" is in the past tense: the program has read it. The variants give the order in which the cells were read.
# $size is such as 7x6, and $length checkers in a row win. The end is such as "x is Red, o is Black".
reader-grid = { $layout ->
   *[ROWS_FROM_TOP] Read a { $size } grid, { $length } in a row, by rows from the top: { $red_symbol } is { $red }, { $black_symbol } is { $black }.
    [ROWS_FROM_BOTTOM] Read a { $size } grid, { $length } in a row, by rows from the bottom: { $red_symbol } is { $red }, { $black_symbol } is { $black }.
    [COLUMNS_FROM_BOTTOM] Read a { $size } grid, { $length } in a row, by columns from the bottom: { $red_symbol } is { $red }, { $black_symbol } is { $black }.
    [COLUMNS_FROM_TOP] Read a { $size } grid, { $length } in a row, by columns from the top: { $red_symbol } is { $red }, { $black_symbol } is { $black }.
}
# It is this colour's turn.
reader-to-move = { $colour } to move.
# The turn was guessed, because both players have the same number of checkers.
reader-to-move-assumed = { $colour } to move, assumed, as the counts are equal.
# "It" is the grid.
reader-other-layout = { $layout ->
   *[ROWS_FROM_TOP] It could also be read by rows from the top.
    [ROWS_FROM_BOTTOM] It could also be read by rows from the bottom.
    [COLUMNS_FROM_BOTTOM] It could also be read by columns from the bottom.
    [COLUMNS_FROM_TOP] It could also be read by columns from the top.
}
# $captions is a list of one to four quoted pieces of the text that were ignored.
reader-ignored = Passed over: { $captions }.
# $captions lists four ignored pieces, and $count others were ignored too.
reader-ignored-and-more = Passed over: { $captions }, and { $count } more.

## Importing, in the Share dialog

# Spoken by screen readers, before the sentences above.
reader-imported = Position imported.
# Quotes the button saved-import, on the screen saved-heading.
reader-import-is-export = these are exported games; open their file with Import games, in Saved games
# Quotes the button saved-import, on the screen saved-heading.
reader-import-several-games = this is more than one game or position; paste one, or open their file with Import games, in Saved games
reader-import-nothing = there is nothing to import
# The reader is the part of the program that reads positions. "Import" quotes the button share-import.
reader-import-not-loaded = the reader could not be loaded; press Import to try again

## Why a text is refused: its size and general form

reader-too-long = a position may have at most { $kilobytes } KB of text
# A line of text, or a row of a table.
reader-record-too-long = a line, a row or a JSON record may have at most { $megabytes } MB
# $depth is 127 levels of [ ] or { }.
reader-brackets-too-deep = brackets may nest at most { $depth } deep
reader-unclosed-bracket = a bracket is never closed, so the text may be cut off
# Lines of text. $count is at least 2.
reader-not-one-grid = found { $count } lines that are not one grid; give one position, with its moves on one line
# $count is at least 2.
reader-several-positions = found { $count } positions; give one
# The final hyphen is what the user should type.
reader-not-a-position = { $text } is not a position; for the empty board, write -
# "It" is the pasted text.
reader-no-position = it holds no position
# $line is the number of a line of text. "CSV UTF-8" is the name of a file type in Excel.
reader-not-utf8 = line { $line } is not text in UTF-8, and nothing from there on was read; save the file as UTF-8 (in Excel, "CSV UTF-8")
# $line is the number of a line of text. $reason is another of these clauses, such as reader-invalid-json.
reader-stopped-at-line = line { $line }: { $reason }; nothing from there on was read
# $caption is a quoted remark found beside the position, such as "Black moved first". The position was read; the caption is to be said
# another way or deleted. An option is a command-line option.
reader-conflicting-caption = { $caption } may change the position, and does not fit how it was read; say it with an option or a link, or delete it

## Why a text is refused: the rules that it states

reader-invalid-size = { $text } is not a board size; write columns x rows, such as 7x6
# The line length is how many checkers in a row win.
reader-invalid-line-length = { $text } is not a line length; write a number from 3 to 6
# A side is one of the two players. Keep "red" and "black" in English: they are what the user must type.
reader-invalid-side = { $text } is not a side; write red or black
# Both arguments are board sizes, such as 7x6.
reader-size-mismatch = the position is on a { $found } board, but { $asked } was asked for
# Both arguments say how many checkers in a row win, such as 4.
reader-line-length-mismatch = the position has a line of { $found }, but { $asked } was asked for

## Why a link is refused

# Keep "pos=" and "moves=", which are parts of a link.
reader-link-without-position = the link has no pos= or moves=
# $parameter is pos, size, connect or first.
reader-link-conflict = the link gives two different values for { $parameter }

## Why a list of moves is refused. $number is the place of the move in the list, counted from 1.

# $reason is a clause of its own, such as move-column-full: "column 4 is full".
reader-illegal-move = move { $number }: { $reason }
reader-not-a-column = move { $number }: { $text } is not a column; write a number or a letter, such as 4 or d
# A separator is a comma or a semicolon.
reader-missing-move = move { $number } is missing between two separators
# "This" is the list, which seems to number the columns from 0.
reader-column-zero = move { $number }: there is no column 0; columns count from 1, and this looks zero-based (add 1 to every move)
# "That" is column 10, which is typed as the letter j.
reader-column-zero-or-ten = move { $number }: a 0 is either zero-based numbering (columns count from 1) or part of column 10; write that as j, or separate the moves
# A score is a solver's number for how good a position is.
reader-partly-separated = move { $number }: { $text } is several moves or a score; separate every move or none
# The user typed something like 6,4; 6,5.
reader-mixed-separators = the numbers come in groups, as a cell's row and column do; give columns alone, with one kind of separator
# $cell is the quoted name of a cell, such as "d3".
reader-wrong-row = move { $number }: the checker lands in row { $row }, not at { $cell }
# Turns may be numbered as in chess. $text is such as "3.".
reader-wrong-turn-number = move { $number }: the turn number { $text } does not belong here
reader-colour-out-of-turn = move { $number }: the colours do not take turns, one for each move; list the moves in the order played, or draw the grid
# The column is the spreadsheet's, and "Text" is the name of a cell format there. Quotes are quotation marks.
reader-rounded = { $text } is probably rounded, since a spreadsheet keeps only 15 digits of a number; format the column as Text before you enter or import the moves, or save them in quotes

## Why a game in PGN is refused. PGN is chess's file format. A tag is a line such as [Red "Ann"]; keep the names of tags in English.

# $reason is another of these clauses. $line is the number of a line of text.
reader-at-line = { $reason } (line { $line })
# $reason is a clause about a move, such as reader-illegal-move.
reader-in-variation = in a variation, { $reason }
reader-pgn-too-long = a game may have at most { $megabytes } MB of text
# $limit is a large number.
reader-pgn-too-many-moves = a game may have at most { $limit } moves, with those of its variations
# $limit is 200.
reader-pgn-too-many-tags = a game may have at most { $limit } tags
# Keep the word Event and the punctuation of the example.
reader-pgn-unclosed-tag = a tag is not closed; write it on one line, as in [Event "Club night"]
# A brace is a curly bracket.
reader-pgn-unclosed-comment = a brace opens a note, and is never closed
# The bracket is a round one.
reader-pgn-unclosed-variation = a bracket opens a variation, and is never closed
# $text is a round or a curly closing bracket.
reader-pgn-unopened-bracket = { $text } closes a bracket that was never opened
# $tag is the tag's name, such as Size.
reader-pgn-conflicting-tags = the tag { $tag } has two different values
reader-pgn-invalid-result = { $text } is not a result; write 1-0, 0-1, 1/2-1/2 or *
# Each result is 1-0, 0-1 or 1/2-1/2.
reader-pgn-conflicting-results = the result is given both as { $result } and as { $other_result }
# Each result is 1-0, 0-1 or 1/2-1/2. "Comes first" means that its points are written first.
reader-pgn-wrong-result = the result is given as { $stated }, but on the board it is { $on_board }; the side in the tag Red comes first
reader-pgn-invalid-setup = the tag SetupMoveCount must be a number, and no more than the number of moves
reader-pgn-fen = the tag FEN is not read; give the moves from the empty board
reader-pgn-chess = this is a game of chess, not of Connect Four

## Why a table (CSV) or a JSON record is refused. A field is a named value in it, and a row is a row of the table.

# A quote is a quotation mark.
reader-unclosed-quote = a quote opens a field, and is never closed
reader-wrong-field-count = { $count ->
    [one] the row has { $count } field, but the header has { $expected }
   *[other] the row has { $count } fields, but the header has { $expected }
}
# $found and $known are lists of field names. Fields may also be named after the board's cells. "One" is a field. Keep "null".
reader-no-position-field = no field holds a position: found [{ $found }], but the known names are { $known }, and cells such as a1 to g6; one that is null counts as missing. A game's moves belong in one field, not a row each
# Both arguments are quoted names of fields.
reader-two-position-fields = the position may be in the field { $field } or in { $other_field }
# $field is a quoted name. "That" is the field, which may only hold each game's serial number.
reader-position-or-game-number = the position may be in the field { $field }, or that may number the games
# The final hyphen is what the user should type.
reader-empty-position-field = the row has no position; for the empty board, write -
# The record is the output of an earlier run of the command-line program. "It" is the position. $error is quoted from the record.
reader-refused-earlier = an earlier run refused it: { $error }
# A replay is a recorded game from the Kaggle website. Each step should be the previous board plus one checker.
reader-invalid-replay-step = step { $step } of the replay is not the board before it with one more checker
# "For each" means for each position. Keep "pandas" and the code that follows it.
reader-json-shape = this JSON is neither one position nor a record for each; save it so (in pandas, with to_json(orient="records"))
# $reason is one of the clauses in the next group.
reader-invalid-json = this is not valid JSON: { $reason }

## What is wrong with JSON. Each follows the colon in reader-invalid-json, and is read by programmers.

reader-json-ends-early = it ends in the middle of a value
reader-json-missing-colon = expected `:`
reader-json-missing-comma-in-list = expected `,` or `]`
reader-json-missing-comma-in-object = expected `,` or `{"}"}`
reader-json-misspelt-keyword = expected true, false or null
# A value was expected.
reader-json-missing-value = expected value
reader-json-invalid-number = invalid number
reader-json-invalid-string = invalid escape or control character in a string
reader-json-unquoted-key = key must be a string
# There is a comma after the last item.
reader-json-trailing-comma = trailing comma
# There is more text after the end of the value.
reader-json-trailing-characters = trailing characters
reader-json-too-deep = its brackets nest too deeply

## Why a grid cannot be read. $row is the number of one of its rows.

# "It" is the pasted text. Keep the letters r and b.
reader-grid-or-list = it could be one grid or a list of games; write a grid with r and b
reader-no-grid = no rows of cells were found
# The user pasted two grids side by side.
reader-grids-side-by-side = row { $row } from the top holds two rows' cells; put grids one under another
# $number is the place of the cell in a list of all the board's cells.
reader-invalid-cell-in-list = cell { $number }: { $text } is not a checker or an empty cell
reader-invalid-cell-in-row = row { $row } from the top: { $text } is not a checker or an empty cell
reader-mixed-cell-symbols = row { $row } from the top: { $text } mixes two ways of writing cells
# $count is at least 9. $size is such as 7x6, which has 42 cells.
reader-wrong-cell-count = the list has { $count } cells, but a { $size } board has { $expected }
reader-wrong-row-length = { $count ->
    [one] row { $row } from the top has { $count } cell, but the others have { $expected }
   *[other] row { $row } from the top has { $count } cells, but the others have { $expected }
}
reader-border-or-empty-row = a line of dashes could be a border or an empty row; write empty cells as dots
# Its colours or the lines of text beside it may show checkers. Keep the letters r and b.
reader-hidden-checkers = the grid shows no checker, but its colours or the lines beside it may; write checkers as letters, such as r and b
# A caption named the wrong player. $symbol is the grid's quoted symbol for the player whose turn it is, such as "x".
reader-wrong-side-to-move = by the checkers on the board, it is { $symbol } who moves
# $caption is a quoted remark found beside the grid, and $symbol is such as o. Keep "to move" in English: it is what the user must type.
reader-ambiguous-turn-caption = { $caption } may say who moves; if it does, write "{ $symbol } to move", and if not, delete it

## Why no game leads to a grid, or to the board in the editor. $colour, $red and $black are names of colours.

reader-floating-in-grid = the checker in column { $column }, row { $row } from the bottom, floats over an empty cell, whichever way up the grid is read
reader-floating-on-board = the checker in column { $column }, row { $row } from the bottom, floats over an empty cell
# The sides are the two players. Either number may be 0 or 1.
reader-unbalanced-grid = the sides have { $first_count } and { $second_count } checkers; their counts may differ by one at most
# The counts are numbers of checkers, and either may be 0 or 1. "As" means "because".
reader-unbalanced-board = { $red } has { $red_count } and { $black } has { $black_count }; as they take turns, their checkers may differ by one at most
reader-black-cannot-be-first = { $red } has one checker more than { $black }, so { $black } cannot have moved first
# Both players have a winning line of checkers.
reader-two-winners = both sides have a line, so play went on after a win
reader-play-after-win = play went on after { $colour }'s win at column { $column }, row { $row } from the bottom
# "In turn" means on its own player's turn.
reader-no-move-order = no order of alternating moves builds this board: the checker in column { $column }, row { $row } from the bottom, is never played in turn
reader-move-order-too-hard = a move order for this board is too hard to find; give its moves instead
