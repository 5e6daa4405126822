### The board editor, where the user sets up a position by tapping cells.

## The heading and the board

editor-title = Edit the board

## The four buttons under the board. They share one row on a phone, so keep each short.

editor-cancel = Cancel
# A verb: removes every checker.
editor-clear = Clear
# Leaves the editor, to play from this position. About 16 characters at most.
editor-use-board = Use this board

## The choices beside the board

# A verb. It is the caption of the choice of what a tap puts in a cell: Red, Black or Erase.
editor-brush = Place
# A verb, and one of those choices: a tap empties the cell. About 10 characters at most.
editor-erase = Erase
# The caption of the choice of whose turn it is: Red or Black.
editor-to-move = To move
# It is this colour's turn.
editor-fewer-checkers = { $colour } has fewer checkers, and so is to move.

## Whether a real game could lead to the board

# $state is a label that stands as a sentence of its own: "Red to move", "Red has won" or "A draw".
editor-board-possible = This board can arise. { $state }.
# $reason is a clause of its own from reader.ftl, such as reader-two-winners.
editor-board-impossible = This board cannot be used: { $reason }.
editor-check-failed = This board could not be checked.
editor-checking = Checking the board…
