"""These are the messages of the games feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "column.players": ("Players", "人数"),
    "column.winner": ("Winner", "大赢家"),
    "column.top_win": ("Won", "赢了"),
    "column.to_pool": ("To pool", "入税池"),
    "games.none": ("No deleted games.", "没有已删除的场次。"),
    "games.deleted": ("Deleted games", "已删除的场次"),
    "games.find": ("Go to", "跳到"),
    "games.find_hint": ("12 or 2026-03-06", "12 或 2026-03-06"),
    "games.live": ("Games, newest first", "场次（最新在前）"),
    "chat.kitty": ("water {water:,} · to the tax pool {pool:±}", "water {water:,} · 入税池 {pool:±}"),
    "action.delete": ("Delete game", "删除场次"),
    "action.restore": ("Restore", "恢复场次"),
    "log.tax": (" (tax {tax})", "（税 {tax}）"),
    "do.edit": ("edit", "修改"),
    "do.deleted_games": ("list the deleted games", "查看已删除的场次"),
    "do.live_games": ("list the games that count", "查看有效的场次"),
    "do.find": ("go to a game or date", "跳到某场或某天"),
    "command.games": ("List games, oldest first.", "从早到晚列出场次。"),
    "command.show": ("Show one game, and who pays whom.", "显示一场的明细和转账方案。"),
    "command.delete": ("Delete a game; it can be restored.", "删除一场（可恢复）。"),
    "command.restore": ("Bring a deleted game back.", "恢复已删除的场次。"),
    "option.deleted": ("List the deleted games instead.", "改为列出已删除的场次。"),
    "game.deleted": ("deleted", "已删除"),
    "game.live": ("counted", "有效"),
    "game.reasons": ("Why these taxes", "税额说明"),
    "game.title": ("Game #{id} · {day}", "第 {id} 场 · {day}"),
    "game.results": ("Results", "本场输赢"),
}
