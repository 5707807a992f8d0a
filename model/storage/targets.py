"""What a write with no preview is aimed at. The commit refuses the write if that has changed or gone."""

from typing import Protocol

from model.storage.session import Session


class Target(Protocol):
    def verify(self, session: Session) -> None:
        """Raise a refusal unless the ledger still holds what the person saw."""
