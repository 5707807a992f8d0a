"""The commands' help and messages."""

from tui.locales import Messages

MESSAGES: Messages = {
    "cli.usage": ("Usage:", "用法："),
    "cli.commands": ("Commands:", "命令："),
    "cli.options": ("Options:", "选项："),
    "cli.see_help": ("See `{command} --help`.", "详见 `{command} --help`。"),
    "cli.no_command": (
        "There is no command “{text:short}”. The commands are {names}.",
        "没有“{text:short}”这个命令。可用的有 {names}。",
    ),
    "cli.no_option": ("There is no option {text:short}.", "没有 {text:short} 这个选项。"),
    "cli.option_value": ("{name} is missing its value, or takes none.", "{name} 缺少取值，或不该带取值。"),
    "cli.missing": ("{name} is missing.", "缺少 {name}。"),
    "cli.choice": ("{name} must be one of {names}.", "{name} 只能是 {names}。"),
    "cli.extra": ("Too many arguments {text:short}.", "参数太多 {text:short}。"),
    "cli.not_id": ("“{text:short}” is not a game's number.", "“{text:short}”不是场次编号。"),
    "cli.pair": (
        "“{text:short}” should be NAME=AMOUNT, like Ann=300.",
        "“{text:short}”应写成 名字=金额，如 阿明=300。",
    ),
    "cli.setting": (
        "“{text:short}” should be KEY=VALUE, with each key once.",
        "“{text:short}”应写成 设置项=值，且每项只写一次。",
    ),
    "cli.water_option": (
        "“water” is reserved, and is no player. Give it with --water.",
        "“water”是保留字，不是玩家。请用 --water 填写。",
    ),
    "cli.save": ("Save?", "保存吗？"),
    "cli.overwrite": ("That file exists. Overwrite it?", "文件已存在，覆盖吗？"),
    "cli.declined": ("Not saved.", "没有保存。"),
    "cli.dry_run": ("Dry run: nothing was saved.", "仅预览，没有保存。"),
    "cli.no_terminal": (
        "Not saved: there is no terminal to ask on. Add --yes to confirm, or --dry-run to preview.",
        "没有保存：没有终端，无法确认。确认请加 --yes，只预览请加 --dry-run。",
    ),
    "cli.interrupted": ("Interrupted.", "已中断。"),
    "cli.crashed": (
        "pokerledger met an unexpected fault ({why}). `pokerledger check` verifies the ledger; POKERLEDGER_DEBUG=1 shows details.",
        "pokerledger 遇到意外错误（{why}）。可用 `pokerledger check` 检查账本；设置 POKERLEDGER_DEBUG=1 可查看详情。",
    ),
    "cli.ssh_hint": (
        "The app needs a terminal. Over SSH, use: ssh -t HOST pokerledger",
        "完整界面需要终端。通过 SSH 请用：ssh -t 主机 pokerledger",
    ),
    "cli.not_entry": ("“{text:short}” is not an entry's number.", "“{text:short}”不是记录编号。"),
    "cli.table_open": (
        "A table is open: see `pokerledger table`.",
        "有牌桌正在进行，见 `pokerledger table`。",
    ),
    "check.clean": (
        "The ledger is sound: {games:game|games}, {players:player|players}.",
        "账本完好：{games} 场，{players} 位玩家。",
    ),
    "recover.preview": (
        "Now: {now}\nBackup: {backup}\nThe present file is set aside, not deleted.",
        "当前：{now}\n备份：{backup}\n当前文件会另存一旁，不会删除。",
    ),
    "recover.contents": ("{games:game|games}; last change {last}", "{games} 场；最后改动 {last}"),
    "recover.unreadable": ("missing or unreadable", "不存在或无法读取"),
    "recover.done": ("Recovered. The old file is set aside as {path}", "已恢复。原文件另存为 {path}"),
    "command.root": (
        "A home-game poker ledger. With no command, it opens the app.",
        "家庭牌局账本。不带命令时打开完整界面。",
    ),
    "command.demo": ("Open the app on a throwaway season.", "用临时的示例数据打开界面。"),
    "command.board": ("Show the leaderboard and overview.", "显示榜单和总览。"),
    "command.player": ("Show where one player stands.", "显示一位玩家的情况。"),
    "command.trend": ("Draw running totals.", "画出累计趋势图。"),
    "command.games": ("List games, oldest first.", "从早到晚列出场次。"),
    "command.show": ("Show one game, and who pays whom.", "显示一场的明细和转账方案。"),
    "command.add": (
        "Record a game.\nExample: pokerledger add Ann=300 Bo=-200 Cy=-120 --water 20",
        "录入一场。\n例：pokerledger add 阿明=300 Bo=-200 小雨=-120 --water 20",
    ),
    "command.edit": (
        "Change a game.\nNAME= removes a player; those not named stay.",
        "修改一场。\n“名字=”表示移除该玩家；没提到的玩家不变。",
    ),
    "command.delete": ("Delete a game; it can be restored.", "删除一场（可恢复）。"),
    "command.restore": ("Bring a deleted game back.", "恢复已删除的场次。"),
    "command.rules": ("Show or change the house rules.", "查看或修改规则。"),
    "command.rules.set": (
        "Change formulas or thresholds.\nExample: pokerledger rules set 'rate=0.15' allowance=200",
        "修改公式或阈值。\n例：pokerledger rules set 'rate=0.15' allowance=200",
    ),
    "command.rules.confirm": ("Accept the formulas as the group's own.", "确认现有公式。"),
    "command.rules.check": ("List stored taxes that the rules would not give.", "列出与规则不符的已存税额。"),
    "command.retax": ("Recalculate automatic taxes, in order.", "按顺序重算自动税额。"),
    "command.hand": (
        "Compare Hold'em or Omaha hands.\n"
        "A SEAT is a name, the cards and the chips put in, from the button's left. Only the cards are needed. "
        "In their place: fold, any, or a Hold'em range such as QQ+,AKs.\n"
        "Example: pokerledger hand holdem 'Ann As Ks 300' 'Bo Qd Qc 300' --board Ks7d2c",
        "比较德州扑克或奥马哈的牌。\n"
        "SEAT 依次写名字、底牌、投入的筹码，从庄家按钮左手开始，只有底牌必填。"
        "底牌也可以写 弃牌、任意，或德州扑克的范围，如 QQ+,AKs。\n"
        "例：pokerledger hand holdem '阿明 红桃K 黑桃A 300' 'Bo Qd Qc 300' --board Ks7d2c",
    ),
    "command.serve": (
        "Share the ledger over SSH.\nMembers get the app and the commands on this ledger, and nothing else on this machine.",
        "通过 SSH 共享账本。\n成员可以使用这个账本的界面和命令，碰不到本机的其他东西。",
    ),
    "command.members": ("List who may connect to `serve`.", "列出可以连接 `serve` 的成员。"),
    "command.members.invite": (
        "Print a code that enrols one device, once, within 7 days.",
        "生成邀请码：7 天内可登记一台设备，只能用一次。",
    ),
    "command.members.revoke": ("End a member's access, on every device.", "取消某位成员在所有设备上的资格。"),
    "option.host": (
        "The address to listen on: 127.0.0.1 unless given, or 0.0.0.0 for other machines too.",
        "监听的地址，默认 127.0.0.1；要让别的机器连就用 0.0.0.0。",
    ),
    "option.port": ("The port: 2222 unless given.", "端口，默认 2222。"),
    "option.role": (
        "A guest only looks. A newcomer is a guest unless this is given; a member keeps their role.",
        "guest 只能看，scorekeeper 可以改。不写时新成员是 guest，已有成员身份不变。",
    ),
    "option.member": (
        "For a forced SSH command: act as this member, on this ledger and nothing else.",
        "用于 SSH 强制命令：以这位成员的身份，只使用这个账本。",
    ),
    "command.pot-limit": ("Work out the largest pot-limit raise.", "计算底池限注的最大加注。"),
    "command.players": ("List or manage the roster.", "查看或管理玩家。"),
    "command.players.add": ("Add players.", "添加玩家。"),
    "command.players.rename": ("Rename a player; the old name stays as an alias.", "改名，原名保留为别名。"),
    "command.players.alias": ("Give a player other names.", "给玩家添加别名。"),
    "command.players.merge": ("Merge the first player into the second.", "把第一位玩家并入第二位。"),
    "command.players.archive": (
        "Take a player off the entry grid; totals stay.",
        "归档：不再出现在录入表里，总计不变。",
    ),
    "command.players.unarchive": ("Put a player back on the entry grid.", "取消归档。"),
    "command.players.opening": ("Set a total carried in from older records.", "设置从旧记录带入的期初总计。"),
    "command.import": (
        "Bring in sheets, PokerNow ledgers, chat text or a folder of them; - is stdin.",
        "导入表格、PokerNow 账单、群聊文字，或整个文件夹；- 表示标准输入。",
    ),
    "command.export": (
        "Write a .csv, .xlsx or .json file; - is stdout.",
        "导出为 .csv、.xlsx 或 .json 文件；- 表示标准输出。",
    ),
    "command.log": ("Show who changed what.", "查看谁改了什么。"),
    "command.check": ("Verify the whole ledger.", "检查整个账本。"),
    "command.backup": ("Make a consistent copy.", "制作完整一致的备份。"),
    "command.recover": ("Put a backup in the ledger's place.", "用备份替换当前账本。"),
    "command.undo": (
        "Take back the latest change; repeat to go further back.",
        "撤销最近一次改动，重复执行可继续往前撤销。",
    ),
    "command.money": ("Who still owes whom, and the kitty.", "谁还欠谁，以及公账。"),
    "command.money.start": (
        "Start tracking, naming the treasurer. Games so far count as paid.",
        "开始记欠款，并指定管账人。此前的场次算已付清。",
    ),
    "command.money.pay": (
        "Record a payment; without an amount, the listed transfer.",
        "记一笔转账；不写金额就按清单上的数。",
    ),
    "command.money.settle": ("Record every listed transfer as paid.", "把清单上的转账全部记为已付。"),
    "command.money.spend": ("Record an expense of the kitty.", "记一笔公账支出。"),
    "command.money.treasurer": ("Hand the kitty to another player.", "更换管账人。"),
    "command.money.void": ("Void a payment or an expense.", "作废一笔转账或支出。"),
    "command.money.entries": (
        "List the payments and expenses, with their numbers.",
        "列出转账和支出及其编号。",
    ),
    "command.money.statement": (
        "How a player's balance came about; with no name, the kitty's.",
        "某位玩家的对账单；不写名字则是公账的。",
    ),
    "command.table": (
        "The open table: buy-ins and cash-outs as they happen.",
        "进行中的牌桌：边打边记买入和带出。",
    ),
    "command.table.buy": (
        "Record a buy-in at once; without an amount, the same as the table's first.",
        "立即记一笔买入；不写金额就与全桌第一笔相同。",
    ),
    "command.table.out": (
        "Record at once the chips that a player leaves with.",
        "立即记下某人离桌带出的筹码。",
    ),
    "command.table.void": ("Void a buy-in or a cash-out.", "作废一笔买入或带出。"),
    "command.table.close": (
        "Make the table a game. NAME=CHIPS cashes out anyone still seated.",
        "收桌，记成一场。还在座的人可以用 名字=筹码 结算。",
    ),
    "command.table.discard": ("Abandon the table.", "放弃这张牌桌。"),
    "command.rules.fit": ("Find the formulas that give the recorded taxes.", "从已记录的税额反推公式。"),
    "option.help": ("Show this help.", "显示本帮助。"),
    "option.version": ("Show the version.", "显示版本。"),
    "option.db": ("The ledger file (or POKERLEDGER_DB).", "账本文件（或用 POKERLEDGER_DB）。"),
    "option.lang": ("The language (or POKERLEDGER_LANG).", "语言（或用 POKERLEDGER_LANG）。"),
    "option.read-only": ("Look, but change nothing.", "只读，不做任何改动。"),
    "option.json": ("Print one JSON value.", "输出 JSON。"),
    "option.yes": ("Confirm without asking.", "不询问，直接确认。"),
    "option.dry-run": ("Stop after the preview.", "只预览，不保存。"),
    "option.retax-later": (
        "Also recalculate the later games that this affects.",
        "同时重算受影响的后续场次。",
    ),
    "option.from": ("From this date.", "从这一天起。"),
    "option.to": ("Up to this date.", "到这一天止。"),
    "option.last": ("Only the last N.", "只看最近 N 条。"),
    "option.sort": (
        "net, gross, tax, games, wins, win_rate, average, best, worst, streak, last or name.",
        "net、gross、tax、games、wins、win_rate、average、best、worst、streak、last 或 name。",
    ),
    "option.gross": ("Before tax.", "看税前。"),
    "option.deleted": ("List the deleted games instead.", "改为列出已删除的场次。"),
    "option.chat": ("As plain text for a chat.", "输出适合发到群里的文字。"),
    "option.water": ("Money taken off the table.", "从桌上抽走的钱。"),
    "option.date": (
        "The game's date. A new game's is today, or yesterday before 06:00.",
        "场次日期。新场次默认今天，06:00 之前算前一天。",
    ),
    "option.players.opening.date": (
        "The last day that the total covers; today by default.",
        "这个总计统计到哪一天，默认今天。",
    ),
    "option.note": ("A note.", "备注。"),
    "option.tax": (
        "Recalculate every tax, or restore the original ones.",
        "auto 自动重算，original 恢复原税额。",
    ),
    "option.set-tax": ("Adjust one tax by hand. Repeat for more.", "手动调整一笔税额，可多次使用。"),
    "option.from-game": ("Start at this game.", "从这一场开始。"),
    "option.board": ("0, 3, 4 or 5 board cards.", "公共牌，0、3、4 或 5 张。"),
    "option.run": (
        "The rest of the board, for one run. Repeat to run it up to four times.",
        "发一次时剩下的公共牌。写几次就发几次，最多四次。",
    ),
    "option.streets": ("Add the equity on each street to the JSON.", "在 JSON 里加上每一轮的胜率。"),
    "option.hand.pot": ("What was already in the main pot.", "主池里原有的筹码。"),
    "option.pot": ("Every chip in the middle, this round's bets included.", "底池全部筹码，含本轮下注。"),
    "option.bet": ("The current bet.", "当前注额。"),
    "option.in": ("This player's bet so far this round.", "这位玩家本轮已下的注。"),
    "option.stack": ("Their chips behind.", "剩余筹码。"),
    "option.remove": ("Remove these aliases instead.", "改为删除这些别名。"),
    "option.overwrite": ("Replace the file if it exists.", "文件已存在时覆盖。"),
    "option.full": ("Every detail of large changes.", "大批量改动也列出全部明细。"),
    "option.theme": ("The app's colours. The choice is remembered.", "界面主题，会记住。"),
    "option.wins": ("The colour of a win. The choice is remembered.", "赢钱用什么颜色，会记住。"),
    "option.no-mouse": (
        "Leave the mouse to the terminal, for selecting text.",
        "不接管鼠标，以便在终端里选取文字。",
    ),
    "option.via-treasurer": (
        "Everyone settles with the treasurer, in place of the fewest transfers.",
        "所有人都与管账人结算，而不是用最少的转账笔数。",
    ),
    "option.kitty": ("The cash that the kitty holds now; 0 if not given.", "公账现有的现金，默认为 0。"),
    "option.money.start.from-game": (
        "Leave this game and later ones unpaid.",
        "这一场及之后的场次算作未付。",
    ),
    "option.by": ("Who paid for it; the treasurer if not given.", "谁垫付的，默认是管账人。"),
    "option.money.pay.date": ("The date; today if not given.", "日期，默认是今天。"),
    "option.money.spend.date": ("The date; today if not given.", "日期，默认是今天。"),
    "option.spread": (
        "If the count is off, spread the gap among the winners, by their wins, or equally among everyone.",
        "对不上时分摊差额：winners 由赢家按比例，everyone 由所有人平均。",
    ),
    "option.gap-to": (
        "If the count is off, give the whole gap to this player.",
        "对不上时，差额全算在这位玩家头上。",
    ),
    "option.table.close.date": ("The game's date; the table's if not given.", "场次的日期，默认是开桌那天。"),
    "option.table.buy.yes": ("Not needed: this does not ask.", "可以不加：这条命令不会询问。"),
    "option.table.out.yes": ("Not needed: this does not ask.", "可以不加：这条命令不会询问。"),
    "option.table.void.yes": ("Not needed: this does not ask.", "可以不加：这条命令不会询问。"),
    "option.apply": ("Set the best formulas.", "采用最吻合的公式。"),
    "option.candidate": (
        "With --apply: set this candidate, not the first.",
        "配合 --apply：采用第 N 个方案，而不是第一个。",
    ),
    "option.clear-manual": (
        "Also clear the manual marks of the taxes that the rules now give.",
        "同时去掉新规则能算出的税额上的“手动”标记。",
    ),
    "option.details": (
        "With --json: add each pre-tax amount, history and implied rate.",
        "配合 --json：加上税前、历史总计和折合税率。",
    ),
}
