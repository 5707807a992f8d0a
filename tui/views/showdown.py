"""Who wins and why, the pots, and the odds."""

from engine.poker.cards import OMAHA, Card
from engine.poker.equity import Odds
from engine.poker.omaha import Mirage, mirages
from engine.poker.pots import PotLimit, split_pot
from engine.poker.ranking import FLUSH, Hand
from engine.poker.showdown import Showdown, seat_label
from engine.standings import ranks
from tui.table import table
from tui.text import Line, flow, heading, paragraph, span, wrap
from tui.views.cards import card_text, cards_line, category_name, hand_name, rank_name
from tui.views.figures import column, labelled, money, number, player_column
from tui.words import t


def _name(showdown: Showdown, seat: int) -> str:
    return t("text", text=seat_label(showdown.seats, seat))


def _why_better(best: Hand, other: Hand) -> str:
    if best.category != other.category:
        return t("beats.category", best=hand_name(best), other=hand_name(other))
    index = next(i for i, (a, b) in enumerate(zip(best.ranks, other.ranks, strict=True)) if a != b)
    high, low = rank_name(best.ranks[index]), rank_name(other.ranks[index])
    if index >= best.made:
        return t("beats.kicker", hand=hand_name(best), high=high, low=low)
    if index and best.category == FLUSH:
        return t("beats.flush", hand=hand_name(best), place=index + 1, high=high, low=low)
    return t("beats.category", best=hand_name(best), other=hand_name(other))


def verdict(showdown: Showdown) -> str:
    hands = showdown.hands
    order = sorted(hands, key=lambda seat: -hands[seat].value)
    best = hands[order[0]]
    if len(order) == 1:
        return t("verdict.alone", name=_name(showdown, order[0]), hand=hand_name(best))
    winners = [_name(showdown, seat) for seat in order if hands[seat].value == best.value]
    stage = "" if showdown.complete else "_now"
    if len(winners) > 1:
        return t(f"verdict.split{stage}", names=winners, hand=hand_name(best))
    return t(f"verdict.wins{stage}", name=winners[0], why=_why_better(best, hands[order[1]]))


def _mirage(mirage: Mirage, real: Hand) -> str:
    hand = mirage.hand
    looks = hand_name(hand) if hand.category == real.category else category_name(hand.category)
    cards = " ".join(map(card_text, hand.cards))
    return t(
        f"mirage.{mirage.mistake}", hand=looks[0].upper() + looks[1:], cards=cards, count=mirage.hole_cards
    )


def _seats(showdown: Showdown, width: int) -> list[Line]:
    lines = []
    places = ranks(showdown.values)
    for seat in sorted(showdown.holes, key=lambda seat: places.get(seat, 0)):
        hole, hand = showdown.holes[seat], showdown.hands.get(seat)
        name = span(f"{places[seat]}. " if hand else "", "dim") + span(_name(showdown, seat) + " ", "bold")
        if not hand:
            lines += flow([name + cards_line(hole), span(_hole_name(hole), "dim")], width, 2)
            continue
        five = span(category_name(hand.category) + " ", "title") + cards_line(hand.cards, hole)
        lines += flow([name + cards_line(hole), span("   ") + five], width, 0)
        for mirage in mirages(hole, showdown.board, hand) if showdown.variant == OMAHA else ():
            # A better kicker is worth a word only when kickers are being compared.
            rivals = sum(other.category == hand.category for other in showdown.hands.values())
            if mirage.mistake != "kicker" or rivals > 1:
                lines += paragraph(_mirage(mirage, hand), width, "warn", "   ! ")
    return lines + (paragraph(t("hand.brackets"), width, "dim") if showdown.hands else [])


def _hole_name(hole: tuple[Card, ...]) -> str:
    if len(hole) != 2:
        return ""
    high, low = sorted(hole, reverse=True)
    key = "hole.pair" if high.rank == low.rank else "hole.suited" if high.suit == low.suit else "hole.offsuit"
    return t(key, pair=rank_name(high.rank, True), high=rank_name(high.rank), low=rank_name(low.rank))


