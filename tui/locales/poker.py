"""The names of hands, and the rules of poker."""

from tui.locales import Messages

MESSAGES: Messages = {
    "ranks.one": (
        "two three four five six seven eight nine ten jack queen king ace",
        "2 3 4 5 6 7 8 9 10 J Q K A",
    ),
    "ranks.several": (
        "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces",
        "2 3 4 5 6 7 8 9 10 J Q K A",
    ),
    "category.royal_flush": ("Royal flush", "皇家同花顺"),
    "category.straight_flush": ("Straight flush", "同花顺"),
    "category.four_of_a_kind": ("Four of a kind", "四条"),
    "category.full_house": ("Full house", "葫芦"),
    "category.flush": ("Flush", "同花"),
    "category.straight": ("Straight", "顺子"),
    "category.three_of_a_kind": ("Three of a kind", "三条"),
    "category.two_pair": ("Two pair", "两对"),
    "category.pair": ("Pair", "一对"),
    "category.high_card": ("High card", "高牌"),
    "made.royal_flush": ("a royal flush", "皇家同花顺"),
    "made.straight_flush": ("a straight flush ({high} high)", "{high} 高同花顺"),
    "made.four_of_a_kind": ("four {first}", "四条 {first}"),
    "made.full_house": ("a full house ({first} over {second})", "葫芦（{first} 带 {second}）"),
    "made.flush": ("a flush ({high} high)", "同花（{high} 最大）"),
    "made.straight": ("a straight ({high} high)", "{high} 高顺子"),
    "made.three_of_a_kind": ("three {first}", "三条 {first}"),
    "made.two_pair": ("two pair ({first} and {second})", "两对（{first} 和 {second}）"),
    "made.pair": ("a pair of {first}", "一对 {first}"),
    "made.high_card": ("{high} high", "高牌 {high}"),
    "about.royal_flush": ("ten to ace in one suit", "同一花色的 10 到 A"),
    "about.straight_flush": ("five in a row in one suit", "同一花色的五张连牌"),
    "about.four_of_a_kind": ("four of one rank", "四张点数相同"),
    "about.full_house": ("three of a kind and a pair", "三条加一对"),
    "about.flush": ("any five of one suit", "五张花色相同"),
    "about.straight": ("five in a row", "五张点数相连"),
    "about.three_of_a_kind": ("three of one rank", "三张点数相同"),
    "about.two_pair": ("two different pairs", "两个不同的对子"),
    "about.pair": ("two of one rank", "两张点数相同"),
    "about.high_card": ("none of the above", "以上都不是"),
    "column.hand": ("Hand", "牌型"),
    "column.example": ("Example", "示例"),
    "column.meaning": ("What it is", "说明"),
    "poker.comparing": ("Comparing hands", "怎么比大小"),
    "poker.comparing.text": (
        "Hold'em and Omaha share this order.\n"
        "The ace is high, and also low in A-2-3-4-5, the lowest straight. Nothing wraps round: Q-K-A-2-3 is no straight.\n"
        "Within a category, compare the ranks that make it, then the kickers.\n"
        "Suits never rank.\n"
        "Only the best five cards count. Equal fives split the pot: a sixth or seventh card breaks no tie.",
        "德州扑克和奥马哈的牌型大小相同。\n"
        "A 最大，也可在 A-2-3-4-5（最小的顺子）里当 1。不能首尾相接：Q-K-A-2-3 不是顺子。\n"
        "牌型相同时，先比组成牌型的点数，再比踢脚牌。\n"
        "花色不分大小。\n"
        "只看最大的五张。五张一样大就平分底池，第六、七张不参与比较。",
    ),
    "poker.holdem": ("Hold'em", "德州扑克"),
    "poker.holdem.text": (
        "Each player gets two hole cards, and all share five board cards.\n"
        "A hand is the best five of those seven, using 0, 1 or 2 hole cards.",
        "每人两张底牌，五张公共牌大家共用。\n从七张里选最大的五张，底牌可以用 0、1 或 2 张。",
    ),
    "poker.omaha": ("Omaha", "奥马哈"),
    "poker.omaha.text": (
        "It is pot-limit and high only, with no hi-lo.\n"
        "Each player keeps four hole cards to the end. None is picked, discarded or returned to the deck, and the board is dealt from what remains.\n"
        "A hand is exactly two hole cards and exactly three board cards. Every such combination is tried, and the best counts.",
        "底池限注，只比大牌，不玩高低分池。\n"
        "每人四张底牌，一直拿到最后，不挑、不弃，也不放回牌堆；公共牌从剩下的牌里发。\n"
        "必须恰好用两张底牌加恰好三张公共牌，在所有这样的组合里取最大的。",
    ),
    "poker.mistakes": ("The usual mistakes", "常见误区"),
    "poker.mistakes.text": (
        "Four of a suit on the board still need two of that suit in the hand.\n"
        "A straight, flush or full house on the board cannot be played as it lies.\n"
        "Three or four hole cards never play together.\n"
        "Unused hole cards are not kickers.",
        "公共牌有四张同花色，手里仍要有两张该花色才算同花。\n"
        "公共牌本身是顺子、同花或葫芦，也不能直接拿来用。\n"
        "三张或四张底牌不能同时用。\n"
        "没用上的底牌不算踢脚牌。",
    ),
    "poker.pot_limit": ("Pot limit", "底池限注"),
    "poker.pot_limit.text": (
        "The most you may raise to = the current bet + (all chips in the pot, this round's bets included, + your call).\n"
        "With blinds of 5/10, the first to act may raise to 10 + (15 + 10) = 35.\n"
        "Minimum raises, short all-ins and the exact pot are the table's or the dealer's call.",
        "最多可加注到：当前注额 +（底池全部筹码，含本轮下注 + 自己要跟的数）。\n"
        "盲注 5/10 时，第一个行动的人最多加到 10 +（15 + 10）= 35。\n"
        "最小加注、不足额全下和底池的确切数目，以牌桌约定或荷官裁定为准。",
    ),
    "poker.play": ("How a hand is played", "一手牌的流程"),
    "poker.play.text": (
        "The small blind and big blind are posted, and hole cards are dealt.\n"
        "Pre-flop: the first of four betting rounds starts left of the big blind.\n"
        "Flop: three board cards. From here, betting starts with the first live player left of the button.\n"
        "Turn: the fourth board card, and a round of betting.\n"
        "River: the fifth, the last round, and then the showdown.\n"
        "The actions are fold, check, call, bet, raise and all-in. A player who cannot check must call, raise or fold.\n"
        "If all others fold, the last player wins with no showdown.",
        "先下小盲、大盲，再发底牌。\n"
        "翻牌前：四轮下注的第一轮，从大盲左手开始。\n"
        "翻牌：发三张公共牌。此后每轮都从庄家按钮左手第一位未弃牌的玩家开始。\n"
        "转牌：发第四张公共牌，再下注一轮。\n"
        "河牌：发第五张，最后一轮下注，然后摊牌。\n"
        "可以弃牌、过牌、跟注、下注、加注或全下。不能过牌时，必须跟注、加注或弃牌。\n"
        "其他人都弃牌时，剩下的人直接获胜，不用摊牌。",
    ),
    "poker.pots": ("Main pot and side pots", "主池与边池"),
    "poker.pots.text": (
        "Unequal all-ins make a main pot and side pots. You can win only pots that you put chips into.\n"
        "The unmatched part of the largest bet goes back first, even to a folded seat. Folded players' other chips stay in.\n"
        "Pots are cut at the live players' amounts only. Chips above the highest join the last pot.\n"
        "Each pot is split on its own. Odd chips go one each to the tied winners, from the button's left (assumed).",
        "全下的数额不等时，分成主池和边池。只能赢自己投入过筹码的池。\n"
        "最大一注里无人跟的部分先退回，即使那人已弃牌；弃牌者的其余筹码留在池里。\n"
        "只按未弃牌玩家的投入分池，高出最高一档的筹码并入最后一个池。\n"
        "每个池单独分配。零头从庄家按钮左手起，每位并列赢家分一个（假定）。",
    ),
    "poker.table": ("Everything else", "其他"),
    "poker.table.text": (
        "Blinds, buy-ins, minimum raises and whatever is not stated follow the table's agreement.\n"
        "For water, tax and entry, see the house rules.",
        "盲注、买入、最小加注及其他未尽事项，以牌桌约定为准。\nwater、税额和录入办法见“规则说明”。",
    ),
    "poker.order": ("From best to worst", "从大到小"),
}
