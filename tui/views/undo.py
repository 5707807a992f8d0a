"""What an undo takes back. It is written from the log's items, turned round, so it serves every kind."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import RenderableType

from model.storage.kinds import GAMES
from model.storage.log import Item
from tui.views.figures import and_more, money
from tui.views.log import item_view
from tui.views.table import column, listing, name_column
from tui.views.taxes import TaxChange, tax_changes
from tui.views.text import BLANK, span

_REMOVED_SHOWN = 10


def _moved(games: Sequence[Item]) -> Counter[str]:
    """How far each player's total moves."""
    moved: Counter[str] = Counter()
    for item in games:
        for sign, game in ((-1, item.before), (1, item.after)):
            for name, gross, tax, _ in game["results"] if game and not game["deleted"] else ():
                moved[name] += sign * (gross - tax)
    return moved


def _only_taxes(item: Item) -> list[TaxChange]:
    """Its changes, if they are all to automatic taxes."""
    before, after = item.before, item.after
    if not (before and after) or before | {"results": 0} != after | {"results": 0}:
        return []
    changes = []
    for old, new in zip_longest(before["results"], after["results"]):
        if old != new:
            if not (old and new) or old[:2] != new[:2] or old[3] != new[3]:
                return []
            changes.append((int(item.subject), old[0], old[2], new[2]))
    return changes


def undo_parts(items: Sequence[Item]) -> Iterator[RenderableType]:
    games = [item for item in items if item.kind == GAMES.name]
    if rows := [[span(name, "strong"), money(by)] for name, by in _moved(games).items() if by]:
        yield listing([name_column(), column("total_moves")], rows)
        yield BLANK
    taxes: list[TaxChange] = []
    removed = 0
    for item in items:
        is_game = item.kind == GAMES.name
        if is_game and len(games) > 1 and (changes := _only_taxes(item)):
            taxes += changes
        elif not is_game or item.after or (removed := removed + 1) <= _REMOVED_SHOWN:
            yield item_view(item)
    yield from and_more(removed - _REMOVED_SHOWN)
    if taxes:
        yield tax_changes(taxes, "undo.taxes")
