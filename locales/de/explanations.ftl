level-random = Zufall
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-perfect = Perfekt
level-numbered = Stufe { $number }

verdict-wins = { $colour } gewinnt
verdict-wins-in = { $colour } gewinnt in { $moves }
verdict-has-won = { $colour } hat gewonnen
verdict-draw = Remis
verdict-not-proven = Nicht bewiesen

lean-towards = eher { $colour }
lean-even = unklar

explain-completes-line = Das vollendet eine Linie und gewinnt.
explain-had-to-block = { $side ->
    [YOU] Du hättest Spalte { $column } blocken müssen. Dort kann der Computer jetzt gewinnen.
    [COMPUTER] Der Computer hätte Spalte { $column } blocken müssen. Dort kannst du jetzt gewinnen.
   *[colour] { $side } hätte Spalte { $column } blocken müssen. Dort kann { $opponent } jetzt gewinnen.
}
explain-blocks = { $side ->
    [YOU] Das blockt deine Linie in Spalte { $column }.
    [COMPUTER] Das blockt die Linie des Computers in Spalte { $column }.
   *[colour] Das blockt die Linie von { $side } in Spalte { $column }.
}
explain-no-safe-move = { $side ->
    [YOU] Du hattest keinen sicheren Zug mehr, und der Computer kann jetzt in Spalte { $column } gewinnen.
    [COMPUTER] Der Computer hatte keinen sicheren Zug mehr, und du kannst jetzt in Spalte { $column } gewinnen.
   *[colour] { $side } hatte keinen sicheren Zug mehr, und { $opponent } kann jetzt in Spalte { $column } gewinnen.
}
explain-lets-win-above = { $side ->
    [YOU] Danach kannst du direkt darüber gewinnen, in Spalte { $column }.
    [COMPUTER] Danach kann der Computer direkt darüber gewinnen, in Spalte { $column }.
   *[colour] Danach kann { $side } direkt darüber gewinnen, in Spalte { $column }.
}
explain-wins-soon = { $side ->
    [YOU] Das gewinnt in { $moves } Zügen, diesen mitgezählt, egal wie du antwortest.
    [COMPUTER] Das gewinnt in { $moves } Zügen, diesen mitgezählt, egal wie der Computer antwortet.
   *[colour] Das gewinnt in { $moves } Zügen, diesen mitgezählt, egal wie { $side } antwortet.
}
explain-delays-quick-loss = { $side ->
    [YOU] Kein Zug hält länger durch, aber du kannst trotzdem in { $moves } Zügen gewinnen.
    [COMPUTER] Kein Zug hält länger durch, aber der Computer kann trotzdem in { $moves } Zügen gewinnen.
   *[colour] Kein Zug hält länger durch, aber { $side } kann trotzdem in { $moves } Zügen gewinnen.
}
explain-lets-win-soon = { $side ->
    [YOU] Danach kannst du in { $moves } Zügen gewinnen.
    [COMPUTER] Danach kann der Computer in { $moves } Zügen gewinnen.
   *[colour] Danach kann { $side } in { $moves } Zügen gewinnen.
}
explain-lets-win-soon-from = { $side ->
    [YOU] Danach kannst du in { $moves } Zügen gewinnen, angefangen mit Spalte { $column }.
    [COMPUTER] Danach kann der Computer in { $moves } Zügen gewinnen, angefangen mit Spalte { $column }.
   *[colour] Danach kann { $side } in { $moves } Zügen gewinnen, angefangen mit Spalte { $column }.
}
explain-only-draw = { $side ->
    [YOU] Nur dieser Zug hält das Unentschieden. Nach jeder anderen Spalte kannst du den Sieg erzwingen.
    [COMPUTER] Nur dieser Zug hält das Unentschieden. Nach jeder anderen Spalte kann der Computer den Sieg erzwingen.
   *[colour] Nur dieser Zug hält das Unentschieden. Nach jeder anderen Spalte kann { $side } den Sieg erzwingen.
}
explain-holds-draw = { $side ->
    [YOU] { $count ->
        [one] Das hält das Unentschieden. Nach Spalte { $columns } kannst du den Sieg erzwingen.
       *[other] Das hält das Unentschieden. Nach den Spalten { $columns } kannst du den Sieg erzwingen.
    }
    [COMPUTER] { $count ->
        [one] Das hält das Unentschieden. Nach Spalte { $columns } kann der Computer den Sieg erzwingen.
       *[other] Das hält das Unentschieden. Nach den Spalten { $columns } kann der Computer den Sieg erzwingen.
    }
   *[colour] { $count ->
        [one] Das hält das Unentschieden. Nach Spalte { $columns } kann { $side } den Sieg erzwingen.
       *[other] Das hält das Unentschieden. Nach den Spalten { $columns } kann { $side } den Sieg erzwingen.
    }
}
explain-wastes-threat = { $side ->
    [YOU] Danach kann der Computer in Spalte { $column } das Feld darüber besetzen, auf dem du gewonnen hättest.
    [COMPUTER] Danach kannst du in Spalte { $column } das Feld darüber besetzen, auf dem der Computer gewonnen hätte.
   *[colour] Danach kann { $opponent } in Spalte { $column } das Feld darüber besetzen, auf dem { $side } gewonnen hätte.
}
explain-holds-out = Das hält am längsten durch.
explain-faces-zugzwang = { $side ->
    [YOU] Du darfst in Spalte { $column } nicht unter dem Gewinnfeld des Computers spielen und hast am Ende keine anderen Züge mehr.
    [COMPUTER] Der Computer darf in Spalte { $column } nicht unter deinem Gewinnfeld spielen und hat am Ende keine anderen Züge mehr.
   *[colour] { $side } darf in Spalte { $column } nicht unter dem Gewinnfeld von { $opponent } spielen und hat am Ende keine anderen Züge mehr.
}
explain-holds-out-for-mistake = { $side ->
    [YOU] Das hält am längsten durch, und du könntest noch einen Fehler machen.
    [COMPUTER] Das hält am längsten durch, und der Computer könnte noch einen Fehler machen.
   *[colour] Das hält am längsten durch, und { $side } könnte noch einen Fehler machen.
}
explain-distant-win = { $side ->
    [YOU] Danach kannst du den Sieg erzwingen, aber der Grund zeigt sich erst viele Züge später.
    [COMPUTER] Danach kann der Computer den Sieg erzwingen, aber der Grund zeigt sich erst viele Züge später.
   *[colour] Danach kann { $side } den Sieg erzwingen, aber der Grund zeigt sich erst viele Züge später.
}
explain-distant-draw = Danach endet es unentschieden, wenn niemand einen Fehler macht.
explain-not-proven = Wohin das führt, liegt für einen Beweis zu weit voraus.

