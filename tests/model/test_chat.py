"""Results read from a chat's text, and names found by their sound."""

import pytest

from engine.errors import Refused
from model.entry.search import NameIndex
from model.pinyin import pinyin_of, sounds_of
from model.sheets.layouts.chat import is_result, read_results

find = NameIndex({name: [name] for name in ("张三", "Ann", "常赢", "Bo 2")}, {}).exact


@pytest.mark.parametrize(
    ("line", "results"),
    [
        ("李四 输了200", {"李四": "-200"}),
        ("李四输200元", {"李四": "-200"}),
        ("张三输 200", {"张三": "-200"}),
        ("张三：赢了 １，２００", {"张三": "+1,200"}),
        ("李四 水上300", {"李四": "+300"}),
        ("李四水下 300块", {"李四": "-300"}),
        ("李四 亏了-50", {"李四": "-50"}),
        ("Ann WON $40", {"Ann": "+40"}),
        ("Cy lost 40", {"Cy": "-40"}),
        ("Cy is up 40", {"Cy": "+40"}),
        ("Cy 40 down", {"Cy": "-40"}),
        ("Upton 40", {"Upton": "40"}),
        ("Mary Ann 850-500", {"Mary Ann": "850-500"}),
        ("常赢 -200", {"常赢": "-200"}),
        ("常赢 输了200", {"常赢": "-200"}),
        ("Bo 2 300", {"Bo 2": "300"}),
        ("张三赢500，李四输200 王五 输300", {"张三": "+500", "李四": "-200", "王五": "-300"}),
        ("Ann 1,200, Cy -1,200", {"Ann": "1,200", "Cy": "-1,200"}),
        ("张三赔了200", {"张三": "-200"}),
        ("张三净输60", {"张三": "-60"}),
        ("Fay -$20", {"Fay": "-20"}),
        ("Gus $-20", {"Gus": "-20"}),
        ("抽水 20", {"water": "20"}),
    ],
)
def test_a_clear_line_is_read(line, results):
    assert dict(read_results(line, find)) == results


@pytest.mark.parametrize(
    "line",
    [
        "张三 500 1190",
        "李四 500 -200",
        "李四500 1190",
        "张三50 100",
        "张三 买入500",
        "张三 500，带出 1190",
        "张三 没输 200",
        "李四今天输了200",
        "我输了200",
        "张三 输给 李四 200",
        "张三 赢了-200",
        "张三 输了200+100",
        "张三 输了2千",
        "王常赢 200",
        "Ji Won 200",
        "Ann owes 200",
        "Cy paid 200",
        "Ann 300 Cy 200",
        "Ann 5²",
        "合计 0",
        "老王大赢800",
        "卫五补码500",
        "张三打了 200",
        "王五上分 200",
        "Pot 900",
        "Ann - 300",
        "Cy — 200",
        "Ann " + "1" * 2000,
    ],
)
def test_an_unclear_line_is_refused_whole(line):
    with pytest.raises(Refused, match=r"entry\.unread_line"):
        read_results(line, find)


def test_a_typed_name_may_end_in_a_number():
    assert [text for text in ("Player 2", "Bo 2", "Cy2", "R2-D2", "007") if is_result(text, find)] == []
    assert all(is_result(text, find) for text in ("Ann 2", "Cy -2", "李四输了200", "Cy 500 1190"))


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("曾伟", "zengwei"),
        ("单丹", "shandan"),
        ("解磊", "xielei"),
        ("仇英", "qiuying"),
        ("区明", "ouming"),
        ("朴树", "piaoshu"),
        ("老曾", "laozeng"),
        ("A 曾伟", "azengwei"),
        ("吕布", "lubu"),
        ("单车", "danche"),
        ("王长江", "wcj"),
        ("王长江", "wangzhangjiang"),
        ("朝阳", "zhaoyang"),
        ("朝阳", "chaoyang"),
        ("小茜", "xiaoxi"),
        ("小茜", "xiaoqian"),
        ("乐乐", "lele"),
        ("陈传重", "chenchuanzhong"),
        ("長江", "changjiang"),
    ],
)
def test_pinyin_finds_a_name_by_any_common_reading(name, typed):
    assert NameIndex({name: [name]}, {name: sounds_of(pinyin_of(name))}).matches(typed) == [name]


@pytest.mark.parametrize(("name", "typed"), [("小王", "xiaoyu"), ("老邓", "laoshan"), ("小吴", "xt")])
def test_an_ancient_reading_finds_nobody(name, typed):
    assert NameIndex({name: [name]}, {name: sounds_of(pinyin_of(name))}).matches(typed) == []
