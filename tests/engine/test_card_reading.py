"""Cards, ranges and seats, as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import parse_range

from engine.errors import Refused
from engine.poker.cards import DECK
from engine.poker.notation import read_cards
from engine.poker.ranges import ANY, read_range
from engine.poker.seats import Seat, read_seat, write_seat


@pytest.mark.parametrize(
    "text",
    [
        *("AsTh", "as th", "A s 10 h", "A♠ 10♥\ufe0f", "As,10h", "Ａｓ，Ｔｈ", "♠A ♥10", "♠ A ♥ T", "A♠♥10"),
        *("黑桃A 红桃10", "黑桃A红心十", "A黑桃、10红桃", "黑桃尖 紅桃１０", "Ace of Spades, ten of hearts"),
    ],
)
def test_ways_to_type_cards(text):
    assert list(map(str, read_cards(text))) == ["As", "Th"]


def test_a_suit_in_front_serves_the_ranks_joined_to_it():
    assert read_cards("方块AK 梅花7") == read_cards("Ad Kd 7c") == read_cards("AK of diamonds, 7c")
    assert read_cards("AKdd-7c") == read_cards("[Ad Kd] [7c]") == read_cards("AdKd7c")


@pytest.mark.parametrize("text", ["Ax", "1s", "11h", "ſs", "Aſ×", "红桃", "♠AK♥"])
def test_unknown_cards(text):
    with pytest.raises(Refused, match=r"card\.unknown"):
        read_cards(text)


@pytest.mark.parametrize("text", ["A", "AsK", "K72", "K 7 2", "10 9 8", "红桃K 7 2"])
def test_ranks_alone_are_asked_for_their_suits(text):
    with pytest.raises(Refused, match=r"card\.no_suit"):
        read_cards(text)


@pytest.mark.parametrize(
    "text", ["QQ", "AKs", "AKo", "AK", "QQ+", "AJs+", "K9+", "22-55", "T9s-65s", "QQ+,AKs,KK,AsKd"]
)
def test_ranges_agree_with_pokerkit(text):
    ours = [frozenset(map(str, hand)) for hand in read_range(text).hands]
    theirs = {frozenset(map(repr, hand)) for hand in parse_range(text)}
    assert set(ours) == theirs and len(ours) == len(theirs)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("76s+", "76s"),
        ("A5s-A2s", "A2s,A3s,A4s,A5s"),
        ("qq+， aks", "QQ+,AKs"),
        ("A10s", "ATs"),
        ("KA 同花", "AKs"),
        ("55 – 22", "22-55"),
    ],
)
def test_ways_to_type_ranges(text, same):
    assert read_range(text).hands == read_range(same).hands


@pytest.mark.parametrize("text", ["QQs", "AKx", "AKs-QJo", "AKs-T7s", "A2-AA", "QQ,As", "QQ,AsAs", "AKQ"])
def test_unknown_ranges(text):
    with pytest.raises(Refused, match=r"range\."):
        read_range(text)


ACES = read_cards("AsAd")


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        *(
            (text, ("Ann", ACES, 300))
            for text in ("Ann As Ad 300", "Ann=AsAd:300", "Ann: AsAd 300", "Ann, As Ad, 300")
        ),
        ("Ann AsAd:100+200", ("Ann", ACES, 300)),
        ("Ann ＝ Ａｓ Ａｄ　３００", ("Ann", ACES, 300)),
        ("Ann Lee As Ad 1,000", ("Ann Lee", ACES, 1000)),
        ("阿明黑桃A方块A 55", ("阿明", ACES, 55)),
        ("老K：AsAd", ("老K", ACES, None)),
        ("Player 2 As Ad", ("Player 2", ACES, None)),
        ("JJ AsAd 22", ("JJ", ACES, 22)),
        ("Adam ♠A ♦A 10", ("Adam", ACES, 10)),
        ("Ah=AsAd", ("Ah", ACES, None)),
        ("AsAd:", ("", ACES, None)),
        ("Adam", ("Adam", (), None)),
        ("fold 50", ("", None, 50)),
        ("老周弃牌50", ("老周", None, 50)),
        ("Bo any", ("Bo", ANY, None)),
        ("Bo 22", ("Bo", read_range("22"), None)),
        ("Bo aces, kings", ("Bo", read_range("AA,KK"), None)),
        ("Bo pocket aces", ("Bo", read_range("AA"), None)),
        ("老王 一对A", ("老王", read_range("AA"), None)),
        ("老王 QQ以上", ("老王", read_range("QQ+"), None)),
        ("老王 同花 AK", ("老王", read_range("AKs"), None)),
        ("老王 不同花AK", ("老王", read_range("AKo"), None)),
        ("Bo AK 55", ("Bo", read_range("AK"), 55)),
        ("老王，黑桃A、方块A，300", ("老王", ACES, 300)),
        ("老王，AsAd，1，200", ("老王", ACES, 1200)),
        ("老王 黑桃A 方块A 全下300块", ("老王", ACES, 300)),
        ("Ann ace of spades and ace of diamonds all in $300", ("Ann", ACES, 300)),
        ("老王 盖牌 50", ("老王", None, 50)),
        ("老王 ❤️K ♠️A", ("老王", read_cards("KhAs"), None)),
        ("和和 红桃A和黑桃10，300", ("和和", read_cards("AhTs"), 300)),
        ("Ann 300", ("Ann", (), 300)),
        ("AKs", ("", read_range("AKs"), None)),
    ],
)
def test_ways_to_type_a_seat(text, seat):
    assert read_seat(text) == seat


@pytest.mark.parametrize(
    "text",
    [
        "Ann As Kx Qd",
        "AsKx QdJd",
        "AKx, QQ+",
        "Ann A K",
        "AsAd 300:400",
        "AsAd 2.5",
        "Ann 300 As Ad",
        "AJ KK",
        "Ann aces kings",
        "老王 黑 AK",
        "老王 黑A 红K 300",
        "AsAd 1.5k",
        "AsAd 三百",
        "AsAd -5",
        "x " * 2000,
    ],
)
def test_a_slip_in_a_seat_is_not_taken_for_a_name(text):
    with pytest.raises(Refused):
        read_seat(text)


@given(
    st.sampled_from(
        ["", "Ann", "Ah", "Thad", "JJ", "22", "fold", "a:b", "a=b", "Bo 5", "梅花", "Ann,", "老K", "any"]
    ),
    st.one_of(
        st.lists(st.sampled_from(DECK), max_size=4, unique=True).map(tuple), st.sampled_from([None, ANY])
    ),
    st.sampled_from([None, 0, 22, 300]),
)
def test_a_written_seat_reads_back(name, holding, put_in):
    assert read_seat(write_seat(Seat(name, holding, put_in))) == (name, holding, put_in)
