course-wins-now-title = Vier in einer Reihe

course-wins-now-1-task = Bring vier in eine Reihe
course-wins-now-1-text = Du bist { $red }, der Computer ist { $black }. Wähle die Spalte, in der ein vierter Stein auf deine drei fällt.
course-wins-now-1-success = Mit vier in einer Reihe gewinnst du die Partie. Drück „Weiter“.
course-wins-now-1-hint = Deine drei Steine liegen in Spalte { $column_4 } übereinander.

course-wins-now-2-task = Schaffe vier nebeneinander
course-wins-now-2-text = Eine Linie kann auch waagerecht laufen. Sie kann eine Lücke haben, die ein Stein füllt.
course-wins-now-2-success = Dein Stein hat die Lücke gefüllt.
course-wins-now-2-hint = Sieh dir die unterste Reihe an.

course-wins-now-3-task = Bring vier in eine Diagonale
course-wins-now-3-text = Linien laufen auch diagonal, und diese übersieht man am leichtesten. Ein Stein fällt immer ins unterste freie Feld.
course-wins-now-3-success = Such vor jedem Zug nach so einem Sieg.
course-wins-now-3-hint = Beginne bei deinem Stein in der Ecke unten links und geh schräg nach rechts oben.

course-must-block-title = Blocken

course-must-block-1-task = Lass den Computer nicht siegen
course-must-block-1-text = Eine Drohung ist ein freies Feld, das eine Linie vollenden würde. Der Computer hat eine, also besetze dieses Feld vor ihm.
course-must-block-1-success = Geblockt. Frag dich nach jedem Zug des Computers, womit er droht.
course-must-block-1-hint = Der Computer hat drei Steine übereinander.

course-must-block-2-task = Finde und blocke die Drohung
course-must-block-2-text = Eine Drohung kann sich mitten in einer Linie verstecken.
course-must-block-2-success = Du hast die Lücke gefüllt, bevor der Computer es konnte.
course-must-block-2-hint = Sieh dir die unterste Reihe an.

course-must-block-3-task = Blocke die Diagonale
course-must-block-3-text = Der Computer hat drei Steine in einer Diagonale und kann im nächsten Zug den vierten setzen.
course-must-block-3-success = Geblockt. Prüfe beide Diagonalen, die durch den zuletzt gespielten Stein laufen.
course-must-block-3-hint = Beginne beim obersten Stein in Spalte { $column_3 } und folge den Steinen des Computers nach rechts unten.

course-must-block-4-task = Blocken oder gewinnen?
course-must-block-4-text = Beide Seiten haben eine Drohung, und du bist dran.
course-must-block-4-success = Du brauchst nicht zu blocken, wenn du zuerst gewinnen kannst.
course-must-block-4-hint = Sieh dir deine eigenen Steine in der untersten Reihe an.

course-under-threat-title = Spiel nie unter eine Drohung

course-under-threat-1-task = Spiel in eine sichere Spalte
course-under-threat-1-text = Der Computer hat eine Drohung in der zweiten Reihe, kommt aber noch nicht so hoch. Besetze nicht das Feld darunter.
course-under-threat-1-success = Dieser Zug ist sicher. Ein Stein in Spalte { $column_2 } hätte dem Computer hinauf zum Sieg geholfen.
course-under-threat-1-hint = Die drei Steine des Computers in der zweiten Reihe zeigen auf Spalte { $column_2 }.

course-under-threat-2-task = Spiel in eine sichere Spalte
course-under-threat-2-text = Sieh dir vor jedem Zug das Feld über deinem an. Würde der Computer dort eine Linie vollenden?
course-under-threat-2-success = Dieser Zug ist sicher. Nach Spalte { $column_5 } hätte der Computer eine diagonale Linie vollenden können.
course-under-threat-2-hint = Folge der Diagonale des Computers von der Ecke unten rechts nach links oben.

course-under-threat-3-task = Behalte deine eigene Drohung
course-under-threat-3-text = Du hast eine Drohung in der dritten Reihe von Spalte { $column_4 }. Wenn du darunter spielst, kann der Computer sie blocken.
course-under-threat-3-success = Jetzt muss der Computer Spalte { $column_4 } meiden.
course-under-threat-3-hint = Lass Spalte { $column_4 } in Ruhe, damit der Computer sie meiden muss.

course-two-threats-title = Zwei Drohungen auf einmal

course-two-threats-1-task = Baue zwei Drohungen auf einmal
course-two-threats-1-text = Ein Zug kann nur eine Drohung blocken. Bring drei Steine so in eine Reihe, dass beide Enden frei sind.
course-two-threats-1-success = Der Computer kann ein Ende blocken, und du gewinnst am anderen.
course-two-threats-1-hint = Spiel direkt neben deine zwei Steine in der untersten Reihe.

