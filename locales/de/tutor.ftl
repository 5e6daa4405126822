tutor-task-win = Finde den Zug, der gewinnt.
tutor-task-defend = Du bist in Gefahr. Finde die einzige Verteidigung.
tutor-task-see-why-all-lose = Hier verliert jede Spalte. Probier eine aus, dann siehst du, warum.
tutor-task-hold-out = Die Partie ist verloren. Finde einen Zug, mit dem du so lange wie möglich durchhältst.
tutor-task-start-opening = Wer anfängt, kann immer gewinnen. Halte den Sieg mit jedem Zug fest.
tutor-task-keep-win = Finde einen Zug, der den Sieg festhält.
tutor-task-play-on = Du hast den Sieg die ganze Eröffnung über festgehalten! Spiel weiter oder drück „Weiter“.
tutor-task-win-in-the-end = Finde einen Zug, der am Ende gewinnt.
tutor-task-hold-draw = Finde einen Zug, der das Unentschieden hält.
tutor-task-strongest-move = Finde den stärksten Zug.
tutor-task-continue-attack = Greif weiter an.
tutor-task-finish-attack = Finde jetzt den Zug, gegen den nichts mehr hilft.

tutor-clue-quiet-move = Mach zuerst einen stillen Zug, der einen unaufhaltsamen Sieg vorbereitet.
tutor-clue-stop-quickest-win = Verhindere den schnellsten Sieg des Computers.
tutor-clue-none = Hierzu gibt es keinen Hinweis.

tutor-headline-solved = Gelöst!
tutor-headline-well-defended = Gut verteidigt
tutor-headline-right-so-far = Richtig
tutor-headline-right = Richtig!
tutor-headline-quicker-win = Du kannst schneller gewinnen
tutor-headline-every-column-loses = Jede Spalte verliert
tutor-headline-missed-win = Du hast einen Sieg übersehen
tutor-headline-loses = Spalte { $column } verliert
tutor-headline-only-draws = Spalte { $column }: nur Unentschieden
tutor-headline-weaker = Spalte { $column } ist schwächer
tutor-headline-wrong = Nicht Spalte { $column }

tutor-you-play = Du spielst in Spalte { $column }.
tutor-you-block = Du blockst Spalte { $column }.
tutor-computer-plays = Der Computer spielt in Spalte { $column }.
tutor-computer-blocks = Der Computer blockt Spalte { $column }.
tutor-computer-wins = Der Computer gewinnt in Spalte { $column }.
tutor-computer-takes-best-cell = Der Computer besetzt das beste Feld, in Spalte { $column }.

tutor-right = Richtig.
tutor-completes-line = Das vollendet deine Linie.
tutor-blocks-line = Das blockt die Linie des Computers.
tutor-avoids-columns = { $count ->
    [one] In Spalte { $columns } hätte der Computer direkt über dir gewonnen.
   *[other] In den Spalten { $columns } hätte der Computer direkt über dir gewonnen.
}
tutor-stops-two-threats = Das verhindert, dass der Computer mit Spalte { $column } zwei Gewinnwege auf einmal bekommt.
tutor-stops-stacked-threats = Das verhindert, dass der Computer mit Spalte { $column } zwei Gewinnfelder übereinander bekommt.
tutor-stops-forcing-moves = Das verhindert, dass der Computer in Spalte { $column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
tutor-stops-zugzwang = Das verhindert, dass der Computer in Spalte { $column } spielt und dir keinen sicheren Zug lässt.
tutor-makes-lasting-threat = Das bringt dir ein Gewinnfeld in Spalte { $column }, unter dem der Computer nicht spielen darf.
tutor-makes-immediate-threat = Das zwingt den Computer, Spalte { $column } zu blocken.
tutor-opens-in-centre = Das ist die Mitte, durch die die meisten Linien gehen.
tutor-keeps-win = Damit hältst du den Sieg fest.
tutor-wins-in-the-end = Von hier aus kannst du den Sieg erzwingen, auch wenn es bis dahin noch viele Züge sind.
tutor-draws = Von hier aus endet es unentschieden, wenn niemand einen Fehler macht.
tutor-holds-out = Damit hältst du gut durch, und der Computer könnte noch einen Fehler machen.
tutor-nothing-much-better = Kein Zug ist viel besser.

tutor-wins-too-slowly = Das gewinnt auch und zählt darum nicht als Fehler. Finde jetzt den schnellen Weg.
tutor-misses-win-at-once = Du hättest sofort gewinnen können.
tutor-plays-under-threat = Danach kann der Computer direkt über dir gewinnen.
tutor-lowers-chances = Deine Chancen liegen jetzt bei etwa { $percent }{"\u202F"}%. Mit einer anderen Spalte bleiben sie bei { $best_percent }{"\u202F"}%.

tutor-misses-winning-columns = { $count ->
    [one] Der Sieg ist weg. Spalte { $columns } hätte ihn festgehalten.
   *[other] Der Sieg ist weg. Die Spalten { $columns } hätten ihn festgehalten.
}
tutor-loses-needed-cell = Genau dieses Feld hättest du gebraucht.
tutor-win-becomes-draw = Du kannst den Sieg nicht mehr erzwingen.
tutor-win-becomes-loss = Dein Sieg ist weg, und am Ende kann der Computer den Sieg erzwingen.
tutor-draw-becomes-loss = Von hier aus kann er den Sieg erzwingen, auch wenn es bis dahin noch viele Züge sind.

tutor-cost-win-becomes-draw = Du hättest den Sieg erzwingen können. Jetzt führt perfektes Spiel zum Unentschieden.
tutor-cost-win-becomes-loss = Du hättest den Sieg erzwingen können. Jetzt kann es der Computer.
tutor-cost-draw-becomes-loss = Du hättest das Unentschieden halten können. Jetzt kann der Computer den Sieg erzwingen.
tutor-cost-slower-win = Du kannst den Sieg noch erzwingen, aber in { $moves } Zügen, obwohl { $best_moves } gereicht hätten.
tutor-cost-fewer-lines = Durch deinen Stein gehen { $lines } Linien, durch das beste Feld { $best_lines }.
tutor-cost-quicker-loss = Jetzt kann der Computer den Sieg in { $moves } Zügen erzwingen. Sonst hätte er { $best_moves } gebraucht.
