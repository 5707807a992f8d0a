"""This module shows the hand checker's whole answer, on screen and as text for a chat."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from engine.poker.showdown import Run, Showdown
from engine.poker.study import Study
from tui.common.views.figures import labelled, money, number
from tui.common.views.table import column, listing, name_column
from tui.common.views.text import BLANK, heading, paragraph, span, wrapped
from tui.common.words import t
from tui.features.hands.views.cards import cards_line, cards_text, category_name
from tui.features.hands.views.odds import equity_text, method_text, odds_view, prospects_view, streets_view
from tui.features.hands.views.seats import holding_text, seats_view
from tui.features.hands.views.verdict import has_side_pots, headline, pot_name, seat_name, verdict


def _pot(showdown: Showdown, index: int, run: Run | None) -> str:
    assert showdown.pots
    pot = showdown.pots.pots[index]
    amount = sum(run.shares[index].values()) if run else pot.amount
    names = [seat_name(showdown, seat) for seat in pot.seats]
    text = t("pots.open_to", pot=pot_name(showdown, index), amount=amount, names=names)
    if not run:
        return text
    if has_side_pots(showdown) and len(pot.seats) > 1:
        text += "\n" + verdict(showdown, {seat: run.hands[seat] for seat in pot.seats})
    named = [(seat_name(showdown, seat), share) for seat, share in run.shares[index].items()]
    text += t("pots.shares", shares=[t("pots.share", name=name, amount=share) for name, share in named])
    if odd := [name for name, share in named if share > min(run.shares[index].values())]:
        text += t("pots.odd", names=odd)
    return text


def _pots(showdown: Showdown, run: Run | None) -> Iterator[RenderableType]:
    for index in range(len(showdown.pots.pots) if showdown.pots else 0):
        yield paragraph(_pot(showdown, index, run), bullet="• ")


def _money(showdown: Showdown) -> Iterator[RenderableType]:
    assert showdown.pots
    yield heading(t("pots.title"))
    yield from _pots(showdown, showdown.runs[0] if showdown.deal.complete else None)
    for seat, amount in showdown.pots.returned.items():
        yield paragraph(t("pots.returned", name=seat_name(showdown, seat), amount=amount), bullet="• ")
    if won := showdown.won:
        rows = [
            [
                span(seat_name(showdown, index)),
                number(seat.put_in or 0),
                number(won[index], "strong"),
                money(won[index] - (seat.put_in or 0)),
            ]
            for index, seat in enumerate(showdown.seats)
        ]
        yield listing([name_column(), column("put_in"), column("won"), column("gain", 1)], rows)


def _runs(showdown: Showdown) -> Iterator[RenderableType]:
    for count, run in enumerate(showdown.runs, 1):
        yield heading(t("where.run", number=count))
        if not has_side_pots(showdown):
            yield paragraph(verdict(showdown, run.hands))
        yield from seats_view(showdown, run.board, run.hands)
        yield from _pots(showdown, run)


def _has_odds(showdown: Showdown) -> bool:
    """Return whether there are odds to show: two or more players are in, and no winner is known yet."""
    return len(showdown.deal.holdings) > 1 and not showdown.runs


def _odds_section(showdown: Showdown, study: Study | None) -> Iterator[RenderableType]:
    if _has_odds(showdown):
        yield from (
            odds_view(showdown, study.odds, study.finished) if study else [span(t("odds.counting"), "muted")]
        )
        yield BLANK


def showdown_view(showdown: Showdown, study: Study | None) -> Group:
    """Return all that the hand checker shows for a showdown: who wins, the odds, the cards and the pots.

    `study` holds the calculated odds. While it is None, a line says that they are still being worked out.
    """
    deal = showdown.deal
    parts: list[RenderableType] = [paragraph(line, "ok") for line in headline(showdown)]
    parts += _odds_section(showdown, study)
    if deal.board and not showdown.hands:
        parts.append(wrapped(labelled("where.board", cards_line(deal.board))))
    parts += (
        _runs(showdown) if showdown.finished_by_runs else seats_view(showdown, deal.board, showdown.hands)
    )
    if showdown.pots:
        parts += _money(showdown)
    if study and study.streets:
        parts += streets_view(showdown, study.streets)
    if study and study.prospects and not deal.complete and not showdown.runs:
        parts += prospects_view(study.prospects)
    return Group(*parts)


def chat_text(showdown: Showdown, study: Study) -> str:
    """Return the hand checker's answer as plain text for a chat: the cards, who wins, and the odds.

    The text has no columns, because chat fonts are proportional.
    """
    deal, lines = showdown.deal, [t(f"choice.{showdown.deal.variant.name}")]
    if deal.board:
        lines.append(t("chat.row", label=t("where.board"), text=cards_text(deal.board)))
    for count, run in enumerate(showdown.runs if showdown.finished_by_runs else (), 1):
        rest = cards_text(run.board[len(deal.board) :])
        lines.append(t("chat.row", label=t("where.run", number=count), text=rest))
    for (seat, holding), chances in zip(deal.holdings.items(), study.odds.seats, strict=True):
        facts = [holding_text(holding)]
        made = [run.hands for run in showdown.runs] or [showdown.hands]
        if seat in made[0]:
            facts.append(" / ".join(category_name(hands[seat].category) for hands in made))
        if _has_odds(showdown):
            facts.append(equity_text(study.odds, chances.equity))
        lines.append(t("chat.row", label=seat_name(showdown, seat), text=" · ".join(facts)))
    lines += headline(showdown)
    if _has_odds(showdown):
        lines.append(method_text(showdown, study.odds))
    return "\n".join(lines)
