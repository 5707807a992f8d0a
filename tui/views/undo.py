"""What an undo takes back. It is written from the log's items, turned round, so it serves every kind."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from model.storage.kinds import GAMES
from model.storage.log import Item
from tui.views.figures import and_more, money
from tui.views.log import item_view
from tui.views.table import column, listing, name_column
from tui.views.taxes import TaxChange, tax_changes
from tui.views.text import BLANK, span

_REMOVED_SHOWN = 10


def _moved(games: Sequence[Item], taxes: Sequence[TaxChange]) -> dict[str, int]:
    """How far each player's total moves."""
    moved: dict[str, int] = defaultdict(int)
    for item in games:
        for sign, game in ((-1, item.before), (1, item.after)):
            for name, gross, tax, _ in game["results"] if game and not game["deleted"] else ():
                moved[name] += sign * (gross - tax)
    for _, name, old, new in taxes:
        moved[name] += old - new
    return moved


def _only_taxes(item: Item) -> list[TaxChange]:
    """A live game's changes, if they are all to automatic taxes."""
    _, id, before, after = item
    if not (before and after) or before["deleted"] or before | {"results": 0} != after | {"results": 0}:
        return []
    if len(before["results"]) != len(after["results"]):
        return []
    changes = []
    for old, new in zip(before["results"], after["results"], strict=True):
        if old != new:
            name, gross, tax, manual = new
            if old != [name, gross, old[2], manual]:
                return []
            changes.append((int(id), name, old[2], tax))
    return changes


def undo_parts(items: Sequence[Item]) -> Iterator[RenderableType]:
    taxes: list[TaxChange] = []
    rest = []
    for item in items:
        changes = _only_taxes(item) if item.kind == GAMES.name and len(items) > 1 else []
        taxes += changes
        if not changes:
            rest.append(item)
    moved = _moved([item for item in rest if item.kind == GAMES.name], taxes)
    if rows := [[span(name, "strong"), money(by)] for name, by in moved.items() if by]:
        yield listing([name_column(), column("total_moves")], rows)
        yield BLANK
    removed = 0
    for item in rest:
        if item.kind != GAMES.name or item.after or (removed := removed + 1) <= _REMOVED_SHOWN:
            yield item_view(item)
    yield from and_more(removed - _REMOVED_SHOWN)
    if taxes:
        yield tax_changes(taxes, "undo.taxes")
