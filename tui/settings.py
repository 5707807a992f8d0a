"""Where one user's things live, and which language they read."""

import os
from contextlib import suppress
from pathlib import Path

from tui.locales import LANGUAGES

_APP = "pokerledger"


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


def _language_file() -> Path:
    from platformdirs import user_config_path

    return user_config_path(_APP) / "language"


def preferred_language() -> str:
    if (chosen := os.environ.get("POKERLEDGER_LANG")) in LANGUAGES:
        return chosen
    with suppress(OSError, ValueError):
        if (saved := _language_file().read_text().strip()) in LANGUAGES:
            return saved
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "zh" if locale.lower().startswith("zh") else "en"


def save_language(code: str) -> None:
    # If it cannot be saved, the choice still holds for this window.
    with suppress(OSError):
        _language_file().parent.mkdir(parents=True, exist_ok=True)
        _language_file().write_text(code)
