"""This module lists every stored tax that a change would alter."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.segment import Segment

from tui.common.views.text import fit, paragraph, span
from tui.common.words import t

TaxChange = tuple[int, str, int, int]  # The fields are the game id, the player, the old tax and the new tax.


@dataclass
class _TaxList:
    """This renderable lists changed taxes, one to a line, as in `#12 Ann  30 → 45`.

    It aligns the lines itself, because a Rich table of 30,000 taxes would take seconds.
    """

    rows: list[TaxChange]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        ids, players, old_taxes, new_taxes = zip(*self.rows, strict=True)
        taxes = {tax: f"{tax:,}" for tax in {*old_taxes, *new_taxes}}
        id_width, tax_width = len(str(max(ids))) + 1, max(map(len, taxes.values()))
        name_width = max(
            min(max(map(cell_len, set(players))), options.max_width - id_width - 2 * tax_width - 6), 2
        )
        names = {name: fit(span(name), name_width).plain for name in set(players)}
        taxes = {tax: text.rjust(tax_width) for tax, text in taxes.items()}
        games = {id: f"#{id}".rjust(id_width) for id in set(ids)}
        lines = [
            f"{games[id]} {names[player]}  {taxes[old]} → {taxes[new]}\n"
            for id, player, old, new in self.rows
        ]
        yield from map(Segment, lines)


def tax_changes(rows: list[TaxChange], summary: str) -> Group:
    """Return a summary followed by one line for each changed tax.

    `rows` holds (game id, player's name, old tax, new tax) tuples. `summary` is the summary's message key.
    """
    games, pool = {row[0] for row in rows}, sum([new - old for _, _, old, new in rows])
    return Group(paragraph(t(summary, count=len(games), taxes=len(rows), pool=pool), "warn"), _TaxList(rows))
