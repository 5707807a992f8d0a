"""These are the messages of the More tab, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "more.players": ("names, aliases, merging", "改名、别名、合并"),
    "more.seasons": ("start one, see past ones", "开新赛季、看往届"),
    "more.log": ("who changed what; undo", "谁改了什么、撤销"),
    "more.import": ("a spreadsheet or a chat", "表格或群聊记录"),
    "more.export": ("xlsx, CSV, JSON or a web page", "xlsx、CSV、JSON 或网页"),
    "more.backups": ("copies of the ledger", "备份和恢复账本"),
    "more.members": ("who may connect", "谁可以连接"),
    "more.appearance": ("appearance", "外观"),
    "more.language": ("切换到中文", "Switch to English"),
    "more.read_only": (
        "You can look at everything, but you cannot change the ledger.",
        "你可以查看所有内容，但不能修改账本。",
    ),
    "more.link": ("for the group's chat", "发到群里的网页"),
}
