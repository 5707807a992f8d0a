"""This module renders the members' web page as one self-contained HTML file that holds both languages."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from engine.limits import MIN_PLAYERS
from engine.rules import FORMULAS
from model import clock
from model.queries.overview import Overview
from tui.common import settings
from tui.common.catalog import LANGUAGES, MessageKey
from tui.common.views.figures import sign_style
from tui.common.views.periods import period_name
from tui.common.views.transfers import party_name
from tui.common.words import capitalised, day_name, in_language, language, percent, signed, t
from tui.features.board.views.board import figures_of
from tui.features.board.views.player import player_title, threshold_lines
from tui.features.money.views import settling
from tui.features.money.views.account import outstanding, own_transfers
from tui.features.money.views.balance import balance_lines
from tui.features.page import chart
from tui.features.rules.views.explanation import tax_story
from tui.features.rules.views.formula_words import formula_words, setting_text
from tui.features.rules.views.settings import setting_name
from tui.features.tonight.views.forecast import forecast_groups
from tui.features.tonight.views.table import rate_text, table_status, table_title

_TEMPLATES = Path(__file__).with_name("templates")
# The templates format their text with these functions from the app, so that the page and the app agree.
_WORDING = (
    *(t, capitalised, day_name, percent, signed, sign_style, period_name, party_name),
    *(figures_of, player_title, threshold_lines, outstanding, own_transfers, balance_lines),
    *(tax_story, formula_words, setting_text, setting_name),
    *(forecast_groups, rate_text, table_status, table_title),
)


@cache
def _asset(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def content_policy() -> str:
    """Return the Content-Security-Policy for the members' web page.

    The policy allows only the page's own style and script, and lets the page load nothing from other sites.
    """
    style, script = (
        base64.b64encode(hashlib.sha256(_asset(name).encode()).digest()).decode()
        for name in ("page.css", "page.js")
    )
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update({function.__name__: function for function in _WORDING})
    environment.globals.update(settling=settling, plot=chart, FORMULAS=FORMULAS, MIN_PLAYERS=MIN_PLAYERS)
    environment.filters["number"] = "{:,}".format
    return environment


def _whole_page(template: str, is_live: bool, **facts: object) -> bytes:
    """Return a complete web page that holds `template` rendered in each language, inside `frame.html`.

    `facts` are the template's variables. If `is_live`, the page polls the server for changes.
    """
    parts = {}
    for code in LANGUAGES:
        with in_language(code):
            parts[code] = Markup(_environment().get_template(template).render(lang=code, **facts))
    page = (
        _environment()
        .get_template("frame.html")
        .render(
            parts=parts,
            lang=language(),
            is_live=is_live,
            red_wins=settings.recall("wins") == "red",
            policy=content_policy(),
            style=Markup(_asset("page.css")),
            script=Markup(_asset("page.js")),
        )
    )
    return page.encode()


def render_page(overview: Overview, is_live: bool) -> bytes:
    """Return the web page as UTF-8. If `is_live`, the page polls the server for changes every few seconds."""
    return _whole_page(
        "ledger.html",
        is_live,
        chart=chart.chart_of(overview.trend),
        rules=overview.book.on(clock.today()),
        made=None if is_live else f"{clock.now().astimezone():%Y-%m-%d %H:%M}",
        **overview._asdict(),
    )


def render_trouble(why: MessageKey) -> bytes:
    """Return a web page that says why the ledger cannot be shown. `why` is the reason's message key.

    The page polls the server, and shows the ledger once it can be read again.
    """
    return _whole_page("trouble.html", is_live=True, why=why)
