"""This module holds the menu that resolves a miscount, in the entry grid or when closing the table."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult

from model.errors import Unbalanced
from model.planners.balancing import GapTo, Remedy
from tui.common.screens.dialogs import ActionMenu, Menu
from tui.common.views.figures import remarks
from tui.common.views.text import span
from tui.common.widgets.document import Caption
from tui.common.words import signed, t
from tui.features.entry.views.miscount import gap_name


class MiscountMenu(ActionMenu):
    """This menu offers the ways to resolve a game that does not sum to zero. It starts on "recount"."""

    def __init__(
        self,
        miscount: Unbalanced,
        adjust: Callable[[Remedy], object],
        add_water: Callable[[int], object],
        still_valid: Callable[[], bool] = lambda: True,
    ) -> None:
        """Build the menu for a miscount.

        When the ledger changes, the menu closes unless `still_valid` says that the count is the same.
        """
        self._miscount, self._adjust, self._still_valid = miscount, adjust, still_valid
        ways: dict[str, Callable[[], object]] = {"recount": lambda: None}
        if miscount.gap < 0:
            ways["water"] = partial(add_water, -miscount.gap)
        ways["one"] = self._ask_whose
        if sum(gross for gross in miscount.grosses.values() if gross > 0) >= max(miscount.gap, 1):
            ways["winners"] = partial(adjust, "winners")
        ways["everyone"] = partial(adjust, "everyone")
        super().__init__(gap_name(miscount.gap), {t(f"miscount.{way}"): run for way, run in ways.items()})

    def contents(self) -> ComposeResult:
        yield Caption(lambda: remarks(self._miscount.faults, "warn"))
        yield from super().contents()

    def open(self) -> None:
        super().open()
        self.app.halt()  # Drop queued keys, because a `y` typed ahead was meant for a game that balanced.

    def follow_ledger(self) -> None:
        if not self._still_valid():
            self.close()
            self.app.gate.drop_typed_ahead()

    def on_key(self, event: events.Key) -> None:
        """Treat typing as a choice to recount: close the menu, and pass the key to the field beneath."""
        if event.key == "backspace" or (event.is_printable and event.key != "question_mark"):
            event.stop()
            self.close()
            if field := self.app.screen.focused:
                field.post_message(events.Key(event.key, event.character))

    def _ask_whose(self) -> None:
        """Ask which player's result should absorb the whole gap."""
        gap = self._miscount.gap
        players = [
            (
                span(name) + span(f"  {signed(gross)} → {signed(gross - gap)}"),
                partial(self._adjust, GapTo(name)),
            )
            for name, gross in self._miscount.grosses.items()
        ]
        self.app.push_screen(
            Menu[Callable[[], object]](t("miscount.whose", by=-gap), players), self._run_choice
        )
