"""This module holds the field in which the user ticks several players."""

from collections.abc import Sequence

from rich.text import Text
from textual.binding import Binding

from model.roster import Roster
from tui.common.views.text import Lines, flow, span, tappable
from tui.common.widgets.fields import Choice
from tui.common.widgets.shortcuts import shortcut


class PlayerTicks(Choice):
    """A PlayerTicks is a form field for ticking several players.

    The field itself shows one player at a time. ← and → step through the players, and Space ticks or unticks
    the one shown. The form calls `view` to show all the names beneath its fields.
    """

    BINDINGS = [
        shortcut("space", "tick", "do.tick", footer=True),
        Binding("right", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    def __init__(self, roster: Roster, ticked: Sequence[int]) -> None:
        """Set up the list of players to tick, with those already `ticked` at the front.

        A player who has been archived on the roster is left out, unless they are ticked.
        """
        others = (player.id for player in roster if not player.archived)
        self._names = [roster[id].name for id in dict.fromkeys([*ticked, *others])] or [
            p.name for p in roster
        ]
        self._ticked = {roster[id].name for id in ticked}
        super().__init__(self._names)

    @property
    def ticked(self) -> list[str]:
        return [name for name in self._names if name in self._ticked]

    def _box(self, name: str) -> str:
        return f"[{'x' if name in self._ticked else ' '}] {name}"

    @property
    def label(self) -> str:
        return self._box(self.value)

    def view(self) -> Lines:
        """Return every player's name with a tick box. Tapping one runs the screen's action `tick(index)`."""

        def box(place: int, name: str) -> Text:
            here = self.has_focus and name == self.value
            style = "picked" if here else "strong" if name in self._ticked else "muted"
            return tappable(span(self._box(name), style), f"screen.tick({place})")

        return flow([box(place, name) for place, name in enumerate(self._names)], gap=2)

    def tick(self, place: int) -> None:
        """Tick the player at index `place`, or untick them if they are already ticked."""
        self._ticked ^= {self._names[place]}
        self.choose(self._names[place])

    def action_tick(self) -> None:
        self.tick(self._names.index(self.value))

    def tapped(self) -> None:
        self.action_tick()
