"""This module remembers the user's language, and formats messages, numbers and dates in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from fractions import Fraction
from string import Formatter

from engine.errors import Finding
from tui.common.catalog import LANGUAGES, message

_LONGEST_TEXT, _LONGEST_LIST = 120, 40
_BAR_WIDTH = 10
_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Use another language inside the `with` block, to write something that someone else will read."""
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(amount: int) -> str:
    return f"{amount:+,}" if amount else "0"


def decimal(value: int | Fraction, places: int = 2) -> str:
    """Format a number, truncated to `places` decimals. An ellipsis marks dropped digits, as in `18.88…`."""
    scaled = abs(Fraction(value)) * 10**places
    whole, part = divmod(int(scaled), 10**places)
    digits = f"{whole:,}.{part:0{places}}"
    return "-" * (value < 0) + (digits.rstrip("0").rstrip(".") if scaled.denominator == 1 else digits + "…")


def percent(value: Fraction, places: int = 2) -> str:
    return decimal(value * 100, places) + "%"


def day_name(day: date) -> str:
    """Return the date followed by its weekday."""
    return f"{day} {t('weekdays').split()[day.weekday()]}"


class _MessageFormatter(Formatter):
    """This formatter fills in a message's placeholders. A value may be a list, or another Finding.

    It adds three formats. `{n:±}` gives `+1,200`. `{n:game|games}` gives `1 game` or `3 games`.
    `{text:short}` cuts long text.
    """

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Finding):
            return say(value)
        if isinstance(value, list | tuple):
            shown = [self.format_field(item, format_spec) for item in value[:_LONGEST_LIST]]
            more = [t("list.more", count=len(value) - len(shown))] if len(value) > len(shown) else []
            return t("list.comma").join(shown + more)
        if isinstance(value, int) and format_spec == "±":
            return signed(value)
        if "|" in format_spec:
            return f"{value:,} {format_spec.split('|')[value != 1]}"
        if isinstance(value, str) and format_spec == "short":
            return value[:_LONGEST_TEXT].replace("\n", "↵") + "…" * (len(value) > _LONGEST_TEXT)
        return format(value, format_spec)


def t(key: str, /, **facts: object) -> str:
    """Return the message for `key` in the chosen language, with `facts` filled into its placeholders."""
    template = message(key)[LANGUAGES.index(_language)]
    return _MessageFormatter().vformat(template, (), facts) if facts else template


def say(finding: Finding) -> str:
    """Return a finding's message in the chosen language."""
    return t(finding.code, **finding.facts)


def progress_line(stage: str, done: int, total: int) -> str:
    filled = _BAR_WIDTH * done // total
    return f"{'█' * filled}{'░' * (_BAR_WIDTH - filled)} {t(f'busy.{stage}', done=done, total=total)}"
