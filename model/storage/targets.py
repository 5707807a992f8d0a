"""This module defines Target, which stops a save that is based on an out-of-date screen.

For example, a cash-out is refused if another scorekeeper has just cashed out the same player.
"""

from typing import Protocol

from model.storage.session import Session


class Target(Protocol):
    """A Target is what the user acted on, as it was on screen, such as a seat at the live table.

    A save that has no preview is refused if its target has since changed or gone.
    """

    def verify(self, session: Session) -> None:
        """Raise Refused if the thing that the user acted on has changed since it was shown on screen.

        For example, another scorekeeper may have cashed out the same player in the meantime.
        """
