"""Where one user's things live, and the choices that are remembered for them."""

import os
from contextlib import suppress
from pathlib import Path

from tui.locales import LANGUAGES

_APP = "pokerledger"
CHOICES = {"language": LANGUAGES, "theme": ("dark", "light", "terminal"), "wins": ("green", "red")}


def as_path(text: str) -> Path:
    """Typed text is UTF-8, whatever the locale says of file names."""
    try:
        os.fsencode(text)
    except UnicodeError:
        text = os.fsdecode(text.encode("utf-8", "surrogateescape"))
    return Path(os.path.expanduser(text))


def default_ledger() -> Path:
    from platformdirs import user_data_path

    return user_data_path(_APP) / "ledger.db"


def state_folder() -> Path:
    from platformdirs import user_state_path

    return user_state_path(_APP)


def _file_of(setting: str) -> Path:
    from platformdirs import user_config_path

    return user_config_path(_APP) / setting


def recall(setting: str) -> str | None:
    with suppress(OSError, ValueError):
        if (saved := _file_of(setting).read_text().strip()) in CHOICES[setting]:
            return saved
    return None


def remember(setting: str, choice: str) -> None:
    # If it cannot be saved, the choice still holds for this window.
    with suppress(OSError):
        _file_of(setting).parent.mkdir(parents=True, exist_ok=True)
        _file_of(setting).write_text(choice)


def preferred_language() -> str:
    if (chosen := os.environ.get("POKERLEDGER_LANG")) in LANGUAGES:
        return chosen
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return recall("language") or ("zh" if locale.lower().startswith("zh") else "en")
