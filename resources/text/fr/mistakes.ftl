# Les messages d'erreur, en français.

## Any file

mistake-not-text = ce n'est pas du texte UTF-8 ; enregistre le fichier en UTF-8
mistake-unreadable = lecture impossible : { $cause }
mistake-file-size = un fichier fait au plus 16 Mio
mistake-tokens = un fichier a au plus { $most } clés, valeurs, signes et commentaires
mistake-twice = `{ $key }` figure deux fois
mistake-missing = il manque le champ `{ $key }`
mistake-unknown-key = champ `{ $key }` inconnu ; au choix : { $known }
mistake-too-long = `{ $key }` fait au plus { $most } caractères
mistake-pasted = le texte collé n'est ni un code ni un niveau
advice-backslash = entre " ou """, une barre oblique inverse ouvre un échappement ; mets plutôt entre ''' un texte qui contient `\`
advice-ascii = tape le signe ASCII ordinaire pour remplacer { $mark }
piece-full-width = le { $mark } pleine chasse

## A level

mistake-no-start = la carte n'a pas de départ `@`
mistake-second-start = un second départ `@` en colonne { $column }
mistake-empty-map = la carte est vide
mistake-map-size = une carte fait au plus { $width } x { $height } cases
mistake-cell = case { $symbol } inconnue en colonne { $column }
mistake-row = cette ligne a { $cells } cases, mais la première en a { $first }
mistake-spaced = une colonne sur deux est une espace ; écris les cases sans rien entre elles
advice-empty-cell = une case vide s'écrit `.`
advice-row-ends = aux deux bouts, une case vide doit s'écrire `.`
mistake-par = `par` vaut au plus { $most }
mistake-place = lieu `{ $name }` inconnu ; les lieux sont : { $known }
mistake-need = exigence `{ $need }` inconnue ; écris `letter a`, ou bien, au besoin après `player`, `ghost` ou `corpse`, l'un de ces mots : { $known }
mistake-too-many = un niveau a au plus { $most } { $things }
piece-mechanisms = mécanismes et objets
mistake-kind = type { $kind } inconnu ; au choix : { $known }
mistake-text = `text` fait au plus { $most } caractères, entre guillemets
mistake-value = `{ $key }` doit être { $expected }, et non { $written }
piece-cell = [colonne, ligne]
piece-range = entre { $least } et { $most }
piece-flag = true ou false
piece-one-of = parmi { $known }
mistake-outside = { $cell } est hors de la carte, qui va de [0, 0] à { $last }
mistake-no-base = pas de { $base } en { $cell } pour faire { $kind } ; les cases se comptent depuis 0
mistake-path = un { $kind } va vers une autre case de sa ligne ou de sa colonne
mistake-on-start = un { $kind } plein ne peut pas commencer sur le départ

## A level's solution

mistake-script-empty = le script est vide ; chaque tour commence par une ligne `turn`
mistake-script-start = le script doit commencer par une ligne `turn`
mistake-after-end = rien ne peut suivre `end`, qui est réservé au dernier tour
mistake-after-die = ceci vient après le `die` du tour, et ne serait jamais joué ; manque-t-il une ligne `turn` ?
mistake-order = le tic { $tick } vient après le tic { $last } ; manque-t-il une ligne `turn` ?
mistake-no-action = un tic doit être suivi d'une action
mistake-action = action `{ $word }` inconnue ; les actions sont : { $known }
mistake-extra-word = `{ $word }` inattendu ; un commentaire commence par #
mistake-number = { $what } est un entier entre { $least } et { $most }, et non `{ $word }`
piece-tick = un tic
piece-angle = un angle
piece-power = la force
mistake-no-angle = il faut un angle à un lancer
mistake-turns = une partie a au plus { $most } tours
mistake-alive = le tour { $turn } est encore en vie { $ticks } tics après sa dernière ligne ; termine-le par `die`

## A Tiled map

mistake-tile = tuile { $tile } de `{ $tileset }` : son `cell` vaut `{ $symbol }`, qui n'est pas une case
mistake-tiled-needs = il lui faut `{ $file }` : { $cause }
advice-embed = mets ce fichier près de la carte, ou intègre-le
mistake-tiled-open = Tiled n'ouvrirait pas ceci : { $cause }
mistake-orientation = la carte est de type { $kind }, or un niveau est orthogonal
mistake-tiled-limit = une carte Tiled a au plus { $limit }
mistake-tiles = les tuiles d'un calque sont abîmées : { $cause }
mistake-xml = ce n'est pas du XML : { $cause }
mistake-cut-short = le fichier est tronqué dans son { $element }

## The settings

mistake-language = langue `{ $name }` inconnue ; les langues sont : { $known }
mistake-range = il faut un nombre entre { $least } et { $most }, et non { $number }
mistake-name = un nom fait au plus { $most } caractères
mistake-source = touche ou bouton `{ $name }` inconnu ; exemples de noms : KeyA, Y, Space, MouseLeft et PadSouth
mistake-sources = une commande a au plus { $keys } touches et { $buttons } boutons de manette
mistake-both = { $key } sert à la fois à `{ $one }` et à `{ $other }`
advice-mend = les options seront enregistrées une fois cela corrigé
advice-clash = les options contredisent une modification du fichier, et ne sont pas enregistrées

## From the libraries that read TOML

toml-expected = { $mistake } ; attendu : { $wanted }
toml-type = type invalide : { $found } ; attendu : { $wanted }
toml-value = valeur invalide : { $found } ; attendu : { $wanted }
toml-variant = variante `{ $name }` inconnue ; au choix : { $known }
toml-a-string = une chaîne
toml-a-boolean = un booléen
toml-a-sequence = une liste
toml-a-map = une table
toml-a-number = un entier dans les limites
toml-string = chaîne { $value }
toml-integer = entier { $value }
toml-float = nombre à virgule { $value }
toml-boolean = booléen { $value }
toml-sequence = liste
toml-map = table
toml-literal = chaîne littérale
toml-newline = saut de ligne, `#`
toml-duplicate = clé en double
toml-unquoted = une chaîne doit être entre guillemets
toml-opening-quote = guillemet ouvrant manquant
toml-basic = chaîne simple invalide
toml-literal-string = chaîne littérale invalide
toml-long-basic = chaîne simple multiligne invalide
toml-long-literal = chaîne littérale multiligne invalide
toml-escape = valeur échappée manquante
toml-no-value = clé sans valeur
toml-missing-value = valeur manquante
toml-value-for-key = valeur manquante pour la clé
toml-stray = clé ou valeur inattendue
toml-key = clé sans guillemets invalide
toml-empty-key = une clé sans guillemets ne peut pas être vide
toml-array = tableau non fermé
toml-table = table non fermée
toml-inline-table = table en ligne non fermée
toml-array-comma = virgule manquante entre les éléments du tableau
toml-table-comma = virgule manquante entre les paires clé-valeur
toml-extra-comma = virgule en trop dans le tableau
toml-assignment = affectation manquante entre les paires clé-valeur
toml-extra-equals = `=` en trop
toml-leading-zero = zéro initial inattendu
