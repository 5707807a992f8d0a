"""Waiting until a key has had all its effects. Timers and `call_after_refresh` are not waited for."""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message


class _Marker:
    def __init__(self) -> None:
        self.reached = asyncio.get_running_loop().create_future()

    def __call__(self) -> None:
        self.reached.set_result(None)


async def drain(node: DOMNode) -> None:
    """Wait until the node has handled all that it has been sent, or has been removed."""
    marker = _Marker()
    if node.post_message(events.Callback(marker)):
        ends = [marker.reached, node.task] if node.parent else [marker.reached]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)


def with_messages(app: App[None]) -> list[DOMNode]:
    nodes = [*app.screen.walk_children(DOMNode, with_self=True), app] if app.screen_stack else []
    return [node for node in nodes if node.message_queue_size]


def _focus(app: App[None]) -> DOMNode | None:
    return (app.focused or app.screen) if app.screen_stack else None


async def sweep(app: App[None]) -> bool:
    """Drain every node with messages, and those from the focus up. Returns whether anything stirred."""
    stirred = False

    def notice(message: Message) -> None:
        nonlocal stirred
        stirred |= not isinstance(getattr(message, "callback", None), _Marker)

    if not (focus := _focus(app)):
        return False
    nodes = [
        node for node in dict.fromkeys([*with_messages(app), *focus.ancestors_with_self]) if node.is_running
    ]
    for node in nodes:
        node.message_signal.subscribe(app, notice, immediate=True)
    for node in nodes:
        await drain(node)
    for node in nodes:
        node.message_signal.unsubscribe(app)
    return stirred or focus is not _focus(app) or not focus.is_running or bool(with_messages(app))
