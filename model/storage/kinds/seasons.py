"""This module stores named seasons."""

from collections.abc import Sequence

from engine.names import read_name
from engine.seasons import Season, require_distinct
from model.storage.kinds.kind import Json, Loaded
from model.storage.kinds.rows import RowKind
from model.storage.tables import SeasonRow


class SeasonsKind(RowKind[Season]):
    def load(self, document: Json, loaded: Loaded) -> Sequence[Season]:
        seasons = [season._replace(name=read_name(season.name)) for season in super().load(document, loaded)]
        for season in seasons:
            require_distinct(season, seasons)
        return seasons


SEASONS = SeasonsKind("season", SeasonRow, Season)
