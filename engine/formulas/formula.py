"""This module parses a formula with `ast`, checks it, and compiles it into a function of its variables."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from engine.errors import Refused, finding, refuse
from engine.formulas import functions
from engine.formulas.functions import FUNCTIONS, Exact, OutOfOrder, TooLarge, Undefined
from engine.formulas.spelling import respelled, tidied
from engine.limits import MAX_FORMULA, MAX_FORMULA_DEPTH, MAX_FORMULA_DIGITS, MAX_FORMULA_POWER

Values = Mapping[str, Exact]
_Term = Callable[[Values], Exact]

_DECIMAL = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+")
_TRUTH = {"true": 1, "false": 0}
OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


def is_constant(node: ast.AST) -> bool:
    """Return whether the expression uses no variables."""
    called = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name) and each not in called)
    return all(name.id in _TRUTH for name in names)


class Formula:
    """A Formula is a compiled house rule, such as `gross * 10%`.

    Call it with its variables' values to get the result. Its `names` attribute holds the variables that it
    uses.

    A mistake in the text, such as an unknown variable, raises `Refused` with the mistake's position.
    """

    def __init__(self, text: str, allowed: Collection[str]) -> None:
        self.text = tidied(text)
        if len(self.text) > MAX_FORMULA:
            raise refuse("formula.too_long", column=MAX_FORMULA + 1, length=len(self.text), limit=MAX_FORMULA)
        self.names: set[str] = set()
        self._allowed = allowed
        self._python, self._origins = respelled(self.text)
        self._has_powers = bool(re.search(r"\*\*|power|exp|sqrt|ln|log", self._python))
        self.tree = self._parse()
        self._term = self._compile(self.tree, 1)

    def __call__(self, values: Values) -> Fraction:
        value = self._term(values)
        return Fraction(value) if isinstance(value, int) else value

    def constant(self, node: ast.expr) -> Fraction:
        """Calculate one part of this formula, such as `2 * 150`. The part must contain no variables."""
        return Fraction(self._compile(node, 1)({}))

    def _column(self, offset: int) -> int:
        return self._origins[min(offset, len(self._python))] + 1

    def source(self, node: ast.expr) -> str:
        """Return the part of the user's text that the node was parsed from."""
        end = self._origins[node.end_col_offset or 0]
        # The node ends partway through the Python text that replaced one of the user's words.
        if end == self._origins[(node.end_col_offset or 0) - 1]:
            end = next(origin for origin in self._origins if origin > end)
        return self.text[self._origins[node.col_offset] : end]

    def _fault(self, code: str, node: ast.expr, values: Values | None = None, **facts: object) -> Refused:
        case = finding("formula.case", gross=values["gross"], history=values["history"]) if values else ""
        return refuse(code, column=self._column(node.col_offset), text=self.source(node), case=case, **facts)

    def _parse(self) -> ast.expr:
        depth = 0
        for offset, character in enumerate(self.text):
            depth += (character == "(") - (character == ")")
            if depth > MAX_FORMULA_DEPTH:
                raise refuse("formula.too_deep", column=offset + 1, limit=MAX_FORMULA_DEPTH)
        if depth:
            raise refuse("formula.brackets", column=len(self.text) + 1)
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self._python, mode="eval").body
        except SyntaxError as error:
            offset = error.offset - 1 if error.offset else len(self._python)
            raise refuse("formula.syntax", column=self._column(offset)) from None
        except (RecursionError, MemoryError):
            raise refuse("formula.too_deep", column=1, limit=MAX_FORMULA_DEPTH) from None

    def _compile(self, node: ast.expr, depth: int) -> _Term:
        if depth > MAX_FORMULA_DEPTH:
            raise self._fault("formula.too_deep", node, limit=MAX_FORMULA_DEPTH)

        def terms(*nodes: ast.expr) -> list[_Term]:
            return [self._compile(child, depth + 1) for child in nodes]

        match node:
            case ast.Constant():
                return self._number(node)
            case ast.Name(id=name) if name in _TRUTH:
                return lambda values: _TRUTH[name]
            case ast.Name(id=name):
                if name not in self._allowed:
                    raise self._fault("formula.name", node, names=list(self._allowed))
                self.names.add(name)
                return operator.itemgetter(name)
            case ast.Subscript():
                return self._function_term(node, lambda value: Fraction(value, 100), terms(node.value))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign):
                (inner,) = terms(node.operand)
                return inner if isinstance(sign, ast.UAdd) else lambda values: -inner(values)
            case ast.BinOp(op=ast.Pow()):
                return self._function_term(node, functions.power, terms(node.left, node.right))
            case ast.BinOp() if type(node.op) in OPERATORS:
                return self._arithmetic(node, *terms(node.left, node.right))
            case ast.Compare() if all(type(op) in OPERATORS for op in node.ops):
                return _comparison(node.ops, terms(node.left, *node.comparators))
            case ast.BoolOp():
                return _short_circuit(isinstance(node.op, ast.Or), terms(*node.values))
            case ast.IfExp():
                return _conditional(*terms(node.test, node.body, node.orelse))
            case ast.Call(func=ast.Name(id=name), keywords=[]) if name.lower() in FUNCTIONS:
                return self._call(node, name.lower(), terms(*node.args))
            case ast.Call(func=ast.Name()):
                raise self._fault("formula.function", node.func, names=list(FUNCTIONS))
        raise self._fault("formula.not_allowed", node)

    def _number(self, node: ast.expr) -> _Term:
        # Read the digits from the source text, because `ast` has already turned a decimal into an inexact
        # float.
        digits = self.source(node)
        if not _DECIMAL.fullmatch(digits) or len(digits.replace(".", "")) > MAX_FORMULA_DIGITS:
            raise self._fault("formula.number", node, limit=MAX_FORMULA_DIGITS)
        number = Fraction(digits) if "." in digits else int(digits)
        return lambda values: number

    def _arithmetic(self, node: ast.BinOp, left: _Term, right: _Term) -> _Term:
        apply: Callable[[Exact, Exact], Exact] = OPERATORS[type(node.op)]

        def term(values: Values) -> Exact:
            try:
                return apply(left(values), right(values))
            except ZeroDivisionError:
                raise self._fault("formula.zero", node.right, values) from None

        return (
            self._guarded(node, lambda values: functions.shortened(term(values)))
            if self._has_powers
            else term
        )

    def _call(self, node: ast.Call, name: str, arguments: list[_Term]) -> _Term:
        function, counts = FUNCTIONS[name]
        if len(arguments) not in counts:
            table = name in ("steps", "brackets")
            raise self._fault(
                "formula.table" if table else "formula.arguments", node, name=name, least=counts[0]
            )
        bounds = arguments[1:-1:2]
        if name in ("steps", "brackets") and all(map(is_constant, node.args[1:-1:2])):
            self._guarded(node, lambda values: functions.band_of(0, [bound(values) for bound in bounds]))({})
        if function:
            return self._function_term(node, function, arguments)
        if name == "steps":
            value, bands = arguments[0], [*arguments[2::2], arguments[-1]]

            def steps(values: Values) -> Exact:
                return bands[functions.band_of(value(values), [bound(values) for bound in bounds])](values)

            return self._guarded(node, steps)
        if name == "ifs":
            return self._guarded(node, _first_that_holds(arguments))
        if name == "if":
            return _conditional(*arguments)
        holds = _short_circuit(name == "or", arguments)
        return lambda values: int(bool(holds(values)))

    def _function_term(
        self, node: ast.expr, function: Callable[..., Exact], arguments: Sequence[_Term]
    ) -> _Term:
        """Compile a function call in a formula, such as `sqrt(gross)`, into a Python callable.

        A call with no variables is worked out at once. So a mistake such as `sqrt(-1)` is refused now,
        instead of during some later game.
        """
        term = self._guarded(node, lambda values: function(*[argument(values) for argument in arguments]))
        if not is_constant(node):
            return term
        try:
            constant = term({})
        except Refused as error:
            if error.findings[0].code != "formula.zero":
                raise
            # A division by zero is refused only when it is reached, so that a stored formula such as `0 and
            # abs(1 / 0)` still gives 0.
            return term
        return lambda values: constant

    def _guarded(self, node: ast.expr, term: _Term) -> _Term:
        """Wrap the function `term` so that a maths error, such as `sqrt(-1)`, raises Refused.

        `term` evaluates the part of the formula at `node`. The error message quotes the faulty part as the
        user typed it.
        """

        def guarded(values: Values) -> Exact:
            try:
                return term(values)
            except Undefined:
                raise self._fault("formula.undefined", node, values) from None
            except TooLarge:
                raise self._fault("formula.huge", node, values, limit=MAX_FORMULA_POWER + 1) from None
            except OutOfOrder as error:
                assert isinstance(node, ast.Call)
                raise self._fault("formula.order", node.args[1 + 2 * error.place], values) from None

        return guarded


