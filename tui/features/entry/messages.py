"""These are the messages of the entry feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "saved.game": ("Saved: game #{id}.", "已保存：第 {id} 场。"),
    "column.rule": ("Rule", "规则"),
    "column.counted": ("Counted", "实点"),
    "column.share": ("Share", "分摊"),
    "column.adjusted": ("Adjusted", "调整后"),
    "rule.subsidy": ("subsidy", "亏损补贴"),
    "rule.none": ("–", "–"),
    "rule.exempt": ("exempt", "免税资格"),
    "rule.allowance": ("allowance", "免税额内"),
    "rule.capped": ("very high", "超高收入"),
    "rule.normal": ("normal", "正常税额"),
    "rule.manual": ("manual", "手动"),
    "action.add": ("New game", "新场次"),
    "action.edit": ("Edit game", "修改场次"),
    "preview.new_players": ("New to the ledger: {names}", "新玩家：{names}"),
    "do.remainder": ("remainder", "补平"),
    "do.search": ("find a name", "找人"),
    "do.discard": ("discard what is typed", "放弃已输入的内容"),
    "do.take_over": ("take over that draft", "接手那份草稿"),
    "do.new_instead": ("start a new game and keep this edit for later", "先录新场次，这份修改留着"),
    "do.recalculate": ("recalculate", "自动重算"),
    "do.adjust": ("adjust by hand", "手动调整"),
    "do.original": ("original tax", "恢复原税额"),
    "do.undo_typing": ("undo typing", "撤销输入"),
    "entry.off": ("off by {gap:±}", "差 {gap:±}"),
    "entry.balanced_now": ("balanced ✓", "已平 ✓"),
    "entry.needs": ("needs {least} players", "至少 {least} 人"),
    "entry.negative_water": ("water is negative", "water 是负数"),
    "entry.unreadable": ("an amount is unclear", "有金额没写对"),
    "entry.name": ("Name", "名字"),
    "entry.added": (
        "“{name}” is a new player. If that was a typo, leave the amount blank.",
        "“{name}”是新玩家。打错了的话，金额留空即可。",
    ),
    "entry.choose": ("Choose with ↑↓, then Enter.", "请用 ↑↓ 选择，再按回车。"),
    "entry.guessed": ("“{text}” was taken to mean {name}.", "已把“{text}”认作 {name}。"),
    "entry.balanced": (
        "{name}: {amount:±} was filled in by the = key.",
        "{name} 的 {amount:±} 是用 = 自动补平的。",
    ),
    "entry.unread_line": (
        "Left out, as it is not clearly a name and an amount: {text:short}",
        "认不出名字和金额，未填入：{text:short}",
    ),
    "entry.pasted_twice": (
        "Left out, because it repeats an earlier line: {text:short}",
        "与前面粘贴的重复，未填入：{text:short}",
    ),
    "entry.resumed": (
        "This is your unfinished game of {day}. To discard it and start again, press Ctrl+D or use the ? menu.",
        "这是 {day} 还没录完的场次。想放弃并重新开始，请按 Ctrl+D，或按 ? 选择放弃。",
    ),
    "entry.resumed_edit": (
        "This is your unfinished edit of game #{id} ({day}). Press Ctrl+D to discard it, or Ctrl+N to enter a new game first. Both are in the ? menu.",
        "第 {id} 场（{day}）上次还没改完。按 Ctrl+D 放弃修改，或按 Ctrl+N 先录新场次，也可以按 ? 选择。",
    ),
    "entry.again": (
        "These are the figures of game #{id}, which was undone. Saving adds them as a new game and recalculates the taxes.",
        "这是已撤销的第 {id} 场的数字。保存后是新的一场，税额重新计算。",
    ),
    "entry.finish_first": (
        "Save or discard it first, and then choose game #{id} again.",
        "请先保存或放弃这一场，再重新选择第 {id} 场。",
    ),
    "entry.elsewhere": (
        "Another window has an unfinished game. If it lost its connection, press Ctrl+T or use the ? menu to continue that game here.",
        "另一个窗口有没录完的场次。如果那边已掉线，可按 Ctrl+T 接手，或按 ? 选择接手。",
    ),
    "entry.not_stored": (
        "Your draft cannot be stored, so what you type will be lost if the connection drops. {why}",
        "草稿存不下来，掉线会丢失输入的内容。{why}",
    ),
    "entry.discard_ask": ("Discard what you have typed?", "放弃已输入的内容？"),
    "entry.keep": ("keep it", "保留"),
    "entry.discarded": ("Discarded.", "已放弃。"),
    "entry.saved_differently": (
        "Another window already saved this draft as game #{id}, with different figures. If yours is a separate game, preview it again to save it.",
        "另一个窗口已把这份草稿存为第 {id} 场，但数字和这里的不同。如果这确实是另一场，请重新预览后保存。",
    ),
    "entry.tax_choices": ("Taxes:", "税额："),
    "entry.adjust_how": (
        "A tax you change is marked manual. A negative one is a subsidy.",
        "改过的税额会标为手动。负数表示补贴。",
    ),
    "entry.guide": ("How to enter a game", "怎么录入"),
    "entry.help": (
        "Type a name and press Enter, then the amount and Enter. Leave it blank for someone who did not play, or type 0 if they broke even.\n"
        "Enter moves down a row. On the water row it opens the preview. The date and note are at the top.\n"
        "An amount can be a sum, such as 850-500-500.\n"
        "Typing in a filled cell replaces it. Press → first to add to it, or Ctrl+Z to undo.\n"
        "You can paste lines such as “Ann +500” or “Bo lost 200”.",
        "输入名字后按回车，再输入金额按回车。没参加的留空，打平的填 0。\n"
        "按回车到下一行，在 water 行按回车进入预览。日期和备注在最上面。\n"
        "金额可以写算式，如 850-500-500。\n"
        "在已填的格子里输入会覆盖原数，先按 → 就能接着写。按 Ctrl+Z 撤销。\n"
        "也可以直接粘贴多行战绩，如“阿明 +500”“李四 输了200”。",
    ),
    "entry.hint": ("Type the amount, then Enter.", "输入金额，再按回车。"),
    "entry.hint_text": ("Enter moves on to the players.", "按回车往下，到玩家那几行再填金额。"),
    "entry.hint_water": ("Enter here opens the preview.", "在这一行按回车进入预览。"),
    "entry.hint_filled": ("Typing replaces this; → adds to it.", "直接输入会覆盖；按 → 可接着写。"),
    "entry.hint_replaced": ("Was {text:short}; ^z brings it back.", "原为 {text:short}，按 ^z 恢复。"),
    "entry.water_cannot_balance": (
        "Water cannot balance this: the wins are {gap:,} more than the losses, and water is never negative.",
        "water 补不平：赢的比输的多 {gap:,}，而 water 不能是负数。",
    ),
    "entry.left_out": ("{count} of the {total} lines were left out.", "{total} 行中有 {count} 行未填入。"),
    "entry.too_many_lines": (
        "The paste has {count:,} lines and the limit is {limit}, so none of it was used.",
        "粘贴了 {count:,} 行，但一次最多 {limit} 行，所以都没有填入。",
    ),
    "entry.too_many_amounts": (
        "The paste has {count} amounts, but there are only {rows:row|rows} from here down, so none of it was used.",
        "粘贴了 {count} 个金额，但从这里往下只有 {rows} 行，所以都没有填入。",
    ),
    "entry.name_hint": ("type one to jump to it", "输入名字或拼音即可跳转"),
    "entry.replaced": (
        "The paste replaced the amounts of {names}. Press Ctrl+Z to bring them back.",
        "粘贴覆盖了 {names} 原来的金额，按 Ctrl+Z 可以恢复。",
    ),
    "entry.game_gone": (
        "Game #{id} is no longer in the ledger, so this edit cannot be saved. Press Ctrl+D to discard it or Ctrl+N to start a new game, or use the ? menu.",
        "第 {id} 场已不在账本里，这份修改无法保存。按 Ctrl+D 放弃，或按 Ctrl+N 记新的一场，也可以按 ? 选择。",
    ),
    "entry.table_open": (
        "A table is open. Closing it records its game, so do not enter that game here too. Press Ctrl+O or use the ? menu to go to it.",
        "有牌桌正在进行，收桌时会自动记成一场，不用在这里再录。按 Ctrl+O 或按 ? 可以打开牌桌。",
    ),
    "miscount.over": ("The count is {gap:,} over", "差额：多了 {gap:,}"),
    "miscount.short": ("The count is {gap:,} short", "差额：少了 {gap:,}"),
    "miscount.edited": ("The game has been edited since.", "本场之后又修改过。"),
    "miscount.recount": ("Recount", "重新清点"),
    "miscount.water": ("Make it water", "记为 water"),
    "miscount.one": ("Give it to one player…", "算在一个人头上…"),
    "miscount.winners": ("Spread among the winners", "赢家按比例分摊"),
    "miscount.everyone": ("Spread among everyone", "所有人平均分摊"),
    "miscount.whose": ("Whose result should change by {by:±}?", "把 {by:±} 算在谁头上？"),
    "miscount.ways": (
        "Recount, give the gap to one player (--gap-to NAME), or spread it (--spread winners, --spread everyone). If the count is short, you can also record the gap as water (--water).",
        "请重新清点，或把差额算在一个人头上（--gap-to 名字），或由赢家分摊（--spread winners）、所有人分摊（--spread everyone）。如果是少了，也可以记为 water（--water）。",
    ),
    "miscount.two_ways": ("Give --spread or --gap-to, not both.", "--spread 和 --gap-to 只能用一个。"),
    "miscount.no_winners": (
        "Nobody won, so the gap cannot be spread among the winners.",
        "没有赢家，无法由赢家分摊。",
    ),
    "miscount.past_wins": (
        "The gap of {gap:,} is more than the total wins of {wins:,}, so the winners cannot cover it.",
        "差额 {gap:,} 比赢家一共赢的 {wins:,} 还多，分摊后会变成负数。",
    ),
    "miscount.shared": ("{gap}, taken by {names}", "{gap}，已调整 {names}"),
    "miscount.adjusted": ("{gap}. These are the adjusted amounts.", "{gap}，以下是调整后的数。"),
    "draft.saved": (
        "This draft is already saved, as game #{id}. It was not saved again.",
        "这份草稿已经存为第 {id} 场，没有重复保存。",
    ),
    "command.add": (
        "Record a game.\nExample: pokerledger add Ann=300 Bo=-200 Cy=-120 --water 20",
        "录入一场。\n例：pokerledger add 阿明=300 Bo=-200 小雨=-120 --water 20",
    ),
    "command.edit": (
        "Change a game.\nNAME= with no amount removes that player. Players you do not name are unchanged.",
        "修改一场。\n“名字=”表示移除该玩家；没提到的玩家不变。",
    ),
    "option.water": ("Money taken off the table.", "从桌上抽走的钱。"),
    "option.tax": (
        "Recalculate every tax, or restore the original ones.",
        "auto 自动重算，original 恢复原税额。",
    ),
    "option.set-tax": ("Adjust one tax by hand. Repeat for more.", "手动调整一笔税额，可多次使用。"),
    "option.spread": (
        "If the count is off, spread the gap among the winners, by their wins, or equally among everyone.",
        "对不上时分摊差额：winners 由赢家按比例，everyone 由所有人平均。",
    ),
    "option.gap-to": (
        "If the count is off, give the whole gap to this player.",
        "对不上时，差额全算在这位玩家头上。",
    ),
    "why.tie": (
        "Tie on history {history:,} ({names}): the exemption goes to {exempt}. Ties go to the lower "
        "pre-tax amount, then to whoever joined first.",
        "历史总计同为 {history:,}（{names}）：先比本场税前（低者优先），再比加入顺序，免税资格归 {exempt}。",
    ),
    "why.everyone": ("everyone", "所有人"),
    "entry.fill_in": ("fill in “{name}”", "填入“{name}”"),
}
