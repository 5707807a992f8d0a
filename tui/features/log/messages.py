"""These are the messages of the log feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "column.total_moves": ("Total moves by", "总计变动"),
    "action.undo": ("Undo", "撤销"),
    "action.redo": ("Redo", "重做"),
    "log.none": ("Nothing has been saved yet.", "还没有任何记录。"),
    "log.undone": ("undone", "已撤销"),
    "log.title": ("Changes, newest first", "改动记录（最新在前）"),
    "log.pick_undone": ("Enter which game again?", "重新录入哪一场？"),
    "undo.own": (
        "This undoes your change of {when} ({who}): {what}. You can redo it until something else is saved.",
        "将撤销你（{who}）在 {when} 的改动：{what}。在保存别的改动之前可以重做。",
    ),
    "undo.anothers": (
        "This undoes someone else's change: {what}, by {who} on {when}. You can redo it until something else is saved.",
        "将撤销别人的改动：{who} 在 {when} 的“{what}”。在保存别的改动之前可以重做。",
    ),
    "undo.taxes": (
        "{taxes:tax goes|taxes go} back to the earlier amount in {count:game|games}, which changes the tax pool by {pool:±}.",
        "{count} 场中的 {taxes} 笔税额将改回原数，税池变动 {pool:±}。",
    ),
    "undo.keeps_stacks": (
        "The table opens again. Its stacks are kept for when you next close it.",
        "牌桌会重新打开，筹码数会保留到下次收桌。",
    ),
    "undo.done": ("Undone.", "已撤销。"),
    "undo.removes": ("{count:game is|games are} removed.", "将移除 {count} 场。"),
    "undo.parts": (
        "The two players are separate again, each with their own games and opening total.",
        "两位玩家将重新分开，各自的场次和期初总计都还原。",
    ),
    "undo.marks": (
        "{count:tax|taxes} will be marked manual again. No amount changes.",
        "{count:,} 笔税额将重新标为手动，金额都不变。",
    ),
    "undo.nothing": ("There is no change to undo.", "没有可以撤销的改动。"),
    "undo.recovery": (
        "Undo stops here, because {who} recovered the ledger from a backup on {when}. To reverse that, run `pokerledger recover` on the file that was set aside then.",
        "不能再往前撤销了：{who} 在 {when} 从备份恢复过账本。如需退回，请用 `pokerledger recover` 恢复当时另存的文件。",
    ),
    "undo.too_little": (
        "Nothing was changed. The latest change ({what}, by {who} on {when}) was saved by an older pokerledger, which recorded too little to undo it. Correct it by hand, or use `pokerledger recover`.",
        "未作任何改动。最近一次改动（{who} 在 {when} 的“{what}”）是旧版本保存的，日志里的信息不足以撤销。请手动改回，或用 `pokerledger recover` 从备份恢复。",
    ),
    "redo.own": (
        "This puts back what you ({who}) undid on {when}: {what}.",
        "将重做你（{who}）在 {when} 撤销的改动：{what}。",
    ),
    "redo.anothers": (
        "This puts back what someone else undid: {what}, undone by {who} on {when}.",
        "将重做别人撤销的改动：{who} 在 {when} 撤销的“{what}”。",
    ),
    "redo.taxes": (
        "{taxes:tax changes|taxes change} again in {count:game|games}, which changes the tax pool by {pool:±}.",
        "{count} 场中的 {taxes} 笔税额将再次改动，税池变动 {pool:±}。",
    ),
    "redo.done": ("Redone.", "已重做。"),
    "redo.returns": ("{count:game comes|games come} back.", "将恢复 {count} 场。"),
    "redo.joins": (
        "The two players become one again, with the games and opening totals of both.",
        "两位玩家将再次合并，场次和期初总计都合在一起。",
    ),
    "redo.marks": (
        "{count:tax|taxes} will no longer be marked manual. No amount changes.",
        "{count:,} 笔税额将不再标为手动，金额都不变。",
    ),
    "redo.nothing": ("There is nothing to redo.", "没有可以重做的改动。"),
    "redo.saved_since": (
        "The last undo can no longer be redone, because something was saved after it: {what}, by {who} on {when}.",
        "上次撤销之后又保存过改动（{who} 在 {when} 的“{what}”），所以不能重做了。",
    ),
    "redo.too_little": (
        "The last undo ({what}, by {who} on {when}) was made by an older pokerledger, which recorded too little to redo it.",
        "上次撤销（{who} 在 {when} 撤销的“{what}”）是旧版本做的，留下的信息不足以重做。",
    ),
    "redo.enter_again": (
        "To enter game #{id} again, open the log under More and use its menu, or run `pokerledger show {id}`.",
        "要重新录入第 {id} 场，请打开“更多”里的日志，在菜单中选择；或运行 `pokerledger show {id}`。",
    ),
    "do.older": ("show older", "更早的"),
    "do.details": ("more detail", "更多明细"),
    "do.undo_it": ("undo", "撤销"),
    "do.redo_it": ("redo", "重做"),
    "do.enter_again": ("put an undone game back in the grid", "把撤销的场次放回录入页"),
    "command.log": ("Show who changed what.", "查看谁改了什么。"),
    "command.redo": (
        "Redo the change that was last undone, if nothing was saved since. Repeat to redo more.",
        "重做最近撤销的改动，前提是之后没有保存过别的改动。重复执行可继续重做。",
    ),
    "command.undo": (
        "Take back the latest change; repeat to go further back.",
        "撤销最近一次改动，重复执行可继续往前撤销。",
    ),
    "option.full": ("Every detail of large changes.", "大批量改动也列出全部明细。"),
}
