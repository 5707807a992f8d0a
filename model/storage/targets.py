"""This module defines Target, which stops a save that is based on an out-of-date screen.

For example, a cash-out is refused if another scorekeeper has just cashed out the same player.
"""

from typing import Protocol

from model.storage.session import Session


class Target(Protocol):
    """A Target lets a save check that what the user saw on screen is still true.

    For example, the target may be Ann's seat at the live table. Cashing her out is then refused if another
    scorekeeper has just done so. Only saves that have no preview need a Target.
    """

    def verify(self, session: Session) -> None:
        """Raise Refused if the thing that the user acted on has changed since it was shown on screen.

        For example, another scorekeeper may have cashed out the same player in the meantime.
        """
