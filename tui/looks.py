"""The app's language, theme and mouse: choosing them, remembering them, and dressing the views."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from rich.theme import Theme

from engine.errors import finding
from model.storage.ledger import Ledger
from tui import settings
from tui.host import Host
from tui.locales.words import language, set_language, t
from tui.themes import LOOKS, TERMINAL, THEMES
from tui.views.text import SERIES


class Dressed(Host):
    COMPONENT_CLASSES = {f"look--{name}" for name in (*LOOKS, *SERIES)}

    def __init__(self, ledger: Ledger, state: Path, chosen: Mapping[str, str], mouse: bool) -> None:
        """`chosen` are settings from the command line."""
        super().__init__(ledger, state, mouse)
        for setting, choice in chosen.items():
            self.remember(setting, choice)
        for theme in THEMES:
            self.register_theme(theme)
        self._wins = chosen.get("wins") or settings.recall("wins") or "green"
        self._colourless = "NO_COLOR" in os.environ
        self.start_in(
            TERMINAL.name if self._colourless else chosen.get("theme") or settings.recall("theme") or "dark"
        )
        self.console.push_theme(Theme(dict.fromkeys((*LOOKS, *SERIES), "none")))

    def on_mount(self) -> None:
        self._dress()

    def refresh_css(self, animate: bool = True) -> None:
        super().refresh_css(animate)
        self._dress()
        self.look_changed.publish(None)

    def _dress(self) -> None:
        """Give each style name of the views the look that the stylesheet has for it."""
        looks = {
            name: self.get_component_styles(f"look--{name}").partial_rich_style for name in (*LOOKS, *SERIES)
        }
        if self._wins == "red":
            looks["win"], looks["loss"] = looks["loss"], looks["win"]
        self.console.pop_theme()
        self.console.push_theme(Theme(looks))

    def look_choices(self) -> dict[str, Callable[[], None]]:
        """By label."""
        themes = {t(f"look.{theme.name}"): partial(self._set_theme, theme.name) for theme in THEMES}
        other = "red" if self._wins == "green" else "green"
        colours = {**themes, t(f"look.{other}_wins"): partial(self._set_wins, other)}
        return {
            **({} if self._colourless else colours),
            t("look.mouse_off" if self.mouse else "look.mouse_on"): self.action_mouse,
            t("do.language"): self.action_language,
        }

    def _set_theme(self, name: str) -> None:
        self.theme = name
        self.remember("theme", name)

    def _set_wins(self, colour: str) -> None:
        self._wins = colour
        self.remember("wins", colour)
        self._dress()
        self.look_changed.publish(None)

    def action_mouse(self) -> None:
        self.use_mouse(not self.mouse)
        self.tell(finding("look.taps_work" if self.mouse else "look.selecting"))

    def action_language(self) -> None:
        set_language("zh" if language() == "en" else "en")
        self.remember("language", language())
        self.look_changed.publish(None)
