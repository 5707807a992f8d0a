"""These are the messages of the members' page and its link, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "page.title": ("Poker ledger", "牌局账本"),
    "page.offline": (
        "The host cannot be reached, so these figures may be out of date.",
        "暂时连不上主机，下面的数字可能不是最新的。",
    ),
    "page.link_ended": (
        "This link no longer works. Ask the ledger's host for the new one.",
        "这个链接已失效，请向管理员要新的。",
    ),
    "page.missing": (
        "The ledger's file is missing, so there is nothing to show. Please tell the ledger's host.",
        "找不到账本文件，暂时无法显示。请告诉管理员。",
    ),
    "page.locked": (
        "The ledger is busy just now. This page will show it in a moment.",
        "账本正忙，稍后会自动显示。",
    ),
    "page.damaged": (
        "The ledger cannot be read, and may be damaged. Please tell the ledger's host.",
        "账本读不出来，可能已损坏。请告诉管理员。",
    ),
    "page.no_games": ("No game has been recorded yet.", "还没有记录任何场次。"),
    "page.i_am": ("I am", "我是"),
    "page.choose_yourself": ("choose your name", "点这里选出自己"),
    "page.me": ("Me", "我"),
    "page.save_picture": ("Save picture", "保存图片"),
    "page.picture": ("A picture of this part of the page", "本页这部分内容的图片"),
    "page.long_press": ("Press and hold the picture to save or send it.", "长按图片即可保存或发送。"),
    "page.close": ("Close", "关闭"),
    "page.tax": ("{gross:±}, tax {tax:,}", "{gross:±}，税 {tax:,}"),
    "page.subsidy": ("{gross:±}, subsidy {tax:,}", "{gross:±}，补贴 {tax:,}"),
    "page.see_player": ("See {name}'s standing", "查看 {name} 的战绩"),
    "page.tap_a_result": ("Tap a result to see how its tax came about.", "点任意一行，看税额是怎么算的。"),
    "page.left": (
        "left; in {bought:,}, pre-tax {gross:±}; provisional",
        "已离桌，买入 {bought:,}，税前 {gross:±}，暂定",
    ),
    "page.buy_ins": ("{count:buy-in|buy-ins}", "买入 {count} 次"),
    "page.how_it_adds_up": ("How each person's figure adds up", "每个人的数是怎么来的"),
    "page.games": ("{count:game|games}", "{count:,} 场"),
    "page.rules_change": (
        "These are today's rules. They change on {day}.",
        "以下是今天适用的规则，{day} 起有变更。",
    ),
    "page.made": ("These figures are from {time}.", "以上是 {time} 的数据。"),
    "page.live": ("This page updates by itself.", "本页会自动更新。"),
    "page.kitty": ("The kitty", "公账"),
    "page.kitty_about": (
        "The kitty is the group's own money, which the treasurer holds. Water and taxes go in, and "
        "subsidies and the group's expenses come out. So it differs from the tax pool, which counts only "
        "taxes and subsidies, since the first game.",
        "公账是大家共有的钱，由管账人保管：water 和税进公账，补贴和公共开销从公账出。"
        "税池只算从第一场起的税和补贴，所以两个数不一样。",
    ),
    "page.up_to": ("Up to {day}", "截至 {day}"),
}
