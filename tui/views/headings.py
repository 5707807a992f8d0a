"""The headings of an exported sheet. Import recognises them in both languages."""

from model.sheets.export import BOARD_COLUMNS, GAME_COLUMNS
from tui.locales.words import t


def export_headings() -> dict[str, str]:
    return {key: t(f"heading.{key}") for key in (*GAME_COLUMNS, *BOARD_COLUMNS, "games_sheet", "board_sheet")}
