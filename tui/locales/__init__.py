"""Every message, as an (English, Chinese) pair, so that neither language can lack one."""

from functools import cache
from importlib import import_module

LANGUAGES = ("en", "zh")
# In the order they are searched. A topic is loaded only when the ones before it lack the key.
TOPICS = (
    "ledger",
    "app",
    "seasons",
    "money",
    "table",
    "faults",
    "sheets",
    "house",
    "fit",
    "hands",
    "poker",
    "sharing",
    "commands",
)
Messages = dict[str, tuple[str, str]]


def messages_of(topic: str) -> Messages:
    messages: Messages = import_module(f"{__name__}.{topic}").MESSAGES
    return messages


@cache
def message(key: str) -> tuple[str, str]:
    for topic in TOPICS:
        if pair := messages_of(topic).get(key):
            return pair
    raise KeyError(key)