explain-now-two-threats = { $side ->
    [YOU] Jetzt kannst du in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
    [COMPUTER] Jetzt kann der Computer in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
   *[colour] Jetzt kann { $side } in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
}
explain-now-stacked-threats = { $side ->
    [YOU] Jetzt kannst du in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
    [COMPUTER] Jetzt kann der Computer in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
   *[colour] Jetzt kann { $side } in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
}
explain-now-forcing-moves = { $side ->
    [YOU] Jetzt musst du Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
    [COMPUTER] Jetzt muss der Computer Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
   *[colour] Jetzt muss { $side } Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
}
explain-now-zugzwang-later = { $side ->
    [YOU] Jetzt darfst du nicht unter dem Gewinnfeld in Spalte { $column } spielen, hast aber irgendwann keine anderen Züge mehr.
    [COMPUTER] Jetzt darf der Computer nicht unter dem Gewinnfeld in Spalte { $column } spielen, hat aber irgendwann keine anderen Züge mehr.
   *[colour] Jetzt darf { $side } nicht unter dem Gewinnfeld in Spalte { $column } spielen, hat aber irgendwann keine anderen Züge mehr.
}
explain-now-zugzwang = { $side ->
    [YOU] Jetzt muss der Computer unter einem Feld spielen, auf dem du gewinnen kannst.
    [COMPUTER] Jetzt musst du unter einem Feld spielen, auf dem der Computer gewinnen kann.
   *[colour] Jetzt muss { $opponent } unter einem Feld spielen, auf dem { $side } gewinnen kann.
}

explain-lets-reply = { $side ->
    [YOU] Danach kannst du in Spalte { $column } spielen.
    [COMPUTER] Danach kann der Computer in Spalte { $column } spielen.
   *[colour] Danach kann { $side } in Spalte { $column } spielen.
}
explain-then-two-threats = { $side ->
    [YOU] Dann kannst du in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
    [COMPUTER] Dann kann der Computer in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
   *[colour] Dann kann { $side } in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
}
explain-then-stacked-threats = { $side ->
    [YOU] Dann kannst du in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
    [COMPUTER] Dann kann der Computer in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
   *[colour] Dann kann { $side } in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
}
explain-then-forcing-moves = { $side ->
    [YOU] Dann musst du Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
    [COMPUTER] Dann muss der Computer Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
   *[colour] Dann muss { $side } Spalte { $column } blocken und immer weiter blocken, bis es zu spät ist.
}
explain-then-zugzwang-later = { $side ->
    [YOU] Dann darfst du nicht unter dem Gewinnfeld in Spalte { $column } spielen, hast aber irgendwann keine anderen Züge mehr.
    [COMPUTER] Dann darf der Computer nicht unter dem Gewinnfeld in Spalte { $column } spielen, hat aber irgendwann keine anderen Züge mehr.
   *[colour] Dann darf { $side } nicht unter dem Gewinnfeld in Spalte { $column } spielen, hat aber irgendwann keine anderen Züge mehr.
}
explain-then-zugzwang = { $side ->
    [YOU] Dann muss der Computer unter einem Feld spielen, auf dem du gewinnen kannst.
    [COMPUTER] Dann musst du unter einem Feld spielen, auf dem der Computer gewinnen kann.
   *[colour] Dann muss { $opponent } unter einem Feld spielen, auf dem { $side } gewinnen kann.
}