course-two-threats-2-task = Verhindere dieselbe Falle
course-two-threats-2-text = Jetzt bist du { $black }, und der Computer hat zwei in einer Reihe, mit Platz an beiden Enden.
course-two-threats-2-success = Ein Ende ist zu, also kann der Computer dort nur eine Drohung bauen.
course-two-threats-2-hint = Spiel direkt neben die zwei Steine des Computers in der untersten Reihe.

course-two-threats-3-task = Finde die Doppeldrohung
course-two-threats-3-text = Die zwei Steine müssen sich nicht berühren. Welcher Zug bringt dir zwei Drohungen?
course-two-threats-3-success = Du hast die Lücke gefüllt, und beide Enden sind frei geblieben.
course-two-threats-3-hint = Schau zwischen deine Steine in der untersten Reihe.

course-stacked-threats-title = Drohungen übereinander

course-stacked-threats-1-task = Staple zwei Drohungen
course-stacked-threats-1-text = Zwei Drohungen gewinnen auch, wenn sie direkt übereinanderliegen. Ein Zug in einer anderen Spalte bringt dir zwei in Spalte { $column_2 }.
course-stacked-threats-1-success = Der Computer muss die untere blocken, und so kommst du an die obere.
course-stacked-threats-1-hint = Ein Feld gehört sowohl zu deiner Linie in der untersten Reihe als auch zu deiner Diagonale.

course-stacked-threats-2-task = Staple zwei Drohungen
course-stacked-threats-2-text = Such ein Feld, das zugleich eine waagerechte Linie und eine Diagonale ergänzt.
course-stacked-threats-2-success = Der Block in Spalte { $column_5 } hilft dir hinauf zum Sieg.
course-stacked-threats-2-hint = Folge deiner Diagonale nach rechts unten.

course-forcing-moves-title = Zwingende Züge

course-forcing-moves-1-task = Erzwinge einen nützlichen Block
course-forcing-moves-1-text = Mit einer Drohung, die der Computer blocken muss, bestimmst du seinen Zug. Zwing ihn, in Spalte { $column_2 } zu spielen.
course-forcing-moves-1-success = Der Computer muss in Spalte { $column_2 } blocken, und du landest dann auf diesem Stein.
course-forcing-moves-1-hint = Bring drei Steine in die unterste Reihe, mit einer Lücke in Spalte { $column_2 }.

course-forcing-moves-2-task = Bring die Zugfolge zu Ende
course-forcing-moves-2-text = Der Computer hat geblockt. Finde jetzt den Zug, gegen den nichts mehr hilft.
course-forcing-moves-2-success = Der erzwungene Block hat dir das Feld für zwei Drohungen übereinander verschafft.
course-forcing-moves-2-hint = Spiel auf den Stein, mit dem der Computer geblockt hat.

course-forcing-moves-3-task = Starte eine eigene Zugfolge
course-forcing-moves-3-text = Stell dir jede Drohung und den Block dazu vor, ehe du ziehst. Eine der Zugfolgen endet mit zwei Drohungen.
course-forcing-moves-3-success = Nach dem Block in Spalte { $column_6 } bringt dir Spalte { $column_5 } zwei Drohungen.
course-forcing-moves-3-hint = Zwing den Computer, in Spalte { $column_6 } zu blocken.

course-centre-title = Die Mitte

course-centre-1-task = Mach den besten ersten Zug
course-centre-1-text = Jede waagerechte oder diagonale Linie läuft durch die mittlere Spalte. Steine dort gehören zu den meisten Linien.
course-centre-1-success = Dieses Feld gehört zu sieben Linien, eine Ecke nur zu drei.
course-centre-1-hint = Beginne in der mittleren Spalte.

course-centre-2-task = Kämpfe um die Mitte
course-centre-2-text = Du bist { $black }, und der Computer hat in der Mitte begonnen. Die nächsten Felder darüber gehören zu noch mehr Linien.
course-centre-2-success = Dieses Feld gehört zu zehn Linien.
course-centre-2-hint = Spiel auf den Stein des Computers.

course-centre-3-task = Keine Drohung? Ab in die Mitte
course-centre-3-text = Wenn es nichts zu gewinnen oder zu blocken gibt, ist ein Feld in der Mitte meistens am besten.
course-centre-3-success = Kein Feld gehört zu mehr Linien als dieses: Es sind dreizehn.
course-centre-3-hint = Besetze die dritte Reihe der mittleren Spalte.

course-odd-and-even-title = Ungerade und gerade Reihen

course-odd-and-even-1-task = Baue eine Drohung in Reihe 3
course-odd-and-even-1-text = Zähle die Reihen von unten. { $red } beginnt und bekommt meist die ungeraden Reihen, wenn sich das Brett füllt: 1, 3 und 5.
course-odd-and-even-1-success = Meide jetzt Spalte { $column_4 }. Von hier aus kannst du den Sieg erzwingen, auch wenn das viele Züge dauert.
course-odd-and-even-1-hint = Ergänze deine Diagonale, die ganz unten in Spalte { $column_2 } beginnt.

