"""These steps work the live table. Most act on the selected player."""

from rich.cells import cell_len

from tests.steps.common import CommonSteps


class TableSteps(CommonSteps):
    def open_table(self):
        return self.send("2")

    def buy_in(self):
        """Buy the selected player in for the usual amount."""
        return self.enter()

    def start_seating(self, name):
        return self.send("a").fill_in(name)

    def start_buy_in(self):
        return self.send("i")

    def start_cash_out(self):
        return self.send("o")

    def start_void(self):
        return self.send("v")

    def start_closing(self):
        return self.send("f")

    def count_stacks(self, *stacks):
        """Start closing and type the stacks in seat order. The cursor moves on after each."""
        return self.start_closing().fill_in(*stacks)

    def close_table(self, *stacks, water=""):
        return self.count_stacks(*stacks, water)

    def discard_table(self):
        return self.from_menu("do.discard_table")

    def button(self, name, label="[+500]"):
        """Return the place of a button in this player's row."""
        for y, line in enumerate(self.lines):
            before, found, _ = line.partition(label)
            if found and f" {name} " in before:
                return cell_len(before) + 1, y
        raise AssertionError(f"{name} has no {label} button:\n{self.text}")

    def tap_button(self, name, label="[+500]", after=1.0):
        return self.tap_at(self.button(name, label), after=after)
