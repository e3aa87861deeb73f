# Die Fehlermeldungen auf Deutsch.

## Any file

mistake-not-text = das ist kein UTF-8-Text; speichere die Datei als UTF-8
mistake-unreadable = nicht lesbar: { $cause }
mistake-file-size = eine Datei hat höchstens 16 MiB
mistake-tokens = eine Datei hat höchstens { $most } Schlüssel, Werte, Zeichen und Kommentare
mistake-twice = `{ $key }` ist doppelt angegeben
mistake-missing = das Feld `{ $key }` fehlt
mistake-unknown-key = unbekanntes Feld `{ $key }`; möglich sind: { $known }
mistake-too-long = `{ $key }` hat höchstens { $most } Zeichen
mistake-pasted = das Eingefügte ist weder ein Code noch ein Level
advice-backslash = zwischen " oder """ beginnt ein Backslash eine Escape-Sequenz; setze Text mit `\` stattdessen zwischen '''
advice-ascii = ersetze { $mark } durch das einfache ASCII-Zeichen
piece-full-width = das vollbreite { $mark }

## A level

mistake-no-start = die Karte hat keinen Start `@`
mistake-second-start = ein zweiter Start `@` in Spalte { $column }
mistake-empty-map = die Karte ist leer
mistake-map-size = eine Karte hat höchstens { $width } x { $height } Zellen
mistake-cell = unbekannte Zelle { $symbol } in Spalte { $column }
mistake-row = diese Zeile hat { $cells } Zellen, die erste aber { $first }
mistake-spaced = jede zweite Spalte ist ein Leerzeichen; schreibe die Zellen ohne Abstand
advice-empty-cell = eine leere Zelle ist `.`
advice-row-ends = an beiden Enden muss eine leere Zelle `.` sein
mistake-par = `par` ist höchstens { $most }
mistake-place = unbekannter Ort `{ $name }`; die Orte sind: { $known }
mistake-need = unbekannte Vorgabe `{ $need }`; möglich ist `letter a` oder, wahlweise nach `player`, `ghost` oder `corpse`, eins von: { $known }
mistake-too-many = ein Level hat höchstens { $most } { $things }
piece-mechanisms = Mechanismen und Objekte
mistake-kind = unbekannte Art { $kind }; möglich sind: { $known }
mistake-text = `text` hat höchstens { $most } Zeichen, in Anführungszeichen
mistake-value = `{ $key }` ist { $expected }, nicht { $written }
piece-cell = [Spalte, Zeile]
piece-range = ein Wert von { $least } bis { $most }
piece-flag = true oder false
piece-one-of = eins von { $known }
mistake-outside = { $cell } liegt außerhalb der Karte, die von [0, 0] bis { $last } reicht
mistake-no-base = bei { $cell } ist kein { $base }, aus dem { $kind } werden könnte; Zellen zählen ab 0
mistake-path = ein { $kind } führt zu einer anderen Zelle seiner Zeile oder Spalte
mistake-on-start = ein fester { $kind } kann nicht auf dem Start beginnen

## A level's solution

mistake-script-empty = das Skript ist leer; jede Runde beginnt mit einer Zeile `turn`
mistake-script-start = das Skript muss mit einer Zeile `turn` beginnen
mistake-after-end = auf `end` darf nichts folgen, es gehört nur in die letzte Runde
mistake-after-die = das steht nach dem `die` der Runde und würde nie gespielt; fehlt eine Zeile `turn`?
mistake-order = Tick { $tick } steht nach Tick { $last }; fehlt eine Zeile `turn`?
mistake-no-action = auf einen Tick muss eine Aktion folgen
mistake-action = unbekannte Aktion `{ $word }`; die Aktionen sind: { $known }
mistake-extra-word = unerwartetes `{ $word }`; ein Kommentar beginnt mit #
mistake-number = { $what } ist eine ganze Zahl von { $least } bis { $most }, nicht `{ $word }`
piece-tick = ein Tick
piece-angle = ein Winkel
piece-power = die Kraft
mistake-no-angle = ein Wurf braucht einen Winkel
mistake-turns = ein Lauf hat höchstens { $most } Runden
mistake-alive = Runde { $turn } lebt { $ticks } Ticks nach ihrer letzten Zeile noch; beende sie mit `die`

## A Tiled map

mistake-tile = Kachel { $tile } aus `{ $tileset }`: ihr `cell` ist `{ $symbol }`, und das ist keine Zelle
mistake-tiled-needs = sie braucht `{ $file }`: { $cause }
advice-embed = lege die Datei neben die Karte oder bette sie ein
mistake-tiled-open = Tiled würde das nicht öffnen: { $cause }
mistake-orientation = die Karte ist { $kind }, ein Level aber orthogonal
mistake-tiled-limit = eine Tiled-Karte hat höchstens { $limit }
mistake-tiles = die Kacheln einer Ebene sind beschädigt: { $cause }
mistake-xml = das ist kein XML: { $cause }
mistake-cut-short = die Datei bricht mitten in { $element } ab

## The settings

mistake-language = unbekannte Sprache `{ $name }`; die Sprachen sind: { $known }
mistake-range = erwartet wird eine Zahl von { $least } bis { $most }, nicht { $number }
mistake-name = ein Name hat höchstens { $most } Zeichen
mistake-source = unbekannte Taste `{ $name }`; Namen sehen aus wie KeyA, Y, Space, MouseLeft und PadSouth
mistake-sources = eine Aktion hat höchstens { $keys } Tasten und { $buttons } Gamepad-Knöpfe
mistake-both = { $key } ist sowohl für `{ $one }` als auch für `{ $other }` vergeben
advice-mend = die Optionen werden gespeichert, sobald das behoben ist
advice-clash = die Optionen widersprechen einer Änderung der Datei und werden nicht gespeichert

## From the libraries that read TOML

toml-expected = { $mistake }; erwartet: { $wanted }
toml-type = ungültiger Typ: { $found }; erwartet: { $wanted }
toml-value = ungültiger Wert: { $found }; erwartet: { $wanted }
toml-variant = unbekannte Variante `{ $name }`; möglich sind: { $known }
toml-a-string = eine Zeichenkette
toml-a-boolean = ein Wahrheitswert
toml-a-sequence = eine Liste
toml-a-map = eine Tabelle
toml-a-number = eine ganze Zahl im gültigen Bereich
toml-string = Zeichenkette { $value }
toml-integer = Ganzzahl { $value }
toml-float = Kommazahl { $value }
toml-boolean = Wahrheitswert { $value }
toml-sequence = Liste
toml-map = Tabelle
toml-literal = literale Zeichenkette
toml-newline = Zeilenumbruch, `#`
toml-duplicate = doppelter Schlüssel
toml-unquoted = Zeichenketten brauchen Anführungszeichen
toml-opening-quote = öffnendes Anführungszeichen fehlt
toml-basic = ungültige einfache Zeichenkette
toml-literal-string = ungültige literale Zeichenkette
toml-long-basic = ungültige mehrzeilige einfache Zeichenkette
toml-long-literal = ungültige mehrzeilige literale Zeichenkette
toml-escape = Wert der Escape-Sequenz fehlt
toml-no-value = Schlüssel ohne Wert
toml-missing-value = Wert fehlt
toml-value-for-key = Wert zum Schlüssel fehlt
toml-stray = unerwarteter Schlüssel oder Wert
toml-key = ungültiger Schlüssel ohne Anführungszeichen
toml-empty-key = Schlüssel ohne Anführungszeichen dürfen nicht leer sein
toml-array = Array nicht geschlossen
toml-table = Tabelle nicht geschlossen
toml-inline-table = Inline-Tabelle nicht geschlossen
toml-array-comma = Komma zwischen Array-Elementen fehlt
toml-table-comma = Komma zwischen Schlüssel-Wert-Paaren fehlt
toml-extra-comma = überzähliges Komma im Array
toml-assignment = Zuweisung zwischen Schlüssel-Wert-Paaren fehlt
toml-extra-equals = überzähliges `=`
toml-leading-zero = unerwartete führende Null
