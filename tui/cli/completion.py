"""The `completion` command prints click's script for Tab completion in a shell."""

import json

import click

from tui.common.commands.base import COMPLETING, command
from tui.common.commands.call import Call


@command("completion")
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def completion(context: click.Context, call: Call, shell: str) -> None:
    from click.shell_completion import get_completion_class

    completion_class = get_completion_class(shell)
    assert completion_class
    script = completion_class(context.find_root().command, {}, "pokerledger", COMPLETING).source()
    # For bash, click's script would insert a name that has a space unquoted.
    script = script.replace("COMPREPLY+=($value)", """COMPREPLY+=("$(printf %q "$value")")""")
    print(json.dumps({"script": script}) if call.json else script)
