notes-section = Anotações
notes-note = Nota
notes-placeholder = Adicione uma nota à jogada { $number }
notes-placeholder-start = Adicione uma nota antes da primeira jogada
notes-full = Esta nota chegou ao limite de { $count } caracteres, por isso não cabe mais texto.
notes-title = Título
notes-marks = Sinal para esta jogada
notes-mark-brilliant = Brilhante
notes-mark-interesting = Interessante
notes-mark-dubious = Duvidosa
notes-save-review = Salvar como notas
notes-review-saved = A revisão agora está nas notas desta partida. Em “Compartilhar”, você as tem como link ou arquivo.
notes-review-adds-nothing = Esta revisão não tem notas novas para adicionar.
notes-copy-pgn = Copiar PGN
notes-save-pgn = Salvar PGN
notes-link-too-long = Esta partida é longa demais para um link, que pode ter { $count } caracteres. “Salvar PGN” a coloca inteira em um arquivo, que abre com “Importar partidas”.
notes-count = { $count ->
    [one] { $count } nota
   *[other] { $count } notas
}
