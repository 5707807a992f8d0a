import pytest

from tests.window import PHONE
from tui.common.words import set_language


@pytest.fixture
def owing(cli):
    for line in ("players add Ann", "money start Ann --kitty 100", "add Bo=500 Cy=-220 Di=-300 --water 20"):
        cli.save(line)


def test_two_nights_on_a_phone_in_chinese(cli, window):
    cli.save("add 阿明=500 老周=-220 小雨=-300 --water 20 --date 2026-03-06")
    set_language("zh")
    app = window(size=PHONE).open_money()
    assert "此前的场次是否已付清" in app.text
    app.start_tracking(treasurer="xy", kitty=100).confirm()
    assert "公账 100 管账人 小雨" in app.words and "都已结清" in app.text
    app.enter_game(阿明=-90, 老周=100, 小雨=-10).confirm()
    assert "阿明 → 老周 90" in app.words
    app.enter_game(阿明=-60, 老周=60, 小雨=0).confirm()
    app.open_money().new_payment().fill_in(75).confirm()
    assert "阿明 → 老周 75" in app.words
    app.new_expense().fill_in(60, "零食").confirm()
    app.open_games().to_end().edit().type_results(阿明=400, 老周=-120).preview()
    assert "差额由谁补给谁 阿明 → 老周 75 小雨 → 老周 25" in app.page_down().words
    app.confirm()
    app.open_money().hand_over().fill_in("am").confirm().copy()
    assert app.clipboard.splitlines()[1:] == [
        "阿明 → 老周 135",
        "小雨 → 老周 50",
        "公账 15，由 阿明 保管",
    ]


def test_by_taps_and_digits_alone(cli, owing, window):
    app = window(size=PHONE).tap_tab("money").tap("[part]").type(40).tap("⏎ preview", "y Save")
    assert "Cy → Ann 55" in app.words
    app.tap("[paid?]", "y Save")
    app.tap_in_menu("do.expense").type(60).tap("‹ Ann", "Di", "⏎ continue", "y Save")
    assert cli.json("money entries")[-1]["from"] == "Di"
    app.tap_in_menu("do.void_money").tap("Expense (Di", "y Void", "‹ Payments")
    app.tap_in_menu("do.handover").tap("Bo", "y Save")
    app.tap_in_menu("do.settle").tap("y Save")
    assert "Kitty 195 Treasurer Bo" in app.words and cli.json("money")["balances"] == {}
    assert "Game 1 water+tax" in app.tap("Kitty").text


def test_two_people_marking_one_transfer_record_it_once(cli, owing, window):
    one, other = window().open_money().mark_paid(), window().open_money().mark_paid()
    one.confirm()
    assert "already recorded: #1" in other.confirm().words
    other.poll().confirm()
    assert len(cli.json("money entries")) == 1 and "Cy → Ann" not in other.words


def test_another_save_leaves_the_cursor_on_its_transfer(cli, owing, window):
    app = window().open_money().down(2)
    cli.save("money pay Cy Ann")
    assert "Di → Bo 300" in app.poll().mark_paid().words.partition("Payment #2")[2][:20]


def test_a_guest_reads_and_cannot_write(cli, ledger, owing, window):
    cli.save("money pay Di Bo")
    before = ledger.path.read_bytes()
    app = window(read_only=True).open_money()
    assert "Cy → Ann 95" in app.words and "[paid?]" not in app.text and "expense" not in app.text
    assert "Statement · Cy" in app.open_row().text
    assert "Di → Bo" in app.back().list_entries().text
    for steps in ("open_row", "back new_payment", "split_cost", "void"):
        assert app.follow(steps).app.notices[0].finding.code == "ledger.read_only"
        assert "Preview" not in app.confirm().text
    assert not any(words in app.open_help().text for words in ("mark every", "an expense", "new treasurer"))
    assert ledger.path.read_bytes() == before


def test_a_player_page_follows_a_payment(cli, owing, window):
    app = window(size=(140, 40))
    assert "Is owed 425" in app.words
    cli.save("money pay Di Bo")
    assert "Is owed 125 by Cy" in app.poll().words
    assert "From Di" in app.open_row().open_statement().text


def test_names_and_notes_stay_text(cli, window):
    for line in ("players add [/]", "money start [/]", "add [/]=5 [b]=-5 x=0", "money spend 7 [@click=a]z"):
        cli.save(line)
    app = window(size=(140, 40)).open_money()
    assert "[b] → [/]" in app.words and "‹ [b] ›" in app.new_payment().text
    assert "[@click=a]z" in app.back().list_entries().text and "[@click=a]z" in app.open_log().text


def test_the_cursor_stays_among_the_transfers(owing, window):
    app = window().open_money().down(2).mark_paid().confirm()
    assert "Payment #2 · Cy → Bo 125" in app.mark_paid().words


def test_a_long_name_is_cut_and_not_lost(cli, owing, window):
    cli.save("players rename Cy 欧阳长长长长长长长长长长长长长长长长名字一")
    assert "‹ 欧阳长长" in window(size=PHONE).open_money().new_payment().text


def test_everyone_settles_through_the_treasurer(cli, owing, window):
    app = window().open_money().pay_through_treasurer()
    assert "Di → Ann 300" in app.words and "Ann → Bo 425" in app.words
    app.settle_all().confirm()
    assert cli.json("money")["balances"] == {}
    assert all("Ann" in (entry["from"], entry["to"]) for entry in cli.json("money entries"))


def test_a_payment_is_voided_from_the_statement_of_someone_who_is_square(cli, owing, window):
    before = cli.json("money")["balances"]
    cli.save("money pay Di Bo")
    app = window().open_money().open_statement_of("Di")
    app.select("Bo").void().confirm()
    assert cli.json("money")["balances"] == before


def test_a_payment_needs_an_amount(cli, owing, window):
    app = window().open_money().new_payment().enter()
    assert "Preview" not in app.text
    app.fill_in(40).confirm()
    assert [entry["amount"] for entry in cli.json("money entries")] == [40]
