"""These are the messages of the rules feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "column.exempt": ("Exempt", "免税资格"),
    "column.stored": ("Stored", "已存税额"),
    "column.computed": ("By the rules", "按规则"),
    "column.history_from": ("History from", "历史总计达到"),
    "column.surcharge": ("Adds to the rate", "税率增加"),
    "why.none": ("no win and no subsidy, so no tax", "没有盈利，也不符合补贴条件，税额为 0"),
    "why.exempt": (
        "exempt, as history {history:,} is among the lowest at the table",
        "历史总计 {history:,} 在本场排在最低的几位，可以免税",
    ),
    "why.allowance": (
        "within the allowance of {allowance:,}, so no tax",
        "未超过免税额 {allowance:,}，不收税",
    ),
    "why.normal": ("normal tax {sum}", "正常税额 {sum}"),
    "why.capped": (
        "very high income, so everything above {cap:,} is tax, plus the normal tax: {sum}",
        "超高收入，超出 {cap:,} 的全缴，另加正常税额：{sum}",
    ),
    "why.subsidy": ("loss subsidy {sum} (history {history:,})", "亏损补贴 {sum}（历史总计 {history:,}）"),
    "why.surcharge": (" (+{extra} for history {history:,})", "（历史总计 {history:,}，加征 {extra}）"),
    "why.held": ("[{terms}, kept within its limits]", "[{terms}，已按上下限取值]"),
    "why.manual": ("manual tax of {tax:,}", "手动税额 {tax:,}"),
    "why.stored": ("{rule}: {tax:,}, as worked out when it was saved", "{rule}：{tax:,}（保存时算出）"),
    "action.rules": ("Change the rules", "修改规则"),
    "action.confirm": ("Confirm the formulas", "确认公式"),
    "action.retax": ("Recalculate taxes", "自动重算"),
    "log.confirmed": ("No longer assumed: {names}", "不再是假定的：{names}"),
    "log.assumed": ("Assumed again: {names}", "恢复为假定的：{names}"),
    "do.pane": ("page", "换页"),
    "do.what_if": ("what if", "试算"),
    "do.change_rules": ("change rules", "改规则"),
    "do.confirm": ("confirm formulas", "确认公式"),
    "do.audit": ("check stored taxes against the rules", "按规则核对已存税额"),
    "do.retax": ("recalculate all automatic taxes", "重算全部自动税额"),
    "do.fit": ("find formulas", "反推公式"),
    "do.adopt": ("use 1", "采用方案 1"),
    "do.adopt_this": ("use this one", "采用这个方案"),
    "do.edit_fit": ("adjust", "微调"),
    "formula.too_long": (
        "at column {column}: the formula is too long, with {length} characters; the limit is {limit}.",
        "第 {column} 个字符处：公式太长（{length} 个字符），最多 {limit} 个。",
    ),
    "formula.too_deep": (
        "at column {column}: the formula is nested too deep; the limit is {limit} levels.",
        "第 {column} 个字符处：公式嵌套太深，最多 {limit} 层。",
    ),
    "formula.syntax": (
        "at column {column}: the formula is incomplete or cannot be read.",
        "第 {column} 个字符处：公式不完整或写法有误。",
    ),
    "formula.not_allowed": (
        "at column {column}: “{text:short}” is not allowed. Use + - * / ^, brackets, comparisons, IF(test, a, b), functions such as min(a, b), and numbers such as 0.15 or 15%.",
        "第 {column} 个字符处：不能用“{text:short}”。可以用 + - * / ^、括号、比较、IF(条件, a, b)、min(a, b) 等函数，以及 0.15、15% 这样的数。",
    ),
    "formula.name": (
        "at column {column}: unknown name “{text:short}”. The names are {names}.",
        "第 {column} 个字符处：不认识“{text:short}”。可用的名称有 {names}。",
    ),
    "formula.number": (
        "at column {column}: “{text:short}” is not a plain decimal of at most {limit} digits.",
        "第 {column} 个字符处：“{text:short}”不是 {limit} 位以内的普通数字。",
    ),
    "formula.zero": (
        "at column {column}: division by zero, as “{text:short}” is 0{case}.",
        "第 {column} 个字符处：除数“{text:short}”等于 0{case}。",
    ),
    "formula.case": (
        " for pre-tax {gross:,} and history {history:,}",
        "（税前 {gross:,}、历史总计 {history:,} 时）",
    ),
    "formula.function": (
        "at column {column}: unknown function “{text:short}”. The functions are {names}.",
        "第 {column} 个字符处：没有“{text:short}”这个函数。可用的有 {names}。",
    ),
    "formula.arguments": (
        "at column {column}: “{text:short}” has the wrong number of values; {name} needs {least}. "
        "Write numbers without a comma.",
        "第 {column} 个字符处：“{text:short}”的参数个数不对，{name} 需要 {least} 个。数字里不要加逗号。",
    ),
    "formula.table": (
        "at column {column}: {name} takes a value, then each upper bound with its rate, then the rate above the last bound. For example: {name}(taxable, 300, 5%, 600, 12%, 20%). Write 1000 without a comma.",
        "第 {column} 个字符处：{name} 先写一个量，再写每档的上限和税率，最后写其余部分的税率，如 {name}(应税额, 300, 5%, 600, 12%, 20%)。数字里不要加逗号。",
    ),
    "formula.order": (
        "at column {column}: the bound “{text:short}” is not above the one before it{case}. Bounds go from low to high.",
        "第 {column} 个字符处：上限“{text:short}”不大于前一档{case}。各档要从小到大排列。",
    ),
    "formula.undefined": (
        "at column {column}: “{text:short}” cannot be worked out{case}.",
        "第 {column} 个字符处：“{text:short}”算不出结果{case}。",
    ),
    "formula.huge": (
        "at column {column}: “{text:short}” is too large{case}; the limit is {limit} digits.",
        "第 {column} 个字符处：“{text:short}”太大{case}，最多 {limit} 位。",
    ),
    "formula.commas": (
        "at column {column}: write decimals with a point, such as 0.25. Separate values with commas or with semicolons, not both.",
        "第 {column} 个字符处：小数请用点，如 0.25；参数之间只用逗号或只用分号，不要混用。",
    ),
    "formula.brackets": (
        "at column {column}: the brackets do not pair up.",
        "第 {column} 个字符处：括号没有配对。",
    ),
    "rules.unknown_key": (
        "There is no setting called “{text:short}”. The settings are {keys}.",
        "没有“{text:short}”这项设置。可用的有 {keys}。",
    ),
    "rules.surcharges": (
        "“{text:short}” is not a valid surcharge. Write each step once, as history:rate, with a rate from 0 to 1. For example: 2000:0.10,3000:0.15",
        "“{text:short}”不是有效的加征档位。每档写成“历史总计:税率”且不能重复，税率在 0 到 1 之间，如 2000:0.10,3000:0.15",
    ),
    "rules.pays_less": (
        "Winning more would pay less: with a history of {history:,}, a player keeps {kept:,} from a win of {less:,}, but only {net:,} from a win of {more:,}.",
        "赢得多反而到手少：历史总计 {history:,} 时，赢 {less:,} 到手 {kept:,}，赢 {more:,} 却只到手 {net:,}。",
    ),
    "rules.may_fail": (
        "Some games could not be saved under these rules. {why}",
        "按这套规则，有些场次会无法保存。{why}",
    ),
    "rules.fails_on": (
        "A formula fails on {count:stored game|stored games}, such as #{id}.",
        "公式在已保存的 {count} 场上算不出结果（如第 {id} 场）。",
    ),
    "rules.many_surcharges": (
        "There are {count:,} surcharges; the limit is {limit}. For a rate that grows with history, use a formula instead.",
        "加征有 {count:,} 档，最多 {limit} 档。随历史总计连续变化的税率可以写成公式。",
    ),
    "rules.assumed": (
        "Assumed formulas, not yet confirmed by the group: {names}.",
        "以下公式是假定的，尚未确认：{names}。",
    ),
    "rules.from": ("From {day}", "自 {day} 起"),
    "rules.always": ("For all time", "适用于所有日期"),
    "rules.starts": ("From date", "生效日期"),
    "rules.fit": (
        "The new rules would not give {count:stored tax|stored taxes} ({manual:,} manual). Under the current rules, that number is {before:,}.",
        "已存税额中有 {count:,} 笔与新规则不符（其中手动 {manual:,} 笔）；与现行规则不符的有 {before:,} 笔。",
    ),
    "rules.fit_all": (
        "Every stored tax agrees with the new rules. Under the current rules, {before:,} did not.",
        "已存税额全部与新规则吻合（按现行规则则有 {before:,} 笔对不上）。",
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
    "rules.unchanged": ("No change.", "保持不变。"),
    "slip.held_rate": (
        "The rate comes to 100% or more for most wins, so 100% is used.",
        "多数盈利算出的税率达到或超过 100%，只能按 100% 计。",
    ),
    "slip.held_normal_tax": (
        "The normal tax comes to more than the win for most wins, and takes all of it.",
        "多数盈利算出的正常税额超过了盈利本身，会全部扣光。",
    ),
    "slip.held_subsidy": (
        "The subsidy comes to more than the loss for most losses, and repays all of it.",
        "多数亏损算出的补贴超过了亏损本身，会全额补回。",
    ),
    "slip.percent": ("{held} Did you mean a percentage: {meant}", "{held}是不是想写百分数：{meant}"),
    "slip.amount": (
        "{held} It looks like the tax itself. Did you mean: {meant}",
        "{held}这看起来是税额而不是税率，是不是想写：{meant}",
    ),
    "slip.share": (
        "The {setting} is an amount of money, and this one is always below 1. Did you mean: {meant}",
        "{setting}是金额，而这个公式总是小于 1。是不是想写：{meant}",
    ),
    "slip.negative": (
        "The {setting} is below 0 for most wins, so 0 is used. Is a sign or a subtraction the wrong way round?",
        "多数盈利算出的{setting}小于 0，只能按 0 计。是不是正负号或减法写反了？",
    ),
    "slip.negative_subsidy": (
        "The {setting} is below 0 for most losses, so 0 is used. Write it as a positive amount. In this formula, “loss” is positive, while “gross” and “history” are negative.",
        "多数亏损算出的{setting}小于 0，只能按 0 计。补贴请写成正数：“亏损”是正的，“税前”和“历史”是负的。",
    ),
    "slip.thousands": (
        "A comma separates values, so “{text}” is two numbers. Did you mean {meant}?",
        "逗号用来分隔参数，“{text}”会被当成两个数。是不是想写 {meant}？",
    ),
    "slip.surcharge_twice": (
        "The surcharge is added to the rate afterwards, so this formula may count it twice.",
        "加征会在之后自动加到税率上，这个公式可能算了两遍。",
    ),
    "slip.no_rate": (
        "This normal tax formula does not use “rate”, so neither the rate nor any surcharge has an effect.",
        "这个正常税额公式没有用到“税率”，动态税率和加征都不起作用。",
    ),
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
    "audit.clean": ("Every stored tax matches the rules.", "所有已存税额都与规则一致。"),
    "audit.found": (
        "The rules would not give {count:stored tax|stored taxes}, including {manual:,} manual (*).",
        "有 {count:,} 笔已存税额与规则不符，其中手动（*）{manual:,} 笔。",
    ),
    "audit.implied": (
        "The implied rate is the stored tax as a share of the taxable win, or the subsidy as a share "
        "of the loss.",
        "折合税率是已存税额占应税额的比例，或补贴占亏损的比例。",
    ),
    "house.settlement": ("Settling a game", "结算"),
    "house.settlement.text": (
        "A game has at least {least} players. A blank means that someone was absent. Any whole number, even 0, means they played.\n"
        "Water is money taken off the table. It cannot be negative, does not count as a player, and is never taxed.\n"
        "All pre-tax amounts and water add up to 0.\n"
        "After-tax = pre-tax - tax. A negative tax is a subsidy.\n"
        "History is a player's after-tax total before this game, including any opening total.\n"
        "The tax pool is all taxes minus all subsidies, and can be negative.",
        "每场至少 {least} 人。留空表示没参加；填了整数（包括 0）就算参加。\n"
        "water 是从桌上抽走的钱，不小于 0，不算玩家，也不收税。\n"
        "所有人的税前加上 water 必须等于 0。\n"
        "税后 = 税前 - 税额。税额为负就是补贴。\n"
        "历史税后总计（简称历史总计）是本场之前所有场次的税后之和，含期初总计。\n"
        "税池 = 全部税款 - 全部补贴，可以是负数。",
    ),
    "house.priorities": ("Tax: the first matching rule applies", "税额：按顺序取第一条符合的"),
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
        "The players with the lowest history are exempt. To find how many, divide the number of players by {exempt_divisor} and round up.\n"
        "The subsidy comes out of the tax pool, and is never more than the loss.\n"
        "Every automatic tax is worked out exactly, then rounded down to a whole number.",
        "历史总计最低的几位有免税资格，名额是参加人数除以 {exempt_divisor}，向上取整。\n补贴从税池支出，最多不超过亏损额。\n自动税额先精确计算，最后向下取整。",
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
        "Formulas can use these names. “gross” is the pre-tax amount, and “loss” is the same with its "
        "sign reversed. “capped” is gross up to the cap, and “taxable” is capped minus the allowance. "
        "“history” is the total before the game, and “place” is its rank, with 1 the lowest. “players” is "
        "how many played, and “winnings” is the sum of the game's wins. In the normal tax, “rate” "
        "includes the surcharge, and “surcharge” is the surcharge alone.",
        "公式里可以用：税前、亏损、封顶收入（税前中不超过超高收入线的部分）、应税额（封顶收入减免税额）、"
        "历史、人数、名次（历史总计从低到高）、总盈利。正常税额公式里还有税率（已含加征）和加征。",
    ),
    "house.examples": ("Example taxes", "税额示例"),
    "house.examples_key": (
        "Each column is a history. The winner is not exempt, and the table has {players} players.",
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
        "Every new game and every edit shows a preview before you confirm it.\n"
        "A new game's tax is worked out automatically.\n"
        "When you edit a game, you can recalculate the taxes, adjust them by hand, or restore the original ones.\n"
        "A deleted game does not count in the overview, the leaderboard or the trend.",
        "新增和修改都要先预览，再确认保存。\n"
        "新场次的税额自动计算。\n"
        "修改时可以自动重算、手动调整，或恢复原税额。\n"
        "已删除的场次不计入总览、榜单和趋势。",
    ),
    "house.assumed": ("Assumed: where the group's rules are silent", "假定：原规则没写明的地方"),
    "house.assumed.text": (
        "Water pays for costs.\n"
        "A player who loses still uses up an exempt place. If histories are equal, the lower pre-tax amount goes first, then whoever joined first.\n"
        "Very high income also pays the normal tax on the first {cap:,}.\n"
        "A surcharge is added to the rate in percentage points.\n"
        "Rounding favours the player: a tax of 12.9 becomes 12, and a subsidy of 0.2 becomes 1.\n"
        "A deleted game does not count in history or the tax pool either.\n"
        "Games are ordered by date, then by when they were first saved. Each uses the rules in force on its date.\n"
        "A saved tax never changes without a preview that shows it. When a change affects later games, they are recalculated only if you ask.\n"
        "Editing the amounts, players or date recalculates the game, but a manual tax is kept if that player's amount is unchanged. Editing the note changes no tax.\n"
        "An import keeps recorded taxes, and marks them manual if they differ from the rules.\n"
        "Odd chips of a split pot go one each to the winners, from the button's left.",
        "water 用于场地等开销。\n"
        "输家也占免税名额。历史总计相同时，本场税前低的优先，再相同则先加入的优先。\n"
        "超高收入的前 {cap:,} 仍收正常税额。\n"
        "加征按百分点直接加在税率上。\n"
        "取整总是对玩家有利：税 12.9 取 12，补贴 0.2 取 1。\n"
        "已删除的场次也不计入历史总计和税池。\n"
        "场次按日期排序，同一天按首次保存的先后；每场采用当天生效的规则。\n"
        "已保存的税额要改动，一定会先在预览中列出。改动影响到之后的场次时，默认不重算。\n"
        "修改金额、玩家或日期会重算本场，但输赢没变的玩家保留手动税额；只改备注不影响税额。\n"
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
        "正常税额。这里的税率已含加征。",
    ),
    "about.subsidy": ("The loss subsidy.", "亏损补贴。"),
    "about.allowance": ("A win up to this is free of tax.", "免税额：不超过此数的盈利免税。"),
    "about.cap": (
        "The part of a win above this is all tax. It cannot be below the allowance.",
        "超高收入线：超出的部分全部作为税。不能低于免税额。",
    ),
    "about.exempt_divisor": (
        "One in this many players is exempt, rounded up.",
        "每多少人有一个免税名额（向上取整）。",
    ),
    "about.subsidy_history": (
        "The subsidy needs a history at or below this.",
        "补贴线：历史总计不高于此数才有补贴。",
    ),
    "about.subsidy_min_loss": ("The subsidy needs a loss of more than this.", "亏损超过此数才有补贴。"),
    "about.surcharges": (
        "Write each step as history:extra rate, with commas between steps.",
        "加征档位，写成“历史总计:税率”，用逗号分隔。",
    ),
    "about.starts": ("Leave this blank to change the rules for all dates.", "留空表示对所有日期生效。"),
    "chart.tax": ("Tax against win", "税额随盈利的变化"),
    "chart.subsidy": ("Subsidy against loss", "补贴随亏损的变化"),
    "chart.histories": ("at history {histories}", "历史总计 {histories}"),
    "chart.given": ("recorded, matched", "已记录且吻合"),
    "chart.missed": ("not matched", "不吻合"),
    "fit.title": ("Formulas from your taxes", "从税额反推公式"),
    "fit.exact": (
        "Found: candidate 1 matches all {total:recorded tax|recorded taxes} exactly.",
        "找到了：方案 1 与全部 {total:,} 笔已记录的税额完全吻合。",
    ),
    "fit.near": (
        "Candidate 1 matches {matches:,} of {total:recorded tax|recorded taxes} exactly. The other {missed:,} may have been adjusted or mistyped.",
        "方案 1 与 {total:,} 笔已记录税额中的 {matches:,} 笔完全吻合；其余 {missed:,} "
        "笔可能是手动调过或记错了。",
    ),
    "fit.partial": (
        "Only part of the rules was found: candidate 1 matches {matches:,} of {total:recorded tax|recorded taxes}.",
        "只找到了部分规则：方案 1 与 {total:,} 笔已记录税额中的 {matches:,} 笔吻合。",
    ),
    "fit.poor": (
        "No good fit was found. The closest formulas match only {matches:,} of {total:recorded tax|recorded taxes}.",
        "没有找到吻合的公式。最接近的也只对得上 {total:,} 笔中的 {matches:,} 笔。",
    ),
    "fit.poor_key": (
        "Your formula may be of a kind that the search does not try, such as one that uses both the win "
        "and the history, or the place. Look for a pattern in the plots below, and press e to type a "
        "guess. If the rules changed at some time, press p to choose a period. A missing game or opening "
        "total can also hide a formula.",
        "你们的公式可能不在搜索范围内，比如同时取决于盈利和历史总计，或取决于名次。请在下面的图里找规律，"
        "再按 e 填入猜想。如果规则中途改过，请按 p 分时段反推。漏了更早的场次或期初总计也会对不上。",
    ),
    "fit.poor_flag": (
        "Your formula may be of a kind that the search does not try, such as one that uses both the win "
        "and the history, or the place. Look for a pattern in the plots, and test a guess with `rules set "
        "--dry-run`. If the rules changed at some time, use --from and --to. A missing game or opening "
        "total can also hide a formula.",
        "你们的公式可能不在搜索范围内，比如同时取决于盈利和历史总计，或取决于名次。请在图里找规律，再用 "
        "`rules set --dry-run` 验证猜想。如果规则中途改过，请用 --from 和 --to 分时段反推。"
        "漏了更早的场次或期初总计也会对不上。",
    ),
    "fit.thin": (
        "Too little evidence: a formula cannot be worked out from {total:recorded tax|recorded taxes}.",
        "记录太少：只有 {total:,} 笔税额，不足以反推公式。",
    ),
    "fit.thin_key": (
        "Use Import, under More, to bring in more games with the taxes that were really paid. About 20 games are usually enough to find the rate.",
        "请在“更多”里导入更多带实际税额的场次。反推税率一般要 20 场左右。",
    ),
    "fit.thin_flag": (
        "Import more games with the taxes that were really paid. About 20 games are usually enough to find the rate.",
        "请导入更多带实际税额的场次。反推税率一般要 20 场左右。",
    ),
    "fit.own": (
        "This proves nothing: all {total:stored tax|stored taxes} match the assumed formulas, so the app may have worked them out itself.",
        "这说明不了什么：全部 {total:,} 笔已存税额都与假定公式一致，可能就是本程序算出来的。",
    ),
    "fit.own_key": (
        "Import games with the taxes that the group really paid. If these taxes did come from your own records, the formulas are right: confirm them from the menu of the Rules tab.",
        "请导入带有实际税额的场次。如果这些税额本来就出自你们自己的记录，那假定公式就是对的，在规则页的菜单里确认即可。",
    ),
    "fit.own_flag": (
        "Import games with the taxes that the group really paid. If these taxes did come from your own records, the formulas are right: run `rules confirm`.",
        "请导入带有实际税额的场次。如果这些税额本来就出自你们自己的记录，那假定公式就是对的，运行 "
        "`rules confirm` 即可。",
    ),
    "fit.left_out": (
        "Left out: {count:game|games} whose taxes came from the assumed formulas.",
        "有 {count:,} 场的税额是按假定公式算的，未计入。",
    ),
    "fit.rate_none": (
        "No win was taxable, so the rate stays as it is.",
        "没有应税的盈利，税率公式保持不变。",
    ),
    "fit.rate_thin": (
        "The rate is based on only {count:tax|taxes}, which is too few to confirm it.",
        "税率只有 {count:,} 笔记录作依据，还不能确认。",
    ),
    "fit.rate_poor": (
        "No formula fits the {count:tax|taxes} on wins, so the rate stays as it is.",
        "{count:,} 笔盈利的税额找不到吻合的公式，税率公式保持不变。",
    ),
    "fit.subsidy_none": (
        "Nobody was due a subsidy, so that formula stays as it is.",
        "没有人达到补贴条件，补贴公式保持不变。",
    ),
    "fit.subsidy_thin": (
        "The subsidy is based on only {count:record|records}, which is too few to confirm it.",
        "补贴只有 {count:,} 笔记录作依据，还不能确认。",
    ),
    "fit.subsidy_poor": (
        "No formula fits the {count:subsidy|subsidies}, so that formula stays as it is.",
        "{count:,} 笔补贴找不到吻合的公式，补贴公式保持不变。",
    ),
    "fit.no_capped": (
        "No taxed win is above {cap:,}, so the records do not show how such a win is taxed.",
        "记录里没有超过 {cap:,} 的应税盈利，这种情况未经验证。",
    ),
    "fit.no_surcharged": (
        "No taxed winner had a history of {history:,} or more, so the records do not show how a surcharge works.",
        "交过税的赢家里，没有人历史总计达到 {history:,}，所以无法验证加征的算法。",
    ),
    "fit.rivals": (
        "Several candidates match your records equally well. The simplest is listed first.",
        "有几个方案与现有记录同样吻合，最简单的排在最前。",
    ),
    "fit.candidate": (
        "{number}. Gives {matches:,} of {total:,}",
        "方案 {number}：吻合 {matches:,}/{total:,}",
    ),
    "fit.disagreement": (
        "This candidate and candidate 1 match your records equally well. They would differ on a result of {gross:±} with a history of {history:,}: candidate 1 gives a tax of {first:,}, and this one gives {own:,}.",
        "这个方案和方案 1 与现有记录同样吻合。但在税前 {gross:±}、历史总计 {history:,} 时，方案 1 的税额是 {first:,}，这个方案是 {own:,}。",
    ),
    "fit.misses": ("Taxes that differ from candidate 1", "与方案 1 不符的税额"),
    "fit.apply_hint": ("To use candidate 1, add --apply.", "如需采用方案 1，请加上 --apply。"),
    "fit.not_usable": (
        "The records do not support any formula, so there is none to set.",
        "现有记录不能证实任何公式，没有可采用的方案。",
    ),
    "fit.no_candidate": (
        "There is no candidate {number}. The search found only {count}.",
        "没有方案 {number}，一共只有 {count} 个。",
    ),
    "fit.needs_apply": (
        "--candidate and --clear-manual only go with --apply.",
        "--candidate 和 --clear-manual 要和 --apply 一起用。",
    ),
    "fit.most_subsidy": (
        "The largest subsidy recorded is {most:,}. If subsidies have a higher limit, the records cannot show it.",
        "记录中最大的一笔补贴是 {most:,}；如果补贴有更高的上限，从记录里看不出来。",
    ),
    "fit.changed": (
        "The rules seem to have changed around {day}: no single formula matches the taxes both before and after.",
        "规则似乎在 {day} 前后改过：没有一个公式能同时对上之前和之后的税额。",
    ),
    "cli.setting": (
        "“{text:short}” should be KEY=VALUE, with each key once.",
        "“{text:short}”应写成 设置项=值，且每项只写一次。",
    ),
    "command.rules": ("Show or change the house rules.", "查看或修改规则。"),
    "command.rules.set": (
        "Change formulas or thresholds.\nExample: pokerledger rules set 'rate=0.15' allowance=200",
        "修改公式或阈值。\n例：pokerledger rules set 'rate=0.15' allowance=200",
    ),
    "command.rules.confirm": ("Accept the formulas as the group's own.", "确认现有公式。"),
    "command.rules.check": ("List stored taxes that differ from the rules.", "列出与规则不符的已存税额。"),
    "command.retax": ("Recalculate automatic taxes, in order.", "按顺序重算自动税额。"),
    "command.rules.fit": ("Find the formulas that match the recorded taxes.", "从已记录的税额反推公式。"),
    "option.apply": ("Set the best formulas.", "采用最吻合的公式。"),
    "option.candidate": (
        "With --apply: set this candidate, not the first.",
        "配合 --apply：采用第 N 个方案，而不是第一个。",
    ),
    "option.details": (
        "With --json: add each pre-tax amount, history and implied rate.",
        "配合 --json：加上税前、历史总计和折合税率。",
    ),
    "variable.taxable": ("the taxable part", "应税额"),
    "variable.gross": ("the pre-tax amount", "税前金额"),
    "variable.capped": ("the win up to the cap", "封顶收入"),
    "variable.loss": ("the loss", "亏损"),
    "variable.history": ("the history", "历史总计"),
    "variable.place": ("the place in line", "名次"),
    "variable.players": ("the number of players", "人数"),
    "variable.winnings": ("the sum of all wins", "总盈利"),
    "words.depends": ("it depends on {name}.", "按{name}分档。"),
    "words.up_to": ("up to {last:,}", "不超过 {last:,}"),
    "words.over": ("over {bound:,}", "超过 {bound:,}"),
    "words.between": ("{first:,} to {last:,}", "{first:,} 至 {last:,}"),
    "words.evenly": (
        "from {low} when {name} is {first:,}, evenly to {high} when it is {last:,}",
        "{name}为 {first:,} 时是 {low}，为 {last:,} 时是 {high}，中间均匀变化",
    ),
    "words.rising": (
        "{rate} when {name} is {start:,}, and {change} more for each {step:,} higher",
        "{name}为 {start:,} 时是 {rate}，每多 {step:,} 加 {change}",
    ),
    "words.falling": (
        "{rate} when {name} is {start:,}, and {change} less for each {step:,} higher",
        "{name}为 {start:,} 时是 {rate}，每多 {step:,} 减 {change}",
    ),
    "words.times_rate": ("{name} times the rate", "{name}乘以税率"),
    "words.share": ("{share} of {name}", "{name}的 {share}"),
    "words.share_above": (
        "{share} of {name} above {bound}",
        "{name}超过 {bound} 的部分的 {share}",
    ),
    "words.share_plus": (
        "{share} of {name}, plus {amount}",
        "{name}的 {share}，再加 {amount}",
    ),
    "words.share_minus": (
        "{share} of {name}, minus {amount}",
        "{name}的 {share}，再减 {amount}",
    ),
    "words.at_least": ("{text}, at least {amount}", "{text}，最少 {amount}"),
    "words.at_most": ("{text}, at most {amount}", "{text}，最多 {amount}"),
    "words.slices": ("each slice of {name} has its own rate.", "按{name}分段计算。"),
    "words.slice": (
        "{share} of the slice from {first} to {last:,}",
        "{first} 至 {last:,} 的部分按 {share}",
    ),
    "words.top_slice": (
        "{share} of the slice above {first}",
        "超过 {first} 的部分按 {share}",
    ),
    "step.history": ("History", "历史总计"),
    "step.exemption": ("Exemption", "免税资格"),
    "step.rule": ("Rule", "适用规则"),
    "step.rate": ("Rate", "税率"),
    "step.surcharge": ("Surcharge", "加征"),
    "step.normal_tax": ("Normal tax", "正常税额"),
    "step.subsidy": ("Subsidy", "补贴"),
    "step.total": ("Total", "合计"),
    "step.rounding": ("Rounding", "取整"),
    "explain.title": ("{name} · game #{id} · {day}", "{name} · 第 {id} 场 · {day}"),
    "explain.whose": ("Whose tax?", "看谁的税额？"),
    "explain.no_games": ("{name} has not played a game yet.", "{name} 还没有参加过场次。"),
    "explain.figures": (
        "Pre-tax {gross:±}, tax {tax:,}, after-tax {net:±}",
        "税前 {gross:±}，税 {tax:,}，税后 {net:±}",
    ),
    "explain.subsidised": (
        "Pre-tax {gross:±}, subsidy {tax:,}, after-tax {net:±}",
        "税前 {gross:±}，补贴 {tax:,}，税后 {net:±}",
    ),
    "explain.manual": ("This tax was set by hand.", "这笔税额是手动填写的。"),
    "explain.manual_beside": (
        "This tax was set by hand. The automatic tax would be {automatic:,}, as follows.",
        "这笔税额是手动填写的。按规则自动计算应为 {automatic:,}，过程如下。",
    ),
    "explain.stored": (
        "This tax was worked out when the game was saved. The other players' results have changed since, "
        "so its steps cannot be shown.",
        "这笔税额是保存时算出的。之后同场其他人的结果改过，无法再列出计算过程。",
    ),
    "explain.history": (
        "before this game, {name}'s after-tax total was {history:±}.",
        "本场之前，{name} 的税后总计是 {history:±}。",
    ),
    "explain.exempt": (
        "yes. From the lowest history up, this is place {place} of {players}, and {places} exempt.",
        "有。本场 {players} 人按历史总计从低到高排第 {place}，{places}免税。",
    ),
    "explain.not_exempt": (
        "no. From the lowest history up, this is place {place} of {players}, and only {places} exempt.",
        "没有。本场 {players} 人按历史总计从低到高排第 {place}，只有{places}免税。",
    ),
    "explain.was_exempt": (
        "yes, among the players that the game had when the tax was worked out.",
        "有。这是按计税时的参加者排出来的，之后这一场改过。",
    ),
    "explain.was_not_exempt": (
        "no, among the players that the game had when the tax was worked out.",
        "没有。这是按计税时的参加者排出来的，之后这一场改过。",
    ),
    "explain.exempt_were": ("Exempt: {names}.", "免税的是 {names}。"),
    "explain.tie": (
        "Histories were equal, so the lower pre-tax amount went first, and then whoever joined first.",
        "历史总计相同时，本场税前低的在前，再相同则先加入的在前。",
    ),
    "explain.rule_none": (
        "there is no tax without a win, and no subsidy without a loss at a history of {line:,} or less.",
        "没赢就不交税；历史总计不高于 {line:,} 的人输了才有补贴。",
    ),
    "explain.small_loss": (
        "the loss of {loss:,} is not more than {least:,}, so there is no subsidy.",
        "亏损 {loss:,} 没有超过 {least:,}，所以没有补贴。",
    ),
    "explain.rule_subsidy": (
        "the loss of {loss:,} is more than {least:,} and the history is {line:,} or less, so the loss is "
        "subsidised.",
        "亏损 {loss:,} 超过 {least:,}，历史总计又不高于 {line:,}，可获亏损补贴。",
    ),
    "explain.rule_exempt": (
        "an exempt winner pays no tax, however large the win.",
        "有免税资格，赢多少都不交税。",
    ),
    "explain.rule_allowance": (
        "the win of {gross:,} is within the allowance of {allowance:,}, so there is no tax.",
        "赢 {gross:,}，没有超过免税额 {allowance:,}，不交税。",
    ),
    "explain.rule_normal": (
        "the first {allowance:,} of a win is free, so the taxable part is {gross:,} - {allowance:,} = "
        "{taxable:,}.",
        "前 {allowance:,} 免税，应税额是 {gross:,} - {allowance:,} = {taxable:,}。",
    ),
    "explain.rule_capped": (
        "the {excess:,} above the cap of {cap:,} is all tax. Below the cap, the taxable part is {cap:,} - "
        "{allowance:,} = {taxable:,}.",
        "超过 {cap:,} 的 {excess:,} 全部作为税。其余部分的应税额是 {cap:,} - {allowance:,} = {taxable:,}。",
    ),
    "explain.flat_rate": ("{rate} on every win.", "一律 {rate}。"),
    "explain.rate_here": (
        "Here {name} is {value:,}, so the rate is {rate}.",
        "本场{name}是 {value:,}，税率为 {rate}。",
    ),
    "explain.surcharged": (
        "a history of {line:,} or more adds {extra}.",
        "历史总计达到 {line:,}，加征 {extra}。",
    ),
    "explain.no_surcharge": (
        "none, because the history is below {line:,}.",
        "历史总计不到 {line:,}，不加征。",
    ),
    "explain.rate_held": (
        "A rate stays between 0 and 100%, so {rate} is used.",
        "税率只能在 0 到 100% 之间，按 {rate} 计。",
    ),
    "explain.amount_held": (
        "It cannot be below 0 or above the result itself, so {amount} is used.",
        "不能小于 0，也不能超过输赢本身，按 {amount} 计。",
    ),
    "explain.rounded_down": (
        "{exact} is rounded down to a tax of {whole:,}.",
        "{exact} 向下取整，税额是 {whole:,}。",
    ),
    "explain.rounded_up": (
        "{exact} is rounded up to a subsidy of {whole:,}.",
        "{exact} 向上取整，补贴是 {whole:,}。",
    ),
    "excel.minus": (
        "“{text}” is read as {ours}. Excel would apply the minus sign before the power.",
        "“{text}”按 {ours} 计算；Excel 会先算负号再乘方。",
    ),
    "excel.powers": (
        "“{text}” is read as {ours}. Excel would work out the powers from the left.",
        "“{text}”按 {ours} 计算；Excel 会从左往右算乘方。",
    ),
    "excel.chain": (
        "“{text}” is read as {ours}. Excel would compare the first test's TRUE or FALSE with the last value.",
        "“{text}”按 {ours} 计算；Excel 会拿第一个比较的真假去和后面的数比。",
    ),
    "do.try_rule": ("try a rule on past games", "用以往场次试算新规则"),
    "bar.try_rule": ("try a rule", "试新规则"),
    "do.rehearse": ("see what this rule would have done to past games", "看看这条规则用在以往场次会怎样"),
    "bar.rehearse": ("try it", "试算"),
    "do.adopt_rule": ("go on to adopt this rule", "继续，采用这条规则"),
    "bar.adopt_rule": ("adopt…", "去采用"),
    "do.from_player": ("use a player's history", "代入某位玩家"),
    "column.trial_rank": ("Rank", "名次"),
    "column.now": ("Now", "现行"),
    "column.proposed": ("New rule", "新规则"),
    "column.trial_gain": ("Gain", "增减"),
    "where.result": ("Game #{id} ({day}), {name}", "第 {id} 场（{day}），{name}"),
    "trial.title": ("If this rule had always applied", "如果一直用新规则"),
    "trial.title_from": ("If this rule had applied from {day}", "如果从 {day} 起用新规则"),
    "trial.proposal": ("The proposal", "提议的改动"),
    "trial.setting": (
        "{setting} would be: {new}. It is now: {old}.",
        "{setting}改为：{new}。现行：{old}。",
    ),
    "trial.outcome": (
        "{changed:,} of {games:game|games} would change. The tax pool would go from {before:,} to {after:,}.",
        "{games:,} 场中有 {changed:,} 场税额会变，税池从 {before:,} 变为 {after:,}。",
    ),
    "trial.player": (
        "{name} {gain:±}: total {before:±} → {after:±}, still rank {rank_after}",
        "{name} {gain:±}：总计 {before:±} → {after:±}，仍是第 {rank_after} 名",
    ),
    "trial.player_moves": (
        "{name} {gain:±}: total {before:±} → {after:±}, rank {rank_before} → {rank_after}",
        "{name} {gain:±}：总计 {before:±} → {after:±}，第 {rank_before} → {rank_after} 名",
    ),
    "trial.stored_otherwise": (
        "Both totals use automatic taxes. The stored taxes differ from those in {count:game|games}, so "
        "the totals under today's rules may not match the leaderboard.",
        "两边都按自动税额重算。有 {count:,} 场的已存税额与之不同，所以“现行”的总计可能和榜单对不上。",
    ),
    "trial.nothing_saved": (
        "This is only a trial. Nothing has been saved.",
        "这只是试算，没有保存任何改动。",
    ),
    "trial.by_command": (
        "To see what this rule would have done to past games, run `rules try` with the same settings.",
        "想看这条规则用在以往场次会怎样，请用同样的设置运行 `rules try`。",
    ),
    "trial.no_games": (
        "There are no games yet, so there is nothing to replay.",
        "还没有场次，没有可以重算的内容。",
    ),
    "trial.no_games_since": (
        "There are no games from {day} on, so there is nothing to replay. Try the rule with an earlier "
        "date, or with none.",
        "{day} 及之后还没有场次，没有可以重算的内容。请换个更早的日期，或不填日期。",
    ),
    "trial.unchanged": ("Change a formula or a setting first.", "请先改动一个公式或设置。"),
    "command.rules.try": (
        "See what a proposed rule would have done to past games. Nothing is saved.\nExample: pokerledger "
        "rules try 'rate=15%' --chat",
        "试算新规则用在以往场次会怎样，不保存。\n例：pokerledger rules try 'rate=15%' --chat",
    ),
    "command.why": (
        "Explain a player's tax step by step, by default in their latest game.",
        "逐步说明某位玩家的税额，默认是他最近一场。",
    ),
    "chart.rate_by_win": ("Recorded rate (%) against the win", "已记录的税率（%）与盈利"),
    "chart.rate_by_loss": ("Recorded subsidy (%) against the loss", "已记录的补贴比例（%）与亏损"),
    "chart.rate_by_history": ("The same against history", "同上，与历史总计"),
    "chart.rate_by_place": (
        "The same against place, from the lowest history",
        "同上，与名次（历史总计从低到高）",
    ),
    "fit.changed_key": (
        "Press p to search the games before that day, and then those after it.",
        "请按 p，对这一天之前和之后的场次分别反推。",
    ),
    "fit.changed_flag": (
        "Use --to and --from to search the games before that day, and then those after it.",
        "请用 --to 和 --from，对这一天之前和之后的场次分别反推。",
    ),
    "house.variables": (
        "The taxable part is the win, up to the cap, less the allowance. In the normal tax, the rate "
        "includes any surcharge.",
        "应税额是盈利（最多算到超高收入线）减去免税额。正常税额里的税率已含加征。",
    ),
    "explain.one_place": ("place 1 is", "第 1 名"),
    "explain.places": ("the first {count} places are", "前 {count} 名"),
    "words.rate_until": (
        "{share}, until that comes to {amount}",
        "{share}，算到 {amount} 为止",
    ),
    "trial.with_rows": ("{lead} ({rows})", "{lead}（{rows}）"),
    "trial.example": (
        "For {gross:±} at history {history:,}, the tax goes from {old} to {new}.",
        "例：税前 {gross:±}、历史总计 {history:,}，税额从 {old} 变为 {new}。",
    ),
    "explain.assumed": (
        "This uses a formula that the group has not confirmed yet.",
        "这里用到的公式是假定的，还没有经大家确认。",
    ),
}
