"""The hand checker, as a command and on screen."""

import re
import threading

import pytest

from engine.poker.study import studies
from tests.window import PHONE, keys_of
from tui.common.words import set_language

ALL_IN = "AsAd:300 KsKd:500 QsQd:800"


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("holdem AhKd AcQd --board As8c5s2h3d", "both have a pair of aces; the king kicker beats the queen"),
        ("holdem TdJs 3s3d --board 6cQcAd6sAc", "the same five cards"),
        ("holdem 5dAh Qc7d --board QdJd9dKc6d", "on card 4, the seven beats the six"),
        ("holdem AsAh", "a pocket pair of aces"),
        ("omaha AsKd5d7c --board Ts7s8s4s2c", "only one hole card is of that suit"),
        ("omaha AsAd2c2d --board 5h6c7s8d9h", "the board cannot be played as it lies"),
        ("omaha As3d2c7d --board KhKcKsQdQh", "Full house? No: the board cannot"),
        ("omaha 9s8d7c2d --board 6h5cKsKdQh", "needs 3 hole cards"),
        ("omaha AsKdQc2d AhKc4c3d --board Ad9h8s6cJh", "unused ones do not count"),
    ],
)
def test_the_checker_gives_its_reason(cli, line, sentence):
    assert sentence in cli.ok(f"hand {line}")


def test_the_headline_names_every_pot(cli):
    said = cli.ok(f"hand holdem {ALL_IN} --board Ah7d2c9s3s")
    assert said.splitlines()[:3] == [
        "Seat 1 gets 900: main pot.",
        "Seat 2 gets 400: side pot.",
        "Seat 3 gets 300: returned.",
    ]


def test_running_it_twice(cli):
    answer = cli.json(f"hand holdem {ALL_IN} --board 7d2c9s --run Qh3s --run 4h3h")
    assert [seat["won"] for seat in answer["seats"]] == [450, 200, 950]
    assert [run["board"][3:] for run in answer["runs"]] == [["Qh", "3s"], ["4h", "3h"]]
    assert [[seat["won"] for seat in run["seats"]] for run in answer["runs"]] == [[0, 0, 650], [450, 200, 0]]
    assert answer["runs"][0]["seats"][2]["category"] == "three_of_a_kind" and answer["boards"] == 903
    assert "Run 1: Seat 2 wins.\nRun 2: Seat 1 wins." in cli.ok(
        "hand holdem AsAd QsQd --board 7d2c9s3c --run Qh --run 4h"
    )


def test_a_sample_says_so(cli):
    exact, sampled = cli.json("hand holdem AhKh QQ"), cli.json("hand holdem AsAh any")
    assert exact["exact"] and "error" not in exact
    assert not sampled["exact"] and 0 < sampled["error"] <= 0.003
    assert re.search(r"85\.2%.*Sampled: ±0\.\d+ points at 95%", cli.ok("hand holdem AsAh any"), re.S)


def test_streets_and_draws_as_json(cli):
    line = "hand holdem AsKs fold QdQc --board Qs7s2d3h4s"
    assert "streets" not in cli.json(line)
    assert cli.json(f"{line} --streets")["streets"][-1] == {"street": "river", "equity": [1, 0, 0]}
    alone = cli.json("hand holdem 7s7d --board 7cKh2d2s")
    assert alone["draws"] == [{"draw": "four_of_a_kind", "outs": ["7h"]}]
    assert alone["endings"] == {"four_of_a_kind": 1, "full_house": 45}


