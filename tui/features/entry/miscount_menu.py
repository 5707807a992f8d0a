"""This module holds the menu that asks how to correct a game whose amounts do not sum to zero.

Both the entry grid and the screen that closes the live table use it.
"""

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
    """This menu asks how to correct a game whose amounts do not sum to zero.

    The choices include counting again, which is the default, and sharing the error among the players.
    """

    def __init__(
        self,
        miscount: Unbalanced,
        adjust: Callable[[Remedy], object],
        add_water: Callable[[int], object],
        still_valid: Callable[[], bool] = lambda: True,
    ) -> None:
        """Build the menu of ways to correct a game whose amounts do not sum to zero.

        The user can change the players' results (`adjust`), or count missing money as water (`add_water`).
        The menu closes if a change to the ledger makes `still_valid` return False.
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
        """Close the menu if the user starts typing, and pass the key on to the field that is under the menu.

        Typing means that the user wants to correct an amount by hand.
        """
        if event.key == "backspace" or (event.is_printable and event.key != "question_mark"):
            event.stop()
            self.close()
            if field := self.app.screen.focused:
                field.post_message(events.Key(event.key, event.character))

    def _ask_whose(self) -> None:
        """Ask which one player's result should be adjusted to make the game sum to zero."""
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
