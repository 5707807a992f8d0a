"""House formulas: a small, exact expression language. `ast` parses it; nothing is ever `eval`ed."""

import ast
import math
import operator
import re
import unicodedata
import warnings
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any

from engine.errors import Refused, refuse
from engine.limits import MAX_FORMULA, MAX_FORMULA_DEPTH, MAX_FORMULA_DIGITS

Exact = int | Fraction  # a whole number stays an int until it is divided, since a Fraction is slow
Values = Mapping[str, Exact]
_Term = Callable[[Values], Exact]

_SIGNS = str.maketrans("×÷−", "*/-")
_STRAY = re.compile(r"[^A-Za-z0-9_ .,()+\-*/<>=!]")
_DECIMAL = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+")
_OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda top, bottom: Fraction(top) / bottom if isinstance(top, int) else top / bottom,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_OF_ONE: dict[str, Callable[[Any], Any]] = {"abs": abs, "floor": math.floor, "ceil": math.ceil}
_OF_MANY: dict[str, Callable[[list[Exact]], Exact]] = {"min": min, "max": max}


class Formula:
    """A checked formula. Every refusal names the column of the fault."""

    def __init__(self, text: str, allowed: Collection[str]) -> None:
        self.text = unicodedata.normalize("NFKC", text).translate(_SIGNS).strip()
        self.names: set[str] = set()
        self._allowed = allowed
        self._term = self._compile(self._parse(), 1)

    def __call__(self, values: Values) -> Fraction:
        value = self._term(values)
        return Fraction(value) if isinstance(value, int) else value

    def _fault(self, code: str, offset: int, **facts: object) -> Refused:
        return refuse(code, column=offset + 1, **facts)

    def _parse(self) -> ast.expr:
        if len(self.text) > MAX_FORMULA:
            raise self._fault("formula.too_long", MAX_FORMULA, length=len(self.text), limit=MAX_FORMULA)
        if stray := _STRAY.search(self.text):
            raise self._fault("formula.not_allowed", stray.start(), text=stray[0])
        depth = 0
        for offset, character in enumerate(self.text):
            depth += (character == "(") - (character == ")")
            if depth > MAX_FORMULA_DEPTH:
                raise self._fault("formula.too_deep", offset, limit=MAX_FORMULA_DEPTH)
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            raise self._fault("formula.syntax", (error.offset or len(self.text) + 1) - 1) from None
        except (RecursionError, MemoryError):
            raise self._fault("formula.too_deep", 0, limit=MAX_FORMULA_DEPTH) from None

    def _source(self, node: ast.expr) -> str:
        return self.text[node.col_offset : node.end_col_offset]

    def _compile(self, node: ast.expr, depth: int) -> _Term:
        if depth > MAX_FORMULA_DEPTH:
            raise self._fault("formula.too_deep", node.col_offset, limit=MAX_FORMULA_DEPTH)

        def terms(*nodes: ast.expr) -> list[_Term]:
            return [self._compile(child, depth + 1) for child in nodes]

        match node:
            case ast.Constant():
                return self._number(node)
            case ast.Name(id=name):
                if name not in self._allowed:
                    raise self._fault("formula.name", node.col_offset, text=name, names=list(self._allowed))
                self.names.add(name)
                return operator.itemgetter(name)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign):
                (inner,) = terms(node.operand)
                return inner if isinstance(sign, ast.UAdd) else lambda values: -inner(values)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return self._arithmetic(node, *terms(node.left, node.right))
            case ast.Compare() if all(type(op) in _OPERATORS for op in node.ops):
                return _comparison(node.ops, terms(node.left, *node.comparators))
            case ast.BoolOp():
                return _logic(isinstance(node.op, ast.Or), terms(*node.values))
            case ast.IfExp():
                test, then, otherwise = terms(node.test, node.body, node.orelse)
                return lambda values: then(values) if test(values) else otherwise(values)
            case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _OF_ONE:
                (only,) = terms(argument)
                return lambda values: _OF_ONE[name](only(values))
            case ast.Call(func=ast.Name(id=name), args=[_, _, *_], keywords=[]) if name in _OF_MANY:
                several = terms(*node.args)
                return lambda values: _OF_MANY[name]([term(values) for term in several])
        raise self._fault("formula.not_allowed", node.col_offset, text=self._source(node))

    def _number(self, node: ast.expr) -> _Term:
        # From the source text, because `ast` has already made a float of it.
        digits = self._source(node)
        if not _DECIMAL.fullmatch(digits) or len(digits.replace(".", "")) > MAX_FORMULA_DIGITS:
            raise self._fault("formula.number", node.col_offset, text=digits, limit=MAX_FORMULA_DIGITS)
        number = Fraction(digits) if "." in digits else int(digits)
        return lambda values: number

    def _arithmetic(self, node: ast.BinOp, left: _Term, right: _Term) -> _Term:
        apply: Callable[[Exact, Exact], Exact] = _OPERATORS[type(node.op)]

        def term(values: Values) -> Exact:
            try:
                return apply(left(values), right(values))
            except ZeroDivisionError:
                raise self._fault(
                    "formula.zero",
                    node.right.col_offset,
                    text=self._source(node.right),
                    gross=values["gross"],
                    history=values["history"],
                ) from None

        return term


def _comparison(ops: list[ast.cmpop], sides: list[_Term]) -> _Term:
    links = [(_OPERATORS[type(op)], side) for op, side in zip(ops, sides[1:], strict=True)]

    def term(values: Values) -> Exact:
        left = sides[0](values)
        for holds, side in links:
            right = side(values)
            if not holds(left, right):
                return 0
            left = right
        return 1

    return term


def _logic(stop_when: bool, parts: list[_Term]) -> _Term:
    def term(values: Values) -> Exact:
        for part in parts:
            if bool(value := part(values)) == stop_when:
                break
        return value

    return term
