"""This module supplies the parts of an export that depend on the language: headings, and the web page.

The headings are in the current language. Import can read them back in either language.
"""

from model.queries.overview import Overview
from model.sheets.export.spreadsheets import (
    BOARD_COLUMNS,
    GAME_COLUMNS,
    MONEY_COLUMNS,
    MONEY_KINDS,
    RATE_COLUMNS,
)
from model.sheets.export.writing import Wording
from tui.common.words import t


def _headings() -> dict[str, str]:
    """Return the exported file's sheet names, column headings and money labels, in the current language."""
    sheets = "games_sheet", "board_sheet", "money_sheet", "rate_sheet"
    keys = *GAME_COLUMNS, *BOARD_COLUMNS, *MONEY_COLUMNS, *MONEY_KINDS, *RATE_COLUMNS, *sheets
    return {key: t(f"heading.{key}") for key in keys}


def _page(overview: Overview) -> bytes:
    from tui.features.page.render import render_page

    return render_page(overview, is_live=False)


def export_wording() -> Wording:
    return Wording(headings=_headings(), page=_page)
