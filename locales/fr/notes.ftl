notes-section = Annotations
notes-note = Note
notes-placeholder = Ajoute une note au coup { $number }
notes-placeholder-start = Ajoute une note avant le premier coup
notes-full = Cette note a atteint la limite de { $count } caractères : tu ne peux plus y ajouter de texte.
notes-title = Titre
notes-marks = Symbole pour ce coup
notes-mark-brilliant = Brillant
notes-mark-interesting = Intéressant
notes-mark-dubious = Douteux
notes-save-review = Enregistrer en notes
notes-review-saved = Le bilan est maintenant dans les notes de cette partie. « Partager » les propose en lien ou en fichier.
notes-review-adds-nothing = Ce bilan n’a pas de nouvelle note à ajouter.
notes-copy-pgn = Copier le PGN
notes-save-pgn = Enregistrer le PGN
notes-link-too-long = Cette partie est trop longue pour un lien, limité à { $count } caractères. « Enregistrer le PGN » la met en entier dans un fichier, qui s’ouvre avec « Importer des parties ».
notes-count = { $count ->
    [one] { $count } note
   *[other] { $count } notes
}
