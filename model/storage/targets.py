"""This module defines the target of a write that has no preview."""

from typing import Protocol

from model.storage.session import Session


class Target(Protocol):
    """A Target is what the user saw and acted on. The write is refused if the target has changed or gone."""

    def verify(self, session: Session) -> None:
        """Raise a refusal unless the ledger still holds what the person saw."""
