"""The backups page, under More."""

from tests.window import PHONE


def test_a_backup_is_taken_and_recovered_by_taps(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    app = window(size=PHONE).tap("More", "Backups", "a back up")
    cli.save("add Ann=50 Bo=-20 Cy=-30")
    assert "Preview" not in app.poll().text
    app.tap("⏎ restore").confirm()
    assert cli.grosses() == [{"Ann": 300, "Bo": -100, "Cy": -200}]


def test_more_offers_a_guest_no_page_that_writes(season, window):
    text = window(size=PHONE, read_only=True).tap("More").text
    assert "Seasons" in text and not any(page in text for page in ("Import", "Export", "Backups", "Members"))
