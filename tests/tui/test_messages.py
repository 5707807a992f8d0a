"""The source's syntax tree is read to check that each message key exists and is given its placeholders."""

import ast
import re
from fnmatch import fnmatchcase
from string import Formatter

import pytest

from tests.terminal import ROOT
from tui.common.catalog import message_files

MESSAGES = {key: pair for messages in message_files() for key, pair in messages.items()}
TEXTS = {
    path.relative_to(ROOT): text
    for package in ("engine", "model", "tui")
    for path in (ROOT / package).rglob("*.py")
    if "MESSAGES: Messages" not in (text := path.read_text(encoding="utf-8"))
}
TREES = {path: ast.parse(text) for path, text in TEXTS.items()}
FILE_ENDINGS = {"db", "txt", "html", "css", "js"}
TAKE_FACTS = {"t", "finding", "refuse", "fail", "alert"}
TAKE_COLUMN_NAMES = {"column", "name_column"}
# Textual's actions look like keys, as in `pane.table`.
FAMILIES = {key.partition(".")[0] for key in MESSAGES if "." in key} - {"pane"}


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def is_key_type(annotation):
    return isinstance(annotation, ast.Name) and annotation.id == "MessageKey"


def key_parameters():
    """Return the (place, name) of each parameter of type MessageKey, by its function's or class's name."""
    found = {}
    for parent in (node for tree in TREES.values() for node in ast.walk(tree)):
        if not isinstance(parent, ast.Module | ast.ClassDef):
            continue
        fields = [node for node in parent.body if isinstance(node, ast.AnnAssign)]
        if isinstance(parent, ast.ClassDef) and "NamedTuple" in map(ast.unparse, parent.bases):
            found[parent.name] = [(n, f.target.id) for n, f in enumerate(fields) if is_key_type(f.annotation)]
        for function in (node for node in parent.body if isinstance(node, ast.FunctionDef)):
            parameters = [each for each in function.args.args if each.arg != "self"]
            if own := [(n, each.arg) for n, each in enumerate(parameters) if is_key_type(each.annotation)]:
                found[parent.name if function.name == "__init__" else function.name] = own
    return found


KEY_PARAMETERS = key_parameters()


def patterns(node, variables):
    """Return the keys that an expression may give, with `*` for a part that is only known when it runs."""
    match node:
        case ast.Constant(value=str(key)):
            return [key] if key else []
        case ast.JoinedStr(values=parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
        case ast.IfExp(body=one, orelse=other):
            return patterns(one, variables) + patterns(other, variables)
        case ast.Dict(values=values) | ast.Subscript(value=ast.Dict(values=values)):
            return [key for value in values for key in patterns(value, variables)]
        case ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)) if name in variables:
            return patterns(variables[name], {})
    return []


def name_of(function):
    match function:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.Subscript(value=ast.Name(id=name)):
            return name
    return ""


def uses(node, variables=None):
    """Yield the line, the possible keys and the names of the facts, for each use of a message under the node.

    The facts are None where they are unpacked from a mapping.
    """
    if isinstance(node, ast.FunctionDef):
        assigned = (each for each in ast.walk(node) if isinstance(each, ast.Assign))
        variables = {name_of(each.targets[0]): each.value for each in assigned}
    variables = variables or {}
    if isinstance(node, ast.Call):
        name, keywords = name_of(node.func), {each.arg: each.value for each in node.keywords}
        if name in TAKE_FACTS and node.args:
            yield node.lineno, patterns(node.args[0], variables), None if None in keywords else set(keywords)
        elif name in TAKE_COLUMN_NAMES and node.args:
            yield node.lineno, [f"column.{key}" for key in patterns(node.args[0], {})], set()
        for place, parameter in KEY_PARAMETERS.get(name, ()):
            argument = node.args[place] if place < len(node.args) else keywords.get(parameter)
            yield node.lineno, patterns(argument, variables), set()
    elif isinstance(node, ast.Assign) and name_of(node.targets[0]) in ("HEADING", "HELP"):
        yield node.lineno, patterns(node.value, {}), set()
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        family, _, rest = node.value.partition(".")
        if family in FAMILIES and re.fullmatch(r"[a-z_]+(\.[a-z_]+)*", rest) and rest not in FILE_ENDINGS:
            yield node.lineno, [node.value], None
    for child in () if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node):
        yield from uses(child, variables)
    for part in node.values if isinstance(node, ast.JoinedStr) else ():
        if isinstance(part, ast.FormattedValue):
            yield from uses(part, variables)


def faults(tree):
    for line, wanted, facts in uses(tree):
        used = set()
        for pattern in wanted:
            keys = [key for key in MESSAGES if fnmatchcase(key, pattern)] if "*" in pattern else [pattern]
            needs = [placeholders(MESSAGES[key][0]) for key in keys if key in MESSAGES]
            used = used.union(*needs)
            if not needs:
                yield f"line {line}: there is no message {pattern}"
            elif facts is not None and not any(need <= facts for need in needs):
                yield f"line {line}: {pattern} needs {sorted(needs[0] - facts)}"
        if wanted and facts and facts - used:
            yield f"line {line}: {wanted[0]} has no use for {sorted(facts - used)}"


def test_every_key_exists_and_gets_its_placeholders():
    found = [f"{path}, {fault}" for path, tree in TREES.items() for fault in faults(tree)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('shortcut("z", "undo", "od.undo")', "no message od.undo"),
        ('shortcut("z", "undo", label="saved.game")', "needs ['id']"),
        ('t("saved.game", number=1)', "needs ['id']"),
        ('refuse("saved.game", id=1, name="Bo")', "no use for ['name']"),
        ('finding("saved" if done else "saved.gam")', "no message saved.gam"),
        ('def f():\n key = "saved.game"\n t(key)', "needs ['id']"),
        ('t(f"svaed.{what}")', "no message svaed.*"),
        ('Field(hint="entry.nmae_hint")', "no message entry.nmae_hint"),
        ('column("grosss")', "no message column.grosss"),
        ('HELP = "entyr.help"', "no message entyr.help"),
        ('LABELS = ["do.udno"]', "no message do.udno"),
    ],
)
def test_the_check_finds_a_slip(code, fault):
    assert fault in " ".join(faults(ast.parse(code)))


def test_both_languages_have_the_same_placeholders_and_lines():
    assert len(MESSAGES) == sum(map(len, message_files())), "a key is defined twice"
    for key, (english, chinese) in MESSAGES.items():
        assert english and chinese and placeholders(english) == placeholders(chinese), key
        assert english.count("\n") == chinese.count("\n"), key
        assert english != chinese or not re.search("[a-z]{3} [a-z]{3}", english), key


def test_every_message_is_used():
    templates = [path.read_text(encoding="utf-8") for path in (ROOT / "tui").rglob("*.html")]
    code = "".join([*TEXTS.values(), *templates])
    quoted = set(re.findall(r"""["']([a-z_.]+)(?=["'])""", code))
    families = tuple(re.findall(r"""f["']([a-z_.]+)\{""", code))
    assert [key for key in MESSAGES if key not in quoted and not key.startswith(families)] == []
