# 错误消息。反引号之间是文件语法，不要翻译。

## Any file

mistake-not-text = 这不是 UTF-8 文本；请以 UTF-8 保存文件
mistake-unreadable = 无法读取：{ $cause }
mistake-file-size = 文件最大为 16 MiB
mistake-tokens = 一个文件中的键、值、标点和注释最多共 { $most } 个
mistake-twice = `{ $key }` 写了两次
mistake-missing = 缺少字段 `{ $key }`
mistake-unknown-key = 未知字段 `{ $key }`，可用的有：{ $known }
mistake-too-long = `{ $key }` 最多 { $most } 个字符
mistake-pasted = 粘贴的内容既不是分享码，也不是关卡
advice-backslash = 在 " 或 """ 之间，反斜杠表示转义，含有 `\` 的文字请改放在 ''' 之间
advice-ascii = 请把 { $mark } 改成半角的 ASCII 标点
piece-full-width = 全角的 { $mark }

## A level

mistake-no-start = 地图没有起点 `@`
mistake-second-start = 第 { $column } 列出现了第二个起点 `@`
mistake-empty-map = 地图是空的
mistake-map-size = 地图最大为 { $width } x { $height } 格
mistake-cell = 第 { $column } 列有未知的格子 { $symbol }
mistake-row = 这一行有 { $cells } 格，第一行却有 { $first } 格
mistake-spaced = 每隔一列就是空格；格子之间请不要留空
advice-empty-cell = 空的格子写作 `.`
advice-row-ends = 行首和行尾的空格子必须写作 `.`
mistake-par = `par` 最大为 { $most }
mistake-place = 未知场景 `{ $name }`；可用的场景有：{ $known }
mistake-need = 未知需求 `{ $need }`；应写作 `letter a`，或下列之一（前面可加 `player`、`ghost` 或 `corpse`）：{ $known }
mistake-too-many = 一个关卡最多有 { $most } 个{ $things }
piece-mechanisms = 机关和物件
mistake-kind = 未知种类 { $kind }，可用的有：{ $known }
mistake-text = `text` 最多 { $most } 个字符，并且要加引号
mistake-value = `{ $key }` 不能是 { $written }，应为 { $expected }
piece-cell = [列, 行]
piece-range = { $least } 到 { $most }
piece-flag = true 或 false
piece-one-of = 下列之一：{ $known }
mistake-outside = { $cell } 在地图之外，地图范围是 [0, 0] 到 { $last }
mistake-no-base = { $cell } 处没有 { $base }，无法做成 { $kind }；格子从 0 数起
mistake-path = { $kind } 的终点必须是同一行或同一列的另一格
mistake-on-start = 实心的 { $kind } 不能从起点出发

## A level's solution

mistake-script-empty = 脚本是空的；每个回合以一行 `turn` 开头
mistake-script-start = 脚本必须以一行 `turn` 开头
mistake-after-end = `end` 只用于最后一个回合，后面不能再有内容
mistake-after-die = 这一行在本回合的 `die` 之后，永远不会执行；是不是漏了一行 `turn`？
mistake-order = 第 { $tick } 刻排在了第 { $last } 刻之后；是不是漏了一行 `turn`？
mistake-no-action = 刻数后面要有动作
mistake-action = 未知动作 `{ $word }`；可用的动作有：{ $known }
mistake-extra-word = 多余的 `{ $word }`；注释要以 # 开头
mistake-number = { $what }应为 { $least } 到 { $most } 的整数，不能是 `{ $word }`
piece-tick = 刻数
piece-angle = 角度
piece-power = 力度
mistake-no-angle = 投掷需要角度
mistake-turns = 一次挑战最多有 { $most } 个回合
mistake-alive = 回合 { $turn } 在最后一行之后 { $ticks } 刻仍然活着；请用 `die` 结束它

## A Tiled map

mistake-tile = `{ $tileset }` 的图块 { $tile }：它的 `cell` 是 `{ $symbol }`，没有这种格子
mistake-tiled-needs = 需要 `{ $file }`：{ $cause }
advice-embed = 请把它放在地图旁边，或嵌入地图
mistake-tiled-open = Tiled 也打不开这个文件：{ $cause }
mistake-orientation = 这张地图是 { $kind }，关卡必须是正交（orthogonal）的
mistake-tiled-limit = 超出了 Tiled 地图的上限：{ $limit }
mistake-tiles = 某个图层的图块已损坏：{ $cause }
mistake-xml = 这不是 XML：{ $cause }
mistake-cut-short = 文件在 { $element } 中间被截断了

## The settings

mistake-language = 未知语言 `{ $name }`；可用的语言有：{ $known }
mistake-range = 应为 { $least } 到 { $most } 的数，不能是 { $number }
mistake-name = 名字最多 { $most } 个字符
mistake-source = 未知按键或按钮 `{ $name }`；名称形如：KeyA、Y、Space、MouseLeft、PadSouth
mistake-sources = 一项操作最多有 { $keys } 个按键和 { $buttons } 个手柄按钮
mistake-both = { $key } 同时分配给了 `{ $one }` 和 `{ $other }`
advice-mend = 改好之后才会保存设置
advice-clash = 设置与文件中的改动冲突，没有保存

## From the libraries that read TOML

toml-expected = { $mistake }，应为 { $wanted }
toml-type = 类型无效：{ $found }，应为 { $wanted }
toml-value = 值无效：{ $found }，应为 { $wanted }
toml-variant = 未知选项 `{ $name }`，可用的有：{ $known }
toml-a-string = 字符串
toml-a-boolean = 布尔值
toml-a-sequence = 数组
toml-a-map = 表
toml-a-number = 范围内的整数
toml-string = 字符串 { $value }
toml-integer = 整数 { $value }
toml-float = 小数 { $value }
toml-boolean = 布尔值 { $value }
toml-sequence = 数组
toml-map = 表
toml-literal = 字面字符串
toml-newline = 换行或 `#`
toml-duplicate = 键重复
toml-unquoted = 字符串必须加引号
toml-opening-quote = 缺少开头的引号
toml-basic = 基本字符串无效
toml-literal-string = 字面字符串无效
toml-long-basic = 多行基本字符串无效
toml-long-literal = 多行字面字符串无效
toml-escape = 转义符后缺少内容
toml-no-value = 键没有值
toml-missing-value = 缺少值
toml-value-for-key = 这个键缺少值
toml-stray = 多余的键或值
toml-key = 不带引号的键无效
toml-empty-key = 不带引号的键不能为空
toml-array = 数组没有闭合
toml-table = 表没有闭合
toml-inline-table = 内联表没有闭合
toml-array-comma = 数组元素之间缺少逗号
toml-table-comma = 键值对之间缺少逗号
toml-extra-comma = 数组中有多余的逗号
toml-assignment = 键和值之间缺少等号
toml-extra-equals = 多余的 `=`
toml-leading-zero = 数字开头有多余的零
