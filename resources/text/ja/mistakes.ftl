# エラーの文言。バッククォートの中はファイルの構文なので訳さない。

## Any file

mistake-not-text = UTF-8 のテキストではありません。UTF-8 で保存してください
mistake-unreadable = 読み込めません：{ $cause }
mistake-file-size = ファイルは 16 MiB までです
mistake-tokens = キー、値、記号、コメントは1ファイルに合計{ $most }個までです
mistake-twice = `{ $key }` が2回あります
mistake-missing = 項目 `{ $key }` がありません
mistake-unknown-key = `{ $key }` という項目はありません。使えるもの：{ $known }
mistake-too-long = `{ $key }` は{ $most }文字までです
mistake-pasted = 貼られたものはコードでもステージでもありません
advice-backslash = " や """ の中ではバックスラッシュがエスケープになるので、`\` を含む文は ''' で囲んでください
advice-ascii = { $mark } の代わりに半角の ASCII 記号を使ってください
piece-full-width = 全角の { $mark }

## A level

mistake-no-start = マップにスタート `@` がありません
mistake-second-start = { $column }列目に2つ目のスタート `@` があります
mistake-empty-map = マップが空です
mistake-map-size = マップは { $width } x { $height } マスまでです
mistake-cell = { $column }列目に不明なマス { $symbol } があります
mistake-row = この行は{ $cells }マスですが、最初の行は{ $first }マスです
mistake-spaced = 1列おきに空白があります。マスは詰めて書いてください
advice-empty-cell = 空のマスは `.` です
advice-row-ends = 行の両端では、空のマスを `.` と書いてください
mistake-par = `par` は{ $most }までです
mistake-place = `{ $name }` という場所はありません。使えるもの：{ $known }
mistake-need = `{ $need }` という条件はありません。`letter a` か、次のどれか（前に `player`、`ghost`、`corpse` も可）です：{ $known }
mistake-too-many = { $things }は1ステージに{ $most }個までです
piece-mechanisms = 仕掛けと物
mistake-kind = { $kind } という種類はありません。使えるもの：{ $known }
mistake-text = `text` は{ $most }文字までで、引用符で囲みます
mistake-value = `{ $key }` に { $written } は使えません。正しくは { $expected }
piece-cell = [列, 行]
piece-range = { $least }から{ $most }まで
piece-flag = true か false
piece-one-of = 次のどれか：{ $known }
mistake-outside = { $cell } はマップの外です。範囲は [0, 0] から { $last } までです
mistake-no-base = { $cell } に { $kind } の元になる { $base } がありません。マスは0から数えます
mistake-path = { $kind } の行き先は、同じ行か列の別のマスにしてください
mistake-on-start = 通り抜けられない { $kind } はスタートに重ねられません

## A level's solution

mistake-script-empty = スクリプトが空です。各ターンは `turn` の行で始めます
mistake-script-start = スクリプトは `turn` の行で始めてください
mistake-after-end = `end` は最後のターン専用で、後には何も書けません
mistake-after-die = このターンの `die` より後なので実行されません。`turn` の行が抜けていませんか？
mistake-order = コマ{ $tick }がコマ{ $last }の後にあります。`turn` の行が抜けていませんか？
mistake-no-action = コマの後には動作が必要です
mistake-action = `{ $word }` という動作はありません。使えるもの：{ $known }
mistake-extra-word = `{ $word }` は余分です。コメントは # で始めます
mistake-number = { $what }は{ $least }から{ $most }の整数です。`{ $word }` は使えません
piece-tick = コマ
piece-angle = 角度
piece-power = 強さ
mistake-no-angle = 投げるには角度が必要です
mistake-turns = 1回のプレイは{ $most }ターンまでです
mistake-alive = ターン{ $turn }が最後の行の{ $ticks }コマ後も生きています。`die` で終えてください

## A Tiled map

mistake-tile = `{ $tileset }` のタイル{ $tile }：`cell` が `{ $symbol }` ですが、そのマスはありません
mistake-tiled-needs = `{ $file }` が必要です：{ $cause }
advice-embed = マップの隣に置くか、埋め込んでください
mistake-tiled-open = Tiled でも開けない内容です：{ $cause }
mistake-orientation = このマップは { $kind } ですが、ステージは orthogonal に限ります
mistake-tiled-limit = Tiled マップの上限を超えています：{ $limit }
mistake-tiles = レイヤーのタイルが壊れています：{ $cause }
mistake-xml = XML ではありません：{ $cause }
mistake-cut-short = ファイルが { $element } の途中で切れています

## The settings

mistake-language = `{ $name }` という言語はありません。使えるもの：{ $known }
mistake-range = { $least }から{ $most }の数が必要です。{ $number }は使えません
mistake-name = 名前は{ $most }文字までです
mistake-source = `{ $name }` というキーやボタンはありません。例：KeyA、Y、Space、MouseLeft、PadSouth
mistake-sources = 1つの操作にキーは{ $keys }個、パッドのボタンは{ $buttons }個までです
mistake-both = { $key } が `{ $one }` と `{ $other }` の両方に割り当てられています
advice-mend = そこを直すと設定が保存されます
advice-clash = 設定がファイルの編集と食い違うため、保存していません

## From the libraries that read TOML

toml-expected = { $mistake }。必要なもの：{ $wanted }
toml-type = 型が違います：{ $found }。必要なもの：{ $wanted }
toml-value = 値が違います：{ $found }。必要なもの：{ $wanted }
toml-variant = `{ $name }` という選択肢はありません。使えるもの：{ $known }
toml-a-string = 文字列
toml-a-boolean = 真偽値
toml-a-sequence = 配列
toml-a-map = テーブル
toml-a-number = 範囲内の整数
toml-string = 文字列 { $value }
toml-integer = 整数 { $value }
toml-float = 小数 { $value }
toml-boolean = 真偽値 { $value }
toml-sequence = 配列
toml-map = テーブル
toml-literal = リテラル文字列
toml-newline = 改行か `#`
toml-duplicate = キーが重複しています
toml-unquoted = 文字列は引用符で囲んでください
toml-opening-quote = 始めの引用符がありません
toml-basic = 基本文字列に誤りがあります
toml-literal-string = リテラル文字列に誤りがあります
toml-long-basic = 複数行の基本文字列に誤りがあります
toml-long-literal = 複数行のリテラル文字列に誤りがあります
toml-escape = エスケープする文字がありません
toml-no-value = 値のないキーがあります
toml-missing-value = 値がありません
toml-value-for-key = キーに値がありません
toml-stray = 余分なキーか値があります
toml-key = 引用符なしのキーに誤りがあります
toml-empty-key = 引用符なしのキーは空にできません
toml-array = 配列が閉じていません
toml-table = テーブルが閉じていません
toml-inline-table = インラインテーブルが閉じていません
toml-array-comma = 配列の要素の間にカンマがありません
toml-table-comma = キーと値の組の間にカンマがありません
toml-extra-comma = 配列に余分なカンマがあります
toml-assignment = キーと値の間に等号がありません
toml-extra-equals = `=` が余分です
toml-leading-zero = 数の先頭に余分な0があります
