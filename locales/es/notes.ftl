notes-section = Anotaciones
notes-note = Nota
notes-placeholder = Añade una nota a la jugada { $number }
notes-placeholder-start = Añade una nota antes de la primera jugada
notes-full = Esta nota llegó al límite de { $count } caracteres, así que no cabe más texto.
notes-title = Título
notes-marks = Signo para esta jugada
notes-mark-brilliant = Brillante
notes-mark-interesting = Interesante
notes-mark-dubious = Dudosa
notes-save-review = Guardar como notas
notes-review-saved = El repaso ya está en las notas de esta partida. En «Compartir» las tienes como enlace o archivo.
notes-review-adds-nothing = Este repaso no tiene notas nuevas que añadir.
notes-copy-pgn = Copiar PGN
notes-save-pgn = Guardar PGN
notes-link-too-long = Esta partida es demasiado larga para un enlace, que admite { $count } caracteres. «Guardar PGN» la pone entera en un archivo, que se abre con «Importar partidas».
notes-count = { $count ->
    [one] { $count } nota
   *[other] { $count } notas
}
