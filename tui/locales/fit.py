"""Finding the formulas from the recorded taxes."""

from tui.locales import Messages

MESSAGES: Messages = {
    "fit.title": ("Formulas from your taxes", "从税额反推公式"),
    "fit.exact": (
        "Found: candidate 1 gives all {total:recorded tax|recorded taxes} exactly.",
        "找到了：方案 1 与全部 {total:,} 笔已记录的税额完全吻合。",
    ),
    "fit.near": (
        "Candidate 1 gives {matches:,} of {total:recorded tax|recorded taxes} exactly. The other "
        "{missed:,} may have been adjusted or mistyped.",
        "方案 1 与 {total:,} 笔已记录税额中的 {matches:,} 笔完全吻合；其余 {missed:,} "
        "笔可能是手动调过或记错了。",
    ),
    "fit.partial": (
        "Only part of the rules was found: candidate 1 gives {matches:,} of {total:recorded "
        "tax|recorded taxes}.",
        "只找到了部分规则：方案 1 与 {total:,} 笔已记录税额中的 {matches:,} 笔吻合。",
    ),
    "fit.poor": (
        "No good fit. The nearest formulas give only {matches:,} of {total:recorded tax|recorded taxes}.",
        "没有找到吻合的公式。最接近的也只对得上 {total:,} 笔中的 {matches:,} 笔。",
    ),
    "fit.poor_key": (
        "If the rules changed at some time, choose a period with p. Check the allowance, cap and "
        "surcharges, and that no earlier game or opening total is missing.",
        "如果规则中途改过，请按 p 分时段反推。也请核对免税额、超高收入线和加征档位，"
        "以及更早的场次或期初总计有没有漏。",
    ),
    "fit.poor_flag": (
        "If the rules changed at some time, use --from and --to. Check the allowance, cap and "
        "surcharges, and that no earlier game or opening total is missing.",
        "如果规则中途改过，请用 --from 和 --to 分时段反推。也请核对免税额、超高收入线和加征档位，"
        "以及更早的场次或期初总计有没有漏。",
    ),
    "fit.thin": (
        "Too little evidence: {total:recorded tax|recorded taxes} cannot show a formula.",
        "证据太少：{total:,} 笔已记录的税额不足以反推公式。",
    ),
    "fit.thin_key": (
        "Import more games with the taxes that were really paid: i on the leaderboard. About 20 games "
        "are usually enough for the rate.",
        "请在榜单页按 i，导入更多带实际税额的场次。反推税率一般要 20 场左右。",
    ),
    "fit.thin_flag": (
        "Import more games with the taxes that were really paid. About 20 games are usually enough for "
        "the rate.",
        "请导入更多带实际税额的场次。反推税率一般要 20 场左右。",
    ),
    "fit.own": (
        "This proves nothing: all {total:stored tax|stored taxes} are what our own assumed formulas "
        "work out.",
        "这说明不了什么：全部 {total:,} 笔已存税额都是按假定公式算出的数。",
    ),
    "fit.own_key": (
        "Import games with the taxes that the group really paid. If these came from your own records, "
        "the formulas are right: confirm them with c on the Rules screen.",
        "请导入带有实际税额的场次。如果这些税额本来就出自你们自己的记录，那假定公式就是对的，"
        "在规则页按 c 确认即可。",
    ),
    "fit.own_flag": (
        "Import games with the taxes that the group really paid. If these came from your own records, "
        "the formulas are right: run `rules confirm`.",
        "请导入带有实际税额的场次。如果这些税额本来就出自你们自己的记录，那假定公式就是对的，运行 "
        "`rules confirm` 即可。",
    ),
    "fit.left_out": (
        "Left out: {count:game|games} that our assumed formulas taxed.",
        "有 {count:,} 场的税额是按假定公式算的，未计入。",
    ),
    "fit.rate_none": (
        "No win was taxable, so the rate stays as it is.",
        "没有应税的盈利，税率公式保持不变。",
    ),
    "fit.rate_thin": (
        "The rate rests on only {count:tax|taxes}, so it is not confirmed.",
        "税率只有 {count:,} 笔记录可依，不算确认。",
    ),
    "fit.rate_poor": (
        "No formula fits the {count:tax|taxes} on wins, so the rate stays as it is.",
        "{count:,} 笔盈利的税额找不到吻合的公式，税率公式保持不变。",
    ),
    "fit.subsidy_none": (
        "Nobody was due a subsidy, so that formula stays as it is.",
        "没有人达到补贴条件，补贴公式保持不变。",
    ),
    "fit.subsidy_thin": (
        "The subsidy rests on only {count:record|records}, so it is not confirmed.",
        "补贴只有 {count:,} 笔记录可依，不算确认。",
    ),
    "fit.subsidy_poor": (
        "No formula fits the {count:subsidy|subsidies}, so that formula stays as it is.",
        "{count:,} 笔补贴找不到吻合的公式，补贴公式保持不变。",
    ),
    "fit.no_capped": (
        "No taxed win is above {cap:,}, so the records do not show what one pays.",
        "记录里没有超过 {cap:,} 的应税盈利，这种情况未经验证。",
    ),
    "fit.no_surcharged": (
        "No taxed winner had a history of {history:,}, so the records do not show how a surcharge works.",
        "记录里没有历史总计达到 {history:,} 的纳税赢家，加征的算法未经验证。",
    ),
    "fit.rivals": (
        "The records cannot tell some candidates apart; the simplest is first.",
        "现有记录分不出其中几个方案，最简单的排在最前。",
    ),
    "fit.candidate": (
        "{number}. Gives {matches:,} of {total:,}",
        "方案 {number}：吻合 {matches:,}/{total:,}",
    ),
    "fit.rivalry": (
        "The records cannot tell this from 1. They part on {gross:±} at history {history:,}: tax "
        "{first:,} by 1, and {own:,} by this.",
        "现有记录分不出它和方案 1。税前 {gross:±}、历史总计 {history:,} 时两者不同：方案 1 的税额是 "
        "{first:,}，这个方案是 {own:,}。",
    ),
    "fit.misses": ("Taxes that 1 does not give", "与方案 1 不符的税额"),
    "fit.apply_hint": ("To set candidate 1, add --apply.", "如需采用方案 1，请加上 --apply。"),
    "fit.not_usable": (
        "The records bear out no formula, so there is none to set.",
        "现有记录不能证实任何公式，没有可采用的方案。",
    ),
    "fit.no_candidate": (
        "There is no candidate {number}: the fit found {count}.",
        "没有方案 {number}，一共只有 {count} 个。",
    ),
    "fit.needs_apply": (
        "--candidate and --clear-manual go with --apply.",
        "--candidate 和 --clear-manual 要和 --apply 一起用。",
    ),
    "fit.offer": ("{count:tax differs|taxes differ} from the rules", "{count:,} 笔税额与规则不符"),
    "fit.offer_yes": ("Find the formulas that give them", "从这些税额反推公式"),
    "fit.offer_no": ("Not now (later: 5, then f)", "以后再说（按 5，再按 f）"),
    "fit.offer_flag": (
        "{count:recorded tax differs|recorded taxes differ} from the rules. To find the formulas that "
        "give them, run `pokerledger rules fit`.",
        "有 {count:,} 笔记录的税额与规则不符。运行 `pokerledger rules fit` 可以从中反推公式。",
    ),
    "fit.most_subsidy": (
        "The largest subsidy recorded is {most:,}. A limit above that would not show.",
        "记录中最大的一笔补贴是 {most:,}；如果补贴有更高的上限，从记录里看不出来。",
    ),
    "fit.changed": (
        "The rules seem to have changed around {day}: no one formula gives the taxes both before and after.",
        "规则似乎在 {day} 前后改过：没有一个公式能同时对上之前和之后的税额。",
    ),
}