def _pots(showdown: Showdown, width: int) -> list[Line]:
    assert showdown.pots
    lines = heading(t("pots.title"))
    for index, pot in enumerate(showdown.pots.pots):
        title = t("pots.side", number=index) if index else t("pots.main")
        text = t("pots.open_to", pot=title, amount=pot.amount, names=[_name(showdown, s) for s in pot.seats])
        if showdown.complete:
            shares = split_pot(pot, showdown.values)
            text += t(
                "pots.shares",
                shares=[
                    t("pots.share", name=_name(showdown, s), amount=share) for s, share in shares.items()
                ],
            )
            if odd := [_name(showdown, s) for s, share in shares.items() if share > min(shares.values())]:
                text += t("pots.odd", names=odd)
        lines += paragraph(text, width, "", "· ")
    for seat, amount in showdown.pots.returned.items():
        lines += paragraph(t("pots.returned", name=_name(showdown, seat), amount=amount), width, "", "· ")
    if won := showdown.won:
        rows = [
            [
                span(_name(showdown, i)),
                number(seat.put_in or 0),
                number(won[i], "bold"),
                money(won[i] - (seat.put_in or 0)),
            ]
            for i, seat in enumerate(showdown.seats)
        ]
        lines += table([player_column(), column("put_in"), column("won"), column("gain", 1)], rows, width)
    return lines


def _share(part: int, whole: int) -> Line:
    """Never 0% or 100% unless it is exactly that."""
    hundredths = (20_000 * part + whole) // (2 * whole)
    if 0 < part < whole and hundredths in (0, 10_000):
        return span(">99.99%" if hundredths else "<0.01%")
    return span(f"{hundredths // 100}.{hundredths % 100:02}%")


def _odds(showdown: Showdown, odds: Odds, width: int) -> list[Line]:
    seats = list(zip(showdown.holes, odds.seats, strict=True))
    rows = [
        [
            span(_name(showdown, seat), "bold"),
            _share(*own.equity.as_integer_ratio()),
            _share(own.wins, odds.boards),
            _share(own.ties, odds.boards),
        ]
        for seat, own in seats
    ]
    lines = table([player_column(), column("equity"), column("win"), column("tie")], rows, width)
    lines += paragraph(t("odds.exact", count=odds.boards), width, "dim")
    for index, (seat, own) in enumerate(seats):
        if not showdown.board or odds.leading >> index & 1:
            continue
        name = _name(showdown, seat)
        for key, outs in (("odds.outs", own.outs), ("odds.tie_outs", own.tie_outs)):
            if outs:
                lines += wrap(span(t(key, name=name, count=len(outs))) + cards_line(outs), width, 2)
        if not own.outs and not own.tie_outs:
            lines += paragraph(t("odds.runners" if own.equity else "odds.dead", name=name), width, "dim")
    return lines


def wants_odds(showdown: Showdown) -> bool:
    return len(showdown.holes) > 1 and not showdown.complete


def showdown_view(showdown: Showdown, odds: Odds | None, width: int) -> list[Line]:
    """Without `odds`, a line says that they are on their way."""
    lines = paragraph(verdict(showdown), width, "ok") if showdown.hands else []
    if wants_odds(showdown):
        lines += [*(_odds(showdown, odds, width) if odds else [span(t("odds.counting"), "dim")]), []]
    if showdown.board:
        lines += wrap(labelled("where.board", cards_line(showdown.board)), width)
    return lines + _seats(showdown, width) + (_pots(showdown, width) if showdown.pots else [])


def pot_limit_view(limit: PotLimit, pot: int, bet: int, put_in: int, width: int) -> list[Line]:
    if limit.max_raise_to <= bet:
        return paragraph(t("limit.only_call", call=limit.call), width, "ok")
    lines = paragraph(t("limit.result", call=limit.call, most=limit.max_raise_to), width, "ok")
    full = bet + pot + bet - put_in
    lines += paragraph(t("limit.sum", bet=bet, pot=pot, call=bet - put_in, full=full), width, "dim")
    return lines + (paragraph(t("limit.all_in"), width, "dim") if limit.max_raise_to < full else [])