def test_seats_need_no_quotes(cli):
    board = "--board Ah7d2c9s3s"
    loose = cli.ok(f"hand holdem Ann As Ad 55 Bo KsKd 500 Cy fold 20 {board}")
    assert loose == cli.ok(f"hand holdem Ann=AsAd:55 Bo=KsKd:500 Cy=fold:20 {board}")
    assert len(cli.json("hand holdem AhKh 55")["seats"]) == 2  # a pair of fives, and no amount


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("holdem AsKs QdQc --board K72", "Board: “K72” needs a suit"),
        ("holdem AsKs QdQc --board 2c3c4c --run 5h6h --run 5h7h", "5h is there twice: Run 1 and Run 2"),
        ("holdem AsKs QdQc --board 2c3c4c --run 5hAs", "As is there twice: Seat 1 and Run 1"),
        ("holdem AsKs QdQc --board 2c3c4c --run 5h6h --run 7h", "Run 2 has 1 card; the board needs 2 more"),
        ("holdem AsKs QdQc --board 2c3c4c5c6c --run 7h", "nothing is left to run"),
        ("holdem AsKs QdQc --board 2c3c4c5c " + "--run 7h " * 5, "at most 4 times"),
        ("holdem AsAh Bo=AA --board Ad7c2c", "Bo: The known cards leave no hand in AA"),
        ("holdem Ann=AA 7c2d Bo=AA Cy=AKs", "Ann, Bo, Cy cannot all be dealt"),
        ("holdem " + "QQ+,AK " * 9, "Seat 9 can seldom or never be dealt together"),
        ("holdem AsKs:300 Bo=QQ:300", "Bo: Pots cannot be paid to a range"),
        ("holdem AsKs any --pot 50", "Seat 2: Pots cannot be paid"),
        ("holdem AsKs any --board 2c3c4c5c --run 7h", "Seat 2: Every hand must be known"),
        ("omaha AsKsQdQc QQ", "Seat 2: Ranges such as QQ are for Hold'em"),
        ("holdem AsKs QQ+,AKx", "Seat 2: “AKx” is neither a hand nor a range"),
        ("holdem AsKs Bo", "Bo: No cards yet"),
    ],
)
def test_bad_input_names_the_card_or_seat(cli, line, message):
    assert message in cli.refused(f"hand {line}")


def test_stale_odds_are_never_shown(window, monkeypatch):
    app = window().open_hands().type_hands("AsKs", "QdQc")
    assert "46.21%" in app.words
    counted = threading.Event()
    monkeypatch.setattr(
        "tui.features.hands.pane.studies", lambda showdown: counted.wait(20) and studies(showdown)
    )
    app.feed(keys_of("⌫h"), background=False).feed(keys_of("⌫⌫Jd"), background=False)
    assert "Counting" in app.words and "%" not in app.words
    counted.set()
    app.wait_for_work()
    assert "%" in app.words and "46.21%" not in app.words


def test_a_rough_figure_comes_first_and_other_cards_end_the_count(window, monkeypatch):
    app, steps = window().open_hands().type_hands("AsAh", "an"), []
    rough, go_on, ended = (threading.Event() for _ in range(3))

    def held_up(showdown):
        try:
            for study in studies(showdown):
                steps.append(study)
                yield study
                rough.set()
                go_on.wait(20)
        finally:
            ended.set()

    monkeypatch.setattr("tui.features.hands.pane.studies", held_up)
    app.feed(keys_of("y"), background=False)
    assert rough.wait(20) and "Refining" in app.feed([], background=False).words
    app.feed(keys_of("⌫"), background=False)
    go_on.set()
    assert ended.wait(20) and "%" not in app.wait_for_work().words and len(steps) == 2


def test_a_bad_card_is_named_and_stays(window):
    def answer(*seats):
        return window().open_hands().type_hands(*seats).words

    assert "As is there twice" in answer("AsKs", "AsQc")
    words = answer("AsKx")
    assert "“Kx” is not a card" in words and "AsKx" in words
    assert "Seat 1, Seat 2, Seat 3 cannot all be dealt" in answer("AA", "AA", "AA")


def test_a_three_way_all_in_by_taps_and_digits_alone(season, window):
    set_language("zh")
    app = window(size=PHONE).open_hands().tap("选牌", "A♥", "7♦", "2♣", "9♠", "3♠")
    for name, rank, chips in (("阿明", "A", "300"), ("老周", "K", "500"), ("小雨", "Q", "800")):
        app.tap(name, f"{rank}♠", f"{rank}♦").type(chips)
    lines = [line.strip(" ▁▂▃▄▅▆▇") for line in app.tap("完成").text.splitlines()]
    assert lines[2:5] == ["阿明 得 900：主池。", "老周 得 400：边池。", "小雨 得 300：退回。"]
    assert "老周 得 400：边池。" in app.tap("复制").clipboard


def test_the_headline_is_on_a_phones_screen_while_typing(window):
    app = window(size=PHONE).open_hands()
    words = app.type_hands("Ann As Ad 300", "Bo Ks Kd 500", "Cy Qs Qd 800", board="Ah7d2c9s3s").words
    assert all(line in words for line in ("Ann gets 900", "Bo gets 400", "Cy gets 300"))


@pytest.mark.parametrize("keys", ["50", "500⌫"])
def test_enter_after_a_bet_in_the_picker_keeps_the_cards(window, keys):
    app = window(size=PHONE).open_hands().type_hands("Ann AsKs 50").enter()
    app.down(2).enter().enter().pick_cards()
    app.up(2).right(2).down().enter().down().enter().send(keys).enter().back()
    assert "Qh Qd 50" in app.edit_cards().words