course-odd-and-even-2-task = Baue eine Drohung in Reihe 2
course-odd-and-even-2-text = { $black } macht den zweiten Zug und bekommt meist die geraden Reihen: 2, 4 und 6. Du bist { $black }, also baue deine Drohung in einer davon.
course-odd-and-even-2-success = Meide jetzt Spalte { $column_4 }. Von hier aus kannst du den Sieg erzwingen, auch wenn das viele Züge dauert.
course-odd-and-even-2-hint = Ergänze deine Diagonale, die ganz unten in Spalte { $column_3 } beginnt.

course-zugzwang-title = Zugzwang: kein sicherer Zug

course-zugzwang-1-task = Lass keinen sicheren Zug übrig
course-zugzwang-1-text = Zugzwang heißt: Man muss ziehen, obwohl jeder Zug verliert. Du hast eine Drohung in Reihe 3 von Spalte { $column_1 }.
course-zugzwang-1-success = Dem Computer bleibt nur Spalte { $column_1 }, und er muss unter deine Drohung spielen.
course-zugzwang-1-hint = Besetze das letzte Feld außerhalb von Spalte { $column_1 }.

course-zugzwang-2-task = Warte, bis er in Zugzwang ist
course-zugzwang-2-text = Du bist { $black } und hast eine Drohung in Reihe 4 von Spalte { $column_3 }. Antworte auf jeden Zug direkt darüber, dann bekommst du die geraden Reihen.
course-zugzwang-2-success = Spiel weiter direkt auf die Steine des Computers, dann gewinnt deine Drohung am Ende.
course-zugzwang-2-hint = Spiel auf den letzten Stein des Computers.

course-opening-title = So eröffnest du

course-opening-1-task = Halte den Sieg fest
course-opening-1-text = Wer anfängt und in die Mitte spielt, kann immer gewinnen. Spielt der Computer auf deinen Stein, dann spiel du auf seinen.
course-opening-1-success = Nur mit diesem Zug hältst du den Sieg fest.
course-opening-1-hint = Bleib in der mittleren Spalte.

course-opening-2-task = Die Mitte ist voll
course-opening-2-text = Baue jetzt daneben weiter.
course-opening-2-success = Mit jeder der beiden Spalten neben der Mitte hältst du den Sieg fest.
course-opening-2-hint = Spiel direkt neben die mittlere Spalte.

course-opening-3-task = Antworte auf den Zug neben dir
course-opening-3-text = Wenn der Computer neben dir beginnt, geh auf die freie Seite und lass eine Lücke.
course-opening-3-success = So hältst du den Sieg fest. Unter „Eröffnung“ in der Auswahlleiste kannst du noch viele solcher Stellungen üben.
course-opening-3-hint = Geh nach rechts, aber nicht direkt neben deinen Stein.

course-opening-4-task = Kontere einen schwachen Start
course-opening-4-text = Du bist { $black }, und der Computer hat die Mitte ausgelassen. Bleib du nah an der Mitte.
course-opening-4-success = Bei perfektem Spiel verlierst du von hier aus nicht.
course-opening-4-hint = Spiel in die mittlere Spalte oder direkt daneben.

course-net-wins-title = Was Nettosiege sind

course-net-wins-1-task = Wähle die meisten Nettosiege
course-net-wins-1-text = „Analyse“ spielt jeden möglichen Verlauf der Partie durch. Die Nettosiege unter einer Spalte sind die Siege von { $red } minus die von { $black }.
course-net-wins-1-success = Nach Spalte { $column_2 } gibt es nur einen Verlauf, und in dem gewinnst du: 1 − 0 = +1.
course-net-wins-1-hint = Spalte { $column_5 } führt zu einem Sieg, einer Niederlage und einem Unentschieden. Das ergibt 0 Nettosiege.

course-net-wins-2-task = Vergiss die Zahlen und gewinne
course-net-wins-2-text = Eine längere Partie hat mehr mögliche Verläufe. So kann eine große Zahl zusammenkommen.
course-net-wins-2-success = Ein sofortiger Sieg beendet die Partie, deshalb zählt er nur +1.
course-net-wins-2-hint = Sieh dir die oberste Reihe an.

course-net-wins-3-task = Finde den besten Zug
course-net-wins-3-text = Bei den Nettosiegen zählen schlecht gespielte Partien genauso viel wie gut gespielte. Ein echter Gegner wählt die beste Antwort.
course-net-wins-3-success = Die niedrigste Zahl war der einzige sichere Zug. Damit ist der Kurs zu Ende, und „Weiter“ führt zu den Rätseln.
course-net-wins-3-hint = Der Computer hat eine Drohung in Reihe 3.
