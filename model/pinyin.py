"""This module matches Chinese names against typed pinyin."""

import os
import re
from collections.abc import Sequence
from functools import cache

from engine.names import name_key

_HAN = "\u3400-\u9fff"
_SYLLABLE = f"[{_HAN}]|[^{_HAN}\\s]+"
# These pronunciations are common in names, but occur in no word of pypinyin's dictionary.
_NAME_READINGS = (
    "單shan 区ou 區ou 盖ge 蓋ge 樂yue 缪miao 繆miao 覃qin 翟zhai 种chong 繁po 员yun 召shao 黑he 洗xian 阚kan "
    "能nai 祭zhai 宓fu 長chang 長zhang"
)

Sounds = Sequence[set[str]]  # Each item holds the ways to spell one syllable.


@cache
def _common_readings(character: str) -> list[str]:
    """Return the pinyin spellings that a Chinese character commonly has, in words or in names.

    Ancient pronunciations are left out, because they cause false matches. For example, 王 (wang) has the old
    pronunciation "yu", so typing `xiaoyu` would wrongly find the player 小王.
    """
    # pypinyin is asked about single characters only, so it need not spend time indexing its phrases.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    from pypinyin import Style, pinyin

    usual, *others = pinyin(character, style=Style.NORMAL, heteronym=True)[0]
    in_names = {entry[1:] for entry in _NAME_READINGS.split() if entry[0] == character}
    return sorted({usual, *in_names, *(_readings_in_words(character) if others else ())})


def _readings_in_words(character: str) -> set[str]:
    from pypinyin.contrib.tone_convert import to_normal
    from pypinyin.phrases_dict import phrases_dict

    words = [word for word in phrases_dict if character in word]
    return set(map(to_normal, {phrases_dict[word][word.index(character)][0] for word in words}))


def pinyin_of(name: str) -> str:
    """Return a name's pinyin, or "" if it has no Chinese characters.

    A `/` separates one character's pronunciations, so 王长江 gives `wang chang/zhang jiang`. The pinyin is
    worked out when the name is saved, because the dictionary is slow to load.
    """
    if not re.search(f"[{_HAN}]", name):
        return ""
    return " ".join(
        "/".join(_common_readings(part)) if re.match(f"[{_HAN}]", part) else part
        for part in re.findall(_SYLLABLE, name_key(name))
    )


def sounds_of(pinyin: str) -> Sounds:
    """Return the ways to type each syllable of a Chinese name, given the name's pinyin.

    For example, 吕布 has the pinyin `lv bu`, which gives `[{"lv", "lu"}, {"bu"}]`.
    """
    return [{*syllable.split("/"), *syllable.replace("v", "u").split("/")} for syllable in pinyin.split()]


def sounds_like(typed: str, sounds: Sounds) -> bool:
    """Return whether the typed letters match a Chinese name's pinyin, in full or shortened.

    For example, `zs`, `zhangs` and `zhangsan` all match 张三. `sounds` holds the possible spellings of each
    syllable, which here is `[{"zhang"}, {"san"}]`.
    """
    letters = typed.replace(" ", "")
    reached = {0}
    for spellings in sounds:
        reached = {
            start + length
            for start in reached
            for syllable in spellings
            for length in range(1, len(syllable) + 1)
            if letters.startswith(syllable[:length], start)
        }
        if len(letters) in reached:
            return True
    return False
