"""Tab completion, typed into real shells."""

import json
import shlex
import shutil

import pytest

from tests.serving import eventually
from tests.terminal import PROGRAM, Terminal, environment

SHELLS = {
    "bash": (["bash", "--norc"], 'eval "$(pokerledger completion bash)"'),
    "zsh": (["zsh", "-f"], 'autoload compinit; compinit -uD; eval "$(pokerledger completion zsh)"'),
    "fish": (["fish", "--no-config"], "pokerledger completion fish | source"),
}
NAMES = ["Ann Lee", "Bo, Jr", "Cy:Two", "Di's *", "阿明 哥"]
# Each key is typed before Tab, and the value is the argument that the program should then get.
COMPLETED = {
    "player An": "Ann Lee",
    "player Ann\\ L": "Ann Lee",
    'player "Ann L': "Ann Lee",
    "player Bo,": "Bo, Jr",
    "player Cy": "Cy:Two",
    "player Cy:T": "Cy:Two",
    "player Di": "Di's *",
    "versus Cy:Two 阿": "阿明 哥",
    "board --season Spr": "Spring: 2027",
    "import my": "my games, 2026.csv",
    "export my": "my games, 2026.csv",
}


@pytest.mark.slow
@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_files_and_awkward_names(cli, tmp_path, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    cli.save("players add", *NAMES), cli.save("seasons start", "Spring: 2027")
    (tmp_path / "my games, 2026.csv").touch()
    # This stand-in passes completion on to the program, and otherwise records its last argument.
    program, got = tmp_path / "bin/pokerledger", tmp_path / "got"
    program.parent.mkdir()
    program.write_text(
        f'#!/bin/bash\n[[ $_POKERLEDGER_COMPLETE || $1 = completion ]] && exec {shlex.join(PROGRAM)} "$@"\n'
        f'printf "%s\\n" "${{@: -1}}" >> {got}\n'
    )
    program.chmod(0o755)
    got.touch()
    command, set_up = SHELLS[shell]
    env = environment(tmp_path)
    with Terminal(command, env | {"PATH": f"{program.parent}:{env['PATH']}"}, cwd=tmp_path) as terminal:
        terminal.send(f"{set_up}; expr 6 '*' 1111\r").expect("6666")
        for count, (typed, wanted) in enumerate(COMPLETED.items(), 1):
            terminal.send(f"pokerledger {typed}\t\r")
            eventually(lambda count=count: terminal.settle(0.1) + 1 and got.read_text().count("\n") == count)
            assert got.read_text().splitlines()[-1] == wanted, typed


def test_the_script_is_also_given_as_json(cli):
    assert json.loads(cli.ok("completion fish --json"))["script"] == cli.ok("completion fish")[:-1]
