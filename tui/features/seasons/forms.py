"""This module holds the form that starts a season."""

from functools import partial

from rich.console import RenderableType

from model import clock
from model.planners.seasons import plan_season_start
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Field
from tui.common.words import t
from tui.features.seasons.views import SeasonChangeView


class SeasonForm(FormDialog[None]):
    BINDINGS = [submit_key("do.continue")]
    HEADING = "action.season_start"

    def __init__(self) -> None:
        self._season, self._day = Field(hint="season.name_hint", prose=True), Field(str(clock.default_day()))
        super().__init__([(label("column.name"), self._season), (label("column.from"), self._day)])

    def result(self) -> RenderableType:
        return paragraph(t("season.about"), "muted")

    def action_submit(self) -> None:
        if self._season.has_focus:
            self.form.go_to(self._day)
        else:
            day = clock.typed_day(self._day.value)
            self.propose(partial(plan_season_start, name=self._season.value, day=day), SeasonChangeView)
