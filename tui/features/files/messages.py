"""These are the messages of the files feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "column.ledger_now": ("Ledger now", "账本现有"),
    "column.ledger_after": ("Ledger after", "导入后账本"),
    "action.import": ("Import", "导入"),
    "action.recover": ("Recover from a backup", "从备份恢复"),
    "preview.first_games": ("Games", "场次"),
    "where.game": ("Game #{id}", "第 {id} 场"),
    "where.row": ("row {number}", "第 {number} 行"),
    "where.rows": ("rows {first}–{last}", "第 {first}–{last} 行"),
    "where.column": ("column {letters}", "{letters} 列"),
    "where.labelled": ("{where} ({text:short})", "{where}（{text:short}）"),
    "where.within": ("{outer:short} {inner}", "{outer:short} {inner}"),
    "check.storage": ("The file is damaged: {detail:short}", "文件损坏：{detail:short}"),
    "check.log": (
        "The change log does not match the ledger's revision number.",
        "日志与账本的版本号对不上。",
    ),
    "check.advice": (
        "Run `pokerledger recover` to replace the ledger with a backup. Backups are in {path}",
        "可用 `pokerledger recover` 从备份恢复。备份在 {path}",
    ),
    "check.no_start": (
        "There are money entries, but no record of tracking having started.",
        "账本里有欠款记录，却没有开始记欠款的记录。",
    ),
    "check.two_tables": ("More than one table is open.", "同时有不止一张牌桌开着。"),
    "check.clean": (
        "The ledger is sound: {games:game|games}, {players:player|players}.",
        "账本完好：{games} 场，{players} 位玩家。",
    ),
    "recover.unsound": (
        "This backup has problems too, so nothing was changed: {path}",
        "这个备份本身有问题，未作任何改动：{path}",
    ),
    "recover.preview": (
        "Now: {now}\nBackup: {backup}\nThe present file is set aside, not deleted.",
        "当前：{now}\n备份：{backup}\n当前文件会另外保存，不会删除。",
    ),
    "recover.contents": ("{games:game|games}; last change {last}", "{games} 场；最后改动 {last}"),
    "recover.unreadable": ("missing or unreadable", "不存在或无法读取"),
    "recover.done": ("Recovered. The old file is set aside as {path}", "已恢复。原文件另存为 {path}"),
    "layout.wide": ("Read as one game per row.", "按“每行一场”读取。"),
    "layout.down": ("Read as one player per row.", "按“每行一位玩家”读取。"),
    "layout.long": ("Read as one result per row.", "按“每行一条成绩”读取。"),
    "layout.pokernow": ("Read as a PokerNow ledger.", "按 PokerNow 账单读取。"),
    "layout.totals": ("Read as a list of totals.", "按“各人总计”读取。"),
    "layout.archive": ("Read as a pokerledger export.", "按 pokerledger 导出文件读取。"),
    "layout.chat": ("Read as chat text.", "按聊天文字读取。"),
    "amount.ambiguous": (
        "The mark in “{text:short}” could separate thousands or decimals. Choose the decimal mark with --decimal-mark point or comma. Amounts with decimals also need --scale.",
        "分不清“{text:short}”是千位分隔还是小数。请用 --decimal-mark point 或 comma 指明小数点；带小数还需要 --scale。",
    ),
    "sheet.refused": ("Nothing was imported.", "没有导入任何内容。"),
    "sheet.fraction": (
        "“{text:short}” does not give a whole amount, and amounts are never rounded.",
        "“{text:short}”得不到整数金额，不会自动取整。",
    ),
    "sheet.not_amount": ("“{text:short}” is not an amount.", "“{text:short}”不是金额。"),
    "sheet.not_date": ("“{text:short}” is not a date.", "“{text:short}”不是有效的日期。"),
    "sheet.date_order": (
        "In “{text:short}”, is the month or the day first? Say so with --date-order mdy, dmy or ymd.",
        "分不清“{text:short}”是月在前还是日在前。请用 --date-order mdy、dmy 或 ymd 指明。",
    ),
    "sheet.no_year": (
        "“{text:short}” has no year. Give the first game's year, as in {suggestions}. Later dates move to the "
        "next year after December.",
        "“{text:short}”没有年份。请给出第一场的年份，如 {suggestions}；跨年会自动加一。",
    ),
    "sheet.undated": (
        "There is no date. Use --date to give one to all undated games. They keep their order in the file.",
        "没有日期。请用 --date 指定，场次顺序与文件一致。",
    ),
    "sheet.short": (
        "Off by {gap:±}: the losses are more than the wins and water.",
        "账不平，差 {gap:±}：输的比赢的加 water 多。",
    ),
    "sheet.second_table": (
        "A second table with other headings starts here. Put each table in a file or worksheet of its own.",
        "从这里开始是另一张表，表头与上面不同。请把每张表放进单独的文件或工作表再导入。",
    ),
    "sheet.which_total": (
        "More than one column could be the total: {places}. Choose one: {suggestions}.",
        "分不清哪一列是总计：{places}。请选一个：{suggestions}。",
    ),
    "sheet.unnamed": (
        "The amounts in {place} have no player's name. Add the name, or, if they are not results, skip "
        "them with {suggestions}.",
        "{place}的金额没有对应的玩家名。请补上；如果不是输赢，可用 {suggestions} 忽略。",
    ),
    "sheet.half": (
        "A buy-in needs a cash-out, and a cash-out needs a buy-in. Write 0 if it was nothing.",
        "买入和带出必须都填，没有就写 0。",
    ),
    "sheet.blank": ("The amount is missing.", "缺少金额。"),
    "sheet.mismatch": (
        "The file says {given:,}, but the other columns give {due:,}.",
        "写的是 {given:,}，按其他列算却是 {due:,}。",
    ),
    "sheet.taxed_water": ("Water is never taxed.", "water 不能有税额。"),
    "sheet.left_out": ("Left out, {why}", "未导入，{why}"),
    "sheet.water_added": ("the shortfall of {amount:,} is taken as water.", "差额 {amount:,} 记为 water。"),
    "sheet.zeros": (
        "No cell is blank, but {count} contain 0, which counts as having played. If 0 means absent, use --zero-absent.",
        "表里没有空白格，却有 {count} 个 0（0 算作参加）。如果 0 表示没参加，请用 --zero-absent。",
    ),
    "sheet.other_sheets": (
        "Read the worksheet “{name}”, not {names}.",
        "读取的是工作表“{name}”，未读取 {names}。",
    ),
    "sheet.which": ("Choose one worksheet: {suggestions}.", "请选择一个工作表：{suggestions}。"),
    "sheet.empty": (
        "The file is empty, or has no games under its headers.",
        "文件是空的，或表头下面没有场次。",
    ),
    "sheet.too_big": (
        "The file is past the limit of {megabytes} MB (unpacked), {rows:,} rows or {cells:,} cells, or has cells far outside its table.",
        "文件超出上限（解压后 {megabytes} MB、{rows:,} 行或 {cells:,} 个单元格），或在离表格很远的地方还有内容。",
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
        "The workbook cannot be read. It may be damaged, have a password, or not be a workbook at all.",
        "无法读取工作簿：文件已损坏、设有密码，或不是工作簿。",
    ),
    "sheet.bad_scale": (
        "--scale takes a number above 0, such as 100, not “{text:short}”.",
        "--scale 需要大于 0 的数字（如 100），不能是“{text:short}”。",
    ),
    "sheet.no_column": ("There is no column “{text:short}”.", "没有“{text:short}”这一列。"),
    "sheet.no_row": ("There is no row {number}.", "没有第 {number} 行。"),
    "sheet.totals_or_game": (
        "These names and amounts have no date. If they are opening totals, use --as totals. If they are one game, give its date with --date.",
        "这些名字和金额没有日期。如果是期初总计，请用 --as totals；如果是一场的输赢，请用 --date 给出日期。",
    ),
    "sheet.unknown": (
        "No column holds amounts that sum to 0 in each game. Lay the file out like this:\n  "
        "date,Ann,Bo,Cy,water\n  2026-03-06,300,-200,-120,20\nOne result per row works too, under the "
        "headings date, player, amount.",
        "找不到每场加起来等于 0 的金额。请写成这样：\n  日期,阿明,Bo,小雨,water\n  "
        "2026-03-06,300,-200,-120,20\n也可以每行一条成绩，表头为：日期、玩家、金额。",
    ),
    "sheet.many": (
        "{first} [{count:,} of this kind: {places}{more}]",
        "{first}［同类共 {count:,} 处：{places}{more}］",
    ),
    "sheet.error": (
        "The cell holds {text:short}, which is an error or a formula with no saved result. Fix it in the spreadsheet and save again.",
        "单元格是 {text:short}：公式出错，或没有保存计算结果。请在表格软件里改好后重新保存。",
    ),
    "sheet.date_above": (
        "It has no date, so the date above it is used: {day}.",
        "没有日期，沿用上面的 {day}。",
    ),
    "sheet.named_date": ("The date is from the file's name: {day}.", "日期取自文件名：{day}。"),
    "sheet.chat_log": (
        "This is a chat's log, with times and senders. A correction or a reminder in it would be counted as another game. Keep only the results, and put each game's date on a line above them.",
        "这是带时间和发送人的聊天记录，其中的更正或催款会被当成另一场。请只保留输赢，并在每场上方单独写一行日期。",
    ),
    "sheet.several_columns": (
        "Each result seems to have several columns. Put the games one to a row, and head each player's "
        "columns buy-in and cash-out, or pre-tax and tax. Or keep only the column with the result.",
        "每个成绩似乎占了几列。请每行写一场，把每位玩家的几列标为“买入”“带出”，或“税前”“税额”；"
        "也可以只留输赢一列。",
    ),
    "sheet.name_the_date": (
        "The file contains no date. Put the full date in the file's name, as in 2026-03-13.csv.",
        "文件里没有日期。请在文件名里写上带年份的日期，如 2026-03-13.csv。",
    ),
    "sheet.named_dates": (
        "Files that contain no date use the date in their name.",
        "文件里没有日期的，取文件名中的日期。",
    ),
    "sheet.over": (
        "Off by {gap:±}: the wins and water are more than the losses.",
        "账不平，差 {gap:±}：赢的加 water 比输的多。",
    ),
    "sheet.spread": ("the gap of {gap:±} is spread.", "差额 {gap:±} 已分摊。"),
    "sheet.which_column": (
        "More than one column fits as the {roles}: {places}. Choose one reading: {suggestions}.",
        "有不止一列可以当作{roles}：{places}。请选一种读法：{suggestions}。",
    ),
    "sheet.which_player": (
        "The games balance if one of these is left out: {places}. Say which one is not a player: {suggestions}.",
        "去掉其中之一账就平了，但分不清是哪个：{places}。请指明哪个不是玩家：{suggestions}。",
    ),
    "sheet.water_or_player": (
        "{name} only ever wins a little. Is that water or a player? Choose one: {suggestions}.",
        "{name} 每场都只小赢，是 water 还是玩家？请选一个：{suggestions}。",
    ),
    "sheet.running": (
        "These look like running totals, not each game's results. Use --amounts running to import the change from one game to the next, or --amounts results to import them as they are.",
        "这些像是累计总数，不是每场的输赢。--amounts running 按前后两场之差导入；--amounts results 则按原样导入。",
    ),
    "sheet.read_running": (
        "Each game's results are the change in the running totals. Anyone whose total did not change counts as absent.",
        "每场输赢取累计数之差；累计数没变的人算没参加。",
    ),
    "sheet.two_games": (
        "These rows list {names} more than once, so they may cover several games. Add a column that numbers the games.",
        "{names} 出现了不止一次，这些行可能属于几场。请加一列场次编号。",
    ),
    "sheet.rows_added": (
        "the rows of {names} were added together, as rebuys. If one is a mistake, use --ignore-row.",
        "{names} 的几行按再买入处理，已合并相加。如果有一行是多余的，请用 --ignore-row。",
    ),
    "sheet.unread_line": (
        "Left out, as it is not clearly a name and an amount: {text:short}",
        "认不出名字和金额，未导入：{text:short}",
    ),
    "sheet.columns": ("Columns: {columns}.", "各列的读法：{columns}。"),
    "sheet.column": ("{place} {role}", "{place}{role}"),
    "sheet.players_part": ("{name} ({role})", "{name}（{role}）"),
    "sheet.totals_list": (
        "The amounts under “{text:short}” are taken for totals, and left out. If they are a game, use {suggestions}.",
        "“{text:short}”下面的金额按合计处理，没有导入。如果其实是一场，请用 {suggestions}。",
    ),
    "sheet.same_players_again": (
        "This list has no date of its own, and is imported as another game. If it is a correction or a total, "
        "leave one list out, as with {suggestions}.",
        "这一段没有自己的日期，按另一场导入。如果它是更正或合计，请去掉其中一段，如 {suggestions}。",
    ),
    "sheet.undated_worksheet": (
        "This worksheet has names and amounts, but is left out. If it is a night, put the date in its name.",
        "这张工作表有名字和金额，但没有导入。如果它也是一场，请在表名里写上日期。",
    ),
    "sheet.named_totals": (
        "The name suggests totals, but this is imported as a game. If it sums other games, take it out and import again.",
        "从名字看像是合计，但仍按一场导入。如果它是别的场次之和，请去掉它再导入。",
    ),
    "sheet.table_alongside": (
        "Another table of dates and players starts here, and is left out. If it holds games, move it below the first.",
        "从这里开始还有一张带日期和玩家的表，没有导入。如果里面也是场次，请把它挪到第一张表下面。",
    ),
    "import.maybe_corrected": (
        "This game of {day} was imported earlier, and the file no longer has it. If one of the new games corrects it, "
        "delete it, or both will count.",
        "{day} 的这一场是以前导入的，现在文件里没有了。如果新增的某一场是它的更正，请删除它，否则两场都会计入。",
    ),
    "sheet.column_each": (
        "{place} {role} (likewise for {count:more player|more players})",
        "{place}{role}（另外 {count} 位玩家同样）",
    ),
    "sheet.remembered": (
        "The columns are read as they were set for the last file with these headings. Use --column to change that.",
        "上次导入过表头相同的文件，各列用途沿用上次的设置。可用 --column 重新指定。",
    ),
    "sheet.zone": (
        "Times are read in {zone}. Use --timezone to choose another time zone.",
        "时间按 {zone} 时区换算，可用 --timezone 另行指定。",
    ),
    "sheet.scaled": (
        "The tax thresholds are not scaled. The allowance is still {allowance:,} and the cap {cap:,}, and they apply to the amounts shown here.",
        "计税门槛不会跟着缩放：按这里显示的金额算，免税额是 {allowance:,}，封顶是 {cap:,}。",
    ),
    "sheet.too_far": (
        "The worksheet “{name:short}” reaches {cell}, which is past the limit, and was not read. Delete what lies outside its table.",
        "工作表“{name:short}”一直延伸到 {cell}，超出上限，未读取。请删掉表格以外的内容。",
    ),
    "sheet.too_many_files": (
        "There are {count:,} files, and the limit is {limit:,} at once.",
        "共有 {count:,} 个文件，一次最多 {limit:,} 个。",
    ),
    "sheet.no_files": (
        "There is no file ending in {endings} directly in {path}",
        "{path} 里没有以 {endings} 结尾的文件",
    ),
    "sheet.totals_alone": (
        "This is a list of totals. Import it on its own.",
        "这是各人总计，请单独导入。",
    ),
    "sheet.only_totals": (
        "These amounts do not sum to 0, so they cannot be a game. If they are opening totals, use --as totals.",
        "这些金额加起来不是 0，不是一场的输赢。如果是期初总计，请用 --as totals。",
    ),
    "sheet.bad_zone": (
        "“{text:short}” is not a time zone. Write one such as Asia/Shanghai, America/New_York or UTC+8.",
        "“{text:short}”不是时区。请写成 Asia/Shanghai、America/New_York 或 UTC+8 这样。",
    ),
    "sheet.bad_column": (
        "--column takes ROLE=COLUMN, not “{text:short}”. The roles are {roles}.",
        "--column 应写成 用途=列，不能是“{text:short}”。用途有：{roles}。",
    ),
    "sheet.role_twice": ("Columns {columns} cannot have the same role.", "{columns} 列不能是同一种用途。"),
    "sheet.total_or_player": (
        "{name} is 0 on the last row. Is that a total or a player? Choose one: {suggestions}.",
        "最后一行的 {name} 是 0，是合计还是玩家？请选一个：{suggestions}。",
    ),
    "sheet.number_date": (
        "“{text}” is stored as a number, so it may have been typed {text}0 and lost its last zero. Enter that column as dates or as text.",
        "“{text}”存成了数字，分不清原来是 {text} 还是 {text}0。请把这一列改成日期或文本。",
    ),
    "sheet.cost_or_player": (
        "Is {name} money taken off the table, or a player? Choose one: {suggestions}.",
        "{name} 是从桌上抽走的钱，还是玩家？请选一个：{suggestions}。",
    ),
    "sheet.owed": (
        "Under “{heading}”, a positive amount may be a loss. Use --amounts owed to reverse the signs, or --amounts results to import them as they are.",
        "“{heading}”一列里的正数可能表示输钱。--amounts owed 会把正负号反过来；--amounts results "
        "则按原样导入。",
    ),
    "sheet.read_owed": (
        "The amounts are what each player owes, so their signs are reversed.",
        "表中金额是各人应付的数，正负号已反转。",
    ),
    "sheet.nights": (
        "Each worksheet is one night, dated by its name.",
        "每个工作表算一晚的牌局，日期取自表名。",
    ),
    "import.adding": ("{count:game|games} to import: {days}.", "将导入 {count:,} 场：{days}。"),
    "import.known": ("Already in the ledger: {count:game|games}.", "文件中有 {count:,} 场已在账本里。"),
    "import.linked": (
        "Saving remembers which games came from this file, so importing it again will not duplicate them, even if they are edited.",
        "保存后会记住哪些场次对应这个文件，以后即使改过，再导入也不会重复。",
    ),
    "import.other_taxes": (
        "The file has other taxes for each game listed here by number: {ids}. The ledger's taxes are kept. To change them, edit the game.",
        "第 {ids} 场在文件里记录的税额与账本不同。账本里的保持不变，如需更改请修改这些场次。",
    ),
    "import.kept": (
        "The ledger's version is kept for {count:game|games} in conflict.",
        "有冲突的 {count} 场保留账本里的版本。",
    ),
    "import.replacing": (
        "The file's version replaces each game listed here by number: {ids}.",
        "第 {ids} 场将被文件里的版本替换。",
    ),
    "import.calculated": (
        "Taxes are calculated in date order for {count:game|games}, so totals can differ from the sheet's.",
        "{count:,} 场按日期顺序自动计税，总计可能与表中不同。",
    ),
    "import.other_ways_flag": (
        "You can also use --as untaxed to import the games with no tax, or --as totals to import only opening totals.",
        "也可以用 --as untaxed 导入场次但不计税，或用 --as totals 只导入期初总计。",
    ),
    "import.other_ways_key": (
        "You can also press u to import the games with no tax, or o to import only opening totals.",
        "也可以按 u 导入场次但不计税，或按 o 只导入期初总计。",
    ),
    "import.recorded": (
        "Recorded taxes are kept. Those that differ from the rules are marked manual ({count:,} in all).",
        "表中记录的税额原样保留，其中 {count:,} 笔与规则不符，标为手动。",
    ),
    "import.as_untaxed": ("The games are imported with no tax.", "这些场次不计税。"),
    "import.as_totals": (
        "Only the totals are imported, as opening totals.",
        "只导入各人总计，作为期初总计。",
    ),
    "import.conflict": (
        "Conflict: game #{id}, imported earlier, has the same date ({day}) and players but different amounts.",
        "冲突：之前导入的第 {id} 场日期（{day}）和玩家相同，金额却不同。",
    ),
    "import.resolve": (
        "Choose with --on-conflict: keep the ledger's game, replace it with the file's, or add the file's as another game.",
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
    "import.files": ("From {count:file|files}.", "共 {count} 个文件。"),
    "import.repeats": (
        "{count:game comes|games come} up again in another file or download, and will be counted only once.",
        "有 {count} 场在别的文件里重复出现，只算一次。",
    ),
    "import.same_night": (
        "Conflict: this night is already game #{id} ({day}), from another download or time zone.",
        "冲突：这一场已导入为第 {id} 场（{day}），来自另一次下载或另一个时区。",
    ),
    "import.two_files": (
        "Conflict: {other} has the same night, or the same date and players, with different amounts.",
        "冲突：{other} 里有同一场（或日期和玩家相同），金额却不同。",
    ),
    "import.resolve_files": (
        "Remove one of the files, or choose with --on-conflict: keep the first game, replace it with the later one, or add both if they are separate games.",
        "请去掉其中一个，或用 --on-conflict 选择：keep 用前一个，replace 用后一个；确实是两场则用 add。",
    ),
    "import.resolve_night": (
        "Choose with --on-conflict: keep the ledger's game, or replace it with the file's. It cannot be added as another game.",
        "请用 --on-conflict 选择：keep 保留账本的，replace 换成文件里的。同一场不能再加一次。",
    ),
    "archive.not_json": ("The JSON is broken at line {line}.", "JSON 第 {line} 行有错误。"),
    "archive.foreign": (
        "This JSON is not a pokerledger export, and no other JSON can be imported. Save the games as CSV, under the headers date, player, amount.",
        "这个 JSON 不是 pokerledger 导出的，别的 JSON 读不了。请把场次另存为 CSV，表头为：日期、玩家、金额。",
    ),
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
        "The ledger is not empty, so only the games are imported. Rules, aliases, opening totals, deleted games and money entries are left out.",
        "账本不是空的，因此只导入有效场次，不含规则、别名、期初总计、已删除的场次和转账支出记录。",
    ),
    "export.suffix": (
        "The file's name must end in .csv, .xlsx, .json or .html: {path}",
        "文件名必须以 .csv、.xlsx、.json 或 .html 结尾：{path}",
    ),
    "export.done": ("Exported {count:game|games} to {path}", "已导出 {count:,} 场：{path}"),
    "export.no_ledger": (
        "There is no ledger at {ledger}, so there is nothing to export. {path} was not replaced.",
        "{ledger} 处没有账本，没有内容可导出。{path} 未被覆盖。",
    ),
    "export.format": (
        "Say which format to write: --format csv, xlsx, json or html.",
        "请指明格式：--format csv、xlsx、json 或 html。",
    ),
    "export.terminal": (
        "A workbook cannot be shown in the terminal. Send it to a file by adding > NAME.xlsx",
        "工作簿不能在终端里显示，请在命令后加上 > 文件名.xlsx 存成文件",
    ),
    "export.too_large": (
        "This file is past the limit for an import, so it cannot be imported again. For a copy that you can restore, run `pokerledger backup`.",
        "这个文件超出了导入的上限，不能再导回来。要留可以恢复的副本，请运行 `pokerledger backup`。",
    ),
    "export.no_money": (
        "Importing this file restores only the games. To keep the balances too, export as .json or make a backup.",
        "这个文件再导入时只有场次。要连应收应付一起保留，请用 .json 或备份。",
    ),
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
    "files.import_about": ("Type a path, or choose below with ↓.", "输入路径，或按 ↓ 在下面选。"),
    "files.export_about": (
        "The ending chooses the format. .xlsx has the games and the leaderboard, .csv has the games, "
        ".json is the whole ledger, and .html is a page to send to members.",
        "扩展名决定格式：.xlsx 含场次和榜单，.csv 只含场次，.json 是完整账本，.html 是可以发给大家看的网页。",
    ),
    "files.exists": ("That file already exists", "文件已存在"),
    "files.keep": ("keep it", "保留原文件"),
    "files.overwrite": ("overwrite it", "覆盖"),
    "files.paste": ("Paste text instead", "改为粘贴文字"),
    "files.paste_how": ("Results from a chat, or a table's cells.", "群里的战绩，或表格里复制的内容。"),
    "files.pasted": ("Continue (↓ to here, then Enter)", "继续（按 ↓ 到这里，再回车）"),
    "files.found": ("{count:game|games} read:", "读到 {count:,} 场："),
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
    "field.spread": ("Spread gaps", "分摊差额"),
    "field.amounts": ("Amounts are", "金额是"),
    "field.timezone": ("Time zone", "时区"),
    "field.keep-apart": ("Keep ids apart", "同名 ID 分开"),
    "field.column": ("Column roles", "各列用途"),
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
    "choice.winners": ("among winners", "赢家按比例"),
    "choice.everyone": ("among everyone", "所有人平均"),
    "choice.results": ("each game's", "每场输赢"),
    "choice.running": ("running totals", "累计总数"),
    "choice.owed": ("what each owes", "各人应付"),
    "option.import.as": (
        "Games with tax (the default), games with no tax, or only opening totals.",
        "导入场次并计税（默认）、导入场次但不计税，或只导入期初总计。",
    ),
    "option.import.date-order": ("How to read 3/6/2026.", "3/6/2026 这类日期的顺序。"),
    "option.import.decimal-mark": ("Which mark is the decimal one.", "小数点用的是点还是逗号。"),
    "option.import.on-conflict": (
        "What to do when a game imported earlier now has different amounts.",
        "之前导入的场次金额变了时怎么处理。",
    ),
    "option.import.date": ("The date for games that have none.", "没有日期的场次用哪一天。"),
    "option.import.year": ("The first year, for dates without one.", "日期没写年份时，第一场的年份。"),
    "option.import.scale": (
        "Multiply every amount, such as by 100 to keep decimals as cents. The tax thresholds are not multiplied.",
        "所有金额乘以此数，如带小数时用 100 按分记。计税门槛不会跟着变。",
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
    "option.import.ignore-row": (
        "A row's number, or a span such as 18-33. Several are allowed.",
        "要忽略的行号，或 18-33 这样的范围。可以有多个。",
    ),
    "option.import.zero-absent": ("0 means absent.", "0 表示没参加。"),
    "option.import.shortfall-as-water": (
        "If a game is short, record the gap as water.",
        "把一场少掉的差额记为 water。",
    ),
    "option.import.skip-invalid": ("Leave invalid games out, and list them.", "跳过无效的场次，并逐一列出。"),
    "option.import.spread": (
        "Share out the gap of each game that is over or short.",
        "分摊每场多出或少掉的差额。",
    ),
    "option.import.amounts": (
        "Whether the amounts are each game's results, running totals, or what each owes.",
        "表里的金额是每场输赢、累计总数，还是各人应付的数。",
    ),
    "option.import.timezone": (
        "For times in a file, such as Asia/Shanghai or UTC+8.",
        "文件里的时间按哪个时区换算，如 Asia/Shanghai 或 UTC+8。",
    ),
    "option.import.keep-apart": (
        "Two PokerNow ids that sat at once under one nickname are two players.",
        "同时在座、昵称相同的两个 PokerNow ID 算作两个人。",
    ),
    "option.import.column": (
        "What a column is, by letter or heading: date, game, player, amount, buy-in, cash-out, tax, water, note or skip. Several are allowed.",
        "指明某一列（字母或表头）的用途：date、game、player、amount、buy-in、cash-out、tax、water、note 或 skip。可以有多个。",
    ),
    "option.export.format": (
        "The format, for - (stdout) or a name with another ending.",
        "导出格式，用于 -（标准输出）或别的扩展名。",
    ),
    "option.overwrite": ("Replace the file if it exists.", "文件已存在时覆盖。"),
    "advice.scale": (
        "Amounts are then in cents, and so are the tax thresholds unless you multiply them by 100.",
        "金额按“分”记；计税门槛也就以分计，除非把它们同样乘以 100。",
    ),
    "advice.water": (
        "It records {amount:,} as water, over {count:game|games}.",
        "有 {count:,} 场的差额记为 water，共 {amount:,}。",
    ),
    "advice.spread": (
        "It shares out gaps of {amount:,} in all, over {count:game|games}.",
        "有 {count:,} 场的差额分摊给玩家，共 {amount:,}。",
    ),
    "role.date": ("date", "日期"),
    "role.game": ("game", "场次"),
    "role.player": ("player", "玩家"),
    "role.gross": ("amount", "输赢"),
    "role.net": ("net", "净额"),
    "role.after_tax": ("after-tax", "税后"),
    "role.buy_in": ("buy-in", "买入"),
    "role.cash_out": ("cash-out", "带出"),
    "role.tax": ("tax", "税额"),
    "role.water": ("water", "water"),
    "role.note": ("note", "备注"),
    "role.manual": ("manual", "手动"),
    "role.total": ("total", "总计"),
    "role.skip": ("skipped", "跳过"),
    "role.rebuy": ("rebuys", "补码"),
    "pokernow.units": (
        "Amounts are as PokerNow counts them, which is in cents if the game used cents. The tax thresholds apply in those units.",
        "金额按 PokerNow 的单位原样导入；如果牌局带小数，单位就是分，计税门槛也按这个单位算。",
    ),
    "pokernow.at_once": (
        "Two ids ({ids}) were seated as {name} at the same time, and their results are added together. If they are two people, use --keep-apart.",
        "有两个 ID（{ids}）同时以 {name} 的身份在座，已合并相加。如果是两个人，请用 --keep-apart 分开。",
    ),
    "pokernow.other_player": (
        "The id {id:short} was {was} last time. Going by its nickname, it now counts as {name}.",
        "ID {id:short} 上次是 {was}，这次按昵称算作 {name}。",
    ),
    "do.options": ("options", "选项"),
    "do.role": ("role", "改用途"),
    "do.column": ("column", "选列"),
    "do.whole_folder": ("import the whole folder", "导入整个文件夹"),
    "do.parent_folder": ("up", "上一级"),
    "fit.offer": ("{count:tax differs|taxes differ} from the rules", "{count:,} 笔税额与规则不符"),
    "fit.offer_yes": ("Work out the formulas from them", "从这些税额反推公式"),
    "fit.offer_no": ("Not now (it is also in the menu of Rules)", "以后再说（规则页的菜单里也有）"),
    "fit.offer_flag": (
        "{count:recorded tax differs|recorded taxes differ} from the rules. To find formulas that match, run `pokerledger rules fit`.",
        "有 {count:,} 笔记录的税额与规则不符。运行 `pokerledger rules fit` 可以从中反推公式。",
    ),
    "command.import": (
        "Bring in sheets, PokerNow ledgers, chat text or a folder of them; - is stdin.",
        "导入表格、PokerNow 账单、群聊文字，或整个文件夹；- 表示标准输入。",
    ),
    "command.export": (
        "Write a .csv, .xlsx, .json or .html file; - is stdout.",
        "导出为 .csv、.xlsx、.json 或 .html 文件；- 表示标准输出。",
    ),
    "command.check": ("Verify the whole ledger.", "检查整个账本。"),
    "command.backup": ("Make a consistent copy.", "制作完整一致的备份。"),
    "command.recover": ("Put a backup in the ledger's place.", "用备份替换当前账本。"),
    "backups.title": ("Backups", "备份"),
    "backups.about": (
        "A copy is made each day that something is saved, and before large changes.",
        "有改动的日子每天自动备份一次，大的改动之前也会备份。",
    ),
    "backups.reason_daily": ("daily", "每日"),
    "backups.reason_before": ("before a big change", "大改动之前"),
    "backups.reason_manual": ("made by hand", "手动"),
    "backups.made": ("Backed up to {path}", "已备份到 {path}"),
    "backups.keep": ("keep the ledger as it is", "保持现在的账本"),
    "backups.replace": ("replace it with this backup", "用这份备份替换"),
    "do.recover": ("put this backup in the ledger's place", "用这份备份替换账本"),
    "do.back_up": ("back up", "立即备份"),
    "do.check": ("check the ledger for damage", "检查账本是否完好"),
    "heading.shares": ("shares", "分摊"),
    "heading.cost": ("shared cost", "AA 费用"),
    "heading.rate_sheet": ("Chip rate", "筹码比例"),
    "heading.chips": ("so many chips", "筹码数"),
    "heading.worth": ("are worth", "折合"),
    "sheet.numbers": (
        "Of {total:number|numbers}, {used:,} are used, {checked:,} were checked against them, and "
        "{left_out:,} are left out.",
        "共 {total:,} 个数：导入 {used:,} 个，用于核对 {checked:,} 个，未采用 {left_out:,} 个。",
    ),
    "left.checked": ("Checked against the games: {places}.", "已与各场核对：{places}。"),
    "left.title": (
        "Skipped, as it is above the headings: {places}.",
        "已跳过（在表头之上）：{places}。",
    ),
    "left.no_result": (
        "Skipped, as it holds no result: {places}.",
        "已跳过（没有输赢）：{places}。",
    ),
    "left.summary": (
        "Skipped, as a summary and not a result: {places}.",
        "已跳过（是统计，不是输赢）：{places}。",
    ),
    "left.unused": (
        "Skipped, as it is no part of a result: {places}.",
        "已跳过（与输赢无关）：{places}。",
    ),
    "left.not_needed": (
        "Skipped, as the games balance without it: {places}.",
        "已跳过（不算它账才平）：{places}。",
    ),
    "left.running": (
        "Skipped, as the running total of another column: {places}.",
        "已跳过（是另一列的累计数）：{places}。",
    ),
    "left.zero": (
        "Skipped, as it is 0 in every game: {places}.",
        "已跳过（每场都是 0）：{places}。",
    ),
    "left.option": ("Skipped, as you asked: {places}.", "已按要求跳过：{places}。"),
    "sheet.wrong_total": (
        "the sheet's total for {name} is {written:±}, but the games that were read give {read:±}.",
        "表里 {name} 的合计是 {written:±}，读到的各场加起来却是 {read:±}。",
    ),
    "sheet.taken_as_total": (
        "This equals the sum of {count:game|games}, so it is taken as a total and left out. If it is a "
        "game, use {suggestions}.",
        "它正好等于 {count} 场之和，按合计处理，没有导入。如果其实是一场，请用 {suggestions}。",
    ),
    "sheet.taken_as_game": (
        "This equals the sum of {count:game|games} before it, and is imported as a game. If it is a "
        "total, use {suggestions}.",
        "它正好等于之前 {count} 场之和，仍按一场导入。如果其实是合计，请用 {suggestions}。",
    ),
    "sheet.opening": (
        "“{text:short}” suggests a balance from earlier games, but this is imported as a game. If it is a "
        "balance, leave it out with {suggestions}, and import it from a file of its own with --as totals.",
        "“{text:short}”像是以前结转的余额，但仍按一场导入。如果确是余额，请用 {suggestions} 去掉，"
        "再把它单独存成文件，用 --as totals 导入。",
    ),
    "sheet.opening_running": (
        "“{text:short}” suggests a balance from earlier games, but this is imported as a game. If it is a "
        "balance, subtract it from every running total in the file, and import it from a file of its own "
        "with --as totals.",
        "“{text:short}”像是以前结转的余额，但仍按一场导入。如果确是余额，请先从表里的每个累计数中减去它，"
        "再把它单独存成文件，用 --as totals 导入。",
    ),
    "sheet.last_row_total": (
        "This is the sum of the rows above, so it is taken as a total. If it is a player, use {suggestions}.",
        "它是上面各行之和，按合计处理。如果其实是玩家，请用 {suggestions}。",
    ),
    "sheet.which_way": (
        "No heading says which column is the buy-in, and {place} looks like it. If the winners and losers "
        "are the wrong way round, use {suggestions}.",
        "表头没写哪列是买入，{place}看起来像。如果输赢反了，请用 {suggestions}。",
    ),
    "sheet.other_columns": (
        "The games would balance with other columns as the amounts: {suggestions}.",
        "如果改用别的列当输赢，账是平的：{suggestions}。",
    ),
    "sheet.none_valid": (
        "No game in the file is valid, so there is nothing to import.",
        "文件里没有一场是有效的，没有可导入的内容。",
    ),
    "sheet.several_tables": (
        "This sheet holds several tables, whose players start at {places}. Keep only the table of "
        "results, in a file or worksheet of its own.",
        "这张表里有好几个表格，玩家分别从{places}开始。请只把输赢那个表格单独放进一个文件或工作表。",
    ),
    "sheet.repeated_headings": (
        "The headings {headings} repeat, so they are not players. Give each player one column of results, "
        "headed by their name.",
        "表头 {headings} 重复出现，不是玩家名。请给每位玩家留一列输赢，表头写他的名字。",
    ),
    "sheet.repeated_games": (
        "The same games are in the file twice, at rows {first} and at rows {again}. Leave one copy out "
        "with {suggestions}, or number the games if they are different.",
        "同样的场次在文件里出现了两遍：第 {first} 行和第 {again} 行。可用 {suggestions} 去掉一份；"
        "如果确是不同的场次，请加一列场次编号。",
    ),
    "import.encoding": (
        "New players, read as {encodings}: {names}. If the names look wrong, use --encoding.",
        "新玩家（按 {encodings} 编码读取）：{names}。如果名字是乱码，请用 --encoding。",
    ),
    "import.sheet_differs": (
        "Where there is an arrow, the sheet's figure comes first and the ledger's second.",
        "带箭头的，前面是表里的数，后面是导入后的数。",
    ),
    "advice.games": ("This imports {count:game|games}.", "这样导入 {count:,} 场。"),
    "advice.totals": (
        "This imports {count:opening total|opening totals}.",
        "这样导入 {count:,} 个期初总计。",
    ),
    "advice.conflict_keep": (
        "In each conflict, this keeps the game that came first and leaves out the new version.",
        "有冲突的场次保留先有的那一场，新版本不导入。",
    ),
    "advice.conflict_replace": (
        "In each conflict, this replaces the game that came first with the new version.",
        "有冲突的场次用新版本替换先有的那一场。",
    ),
    "advice.conflict_add": (
        "In each conflict, this adds the new version as another game, so both count.",
        "有冲突的场次把新版本另算一场，两场都计入。",
    ),
    "advice.check_year": (
        "The year {value} is a guess: check that the first game was on {first}.",
        "{value} 年是猜的，请核对第一场是不是 {first}。",
    ),
    "advice.check_date": (
        "The date {value} is a guess: check it.",
        "日期 {value} 是猜的，请核对。",
    ),
    "advice.check_date_order": ("The first game is then on {first}.", "这样第一场是 {first}。"),
    "advice.check_encoding": (
        "Check that these names are right: {names}.",
        "请核对这些名字对不对：{names}。",
    ),
    "advice.left_out": (
        "It leaves out {count:game|games}, in which {amount:,} changed hands.",
        "有 {count:,} 场不导入，涉及金额 {amount:,}。",
    ),
    "advice.hidden": ("Once that is mended, this remains:", "解决上面的问题后，还有："),
    "advice.none": (
        "No option can mend this. Change the file as described above, and import it again.",
        "没有哪个选项能解决。请按上面的说明修改文件，再重新导入。",
    ),
    "advice.instead": ("Read it the other way.", "改用另一种读法。"),
    "field.keep-column": ("Columns that are games", "算作场次的列"),
    "field.keep-row": ("Rows that are games", "算作场次的行"),
    "option.import.keep-row": (
        "A row that looks like a total is a game. Several are allowed.",
        "看起来像合计、其实是一场的行号。可以有多个。",
    ),
    "option.import.keep-column": (
        "The same for a column, where players run down the sheet.",
        "同上，用于每行一位玩家、每列一场的表。",
    ),
    "advice.no_scale": (
        "Amounts can be scaled down only if they all stay whole. Leave the scale at 1, and set the rules' "
        "thresholds in the file's units.",
        "只有每个金额都能整除时才能缩小。请不要缩放，改为把规则里的门槛按文件的单位来设。",
    ),
    "advice.running": ("It reads the amounts as running totals.", "表里的数按累计总数读取。"),
}
