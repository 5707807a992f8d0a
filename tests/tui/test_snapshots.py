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
    ("import", "8↓↓↓⏎", MEDIUM, "zh", "dark"),
    ("import-faults", "8↓↓↓⏎none.csv⏎", PHONE, "en", "light"),
    ("export", "8↓↓↓↓⏎", WIDE, "en", "light"),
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
    ("audit", "5:check stored⏎", MEDIUM, "en", "light"),
    ("records", "r", PHONE, "zh", "dark"),
    ("rivals", "⏎:对手⏎", PHONE, "en", "dark"),
    ("picker", "6Qs7s2d⏎Ann AsKs 30⏎^o", PHONE, "zh", "dark"),
    ("hands", "6Qs7s2d⏎AsKs:30⏎QdQc:50", MEDIUM, "zh", "light"),
    ("pot-limit", "6^ppot limit⏎15↓10", PHONE, "en", "dark"),
    ("players", "8⏎", WIDE, "en", "dark"),
    ("rename", "8⏎e", MEDIUM, "zh", "terminal"),
    ("log", "8↓↓⏎", PHONE, "zh", "light"),
    ("undo", "3d…yz", PHONE, "zh", "dark"),
    ("more", "8", PHONE, "zh", "dark"),
    ("tonight-phone", "2", PHONE, "zh", "dark"),
    ("tonight", "2", MEDIUM, "en", "light"),
    ("money-unstarted", "7", PHONE, "en", "light"),
    ("money-start", "7⏎", PHONE, "zh", "dark"),
]
TRACKED = [
    ("money-phone", "7", PHONE, "zh", "dark"),
    ("money-wide", "7↑", WIDE, "en", "light"),
    ("payment", "7t", PHONE, "en", "dark"),
    ("expense-preview", "7:公账支出⏎60⏎零食↓cy⏎", PHONE, "zh", "light"),
    ("statement", "7↑⏎", PHONE, "zh", "dark"),
    ("split", "7s250⏎晚饭", PHONE, "zh", "dark"),
    ("settling", "3⏎", PHONE, "zh", "dark"),
    ("entries", "7:list payments⏎", MEDIUM, "en", "dark"),
]
CLOSING = "2f900⏎0⏎1200⏎330⏎1300⏎"
PLAYING = [
    ("board-playing", "", MEDIUM, "zh", "dark"),
    ("table-phone", "2…↓⏎", PHONE, "zh", "dark"),
    ("table-wide", "2", WIDE, "en", "light"),
    ("seat", "2az", PHONE, "en", "dark"),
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


@pytest.mark.slow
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
