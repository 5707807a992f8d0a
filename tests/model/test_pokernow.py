import shutil
from pathlib import Path

import pytest

from tests.sheets import pokernow

EARLY = [("Eve", "e1", 300, 0), ("Max", "m1", -100, 5), ("Ida", "i1", -200, 9)]
FINAL = [("Eve", "e1", 450, 0), ("Max", "m1", -150, 5), ("Ida", "i1", -200, 9), ("Jo", "j1", -100, 90)]


def nets(sittings):
    return {name: net for name, _, net, *_ in sittings}


def test_joined_downloads_are_separate_nights(cli, load):
    load(pokernow(*EARLY) + pokernow(*FINAL, start="2025-05-09T20:00"))
    assert cli.grosses() == [nets(EARLY), nets(FINAL)]


def test_a_ledger_with_no_net_column(cli, load):
    load("\n".join(line.rpartition(",")[0] for line in pokernow(*FINAL).splitlines()))
    assert cli.grosses() == [nets(FINAL)]


def test_a_later_download_is_the_same_night(cli, load):
    load(pokernow(*EARLY))
    for option in ("", "--on-conflict add"):
        assert "already game #1" in load(pokernow(*FINAL), option).err
    load(pokernow(*FINAL), "--on-conflict replace")
    assert cli.grosses() == [nets(FINAL)]


def test_of_two_downloads_in_a_folder_the_fuller_stands(cli, load, tmp_path):
    (tmp_path / "final").write_text(pokernow(*FINAL))
    load(pokernow(*EARLY), "final")
    assert cli.grosses() == [nets(FINAL)]


def test_another_time_zone_never_doubles_a_night(cli, load):
    assert "Asia/Shanghai (UTC+08:00)" in load(pokernow(*EARLY), "--timezone asia/shanghai").out
    assert "already game #1 (2025-05-03)" in load(pokernow(*EARLY), "--timezone UTC-5").err
    assert "not a time zone" in load(pokernow(*EARLY), "--timezone ../Mars").err
    assert len(cli.json("games")) == 1


def test_a_stray_start_does_not_date_the_night(cli, load):
    load(pokernow(*EARLY, ("Jo", "j1", 0, -40_000)), "--timezone UTC")
    assert [game["date"] for game in cli.json("games")] == ["2025-05-02"]


def test_an_id_is_its_roster_name_or_else_its_earliest(cli, load):
    cli.save("players add Max")
    load(pokernow(("all in lol", "e1", 0, 60), ("mx", "m1", 0, 1, 2), *EARLY))
    assert cli.grosses() == [nets(EARLY)]


def test_ids_are_remembered(cli, load):
    load(pokernow(*EARLY))
    load(pokernow(("queen", "e1", 300, 0), *EARLY[1:], start="2025-05-09T20:00"))
    assert cli.grosses() == [nets(EARLY)] * 2


def test_two_ids_at_once_under_one_nickname(cli, load):
    content = pokernow(*EARLY, ("Eve", "e2", -50, 30), ("Jo", "j1", 50, 30))
    assert "--keep-apart" in load(content, "--dry-run").out
    load(content, "--keep-apart")
    assert cli.grosses() == [nets(EARLY) | {"Eve (e2)": -50, "Jo": 50}]


@pytest.mark.parametrize(
    ("sittings", "zone", "said"),
    [(EARLY, "UTC", "already in the ledger"), (EARLY, "UTC+8", "already"), (FINAL, "UTC", "already game #1")],
)
def test_a_night_imported_by_format_1_is_recognised(cli, load, tmp_path, sittings, zone, said):
    shutil.copy(Path(__file__).parents[1] / "fixtures/format-1-pokernow.db", tmp_path / "ledger.db")
    _, out, err = load(pokernow(*sittings), f"--timezone {zone}")
    assert said in (out + err).lower() and cli.grosses() == [nets(EARLY)]


def earlier_downloads(count):
    return "".join(pokernow(*EARLY, start=f"2025-04-0{day + 1}T20:00") for day in range(count))


@pytest.mark.parametrize("earlier", [0, 1, 2])
def test_two_who_play_on_after_a_pause_join_their_night_and_no_night_is_lost(cli, load, earlier):
    load(earlier_downloads(earlier) + pokernow(*FINAL, ("Eve", "e1", -30, 1500), ("Max", "m1", 30, 1501)))
    assert cli.grosses() == [*[nets(EARLY)] * earlier, nets(FINAL) | {"Eve": 420, "Max": -120}]


@pytest.mark.parametrize("earlier", [1, 2])
def test_a_last_download_of_two_players_is_not_added_to_another_night(cli, load, earlier):
    file = earlier_downloads(earlier) + pokernow(("Eve", "e1", -30, 0), ("Max", "m1", 30, 1))
    assert "--skip-invalid" in load(file).err and not cli.json("games")
    load(file, "--skip-invalid")
    assert cli.grosses() == [nets(EARLY)] * earlier


def test_two_nights_that_replace_one_stored_game_are_both_kept(cli, load):
    late = [("Jo", "j1", 70, 180), ("Kit", "k1", -30, 185), ("Lu", "l1", -40, 189)]
    load(pokernow(*EARLY, *late))
    load(pokernow(*EARLY) + pokernow(*late), "--on-conflict replace")
    assert cli.grosses() == [nets(EARLY), nets(late)] and cli.json("check")["ok"]
    load(pokernow(*EARLY) + pokernow(*late))
    assert len(cli.json("games")) == 2
