"""This module supplies the translated parts of an export: the headings and the members' web page.

An export can be imported again whether its headings are in English or in Chinese.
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
    """Return the words that an exported spreadsheet uses, in the current language.

    They include the sheet names, the column headings, and types of entry such as "payment".
    """
    sheets = "games_sheet", "board_sheet", "money_sheet", "rate_sheet"
    keys = *GAME_COLUMNS, *BOARD_COLUMNS, *MONEY_COLUMNS, *MONEY_KINDS, *RATE_COLUMNS, *sheets
    return {key: t(f"heading.{key}") for key in keys}


def _page(overview: Overview) -> bytes:
    from tui.features.page.render import render_page

    return render_page(overview, is_live=False)


def export_wording() -> Wording:
    return Wording(headings=_headings(), page=_page)
