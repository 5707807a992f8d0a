"""These steps work the entry grid and its preview."""

from tests.steps.common import CommonSteps
from tui.common.words import t


class EntrySteps(CommonSteps):
    def new_game(self):
        """Open the grid, on the unfinished game if there is one."""
        return self.send("n")

    def go_to_player(self, name):
        return self.fill_in(name)

    def go_to_note(self):
        """Go up from the first player to the note."""
        return self.up()

    def go_to_date(self):
        """Go up from the first player to the date."""
        return self.up(2)

    def begin_name(self):
        """Start a name, which may then begin with a digit or a sign."""
        return self.send("/")

    def type_results(self, **amounts):
        """Type each name and its amount, and leave the cursor on the last amount."""
        return self.send("⏎".join(f"{name}⏎{amount}" for name, amount in amounts.items()))

    def fill_remainder(self):
        return self.send("=")

    def preview(self):
        return self.send("^s")

    def enter_game(self, **amounts):
        return self.new_game().type_results(**amounts).preview()

    def undo_typing(self, times=1):
        return self.send("^z" * times)

    def discard_draft(self):
        return self.send("^d")

    def take_over_draft(self):
        return self.send("^t")

    def leave_for_table(self):
        return self.send("^o")

    def resolve_miscount(self, way):
        """Choose "recount", "water", "one", "winners" or "everyone"."""
        return self.choose(t(f"miscount.{way}"))

    def recalculate_taxes(self):
        return self.send("r")

    def restore_taxes(self):
        return self.send("o")

    def adjust_tax(self, amount):
        """Set the first player's tax by hand."""
        return self.send("a").fill_in(amount)

    def new_game_instead(self):
        return self.send("^n")
