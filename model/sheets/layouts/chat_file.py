"""This module reads games from a file of chat text.

Each line is parsed like a line pasted into the game-entry form, and a line with a date starts a new game.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.amounts import read_amount
from engine.errors import Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import WATER, is_water, name_key
from model.sheets.dates import date_within, is_date, without_date
from model.sheets.headings import game_number, is_standings_heading, is_total_label, is_totals_heading
from model.sheets.layouts.chat import (
    gives_results,
    has_amount,
    is_known_non_result,
    may_hide_results,
    read_results,
    recorded_tax,
)
from model.sheets.layouts.reader import Reader
from model.sheets.majority import is_majority
from model.sheets.options import Suggestion
from model.sheets.sheet import SheetGame, row_place, rows_place, set_date

_SAMPLE_CHARACTERS = 20_000  # This much of the start of a text decides whether it is chat or a log.
_SAMPLE_LINES = 60  # At most this many lines with numbers decide whether a text is chat.
# A line such as `Total: 0`, with an amount and at most this many words, is a single sum. A longer line is the
# heading of a list of totals.
_MOST_WORDS_IN_A_SUM = 3
# This matches a name and then its amount, with none of a table's separators between them.
_RESULT = re.compile(r"[^,;\t|]*[^\W\d][^,;\t|]*?(?:[\s:：=+＋\-－−][+-]?|[^\x00-\x7f])\d")
_NUMBERED_NAME = re.compile(r"[^,;\t|+-]*\d[,;\t|]")  # This matches a table's row such as `Player 1,300`.
_DAY = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}"
_TIME = r"[上中下午早晚凌晨傍清]{0,2}\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
# This matches the start of a message in an exported chat log, such as `[06/03/2026, 23:10:01] Ann: `,
# `[23:10, 6/3/2026] Ann: ` or `2026/3/6 下午11:10 - Ann: `.
_MESSAGE = re.compile(rf"\u200e?\[?(?:{_DAY},? {_TIME}|{_TIME}, {_DAY})(?:\]| -) [^:]{{1,60}}: ", re.I)


def require_no_chat_log(text: str) -> None:
    """Refuse to import a full chat history, in which each message has a time and a sender.

    Such a file cannot be read safely. A message may correct an earlier one, and a game may have been posted
    days after it was played.
    """
    for row, line in enumerate(text[:_SAMPLE_CHARACTERS].splitlines()):
        if _MESSAGE.match(line):
            raise Refused(located(row_place(row), finding("sheet.chat_log")))


def looks_like_chat(text: str) -> bool:
    """Return whether the text looks like results copied from a chat, and not like a table.

    Most of the lines that contain an amount must look like `Ann +200`. Only the start of the text is checked.
    """
    sample = text[:_SAMPLE_CHARACTERS].splitlines()
    lines = [line for line in sample if has_amount(line) and not is_known_non_result(line)][:_SAMPLE_LINES]
    lines = [line for line in lines if not is_date(line.strip())]
    results = [line for line in lines if _RESULT.match(line) and not _NUMBERED_NAME.match(line)]
    return is_majority(len(results), len(lines))


def read_chat(reader: Reader) -> list[SheetGame]:
    """Read the games from a chat's text. `reader` holds one line of the chat in each row.

    Lists of totals or standings are left out. The user is warned about any line that may hold results but
    cannot be read.
    """

    def find(name: str) -> str | None:
        """Return the name of the known player that `name` refers to, or None if there is none.

        Look in the roster, then among the names seen earlier in the chat. If `name` is "water" or a synonym,
        return `WATER`.
        """
        player = reader.known.roster.find(name)
        return WATER if is_water(name) else player.name if player else seen_names.get(name_key(name))

    def warn_of_unread(row: int, text: str) -> None:
        reader.sheet.warnings.append(located(row_place(row), finding("sheet.unread_line", text=text)))

    seen_names: dict[str, str] = {}
    # Each game is kept with its rows and the row of its date.
    games: list[tuple[SheetGame, list[int], int | None]] = []
    days: dict[int, str] = {}  # This holds the date that is written on each dated row.
    date_row: int | None = None
    needs_new_game = True
    totals_heading: tuple[int, str] | None = None  # In a list of totals, this is its heading's row and text.
    left_out_lists: dict[int, str] = {}
    for row, (line,) in enumerate(reader.rows):
        may_head_totals = bool(games) and row + 1 not in reader.options.keep_rows
        if day := date_within(line):
            totals_heading = (row, line) if may_head_totals and is_standings_heading(line) else None
            line = without_date(line)
            has_results = gives_results(line, find)
            is_unclear = not has_results and may_hide_results(line)
            if is_unclear:
                warn_of_unread(row, line)
            elif not has_results and has_amount(line):
                reader.skip_row(row, "no_result")
            days[row] = day
            # If every result has its date in front, the lines of one day make one game.
            if not (has_results or is_unclear) or date_row is None or days[date_row] != day:
                date_row, needs_new_game = row, True
            if not has_results:
                continue
        after_a_game = not needs_new_game and len(games[-1][0].entries) >= MIN_PLAYERS
        if not totals_heading and may_head_totals and _is_about_totals(line, after_a_game):
            is_one_sum = has_amount(line) and len(line.split()) <= _MOST_WORDS_IN_A_SUM
            totals_heading = None if is_one_sum and not is_total_label(line) else (row, line)
            reader.skip_row(row, "summary")
            continue
        if totals_heading:
            if _RESULT.match(line):
                left_out_lists.setdefault(*totals_heading)
            reader.skip_row(row, "summary")
            continue
        try:
            results = [] if is_known_non_result(line) or not has_amount(line) else read_results(line, find)
            amounts = [(name, read_amount(text)) for name, text in results]
        except Refused:
            warn_of_unread(row, line)
            continue
        if not amounts:
            reader.skip_row(row, "no_result")
        for name, amount in amounts:
            if needs_new_game or _begins_another(games[-1][0], name):
                games.append((SheetGame(row_place(row)), [], date_row))
            game, rows, _ = games[-1]
            needs_new_game = False
            rows.append(row)
            if name == WATER:
                game.water += amount
            else:
                game.entries.append((seen_names.setdefault(name_key(name), name), amount))
                if (tax := recorded_tax(line)) is not None:
                    game.taxes[name] = tax
    for row, heading in left_out_lists.items():
        warning = finding("sheet.totals_list", text=heading, suggestions=[Suggestion(("keep-row", row + 1))])
        reader.sheet.warnings.append(located(row_place(row), warning))
    date_rows = sorted({row for _, _, row in games if row is not None})
    played = reader.dates([(row, 0) for row in date_rows], texts=[days[row] for row in date_rows])
    dates = dict(zip(date_rows, played, strict=True))
    for game, rows, date_row in games:
        game.lines = rows
        game.where = rows_place(rows[0], rows[-1])
        set_date(game, None if date_row is None else dates[date_row])
        if game.taxes:  # The app's own text leaves out a tax of 0.
            game.taxes = {name: game.taxes.get(name, 0) for name, _ in game.entries}
    for (earlier, _, earlier_date_row), (game, _, date_row) in pairwise(games):
        if date_row == earlier_date_row and not _is_numbered(reader, earlier, game):
            rows_text = f"{game.lines[0] + 1}-{game.lines[-1] + 1}"
            warning = finding("sheet.same_players_again", suggestions=[Suggestion(("ignore-row", rows_text))])
            reader.sheet.warnings.append(located(game.where, warning))
    return [game for game, _, _ in games]


def _is_about_totals(line: str, after_a_game: bool) -> bool:
    """Return whether a line of chat is about running totals, such as the heading `Leaderboard`.

    The word `Totals` counts only when it comes after a game (`after_a_game`). Before any game, that word may
    just be the heading for one night's results.
    """
    if is_standings_heading(line) and not _RESULT.match(line):
        return True
    return after_a_game and (is_totals_heading(line) or is_total_label(line))


def _is_numbered(reader: Reader, earlier: SheetGame, game: SheetGame) -> bool:
    """Return whether the chat has a line such as `Game 2` between the games `earlier` and `game`."""
    between = reader.rows[earlier.lines[-1] + 1 : game.lines[0]]
    return any(game_number(line.strip(":： ")) for (line,) in between)


def _begins_another(game: SheetGame, name: str) -> bool:
    """Return whether a result for `name` starts a new game, instead of belonging to `game`.

    A repeated name starts a new game if `game` is already complete, which means that it has enough players
    and sums to 0.
    """
    is_repeated = any(name_key(other) == name_key(name) for other, _ in game.entries)
    return is_repeated and not game.gap and len(game.entries) >= MIN_PLAYERS


def chat_rows(lines: Sequence[str]) -> list[list[str]]:
    """Return the lines of a chat as the rows of a grid with one column."""
    return [[line.strip()] for line in lines]
