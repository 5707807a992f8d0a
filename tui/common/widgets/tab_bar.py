"""The tab bar shows the tabs in one row. In a narrow window, it scrolls instead of shortening their names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Tab, Tabs

from tui.common.base_app import BaseApp
from tui.common.views.text import span, tappable
from tui.common.widgets.document import Caption


class _Tabs(Tabs, can_focus=False):
    pass


class _Arrow(Caption):
    def __init__(self, sign: str, direction: int) -> None:
        super().__init__(lambda: tappable(span(sign), "slide"), classes="arrow")
        self._direction = direction

    def action_slide(self) -> None:
        for strip in self.query_ancestor(TabBar).query("*"):
            if strip.max_scroll_x:
                strip.scroll_relative(
                    x=self._direction * strip.size.width * 2 // 3, force=True, animate=False
                )


class TabBar(Horizontal):
    app = getters.app(BaseApp)

    @dataclass
    class Tapped(Message):
        name: str

    def __init__(self, labels: Mapping[str, Callable[[], str]], id: str) -> None:
        super().__init__(id=id)
        self._labels, self._current = labels, next(iter(labels))
        self._tabs_by_name = {name: Tab(Content(label()), id=name) for name, label in labels.items()}
        self._tabs = _Tabs(*self._tabs_by_name.values())

    def compose(self) -> ComposeResult:
        self._mark_overflow()
        yield from (_Arrow("‹", -1), self._tabs, _Arrow("›", 1))

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._translate)

    def _translate(self, _: None) -> None:
        for name, tab in self._tabs_by_name.items():
            tab.label = Content(self._labels[name]())
        self._mark_overflow()

    def _mark_overflow(self) -> None:
        room = self.size.width or self.app.size.width
        tight = sum(tab.label.cell_length + 1 for tab in self._tabs_by_name.values())
        self.update_classes(
            {"-overflows": tight > room, "-tight": tight <= room < tight + len(self._tabs_by_name)}
        )

    def on_resize(self) -> None:
        self._mark_overflow()

    def mark(self, name: str) -> None:
        """Highlight the tab `name` as the current one, without reporting a tap on it."""
        self._current = self._tabs.active = name

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if self._tabs.active != self._current:
            self.post_message(self.Tapped(self._tabs.active))
