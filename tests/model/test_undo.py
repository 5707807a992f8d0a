import random
import re
import shlex
import shutil
from collections import Counter, deque
from datetime import date, timedelta
from itertools import permutations

import pytest

from model.sheets.export import archive
from model.storage import backups
from model.storage.log import Action
from tests import released

ADD = "add A=300 B=-100 C=-200 --date 2026-03-06"
SHEET = "date,player,gross\n2026-01-02,A,500\n2026-01-02,B,-200\n2026-01-02,Z,-300\n"


def random_commands(dice, whole, table):
    games, archived = whole["games"], [each["name"] for each in whole["players"] if each["archived"]] or ["A"]
    seated = [seat["player"] for seat in table["seats"] if seat["seated"]] or ["A"]
    seasons = [season["name"] for season in whole.get("seasons", ())] or ["A"]
    ids = [game["id"] for game in games]
    deleted = [game["id"] for game in games if game["deleted"]]
    names = dice.sample("ABCDEFGHJKLM", dice.randint(3, 4))
    amounts = [dice.randint(-2500, 2500) for _ in names[1:]]
    seats = list(zip(names, [-sum(amounts), *amounts], strict=True))
    day, id = date(2026, 1, 1) + timedelta(dice.randrange(20)), dice.choice(ids or [1])
    add = f"add {' '.join(f'{name}={amount}' for name, amount in seats)} --date {day}"
    # A merge takes two players who never met.
    known = [each["name"] for each in whole["players"]]
    met = {pair for game in games for pair in permutations((r["player"] for r in game["results"]), 2)}
    strangers = dice.choice([pair for pair in permutations(known, 2) if pair not in met] or [names[:2]])
    later, word = dice.choice(("", "--retax-later")), f"w{dice.randrange(999)}"
    sheet = "date,player,gross\n" + "".join(f"{day},{name},{amount}\n" for name, amount in seats)
    commands = [
        *[f"{add} {later}"] * 3,
        f"edit {id} --date {day} {later}",
        f"edit {id} --note {word}",
        f"edit {id} --set-tax {names[0]}=7 {later}",
        f"edit {id} --tax {dice.choice(('auto', 'original'))}",
        f"delete {id} {later}",
        f"restore {dice.choice(deleted or [id])} {later}",
        f"import sheet.csv {later}",
        f"rules set rate=0.{dice.randint(1, 4)} {dice.choice(('', f'--from {day}'))}",
        "rules confirm",
        "retax",
        f"players add {word}",
        f"players rename {names[0]} {word}",
        f"players alias {names[0]} {word}",
        f"players archive {names[0]}",
        f"players unarchive {dice.choice(archived)}",
        f"players opening {names[0]} {amounts[0]} --date {day} {later}",
        *[f"players merge {strangers[0]} {strangers[1]} {later}"] * 2,
        *[f"money start {names[0]} --kitty 100 {dice.choice(('', f'--from-game {id}'))}"] * 2,
        f"money pay {names[0]} {names[1]} {abs(amounts[0])}",
        f"money spend {amounts[0]} {word} --by {names[0]}",
        f"money treasurer {names[0]}",
        *[f"money void {dice.randint(1, 2)}"] * 2,
        "money settle",
        f"money split {abs(amounts[0])} {word} --by {names[0]} --among {names[0]} --among {names[1]}",
        f"table rate {dice.randint(1, 20)} 1",
        *[f"table buy {names[0]} {abs(amounts[0])}"] * 6,
        *[f"table out {seated[0]} {abs(amounts[0])}"] * 2,
        f"table void {dice.choice([1, *(entry['id'] for entry in table['entries'])])}",
        *[f"table close {' '.join(f'{name}=50' for name in seated)} --spread everyone"] * 2,
        "table discard",
        *[f"seasons start {names[0]} --date {day} {dice.choice(('', '--earlier Old'))}"] * 2,
        f"seasons rename {dice.choice(seasons)} {word}",
        f"seasons remove {dice.choice(seasons)}",
    ]
    return commands, sheet


def everything(cli, ledger):
    with ledger.reading() as session:
        whole = archive.dump(session)
    return whole, cli.json("board"), cli.json("games"), cli.json("rules"), cli.json("money")


def answers(cli, ledger):
    """Everything but the log, with the answers that an export does not hold."""
    others = ("table", "players", "seasons", "games --deleted", "rules check")
    return everything(cli, ledger), [cli.json(line) for line in others]


