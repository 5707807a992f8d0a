"""This module defines each theme's colours. The file `app.tcss` says where they are used.

The app never relies on colour alone: a loss, for example, also has a minus sign. By default it uses the
standard 256 terminal colours, because 24-bit colour takes twice as many bytes to send.
"""

from textual.theme import Theme

# Views use these style names. Each has a component class on the app, such as `look--win`.
LOOKS = (
    *("muted", "rule", "strong", "title", "head", "key", "win", "loss", "ok", "warn", "error"),
    *("cursor", "threshold", "spade", "heart", "diamond", "club", "edge", "picked"),
)


def _variables(series: str, **colours: str) -> dict[str, str]:
    """Return a theme's CSS variables. `series` lists the colours of chart lines, separated by spaces."""
    named = {name.replace("_", "-"): colour for name, colour in colours.items()}
    return named | {f"series-{number}": colour for number, colour in enumerate(series.split())}


_SUITS = {"card": "#eeeeee", "spade": "#121212", "heart": "#d70000", "diamond": "#005fd7", "club": "#008700"}

DARK = Theme(
    "dark",
    primary="#5fafaf",
    accent="#ffd787",
    warning="#ffd75f",
    error="#ff8787",
    success="#87d787",
    foreground="#dadada",
    background="#1c1c1c",
    surface="#262626",
    panel="#3a3a3a",
    variables=_variables(
        "#00d7ff #ffaf00 #ff5faf #87ff5f #af87ff #ff5f5f #ffff87 #0087ff #d7af87 #00d7af #ffafff #bcbcbc",
        muted="#949494",
        line="#585858",
        threshold="#af875f",
        felt="#005f5f",
        on_felt="#d7ffff",
        chip="#ffd787",
        on_chip="#1c1c1c",
        row="#3a3a3a",
        field="#005f87",
        on_field="#ffffff",
        hint="#87afd7",
        **_SUITS,
    ),
)
LIGHT = Theme(
    "light",
    dark=False,
    primary="#005f87",
    accent="#875f00",
    warning="#af5f00",
    error="#d70000",
    success="#008700",
    foreground="#262626",
    background="#ffffff",
    surface="#f5f5f5",
    panel="#e8e8e8",
    variables=_variables(
        "#005fd7 #d75f00 #d70087 #008700 #8700d7 #d70000 #878700 #008787 #875f5f #5f87af #d787d7 #444444",
        muted="#6c6c6c",
        line="#b2b2b2",
        threshold="#af875f",
        felt="#005f5f",
        on_felt="#d7ffff",
        chip="#ffd787",
        on_chip="#1c1c1c",
        row="#d7ffff",
        field="#afd7ff",
        on_field="#000000",
        hint="#5f5f87",
        **{**_SUITS, "card": "#e8e8e8"},
    ),
)
_IN_DEFAULT_COLOUR = (
    "spade card muted line felt on_felt chip on_chip row field on_field hint ansi_background ansi_foreground"
)
TERMINAL = Theme(
    "terminal",
    ansi=True,
    primary="ansi_cyan",
    secondary="ansi_cyan",
    accent="ansi_default",
    warning="ansi_yellow",
    error="ansi_red",
    success="ansi_green",
    foreground="ansi_default",
    background="ansi_default",
    surface="ansi_default",
    panel="ansi_default",
    boost="ansi_default",
    variables=_variables(
        " ".join(
            f"ansi_{bright}{hue}"
            for bright in ("", "bright_")
            for hue in ("cyan", "yellow", "magenta", "green", "blue", "red")
        ),
        threshold="ansi_yellow",
        heart="ansi_red",
        diamond="ansi_blue",
        club="ansi_green",
        **dict.fromkeys(_IN_DEFAULT_COLOUR.split(), "ansi_default"),
    ),
)
THEMES = DARK, LIGHT, TERMINAL
