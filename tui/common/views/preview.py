"""This module lays out the preview of a change. Each feature subclasses `ChangeView` for its own changes."""

from collections.abc import Iterable, Iterator
from typing import Literal

from rich.console import Group, RenderableType

from engine.errors import Finding, finding
from model.storage.change import Change
from model.storage.files import missing_notice
from model.storage.log import Action, Item
from model.storage.steps import Recalculation, Rewrites, Unmarking
from tui.common.views.figures import remarks, warnings
from tui.common.views.taxes import tax_changes
from tui.common.views.text import BLANK, NOTHING, paragraph, span, tappable, wrapped
from tui.common.views.transfers import difference_view
from tui.common.words import t

By = Literal["key", "flag"]  # This says whether hints name the app's keys or a command's flags.


class ChangeView:
    """A ChangeView lays out one change for the user to check before confirming."""

    def __init__(self, change: Change, by: By) -> None:
        self.change, self.by = change, by

    def title(self) -> str:
        return t(f"action.{self.change.action}")

    def save_label(self) -> str:
        """Return the message key for the button that confirms the change."""
        return "do.save"

    def saved_message(self) -> Finding:
        return finding("saved")

    def extra_warnings(self) -> Iterable[RenderableType]:
        """Return any warnings that the feature adds after the planner's warnings."""
        return ()

    def details(self) -> Iterable[RenderableType]:
        """Override this to return the body of the preview, which shows what the change does."""
        return ()

    def difference(self) -> RenderableType:
        """Return the part of the preview that lists the extra payments needed after a game is corrected.

        For example, if Ann's win after tax is corrected from 300 to 250, she must pay back 50.
        """
        return difference_view(self.change.difference(), self.change.treasurer, self.change.roster)

    def log_items(self) -> Iterator[Item]:
        """Yield the details that the log will record for this change, so that a preview can list them."""
        for step in self.change.steps:
            if isinstance(step, Rewrites):
                yield from step.items(self.change.log_context)

    def whole(self) -> Group:
        """Return the whole preview. Warnings come first, so that a small window shows them."""
        return Group(*self._warnings(), *self._body())

    def _warnings(self) -> Iterator[RenderableType]:
        change = self.change
        if change.base.state.missing:
            yield warnings([missing_notice(change.base.path), finding("preview.afresh")])
        yield warnings(change.warnings)
        yield from self.extra_warnings()
        if isinstance(change.offer, Unmarking):
            text = t("preview.marks", count=change.offer.count, hint=t(f"preview.marks_{self.by}"))
            yield _tappable_offer(text, action="screen.clear_marks")
        elif change.offer:
            text = t("preview.later", count=change.offered_retax_count, hint=t(f"preview.later_{self.by}"))
            yield _tappable_offer(text, action="screen.retax_later")
        if (recalculation := change.step(Recalculation)) and change.action is not Action.RETAX:
            yield paragraph(t("preview.later_taken", count=recalculation.count), "warn", "! ")
        if unmarking := change.step(Unmarking):
            yield paragraph(t("preview.marks_taken", count=unmarking.count), "warn", "! ")

    def _body(self) -> Iterator[RenderableType]:
        change = self.change
        yield remarks(change.notes)
        if change.empty:
            yield paragraph(t("preview.nothing"), "strong")
        yield from self.details()
        yield (difference := self.difference())
        if recalculation := change.step(Recalculation):
            if change.action is not Action.RETAX or difference is not NOTHING:
                yield BLANK
            yield _recalculated(change, recalculation)
        if not change.base.state.file and not change.empty:
            yield paragraph(t("preview.creates", path=change.base.path), "muted")


def _tappable_offer(text: str, action: str) -> RenderableType:
    """Return `text` as a warning line that runs `action` when tapped, such as an offer to retax later games.

    The line is tappable because a phone's footer has no room to show the key for that action.
    """
    return wrapped(tappable(span(f"! {text}", "warn"), action), hang=2)


def _recalculated(change: Change, recalculation: Recalculation) -> RenderableType:
    """Return the list of taxes that a recalculation changes, or a note if no amount changes."""
    names = change.roster.names
    rows = [
        (stored.id, names[player], old, new)
        for stored, _, taxes in recalculation.retaxes
        if taxes != stored.taxes
        for player, old, new in zip(stored.players, stored.taxes, taxes, strict=True)
        if old != new
    ]
    if not rows:
        return paragraph(t("preview.only_reasons", count=len(recalculation.retaxes)))
    return tax_changes(rows, "preview.retaxed")
