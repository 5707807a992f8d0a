import pytest

from tests.window import PHONE, keys_of
from tui.common.words import set_language

STACKS = {"小雨": 1900, "Dee": 0, "Cy": 1250, "张三": 600, "大伟": 1100, "Bo": 380}
ADJUSTED = {"小雨": 1373, "Dee": -1500, "阿明": 314, "Cy": 245, "张三": -400, "大伟": 588, "Bo": -620}


def last_game(cli):
    return {seat["player"]: seat["adjusted"] for seat in cli.json("show 49")["miscount"]}, cli.grosses()[-1]


def test_a_night_on_a_phone_by_keys_alone(cli, season, window):
    set_language("zh")
    seating, rebuys, leaver = "⏎500⏎⏎⏎⏎⏎⏎⏎", "↑⏎↑↑⏎↑⏎↑↑⏎⏎", "↓o820⏎"
    packets = [
        "2",
        seating,
        rebuys,
        leaver,
        "f" + "".join(f"{stack}⏎" for stack in STACKS.values()),
        "⏎",
        "↓↓⏎",
        "y",
    ]
    app = window(size=PHONE).send(*packets[:5])
    assert "差 +50" in app.text
    assert "第 49 场" in app.send(*packets[5:]).text
    assert last_game(cli) == (ADJUSTED, ADJUSTED) and len(list(keys_of("".join(packets)))) <= 90


def test_the_same_night_by_taps_and_digits_alone(cli, season, window):
    set_language("zh")
    app = window(size=PHONE).tap("今晚", "[入座]").type(500).tap("⏎ 记下", *["[入座]"] * 6)
    for name in ("Bo", "张三", "Cy", "Dee", "Dee"):
        app.tap_button(name, "[+500]")
    app.tap_button("阿明", "[离桌]").type(820).tap("⏎ 记下", "f 收桌")
    for stack in STACKS.values():
        app.type(stack).tap("⏎ 下一项")
    app.tap("⏎ 预览", "赢家按比例分摊", "y 保存")
    assert last_game(cli) == (ADJUSTED, ADJUSTED)


def test_a_stray_tap_records_nothing(cli, table, window):
    window(size=PHONE).open_table().tap("Bo", "Bo", "Cy")
    assert len(cli.json("table")["entries"]) == 3


def test_seating_by_name_another_amount_and_a_void(cli, table, window):
    cli.save("players add 张三")
    app = window().open_table().start_seating("zs").enter()
    app.start_seating("Zed").fill_in(200)
    app.start_buy_in().fill_in(0)
    assert "more than 0" in app.words
    app.clear_field().fill_in(300)
    app.start_void().enter()
    entries = [(each["player"], each["amount"], each["void"]) for each in cli.json("table")["entries"][3:]]
    assert entries == [("张三", 500, False), ("Zed", 200, False), ("Zed", 300, True)]


def test_another_phones_entry_moves_no_row_or_cursor(cli, table, window):
    app = window(size=PHONE).open_table().select("Bo")
    places = app.place("▸ Bo"), app.place("Cy")
    for line in ("out Ann 5", "buy Abe", "void 2"):
        cli.ok(f"table {line}")
    assert "Abe" in app.poll().text and (app.place("▸ Bo"), app.place("Cy")) == places


def test_an_entry_leaves_a_preview_standing(cli, table, window):
    app = window().enter_game(Ann=5, New=-5, Bo=0)
    cli.ok("table buy Zed")
    assert "changed" not in app.poll().text and "Saved: game #1" in app.confirm().text
    assert cli.grosses() == [{"Ann": 5, "New": -5, "Bo": 0}]


def test_closing_follows_the_table(cli, table, window):
    app = window().open_table().close_table(700, 800, 0)
    cli.ok("table buy Di")
    assert "Still seated: Di" in app.confirm().words
    assert "Di has no stack" in app.poll().enter().words
    cli.ok("table out Cy 100")
    assert "balanced" in app.poll().type(400).text
    app.enter().enter().confirm()
    assert cli.grosses() == [{"Ann": 200, "Bo": 300, "Cy": -400, "Di": -100}]


def test_two_people_closing_make_one_game(cli, table, window):
    one, other = (window().open_table().close_table(700, 800, 0) for _ in range(2))
    one.confirm()
    assert "closed as game #1" in other.confirm().words and len(cli.json("games")) == 1


def test_typed_stacks_outlive_a_dropped_line(table, window):
    window().open_table().count_stacks(700).type(80).close()
    assert "Counted 780" in window().open_table().start_closing().text


def test_a_guest_watches(cli, ledger, table, window):
    app, before = window(read_only=True), ledger.path.read_bytes()
    assert "3 seated" in app.text and "[+500]" not in app.open_table().text
    app.send(*"⏎aiovfsty")
    assert ledger.path.read_bytes() == before and "1,500 in play" in app.text


def test_entry_leads_to_the_table(table, window):
    app = window().new_game()
    assert "A table is open" in app.text and "3 seated" in app.leave_for_table().text


@pytest.mark.parametrize("keys", ["o0⏎", "⏎"])
def test_keys_meant_for_a_cash_out_never_buy_in_someone_who_has_left(cli, table, window, keys):
    cli.ok("table out Ann 5")
    window().open_table().send(keys)
    assert len(cli.json("table")["entries"]) == 4


def test_stacks_typed_after_someone_else_has_closed_open_no_new_table(cli, table, window):
    app = window().open_table().count_stacks(700)
    cli.save("table close Ann=700 Bo=800 Cy=0")
    assert "closed as game #1" in app.poll().fill_in(800).fill_in(0).fill_in(500).words
    assert not cli.json("table")["open"]


def test_typed_stacks_get_a_warning_if_a_cash_out_of_nothing_is_cancelled(cli, table, window):
    cli.ok("table out Cy 0")
    app = window().open_table().count_stacks(700).back()
    cli.ok("table void 4")
    assert "just changed" in app.poll().start_closing().words


def test_typed_stacks_outlive_a_late_rebuy_and_a_rename(cli, table, window):
    app = window().open_table().count_stacks(700).type(80).back()
    app.select("Cy").buy_in().start_closing()
    assert "Counted 780 of 2,000" in app.text and "just changed" in app.words
    cli.save("players rename Ann Anne")
    assert "Anne" in app.poll().text


def test_a_miscount_goes_when_the_table_moves_on(cli, table, window):
    app = window().open_table().close_table(700, 800, 500)
    assert "500 over" in app.text
    cli.ok("table buy Cy")
    assert "balanced" in app.poll().text and "over" not in app.text


def test_slips_at_the_table_are_named(cli, table):
    assert "looks like an amount" in cli.refused("table buy 500")
    assert "--water" in cli.refused("table close Ann=700 Bo=700 Cy=0 water=100 --yes")
    assert "given twice" in cli.refused("table close Ann=700 ann=800 Cy=0 --yes")
    cli.ok("table out Bo 5")
    assert "void entry #4" in cli.refused("players merge Bo Ann --yes")


def test_a_shortfall_at_closing_becomes_water(cli, table, window):
    app = window().open_table().close_table(700, 780, 0)
    app.resolve_miscount("water").confirm()
    assert cli.grosses() == [{"Ann": 200, "Bo": 280, "Cy": -500}] and cli.json("games")[0]["water"] == 20


def test_a_discarded_table_leaves_no_game(cli, table, window):
    window().open_table().discard_table().confirm()
    assert not cli.json("table")["open"] and cli.json("games") == []
