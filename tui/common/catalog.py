"""This module looks up a message by its key. Every message is an (English, Chinese) pair.

The messages are in `common/messages/`, and in each feature's `messages.py`. Those files hold only data.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

LANGUAGES = ("en", "zh")
MessageKey = str  # A test checks every literal that is passed for a parameter of this type.
Messages = dict[MessageKey, tuple[str, str]]
_TUI = Path(__file__).parents[1]


def message_files() -> Iterator[Messages]:
    """Import each file of messages, and yield its `MESSAGES`."""
    for path in (*_TUI.glob("common/messages/[a-z]*.py"), *_TUI.glob("features/*/messages.py")):
        yield import_module(".".join(path.relative_to(_TUI.parent).with_suffix("").parts)).MESSAGES


@cache
def _all_messages() -> Messages:
    return {key: pair for messages in message_files() for key, pair in messages.items()}


def message(key: str) -> tuple[str, str]:
    return _all_messages()[key]