def play_and_undo(cli, ledger, folder, seed):
    """Returns the actions that were undone and redone."""
    dice, stack, undone = random.Random(seed), [], set()
    now = everything(cli, ledger)

    def reverse(command, action):
        nets, preview = cli.nets(), cli.save(command)
        if action not in ("merge", "rename"):
            moved = Counter(cli.nets())
            moved.subtract(nets)
            shown = re.findall(r"^(\w+) +([-+][\d,]+)$", preview, re.M)
            assert dict(shown) == {name: f"{by:+,}" for name, by in moved.items() if by}, preview

    def undo(steps=1):
        """Undo so many changes, redo them all, and undo them again."""
        taken = [stack.pop() for _ in range(min(steps, len(stack)))]
        before_undos = []
        for action, before in taken:
            before_undos.append((action, answers(cli, ledger)))
            reverse("undo", action)
            assert everything(cli, ledger) == before, action
        for action, before_undo in reversed(before_undos):
            reverse("redo", action)
            assert answers(cli, ledger) == before_undo, action
        for action, _ in taken:
            cli.save("undo")
            undone.add(action)
        assert everything(cli, ledger) == before
        return before

    # A few games, and then each command in any order. One that came too early goes to the back.
    count = len(random_commands(dice, now[0], cli.json("table"))[0])
    deck, refusals = deque([0, 0, 0, *dice.sample(range(count), count)]), Counter()
    while deck:
        turn = deck.popleft()
        if stack and dice.random() < 0.12:
            now = undo()
        commands, sheet = random_commands(dice, now[0], cli.json("table"))
        (folder / "sheet.csv").write_text(sheet)
        last = cli.json("log --last 1")
        cli(f"{commands[turn]} --yes")
        if (latest := cli.json("log --last 1")) != last:
            stack.append((latest[0]["action"], now))
            now = everything(cli, ledger)
        elif refusals[turn] < 3:
            refusals[turn] += 1
            deck.append(turn)
    while stack:
        undo(steps=dice.randint(1, 4))
    assert "no change to undo" in cli.refused("undo --yes") and cli.json("check")["ok"]
    changes = [entry for entry in cli.json("log") if entry["action"] not in ("undo", "redo")]
    items = [item for entry in changes for item in entry["items"]]
    numbers = [(i["kind"], i["subject"]) for i in items if i["kind"] == "rules" or not i["before"]]
    assert len(numbers) == len(set(numbers)), "a number was used twice"
    return undone


@pytest.mark.slow
def test_random_changes_of_every_kind_are_undone_and_redone_one_by_one(cli, ledger, tmp_path):
    not_yet = set(Action) - {Action.RECOVER, Action.UNDO, Action.REDO}
    for seed in range(12):
        if not_yet:
            not_yet -= play_and_undo(cli, ledger, tmp_path, seed)
    assert not not_yet


def test_an_undo_is_previewed_and_logged(cli, monkeypatch):
    monkeypatch.setenv("POKERLEDGER_USER", "小雨")
    cli.save(ADD)
    assert "your change" in cli.ok("undo --dry-run")
    monkeypatch.setenv("POKERLEDGER_USER", "Bo")
    preview = " ".join(cli.ok("undo --dry-run").split())
    assert "小雨" in preview and "your change" not in preview and "A -272 B +100 C +200" in preview
    assert cli("undo").status == 2 and "read-only" in cli.refused("undo --yes --read-only")
    assert len(cli.json("games")) == 1
    assert cli.json("undo --yes") == {"saved": True} and cli.json("games") == []
    assert "Bo  Undo · New game (小雨)" in cli.ok("log")
    added, undo = cli.json("log")
    assert (undo["action"], undo["who"], undo["undoes"]) == ("undo", "Bo", added["revision"])
    assert [item["before"] for item in undo["items"]] == [item["after"] for item in added["items"]]


def test_an_undone_import_can_be_imported_again(cli, tmp_path):
    (tmp_path / "sheet.csv").write_text(SHEET)
    cli.save(ADD)
    cli.save("import sheet.csv")
    imported = cli.grosses(), cli.nets()
    cli.save("undo")
    assert len(cli.json("games")) == 1 and len(cli.json("players")) == 3
    cli.save("import sheet.csv")
    assert (cli.grosses(), cli.nets()) == imported
    assert [game["id"] for game in cli.json("games")] == [3, 1]


def test_undoing_many_games_takes_a_backup_and_a_whole_export_can_come_again(cli, ledger):
    for _ in range(2):
        cli.save("import", released.FOLDER / "export.json")
        board = cli.json("board")
        cli.save("undo")
        assert cli.json("players") == [] and cli.json("rules")["cap"] == 1000
    assert cli.json("board --db", backups.existing(ledger.path, "before-undo")[-1]) == board


def test_undo_stops_at_a_recovery(cli):
    cli.save(ADD)
    cli.ok("backup copy.db")
    cli.save("recover copy.db")
    assert "recover" in cli.refused("undo --yes") and len(cli.json("games")) == 1


def test_format_1_is_undone_as_far_as_its_log_allows(cli, ledger, tmp_path):
    shutil.copy(released.FOLDER / "sheet.csv", tmp_path)
    stages = []
    for line in released.STORY:
        cli.save("", *shlex.split(line))
        stages.append(everything(cli, ledger))
    shutil.copyfile(released.FOLDER / "ledger.db", ledger.path)
    last_edit_of_money = released.STORY.index("edit 3 阿明=760 老周=-680")
    for stage in reversed(stages[last_edit_of_money:-1]):
        cli.save("undo")
        assert everything(cli, ledger) == stage
    before = ledger.path.read_bytes()
    assert "too little" in cli.refused("undo --yes") and ledger.path.read_bytes() == before
