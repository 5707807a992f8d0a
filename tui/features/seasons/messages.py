"""These are the messages of the seasons feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "action.season_start": ("New season", "新赛季"),
    "action.season_rename": ("Rename a season", "赛季改名"),
    "action.season_remove": ("Remove a season", "删除赛季"),
    "seasons.title": ("Seasons", "赛季"),
    "season.about": (
        "A season lasts until the next one starts, and has its own standings. Taxes are still based on all earlier games.",
        "一个赛季从开始那天算到下个赛季之前，有自己的榜单。税额仍按全部历史计算。",
    ),
    "season.name_hint": ("such as Spring 2027", "如 2027 春季"),
    "season.none_flag": (
        "No seasons yet. Start one with: pokerledger seasons start NAME",
        "还没有赛季。要开始一个，请运行：pokerledger seasons start 名字",
    ),
    "season.unknown": (
        "There is no season called “{text:short}”. The seasons are {names}.",
        "没有叫“{text:short}”的赛季。现有的是 {names}。",
    ),
    "season.unknown_none": (
        "There is no season called “{text:short}”. No season has been started yet.",
        "没有叫“{text:short}”的赛季：现在还没有赛季。",
    ),
    "season.same_name": (
        "There is already a season called {name}, from {day}.",
        "已有叫 {name} 的赛季，从 {day} 开始。",
    ),
    "season.same_start": (
        "The season {name} already starts on {day}.",
        "赛季 {name} 已经是从 {day} 开始的。",
    ),
    "season.holds": (
        "{name} has {count:game|games} so far.",
        "{name} 目前包含 {count} 场。",
    ),
    "season.games_stay": (
        "Its games are kept. They move to the previous season, if there is one.",
        "其中的场次都保留；前面还有赛季的话，就归入前一个赛季。",
    ),
    "season.ends": (
        "{name} then ends on {last}, with {count:game|games}.",
        "{name} 随之在 {last} 结束，共 {count} 场。",
    ),
    "season.takes": (
        "{count:game|games} will move out of {name}. To leave them there, start on a later day.",
        "有 {count} 场会从 {name} 移到新赛季。要留在原赛季，请把开始日期往后改。",
    ),
    "season.far_off": ("{day} is more than a year from now.", "{day} 是一年多以后了。"),
    "season.removed": ("{name} (from {day}) is removed", "删除 {name}（{day} 开始）"),
    "season.no_tax": ("No taxes or totals will change.", "税额和总计都不变。"),
    "season.from": ("from {day}", "从 {day} 起"),
    "season.open": ("open", "未结束"),
    "season.final": ("Final standings, {first} to {last}", "最终排名：{first} 至 {last}"),
    "season.so_far": ("So far, from {first}", "暂时排名：{first} 起"),
    "column.from": ("From", "开始"),
    "column.to": ("To", "结束"),
    "do.standings": ("standings", "排名"),
    "do.start_season": ("start a season", "开始新赛季"),
    "do.copy_season": ("copy its summary", "复制赛季总结"),
    "do.remove_season": ("remove the season", "删除这个赛季"),
    "do.opens_on": ("open the leaderboard on this season", "榜单打开时显示本赛季"),
    "bar.start_season": ("start", "新赛季"),
    "command.seasons": ("List the seasons.", "列出赛季。"),
    "command.seasons.show": ("Show a season's standings and records.", "查看某个赛季的排名和纪录。"),
    "command.seasons.start": (
        "Start a season, which ends the one before.",
        "开始新赛季，上一个赛季随之结束。",
    ),
    "command.seasons.rename": ("Rename a season.", "给赛季改名。"),
    "command.seasons.remove": ("Remove a season. Its games stay.", "删除赛季，其中的场次保留。"),
    "option.seasons.start.date": ("Its first day; by default today.", "赛季的第一天，默认今天。"),
    "season.earlier": ("Past games", "旧赛季名"),
    "season.earlier_hint": ("a season name (optional)", "可不填"),
    "season.name_earlier": (
        "To give the {count:earlier game|earlier games} standings of their own, name that season too.",
        "之前的 {count} 场也可以算作一个赛季，给它起个名字即可。",
    ),
    "season.leaves_out": (
        "This leaves {count:earlier game|earlier games} in no season. To give them a season of their own, "
        "name it too, or start one later with an earlier date.",
        "之前的 {count} 场不属于任何赛季。可以同时给它们起个赛季名，也可以以后再补一个日期更早的赛季。",
    ),
    "season.none_earlier": (
        "The games before a season can be named only when it is the first season, and there are such "
        "games. Leave that name out.",
        "只有开始第一个赛季、且之前有场次时，才能给之前的场次起名。请去掉这个名字。",
    ),
    "season.takes_tonight": (
        "Tonight's game will move into {name}. To keep it out, start the season on {day}.",
        "今晚这场会算进 {name}。不想算进去，请让赛季从 {day} 开始。",
    ),
    "option.seasons.start.earlier": (
        "For the first season: also name the games before it.",
        "用于第一个赛季：同时给之前的场次起个赛季名。",
    ),
}
