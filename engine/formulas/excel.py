"""This module finds the parts of a formula that Excel would read differently from this app.

They are expressions such as `-2^2`, `2^3^2` and `1 < x < 5`.
"""

import ast
from collections.abc import Iterator
from itertools import pairwise

from engine.errors import Finding, finding
from engine.formulas.formula import Formula

_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "=", ast.NotEq: "<>"}


def excel_differences(formula: Formula) -> Iterator[Finding]:
    """Yield a note for each part of the formula that Excel would read differently from this app.

    The note shows how the app reads that part, such as `-(2^2)` for `-2^2`.
    """
    for node in ast.walk(formula.tree):
        match node:
            case ast.UnaryOp(op=ast.USub(), operand=ast.BinOp(op=ast.Pow()) as power):
                yield from _unbracketed_power(formula, node, power, code="excel.minus")
            case ast.BinOp(op=ast.Pow(), right=ast.BinOp(op=ast.Pow()) as power):
                yield from _unbracketed_power(formula, node, power, code="excel.powers")
            case ast.Compare(ops=[_, _, *_]):
                sides = pairwise(map(formula.source, [node.left, *node.comparators]))
                tests = [f"{a} {_SIGNS[type(op)]} {b}" for (a, b), op in zip(sides, node.ops, strict=True)]
                yield finding("excel.chain", text=formula.source(node), ours=f"AND({', '.join(tests)})")


def _unbracketed_power(formula: Formula, whole: ast.expr, power: ast.expr, code: str) -> Iterator[Finding]:
    """Yield a note that tells the user how an ambiguous power is calculated: `-2^2` means `-(2^2)`.

    In that example, `whole` is `-2^2` and `power` is `2^2`. There is no note if the user has already put the
    power in parentheses.
    """
    if power.end_col_offset == whole.end_col_offset:
        text, inner = formula.source(whole).strip(), formula.source(power).strip()
        yield finding(code, text=text, ours=f"{text.removesuffix(inner)}({inner})")
