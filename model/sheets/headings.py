"""This module recognises the headings and labels that groups write, in Chinese and English.

A "role" says what a column holds, such as "date", "player" or "buy_in".
"""

import re
from functools import lru_cache

from engine.names import name_key

# A role says what a column holds. The headings are written in lower case, without spaces or hyphens.
_HEADINGS_BY_ROLE = {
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
_LONGEST_HEADING = 100  # Only this many characters of a cell are matched, so that a huge cell stays quick.
_CACHED_CELLS = 4096  # Each cache keeps this many cells, because a sheet repeats its names and labels.
_ROLE_BY_HEADING = {word: role for role, words in _HEADINGS_BY_ROLE.items() for word in words.split()}
_TOTAL_HEADING = re.compile(
    r".*(合计|总计|小计|汇总).*|total(amount|net|profit|[0-9]+)"
    r"|(night|day|game|week|month|year|season|running|[0-9]+)(ly)?(sub)?totals?"
)
_TOTAL_LABEL = re.compile(
    r"(?:(?:(?:grand|season|year|quarter|month|week|running|final|overall|net)(?:ly)?|q[1-4]|20\d\d"
    r"|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?) )*(?:sub-?)?(?:totals?|sum)"
    r"(?: (?:balance|amount|net|profit|so far|to date))?:?"
    r"|(?:[\d一二三四五六七八九十第本全当上下半赛 ]*[年月季周][度份]? ?)*(?:合计|小计|总计|汇总|总和):?"
)
_STANDINGS = re.compile(
    r"累[计积]|总榜|总排名|赛季总"
    r"|\b(?:standings|leaderboard|(?:season|running|overall|year|month)(?:ly)? totals?)\b"
)
_TOTALS_LINE = re.compile(r"\W*(?:(?:grand )?totals?\b|总计|合计|总战绩|总账)")
_TOTALS_NAME = re.compile(r"(?<![a-z])(?:totals?|summary)(?![a-z])|合计|总计|汇总|总账|统计|榜|排名")
_COST = re.compile(
    r"(?:(?:host|table|house|room|dealer) ?)?(?:fees?|tips?|costs?|expenses?|rent)|food|pizza|snacks|drinks"
    r"|(?:(?:club|group|house) ?)?funds?|公积金|(?:公共|活动)?(?:基金|经费)|公费|公款"
    r"|(?:台|场地|房|桌|茶水?|餐|饭|水电|服务|小)费|费用|饭钱|房钱|茶水|外卖|夜宵|误差|差错|miscount|error"
)
_OPENING_LABEL = re.compile(
    r"期初|结转|上[期月年季]结?余"
    r"|^opening:?$|\bopening (?:balance|total)|\b(?:carried|brought)[ -](?:forward|over)"
)
# These two patterns match the words that mark an amount as a win or a loss, in a chat or in a cell.
WON = r"(?:赢|贏|赚|賺)了?|水上了?|盈利了?|(?<![a-z])(?:won|wins?|(?:is |was )?up)(?![a-z])"
LOST = r"亏损了?|(?:输|輸|亏|虧|赔|賠)了?|水下了?|(?<![a-z])(?:lost|loses?|(?:is |was )?down)(?![a-z])"
QUALIFIERS = "净淨大小倒共"  # These characters qualify a win or a loss, as in 净输 and 大赢.
# A cell may also use a few words that are too vague to trust in a line of chat.
_WIN_OR_LOSS = rf"[{QUALIFIERS}]?(?:{WON}|{LOST}|[盈胜负]了?|loss)"
_WORDED_AMOUNT = re.compile(rf"{_WIN_OR_LOSS} ?[-+]?\d.*|[-+]?\d[\d,.]* ?(?:{_WIN_OR_LOSS}|块钱?)")
_GAME_LABEL = re.compile(r"(?:game|session|g|#|第)? ?#?([0-9]{1,7}|[一二三四五六七八九十])(?:\.0)? ?[场局]?")


@lru_cache(maxsize=_CACHED_CELLS)
def role_of(cell: str) -> str:
    """Return the role that a heading names, such as "buy_in" for `Buy-in`, or "" for any other text."""
    word = re.sub(r"(?<=.)[(\[].*[)\]]$|[\s_\-.:]", "", name_key(cell[:_LONGEST_HEADING]))
    return _ROLE_BY_HEADING.get(word) or (
        "total" if _TOTAL_HEADING.fullmatch(word) or is_total_label(cell) else ""
    )


def is_explicit_date_heading(heading: str) -> bool:
    """Return whether a heading says `Date` or `日期`, and not a vaguer word such as `Day` or `时间`."""
    return role_of(heading) == "date" and bool(re.search("date|日期", name_key(heading)))


@lru_cache(maxsize=_CACHED_CELLS)
def is_total_label(cell: str) -> bool:
    """Return whether a cell's whole text is a label for a total, such as `Grand total` or `合计`.

    Text that only contains such a word, like `total chaos`, does not count.
    """
    return bool(_TOTAL_LABEL.fullmatch(name_key(cell[:_LONGEST_HEADING])))


def is_standings_heading(line: str) -> bool:
    """Return whether a line of chat contains a phrase such as "leaderboard" or "season totals".

    The amounts under such a line may be totals over many games. An import must not mistake them for one
    game's results.
    """
    return bool(_STANDINGS.search(name_key(line[:_LONGEST_HEADING])))


def is_totals_heading(line: str) -> bool:
    """Return whether a line of chat starts with a word such as `Total` or `合计`."""
    return bool(_TOTALS_LINE.match(name_key(line[:_LONGEST_HEADING])))


def is_totals_name(name: str) -> bool:
    """Return whether a file's or worksheet's name suggests that it holds totals over many games.

    Examples of such names are "Standings", "Summary" and "汇总".
    """
    return bool(_TOTALS_NAME.search(name_key(name[-_LONGEST_HEADING:]))) or is_standings_heading(name)


def names_a_cost(name: str) -> bool:
    """Return whether a name in an imported table seems to mean a cost or a miscount, not a player.

    For example, `pizza` and `台费` (table fee) are costs, and `error` is a miscount.
    """
    return bool(_COST.fullmatch(name_key(name)))


def is_opening_label(cell: str) -> bool:
    """Return whether the text labels a carried-over balance, as `Opening balance` and `上期结转` do."""
    return bool(_OPENING_LABEL.search(name_key(cell[:_LONGEST_HEADING])))


def is_worded_amount(cell: str) -> bool:
    """Return whether the text is a result that is written with a word, such as `赢300` or `lost 50`."""
    return bool(_WORDED_AMOUNT.fullmatch(name_key(cell[:_LONGEST_HEADING])))


def read_numeral(numeral: str) -> int:
    """Return the value of ASCII digits, or of one Chinese numeral from 一 to 十."""
    return int(numeral) if numeral.isascii() else "一二三四五六七八九十".index(numeral) + 1


@lru_cache(maxsize=_CACHED_CELLS)
def game_number(cell: str) -> int | None:
    """Return the number in a game's label, such as 2 for `2`, `Game 2` or `第二场`, or else None."""
    match = _GAME_LABEL.fullmatch(name_key(cell))
    return read_numeral(match[1]) if match else None
