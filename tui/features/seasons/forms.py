"""This module holds the form that starts a season."""

from functools import partial

from rich.console import Group, RenderableType

from model import clock
from model.planners.seasons import games_before_any_season, plan_season_start, usual_first_day
from model.storage.session import Session
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.fields import Field
from tui.common.widgets.form import Row
from tui.common.words import t
from tui.features.seasons.views import SeasonChangeView


class SeasonForm(FormDialog[None]):
    BINDINGS = [submit_key("do.continue")]
    HEADING = "action.season_start"

    def __init__(self, session: Session) -> None:
        day = usual_first_day(session)
        self._season, self._day = Field(hint="season.name_hint", prose=True), Field(str(day))
        self._earlier = Field(hint="season.earlier_hint", prose=True)
        self._earlier_games = games_before_any_season(session, day)
        rows: list[Row] = [(label("column.name"), self._season), (label("column.from"), self._day)]
        if self._earlier_games:
            rows.append((label("season.earlier"), self._earlier))
        super().__init__(rows)

    def result(self) -> RenderableType:
        offer = (
            paragraph(t("season.name_earlier", count=self._earlier_games)) if self._earlier_games else NOTHING
        )
        return Group(offer, paragraph(t("season.about"), "muted"))

    def action_submit(self) -> None:
        if not self.form.controls[-1].has_focus:
            self.form.action_move(1)
            return
        day = clock.typed_day(self._day.value)
        planner = partial(plan_season_start, name=self._season.value, day=day, earlier=self._earlier.value)
        self.propose(planner, SeasonChangeView)
