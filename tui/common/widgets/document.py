"""These widgets display a Rich renderable, either at its full height or in a scrolling area.

Each is given a function that builds the renderable, so that it can be rebuilt when the data changes.
"""

from rich.console import RenderableType
from textual import getters
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.widgets import Static

from tui.common.base_app import BaseApp
from tui.common.widgets.position import PAGING_KEYS, scroll_position
from tui.common.widgets.rendered import Rendered, ViewBuilder


class Caption(Static):
    """A Caption is a label whose text comes from a function. It redraws on a change of language or theme."""

    app = getters.app(BaseApp)

    def __init__(self, write: ViewBuilder, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(markup=False, id=id, classes=classes)
        self.auto_links = False  # Tappable text has its own style, and needs no underline.
        self._write, self.rendered = write, Rendered(write)

    def render(self) -> RenderableType:
        return self.rendered

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._restyle)

    def _restyle(self, _: None) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Rebuild and repaint the view. Call this method when the data behind the view has changed."""
        self.rendered = Rendered(self._write)
        self.refresh(layout=self.styles.is_auto_height)


class Panel(VerticalScroll, can_focus=False, inherit_bindings=False):
    """A Panel shows text that scrolls with the mouse wheel. It never takes the focus or handles keys."""

    app = getters.app(BaseApp)

    def __init__(self, write: ViewBuilder, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.caption = Caption(write)

    def compose(self) -> ComposeResult:
        yield self.caption

    def redraw(self) -> None:
        """Rebuild and repaint the view. Call this method when the data behind the view has changed."""
        self.caption.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        # Textual does not allow for the scrollbar's column, and would leave the last line out of sight.
        return super().get_content_height(container, viewport, width - self.styles.scrollbar_size_vertical)

    @property
    def text_width(self) -> int:
        return max(self.scrollable_content_region.width, 1)

    @property
    def position(self) -> str:
        return scroll_position(self)

    def on_resize(self) -> None:
        self.refresh_bindings()  # The footer says whether there is more to scroll to.

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.refresh_bindings()

    def scroll_line(self, y: int) -> None:
        """Scroll so that line `y` is at the top."""
        self.scroll_to(y=y, animate=False, immediate=True)

    def show_line(self, y: int) -> None:
        """Scroll just far enough to make line `y` visible."""
        self.scroll_to_region(Region(0, y, 1, 1), animate=False, immediate=True)

    def action_step(self, lines: int) -> None:
        self.scroll_line(round(self.scroll_y) + lines)

    def action_page(self, pages: int) -> None:
        self.action_step(pages * max(self.size.height - 1, 1))


class Document(Panel, can_focus=True):
    """A Document is a widget for read-only text, which the user can scroll with the keys or the wheel."""

    BINDINGS = [*PAGING_KEYS]
