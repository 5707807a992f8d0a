"""This module shows the preview of an undo or a redo.

The log keeps each changed record as it was before and after the change. The preview of an undo shows those
two states swapped, so it works for every kind of record.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from engine.errors import Finding, finding
from engine.transfers import Party
from model.storage.change import Change
from model.storage.kinds import GAMES, PLAYERS
from model.storage.log import Action, Item
from model.storage.steps import Reversal
from tui.common.views.figures import and_more, money
from tui.common.views.preview import ChangeView
from tui.common.views.table import column, listing, name_column
from tui.common.views.taxes import TaxChange, tax_changes
from tui.common.views.text import BLANK, paragraph, span
from tui.common.views.transfers import difference_view
from tui.common.words import t
from tui.features.log.views.entries import item_view

_GAMES_SHOWN = 10


def _total_changes(items: Sequence[Item], taxes: Sequence[TaxChange]) -> dict[str, int]:
    """Return how much an undo or a redo changes each player's all-time total, by the player's name.

    `items` holds the old and new versions of the changed records. `taxes` covers the games in which only
    taxes changed, as (game id, player's name, old tax, new tax) tuples.
    """
    moved: dict[str, int] = defaultdict(int)
    for item in items:
        for sign, record in ((-1, item.before), (1, item.after)):
            if record and item.kind == PLAYERS.name:
                moved[(item.before or record)["name"]] += sign * record["opening"]
            elif record and item.kind == GAMES.name and not record["deleted"]:
                for name, gross, tax, _ in record["results"]:
                    moved[name] += sign * (gross - tax)
    for _, name, old, new in taxes:
        moved[name] += old - new
    return moved


def _tax_only_changes(item: Item) -> list[TaxChange]:
    """Return a game's tax changes from its log `item`, or [] if more than its taxes changed.

    Each change is (game id, player's name, old tax, new tax).
    """
    _, id, before, after = item
    if not (before and after) or before["deleted"] or before | {"results": after["results"]} != after:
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


def _count_changed_results(item: Item) -> int:
    """Count the results that differ between the old and new versions of a game in the log.

    After a change of the house rules, these are the taxes that went from manual to calculated, or the other
    way.
    """
    if item.kind != GAMES.name or not (item.before and item.after):
        return 0
    return sum(was != now for was, now in zip(item.before["results"], item.after["results"], strict=True))


def _difference(change: Change, rest: Sequence[Item], taxes: Sequence[TaxChange]) -> RenderableType:
    """Return a view of who must pay whom because an undo or a redo changes a game's results.

    For example, if undoing an edit moves 20 from Ann's result to Bo's, Ann pays Bo 20. Games that are added
    or removed entirely do not count.
    """
    altered = [item for item in rest if item.kind == GAMES.name and item.before and item.after]
    roster = change.roster.with_players()  # Copy the roster, because a redone edit may add a player to it.
    moved = {roster.enrol(name).id: by for name, by in _total_changes(altered, taxes).items()}
    claims: dict[Party, int] = {**dict(sorted(moved.items())), None: -sum(moved.values())}
    return difference_view(claims, change.treasurer, roster)


def _reversal_parts(change: Change, action: Action, items: Sequence[Item]) -> Iterator[RenderableType]:
    """Yield the parts of the preview of an undo or a redo: warnings, changed totals and changed records.

    `action` is what the original change did, such as adding a game.
    """
    undoing = change.action is Action.UNDO
    taxes: list[TaxChange] = []
    rest = []
    if action is Action.RULES and (marks := sum(map(_count_changed_results, items))):
        yield paragraph(t("undo.marks" if undoing else "redo.marks", count=marks), "warn", "! ")
        items = [item for item in items if item.kind != GAMES.name]
    for item in items:
        changes = _tax_only_changes(item) if item.kind == GAMES.name and len(items) > 1 else []
        taxes += changes
        if not changes:
            rest.append(item)
    whole_games = [item for item in rest if _adds_or_removes_game(item)]
    if len(whole_games) > 1:
        yield paragraph(
            t("undo.removes" if undoing else "redo.returns", count=len(whole_games)), "warn", "! "
        )
    if action is Action.MERGE:
        yield paragraph(
            # A merge gets no table of totals, because the log does not say which of the two players played
            # each game.
            t("undo.parts" if undoing else "redo.joins")
        )
    elif rows := [
        [span(name, "strong"), money(by)] for name, by in _total_changes(rest, taxes).items() if by
    ]:
        yield listing([name_column(), column("total_moves")], rows)
        yield BLANK
    yield from map(item_view, whole_games[:_GAMES_SHOWN])
    yield from and_more(len(whole_games) - _GAMES_SHOWN)
    for item in rest:
        if action is Action.MERGE and not item.before:
            # The player is being restored, and must not be shown as new.
            item = item._replace(before=item.after)
        if not _adds_or_removes_game(item):
            yield item_view(item)
    yield _difference(change, rest, taxes)
    if taxes:
        yield tax_changes(taxes, "undo.taxes" if undoing else "redo.taxes")


def _adds_or_removes_game(item: Item) -> bool:
    """Return whether this log item adds or removes a game. An edit to a game does not count."""
    return item.kind == GAMES.name and not (item.before and item.after)


class ReversalView(ChangeView):
    """This view fills the preview that the user reads before confirming an undo or a redo."""

    @property
    def _reversal(self) -> Reversal:
        reversal = self.change.step(Reversal)
        assert reversal
        return reversal

    def title(self) -> str:
        return f"{super().title()} · {t(f'action.{self._reversal.entry.original.action}')}"

    def save_label(self) -> str:
        return "do.undo_it" if self.change.action is Action.UNDO else "do.redo_it"

    def saved_message(self) -> Finding:
        return finding("undo.done" if self.change.action is Action.UNDO else "redo.done")

    def details(self) -> Iterator[RenderableType]:
        return _reversal_parts(self.change, self._reversal.entry.original.action, self._reversal.items())
