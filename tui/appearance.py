"""This module applies and remembers the user's choice of theme, colours, mouse and language."""

import os
from collections.abc import Callable, Mapping
from functools import partial

from rich.theme import Theme

from engine.errors import finding
from tui.common import settings
from tui.common.base_app import BaseApp
from tui.common.views.text import SERIES
from tui.common.words import language, set_language, t
from tui.themes import LOOKS, TERMINAL, THEMES

STYLE_NAMES = (*LOOKS, *SERIES)  # Views use these style names, and app.tcss defines their colours.


class Appearance:
    def __init__(self, app: BaseApp, chosen: Mapping[str, str]) -> None:
        """Give the app its starting theme and colours.

        `chosen` holds choices from the command line, such as `{"theme": "light"}`. They override the user's
        saved settings, and are themselves saved for later runs.
        """
        self._app = app
        for setting, choice in chosen.items():
            app.remember(setting, choice)
        for theme in THEMES:
            app.register_theme(theme)
        self._wins = chosen.get("wins") or settings.recall("wins") or "green"
        self._colourless = "NO_COLOR" in os.environ
        wanted = chosen.get("theme") or settings.recall("theme") or "dark"
        app.start_in(TERMINAL.name if self._colourless else wanted)
        app.console.push_theme(Theme(dict.fromkeys(STYLE_NAMES, "none")))

    def apply_styles(self) -> None:
        """Give Rich the current theme's colours, so that style names such as `win` take effect."""
        app = self._app
        styles = {name: app.get_component_styles(f"look--{name}").partial_rich_style for name in STYLE_NAMES}
        if self._wins == "red":
            styles["win"], styles["loss"] = styles["loss"], styles["win"]
        app.console.pop_theme()
        app.console.push_theme(Theme(styles))

    def choices(self) -> dict[str, Callable[[], None]]:
        """Return the user's display choices, such as another theme or language.

        The result maps each choice's label to the function that applies it.
        """
        themes = {t(f"look.{theme.name}"): partial(self._set_theme, theme.name) for theme in THEMES}
        other = "red" if self._wins == "green" else "green"
        colours = {**themes, t(f"look.{other}_wins"): partial(self._set_wins, other)}
        return {
            **({} if self._colourless else colours),
            t("look.mouse_off" if self._app.mouse else "look.mouse_on"): self.switch_mouse,
            t("do.language"): self.switch_language,
        }

    def _set_theme(self, name: str) -> None:
        self._app.theme = name
        self._app.remember("theme", name)

    def _set_wins(self, colour: str) -> None:
        self._wins = colour
        self._app.remember("wins", colour)
        self.apply_styles()
        self._app.appearance_changed.publish(None)

    def switch_mouse(self) -> None:
        self._app.use_mouse(not self._app.mouse)
        self._app.tell(finding("look.taps_work" if self._app.mouse else "look.selecting"))

    def switch_language(self) -> None:
        set_language("zh" if language() == "en" else "en")
        self._app.remember("language", language())
        self._app.appearance_changed.publish(None)
