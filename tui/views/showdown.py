"""Who wins and why, the pots, and the odds."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

from engine.poker.cards import OMAHA, Card
from engine.poker.equity import Odds
from engine.poker.omaha import Mirage, mirages
from engine.poker.pots import PotLimit, split_pot
from engine.poker.ranking import FLUSH, Hand
from engine.poker.showdown import Showdown, seat_label
from engine.standings import ranks
from tui.locales.words import capitalised, t
from tui.views.cards import card_text, cards_line, category_name, hand_name, rank_name
from tui.views.figures import labelled, money, number
from tui.views.table import column, listing, name_column
from tui.views.text import BLANK, fit, flow, heading, paragraph, span, wrapped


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
    return t(f"mirage.{mirage.mistake}", hand=capitalised(looks), cards=cards, count=mirage.hole_cards)


def _seats(showdown: Showdown) -> Iterator[RenderableType]:
    places = ranks(showdown.values)
    names = max(cell_len(_name(showdown, seat)) for seat in showdown.holes) + 1
    categories = (
        max((cell_len(category_name(hand.category)) for hand in showdown.hands.values()), default=0) + 1
    )
    for seat in sorted(showdown.holes, key=lambda seat: places.get(seat, 0)):
        hole, hand = showdown.holes[seat], showdown.hands.get(seat)
        name = span(f"{places[seat]}. " if hand else "", "muted") + fit(
            span(_name(showdown, seat), "strong"), names
        )
        if not hand:
            yield flow([name + cards_line(hole, even=True), span(_hole_name(hole), "muted")], gap=2)
            continue
        five = fit(span(category_name(hand.category), "title"), categories) + cards_line(hand.cards, hole)
        yield flow([name + cards_line(hole, even=True), span("   ") + five], gap=0)
        for mirage in mirages(hole, showdown.board, hand) if showdown.variant == OMAHA else ():
            # A better kicker is worth a word only when kickers are being compared.
            rivals = sum(other.category == hand.category for other in showdown.hands.values())
            if mirage.mistake != "kicker" or rivals > 1:
                yield paragraph(_mirage(mirage, hand), "warn", "   ! ")
    if showdown.hands:
        yield paragraph(t("hand.brackets"), "muted")


def _hole_name(hole: tuple[Card, ...]) -> str:
    if len(hole) != 2:
        return ""
    high, low = sorted(hole, reverse=True)
    key = "hole.pair" if high.rank == low.rank else "hole.suited" if high.suit == low.suit else "hole.offsuit"
    return t(key, pair=rank_name(high.rank, True), high=rank_name(high.rank), low=rank_name(low.rank))


def _pots(showdown: Showdown) -> Iterator[RenderableType]:
    assert showdown.pots
    yield heading(t("pots.title"))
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
        yield paragraph(text, bullet="• ")
    for seat, amount in showdown.pots.returned.items():
        yield paragraph(t("pots.returned", name=_name(showdown, seat), amount=amount), bullet="• ")
    if won := showdown.won:
        rows = [
            [
                span(_name(showdown, i)),
                number(seat.put_in or 0),
                number(won[i], "strong"),
                money(won[i] - (seat.put_in or 0)),
            ]
            for i, seat in enumerate(showdown.seats)
        ]
        yield listing([name_column(), column("put_in"), column("won"), column("gain", 1)], rows)


def _share(part: int, whole: int) -> Text:
    """Never 0% or 100% unless it is exactly that."""
    hundredths = (20_000 * part + whole) // (2 * whole)
    if 0 < part < whole and hundredths in (0, 10_000):
        return span(">99.99%" if hundredths else "<0.01%")
    return span(f"{hundredths // 100}.{hundredths % 100:02}%")


def _odds(showdown: Showdown, odds: Odds) -> Iterator[RenderableType]:
    seats = list(zip(showdown.holes, odds.seats, strict=True))
    rows = [
        [
            span(_name(showdown, seat), "strong"),
            _share(*own.equity.as_integer_ratio()),
            _share(own.wins, odds.boards),
            _share(own.ties, odds.boards),
        ]
        for seat, own in seats
    ]
    yield listing([name_column(), column("equity"), column("win"), column("tie")], rows)
    yield paragraph(t("odds.exact", count=odds.boards), "muted")
    for index, (seat, own) in enumerate(seats):
        if not showdown.board or odds.leading >> index & 1:
            continue
        name = _name(showdown, seat)
        for key, outs in (("odds.outs", own.outs), ("odds.tie_outs", own.tie_outs)):
            if outs:
                yield wrapped(span(t(key, name=name, count=len(outs))) + cards_line(outs), hang=2)
        if not own.outs and not own.tie_outs:
            yield paragraph(t("odds.runners" if own.equity else "odds.dead", name=name), "muted")


def wants_odds(showdown: Showdown) -> bool:
    return len(showdown.holes) > 1 and not showdown.complete


def showdown_view(showdown: Showdown, odds: Odds | None) -> Group:
    """Without `odds`, a line says that they are on their way."""
    parts: list[RenderableType] = [paragraph(verdict(showdown), "ok")] if showdown.hands else []
    if wants_odds(showdown):
        parts += [*(_odds(showdown, odds) if odds else [span(t("odds.counting"), "muted")]), BLANK]
    if showdown.board:
        parts.append(wrapped(labelled("where.board", cards_line(showdown.board))))
    return Group(*parts, *_seats(showdown), *(_pots(showdown) if showdown.pots else ()))


def pot_limit_view(limit: PotLimit, pot: int, bet: int, put_in: int) -> RenderableType:
    if limit.max_raise_to <= bet:
        return paragraph(t("limit.only_call", call=limit.call), "ok")
    full = bet + pot + bet - put_in
    return Group(
        paragraph(t("limit.result", call=limit.call, most=limit.max_raise_to), "ok"),
        paragraph(t("limit.sum", bet=bet, pot=pot, call=bet - put_in, full=full), "muted"),
        *([paragraph(t("limit.all_in"), "muted")] if limit.max_raise_to < full else []),
    )
