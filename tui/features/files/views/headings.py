"""This module gives the headings of an exported sheet, which import recognises in both languages."""

from model.sheets.export.spreadsheets import (
    BOARD_COLUMNS,
    GAME_COLUMNS,
    MONEY_COLUMNS,
    MONEY_KINDS,
    RATE_COLUMNS,
)
from tui.common.words import t


def export_headings() -> dict[str, str]:
    """Return the exported file's sheet names, column headings and money labels, in the current language."""
    sheets = "games_sheet", "board_sheet", "money_sheet", "rate_sheet"
    keys = *GAME_COLUMNS, *BOARD_COLUMNS, *MONEY_COLUMNS, *MONEY_KINDS, *RATE_COLUMNS, *sheets
    return {key: t(f"heading.{key}") for key in keys}
