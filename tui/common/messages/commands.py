"""These messages are the help and the usage errors that all commands share."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "confined.command": (
        "You may not run `{text}` over this connection. Ask the ledger's host.",
        "你不能通过这个连接运行 `{text}`，请找主机的主人。",
    ),
    "confined.option": (
        "{text} cannot be used over this connection. You can only use this one ledger, under your own name.",
        "远程连接时不能用 {text}：你只能以自己的名字使用这一个账本。",
    ),
    "confined.path": (
        "This connection can open no files on the host. Use `-` with a file on your own machine instead:\n"
        "ssh HOST import - --yes < games.csv\n"
        "ssh HOST export - --format xlsx > ledger.xlsx",
        "这个连接不能读写主机上的文件。请用 `-` 和你自己电脑上的文件：\n"
        "ssh 主机 import - --yes < games.csv\n"
        "ssh 主机 export - --format xlsx > ledger.xlsx",
    ),
    "confined.quotes": ("A quotation mark in the command is not closed.", "命令里有引号没有配对。"),
    "cli.usage": ("Usage:", "用法："),
    "cli.commands": ("Commands:", "命令："),
    "cli.options": ("Options:", "选项："),
    "cli.see_help": ("See `{command} --help`.", "详见 `{command} --help`。"),
    "cli.no_command": (
        "There is no command “{text:short}”. The commands are {names}.",
        "没有“{text:short}”这个命令。可用的有 {names}。",
    ),
    "cli.no_option": ("There is no option {text:short}.", "没有 {text:short} 这个选项。"),
    "cli.option_value": (
        "{name} needs a value and has none, or was given one that it does not take.",
        "{name} 后面缺少取值，或者带了不该带的取值。",
    ),
    "cli.missing": ("{name} is missing.", "缺少 {name}。"),
    "cli.choice": ("{name} must be one of {names}.", "{name} 只能是 {names}。"),
    "cli.extra": ("Too many arguments {text:short}.", "有多余的参数 {text:short}。"),
    "cli.not_id": ("“{text:short}” is not a game's number.", "“{text:short}”不是场次编号。"),
    "cli.pair": (
        "“{text:short}” should be NAME=AMOUNT, like Ann=300.",
        "“{text:short}”应写成 名字=金额，如 阿明=300。",
    ),
    "cli.water_option": (
        "“water” is reserved and cannot be a player. Use --water to enter it.",
        "“water”是保留字，不能当作玩家。请用 --water 填写。",
    ),
    "cli.save": ("Save?", "保存吗？"),
    "cli.overwrite": ("That file exists. Overwrite it?", "文件已存在，覆盖吗？"),
    "cli.declined": ("Not saved.", "没有保存。"),
    "cli.dry_run": ("Dry run: nothing was saved.", "仅预览，没有保存。"),
    "cli.no_terminal": (
        "Not saved: there is no terminal to ask on. Add --yes to confirm, or --dry-run to preview.",
        "没有保存：没有终端，无法确认。确认请加 --yes，只预览请加 --dry-run。",
    ),
    "cli.interrupted": ("Interrupted.", "已中断。"),
    "cli.crashed": (
        "pokerledger ran into an unexpected error ({why}). Run `pokerledger check` to check the ledger, or set POKERLEDGER_DEBUG=1 to see the details.",
        "pokerledger 遇到意外错误（{why}）。可用 `pokerledger check` 检查账本；设置 POKERLEDGER_DEBUG=1 可查看详情。",
    ),
    "cli.ssh_hint": (
        "The app needs a terminal. Over SSH, use: ssh -t HOST pokerledger",
        "完整界面需要终端。通过 SSH 请用：ssh -t 主机 pokerledger",
    ),
    "cli.not_entry": ("“{text:short}” is not an entry's number.", "“{text:short}”不是记录编号。"),
    "command.root": (
        "A home-game poker ledger. With no command, it opens the app.",
        "家庭牌局账本。不带命令时打开完整界面。",
    ),
    "command.demo": ("Try the app with made-up games that are not kept.", "用临时的示例数据打开界面。"),
    "command.completion": (
        'Print the script for Tab completion.\nIn ~/.bashrc: eval "$(pokerledger completion bash)"',
        '输出 Tab 补全脚本。\n在 ~/.bashrc 里加上：eval "$(pokerledger completion bash)"',
    ),
    "option.member": (
        "For a forced SSH command: act as this member, on this ledger and nothing else.",
        "用于 SSH 强制命令：以这位成员的身份，只使用这个账本。",
    ),
    "option.season": ("Only this season.", "只看这个赛季。"),
    "option.help": ("Show this help.", "显示本帮助。"),
    "option.version": ("Show the version.", "显示版本。"),
    "option.db": ("The ledger file (or POKERLEDGER_DB).", "账本文件（或用 POKERLEDGER_DB）。"),
    "option.lang": ("The language (or POKERLEDGER_LANG).", "语言（或用 POKERLEDGER_LANG）。"),
    "option.read-only": ("Look, but change nothing.", "只读，不做任何改动。"),
    "option.json": ("Print one JSON value.", "输出 JSON。"),
    "option.yes": ("Confirm without asking.", "不询问，直接确认。"),
    "option.dry-run": ("Stop after the preview.", "只预览，不保存。"),
    "option.retax-later": (
        "Also recalculate the later games that this affects.",
        "同时重算受影响的后续场次。",
    ),
    "option.from": ("From this date.", "从这一天起。"),
    "option.to": ("Up to this date.", "到这一天止。"),
    "option.last": ("Only the last N.", "只看最近 N 条。"),
    "option.chat": ("As plain text for a chat.", "输出适合发到群里的文字。"),
    "option.date": (
        "The game's date. For a new game the default is today, or yesterday before 06:00.",
        "场次日期。新场次默认今天，06:00 之前算前一天。",
    ),
    "option.note": ("A note.", "备注。"),
    "option.from-game": ("Start at this game.", "从这一场开始。"),
    "option.theme": ("The app's colours. The choice is remembered.", "界面主题，会记住。"),
    "option.wins": ("The colour of a win. The choice is remembered.", "赢钱用什么颜色，会记住。"),
    "option.no-mouse": (
        "Turn off taps and the mouse, so that you can select text.",
        "关闭鼠标和触控，以便在终端里选取文字。",
    ),
    "option.by": ("Who paid for it; the treasurer if not given.", "谁垫付的，默认是管账人。"),
    "option.clear-manual": (
        "Also remove the manual mark from taxes that match the new rules.",
        "与新规则吻合的税额，同时去掉“手动”标记。",
    ),
    "job.record": ("Record games:", "记账："),
    "job.look": ("Standings and money:", "排名和欠款："),
    "job.poker": ("At the table:", "牌桌工具："),
    "job.house": ("Players, seasons and rules:", "玩家、赛季和规则："),
    "job.share": ("Share it:", "共享："),
    "job.keep": ("Files and upkeep:", "文件和维护："),
    "job.start": ("Getting started:", "上手："),
    "cli.line": ("  {line}", "  {line}"),
}
