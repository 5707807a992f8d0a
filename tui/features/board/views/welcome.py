"""This module shows the welcome and the first steps, which replace the leaderboard of an empty ledger."""

from rich.console import Group

from tui.common.views.text import BLANK, paragraph, span, tappable, wrapped
from tui.common.words import t

_STEPS = (
    ("5", "rules", "app.show('rules')"),
    ("8", "import", "app.show('import')"),
    ("n", "game", "app.entry"),
    ("2", "table", "app.show('tonight')"),
    ("l", "language", "app.language"),
)


def welcome() -> Group:
    suits = span("♠♥♦♣ ", "head") + span("pokerledger", "title")
    steps = [
        wrapped(tappable(span(f" {key}  ", "key") + span(t(f"welcome.{step}")), action), hang=4)
        for key, step, action in _STEPS
    ]
    return Group(
        BLANK, suits, paragraph(t("welcome.intro")), *(part for step in steps for part in (BLANK, step))
    )
