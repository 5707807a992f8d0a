"""These steps work on any screen."""

import re

from tests.window import Window
from tui.common.views.text import span, wrap
from tui.common.words import capitalised, t

_MOST_ROWS = 30


def _first_line(label):
    """Return as much of a message as fits on one line of a phone's menu."""
    return wrap(span(t(label)), width=26)[0].plain


class CommonSteps(Window):
    def follow(self, steps):
        """Take the steps that are named in a string, such as "open_games edit"."""
        for step in steps.split():
            getattr(self, step)()
        return self

    def type(self, text):
        return self.send(str(text))

    def fill_in(self, *values):
        """Type each value and press Enter after it."""
        return self.send("".join(f"{value}⏎" for value in values))

    def clear_field(self):
        return self.send("^u")

    def erase(self):
        return self.send("⌫")

    def enter(self):
        return self.send("⏎")

    def back(self, times=1):
        return self.send("⎋" * times)

    def up(self, times=1):
        return self.send("↑" * times)

    def down(self, times=1):
        return self.send("↓" * times)

    def left(self, times=1):
        return self.send("←" * times)

    def right(self, times=1):
        return self.send("→" * times)

    def page_down(self):
        return self.send(" ")

    def to_end(self):
        return self.send("⇲")

    def select(self, text):
        """Move the cursor of a list or menu to the first row that shows the text."""
        wanted = re.compile(rf"▸.*(?<!\w){re.escape(text)}(?!\w)")
        for key in "⇱" + "↓" * _MOST_ROWS:
            if wanted.search(self.send(key).focused_text):
                return self
        raise AssertionError(f"The cursor never reached {text!r}:\n{self.text}")

    def choose(self, text):
        return self.select(text).enter()

    def open_row(self):
        return self.enter()

    def confirm(self):
        return self.send("y")

    def decline(self):
        return self.send("n")

    def copy(self):
        return self.send("c")

    def tap_tab(self, tab):
        return self.tap(t(f"tab.{tab}"))

    def from_menu(self, label):
        """Run an action of the `?` menu, which is named by the key of its message."""
        return self.open_help().choose(_first_line(label))

    def tap_in_menu(self, label):
        """Do the same by taps alone."""
        self.tap(f"? {t('do.help')}")
        for _ in range(_MOST_ROWS):
            if _first_line(label) not in self.text:
                self.wheel(self.focused_text.split()[0], 1)
        return self.tap(_first_line(label))

    def open_from_more(self, label):
        return self.send("8").choose(capitalised(t(label)))

    def choose_period(self, name):
        return self.send("p").choose(name)

    def choose_last_games(self, count):
        return self.choose_period(t("period.ask")).fill_in(count)

    def choose_dates(self, first, last):
        return self.choose_period(t("period.range")).fill_in(first, last)

    def open_help(self):
        return self.send("?")

    def search(self, text):
        """Open the palette and type in it."""
        return self.send("^p", text)

    def choose_look(self, look):
        """Choose a look, such as "light" or "red_wins"."""
        return self.send(",").choose(t(f"look.{look}"))

    def switch_language(self):
        return self.send("^l")

    def show_last_message(self):
        return self.send("^g")
