import subprocess
import sys

from bs4 import BeautifulSoup

from tests.terminal import environment


def test_the_page_is_one_file_that_names_no_other_address(cli, tracked, tmp_path):
    assert cli.json("export page.html") == {"file": "page.html", "games": len(cli.json("games"))}
    text = (tmp_path / "page.html").read_text()
    page = BeautifulSoup(text, "html.parser")
    assert not page.select("[src]") and "http" not in text.replace("http-equiv", "")
    assert all(each["href"].startswith(("#", "data:")) for each in page.select("[href]"))
    assert "data-live" not in page.body.attrs


def test_the_page_goes_to_stdout_with_no_warning_about_importing_it(cli, tracked):
    done = cli("export - --format html")
    assert done.out.startswith("<!doctype html>") and not done.err


def test_the_app_exports_the_page(window, season, tmp_path):
    assert "Exported" in window().export("page.html").words
    assert "Leaderboard" in (tmp_path / "page.html").read_text()


def test_an_empty_ledger_says_that_it_has_no_games(cli):
    cli.save("players add Ann")
    assert "No game has been recorded yet." in cli.ok("export - --format html")


def test_names_and_notes_stay_text(cli):
    cli.save("add", "<b>Ann=100", "</script>=-100", "Cy=0", "--note", "<img src=x onerror=alert(1)>")
    page = BeautifulSoup(cli.ok("export - --format html"), "html.parser")
    assert {each.text for each in page.select(".board .name")} == {"<b>Ann", "</script>", "Cy"}
    assert len(page.select("script")) == 1 and not page.select("[onerror]")


def test_neither_the_app_nor_a_command_imports_the_libraries_of_the_page(tmp_path):
    check = (
        "import sys; from tui.cli.main import main; main(['board']); import tui.app;"
        "print(sorted({'jinja2', 'aiohttp', 'segno'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", check], env=environment(tmp_path), capture_output=True)
    assert done.stdout.decode().endswith("[]\n")
