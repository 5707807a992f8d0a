"""Figures that balance as a game does, and are not one."""

import pytest

from tests.model.test_sheet_faults import ONE, TWO, WIDE, per_row
from tests.sheets import workbook

LONG = per_row("Date,Player,Amount", lambda *cells: ",".join(map(str, cells)))
CHAT = "2025-05-02\nEve +310\nMax -70\nIda -240\n2025-05-16\nEve -45\nMax +160\nIda -115\n"
RUNNING = "2025-05-02,Eve,310\n2025-05-02,Max,-70\n2025-05-02,Ida,-240\n"
RUNNING += "2025-05-16,Eve,265\n2025-05-16,Max,90\n2025-05-16,Ida,-355\n"

TWO_GAMES = {
    "totals in chat": CHAT + "累计：\nEve +900\nMax -500\nIda -400\n",
    "totals between games": CHAT.replace("2025-05-16", "Season totals\nEve +9\nMax -5\nIda -4\n2025-05-16"),
    "dated totals in chat": CHAT + "2025-05-17 累计战绩\nEve +900\nMax -500\nIda -400\n",
    "a night's own totals": CHAT.replace("2025-05-16", "2025-05-16\nTotals:"),
    "a sum in chat": CHAT.replace("Max +160", "Max +160\nTotal: 0"),
    "totals under any word": CHAT + "so far\nEve +265\nMax +90\nIda -355\n",
    "totals under a label": LONG + "总计,,\n,Eve,900\n,Max,-500\n,Ida,-400\n",
    "totals beside a label": LONG + "Total,Eve,900\n,Max,-500\n,Ida,-400\n",
    "won and lost": per_row(
        "Date,Name,Won,Lost", lambda d, n, g: f"{d},{n},{g}," if g > 0 else f"{d},{n},,{-g}"
    ),
    "won and lost, signed": per_row(
        "日期,姓名,赢,输", lambda d, n, g: f"{d},{n},{g}," if g > 0 else f"{d},{n},,{g}"
    ),
    "rebuys": per_row(
        "日期,姓名,上桌,补码,下桌",
        lambda d, n, g: f"{d},{n},200,{200 if g < 0 else ''},{g + (400 if g < 0 else 200)}",
    ),
    "two rows of headings": "Date,Eve,,Max,,Ida,,Zoe,\n,In,Out,In,Out,In,Out,In,Out\n"
    "2025-05-02,400,710,400,330,800,560,,\n2025-05-16,400,355,400,560,400,285,,\nTotal,800,1065,800,890,1200,845,,\n",
    "names repeated over their columns": ",Eve,Eve,Eve,Max,Max,Max,Ida,Ida,Ida,\n"
    "日期,买入,带出,盈亏,买入,带出,盈亏,买入,带出,盈亏,备注\n"
    "2025-05-02,400,710,310,400,330,-70,800,560,-240,\n2025-05-16,400,355,-45,400,560,160,400,285,-115,晚\n",
    "rebuys under each name": "Date,Eve,,,Max,,,Ida,,\n"
    ",Buy-in,Rebuy,Cash-out,Buy-in,Rebuy,Cash-out,Buy-in,Rebuy,Cash-out\n"
    "2025-05-02,400,,710,400,,330,400,400,560\n2025-05-16,400,,355,400,200,760,400,,285\n",
    "won and lost under each name": "Date,Eve,,Max,,Ida,\n,Won,Lost,Won,Lost,Won,Lost\n"
    "2025-05-02,310,,,70,,240\n2025-05-16,,45,160,,,115\n",
    "a name in each heading": "Date,Eve buy-in,Eve cash out,Max买入,Max带出,Ida_in,Ida_out\n"
    "2025-05-02,400,710,400,330,800,560\n2025-05-16,400,355,400,560,400,285\n",
    "sums beside the players": "日期,Eve带入,Eve带出,Max带入,Max带出,Ida带入,Ida带出,总带入,总带出\n"
    "2025-05-02,400,710,400,330,800,560,1600,1600\n2025-05-16,400,355,400,560,400,285,1200,1200\n",
    "nothing in or out": "Date,Eve's buy-in,Eve's cash-out,"
    "Max (in),Max (out),Ida in,Ida out,Zoe in,Zoe out\n"
    "2025-05-02,400,710,400,330,800,560,0,0\n2025-05-16,400,355,400,560,400,285,0,0\n",
    "unknown columns under names": "日期,Eve,,,Max,,,Ida,,\n,上分,手数,下分,上分,下分,心情,买入,净胜,手数\n"
    "2025-05-02,400,2,710,400,330,5,800,-240,4\n2025-05-16,400,2,355,400,560,3,400,-115,2\n",
    "rebuys counted under each name": "Date,Eve,,,Max,,,Ida,,\n,In,Rebuys,Out,In,Rebuys,Out,In,Rebuys,Out\n"
    "2025-05-02,400,0,710,400,0,330,400,1,560\n2025-05-16,400,2,1155,400,0,560,400,0,285\n",
    "rebuys counted, on top of the buy-in": per_row(
        "Date,Name,Buy-in,Rebuys,Cash-out",
        lambda d, n, g: f"{d},{n},400,{int(g < 0)},{g + 400 + 400 * (g < 0)}",
    ),
    "a count of rebuys": per_row(
        "Date,Name,Buy-in,Rebuys,Cash-out", lambda d, n, g: f"{d},{n},400,1,{g + 400}"
    ),
}


