"""Refusals, failures and warnings."""

from tui.locales import Messages

MESSAGES: Messages = {
    "amount.unreadable": ("“{text:short}” is not an amount.", "“{text:short}”不是有效的金额。"),
    "amount.fraction": (
        "“{text:short}” is a fraction. Amounts are whole numbers, and are never rounded.",
        "“{text:short}”带小数。金额必须是整数，不会自动取整。",
    ),
    "amount.too_large": ("{amount:,} is past the limit of ±{limit:,}.", "{amount:,} 超出了上限 ±{limit:,}。"),
    "amount.too_small": (
        "{amount:,} is too small: the least is {least}.",
        "{amount:,} 太小，不能小于 {least}。",
    ),
    "name.control": (
        "The name “{text:short}” holds a control character, or bytes that are not UTF-8.",
        "名字“{text:short}”含有控制字符或非 UTF-8 内容。",
    ),
    "name.empty": ("A name is missing.", "缺少名字。"),
    "name.too_long": (
        "The name “{text:short}” has {length} characters; the limit is {limit}.",
        "名字“{text:short}”有 {length} 个字符，最多 {limit} 个。",
    ),
    "name.reserved": (
        "“water” is reserved, and cannot be a player's name.",
        "“water”是保留字，不能用作玩家名。",
    ),
    "note.control": (
        "The note holds a control character, or bytes that are not UTF-8.",
        "备注含有控制字符或非 UTF-8 内容。",
    ),
    "note.too_long": (
        "The note has {length} characters; the limit is {limit}.",
        "备注有 {length} 个字符，最多 {limit} 个。",
    ),
    "date.unreadable": (
        "“{text:short}” is not a date. Write it like 2026-03-06, 3-6 or today.",
        "“{text:short}”不是日期。可以写成 2026-03-06、3-6 或“今天”。",
    ),
    "date.impossible": ("There is no such date as “{text:short}”.", "没有“{text:short}”这个日期。"),
    "date.future": ("{day} is in the future.", "{day} 是将来的日期。"),
    "date.backwards": (
        "The period starts on {first}, after it ends on {last}.",
        "开始日期 {first} 晚于结束日期 {last}。",
    ),
    "game.too_few": (
        "A game needs at least {least} players, and this has {count}.",
        "一场至少要 {least} 人，现在只有 {count} 人。",
    ),
    "game.too_many": (
        "A game can have {limit} players, and this has {count}.",
        "一场最多 {limit} 人，现在有 {count} 人。",
    ),
    "game.twice": ("{name} appears twice.", "{name} 出现了两次。"),
    "game.negative_water": (
        "Water cannot be negative, and it is {water:,}.",
        "water 不能是负数，现在是 {water:,}。",
    ),
    "game.short": (
        "Off by {gap:±}: water {water:,} would balance it.",
        "账不平，差 {gap:±}：water 填 {water:,} 就平了。",
    ),
    "game.unbalanced": (
        "Off by {gap:±}: the wins and water are more than the losses.",
        "账不平，差 {gap:±}：赢的加 water 比输的多。",
    ),
    "game.flipped": (
        "Is a sign flipped? {names}: {other:±} instead of {gross:±} would balance it.",
        "是不是正负号写反了？{names}：把 {gross:±} 改成 {other:±} 就平了。",
    ),
    "game.unknown": ("There is no game #{id}.", "没有第 {id} 场。"),
    "game.undone": (
        "Game #{id} was undone. This command enters it again, as a new game:\n{line}",
        "第 {id} 场已撤销。用这条命令可以把它重新录入为新的一场：\n{line}",
    ),
    "game.rules_undone": (
        "The original taxes came from rules that have since been undone. Discard this edit and start it again.",
        "原税额依据的规则已被撤销。请放弃这次修改，重新开始。",
    ),
    "game.absent": ("{name} is not in this game.", "{name} 不在这一场里。"),
    "game.already_deleted": ("Game #{id} is already deleted.", "第 {id} 场已经删除了。"),
    "game.not_deleted": ("Game #{id} is not deleted.", "第 {id} 场没有被删除。"),
    "game.edit_deleted": (
        "Game #{id} is deleted. Restore it before editing it.",
        "第 {id} 场已删除，请先恢复再修改。",
    ),
    "game.duplicate": (
        "The same game is already saved on {day}, as #{id}. Is this a duplicate?",
        "{day} 已经保存过完全相同的一场（第 {id} 场），是不是重复了？",
    ),
    "game.changed_since": (
        "{who} has changed game #{id} since you began. Saving replaces that version, shown here as the “before”.",
        "你开始修改之后，{who} 改动了第 {id} 场。保存会覆盖那个版本（即下面箭头前的数字）。",
    ),
    "game.large_water": (
        "Water of {water:,} is unusually large beside losses of {losses:,}.",
        "water {water:,} 偏大（本场共输 {losses:,}）。",
    ),
    "draft.saved": (
        "This draft is already saved, as game #{id}. It was not saved again.",
        "这份草稿已经存为第 {id} 场，没有重复保存。",
    ),
    "player.unknown": ("There is no player called “{text:short}”.", "没有叫“{text:short}”的玩家。"),
    "player.unknown_similar": (
        "There is no player called “{text:short}”. Did you mean {names}?",
        "没有叫“{text:short}”的玩家。是不是 {names}？",
    ),
    "player.similar": (
        "The new player {name} has a name like {names}.",
        "新玩家 {name} 与 {names} 名字相近。",
    ),
    "player.is_archived": ("{name} is archived.", "{name} 已归档。"),
    "player.taken": (
        "“{text}” already means {name}. If they are one person, merge them.",
        "“{text}”已经是 {name} 的名字或别名。如果是同一个人，请用合并。",
    ),
    "player.no_alias": ("“{text:short}” is not an alias of {name}.", "“{text:short}”不是 {name} 的别名。"),
    "player.same": ("Both names already mean {name}.", "这两个名字本来就都是 {name}。"),
    "player.met": (
        "{one} and {other} cannot be merged: both played in {count:game|games}, such as #{id}. Deleted games count.",
        "不能合并 {one} 和 {other}：两人同场 {count} 次（如第 {id} 场，已删除的也算）。",
    ),
    "ledger.read_only": (
        "This is read-only: nothing can be changed, imported or exported.",
        "当前是只读模式，不能修改、导入或导出。",
    ),
    "ledger.stale": (
        "The ledger changed meanwhile, so nothing was saved. Try again.",
        "账本刚被改动过，本次没有保存，请重试。",
    ),
    "ledger.stale_again": (
        "The ledger changed meanwhile, so nothing was saved yet. Here is the preview again.",
        "账本在此期间有变动，本次尚未保存。下面是最新的预览。",
    ),
    "file.locked": (
        "Another program has the ledger locked, so try again in a moment: {path}",
        "账本正被另一个程序锁定，请稍后再试：{path}",
    ),
    "file.full": (
        "The disk is full or cannot be written to, so nothing was written: {path}",
        "磁盘已满或无法写入，没有写入任何内容：{path}",
    ),
    "file.permission": (
        "You lack permission for this file or its folder: {path}",
        "没有这个文件或所在文件夹的权限：{path}",
    ),
    "file.damaged": (
        "The ledger is damaged and was left untouched; `pokerledger recover` puts a backup in its place: {path}",
        "账本已损坏，未作任何改动；可用 `pokerledger recover` 从备份恢复：{path}",
    ),
    "file.foreign": (
        "This is not a pokerledger ledger, or is damaged past recognition, and was left untouched: {path}",
        "这不是 pokerledger 账本（或已损坏到无法识别），未作任何改动：{path}",
    ),
    "file.newer": (
        "This ledger is from a newer pokerledger (format {found}; this one knows {known}), so upgrade to open it: {path}",
        "这个账本来自更新的版本（格式 {found}，本程序只支持到 {known}），请先升级：{path}",
    ),
    "file.unfinished": (
        "A write was left unfinished; someone with write access must open the ledger once to undo it: {path}",
        "上次写入没有完成，需要有写权限的人打开一次账本来回滚：{path}",
    ),
    "file.missing": ("There is no such file or folder: {path}", "找不到文件或文件夹：{path}"),
    "file.folder": ("This is a folder, not a file: {path}", "这是文件夹，不是文件：{path}"),
    "file.other": ("The file could not be used ({why}): {path}", "无法使用这个文件（{why}）：{path}"),
    "file.exists": (
        "This file already exists; add --overwrite to replace it: {path}",
        "文件已存在，如需覆盖请加 --overwrite：{path}",
    ),
    "file.is_ledger": ("That is the ledger itself: {path}", "这是账本文件本身：{path}"),
    "backup.failed": (
        "The change is saved, but today's backup could not be written: {path}",
        "改动已保存，但今天的备份没写成：{path}",
    ),
    "ledger.none": ("There is no ledger here yet: {path}", "这里还没有账本：{path}"),
    "ledger.missing": (
        "The ledger is missing. `pokerledger recover BACKUP` brings it back. Backups are in {path}",
        "账本文件不见了，可用 `pokerledger recover 备份文件` 恢复。备份在 {path}",
    ),
    "ledger.created": ("A new ledger was started: {path}", "已新建账本：{path}"),
    "check.storage": ("The file is damaged: {detail:short}", "文件损坏：{detail:short}"),
    "check.log": ("The change log does not end at the ledger's revision.", "日志与账本的版本号对不上。"),
    "check.advice": (
        "`pokerledger recover` puts a backup in the ledger's place. Backups are in {path}",
        "可用 `pokerledger recover` 从备份恢复。备份在 {path}",
    ),
    "check.no_start": (
        "There are money entries, but no record of tracking having started.",
        "账本里有欠款记录，却没有开始记欠款的记录。",
    ),
    "check.two_tables": ("More than one table is open.", "同时有不止一张牌桌开着。"),
    "recover.unsound": (
        "This backup has faults of its own, so nothing was changed: {path}",
        "这个备份本身有问题，未作任何改动：{path}",
    ),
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
        "at column {column}: {name} takes a value, then each bound with its rate, then the rate for the rest: {name}(taxable, 300, 5%, 600, 12%, 20%). Write 1000 without a comma.",
        "第 {column} 个字符处：{name} 先写一个量，再写每档的上限和税率，最后写其余部分的税率，如 {name}(应税额, 300, 5%, 600, 12%, 20%)。数字里不要加逗号。",
    ),
    "formula.order": (
        "at column {column}: the bound “{text:short}” is not above the one before it{case}. Bounds go from low to high.",
        "第 {column} 个字符处：上限“{text:short}”不大于前一档{case}。各档要从小到大排列。",
    ),
    "formula.undefined": (
        "at column {column}: “{text:short}” has no value{case}.",
        "第 {column} 个字符处：“{text:short}”算不出结果{case}。",
    ),
    "formula.huge": (
        "at column {column}: “{text:short}” is too large{case}; the limit is {limit} digits.",
        "第 {column} 个字符处：“{text:short}”太大{case}，最多 {limit} 位。",
    ),
    "formula.commas": (
        "at column {column}: write decimals with a point, as 0.25, and part values with commas or with "
        "semicolons, not both.",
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
        "“{text:short}” is no surcharge. Give each history once, with a rate from 0 to 1: 2000:0.10,3000:0.15",
        "“{text:short}”不是有效的加征档位。每档写一次，税率在 0 到 1 之间，如 2000:0.10,3000:0.15",
    ),
    "rules.pays_less": (
        "Winning more would pay less: at history {history:,}, a win of {less:,} keeps {kept:,} but {more:,} keeps only {net:,}.",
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
        "There are {count:,} surcharges; the limit is {limit}. A rate that grows with history can be a formula.",
        "加征有 {count:,} 档，最多 {limit} 档。随历史总计连续变化的税率可以写成公式。",
    ),
    "undo.nothing": ("There is no change to undo.", "没有可以撤销的改动。"),
    "redo.nothing": ("There is nothing to redo.", "没有可以重做的改动。"),
    "redo.saved_since": (
        "The last undo can no longer be redone, because something was saved after it: {what}, by {who} on {when}.",
        "上次撤销之后又保存过改动（{who} 在 {when} 的“{what}”），所以不能重做了。",
    ),
    "redo.too_little": (
        "The last undo ({what}, by {who} on {when}) was made by an older pokerledger, which kept too little to redo it.",
        "上次撤销（{who} 在 {when} 撤销的“{what}”）是旧版本做的，留下的信息不足以重做。",
    ),
    "redo.enter_again": (
        "To enter game #{id} again, press g on the log, or run `pokerledger show {id}`.",
        "要重新录入第 {id} 场，请在日志页按 g，或运行 `pokerledger show {id}`。",
    ),
    "undo.recovery": (
        "The latest change is a recovery from a backup, by {who} on {when}, and undo stops there. To take it back, give `pokerledger recover` the file that was set aside.",
        "最近一次改动是 {who} 在 {when} 从备份恢复，撤销到此为止。如需退回，请用 `pokerledger recover` 恢复当时另存的文件。",
    ),
    "undo.too_little": (
        "Nothing was changed. The latest change ({what}, by {who} on {when}) was saved by an older pokerledger, whose log holds too little to undo it. Correct it by hand, or use `pokerledger recover`.",
        "未作任何改动。最近一次改动（{who} 在 {when} 的“{what}”）是旧版本保存的，日志里的信息不足以撤销。请手动改回，或用 `pokerledger recover` 从备份恢复。",
    ),
    "slip.held_rate": (
        "The rate comes to 100% or more for most wins, and is held at 100%.",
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
        "The {setting} is below 0 for most wins, and is held at 0. Is a sign or a subtraction the wrong way round?",
        "多数盈利算出的{setting}小于 0，只能按 0 计。是不是正负号或减法写反了？",
    ),
    "slip.negative_subsidy": (
        "The {setting} is below 0 for most losses, and is held at 0. Write it as a positive amount: loss is positive, where gross and history are negative.",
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
        "This normal tax does not use rate, so neither the rate nor any surcharge has an effect.",
        "这个正常税额公式没有用到税率 rate，动态税率和加征都不起作用。",
    ),
}
