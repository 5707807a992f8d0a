"""The `completion` command prints the script for Tab completion in a shell."""

import json
import os
import re

import click
from click.shell_completion import (
    BashComplete,
    CompletionItem,
    FishComplete,
    ZshComplete,
    add_completion_class,
    shell_complete,
    split_arg_string,
)

from tui.common.commands.base import COMPLETING, command
from tui.common.commands.call import Call

_BASH_SCRIPT = """\
%(complete_func)s() {
    local reply
    COMPREPLY=()
    while IFS= read -r reply; do
        case $reply in
            file,*) compopt -o default ;;
            plain,*) COMPREPLY+=("${reply#plain,}") ;;
        esac
    done < <(env TYPED="${COMP_LINE:0:COMP_POINT}" WORD="$2" %(complete_var)s=bashline_complete "$1")
}
complete -F %(complete_func)s %(prog_name)s
"""


def _arguments(typed: str) -> list[str]:
    """Split text as the shell would. The last item is the word being typed, and may be empty."""
    *finished, last = split_arg_string(typed + "_")
    return [*finished, last[:-1]]


@add_completion_class
class _Bash(BashComplete):
    """This class provides Tab completion in bash, even for an argument that contains a colon.

    Bash would split `a:b` into separate words, so this class splits the command line itself. It reads two
    environment variables: TYPED is the line up to the cursor, and WORD is the part that bash will replace.
    """

    name, source_template = "bashline", _BASH_SCRIPT

    def get_completion_args(self) -> tuple[list[str], str]:
        *finished, begun = _arguments(os.environ["TYPED"])
        return finished[1:], begun

    def format_completion(self, item: CompletionItem) -> str:
        before_word = os.environ["TYPED"].removesuffix(os.environ["WORD"])
        kept = _arguments(before_word)[-1]
        if kept.startswith("--"):
            kept = kept.partition("=")[2]  # In `--season=W`, click completes only the value.
        special = {'"': r'["$`\\]', "'": "(?!)"}.get(before_word[-1], r"[^\w@%+./-]")
        return f"{item.type}," + re.sub(special, lambda match: "\\" + match[0], item.value[len(kept) :])


class _Fish(FishComplete):
    # click's fish script splits each completion at every comma, which would cut short a name that has one.
    source_template = FishComplete.source_template.replace('string split ","', 'string split -m 1 ","')


_SHELLS = {"bash": _Bash, "zsh": ZshComplete, "fish": _Fish}


@command("completion")
@click.argument("shell", type=click.Choice(_SHELLS))
@click.pass_context
def completion(context: click.Context, call: Call, shell: str) -> None:
    script = _SHELLS[shell](context.find_root().command, {}, "pokerledger", COMPLETING).source()
    print(json.dumps({"script": script}) if call.json else script)


def complete(root: click.Group, call: Call, instruction: str) -> int:
    """Print the suggestions for Tab completion in the user's shell, and return the exit status."""
    return shell_complete(root, {"obj": call}, "pokerledger", COMPLETING, instruction)
