"""This module shows the preview of a change to one game."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType

from engine.errors import Finding, finding
from model.storage.change import Change
from model.storage.kinds import GAMES
from model.storage.log import Action
from tui.common.views.figures import changed, labelled, number
from tui.common.views.preview import ChangeView
from tui.common.views.text import BLANK, NOTHING, flow, paragraph, span
from tui.common.words import day_name, t
from tui.features.entry.views.miscount import gap_name, miscount_view
from tui.features.entry.views.results import reasons, results_table, to_pool
from tui.features.rules.views.settings import assumed_notice


class GameChangeView(ChangeView):
    """This view fills the preview for adding, editing, deleting or restoring a game."""

    def title(self) -> str:
        change = self.change
        if not change.rewrites_of(GAMES):
            return super().title()
        game = change.game
        return super().title() + (
            f" · {day_name(game.day)}" if change.adds_game else f" #{game.id} · {game.day}"
        )

    def save_label(self) -> str:
        return {Action.DELETE: "do.delete", Action.RESTORE: "do.restore"}.get(self.change.action, "do.save")

    def saved_message(self) -> Finding:
        return (
            finding("saved.game", id=self.change.game.id)
            if self.change.rewrites_of(GAMES)
            else finding("saved")
        )

    def extra_warnings(self) -> Iterator[RenderableType]:
        if gap := sum(seat.counted - seat.adjusted for seat in self.change.miscount):
            yield paragraph(t("miscount.adjusted", gap=gap_name(gap)), "warn", "! ")

    def details(self) -> Iterable[RenderableType]:
        return _game(self.change, difference=super().difference()) if self.change.rewrites_of(GAMES) else ()

    def difference(self) -> RenderableType:
        """Return an empty view, because `details` already shows who must pay whom after a game's edit."""
        return NOTHING


def _game(change: Change, difference: RenderableType) -> Iterator[RenderableType]:
    before, game = change.rewrites_of(GAMES).rewrites[0].before, change.game
    old, new = before or game, change.newcomers
    yield results_table(game, change.roster, before, new)
    facts = [
        labelled("overview.water", changed(number(old.water), number(game.water))),
        labelled("game.pool", changed(to_pool(old), to_pool(game))),
    ]
    if old.day != game.day:
        facts.append(labelled("column.date", changed(span(str(old.day)), span(str(game.day)))))
    if old.note or game.note:
        facts.append(labelled("column.note", changed(span(old.note or "–"), span(game.note or "–"))))
    yield flow(facts)
    if new:
        yield paragraph(t("preview.new_players", names=[change.roster[id].name for id in new]), "warn")
    yield miscount_view(change.miscount, game, change.roster)
    yield difference
    yield BLANK
    if change.action in (Action.DELETE, Action.RESTORE):
        yield paragraph(t(f"preview.{change.action}"))
    else:
        yield from reasons(game, change.roster, change.base.book)
        yield from assumed_notice(change.base.book.on(game.day))
