"""These are the messages of the players feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "column.opening": ("Opening", "期初"),
    "column.aliases": ("Aliases", "别名"),
    "player.merging": ("{one} is merged into {other}.", "将 {one} 并入 {other}。"),
    "player.active": ("active", "在册"),
    "player.new": ("new player", "新玩家"),
    "player.entry_removed": ("{name} · entry taken off the roster", "{name} · 这一条从名单中移除"),
    "players.none": (
        "No players yet. They are added when you enter a game.",
        "还没有玩家。录入场次时会自动加入。",
    ),
    "players.merge_into": ("Merge {name} into whom?", "把 {name} 并入谁？"),
    "action.enrol": ("Add player", "添加玩家"),
    "action.rename": ("Rename player", "玩家改名"),
    "action.alias": ("Change aliases", "修改别名"),
    "action.archive": ("Archive player", "归档玩家"),
    "action.unarchive": ("Unarchive player", "取消归档"),
    "action.opening": ("Opening total", "期初总计"),
    "action.merge": ("Merge players", "合并玩家"),
    "do.add_player": ("add a player", "添加玩家"),
    "do.alias": ("add an alias", "添加别名"),
    "do.unalias": ("remove an alias", "删除别名"),
    "do.opening": ("set the opening total", "设置期初总计"),
    "do.archive": ("archive", "归档"),
    "do.unarchive": ("unarchive", "取消归档"),
    "do.merge": ("merge into another player", "合并到另一位玩家"),
    "about.add_player": (
        "A new name in a game is also added automatically.",
        "录入场次时输入新名字，也会自动加入。",
    ),
    "about.rename": ("The old name stays as an alias.", "原名会保留为别名。"),
    "about.alias": (
        "Another name that finds this player, when typing or importing.",
        "录入和导入时，用别名也能找到这位玩家。",
    ),
    "about.opening": (
        "The player's after-tax total from older records. It counts towards their history.",
        "从旧记录带入的税后总计，计入历史税后总计。",
    ),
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
    "option.players.opening.date": (
        "The last day that the total covers; today by default.",
        "这个总计统计到哪一天，默认今天。",
    ),
    "option.remove": ("Remove these aliases instead.", "改为删除这些别名。"),
}
