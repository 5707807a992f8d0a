"""The words that groups put at the top of a column, in Chinese and English."""

import re
from functools import lru_cache

from engine.names import name_key

_WORDS = {
    "date": "date day when gamedate sessiondate datetime timestamp playedon "
    "日期 时间 比赛日期 牌局日期 日期时间",
    "game": "game gameid gameno gamenumber game# session sessionid no # id "
    "场次 场次号 场次编号 局 局号 牌局 编号 序号",
    "player": "player players name names playername nickname who "
    "玩家 姓名 名字 昵称 选手 名称 玩家名 玩家姓名 牌友 成员",
    "gross": "gross pretax amount result profit profitloss profit/loss p/l p&l pnl winnings winloss "
    "win/loss score +/ 税前 税前金额 税前盈亏 金额 盈亏 输赢 战绩 结果 成绩 盈利 得分 积分",
    "net": "net netprofit netresult 净额 净赢 净胜 净盈亏",
    "after_tax": "aftertax 税后 税后金额 税后盈亏",
    "buy_in": "buyin buyins totalbuyin in invested lost 买入 总买入 买入金额 带入 上桌 上分 借码 输 水下",
    "rebuy": "rebuy rebuys addon addons topup 补码 补码次数 补买 加买 续买",
    "cash_out": "cashout cashouts out payout won 带出 兑出 兑现 退出 结算 剩余 离场 下桌 下分 赢 水上",
    "tax": "tax taxes 税 税额 税金 扣税",
    "manual": "manual manualtax 手动 手动税额",
    "water": "water rake 抽水 水钱 水",
    "note": "note notes comment comments remark remarks memo 备注 说明",
    "total": "total totals sum subtotal grandtotal balance history "
    "合计 总计 小计 总和 总额 累计 汇总 总盈亏 历史税后总计 余额",
    "opening": "opening openingtotal 期初 期初总计",
    "pool": "pool taxpool kitty 税池 公账",
    "statistic": "games count average avg mean check checksum diff rank wins winrate best worst "
    "场数 局数 人数 平均 场均 校验 差额 排名 名次 胜场 胜率",
    "aside": "weekday time location venue place stakes blinds 星期 周几 地点 盲注",
    "pokernow_name": "playernickname",
    "pokernow_id": "playerid",
    "pokernow_start": "sessionstartat",
    "pokernow_end": "sessionendat",
    "pokernow_out": "buyout",
    "pokernow_stack": "stack",
}
_LONGEST = 100
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_TOTAL = re.compile(
    r".*(合计|总计|小计|汇总).*|total(amount|net|profit|[0-9]+)"
    r"|(night|day|game|week|month|year|season|running|[0-9]+)(ly)?(sub)?totals?"
)
_TOTAL_LABEL = re.compile(
    r"(?:(?:grand|season|year|month|running|final|overall|net)(?:ly)? )?(?:sub-?)?(?:totals?|sum)"
    r"(?: (?:balance|amount|net|profit|so far|to date))?:?"
    r"|(?:\d+月|[本全][月年季]|赛季|年度)?(?:合计|小计|总计|汇总|总和):?"
)
_STANDINGS = re.compile(
    r"累[计积]|总榜|总排名|赛季总"
    r"|\b(?:standings|leaderboard|(?:season|running|overall|year|month)(?:ly)? totals?)\b"
)
_TOTALS_AHEAD = re.compile(r"\W*(?:(?:grand )?totals?\b|总计|合计|总战绩|总账)")
_COST = re.compile(
    r"(?:(?:host|table|house|room|dealer) ?)?(?:fees?|tips?|costs?|expenses?|rent)|food|pizza|snacks|drinks"
    r"|(?:台|场地|房|桌|茶水?|餐|饭|水电|服务|小)费|费用|饭钱|房钱|茶水|外卖|夜宵|误差|差错|miscount|error"
)
_GAME_LABEL = re.compile(r"(?:game|session|g|#|第)? ?#?([0-9]{1,7}|[一二三四五六七八九十])(?:\.0)? ?[场局]?")


@lru_cache(maxsize=4096)
def role_of(cell: str) -> str:
    """What a header stands for, or "" for any other text, such as a player's name."""
    word = re.sub(r"(?<=.)[(\[].*[)\]]$|[\s_\-.:]", "", name_key(cell[:_LONGEST]))
    return _ROLES.get(word) or ("total" if _TOTAL.fullmatch(word) or is_total_label(cell) else "")


def is_outright_date(heading: str) -> bool:
    """A `Date` column outranks a `Day` or a `时间` beside it."""
    return role_of(heading) == "date" and bool(re.search("date|日期", name_key(heading)))


@lru_cache(maxsize=4096)
def is_total_label(cell: str) -> bool:
    """Wherever it stands. So `Total balance` is one, and a remark such as `total chaos` is not."""
    return bool(_TOTAL_LABEL.fullmatch(name_key(cell[:_LONGEST])))


def heads_standings(line: str) -> bool:
    """Of a line of chat, under which come everyone's totals over many games."""
    return bool(_STANDINGS.search(name_key(line[:_LONGEST])))


def heads_totals(line: str) -> bool:
    return bool(_TOTALS_AHEAD.match(name_key(line[:_LONGEST])))


def names_a_cost(name: str) -> bool:
    return bool(_COST.fullmatch(name_key(name)))


def counted(numeral: str) -> int:
    return int(numeral) if numeral.isascii() else "一二三四五六七八九十".index(numeral) + 1


@lru_cache(maxsize=4096)
def game_number(cell: str) -> int | None:
    """The 2 of `2`, `Game 2` or `第二场`."""
    match = _GAME_LABEL.fullmatch(name_key(cell))
    return counted(match[1]) if match else None
