"""The numbered screens. Each is imported and built on first use, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING

from tui.shell.page import Page

if TYPE_CHECKING:
    from tui.shell.desk import Desk

TABS = ("board", "entry", "games", "trend", "rules", "hands", "players", "log")


def page_for(desk: "Desk", tab: str) -> Page:
    if tab not in desk.kept:
        desk.kept[tab] = getattr(import_module(f"tui.screens.{tab}"), f"{tab.title()}Page")(desk)
    page: Page = desk.kept[tab]
    return page
