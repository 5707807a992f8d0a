from fractions import Fraction

import pytest

from engine.errors import Refused
from engine.formulas.formula import Formula
from engine.rules import NAMES, Rules
from engine.vetting import likely_slips, vet

ROOT_OF_2 = Fraction("1.414213562373095048801688724209698078570")


def rules(**settings):
    return Rules().with_settings(settings)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("1 / 3 * -gross", -2),
        ("1 if 0 < gross <= 6 else 2", 1),
        ("gross > 9 or gross == 6", 1),
        ("0 and 1 / 0", 0),
        ("0 and abs(1 / 0)", 0),
        ("min(1, 2, 0.5) + max(1, 2) + abs(-1) + floor(-0.5) + ceil(0.5)", Fraction(7, 2)),
        ("（１＋２）×３ ÷ 2 − 1", Fraction(7, 2)),
        ("= Gross * 15％", Fraction(9, 10)),
        ("1 / 50%", 2),
        ("IF(GROSS = 6; 1; 1 / 0)", 1),
        ("if(AND(gross > 1, gross <> 5), 2, 3) if (gross) else 4", 2),
        ("税前 + 历史 * 2", 20),
        ("round(2.5) + round(-2.5) * 10", -27),
        ("round(1.005, 2) + round(15, -1)", Fraction("21.01")),
        ("-2 ^ 2 + 2 ^ 3 ^ 2 + 2 ** -1", Fraction("508.5")),
        ("gross² * 10⁻¹", Fraction("3.6")),
        ("sqrt(4 / 9) + 8 ^ (1 / 3)", Fraction(8, 3)),
        ("sqrt(2)", ROOT_OF_2),
        ("ln(1) + log10(1000) + exp(0)", 4),
        ("steps(300, 300, 5%, 600, 12%, 20%)", Fraction("0.05")),
        ("steps(301, 300, 5%, 600, 12%, 20%)", Fraction("0.12")),
        ("steps(601, 300, 5%, 600, 12%, 20%)", Fraction("0.2")),
        ("brackets(700, 300, 5%, 600, 12%, 20%)", 15 + 36 + 20),
        ("brackets(100, 300, 5%, 600, 12%, 20%)", 5),
        ("brackets(-100, 300, 5%, 20%)", 0),
    ],
)
def test_a_formula_is_read_as_it_is_written(text, value):
    assert Formula(text, NAMES)({"gross": 6, "history": 7}) == value


@pytest.mark.parametrize(
    ("text", "code", "column"),
    [
        ("0.1 + tax", "name", 7),
        ("税前 + 奖金", "name", 6),
        ("rate", "name", 1),
        ("gross.real", "not_allowed", 1),
        ("__import__('os')", "not_allowed", 12),
        ("1 + sin(1)", "function", 5),
        ("min(1)", "arguments", 1),
        ("steps(gross, 300, 5%)", "table", 1),
        ("1 + 1e9", "number", 5),
        ("Truth", "name", 1),
        ("1" * 19, "number", 1),
        ("MIN(0,25; gross)", "commas", 6),
        ("min(1, 2", "brackets", 9),
        ("1 +", "syntax", 4),
        ("", "syntax", 1),
        ("1 + 9^9^9", "huge", 5),
        ("exp(999999999999)", "huge", 1),
        ("15% + sqrt(-1)", "undefined", 7),
        ("gross if 1 else ln(0)", "undefined", 17),
        ("steps(税前, 600, 5%, 300, 12%, 20%)", "order", 20),
        ("brackets(gross, 300, 5%, 300, 12%, 20%)", "order", 26),
        ("(" * 99 + "1" + ")" * 99, "too_deep", 41),
        ("-" * 400 + "1", "too_deep", 41),
        ("1+" * 250 + "1", "too_long", 501),
    ],
)
def test_a_bad_formula_is_refused_with_its_place(text, code, column):
    with pytest.raises(Refused) as caught:
        Formula(text, NAMES)
    assert (caught.value.findings[0].code, caught.value.findings[0].facts["column"]) == (
        f"formula.{code}",
        column,
    )


def test_vetting():
    assert vet(rules()) == []
    assert [w.code for w in vet(rules(rate="0.5 if gross > 600 else 0.1"))] == ["rules.pays_less"]
    assert [w.code for w in vet(rules(rate="0 / (gross - 777)"))] == ["rules.may_fail"]
    for failing in ("1 / history", "gross ^ gross"):
        with pytest.raises(Refused):
            vet(rules(rate=failing))


@pytest.mark.parametrize(
    ("settings", "meant"),
    [
        ({"rate": "15"}, "rate=15%"),
        ({"rate": "10 + 20 * taxable / 900"}, "rate=(10 + 20 * taxable / 900)%"),
        ({"rate": "taxable * 15%"}, "normal_tax=taxable * 15%"),
        ({"subsidy": "20%"}, "subsidy=loss * 20%"),
        ({"subsidy": "loss * 20"}, "subsidy=(loss * 20)%"),
        ({"normal_tax": "15%"}, "normal_tax=taxable * 15%"),
    ],
)
def test_a_likely_slip_gets_its_likely_meaning(settings, meant):
    assert [slip.facts["meant"] for slip in likely_slips(rules(**settings))] == [meant]


def test_surcharges_are_limited():
    with pytest.raises(Refused, match="many_surcharges"):
        rules(surcharges=",".join(f"{step}:1%" for step in range(500)))


def test_a_surcharge_counted_twice_or_never_gets_a_warning():
    assert [slip.code for slip in likely_slips(rules(rate="10% + surcharge"))] == ["slip.surcharge_twice"]
    assert [slip.code for slip in likely_slips(rules(normal_tax="taxable * 20%"))] == ["slip.no_rate"]
