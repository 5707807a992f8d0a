"""The members' page in a real Chromium, at the size of a phone."""

import base64
import os
import shutil

import pytest

CHROMIUM = shutil.which("chromium")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not CHROMIUM and not os.environ.get("POKERLEDGER_REQUIRE_CHROMIUM"),
        reason="Chromium is not installed (Debian: apt-get install chromium)",
    ),
]
HOSTILE = ["<b>Ann</b>", "</script><script>alert(1)", "\"'><img src=//x onerror=alert(1)>"]
# This records every text that the page draws into a picture.
RECORD_DRAWING = """
window.drawn = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  drawn.push(text);
  fillText.call(this, text, ...place);
};
"""


@pytest.fixture
def phone():
    """Opens a URL on a phone. Afterwards, the page must have asked for nothing else and raised no error."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    strays, faults = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)

        def open_page(url, **options):
            page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, **options)
            page.on("request", lambda sent: sent.url.startswith((url, "data:")) or strays.append(sent.url))
            page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
            page.on("pageerror", lambda error: faults.append(error))
            page.on("dialog", lambda dialog: faults.append(dialog.message))
            page.add_init_script(RECORD_DRAWING)
            page.goto(url)
            return page

        yield open_page
        browser.close()
    assert not strays and not faults


@pytest.fixture
def exported(cli, tmp_path):
    def export():
        cli.ok("export page.html --overwrite")
        return (tmp_path / "page.html").as_uri()

    return export


def shown(page, selector):
    return page.locator(selector).locator("visible=true")


def sees(page, selector, text):
    from playwright.sync_api import expect

    expect(shown(page, selector).first).to_contain_text(text)


def fits_the_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_language_follows_the_phone_and_a_choice_is_remembered(phone, site):
    page = phone(site.link(), locale="zh-CN")
    sees(page, ".board h2", "榜单")
    assert fits_the_phone(page)
    shown(page, "header label").tap()
    sees(page, ".board h2", "Leaderboard")
    page.reload()
    sees(page, ".board h2", "Leaderboard")
    assert page.title() == "Poker ledger" and fits_the_phone(page)


@pytest.mark.parametrize(("locale", "rate"), [("en-GB", "Rate"), ("zh-CN", "税率")])
def test_a_tap_explains_a_result_and_another_shows_a_player(phone, exported, tracked, cli, locale, rate):
    page = phone(exported(), locale=locale)
    assert not shown(page, ".story").count()
    shown(page, ".latest summary:has(small:text-matches('[0-9]'))").first.tap()
    sees(page, ".story", rate)
    debtor, balance = min(cli.json("money")["balances"].items(), key=lambda each: each[1])
    shown(page, ".board").get_by_role("link", name=debtor, exact=True).tap()
    sees(page, ".sheet h2", debtor)
    sees(page, ".sheet .balance", f"{-balance:,}")
    shown(page, ".close").tap()
    assert not shown(page, ".sheet").count()


def test_the_back_button_closes_a_players_card_and_stays_on_the_page(phone, site):
    page = phone(url := site.link())
    shown(page, ".board a.name").first.tap()
    page.go_back()
    page.wait_for_selector(".card.is-open", state="detached")
    assert page.url == url


def test_the_phone_remembers_whose_it_is_and_puts_them_first(phone, site, cli):
    last = cli.json("board")["players"][-1]
    page = phone(site.link())
    shown(page, ".me select").select_option(label=last["player"])
    page.reload()
    sees(page, "main section", f"{last['net']:,}".lstrip("-"))
    sees(page, ".board .is-me", last["player"])


def test_a_rebuy_and_a_save_arrive_without_moving_the_page(phone, site, playing, cli):
    page = phone(site.link())
    shown(page, ".game > summary").first.tap()
    page.evaluate("scrollTo(0, 900)")
    seat = next(seat for seat in cli.json("table")["seats"] if seat["seated"])
    cli.ok("table buy", seat["player"], 12345)
    sees(page, ".table", f"{seat['bought'] + 12345:,}")
    assert page.evaluate("scrollY") == 900 and shown(page, ".game[open]").count() == 1
    cli.save("add Newcomer=777 Other=-777 Bo=0")
    sees(page, ".board", "Newcomer")
    assert page.evaluate("scrollY") == 900


def test_an_open_page_says_when_its_link_is_replaced(phone, site):
    page = phone(site.link())
    sees(page, ".board h2", "Leaderboard")
    new = site.link()
    sees(page, ".notice", "This link no longer works")
    assert not shown(page, ".row").count()
    sees(phone(new), ".board h2", "Leaderboard")


def test_an_open_page_says_when_the_host_is_gone(phone, site):
    page = phone(site.link())
    site.stop()
    sees(page, ".notice", "may be out of date")


@pytest.mark.parametrize("part", [".night", ".board"])
def test_the_picture_is_a_png_with_every_name_and_figure(phone, exported, tracked, part):
    page = phone(exported())
    wanted = shown(page, f"{part} .row .figure, {part} .row > .name").all_inner_texts()
    shown(page, f"{part} .save").tap()
    source = shown(page, ".picture img").get_attribute("src")
    assert base64.b64decode(source.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert wanted and set(wanted) <= set(page.evaluate("drawn"))
    shown(page, ".picture button").tap()
    assert not shown(page, ".picture").count()


def test_hostile_names_stay_text_on_the_page_and_in_the_picture(phone, site, cli):
    page = phone(site.link())
    seats = [
        f"{name}={amount}" for name, amount in zip(HOSTILE, (900_000_000, -100, -899_999_900), strict=True)
    ]
    cli.save("players add", *HOSTILE)
    cli.save("add --note <i>note</i>", *seats)
    sees(page, ".latest", "<i>note</i>")
    assert set(shown(page, ".latest .name").all_inner_texts()) == set(HOSTILE)
    shown(page, ".me select").select_option(label=HOSTILE[1])
    sees(page, ".latest .is-me", HOSTILE[1])
    assert fits_the_phone(page)
    shown(page, ".latest .save").tap()
    assert {*HOSTILE, "<i>note</i>"} <= set(page.evaluate("drawn"))


def test_without_javascript_all_of_it_can_be_read(phone, exported, tracked, cli):
    cli.save("seasons start Autumn --date 2026-09-01")
    page = phone(exported(), java_script_enabled=False)
    assert not shown(page, ".save, .me").count()
    shown(page, ".latest summary").first.tap()
    assert shown(page, ".story").count() == 1
    shown(page, ".boards nav label").last.tap()
    sees(page, ".board h2", "All time")
    shown(page, ".board a.name").first.tap()
    sees(page, ".sheet h2", cli.json("board")["players"][0]["player"])
    shown(page, ".close").tap()
    shown(page, "header label").tap()
    sees(page, ".rules", "规则")
