"""This module shows equity, outs, the odds on each street, and the draws of a single hand."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rich.console import RenderableType
from rich.text import Text

from engine.poker.cards import Card
from engine.poker.draws import Prospects
from engine.poker.equity import Odds
from engine.poker.showdown import Showdown
from tui.common.views.table import Column, Layout, Row, column, listing, name_column
from tui.common.views.text import ByWidth, Indented, flow, heading, paragraph, span
from tui.common.words import decimal, t
from tui.features.hands.views.cards import by_suit, category_name
from tui.features.hands.views.verdict import seat_name

_SHORTEST_BAR, _LONGEST_BAR = 8, 20


def percentage(part: Fraction, places: int = 2, exact: bool = True) -> str:
    """Format a fraction as a percentage, such as 1/8 as "12.50%".

    Only an impossible event is shown as 0%, and only a certain one as 100%. A tiny chance is "<0.01%". Pass
    `exact=False` for an estimate from random samples, which is never shown as 0% or 100%.
    """
    whole = 100 * 10**places
    steps = int(part * whole + Fraction(1, 2))
    sign = ""
    if steps in (0, whole) and (0 < part < 1 or not exact):
        sign, steps = (">", whole - 1) if steps else ("<", 1)
    units, rest = divmod(steps, 10**places)
    return f"{sign}{units}.{rest:0{places}}%"


def equity_text(odds: Odds, part: Fraction) -> str:
    """Format `part`, a fraction from 0 to 1, as a percentage.

    It gets two decimal places if the `odds` were counted exactly, and one place if they were sampled.
    """
    return percentage(part, places=1, exact=False) if odds.error else percentage(part)


def _bar(part: Fraction, width: int) -> Text:
    filled = round(part * width)
    return span("▆" * filled, "head") + span("·" * (width - filled), "rule")


def _with_bars(columns: Sequence[Column], rows: Sequence[Row], parts: Sequence[Fraction]) -> ByWidth:
    """Return a table with a horizontal bar added to each row, after the second column.

    `parts` says how full each row's bar is, from 0 to 1. The bars grow with the window, up to a limit.
    """
    columns = [*columns[:2], Column("", text=True), *columns[2:]]

    def barred(length: int) -> list[Row]:
        return [[*row[:2], _bar(part, length), *row[2:]] for row, part in zip(rows, parts, strict=True)]

    def choose(width: int) -> RenderableType:
        spare = max(width - Layout(columns, barred(_SHORTEST_BAR), width).width, 0)
        return listing(columns, barred(min(_SHORTEST_BAR + spare, _LONGEST_BAR)))

    return ByWidth(choose)


def _outs(title: str, cards: Sequence[Card]) -> Iterator[RenderableType]:
    yield paragraph(title)
    yield Indented(flow(by_suit(cards), gap=1))


def method_text(showdown: Showdown, odds: Odds, finished: bool = True) -> str:
    """Return the sentence that says whether the odds are exact or sampled, and from how many boards."""
    if odds.error:
        key = "odds.sampled" if finished else "odds.refining"
        return t(key, count=odds.boards, error=decimal(odds.error * 100))
    return t("odds.exact" if showdown.deal.known else "odds.exact_deals", count=odds.boards)


def odds_view(showdown: Showdown, odds: Odds, finished: bool) -> Iterator[RenderableType]:
    names = [seat_name(showdown, seat) for seat in showdown.deal.holdings]
    rows = [
        [
            span(name, "strong"),
            span(equity_text(odds, own.equity), "strong"),
            span(equity_text(odds, Fraction(own.wins, odds.boards))),
            span(equity_text(odds, Fraction(own.ties, odds.boards))),
        ]
        for name, own in zip(names, odds.seats, strict=True)
    ]
    columns = [name_column(), column("equity"), column("win", drop=3), column("tie", drop=2)]
    yield _with_bars(columns, rows, [own.equity for own in odds.seats])
    yield paragraph(method_text(showdown, odds, finished), "muted")
    for index, (name, own) in enumerate(zip(names, odds.seats, strict=True)):
        if not odds.leading or odds.leading >> index & 1:
            continue
        for key, outs in (("odds.outs", own.outs), ("odds.tie_outs", own.tie_outs)):
            if outs:
                yield from _outs(t(key, name=name, count=len(outs)), outs)
        if not own.outs and not own.tie_outs:
            yield paragraph(t("odds.runners" if own.equity else "odds.dead", name=name), "muted")


def streets_view(showdown: Showdown, streets: Sequence[tuple[str, Odds]]) -> Iterator[RenderableType]:
    def cell(odds: Odds, index: int) -> Text:
        equity = odds.seats[index].equity
        text = f"{equity * 100}%" if equity.denominator == 1 else percentage(equity, places=1)
        return span(text, "ok" if equity == max(own.equity for own in odds.seats) else "")

    rows = [
        [span(seat_name(showdown, seat), "strong"), *(cell(odds, index) for _, odds in streets)]
        for index, seat in enumerate(showdown.deal.holdings)
    ]
    yield heading(t("streets.title"))
    yield listing([name_column(), *(column(street) for street, _ in streets)], rows)


def prospects_view(prospects: Prospects) -> Iterator[RenderableType]:
    """Yield the analysis of a hand with no opponents: its draws and outs, and its chance of each final hand.

    The final hands are categories, such as a pair or a flush.
    """
    for draw in prospects.draws:
        yield from _outs(t("draw.outs", draw=t(f"draw.{draw.kind}"), count=len(draw.outs)), draw.outs)
    if len(prospects.draws) > 1:
        yield paragraph(t("draw.in_all", count=len({card for draw in prospects.draws for card in draw.outs})))
    parts = [Fraction(ways, prospects.boards) for ways in prospects.endings.values()]
    rows = [
        [span(category_name(category)), span(percentage(part), "strong")]
        for category, part in zip(prospects.endings, parts, strict=True)
    ]
    yield heading(t("draw.endings"))
    yield _with_bars([column("hand", text=True), column("chance")], rows, parts)
    yield paragraph(t("odds.exact", count=prospects.boards), "muted")
