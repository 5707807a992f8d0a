"""Every screen as Textual's SVG export. POKERLEDGER_SNAPSHOTS=update writes them anew."""

import os
import re
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from tui.common.words import set_language

FOLDER = Path(__file__).with_name("snapshots")
PHONE, MEDIUM, WIDE = (40, 16), (80, 24), (140, 40)
GAME = "n阿明⏎500⏎Bo⏎-320⏎Cy⏎-180"
# Name, keys from the leaderboard, window, language, theme.
SCREENS = [
    ("board-phone", "", PHONE, "zh", "dark"),
    ("board", "", MEDIUM, "en", "light"),
    ("board-wide", "↓", WIDE, "en", "dark"),
    ("help", "?", PHONE, "en", "dark"),
    ("palette", ":a", MEDIUM, "zh", "dark"),
    ("looks", ",", PHONE, "zh", "light"),
    ("period", "p", MEDIUM, "zh", "light"),
    ("last-games", "p↓↓↓⏎", PHONE, "en", "dark"),
    ("date-range", "p↓↓↓↓⏎", PHONE, "zh", "dark"),
    ("chat", "c", PHONE, "zh", "dark"),
    ("import", "i", MEDIUM, "zh", "dark"),
    ("import-faults", "inone.csv⏎", PHONE, "en", "light"),
    ("export", "x", WIDE, "en", "light"),
    ("player", "⏎", MEDIUM, "en", "dark"),
    ("player-wide", "⏎", WIDE, "zh", "light"),
    ("entry-phone", GAME + "⏎z", PHONE, "zh", "dark"),
    ("entry-wide", GAME, WIDE, "en", "light"),
    ("discard", GAME + "^d", MEDIUM, "en", "terminal"),
    ("preview-phone", GAME + "^s", PHONE, "zh", "light"),
    ("preview-edit", "3e500⏎=^s", MEDIUM, "en", "dark"),
    ("adjust", "3e^sa", PHONE, "en", "dark"),
    ("games-phone", "3", PHONE, "en", "light"),
    ("games-wide", "3↓", WIDE, "zh", "dark"),
    ("game", "3⏎", MEDIUM, "zh", "dark"),
    ("trend-phone", "4", PHONE, "zh", "dark"),
    ("trend-wide", "4↓←←", WIDE, "en", "light"),
    ("rules-wide", "5", WIDE, "zh", "light"),
    ("rankings", "5→", PHONE, "en", "dark"),
    ("omaha", "5←", MEDIUM, "en", "dark"),
    ("what-if", "5w", PHONE, "zh", "light"),
    ("rules-form", "5e", MEDIUM, "zh", "dark"),
    ("audit", "5a", MEDIUM, "en", "light"),
    ("records", "r", PHONE, "zh", "dark"),
    ("rivals", "⏎v", PHONE, "en", "dark"),
    ("picker", "6Qs7s2d⏎Ann AsKs 30⏎^o", PHONE, "zh", "dark"),
    ("hands", "6Qs7s2d⏎AsKs:30⏎QdQc:50", MEDIUM, "zh", "light"),
    ("pot-limit", "6^r15↓10", PHONE, "en", "dark"),
    ("players", "7", WIDE, "en", "dark"),
    ("rename", "7r", MEDIUM, "zh", "terminal"),
    ("log", "8", PHONE, "zh", "light"),
    ("undo", "3d…y8z", PHONE, "zh", "dark"),
    ("money-unstarted", "9", PHONE, "en", "light"),
    ("money-start", "9⏎", PHONE, "zh", "dark"),
]
TRACKED = [
    ("money-phone", "9", PHONE, "zh", "dark"),
    ("money-wide", "9↑", WIDE, "en", "light"),
    ("payment", "9p", PHONE, "en", "dark"),
    ("expense-preview", "9e60⏎零食↓cy⏎", PHONE, "zh", "light"),
    ("statement", "9↑⏎", PHONE, "zh", "dark"),
    ("entries", "9v", MEDIUM, "en", "dark"),
]
CLOSING = "tc900⏎0⏎1200⏎330⏎1300⏎"
PLAYING = [
    ("board-playing", "", MEDIUM, "zh", "dark"),
    ("table-phone", "t…↓⏎", PHONE, "zh", "dark"),
    ("table-wide", "t", WIDE, "en", "light"),
    ("seat", "tsz", PHONE, "en", "dark"),
    ("closing", CLOSING, PHONE, "zh", "light"),
    ("miscount", CLOSING + "⏎", PHONE, "en", "dark"),
]
FIXTURES = {
    screen[0]: name for name, screens in (("tracked", TRACKED), ("playing", PLAYING)) for screen in screens
}
SCREENS += TRACKED + PLAYING


@pytest.fixture(autouse=True)
def fixed_moment(monkeypatch):
    monkeypatch.setenv("POKERLEDGER_USER", "ann")
    for name in ("today", "default_day"):
        monkeypatch.setattr(f"model.clock.{name}", lambda: date(2026, 12, 25))
    monkeypatch.setattr("model.clock.now", lambda: datetime(2026, 12, 25, 21, 30).astimezone(UTC))


def drawing(svg):
    """Without the ids and the fonts, which follow Rich's version and not the screen."""
    svg = re.sub(r"terminal-\d+", "t", svg)
    return re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.S)


@pytest.mark.parametrize(("name", "keys", "size", "language", "theme"), SCREENS, ids=[s[0] for s in SCREENS])
def test_snapshot(request, window, name, keys, size, language, theme):
    request.getfixturevalue(FIXTURES.get(name, "season"))
    set_language(language)
    app = window(size=size, theme=theme).send(*keys.split("…"))  # The ellipsis is a pause.
    path, seen = (
        FOLDER / f"{name}.svg",
        drawing(app.ask(lambda: app.app.export_screenshot(title=name, simplify=True))),
    )
    if os.environ.get("POKERLEDGER_SNAPSHOTS") == "update":
        path.write_text(seen, encoding="utf-8")
    same = seen == path.read_text(encoding="utf-8")
    assert same, f"{name} now looks like this:\n{app.text}"
