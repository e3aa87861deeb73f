# 錯誤訊息。反引號之間是檔案語法，不要翻譯。

## Any file

mistake-not-text = 這不是 UTF-8 文字；請以 UTF-8 儲存檔案
mistake-unreadable = 無法讀取：{ $cause }
mistake-file-size = 檔案最大為 16 MiB
mistake-tokens = 一個檔案中的鍵、值、標點和註解最多共 { $most } 個
mistake-twice = `{ $key }` 寫了兩次
mistake-missing = 缺少欄位 `{ $key }`
mistake-unknown-key = 未知的欄位 `{ $key }`，可用的有：{ $known }
mistake-too-long = `{ $key }` 最多 { $most } 個字元
mistake-pasted = 貼上的內容既不是分享碼，也不是關卡
advice-backslash = 在 " 或 """ 之間，反斜線是跳脫字元，含有 `\` 的文字請改放在 ''' 之間
advice-ascii = 請把 { $mark } 改成半形的 ASCII 標點
piece-full-width = 全形的 { $mark }

## A level

mistake-no-start = 地圖沒有起點 `@`
mistake-second-start = 第 { $column } 欄出現了第二個起點 `@`
mistake-empty-map = 地圖是空的
mistake-map-size = 地圖最大為 { $width } x { $height } 格
mistake-cell = 第 { $column } 欄有未知的格子 { $symbol }
mistake-row = 這一列有 { $cells } 格，第一列卻有 { $first } 格
mistake-spaced = 每隔一欄就是空白；格子之間請不要留空
advice-empty-cell = 空的格子寫成 `.`
advice-row-ends = 每列兩端的空格子必須寫成 `.`
mistake-par = `par` 最大為 { $most }
mistake-place = 未知的場景 `{ $name }`；可用的場景有：{ $known }
mistake-need = 未知的需求 `{ $need }`；應寫成 `letter a`，或下列之一（前面可加 `player`、`ghost` 或 `corpse`）：{ $known }
mistake-too-many = 一個關卡最多有 { $most } 個{ $things }
piece-mechanisms = 機關和物件
mistake-kind = 未知的種類 { $kind }，可用的有：{ $known }
mistake-text = `text` 最多 { $most } 個字元，而且要加引號
mistake-value = `{ $key }` 不能是 { $written }，應為 { $expected }
piece-cell = [欄, 列]
piece-range = { $least } 到 { $most }
piece-flag = true 或 false
piece-one-of = 下列之一：{ $known }
mistake-outside = { $cell } 在地圖之外，地圖範圍是 [0, 0] 到 { $last }
mistake-no-base = { $cell } 處沒有 { $base }，無法做成 { $kind }；格子從 0 算起
mistake-path = { $kind } 的終點必須是同一列或同一欄的另一格
mistake-on-start = 實心的 { $kind } 不能從起點出發

## A level's solution

mistake-script-empty = 腳本是空的；每個回合以一行 `turn` 開頭
mistake-script-start = 腳本必須以一行 `turn` 開頭
mistake-after-end = `end` 只用於最後一個回合，後面不能再有內容
mistake-after-die = 這一行在本回合的 `die` 之後，永遠不會執行；是不是漏了一行 `turn`？
mistake-order = 第 { $tick } 刻排在第 { $last } 刻之後；是不是漏了一行 `turn`？
mistake-no-action = 刻數後面要有動作
mistake-action = 未知的動作 `{ $word }`；可用的動作有：{ $known }
mistake-extra-word = 多餘的 `{ $word }`；註解要以 # 開頭
mistake-number = { $what }應為 { $least } 到 { $most } 的整數，不能是 `{ $word }`
piece-tick = 刻數
piece-angle = 角度
piece-power = 力道
mistake-no-angle = 投擲需要角度
mistake-turns = 一次挑戰最多有 { $most } 個回合
mistake-alive = 回合 { $turn } 在最後一行之後 { $ticks } 刻仍然活著；請用 `die` 結束它

## A Tiled map

mistake-tile = `{ $tileset }` 的圖塊 { $tile }：它的 `cell` 是 `{ $symbol }`，沒有這種格子
mistake-tiled-needs = 需要 `{ $file }`：{ $cause }
advice-embed = 請把它放在地圖旁邊，或嵌入地圖
mistake-tiled-open = Tiled 也無法開啟這個檔案：{ $cause }
mistake-orientation = 這張地圖是 { $kind }，關卡必須是正交（orthogonal）的
mistake-tiled-limit = 超出了 Tiled 地圖的上限：{ $limit }
mistake-tiles = 某個圖層的圖塊已損毀：{ $cause }
mistake-xml = 這不是 XML：{ $cause }
mistake-cut-short = 檔案在 { $element } 中間被截斷了

## The settings

mistake-language = 未知的語言 `{ $name }`；可用的語言有：{ $known }
mistake-range = 應為 { $least } 到 { $most } 的數字，不能是 { $number }
mistake-name = 名字最多 { $most } 個字元
mistake-source = 未知的按鍵或按鈕 `{ $name }`；名稱例如：KeyA、Y、Space、MouseLeft、PadSouth
mistake-sources = 一項操作最多有 { $keys } 個按鍵和 { $buttons } 個手把按鈕
mistake-both = { $key } 同時指派給了 `{ $one }` 和 `{ $other }`
advice-mend = 改好之後才會儲存設定
advice-clash = 設定與檔案中的變更衝突，沒有儲存

## From the libraries that read TOML

toml-expected = { $mistake }，應為 { $wanted }
toml-type = 型別無效：{ $found }，應為 { $wanted }
toml-value = 值無效：{ $found }，應為 { $wanted }
toml-variant = 未知的選項 `{ $name }`，可用的有：{ $known }
toml-a-string = 字串
toml-a-boolean = 布林值
toml-a-sequence = 陣列
toml-a-map = 表格
toml-a-number = 範圍內的整數
toml-string = 字串 { $value }
toml-integer = 整數 { $value }
toml-float = 小數 { $value }
toml-boolean = 布林值 { $value }
toml-sequence = 陣列
toml-map = 表格
toml-literal = 字面字串
toml-newline = 換行或 `#`
toml-duplicate = 鍵重複
toml-unquoted = 字串必須加引號
toml-opening-quote = 缺少開頭的引號
toml-basic = 基本字串無效
toml-literal-string = 字面字串無效
toml-long-basic = 多行基本字串無效
toml-long-literal = 多行字面字串無效
toml-escape = 跳脫字元後缺少內容
toml-no-value = 鍵沒有值
toml-missing-value = 缺少值
toml-value-for-key = 這個鍵缺少值
toml-stray = 多餘的鍵或值
toml-key = 不加引號的鍵無效
toml-empty-key = 不加引號的鍵不能是空的
toml-array = 陣列缺少結尾括號
toml-table = 表格缺少結尾括號
toml-inline-table = 行內表格缺少結尾括號
toml-array-comma = 陣列元素之間缺少逗號
toml-table-comma = 鍵值對之間缺少逗號
toml-extra-comma = 陣列中有多餘的逗號
toml-assignment = 鍵和值之間缺少等號
toml-extra-equals = 多餘的 `=`
toml-leading-zero = 數字開頭有多餘的零
