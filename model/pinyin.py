"""Finding a Chinese name by how it sounds."""

import re
from collections.abc import Sequence

from engine.names import name_key

_HAN = "\u3400-\u9fff"
_SYLLABLE = re.compile(f"[{_HAN}]|[^{_HAN}\\s]+")
# Characters that are read one way in the dictionary, and another in a surname.
_SURNAMES = dict(
    pair.split(":")
    for pair in re.split(
        " ",
        "曾:zeng 单:shan 單:shan 解:xie 仇:qiu 区:ou 區:ou 朴:piao 查:zha 盖:ge 蓋:ge 乐:yue 樂:yue 缪:miao "
        "繆:miao 覃:qin 翟:zhai 沈:shen 种:chong 秘:bi 繁:po 员:yun 召:shao 隗:wei 折:she 句:gou 黑:he "
        "长:zhang 長:zhang 尉:yu 蔚:yu 万:mo 俟:qi 重:chong 藏:zang 都:du 柏:bai 薄:bo 卜:bu 谌:chen 牟:mou "
        "乜:nie 洗:xian 粘:nian 阚:kan 番:pan 能:nai 贲:ben 祭:zhai 澹:tan 郇:huan 褚:chu 宓:fu 辟:bi",
    )
)

Sounds = Sequence[set[str]]  # for each syllable, the ways to spell it


def pinyin_of(name: str) -> str:
    """Syllables separated by spaces. Worked out on saving, because the dictionary is slow to load."""
    if not re.search(f"[{_HAN}]", name):
        return ""
    from pypinyin import lazy_pinyin

    return " ".join(lazy_pinyin(name_key(name)))


def sounds_of(name: str, pinyin: str) -> Sounds:
    """The stored reading, widened here so that names saved by any release are found."""
    sounds = [{syllable, syllable.replace("v", "u")} for syllable in pinyin.split()]
    for spellings, character in zip(sounds, _SYLLABLE.findall(name_key(name)), strict=False):
        if character in _SURNAMES:
            spellings.add(_SURNAMES[character])
    return sounds


def sounds_like(typed: str, sounds: Sounds) -> bool:
    """Whether `zs`, `zhangs` or `zhangsan` is a way to begin typing `zhang san`."""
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
