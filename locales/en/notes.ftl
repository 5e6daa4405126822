### A game's title, and the notes and marks on its moves.

## The fields under the list of moves

# The name of the whole area, for screen readers.
notes-section = Annotations
# A noun: the name of a text field.
notes-note = Note
# Shown in the empty field. One line on a phone.
notes-placeholder = Add a note on move { $number }
notes-placeholder-start = Add a note before the first move
# $count is in the thousands.
notes-full = This note has reached the limit of { $count } characters, so no more text fits.
# The title of the game.
notes-title = Title
# The name of a row of buttons, each with a symbol such as ! or ??, for screen readers.
notes-marks = Mark for this move

## The meanings of !!, !? and ?!, as in chess. Each judges a move, in up to 14 letters.

notes-mark-brilliant = Brilliant
notes-mark-interesting = Interesting
notes-mark-dubious = Dubious

## The review

# A button that writes the review's reasons into the game's notes.
notes-save-review = Save as notes
# "Share" is header-share.
notes-review-saved = The review is now in this game's notes. Share has them as a link or a file.
notes-review-adds-nothing = This review has no new notes to add.

## Share. PGN is the name of a file format.

notes-copy-pgn = Copy PGN
notes-save-pgn = Save PGN
# "Save PGN" is notes-save-pgn, and "Import games" is saved-import. $count is in the thousands.
notes-link-too-long = This game is too long for a link, which can have { $count } characters. Save PGN puts all of it in a file, which Import games opens.

## Saved games

notes-count = { $count ->
    [one] { $count } note
   *[other] { $count } notes
}