def _conditional(test: _Term, then: _Term, otherwise: _Term) -> _Term:
    return lambda values: then(values) if test(values) else otherwise(values)


def _first_that_holds(arguments: Sequence[_Term]) -> _Term:
    """Compile a spreadsheet's `IFS(test, value, test, value, …)`.

    The compiled function returns the value that follows the first true test. It raises `Undefined` if no test
    is true.
    """

    def term(values: Values) -> Exact:
        for test, then in zip(arguments[::2], arguments[1::2], strict=True):
            if test(values):
                return then(values)
        raise Undefined

    return term


def _comparison(ops: list[ast.cmpop], sides: list[_Term]) -> _Term:
    links = [(OPERATORS[type(op)], side) for op, side in zip(ops, sides[1:], strict=True)]

    def term(values: Values) -> Exact:
        left = sides[0](values)
        for holds, side in links:
            right = side(values)
            if not holds(left, right):
                return 0
            left = right
        return 1

    return term


def _short_circuit(stop_when: bool, parts: list[_Term]) -> _Term:
    """Return a function that evaluates `a or b or ...`, or `a and b and ...`, over `parts`.

    Pass `stop_when=True` for `or`, which stops at the first true part. Pass False for `and`, which stops at
    the first false one.
    """

    def term(values: Values) -> Exact:
        for part in parts:
            if bool(value := part(values)) == stop_when:
                break
        return value

    return term
