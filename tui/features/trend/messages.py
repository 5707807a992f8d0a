"""These are the messages of the trend feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "trend.net": ("Running total, after tax", "税后累计趋势"),
    "trend.gross": ("Running total, before tax", "税前累计趋势"),
    "trend.subsidy": ("subsidy", "补贴线"),
    "trend.surcharge": ("tax +{extra}", "加征 {extra}"),
    "trend.help": (
        "To show or hide a player, type their capital letter or tap their name. Tap the chart to move the cursor.",
        "按大写字母或点图例，可以显示或隐藏对应玩家。点图表可以移动光标。",
    ),
    "do.toggle": ("show/hide", "显示/隐藏"),
    "do.everyone": ("everyone, or the usual few", "显示所有人 / 恢复默认"),
    "do.only": ("only the player picked", "只看选中的玩家"),
    "do.cursor": ("cursor", "光标"),
    "do.leap": ("move the cursor by many games", "光标一次移动多场"),
    "do.open_at_cursor": ("open the game at the cursor", "查看光标所在的场次"),
    "command.trend": ("Draw running totals.", "画出累计趋势图。"),
    "option.gross": ("Before tax.", "看税前。"),
    "do.other_trend": ("pre-tax or after-tax", "切换税前、税后"),
}
