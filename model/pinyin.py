"""This module matches Chinese names against typed pinyin."""

import os
import re
from collections.abc import Sequence

from engine.names import name_key

_HAN = "\u3400-\u9fff"
_SYLLABLE = f"[{_HAN}]|[^{_HAN}\\s]+"
# These characters have one reading in the dictionary and another in a surname.
_SURNAME_READINGS = (
    "曾zeng 单shan 單shan 解xie 仇qiu 区ou 區ou 朴piao 查zha 盖ge 蓋ge 乐yue 樂yue 缪miao 繆miao 覃qin "
    "翟zhai 沈shen 种chong 秘bi 繁po 员yun 召shao 隗wei 折she 句gou 黑he 长zhang 長zhang 尉yu 蔚yu 万mo "
    "俟qi 重chong 藏zang 都du 柏bai 薄bo 卜bu 谌chen 牟mou 乜nie 洗xian 粘nian 阚kan 番pan 能nai 贲ben "
    "祭zhai 澹tan 郇huan 褚chu 宓fu 辟bi"
)
_SURNAMES = {reading[0]: reading[1:] for reading in _SURNAME_READINGS.split()}

Sounds = Sequence[set[str]]  # Each item holds the ways to spell one syllable.


def pinyin_of(name: str) -> str:
    """Return a name's pinyin as syllables separated by spaces, or "" if it has no Chinese characters.

    The pinyin is worked out when the name is saved, because the dictionary is slow to load.
    """
    if not re.search(f"[{_HAN}]", name):
        return ""
    # Names do not need the phrase dictionary, which takes 0.2 s to load.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    os.environ.setdefault("PYPINYIN_NO_DICT_COPY", "1")
    from pypinyin import lazy_pinyin

    return " ".join(lazy_pinyin(name_key(name)))


def sounds_of(name: str, pinyin: str) -> Sounds:
    """Return the ways to type each syllable of a Chinese name: 吕 with pinyin `lv` gives `[{lv, lu}]`.

    A character that is pronounced differently as a surname gets that spelling too. These variants are added
    here, not on saving, so that they work for names saved by any release.
    """
    sounds = [{syllable, syllable.replace("v", "u")} for syllable in pinyin.split()]
    for spellings, character in zip(sounds, re.findall(_SYLLABLE, name_key(name)), strict=False):
        if character in _SURNAMES:
            spellings.add(_SURNAMES[character])
    return sounds


def sounds_like(typed: str, sounds: Sounds) -> bool:
    """Return whether the typed text abbreviates or begins a name's pinyin.

    `sounds` holds the possible spellings of each syllable. For example, `zs`, `zhangs` and `zhangsan` all
    match `[{"zhang"}, {"san"}]`.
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
