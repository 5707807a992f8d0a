"""These are the messages of the hands feature, each in English and in Chinese."""

from tui.common.catalog import Messages

MESSAGES: Messages = {
    "do.clear": ("clear", "清空"),
    "do.pot_limit": ("pot limit", "底池限注"),
    "do.pick_cards": ("pick cards from the deck", "从整副牌里选牌"),
    "do.copy_verdict": ("copy the result for a chat", "复制结果发群"),
    "do.edit_cards": ("change the cards", "修改牌"),
    "do.to_result": ("result", "看结果"),
    "do.take_card": ("pick", "选这张"),
    "do.picked": ("done", "完成"),
    "do.next_row": ("next row", "下一行"),
    "do.name_seat": ("name the seat", "给座位写名字"),
    "do.fold": ("a folded seat", "弃牌的座位"),
    "do.unknown": ("an unknown hand", "底牌未知的座位"),
    "do.other_variant": ("Hold'em or Omaha", "切换德州扑克、奥马哈"),
    "do.erase": ("erase the last", "删掉最后一个"),
    "hole.pair": ("a pocket pair of {pair}", "口袋对 {pair}"),
    "hole.suited": ("{high}-{low} suited", "{high}-{low} 同花色"),
    "hole.offsuit": ("{high}-{low} offsuit", "{high}-{low} 不同花色"),
    "verdict.alone": ("{name} has {hand}.", "{name}：{hand}。"),
    "verdict.wins": ("{name} wins: {why}.", "{name} 赢：{why}。"),
    "verdict.wins_now": ("{name} leads: {why}.", "{name} 暂时领先：{why}。"),
    "verdict.split": (
        "Split between {names}: the same five cards by rank, {hand}.",
        "{names} 平分：最大的五张点数相同，都是{hand}。",
    ),
    "verdict.split_now": ("{names} are level so far, with {hand}.", "{names} 暂时持平，都是{hand}。"),
    "beats.category": ("{best} beats {other}", "{best} 大过 {other}"),
    "beats.kicker": (
        "both have {hand}; the {high} kicker beats the {low}",
        "都是{hand}，踢脚牌 {high} 大过 {low}",
    ),
    "beats.flush": (
        "both have {hand}; on card {place}, the {high} beats the {low}",
        "都是{hand}，第 {place} 张 {high} 大过 {low}",
    ),
    "illegal_hand.suited": (
        "{hand}? No: only one hole card is of that suit, and exactly two must be used.",
        "不算{hand}：底牌里只有一张该花色，而奥马哈必须恰好用两张底牌。",
    ),
    "illegal_hand.board": (
        "{hand}? No: the board cannot be played as it lies, since exactly two hole cards must be used.",
        "不算{hand}：不能直接用五张公共牌，必须恰好用两张底牌。",
    ),
    "illegal_hand.one": (
        "{hand}? No: {cards} uses only one hole card, and exactly two must be used.",
        "不算{hand}：{cards} 只用了一张底牌，必须恰好用两张。",
    ),
    "illegal_hand.many": (
        "{hand}? No: {cards} needs {count} hole cards, and only two can be used.",
        "不算{hand}：{cards} 要用 {count} 张底牌，但只能用两张。",
    ),
    "illegal_hand.kicker": (
        "No better kicker: {cards} does not use exactly two hole cards, and unused ones do not count.",
        "不能换更大的踢脚牌：{cards} 用的底牌不是正好两张，没用上的底牌也不算踢脚牌。",
    ),
    "where.seat": ("Seat {number}", "座位 {number}"),
    "where.board": ("Board", "公共牌"),
    "where.run": ("Run {number}", "第 {number} 次"),
    "card.unknown": (
        "“{text:short}” is not a card. Write a rank and a suit (s h d c), like As, 10h or ♥K.",
        "“{text:short}”不是一张牌。请写点数和花色（s♠ h♥ d♦ c♣），如 As、10h、红桃K。",
    ),
    "card.no_suit": (
        "“{text:short}” needs a suit for each card (s♠ h♥ d♦ c♣), like Ks 7d 2c.",
        "“{text:short}”缺花色：每张牌都要写（s♠ h♥ d♦ c♣），如 Ks 7d 2c 或 黑桃K。",
    ),
    "card.twice": ("{card} is there twice: {first} and {second}.", "{card} 重复了：{first} 和 {second}。"),
    "hand.nobody": ("At least one seat must hold cards.", "至少要有一位没弃牌的玩家。"),
    "hand.too_many": (
        "{count} seats are too many. One deck can deal at most {limit} hands.",
        "{count} 个座位太多，一副牌最多发 {limit} 手。",
    ),
    "hand.board_count": (
        "The board has {count:card|cards}. It must have 0, 3, 4 or 5.",
        "公共牌有 {count} 张，应为 0、3、4 或 5 张。",
    ),
    "hand.hole_count": (
        "{count:hole card|hole cards}, but {needed} are needed.",
        "底牌有 {count} 张，应为 {needed} 张。",
    ),
    "hand.no_cards": (
        "No cards yet. Type cards such as As Kd, or “any”, or “fold”.",
        "还没有底牌。请写成 As Kd 或 红桃K 黑桃A，也可以写“任意”或“弃牌”。",
    ),
    "hand.no_amount": (
        "Other seats show the chips they put in, so this one must too, like As Ks 300.",
        "其他座位写了投入的筹码，这里也要写，如 As Ks 300。",
    ),
    "hand.two_amounts": (
        "This seat has two amounts, {first:short} and {second:short}. Keep only one.",
        "写了两个筹码数：{first:short} 和 {second:short}。请只留一个。",
    ),
    "hand.too_long": (
        "This seat has {length:,} characters, and the limit is {limit:,}.",
        "{length:,} 个字符太长，一个座位最多 {limit:,} 个。",
    ),
    "hand.amount_first": (
        "Chips go after the cards, like Ann As Ad {text:short}. If {text:short} is part of the name, put = after it.",
        "投入要写在底牌后面，如 阿明 As Ad {text:short}。如果 {text:short} 是名字的一部分，请在它后面加 =。",
    ),
    "run.count": (
        "Run {number} has {count:card|cards}; the board needs {needed} more.",
        "第 {number} 次有 {count} 张牌，公共牌还差 {needed} 张。",
    ),
    "run.too_many": (
        "It can be run at most {limit} times, not {count}.",
        "最多发 {limit} 次，不能发 {count} 次。",
    ),
    "run.board_complete": (
        "The board already has five cards, so nothing is left to run. Put only the cards dealt before the all-in on the board.",
        "公共牌已满五张，没有可以再发的。公共牌只写全下之前已发的那几张。",
    ),
    "run.won": ("Run {number}: {names} wins.", "第 {number} 次：{names} 赢。"),
    "run.split": ("Run {number}: {names} split.", "第 {number} 次：{names} 平分。"),
    "range.any": ("any hand", "任意底牌"),
    "range.size": ("{text:short} ({count:hand|hands})", "{text:short}（{count} 种）"),
    "range.unknown": (
        "“{text:short}” is neither a hand nor a range. Write As Kd, or QQ+, AKs, AJo+, 22-55 or any.",
        "“{text:short}”不是底牌，也不是范围。请写 As Kd，或 QQ+、AKs、AJo+、22-55、任意。",
    ),
    "range.or_name": (
        "If {first} is part of the range, write {first},{second:short}. If it is a name, write {first}={second:short}.",
        "{first} 如果是范围的一部分，请写 {first},{second:short}；如果是名字，请写 {first}={second:short}。",
    ),
    "range.span": (
        "“{text}” is not a valid range. Both ends need the same top card, as in A5s-A2s, or the same gap, as in T9s-65s.",
        "“{text}”不是有效的范围。两端要么大牌相同，如 A5s-A2s；要么间隔相同，如 T9s-65s。",
    ),
    "range.empty": (
        "The known cards leave no hand in {text:short}. Widen the range.",
        "去掉已知的牌后，{text:short} 里一手牌也不剩，请放宽范围。",
    ),
    "range.clash": (
        "{names} cannot all be dealt their hands: they need the same cards.",
        "{names} 的牌没法同时发出来：要用到同一张牌。",
    ),
    "range.crowded": (
        "The ranges of {names} can seldom or never be dealt together. Widen them, or take a seat out.",
        "{names} 的范围几乎或根本没法同时发出来。请放宽范围，或去掉一个座位。",
    ),
    "range.holdem_only": (
        "Ranges such as {text:short} are for Hold'em. In Omaha, give four cards with their suits, or “any”.",
        "{text:short} 这样的范围只用于德州扑克。奥马哈请写四张带花色的牌，或写“任意”。",
    ),
    "range.with_amounts": (
        "Pots cannot be paid to a range or an unknown hand. Give the exact cards, or remove all the chip amounts.",
        "范围或未知的底牌没法分底池。请写出底牌，或去掉所有筹码数。",
    ),
    "range.with_runs": (
        "Every hand must be known to run it more than once. Give the exact cards, or run it only once.",
        "多次发牌要知道每个人的底牌。请写出底牌，或只发一次。",
    ),
    "payout.whole": ("{name} gets {amount:,}.", "{name} 得 {amount:,}。"),
    "payout.parts": ("{name} gets {amount:,}: {parts}.", "{name} 得 {amount:,}：{parts}。"),
    "payout.part": ("{source} {amount:,}", "{source} {amount:,}"),
    "payout.returned": ("returned", "退回"),
    "chat.row": ("{label}: {text}", "{label}：{text}"),
    "streets.title": ("Equity by street", "每一轮的胜率"),
    "column.preflop": ("Pre-flop", "翻牌前"),
    "column.flop": ("Flop", "翻牌"),
    "column.turn": ("Turn", "转牌"),
    "column.river": ("River", "河牌"),
    "column.chance": ("Chance", "概率"),
    "column.equity": ("Equity", "胜率"),
    "column.win": ("Win", "独赢"),
    "column.tie": ("Tie", "平分"),
    "column.put_in": ("Put in", "投入"),
    "column.won": ("Gets", "拿回"),
    "column.gain": ("Net", "净额"),
    "column.hand": ("Hand", "牌型"),
    "column.example": ("Example", "示例"),
    "column.meaning": ("What it is", "说明"),
    "draw.outs": ("{draw}, {count:out|outs}:", "{draw}，{count} 张："),
    "draw.in_all": ("{count} different cards in all.", "去掉重复的，共 {count} 张。"),
    "draw.endings": ("By the river", "到河牌时的牌型"),
    "draw.royal_flush": ("Royal flush draw", "皇家同花顺听牌"),
    "draw.straight_flush": ("Straight flush draw", "同花顺听牌"),
    "draw.four_of_a_kind": ("To four of a kind", "成四条"),
    "draw.full_house": ("To a full house", "成葫芦"),
    "draw.flush": ("Flush draw", "同花听牌"),
    "draw.open_ended": ("Open-ended straight draw", "两头顺听牌"),
    "draw.gutshot": ("Gutshot straight draw", "卡顺听牌"),
    "draw.double_gutshot": ("Double gutshot", "双卡顺听牌"),
    "draw.wrap": ("Wrap straight draw", "包牌顺子听牌"),
    "draw.three_of_a_kind": ("To three of a kind", "成三条"),
    "draw.two_pair": ("To two pair", "成两对"),
    "draw.pair": ("To a pair", "成一对"),
    "odds.counting": ("Counting…", "正在计算…"),
    "odds.exact": ("Exact, over all {count:,} boards.", "穷举全部 {count:,} 种公共牌的精确结果。"),
    "odds.exact_deals": ("Exact, over all {count:,} deals.", "穷举全部 {count:,} 种发法的精确结果。"),
    "odds.sampled": (
        "Sampled: ±{error} points at 95% confidence, from {count:,} deals.",
        "抽样 {count:,} 次，误差 ±{error} 个百分点（95% 置信）。",
    ),
    "odds.refining": ("So far ±{error} points. Refining…", "暂时误差 ±{error} 个百分点，还在算…"),
    "odds.outs": ("{name} has {count:out|outs}:", "{name} 有 {count} 张补牌可反超："),
    "odds.tie_outs": ("{name} has {count:out|outs} to tie:", "{name} 有 {count} 张补牌可追平："),
    "odds.runners": (
        "{name} has no outs on the turn, and needs both the turn and the river.",
        "{name} 单靠转牌追不上，要连中两张。",
    ),
    "odds.dead": ("{name} has no outs, and is drawing dead.", "{name} 没有补牌，已无胜机。"),
    "pots.title": ("Pots", "底池"),
    "pots.main": ("Main pot", "主池"),
    "pots.only_side": ("Side pot", "边池"),
    "pots.side": ("Side pot #{number}", "第 {number} 边池"),
    "pots.open_to": ("{pot}: {amount:,}, open to {names}.", "{pot}：{amount:,}，参与者 {names}。"),
    "pots.share": ("{name} gets {amount:,}", "{name} 得 {amount:,}"),
    "pots.shares": (" {shares}.", "{shares}。"),
    "pots.odd": (" Odd chips: {names}.", "零头归 {names}。"),
    "pots.returned": (
        "{amount:,} was not matched, and is returned to {name}.",
        "无人跟注的 {amount:,} 退回给 {name}。",
    ),
    "hands.title": ("Hand checker", "比牌"),
    "hands.variant": ("Game", "玩法"),
    "hands.pot": ("In pot", "原有底池"),
    "hands.board_hint": ("0, 3, 4 or 5 cards", "0、3、4 或 5 张"),
    "hands.runs": ("Run it", "发几次"),
    "hands.run_hint": ("the rest of the board", "剩下的公共牌"),
    "hands.seat_hint": ("name, cards, chips", "名字 底牌 投入"),
    "hands.pot_hint": ("optional", "可不填"),
    "hands.how": (
        "Type a seat like Ann As Ad 300 (s♠ h♥ d♦ c♣).\n"
        "Only the cards are required. You can also type fold, any, or a range like QQ+,AKs.\n"
        "Start left of the button. Press Enter on an empty seat to see the result.",
        "座位写成：阿明 红桃K 黑桃A 300，或 Kh As（s♠ h♥ d♦ c♣）。\n"
        "只有底牌必填，也可以写 弃牌、任意，或 QQ+,AKs 这样的范围。\n"
        "座位从庄家按钮左手开始。在空座位按回车看完整结果。",
    ),
    "hands.or_pick": ("[ Tap to pick cards ]", "[ 点这里选牌 ]"),
    "hands.nothing": ("Enter a hand first.", "请先输入底牌。"),
    "hands.verdict": ("Result", "结果"),
    "choice.runs_1": ("once", "一次"),
    "choice.runs_2": ("twice", "两次"),
    "choice.runs_3": ("three times", "三次"),
    "choice.runs_4": ("four times", "四次"),
    "choice.auto": ("by card count", "按张数判断"),
    "choice.holdem": ("Hold'em", "德州扑克"),
    "choice.omaha": ("Omaha", "奥马哈"),
    "bar.pick": ("pick", "选牌"),
    "bar.name_seat": ("name", "名字"),
    "bar.fold": ("fold", "弃牌"),
    "bar.unknown": ("any", "任意"),
    "bar.other_variant": ("game", "玩法"),
    "bar.erase": ("erase", "删除"),
    "pick.title": ("Pick cards · {variant}", "选牌 · {variant}"),
    "pick.folded": ("folded", "弃牌"),
    "pick.chips": ("chips?", "投入？"),
    "pick.used": (
        "{card} is already dealt. To move it, go to its row and pick it again.",
        "{card} 已经用了。要换位置，先到它那一行再选一次。",
    ),
    "pick.no_seat": (
        "Select a seat first, then type the chips it put in.",
        "请先选一个座位，再输入它投入的筹码。",
    ),
    "pick.how": (
        "Cards fill the marked row, then the next. Tap a row or a name to jump to it.\n"
        "Type digits for the chips that the seat put in. Pick a card again to put it back.",
        "选的牌填进标记的那一行，满了接着填下一行。点某一行或某个名字可以提前换行。\n"
        "数字是这个座位投入的筹码。再选一次同一张牌就放回去。",
    ),
    "limit.pot": ("Pot", "底池"),
    "limit.bet": ("Bet", "当前注额"),
    "limit.in": ("Already in", "本轮已下"),
    "limit.stack": ("Stack", "剩余筹码"),
    "limit.pot_hint": ("with this round's bets", "含本轮所有下注"),
    "limit.bet_hint": ("the one to match", "要跟到的数额"),
    "limit.in_hint": ("yours, this round", "自己这一轮下的"),
    "limit.stack_hint": ("optional", "可不填"),
    "limit.how": (
        "Example: with blinds of 5/10, the first to act has pot 15 and bet 10.",
        "例：盲注 5/10，第一个行动，底池 15，注额 10。",
    ),
    "limit.result": (
        "Call {call:,}, or raise to at most {most:,}.",
        "跟注 {call:,}，最多可加注到 {most:,}。",
    ),
    "limit.only_call": (
        "Call {call:,}. There is nothing left to raise with.",
        "跟注 {call:,}，没有筹码可再加注。",
    ),
    "limit.sum": (
        "bet {bet:,} + (pot {pot:,} + call {call:,}) = {full:,}",
        "注额 {bet:,} +（底池 {pot:,} + 跟注 {call:,}）= {full:,}",
    ),
    "limit.all_in": (
        "The stack is smaller than that, so the player can only go up to all-in.",
        "筹码不够这个数，最多只能全下。",
    ),
    "limit.in_above_bet": (
        "The {put_in:,} already in is more than the bet of {bet:,}.",
        "本轮已下的 {put_in:,} 比当前注额 {bet:,} 还多。",
    ),
    "limit.bet_above_pot": (
        "The pot of {pot:,} must include the bet of {bet:,}.",
        "底池 {pot:,} 应包含当前注额 {bet:,}。",
    ),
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
    "poker.comparing": ("Comparing hands", "怎么比大小"),
    "poker.comparing.text": (
        "Hold'em and Omaha rank hands in the same order.\n"
        "The ace is high, and also low in A-2-3-4-5, the lowest straight. Straights do not wrap round, so Q-K-A-2-3 is not one.\n"
        "Between hands of the same kind, compare the cards that make the hand, then the kickers.\n"
        "No suit beats another.\n"
        "Only the best five cards count. If they are equal, the pot is split: a sixth or seventh card never breaks a tie.",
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
        "With four of a suit on the board, you still need two of that suit in your hand for a flush.\n"
        "You cannot simply play a straight, flush or full house that is on the board.\n"
        "You can never use three or four hole cards.\n"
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
        "Any part of the largest bet that nobody matched is returned first, even if that player folded. Folded players' other chips stay in.\n"
        "Only the amounts of players still in the hand decide where a side pot starts. Chips above the highest of these go into the last pot.\n"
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
    "command.hand": (
        "Compare Hold'em or Omaha hands.\n"
        "A SEAT is a name, the cards and the chips put in. List the seats from the button's left. Only the cards are required, and you can replace them with fold, any, or a Hold'em range such as QQ+,AKs.\n"
        "Example: pokerledger hand holdem 'Ann As Ks 300' 'Bo Qd Qc 300' --board Ks7d2c",
        "比较德州扑克或奥马哈的牌。\n"
        "SEAT 依次写名字、底牌、投入的筹码，从庄家按钮左手开始，只有底牌必填。"
        "底牌也可以写 弃牌、任意，或德州扑克的范围，如 QQ+,AKs。\n"
        "例：pokerledger hand holdem '阿明 红桃K 黑桃A 300' 'Bo Qd Qc 300' --board Ks7d2c",
    ),
    "command.pot-limit": ("Work out the largest pot-limit raise.", "计算底池限注的最大加注。"),
    "option.board": ("0, 3, 4 or 5 board cards.", "公共牌，0、3、4 或 5 张。"),
    "option.run": (
        "The rest of the board, for one run. Repeat to run it up to four times.",
        "发一次时剩下的公共牌。写几次就发几次，最多四次。",
    ),
    "option.streets": ("Add the equity on each street to the JSON.", "在 JSON 里加上每一轮的胜率。"),
    "option.hand.pot": ("What was already in the main pot.", "主池里原有的筹码。"),
    "option.pot": ("Every chip in the middle, this round's bets included.", "底池全部筹码，含本轮下注。"),
    "option.bet": ("The current bet.", "当前注额。"),
    "option.in": ("This player's bet so far this round.", "这位玩家本轮已下的注。"),
    "option.stack": ("The chips this player has left.", "剩余筹码。"),
    "do.run_once_more": ("run it twice, or once more", "发两次，或再多发一次"),
    "bar.run_once_more": ("run twice", "发两次"),
    "range.weight": (
        "“{text:short}” gives a hand a weight, but every hand in a range counts equally here. Remove the "
        "weight.",
        "“{text:short}”带了权重，但这里范围内的每手牌一样算。请去掉权重。",
    ),
}
