editor-title = Brett bearbeiten

editor-cancel = Abbruch
editor-clear = Leeren
editor-use-board = Übernehmen

editor-brush = Setzen
editor-erase = Entfernen
editor-to-move = Am Zug
editor-fewer-checkers = { $colour } hat weniger Steine und ist deshalb am Zug.

editor-board-possible = Diese Stellung kann entstehen. { $state }.
editor-board-impossible = Diese Stellung lässt sich nicht verwenden: { $reason }.
editor-check-failed = Diese Stellung konnte nicht geprüft werden.
editor-checking = Die Stellung wird geprüft…
