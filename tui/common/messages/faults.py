"""These messages say what is wrong with an amount, a name, a game or a file."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "amount.missing": ("Type the amount.", "请输入金额。"),
    "amount.unreadable": ("“{text:short}” is not an amount.", "“{text:short}”不是有效的金额。"),
    "amount.fraction": (
        "“{text:short}” is a fraction. Amounts are whole numbers, and are never rounded.",
        "“{text:short}”带小数。金额必须是整数，不会自动取整。",
    ),
    "amount.too_large": ("{amount:,} is past the limit of ±{limit:,}.", "{amount:,} 超出了上限 ±{limit:,}。"),
    "amount.too_small": (
        "{amount:,} is too small. It must be at least {least}.",
        "{amount:,} 太小，不能小于 {least}。",
    ),
    "name.control": (
        "The name “{text:short}” contains a control character or text that is not UTF-8. Type it again.",
        "名字“{text:short}”含有控制字符或非 UTF-8 内容，请重新输入。",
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
        "The note contains a control character or text that is not UTF-8. Type it again.",
        "备注含有控制字符或非 UTF-8 内容，请重新输入。",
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
    "date.future": ("{day} is in the future.", "{day} 还没到，是将来的日期。"),
    "date.backwards": (
        "The period starts on {first}, after it ends on {last}.",
        "开始日期 {first} 晚于结束日期 {last}。",
    ),
    "game.too_few": (
        "A game needs at least {least} players, and this has {count}.",
        "一场至少要 {least} 人，现在只有 {count} 人。",
    ),
    "game.too_many": (
        "A game can have at most {limit} players, and this has {count}.",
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
        "The original taxes cannot be restored, because the rule change behind them was undone. Discard this edit and start it again.",
        "原税额依据的那次规则修改已被撤销，无法恢复。请放弃这次修改，重新开始。",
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
        "{who} has changed game #{id} since you began. The figures before the arrows are theirs, and saving will replace them.",
        "你开始修改之后，{who} 改动了第 {id} 场。箭头前是对方改的数字，保存后会被覆盖。",
    ),
    "game.large_water": (
        "Water of {water:,} is unusually large for a game whose losses total {losses:,}.",
        "water {water:,} 偏大（本场共输 {losses:,}）。",
    ),
    "player.unknown": ("There is no player called “{text:short}”.", "没有叫“{text:short}”的玩家。"),
    "player.unknown_similar": (
        "There is no player called “{text:short}”. Did you mean {names}?",
        "没有叫“{text:short}”的玩家。是不是 {names}？",
    ),
    "player.similar": (
        "The new player {name} has a name like {names}. Check that it is not a typo.",
        "新玩家 {name} 与 {names} 名字相近，请确认没有打错。",
    ),
    "player.is_archived": ("{name} is archived.", "{name} 已归档。"),
    "player.taken": (
        "“{text}” already means {name}. If they are the same person, merge them.",
        "“{text}”已经是 {name} 的名字或别名。如果是同一个人，请用合并。",
    ),
    "player.no_alias": ("“{text:short}” is not an alias of {name}.", "“{text:short}”不是 {name} 的别名。"),
    "player.same": ("Both names already mean {name}.", "这两个名字本来就都是 {name}。"),
    "player.met": (
        "{one} and {other} cannot be merged: both played in {count:game|games}, such as #{id}. This includes deleted games.",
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
        "The ledger changed meanwhile, so nothing was saved yet. Here is the updated preview.",
        "账本刚被改动过，本次尚未保存。下面是最新的预览。",
    ),
    "ledger.none": ("There is no ledger here yet: {path}", "这里还没有账本：{path}"),
    "ledger.missing": (
        "The ledger is missing. To restore it from a backup, run `pokerledger recover BACKUP`. Backups are in {path}",
        "账本文件不见了，可用 `pokerledger recover 备份文件` 恢复。备份在 {path}",
    ),
    "ledger.created": ("A new ledger was started: {path}", "已新建账本：{path}"),
    "file.locked": (
        "Another program has the ledger locked, so try again in a moment: {path}",
        "账本正被另一个程序锁定，请稍后再试：{path}",
    ),
    "file.full": (
        "The disk is full or cannot be written to, so nothing was written: {path}",
        "磁盘已满或无法写入，没有写入任何内容：{path}",
    ),
    "file.permission": (
        "You do not have permission to use this file or its folder: {path}",
        "没有这个文件或所在文件夹的权限：{path}",
    ),
    "file.damaged": (
        "The ledger is damaged and was left untouched. Run `pokerledger recover` to replace it with a backup: {path}",
        "账本已损坏，未作任何改动；可用 `pokerledger recover` 从备份恢复：{path}",
    ),
    "file.foreign": (
        "This is not a pokerledger ledger, or it is damaged too badly to recognise. It was left untouched: {path}",
        "这不是 pokerledger 账本（或已损坏到无法识别），未作任何改动：{path}",
    ),
    "file.newer": (
        "This ledger is from a newer pokerledger. It has format {found}, and this version reads up to {known}. Upgrade to open it: {path}",
        "这个账本来自更新的版本（格式 {found}，本程序只支持到 {known}），请先升级：{path}",
    ),
    "file.unfinished": (
        "A save was left unfinished. Someone with write access must open the ledger once to undo it: {path}",
        "上次保存没有完成，需要有写权限的人打开一次账本，把它撤回：{path}",
    ),
    "file.missing": ("There is no such file or folder: {path}", "找不到文件或文件夹：{path}"),
    "file.folder": ("This is a folder, not a file: {path}", "这是文件夹，不是文件：{path}"),
    "file.other": ("The file could not be used ({why}): {path}", "无法使用这个文件（{why}）：{path}"),
    "file.exists": (
        "This file already exists; add --overwrite to replace it: {path}",
        "文件已存在，如需覆盖请加 --overwrite：{path}",
    ),
    "file.is_ledger": (
        "That is the ledger itself, so choose another file: {path}",
        "这是账本文件本身，请换一个文件：{path}",
    ),
    "backup.failed": (
        "The change is saved, but today's backup could not be written: {path}",
        "改动已保存，但今天的备份没写成：{path}",
    ),
    "player.named_twice": ("{name} is named twice.", "{name} 写了两次。"),
    "game.did_not_play": ("That player has no result in game #{id}.", "这位玩家没有参加第 {id} 场。"),
}