explain-too-late-two-threats = { $side ->
    [YOU] Es ist zu spät: Du kannst in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
    [COMPUTER] Es ist zu spät: Der Computer kann in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
   *[colour] Es ist zu spät: { $side } kann in Spalte { $column } oder { $other_column } gewinnen, und nur eine lässt sich blocken.
}
explain-too-late-stacked-threats = { $side ->
    [YOU] Es ist zu spät: Du kannst in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
    [COMPUTER] Es ist zu spät: Der Computer kann in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
   *[colour] Es ist zu spät: { $side } kann in Spalte { $column } gewinnen – und wenn dort geblockt wird, direkt darüber.
}

explain-stops-two-threats = { $side ->
    [YOU] Das verhindert, dass du mit Spalte { $column } zwei Gewinnwege auf einmal bekommst.
    [COMPUTER] Das verhindert, dass der Computer mit Spalte { $column } zwei Gewinnwege auf einmal bekommt.
   *[colour] Das verhindert, dass { $side } mit Spalte { $column } zwei Gewinnwege auf einmal bekommt.
}
explain-stops-stacked-threats = { $side ->
    [YOU] Das verhindert, dass du mit Spalte { $column } zwei Gewinnfelder übereinander bekommst.
    [COMPUTER] Das verhindert, dass der Computer mit Spalte { $column } zwei Gewinnfelder übereinander bekommt.
   *[colour] Das verhindert, dass { $side } mit Spalte { $column } zwei Gewinnfelder übereinander bekommt.
}
explain-stops-forcing-moves = { $side ->
    [YOU] Das verhindert, dass du in Spalte { $column } spielst und mit Zügen gewinnst, die alle geblockt werden müssen.
    [COMPUTER] Das verhindert, dass der Computer in Spalte { $column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
   *[colour] Das verhindert, dass { $side } in Spalte { $column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
}
explain-lasting-threat = { $side ->
    [YOU] Das bringt dem Computer ein Gewinnfeld in Spalte { $column }, unter dem du nicht spielen darfst.
    [COMPUTER] Das bringt dir ein Gewinnfeld in Spalte { $column }, unter dem der Computer nicht spielen darf.
   *[colour] Das bringt { $opponent } ein Gewinnfeld in Spalte { $column }, unter dem { $side } nicht spielen darf.
}
explain-forces-block = { $side ->
    [YOU] Das zwingt dich, Spalte { $column } zu blocken.
    [COMPUTER] Das zwingt den Computer, Spalte { $column } zu blocken.
   *[colour] Das zwingt { $side }, Spalte { $column } zu blocken.
}
explain-centre = Fang in der Mitte an: Durch sie gehen die meisten Linien.

explain-holds-out-stops-two-threats = { $side ->
    [YOU] Das hält am längsten durch und verhindert, dass du mit Spalte { $column } zwei Gewinnwege auf einmal bekommst.
    [COMPUTER] Das hält am längsten durch und verhindert, dass der Computer mit Spalte { $column } zwei Gewinnwege auf einmal bekommt.
   *[colour] Das hält am längsten durch und verhindert, dass { $side } mit Spalte { $column } zwei Gewinnwege auf einmal bekommt.
}
explain-holds-out-stops-stacked-threats = { $side ->
    [YOU] Das hält am längsten durch und verhindert, dass du mit Spalte { $column } zwei Gewinnfelder übereinander bekommst.
    [COMPUTER] Das hält am längsten durch und verhindert, dass der Computer mit Spalte { $column } zwei Gewinnfelder übereinander bekommt.
   *[colour] Das hält am längsten durch und verhindert, dass { $side } mit Spalte { $column } zwei Gewinnfelder übereinander bekommt.
}
explain-holds-out-stops-forcing-moves = { $side ->
    [YOU] Das hält am längsten durch und verhindert, dass du in Spalte { $column } spielst und mit Zügen gewinnst, die alle geblockt werden müssen.
    [COMPUTER] Das hält am längsten durch und verhindert, dass der Computer in Spalte { $column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
   *[colour] Das hält am längsten durch und verhindert, dass { $side } in Spalte { $column } spielt und mit Zügen gewinnt, die alle geblockt werden müssen.
}
explain-holds-out-lasting-threat = { $side ->
    [YOU] Das hält am längsten durch und bringt dem Computer ein Gewinnfeld in Spalte { $column }, unter dem du nicht spielen darfst.
    [COMPUTER] Das hält am längsten durch und bringt dir ein Gewinnfeld in Spalte { $column }, unter dem der Computer nicht spielen darf.
   *[colour] Das hält am längsten durch und bringt { $opponent } ein Gewinnfeld in Spalte { $column }, unter dem { $side } nicht spielen darf.
}
explain-holds-out-forces-block = { $side ->
    [YOU] Das hält am längsten durch und zwingt dich, Spalte { $column } zu blocken.
    [COMPUTER] Das hält am längsten durch und zwingt den Computer, Spalte { $column } zu blocken.
   *[colour] Das hält am längsten durch und zwingt { $side }, Spalte { $column } zu blocken.
}

clue-wins-now = Du kannst sofort gewinnen.
clue-two-threats = Du kannst dir zwei Gewinnwege auf einmal schaffen.
clue-stacked-threats = Du kannst zwei Gewinnfelder übereinander bekommen.
clue-forcing-moves = Du kannst mit Zügen gewinnen, die alle geblockt werden müssen.
clue-zugzwang = Du kannst dafür sorgen, dass der anderen Seite die sicheren Züge ausgehen.
clue-wins-soon = Du kannst in { $moves } Zügen gewinnen.
clue-lasting-threat = Du kannst ein Feld vorbereiten, das deine Linie später vollenden würde.
clue-forces-block = Probier einen Zug, der geblockt werden muss.
clue-centre = Such das Feld, durch das die meisten Linien gehen.

clue-block-computer = Schau, wo der Computer im nächsten Zug gewinnen könnte, und blocke dort.
clue-block-colour = Schau, wo { $colour } im nächsten Zug gewinnen könnte, und blocke dort.
clue-look-above-computer = Schau bei jedem Zug auf das Feld darüber. Könnte der Computer dort gewinnen?
clue-look-above-colour = Schau bei jedem Zug auf das Feld darüber. Könnte { $colour } dort gewinnen?
clue-keep-out-computer = Spiel nicht in Spalte { $column }, sonst kann der Computer direkt über dir gewinnen.
clue-keep-out-colour = Spiel nicht in Spalte { $column }, sonst kann { $colour } direkt über dir gewinnen.
clue-stop-two-threats-computer = Der Computer ist kurz davor, zwei Gewinnwege auf einmal zu bekommen.
clue-stop-two-threats-colour = { $colour } ist kurz davor, zwei Gewinnwege auf einmal zu bekommen.
clue-stop-stacked-threats-computer = Der Computer ist kurz davor, zwei Gewinnfelder übereinander zu bekommen.
clue-stop-stacked-threats-colour = { $colour } ist kurz davor, zwei Gewinnfelder übereinander zu bekommen.
clue-stop-forcing-moves-computer = Der Computer ist kurz davor, mit Zügen zu gewinnen, die alle geblockt werden müssen.
clue-stop-forcing-moves-colour = { $colour } ist kurz davor, mit Zügen zu gewinnen, die alle geblockt werden müssen.
clue-stop-zugzwang = Dir gehen gleich die sicheren Züge aus.

best-line-move = { $side ->
    [YOU] Du würdest in Spalte { $column } spielen.
    [COMPUTER] Der Computer würde in Spalte { $column } spielen.
   *[colour] { $side } würde in Spalte { $column } spielen.
}
best-line-winning-move = { $side ->
    [YOU] Du würdest in Spalte { $column } spielen und gewinnen.
    [COMPUTER] Der Computer würde in Spalte { $column } spielen und gewinnen.
   *[colour] { $side } würde in Spalte { $column } spielen und gewinnen.
}
best-line-drawing-move = { $side ->
    [YOU] Du würdest in Spalte { $column } spielen, und es wäre unentschieden.
    [COMPUTER] Der Computer würde in Spalte { $column } spielen, und es wäre unentschieden.
   *[colour] { $side } würde in Spalte { $column } spielen, und es wäre unentschieden.
}
