"""A chat as WhatsApp exports or copies it, where each message begins with its time and sender."""

import re
from datetime import date, datetime, time, timedelta

from engine.dates import game_night
from engine.errors import Finding, Refused
from model.sheets.reader import Reader

_DAY, _TIME = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}", r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
_HEAD = re.compile(
    rf"\u200e?\[?(?:(?P<day>{_DAY}),? (?P<time>{_TIME})|(?P<time_first>{_TIME}), (?P<day_last>{_DAY}))"
    r"(?:\]| -) (?P<sender>[^:]{1,60}):\s*",
    re.I,
)
_OWN_RESULT = re.compile(r"[+-]\d[\d,.]*")


def without_head(line: str) -> str:
    """A bare `+300` is the sender's own result."""
    if not (head := _HEAD.match(line)):
        return line
    text = line[head.end() :]
    return f"{head['sender']} {text}" if _OWN_RESULT.fullmatch(text) else text


def take_heads(reader: Reader) -> dict[int, date]:
    """Leaves the bare messages in the grid, and returns the night of each, by its first row."""
    lines = {}
    for row, (line,) in enumerate(reader.rows):
        if head := _HEAD.match(line):
            lines[row] = line
            reader.rows[row] = [f"{head['day'] or head['day_last']} {head['time'] or head['time_first']}"]
    nights = {}
    for row, stamp in zip(lines, reader.stamps([(row, 0) for row in lines]), strict=True):
        if isinstance(stamp, Finding):
            raise Refused(stamp)
        if stamp:
            nights[row] = game_night(
                datetime.combine(stamp.day, time()) + timedelta(seconds=stamp.seconds or 0)
            )
        reader.rows[row] = [without_head(lines[row])]
    return nights
