"""Stored taxes that are about to change, every one of them."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.segment import Segment

from tui.common.views.text import fit, paragraph, span
from tui.common.words import t

TaxChange = tuple[int, str, int, int]  # game, player, tax before, tax after


@dataclass
class _TaxList:
    """There can be 30,000, and a table of them would take seconds."""

    rows: list[TaxChange]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        ids, players, olds, news = zip(*self.rows, strict=True)
        taxes = {tax: f"{tax:,}" for tax in {*olds, *news}}
        digits, amount = len(str(max(ids))) + 1, max(map(len, taxes.values()))
        room = max(min(max(map(cell_len, set(players))), options.max_width - digits - 2 * amount - 6), 2)
        names = {name: fit(span(name), room).plain for name in set(players)}
        taxes = {tax: text.rjust(amount) for tax, text in taxes.items()}
        games = {id: f"#{id}".rjust(digits) for id in set(ids)}
        lines = [
            f"{games[id]} {names[player]}  {taxes[old]} → {taxes[new]}\n"
            for id, player, old, new in self.rows
        ]
        yield from map(Segment, lines)


def tax_changes(rows: list[TaxChange], summary: str) -> Group:
    """`summary` is a message key."""
    games, pool = {row[0] for row in rows}, sum([new - old for _, _, old, new in rows])
    return Group(paragraph(t(summary, count=len(games), taxes=len(rows), pool=pool), "warn"), _TaxList(rows))