@pytest.mark.parametrize("text", TWO_GAMES.values(), ids=TWO_GAMES)
def test_only_the_games_come_in(cli, load, text):
    assert load(text).status == 0
    assert cli.grosses() == [ONE, TWO]


@pytest.mark.parametrize(
    "head", ["[02/05/2025, 23:50:01]", "5/2/25, 11:10\u202fPM -", "[23:10, 2/5/2025]", "2025/5/2 下午11:10 -"]
)
def test_a_chats_log_is_named_and_refused(load, head):
    refused = load(f"{head} Eve: results\nEve +310\nMax -70\nIda -240\n", "--date 2025-05-02")
    assert refused.status == 2 and "Keep only the results" in refused.err


def test_unknown_headings_under_each_name_are_named(load):
    refused = load(
        "Date,Eve,,Max,,Ida,\n,Rein,Raus,Rein,Raus,Rein,Raus\n2025-05-02,400,710,400,330,800,560\n"
    )
    assert "head each player's columns buy-in and cash-out" in refused.err and "--column" not in refused.err


def test_buy_ins_are_never_taken_for_running_totals(cli, load):
    text = "Date,Eve,,Max,,Ida,,Zoe,\n,In,Out,In,Out,In,Out,In,Out\n"
    text += "2025-05-02,400,710,400,330,800,560,-,-\n2025-05-16,400,355,400,560,400,285,-,-\n"
    said = load(text.replace("285,-,-", "285,100,100")).err
    assert "--absent" in said and "running" not in said


def test_several_undated_files_are_not_advised_one_date(cli, tmp_path):
    for name, night in {"0502.csv": ONE, "0516.csv": TWO}.items():
        (tmp_path / name).write_text("name,amount\n" + "".join(f"{n},{g}\n" for n, g in night.items()))
    said = cli.refused("import 0502.csv 0516.csv --yes")
    assert "2026-03-13.csv" in said and "--date" not in said and "totals" not in said


QUESTIONS = {
    "debts": (per_row("Date,Name,Owes", lambda d, n, g: f"{d},{n},{-g}"), "--amounts owed"),
    "running, by its heading": ("日期,玩家,累计\n" + RUNNING, "--amounts running"),
    "running, by its title": (
        "累计战绩\nDate,Eve,Max,Ida\n2025-05-02,310,-70,-240\n2025-05-16,265,90,-355\n",
        "--amounts running",
    ),
    "either way round": (
        "Tag,Wer,Ende,Einsatz\n2025-05-02,Eve,400,90\n2025-05-02,Max,0,70\n2025-05-02,Ida,100,340\n"
        "2025-05-16,Eve,100,145\n2025-05-16,Max,400,240\n2025-05-16,Ida,100,215\n",
        "--column buy-in=D",
    ),
}


@pytest.mark.parametrize(("text", "answer"), QUESTIONS.values(), ids=QUESTIONS)
def test_a_doubt_is_a_question_whose_answer_works(cli, load, text, answer):
    asked = load(text)
    assert asked.status == 2 and answer.partition("=")[0] in asked.err
    assert load(text, answer).status == 0
    assert cli.grosses() == [ONE, TWO]


def test_a_fee_is_no_player_even_in_two_games(cli, load):
    text = "Date,Eve,Max,Ida,台费\n2025-05-02,290,-70,-240,20\n2025-05-16,-45,130,-115,30\n"
    assert "water=台费" in load(text).err
    load(text, "--column water=台费")
    assert [game["water"] for game in cli.json("games")] == [20, 30]


def test_a_worksheet_for_each_night(cli, load):
    nights = {"2025.5.16": TWO, "2025-05-02": ONE, "总计": {"Eve": 265, "Max": 90, "Ida": -355}}
    load(workbook(**{name: [["姓名", "输赢"], *night.items()] for name, night in nights.items()}))
    assert cli.grosses() == [ONE, TWO]


def test_a_date_stored_as_a_number_names_the_doubt(load):
    heads, *_ = WIDE.splitlines()
    assert "typed 3.20" in load(workbook(games=[heads.split(","), [3.2, 1, 1, -2]]), "--year 2025").err


def test_a_count_of_rebuys_is_not_scaled(cli, load):
    load(TWO_GAMES["rebuys counted under each name"], "--scale 100")
    assert cli.grosses()[0] == {name: 100 * gross for name, gross in ONE.items()}


@pytest.mark.parametrize("waters", [(20, 20, 20, 20), (20, 40, 60, 80)], ids=["each game's", "running"])
def test_a_miscount_in_the_last_running_total_does_not_change_the_earlier_water(cli, load, waters):
    totals = ["100,-50,-70", "300,-200,-140", "250,-100,-210", "400,-300,-185"]
    rows = [f"2026-03-0{day},{row},{water}" for day, row, water in zip("1234", totals, waters, strict=True)]
    load("\n".join(["date,Ann,Bo,Cy,water", *rows]), "--amounts running --skip-invalid")
    assert [game["water"] for game in cli.json("games")] == [20, 20, 20]
