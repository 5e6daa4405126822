### German. The reader is addressed as "du". Quotation marks are „…“.
### Colours are names, without an article: Rot, Schwarz, Gelb.
###
### Glossary:
###   Connect Four: Vier gewinnt
###   the computer: der Computer
###   your friend (of any gender): dein Gegenüber
###   checker: Stein
###   board: Brett
###   column: Spalte
###   row: Reihe (of a table: Zeile)
###   cell: Feld
###   line (winning): Linie
###   line (of text): Zeile
###   4 in a row: 4 in einer Reihe
###   diagonal: Diagonale
###   move: Zug
###   game: Partie
###   position: Stellung
###   side: Seite
###   to play column 4: in Spalte 4 spielen
###   draw: Unentschieden (on tiny tiles and in the table: Remis)
###   threat: Drohung
###   winning cell: Gewinnfeld
###   block: blocken
###   force a win: den Sieg erzwingen
###   hold out: durchhalten
###   zugzwang: Zugzwang
###   forcing move: zwingender Zug
###   centre: Mitte
###   net wins: Nettosiege (plural)
###   perfect play: perfektes Spiel
###   exact: exakt
###   estimate: Schätzung
###   margin: Fehlerspanne
###   rough: grob
###   guess: Vermutung
###   proven: bewiesen
###   verdict: Urteil
###   chances: Chancen
###   turning point: Wendepunkt
###   variation: Variante
###   opening book: Eröffnungsbuch
###   level: Stufe
###   puzzle: Rätsel
###   rating: Wertung
###   take-back: das Zurücknehmen
###   seat: Platz
###   live game: Live-Partie
###   worker: Hintergrundprogramm
###   call (of a function): Aufruf
###   game tree: Spielbaum
###   grid: Raster
###   take wins: wer gewinnen kann, gewinnt sofort; mit Sofortsieg
###   storage: Speicher
###
### Labels:
###   Analyze: Analyse
###   Hint: Tipp
###   Undo: Zurück
###   Redo: Vor
###   New game: Neue Partie
###   Rematch: Revanche
###   Review: Rückblick
###   Learn: Lernen
###   Saved games: Partien
###   Share: Teilen
###   Settings: Optionen
###   Threats: Drohungen
###   Show me: Zeig es mir
###   Lesson: Lektion
###   Next: Weiter
###   Try again: Noch einmal
###   Start: Start
###   Invite: Einladen
###   Join: Mitspielen
###   Import: Importieren
###   Import games: Partien importieren
###   Random: Zufall
###   Easy: Leicht
###   Medium: Mittel
###   Hard: Schwer
###   Perfect: Perfekt
###   Opening: Eröffnung
###
### Large numbers use the long scale, with plurals:
###   10^3: Tausend
###   10^6: Million(en)
###   10^9: Milliarde(n)
###   10^12: Billion(en)
###   10^15: Billiarde(n)
###   10^18: Trillion(en)
###   10^21: Trilliarde(n)
###   10^24: Quadrillion(en)
###   10^27: Quadrilliarde(n)
###   10^30: Quintillion(en)
###   10^33: Quintilliarde(n)

start-language-name = Deutsch
start-title = Vier gewinnt
start-loading = Wird geladen…
start-load-failed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
start-browser-too-old = Dieses Spiel braucht { $features }. Das fehlt in diesem Browser oder ist ausgeschaltet. Nimm einen aktuellen Browser.
start-needs-javascript = Dieses Spiel braucht JavaScript und WebAssembly. Schalte JavaScript ein und lade die Seite neu.
