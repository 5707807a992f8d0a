"""Import and export."""

from tui.locales import Messages

MESSAGES: Messages = {
    "where.row": ("row {number}", "第 {number} 行"),
    "where.rows": ("rows {first}–{last}", "第 {first}–{last} 行"),
    "where.column": ("column {letters}", "{letters} 列"),
    "where.labelled": ("{where} ({text:short})", "{where}（{text:short}）"),
    "layout.wide": ("Read as one game per row.", "按“每行一场”读取。"),
    "layout.down": ("Read as one player per row.", "按“每行一位玩家”读取。"),
    "layout.long": ("Read as one result per row.", "按“每行一条成绩”读取。"),
    "layout.pokernow": ("Read as a PokerNow ledger.", "按 PokerNow 账单读取。"),
    "layout.totals": ("Read as a list of totals.", "按“各人总计”读取。"),
    "layout.archive": ("Read as a pokerledger export.", "按 pokerledger 导出文件读取。"),
    "amount.ambiguous": (
        "“{text:short}” could be thousands or decimals. Say which mark is decimal with --decimal-mark point or comma; decimals also need --scale.",
        "分不清“{text:short}”是千位分隔还是小数。请用 --decimal-mark point 或 comma 指明小数点；带小数还需要 --scale。",
    ),
    "sheet.refused": ("Nothing was imported.", "没有导入任何内容。"),
    "sheet.or_skip": (
        "Correct the file, or leave the invalid games out with --skip-invalid.",
        "请改正文件，或用 --skip-invalid 跳过无效的场次。",
    ),
    "sheet.more_faults": ("… and {count:,} more faults.", "…另有 {count:,} 处问题。"),
    "sheet.fraction": (
        "“{text:short}” is not a whole amount, and is never rounded. --scale 100 multiplies every amount by 100.",
        "“{text:short}”不是整数金额，不会自动取整。可用 --scale 100 把所有金额乘以 100。",
    ),
    "sheet.not_amount": (
        "“{text:short}” is not an amount. If it means absent, give it to --absent; or use --ignore-row {row} or --ignore-column {column}.",
        "“{text:short}”不是金额。如果表示没参加，请用 --absent 指明；也可用 --ignore-row {row} 或 --ignore-column {column}。",
    ),
    "sheet.not_date": (
        "“{text:short}” is not a date. Correct it, or use --ignore-row or --ignore-column.",
        "“{text:short}”不是有效的日期。请改正，或用 --ignore-row、--ignore-column 忽略。",
    ),
    "sheet.date_order": (
        "In “{text:short}”, is the month or the day first? Say so with --date-order mdy, dmy or ymd.",
        "分不清“{text:short}”是月在前还是日在前。请用 --date-order mdy、dmy 或 ymd 指明。",
    ),
    "sheet.no_year": (
        "“{text:short}” has no year. Give the first game's with --year; it rolls over at New Year.",
        "“{text:short}”没有年份。请用 --year 给出第一场的年份，跨年会自动加一。",
    ),
    "sheet.undated": (
        "No date for: {places}. Give undated games one with --date; they keep the file's order.",
        "没有日期：{places}。请用 --date 指定，场次顺序与文件一致。",
    ),
    "sheet.short": (
        "Off by {gap:±}. --shortfall-as-water would make its water {water:,}.",
        "账不平，差 {gap:±}。加上 --shortfall-as-water 可把 water 记为 {water:,}。",
    ),
    "sheet.second_table": (
        "A second table with other headings starts here. Import each table from a file or worksheet of its own, or use --ignore-row if this is no heading.",
        "从这里开始是另一张表，表头与上面不同。请把每张表放进单独的文件或工作表再导入；如果这不是表头，可用 --ignore-row 忽略。",
    ),
    "sheet.which_total": (
        "More than one column could be the total: {places}. Leave one, with --ignore-column for the others.",
        "分不清哪一列是总计：{places}。请用 --ignore-column 忽略其余的列。",
    ),
    "sheet.unnamed": (
        "These amounts have no player's name. Add one, or use --ignore-column or --ignore-row.",
        "这些金额没有对应的玩家名。请补上，或用 --ignore-column、--ignore-row 忽略。",
    ),
    "sheet.half": (
        "A buy-in needs a cash-out, and the reverse. Write 0 if it was nothing.",
        "买入和带出必须都填，没有就写 0。",
    ),
    "sheet.blank": ("The amount is missing.", "缺少金额。"),
    "sheet.mismatch": (
        "It says {given:,}, but its other columns give {due:,}. Correct it, or use --ignore-column.",
        "写的是 {given:,}，按其他列算却是 {due:,}。请改正，或用 --ignore-column 忽略一列。",
    ),
    "sheet.taxed_water": ("Water is never taxed.", "water 不能有税额。"),
    "sheet.skipped": ("Skipped: {places}.", "已跳过：{places}。"),
    "sheet.left_out": ("Left out, {why}", "未导入，{why}"),
    "sheet.water_added": ("the shortfall of {amount:,} is taken as water.", "差额 {amount:,} 记为 water。"),
    "sheet.zeros": (
        "No cell is blank and {count} hold 0, which counts as playing. If 0 means absent, use --zero-absent.",
        "表里没有空格，却有 {count} 个 0（0 算作参加）。如果 0 表示没参加，请用 --zero-absent。",
    ),
    "sheet.other_sheets": (
        "Read the worksheet “{name}”, not {names}.",
        "读取的是工作表“{name}”，未读取 {names}。",
    ),
    "sheet.which": ("Choose one worksheet with --sheet: {names}.", "请用 --sheet 选择一个工作表：{names}。"),
    "sheet.empty": (
        "The file is empty, or has no games under its headers.",
        "文件是空的，或表头下面没有场次。",
    ),
    "sheet.too_big": (
        "The file is past the limit of {megabytes} MB (unpacked) or {rows:,} rows, or has cells far outside its table.",
        "文件超出上限（解压后 {megabytes} MB 或 {rows:,} 行），或在表格很远处还有单元格。",
    ),
    "sheet.encoding": (
        "The text's encoding is not UTF-8, UTF-16, GBK or the one given. Name it with --encoding, such as cp1252 or big5.",
        "文件编码不是 UTF-8、UTF-16、GBK 或所指定的编码。请用 --encoding 指明，如 big5 或 cp1252。",
    ),
    "sheet.quotes": (
        "Row {row} has a stray or unclosed quotation mark, or a cell that is far too long.",
        "第 {row} 行的引号不成对，或有单元格过长。",
    ),
    "sheet.bad_workbook": (
        "The workbook cannot be read: it is damaged, has a password, or is no workbook.",
        "无法读取工作簿：文件已损坏、设有密码，或不是工作簿。",
    ),
    "sheet.bad_scale": (
        "--scale takes a number above 0, such as 100 or 0.01, not “{text:short}”.",
        "--scale 需要大于 0 的数字（如 100 或 0.01），不能是“{text:short}”。",
    ),
    "sheet.no_column": (
        "--ignore-column: there is no column “{text:short}”.",
        "--ignore-column：没有“{text:short}”这一列。",
    ),
    "sheet.no_row": ("--ignore-row: there is no row {number}.", "--ignore-row：没有第 {number} 行。"),
    "sheet.totals_or_game": (
        "These names and amounts have no date. For opening totals use --as totals; for one game give its --date.",
        "这些名字和金额没有日期。作为期初总计请用 --as totals；作为一场请用 --date 给出日期。",
    ),
    "sheet.unknown": (
        "The layout is not one that import knows. This one works:\n"
        "  date,Ann,Bo,Cy,water\n"
        "  2026-03-06,300,-200,-120,20\n"
        "So does one result per row, under the headers date, player, amount.",
        "认不出这个表格的格式。可以写成这样：\n"
        "  日期,阿明,Bo,小雨,water\n"
        "  2026-03-06,300,-200,-120,20\n"
        "也可以每行一条成绩，表头为：日期、玩家、金额。",
    ),
    "archive.not_json": ("The JSON is broken at line {line}.", "JSON 第 {line} 行有错误。"),
    "archive.foreign": ("This JSON is not a pokerledger export.", "这个 JSON 不是 pokerledger 导出的。"),
    "archive.newer": (
        "This export is from a newer pokerledger. Upgrade to import it.",
        "这个文件由更新的版本导出，请先升级。",
    ),
    "archive.field": ("The export's “{key}” is missing or invalid.", "导出文件里的“{key}”缺失或无效。"),
    "archive.whole": (
        "A whole ledger: {games:game|games}, {players:player|players} and the rules, exactly as exported.",
        "完整账本：{games} 场、{players} 位玩家及规则，与导出时完全一致。",
    ),
    "archive.games_only": (
        "The ledger is not empty, so only live games come in: no rules, aliases, opening totals, deleted games or money entries.",
        "账本不是空的，因此只导入有效场次，不含规则、别名、期初总计、已删除的场次和转账支出记录。",
    ),
    "import.adding": ("{count:game|games} to import: {days}.", "将导入 {count:,} 场：{days}。"),
    "import.known": ("Already in the ledger: {count:game|games}.", "文件中有 {count:,} 场已在账本里。"),
    "import.linked": (
        "Saving notes which of them came from this file, so that it can be imported again after they are edited.",
        "保存后会记住哪些场次对应这个文件，以后即使改过，再导入也不会重复。",
    ),
    "import.other_taxes": (
        "The file records other taxes for games {ids}. The ledger's stay; edit those games to change them.",
        "第 {ids} 场在文件里记录的税额与账本不同。账本里的保持不变，如需更改请修改这些场次。",
    ),
    "import.kept": (
        "The ledger's version is kept for {count:game|games} in conflict.",
        "有冲突的 {count} 场保留账本里的版本。",
    ),
    "import.replacing": ("The file's version replaces games {ids}.", "第 {ids} 场将被文件里的版本替换。"),
    "import.calculated": (
        "Taxes are calculated in date order for {count:game|games}, so totals can differ from the sheet's.",
        "{count:,} 场按日期顺序自动计税，总计可能与表中不同。",
    ),
    "import.other_ways_flag": (
        "Other ways in: --as untaxed for the games with no tax, --as totals for opening totals only.",
        "另有两种导入方式：--as untaxed 场次不计税，--as totals 只导入期初总计。",
    ),
    "import.other_ways_key": (
        "Other ways in: u for the games with no tax, o for opening totals only.",
        "另有两种导入方式：按 u 场次不计税，按 o 只导入期初总计。",
    ),
    "import.recorded": (
        "Recorded taxes are kept. Marked manual, as the rules would not give them: {count:,}.",
        "表中记录的税额原样保留，其中 {count:,} 笔与规则不符，标为手动。",
    ),
    "import.as_untaxed": ("The games come in with no tax.", "这些场次不计税。"),
    "import.as_totals": ("Only the totals come in, as opening totals.", "只导入各人总计，作为期初总计。"),
    "import.conflict": (
        "Conflict: game #{id}, imported earlier, has the same date ({day}) and players but other amounts.",
        "冲突：之前导入的第 {id} 场日期（{day}）和玩家相同，金额却不同。",
    ),
    "import.resolve": (
        "Choose with --on-conflict: keep the ledger's, replace it with the file's, or add as another game.",
        "请用 --on-conflict 选择：keep 保留账本的，replace 换成文件里的，add 作为另一场加入。",
    ),
    "import.counted_twice": (
        "The opening totals of {names} may already include these games, which would be counted twice.",
        "{names} 的期初总计可能已包含这些场次，导入后会重复计算。",
    ),
    "import.totals_twice": (
        "The ledger already has {count:game|games} of this file, which would be counted twice.",
        "账本里已有这个文件中的 {count} 场，会重复计算。",
    ),
    "import.openings_replaced": (
        "This replaces the opening totals of {names}.",
        "将覆盖 {names} 现有的期初总计。",
    ),
    "import.far_date": (
        "{day} is far from the other dates. Is the year right?",
        "{day} 与其他日期相隔很远，年份对吗？",
    ),
    "export.suffix": (
        "The file's name must end in .csv, .xlsx or .json: {path}",
        "文件名必须以 .csv、.xlsx 或 .json 结尾：{path}",
    ),
    "export.done": ("Exported {count:game|games} to {path}", "已导出 {count:,} 场：{path}"),
    "heading.game": ("game", "场次"),
    "heading.date": ("date", "日期"),
    "heading.player": ("player", "玩家"),
    "heading.gross": ("gross", "税前"),
    "heading.tax": ("tax", "税额"),
    "heading.net": ("net", "税后"),
    "heading.manual": ("manual", "手动"),
    "heading.note": ("note", "备注"),
    "heading.rank": ("rank", "排名"),
    "heading.opening": ("opening", "期初"),
    "heading.games": ("games", "场数"),
    "heading.wins": ("wins", "胜场"),
    "heading.games_sheet": ("Games", "场次"),
    "heading.board_sheet": ("Leaderboard", "榜单"),
    "heading.money_sheet": ("Money", "转账和支出"),
    "heading.entry": ("entry", "编号"),
    "heading.kind": ("kind", "类别"),
    "heading.payer": ("from", "付款人"),
    "heading.payee": ("to", "收款人"),
    "heading.amount": ("amount", "金额"),
    "heading.void": ("void", "作废"),
    "heading.start": ("start", "开始"),
    "heading.handover": ("handover", "交接"),
    "heading.payment": ("payment", "转账"),
    "heading.expense": ("expense", "支出"),
    "files.path": ("File", "文件"),
    "files.no_path": ("Type the file's name first.", "请先输入文件名。"),
    "files.import_hint": ("~/games.xlsx", "~/牌局.xlsx"),
    "files.import_about": (
        "A CSV, TSV, Excel or JSON file on this host. Leave the options alone unless a message names one.",
        "本主机上的 CSV、TSV、Excel 或 JSON 文件。下面的选项平时不用填，提示里点到时再填。",
    ),
    "files.export_about": (
        ".xlsx has games and leaderboard, .csv the games, .json the whole ledger.",
        ".xlsx 含场次和榜单，.csv 只含场次，.json 是完整账本。",
    ),
    "files.refused": ("Not imported", "未导入"),
    "files.exists": ("That file already exists", "文件已存在"),
    "files.keep": ("keep it", "保留原文件"),
    "files.overwrite": ("overwrite it", "覆盖"),
    "field.as": ("Bring in as", "导入方式"),
    "field.date-order": ("Date order", "日期顺序"),
    "field.decimal-mark": ("Decimal mark", "小数点"),
    "field.on-conflict": ("On conflict", "冲突时"),
    "field.zero-absent": ("0 is absent", "0 算没参加"),
    "field.shortfall-as-water": ("Shortfall as water", "差额记为 water"),
    "field.skip-invalid": ("Skip invalid games", "跳过无效场次"),
    "field.date": ("Date if none", "补上日期"),
    "field.year": ("First year", "起始年份"),
    "field.scale": ("Multiply by", "金额倍数"),
    "field.sheet": ("Worksheet", "工作表"),
    "field.encoding": ("Encoding", "编码"),
    "field.absent": ("Text for absent", "缺席标记"),
    "field.ignore-column": ("Ignore columns", "忽略列"),
    "field.ignore-row": ("Ignore rows", "忽略行"),
    "choice.games": ("with tax", "计税"),
    "choice.untaxed": ("with no tax", "不计税"),
    "choice.totals": ("totals only", "只导总计"),
    "choice.mdy": ("month first", "月在前"),
    "choice.dmy": ("day first", "日在前"),
    "choice.ymd": ("year first", "年在前"),
    "choice.point": ("point: 1,234.5", "点：1,234.5"),
    "choice.comma": ("comma: 1.234,5", "逗号：1.234,5"),
    "choice.keep": ("keep", "keep 保留"),
    "choice.replace": ("replace", "replace 替换"),
    "choice.add": ("add", "add 另加"),
    "option.import.as": (
        "Games with tax (the default), games with no tax, or only opening totals.",
        "导入场次并计税（默认）、导入场次但不计税，或只导入期初总计。",
    ),
    "option.import.date-order": ("How to read 3/6/2026.", "3/6/2026 这类日期的顺序。"),
    "option.import.decimal-mark": ("Which mark is the decimal one.", "小数点用的是点还是逗号。"),
    "option.import.on-conflict": (
        "When a game imported earlier now has other amounts.",
        "之前导入的场次金额变了时怎么处理。",
    ),
    "option.import.date": ("The date for games that have none.", "没有日期的场次用哪一天。"),
    "option.import.year": ("The first year, for dates without one.", "日期没写年份时，第一场的年份。"),
    "option.import.scale": (
        "Multiply every amount: 100 for decimals, 0.01 for cents.",
        "所有金额乘以此数：带小数用 100，以分计用 0.01。",
    ),
    "option.import.sheet": ("The worksheet to read.", "要读取的工作表。"),
    "option.import.encoding": (
        "A text file's encoding, if it is not UTF-8, UTF-16 or GBK.",
        "文本编码（不是 UTF-8、UTF-16 或 GBK 时填写）。",
    ),
    "option.import.absent": (
        "Text that means absent, such as “-”. Several are allowed.",
        "表示没参加的文字，如“-”。可以有多个。",
    ),
    "option.import.ignore-column": (
        "A column's letter or heading. Several are allowed.",
        "要忽略的列（字母或表头）。可以有多个。",
    ),
    "option.import.ignore-row": ("A row's number. Several are allowed.", "要忽略的行号。可以有多个。"),
    "option.import.zero-absent": ("0 means absent.", "0 表示没参加。"),
    "option.import.shortfall-as-water": (
        "Take what a game is short by as water.",
        "把一场少掉的差额记为 water。",
    ),
    "option.import.skip-invalid": ("Leave invalid games out, and list them.", "跳过无效的场次，并逐一列出。"),
}
