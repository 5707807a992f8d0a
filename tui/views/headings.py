"""The headings of an exported sheet. Import recognises them in both languages."""

from model.sheets.export import BOARD_COLUMNS, GAME_COLUMNS, MONEY_COLUMNS, MONEY_KINDS
from tui.locales.words import t


def export_headings() -> dict[str, str]:
    sheets = "games_sheet", "board_sheet", "money_sheet"
    keys = *GAME_COLUMNS, *BOARD_COLUMNS, *MONEY_COLUMNS, *MONEY_KINDS, *sheets
    return {key: t(f"heading.{key}") for key in keys}