def test_plain_keys_reach_the_picker_the_runs_and_the_chat(window):
    app = window(size=PHONE).open_hands().type_hands("Ann AsKs 50").enter()
    app.down(2).right()  # This chooses to run it twice.
    app.enter().enter().enter().pick_cards()
    assert "Pick cards" in app.words
    assert "A♠ is already dealt" in app.enter().words
    app.up(2).right(2).down().enter().down().enter().type(50).back()
    assert "Qh Qd 50" in app.edit_cards().words
    app.down(3).fill_in("2c3c4d8d9h", "2d3d4h8h9s").copy()
    assert "Run 2: 2♦ 3♦ 4♥ 8♥ 9♠" in app.words and "Seat 2 gets 100." in app.words


def test_the_picker_keeps_what_was_typed_and_offers_the_open_table_first(playing, cli, window):
    seated = [seat["player"] for seat in cli.json("table")["seats"] if seat["seated"]]
    app = window().open_hands().type_hands("Ann=红桃K 黑桃A").enter().tap("pick")
    assert "  ".join(seated) in app.text
    assert "Ann=红桃K 黑桃A" in app.tap("2♣", "3♣", "done").text and "2c 3c" in app.text


def test_the_picker_moves_on_from_a_flop(window):
    assert "Board As Ks Qs Seat 1 Qh Jh" in window().open_hands().send("^o⏎→⏎→⏎j↓⏎→⏎⎋").words


def test_clearing_makes_way_for_the_next_hand(window):
    app = window().open_hands().type_hands("Ann AhAd", "Bo KhKd", "Cy JhJd", board="2c7d9s").clear_hands()
    assert "AhAd" not in app.words and "JhJd" not in app.words and "%" not in app.words
    assert "46.21%" in app.type_hands("AsKs", "QdQc").words


def test_a_seat_that_folds_in_the_picker_leaves_its_chips_in_the_pot(window):
    app = window().open_hands()
    app.type_hands("Ann AsAd 100", "Bo KsKd 100", "Cy QsQd 100", board="2h7d8c3s4h")
    assert "Ann gets 300" in app.words
    app.tap("pick").fold().type(50).back()
    assert "Ann gets 350" in app.words


def test_two_dead_ties_pay_each_seat_the_same(cli):
    hand = cli.json("hand holdem X=AsKd:25 Y=AdKs:25 --board AhKh9c --run 3s4s --run 5dJc")
    assert [seat["won"] for seat in hand["seats"]] == [25, 25]


@pytest.mark.parametrize("text", ["AhKh,AdKd", "Ah Kh, Ad Kd", "Ann AhKh，AdKd", "红桃AK、方块AK"])
def test_commas_between_pairs_of_cards_make_a_range_in_holdem_and_one_hand_in_omaha(cli, text):
    assert cli.json("hand holdem --board 2c7s9sTc QsQc", text)["boards"] == 2 * 44
    omaha = "hand omaha --board 2c7s9sTc QsQc3c4c"
    assert cli.json(omaha, text) == cli.json(omaha, "AhKhAdKd")


@pytest.mark.parametrize(
    "text", ["AKs:0.5", "Ann=QQ+,AKs:.25", "AKs:50%", "AhKh:0.5,QQ", "AKs:1,QQ:1", "AKo@50%"]
)
def test_a_weight_is_refused_as_a_weight(cli, text):
    assert "Remove the weight" in cli.refused("hand holdem 7c2d", text)


@pytest.mark.parametrize(
    ("rival", "decides"), [("AdQd4h5h", False), ("Ad3d4h5h", False), ("AdKd4h5h", True), ("9h9d4h5h", False)]
)
def test_a_kicker_is_remarked_on_only_if_it_would_change_who_is_ahead(cli, rival, decides):
    assert ("No better kicker" in cli.ok(f"hand omaha AcKcQhJd {rival} --board As9s7d2h6c")) == decides


def test_the_picker_switches_on_running_it_twice(window):
    app = window(size=PHONE).open_hands().type_hands("X As Kd 25", "Y Ad Ks 25", board="Ah Kh 9c")
    app.tap("pick", "run twice", "3♠", "4♠", "5♦", "J♣").back()
    assert "X gets 25" in app.words and "Y gets 25" in app.words and "Run 2" in app.copy().clipboard


def test_the_picker_goes_back_to_one_run_after_the_most(window):
    app = window().open_hands().tap("pick")
    assert "Run 4" in app.tap(*["run twice"] * 3).text
    assert "Run 1" not in app.tap("run twice").text
