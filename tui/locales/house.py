"""The house rules. Every figure comes from the settings."""

from tui.locales import Messages

MESSAGES: Messages = {
    "pane.house": ("House rules", "规则说明"),
    "pane.rankings": ("Hand rankings", "牌型大小"),
    "pane.holdem": ("Hold'em", "德州扑克"),
    "pane.omaha": ("Omaha", "奥马哈"),
    "setting.rate": ("rate", "动态税率"),
    "setting.normal_tax": ("normal tax", "正常税额"),
    "setting.subsidy": ("subsidy", "亏损补贴"),
    "setting.allowance": ("allowance", "免税额"),
    "setting.cap": ("cap", "超高收入线"),
    "setting.exempt_divisor": ("exempt, one in", "几人免一人"),
    "setting.subsidy_history": ("subsidy line", "补贴线"),
    "setting.subsidy_min_loss": ("subsidy min. loss", "补贴起点"),
    "setting.surcharges": ("surcharges", "加征档位"),
    "rules.assumed": (
        "Assumed formulas, not yet confirmed by the group: {names}.",
        "以下公式是假定的，尚未确认：{names}。",
    ),
    "rules.from": ("From {day}", "自 {day} 起"),
    "rules.always": ("For all time", "适用于所有日期"),
    "rules.starts": ("From date", "生效日期"),
    "rules.fit": (
        "The new rules would not give {count:stored tax|stored taxes} ({manual:,} manual). The present rules would not give {before:,}.",
        "已存税额中有 {count:,} 笔与新规则不符（其中手动 {manual:,} 笔）；与现行规则不符的有 {before:,} 笔。",
    ),
    "rules.fit_all": (
        "The new rules reproduce every stored tax: 0 differ. The present rules would not give {before:,}.",
        "新规则与所有已存税额吻合，0 笔不符；与现行规则不符的有 {before:,} 笔。",
    ),
    "rules.contents": ("On this page", "本页目录"),
    "rules.gives": (
        "Gives {matches:,} of {total:recorded tax|recorded taxes}.",
        "已记录的 {total:,} 笔税额中吻合 {matches:,} 笔。",
    ),
    "rules.gives_latest": (
        "Gives {matches:,} of {total:tax|taxes} in the last {games} games.",
        "最近 {games} 场的 {total:,} 笔税额中吻合 {matches:,} 笔。",
    ),
    "rules.unchanged": ("As it is now.", "保持不变。"),
    "audit.clean": ("The rules give every stored tax.", "所有已存税额都与规则一致。"),
    "audit.found": (
        "The rules would not give {count:stored tax|stored taxes}; {manual:,} manual (*).",
        "有 {count:,} 笔已存税额与规则不符，其中手动（*）{manual:,} 笔。",
    ),
    "audit.implied": (
        "The implied rate is the stored tax as a share of the taxable win, or the subsidy as a share "
        "of the loss.",
        "折合税率是已存税额占应税额的比例，或补贴占亏损的比例。",
    ),
    "house.settlement": ("Settling a game", "结算"),
    "house.settlement.text": (
        "A game has at least {least} players. Blank means absent; any whole number, even 0, means they played.\n"
        "Water is money taken off the table. It is 0 or more, is no player, and is never taxed.\n"
        "All pre-tax amounts and water add up to 0.\n"
        "After-tax = pre-tax - tax. A negative tax is a subsidy.\n"
        "History is a player's after-tax total before this game, with any opening total.\n"
        "The tax pool is all tax less all subsidy, and may go negative.",
        "每场至少 {least} 人。留空表示没参加；填了整数（包括 0）就算参加。\n"
        "water 是从桌上抽走的钱，不小于 0，不算玩家，也不收税。\n"
        "所有人的税前加上 water 必须等于 0。\n"
        "税后 = 税前 - 税额。税额为负就是补贴。\n"
        "历史税后总计（简称历史总计）是本场之前所有场次的税后之和，含期初总计。\n"
        "税池 = 全部税款 - 全部补贴，可以是负数。",
    ),
    "house.priorities": ("The tax: the first that fits applies", "税额：按顺序取第一条符合的"),
    "house.priorities.text": (
        "Loss subsidy: a loss of more than {subsidy_min_loss:,} with a history of {subsidy_history:,} or less is subsidised. Any other loss, or breaking even, has no tax.\n"
        "Exemption: an exempt winner pays nothing, even above {cap:,}.\n"
        "Allowance: a win of up to {allowance:,} is free of tax.\n"
        "Very high income: above {cap:,}, all of the excess is tax, plus (assumed) the normal tax on the first {cap:,}.\n"
        "Normal tax: any other win is taxed at the dynamic rate.",
        "亏损补贴：亏损超过 {subsidy_min_loss:,}，且历史总计不高于 {subsidy_history:,}，可获补贴。其他亏损或持平，税额为 0。\n"
        "免税资格：有免税资格的赢家不交税，超过 {cap:,} 也一样。\n"
        "免税额：赢得不超过 {allowance:,}，不交税。\n"
        "超高收入：超过 {cap:,} 的部分全部作为税，前 {cap:,} 另收正常税额（假定）。\n"
        "正常税额：其余盈利按动态税率计税。",
    ),
    "house.exemption": ("Exemption and subsidy", "免税资格与亏损补贴"),
    "house.exemption.text": (
        "Divide the number of players by {exempt_divisor} and round up: that many of them, those with the lowest history, are exempt.\n"
        "The subsidy comes out of the tax pool, and is never more than the loss.\n"
        "Every automatic tax is worked out exactly, then rounded down to a whole number.",
        "参加人数除以 {exempt_divisor} 并向上取整，历史总计最低的这几位有免税资格。\n"
        "补贴从税池支出，最多不超过亏损额。\n"
        "自动税额先精确计算，最后向下取整。",
    ),
    "house.surcharges": ("Surcharges", "加征"),
    "house.one_step": (
        "Only the highest step reached applies. The rate stays between 0 and 100%.",
        "只取达到的最高一档，不叠加。税率始终在 0 到 100% 之间。",
    ),
    "house.no_steps": ("There are none.", "目前没有加征。"),
    "house.formulas": ("Formulas", "公式"),
    "house.settings": ("Settings, for `rules set`", "设置项（用于 `rules set`）"),
    "house.assumed_mark": ("assumed", "假定"),
    "house.names": (
        "gross is the pre-tax amount and loss its opposite; capped is gross up to the cap; taxable is "
        "capped less the allowance; history is the total before the game; players is how many played; "
        "place is 1 for the lowest history; winnings is the sum of the game's wins. In the normal tax, "
        "rate includes the surcharge, which is also there as surcharge.",
        "公式里中英文名称都能用：税前 gross、亏损 loss、封顶收入 "
        "capped（税前中不超过超高收入线的部分）、应税额 taxable（封顶收入减免税额）、历史 "
        "history、人数 players、名次 place（历史总计从低到高）、总盈利 winnings。"
        "正常税额公式里还有税率 rate（已含加征）和加征 surcharge。",
    ),
    "house.examples": ("Example taxes", "税额示例"),
    "house.examples_key": (
        "By history (across), for a winner who is not exempt, at a table of {players}.",
        "横向是历史总计；按 {players} 人一桌、无免税资格计算。",
    ),
    "house.example_loss": (
        "{gross:±} at history {history:,}: tax ",
        "税前 {gross:±}、历史总计 {history:,}：税额 ",
    ),
    "house.table_of": (
        "Worked out for a table of {players} with no other winner.",
        "按 {players} 人一桌、只有一位赢家计算。",
    ),
    "house.entry": ("Entry and editing", "录入与修改"),
    "house.entry.text": (
        "Every new game and every edit is previewed, then confirmed.\n"
        "A new game's tax is automatic.\n"
        "An edit can recalculate the taxes, adjust them by hand, or restore the original ones.\n"
        "A deleted game leaves the overview, the leaderboard and the trend.",
        "新增和修改都要先预览，再确认保存。\n"
        "新场次的税额自动计算。\n"
        "修改时可以自动重算、手动调整，或恢复原税额。\n"
        "已删除的场次不计入总览、榜单和趋势。",
    ),
    "house.assumed": ("Assumed: where the group's rules are silent", "假定：原规则没写明的地方"),
    "house.assumed.text": (
        "Water pays for costs.\n"
        "A loser still uses up an exempt place. Between equal histories, the lower pre-tax amount goes first, then whoever joined first.\n"
        "Very high income also pays the normal tax on the first {cap:,}.\n"
        "A surcharge is in percentage points.\n"
        "The signed tax is what is rounded down: 12.9 gives 12, and a subsidy of 0.2 gives 1.\n"
        "A deleted game also leaves history and the pool.\n"
        "Games run by date, then in the order first saved. Each uses the rules in force on its date.\n"
        "A stored tax changes only through a preview that shows it. When a change affects later games, they are left alone unless you ask.\n"
        "An edit of amounts, players or date recalculates the game, except a manual tax whose amount is unchanged. A change of note alters no tax.\n"
        "Import keeps recorded taxes, and marks as manual those that the rules would not give.\n"
        "Odd chips of a split pot go one each to the winners, from the button's left.",
        "water 用于场地等开销。\n"
        "输家也占免税名额。历史总计相同时，本场税前低的优先，再相同则先加入的优先。\n"
        "超高收入的前 {cap:,} 仍收正常税额。\n"
        "加征按百分点直接加在税率上。\n"
        "向下取整针对带正负号的税额：税 12.9 取 12，补贴 0.2 取 1。\n"
        "已删除的场次也不计入历史总计和税池。\n"
        "场次按日期排序，同一天按首次保存的先后；每场采用当天生效的规则。\n"
        "已保存的税额只会在预览中列出后才改动。改动影响到之后的场次时，默认不重算。\n"
        "修改金额、玩家或日期会重算本场，金额未变的手动税额除外；只改备注不影响税额。\n"
        "导入时保留已记录的税额，与规则不符的标为手动。\n"
        "平分底池除不尽时，零头从庄家按钮左手起每位赢家分一个。",
    ),
    "house.dated": (
        "These are today's rules. They change on {days}: see the end of this page.",
        "以下是今天适用的规则。{days} 起有变更，见本页末尾。",
    ),
    "house.periods": ("Changes by date", "按日期生效的变更"),
    "house.language": (
        "Write as in a spreadsheet: 15%, x^2, sqrt, round, min, max, IF(test, a, b). steps(taxable, "
        "300, 5%, 12%) is 5% up to 300 and else 12%; brackets(taxable, 300, 5%, 12%) is 5% of the "
        "first 300 plus 12% of the rest.",
        "写法和表格软件一样：15%、x^2、sqrt、round、min、max、IF(条件, 甲, 乙)。steps(应税额, 300, 5%, "
        "12%) 表示不超过 300 取 5%，否则取 12%；brackets(应税额, 300, 5%, 12%) 表示前 300 按 "
        "5%、其余按 12% 累加。",
    ),
    "about.rate": ("The dynamic rate, before any surcharge.", "动态税率（不含加征）。"),
    "about.normal_tax": (
        "The normal tax. Here rate includes the surcharge.",
        "正常税额。这里的 rate 已含加征。",
    ),
    "about.subsidy": ("The loss subsidy.", "亏损补贴。"),
    "about.allowance": ("A win up to this is free of tax.", "免税额：不超过此数的盈利免税。"),
    "about.cap": (
        "The part of a win above this is all tax. It cannot be below the allowance.",
        "超高收入线：超出的部分全部作为税。不能低于免税额。",
    ),
    "about.exempt_divisor": (
        "One player in this many is exempt, rounded up.",
        "每多少人有一个免税名额（向上取整）。",
    ),
    "about.subsidy_history": (
        "The subsidy needs a history at or below this.",
        "补贴线：历史总计不高于此数才有补贴。",
    ),
    "about.subsidy_min_loss": ("The subsidy needs a loss of more than this.", "亏损超过此数才有补贴。"),
    "about.surcharges": (
        "history:extra rate, separated by commas.",
        "加征档位，写成“历史总计:税率”，用逗号分隔。",
    ),
    "about.starts": ("Blank corrects the rules for all time.", "留空表示对所有日期生效。"),
    "column.history_from": ("History from", "历史总计达到"),
    "column.surcharge": ("Adds to the rate", "税率增加"),
    "chart.tax": ("Tax against win", "税额随盈利的变化"),
    "chart.subsidy": ("Subsidy against loss", "补贴随亏损的变化"),
    "chart.histories": ("at history {histories}", "历史总计 {histories}"),
    "chart.given": ("recorded, matched", "已记录且吻合"),
    "chart.missed": ("not matched", "不吻合"),
}
