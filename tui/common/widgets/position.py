"""The right end of the footer says where the user is in a long list or page."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class HasPosition(Protocol):
    @property
    def position(self) -> str:
        """Return the text for the footer, such as `3/48` or `↓more`."""


def position_of(part: object) -> str:
    return part.position if isinstance(part, HasPosition) else ""
